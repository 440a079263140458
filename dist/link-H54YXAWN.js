import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  definitelyLoaded,
  exportLoads,
  loadableBy,
  possibleLoads,
  topLevelLoads
} from "./chunk-KRGNFNJC.js";
import {
  ANY_FIXTURE,
  ENTRY_POINTS,
  NEEDED_FIXTURES
} from "./chunk-RGBCY7UQ.js";
import {
  NO_TESTS,
  conftestsAbove,
  dottedName,
  readListVariable
} from "./chunk-2NFJRJLF.js";
import "./chunk-S5NGTOK2.js";
import "./chunk-6WPNIWQ4.js";
import "./chunk-7SMCV32L.js";
import "./chunk-ZPPTISZY.js";
import "./chunk-NOQGF6KV.js";
import "./chunk-SJOSDGVD.js";
import {
  matchesPattern
} from "./chunk-I7GCMSKV.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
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
  wordSet
} from "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/python/link/computed-imports.ts
function computedImports(project, modules, pluginFiles) {
  const matching = (file, pattern) => {
    const folder = project.packageOf(file);
    const isLoadable = loadableBy(project, file);
    const loadable = [...project.facts].filter(
      ([path, { units }]) => isLoadable(path) && !(project.isTestCode(path) && units.some(({ kind }) => kind === "test"))
    );
    const startsComputed = pattern.startsWith("*");
    const fits = (path) => modules.namesOf(path).some((name) => matchesPattern(pattern, name) || matchesPattern(pattern, `.${name}`));
    const found = loadable.map(([path]) => path).filter((path) => fits(path) && (!startsComputed || project.packageOf(path) === folder));
    return startsComputed ? [...found, ...pluginFiles] : found;
  };
  const cache = /* @__PURE__ */ new Map();
  return (file, pattern) => {
    if (pattern === ENTRY_POINTS) return pluginFiles;
    const key = [project.packageOf(file), project.isSource(file), project.isTestCode(file), pattern].join("\0");
    return getOrCreate(cache, key, () => matching(file, pattern));
  };
}

// src/languages/python/link/fixtures.ts
var Fixtures = class {
  #project;
  #modules;
  #runnerLoads;
  constructor(project, modules, runnerLoads) {
    this.#project = project;
    this.#modules = modules;
    this.#runnerLoads = runnerLoads;
  }
  /** The fixtures that a name, `ANY_FIXTURE` or `NEEDED_FIXTURES` refers to, for a unit of `file`. */
  resolve(file, { specifier, unit }) {
    const visible = this.#visible(file);
    if (specifier === ANY_FIXTURE) return resolutionOf([...visible.values()].flat());
    const named = (name, requester) => {
      const candidates = visible.get(name) ?? [];
      const own = candidates.findIndex((fixture) => fixture.file === requester.file && fixture.unit === requester.unit);
      return candidates.slice(own + 1, own + 2);
    };
    if (specifier !== NEEDED_FIXTURES) return resolutionOf(named(specifier, { file, unit }));
    const requestedBy = (requester) => this.#requests(requester.file)(requester.unit).flatMap((name) => named(name, requester));
    return resolutionOf([...reachableFrom([...requestedBy({ file, unit }), ...this.#automatic(file)], requestedBy)]);
  }
  /** The fixtures that a file can request, by name, with the nearest definition first. */
  #visible = memoize(
    (file) => groupBy([file, ...this.#runnerLoads.providersOf(file)].flatMap(this.#providedBy), ({ name }) => name)
  );
  /** The fixtures that run for every test of a file. */
  #automatic = memoize(
    (file) => [...this.#visible(file).values()].flat().filter(({ automatic, name }) => automatic || this.#runnerLoads.usedFixturesOf(file).includes(name))
  );
  /** A file's own fixtures, and those of the modules that it imports, directly or through other test code. */
  #providedBy = memoize((file) => {
    const importedBy = (path) => (this.#project.facts.get(path)?.imports ?? []).filter(({ kind }) => kind === "module").flatMap(({ specifier }) => this.#modules.resolve(path, specifier).targets.map((target) => target.file));
    const files = reachableFrom(
      [file],
      (path) => path === file || this.#project.isTestCode(path) ? importedBy(path) : []
    );
    return [...files].flatMap(this.#definedIn);
  });
  /** A file's fixtures outside classes. Those in a class are resolved as its members. */
  #definedIn = memoize(
    (file) => (this.#project.facts.get(file)?.units ?? []).flatMap(
      (unit, id) => unit.fixture && unit.container === void 0 ? { file, unit: id, ...unit.fixture } : []
    )
  );
  /** The names of the fixtures that each unit of a file requests. */
  #requests = memoize((file) => {
    const byUnit = groupBy(
      this.#project.facts.get(file)?.imports.filter(({ kind }) => kind === "fixture") ?? [],
      ({ unit }) => unit
    );
    return (unit) => (byUnit.get(unit) ?? []).map(({ specifier }) => specifier);
  });
};
function resolutionOf(fixtures) {
  return { targets: fixtures.map(({ file, unit }) => ({ file, unit })), loads: [] };
}

// src/languages/python/link/modules.ts
import { posix } from "node:path";
var LIBRARY = { targets: [], loads: [] };
var STANDARD_MODULES = wordSet(`
  abc argparse array ast asyncio base64 calendar cmd code codecs collections concurrent configparser copy csv
  dataclasses datetime decimal email enum errno functools glob gzip hashlib html http importlib inspect io itertools
  json keyword locale logging math numbers operator os pathlib pickle platform profile queue random re secrets select
  signal site socket ssl stat statistics string struct subprocess sys tempfile threading time token tokenize trace
  traceback types typing unittest urllib uuid warnings weakref xml
`);
var Modules = class {
  #project;
  #manifests;
  /** Each folder's modules and packages, by name. A package maps to its `__init__.py`, even if it has no such file. */
  #children = /* @__PURE__ */ new Map();
  /** For each top-level name, the folders from which it could be imported. */
  #rootsByName = /* @__PURE__ */ new Map();
  #resolved = /* @__PURE__ */ new Map();
  constructor(project, manifests) {
    this.#project = project;
    this.#manifests = manifests;
    for (const path of project.files) if (/\.pyx?$/.test(path)) this.#index(path);
    for (const [folder, children] of this.#children) {
      if (!this.#isPackage(folder)) for (const name of children.keys()) append(this.#rootsByName, name, folder);
    }
  }
  /**
   * Resolves the longest prefix that is a module, and treats the rest as members: `shop.cart.Cart` is the member `Cart`
   * of `shop/cart.py`. The import also loads each package on the way.
   */
  resolve(file, specifier) {
    return getOrCreate(this.#resolved, `${posix.dirname(file)}\0${specifier}`, () => {
      const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
      const parts = specifier.slice(dots).split(".").filter(Boolean);
      const roots = dots > 0 ? foldersAbove(file).slice(dots - 1, dots) : this.#rootsFor(file, parts[0] ?? "");
      const renamed = dots > 0 ? [] : this.#manifests.flatMap(({ renamed: renamed2 }) => renamed2.get(parts[0] ?? "") ?? []);
      const found = [
        ...renamed.map((folder) => this.#descend(folder, parts.slice(1), true)),
        ...roots.map((root) => this.#descend(root, parts, dots > 0))
      ];
      const best = found.reduce((a, b) => b.length > a.length ? b : a, []);
      const target = best.at(-1);
      if (!target) return LIBRARY;
      const files = best.filter((path) => this.#project.files.has(path));
      if (dots === 0 && STANDARD_MODULES.has(parts[0] ?? "") && !this.#isDeclaredRoot(best))
        return { targets: [], loads: possibleLoads(files) };
      const members = parts.slice(best.length - Number(dots > 0));
      return { targets: [{ file: target, members }], loads: topLevelLoads(files) };
    });
  }
  /** The modules in a package, given its `__init__.py`. Empty for any other file. */
  submodules = (file) => posix.basename(file) === "__init__.py" && this.#children.get(posix.dirname(file)) || /* @__PURE__ */ new Map();
  /** The `__init__.py` of each package around the file, all of which run when it is imported. */
  packagesAbove(file) {
    return foldersAbove(file).map((folder) => joinPath(folder, "__init__.py")).filter((path) => path !== file && this.#project.files.has(path));
  }
  /** The file's dotted name from the nearest import root: `shop.cart` for `src/shop/cart.py`. */
  nameOf(file) {
    const roots = [...this.#manifests.flatMap(({ importRoots }) => importRoots), "src", "lib", "."];
    const root = foldersAbove(file).find((folder) => roots.includes(folder) && !this.#isPackage(folder));
    return dottedName(relativeTo(root ?? ".", file));
  }
  /** Every dotted name under which the file could be imported. */
  namesOf(file) {
    const roots = foldersAbove(file).filter((folder) => !this.#isPackage(folder));
    return roots.map((root) => dottedName(relativeTo(root, file)));
  }
  /** Adds the file, and each folder above it, to `#children`. */
  #index(path) {
    const name = posix.parse(path).name;
    const childrenOf = (folder) => getOrCreate(this.#children, folder, () => /* @__PURE__ */ new Map());
    const siblings = childrenOf(posix.dirname(path));
    if (name !== "__init__" && !this.#project.files.has(siblings.get(name) ?? "")) siblings.set(name, path);
    for (const folder of foldersAbove(path).slice(0, -1)) {
      const [above, own] = [childrenOf(posix.dirname(folder)), posix.basename(folder)];
      if (this.#isPackage(folder) || !above.has(own)) above.set(own, joinPath(folder, "__init__.py"));
    }
  }
  /** Whether the first of the files that `#descend` found lies directly in the repository's root or an import root. */
  #isDeclaredRoot([first = ""]) {
    const folder = posix.dirname(first.replace(/\/__init__\.py$/, ""));
    return this.#project.files.has(first) && (folder === "." || this.#manifests.some(({ importRoots }) => importRoots.includes(folder)));
  }
  #isPackage(folder) {
    return this.#project.files.has(joinPath(folder, "__init__.py"));
  }
  /**
   * The file of each segment in turn, as far as they exist: `shop/__init__.py` and `shop/cart.py` for `shop.cart.Cart`.
   * If `root` is itself a package, as in a relative import, its `__init__.py` comes first.
   */
  #descend(root, parts, rootIsPackage) {
    const path = rootIsPackage ? [joinPath(root, "__init__.py")] : [];
    let children = this.#children.get(root);
    for (const part of parts) {
      const child = children?.get(part);
      if (child === void 0) break;
      path.push(child);
      children = this.submodules(child);
    }
    return path;
  }
  /**
   * The folders in which to look for a top-level name, best first. If no likely root has a file for it, any other
   * folder that has one is tried, since tests can add to `sys.path`.
   */
  #rootsFor(file, name) {
    const hasName = (root) => this.#children.get(root)?.has(name) ?? false;
    const likely = this.#likelyRoots(posix.dirname(file)).filter(hasName);
    const hasFile = (root) => this.#project.files.has(this.#children.get(root)?.get(name) ?? "");
    const others = (this.#rootsByName.get(name) ?? []).filter(hasFile);
    const near = others.filter((root) => this.#project.packageOf(`${root}/x.py`) === this.#project.packageOf(file));
    return [
      ...likely.filter(hasFile),
      ...likely,
      ...likely.some(hasFile) || STANDARD_MODULES.has(name) ? [] : [...near, ...others]
    ];
  }
  /** The folders that are probably on `sys.path` for a file in `folder`, the nearest first. */
  #likelyRoots = memoize((folder) => {
    const own = this.#manifests.filter((manifest) => isWithin(folder, manifest.folder)).sort((a, b) => b.folder.length - a.folder.length);
    const above = foldersAbove(`${folder}/x`).filter((candidate) => !this.#isPackage(candidate));
    return unique([
      ...above.slice(0, 1),
      ...own.flatMap(({ importRoots }) => importRoots),
      ...above,
      "src",
      ".",
      ...this.#manifests.flatMap(({ importRoots }) => importRoots)
    ]);
  });
};

// src/languages/python/link/test-contents.ts
var TEST_IMPORT = /\.(?:test_\w+|Test(?!Case$|Client$)[A-Z]\w*)$/;
function declaresTests({ units }) {
  return units.some((unit) => unit.kind === "test" || unit.isTestClass);
}
function hasTestsFor(facts, names) {
  if (names === null) return hasDerivedTestClass(facts) || facts.units.some(({ name }) => name === "load_tests");
  return hasDerivedTestClass(facts) || facts.units.some((unit) => isCollected(facts, unit, names));
}
function hasRenamedTests(facts, names) {
  return facts.units.some((unit) => unit.kind === "function" && isCollected(facts, unit, names));
}
function suitsUnittest(facts) {
  const isPlain = (container) => {
    const owner = container === void 0 ? null : at(facts.containers, container);
    return owner === null || !owner.hasBases && owner.name.startsWith("Test");
  };
  return !facts.problem && !facts.units.some((unit) => unit.kind === "test" && isPlain(unit.container)) && !facts.imports.some(({ specifier }) => /^pytest\b/.test(specifier));
}
function testBearingImports(facts) {
  if (!facts) return [];
  return [
    ...facts.starImports,
    ...facts.imports.map(({ specifier }) => specifier).filter((specifier) => TEST_IMPORT.test(specifier))
  ];
}
function hasTestNames(facts) {
  const isNamed = ({ kind, name }) => kind === "function" && /(?:^|\.)test[^.]*$/.test(name);
  return facts?.units.some((unit) => unit.kind === "test" || isNamed(unit)) === true;
}
function hasDerivedTestClass({ containers, units }) {
  return containers.some(({ unit, hasBases }) => hasBases && at(units, unit).isTestClass);
}
function isCollected({ containers, units }, unit, names) {
  if (unit.kind !== "test" && (unit.kind !== "function" || unit.fixture)) return false;
  const { container } = unit;
  const ownName = (name) => name.slice(name.lastIndexOf(".") + 1);
  const isVisible = container === void 0 ? units[unit.parent ?? 0]?.kind === "module" : names.isClass(ownName(at(containers, container).name));
  return isVisible && names.isFunction(ownName(unit.name));
}

// src/languages/python/link/runner-loads.ts
var RunnerLoads = class {
  #project;
  #setups;
  #modules;
  /** The plugins that manifests declare in the entry point group `pytest11`. */
  #installedPlugins;
  constructor(project, setups, modules, installedPlugins) {
    this.#project = project;
    this.#setups = setups;
    this.#modules = modules;
    this.#installedPlugins = installedPlugins;
  }
  /** The other files that provide fixtures to `file`: each `conftest.py` above it, the nearest first, then plugins. */
  providersOf = memoize((file) => {
    const conftests = conftestsAbove(file).filter((path) => this.#project.files.has(path));
    const configured = this.#setups.suitesOf(file).flatMap(this.#pluginsOf);
    const declared = [file, ...conftests].flatMap(this.#declaredPlugins);
    const plugins = reachableFrom([...declared, ...this.#installedPlugins, ...configured], this.#declaredPlugins);
    return unique([...conftests, ...plugins]).filter((path) => path !== file);
  });
  /** The fixtures that the settings add to each test of the file. */
  usedFixturesOf(file) {
    return this.#setups.suitesOf(file).flatMap(({ usedFixtures }) => usedFixtures);
  }
  /** The scripts that start the file's runners, and the modules that their settings name. */
  namedFor(file) {
    return this.#setups.suitesOf(file).flatMap(this.#namedBy);
  }
  /** Whether Django is set up for the file's tests. It then loads apps, URLs and migrations that no test imports. */
  usesDjango(file) {
    const { facts, files, packageOf } = this.#project;
    const suites = this.#setups.suitesOf(file);
    const importsDjango = (path) => facts.get(path)?.imports.some(({ specifier }) => /^(?:django|rest_framework|pytest_django)\b/.test(specifier)) === true;
    return suites.some(({ setsUpDjango, script }) => setsUpDjango || script !== null && importsDjango(script)) || [file, ...conftestsAbove(file)].some(importsDjango) || [packageOf(file), ...foldersAbove(file)].some((folder) => files.has(joinPath(folder, "manage.py")));
  }
  #namedBy = memoize(({ folder, namedModules, script }) => {
    const resolutions = namedModules.map((name) => this.#modules.resolve(joinPath(folder, "conftest.py"), name));
    const called = resolutions.flatMap(({ targets }) => targets.filter(({ members = [] }) => members.length > 0));
    const files = [...called.map(({ file }) => file), ...script === null ? [] : [script]];
    return [
      ...resolutions.flatMap(({ loads }) => loads),
      ...exportLoads(files.filter((file) => this.#project.facts.has(file)))
    ];
  });
  #pluginsOf = memoize(
    ({ folder, plugins }) => plugins.flatMap((name) => this.#filesNamed(joinPath(folder, "conftest.py"), name))
  );
  /** The modules in the file's `pytest_plugins`. If that is computed, any module that could be a plugin. */
  #declaredPlugins = memoize((file) => {
    const { facts, texts, packageOf } = this.#project;
    const { units = [], variableStrings = [] } = facts.get(file) ?? {};
    const list = readListVariable(texts.get(file) ?? "", "pytest_plugins");
    const assigned = variableStrings.filter(([unit]) => units[unit]?.name === "pytest_plugins").map(([, name]) => name);
    const names = list ? [...list.always, ...list.sometimes] : [];
    return [
      ...unique([...assigned, ...names]).flatMap((name) => this.#filesNamed(file, name)),
      ...list?.isComputed ? this.#possiblePlugins(packageOf(file)) : []
    ];
  });
  /** The modules of a package that have a fixture or a pytest hook, and no test. */
  #possiblePlugins = memoize(
    (folder) => [...this.#project.facts].filter(([path]) => this.#project.packageOf(path) === folder && !path.endsWith("conftest.py")).filter(([, facts]) => !declaresTests(facts)).filter(
      ([, { units }]) => units.some(
        (unit) => unit.kind === "function" && (unit.fixture !== void 0 || unit.name.startsWith("pytest_"))
      )
    ).map(([path]) => path)
  );
  #filesNamed(from, name) {
    return this.#modules.resolve(from, name).targets.map(({ file }) => file);
  }
};

// src/languages/python/link/test-finder.ts
import { posix as posix2 } from "node:path";

// src/languages/python/link/skipped-modules.ts
var SKIPS = /^(?:pytest\.(?:importorskip|skip)|unittest\.(?:case\.)?SkipTest)$/;
function acceptingSkips(project, modules) {
  const loadedBy = memoize((file) => {
    const imports = project.facts.get(file)?.imports.filter(({ kind }) => kind === "module") ?? [];
    const loaded = imports.flatMap(({ specifier }) => definitelyLoaded(modules.resolve(file, specifier).loads));
    return [...loaded, ...modules.packagesAbove(file)].filter(project.isTestCode);
  });
  const skips = memoize((file) => skipsOnLoad(project.facts.get(file)));
  const maySkip = (file) => [...reachableFrom([file], loadedBy)].some(skips);
  return memoize((runner) => {
    if (runner.name !== "pytest") return runner;
    const commands = (files, cases = /* @__PURE__ */ new Map()) => runner.commands(files, new Map([...cases].filter(([file]) => !maySkip(file)))).map((command) => files.every(maySkip) ? { ...command, emptyStatus: NO_TESTS } : command);
    return { ...runner, commands };
  });
}
function skipsOnLoad(facts) {
  return facts?.importsCalledOnLoad.some((name) => SKIPS.test(name)) === true;
}

// src/languages/python/link/test-finder.ts
var PythonTests = class {
  #project;
  #setups;
  #modules;
  #acceptingSkips;
  constructor(project, setups, modules) {
    this.#project = project;
    this.#setups = setups;
    this.#modules = modules;
    this.#acceptingSkips = acceptingSkips(project, modules);
  }
  targetOf(file, { isImported, isDeclared }) {
    const facts = this.#project.facts.get(file);
    if (!facts) return null;
    const { ways, pytestIfNeeded } = this.#setups.of(file);
    const isConftest = posix2.basename(file) === "conftest.py";
    const isUnclaimed = !isConftest && !isImported && declaresTests(facts);
    const runs = (suite) => {
      if (facts.doctestImports && suite.runsDoctests(file)) return true;
      const verdict = suite.verdictOn(file);
      const isGiven = isDeclared || isUnclaimed && ways.flat().every(this.#findsNothing);
      const isTaken = verdict === "collected" || isGiven && verdict !== "ignored";
      if (!isTaken || isConftest) return false;
      return hasTestsFor(facts, suite.names) || this.#mayHideTests(file, facts) || this.lendersOf(file).length > 0;
    };
    const candidates = pytestIfNeeded && !suitsUnittest(facts) ? [[pytestIfNeeded]] : ways;
    const suites = sufficientSuites(candidates.map((way) => way.filter(runs)).filter((way) => way.length > 0));
    if (suites.length > 0) return { runners: suites.map((suite) => this.#runnerOf(suite, file)) };
    return isUnclaimed ? { runners: [] } : null;
  }
  get unanalysed() {
    const suites = unique([...this.#project.facts.keys()].flatMap(this.#setups.suitesOf));
    const found = suites.flatMap(({ folder, unanalysed }) => unanalysed.map((option) => ({ folder, option })));
    return [...new Map(found.map((entry) => [JSON.stringify(entry), entry])).values()];
  }
  /** Whether a runner runs the examples in the file's docstrings, which we do not analyse. */
  hasDoctests(file) {
    return this.#project.facts.get(file)?.doctestImports !== void 0 && this.#setups.suitesOf(file).some((suite) => suite.runsDoctests(file));
  }
  /** Whether a runner takes functions of the file for tests that we took for ordinary code. */
  hasRenamedTests(file) {
    const facts = this.#project.facts.get(file);
    const renames = ({ names, verdictOn }) => names !== null && facts !== void 0 && verdictOn(file) === "collected" && hasRenamedTests(facts, names);
    return this.#setups.suitesOf(file).some(renames);
  }
  /** The modules whose tests a runner takes for the file's own, because it imports them: `from shop.suite import *`. */
  lendersOf = memoize((file) => {
    const isCollected2 = ({ verdictOn }) => verdictOn(file) === "collected";
    const mayBeTest = this.#project.isTestCode(file) || posix2.basename(file).startsWith("test");
    if (!mayBeTest || !this.#setups.suitesOf(file).some(isCollected2)) return [];
    const importedBy = (path) => testBearingImports(this.#project.facts.get(path)).flatMap(
      (specifier) => this.#modules.resolve(path, specifier).targets.map((target) => target.file)
    );
    return [...reachableFrom(importedBy(file), importedBy)].filter(
      (path) => path !== file && hasTestNames(this.#project.facts.get(path))
    );
  });
  /**
   * Whether a file that defines no test can still fail one. It may not have parsed, or may assert as it loads, assign
   * its tests (`TestCart = Machine.TestCase`), import them, or call a helper that creates them.
   */
  #mayHideTests(file, { problem, units, assertsOnLoad, callsOnLoad, imports }) {
    if (!this.#project.isTestCode(file) || posix2.basename(file) === "__init__.py") return false;
    if (problem !== void 0 || assertsOnLoad) return true;
    if (units.some(({ kind, name }) => kind === "variable" && /^(?:test_|Test[A-Z])/.test(name))) return true;
    return imports.some(({ specifier }) => {
      if (TEST_IMPORT.test(specifier)) return true;
      return this.#modules.resolve(file, specifier).targets.some(({ file: imported }) => {
        const facts = this.#project.facts.get(imported);
        const hasTests = facts?.units.some(({ kind }) => kind === "test") === true;
        return hasTests || callsOnLoad && this.#project.isTestCode(imported);
      });
    });
  }
  /** `import helpers`, for a file beside the tests, works only under discovery, which adds their folder to the path. */
  #runnerOf(suite, file) {
    const discovery = suite.discovery?.(file);
    return discovery && this.#isImportRoot(discovery.top) ? discovery.runner : this.#acceptingSkips(suite.runnerFor(file));
  }
  /** Whether code in the folder imports one of the folder's modules or packages by its bare name. */
  #isImportRoot = memoize((folder) => {
    const { files, facts } = this.#project;
    const isChild = (name = "") => name !== "" && [`${name}.py`, `${name}/__init__.py`].some((path) => files.has(joinPath(folder, path)));
    return [...facts].some(
      ([path, { imports }]) => isWithin(path, folder) && imports.some(({ kind, specifier }) => kind === "module" && isChild(specifier.split(".")[0]))
    );
  });
  #findsNothing = memoize((suite) => {
    const isFound = ([path, facts]) => isWithin(path, suite.folder) && suite.verdictOn(path) === "collected" && hasTestsFor(facts, suite.names);
    return suite.paths.length === 0 && ![...this.#project.facts].some(isFound);
  });
};
function sufficientSuites(ways) {
  const complete = ways.find((way) => way.some(({ filters }) => filters.length === 0));
  const byFilters = groupBy(ways, (way) => JSON.stringify(way.map(({ filters }) => filters)));
  return complete ?? unique([...byFilters.values()].flatMap(([first = []]) => first));
}

// src/languages/python/link/index.ts
var DOTTED_NAME = /^[A-Za-z_]\w*(?:[.:][A-Za-z_]\w*)+$/;
function link(project, manifests, setups) {
  const modules = new Modules(project, manifests);
  const entryPoints = manifests.flatMap((manifest) => manifest.entryPoints);
  const plugins = entryPoints.filter(({ isProgram }) => !isProgram);
  const pytestPlugins = targetsOf(
    plugins.filter(({ group }) => group === "pytest11"),
    modules
  );
  const runnerLoads = new RunnerLoads(
    project,
    setups,
    modules,
    pytestPlugins.map(({ file }) => file)
  );
  const fixtures = new Fixtures(project, modules, runnerLoads);
  const tests = new PythonTests(project, setups, modules);
  const pluginFiles = targetsOf(plugins, modules).map(({ file }) => file);
  const computed = computedImports(project, modules, pluginFiles);
  const possiblyLoadedWith = (file) => {
    if (project.isTestCode(file) && runnerLoads.usesDjango(file)) return computed(file, "*");
    return tests.hasRenamedTests(file) ? [file, ...runnerLoads.providersOf(file)] : [];
  };
  return {
    resolve(file, request) {
      const { kind, specifier } = request;
      if (kind === "fixture") return fixtures.resolve(file, request);
      if (kind === "computed") {
        const use = specifier === ENTRY_POINTS ? "possible" : "possible_by_name";
        return { targets: [], loads: possibleLoads(computed(file, specifier), use) };
      }
      const resolution = modules.resolve(file, specifier);
      return kind === "types" ? { targets: resolution.targets, loads: [] } : resolution;
    },
    resolveString(file, text) {
      const declared = plugins.filter(({ name }) => name === text);
      const dotted = DOTTED_NAME.test(text) ? text.replace(/\.py$/, "").replace(":", ".") : null;
      return [...targetsOf(declared, modules), ...dotted ? modules.resolve(file, dotted).targets : []];
    },
    implicitLoads: (file) => [
      ...topLevelLoads(modules.packagesAbove(file)),
      ...project.isTestCode(file) ? [...topLevelLoads(runnerLoads.providersOf(file)), ...runnerLoads.namedFor(file)] : [],
      ...possibleLoads(possiblyLoadedWith(file)),
      ...possibleLoads(tests.lendersOf(file))
    ],
    // A doctest can use any name of its own module, of those that it imports, and of a fixture's `doctest_namespace`.
    unparsedTestLoads(file) {
      if (!tests.hasDoctests(file)) return [];
      const imported = (project.facts.get(file)?.doctestImports ?? []).map(
        (specifier) => modules.resolve(file, specifier)
      );
      const used = [
        file,
        ...imported.flatMap(({ targets }) => targets.map((target) => target.file)),
        ...runnerLoads.providersOf(file)
      ];
      return [
        ...exportLoads(used),
        ...imported.flatMap(({ loads }) => loads),
        ...runnerLoads.namedFor(file),
        ...possibleLoads(runnerLoads.usesDjango(file) ? computed(file, "*") : [])
      ];
    },
    submodules: modules.submodules,
    moduleName: (file) => modules.nameOf(file),
    entryPoints: [
      ...programsOf(project, entryPoints, modules),
      ...[...templateNames(project)].map((name) => ({ kind: "template_call", name }))
    ],
    tests,
    unknownLoaders: []
  };
}
function targetsOf(entryPoints, modules) {
  return entryPoints.flatMap(
    ({ reference, manifest }) => modules.resolve(manifest, reference.replace(":", ".")).targets
  );
}
function programsOf(project, entryPoints, modules) {
  const scripts = entryPoints.filter(({ isProgram }) => isProgram);
  const mains = [...project.facts.keys()].filter((file) => file.endsWith("/__main__.py") && project.isSource(file));
  return [
    ...scripts.flatMap((script) => targetsOf([script], modules).map((entry) => ({ name: script.name, entry }))),
    ...mains.map((file) => ({ name: file.split("/").at(-2) ?? "", entry: { file } }))
  ].map((program) => ({ kind: "program", aliases: [], ...program }));
}
function templateNames({ templates }) {
  const tags = [...templates.values()].flatMap((text) => text.match(/\{[^{}]*\}/g) ?? []);
  return new Set(tags.flatMap((tag) => tag.replace(/"[^"]*"|'[^']*'/g, "").match(/(?<=\.)[A-Za-z_]\w*/g) ?? []));
}
export {
  link
};
