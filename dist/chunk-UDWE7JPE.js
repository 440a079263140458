import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/design.ts
var DESIGNS = {
  typescript: () => import("./design-VMKU7LZ2.js"),
  python: () => import("./design-F2KGWUZW.js"),
  rust: () => import("./design-L6KHD473.js")
};
async function loadDesign({ name }) {
  return (await DESIGNS[name]?.())?.design;
}
function headOf({ text, unit }) {
  return text.slice(unit.span[0], unit.bodyStart);
}
function allInputs({ receiver, inputs }) {
  return [...receiver ?? [], ...inputs];
}

export {
  loadDesign,
  headOf,
  allInputs
};
