import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  headOf
} from "./chunk-SPPNITP7.js";

// src/candidates/python-source.ts
function isImportable({ file, unit }) {
  const parent = file.facts.units[unit.parent ?? 0];
  return parent?.kind === "module" || parent?.kind === "class" && parent.parent === 0;
}
function decoratorsOf(source) {
  const [head = ""] = headOf(source).split(/^\s*(?:async\s+)?def\s/m, 1);
  return head.match(/(?<=^\s*@)[\w.]+/gm) ?? [];
}

export {
  isImportable,
  decoratorsOf
};
