import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  requestOf
} from "./chunk-RNNFKIPT.js";
import {
  FOLDER_READER_NAME,
  GLOBAL_SPAWNERS,
  GLOB_LOADERS,
  GLOB_MODULE,
  GLOB_NAME,
  HOOKS,
  LOADERS,
  MODULE_MOCKS,
  PROCESS_MODULES,
  SPAWNER_NAME,
  TEXT_READER_NAME
} from "./chunk-HQFU6NM2.js";
import {
  environmentsIn
} from "./chunk-4PPFPJAU.js";
import {
  DECLARATION_FILE,
  EXTENSIONS,
  JSX_RUNTIME,
  isRunnerConfig,
  isTestName,
  isTypeTest,
  jsxRuntimesIn
} from "./chunk-GESM3EXX.js";
import {
  WHY_UNREADABLE
} from "./chunk-3TB7KD3J.js";
import {
  STANDARD_MODULES
} from "./chunk-NG5NPPKI.js";
import {
  FactsBuilder
} from "./chunk-QQPLXRAB.js";
import {
  foldersAbove,
  joinPath
} from "./chunk-ZCQMLIZW.js";
import {
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  anyOf,
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  memoize,
  unique
} from "./chunk-U2H5QJ53.js";

// src/languages/empty-facts.ts
function emptyFacts(problem, text = "") {
  return { ...new FactsBuilder(text).facts, problem };
}

// src/languages/index.ts
import { posix as posix4 } from "node:path";

// src/languages/python/files.ts
import { posix } from "node:path";
var SETTINGS = /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|\.?pytest\.(?:ini|toml))$/;
var REQUIREMENTS = /(?:^|\/)[\w-]*requirements[\w-]*\.(?:txt|in)$/;
var TEST_NAME = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/;
var TEST_CODE = /\bdef test|\bclass \w*Test|TestCase|pytest|unittest|^assert /m;
var files = {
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
  roleOf(path, text) {
    const isTest = TEST_NAME.test(path) && (text === "" || TEST_CODE.test(text));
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
var toolchain = {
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
var COMMON_METHODS = wordSet(`
  add append clear close copy count decode encode endswith extend find format get group index insert items join keys
  lower match open pop read remove replace search setdefault sort split startswith strip sub update upper values write
`);
var python = {
  name: "python",
  labels: ["Python"],
  files,
  toolchain,
  semantics: {
    constructors: ["__new__", "__init__", "__post_init__"],
    callOperator: "__call__",
    receiverNames: ["self", "cls"],
    anonymousExport: null,
    commonMethods: COMMON_METHODS,
    isPureLibrary: (specifier) => PURE_LIBRARIES.test(specifier),
    libraryOf(specifier) {
      const [root = ""] = specifier.split(".");
      return STANDARD_MODULES.has(root) ? null : root || specifier;
    },
    docstringReaders: ["__doc__", "getdoc", "render_doc"],
    basesSeeSubclasses: true
  },
  loadPackaging: async () => (await import("./packaging-VH6DCY7W.js")).packaging,
  loadStructureReader: async () => (await import("./structure-HC2PPKQY.js")).readStructure,
  loadExtractor: async () => (await import("./extract-TBTDVZCU.js")).extract,
  readProject: async (project, read) => (await import("./project-SAQEH5S3.js")).readProject(project, read)
};

// src/languages/rust/files.ts
var files2 = {
  extensions: [".rs"],
  opaqueExtensions: [],
  manifests: ["Cargo.toml"],
  folderModules: ["mod", "lib", "main"],
  testFolders: [],
  isProjectFile: (path) => /(?:^|\/)Cargo\.toml$/.test(path),
  isCopy: () => false,
  roleOf: (path) => path === "build.rs" ? "excluded" : null,
  // Unit tests are written in the file that they test.
  testFileFor: (source) => source,
  templates: null,
  snapshots: null
};

// src/languages/rust/toolchain.ts
var toolchain2 = {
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
var COMMON_METHODS2 = wordSet(`
  as_mut as_ref as_slice as_str clone collect contains default expect extend filter fmt from get insert into into_iter
  is_empty iter join len map new next pop push remove to_owned to_string to_vec unwrap write
`);
var rust = {
  name: "rust",
  labels: ["Rust"],
  files: files2,
  toolchain: toolchain2,
  semantics: {
    // Rust has no constructors, but code that creates a value also drops it.
    constructors: ["drop"],
    callOperator: null,
    receiverNames: ["self"],
    anonymousExport: null,
    commonMethods: COMMON_METHODS2,
    isPureLibrary(specifier) {
      const request = requestOf(specifier);
      return request.kind === "macro" || request.kind === "extern" && /^(?:alloc|core|std)$/.test(request.name);
    },
    libraryOf: null,
    docstringReaders: [],
    basesSeeSubclasses: false
  },
  loadPackaging: async () => (await import("./packaging-ERABGKOO.js")).packaging,
  loadStructureReader: async () => (await import("./structure-ZGGAIU33.js")).readStructure,
  loadExtractor: async () => (await import("./extract-QRQS25MJ.js")).extract,
  readProject: async (project, read) => (await import("./model-LNSABMJA.js")).readModel(project, read)
};

// src/languages/typescript/index.ts
import { isBuiltin } from "node:module";

// src/languages/typescript/files.ts
import { posix as posix3 } from "node:path";
var JSON_SETTINGS = /(?:^|\/)(?:package|[^/]*[tj]sconfig[^/]*|tsconfig\/[^/]+|typescript-config\/[^/]+)\.json$/;
var SCRIPT_TOOL_SETTINGS = /(?:^|\/)(?:(?:nx|turbo)\.jsonc?|\.nycrc(?:\.\w+)?)$/;
var SETUP_FILE = /(?:^|\/)(?:setupTests|(?:vitest|jest)[.-]setup|setup-(?:vitest|jest))\.[^/]+$/;
var TOOLING = anyOf(
  /^(?:[^/]+\.(?:config|conf|workspace)(?:\.\w+)?|(?:gulp|Grunt)file)\.\w+$/,
  /\.(?:stories|bench)\.\w+$/
);
var files3 = {
  extensions: EXTENSIONS,
  opaqueExtensions: [".vue", ".svelte", ".astro", ".marko", ".coffee", ".gjs", ".gts", ".res", ".mdx"],
  manifests: ["package.json"],
  folderModules: ["index"],
  testFolders: ["__tests__", "__mocks__", "__fixtures__", "__snapshots__"],
  isProjectFile: (path) => JSON_SETTINGS.test(path) || SCRIPT_TOOL_SETTINGS.test(path) || isRunnerConfig(path),
  declarations: DECLARATION_FILE,
  isCopy: (path) => /(?:^|\/)(?:node_modules|\.yarn|\.stryker-tmp)\//.test(path),
  roleOf(path) {
    if (DECLARATION_FILE.test(path)) return "excluded";
    if (isTestName(path) || isTypeTest(path) || SETUP_FILE.test(path)) return "test";
    if (/\.(?:min|bundle)\.[cm]?js$/.test(path)) return "generated";
    return TOOLING.test(path) ? "excluded" : null;
  },
  testFileFor(source) {
    const extension = posix3.extname(source);
    return `${source.slice(0, -extension.length)}.test${extension}`;
  },
  templates: null,
  snapshots: {
    extension: ".snap",
    // `test/__snapshots__/cart.test.ts.snap` belongs to `test/cart.test.ts`.
    ownerOf: (path) => /^(.*\/|)__snapshots__\/(.*)\.snap$/.exec(path)?.slice(1).join("") ?? null
  }
};

// src/languages/typescript/outline.ts
var DECLARES_TEST = /^[ \t]*(?:it|test)\(['"`].*(?:=>|function)/m;
var DECLARES_HOOK = new RegExp(`\\b(?:${HOOKS.join("|")})\\b`);
var LOADING_CALL = `\\b(?:import|${[...LOADERS, ...MODULE_MOCKS].map(chainPattern).join("|")})\\s*`;
var SPECIFIER = String.raw`(?:'([^'\\\n]*)'|"([^"\\\n]*)")`;
var IMPORT = new RegExp(String.raw`\b(?:from|import)\s*(?=${SPECIFIER})|${LOADING_CALL}\(\s*(?=${SPECIFIER})`, "g");
var CHAIN_WORDS = unique(
  [...LOADERS, ...MODULE_MOCKS, ...GLOB_LOADERS, ...GLOBAL_SPAWNERS].flatMap((chain) => chain.split("."))
).map(chainPattern);
var NEEDS_PARSING = new RegExp(
  [
    // A loader that is not simply called with a literal: `require(name)`, `require?.('./a')`, `vi.importActual<A>(…)`.
    String.raw`${LOADING_CALL}(?:\((?!\s*${SPECIFIER}\s*[,)])|[<!?)]|as\b)`,
    // A comment in the middle of the syntax: `from /* why */ './a'`.
    String.raw`\b(?:from|Worker|${SPAWNER_NAME}|${CHAIN_WORDS.join("|")})\s*(?:\??\.\s*)?/[/*]`,
    // An escape in a specifier, or one that `ESCAPE` does not decode: `\u{61}`, or a backslash that ends a line.
    String.raw`\b(?:from|import)\s*['"][^'"\n]*\\|\\u\{|\\\r?\n`,
    // A loader in parentheses, in a cast or with a computed member: `(require as any)('./a')`, `vi['mock']('./a')`.
    String.raw`\b(?:require|vi|jest)\s*(?:[)[!]|as\b)`,
    // `execSync('tool')` but not `pattern.exec(text)`, `new Worker(url)`, and `createRequire(url)`.
    String.raw`(?<![\w/\]]\.)\b${SPAWNER_NAME}\s*[()<\`!?]|Worker\s*[()<]|\bcreateRequire\b`,
    // A read of a file or a folder, and the start of a path that another function may be given to read.
    String.raw`\b(?:${TEXT_READER_NAME}|${FOLDER_READER_NAME}|${GLOB_NAME})\b|['"](?:${GLOB_MODULE})['"]|[?&]raw\b`,
    String.raw`\b__(?:dir|file)name\b|\bimport\s*\.\s*meta\b(?!\.env\b)|${chainPattern("require.resolve")}`,
    // `import.meta.glob(…)` and `Bun.spawn(…)`.
    ...[...GLOB_LOADERS, ...GLOBAL_SPAWNERS].map(chainPattern)
  ].join("|")
);
var STRING = /['"`}]([^\s'"`{}]+?)(?=['"`]|\$\{)/g;
var ESCAPE = /\\(?:x(\w\w)|u(\w{4})|([0-7]{1,3})|(.))/g;
function outline(path, text) {
  if (!isTestName(path) || !DECLARES_TEST.test(text) || NEEDS_PARSING.test(text)) return null;
  const specifiers = new Set([...text.matchAll(IMPORT)].map((groups) => groups.slice(1).join("")));
  if ([...specifiers].some((specifier) => PROCESS_MODULES.test(specifier))) return null;
  if (!/\.[cm]?ts$/.test(path)) for (const runtime of [JSX_RUNTIME, ...jsxRuntimesIn(text)]) specifiers.add(runtime);
  for (const environment of environmentsIn(text)) specifiers.add(environment);
  const builder = new FactsBuilder("", true);
  for (const specifier of specifiers) builder.import("module", specifier);
  for (const [, string = ""] of text.matchAll(STRING)) builder.string(string.replace(ESCAPE, decodeEscape));
  const location = builder.locationAt("", [0, 0], 0);
  builder.inUnit({ kind: "test", container: null, ...location }, () => {
  });
  if (DECLARES_HOOK.test(text)) builder.inUnit({ kind: "hook", ...location }, () => {
  });
  return builder.facts;
}
function decodeEscape(_, hex, unicode, octal, other) {
  return other ?? String.fromCharCode(Number.parseInt(octal ?? hex ?? unicode ?? "", octal ? 8 : 16));
}
function chainPattern(chain) {
  return chain.replace("$", "\\$").replaceAll(".", String.raw`\s*\??\.\s*`);
}

// src/languages/typescript/toolchain.ts
var toolchain3 = {
  launchers: /^(?:node|tsx|ts-node|bunx?|deno|np[mx]|pnp[mx]|yarn)$/,
  programFolders: () => ["node_modules/.bin"],
  // npx and bunx would download a runner that is missing, so `npx vitest run` starts the installed `vitest` directly.
  launchOf: ([launcher, program = "", ...args]) => (launcher === "npx" || launcher === "bunx") && !program.startsWith("-") ? { programs: [program], args, probe: null } : null,
  isToolFolder: (name) => name === "node_modules",
  coverageReports: ["coverage/lcov.info", "coverage/coverage-final.json", "coverage/cobertura-coverage.xml"],
  dependencyPaths: /(?:^|\/)node_modules\//,
  installedPrefix: null,
  importRootsOf: () => [],
  dottedTestNames: false,
  readsAreRecorded: true
};

// src/languages/typescript/index.ts
var PURE_LIBRARIES2 = /^(?:node:)?(?:assert|buffer|crypto|path|punycode|querystring|string_decoder|url|util)(?:\/|$)/;
var COMMON_METHODS3 = wordSet(`
  add apply at bind call catch clear concat delete endsWith entries every filter finally find findIndex flat flatMap
  lastIndexOf findLast fill size length abort forEach get has includes indexOf join keys map match next pop push reduce
  replace reverse set shift slice some sort splice split startsWith test then toString trim unshift valueOf values
`);
var typescript = {
  name: "typescript",
  labels: ["TypeScript", "JavaScript"],
  files: files3,
  toolchain: toolchain3,
  semantics: {
    constructors: ["constructor"],
    callOperator: null,
    // As in `const self = this`.
    receiverNames: ["self"],
    anonymousExport: "default",
    commonMethods: COMMON_METHODS3,
    isPureLibrary: (specifier) => PURE_LIBRARIES2.test(specifier),
    libraryOf: (specifier) => isBuiltin(specifier) ? null : specifier,
    docstringReaders: [],
    basesSeeSubclasses: false
  },
  outline,
  loadPackaging: async () => (await import("./packaging-HI2OMPFT.js")).packaging,
  loadStructureReader: async () => (await import("./structure-QYOENFFT.js")).readStructure,
  loadExtractor: async () => (await import("./extract-K5N7FPBN.js")).extract,
  async readProject(project, read) {
    const suites = await (await import("./project-A6J6H62J.js")).TestSuites.read(project, read);
    return {
      isTestFile: (path, text) => suites.isTestFile(path, text),
      link: async (input) => (await import("./link-2HF3GPWD.js")).link(input, read, suites)
    };
  }
};

// src/languages/index.ts
var LANGUAGES = [typescript, python, rust];
function languageOf(path) {
  const extension = posix4.extname(path);
  return LANGUAGES.find(({ files: files4 }) => files4.extensions.includes(extension));
}
function opaqueLanguageOf(path) {
  const extension = posix4.extname(path);
  return LANGUAGES.find(({ files: files4 }) => files4.opaqueExtensions.includes(extension));
}
function isProjectFile(path) {
  return LANGUAGES.some(({ files: files4 }) => files4.isProjectFile(path));
}
function isDeclarationFile(path) {
  return LANGUAGES.some(({ files: files4 }) => files4.declarations?.test(path));
}
var MANIFESTS = LANGUAGES.flatMap(({ files: files4 }) => files4.manifests);
function isToolFolder(name, exists) {
  return LANGUAGES.some(({ toolchain: toolchain4 }) => toolchain4.isToolFolder(name, exists));
}

// src/workspace/extraction/extract-file.ts
var extractorOf = memoize((language) => language.loadExtractor());
async function extractFile(path, text, role) {
  if (typeof text !== "string") return emptyFacts(WHY_UNREADABLE[text.reason]);
  const language = languageOf(path);
  if (!language) return emptyFacts();
  const extract = await extractorOf(language);
  try {
    return extract(path, text, role === "test");
  } catch (error) {
    return emptyFacts(error instanceof RangeError ? "it is nested too deeply" : messageOf(error), text);
  }
}

export {
  LANGUAGES,
  languageOf,
  opaqueLanguageOf,
  isProjectFile,
  isDeclarationFile,
  MANIFESTS,
  isToolFolder,
  emptyFacts,
  extractFile
};
