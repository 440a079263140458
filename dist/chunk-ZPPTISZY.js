import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parse
} from "./chunk-NOQGF6KV.js";
import {
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  getOrCreate
} from "./chunk-R64VFNBZ.js";

// src/languages/shared/toml.ts
var parsed = /* @__PURE__ */ new WeakMap();
function readToml(project, path) {
  const tables = parsed.get(project) ?? /* @__PURE__ */ new Map();
  parsed.set(project, tables);
  return getOrCreate(tables, path, () => parseToml(project, path));
}
function parseToml(project, path) {
  try {
    return parse(project.texts.get(path) ?? "");
  } catch (error) {
    project.warn(path, messageOf(error).split("\n", 1)[0] ?? "");
    return {};
  }
}
function tableAt(value, ...keys) {
  const found = keys.reduce((table, key) => tableAt(table)[key], value);
  return typeof found === "object" && found !== null ? found : {};
}
function stringsOf(value) {
  return [value].flat().filter((item) => typeof item === "string");
}

export {
  readToml,
  tableAt,
  stringsOf
};
