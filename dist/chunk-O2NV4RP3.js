import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  groupBy
} from "./chunk-R64VFNBZ.js";

// src/languages/shared/locks.ts
function omit(table, ...keys) {
  return Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));
}
function requireTable(value, what) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw new Error(`${what} is not a table`);
  return value;
}
function requireTables(value, what) {
  if (value !== void 0 && !Array.isArray(value)) throw new Error(`${what} is not a list`);
  return (value ?? []).map((item) => requireTable(item, `an item of ${what}`));
}
function textOf(value) {
  return typeof value === "string" ? value : JSON.stringify(value) ?? "";
}
function idsByName(names) {
  const indexes = groupBy(names.keys(), (index) => names[index]);
  return (name) => indexes.get(name)?.map(String) ?? [];
}
var SIMPLE_RANGE = /^(\^|~|>=|==?|) *(\d+(?:\.\d+){0,2})$/;
function acceptsVersion(range, version, bare) {
  const [, written, bound = ""] = SIMPLE_RANGE.exec(range) ?? [];
  if (range === "" || range === "*" || range.replace(/^[\^~>=]+/, "") === version) return !/^>[^=]/.test(range);
  if (written === void 0 || !/^\d+\.\d+\.\d+$/.test(version)) return false;
  const [least, actual] = [bound.split(".").map(Number), version.split(".").map(Number)];
  const differsAt = least.findIndex((part, index) => part !== actual[index]);
  const operator = written || bare;
  if (differsAt < 0) return !operator.startsWith("=");
  const firstNonZero = least.findIndex((part) => part > 0);
  const fixed = { ">=": 0, "~": 2, "^": firstNonZero < 0 ? 3 : firstNonZero + 1 }[operator] ?? 3;
  return differsAt >= fixed && (actual[differsAt] ?? 0) > (least[differsAt] ?? 0);
}

export {
  omit,
  requireTable,
  requireTables,
  textOf,
  idsByName,
  acceptsVersion
};
