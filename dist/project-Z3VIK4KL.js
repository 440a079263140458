import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isTaskFile,
  testTasksAt
} from "./chunk-FTD3MZUB.js";
import "./chunk-L6G3VDPK.js";
import {
  PLAIN_SUITE,
  asArgument,
  caseLabels,
  commandOf,
  conftestsAbove,
  dottedName,
  dottedNamesIn,
  fnmatch,
  keptWords,
  modulesInEnvironment,
  parseArguments,
  pytestSuite,
  valuesOf,
  wholeSuiteOf
} from "./chunk-2NFJRJLF.js";
import {
  findPytestConfig,
  listSetting,
  readIni,
  readPytestConfig
} from "./chunk-S5NGTOK2.js";
import {
  isComputed
} from "./chunk-6WPNIWQ4.js";
import "./chunk-7SMCV32L.js";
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
  definesTests
} from "./chunk-J6K66VJZ.js";
import "./chunk-SJOSDGVD.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-VWE7J33Q.js";
import {
  getOrCreate,
  groupBy,
  memoize,
  unique
} from "./chunk-R64VFNBZ.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/languages/python/project/manifests.ts
import { posix } from "node:path";
var ENTRY_POINT = /(?:^|["'\s])([\w.-]+) *= *([A-Za-z_][\w.]*:[A-Za-z_][\w.]*)/gm;
function readManifests(project) {
  return [...groupBy(project.texts.keys(), posix.dirname)].map(([folder, paths]) => {
    const path = joinPath(folder, "pyproject.toml");
    const toml = readToml(project, path);
    const pythonPath = listSetting(readPytestConfig(project, folder), "pythonpath");
    const packaged = [
      tableAt(toml, "tool", "setuptools", "packages", "find").where,
      tableAt(toml, "tool", "setuptools", "package-dir")[""]
    ];
    return {
      folder,
      importRoots: [...pythonPath, ...packaged.flatMap(stringsOf), "src", ".", "lib", "python"].map(
        (root) => joinPath(folder, root)
      ),
      renamed: renamedPackages(project, folder, toml),
      entryPoints: [
        ...tomlEntryPoints(toml, path),
        ...paths.filter((other) => /setup\.\w+$/.test(other)).flatMap((other) => setupEntryPoints(project, other))
      ]
    };
  });
}
function iniSection({ texts }, path, section) {
  return tableAt(readIni(texts.get(path) ?? ""), section);
}
function renamedPackages(project, folder, toml) {
  const written = [
    JSON.stringify(tableAt(toml, "tool", "setuptools", "package-dir")),
    /package_dir *= *\{[^}]*/.exec(project.texts.get(joinPath(folder, "setup.py")) ?? "")?.[0],
    ...stringsOf(iniSection(project, joinPath(folder, "setup.cfg"), "options").package_dir)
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
        // Drops the extras from `shop.cli:main [colour]`.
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

// src/languages/python/project/python-files.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix as posix2 } from "node:path";
var ALSO_READ = /(?:^|\/)(?:conftest\.py|requirements\/[^/]+\.(?:txt|in)|[^/]*test[^/]*\.(?:ini|cfg|toml))$/;
async function readPythonFiles(project, read) {
  const wanted = [];
  const modules = [];
  for (const path of project.files) {
    if (path.includes("site-packages/")) continue;
    if (path.endsWith(".py")) modules.push(path);
    if ((ALSO_READ.test(path) || isTaskFile(path)) && !project.texts.has(path)) wanted.push(path);
  }
  const folders = new Set(
    [...new Set(modules.map(posix2.dirname))].flatMap((folder) => [folder, ...foldersAbove(folder)])
  );
  const exists = (path) => folders.has(path) || path.endsWith(".py") && !path.includes("site-packages/") && project.files.has(path);
  const texts = new Map([...project.texts, ...await read(wanted)]);
  return {
    ...project,
    texts,
    collectHooks: [...texts].flatMap(
      ([path, text]) => path.endsWith("conftest.py") && text.includes("def pytest_collect_file") ? path : []
    ),
    isPackage: memoize((folder) => project.files.has(joinPath(folder, "__init__.py"))),
    find(folder, name) {
      const path = joinPath(folder, name);
      if (exists(path)) return [path];
      if (/[*?[]/.test(name)) {
        const matches = (0, import_picomatch.default)(path);
        return [...modules, ...folders].filter((each) => matches(each));
      }
      if (!/^\w+(?:\.\w+)*$/.test(name) || /\.(?:py|rst|txt|md)$/.test(name)) return [];
      const modulePath = name.replaceAll(".", "/");
      const candidates = [".", "src"].flatMap((root) => [
        joinPath(folder, root, modulePath),
        ...[modulePath, ...foldersAbove(modulePath)].map((prefix) => joinPath(folder, root, `${prefix}.py`))
      ]);
      return candidates.filter(exists).slice(0, 1);
    }
  };
}

// src/languages/python/project/test-setups.ts
import { posix as posix8 } from "node:path";

// src/languages/python/project/launcher.ts
var LOCKFILES = { uv: "uv.lock", poetry: "poetry.lock", pdm: "pdm.lock", pipenv: "Pipfile.lock" };
function launcherOf(project, { folder, runner }) {
  const folders = foldersAbove(joinPath(folder, "file"));
  for (const above of folders) {
    const [tool] = Object.entries(LOCKFILES).find(([, name]) => project.files.has(joinPath(above, name))) ?? [];
    if (tool === void 0) continue;
    if (tool !== "uv" || runner !== "pytest") return [tool, "run"];
    const [own, root] = [project.packageOf(joinPath(folder, "file.py")), above].map(
      (each) => pytestInstallOptions(readToml(project, joinPath(each, "pyproject.toml")))
    );
    return own || root ? [tool, "run", ...own ?? []] : [];
  }
  return [];
}
function pytestInstallOptions(pyproject) {
  const groups = tableAt(pyproject, "dependency-groups");
  const defaults = stringsOf(tableAt(pyproject, "tool", "uv")["default-groups"] ?? "dev");
  const hasPytest = (list) => stringsOf(list).some((requirement) => /^pytest\b/.test(requirement));
  const holders = (lists) => Object.keys(lists).filter((name) => hasPytest(lists[name]));
  const best = (names) => names.find((name) => /^test(?:s|ing)?$/.test(name)) ?? names[0];
  const included = defaults.flatMap((name) => [groups[name]].flat().map((entry) => tableAt(entry)["include-group"]));
  const isInstalled = holders(groups).some((name) => defaults.includes("all") || defaults.includes(name) || included.includes(name)) || hasPytest(tableAt(pyproject, "project").dependencies) || hasPytest(tableAt(pyproject, "tool", "uv")["dev-dependencies"]);
  if (isInstalled) return [];
  const group = best(holders(groups));
  const extra = best(holders(tableAt(pyproject, "project", "optional-dependencies")));
  if (group !== void 0) return [`--group=${group}`];
  return extra === void 0 ? null : [`--extra=${extra}`];
}

// src/languages/python/project/suites/django.ts
import { posix as posix4 } from "node:path";

// src/languages/python/project/suites/discovery.ts
import { posix as posix3 } from "node:path";
var DEFAULT_PATTERN = "test*.py";
function discoveryVerdict(project, { starts, patterns }, path) {
  if (starts?.includes(path)) return "collected";
  const folders = foldersAbove(path);
  const start = starts ? folders.findIndex((folder) => starts.includes(folder)) : Math.max(
    folders.slice(0, -1).findLastIndex((folder) => project.isPackage(folder)),
    0
  );
  if (start < 0) return "elsewhere";
  if (!folders.slice(0, start).every((folder) => project.isPackage(folder))) return "elsewhere";
  const name = posix3.basename(path);
  const isNamed = /^[_a-z][\p{L}\p{N}_]*\.py$/iu.test(name) && patterns.some((pattern) => fnmatch(pattern, name));
  return isNamed || name === "__init__.py" ? "collected" : "other_name";
}
function importRootOf(project, path, limit) {
  return foldersAbove(path).find((folder) => isWithin(limit, folder) || !project.isPackage(folder)) ?? ".";
}

// src/languages/python/project/suites/django.ts
var VALUED = wordSet(`
  -k -p -t -v --exclude-tag --pattern --pythonpath --settings --tag --testrunner --top-level-directory --verbosity
`);
function djangoSuite(project, invocation) {
  const { folder, source, env } = invocation;
  const script = invocation.script === null ? null : joinPath(folder, invocation.script);
  const home = script === null ? folder : posix4.dirname(script);
  const pathsOf = (label) => [...project.find(folder, label), ...project.find(home, label)];
  const { options, operands } = parseArguments(invocation.args, VALUED, (word) => pathsOf(word).length > 0);
  const labelled = operands.flatMap(pathsOf);
  const discovery = {
    starts: source === null ? null : labelled.length > 0 ? labelled : [folder],
    patterns: [valuesOf(options, "-p", "--pattern").at(-1) ?? DEFAULT_PATTERN]
  };
  const kept = keptWords(options, /^(?:-p|--pattern)$/);
  const rootOf = (file) => importRootOf(project, file, home);
  const labelsOf = (file, cases) => {
    const path = relativeTo(isWithin(file, home) ? home : rootOf(file), file);
    return valuesOf(options, "-k").length === 0 && caseLabels(path, cases?.get(file)) || [dottedName(path)];
  };
  const byLabel = {
    name: "django",
    commands: (files, cases) => [commandOf(invocation, [...files.flatMap((file) => labelsOf(file, cases)), ...kept])],
    wholeSuite: wholeSuiteOf(invocation)
  };
  const inFolder = (file) => [
    `./${relativeTo(folder, posix4.dirname(file))}`,
    `--pattern=${posix4.basename(file)}`
  ];
  const byFolder = {
    name: "django",
    commands: (files) => files.map((file) => commandOf(invocation, [...inFolder(file), ...kept]))
  };
  return {
    ...PLAIN_SUITE,
    folder,
    paths: discovery.starts ?? [],
    filters: valuesOf(options, "-k", "--tag", "--exclude-tag"),
    verdictOn: (path) => discoveryVerdict(project, discovery, path),
    runnerFor: (path) => isWithin(path, home) ? byLabel : byFolder,
    discovery: (path) => rootOf(path) === home ? null : { top: rootOf(path), runner: byFolder },
    namedModules: [...valuesOf(options, "--settings"), ...kept.flatMap(dottedNamesIn), ...modulesInEnvironment(env)],
    script,
    setsUpDjango: true
  };
}

// src/languages/python/project/suites/unittest.ts
import { posix as posix5 } from "node:path";
var VALUED2 = wordSet("-s --start-directory -p --pattern -t --top-level-directory -k --durations");
var DISCOVERY_OPTIONS = /^(?:-[spt]|--start-directory|--pattern|--top-level-directory)$/;
var NO_TESTS = 5;
function unittestSuite(project, invocation) {
  const { folder, source, env } = invocation;
  const { options, operands } = parseArguments(invocation.args, VALUED2, () => true);
  const discovers = operands.length === 0 || operands[0] === "discover";
  const [start = "."] = [...valuesOf(options, "-s", "--start-directory"), ...operands.slice(1, 2)];
  const [pattern = DEFAULT_PATTERN] = [...valuesOf(options, "-p", "--pattern"), ...operands.slice(2, 3)];
  const [top = start] = [...valuesOf(options, "-t", "--top-level-directory"), ...operands.slice(3, 4)];
  const found = (discovers ? [start] : operands).flatMap((name) => project.find(folder, name));
  const isKnown = source !== null && found.length > 0;
  const discovery = isKnown ? { starts: found, patterns: [pattern] } : { starts: null, patterns: [pattern, "*_test.py"] };
  const filters = valuesOf(options, "-k");
  const kept = keptWords(options, DISCOVERY_OPTIONS);
  const command = (before, after) => ({
    ...commandOf(invocation, [...before, ...kept, ...after]),
    ...filters.length > 0 && { emptyStatus: NO_TESTS }
  });
  const argument = (path) => asArgument(relativeTo(folder, path));
  const argumentsOf = (file, cases) => filters.length === 0 && caseLabels(relativeTo(folder, file), cases?.get(file)) || [argument(file)];
  const runner = {
    name: "unittest",
    commands: (files, cases) => [
      command(
        [],
        files.flatMap((file) => argumentsOf(file, cases))
      )
    ],
    wholeSuite: isKnown ? wholeSuiteOf(invocation) : void 0
  };
  const discovering = memoize((root) => {
    const args = (file) => [
      `-s./${relativeTo(folder, posix5.dirname(file))}`,
      `-p${posix5.basename(file)}`,
      ...posix5.dirname(file) === root ? [] : [`-t./${relativeTo(folder, root)}`]
    ];
    return { name: "unittest", commands: (files) => files.map((file) => command(["discover"], args(file))) };
  });
  return {
    ...PLAIN_SUITE,
    folder,
    paths: discovery.starts ?? [],
    filters,
    verdictOn: (path) => discoveryVerdict(project, discovery, path),
    runnerFor: () => runner,
    discovery(path) {
      const declared = joinPath(folder, top);
      const assumed2 = importRootOf(project, path, folder);
      const root = isKnown && isWithin(path, declared) ? declared : assumed2 === folder ? posix5.dirname(path) : assumed2;
      return root === folder || !discovers ? null : { top: root, runner: discovering(root) };
    },
    namedModules: modulesInEnvironment(env)
  };
}

// src/languages/python/project/suites/whole-command.ts
import { posix as posix6 } from "node:path";
function wholeCommandSuite(invocation) {
  const { folder, env, program, source } = invocation;
  const { options, operands } = parseArguments(invocation.args, /* @__PURE__ */ new Set(), () => false);
  const args = [...operands.filter((word) => !isComputed(word)), ...keptWords(options, /^--(?:with-)?cov/)];
  const runner = {
    name: "script",
    commands: () => [commandOf(invocation, args)],
    caveat: `We cannot tell how to give files to "${program.join(" ")}", so it runs all its tests. To run only the selected ones, set test_commands.`
  };
  const root = source === null ? folder : posix6.dirname(source);
  return {
    ...PLAIN_SUITE,
    folder,
    paths: [],
    // It may run any file, so every name that is usual for a test counts.
    verdictOn(path) {
      if (!isWithin(path, root)) return "elsewhere";
      return /^test|tests?\.py$/.test(posix6.basename(path)) ? "collected" : "other_name";
    },
    runnerFor: () => runner,
    names: { isFunction: (name) => name.startsWith("test"), isClass: (name) => name.includes("Test") },
    namedModules: [...args.flatMap(dottedNamesIn), ...modulesInEnvironment(env)],
    script: invocation.script === null ? null : joinPath(folder, invocation.script)
  };
}

// src/languages/python/project/tasks/invocation.ts
import { posix as posix7 } from "node:path";
var LAUNCHERS = wordSet("uv poetry pdm pipenv");
var WRAPPERS = wordSet("xvfb-run dotenv");
var OTHER_RUNNERS = wordSet("nose nosetests nose2 trial twisted.trial green stestr ward zope-testrunner");
var TEST_SCRIPT = /^(?:run[\w-]*|all_?|quick)?tests?(?:_?(?:all|runner|suite))?\.py$/;
var DRY_RUN = wordSet("--collect-only --co --fixtures --help --version");
var PYTHON = /^(?:python|pypy)[\d.]*$/;
var VALUED3 = wordSet(`
  --with --group --only-group --extra --package --python --project --env-file --source --source-pkgs --include --omit
  --rcfile --data-file --context --concurrency
`);
function invocationOf({ words, ...command }) {
  if (isComputed(command.folder) || words.some((word) => DRY_RUN.has(word))) return null;
  const [first = "", second] = words;
  const isLauncher = LAUNCHERS.has(first) && second === "run";
  const offsets = isLauncher || WRAPPERS.has(first) ? [...words.keys()].slice(1) : [0];
  for (const offset of offsets.filter((index) => !VALUED3.has(words[index - 1] ?? ""))) {
    const start = startOf(words.slice(offset), ["python"]);
    if (!start) continue;
    const before = words.slice(0, offset);
    if (!isLauncher) return { ...command, ...start, launcher: [], program: [...before, ...start.program] };
    return { ...command, ...start, launcher: before.some(isComputed) ? [] : before };
  }
  return null;
}
function startOf([word = "", ...args], python) {
  const name = posix7.basename(word);
  if (PYTHON.test(name) || isComputed(name) && args[0] === "-m") return startOfInterpreter(args);
  if (name === "coverage" && args[0] === "run") {
    const isTarget = (arg, index) => index > 0 && !arg.startsWith("-") && !VALUED3.has(args[index - 1] ?? "");
    return startOf(args.slice(args.findIndex(isTarget)), python);
  }
  const module = (runner, ...program) => ({
    runner,
    program: [...python, "-m", ...program],
    script: null,
    args: args.slice(program.length - 1)
  });
  if (name === "pytest" || name === "py.test") return module("pytest", "pytest");
  if (name === "unittest") return module("unittest", "unittest");
  if (/^django(?:-admin(?:\.py)?)?$/.test(name)) return args[0] === "test" ? module("django", "django", "test") : null;
  if (OTHER_RUNNERS.has(name))
    return /^(?:nose|twisted\.trial)$/.test(name) ? module("other", name) : { runner: "other", program: [name], script: null, args };
  if (!name.endsWith(".py") || isComputed(word)) return null;
  const script = posix7.normalize(word);
  if (name === "manage.py" && args[0] === "test")
    return { runner: "django", program: [...python, script, "test"], script, args: args.slice(1) };
  return TEST_SCRIPT.test(name) ? { runner: "other", program: [...python, script], script, args } : null;
}
function startOfInterpreter(args) {
  const end = args.findIndex((arg, index) => !arg.startsWith("-") && !/^-[WX]$/.test(args[index - 1] ?? ""));
  if (end < 0) return null;
  const options = args.slice(0, end).map((option) => option.replace(/^(-[bBdEIOPsSuv]*)m$/, "$1"));
  const kept = options.some(isComputed) ? [] : options.filter((option) => option !== "-");
  return startOf(args.slice(end), ["python", ...kept]);
}

// src/languages/python/project/test-setups.ts
var AUXILIARY = /(?:^|\/)(?:examples?|samples?|demos?|docs?|tests?|testing|fixtures)(?:\/|$)/;
var TEST_SCRIPTS = ["runtests.py", "run_tests.py", "tests/runtests.py"];
var PYTEST = /\bpytest\b/;
var DJANGO_UNDER_PYTEST = /pytest[-_]django|django\.setup|DJANGO_SETTINGS_MODULE/;
var TestSetups = class {
  #project;
  #suites = /* @__PURE__ */ new Map();
  /** The texts of each folder's manifests and requirements files. */
  #textsIn = /* @__PURE__ */ new Map();
  constructor(project) {
    this.#project = project;
    for (const [path, text] of project.texts) {
      const folder = posix8.dirname(path.replace(/(?<=^|\/)requirements\/(?=[^/]+$)/, ""));
      this.#textsIn.set(folder, `${this.#textsIn.get(folder) ?? ""}
${text}`);
    }
  }
  of = (path) => this.#setupsIn(posix8.dirname(path))(path);
  /** Every suite that may run the file. */
  suitesOf = (path) => this.#suitesIn(this.of(path));
  #suitesIn = memoize(
    ({ ways, pytestIfNeeded }) => unique([...ways.flat(), ...pytestIfNeeded ? [pytestIfNeeded] : []])
  );
  /** Gives the setup of each of a folder's files, which is nearly always the same for all. */
  #setupsIn = memoize((parent) => {
    const file = joinPath(parent, "file.py");
    const declaring = foldersAbove(file).filter((folder2) => this.#declaredAt(folder2).length > 0);
    const home = this.#project.packageOf(file);
    const isAuxiliary = (folder2, outer) => AUXILIARY.test(relativeTo(outer, folder2));
    const folder = declaring.find((each, index) => !isAuxiliary(each, declaring[index + 1] ?? each));
    if (folder === void 0) return () => this.#assumedFor(file);
    const declared = { ways: this.#declaredAt(folder) };
    const suites = this.#suitesIn(declared);
    const startsInHome = suites.some(({ paths }) => paths.some((start) => isWithin(start, home)));
    if (isWithin(folder, home) || isAuxiliary(home, folder) || startsInHome) return () => declared;
    return (path) => suites.some(
      ({ paths, verdictOn }) => paths.some((start) => isWithin(path, start)) || verdictOn(path) === "ignored"
    ) ? declared : this.#assumedFor(file);
  });
  /** What a folder's test tasks run, and plain pytest if it is configured there and no task runs it. */
  #declaredAt = memoize((folder) => {
    if (!this.#textsIn.has(folder)) return [];
    const isConfigured = readPytestConfig(this.#project, folder) !== null;
    const isUsable = ({ runner, folder: where, script }) => !(runner === "other" && isConfigured) && (script === null || this.#project.files.has(joinPath(where, script)));
    const tasks = testTasksAt(this.#project, folder).map((task) => task.flatMap((command) => invocationOf(command) ?? []).filter(isUsable)).filter((task) => task.length > 0);
    const needsPlain = isConfigured && !tasks.flat().some(({ runner }) => runner === "pytest");
    const isOpaque = (task) => Number(task.every(({ runner }) => runner === "other"));
    const all = [
      ...tasks.sort((a, b) => isOpaque(a) - isOpaque(b)),
      ...needsPlain ? [[this.#plainPytest(folder)]] : []
    ];
    return all.map((task) => unique(task.map((invocation) => this.#suite(invocation))));
  });
  /** With tests/pytest.ini, pytest is usually started in the package, as `pytest tests`. */
  #plainPytest(folder) {
    const home = this.#project.packageOf(joinPath(folder, "file.py"));
    const inner = relativeTo(home, folder);
    return /^test(?:s|ing)?(?:\/|$)/.test(inner) ? { ...assumed("pytest", home), args: [inner] } : assumed("pytest", folder);
  }
  #assumedFor = memoize((path) => {
    const project = this.#project;
    const home = project.packageOf(path);
    const folders = foldersAbove(path);
    const mentions = (word) => folders.some((folder) => this.#mentions(folder)(word));
    const pytest = this.#suite(assumed("pytest", home));
    if (this.#hasPytestConfig(home)) return { ways: [[pytest]] };
    const usesPytest = conftestsAbove(path).some((conftest) => project.files.has(conftest)) || mentions(PYTEST);
    const script = TEST_SCRIPTS.find((name) => project.files.has(joinPath(home, name)));
    if (script !== void 0 && !usesPytest) return { ways: [[this.#suite(assumed("other", home, script))]] };
    const site = folders.find((folder) => project.files.has(joinPath(folder, "manage.py")));
    const standard = this.#suite(site === void 0 ? assumed("unittest", home) : assumed("django", site, "manage.py"));
    return usesPytest && (site === void 0 || mentions(DJANGO_UNDER_PYTEST)) ? { ways: [[pytest], [standard]] } : { ways: [[standard]], pytestIfNeeded: pytest };
  });
  #hasPytestConfig = memoize((folder) => findPytestConfig(this.#project, folder) !== null);
  #mentions = memoize(
    (folder) => memoize((word) => word.test(this.#textsIn.get(folder) ?? ""))
  );
  #suite(given) {
    const project = this.#project;
    return getOrCreate(this.#suites, JSON.stringify(given), () => {
      const invocation = given.launcher.length > 0 ? given : { ...given, launcher: launcherOf(project, given) };
      if (invocation.runner === "other") return wholeCommandSuite(invocation);
      return { pytest: pytestSuite, unittest: unittestSuite, django: djangoSuite }[invocation.runner](
        project,
        invocation
      );
    });
  }
};
function assumed(runner, folder, script = null) {
  const program = [
    "python",
    ...script === null ? ["-m", runner] : [script],
    ...runner === "django" ? ["test"] : []
  ];
  return { runner, source: null, folder, env: {}, launcher: [], program, script, args: [] };
}

// src/languages/python/project/index.ts
async function readProject(project, read) {
  const files = await readPythonFiles(project, read);
  const setups = new TestSetups(files);
  return {
    isTestFile: (path, hints) => setups.suitesOf(path).some((suite) => isNamedAsTest(suite, path) && definesTests(hints, suite.names)),
    async link(input) {
      const { link } = await import("./link-H54YXAWN.js");
      return link({ ...input, texts: files.texts }, readManifests(project), setups);
    }
  };
}
function isNamedAsTest(suite, path) {
  if (suite.verdictOn(path) !== "collected" || path.endsWith("__init__.py")) return false;
  return suite.verdictOn(joinPath(suite.folder, "module.py")) !== "collected";
}
export {
  readProject
};
