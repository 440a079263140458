import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/support/paths.ts
import { posix } from "node:path";
function foldersAbove(path) {
  const folders = [];
  for (let folder = path; folder !== "." && folder !== "/"; ) {
    folder = posix.dirname(folder);
    folders.push(folder);
  }
  return folders;
}
function isWithin(path, folder) {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}
function relativeTo(folder, path) {
  return posix.relative(`/${folder}`, `/${path}`) || ".";
}
function joinPath(...parts) {
  return posix.join(...parts).replace(/(?<=.)\/$/, "");
}

export {
  foldersAbove,
  isWithin,
  relativeTo,
  joinPath
};
