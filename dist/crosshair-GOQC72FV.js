import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  statementsOf
} from "./chunk-HAR4KM6R.js";
import {
  isImportable
} from "./chunk-AV5RCNPF.js";
import "./chunk-SPPNITP7.js";
import {
  asArgument
} from "./chunk-YIVAVIKP.js";
import {
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import "./chunk-VA35IVHB.js";

// src/property-tests/libraries/python/crosshair.ts
var ANALYSIS_KINDS = [
  ["icontract", "icontract"],
  ["deal", "deal"],
  ["docstring", "PEP316"],
  ["assert", "asserts"]
];
var SECONDS_PER_CONDITION = 30;
function checkContract(source) {
  const { file, unit } = source;
  const statements = statementsOf(source);
  const isChecked = (contract2) => contract2 !== "assert" || /^[\s:]*[ru]?\s*assert\b/.test(statements);
  const kinds = ANALYSIS_KINDS.filter(([contract2]) => unit.contracts.includes(contract2) && isChecked(contract2));
  const contract = kinds[0]?.[0];
  if (!contract)
    return unit.contracts.length > 0 ? "CrossHair checks asserts only if the body starts with one" : "it has no contract";
  if (!isImportable(source)) return "it is nested";
  const unsupported = /^\s*(while|with|del|import|from)\s/m.exec(statements)?.[1];
  if (unsupported) return `it has a "${unsupported}" statement`;
  const options = [
    `--analysis_kind=${kinds.map(([, kind]) => kind).join(",")}`,
    `--per_condition_timeout=${SECONDS_PER_CONDITION}`
  ];
  const target = `${asArgument(relativeTo(file.package, file.path))}:${unit.endLine}`;
  return { contract, command: { folder: file.package, args: ["crosshair", "check", ...options, target] } };
}
export {
  checkContract
};
