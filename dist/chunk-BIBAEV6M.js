import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/facts/ids.ts
var UNKNOWN = 0;
var EXTERNAL = 1;
var MODULE_UNIT = 0;
var MODULE_CONTAINER = 0;

export {
  UNKNOWN,
  EXTERNAL,
  MODULE_UNIT,
  MODULE_CONTAINER
};
