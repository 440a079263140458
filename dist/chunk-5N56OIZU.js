import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  joinPath
} from "./chunk-ZCQMLIZW.js";
import {
  EXTENSIONS,
  isRunnerConfig,
  isTestName
} from "./chunk-MENFMY6A.js";
import {
  Recorder
} from "./chunk-GODEUWNV.js";
import {
  memoize
} from "./chunk-JAFBYJMZ.js";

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
var COMMON_METHODS = `add append clear close copy count decode encode endswith extend find format get group index insert items
  join keys lower match open pop read remove replace search setdefault sort split startswith strip sub update upper values write`;
var python = {
  name: "python",
  extensions: [".py"],
  opaqueExtensions: [".pyx"],
  manifests: ["pyproject.toml", "setup.py", "setup.cfg"],
  constructors: ["__new__", "__init__", "__post_init__"],
  callOperator: "__call__",
  commonMethods: new Set(COMMON_METHODS.split(/\s+/)),
  isProjectFile: (path) => /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|\.?pytest\.(?:ini|toml)|[\w-]*requirements[\w-]*\.(?:txt|in))$/.test(
    path
  ),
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
  loadExtractor: async () => (await import("./extract-BSEJSBCY.js")).extract,
  link: async (project) => (await import("./link-PUUZ2KR4.js")).link(project)
};

// src/languages/rust/index.ts
var COMMON_METHODS2 = `as_mut as_ref as_slice as_str clone collect contains default expect extend filter fmt from get insert into
  into_iter is_empty iter join len map new next pop push remove to_owned to_string to_vec unwrap write`;
var rust = {
  name: "rust",
  extensions: [".rs"],
  opaqueExtensions: [],
  manifests: ["Cargo.toml"],
  // Whatever is made is dropped.
  constructors: ["drop"],
  callOperator: null,
  commonMethods: new Set(COMMON_METHODS2.split(/\s+/)),
  compiled: true,
  linksRoles: true,
  isProjectFile: (path) => /(?:^|\/)Cargo\.toml$/.test(path),
  roleOf: (path) => path === "build.rs" ? "excluded" : null,
  // Unit tests live in the file that they test.
  testFileFor: (source) => source,
  loadExtractor: async () => (await import("./extract-SDT5LSQC.js")).extract,
  link: async (project) => (await import("./link-QQXUTHRA.js")).link(project)
};

// src/languages/typescript/index.ts
import { posix as posix2 } from "node:path";
var COMMON_METHODS3 = `add apply at bind call catch clear concat delete endsWith entries every filter finally find findIndex
  flat flatMap lastIndexOf findLast fill size length abort forEach get has includes indexOf join keys map match next pop push reduce replace reverse set shift slice
  some sort splice split startsWith test then toString trim unshift valueOf values`;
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
  loadExtractor: async () => (await import("./extract-DPJ27NS3.js")).extract,
  link: async (project) => (await import("./link-6EGVCN74.js")).link(project)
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
  SOURCE_LIMIT_BYTES,
  contentOf,
  textOf,
  LANGUAGES,
  languageOf,
  opaqueLanguageOf,
  factsOf,
  emptyFacts
};
