import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  asArgument,
  dottedName
} from "./chunk-YIVAVIKP.js";
import {
  fitsPattern
} from "./chunk-25R6ESIK.js";
import {
  ANY_FIXTURE,
  ENTRY_POINTS,
  NEEDED_FIXTURES
} from "./chunk-RGBCY7UQ.js";
import {
  readToml,
  stringsOf,
  tableAt
} from "./chunk-A226YW2P.js";
import "./chunk-SJOSDGVD.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  append,
  closure,
  ensure,
  groupBy,
  memoize,
  unique
} from "./chunk-XYM2BJXW.js";
import "./chunk-VA35IVHB.js";

// src/languages/python/link/computed-imports.ts
function computedImports(project, modules, pluginFiles) {
  const matching = memoize((key) => {
    const [folder, fromTest, pattern = ""] = key.split("\0");
    const loadable = [...project.facts].filter(([path, { units }]) => {
      if (project.isTestCode(path)) return fromTest === "true" && !units.some(({ kind }) => kind === "test");
      return project.isSource(path) || fromTest === "true";
    });
    const open = pattern.startsWith("*");
    const fits = (path) => modules.namesOf(path).some((name) => fitsPattern(pattern, name) || fitsPattern(pattern, `.${name}`));
    const found = loadable.map(([path]) => path).filter((path) => fits(path) && (!open || project.packageOf(path) === folder));
    return open ? [...found, ...pluginFiles] : found;
  });
  return (file, pattern) => pattern === ENTRY_POINTS ? pluginFiles : matching([project.packageOf(file), project.isTestCode(file), pattern].join("\0"));
}

// src/languages/python/link/fixtures.ts
var Fixtures = class {
  #project;
  #modules;
  #alwaysUsed;
  #plugins;
  constructor(project, modules, plugins, alwaysUsed) {
    this.#alwaysUsed = alwaysUsed;
    this.#project = project;
    this.#modules = modules;
    this.#plugins = plugins.map(({ file }) => file);
  }
  resolve(file, { specifier, unit }) {
    const visible = this.#visible(file);
    if (specifier === ANY_FIXTURE) return resolutionOf([...visible.values()].flat());
    const named = (name, asker) => {
      const candidates = visible.get(name) ?? [];
      const own = candidates.findIndex((fixture) => fixture.file === asker.file && fixture.unit === asker.unit);
      return candidates.slice(own + 1, own + 2);
    };
    if (specifier !== NEEDED_FIXTURES) return resolutionOf(named(specifier, { file, unit }));
    const askedBy = (asker) => this.#requests(asker.file)(asker.unit).flatMap((name) => named(name, asker));
    return resolutionOf([...closure([...askedBy({ file, unit }), ...this.#automatic(file)], askedBy)]);
  }
  /** The conftest files above a test, the nearest first, then the plugins that they and the manifests name. */
  providersOf = (file) => {
    const conftests = foldersAbove(file).map((folder) => joinPath(folder, "conftest.py")).filter((path) => this.#project.files.has(path));
    return unique([...conftests, ...[file, ...conftests].flatMap(this.#declaredPlugins), ...this.#plugins]).filter(
      (path) => path !== file
    );
  };
  /** By name, the nearest definition first. */
  #visible = memoize(
    (file) => groupBy([file, ...this.providersOf(file)].flatMap(this.#offeredBy), ({ name }) => name)
  );
  #automatic = memoize(
    (file) => [...this.#visible(file).values()].flat().filter(({ automatic, name }) => automatic || this.#alwaysUsed.includes(name))
  );
  /** A file offers its own fixtures and those that it imports. */
  #offeredBy = memoize((file) => {
    const importedBy = (path) => (this.#project.facts.get(path)?.imports ?? []).filter(({ kind }) => kind === "module").flatMap(({ specifier }) => this.#modules.resolve(path, specifier).targets.map((target) => target.file));
    const files = closure([file], (path) => path === file || this.#project.isTestCode(path) ? importedBy(path) : []);
    return [...files].flatMap(this.#definedIn);
  });
  #definedIn = memoize(
    (file) => (this.#project.facts.get(file)?.units ?? []).flatMap(
      ({ fixture, container }, unit) => fixture && container === void 0 ? { file, unit, ...fixture } : []
    )
  );
  #requests = memoize((file) => {
    const byUnit = groupBy(
      this.#project.facts.get(file)?.imports.filter(({ kind }) => kind === "fixture") ?? [],
      ({ unit }) => unit
    );
    return (unit) => (byUnit.get(unit) ?? []).map(({ specifier }) => specifier);
  });
  #declaredPlugins = memoize((file) => {
    const { units = [], strings = [] } = this.#project.facts.get(file) ?? {};
    const names = strings.filter(([unit]) => units[unit]?.name === "pytest_plugins");
    return names.flatMap(([, name]) => this.#modules.resolve(file, name).targets.map((target) => target.file));
  });
};
function resolutionOf(fixtures) {
  return { targets: fixtures.map(({ file, unit }) => ({ file, unit })) };
}

// src/languages/python/link/manifests.ts
import { posix } from "node:path";
var ENTRY_POINT = /(?:^|["'\s])([\w.-]+) *= *([A-Za-z_][\w.]*:[A-Za-z_][\w.]*)/gm;
function readManifests(project) {
  return [...groupBy(project.texts.keys(), posix.dirname)].map(([folder, paths]) => {
    const path = joinPath(folder, "pyproject.toml");
    const toml = readToml(project, path);
    const pytest = { ...tableAt(toml, "tool", "pytest"), ...tableAt(toml, "tool", "pytest", "ini_options") };
    const ini = paths.filter((other) => /\.(?:ini|cfg)$/.test(other)).map((other) => project.texts.get(other)).join("\n");
    const setting = (key) => [...stringsOf(pytest[key]), iniValue(ini, key)].flatMap((text) => text.split(/\s+/)).filter(Boolean);
    const packaged = [
      tableAt(toml, "tool", "setuptools", "packages", "find").where,
      tableAt(toml, "tool", "setuptools", "package-dir")[""]
    ];
    return {
      folder,
      importRoots: [...setting("pythonpath"), ...packaged.flatMap(stringsOf), "src", ".", "lib", "python"].map(
        (root) => joinPath(folder, root)
      ),
      renamed: renamedPackages(project, folder, toml, ini),
      entryPoints: [
        ...tomlEntryPoints(toml, path),
        ...paths.filter((other) => /setup\.\w+$/.test(other)).flatMap((other) => setupEntryPoints(project, other))
      ],
      usesPytest: paths.some((other) => other.includes("pytest") || /\bpytest\b/.test(project.texts.get(other) ?? "")),
      options: setting("addopts"),
      usedFixtures: setting("usefixtures"),
      renamesTests: setting("python_functions").length + setting("python_classes").length > 0,
      testGlobs: setting("python_files")
    };
  });
}
function renamedPackages({ texts }, folder, toml, ini) {
  const written = [
    JSON.stringify(tableAt(toml, "tool", "setuptools", "package-dir")),
    /package_dir *= *\{[^}]*/.exec(texts.get(joinPath(folder, "setup.py")) ?? "")?.[0],
    iniValue(ini, "package_dir")
  ].join("\n");
  const pairs = written.matchAll(/(?<![\w.])([A-Za-z_]\w*)["']? *[:=] *["']?([\w./-]+)/g);
  return new Map([...pairs].map(([, name = "", path = ""]) => [name, joinPath(folder, path)]));
}
function tomlEntryPoints(toml, manifest) {
  const groups = {
    console_scripts: {
      ...tableAt(toml, "project", "scripts"),
      ...tableAt(toml, "project", "gui-scripts"),
      ...tableAt(toml, "tool", "poetry", "scripts")
    },
    ...tableAt(toml, "project", "entry-points"),
    ...tableAt(toml, "tool", "poetry", "plugins")
  };
  return Object.keys(groups).flatMap(
    (group) => Object.entries(tableAt(groups, group)).flatMap(
      ([name, reference]) => typeof reference === "string" ? {
        group,
        name,
        reference: reference.split(/[\s[]/, 1)[0] ?? "",
        isProgram: group === "console_scripts",
        manifest
      } : []
    )
  );
}
function setupEntryPoints(project, manifest) {
  const text = project.texts.get(manifest) ?? "";
  return [...text.matchAll(ENTRY_POINT)].map(({ 1: name = "", 2: reference = "", index }) => {
    const group = [...text.slice(Math.max(index - 2e3, 0), index + 1).matchAll(/([\w.]+)["']? *(?:: *\[|= *\r?$)/gm)].at(
      -1
    )?.[1] ?? "";
    return { group, name, reference, isProgram: group.endsWith("_scripts"), manifest };
  });
}
function iniValue(text, key) {
  return new RegExp(`^${key} *[=:](.*(?:\\r?\\n[ \\t]+.*)*)`, "m").exec(text)?.[1] ?? "";
}

// src/languages/python/link/modules.ts
import { posix as posix2 } from "node:path";
var EXTERNAL = { targets: [] };
var STANDARD = wordSet(`
  abc argparse array ast asyncio base64 calendar cmd code codecs collections concurrent configparser copy csv
  dataclasses datetime decimal email enum errno functools glob gzip hashlib html http importlib inspect io itertools
  json keyword locale logging math numbers operator os pathlib pickle platform profile queue random re secrets select
  signal site socket ssl stat statistics string struct subprocess sys tempfile threading time token tokenize trace
  traceback types typing unittest urllib uuid warnings weakref xml
`);
var Modules = class {
  #project;
  #manifests;
  /** Each folder's modules and packages, by name. A package with no `__init__.py` has one here. */
  #children = /* @__PURE__ */ new Map();
  /** For each top-level name, the folders from which it could be imported. */
  #rootsOffering = /* @__PURE__ */ new Map();
  #known = /* @__PURE__ */ new Map();
  constructor(project, manifests) {
    this.#project = project;
    this.#manifests = manifests;
    for (const path of project.files) if (/\.pyx?$/.test(path)) this.#index(path);
    for (const [folder, children] of this.#children) {
      if (!this.#isPackage(folder)) for (const name of children.keys()) append(this.#rootsOffering, name, folder);
    }
  }
  /** The longest start of the name that is a module. The rest are members of it. */
  resolve(file, specifier) {
    return ensure(this.#known, `${posix2.dirname(file)}\0${specifier}`, () => {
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
      if (!target) return EXTERNAL;
      if (dots === 0 && STANDARD.has(parts[0] ?? "") && !this.#isDeclaredRoot(best))
        return { targets: [], doubts: best.filter((path) => this.#project.files.has(path)) };
      const members = parts.slice(best.length - Number(dots > 0));
      return { targets: [{ file: target, members }], loads: best.filter((path) => this.#project.files.has(path)) };
    });
  }
  submodules = (file) => posix2.basename(file) === "__init__.py" && this.#children.get(posix2.dirname(file)) || /* @__PURE__ */ new Map();
  /** Importing a module runs the packages that hold it. */
  packagesAbove(file) {
    return foldersAbove(file).map((folder) => joinPath(folder, "__init__.py")).filter((path) => path !== file && this.#project.files.has(path));
  }
  /** The name under the nearest declared or usual root, so that a namespace package keeps its folders. */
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
  #index(path) {
    const name = posix2.parse(path).name;
    const childrenOf = (folder) => ensure(this.#children, folder, () => /* @__PURE__ */ new Map());
    const siblings = childrenOf(posix2.dirname(path));
    if (name !== "__init__" && !this.#project.files.has(siblings.get(name) ?? "")) siblings.set(name, path);
    for (const folder of foldersAbove(path).slice(0, -1)) {
      const [above, own] = [childrenOf(posix2.dirname(folder)), posix2.basename(folder)];
      if (this.#isPackage(folder) || !above.has(own)) above.set(own, joinPath(folder, "__init__.py"));
    }
  }
  #isDeclaredRoot([first = ""]) {
    const folder = posix2.dirname(first.replace(/\/__init__\.py$/, ""));
    return this.#project.files.has(first) && (folder === "." || this.#manifests.some(({ importRoots }) => importRoots.includes(folder)));
  }
  #isPackage(folder) {
    return this.#project.files.has(joinPath(folder, "__init__.py"));
  }
  #descend(root, parts, relative) {
    const path = relative ? [joinPath(root, "__init__.py")] : [];
    let children = this.#children.get(root);
    for (const part of parts) {
      const child = children?.get(part);
      if (child === void 0) break;
      path.push(child);
      children = this.submodules(child);
    }
    return path;
  }
  /** The importer's surroundings first, then the other packages, then wherever `sys.path` may be made to point. */
  #rootsFor(file, name) {
    const offers = (root) => this.#children.get(root)?.has(name) ?? false;
    const likely = this.#likelyRoots(posix2.dirname(file)).filter(offers);
    const isReal = (root) => this.#project.files.has(this.#children.get(root)?.get(name) ?? "");
    const others = (this.#rootsOffering.get(name) ?? []).filter(isReal);
    const near = others.filter((root) => this.#project.packageOf(`${root}/x.py`) === this.#project.packageOf(file));
    return [
      ...likely.filter(isReal),
      ...likely,
      ...likely.some(isReal) || STANDARD.has(name) ? [] : [...near, ...others]
    ];
  }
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

// src/languages/python/link/test-setup.ts
import { posix as posix4 } from "node:path";

// src/languages/python/link/runners.ts
import { posix as posix3 } from "node:path";
var ADDED_OPTIONS = /^addopts *[=:].*(?:\r?\n(?![\w[]).*)*/m;
function pytestRunner(folder, texts) {
  const addsCoverage = [...texts].some(([path, text]) => {
    const added = ADDED_OPTIONS.exec(text.replace(/(?:^|\s)[#;].*/gm, ""))?.[0] ?? "";
    return isWithin(folder, posix3.dirname(path)) && /--cov(?![\w-])/.test(added);
  });
  return { ...moduleRunner("pytest", folder), coverage: { on: ["--cov"], off: addsCoverage ? ["--no-cov"] : [] } };
}
function moduleRunner(name, folder) {
  const argument = (file) => asArgument(relativeTo(folder, file));
  return { name, commands: (files) => [{ folder, args: ["python", "-m", name, ...files.map(argument)] }] };
}
function djangoRunner(folder) {
  const label = (file) => relativeTo(folder, file).replace(/\.py$/, "").replaceAll("/", ".");
  return {
    name: "django",
    commands: (files) => [{ folder, args: ["python", "manage.py", "test", ...files.map(label)] }]
  };
}
function discoveryRunner(folder) {
  const args = (file) => [
    "python",
    "-m",
    "unittest",
    "discover",
    `-s./${relativeTo(folder, posix3.dirname(file))}`,
    `-p${posix3.basename(file)}`
  ];
  return { name: "unittest", commands: (files) => files.map((file) => ({ folder, args: args(file) })) };
}

// src/languages/python/link/test-setup.ts
var TEST_GLOBS = ["test_*.py", "*_test.py", "tests.py"];
var TestSetup = class {
  #project;
  #manifests;
  #runners = /* @__PURE__ */ new Map();
  constructor(project, manifests) {
    this.#project = project;
    this.#manifests = manifests;
  }
  target(file, isImported, isDeclared) {
    const facts = this.#project.facts.get(file);
    const name = posix4.basename(file);
    if (!facts || name === "conftest.py") return null;
    if (this.hasDoctests(file)) return { runner: this.#pytest(file) };
    const manifests = this.#above(file);
    const configured = manifests.some(
      ({ testGlobs }) => testGlobs.some((glob) => fitsPattern(posix4.basename(glob), name))
    );
    const named = isDeclared || configured || TEST_GLOBS.some((glob) => fitsPattern(glob, name));
    const declares = facts.units.some((unit) => unit.kind === "test" || unit.holdsTests);
    const mayHold = declares || facts.problem !== void 0 || !isImported && facts.imports.length > 0 && (this.#project.isTestCode(file) || configured);
    if (!(named ? mayHold : declares && !isImported)) return null;
    const hasConftest = foldersAbove(file).some((folder) => this.#project.files.has(joinPath(folder, "conftest.py")));
    const needsPytest = hasConftest || manifests.some(({ usesPytest }) => usesPytest) || !suitsUnittest(facts);
    return { runner: needsPytest ? this.#pytest(file) : this.#unittest(file, facts) };
  }
  /** Whether pytest runs the examples in the file's docstrings, which we do not analyse. */
  hasDoctests(file) {
    return this.#project.facts.get(file)?.hasExamples === true && this.#above(file).some(({ options }) => options.includes("--doctest-modules"));
  }
  /** Whether pytest may take for tests some functions that we took for helpers. */
  hidesTests(file) {
    return this.#project.isTestCode(file) && this.#above(file).some(({ renamesTests }) => renamesTests);
  }
  #above(file) {
    return this.#manifests.filter(({ folder }) => isWithin(file, folder));
  }
  #unittest(file, { imports }) {
    const { files, packageOf } = this.#project;
    const django = foldersAbove(file).find((folder2) => files.has(joinPath(folder2, "manage.py")));
    if (django !== void 0) return ensure(this.#runners, `django\0${django}`, () => djangoRunner(django));
    const importsSibling = imports.some(({ specifier }) => files.has(joinPath(posix4.dirname(file), `${specifier}.py`)));
    const folder = packageOf(file);
    return importsSibling && posix4.dirname(file) !== folder ? ensure(this.#runners, `discover\0${folder}`, () => discoveryRunner(folder)) : ensure(this.#runners, `unittest\0${folder}`, () => moduleRunner("unittest", folder));
  }
  #pytest(file) {
    const folder = this.#project.packageOf(file);
    return ensure(this.#runners, `pytest\0${folder}`, () => pytestRunner(folder, this.#project.texts));
  }
};
function suitsUnittest({ units, containers, imports }) {
  const inheriting = (container) => container !== void 0 && (containers[container]?.bases.length ?? 0) > 0;
  const derived = containers.some((_, id) => inheriting(id) && units[containers[id]?.unit ?? 0]?.holdsTests);
  const tests = units.filter(({ kind }) => kind === "test");
  const plain = (container) => container === void 0 || !inheriting(container) && containers[container]?.name.startsWith("Test") === true;
  return derived && !tests.some(({ container }) => plain(container)) && !imports.some(({ specifier }) => specifier === "pytest");
}

// src/languages/python/link/index.ts
var DOTTED_NAME = /^[A-Za-z_]\w*(?:[.:][A-Za-z_]\w*)+$/;
function link(project) {
  const manifests = readManifests(project);
  const modules = new Modules(project, manifests);
  const entryPoints = manifests.flatMap((manifest) => manifest.entryPoints);
  const plugins = entryPoints.filter(({ isProgram }) => !isProgram);
  const usedFixtures = manifests.flatMap((manifest) => manifest.usedFixtures);
  const fixtures = new Fixtures(project, modules, pytestPlugins(manifests, plugins, modules), usedFixtures);
  const tests = new TestSetup(project, manifests);
  const pluginFiles = targetsOf(plugins, modules).map(({ file }) => file);
  const computed = computedImports(project, modules, pluginFiles);
  return {
    resolve(file, request) {
      const { kind, specifier } = request;
      if (kind === "fixture") return fixtures.resolve(file, request);
      if (kind === "computed")
        return { targets: [], doubts: computed(file, specifier), usedByName: specifier !== ENTRY_POINTS };
      const resolution = modules.resolve(file, specifier);
      return kind === "types" ? { targets: resolution.targets } : resolution;
    },
    preloads: (file) => [
      ...modules.packagesAbove(file),
      ...project.isTestCode(file) ? fixtures.providersOf(file) : []
    ],
    doubts(file) {
      if (project.isTestCode(file) && usesDjango(project, file) || tests.hasDoctests(file))
        return computed(file, "*");
      return tests.hidesTests(file) ? [file] : [];
    },
    testTarget: (file, isImported, isDeclared) => tests.target(file, isImported, isDeclared),
    submodules: modules.submodules,
    moduleName: (file) => modules.nameOf(file),
    programs: programsOf(project, entryPoints, modules),
    named(file, text) {
      const declared = plugins.filter(({ name }) => name === text);
      const dotted = DOTTED_NAME.test(text) ? text.replace(/\.py$/, "").replace(":", ".") : null;
      return [...targetsOf(declared, modules), ...dotted ? modules.resolve(file, dotted).targets : []];
    },
    ambientNames: templateNames(project),
    nativeLibraries: [],
    testOnly: /* @__PURE__ */ new Set(),
    unseenTests: manifests.filter(({ options }) => options.some((option) => option.startsWith("--doctest-glob"))).map(({ folder }) => ({ folder, option: "--doctest-glob" }))
  };
}
function targetsOf(entryPoints, modules) {
  return entryPoints.flatMap(
    ({ reference, manifest }) => modules.resolve(manifest, reference.replace(":", ".")).targets
  );
}
function pytestPlugins(manifests, plugins, modules) {
  const declared = plugins.filter(({ group }) => group === "pytest11");
  const named = manifests.flatMap(
    ({ folder, options }) => options.filter((_, index) => options[index - 1] === "-p").flatMap((name) => modules.resolve(joinPath(folder, "conftest.py"), name).targets)
  );
  return [...targetsOf(declared, modules), ...named];
}
function programsOf(project, entryPoints, modules) {
  const scripts = entryPoints.filter(({ isProgram }) => isProgram);
  const mains = [...project.facts.keys()].filter((file) => file.endsWith("/__main__.py") && project.isSource(file));
  return [
    ...scripts.flatMap((script) => targetsOf([script], modules).map((entry) => ({ name: script.name, entry }))),
    ...mains.map((file) => ({ name: file.split("/").at(-2) ?? "", entry: { file } }))
  ];
}
function usesDjango({ facts, files, packageOf }, file) {
  const imports = facts.get(file)?.imports.some(({ specifier }) => /^(?:django|rest_framework|pytest_django)\b/.test(specifier));
  return imports === true || [packageOf(file), ...foldersAbove(file)].some((folder) => files.has(joinPath(folder, "manage.py")));
}
function templateNames({ templates }) {
  const tags = [...templates.values()].flatMap((text) => text.match(/\{[^{}]*\}/g) ?? []);
  return new Set(tags.flatMap((tag) => tag.replace(/"[^"]*"|'[^']*'/g, "").match(/(?<=\.)[A-Za-z_]\w*/g) ?? []));
}
export {
  link
};
