import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/python/paths.ts
function dottedName(path) {
  return path.replace(/(?:\/__init__)?\.pyx?$/, "").replaceAll("/", ".");
}
function asArgument(path) {
  return path.replace(/^(?=[-@])/, "./");
}

export {
  dottedName,
  asArgument
};
