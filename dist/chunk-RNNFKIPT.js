import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/rust/specifiers.ts
function specifierOf(request) {
  return JSON.stringify(request);
}
function requestOf(specifier) {
  return JSON.parse(specifier);
}
var DOCTEST = "doctest";

export {
  specifierOf,
  requestOf,
  DOCTEST
};
