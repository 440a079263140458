import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/support/name-lists.ts
function wordSet(text) {
  return new Set(text.trim().split(/\s+/));
}
function wordPattern(text) {
  return new RegExp(`^(?:${[...wordSet(text)].join("|")})$`);
}
function anyOf(...patterns) {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

export {
  wordSet,
  wordPattern,
  anyOf
};
