import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  anyOf
} from "./chunk-FCW2IOKJ.js";

// src/languages/typescript/names.ts
var EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"];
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
  JSX_RUNTIME,
  JSX_FACTORIES,
  WORKER,
  jsxRuntimesIn,
  DECLARATION_FILE,
  isTestName,
  isTypeTest,
  isRunnerConfig
};
