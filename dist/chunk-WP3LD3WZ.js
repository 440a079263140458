import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  anyOf,
  wordSet
} from "./chunk-FCW2IOKJ.js";

// src/languages/typescript/names.ts
var EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"];
var FRAMEWORKS = ["vue", "svelte", "astro"];
var COMPONENT_EXTENSIONS = FRAMEWORKS.map((framework) => `.${framework}`);
function frameworkOf(path) {
  return FRAMEWORKS.find((framework) => path.endsWith(`.${framework}`));
}
function pascalCase(name) {
  return name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
}
var GLOBALS = wordSet(`
  undefined NaN Infinity globalThis console process Object Function Array String Number Boolean BigInt Symbol Math JSON
  Date RegExp Map Set WeakMap WeakSet Promise Proxy Reflect Error TypeError RangeError SyntaxError Uint8Array`);
var AUTO_IMPORT = "<auto>";
var AUTO_COMPONENT = "<component>";
var NAMED_FILE = "<file>";
var PROP_TYPES = "<prop types>";
var JSX_RUNTIME = "<jsx runtime>";
var JSX_FACTORIES = ["React", "h", "jsx", "createElement", "Fragment"];
var WORKER = "<worker>";
function jsxRuntimesIn(text) {
  return [...text.matchAll(/@jsxImportSource\s+([^\s*]+)/g)].map(([, source]) => `${source}/jsx-runtime`);
}
var DECLARATION_FILE = /\.d\.[cm]?ts$/;
function isTestName(path) {
  return /(?:[._](?:test|spec)|-test|\.e2e-spec|(?:^|\/)test)\.[cm]?[jt]sx?$/.test(path);
}
function isTypeTest(path) {
  return /\.(?:(?:test|spec)-d|tst)\.[cm]?tsx?$/.test(path);
}
var RUNNER_CONFIG = anyOf(
  /(?:^|\/)(?:vite|vitest|jest|playwright|ava)\.(?:[\w-]+\.)?(?:config|workspace)(?:\.[\w-]+)?\.(?:[cm]?[jt]s|json)$/,
  /(?:^|\/)(?:jest[\w.-]*\.json|\.mocharc\.\w+)$/
);
function isRunnerConfig(path) {
  return RUNNER_CONFIG.test(path);
}

export {
  EXTENSIONS,
  COMPONENT_EXTENSIONS,
  frameworkOf,
  pascalCase,
  GLOBALS,
  AUTO_IMPORT,
  AUTO_COMPONENT,
  NAMED_FILE,
  PROP_TYPES,
  JSX_RUNTIME,
  JSX_FACTORIES,
  WORKER,
  jsxRuntimesIn,
  DECLARATION_FILE,
  isTestName,
  isTypeTest,
  isRunnerConfig
};
