import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  acceptsVersion,
  idsByName,
  omit,
  requireTables,
  textOf
} from "./chunk-O2NV4RP3.js";
import {
  stringsOf,
  tableAt
} from "./chunk-ZPPTISZY.js";
import {
  parse
} from "./chunk-NOQGF6KV.js";
import "./chunk-SJOSDGVD.js";
import {
  toolTable
} from "./chunk-744IS5T3.js";
import {
  at
} from "./chunk-R64VFNBZ.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/rust/packaging/lock.ts
function readCargoLock(text) {
  const lock = parse(text);
  const entries = requireTables(lock.package, "`package`");
  const named = idsByName(entries.map(({ name }) => textOf(name)));
  const packageOf = (entry) => {
    const [name, version, source] = [textOf(entry.name), textOf(entry.version), textOf(entry.source)];
    const needs = /* @__PURE__ */ new Map();
    for (const [other = "", wanted] of stringsOf(entry.dependencies).map((edge) => edge.split(" "))) {
      const ids = named(other).filter((id) => wanted === void 0 || at(entries, Number(id)).version === wanted);
      needs.set(other, [...needs.get(other) ?? [], ...ids]);
    }
    const checksum = entry.checksum ?? tableAt(lock.metadata)[`checksum ${name} ${version} (${source})`];
    return { name, version, content: textOf([source, checksum]), isLocal: source === "", needs };
  };
  const packages = new Map(entries.map((entry, index) => [String(index), packageOf(entry)]));
  return {
    packages,
    resolve({ name }, folder, manifest) {
      const owner = named(manifest.name ?? "").map((id) => packages.get(id)).find((each) => each?.isLocal);
      return [...owner?.needs.get(name) ?? (folder === "." ? named(name) : [])];
    },
    settings: omit(lock, "package", "metadata", "patch")
  };
}

// src/languages/rust/packaging/manifest.ts
var SCOPES = {
  dependencies: "runtime",
  "dev-dependencies": "development",
  "build-dependencies": "build"
};
var METADATA = wordSet(`
  description authors license license-file readme homepage repository documentation keywords categories publish`);
var VERSION_KEYS = ["version", "git", "rev", "tag", "branch"];
function readCargoToml(text) {
  const settings = parse(text);
  const [own, workspace] = [tableAt(settings.package), tableAt(settings.workspace)];
  const platforms = Object.entries({ "": settings, ...tableAt(settings.target) });
  return {
    name: stringsOf(own.name)[0],
    version: stringsOf(own.version)[0],
    dependencies: [
      ...platforms.flatMap(
        ([platform, table]) => Object.entries(SCOPES).flatMap(([key, scope]) => take(tableAt(table, key), scope, platform))
      ),
      ...take(tableAt(workspace.dependencies), "unknown", "workspace").map((each) => ({
        ...each,
        offeredAs: each.alias
      }))
    ],
    settings,
    purposeOf(key) {
      const [table, field = ""] = key[0] === "workspace" ? key.slice(1) : key;
      if (table === "package" && field === "version") return "version";
      return table === "badges" || table === "package" && METADATA.has(field) ? "other" : void 0;
    }
  };
}
function take(table, scope, group) {
  return Object.entries(table).map(([alias, value]) => {
    const details = typeof value === "string" ? { version: value } : tableAt(value);
    table[alias] = omit(details, ...VERSION_KEYS);
    if (Object.keys(tableAt(table[alias])).length === 0) delete table[alias];
    const range = VERSION_KEYS.flatMap((key) => stringsOf(details[key])).join(" ");
    const inherits = details.workspace === true ? alias : void 0;
    return { name: textOf(details.package ?? alias), alias, range, scope, group, inherits };
  });
}

// src/languages/rust/packaging/index.ts
var TOOLS = toolTable({
  rustfmt: { files: "rustfmt.toml .rustfmt.toml" },
  Clippy: { files: "clippy.toml .clippy.toml", keys: "lints.clippy workspace.lints.clippy" },
  "cargo-deny": { files: "deny.toml .deny.toml .cargo/deny.toml" },
  "cargo-audit": { files: ".cargo/audit.toml" },
  "docs.rs": { keys: "package.metadata.docs package.metadata.playground", words: "" },
  Taplo: { files: "taplo.toml .taplo.toml" },
  mdBook: { files: "book.toml book/book.toml docs/book.toml" },
  "a release tool": {
    files: "release.toml release-plz.toml .release-plz.toml dist-workspace.toml",
    keys: `package.include package.exclude package.metadata.release workspace.metadata.release package.metadata.dist
      workspace.metadata.dist package.metadata.binstall package.metadata.deb profile.dist`,
    words: ""
  }
});
var READS_METADATA = /CARGO_PKG_|\b(?:clap|structopt|argh|bpaf|built|shadow_rs|vergen\w*|human_panic|cargo_metadata)\b/;
var packaging = {
  tools: TOOLS,
  manifestReader: (path) => path === "Cargo.toml" ? readCargoToml : void 0,
  lockReader: (path) => path === "Cargo.lock" ? readCargoLock : void 0,
  testRuns: async () => /* @__PURE__ */ new Map(),
  isImplicit: () => false,
  isPlugin: () => false,
  isTypesOnly: () => false,
  // Cargo gives all users one version where it can, so `serde_json` gets our `serde`.
  mayUse: (user, used) => used.scope !== "development" || user.scope === "development",
  accepts: (range, version) => acceptsVersion(range, version, "^"),
  importNames: (name) => [name.replaceAll("-", "_")],
  // The text is searched, since a crate can also be named in an attribute, a macro's body or a doctest.
  referencesIn: (_facts, text) => ({
    imported: [...text.matchAll(/\b(?:use|extern\s+crate)\s+(?:::)?(\w+)|\b(\w+)\s*(?:::|!)/g)].map(
      ([, used, prefix]) => used ?? prefix ?? ""
    ),
    named: []
  }),
  readsMetadata: (text) => READS_METADATA.test(text)
};
export {
  packaging
};
