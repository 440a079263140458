import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  findPytestConfig,
  listSetting,
  readPytestFile
} from "./chunk-S5NGTOK2.js";
import {
  isComputed,
  shellWords
} from "./chunk-6WPNIWQ4.js";
import {
  stringsOf
} from "./chunk-ZPPTISZY.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-VWE7J33Q.js";
import {
  memoize,
  sum
} from "./chunk-R64VFNBZ.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";

// src/languages/python/paths.ts
function dottedName(path) {
  return path.replace(/(?:\/__init__)?\.pyx?$/, "").replaceAll("/", ".");
}
function asArgument(path) {
  return path.replace(/^(?=[-@])/, "./");
}

// src/languages/python/project/list-variables.ts
var STRING = /"([^"\\\n]*)"|'([^'\\\n]*)'/g;
var STRING_OR_COMMENT = /("""[\s\S]*?"""|'''[\s\S]*?'''|#.*)|"[^"\n]*"|'[^'\n]*'/g;
var ITEMS = String.raw`(?:\s|,|"[^"\\\n]*"|'[^'\\\n]*')*`;
var LITERAL_UPDATE = new RegExp(
  String.raw`^(?:(?::[^=\n]*)? *\+?= *(?:\[${ITEMS}\]|\(${ITEMS}\)|"[^"\n]*"|'[^'\n]*')` + String.raw`|\.(?:append|extend)\((?:\[${ITEMS}\]|${ITEMS})\))(?=[ \t\r]*(?:\n|$))`
);
function readListVariable(text, name) {
  if (!text.includes(name)) return null;
  const code = text.replace(STRING_OR_COMMENT, (match, prose) => prose === void 0 ? match : "");
  const uses = [...code.matchAll(new RegExp(String.raw`\b${name}\b`, "g"))].map(({ index }) => ({
    isTopLevel: index === 0 || code[index - 1] === "\n",
    update: LITERAL_UPDATE.exec(code.slice(index + name.length))?.[0]
  }));
  if (uses.length === 0) return null;
  const stringsIn = (chosen) => chosen.flatMap(({ update = "" }) => [...update.matchAll(STRING)].map((match) => match[1] ?? match[2] ?? ""));
  const isReassigned = uses.slice(1).some(({ update = "" }) => /^[^+.("'[]*=/.test(update));
  const isComputed2 = uses.some(({ update }) => update === void 0);
  const certain = isReassigned || isComputed2 ? [] : uses.filter(({ isTopLevel }) => isTopLevel);
  return {
    always: stringsIn(certain),
    sometimes: stringsIn(uses.filter((use) => !certain.includes(use))),
    isComputed: isComputed2
  };
}

// src/languages/python/project/suites/pytest-collection.ts
import { posix } from "node:path";

// src/languages/python/project/fnmatch.ts
var PART = /\[!?.[^\]]*\]|./gs;
function fnmatch(pattern, text) {
  let offset = 0;
  for (const piece of piecesOf(pattern)) {
    piece.lastIndex = offset;
    if (!piece.test(text)) return false;
    offset = piece.lastIndex;
  }
  return true;
}
var piecesOf = memoize((pattern) => {
  const sources = (pattern.match(PART) ?? []).map(sourceOf).join("").split("\0");
  return sources.map((source, index) => {
    const anchored = `${index === 0 ? "^" : ""}${source}${index === sources.length - 1 ? "$" : ""}`;
    return new RegExp(anchored, "gs");
  });
});
function sourceOf(part) {
  if (part === "*") return "\0";
  if (part === "?") return ".";
  if (part.length === 1) return escaped(part);
  const negated = part.startsWith("[!") && part.length > 3;
  const members = part.slice(negated ? 2 : 1, -1).replace(/(.)-(.)|./gs, (member, from, to) => {
    if (from === void 0 || to === void 0) return escaped(member);
    return from <= to ? `${escaped(from)}-${escaped(to)}` : "";
  });
  return `[${negated ? "^" : ""}${members}]`;
}
function escaped(character) {
  return character.replace(/\W/, "\\$&");
}

// src/languages/python/project/suites/pytest-collection.ts
var Collection = class {
  #project;
  #rules;
  constructor(project, rules) {
    this.#project = project;
    this.#rules = rules;
  }
  verdictOn(path) {
    const { starts, pythonFiles, deselected } = this.#rules;
    const isDeselected = deselected.some((prefix) => `${path}::`.startsWith(prefix));
    const isSkipped = !starts.includes(path) && (this.#isInSkipped(posix.dirname(path)) || this.#skips(path, false));
    if (isDeselected || isSkipped) return "ignored";
    if (!starts.some((start) => isWithin(path, start))) return "elsewhere";
    const isNamed = starts.includes(path) || pythonFiles.some((pattern) => matchesPath(pattern, path));
    return isNamed ? "collected" : "other_name";
  }
  /** A conftest.py whose code may skip the file, on a condition or by a rule that we cannot read. */
  undecidedBy(path) {
    const steps = this.#stepsTo(path);
    const lists = steps.flatMap(
      (step) => this.#ignoreLists(posix.dirname(step)).filter(
        ({ isComputed: isComputed2, sometimes, matches }) => isComputed2 || sometimes.some((entry) => matches(entry, step))
      )
    );
    const hasHook = (conftest) => this.#project.texts.get(conftest)?.includes("def pytest_ignore_collect") === true;
    return lists[0]?.conftest ?? (steps.length > 0 ? conftestsAbove(path).find(hasHook) : void 0);
  }
  /** The file and the folders above it, up to the nearest start. A start itself is never skipped. */
  #stepsTo(path) {
    const chain = [path, ...foldersAbove(path)];
    const start = chain.findIndex((step) => this.#rules.starts.includes(step));
    return chain.slice(0, start);
  }
  /** Whether the search skips the folder, or one between it and the nearest start. */
  #isInSkipped = memoize(
    (folder) => this.#stepsTo(folder).some((step) => this.#skips(step, true))
  );
  #skips(path, isFolder) {
    const { ignored, ignoredGlobs, noRecurse } = this.#rules;
    const isListed = ({ always, matches }) => always.some((entry) => matches(entry, path));
    return ignored.includes(path) || ignoredGlobs.some((glob) => fnmatch(glob, path)) || this.#ignoreLists(posix.dirname(path)).some(isListed) || isFolder && noRecurse.some((pattern) => matchesPath(pattern, path));
  }
  /** The lists that apply to a folder's entries. For each variable, only the nearest conftest.py that has it counts. */
  #ignoreLists = memoize(
    (folder) => ["collect_ignore", "collect_ignore_glob"].flatMap((name) => {
      for (const conftest of conftestsAbove(joinPath(folder, "file"))) {
        const list = readListVariable(this.#project.texts.get(conftest) ?? "", name);
        const matches = (entry, path) => {
          const full = joinPath(posix.dirname(conftest), entry);
          return name === "collect_ignore" ? full === path : fnmatch(full, path);
        };
        if (list) return [{ ...list, conftest, matches }];
      }
      return [];
    })
  );
};
function conftestsAbove(path) {
  return foldersAbove(path).map((folder) => joinPath(folder, "conftest.py"));
}
function matchesPath(pattern, path) {
  return pattern.includes("/") ? fnmatch(`*/${pattern}`, `/${path}`) : fnmatch(pattern, posix.basename(path));
}

// src/languages/python/project/suites/pytest.ts
import { posix as posix3 } from "node:path";

// src/languages/python/project/suites/arguments.ts
function parseArguments(words, valued, isOperand) {
  const parsed = { options: [], operands: [] };
  let open = null;
  for (const word of words.filter((each) => each !== "--")) {
    if (word.startsWith("-")) {
      const [, name = word, value = null] = (valued.has(word.slice(0, 2)) ? /^(-\w)=?(.+)$/s : /^(--[^=]+)=(.*)$/s).exec(word) ?? [];
      const option = { name, value, words: [word] };
      parsed.options.push(option);
      open = value === null ? option : null;
      continue;
    }
    if (open && (valued.has(open.name) || !(isOperand(word) || isComputed(word)))) {
      open.value = word;
      open.words.push(word);
    } else parsed.operands.push(word);
    open = null;
  }
  return parsed;
}
function valuesOf(options, ...names) {
  return options.flatMap(({ name, value }) => names.includes(name) && value && !isComputed(value) ? value : []);
}
function keptWords(options, dropped) {
  return options.flatMap(({ name, words }) => dropped.test(name) || words.some(isComputed) ? [] : words);
}

// src/languages/python/project/suites/cases.ts
var MAX_BYTES = process.platform === "win32" ? 3e3 : 6e4;
var PYTEST_CASE = new RegExp("^\\p{XID_Continue}+(?:::\\p{XID_Continue}+)*$", "u");
var UNITTEST_CASE = new RegExp("^\\p{XID_Continue}+\\.[^./\\\\]+$", "u");
function caseArguments(prefix, names, form) {
  if (!names?.length || !names.every((name) => form.test(name))) return null;
  const args = names.map((name) => prefix + name);
  return sum(args.map((argument) => Buffer.byteLength(argument))) <= MAX_BYTES ? args : null;
}
function caseLabels(path, names) {
  const module = /^(?![-@])([^.]+)(?<!__init__)\.py$/.exec(path)?.[1];
  return module === void 0 ? null : caseArguments(`${module.replaceAll("/", ".")}.`, names, UNITTEST_CASE);
}

// src/languages/python/project/suites/pytest-settings.ts
import { posix as posix2 } from "node:path";

// src/languages/python/project/suites/suite.ts
var PLAIN_SUITE = {
  filters: [],
  names: null,
  runsDoctests: () => false,
  plugins: [],
  namedModules: [],
  script: null,
  usedFixtures: [],
  setsUpDjango: false,
  unanalysed: []
};
function commandOf({ folder, launcher, program, env }, args) {
  return {
    folder,
    ...launcher.length > 0 && { launcher },
    args: [...program, ...args],
    ...Object.keys(env).length > 0 && { env }
  };
}
function wholeSuiteOf(invocation) {
  const { source, args } = invocation;
  return source === null || args.some(isComputed) ? void 0 : commandOf(invocation, args);
}
function dottedNamesIn(text) {
  const names = text.match(/(?<![\w./*-])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+(?![\w./*-])/g) ?? [];
  return names.filter((name) => !name.endsWith(".py"));
}
function modulesInEnvironment(env) {
  const { DJANGO_SETTINGS_MODULE: settings } = env;
  return [...settings ? [settings] : [], ...Object.values(env).flatMap(dottedNamesIn)];
}

// src/languages/python/project/suites/pytest-settings.ts
var VALUED = wordSet(`
  -c -k -m -n -o -p -r -W --basetemp --confcutdir --config-file --cov --cov-config --cov-report --dc --deselect
  --doctest-glob --ds --ignore --ignore-glob --junit-xml --junitxml --log-file --override-ini --rootdir
`);
var DEFAULT_NO_RECURSE = "'*.egg' '.*' _darcs build CVS dist node_modules venv '{arch}'";
var NOT_IMPORTED = /^(?:--cov|--deselect$|--ignore|-[kmWo]$|addopts$|filterwarnings$|markers$|norecursedirs$|python_|testpaths$|log_)/;
function readPytestSettings(project, { folder, args, env }) {
  const pathsOf = (word) => project.find(folder, word.replace(/::.*/, ""));
  const parse = (words) => parseArguments(words, VALUED, (word) => pathsOf(word).length > 0 || isDocument(word));
  const own = parse(args);
  const [named] = valuesOf(own.options, "-c", "--config-file");
  const config = named === void 0 ? findPytestConfig(project, commonFolder(own.operands.flatMap(pathsOf)) ?? folder) : readPytestFile(project, joinPath(folder, named));
  const withOverrides = (options2) => {
    const overrides = valuesOf(options2, "-o", "--override-ini").map((override) => override.split(/=(.*)/s));
    return { ...config?.settings, ...Object.fromEntries(overrides) };
  };
  const added = [
    listSetting({ settings: withOverrides(own.options) }, "addopts"),
    shellWords(env.PYTEST_ADDOPTS ?? "")
  ];
  const all = [...added.map(parse), own];
  const options = all.flatMap((each) => each.options);
  const settings = withOverrides(options);
  const rootdir = config ? posix2.dirname(config.path) : folder;
  const operands = own.operands.some(isComputed) ? [] : all.flatMap((each) => each.operands);
  const besideComputed = operands.length > 0 ? [] : own.operands.flatMap(pathsOf).filter((path) => !isWithin(path, folder));
  const testPaths = rootdir === folder ? listSetting({ settings }, "testpaths") : [];
  const paths = (operands.length > 0 ? operands : testPaths).flatMap(pathsOf);
  const pathOptions = (name) => valuesOf(options, name).map((value) => joinPath(folder, value));
  const rules = {
    starts: [
      ...paths.length > 0 || operands.length > 0 && operands.every(isDocument) ? paths : [folder],
      ...besideComputed
    ],
    pythonFiles: listSetting({ settings }, "python_files", "test_*.py *_test.py"),
    noRecurse: listSetting({ settings }, "norecursedirs", DEFAULT_NO_RECURSE),
    ignored: pathOptions("--ignore"),
    ignoredGlobs: pathOptions("--ignore-glob"),
    deselected: valuesOf(options, "--deselect").map((prefix) => posix2.join(rootdir, prefix))
  };
  return { config, settings, own, options, rules, hasPaths: paths.length > 0 };
}
function isDocument(word) {
  return /\.(?:rst|txt|md)$/.test(word);
}
function djangoSettingsOf({ settings, options }, env) {
  const fromEnvPlugin = stringsOf(settings.env).flatMap(
    (text) => /DJANGO_SETTINGS_MODULE *= *([\w.]+)/.exec(text)?.[1]
  );
  return stringsOf([
    ...valuesOf(options, "--ds"),
    env.DJANGO_SETTINGS_MODULE,
    settings.DJANGO_SETTINGS_MODULE,
    ...fromEnvPlugin
  ]);
}
function modulesNamedBy({ settings, options }, env) {
  const filters = [
    ...stringsOf(settings.filterwarnings).flatMap((text) => text.split("\n")),
    ...valuesOf(options, "-W")
  ];
  const values = [...Object.entries(settings), ...options.map(({ name, value }) => [name, value])].filter(([name]) => !NOT_IMPORTED.test(name) && name !== "-p").flatMap(([, value]) => stringsOf(value));
  const categories = filters.map((filter) => filter.split(":")[2] ?? "");
  return [...[...values, ...categories].flatMap(dottedNamesIn), ...modulesInEnvironment(env)];
}
function commonFolder(paths) {
  const [first] = paths;
  if (first === void 0) return void 0;
  return [first, ...foldersAbove(first)].find((folder) => paths.every((path) => isWithin(path, folder)));
}

// src/languages/python/project/suites/pytest.ts
var DROPPED = /^(?:--cov(?:-.*)?|--no-cov.*|--pyargs|-f|--looponfail|--lf|--last-failed|--testmon.*|--picked)$/;
var FILTERS = ["-m", "-k", "--deselect"];
var DESELECTS = /\bpytest_deselected\b|\bitems(?:\[:\] *=|\.(?:remove|pop|clear)\()|\bdel items\b/;
var NO_TESTS = 5;
function pytestSuite(project, invocation) {
  const { folder, env, source } = invocation;
  const pytest = readPytestSettings(project, invocation);
  const { options, own } = pytest;
  const collection = new Collection(project, pytest.rules);
  const runner = namingRunner(project, invocation, pytest);
  const searching = searchingRunner(invocation, pytest);
  const undecided = memoize((conftest) => ({
    ...searching,
    caveat: `We cannot tell which files ${conftest} skips, so pytest decides, and a selected file may not run.`
  }));
  const djangoSettings = djangoSettingsOf(pytest, env);
  const has = (option) => options.some(({ name }) => name === option);
  const hasCollectHook = project.collectHooks.some((path) => isWithin(path, folder));
  return {
    folder,
    paths: source !== null || pytest.hasPaths ? pytest.rules.starts : [],
    filters: valuesOf(own.options, ...FILTERS),
    verdictOn: (path) => collection.verdictOn(path),
    runnerFor(path) {
      const conftest = collection.undecidedBy(path);
      if (conftest !== void 0) return undecided(conftest);
      return path.includes("[") ? searching : runner;
    },
    names: {
      isFunction: nameMatcher(listSetting(pytest, "python_functions", "test")),
      isClass: nameMatcher(listSetting(pytest, "python_classes", "Test"))
    },
    runsDoctests: (path) => has("--doctest-modules") && !["setup.py", "__main__.py"].includes(posix3.basename(path)) && ["collected", "other_name"].includes(collection.verdictOn(path)),
    plugins: [...valuesOf(options, "-p"), ...env.PYTEST_PLUGINS?.split(",") ?? []].map((name) => name.trim()),
    namedModules: [...djangoSettings, ...modulesNamedBy(pytest, env)],
    script: null,
    usedFixtures: listSetting(pytest, "usefixtures"),
    setsUpDjango: djangoSettings.length > 0,
    unanalysed: [
      ...["--doctest-glob"].filter(has),
      ...own.operands.filter(isDocument).map((document) => `pytest ${document}`),
      ...hasCollectHook ? ["pytest_collect_file"] : []
    ]
  };
}
function namingRunner(project, invocation, pytest) {
  const { folder, source } = invocation;
  const { config, own, options } = pytest;
  const isFiltered = valuesOf(options, ...FILTERS).length > 0;
  const deselects = memoize((conftest) => DESELECTS.test(project.texts.get(conftest) ?? ""));
  const configOption = (files) => {
    const found = findPytestConfig(project, commonFolder(files) ?? folder);
    const isSettled = found?.path === config?.path || valuesOf(own.options, "-c", "--config-file").length > 0;
    return config && !isSettled ? ["-c", relativeTo(folder, config.path)] : [];
  };
  const commands = (files, cases) => {
    const paths = files.flatMap((file) => {
      const path = asArgument(relativeTo(folder, file));
      return caseArguments(`${path}::`, cases?.get(file), PYTEST_CASE) ?? path;
    });
    const command = commandOf(invocation, [...keptWords(own.options, DROPPED), ...configOption(files), ...paths]);
    return [
      isFiltered || files.flatMap(conftestsAbove).some(deselects) ? { ...command, emptyStatus: NO_TESTS } : command
    ];
  };
  const caveat = `Part of the pytest command in ${source} is computed, so pytest is run without that part.`;
  return {
    name: "pytest",
    commands,
    coverage: coverageOf(pytest),
    // With `testpaths`, pytest finds the whole suite by itself. A computed option such as `--basetemp` is left out.
    wholeSuite: wholeSuiteOf(invocation) ?? ((source !== null || pytest.hasPaths) && !own.operands.some(isComputed) ? commandOf(invocation, [...keptWords(own.options, DROPPED), ...own.operands]) : void 0),
    ...own.operands.some(isComputed) && { caveat }
  };
}
function searchingRunner(invocation, pytest) {
  const { folder } = invocation;
  const { own, rules } = pytest;
  const starts = own.operands.length > 0 ? rules.starts.map((start) => asArgument(relativeTo(folder, start))) : [];
  const commands = (files) => {
    const patterns = files.map((file) => file.replace(/[\s'"\\*[\]]/g, "?")).join(" ");
    const args = [...keptWords(own.options, DROPPED), "-o", `python_files=${patterns}`, ...starts];
    return [{ ...commandOf(invocation, args), emptyStatus: NO_TESTS }];
  };
  return { name: "pytest", commands, coverage: coverageOf(pytest), reorders: true };
}
function coverageOf({ options, own }) {
  const isAdded = options.some((option) => option.name === "--cov" && !own.options.includes(option));
  return { on: ["--cov", "--cov-fail-under=0"], off: isAdded ? ["--no-cov"] : [] };
}
function nameMatcher(entries) {
  return (name) => entries.some((entry) => name.startsWith(entry) || fnmatch(entry, name));
}

export {
  dottedName,
  asArgument,
  parseArguments,
  valuesOf,
  keptWords,
  caseLabels,
  fnmatch,
  PLAIN_SUITE,
  commandOf,
  wholeSuiteOf,
  dottedNamesIn,
  modulesInEnvironment,
  readListVariable,
  conftestsAbove,
  NO_TESTS,
  pytestSuite
};
