import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-HGLNYLFR.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/support/globs.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function globMatcher(globs) {
  if (globs.length === 0) return () => false;
  const patterns = globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, "")}/**`]);
  const matches = (0, import_picomatch.default)(patterns, { dot: true });
  return (path) => matches(path);
}

// src/support/v8-flag.ts
import { setFlagsFromString } from "node:v8";
var changed = /* @__PURE__ */ new Set();
function setV8Flag(flag, original) {
  setFlagsFromString(flag);
  if (changed.size === 0) process.prependListener("exit", restoreFlags);
  changed.add(original);
}
function restoreFlags() {
  for (const original of changed) setFlagsFromString(original);
}

export {
  globMatcher,
  setV8Flag
};
