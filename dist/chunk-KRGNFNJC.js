import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/linker.ts
function loadableBy({ isSource, isTestCode }, loader) {
  if (isSource(loader)) return isSource;
  return isTestCode(loader) ? () => true : (path) => !isTestCode(path);
}
function topLevelLoads(files) {
  return files.map((file) => ({ kind: "top_level", file }));
}
function exportLoads(files) {
  return files.map((file) => ({ kind: "top_level_and_exports", file }));
}
function possibleLoads(files, kind = "possible") {
  return files.length > 0 ? [{ kind, files }] : [];
}
function isPossibleLoad(load) {
  return "files" in load;
}
function definitelyLoaded(loads) {
  return loads.flatMap((load) => isPossibleLoad(load) ? [] : load.file);
}

export {
  loadableBy,
  topLevelLoads,
  exportLoads,
  possibleLoads,
  isPossibleLoad,
  definitelyLoaded
};
