import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/python/specifiers.ts
var ENTRY_POINTS = "<entry points>";
var NEEDED_FIXTURES = "<needed>";
var ANY_FIXTURE = "*";

export {
  ENTRY_POINTS,
  NEEDED_FIXTURES,
  ANY_FIXTURE
};
