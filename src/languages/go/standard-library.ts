// What the analysis knows of Go's predeclared names and standard library.
import { wordSet } from '../../support/name-lists.ts';

const STANDARD_ROOTS = wordSet(`
  archive bufio bytes C cmp compress container context crypto database debug embed encoding errors expvar flag fmt go hash
  html image index io iter log maps math mime net os path plugin reflect regexp runtime slices sort strconv strings structs
  sync syscall testing text time unicode unique unsafe weak
`);

const PURE_PACKAGE =
  /^(?:bytes|cmp|errors|maps|math(?:\/bi[gt]s?)?|path|reflect|regexp|slices|strconv|strings|unicode(?:\/\w+)?)$/;

/** Importing one of these registers a format, a hash, a handler or data for the rest of the program. */
const REGISTERING_PACKAGE =
  /^(?:C|image\/(?:gif|jpeg|png)|crypto\/(?:md5|sha\d+)|expvar|net\/http\/pprof|time\/tzdata)$/;

export const BASIC_TYPES = wordSet(`
  bool byte complex64 complex128 error float32 float64 int int8 int16 int32 int64 rune string uint uint8 uint16 uint32
  uint64 uintptr
`);

/** The other predeclared names. Packages often declare some of these themselves, above all `min` and `max`. */
export const BUILTINS = wordSet(`
  any append cap clear close comparable complex copy delete imag len make max min new panic print println real recover
`);

export function isStandard(importPath: string): boolean {
  return STANDARD_ROOTS.has(importPath.split('/', 1)[0] ?? '');
}

export function isPureStandard(importPath: string): boolean {
  return PURE_PACKAGE.test(importPath);
}

export function mayActOnImport(importPath: string): boolean {
  return !isStandard(importPath) || REGISTERING_PACKAGE.test(importPath);
}
