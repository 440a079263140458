import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";

// src/languages/go/standard-library.ts
var STANDARD_ROOTS = wordSet(`
  archive bufio bytes C cmp compress container context crypto database debug embed encoding errors expvar flag fmt go hash
  html image index io iter log maps math mime net os path plugin reflect regexp runtime slices sort strconv strings structs
  sync syscall testing text time unicode unique unsafe weak
`);
var PURE_PACKAGE = /^(?:bytes|cmp|errors|maps|math(?:\/bi[gt]s?)?|path|reflect|regexp|slices|strconv|strings|unicode(?:\/\w+)?)$/;
var REGISTERING_PACKAGE = /^(?:C|image\/(?:gif|jpeg|png)|crypto\/(?:md5|sha\d+)|expvar|net\/http\/pprof|time\/tzdata)$/;
var BASIC_TYPES = wordSet(`
  bool byte complex64 complex128 error float32 float64 int int8 int16 int32 int64 rune string uint uint8 uint16 uint32
  uint64 uintptr
`);
var BUILTINS = wordSet(`
  any append cap clear close comparable complex copy delete imag len make max min new panic print println real recover
`);
function isStandard(importPath) {
  return STANDARD_ROOTS.has(importPath.split("/", 1)[0] ?? "");
}
function isPureStandard(importPath) {
  return PURE_PACKAGE.test(importPath);
}
function mayActOnImport(importPath) {
  return !isStandard(importPath) || REGISTERING_PACKAGE.test(importPath);
}

export {
  BASIC_TYPES,
  BUILTINS,
  isStandard,
  isPureStandard,
  mayActOnImport
};
