import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  requestOf
} from "./chunk-RNNFKIPT.js";
import {
  hintsIn as hintsIn2
} from "./chunk-PKT3RB3A.js";
import {
  AUTO_IMPORT,
  COMPONENT_EXTENSIONS,
  DECLARATION_FILE,
  EXTENSIONS,
  frameworkOf,
  isRunnerConfig,
  isTestName,
  isTypeTest
} from "./chunk-WP3LD3WZ.js";
import {
  STANDARD_MODULES
} from "./chunk-NG5NPPKI.js";
import {
  NO_TEST_CODE,
  hintsIn
} from "./chunk-J6K66VJZ.js";
import {
  WHY_UNREADABLE
} from "./chunk-GMSFM54Q.js";
import {
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  files,
  isImportPath
} from "./chunk-4HM2YVRR.js";
import {
  FactsBuilder
} from "./chunk-IMYLT23B.js";
import {
  MODULE_CONTAINER,
  MODULE_UNIT
} from "./chunk-BIBAEV6M.js";
import {
  foldersAbove,
  isWithin,
  joinPath
} from "./chunk-VWE7J33Q.js";
import {
  at,
  memoize,
  unique
} from "./chunk-R64VFNBZ.js";
import {
  isPureStandard,
  mayActOnImport
} from "./chunk-RLGHJ2GA.js";
import {
  anyOf,
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";

// src/workspace/extraction/packed-facts.ts
import { deflateRawSync, inflateRawSync } from "node:zlib";

// src/facts/units.ts
function methodOf(unit) {
  return unit.kind === "function" || unit.kind === "closure" ? unit.method : null;
}
function isTestClass(unit) {
  return unit.kind === "class" && unit.holdsTests;
}
function effectsOf(unit) {
  return unit.kind === "function" ? unit.effects : [];
}

// src/facts/link-facts.ts
var MAX_NAME_DEPTH = 5;
function linkFactsOf(facts) {
  const {
    units,
    containers,
    imports,
    values,
    problem,
    isWorker,
    doctestImports,
    features,
    packageName,
    buildConstraint
  } = facts;
  const module = at(containers, MODULE_CONTAINER);
  const isVariable = (unit) => at(units, unit).kind === "variable";
  const calls = facts.sites.filter(({ kind, unit }) => kind === "call" && (unit === MODULE_UNIT || isVariable(unit)));
  return {
    problem,
    isWorker,
    doctestImports,
    features,
    packageName,
    buildConstraint,
    units: units.map(linkUnitOf),
    containers: containers.map(({ name, unit, bases }) => ({ name, unit, hasBases: bases.length > 0 })),
    imports: imports.map(({ kind, specifier, unit }) => ({ kind, specifier, unit })),
    exports: module.members.map(([name]) => name),
    starImports: module.bases.map((id) => at(values, id)).flatMap((value) => value.kind === "import" ? at(imports, value.import).specifier : []),
    importsCalledOnLoad: unique(calls.flatMap(({ value }) => importedName(facts, value, 0) ?? [])),
    callsOnLoad: calls.some(({ unit }) => unit === MODULE_UNIT),
    assertsOnLoad: facts.assertions.some(({ unit }) => unit === MODULE_UNIT),
    variableStrings: facts.strings.filter(([unit]) => isVariable(unit))
  };
}
function linkUnitOf(unit) {
  const { kind, name, parent, testCode } = unit;
  return {
    kind,
    name,
    parent,
    testCode,
    container: (unit.kind === "test" ? unit.container : methodOf(unit)?.container) ?? void 0,
    fixture: unit.kind === "function" && unit.fixture || void 0,
    isTestClass: isTestClass(unit) || void 0
  };
}
function importedName(facts, id, depth) {
  const value = at(facts.values, id);
  if (value.kind === "import") return at(facts.imports, value.import).specifier;
  const inner = value.kind === "member" ? value.of : value.kind === "variable" ? value.assigned[0] : void 0;
  const name = inner === void 0 || depth > MAX_NAME_DEPTH ? null : importedName(facts, inner, depth + 1);
  return name !== null && value.kind === "member" ? `${name}.${value.name}` : name;
}

// src/facts/terms.ts
function termsOf({
  problem,
  reads,
  spawns,
  http,
  sites,
  containers,
  imports,
  values,
  strings
}) {
  const terms = imports.map(({ specifier }) => importTerm(specifier));
  if (problem !== void 0) terms.push("problem");
  if (reads.length > 0) terms.push("reads");
  if (spawns.length > 0) terms.push("spawns");
  if (http.some(({ kind }) => kind === "request")) terms.push("requests");
  if (sites.some(({ kind }) => kind === "mock")) terms.push("mocks");
  if (containers.some((container) => container.extends !== void 0)) terms.push("extension");
  if (containers.some(({ structural }) => structural)) terms.push("protocol");
  const names = /* @__PURE__ */ new Set();
  for (const value of values) if ("name" in value) names.add(value.name);
  for (const name of names) terms.push(`name ${name}`);
  for (const text of new Set(strings.map(([, each]) => each))) {
    const member = dottedMemberOf(text);
    terms.push(`string ${lastPartOf(text)}`);
    if (member !== void 0) terms.push(`string ${member}`);
  }
  return terms;
}
function importTerm(specifier) {
  return `import ${specifier.split(".", 1)[0]}`;
}
function withoutWildcard(text) {
  return text.replace(/(?:\/\*+)+\/?$|\/$/, "");
}
function lastPartOf(text) {
  const path = withoutWildcard(text);
  return path.slice(path.lastIndexOf("/") + 1).replace(/^\*/, "");
}
function dottedMemberOf(text) {
  return /^[\w.]+[.:](\w+)$/.exec(text)?.[1];
}

// src/support/hash.ts
var TWO_TO_32 = 2 ** 32;
function hashText(text) {
  let [low, high] = [2166136261, text.length];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 2654435761);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 2246822519) + (low >>> 7);
  }
  return finish(low, high);
}
function combine(first, second) {
  const low = scramble(first ^ 668265263) ^ second;
  return finish(low, scramble(first / TWO_TO_32 ^ scramble(first)) ^ second / TWO_TO_32);
}
function combineAll(hashes) {
  let all = 1;
  for (const hash of hashes) all = combine(all, hash);
  return all;
}
function shorten(hash) {
  return hash & 1073741823;
}
function finish(low, high) {
  const mixed = scramble(low ^ scramble(high));
  return (scramble(high ^ mixed) >>> 11) * TWO_TO_32 + (mixed >>> 0);
}
function scramble(number) {
  let bits = Math.imul(number ^ number >>> 16, 2146121005);
  bits = Math.imul(bits ^ bits >>> 15, 2221713035);
  return bits ^ bits >>> 16;
}

// src/facts/unit-table.ts
var COLUMN = {
  /** Identifies the unit in its file across edits. It changes if anything does that other files' edges depend on. */
  key: 0,
  /** The hash of `total` for `Cart.total`. */
  name: 1,
  /** The index of its kind in `UNIT_KINDS`, plus its `TRAITS`. */
  traits: 2,
  /** -1 for the module. */
  parent: 3,
  /** For a method, its class. For any other function, the module. Otherwise -1. */
  owner: 4
};
var ROW_LENGTH = Object.keys(COLUMN).length;
var UNIT_KINDS = [
  ...["module", "variable", "signature", "suite", "hook"],
  ...["function", "closure", "class", "test"]
];
var KIND_MASK = 15;
var TRAITS = {
  testCode: 1 << 4,
  disabled: 1 << 5,
  method: 1 << 6,
  implicit: 1 << 7,
  fromTrait: 1 << 8,
  abstract: 1 << 9,
  getter: 1 << 10,
  setter: 1 << 11,
  decorated: 1 << 12,
  onlyCallsArgument: 1 << 13,
  holdsTests: 1 << 14,
  watchesSubclasses: 1 << 15
};
function unitTableOf(facts) {
  const table = new Float64Array(facts.units.length * ROW_LENGTH);
  for (const [id, { name }] of facts.units.entries()) table[id * ROW_LENGTH + COLUMN.name] = hashText(lastName(name));
  const containerKeys = containerKeysOf(facts.containers, table);
  const numbered = numberRepeats();
  facts.units.forEach((unit, id) => {
    const [row, traits, method] = [id * ROW_LENGTH, traitsOf(unit), methodOf(unit)];
    const outer = unit.parent === null ? 0 : unitKeyOf(table, unit.parent);
    const own = combine(combine(hashText(unit.name), traits), method ? at(containerKeys, method.container) : 0);
    table[row + COLUMN.key] = id === MODULE_UNIT ? 0 : numbered(combine(outer, own));
    table[row + COLUMN.traits] = traits;
    table[row + COLUMN.parent] = unit.parent ?? -1;
    table[row + COLUMN.owner] = ownerOf(facts, unit);
  });
  return table;
}
function unitKeyOf(table, unit) {
  return at(table, unit * ROW_LENGTH + COLUMN.key);
}
function containerKeysOf(containers, table) {
  const numbered = numberRepeats();
  return containers.map(
    ({ kind, name, unit, extends: extended }) => numbered(
      combine(hashText(`${kind} ${extended !== void 0} ${name}`), at(table, unit * ROW_LENGTH + COLUMN.name))
    )
  );
}
function lastName(name) {
  return name.slice(name.lastIndexOf(".") + 1);
}
function numberRepeats() {
  const counts = /* @__PURE__ */ new Map();
  return (key) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return combine(key, count);
  };
}
function ownerOf({ containers }, unit) {
  if (unit.kind !== "function") return -1;
  return unit.method ? at(containers, unit.method.container).unit : MODULE_UNIT;
}
function traitsOf(unit) {
  const method = methodOf(unit);
  let traits = UNIT_KINDS.indexOf(unit.kind);
  if (unit.testCode) traits |= TRAITS.testCode;
  if (unit.disabled) traits |= TRAITS.disabled;
  if (method) traits |= TRAITS.method;
  if (method?.implicit) traits |= TRAITS.implicit;
  if (method?.fromTrait) traits |= TRAITS.fromTrait;
  if (method?.abstract) traits |= TRAITS.abstract;
  if (unit.kind === "function") {
    if (unit.accessor) traits |= unit.accessor === "get" ? TRAITS.getter : TRAITS.setter;
    if (unit.decorators.length > 0) traits |= TRAITS.decorated;
    if (unit.onlyCallsArgument) traits |= TRAITS.onlyCallsArgument;
  } else if (unit.kind === "class") {
    if (unit.holdsTests) traits |= TRAITS.holdsTests;
    if (unit.watchesSubclasses) traits |= TRAITS.watchesSubclasses;
  }
  return traits;
}

// src/workspace/extraction/packed-facts.ts
var SECTION_OF = {
  linkFacts: 0,
  hints: 1,
  units: 2,
  values: 3,
  containers: 3,
  imported: 3,
  sites: 4,
  assignments: 4,
  stores: 4,
  assertions: 5,
  http: 6,
  imports: 7,
  spawns: 7,
  reads: 7,
  namedPaths: 7,
  strings: 7,
  passedWords: 7,
  comments: 7,
  multilineLiterals: 7,
  runsOnLoad: 7,
  ordersTests: 7,
  isWorker: 7,
  doctestImports: 7,
  features: 7,
  packageName: 7,
  buildConstraint: 7,
  problem: 7
};
var FIELDS = Object.keys(SECTION_OF);
var SECTION_COUNT = Math.max(...Object.values(SECTION_OF)) + 1;
var SECTIONS = Array.from({ length: SECTION_COUNT }, (_, index) => FIELDS.filter((key) => SECTION_OF[key] === index));
var OFFSET_BYTES = 4;
var COMPRESS_FROM = 1e3;
var COMPRESSED = Buffer.from([0]);
var QUICKLY = { level: 1, memLevel: 4, windowBits: 12, chunkSize: 4096 };
function summarise(facts, hints) {
  const linkFacts = linkFactsOf(facts);
  const terms = Int32Array.from(termsOf(facts), (term) => shorten(hashText(term))).sort();
  const units = unitTableOf(facts);
  const linkHash = combine(
    hashText(JSON.stringify(linkFacts)),
    combineAll(facts.units.map((_, id) => unitKeyOf(units, id)))
  );
  return { extracted: { ...facts, linkFacts, hints }, summary: { units, terms, linkHash } };
}
function pack(extracted) {
  if (extracted instanceof PackedFacts) return extracted.bytes;
  const header = Buffer.alloc((SECTION_COUNT + 1) * OFFSET_BYTES);
  const pieces = [header];
  let offset = header.length;
  SECTIONS.forEach((fields, index) => {
    const json = Buffer.from(JSON.stringify(Object.fromEntries(fields.map((key) => [key, extracted[key]]))));
    const own = json.length < COMPRESS_FROM ? [json] : [COMPRESSED, deflateRawSync(json, QUICKLY)];
    header.writeUInt32LE(offset, index * OFFSET_BYTES);
    for (const piece of own) offset += piece.length;
    pieces.push(...own);
  });
  header.writeUInt32LE(offset, SECTION_COUNT * OFFSET_BYTES);
  return Buffer.concat(pieces);
}
function unpack(bytes) {
  return new PackedFacts(bytes);
}
function release(facts) {
  if (facts instanceof PackedFacts) facts.release();
}
var PackedFacts = class _PackedFacts {
  bytes;
  #sections;
  static {
    for (const key of FIELDS) {
      const index = SECTION_OF[key];
      Object.defineProperty(_PackedFacts.prototype, key, {
        get() {
          return (this.#sections?.[index] ?? this.#decode(index))[key];
        }
      });
    }
  }
  constructor(bytes) {
    this.bytes = bytes;
  }
  release() {
    this.#sections = void 0;
  }
  #decode(index) {
    const all = Buffer.from(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    const own = all.subarray(all.readUInt32LE(index * OFFSET_BYTES), all.readUInt32LE((index + 1) * OFFSET_BYTES));
    const section = JSON.parse((own[0] === at(COMPRESSED, 0) ? inflateRawSync(own.subarray(1)) : own).toString());
    this.#sections ??= new Array(SECTION_COUNT);
    this.#sections[index] = section;
    return section;
  }
};

// src/languages/index.ts
import { posix as posix4 } from "node:path";

// src/languages/go/toolchain.ts
var toolchain = {
  launchers: /^(?:go|gotestsum)$/,
  programFolders: () => [],
  launchOf: () => null,
  isToolFolder: () => false,
  // `family.ts` has them, so that names such as `coverage.txt` are tried only in a repository with Go.
  coverageReports: [],
  // The module cache, where a folder's name has the version: `go/pkg/mod/github.com/google/uuid@v1.6.0/uuid.go`.
  dependencyPaths: /(?:^|\/)pkg\/mod\/[^@]+@v\d/,
  installedPrefix: null,
  importRootsOf: () => [],
  dottedTestNames: false,
  readsAreRecorded: true,
  missesEarlyReads: true
};

// src/languages/go/index.ts
var COMMON_METHODS = wordSet(`
  Add Bytes Close Do Done Equal Err Error Flush Get Header Len Load Lock Name Next Read Reset Run Set Store String Unlock
  Value Wait Write WriteString
`);
var go = {
  name: "go",
  labels: ["Go"],
  files,
  toolchain,
  semantics: {
    constructors: [],
    callOperator: null,
    receiverNames: [],
    anonymousExport: null,
    commonMethods: COMMON_METHODS,
    isPureLibrary: isPureStandard,
    libraryOf: (specifier) => isImportPath(specifier) && mayActOnImport(specifier) ? specifier : null,
    docstringReaders: [],
    basesSeeSubclasses: false,
    // `Method.interfaceTypes` says which methods a library may call.
    librariesCallAnyObject: false,
    classesAreFinal: true,
    ignoresImportOrder: true,
    loadsWholeFolders: true
  },
  loadPackaging: async () => (await import("./packaging-5AXGMNVD.js")).packaging,
  loadStructureReader: async () => (await import("./structure-DSNFWYW6.js")).readStructure,
  loadExtractor: async () => (await import("./extract-52PCS7ZF.js")).extract,
  readProject: async (project, read) => (await import("./model-XTZQIALA.js")).readModel(project, read)
};

// src/languages/python/files.ts
import { posix } from "node:path";
var SETTINGS = /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|\.?pytest\.(?:ini|toml))$/;
var REQUIREMENTS = /(?:^|\/)[\w-]*requirements[\w-]*\.(?:txt|in)$/;
var TEST_NAME = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/;
var files2 = {
  extensions: [".py"],
  opaqueExtensions: [".pyx"],
  manifests: ["pyproject.toml", "setup.py", "setup.cfg"],
  folderModules: ["__init__", "__main__"],
  testFolders: [],
  isProjectFile: (path) => SETTINGS.test(path) || REQUIREMENTS.test(path),
  isCopy(path, paths) {
    const copy = /^(?:.*\/)?mutants\//.exec(path)?.[0];
    return /(?:^|\/)site-packages\//.test(path) || copy !== void 0 && paths.has(`${copy}mutmut-stats.json`);
  },
  hintsIn,
  roleOf(path, hints) {
    const isTest = TEST_NAME.test(path) && !hints.includes(NO_TEST_CODE);
    if (isTest || /(?:^|\/)conftest\.py$/.test(path)) return "test";
    if (/_pb2(?:_grpc)?\.py$|(?:^|\/)migrations\/\d[^/]*$/.test(path)) return "generated";
    return /^(?:setup|noxfile|fabfile|manage|hatch_build)\.py$/.test(path) ? "excluded" : null;
  },
  testFileFor(source, packageFolder) {
    const { name, dir } = posix.parse(source);
    const module = name === "__init__" ? posix.basename(dir) : name.replace(/^_+/, "");
    return joinPath(packageFolder, "tests", `test_${module}.py`);
  },
  templates: /\.(?:jinja2?|j2|mako)$|(?:^|\/)templates\/.*\.(?:html?|txt|xml)$/,
  snapshots: null
};

// src/languages/python/toolchain.ts
import { posix as posix2 } from "node:path";
var HAS_MODULE = "import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1]))";
var toolchain2 = {
  launchers: /^(?:py|python[\d.]*|pytest|uvx?|poetry|tox)$/,
  // A virtual environment that the user has activated takes precedence over the project's.
  programFolders: ({ VIRTUAL_ENV }) => [
    `${VIRTUAL_ENV || ".venv"}/${process.platform === "win32" ? "Scripts" : "bin"}`
  ],
  launchOf([program, ...args]) {
    if (program !== "python") return null;
    const [flag, module = ""] = args;
    const probe = flag === "-m" ? { tool: module, args: ["-c", HAS_MODULE, module] } : null;
    return { programs: ["python", "python3"], args, probe };
  },
  isToolFolder: (name, exists) => name === "__pycache__" || exists("pyvenv.cfg"),
  coverageReports: ["coverage.xml", "coverage.lcov", "coverage.json"],
  dependencyPaths: null,
  installedPrefix: /^(?:.*\/)?(?:site|dist)-packages\//,
  // `lib/shop/cart.py` is reported as `shop/cart.py` if `shop` is a package and `lib` is not.
  importRootsOf(path, exists) {
    const isPackage = (folder) => folder !== void 0 && exists(`${folder}/__init__.py`);
    return foldersAbove(path).filter(
      (folder, index, folders) => !isPackage(folder) && (posix2.basename(folder) === "src" || isPackage(folders[index - 1]))
    );
  },
  dottedTestNames: true,
  readsAreRecorded: true
};

// src/languages/python/index.ts
var PURE_LIBRARIES = wordPattern(String.raw`
  abc array ast base64 binascii bisect calendar cmath codecs collections\S* colorsys copy dataclasses datetime
  decimal difflib enum fnmatch fractions functools gettext hashlib heapq hmac html ipaddress itertools json
  keyword math numbers operator os os\.path pathlib posixpath re shlex statistics string struct textwrap types
  typing typing_extensions unicodedata urllib urllib\.parse uuid zlib`);
var COMMON_METHODS2 = wordSet(`
  add append clear close copy count decode encode endswith extend find format get group index insert items join keys
  lower match open pop read remove replace search setdefault sort split startswith strip sub update upper values write
`);
var python = {
  name: "python",
  labels: ["Python"],
  files: files2,
  toolchain: toolchain2,
  semantics: {
    constructors: ["__new__", "__init__", "__post_init__"],
    callOperator: "__call__",
    receiverNames: ["self", "cls"],
    anonymousExport: null,
    commonMethods: COMMON_METHODS2,
    isPureLibrary: (specifier) => PURE_LIBRARIES.test(specifier),
    libraryOf(specifier) {
      const [root = ""] = specifier.split(".");
      return STANDARD_MODULES.has(root) ? null : root || specifier;
    },
    docstringReaders: ["__doc__", "getdoc", "render_doc"],
    basesSeeSubclasses: true,
    librariesCallAnyObject: false
  },
  loadPackaging: async () => (await import("./packaging-DOXIMNAG.js")).packaging,
  loadStructureReader: async () => (await import("./structure-4T7SV5H5.js")).readStructure,
  loadExtractor: async () => (await import("./extract-2ZK4EUUE.js")).extract,
  readProject: async (project, read) => (await import("./project-Z3VIK4KL.js")).readProject(project, read)
};

// src/languages/rust/files.ts
var files3 = {
  extensions: [".rs"],
  opaqueExtensions: [],
  manifests: ["Cargo.toml"],
  folderModules: ["mod", "lib", "main"],
  testFolders: [],
  isProjectFile: (path) => /(?:^|\/)Cargo\.toml$/.test(path),
  isCopy: () => false,
  hintsIn: () => [],
  roleOf: (path) => path === "build.rs" ? "excluded" : null,
  // Unit tests are written in the file that they test.
  testFileFor: (source) => source,
  templates: null,
  snapshots: null
};

// src/languages/rust/toolchain.ts
var toolchain3 = {
  launchers: /^cargo$/,
  programFolders: () => [],
  launchOf: () => null,
  // A folder called `target` may be source, unless it is beside a manifest.
  isToolFolder: (name, exists) => name === "target" && exists("../Cargo.toml"),
  coverageReports: [
    "lcov.info",
    "cobertura.xml",
    "target/lcov.info",
    "target/llvm-cov/lcov.info",
    "target/coverage/lcov.info"
  ],
  // Cargo's downloads (`.cargo/registry/`), and the standard library (`/rustc/`, `.rustup/toolchains/`).
  dependencyPaths: /(?:^|\/)(?:\.?cargo\/(?:registry|git)|registry\/src|\.?rustup\/toolchains)\/|^\/rustc\//,
  installedPrefix: null,
  importRootsOf: () => [],
  dottedTestNames: false,
  readsAreRecorded: false
};

// src/languages/rust/index.ts
var COMMON_METHODS3 = wordSet(`
  as_mut as_ref as_slice as_str clone collect contains default expect extend filter fmt from get insert into into_iter
  is_empty iter join len map new next pop push remove to_owned to_string to_vec unwrap write
`);
var rust = {
  name: "rust",
  labels: ["Rust"],
  files: files3,
  toolchain: toolchain3,
  semantics: {
    // Rust has no constructors, but code that creates a value also drops it.
    constructors: ["drop"],
    callOperator: null,
    receiverNames: ["self"],
    anonymousExport: null,
    commonMethods: COMMON_METHODS3,
    isPureLibrary(specifier) {
      const request = requestOf(specifier);
      return request.kind === "macro" || request.kind === "extern" && /^(?:alloc|core|std)$/.test(request.name);
    },
    libraryOf: null,
    docstringReaders: [],
    basesSeeSubclasses: false,
    librariesCallAnyObject: false
  },
  loadPackaging: async () => (await import("./packaging-HGSEUJ3P.js")).packaging,
  loadStructureReader: async () => (await import("./structure-I5G2DVSN.js")).readStructure,
  loadExtractor: async () => (await import("./extract-BWOFRDAM.js")).extract,
  readProject: async (project, read) => (await import("./model-2W2Y4MQ6.js")).readModel(project, read)
};

// src/languages/typescript/index.ts
import { isBuiltin } from "node:module";

// src/languages/typescript/files.ts
import { posix as posix3 } from "node:path";
var JSON_SETTINGS = /(?:^|\/)(?:package|[^/]*[tj]sconfig[^/]*|tsconfig\/[^/]+|typescript-config\/[^/]+)\.json$/;
var SCRIPT_TOOL_SETTINGS = /(?:^|\/)(?:(?:nx|turbo)\.jsonc?|\.nycrc(?:\.\w+)?)$/;
var FRAMEWORK_SETTINGS = /(?:^|\/)(?:svelte|nuxt|astro)\.config\.[cm]?[jt]s$/;
var SETTINGS2 = anyOf(JSON_SETTINGS, SCRIPT_TOOL_SETTINGS, FRAMEWORK_SETTINGS);
var SETUP_FILE = /(?:^|\/)(?:setupTests|(?:vitest|jest)[.-]setup|setup-(?:vitest|jest))\.[^/]+$/;
var TEST_COMPONENT = /\.(?:test|spec)\.(?:vue|svelte|astro)$/;
var TOOLING = anyOf(
  /^(?:[^/]+\.(?:config|conf|workspace)(?:\.\w+)?|(?:gulp|Grunt)file)\.\w+$/,
  /\.(?:stories|bench)\.\w+$|\.story\.(?:vue|svelte)$/
);
var files4 = {
  extensions: [...EXTENSIONS, ...COMPONENT_EXTENSIONS],
  opaqueExtensions: [".marko", ".coffee", ".gjs", ".gts", ".res", ".mdx", ".svx"],
  manifests: ["package.json"],
  folderModules: ["index"],
  testFolders: ["__tests__", "__mocks__", "__fixtures__", "__snapshots__"],
  isProjectFile: (path) => SETTINGS2.test(path) || isRunnerConfig(path),
  declarations: DECLARATION_FILE,
  isCopy: (path) => /(?:^|\/)(?:node_modules|\.yarn|\.stryker-tmp)\//.test(path),
  hintsIn: hintsIn2,
  roleOf(path) {
    if (DECLARATION_FILE.test(path)) return "excluded";
    if (isTestName(path) || isTypeTest(path) || SETUP_FILE.test(path) || TEST_COMPONENT.test(path)) return "test";
    if (/\.(?:min|bundle)\.[cm]?js$/.test(path)) return "generated";
    return TOOLING.test(path) ? "excluded" : null;
  },
  testFileFor(source) {
    const extension = posix3.extname(source);
    return `${source.slice(0, -extension.length)}.test${frameworkOf(source) ? ".ts" : extension}`;
  },
  templates: null,
  snapshots: {
    extension: ".snap",
    // `test/__snapshots__/cart.test.ts.snap` belongs to `test/cart.test.ts`.
    ownerOf: (path) => /^(.*\/|)__snapshots__\/(.*)\.snap$/.exec(path)?.slice(1).join("") ?? null
  }
};

// src/languages/typescript/toolchain.ts
var toolchain4 = {
  launchers: /^(?:node|tsx|ts-node|bunx?|deno|np[mx]|pnp[mx]|yarn)$/,
  programFolders: () => ["node_modules/.bin"],
  // npx and bunx would download a runner that is missing, so `npx vitest run` starts the installed `vitest` directly.
  launchOf: ([launcher, program = "", ...args]) => (launcher === "npx" || launcher === "bunx") && !program.startsWith("-") ? { programs: [program], args, probe: null } : null,
  isToolFolder: (name) => name === "node_modules",
  coverageReports: [
    "coverage/lcov.info",
    "coverage/coverage-final.json",
    "coverage/cobertura-coverage.xml",
    "coverage/clover.xml"
  ],
  dependencyPaths: /(?:^|\/)node_modules\//,
  installedPrefix: null,
  importRootsOf: () => [],
  dottedTestNames: false,
  readsAreRecorded: true
};

// src/languages/typescript/index.ts
var PURE_LIBRARIES2 = /^(?:node:)?(?:assert|buffer|crypto|path|punycode|querystring|string_decoder|url|util)(?:\/|$)/;
var COMMON_METHODS4 = wordSet(`
  add apply at bind call catch clear concat delete endsWith entries every filter finally find findIndex flat flatMap
  lastIndexOf findLast fill size length abort forEach get has includes indexOf join keys map match next pop push reduce
  replace reverse set shift slice some sort splice split startsWith test then toString trim unshift valueOf values
`);
var typescript = {
  name: "typescript",
  labels: ["TypeScript", "JavaScript"],
  files: files4,
  toolchain: toolchain4,
  semantics: {
    constructors: ["constructor"],
    callOperator: null,
    // As in `const self = this`.
    receiverNames: ["self"],
    anonymousExport: "default",
    commonMethods: COMMON_METHODS4,
    isPureLibrary: (specifier) => PURE_LIBRARIES2.test(specifier),
    // Most undeclared names are globals, and the files that an auto-import does load are followed.
    libraryOf: (specifier) => isBuiltin(specifier) || specifier.startsWith(AUTO_IMPORT) ? null : specifier,
    docstringReaders: [],
    basesSeeSubclasses: false,
    librariesCallAnyObject: true
  },
  loadPackaging: async () => (await import("./packaging-BXXMGTUD.js")).packaging,
  loadStructureReader: async () => (await import("./structure-3RCMP2HQ.js")).readStructure,
  loadExtractor: async () => (await import("./extract-C4FG2HAB.js")).extract,
  async readProject(project, read) {
    const suites = await (await import("./project-I53ZL75R.js")).TestSuites.read(project, read);
    return {
      isTestFile: (path, hints) => suites.isTestFile(path, hints),
      hasAutoImports: (path) => suites.autoImportRoots.some((folder) => isWithin(path, folder)),
      link: async (input) => (await import("./link-6MHIRU6A.js")).link(input, read, suites)
    };
  }
};

// src/languages/index.ts
var LANGUAGES = [typescript, python, rust, go];
function languageOf(path) {
  const extension = posix4.extname(path);
  return LANGUAGES.find(({ files: files5 }) => files5.extensions.includes(extension));
}
function opaqueLanguageOf(path) {
  const extension = posix4.extname(path);
  return LANGUAGES.find(({ files: files5 }) => files5.opaqueExtensions.includes(extension));
}
var GENERATED_HINT = "generated";
var GENERATED_HEADER = /^[ \t]*(?:\/\/|\/?\*|#).*(?:@generated\b|(?:generated|Generated)\b.*\bDO NOT (?:EDIT|MODIFY))/m;
var AUTO_IMPORTS_HINT = "auto-imports";
function hintsIn3(path, text) {
  if (typeof text !== "string" || text === "") return [];
  const own = languageOf(path)?.files.hintsIn(text) ?? [];
  return GENERATED_HEADER.test(text.slice(0, 500)) ? [GENERATED_HINT, ...own] : own;
}
function isProjectFile(path) {
  return LANGUAGES.some(({ files: files5 }) => files5.isProjectFile(path));
}
function isDeclarationFile(path) {
  return LANGUAGES.some(({ files: files5 }) => files5.declarations?.test(path));
}
var MANIFESTS = LANGUAGES.flatMap(({ files: files5 }) => files5.manifests);

// src/languages/empty-facts.ts
function emptyFacts(problem, text = "") {
  return { ...new FactsBuilder(text).facts, problem };
}

// src/workspace/extraction/extract-file.ts
var extractorOf = memoize((language) => language.loadExtractor());
async function extractFile(path, text, role, hasAutoImports = false) {
  if (typeof text !== "string") return emptyFacts(WHY_UNREADABLE[text.reason]);
  const language = languageOf(path);
  if (!language) return emptyFacts();
  const extract = await extractorOf(language);
  try {
    return extract(path, text, role === "test", hasAutoImports);
  } catch (error) {
    return emptyFacts(error instanceof RangeError ? "it is nested too deeply" : messageOf(error), text);
  }
}

// src/workspace/extraction/run-job.ts
async function runJob({ path, text, role, hints }) {
  return summarise(await extractFile(path, text, role, hints.includes(AUTO_IMPORTS_HINT)), hints);
}

export {
  hashText,
  combine,
  combineAll,
  shorten,
  methodOf,
  effectsOf,
  COLUMN,
  ROW_LENGTH,
  UNIT_KINDS,
  KIND_MASK,
  TRAITS,
  unitKeyOf,
  containerKeysOf,
  lastName,
  importTerm,
  withoutWildcard,
  lastPartOf,
  dottedMemberOf,
  LANGUAGES,
  languageOf,
  opaqueLanguageOf,
  GENERATED_HINT,
  AUTO_IMPORTS_HINT,
  hintsIn3 as hintsIn,
  isProjectFile,
  isDeclarationFile,
  MANIFESTS,
  summarise,
  pack,
  unpack,
  release,
  emptyFacts,
  extractFile,
  runJob
};
