import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parse
} from "./chunk-QUIRMYCO.js";
import {
  messageOf
} from "./chunk-SJOSDGVD.js";

// src/languages/shared/toml.ts
function readToml(project, path) {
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
