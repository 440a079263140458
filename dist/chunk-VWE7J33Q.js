import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/support/paths.ts
import { posix } from "node:path";
var NOT_NORMAL = /(?:^|\/)\.{0,2}$|(?:^|\/)\.\.?\/|\/\//;
function foldersAbove(path) {
  const folders = [];
  for (let folder = path; folder !== "." && folder !== "/"; ) {
    folder = posix.dirname(folder);
    folders.push(folder);
  }
  return folders;
}
function isWithin(path, folder) {
  return folder === "." || (path.length === folder.length || path[folder.length] === "/") && path.startsWith(folder);
}
function relativeTo(folder, path) {
  if (path[0] !== "/" && !NOT_NORMAL.test(path) && folder !== "" && isWithin(path, folder))
    return folder === "." ? path : path.slice(folder.length + 1) || ".";
  return posix.relative(`/${folder}`, `/${path}`) || ".";
}
function joinPath(...parts) {
  const joined = (parts[0] === "." ? parts.slice(1) : parts).join("/");
  if (!NOT_NORMAL.test(joined) && (joined[0] !== "/" || parts[0]?.[0] === "/")) return joined;
  return posix.join(...parts).replace(/(?<=.)\/$/, "");
}

export {
  foldersAbove,
  isWithin,
  relativeTo,
  joinPath
};
