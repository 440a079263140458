import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  argumentsOf,
  parseModFile,
  replacementsIn
} from "./chunk-4DU6XX7I.js";
import {
  matchesPattern
} from "./chunk-I7GCMSKV.js";
import {
  toolOf,
  toolTable
} from "./chunk-744IS5T3.js";
import {
  foldersAbove,
  joinPath
} from "./chunk-VWE7J33Q.js";
import {
  append,
  groupBy
} from "./chunk-R64VFNBZ.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/go/packaging/index.ts
import { posix as posix2 } from "node:path";

// src/languages/go/packaging/checksums.ts
var SUM = /^(\S+)\s+([^\s/]+)((?:\/go\.mod)?\s+\S+:\S+)$/;
var VENDORED_MODULE = /^# (?:.* => )?(.+)$/;
function readGoSum(text) {
  const entries = /* @__PURE__ */ new Map();
  for (const [index, line] of linesOf(text).entries()) {
    const [, name, version, hash] = SUM.exec(line) ?? [];
    if (hash !== void 0) append(entries, `${name} ${version}`, hash.trim());
    else if (line !== "") throw new Error(`line ${index + 1} is not a module, a version and a hash`);
  }
  return manifestOf(entries);
}
function readModulesTxt(text) {
  const entries = /* @__PURE__ */ new Map();
  let source;
  for (const [index, line] of linesOf(text).entries()) {
    source = VENDORED_MODULE.exec(line)?.[1] ?? source;
    if (/^(?:<{7}|={7}|>{7})/.test(line)) throw new Error(`line ${index + 1} is a conflict marker`);
    if (source !== void 0 && line !== "") append(entries, source, line);
  }
  return manifestOf(entries);
}
function linesOf(text) {
  return text.split("\n").map((line) => line.trim());
}
function manifestOf(entries) {
  const checksums = new Map([...entries].map(([source, lines]) => [source, lines.sort().join("\n")]));
  return { dependencies: [], settings: {}, checksums, purposeOf: () => void 0 };
}

// src/languages/go/packaging/known-modules.ts
var TOOLS = toolTable({
  "golangci-lint": { files: ".golangci.* .custom-gcl.*", packages: "github.com/golangci/golangci-lint*" },
  GoReleaser: { files: ".goreleaser*.y*ml goreleaser*.y*ml", packages: "github.com/goreleaser/goreleaser*" },
  Staticcheck: { files: "staticcheck.conf" },
  revive: { files: "revive.toml .revive.toml" },
  govulncheck: { packages: "golang.org/x/vuln" },
  gotestsum: { packages: "gotest.tools/gotestsum" },
  mockery: { files: ".mockery.y*ml", packages: "github.com/vektra/mockery*" },
  Air: { files: ".air.toml", words: "" },
  ko: { files: ".ko.y*ml", words: "" }
});
var YAML = "gopkg.in/yaml.* go.yaml.in/yaml/*";
var TESTIFY = `github.com/stretchr/* github.com/davecgh/go-spew github.com/pmezard/go-difflib ${YAML}`;
var IMPORTS = Object.entries({
  "github.com/stretchr/testify": TESTIFY,
  "github.com/google/go-cmp": "golang.org/x/xerrors",
  "gotest.tools/v3": "github.com/google/go-cmp github.com/pkg/errors github.com/spf13/pflag golang.org/x/*",
  "go.uber.org/goleak": "",
  "go.uber.org/mock": "golang.org/x/*",
  "github.com/golang/mock": "golang.org/x/*",
  "github.com/davecgh/go-spew github.com/pmezard/go-difflib github.com/google/uuid github.com/pkg/errors": "",
  "github.com/spf13/pflag golang.org/x/sys golang.org/x/sync golang.org/x/time golang.org/x/xerrors": "",
  [YAML]: "",
  "golang.org/x/crypto golang.org/x/mod golang.org/x/net golang.org/x/term golang.org/x/text": "golang.org/x/*"
}).map(([users, used]) => ({ users: [...wordSet(users)], used: [...wordSet(used)] }));
var PROGRAMS = TOOLS.flatMap(({ packages }) => packages);
function mayImport(user, used) {
  const known = IMPORTS.find(({ users }) => matchesAny(users, user));
  return known ? matchesAny(known.used, used) : !matchesAny(PROGRAMS, used);
}
function matchesAny(patterns, name) {
  return patterns.some((pattern) => matchesPattern(pattern, name));
}

// src/languages/go/packaging/manifests.ts
import { posix } from "node:path";
var COMPLETE_SINCE = 17;
var GO_TOOL = toolOf("go tool", { words: "tool" });
function readGoMod(text, path) {
  const file = parseStrictly(text);
  const replacements = groupBy(replacementsIn(file), (each) => each.path);
  const excluded = new Set(argumentsOf(file, "exclude").map((args) => args.join(" ")));
  const dependencies = argumentsOf(file, "require").map(
    ([name = "", version = ""]) => dependencyOf(path, [name, version], replacements.get(name) ?? [], excluded.has(`${name} ${version}`))
  );
  const names = new Set(dependencies.map(({ name }) => name));
  const isComplete = Number(/^1\.(\d+)/.exec(argumentsOf(file, "go")[0]?.[0] ?? "")?.[1]) >= COMPLETE_SINCE;
  const isSetting = ({ verb, args: [name = ""] }) => !["require", "retract"].includes(verb) && !(verb === "replace" && names.has(name)) && !(verb === "exclude" && isComplete);
  return {
    dependencies,
    settings: settingsOf(file.directives.filter(isSetting)),
    build: { main: [posix.dirname(path)], others: replacedFolders(file, path), isComplete },
    purposeOf: ([verb]) => verb === "tool" ? GO_TOOL : void 0
  };
}
function readGoWork(text, path) {
  const file = parseStrictly(text);
  const main = argumentsOf(file, "use").map(([folder = ""]) => folderFrom(path, folder));
  return {
    dependencies: [],
    settings: settingsOf(file.directives),
    // `go work vendor` writes to the workspace's own folder.
    build: { main, others: [posix.dirname(path), ...replacedFolders(file, path)], isComplete: true },
    purposeOf: () => void 0
  };
}
function parseStrictly(text) {
  const file = parseModFile(text);
  if (file.problem) throw new Error(file.problem);
  return file;
}
function dependencyOf(path, [name, version], replacements, isExcluded) {
  const replacement = replacements.find((each) => each.version === version) ?? replacements.find((each) => !each.version);
  const source = replacement ? `${replacement.target} ${replacement.targetVersion ?? ""}`.trim() : `${name} ${version}`;
  const isFolder = replacement?.target.startsWith(".") === true;
  const isLocal = isFolder && !folderFrom(path, replacement.target).startsWith("..");
  return {
    name,
    isLocal,
    range: `${replacement ? source : version}${isExcluded ? " (excluded)" : ""}`,
    source,
    scope: "runtime"
  };
}
function settingsOf(directives) {
  const byVerb = [...groupBy(directives, ({ verb }) => verb)];
  return Object.fromEntries(byVerb.map(([verb, same]) => [verb, same.map(({ args }) => args.join(" ")).sort()]));
}
function replacedFolders(file, path) {
  return replacementsIn(file).flatMap(({ target, targetVersion }) => targetVersion ? [] : folderFrom(path, target));
}
function folderFrom(path, written) {
  return joinPath(posix.dirname(path), written.replaceAll("\\", "/"));
}

// src/languages/go/packaging/index.ts
var READERS = /* @__PURE__ */ new Map([
  ["go.mod", readGoMod],
  ["go.sum", readGoSum],
  ["vendor/modules.txt", readModulesTxt]
]);
var WORKSPACE_READERS = /* @__PURE__ */ new Map([
  ["go.work", readGoWork],
  ["go.work.sum", readGoSum]
]);
var VENDORED = /^vendor\/(modules\.txt$|[\w-]+(?:\.[\w-]+)+\/.+)/;
var QUOTED_PATH = /(?<=["`])[\w.~/-]+(?=["`])/g;
var packaging = {
  tools: TOOLS,
  manifestReader: (path) => READERS.get(path) ?? WORKSPACE_READERS.get(posix2.basename(path)),
  lockReader: () => void 0,
  vendoredPath: (path) => VENDORED.exec(path)?.[1],
  testRuns: async () => /* @__PURE__ */ new Map(),
  isImplicit: () => false,
  isPlugin: () => false,
  isTypesOnly: () => false,
  mayUse: (user, used) => !user.isLocal && mayImport(user.name, used.name),
  accepts: () => false,
  importNames: (name) => [name],
  referencesIn: (facts, text) => ({
    imported: (facts?.imports.map(({ specifier }) => specifier) ?? text.match(QUOTED_PATH) ?? []).flatMap(
      possibleModules
    ),
    // `go run a.com/b/cmd/gen` uses the version in `go.mod`.
    named: (facts?.spawns ?? []).flatMap(({ words }) => words.flatMap((word) => word.split(/\s+/))).flatMap(possibleModules)
  }),
  readsMetadata: () => false
};
function possibleModules(importPath) {
  return [importPath, ...foldersAbove(importPath).slice(0, -1)];
}
export {
  packaging
};
