import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  optionsBefore
} from "./chunk-FKHQ2JCB.js";
import {
  possibleLoads,
  topLevelLoads
} from "./chunk-KRGNFNJC.js";
import {
  readToml,
  stringsOf,
  tableAt
} from "./chunk-ZPPTISZY.js";
import "./chunk-NOQGF6KV.js";
import {
  require_picomatch
} from "./chunk-HGLNYLFR.js";
import {
  shortList
} from "./chunk-GOLOGGA3.js";
import {
  DOCTEST,
  requestOf,
  specifierOf
} from "./chunk-RNNFKIPT.js";
import "./chunk-SJOSDGVD.js";
import {
  foldersAbove,
  isWithin,
  joinPath
} from "./chunk-VWE7J33Q.js";
import {
  append,
  at,
  getOrCreate,
  groupBy,
  memoize,
  reachableFrom,
  unique
} from "./chunk-R64VFNBZ.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/languages/rust/project/types.ts
function identifier(name) {
  return name.replaceAll("-", "_");
}

// src/languages/rust/link/module-tree.ts
import { posix } from "node:path";
var ModuleTree = class {
  #project;
  #modules = /* @__PURE__ */ new Map();
  #byCrate = /* @__PURE__ */ new Map();
  constructor(project, crates) {
    this.#project = project;
    for (const crate of crates)
      this.#add({
        crate,
        file: crate.root,
        path: [],
        ancestors: [],
        ownsFolder: true,
        testOnly: crate.kind === "test",
        features: crate.requiredFeatures
      });
  }
  modulesOf(file) {
    return this.#modules.get(file) ?? [];
  }
  /** The crate's root comes first. */
  modulesIn(crate) {
    return this.#byCrate.get(crate) ?? [];
  }
  get files() {
    return [...this.#modules.keys()];
  }
  /** The file that `mod cart;` refers to: the one in its `#[path]`, or `cart.rs`, or `cart/mod.rs`. */
  fileOf(file, { name, inline, path }) {
    const ownsFolder = this.modulesOf(file)[0]?.ownsFolder ?? /(?:^|\/)(?:mod|lib|main)\.rs$/.test(file);
    const folder = joinPath(ownsFolder ? posix.dirname(file) : file.replace(/\.rs$/, ""), ...inline);
    const plain = name.replace(/^r#/, "");
    const named = path === null ? [] : [joinPath(inline.length > 0 ? folder : posix.dirname(file), path)];
    return [...named, joinPath(folder, `${plain}.rs`), joinPath(folder, plain, "mod.rs")].map(this.#project.follow).find((candidate) => this.#project.files.has(candidate));
  }
  /** Adds the module, and then each file that it declares with `mod` or includes with `include!`. */
  #add(declared) {
    const module = {
      ...declared,
      features: [...declared.features, ...this.#project.facts.get(declared.file)?.features ?? []]
    };
    if (this.modulesOf(module.file).some(({ crate }) => crate === module.crate)) return;
    append(this.#modules, module.file, module);
    append(this.#byCrate, module.crate, module);
    for (const { specifier } of this.#project.facts.get(module.file)?.imports ?? []) {
      const request = requestOf(specifier);
      const included = request.kind === "include" ? joinPath(posix.dirname(module.file), request.path) : "";
      if (this.#project.facts.has(included)) this.#add({ ...module, file: included });
      const file = request.kind === "mod" ? this.fileOf(module.file, request) : void 0;
      if (request.kind !== "mod" || !file) continue;
      const enclosing = [[], ...request.inline.map((_, index) => request.inline.slice(0, index + 1))].map(
        (members) => ({ file: module.file, members })
      );
      this.#add({
        crate: module.crate,
        file,
        path: [...module.path, ...request.inline, request.name],
        ancestors: [...module.ancestors, ...enclosing],
        ownsFolder: request.path !== null || file.endsWith("/mod.rs"),
        testOnly: module.testOnly || request.testOnly,
        features: [...module.features, ...request.features]
      });
    }
  }
};

// src/languages/rust/link/resolve.ts
import { posix as posix2 } from "node:path";
function resolve(index, file, request) {
  const { project, tree } = index;
  switch (request.kind) {
    case "mod":
      return loadOf(project, tree.fileOf(file, request));
    case "include":
      return loadOf(project, project.follow(joinPath(posix2.dirname(file), request.path)));
    case "crate":
      return { targets: tree.modulesOf(file).map(({ crate }) => ({ file: crate.root })), loads: [] };
    case "super":
      return {
        targets: tree.modulesOf(file).flatMap(({ ancestors }) => ancestors.at(-request.levels) ?? []),
        loads: []
      };
    case "extern": {
      const root = libraryNamed(index, file, request.name)?.root;
      return root ? { targets: [{ file: root }], loads: topLevelLoads(root === file ? [] : [root]) } : { targets: [], loads: [] };
    }
    case "macro":
      return { targets: macrosNamed(index, file, request.name), loads: [] };
  }
}
function loadOf({ files }, file) {
  return file && files.has(file) ? { targets: [{ file }], loads: topLevelLoads([file]) } : { targets: [], loads: [] };
}
function libraryNamed({ project, packages, tree }, file, name) {
  const own = tree.modulesOf(file)[0]?.crate.package ?? packages.find(({ folder }) => folder === project.packageOf(file));
  const packageName = own?.dependencies.find(({ key }) => identifier(key) === name)?.packageName;
  const matches = (library) => packageName ? library.package.name === packageName : library.name === name && (library.package === own || usesPackage(own, library.package));
  return packages.flatMap(({ crates }) => crates.filter(({ kind }) => kind === "lib")).find(matches);
}
function usesPackage(user, used) {
  return user?.dependencies.some(({ packageName }) => packageName === used.name) ?? false;
}
function macrosNamed({ project, tree, macros }, file, name) {
  const all = macros.get(name) ?? [];
  const inFile = all.filter((macro) => macro.file === file);
  if (inFile.length > 0) return inFile;
  const crates = tree.modulesOf(file).map(({ crate }) => crate);
  const inCrate = all.filter((macro) => tree.modulesOf(macro.file).some(({ crate }) => crates.includes(crate)));
  return inCrate.length > 0 ? inCrate : all.filter((macro) => !project.isTestCode(macro.file));
}
function indexMacros({ facts }) {
  const macros = /* @__PURE__ */ new Map();
  for (const [file, { units }] of facts) {
    units.forEach(({ kind, name }, unit) => {
      if (kind === "variable" && name.endsWith("!")) append(macros, name.slice(0, -1), { file, unit });
    });
  }
  return macros;
}

// src/languages/rust/link/commands.ts
import { posix as posix3 } from "node:path";
var CargoCommands = class {
  #cargo;
  #facts;
  constructor(cargo, { facts }) {
    this.#cargo = cargo;
    this.#facts = facts;
  }
  commandsFor(work) {
    return [...this.#tests(work.tested), ...this.#doctests(work.documented), ...this.#builds(work)];
  }
  /** `cargo test --lib -- tax::` for a submodule's tests. A crate's root has no path to filter by, so it runs whole. */
  #tests(tested) {
    const byCrate = this.#group(tested, ({ root }) => root);
    const isWhole = (modules) => modules.some(({ path, crate }) => path.length === 0 || !crate.harness);
    const whole = this.#group(byCrate.filter(isWhole).flat(), (crate) => crate.package.folder);
    const partial = byCrate.filter((modules) => !isWhole(modules));
    const filters = (modules) => modules.map(({ path }) => `${path.join("::")}::`);
    return [
      ...whole.map((modules) => this.#command("test", modules, selectorsOf(modules))),
      ...partial.map((modules) => this.#command("test", modules, selectorsOf(modules), filters(modules)))
    ];
  }
  /**
   * `cargo test --doc -- tax.rs`, since an example's name contains its file's. There is no filter if a module includes
   * another file, whose examples may be named after that file.
   */
  #doctests(documented) {
    const includes = ({ file }) => this.#facts.get(file)?.imports.some(({ specifier }) => requestOf(specifier).kind === "include") ?? false;
    return this.#group(documented, ({ root }) => root).map((modules) => {
      const filters = modules.some(includes) ? [] : modules.map(({ file }) => posix3.basename(file));
      return this.#command("test", modules, ["--doc"], filters);
    });
  }
  /**
   * Unit tests compile their crate only under `cfg(test)`, where it can also use dev-dependencies and test helpers. If
   * `cargo test` compiles it without that too, and no other command here does, it is added to the crates to build.
   */
  #builds({ tested, documented, built }) {
    const crates = unique([...tested, ...built].map(({ crate }) => crate));
    const isBuiltAnyway = (crate) => {
      const siblings = crates.filter((other) => other !== crate && other.package === crate.package);
      return crate.kind === "lib" ? siblings.length > 0 || documented.some((module) => module.crate === crate) : siblings.some(({ kind }) => kind === "test");
    };
    const alsoBuilt = tested.filter(({ crate }) => this.#cargo.buildsNormally(crate) && !isBuiltAnyway(crate));
    return this.#group([...built, ...alsoBuilt], (crate) => crate.package.folder).map(
      (modules) => this.#command("build", modules, selectorsOf(modules))
    );
  }
  /** Groups by `keyOf` and by extra features, since turning a feature on could disable tests that need it off. */
  #group(modules, keyOf) {
    return [...groupBy(modules, (module) => `${keyOf(module.crate)} ${this.#featuresFor(module)}`).values()];
  }
  #featuresFor({ crate, features }) {
    return unique(this.#cargo.extraFeatures(crate.package, features));
  }
  #command(action, modules, selectors, filters = []) {
    const first = at(modules, 0);
    const { folder, packages } = this.#cargo.invocationOf(first.crate.package);
    const features = this.#featuresFor(first);
    const options = [
      ...packages.flatMap(({ name }) => ["-p", name]),
      ...selectors,
      ...features.length > 0 ? ["--features", features.join(",")] : []
    ];
    return { folder, args: ["cargo", action, ...options, ...filters.length > 0 ? ["--", ...unique(filters)] : []] };
  }
};
function selectorsOf(modules) {
  return unique(modules.map(({ crate }) => crate)).flatMap(
    ({ kind, name }) => kind === "lib" ? ["--lib"] : [`--${kind}`, name]
  );
}

// src/languages/rust/link/declared-tests.ts
function hasDoctests({ facts }, file) {
  return facts.get(file)?.units.some(({ kind, name }) => kind === "test" && name === DOCTEST) ?? false;
}
function declaresTests(project, macros, file) {
  const units = project.facts.get(file)?.units ?? [];
  const inMacro = (unit) => unit !== void 0 && (unit.kind === "variable" || inMacro(units[unit.parent ?? -1]));
  const isTest = ({ kind, name }) => kind === "test" && name !== DOCTEST || kind === "suite" && mayDeclareTests(project, macros, name);
  return units.some((unit) => isTest(unit) && !inMacro(unit));
}
function mayDeclareTests({ facts }, macros, suite) {
  if (!suite.endsWith("!")) return false;
  const definitions = (name) => macros.get(name.slice(0, -1)) ?? [];
  const inside = ({ file, unit }) => {
    const units = facts.get(file)?.units ?? [];
    const isInside = ({ parent }) => parent !== null && (parent === unit || isInside(at(units, parent)));
    return units.filter(isInside);
  };
  const used = reachableFrom(definitions(suite), (macro) => inside(macro).flatMap(({ name }) => definitions(name)));
  return /test|quickcheck/.test(suite) || [...used].some((macro) => inside(macro).some(({ kind }) => kind === "test"));
}

// src/languages/rust/link/test-setup.ts
var MEMBERS_CAVEAT = "We cannot tell whether the workspace's other members are tested with its root package, so the affected ones are. To say which are, set default-members in Cargo.toml.";
var TestSetup = class {
  unanalysed = [];
  #project;
  #cargo;
  #tree;
  #macros;
  #commands;
  constructor(project, cargo, tree, macros) {
    this.#project = project;
    this.#cargo = cargo;
    this.#tree = tree;
    this.#macros = macros;
    this.#commands = new CargoCommands(cargo, project);
  }
  holdsTests(file) {
    return this.#declaresTests(file) || this.#tree.modulesOf(file).some((module) => this.#isDocumented(module));
  }
  targetOf(file) {
    const { tested, documented, built } = this.#workFor([file]);
    const modules = [...tested, ...documented, ...built];
    const holdsTests = this.holdsTests(file) && !this.#isInUntestedExamples(file);
    if (modules.length === 0) return holdsTests ? { runners: [] } : null;
    return { runners: [this.#runnerWith(this.#caveatFor(modules, holdsTests))], buildOnly: !holdsTests };
  }
  compilationsOf(file, { testCode, exposesBody }) {
    const own = this.#tree.modulesOf(file).map(({ crate }) => crate);
    if (testCode) return own.map((crate) => this.#filesOf(crate, ["tested", "built"]));
    const users = exposesBody ? own.flatMap(this.#cargo.usersOf).filter(({ kind }) => kind !== "test") : [];
    return unique([...own, ...users]).map(
      (crate) => [crate, ...this.#cratesThatBuild(crate)].flatMap(
        (each) => this.#filesOf(each, ["tested", "built", "documented"])
      )
    );
  }
  /** Testing a crate also builds its libraries, and an integration test also builds its package's binaries. */
  #cratesThatBuild(crate) {
    if (crate.kind === "bin") return crate.package.crates.filter(({ kind }) => kind === "test");
    const users = this.#cargo.usersOf(crate);
    if (!this.#cargo.includes(crate)) return users;
    const alwaysUses = ({ dependencies }) => dependencies.some(
      ({ folder, kind, optional, byPlatform }) => folder === crate.package.folder && kind === "normal" && !optional && !byPlatform
    );
    return [
      ...users.filter((user) => user.package === crate.package),
      ...users.filter((user) => alwaysUses(user.package))
    ];
  }
  /** The files whose commands do one of these kinds of work on the crate. */
  #filesOf(crate, kinds) {
    const modules = this.#tree.modulesIn(crate);
    const work = this.#workOn(modules);
    return unique(kinds.flatMap((kind) => work[kind]).map(({ file }) => file));
  }
  #workFor(files) {
    return this.#workOn(files.flatMap((file) => this.#tree.modulesOf(file)));
  }
  #workOn(all) {
    const modules = all.filter(({ crate }) => this.#cargo.includes(crate));
    const standsForCrate = ({ crate, file }) => crate.root === file && this.#needsBuild(crate);
    return {
      tested: modules.filter((each) => each.crate.tested && (this.#declaresTests(each.file) || standsForCrate(each))),
      documented: modules.filter((module) => this.#isDocumented(module)),
      built: modules.filter((module) => !module.crate.tested && standsForCrate(module))
    };
  }
  /** Whether `cargo test` compiles the crate although no test would make us do so. Its root file then stands for it. */
  #needsBuild = memoize((crate) => {
    const modules = this.#tree.modulesIn(crate);
    if (!this.#cargo.includes(crate) || !(crate.tested || this.#cargo.buildsNormally(crate))) return false;
    if (crate.tested && modules.some(({ file }) => this.#declaresTests(file))) return false;
    if (crate.kind !== "lib") return true;
    if (crate.package.hasBindings) return false;
    if (crate.tested && modules.some((module) => this.#hasTestOnlyCode(module))) return true;
    const isLinkedWithIt = (other) => other !== crate && this.#cargo.includes(other) && (other.tested || other.kind === "example");
    return !modules.some((module) => this.#isDocumented(module)) && !crate.package.crates.some(isLinkedWithIt);
  });
  /** The root of a test crate counts even with no `#[test]`, if it has `harness = false` or did not parse. */
  #declaresTests = memoize((file) => {
    const isUnparsed = this.#project.facts.get(file)?.problem !== void 0;
    const isTestCrate = ({ crate }) => crate.root === file && crate.tested && (!crate.harness || crate.kind === "test" && isUnparsed);
    return declaresTests(this.#project, this.#macros, file) || this.#tree.modulesOf(file).some(isTestCrate);
  });
  #isDocumented({ crate, file, testOnly }) {
    return crate.doctested && !testOnly && hasDoctests(this.#project, file);
  }
  #hasTestOnlyCode({ file, testOnly }) {
    const units = this.#project.facts.get(file)?.units ?? [];
    const isOutermost = (parent) => !units[parent ?? -1]?.testCode;
    return testOnly || units.some(({ testCode, name, parent }) => testCode && name !== DOCTEST && isOutermost(parent));
  }
  /** Cargo does not test benchmarks and examples unless it is told to. */
  #isInUntestedExamples(file) {
    const crates = this.#tree.modulesOf(file).map(({ crate }) => crate);
    return crates.length > 0 && crates.every(({ kind, tested }) => !tested && (kind === "bench" || kind === "example"));
  }
  #caveatFor(modules, holdsTests) {
    const unused = modules.flatMap(({ crate, features }) => this.#cargo.unusedFeatures(crate.package, features));
    if (holdsTests && unused.length > 0) return featureCaveat(unique(unused));
    return modules.some(({ crate }) => this.#cargo.isTestedByAssumption(crate.package)) ? MEMBERS_CAVEAT : void 0;
  }
  #runnerWith = memoize(
    (caveat) => ({
      name: "cargo",
      commands: (files) => this.#commands.commandsFor(this.#workFor(files)),
      caveat,
      // The user's options are for `cargo test`, and `cargo build` rejects many of them.
      withOptions: (args, options) => args[1] === "test" ? optionsBefore("--")(args, options) : [...args],
      reorders: true
    })
  );
};
function featureCaveat(features) {
  return `Some selected tests are compiled only with features that are off by default (${shortList(features, 3)}), so cargo skips them. To run them, give --features to cargo test in a workflow, or after "--".`;
}

// src/languages/rust/link/index.ts
function link(project, cargo) {
  const { packages, crates } = cargo;
  const tree = new ModuleTree(project, crates);
  const index = { project, packages, tree, macros: indexMacros(project) };
  const tests = new TestSetup(project, cargo, tree, index.macros);
  const filesWhere = (test) => tree.files.filter((file) => tree.modulesOf(file).some(({ crate }) => test(crate)));
  const compileTimeFiles = memoize((owner) => [
    ...filesWhere((crate) => runsInCompiler(crate, owner)),
    // A file that we find no `mod` for may still be part of the crate, if a macro declares it.
    ...[...project.facts.keys()].filter(
      (file) => tree.modulesOf(file).length === 0 && project.packageOf(file) === owner.folder && project.isSource(file)
    )
  ]);
  const compiledWith = (file, crate) => {
    if (crate.root === file) return cargo.librariesOf(crate).map(({ root }) => root);
    return tests.holdsTests(file) ? [crate.root] : [];
  };
  const possiblyLoadedWith = (file) => usesTrybuild(project, file) ? [...project.facts.keys()].filter((other) => project.packageOf(other) === project.packageOf(file)) : tree.modulesOf(file).flatMap(({ crate }) => crate.root === file ? compileTimeFiles(crate.package) : []);
  const nativeLibraries = filesWhere((crate) => crate.kind === "lib" && crate.package.native);
  return {
    resolve: (file, { specifier }) => resolve(index, file, requestOf(specifier)),
    resolveString: () => [],
    implicitLoads: (file) => [
      ...topLevelLoads(unique(tree.modulesOf(file).flatMap(({ crate }) => compiledWith(file, crate)))),
      ...possibleLoads(possiblyLoadedWith(file))
    ],
    submodules: () => /* @__PURE__ */ new Map(),
    moduleName: (file) => tree.modulesOf(file).map(({ crate, path }) => [identifier(crate.name), ...path].join("::"))[0] ?? file,
    entryPoints: [
      ...crates.filter(({ kind }) => kind === "bin").map(programOf),
      ...nativeLibraries.map((file) => ({ kind: "native_library", file }))
    ],
    tests,
    unknownLoaders: []
  };
}
function findTestOnlyFiles(project, { crates }) {
  const tree = new ModuleTree(project, crates);
  return tree.files.filter((file) => tree.modulesOf(file).every(({ testOnly }) => testOnly));
}
function programOf({ name, root }) {
  return { kind: "program", name, aliases: [`CARGO_BIN_EXE_${name}`], entry: { file: root, members: ["main"] } };
}
function usesTrybuild({ facts }, file) {
  return facts.get(file)?.imports.some(({ specifier }) => specifier === specifierOf({ kind: "extern", name: "trybuild" })) ?? false;
}
function runsInCompiler(crate, user) {
  if (crate.kind === "build") return crate.package === user;
  return crate.kind === "lib" && crate.package.procMacro && (crate.package === user || user.dependencies.some(({ packageName }) => packageName === crate.package.name));
}

// src/languages/rust/project/features.ts
function resolveFeatures(tested, byName) {
  const enabled = /* @__PURE__ */ new Map();
  const dependenciesOf2 = (owner) => owner.dependencies.filter(
    ({ kind, byPlatform }) => !byPlatform && (kind === "normal" || kind === "dev" && owner === tested)
  );
  const featuresOf = (owner) => getOrCreate(enabled, owner, () => /* @__PURE__ */ new Set());
  const enable = (owner, feature) => {
    if (featuresOf(owner).has(feature)) return;
    featuresOf(owner).add(feature);
    for (const implied of impliedBy(owner, feature)) enable(owner, implied);
  };
  const passOn = (owner, { key, packageName, optional, features }) => {
    const own = featuresOf(owner);
    if (optional && !own.has(`dep:${key}`)) return;
    const forwarded = [...own].map((feature) => feature.split(/\??\//)).filter(([name]) => name === key);
    const used = byName.get(packageName);
    if (used) featuresOf(used);
    for (const feature of [...features, ...forwarded.flatMap(([, name]) => name ?? [])]) {
      own.add(`${key}/${feature}`);
      if (used) enable(used, feature);
    }
  };
  enable(tested, "default");
  const size = () => [...enabled.values()].reduce((total, { size: size2 }) => total + size2 + 1, 0);
  for (let before = 0; before < size(); ) {
    before = size();
    for (const owner of enabled.keys()) for (const dependency of dependenciesOf2(owner)) passOn(owner, dependency);
  }
  return enabled;
}
function impliedBy({ features, dependencies }, feature) {
  const listed = features.get(feature);
  if (listed) return listed;
  const [name = ""] = feature.split("/");
  return dependencies.some(({ key, optional }) => optional && key === name) ? [name, `dep:${name}`] : [];
}

// src/languages/rust/project/packages.ts
import { posix as posix5 } from "node:path";

// src/languages/rust/project/targets.ts
import { posix as posix4 } from "node:path";
var DISCOVERED = [
  { kind: "bin", folder: "src/bin", setting: "autobins" },
  { kind: "test", folder: "tests", setting: "autotests" },
  { kind: "example", folder: "examples", setting: "autoexamples" },
  { kind: "bench", folder: "benches", setting: "autobenches" }
];
function targetReader(files) {
  const namesIn = discoverableNames(files);
  return (owner, toml, edition) => {
    const settings = tableAt(toml, "package");
    const crate = (kind, name, paths, table = {}) => {
      const root = [...stringsOf(table.path), ...paths].map((path) => joinPath(owner.folder, path)).find((path) => files.has(path));
      return root ? [{ ...targetOf(kind, name, table), root, package: owner }] : [];
    };
    const hasLibrary = "lib" in toml || settings.autolib !== false;
    const crates = [
      ...hasLibrary ? crate("lib", identifier(owner.name), ["src/lib.rs"], tableAt(toml, "lib")) : [],
      ...settings.build === false ? [] : crate("build", "build", ["build.rs"], { path: settings.build })
    ];
    for (const { kind, folder, setting } of DISCOVERED) {
      const usual = (name) => [`${folder}/${name}.rs`, `${folder}/${name}/main.rs`];
      const declared = Object.values(tableAt(toml, kind)).flatMap((entry) => {
        const [name = ""] = stringsOf(tableAt(entry).name);
        return crate(kind, name, [...usual(name), ...kind === "bin" ? ["src/main.rs"] : []], tableAt(entry));
      });
      crates.push(...declared);
      if (!(settings[setting] ?? (edition !== "2015" || declared.length === 0))) continue;
      const found = [
        ...(namesIn.get(joinPath(owner.folder, folder)) ?? []).flatMap((name) => crate(kind, name, usual(name))),
        ...kind === "bin" ? crate(kind, owner.name, ["src/main.rs"]) : []
      ];
      crates.push(...found.filter(({ root, name }) => !declared.some((own) => own.root === root || own.name === name)));
    }
    return crates;
  };
}
function discoverableNames(files) {
  const names = /* @__PURE__ */ new Map();
  const add = (path) => {
    if (!posix4.basename(path).startsWith(".")) append(names, posix4.dirname(path), posix4.basename(path));
  };
  for (const path of files) {
    if (path.endsWith(".rs")) add(path.slice(0, -".rs".length));
    if (path.endsWith("/main.rs")) add(posix4.dirname(path));
  }
  return names;
}
function targetOf(kind, name, table) {
  const isLinkable = stringsOf(table["crate-type"] ?? "lib").some((type) => /^(?:r?lib|proc-macro)$/.test(type));
  return {
    kind,
    name: stringsOf(table.name)[0] ?? name,
    requiredFeatures: kind === "lib" ? [] : stringsOf(table["required-features"]),
    tested: ["lib", "bin", "test"].includes(kind) ? table.test !== false : table.test === true,
    doctested: kind === "lib" && table.doctest !== false && isLinkable,
    harness: table.harness !== false
  };
}

// src/languages/rust/project/packages.ts
var DEPENDENCY_TABLES = [
  ["normal", "dependencies"],
  ["dev", "dev-dependencies"],
  ["build", "build-dependencies"]
];
var BINDINGS = ["pyo3", "napi", "neon", "wasm-bindgen", "uniffi"];
function readManifests(project) {
  const paths = [...project.texts.keys()].filter((path) => posix5.basename(path) === "Cargo.toml");
  return new Map(paths.length > 0 ? paths.map((path) => [posix5.dirname(path), readToml(project, path)]) : [[".", {}]]);
}
function readPackages(manifests, files) {
  const readTargets = targetReader(files);
  return [...manifests].filter(([, toml]) => "package" in toml || !("workspace" in toml)).map(([folder, toml]) => {
    const root = [folder, ...foldersAbove(folder)].find((above) => manifests.get(above)?.workspace) ?? folder;
    const inherited = { folder: root, table: tableAt(manifests.get(root), "workspace") };
    const owner = packageOf(folder, toml, inherited);
    owner.crates = readTargets(owner, toml, editionOf(toml, inherited));
    return owner;
  });
}
function packageOf(folder, toml, inherited) {
  const dependencies = dependenciesOf(folder, toml, inherited);
  const lib = tableAt(toml, "lib");
  const hasBindings = "lib" in toml && dependencies.some(({ key }) => BINDINGS.includes(key));
  return {
    folder,
    name: stringsOf(tableAt(toml, "package").name)[0] ?? posix5.basename(folder),
    crates: [],
    dependencies,
    features: new Map(Object.entries(tableAt(toml, "features")).map(([name, list]) => [name, stringsOf(list)])),
    native: stringsOf(lib["crate-type"]).includes("cdylib") || hasBindings,
    hasBindings,
    procMacro: lib["proc-macro"] === true || lib.proc_macro === true
  };
}
function editionOf(toml, inherited) {
  const { edition } = tableAt(toml, "package");
  return stringsOf(tableAt(edition).workspace ? tableAt(inherited.table, "package").edition : edition)[0] ?? "2015";
}
function dependenciesOf(folder, toml, inherited) {
  return [toml, ...Object.values(tableAt(toml, "target"))].flatMap(
    (section) => DEPENDENCY_TABLES.flatMap(
      ([kind, name]) => Object.entries(tableAt(section, name)).map(([key, detail]) => ({
        ...dependencyOf(key, tableAt(detail), folder, inherited),
        kind,
        byPlatform: section !== toml
      }))
    )
  );
}
function dependencyOf(key, own, folder, inherited) {
  const base = own.workspace ? tableAt(inherited.table, "dependencies", key) : own;
  const [path] = stringsOf(base.path);
  const usesDefault = (base["default-features"] ?? base.default_features) !== false || own["default-features"] === true;
  return {
    key,
    packageName: stringsOf(base.package)[0] ?? key,
    optional: own.optional === true,
    features: [...usesDefault ? ["default"] : [], ...stringsOf(base.features), ...stringsOf(own.features)],
    folder: path === void 0 ? null : joinPath(own.workspace ? inherited.folder : folder, path)
  };
}

// src/languages/rust/project/workflow-options.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
var TEST_COMMAND = /^[^#\n]*?\bcargo (?:\+stable )?(?:(?:hack )?test|nextest run|llvm-cov)\b([^#\n;&|]*)/gm;
var ALL_FEATURES = /\s--(?:all-features|each-feature|feature-powerset)\b/;
var ALL_MEMBERS = /\s--(?:workspace|all)(?!\S)/;
var WorkflowOptions = class {
  /** The options of each command that runs tests. */
  #commands;
  constructor(workflows) {
    this.#commands = [...workflows].flatMap((text) => [...text.replaceAll("\\\n", " ").matchAll(TEST_COMMAND)]).map(([, options = ""]) => options);
  }
  enables(feature) {
    return this.#commands.some((each) => ALL_FEATURES.test(each) || valuesOf(each, "--features|-F").includes(feature));
  }
  /** Whether a command tests the package by its name or by the path of its manifest. */
  names({ name, folder }) {
    return this.#commands.some(
      (each) => valuesOf(each, "--package|-p").includes(name) || valuesOf(each, "--manifest-path").some((path) => joinPath(path, "..") === folder)
    );
  }
  /** Whether a command with `--workspace` tests the member. Null if there is no such command. */
  testsMember({ name }) {
    const commands = this.#commands.filter((each) => ALL_MEMBERS.test(each));
    return commands.length > 0 ? commands.some((each) => !valuesOf(each, "--exclude").includes(name)) : null;
  }
};
function valuesOf(options, names) {
  const uses = options.matchAll(new RegExp(`\\s(?:${names})[= ]("[^"]*"|'[^']*'|\\S+)`, "g"));
  return [...uses].flatMap(([, value = ""]) => value.split(/["'\s,]+/));
}

// src/languages/rust/project/workspaces.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function outermostWorkspaces(manifests, packages) {
  const encloses = (folder) => Object.keys(manifests.get(folder) ?? {}).length > 0;
  return [...manifests].filter(([folder]) => !foldersAbove(folder).some(encloses)).map(([folder, toml]) => workspaceAt(folder, toml, packages));
}
function workspaceAt(folder, toml, packages) {
  const root = packages.filter((each) => each.folder === folder);
  if (!("workspace" in toml)) return { folder, members: root, defaultMembers: root, listsDefaults: false };
  const table = tableAt(toml, "workspace");
  const pathsOf = (key) => stringsOf(table[key]).map((path) => joinPath(folder, path));
  const members = membersOf(folder, pathsOf("members"), pathsOf("exclude"), packages);
  const listsDefaults = "default-members" in table;
  const implied = root.length > 0 ? root : members;
  return {
    folder,
    members,
    defaultMembers: listsDefaults ? matching(members, pathsOf("default-members")) : implied,
    listsDefaults
  };
}
function membersOf(folder, listed, excluded, packages) {
  const isIn = (each, folders) => folders.some((path) => isWithin(each.folder, path));
  const candidates = packages.filter((each) => isIn(each, listed) || !isIn(each, excluded));
  const inside = new Map(candidates.filter((each) => isIn(each, [folder])).map((each) => [each.folder, each]));
  return [
    ...reachableFrom(
      matching(candidates, [folder, ...listed]),
      ({ dependencies }) => dependencies.flatMap((dependency) => inside.get(dependency.folder ?? "") ?? [])
    )
  ];
}
function matching(packages, globs) {
  const matches = (0, import_picomatch.default)(globs, { dot: true });
  return packages.filter(({ folder }) => globs.includes(folder) || matches(folder));
}

// src/languages/rust/project/cargo-project.ts
var FOLDER_SETTINGS = [".cargo/config.toml", ".cargo/config", "rust-toolchain.toml", "rust-toolchain"];
async function readCargoProject(project, read) {
  const workflows = await read([...project.files].filter((path) => WORKFLOW.test(path)));
  return new CargoProject(project, new WorkflowOptions(workflows.values()));
}
var CargoProject = class {
  packages;
  crates;
  #files;
  #workflows;
  #byName;
  #tested;
  #workspaces;
  constructor(project, workflows) {
    const manifests = readManifests(project);
    this.packages = readPackages(manifests, project.files);
    this.crates = this.packages.flatMap(({ crates }) => crates);
    this.#files = project.files;
    this.#workflows = workflows;
    this.#workspaces = new Map(
      outermostWorkspaces(manifests, this.packages).flatMap((each) => each.members.map((member) => [member, each]))
    );
    this.#tested = new Set(this.packages.filter((each) => this.#isTested(each) !== false));
    this.#byName = new Map([...this.packages, ...this.#tested].map((each) => [each.name, each]));
  }
  /** Whether the project's tests take the target: its package is tested, and its required features can be on. */
  includes({ package: owner, requiredFeatures }) {
    return this.#tested.has(owner) && this.unusedFeatures(owner, requiredFeatures).length === 0;
  }
  /** Plain `cargo test` skips the package, but it is a member that `cargo test --workspace` would test, so we do. */
  isTestedByAssumption(owner) {
    return this.#isTested(owner) === null;
  }
  /** Whether `cargo test` compiles the target without `cfg(test)`, as it does an example. */
  buildsNormally = memoize((crate) => {
    if (!this.includes(crate)) return false;
    const others = crate.package.crates.filter((other) => other !== crate && this.includes(other));
    switch (crate.kind) {
      case "example":
        return !crate.tested;
      case "bin":
        return others.some(({ kind, tested }) => tested && (kind === "test" || kind === "bench"));
      case "lib":
        return crate.doctested || others.some(({ kind, tested }) => tested || kind === "example");
      default:
        return false;
    }
  });
  /** Those of `features` that are off by default, and that a workflow turns on. Our commands turn them on too. */
  extraFeatures(owner, features) {
    return this.#offByDefault(owner, features).filter((feature) => this.#workflows.enables(feature));
  }
  /** Those of `features` that the project is not known ever to test with. */
  unusedFeatures(owner, features) {
    return this.#offByDefault(owner, features).filter((feature) => !this.#workflows.enables(feature));
  }
  /** The repository's libraries that a crate is linked with directly: its own package's and its dependencies'. */
  librariesOf = memoize((crate) => {
    const names = new Set(crate.package.dependencies.map(({ packageName }) => packageName));
    const used = this.packages.filter((other) => other === crate.package || names.has(other.name));
    return used.flatMap(({ crates }) => crates.filter((other) => other.kind === "lib" && other !== crate));
  });
  /** The crates that are linked with a library, at any depth. */
  usersOf = memoize((library) => {
    const directUsers = (used) => used.kind === "lib" ? this.crates.filter((crate) => this.librariesOf(crate).includes(used)) : [];
    return [...reachableFrom([library], directUsers)].slice(1);
  });
  /**
   * Cargo merges the features of the members that it builds together. If `cli` turns on a feature of `core`, then
   * `cargo test` tests `core` with it, and so does `cargo test -p core -p cli`, but `cargo test -p core` does not.
   */
  invocationOf = memoize((owner) => {
    const { folder = owner.folder, defaultMembers = [] } = this.#workspaces.get(owner) ?? {};
    const merged = new Map([...this.#featuresAlone(owner)].map(([built, features2]) => [built, new Set(features2)]));
    const packages = [owner];
    for (const member of defaultMembers.includes(owner) ? defaultMembers : []) {
      for (const [built, features2] of merged) {
        const added = [...this.#featuresAlone(member).get(built) ?? []].filter((name) => !features2.has(name));
        if (added.length > 0 && !packages.includes(member)) packages.push(member);
        for (const name of added) features2.add(name);
      }
    }
    const features = merged.get(owner) ?? /* @__PURE__ */ new Set();
    return packages.length > 1 || this.#hasSettingsBelow(folder, owner) ? { folder, packages, features } : { folder: owner.folder, packages: [], features };
  });
  #featuresAlone = memoize((owner) => resolveFeatures(owner, this.#byName));
  #offByDefault(owner, features) {
    return features.filter((feature) => !this.invocationOf(owner).features.has(feature));
  }
  /** Whether Cargo would read settings in the package's folder that it does not read in the workspace's. */
  #hasSettingsBelow(workspace, { folder }) {
    return [folder, ...foldersAbove(folder)].filter((each) => !isWithin(workspace, each)).some((each) => FOLDER_SETTINGS.some((name) => this.#files.has(joinPath(each, name))));
  }
  /** Null for a member beside a root package, if neither the manifest nor a workflow says whether it is tested. */
  #isTested(owner) {
    const workspace = this.#workspaces.get(owner);
    if (this.#workflows.names(owner) || workspace?.defaultMembers.includes(owner)) return true;
    if (!workspace) return false;
    return this.#workflows.testsMember(owner) ?? (workspace.listsDefaults ? false : null);
  }
};

// src/languages/rust/model.ts
async function readModel(files, read) {
  const cargo = await readCargoProject(files, read);
  const isTestProgram = ({ kind, tested, harness }) => kind === "test" || (kind === "example" || kind === "bench") && tested && !harness;
  const byRoot = groupBy(cargo.crates, ({ root }) => root);
  return {
    isTestFile: (path) => byRoot.get(path)?.every(isTestProgram) ?? false,
    findTestOnlyFiles: (input) => findTestOnlyFiles(input, cargo),
    link: async (input) => link(input, cargo)
  };
}
export {
  readModel
};
