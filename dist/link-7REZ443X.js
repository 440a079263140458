import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  optionsBefore
} from "./chunk-KXGXBPZP.js";
import {
  possibleLoads,
  topLevelLoads
} from "./chunk-GGWLODTE.js";
import {
  readToml,
  stringsOf,
  tableAt
} from "./chunk-PXH7E3DU.js";
import "./chunk-SJOSDGVD.js";
import {
  foldersAbove,
  joinPath
} from "./chunk-ZCQMLIZW.js";
import {
  DOCTEST,
  requestOf,
  specifierOf
} from "./chunk-RNNFKIPT.js";
import {
  append,
  at,
  groupBy,
  memoize,
  reachableFrom,
  unique
} from "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/languages/rust/link/cargo.ts
import { posix } from "node:path";
var TARGETS = [
  { kind: "bin", folder: "src/bin", discovery: "autobins" },
  { kind: "test", folder: "tests", discovery: "autotests" },
  { kind: "example", folder: "examples", discovery: "autoexamples" },
  { kind: "bench", folder: "benches", discovery: "autobenches" }
];
var BINDINGS = ["pyo3", "napi", "neon", "wasm-bindgen", "uniffi"];
function readPackages(project) {
  const manifests = new Map([...project.texts.keys()].map((path) => [posix.dirname(path), readToml(project, path)]));
  const sources = groupBy(
    [...project.files].filter((path) => path.endsWith(".rs")),
    (path) => posix.dirname(path.replace(/\/main\.rs$/, ""))
  );
  if (manifests.size === 0) manifests.set(".", {});
  return [...manifests].filter(([, toml]) => "package" in toml || !("workspace" in toml)).map(([folder, toml]) => {
    const inherited = [folder, ...foldersAbove(folder)].map(
      (above) => tableAt(manifests.get(above), "workspace", "dependencies")
    );
    const owner = packageOf(folder, toml, Object.assign({}, ...inherited.reverse()));
    owner.crates = cratesOf(owner, toml, project, sources);
    return owner;
  });
}
function packageOf(folder, toml, inherited) {
  const sections = [toml, ...Object.values(tableAt(toml, "target"))];
  const declared = sections.flatMap(
    (section) => ["dependencies", "dev-dependencies", "build-dependencies"].flatMap((key) => Object.entries(tableAt(section, key)))
  );
  const renamed = (key, detail) => stringsOf(tableAt(detail).package ?? tableAt(inherited, key).package)[0] ?? key;
  const lib = tableAt(toml, "lib");
  return {
    folder,
    name: stringsOf(tableAt(toml, "package").name)[0] ?? posix.basename(folder),
    crates: [],
    dependencies: new Map(declared.map(([key, detail]) => [identifier(key), renamed(key, detail)])),
    native: stringsOf(lib["crate-type"]).includes("cdylib") || declared.some(([key]) => BINDINGS.includes(key)) && "lib" in toml,
    procMacro: lib["proc-macro"] === true || lib.proc_macro === true
  };
}
function cratesOf(owner, toml, project, sources) {
  const settings = tableAt(toml, "package");
  const crate = (kind, name, paths, table = {}) => {
    const root = [...stringsOf(table.path), ...paths].map((path) => joinPath(owner.folder, path)).find((path) => project.files.has(path));
    return root ? [{ ...targetOf(kind, name, table), root, package: owner }] : [];
  };
  const crates = [
    ...crate("lib", identifier(owner.name), ["src/lib.rs"], tableAt(toml, "lib")),
    ...crate("build", "build", ["build.rs"], { path: settings.build })
  ];
  for (const { kind, folder, discovery } of TARGETS) {
    const usual = (name) => [`${folder}/${name}.rs`, `${folder}/${name}/main.rs`];
    for (const table of Object.values(tableAt(toml, kind)).map((entry) => tableAt(entry))) {
      const [name = ""] = stringsOf(table.name);
      crates.push(...crate(kind, name, [...usual(name), ...kind === "bin" ? ["src/main.rs"] : []], table));
    }
    if (settings[discovery] === false) continue;
    const discovered = (sources.get(joinPath(owner.folder, folder)) ?? []).map((path) => posix.parse(path.replace(/\/main\.rs$/, "")).name).flatMap((name) => crate(kind, name, usual(name)));
    if (kind === "bin") discovered.push(...crate(kind, owner.name, ["src/main.rs"]));
    if (kind === "test") discovered.push(...crate(kind, "main", ["tests/main.rs"]));
    crates.push(...discovered.filter(({ root }) => !crates.some((other) => other.root === root)));
  }
  return crates;
}
function targetOf(kind, name, table) {
  return {
    kind,
    name: stringsOf(table.name)[0] ?? name,
    features: stringsOf(table["required-features"]),
    tested: kind === "example" || kind === "bench" ? table.test === true : table.test !== false,
    doctested: kind === "lib" && table.doctest !== false,
    harness: table.harness !== false
  };
}
function identifier(name) {
  return name.replaceAll("-", "_");
}

// src/languages/rust/link/module-tree.ts
import { posix as posix2 } from "node:path";
var ModuleTree = class {
  #project;
  #modules = /* @__PURE__ */ new Map();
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
        features: crate.features
      });
  }
  modulesOf(file) {
    return this.#modules.get(file) ?? [];
  }
  get files() {
    return [...this.#modules.keys()];
  }
  /** The file that `mod cart;` refers to: the one in its `#[path]`, or `cart.rs`, or `cart/mod.rs`. */
  fileOf(file, { name, inline, path }) {
    const ownsFolder = this.modulesOf(file)[0]?.ownsFolder ?? /(?:^|\/)(?:mod|lib|main)\.rs$/.test(file);
    const folder = joinPath(ownsFolder ? posix2.dirname(file) : file.replace(/\.rs$/, ""), ...inline);
    const plain = name.replace(/^r#/, "");
    const named = path === null ? [] : [joinPath(inline.length > 0 ? folder : posix2.dirname(file), path)];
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
    for (const { specifier } of this.#project.facts.get(module.file)?.imports ?? []) {
      const request = requestOf(specifier);
      const included = request.kind === "include" ? joinPath(posix2.dirname(module.file), request.path) : "";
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
import { posix as posix3 } from "node:path";
function resolve(index, file, request) {
  const { project, tree } = index;
  switch (request.kind) {
    case "mod":
      return loadOf(project, tree.fileOf(file, request));
    case "include":
      return loadOf(project, project.follow(joinPath(posix3.dirname(file), request.path)));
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
  const packageName = own?.dependencies.get(name);
  const matches = (library) => packageName ? library.package.name === packageName : library.name === name && (library.package === own || usesPackage(own, library.package));
  return packages.flatMap(({ crates }) => crates.filter(({ kind }) => kind === "lib")).find(matches);
}
function usesPackage(user, used) {
  return user?.dependencies.has(identifier(used.name)) ?? false;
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
import { posix as posix4 } from "node:path";
function testCommands(tested) {
  const byCrate = groupModules(tested, ({ crate }) => crate.root);
  const isWhole = (modules) => modules.some(({ path }) => path.length === 0);
  const whole = groupModules(byCrate.filter(isWhole).flat(), ({ crate }) => crate.package.folder);
  const partial = byCrate.filter((modules) => !isWhole(modules));
  const selectors = (modules) => unique(modules.map(({ crate }) => crate)).flatMap(selectorOf);
  const filters = (modules) => modules.map(({ path }) => `${path.join("::")}::`);
  return [
    ...whole.map((modules) => cargoTest(modules, selectors(modules), [])),
    ...partial.map((modules) => cargoTest(modules, selectors(modules), filters(modules)))
  ];
}
function doctestCommands(documented, { facts }) {
  const includes = ({ file }) => facts.get(file)?.imports.some(({ specifier }) => requestOf(specifier).kind === "include") ?? false;
  return groupModules(documented, ({ crate }) => crate.root).map(
    (modules) => cargoTest(modules, ["--doc"], modules.some(includes) ? [] : modules.map(({ file }) => posix4.basename(file)))
  );
}
function groupModules(modules, keyOf) {
  return [...groupBy(modules, (module) => `${keyOf(module)} ${module.features}`).values()];
}
function selectorOf({ kind, name }) {
  return kind === "lib" ? ["--lib"] : [`--${kind}`, name];
}
function cargoTest(modules, selectors, filters) {
  const { crate, features } = at(modules, 0);
  const options = [...selectors, ...features.length > 0 ? ["--features", features.join(",")] : []];
  return {
    folder: crate.package.folder,
    args: ["cargo", "test", ...options, ...filters.length > 0 ? ["--", ...unique(filters)] : []]
  };
}

// src/languages/rust/link/test-setup.ts
var TestSetup = class {
  unanalysed = [];
  #project;
  #tree;
  #macros;
  #runner = {
    name: "cargo",
    commands: (files) => this.#commands(files),
    withOptions: optionsBefore("--"),
    reorders: true
  };
  constructor(project, tree, macros) {
    this.#project = project;
    this.#tree = tree;
    this.#macros = macros;
  }
  holdsTests(file) {
    return this.#declaresTests(file) || this.#doctestedModules(file).length > 0;
  }
  importPicksRunner() {
    return false;
  }
  targetOf(file) {
    const modules = this.#tree.modulesOf(file);
    if (!this.holdsTests(file) || modules.some(({ crate }) => !crate.tested && (crate.kind === "bench" || crate.kind === "example")))
      return null;
    return {
      runners: this.#testedModules(file).length + this.#doctestedModules(file).length > 0 ? [this.#runner] : []
    };
  }
  /** Whether the file has tests other than documentation examples. */
  #declaresTests(file) {
    const facts = this.#project.facts.get(file);
    const isTestCrate = ({ crate }) => crate.kind === "test" && crate.root === file && (!crate.harness || facts?.problem !== void 0);
    const units = facts?.units ?? [];
    const inMacro = (unit) => unit !== void 0 && (unit.kind === "variable" || inMacro(units[unit.parent ?? -1]));
    const isTest = (unit) => unit.kind === "test" && unit.name !== DOCTEST || unit.kind === "suite" && this.#mayDeclareTests(unit.name);
    return units.some((unit) => isTest(unit) && !inMacro(unit)) || this.#tree.modulesOf(file).some(isTestCrate);
  }
  /**
   * Whether the suite is an invocation, such as `cases!`, of a macro that may expand to tests: its name suggests so, or
   * it has a test in its body or in that of a macro which it uses.
   */
  #mayDeclareTests(suite) {
    if (!suite.endsWith("!")) return false;
    const definitions = (name) => this.#macros.get(name.slice(0, -1)) ?? [];
    const inside = ({ file, unit }) => {
      const units = this.#project.facts.get(file)?.units ?? [];
      const [start = 0, end = 0] = units[unit ?? 0]?.span ?? [];
      return units.filter(({ span }) => span[0] > start && span[1] <= end);
    };
    const used = reachableFrom(definitions(suite), (macro) => inside(macro).flatMap(({ name }) => definitions(name)));
    return /test|quickcheck/.test(suite) || [...used].some((macro) => inside(macro).some(({ kind }) => kind === "test"));
  }
  /** The file's module in each crate in which `cargo test` runs its tests. */
  #testedModules(file) {
    return this.#declaresTests(file) ? this.#tree.modulesOf(file).filter(({ crate }) => crate.tested && crate.kind !== "build") : [];
  }
  /** The file's module in each crate in which `cargo test` runs its documentation examples. */
  #doctestedModules(file) {
    const documented = this.#project.facts.get(file)?.units.some(({ kind, name }) => kind === "test" && name === DOCTEST);
    return documented ? this.#tree.modulesOf(file).filter(({ crate }) => crate.doctested) : [];
  }
  #commands(files) {
    const tested = files.flatMap((file) => this.#testedModules(file));
    const documented = files.flatMap((file) => this.#doctestedModules(file));
    return [...testCommands(tested), ...doctestCommands(documented, this.#project)];
  }
};

// src/languages/rust/link/index.ts
function link(project) {
  const packages = readPackages(project);
  const crates = packages.flatMap(({ crates: crates2 }) => crates2);
  const tree = new ModuleTree(project, crates);
  const index = { project, packages, tree, macros: indexMacros(project) };
  const tests = new TestSetup(project, tree, index.macros);
  const filesWhere = (test) => tree.files.filter((file) => tree.modulesOf(file).some(({ crate }) => test(crate)));
  const compileTimeFiles = memoize((owner) => [
    ...filesWhere((crate) => runsInCompiler(crate, owner)),
    // A file that we find no `mod` for may still be part of the crate, if a macro declares it.
    ...[...project.facts.keys()].filter(
      (file) => tree.modulesOf(file).length === 0 && project.packageOf(file) === owner.folder && project.isSource(file)
    )
  ]);
  const compiledWith = (file, crate) => {
    if (crate.root === file) return librariesOf(crate, packages).map(({ root }) => root);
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
function findTestOnlyFiles(project) {
  const tree = new ModuleTree(
    project,
    readPackages(project).flatMap(({ crates }) => crates)
  );
  return tree.files.filter((file) => tree.modulesOf(file).every(({ testOnly }) => testOnly));
}
function programOf({ name, root }) {
  return { kind: "program", name, aliases: [`CARGO_BIN_EXE_${name}`], entry: { file: root, members: ["main"] } };
}
function usesTrybuild({ facts }, file) {
  return facts.get(file)?.imports.some(({ specifier }) => specifier === specifierOf({ kind: "extern", name: "trybuild" })) ?? false;
}
function librariesOf(crate, packages) {
  const names = new Set(crate.package.dependencies.values());
  const used = packages.filter((other) => other === crate.package || names.has(other.name));
  return used.flatMap(({ crates }) => crates.filter((other) => other.kind === "lib" && other !== crate));
}
function runsInCompiler(crate, user) {
  if (crate.kind === "build") return crate.package === user;
  return crate.kind === "lib" && crate.package.procMacro && (crate.package === user || [...user.dependencies.values()].includes(crate.package.name));
}
export {
  findTestOnlyFiles,
  link
};
