import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/facts/units.ts
function methodOf(unit) {
  return unit.kind === "function" || unit.kind === "closure" ? unit.method : null;
}
function isTestClass(unit) {
  return unit.kind === "class" && unit.holdsTests;
}
function effectsOf(unit) {
  return unit.kind === "function" ? unit.effects : [];
}
function functionUnits(units) {
  return units.filter((unit) => unit.kind === "function");
}

export {
  methodOf,
  isTestClass,
  effectsOf,
  functionUnits
};
