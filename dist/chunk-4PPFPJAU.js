import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/typescript/environments.ts
var ENVIRONMENT = "<environment>";
function environmentsIn(text) {
  return [...text.matchAll(/@(?:jest|vitest)-environment\s+([^\s*]+)/g)].map(([, name]) => ENVIRONMENT + name);
}

export {
  ENVIRONMENT,
  environmentsIn
};
