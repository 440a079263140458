import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  anyOf
} from "./chunk-FCW2IOKJ.js";

// src/languages/typescript/names.ts
var EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"];
var JSX_RUNTIME = "<jsx runtime>";
function jsxRuntimesIn(text) {
  return [...text.matchAll(/@jsxImportSource\s+([^\s*]+)/g)].map(([, source]) => `${source}/jsx-runtime`);
}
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
  jsxRuntimesIn,
  isTestName,
  isTypeTest,
  isRunnerConfig
};
