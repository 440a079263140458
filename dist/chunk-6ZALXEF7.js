import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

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
  setV8Flag
};
