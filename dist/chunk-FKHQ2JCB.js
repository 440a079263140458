import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/runner.ts
function optionsBefore(...markers) {
  return (args, options) => {
    const found = args.findIndex((word) => markers.includes(word));
    const end = found < 0 ? args.length : found;
    return [...args.slice(0, end), ...options, ...args.slice(end)];
  };
}
var RECORDED_RUNNERS = /* @__PURE__ */ new Set([
  "vitest",
  "jest",
  "mocha",
  "node:test",
  "tsx",
  "pytest",
  "unittest",
  "django",
  "script",
  "cargo",
  "go"
]);

export {
  optionsBefore,
  RECORDED_RUNNERS
};
