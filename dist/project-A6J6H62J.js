import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  RUNNER_KINDS,
  hasExports,
  jest,
  nodeTest,
  readSuite,
  readTestScripts,
  vitest,
  wholeRunner,
  withinTimeLimit
} from "./chunk-YFH3HUS4.js";
import {
  lenient,
  readJson
} from "./chunk-6V5M6IB4.js";
import "./chunk-ZM62FLIO.js";
import "./chunk-T6KOB2BU.js";
import "./chunk-TJENFZP4.js";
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
} from "./chunk-EIU6KCL5.js";
import {
  isRunnerConfig,
  isTypeTest
} from "./chunk-GESM3EXX.js";
import "./chunk-7QTCBIIB.js";
import "./chunk-GYWXG766.js";
import "./chunk-I7GCMSKV.js";
import "./chunk-7SMCV32L.js";
import "./chunk-QUIRMYCO.js";
import {
  foldersAbove,
  joinPath,
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-FCW2IOKJ.js";
import {
  append,
  groupBy,
  memoize,
  unique
} from "./chunk-U2H5QJ53.js";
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
    const parents = unique([...project.files].map((path) => posix2.dirname(path)));
    const folders = unique([...parents, ...parents.flatMap(foldersAbove)]).filter((folder) => folder !== ".");
    this.#entries = groupBy([...project.files, ...folders], (path) => posix2.dirname(path));
  }
  managerOf = memoize(
    (folder) => packageManagerOf(folder, this.packages, this.project.files)
  );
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
  isFolder(path) {
    return this.#entries.has(path);
  }
  /** The first of the named files that the folder has. */
  firstIn(folder, names) {
    return names.map((name) => joinPath(folder, name)).find((path) => this.project.files.has(path));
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
  /** Every file and folder. */
  get paths() {
    return [...this.#entries.values()].flat();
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

// src/languages/typescript/project/index.ts
var HAS_TESTS = /(?<![\w.])(?:describe|it|test|suite)\s*[.(]|\bassert\b/;
var STARTS_TEST = /^(?:describe|it|test|suite)\s*\(\s*['"`]/m;
var SAMPLE_FOLDER = /(?:^|\/)(?:examples?|samples?|demos?|templates?|(?:__)?fixtures?(?:__)?)(?:\/|$)/;
var NOT_COLLECTED = { runners: [], suites: [], isCertain: false };
var TestSuites = class _TestSuites {
  repository;
  #scripts = /* @__PURE__ */ new Map();
  /** By folder, the runners that no script starts but that a configuration file or a dependency shows to be in use. */
  #configured = /* @__PURE__ */ new Map();
  /** By runner and package, the plain calls for files that import a runner which nothing else mentions. */
  #plain = /* @__PURE__ */ new Map();
  #starters = /* @__PURE__ */ new Map();
  constructor(repository) {
    this.repository = repository;
  }
  static async read(project, read) {
    const suites = new _TestSuites(new Repository(project, read));
    const { repository } = suites;
    for (const own of repository.packages.all)
      if (!suites.#isSample(own.folder)) suites.#scripts.set(own.folder, await readTestScripts(own, repository));
    for (const { isMain, programs, whole } of [...suites.#scripts.values()].flat())
      if (isMain) for (const file of programs) suites.#starters.set(file, whole);
    const folders = unique([...project.texts.keys()].map((path) => posix3.dirname(path)));
    for (const folder of folders.sort((a, b) => foldersAbove(a).length - foldersAbove(b).length))
      for (const kind of RUNNER_KINDS) await suites.#addIfConfigured(kind, folder);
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
  isTestFile(path, text2) {
    const { isCertain, suites, runners } = this.collectionOf(path, {});
    if (text2.includes("import.meta.vitest")) return false;
    if (!isCertain) return runners.some(({ caveat }) => caveat !== void 0) && STARTS_TEST.test(text2);
    return suites.some(({ collectsHelpers }) => !collectsHelpers) || HAS_TESTS.test(text2) || !hasExports(text2);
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
    const levels = this.#levelsAbove(posix3.dirname(file));
    const { imported, isInline } = traits;
    const known = levels.flat().flatMap(({ suites }) => suites);
    const isSetUp = known.some(({ kind }) => kind.module === imported?.module);
    const byImport = isSetUp ? firstCollection(levels, file, traits) : void 0;
    if (byImport) return byImport;
    const found = firstCollection(levels, file, { isInline });
    if (found && (!imported || !found.suites.some(({ isAssumed }) => isAssumed))) return found;
    const isLeftOut = isSetUp || !imported && known.length > 0 || this.#isSample(this.repository.project.packageOf(file));
    if (isLeftOut || isTypeTest(file)) return NOT_COLLECTED;
    return (imported ? void 0 : this.#fromElsewhere(file, levels.flat())) ?? this.#plainCollection(file, imported);
  }
  /** For a file that our own configuration declares to be a test, although no runner's rule takes it. */
  nearestRunner(file) {
    return this.#levelsAbove(posix3.dirname(file)).flat().flatMap(({ suites }) => suites)[0]?.runner;
  }
  #levelsAbove = memoize(
    (folder) => [this.#scripts, this.#configured].flatMap((byFolder) => andAbove(folder).map((above) => byFolder.get(above) ?? []))
  );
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
    const suites = this.all.filter((suite) => suite.collects(file) === true);
    if (suites.length > 0) return { runners: suites.map(({ runner }) => runner), suites, isCertain: true };
    const script = above.find(({ delegates }) => delegates);
    return script && { runners: [script.whole], suites: [], isCertain: false };
  }
  #plainCollection(file, kind = nodeTest) {
    const suite = this.#plain.get(`${kind.name} ${this.repository.project.packageOf(file)}`);
    return suite ? { runners: [suite.runner], suites: [suite], isCertain: false } : NOT_COLLECTED;
  }
  async #addIfConfigured(kind, folder) {
    const around = (byFolder) => andAbove(folder).flatMap((above) => byFolder.get(above) ?? []);
    const scripted = around(this.#scripts).flatMap(({ suites }) => suites);
    if (scripted.some((suite2) => suite2.kind === kind) || this.#isSample(folder)) return;
    const options = this.#optionsIfConfigured(kind, folder);
    const isDependency = this.repository.packages.at(folder)?.dependencies.has(kind.dependency ?? "");
    const isCovered = scripted.length > 0 || around(this.#configured).some(({ suites }) => suites[0]?.kind === kind);
    if (!options && (!isDependency || isCovered)) return;
    const suite = await this.#assumedSuite(kind, folder, options ?? []);
    const args = [...kind.defaultCall, ...kind === vitest ? ["run"] : [], ...options ?? []];
    const whole = wholeRunner(this.repository.command(folder, args), [suite], []);
    const isMain = scripted.length === 0 && kind.dependency !== void 0;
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
  #optionsIfConfigured(kind, folder) {
    const { repository } = this;
    const manifest = repository.packages.at(folder)?.manifest ?? {};
    if (repository.firstIn(folder, kind.configFiles) || manifest[kind.name]) return [];
    const names = repository.entriesOf(folder).filter(isRunnerConfig).map((path) => posix3.basename(path));
    const usesVite = kind === vitest && repository.packages.dependsOn(joinPath(folder, "package.json"), "vitest");
    if (usesVite && names.some((name) => name.startsWith("vite.config."))) return [];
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
  for (const script of scripts.filter(({ isMain }) => isMain || imported)) {
    const suites = script.suites.filter(({ kind }) => !imported || kind.module === imported.module);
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
export {
  TestSuites
};
