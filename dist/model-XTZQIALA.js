import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  optionsBefore
} from "./chunk-FKHQ2JCB.js";
import {
  parseYaml
} from "./chunk-TJENFZP4.js";
import {
  possibleLoads,
  topLevelLoads
} from "./chunk-KRGNFNJC.js";
import {
  readMakefile
} from "./chunk-L6G3VDPK.js";
import {
  COMPUTED,
  commandsIn,
  environmentOf,
  isComputed
} from "./chunk-6WPNIWQ4.js";
import "./chunk-7SMCV32L.js";
import {
  stringsOf,
  tableAt
} from "./chunk-ZPPTISZY.js";
import "./chunk-NOQGF6KV.js";
import {
  require_picomatch
} from "./chunk-HGLNYLFR.js";
import "./chunk-SJOSDGVD.js";
import {
  argumentsOf,
  parseModFile,
  replacementsIn
} from "./chunk-4DU6XX7I.js";
import {
  templateMembers
} from "./chunk-TXOB764C.js";
import {
  EMBED,
  OWN_BINARY,
  OWN_PACKAGE,
  isExternalTest,
  isImportPath,
  isTestFile,
  parseNameSpecifier
} from "./chunk-4HM2YVRR.js";
import {
  MODULE_UNIT
} from "./chunk-BIBAEV6M.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-VWE7J33Q.js";
import {
  append,
  groupBy,
  lazy,
  memoize,
  reachableFrom,
  unique
} from "./chunk-R64VFNBZ.js";
import {
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/languages/go/link/index.ts
import { posix as posix9 } from "node:path";

// src/languages/go/runner/index.ts
import { posix as posix6 } from "node:path";

// src/languages/go/runner/builds.ts
import { posix as posix4 } from "node:path";

// src/languages/go/runner/constraints.ts
import { posix } from "node:path";
var UNIX = wordSet("aix android darwin dragonfly freebsd hurd illumos ios linux netbsd openbsd solaris");
var SYSTEMS = /* @__PURE__ */ new Set([...UNIX, ...wordSet("js nacl plan9 wasip1 windows zos")]);
var ARCHITECTURES = wordSet(`
  386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32 mips64p32le ppc ppc64 ppc64le
  riscv riscv64 s390 s390x sparc sparc64 wasm`);
var GO_NAMES = {
  win32: "windows",
  sunos: "solaris",
  x64: "amd64",
  ia32: "386",
  ppc64: "ppc64le"
};
var OF_TOOLCHAIN = /^(?:unix|gc|gccgo|go1\.\d+)$/;
var MAX_TOKENS = 1e3;
function constraintOf(path, facts) {
  const [, ...parts] = (posix.basename(path).split(".")[0] ?? "").replace(/_test$/, "").split("_");
  const [system = "", last = ""] = [parts.at(-2), parts.at(-1)];
  const suffixes = SYSTEMS.has(system) && ARCHITECTURES.has(last) ? [system, last] : [last].filter(isPlatform);
  const cgo = facts?.imports.some(({ specifier }) => specifier === "C") ? ["cgo"] : [];
  return [...facts?.buildConstraint ? [`(${facts.buildConstraint})`] : [], ...suffixes, ...cgo].join(" && ");
}
function tagsOf({ tags, flags, env }) {
  const [system = "", architecture = ""] = [process.platform, process.arch].map((name) => GO_NAMES[name] ?? name);
  const options = [...flags, ...env.GOFLAGS?.split(" ") ?? []];
  return [
    ...[system, architecture, "gc", ...UNIX.has(system) ? ["unix"] : [], ...env.CGO_ENABLED === "0" ? [] : ["cgo"]],
    ...["race", "msan", "asan"].filter((name) => options.includes(`-${name}`) || options.includes(`--${name}`)),
    ...env.GOEXPERIMENT?.split(",").map((name) => `goexperiment.${name}`) ?? [],
    ...tags
  ];
}
function whereCompiled(constraint, tags) {
  const here = (tag) => Number(tags.has(tag) || /^go1\.\d+$/.test(tag));
  if (evaluate(constraint, here) === 1) return "here";
  const anywhere = (tag) => isPlatform(tag) || OF_TOOLCHAIN.test(tag) ? 0.5 : here(tag);
  return evaluate(constraint, anywhere) > 0 ? "elsewhere" : "never";
}
function isPlatform(tag) {
  return SYSTEMS.has(tag) || ARCHITECTURES.has(tag);
}
function evaluate(constraint, truthOf) {
  const tokens = constraint.match(/&&|\|\||[\p{L}\d_.]+|\S/gu) ?? [];
  let next = 0;
  const accept = (token) => tokens[next] === token && ++next > 0;
  const joined = (operator, combine, operand) => {
    const values = [operand()];
    while (accept(operator)) values.push(operand());
    return combine(...values);
  };
  const either = () => joined("||", Math.max, () => joined("&&", Math.min, single));
  const single = () => {
    if (accept("!")) return 1 - single();
    if (!accept("(")) return /^[\p{L}\d_.]/u.test(tokens[next] ?? "") ? truthOf(tokens[next++] ?? "") : Number.NaN;
    const inner = either();
    return accept(")") ? inner : Number.NaN;
  };
  const value = tokens.length > MAX_TOKENS ? Number.NaN : either();
  return Number.isNaN(value) || next < tokens.length ? 1 : value;
}

// src/languages/go/runner/importers.ts
import { posix as posix2 } from "node:path";
var Importers = class {
  #facts;
  /** By folder, the files that import it, and the folders that its product code imports. */
  #imports;
  constructor({ facts }, project) {
    this.#facts = facts;
    this.#imports = lazy(() => {
      const [importing, imported] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
      for (const [file, { imports }] of facts)
        for (const { specifier } of imports.filter((each) => isImportPath(each.specifier)))
          for (const folder of project.foldersOf(specifier, file)) {
            append(importing, folder, file);
            if (!isTestFile(file)) append(imported, posix2.dirname(file), folder);
          }
      return { importing, imported };
    });
  }
  /** The folders themselves, and those that import one at any depth. */
  ofAny(folders) {
    return /* @__PURE__ */ new Set([...folders, ...this.#filesImporting(folders).map(posix2.dirname)]);
  }
  /**
   * The packages that the folder imports and whose own tests import it, both at any depth. Go allows that only from an
   * external test package, and reports the cycle only when it builds those tests.
   */
  inTestCycleWith(folder) {
    const imported = reachableFrom([folder], (each) => this.#imports().imported.get(each) ?? []);
    const tests = this.#filesImporting([folder]).filter(
      (file) => isTestFile(file) && !isExternalTest(file, this.#facts.get(file))
    );
    return unique(tests.map(posix2.dirname)).filter((each) => imported.has(each));
  }
  /** At any depth. What a `_test.go` file imports is not passed on. */
  #filesImporting(folders) {
    const importing = (folder) => this.#imports().importing.get(folder) ?? [];
    const packages = reachableFrom(
      folders,
      (folder) => importing(folder).filter((file) => !isTestFile(file)).map(posix2.dirname)
    );
    return [...packages].flatMap(importing);
  }
};

// src/languages/go/project/runs/test-run.ts
import { posix as posix3 } from "node:path";
var PLAIN_RUN = {
  folder: ".",
  packages: ["./..."],
  flags: [],
  passed: [],
  env: {},
  tags: [],
  isPartial: false
};
var VALUED = wordSet(`
  C asmflags bench benchtime blockprofile blockprofilerate buildmode compiler count covermode coverpkg coverprofile cpu
  cpuprofile exec fuzz fuzzminimizetime fuzztime gccgoflags gcflags installsuffix ldflags list memprofile memprofilerate mod
  modfile mutexprofile mutexprofilefraction o outputdir overlay p parallel pgo pkgdir run shuffle skip tags timeout toolexec
  trace vet`);
var SWITCHES = wordSet(`
  a artifacts asan benchmem buildvcs c cover failfast fullpath i json linkshared modcacherw msan n race short trimpath v work x`);
var DROPPED = wordPattern(String.raw`
  C a artifacts bench\w* \w+profile\w* cover\w* fullpath fuzz\w* i json o outputdir run trace v work x`);
var OTHER_PURPOSE = wordPattern(
  String.raw`c n list fuzz (?:[\w-]+[.-])?(?:update|regen|rewrite|overwrite|record)[\w.-]*`
);
var LOCAL_VARIABLE = /^(?:\w*PATH|GO(?:BIN|ROOT|CACHE|MODCACHE|TMPDIR|COVERDIR|PROXY|SUMDB)|GOTESTSUM_\w+)$/;
var VALUED_IN_GOTESTSUM = wordPattern(String.raw`
  -f --(?:format|format-icons|hide-summary|jsonfile[\w-]*|junitfile(?:-project-name|-test\S+)?|max-fails|post-run-command)
  --rerun-fails-(?:max-failures|report)`);
function testRunOf(command) {
  const args = goTestArguments(command.words);
  if (!args || command.env.GOOS || command.env.GOARCH) return null;
  const { flags, packages, passed } = parseArguments(args);
  const all = [...parseArguments((command.env.GOFLAGS ?? "").split(" ")).flags, ...flags];
  const find = (wanted) => all.findLast(({ name }) => name === wanted);
  const filter = find("run")?.value;
  const names = [...all.map(({ name }) => name), ...passed.flatMap((word) => flagIn(word)?.name ?? [])];
  if (names.some((name) => OTHER_PURPOSE.test(name))) return null;
  if (filter !== void 0 && (find("bench") || /^(?:\^?\$\^?|\^#|-|none|x+|\w*nothing\w*)$/i.test(filter)))
    return null;
  const tags = find("tags")?.value ?? "";
  return {
    folder: joinPath(command.folder, find("C")?.value ?? "."),
    packages: packages.length > 0 ? packages : ["."],
    flags: flags.flatMap(({ name, words }) => DROPPED.test(name) || words.some(isComputed) ? [] : words),
    passed: passed.some(isComputed) ? [] : passed,
    env: Object.fromEntries(
      Object.entries(command.env).filter(([name, value]) => value !== "" && !LOCAL_VARIABLE.test(name))
    ),
    tags: isComputed(tags) ? [] : unique(tags.split(/[,\s]+/).filter(Boolean)).sort(),
    isPartial: ["run", "skip", "short"].some(find)
  };
}
function goTestArguments(words) {
  const names = words.map((word) => posix3.basename(word).replace(/@.*/, ""));
  const isGo = (index) => /^(?:go|gotip|richgo)$/.test(names[index] ?? "") || isComputed(names[index] ?? "");
  const start = /^(?:xargs|time|timeout|nice|retry|xvfb-run)$/.test(names[0] ?? "") ? names.findIndex((name) => name === "go" || name === "gotestsum") : 0;
  const [, first, second, third] = words.slice(start);
  const piped = names[0] === "xargs" ? ["./..."] : [];
  if (isGo(start) && first === "test") return [...piped, ...words.slice(start + 2)];
  if (isGo(start) && first === "-C" && third === "test") return [first, second ?? ".", ...words.slice(start + 4)];
  const wrapper = names.indexOf("gotestsum");
  const isStarted = wrapper === start || isGo(start) && (first === "run" || first === "tool");
  return wrapper >= 0 && isStarted ? argumentsOfGotestsum(words.slice(wrapper + 1)) : null;
}
function argumentsOfGotestsum(words) {
  const packages = [];
  let index = 0;
  for (; words[index]?.startsWith("-") && words[index] !== "--"; index++) {
    const [option = "", value] = (words[index] ?? "").split(/=(.*)/s);
    if (/^--(?:watch|version|help)$/.test(option)) return null;
    if (option === "--packages") packages.push(...(value ?? words[++index] ?? "").split(" "));
    else if (value === void 0 && VALUED_IN_GOTESTSUM.test(option)) index++;
  }
  const rest = words.slice(words[index] === "--" ? index + 1 : index);
  if (words.includes("--raw-command")) return goTestArguments(rest);
  if (rest[0] === "tool") return null;
  return rest.length + packages.length > 0 ? [...packages, ...rest] : ["./..."];
}
function parseArguments(args) {
  const parsed = { flags: [], packages: [], passed: [] };
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? "";
    const flag = flagIn(word);
    if (flag?.name === "args") return { ...parsed, passed: [...parsed.passed, ...args.slice(index)] };
    if (flag && VALUED.has(flag.name) && flag.value === void 0) {
      const value = args[++index] ?? "";
      parsed.flags.push({ ...flag, value, words: [word, value] });
    } else if (flag && (VALUED.has(flag.name) || SWITCHES.has(flag.name))) parsed.flags.push(flag);
    else if (flag || parsed.passed.length > 0) parsed.passed.push(word);
    else if (word !== "") parsed.packages.push(word);
  }
  return parsed;
}
function flagIn(word) {
  const [, name, value] = /^--?(?:test\.)?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
  return name === void 0 ? null : { name, value, words: [word] };
}

// src/languages/go/runner/run-scopes.ts
var RunScopes = class {
  #project;
  constructor(project) {
    this.#project = project;
  }
  /** A nested module is taken to be tested as the one around it is, unless it has commands of its own. */
  runsOf(folder) {
    const project = this.#project;
    const module = project.moduleOf(folder);
    const isInModule = (run) => this.#patternsOf(run).some((pattern) => project.moduleOf(pattern.folder) === module);
    const including = project.runs.filter(
      (run) => this.#patternsOf(run).some((pattern) => this.#includes(pattern, folder))
    );
    const own = (including.some(isInModule) ? including.filter(isInModule) : including).map(this.#canonical);
    if (own.length > 0) return { own, fallbacks: [this.#canonical(PLAIN_RUN)], isAssumed: false };
    if (!this.#includes({ folder: ".", isRecursive: true }, folder)) return { own, fallbacks: [], isAssumed: false };
    const nearest = project.runs.filter(isInModule).slice(0, 1).map((run) => ({ ...run, passed: [] }));
    return { own, fallbacks: [...nearest, PLAIN_RUN].map(this.#canonical), isAssumed: nearest.length > 0 };
  }
  #byOptions = /* @__PURE__ */ new Map();
  /** Runs that differ only in their packages become one object, so that their folders can share a command. */
  #canonical = (run) => {
    const key = JSON.stringify([run.flags, run.passed, run.env]);
    if (!this.#byOptions.has(key)) this.#byOptions.set(key, run);
    return this.#byOptions.get(key) ?? run;
  };
  /** A computed list, such as `$(go list ./...)`, is taken for every package below the command's folder. */
  #patternsOf = memoize(
    ({ folder, packages }) => packages.flatMap((written) => {
      if (isComputed(written) || /^(?:all|work|\.\.\.)$/.test(written)) return { folder, isRecursive: true };
      const path = written.replace(/\/?[^/]*(?:\.\.\..*|\.go)$/, "") || ".";
      const folders = path.startsWith(".") ? [joinPath(folder, path)] : this.#project.foldersOf(path, joinPath(folder, "file.go"));
      return folders.map((each) => ({ folder: each, isRecursive: written.includes("...") }));
    })
  );
  #includes(pattern, folder) {
    if (pattern.folder === folder) return true;
    if (!pattern.isRecursive || !isWithin(folder, pattern.folder)) return false;
    const { folder: root = ".", ignored = [] } = this.#project.moduleOf(folder) ?? {};
    const inModule = `./${relativeTo(root, folder)}/`;
    const isIgnored = ignored.some((each) => inModule.includes(`${each.startsWith("./") ? "" : "/"}${each}/`));
    return !isIgnored && !/(?:^|\/)(?:[_.]|vendor\/)/.test(relativeTo(pattern.folder, folder));
  }
};

// src/languages/go/runner/builds.ts
var Builds = class {
  importers;
  #input;
  #scopes;
  #byFolder;
  constructor(input, project) {
    this.#input = input;
    this.#scopes = new RunScopes(project);
    this.#byFolder = lazy(() => groupBy([...input.facts.keys()].filter(isSeenByGo).sort(), posix4.dirname));
    this.importers = new Importers(input, project);
  }
  /** The tests of a file that does not parse may be missing from its facts. */
  holdsTests(file) {
    const { units = [], problem } = this.#input.facts.get(file) ?? {};
    return isTestFile(file) && (problem !== void 0 || units.some(({ kind }) => kind === "test"));
  }
  filesIn(folder) {
    return this.#byFolder().get(folder) ?? [];
  }
  in = memoize((folder) => {
    const { own, fallbacks, isAssumed } = this.#scopes.runsOf(folder);
    const builds = [];
    for (const run of [...own, ...fallbacks]) {
      const build = this.#buildOf(folder, run, builds, own.includes(run));
      if (build) builds.push({ ...build, isAssumed });
    }
    return builds;
  });
  /**
   * After the first run, another repeats the tests only if its tags alter the code that they test, or it gives them
   * other flags, such as `-integration`. Otherwise it is left with the files that need its tags. A run that is not the
   * project's own only takes tests that no other does.
   */
  #buildOf(folder, run, earlier, isOwn) {
    const all = this.filesIn(folder);
    const files = all.filter((file) => this.#compiled(file, run) === "here");
    const isNew = (file) => earlier.every((build) => !build.files.has(file));
    const altersCode = (build) => isOwn && this.#alteredBetween(build.run)(run).has(folder);
    const altersFlags = (build) => isOwn && !run.isPartial && build.run.passed.join() !== run.passed.join();
    const repeats = earlier.every((build) => altersCode(build) || altersFlags(build));
    const tests = files.filter((file) => this.holdsTests(file) && (repeats || isNew(file)));
    const others = files.filter(
      (file) => !this.holdsTests(file) && (earlier.every(altersCode) || isOwn && isNew(file))
    );
    const targets = tests.length > 0 ? tests : [others.find(isTestFile) ?? others[0] ?? []].flat();
    const isLeft = (file) => isNew(file) && earlier.every(({ elsewhere: elsewhere2 }) => !elsewhere2.includes(file));
    const elsewhere = all.filter(
      (file) => this.holdsTests(file) && this.#compiled(file, run) === "elsewhere" && isLeft(file)
    );
    return targets.length > 0 ? { folder, run, files: new Set(files), targets, elsewhere } : null;
  }
  #compiled(file, run) {
    return this.#evaluatorOf(run)(this.#constraintOf(file));
  }
  #constraintOf = memoize((file) => constraintOf(file, this.#input.facts.get(file)));
  #evaluatorOf = memoize((run) => {
    const tags = new Set(tagsOf(run));
    return memoize((constraint) => whereCompiled(constraint, tags));
  });
  #constrainedSources = lazy(
    () => [...this.#byFolder().values()].flat().filter((file) => !isTestFile(file) && this.#constraintOf(file) !== "")
  );
  /** The folders whose tests are compiled with other product code under one run than under the other. */
  #alteredBetween = memoize(
    (first) => memoize((second) => {
      const differs = (file) => this.#compiled(file, first) === "here" !== (this.#compiled(file, second) === "here");
      return this.importers.ofAny(unique(this.#constrainedSources().filter(differs).map(posix4.dirname)));
    })
  );
};
function isSeenByGo(file) {
  return file.endsWith(".go") && !/(?:^|\/)(?:testdata\/|[_.][^/]*$)/.test(file);
}

// src/languages/go/runner/commands.ts
var MAX_PATTERN_BYTES = process.platform === "win32" ? 4e3 : 1e5;
function goCommands(run, all) {
  return [...groupBy(all, ({ module }) => module)].flatMap(([module, tests]) => {
    const root = module?.folder ?? ".";
    const env = { ...run.env, ...module?.isLeftOut ? { GOWORK: "off" } : {} };
    const commandOf = (folders, filter) => {
      const packages = folders.map((folder) => folder === root ? "." : `./${relativeTo(root, folder)}`);
      const args = ["go", "test", ...run.flags, ...packages, ...filter, ...run.passed];
      return { folder: root, args, ...Object.keys(env).length > 0 ? { env } : {} };
    };
    const whole = tests.filter(({ wanted }) => wanted === null).map(({ folder }) => folder);
    return [
      ...whole.length > 0 ? [commandOf(whole, [])] : [],
      ...groupsOf(tests).flatMap(
        ({ folders, wanted }) => patternsOf(wanted).map((pattern) => commandOf(folders, ["-run", pattern]))
      )
    ];
  });
}
function wholeSuiteOf(run, [module, ...others]) {
  if (!module || others.length > 0 || run.packages.join() !== "./..." || !isWithin(module.folder, run.folder))
    return void 0;
  return goCommands(run, [{ folder: joinPath(module.folder, "..."), module, wanted: null, unwanted: [] }])[0];
}
function groupsOf(tests) {
  const groups = [];
  for (const { folder, wanted, unwanted } of tests) {
    if (wanted === null) continue;
    const fits = (group2) => !wanted.some((name) => group2.unwanted.has(name)) && !unwanted.some((name) => group2.wanted.has(name));
    const group = groups.find(fits) ?? { folders: [], wanted: /* @__PURE__ */ new Set(), unwanted: /* @__PURE__ */ new Set() };
    if (group.folders.length === 0) groups.push(group);
    group.folders.push(folder);
    for (const name of wanted) group.wanted.add(name);
    for (const name of unwanted) group.unwanted.add(name);
  }
  return groups;
}
function patternsOf(names) {
  const parts = [];
  let bytes = Infinity;
  for (const name of names) {
    if (bytes > MAX_PATTERN_BYTES) {
      parts.push([]);
      bytes = 0;
    }
    parts.at(-1)?.push(name);
    bytes += Buffer.byteLength(name) + 1;
  }
  return parts.length > 0 ? parts.map((part) => `^(${part.join("|")})$`) : ["^$"];
}

// src/languages/go/runner/test-names.ts
import { posix as posix5 } from "node:path";
var TestNames = class {
  #facts;
  #builds;
  constructor({ facts }, builds) {
    this.#facts = facts;
    this.#builds = builds;
  }
  /** Null if they are not all known, so that the whole package must run. */
  toRun = memoize((file) => {
    const { units = [], containers = [], problem } = this.#facts.get(file) ?? {};
    if (problem !== void 0 && isTestFile(file)) return null;
    const suites = units.flatMap(
      ({ kind, container }) => kind === "test" && container !== void 0 ? containers[container]?.name ?? "" : []
    );
    if (suites.length === 0) return this.declaredIn(file);
    const names = unique(this.#filesUsing(file, suites).flatMap((each) => this.declaredIn(each)));
    return names.length > 0 ? names : null;
  });
  declaredIn(file) {
    const units = this.#facts.get(file)?.units ?? [];
    return units.flatMap(
      ({ kind, name, parent, container }) => kind === "test" && parent === MODULE_UNIT && container === void 0 ? name : []
    );
  }
  /**
   * The methods of a suite are run by a test that passes it to `suite.Run`. That test may name the suite, a type that
   * embeds it or a function that makes it, so it is in a file that uses the suite's file at some depth.
   */
  #filesUsing(file, suites) {
    const folder = posix5.dirname(file);
    const membersOf = (each) => this.#facts.get(each)?.exports ?? [];
    const declaring = this.#builds.filesIn(folder).filter((each) => membersOf(each).some((name) => suites.includes(name)));
    const users = this.#usersIn(folder);
    return [...reachableFrom([file, ...declaring], (each) => membersOf(each).flatMap((name) => users.get(name) ?? []))];
  }
  #usersIn = memoize((folder) => {
    const byName = /* @__PURE__ */ new Map();
    for (const file of this.#builds.filesIn(folder).filter(isTestFile))
      for (const { kind, specifier } of this.#facts.get(file)?.imports ?? [])
        if (kind === "name") append(byName, parseNameSpecifier(specifier).name, file);
    return byName;
  });
};

// src/languages/go/runner/index.ts
var PLATFORM_CAVEAT = "Some selected tests are compiled only for another platform or release of Go, so go test skips them on this one. Run the same command there too.";
var ASSUMED_CAVEAT = "Some selected tests are in packages that no go test command in the project's tasks and workflows includes, so they get the flags of its other packages. If they need more, set test_commands in .github/testreach.yml.";
var COVERAGE = { on: ["-coverprofile=coverage.out", "-coverpkg=./...", "-covermode=atomic"], off: [] };
function testFinder(input, project) {
  return new GoTests(input, project);
}
var GoTests = class {
  unanalysed = [];
  #input;
  #project;
  #builds;
  #names;
  constructor(input, project) {
    this.#input = input;
    this.#project = project;
    this.#builds = new Builds(input, project);
    this.#names = new TestNames(input, this.#builds);
  }
  targetOf(file) {
    if (!isSeenByGo(file) || this.#input.facts.get(file)?.buildConstraint === "ignore") return null;
    const builds = this.#builds.in(posix6.dirname(file));
    const holdsTests = this.#builds.holdsTests(file);
    const runners = builds.filter(({ targets }) => targets.includes(file)).map(({ run, isAssumed }) => this.#runnersOf(run)(isAssumed && holdsTests ? ASSUMED_CAVEAT : void 0));
    if (runners.length > 0) return { runners, buildOnly: !holdsTests };
    const skipping = builds.filter(({ elsewhere }) => elsewhere.includes(file));
    return holdsTests ? { runners: skipping.map(({ run }) => this.#runnersOf(run)(PLATFORM_CAVEAT)) } : null;
  }
  compilationsOf(file, { redeclared, isTopLevel }) {
    const folder = posix6.dirname(file);
    const own = this.#builds.in(folder).filter(({ files }) => files.has(file));
    if (own.length === 0 || isTestFile(file)) return own.map(({ targets }) => targets);
    const isExposed = redeclared.some((name) => this.#concernsImporters(file, name));
    const others = isExposed ? this.#buildsImporting(folder) : this.#buildsInCycleWith(folder);
    const compilations = [...own, ...others].map(({ targets }) => targets);
    return isTopLevel && this.#hasPatterns(folder) ? [...compilations, this.#testsLoading(folder)] : compilations;
  }
  suiteNameOf(file) {
    return this.#project.importPathOf(posix6.dirname(file));
  }
  /** A name that starts with a small letter is private, but another package can still get a value of such a type, and its methods. */
  #concernsImporters(file, name) {
    const { units = [], exports = [] } = this.#input.facts.get(file) ?? {};
    const isValue = units.some((unit) => unit.name === name && (unit.kind === "function" || unit.kind === "variable"));
    return new RegExp("^\\p{Lu}|\\.", "u").test(name) || exports.includes(name) && !isValue;
  }
  #buildsImporting = memoize(
    (folder) => [...this.#builds.importers.ofAny([folder])].sort().flatMap((each) => each === folder ? [] : this.#builds.in(each))
  );
  #buildsInCycleWith = memoize(
    (folder) => this.#builds.importers.inTestCycleWith(folder).flatMap(this.#builds.in)
  );
  /** An edit to a pattern selects only the tests that use it, but an invalid one stops any binary that has the package. */
  #hasPatterns = memoize(
    (folder) => this.#builds.filesIn(folder).some((file) => this.#input.facts.get(file)?.imports.some(({ specifier }) => specifier === "regexp"))
  );
  /** `go test` starts no binary for a package with no tests, so only those of its importers initialise it. */
  #testsLoading = memoize(
    (folder) => [...this.#builds.in(folder), ...this.#buildsImporting(folder)].flatMap(
      ({ targets }) => targets.filter((file) => this.#builds.holdsTests(file))
    )
  );
  #runnersOf = memoize(
    (run) => memoize(
      (caveat) => ({
        name: "go",
        commands: (files, cases) => goCommands(
          run,
          [...groupBy(files, posix6.dirname)].map(([folder, own]) => this.#testsOf(run, folder, own, cases))
        ),
        caveat,
        withOptions: optionsBefore("-args", "--args"),
        coverage: COVERAGE,
        wholeSuite: caveat === ASSUMED_CAVEAT ? void 0 : wholeSuiteOf(run, this.#project.modules),
        reportOf: (args) => /^.*\0--?coverprofile[=\0]([^\0]+)/s.exec(args.join("\0"))?.[1],
        casesOf: (file) => this.#names.toRun(file) ?? [],
        modulesOf: (folder) => this.#project.moduleOf(folder)?.local ?? /* @__PURE__ */ new Map()
      })
    )
  );
  #testsOf(run, folder, files, cases) {
    const lists = files.map((file) => cases?.get(file) ?? this.#names.toRun(file));
    const wanted = new Set(lists.flatMap((names) => names ?? []));
    const compiled = [...this.#builds.in(folder).find((build) => build.run === run)?.files ?? []];
    const unwanted = compiled.flatMap((file) => this.#names.declaredIn(file)).filter((name) => !wanted.has(name));
    const isWhole = lists.includes(null) || unwanted.length === 0;
    return { folder, module: this.#project.moduleOf(folder), wanted: isWhole ? null : [...wanted], unwanted };
  }
};

// src/languages/go/link/included-files.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix as posix7 } from "node:path";
var NATIVE_SOURCE = /\.(?:c|cc|cpp|cxx|m|f|F|for|f90|s|S|sx|swig|swigcxx|syso)$/;
function codeIncluding({ facts }, packages, path) {
  const embedding = foldersAbove(path).flatMap((folder) => {
    const { sources, tests } = packages.in(folder);
    return [...sources, ...tests].flatMap(
      (file) => (facts.get(file)?.imports ?? []).filter(
        ({ specifier }) => specifier.startsWith(EMBED) && embeds(specifier.slice(EMBED.length), relativeTo(folder, path))
      ).map(({ unit }) => ({ file, unit }))
    );
  });
  const compiling = NATIVE_SOURCE.test(path) ? packages.in(posix7.dirname(path)).sources.slice(0, 1) : [];
  return [...embedding, ...[...compiling, ...testsOfData(packages, path)].map((file) => ({ file }))];
}
function packageFolderOf(packages, path) {
  const isPackage = (folder) => Object.values(packages.in(folder)).some(({ length }) => length > 0);
  return /\.(?:h|hh|hpp|hxx)$/.test(path) ? void 0 : foldersAbove(path).find(isPackage);
}
function testsOfData(packages, path) {
  const start = `/${path}`.indexOf("/testdata/");
  if (start < 0) return [];
  const owner = path.slice(0, Math.max(start - 1, 0)) || ".";
  const { tests } = packages.in(owner);
  if (tests.length > 0) return tests;
  const below = packages.folders.filter((folder) => isWithin(folder, owner) && !`/${folder}/`.includes("/testdata/"));
  return below.flatMap((folder) => packages.in(folder).tests);
}
function embeds(written, path) {
  const pattern = written.replace(/^all:/, "");
  const parts = path.split("/");
  const depth = pattern.split("/").length;
  const isHidden = pattern === written && parts.slice(depth).some((part) => /^[._]/.test(part));
  const escaped = pattern.replace(/[{}()!+@|]/g, "\\$&");
  return pattern !== "" && !isHidden && import_picomatch.default.isMatch(parts.slice(0, depth).join("/"), escaped, { dot: true });
}

// src/languages/go/link/packages.ts
import { posix as posix8 } from "node:path";
var Packages = class {
  #facts;
  #byFolder;
  /** It goes by `files`, since a linker for the repository as it was has no facts of a deleted file. */
  constructor({ files, facts }) {
    this.#facts = facts;
    this.#byFolder = groupBy([...files].filter((path) => path.endsWith(".go")).sort(), posix8.dirname);
  }
  get folders() {
    return [...this.#byFolder.keys()];
  }
  in = memoize((folder) => this.#packageWhere(folder, (file) => !this.#isIgnored(file)));
  /** A file that the go command ignores can be run only with others of its kind: `go run gen.go tables.go`. */
  of(file) {
    const folder = posix8.dirname(file);
    return this.#isIgnored(file) ? this.#ignoredIn(folder) : this.in(folder);
  }
  /** The files that declare a name which `file` uses without a qualifier. */
  declaringNear(file, name) {
    const isVisible = (other) => this.#isExternalTest(other) === this.#isExternalTest(file) && (isTestFile(file) || !isTestFile(other));
    return this.#declarationsIn(this.of(file)).get(name)?.filter(isVisible) ?? [];
  }
  /** The files that declare a name of an imported package. Its external tests also see what `export_test.go` adds. */
  declaringIn(folder, name, importer) {
    const isOwnTest = isTestFile(importer) && posix8.dirname(importer) === folder;
    const isVisible = (other) => !isTestFile(other) || isOwnTest && !this.#isExternalTest(other);
    return this.#declarationsIn(this.in(folder)).get(name)?.filter(isVisible) ?? [];
  }
  #ignoredIn = memoize(
    (folder) => this.#packageWhere(folder, (file) => this.#isIgnored(file))
  );
  #declarationsIn = memoize(({ sources, tests }) => {
    const byName = /* @__PURE__ */ new Map();
    for (const file of [...sources, ...tests])
      for (const name of this.#facts.get(file)?.exports ?? []) append(byName, name, file);
    return byName;
  });
  #packageWhere(folder, belongs) {
    const files = this.#byFolder.get(folder)?.filter(belongs) ?? [];
    return { sources: files.filter((file) => !isTestFile(file)), tests: files.filter(isTestFile) };
  }
  #isIgnored(file) {
    return /^[_.]/.test(posix8.basename(file)) || this.#facts.get(file)?.buildConstraint === "ignore";
  }
  #isExternalTest(file) {
    return isExternalTest(file, this.#facts.get(file));
  }
};

// src/languages/go/link/resolve.ts
var Imports = class {
  #facts;
  #project;
  #packages;
  constructor({ facts }, project, packages) {
    this.#facts = facts;
    this.#project = project;
    this.#packages = packages;
  }
  resolve(file, { kind, specifier }) {
    if (kind === "name") return this.#resolveName(file, specifier);
    if (specifier === OWN_BINARY) return { targets: [], loads: possibleLoads(this.#filesOf(this.#packages.of(file))) };
    const loaded = specifier === OWN_PACKAGE ? this.#loadedWith(file) : this.#firstFilesOf(specifier, file);
    const targets = specifier === OWN_PACKAGE ? [] : loaded.map((each) => ({ file: each }));
    return { targets, loads: topLevelLoads(loaded) };
  }
  /** The part of a file that did not parse may use anything of its own package and of those that it imports. */
  loadsOfUnparsedCode(file) {
    const { problem, imports = [] } = this.#facts.get(file) ?? {};
    if (problem === void 0) return [];
    const folders = imports.flatMap(({ specifier }) => this.#foldersOf(specifier, file));
    const own = this.#packages.of(file);
    const lists = [
      isTestFile(file) ? this.#filesOf(own) : own.sources,
      ...folders.map((each) => this.#packages.in(each).sources)
    ];
    return lists.flatMap((files) => possibleLoads(files));
  }
  #resolveName(file, specifier) {
    const { importPath, name } = parseNameSpecifier(specifier);
    const declaring = importPath === OWN_PACKAGE ? this.#packages.declaringNear(file, name) : this.#foldersOf(importPath, file).flatMap((folder) => this.#packages.declaringIn(folder, name, file));
    return { targets: declaring.map((each) => ({ file: each, members: [name] })), loads: [] };
  }
  /** The first file of a package stands for it, and loads the others. That keeps the number of edges linear. */
  #loadedWith(file) {
    const { sources, tests } = this.#packages.of(file);
    const group = isTestFile(file) ? tests : sources;
    if (file !== group[0]) return group.slice(0, 1);
    return [...group.slice(1), ...isTestFile(file) ? sources.slice(0, 1) : []];
  }
  #firstFilesOf(specifier, file) {
    return this.#foldersOf(specifier, file).flatMap((folder) => this.#packages.in(folder).sources.slice(0, 1));
  }
  #foldersOf(specifier, file) {
    return isImportPath(specifier) ? this.#project.foldersOf(specifier, file) : [];
  }
  #filesOf = memoize(({ sources, tests }) => [...sources, ...tests]);
};

// src/languages/go/link/index.ts
function link(input, project) {
  const packages = new Packages(input);
  const imports = new Imports(input, project, packages);
  const templateCalls = unique([...input.templates.values()].flatMap(templateMembers));
  return {
    resolve: (file, request) => imports.resolve(file, request),
    resolveString: () => [],
    implicitLoads: (file) => imports.loadsOfUnparsedCode(file),
    codeIncluding: (path) => codeIncluding(input, packages, path),
    packageFolderOf: (path) => packageFolderOf(packages, path),
    submodules: () => /* @__PURE__ */ new Map(),
    moduleName: (file) => project.importPathOf(posix9.dirname(file)),
    entryPoints: [
      ...packages.folders.flatMap((folder) => programsIn(input, project, packages.in(folder).sources)),
      ...templateCalls.map((name) => ({ kind: "template_call", name }))
    ],
    tests: testFinder(input, project),
    unknownLoaders: []
  };
}
function programsIn({ facts }, project, sources) {
  if (facts.get(sources[0] ?? "")?.packageName !== "main") return [];
  return sources.filter((file) => facts.get(file)?.exports?.includes("main")).map((file) => {
    const name = posix9.basename(project.importPathOf(posix9.dirname(file)).replace(/\/v\d+$/, ""));
    return { kind: "program", name, aliases: [], entry: { file, members: ["main"] } };
  });
}

// src/languages/go/project/go-project.ts
import { posix as posix13 } from "node:path";

// src/languages/go/project/modules.ts
import { posix as posix10 } from "node:path";
function readModules(project) {
  const [mods, works] = [parseAll(project, "go.mod"), parseAll(project, "go.work")];
  const workspaces = new Map(
    [...works].map(([folder, work]) => {
      const members = argumentsOf(work, "use").map(([used = ""]) => folderAt(project, folder, used));
      const local = localModules(project, mods, members);
      addReplacements(local, project, folder, work);
      return [folder, { members: new Set(members), local }];
    })
  );
  return [...mods].map(([folder, file]) => {
    const above = foldersAbove(joinPath(folder, "go.mod")).find((each) => works.has(each));
    const workspace = [above, ...works.keys()].find((each) => each && workspaces.get(each)?.members.has(folder)) ?? null;
    if (pathOf(file) === "") project.warn(joinPath(folder, "go.mod"), "it has no module directive");
    return {
      folder,
      path: pathOf(file),
      required: new Set(argumentsOf(file, "require").map(([path = ""]) => path)),
      ignored: argumentsOf(file, "ignore").flat(),
      isLeftOut: above !== void 0 && above !== workspace,
      local: workspaces.get(workspace ?? "")?.local ?? localModules(project, mods, [folder])
    };
  });
}
function parseAll({ texts, warn }, name) {
  const files = /* @__PURE__ */ new Map();
  for (const [path, text] of texts) {
    if (posix10.basename(path) !== name || name === "go.mod" && !/^\s*[^\s/]/m.test(text)) continue;
    const file = parseModFile(text);
    if (file.problem) warn(path, file.problem);
    files.set(posix10.dirname(path), file);
  }
  return files;
}
function localModules(project, mods, mainFolders) {
  const local = /* @__PURE__ */ new Map();
  for (const folder of mainFolders) {
    const file = mods.get(folder);
    if (!file) continue;
    append(local, pathOf(file), folder);
    addReplacements(local, project, folder, file);
  }
  return local;
}
function addReplacements(local, project, folder, file) {
  for (const { path, target, targetVersion } of replacementsIn(file)) {
    const replacement = folderAt(project, folder, target);
    const isInRepository = targetVersion === void 0 && project.files.has(joinPath(replacement, "go.mod"));
    if (isInRepository && !local.get(path)?.includes(replacement)) append(local, path, replacement);
  }
}
function folderAt({ follow }, folder, written) {
  return posix10.isAbsolute(written) ? written : follow(joinPath(folder, written.replaceAll("\\", "/")));
}
function pathOf(file) {
  return argumentsOf(file, "module")[0]?.[0] ?? "";
}

// src/languages/go/project/runs/index.ts
import { posix as posix12 } from "node:path";

// src/languages/go/project/runs/script.ts
var REFERENCE = /\$(?:([A-Za-z_]\w*|@)|\{(\w+)(?::?[-=]([^{}]*))?\})/g;
var KEYWORDS = /(^|[;&|(])\s*(?:(?:if|then|elif|else|do|exec|local|readonly|!|\{)\s+)+/g;
function commandsOf({ text, variables: given, ...start }) {
  const variables = new Map([...given, ...Object.entries(start.env), ["@", ""]]);
  const commands = [];
  let context = start;
  for (const written of text.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
    const line = written.replace(/(?:^|\s)#.*/, "").replace(KEYWORDS, "$1 ").replace(REFERENCE, (all, plain, braced, fallback) => variables.get(plain ?? braced) ?? fallback ?? all);
    const own = commandsIn(`${line} ; true`, context);
    const end = own.at(-1)?.words.join() === "true" ? own.pop() : void 0;
    const assigned = /^\s*(?:export +)?(\w+)=/.exec(own.length === 0 ? line : "")?.[1];
    if (assigned) variables.set(assigned, end?.env[assigned] ?? COMPUTED);
    if (end) context = { ...context, folder: end.folder, env: /^\s*export\b/.test(line) ? end.env : context.env };
    commands.push(...own);
  }
  return commands;
}
function variablesIn(table) {
  return Object.entries(table).map(([name, value]) => [name, typeof value === "object" ? COMPUTED : String(value)]);
}

// src/languages/go/project/runs/task-files.ts
import { posix as posix11 } from "node:path";
var TASK_RUNNERS = /* @__PURE__ */ new Map([
  ["make", { files: ["GNUmakefile", "makefile", "Makefile"], scriptsOf: makeScripts }],
  [
    "task",
    {
      files: ["Taskfile.yml", "taskfile.yml", "Taskfile.yaml", "taskfile.yaml", "Taskfile.dist.yml"],
      scriptsOf: taskScripts
    }
  ],
  ["just", { files: ["justfile", "Justfile", ".justfile"], scriptsOf: justScripts }]
]);
var JUST_VARIABLE = /^(export +)?([\w-]+) *:= *(?:"([^"\n]*)"|'([^'\n]*)')? *(.*)$/gm;
var JUST_RECIPE = /^@?([\w-]+)([^:\n]*):(?!=)(.*)((?:\n(?:[ \t].*|$))*)/gm;
var TEMPLATE = /\{\{-?\s*(.*?)\s*-?\}\}/g;
function yamlTable(text) {
  try {
    return tableAt(parseYaml(text));
  } catch {
    return {};
  }
}
function makeScripts(text, { targets, overrides, ...call }) {
  const variables = new Map([...call.variables, ...overrides]);
  const { env, linesOf } = readMakefile(text, new Map([...call.variables, ...Object.entries(call.env)]), overrides);
  return linesOf(targets).map((line) => ({ ...call, text: line, variables, env: { ...call.env, ...env } }));
}
function taskScripts(text, { targets, overrides, ...call }) {
  const file = yamlTable(text);
  const taskOf = (name) => {
    const task = tableAt(file.tasks)[name];
    return typeof task === "string" || Array.isArray(task) ? { cmds: task } : tableAt(task);
  };
  const stepsOf = (name) => [taskOf(name).cmds ?? taskOf(name).cmd ?? []].flat();
  const calledBy = (name) => [
    ...stringsOf(taskOf(name).deps),
    ...[taskOf(name).deps, stepsOf(name)].flat().flatMap((step) => stringsOf(tableAt(step).task))
  ];
  return [...reachableFrom(targets.length > 0 ? targets : ["default"], calledBy)].flatMap((name) => {
    const task = taskOf(name);
    const values = new Map([["CLI_ARGS", ""], ["ROOT_DIR", "."], ["TASKFILE_DIR", "."], ...call.variables]);
    const expanded = (written) => written.replace(TEMPLATE, (_all, expression) => {
      const [, variable, fallback] = /^\.(\w+)(?: *\| *default +"([^"]*)")?$/.exec(expression) ?? [];
      return variable === void 0 ? COMPUTED : values.get(variable) || (fallback ?? "");
    });
    for (const [key, value] of [...variablesIn(tableAt(file.vars)), ...overrides, ...variablesIn(tableAt(task.vars))])
      values.set(key, expanded(value));
    const assignments = [file, task].flatMap(({ env }) => variablesIn(tableAt(env))).map((entry) => expanded(entry.join("=")));
    const place = {
      folder: joinPath(call.folder, expanded(stringsOf(task.dir)[0] ?? ".")),
      env: { ...call.env, ...environmentOf(assignments) }
    };
    const lines = stepsOf(name).flatMap((step) => stringsOf(typeof step === "string" ? step : tableAt(step).cmd));
    return lines.map((line) => ({ ...call, ...place, text: expanded(line) }));
  });
}
function justScripts(written, { targets, overrides, ...call }) {
  const text = written.replaceAll("\r\n", "\n").replace(/\\\n\s*/g, " ");
  const definitions = [...text.matchAll(JUST_VARIABLE)].map(([, isExported, name = "", double, single, rest = ""]) => {
    const value = rest === "" || rest.startsWith("#") ? double ?? single : void 0;
    return { isExported, name, value: overrides.get(name) ?? value ?? COMPUTED };
  });
  const exported = definitions.filter(({ isExported }) => isExported).map(({ name, value }) => `${name}=${value}`);
  const env = { ...call.env, ...environmentOf(exported) };
  const recipes = new Map([...text.matchAll(JUST_RECIPE)].map(([, name = "", ...parts]) => [name, parts]));
  const wanted = targets.length > 0 ? targets : [...recipes.keys()].slice(0, 1);
  return [...reachableFrom(wanted, (name) => recipes.get(name)?.[1]?.match(/[\w-]+/g) ?? [])].flatMap((name) => {
    const [parameters = "", , body = ""] = recipes.get(name) ?? [];
    const values = new Map(definitions.map((each) => [each.name, each.value]));
    for (const [, star, key = "", double, single] of parameters.matchAll(/(\*?)([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'))?/g))
      values.set(key, double ?? single ?? (star ? "" : COMPUTED));
    const lines = body.replace(TEMPLATE, (_all, key) => values.get(key) ?? COMPUTED).replace(/^[ \t]+[@-]*/gm, "");
    return (lines.trimStart().startsWith("#!") ? [lines] : lines.split("\n")).map((line) => ({
      ...call,
      env,
      text: line
    }));
  });
}
function includedBy(path, text) {
  const lists = [...text.matchAll(/^-?include +(.+)/gm)].flatMap(([, list = ""]) => list.trim().split(/\s+/));
  return lists.map((included) => joinPath(posix11.dirname(path), included));
}

// src/languages/go/project/runs/workflows.ts
var EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/g;
var BUILD_VARIABLE = /^(?:CGO_ENABLED|GO(?:FLAGS|EXPERIMENT|DEBUG|WORK|OS|ARCH))$/;
var MAX_COMBINATIONS = 256;
function checksChanges({ on }) {
  const events = typeof on === "string" || Array.isArray(on) ? stringsOf(on) : Object.keys(tableAt(on));
  return events.some((event) => /^(?:push|pull_request|merge_group|workflow_call)/.test(event));
}
function workflowScripts(source, workflow) {
  return Object.values(tableAt(workflow.jobs)).flatMap((each) => {
    const job = tableAt(each);
    const steps = [job.steps].flat().map((step) => tableAt(step));
    return steps.flatMap((step) => {
      const levels = [workflow, job, step];
      const places = [step, tableAt(job, "defaults", "run"), tableAt(workflow, "defaults", "run")];
      const folder = places.flatMap((place) => stringsOf(place["working-directory"]))[0] ?? ".";
      const env = levels.flatMap((level) => variablesIn(tableAt(level.env)));
      const [text] = stringsOf(step.run);
      if (text === void 0) return [];
      const combinations = combinationsOf(tableAt(job, "strategy", "matrix"), [text, folder, ...env.flat()].join("\n"));
      return combinations.map((matrix) => scriptOf({ source, text, folder }, env, matrix));
    });
  });
}
function scriptOf({ source, text, folder }, env, matrix) {
  const variables = /* @__PURE__ */ new Map();
  const expanded = (written) => written.replace(EXPRESSION, (_all, expression) => {
    const [context, ...keys] = expression.split(".");
    if (context === "env") return variables.get(keys.join(".")) ?? COMPUTED;
    if (context !== "matrix" || !/^[\w.-]+$/.test(expression))
      return expression === "github.workspace" ? "." : COMPUTED;
    const value = keys.reduce((table, key) => table === COMPUTED ? table : tableAt(table)[key], matrix);
    return String(value ?? "").replace(EXPRESSION, COMPUTED);
  });
  for (const [name, value] of env) variables.set(name, expanded(value));
  const kept = [...variables].filter(([name]) => BUILD_VARIABLE.test(name)).map((entry) => entry.join("="));
  return { source, text: expanded(text), folder: joinPath(expanded(folder)), variables, env: environmentOf(kept) };
}
function combinationsOf(matrix, text) {
  const keys = unique([...text.matchAll(/\bmatrix\.([\w-]+)/g)].map(([, key = ""]) => key));
  const included = [matrix.include ?? []].flat().map((entry) => tableAt(entry)).filter((entry) => keys.some((key) => key in entry));
  const valuesOf = (key) => {
    const values = matrix[key];
    return Array.isArray(values) ? values : [values === void 0 && included.length > 0 ? "" : COMPUTED];
  };
  const product = keys.reduce(
    (rows, key) => rows.flatMap((row) => valuesOf(key).map((value) => ({ ...row, [key]: value }))).slice(0, MAX_COMBINATIONS),
    [{}]
  );
  const hasOnlyIncluded = included.length > 0 && Object.keys(matrix).length === 1;
  return [...hasOnlyIncluded ? [] : product, ...included.map((entry) => ({ ...product[0], ...entry }))];
}

// src/languages/go/project/runs/index.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
var USUAL_COMMANDS = [
  "make test",
  "task test",
  "just test",
  "./test.sh",
  "scripts/test.sh",
  "script/test",
  "hack/test.sh"
];
var MAX_DEPTH = 5;
var FOLDER_OPTION = /^(?:-C|-d|--dir|--directory|--working-directory)$/;
var FILE_OPTION = /^(?:-f|-t|--file|--taskfile|--justfile)$/;
async function readTestRuns(files, read, folders) {
  const finder = new RunFinder(files, read);
  const paths = [...files].filter((path) => WORKFLOW.test(path)).sort();
  const texts = await read(paths);
  const workflows = paths.map((path) => ({ path, workflow: yamlTable(texts.get(path) ?? "") }));
  const ofWorkflows = (isRegular) => workflows.flatMap(
    ({ path, workflow }) => checksChanges(workflow) === isRegular ? workflowScripts(path, workflow) : []
  );
  const usual = folders.map((folder) => ({
    source: "",
    folder,
    text: USUAL_COMMANDS.join("\n"),
    env: {},
    variables: /* @__PURE__ */ new Map()
  }));
  const inOrder = (runs2) => runs2.sort((a, b) => Number(a.isPartial) - Number(b.isPartial) || a.tags.length - b.tags.length);
  const runs = [
    ...inOrder(await finder.runsIn([...usual, ...ofWorkflows(true)])),
    ...inOrder(await finder.runsIn(ofWorkflows(false)))
  ];
  return [...new Map(runs.map((run) => [JSON.stringify(run), run])).values()];
}
var RunFinder = class {
  #files;
  #read;
  #seen = /* @__PURE__ */ new Set();
  #folders;
  constructor(files, read) {
    this.#files = files;
    this.#read = read;
  }
  async runsIn(scripts, depth = 0) {
    const runs = [];
    for (const script of scripts) {
      const key = JSON.stringify([script, [...script.variables]]);
      if (this.#seen.has(key) || depth > MAX_DEPTH) continue;
      this.#seen.add(key);
      for (const command of commandsOf(script)) {
        const run = testRunOf(command);
        if (run) runs.push(this.#exists(run.folder) ? run : { ...run, folder: ".", packages: ["./..."] });
        else runs.push(...await this.runsIn(await this.#startedBy(command, script), depth + 1));
      }
    }
    return runs;
  }
  /** The scripts that a command runs, if it starts a task runner or a shell script of the repository. */
  async #startedBy({ words, ...command }, { variables }) {
    const folder = this.#exists(command.folder) ? command.folder : ".";
    const [program = "", ...args] = words.slice(words[0] === "go" && words[1] === "tool" ? 2 : 0);
    const runner = TASK_RUNNERS.get(program);
    if (!runner) {
      const source2 = joinPath(
        folder,
        /^(?:ba)?sh$/.test(program) ? args.find((word) => word[0] !== "-") ?? "" : program
      );
      const text2 = await this.#textOf(source2);
      return source2.endsWith(".sh") || /^#!.*sh\b/.test(text2) ? [{ ...command, folder, source: source2, text: text2, variables }] : [];
    }
    const optionValue = (option) => args.find((_, index) => option.test(args[index - 1] ?? ""));
    const [home, named] = [joinPath(folder, optionValue(FOLDER_OPTION) ?? "."), optionValue(FILE_OPTION)];
    const source = (named ? [named] : runner.files).map((name) => joinPath(home, name)).find((path) => this.#files.has(path));
    if (source === void 0) return [];
    const text = await this.#textOf(source);
    const included = await Promise.all(includedBy(source, text).map(this.#textOf));
    const plain = args.filter((word) => !word.startsWith("-"));
    const overrides = new Map(
      plain.flatMap((word) => [...word.matchAll(/^(\w+)=(.*)/gs)]).map(([, name = "", value = ""]) => [name, value])
    );
    const targets = plain.filter(
      (word) => !word.includes("=") && word !== named && word !== optionValue(FOLDER_OPTION)
    );
    const place = { source, folder: program === "make" ? home : posix12.dirname(source) };
    return runner.scriptsOf([...included, text].join("\n"), { ...command, ...place, variables, targets, overrides });
  }
  #textOf = memoize(
    async (path) => this.#files.has(path) && (await this.#read([path])).get(path) || ""
  );
  /** A computed folder does not, nor one into which a workflow checks the repository out. */
  #exists(folder) {
    if (folder === ".") return true;
    this.#folders ??= new Set(
      [...new Set([...this.#files].map((path) => posix12.dirname(path)))].flatMap((each) => [
        each,
        ...foldersAbove(each)
      ])
    );
    return this.#folders.has(folder);
  }
};

// src/languages/go/project/go-project.ts
async function readGoProject(files, read) {
  const modules = readModules(files);
  const folders = unique([".", ...modules.map(({ folder }) => folder)]);
  return new GoProject(files.files, modules, await readTestRuns(files.files, read, folders));
}
var GoProject = class {
  modules;
  /** The project's own `go test` commands, in the order of preference. */
  runs;
  #files;
  #byFolder;
  /** By a module's folder, what each build that includes the module takes from the repository. */
  #builds = /* @__PURE__ */ new Map();
  constructor(files, modules, runs) {
    this.modules = modules;
    this.runs = runs;
    this.#files = files;
    this.#byFolder = new Map(this.modules.map((module) => [module.folder, module]));
    for (const local of unique(this.modules.map((module) => module.local)))
      for (const folder of unique([...local.values()].flat())) append(this.#builds, folder, local);
  }
  /**
   * The folders that an import may mean. It is empty for a library. A folder need not exist, so that the importers of a
   * deleted package can be found.
   */
  foldersOf(importPath, fromFile) {
    return this.#resolverIn(this.moduleOf(posix13.dirname(fromFile)))(importPath);
  }
  /** Outside any module, it is the folder itself. */
  importPathOf(folder) {
    const module = this.moduleOf(folder);
    return module?.path ? joinPath(module.path, relativeTo(module.folder, folder)) : folder;
  }
  moduleOf(folder) {
    return this.#byFolder.get(this.#rootOf(folder) ?? "");
  }
  #rootOf = memoize(
    (folder) => foldersAbove(joinPath(folder, "go.mod")).find((each) => this.#files.has(joinPath(each, "go.mod")))
  );
  #resolverIn = memoize(
    (module) => memoize((importPath) => module?.path ? this.#resolve(importPath, module) : this.#guess(importPath))
  );
  /** Another module may build this one with replacements of its own, so every build that includes it is asked. */
  #resolve(importPath, module) {
    const builds = this.#builds.get(module.folder) ?? [];
    const found = [];
    let isRequired = false;
    for (const prefix of [importPath, ...foldersAbove(importPath).slice(0, -1)]) {
      for (const root of unique(builds.flatMap((local) => local.get(prefix) ?? []))) {
        const folder = joinPath(root, relativeTo(prefix, importPath));
        if (this.#rootOf(folder) === root && (!isRequired || this.#packageFolders().has(folder))) found.push(folder);
      }
      isRequired ||= module.required.has(prefix);
    }
    return unique(found);
  }
  /** With no module path to go by, `example.com/shop/tax` may mean `shop/tax`, `tax` or the root. */
  #guess(importPath) {
    const parts = importPath.split("/");
    const isStandard = !parts[0]?.includes(".");
    const endings = isStandard ? [importPath] : parts.map((_, index) => parts.slice(index).join("/"));
    const found = endings.filter((folder) => this.#packageFolders().has(folder));
    return found.length > 0 || isStandard || !this.#packageFolders().has(".") ? found : ["."];
  }
  #packageFolders = lazy(
    () => new Set([...this.#files].filter((path) => path.endsWith(".go")).map(posix13.dirname))
  );
};

// src/languages/go/model.ts
async function readModel(files, read) {
  const project = await readGoProject(files, read);
  return { isTestFile: () => false, link: async (input) => link(input, project) };
}
export {
  readModel
};
