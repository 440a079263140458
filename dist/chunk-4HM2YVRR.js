import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  joinPath
} from "./chunk-VWE7J33Q.js";

// src/languages/go/files.ts
var GENERATED_HEADER = /^\/\/ Code generated .* DO NOT EDIT\.\r?$/m;
var IGNORED_HEADER = /^\/\/(?:go:build| \+build) ignore\r?$/m;
var files = {
  extensions: [".go"],
  opaqueExtensions: [],
  manifests: ["go.mod"],
  folderModules: [],
  testFolders: [],
  sourceFolders: /^(?:build|coverage|dist|doc|out|target)\//,
  isProjectFile: (path) => /(?:^|\/)go\.(?:mod|work)$/.test(path),
  isCopy: isVendored,
  hintsIn(text) {
    const header = text.slice(0, Math.max(text.search(/^package\s/m), 0));
    return [
      ...GENERATED_HEADER.test(header) ? ["written by a tool"] : [],
      ...IGNORED_HEADER.test(header) ? ["ignored"] : []
    ];
  },
  roleOf(path, hints) {
    if (/(?:^|\/)testdata\//.test(path)) return "test";
    if (/(?:^|\/)[_.]/.test(path) || hints.includes("ignored")) return "excluded";
    if (isTestFile(path)) return "test";
    return hints.includes("written by a tool") ? "generated" : null;
  },
  testFileFor: (source) => source.replace(/\.go$/, "_test.go"),
  templates: /\.(?:(?:go)?html|(?:go)?tmpl|tpl)$/,
  snapshots: null
};
function isTestFile(path) {
  return path.endsWith("_test.go");
}
function isExternalTest(path, facts) {
  return isTestFile(path) && facts?.packageName?.endsWith("_test") === true;
}
function isVendored(path, paths) {
  const folder = /^(?:.*?\/)??vendor(?=\/)/.exec(path)?.[0];
  return folder !== void 0 && paths.has(joinPath(folder, "modules.txt"));
}

// src/languages/go/specifiers.ts
var OWN_PACKAGE = ".";
var OWN_BINARY = "./";
var EMBED = "embed:";
function nameSpecifier(importPath, name) {
  return `.${name} ${importPath}`;
}
function parseNameSpecifier(specifier) {
  const space = specifier.indexOf(" ");
  return { name: specifier.slice(1, space), importPath: specifier.slice(space + 1) };
}
function isImportPath(specifier) {
  return !specifier.startsWith(".") && !specifier.startsWith(EMBED);
}

export {
  files,
  isTestFile,
  isExternalTest,
  OWN_PACKAGE,
  OWN_BINARY,
  EMBED,
  nameSpecifier,
  parseNameSpecifier,
  isImportPath
};
