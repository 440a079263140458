import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  joinPath
} from "./chunk-ZCQMLIZW.js";
import {
  GLOBAL_SPAWNERS,
  GLOB_LOADERS,
  HOOKS,
  LOADERS,
  MODULE_MOCKS,
  PROCESS_MODULES,
  SPAWNER_NAME
} from "./chunk-JPP3ZSJ7.js";
import {
  EXTENSIONS,
  JSX_RUNTIME,
  isRunnerConfig,
  isTestName,
  jsxRuntimesIn
} from "./chunk-UXGTKEW6.js";
import {
  Recorder
} from "./chunk-Q2XJD3LE.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  memoize,
  unique
} from "./chunk-XYM2BJXW.js";

// src/repo/content.ts
var SOURCE_LIMIT_BYTES = 2 * 1024 * 1024;
var SNIFFED_BYTES = 8e3;
var utf8 = new TextDecoder();
function contentOf(bytes) {
  return bytes.subarray(0, SNIFFED_BYTES).includes(0) ? { reason: "binary" } : bytes;
}
function textOf(content) {
  return Buffer.isBuffer(content) ? utf8.decode(content) : content ?? { reason: "unreadable" };
}

// src/languages/index.ts
import { posix as posix3 } from "node:path";

// src/languages/python/index.ts
import { posix } from "node:path";
var COMMON_METHODS = wordSet(`
  add append clear close copy count decode encode endswith extend find format get group index insert items join keys
  lower match open pop read remove replace search setdefault sort split startswith strip sub update upper values write
`);
var SETTINGS = /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|\.?pytest\.(?:ini|toml))$/;
var REQUIREMENTS = /(?:^|\/)[\w-]*requirements[\w-]*\.(?:txt|in)$/;
var python = {
  name: "python",
  extensions: [".py"],
  opaqueExtensions: [".pyx"],
  manifests: ["pyproject.toml", "setup.py", "setup.cfg"],
  constructors: ["__new__", "__init__", "__post_init__"],
  callOperator: "__call__",
  commonMethods: COMMON_METHODS,
  isProjectFile: (path) => SETTINGS.test(path) || REQUIREMENTS.test(path),
  isTemplate: (path) => /\.(?:jinja2?|j2|mako)$|(?:^|\/)templates\/.*\.(?:html?|txt|xml)$/.test(path),
  roleOf(path, text) {
    const holdsTests = text === "" || /\bdef test|\bclass \w*Test|TestCase|pytest|unittest|^assert /m.test(text);
    if (/(?:^|\/)conftest\.py$/.test(path) || holdsTests && /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/.test(path))
      return "test";
    if (/_pb2(?:_grpc)?\.py$|(?:^|\/)migrations\/\d[^/]*$/.test(path)) return "generated";
    return /^(?:setup|noxfile|fabfile|manage|hatch_build)\.py$/.test(path) ? "excluded" : null;
  },
  testFileFor(source, packageFolder) {
    const { name, dir } = posix.parse(source);
    return joinPath(
      packageFolder,
      "tests",
      `test_${name === "__init__" ? posix.basename(dir) : name.replace(/^_+/, "")}.py`
    );
  },
  loadExtractor: async () => (await import("./extract-DAQHOSJV.js")).extract,
  link: async (project) => (await import("./link-V47XVOOR.js")).link(project)
};

// src/languages/rust/index.ts
var COMMON_METHODS2 = wordSet(`
  as_mut as_ref as_slice as_str clone collect contains default expect extend filter fmt from get insert into into_iter
  is_empty iter join len map new next pop push remove to_owned to_string to_vec unwrap write
`);
var rust = {
  name: "rust",
  extensions: [".rs"],
  opaqueExtensions: [],
  manifests: ["Cargo.toml"],
  // Whatever is made is dropped.
  constructors: ["drop"],
  callOperator: null,
  commonMethods: COMMON_METHODS2,
  compiled: true,
  linksRoles: true,
  isProjectFile: (path) => /(?:^|\/)Cargo\.toml$/.test(path),
  roleOf: (path) => path === "build.rs" ? "excluded" : null,
  // Unit tests live in the file that they test.
  testFileFor: (source) => source,
  loadExtractor: async () => (await import("./extract-2QOEBPFU.js")).extract,
  link: async (project) => (await import("./link-CVFG7TTI.js")).link(project)
};

// src/languages/typescript/index.ts
import { posix as posix2 } from "node:path";

// src/languages/typescript/outline.ts
var DECLARES_CASE = /^[ \t]*(?:it|test)\(['"`].*(?:=>|function)/m;
var DECLARES_HOOK = new RegExp(`\\b(?:${HOOKS.join("|")})\\b`);
var LOADING_CALL = `\\b(?:import|${[...LOADERS, ...MODULE_MOCKS].map(chainPattern).join("|")})\\s*`;
var SPECIFIER = String.raw`(?:'([^'\\\n]*)'|"([^"\\\n]*)")`;
var IMPORT = new RegExp(String.raw`\b(?:from|import)\s*(?=${SPECIFIER})|${LOADING_CALL}\(\s*(?=${SPECIFIER})`, "g");
var CHAIN_WORDS = unique(
  [...LOADERS, ...MODULE_MOCKS, ...GLOB_LOADERS, ...GLOBAL_SPAWNERS].flatMap((chain) => chain.split("."))
).map(chainPattern);
var NEEDS_PARSING = new RegExp(
  [
    String.raw`${LOADING_CALL}(?:\((?!\s*${SPECIFIER}\s*[,)])|[<!?)]|as\b)`,
    String.raw`\b(?:from|Worker|${SPAWNER_NAME}|${CHAIN_WORDS.join("|")})\s*(?:\??\.\s*)?/[/*]`,
    String.raw`\b(?:from|import)\s*['"][^'"\n]*\\|\\u\{|\\\r?\n`,
    String.raw`\b(?:require|vi|jest)\s*(?:[)[!]|as\b)`,
    String.raw`(?<![\w/\]]\.)\b${SPAWNER_NAME}\s*[()<\`!?]|\bWorker\s*[()<]|\bcreateRequire\b`,
    ...[...GLOB_LOADERS, ...GLOBAL_SPAWNERS].map(chainPattern)
  ].join("|")
);
var STRING = /['"`}]([^\s'"`{}]+?)(?=['"`]|\$\{)/g;
var ESCAPE = /\\(?:x(\w\w)|u(\w{4})|([0-7]{1,3})|(.))/g;
function outline(path, text) {
  if (!isTestName(path) || !DECLARES_CASE.test(text) || NEEDS_PARSING.test(text)) return null;
  const specifiers = new Set([...text.matchAll(IMPORT)].map((groups) => groups.slice(1).join("")));
  if ([...specifiers].some((specifier) => PROCESS_MODULES.test(specifier))) return null;
  if (!/\.[cm]?ts$/.test(path)) for (const runtime of [JSX_RUNTIME, ...jsxRuntimesIn(text)]) specifiers.add(runtime);
  const recorder = new Recorder("", true);
  for (const specifier of specifiers) recorder.import("module", specifier);
  for (const [, string = ""] of text.matchAll(STRING)) recorder.string(string.replace(ESCAPE, unescaped));
  for (const kind of DECLARES_HOOK.test(text) ? ["test", "hook"] : ["test"])
    recorder.inUnit(recorder.headerAt(kind, "", [0, 0], 0), () => {
    });
  return recorder.facts;
}
function unescaped(_, short, long, octal, other) {
  return other ?? String.fromCharCode(Number.parseInt(octal ?? short ?? long ?? "", octal ? 8 : 16));
}
function chainPattern(chain) {
  return chain.replace("$", "\\$").replaceAll(".", String.raw`\s*\??\.\s*`);
}

// src/languages/typescript/index.ts
var COMMON_METHODS3 = `add apply at bind call catch clear concat delete endsWith entries every filter finally find findIndex
  flat flatMap lastIndexOf findLast fill size length abort forEach get has includes indexOf join keys map match next
  pop push reduce replace reverse set shift slice some sort splice split startsWith test then toString trim unshift
  valueOf values`;
var typescript = {
  name: "typescript",
  extensions: EXTENSIONS,
  opaqueExtensions: [".vue", ".svelte", ".astro", ".marko", ".coffee", ".gjs", ".gts", ".res", ".mdx"],
  manifests: ["package.json"],
  constructors: ["constructor"],
  callOperator: null,
  commonMethods: new Set(COMMON_METHODS3.split(/\s+/)),
  isProjectFile: (path) => /(?:^|\/)(?:package|[^/]*[tj]sconfig[^/]*|tsconfig\/[^/]+|typescript-config\/[^/]+)\.json$/.test(path) || isRunnerConfig(path),
  roleOf(path) {
    if (/\.d\.[cm]?ts$/.test(path)) return "excluded";
    if (isTestName(path) || /(?:^|\/)(?:setupTests|(?:vitest|jest)[.-]setup|setup-(?:vitest|jest))\.[^/]+$/.test(path))
      return "test";
    if (/\.(?:min|bundle)\.[cm]?js$/.test(path)) return "generated";
    const isTooling = /^(?:[^/]+\.(?:config|conf|workspace)(?:\.\w+)?|(?:gulp|Grunt)file)\.\w+$|\.(?:stories|bench|test-d)\.\w+$/.test(
      path
    );
    return isTooling ? "excluded" : null;
  },
  testFileFor(source) {
    const extension = posix2.extname(source);
    return `${source.slice(0, -extension.length)}.test${extension}`;
  },
  outline,
  loadExtractor: async () => (await import("./extract-DZ3RMCG2.js")).extract,
  link: async (project) => (await import("./link-3NPF3XIS.js")).link(project)
};

// src/languages/index.ts
var LANGUAGES = [typescript, python, rust];
function languageOf(path) {
  const extension = posix3.extname(path);
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}
function opaqueLanguageOf(path) {
  const extension = posix3.extname(path);
  return LANGUAGES.find(({ opaqueExtensions }) => opaqueExtensions.includes(extension));
}

// src/languages/extraction.ts
var WHY_UNREADABLE = {
  "too-large": `it is larger than the limit of ${SOURCE_LIMIT_BYTES / 2 ** 20} MiB`,
  binary: "it is not UTF-8 text",
  unreadable: "it cannot be read"
};
var extractorOf = memoize((language) => language.loadExtractor());
async function factsOf(path, text, role) {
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
function emptyFacts(problem, text = "") {
  return { ...new Recorder(text).facts, problem };
}

export {
  LANGUAGES,
  languageOf,
  opaqueLanguageOf,
  SOURCE_LIMIT_BYTES,
  contentOf,
  textOf,
  factsOf,
  emptyFacts
};
