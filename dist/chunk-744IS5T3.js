import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";

// src/languages/tools.ts
function toolTable(rows) {
  return Object.entries(rows).map(([name, row]) => toolOf(name, row));
}
function toolOf(name, { files, packages, keys, words = name.toLowerCase() }) {
  const listOf = (text) => text ? [...wordSet(text)] : [];
  return { name, files: listOf(files), packages: listOf(packages), keys: listOf(keys), words: listOf(words) };
}
function isChoreName(name) {
  return CHORE.test(name) && !/(?<![a-z])(?:tests?|spec|unit|e2e)(?![a-z])/i.test(name);
}
var CHORE_WORDS = [
  "lint(?:ers?|ing)?|format(?:ting)?|fmt|prettier|style|spell(?:check|ing)?|flake8|ruff|pre-commit",
  "typing|types|type-?check(?:ing)?|mypy|pyright",
  "docs?|documentation|release|publish|changelog"
];
var CHORE = new RegExp(`^(?:${CHORE_WORDS.join("|")})(?![a-z])`, "i");

export {
  toolTable,
  toolOf,
  isChoreName
};
