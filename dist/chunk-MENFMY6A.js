import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/typescript/names.ts
var EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"];
var JSX_RUNTIME = "<jsx runtime>";
function isTestName(path) {
  return /(?:[._](?:test|spec)|-test|\.e2e-spec|(?:^|\/)test)\.[cm]?[jt]sx?$/.test(path);
}
function isRunnerConfig(path) {
  return /(?:^|\/)(?:(?:vite|vitest|jest|playwright)\.(?:[\w-]+\.)?(?:config|workspace)(?:\.[\w-]+)?\.(?:[cm]?[jt]s|json)|jest[\w.-]*\.json|\.mocharc\.\w+)$/.test(
    path
  );
}

export {
  EXTENSIONS,
  JSX_RUNTIME,
  isTestName,
  isRunnerConfig
};
