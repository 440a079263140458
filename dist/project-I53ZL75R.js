import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  RUNNER_KINDS,
  findAutoImportRoots,
  indexByFolder,
  jest,
  nodeTest,
  readSuite,
  readTestScripts,
  vitest,
  wholeRunner,
  withinTimeLimit
} from "./chunk-EAKWF7HS.js";
import {
  lenient,
  readJson
} from "./chunk-WR623I6E.js";
import "./chunk-PJTNRN5C.js";
import "./chunk-FKHQ2JCB.js";
import "./chunk-TJENFZP4.js";
import "./chunk-7SMCV32L.js";
import "./chunk-NOQGF6KV.js";
import {
  require_picomatch
} from "./chunk-HGLNYLFR.js";
import {
  object,
  optional,
  parse,
  record,
  string,
  union,
  unknown
} from "./chunk-MTOUDO3T.js";
import {
  hasHint
} from "./chunk-PKT3RB3A.js";
import {
  isRunnerConfig,
  isTypeTest
} from "./chunk-WP3LD3WZ.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-I7GCMSKV.js";
import "./chunk-T3VQHATD.js";
import {
  foldersAbove,
  joinPath,
  relativeTo
} from "./chunk-VWE7J33Q.js";
import {
  append,
  getOrCreate,
  memoize,
  unique
} from "./chunk-R64VFNBZ.js";
import "./chunk-SF7VGXCW.js";
import "./chunk-FCW2IOKJ.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/languages/typescript/project/index.ts
import { posix as posix3 } from "node:path";

// src/languages/typescript/project/repository.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix as posix2 } from "node:path";

// src/languages/typescript/project/package-manager.ts
var NPM = { name: "npm", launcher: ["npx"], lockfiles: ["package-lock.json", "npm-shrinkwrap.json"] };
var MANAGERS = [
  { name: "pnpm", launcher: ["pnpm", "exec"], lockfiles: ["pnpm-lock.yaml", "pnpm-workspace.yaml"] },
  { name: "yarn", launcher: ["yarn"], lockfiles: ["yarn.lock"] },
  { name: "bun", launcher: ["bunx"], lockfiles: ["bun.lock", "bun.lockb"] },
  NPM
];
function packageManagerOf(folder, packages, files) {
  for (const above of foldersAbove(joinPath(folder, "package.json"))) {
    const has = (name) => files.has(joinPath(above, name));
    const [declared, version = ""] = packages.at(above)?.manifest.packageManager?.split("@") ?? [];
    const found = MANAGERS.find(({ name }) => name === declared) ?? MANAGERS.find(({ lockfiles }) => lockfiles.some(has));
    if (!found) continue;
    const isModernYarn = found.name === "yarn" && (has(".yarnrc.yml") || Number.parseInt(version, 10) > 1);
    return isModernYarn ? { name: "yarn", launcher: ["yarn", "run", "--binaries-only"], runsHooks: false } : { ...found, runsHooks: true };
  }
  return { ...NPM, runsHooks: true };
}

// src/languages/typescript/project/packages.ts
import { posix } from "node:path";
var text = lenient(string());
var table = lenient(record(string(), string()));
var Manifest = object({
  name: text,
  source: text,
  module: text,
  main: text,
  exports: optional(unknown()),
  imports: optional(unknown()),
  bin: lenient(union([string(), record(string(), string())])),
  scripts: table,
  packageManager: text,
  dependencies: table,
  devDependencies: table,
  peerDependencies: table,
  optionalDependencies: table,
  jest: optional(unknown()),
  mocha: optional(unknown()),
  ava: optional(unknown()),
  nyc: optional(unknown())
});
var Packages = class {
  all = [];
  #byFolder = /* @__PURE__ */ new Map();
  #byName = /* @__PURE__ */ new Map();
  constructor(project) {
    const paths = [...project.texts.keys()].filter((path) => posix.basename(path) === "package.json");
    for (const path of paths.sort((a, b) => a.split("/").length - b.split("/").length)) {
      const found = readPackage(project, path);
      this.all.push(found);
      this.#byFolder.set(found.folder, found);
      const { name } = found.manifest;
      if (name && !this.#byName.has(name)) this.#byName.set(name, found);
    }
  }
  at(folder) {
    return this.#byFolder.get(folder);
  }
  /** The packages that contain `file`, the nearest first. */
  above(file) {
    return foldersAbove(file).flatMap((folder) => this.#byFolder.get(folder) ?? []);
  }
  dependsOn(file, name) {
    return this.above(file).some(({ dependencies }) => dependencies.has(name));
  }
  /**
   * The package of this repository that `name` refers to in `file`. A dependency can point at a folder, as
   * `file:../money` does, or at a package of another name, as `workspace:@shop/money@*` does.
   */
  named(file, name) {
    for (const { folder, dependencies } of this.above(file)) {
      const range = dependencies.get(name) ?? "";
      const path = /^(?:file|link|portal):(.*)|^workspace:(\..*)/.exec(range);
      if (path) return this.at(posix.join(folder, path[1] ?? path[2] ?? "").replace(/\/$/, ""));
      const alias = /^workspace:(.+)@/.exec(range)?.[1];
      if (alias) return this.#byName.get(alias);
    }
    return this.#byName.get(name);
  }
};
function readPackage(project, path) {
  const manifest = parse(Manifest, { ...readJson(project, path) });
  const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest;
  const all = { ...optionalDependencies, ...peerDependencies, ...devDependencies, ...dependencies };
  return { folder: posix.dirname(path), manifest, dependencies: new Map(Object.entries(all)) };
}

// src/languages/typescript/project/repository.ts
var SYSTEM_PROGRAM = /^(?:node|bun|npm|pnpm|yarn)$|\//;
var Repository = class {
  project;
  packages;
  #read;
  /** The files and folders in each folder. */
  #entries;
  constructor(project, read) {
    this.project = project;
    this.packages = new Packages(project);
    this.#read = read;
    this.#entries = entriesByFolder(project.files);
  }
  managerOf = memoize(
    (folder) => packageManagerOf(folder, this.packages, this.project.files)
  );
  jsonOf = memoize((path) => readJson(this.project, path));
  textOf = memoize(async (path) => {
    const real = this.project.follow(path);
    return this.project.texts.get(real) ?? (await this.#read([real])).get(real);
  });
  textsOf(paths) {
    return this.#read(paths);
  }
  entriesOf(folder) {
    return this.#entries.get(folder) ?? [];
  }
  /** The files in these folders, at any depth. A file counts as a folder that holds itself. */
  *filesIn(folders) {
    const given = new Set(folders);
    const outermost = [...given].filter((own) => !foldersAbove(own).some((above) => given.has(above)));
    const pending = outermost.filter((path) => this.isFolder(path) || this.project.files.has(path)).reverse();
    for (let path = pending.pop(); path !== void 0; path = pending.pop()) {
      const entries = this.#entries.get(path);
      if (!entries) yield path;
      else for (const entry of entries.toReversed()) pending.push(entry);
    }
  }
  isFolder(path) {
    return this.#entries.has(path);
  }
  /** The first of the named files that the folder has. */
  firstIn(folder, names) {
    const found = names.find((name) => this.project.files.has(joinPath(folder, name)));
    return found === void 0 ? void 0 : joinPath(folder, found);
  }
  /** Like `firstIn`, for the nearest folder that has one, from `folder` up. */
  nearest(folder, names) {
    return [folder, ...foldersAbove(folder)].map((above) => this.firstIn(above, names)).find(Boolean);
  }
  /** The files and folders that `sh` would give for a pattern, relative to `folder`. To it, `**` is the same as `*`. */
  expand(folder, pattern) {
    const descend = (parents, part) => {
      if (/^\.{0,2}$/.test(part)) return parents.map((parent) => joinPath(parent, part));
      const matches = (0, import_picomatch.default)(part, { noextglob: true, nobrace: true, nonegate: true });
      return parents.flatMap((parent) => this.entriesOf(parent)).filter((path) => matches(posix2.basename(path)));
    };
    const paths = withinTimeLimit(() => pattern.split("/").reduce(descend, [folder])) ?? [];
    return paths.map((path) => relativeTo(folder, path)).sort();
  }
  /** The files and folders that match. Null if that takes too long. */
  pathsMatching(matches) {
    return withinTimeLimit(() => [...this.#entries.values()].flatMap((entries) => entries.filter(matches)));
  }
  /** The major version of a dependency, if the nearest range for it gives one. */
  majorVersion(folder, name) {
    const ranges = this.packages.above(joinPath(folder, "package.json")).map(({ dependencies }) => dependencies.get(name));
    const major = /^[\^~]?(\d+)/.exec(ranges.find(Boolean) ?? "")?.[1];
    return major === void 0 ? void 0 : Number(major);
  }
  nycLoadsModules(folder) {
    const file = this.firstIn(folder, [".nycrc", ".nycrc.json", ".nycrc.yml", ".nycrc.yaml"]);
    const settings = file ? this.project.texts.get(file) : JSON.stringify(this.packages.at(folder)?.manifest.nyc);
    return /\brequire\b/.test(settings ?? "");
  }
  /** Whether a dependency is named after the program: `@babel/cli` for `babel`, `del-cli` for `del`. */
  installs(folder, program) {
    const wanted = program === "tsc" ? "typescript" : program;
    const names = this.packages.above(joinPath(folder, "package.json")).flatMap(({ dependencies }) => [...dependencies.keys()]);
    return names.some(
      (name) => [wanted, `${wanted}-cli`, `@${wanted}/cli`].includes(name) || name.endsWith(`/${wanted}`)
    );
  }
  /** The command that starts an installed program as a script in `folder` would. */
  command(folder, args, env = {}) {
    const [program = ""] = args;
    if (SYSTEM_PROGRAM.test(program)) return { folder, args, env };
    const { name, launcher } = this.managerOf(folder);
    const own = this.packages.above(joinPath(folder, "package.json"))[0];
    if (name !== "yarn" || !own) return { folder, launcher, args, env };
    if (launcher.length === 1)
      return { folder, launcher: own.manifest.scripts?.[program] ? ["npx"] : launcher, args, env };
    const isInherited = !own.dependencies.has(program) && this.packages.dependsOn(own.folder, program);
    return { folder, launcher: isInherited ? [...launcher, "--top-level"] : launcher, args, env };
  }
  scriptCommand(folder, script) {
    const { name } = this.managerOf(folder);
    return { folder, args: script === "test" && name !== "bun" ? [name, "test"] : [name, "run", script] };
  }
};
function entriesByFolder(files) {
  const entries = /* @__PURE__ */ new Map();
  let prefix;
  let siblings = [];
  for (const path of files) {
    const end = path.lastIndexOf("/") + 1;
    if (end !== prefix?.length || !path.startsWith(prefix)) {
      prefix = path.slice(0, end);
      siblings = getOrCreate(entries, prefix.slice(0, -1) || ".", () => []);
    }
    siblings.push(path);
  }
  const parents = [...entries.keys()];
  for (const folder of unique([...parents, ...parents.flatMap(foldersAbove)]))
    if (folder !== ".") append(entries, posix2.dirname(folder), folder);
  return entries;
}

// src/languages/typescript/project/index.ts
var SAMPLE_FOLDER = /(?:^|\/)(?:examples?|samples?|demos?|templates?|(?:__)?fixtures?(?:__)?)(?:\/|$)/;
var NOT_COLLECTED = { runners: [], suites: [], isCertain: false };
var TestSuites = class _TestSuites {
  repository;
  /** The folders in which a tool adds imports for undeclared names. */
  autoImportRoots;
  #scripts = /* @__PURE__ */ new Map();
  /** By folder, the runners that no script starts but that a configuration file or a dependency shows to be in use. */
  #configured = /* @__PURE__ */ new Map();
  /** By runner and package, the plain calls for files that import a runner which nothing else mentions. */
  #plain = /* @__PURE__ */ new Map();
  #starters = /* @__PURE__ */ new Map();
  /** The suites that may collect a file, wherever their scripts are. */
  #suitesAt = () => [];
  constructor(repository) {
    this.repository = repository;
    this.autoImportRoots = findAutoImportRoots(repository.project, repository.packages);
  }
  static async read(project, read) {
    const suites = new _TestSuites(new Repository(project, read));
    const { repository } = suites;
    for (const own of repository.packages.all)
      if (!suites.#isSample(own.folder)) suites.#scripts.set(own.folder, await readTestScripts(own, repository));
    for (const { isMain, programs, whole } of [...suites.#scripts.values()].flat())
      if (isMain) for (const file of programs) suites.#starters.set(file, whole);
    const folders = unique([...project.texts.keys()].map((path) => posix3.dirname(path)));
    for (const folder of folders.sort((a, b) => depthOf(a) - depthOf(b))) await suites.#addConfigured(folder);
    suites.#suitesAt = indexByFolder(suites.all);
    return suites;
  }
  get all() {
    return [...this.#scripts.values(), ...this.#configured.values()].flat().flatMap(({ suites }) => suites);
  }
  get unknownScripts() {
    const isUnknown = ({ isMain, unknown: unknown2, suites }) => isMain && (unknown2.length > 0 || suites.some(({ isUnreadable }) => isUnreadable));
    return [...this.#scripts].flatMap(
      ([folder, scripts]) => scripts.filter(isUnknown).map(({ whole }) => ({ folder, runner: whole }))
    );
  }
  isTestFile(path, hints) {
    const { isCertain, suites, runners } = this.collectionOf(path, {});
    if (hasHint(hints, "inSourceTests")) return false;
    if (!isCertain) return runners.some(({ caveat }) => caveat !== void 0) && hasHint(hints, "startsTest");
    return suites.some(({ collectsHelpers }) => !collectsHelpers) || hasHint(hints, "mentionsTests") || !hasHint(hints, "exports");
  }
  /** Runs the test script that starts the file as a program. Undefined if none does. */
  starterOf(file) {
    return this.#starters.get(file);
  }
  /** Reads the call that `collectionOf` falls back on for a file that imports `kind`, or that imports no runner. */
  async prepare(file, kind = nodeTest) {
    const folder = this.repository.project.packageOf(file);
    const key = `${kind.name} ${folder}`;
    if (!this.#plain.has(key)) this.#plain.set(key, await this.#assumedSuite(kind, folder, []));
  }
  /** The nearest package whose scripts take the file decides. Failing that, the nearest configuration does. */
  collectionOf(file, traits) {
    const { levels, scripts, known } = this.#above(posix3.dirname(file));
    const { imported, isInline } = traits;
    const isSetUp = known.some(({ kind }) => kind.module === imported?.module);
    const byImport = isSetUp ? firstCollection(levels, file, traits) : void 0;
    if (byImport) return byImport;
    const found = firstCollection(levels, file, { isInline });
    if (found && (!imported || !found.suites.some(({ isAssumed }) => isAssumed))) return found;
    const isLeftOut = isSetUp || !imported && known.length > 0 || this.#isSample(this.repository.project.packageOf(file));
    if (isLeftOut || isTypeTest(file)) return NOT_COLLECTED;
    return (imported ? void 0 : this.#fromElsewhere(file, scripts)) ?? this.#plainCollection(file, imported);
  }
  /** For a file that our own configuration declares to be a test, although no runner's rule takes it. */
  nearestRunner(file) {
    return this.#above(posix3.dirname(file)).known[0]?.runner;
  }
  /** The scripts of a folder and of those above it, and their suites. A level is one folder's, the nearest first. */
  #above = memoize((folder) => {
    const levels = [...levelsIn(this.#scripts, folder), ...levelsIn(this.#configured, folder)];
    const scripts = levels.flat();
    return { levels, scripts, known: scripts.flatMap(({ suites }) => suites) };
  });
  /** An example or a fixture has its own dependencies, and its scripts are not run unless the project delegates. */
  #isSample(folder) {
    const inner = SAMPLE_FOLDER.exec(folder);
    if (!inner) return false;
    const outer = andAbove(folder.slice(0, inner.index) || ".").flatMap((above) => this.#scripts.get(above) ?? []);
    const main = outer.filter(({ isMain }) => isMain);
    return main.some(({ suites }) => suites.length > 0) && !outer.some(({ delegates }) => delegates);
  }
  /** A package may take tests from outside its folder, and a task runner may run some with no script of their own. */
  #fromElsewhere(file, above) {
    const suites = this.#suitesAt(file).filter((suite) => suite.collects(file) === true);
    if (suites.length > 0) return { runners: suites.map(({ runner }) => runner), suites, isCertain: true };
    const script = above.find(({ delegates }) => delegates);
    return script && { runners: [script.whole], suites: [], isCertain: false };
  }
  #plainCollection(file, kind = nodeTest) {
    const suite = this.#plain.get(`${kind.name} ${this.repository.project.packageOf(file)}`);
    return suite ? { runners: [suite.runner], suites: [suite], isCertain: false } : NOT_COLLECTED;
  }
  async #addConfigured(folder) {
    if (this.#isSample(folder)) return;
    const suitesIn = (byFolder) => levelsIn(byFolder, folder).flatMap((scripts) => scripts.flatMap(({ suites }) => suites));
    const scripted = suitesIn(this.#scripts);
    const configured = suitesIn(this.#configured);
    const names = new Set(this.repository.entriesOf(folder).map((path) => posix3.basename(path)));
    for (const kind of RUNNER_KINDS) {
      if (scripted.some((suite) => suite.kind === kind)) continue;
      const options = this.#optionsIfConfigured(kind, folder, names);
      const isDependency = this.repository.packages.at(folder)?.dependencies.has(kind.dependency ?? "");
      const isCovered = scripted.length > 0 || configured.some((suite) => suite.kind === kind);
      if (options || isDependency && !isCovered)
        await this.#addAssumed(kind, folder, options ?? [], scripted.length === 0);
    }
  }
  async #addAssumed(kind, folder, options, hasNoScript) {
    const suite = await this.#assumedSuite(kind, folder, options);
    const args = [...kind.defaultCall, ...kind === vitest ? ["run"] : [], ...options];
    const whole = wholeRunner(this.repository.command(folder, args), [suite], []);
    const isMain = hasNoScript && kind.dependency !== void 0;
    append(this.#configured, folder, {
      isMain,
      suites: [suite],
      unknown: [],
      programs: [],
      sharesFiles: false,
      delegates: false,
      whole
    });
  }
  /** The options that make the runner find the folder's configuration. Undefined if it has none. */
  #optionsIfConfigured(kind, folder, entries) {
    const { repository } = this;
    const manifest = repository.packages.at(folder)?.manifest ?? {};
    const present = kind.configFiles.filter((name) => entries.has(name));
    if (repository.firstIn(folder, present) || manifest[kind.name]) return [];
    const names = [...entries].filter(isRunnerConfig);
    const hasVite = kind === vitest && names.some((name) => name.startsWith("vite.config."));
    if (hasVite && repository.packages.dependsOn(joinPath(folder, "package.json"), "vitest")) return [];
    const unconventional = kind === jest ? names.find((name) => name.startsWith("jest")) : void 0;
    return unconventional ? ["--config", unconventional] : void 0;
  }
  #assumedSuite(kind, folder, options) {
    const step = { folder, env: {}, wrapper: [], words: [...kind.defaultCall, ...options], scripts: [] };
    return readSuite(kind, step, { commands: [], files: [] }, this.repository);
  }
};
function firstCollection(levels, file, traits) {
  let hasNearerSuites = false;
  for (const scripts of levels) {
    const found = collectionBy(scripts, file, traits, !hasNearerSuites);
    if (found) return found;
    hasNearerSuites ||= scripts.some(({ isMain, suites }) => isMain && suites.length > 0);
  }
  return void 0;
}
function collectionBy(scripts, file, { imported, isInline }, mayGuess) {
  let unsure;
  for (const script of scripts) {
    if (!script.isMain && !imported) continue;
    const suites = imported ? script.suites.filter(({ kind }) => kind.module === imported.module) : script.suites;
    const taking = suites.filter((suite) => suite.collects(file) || isInline && suite.collectsInline(file));
    const doubting = suites.filter((suite) => suite.collects(file) === null);
    const whole = { runners: [script.whole], suites: [...taking, ...doubting], isCertain: taking.length > 0 };
    if (taking.length > 0)
      return doubting.length > 0 || script.sharesFiles ? whole : { ...whole, runners: taking.map(({ runner }) => runner) };
    const open = suites.find(({ takesAnyFile }) => takesAnyFile);
    if (isTypeTest(file)) {
      const runner = script.typeTests ?? (suites.some(({ isUnreadable }) => isUnreadable) ? script.whole : void 0);
      unsure ??= runner && { ...whole, runners: [runner] };
    } else if (doubting.length > 0 || mayGuess && script.isMain && script.unknown.length > 0) unsure ??= whole;
    else unsure ??= open && { runners: [open.runner], suites: [open], isCertain: false };
  }
  return unsure;
}
function andAbove(folder) {
  return [folder, ...foldersAbove(folder)];
}
function levelsIn(byFolder, folder) {
  return andAbove(folder).map((above) => byFolder.get(above) ?? []).filter((scripts) => scripts.length > 0);
}
function depthOf(folder) {
  return folder === "." ? 0 : folder.split("/").length;
}
export {
  TestSuites
};
