import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  allOf,
  genericParts,
  indent,
  splitTopLevel
} from "./chunk-IBIGUB4K.js";
import {
  allInputs
} from "./chunk-6QZ5PQ5T.js";
import {
  headOf
} from "./chunk-SPPNITP7.js";
import {
  functionUnits
} from "./chunk-BEY46DPR.js";
import "./chunk-VA35IVHB.js";

// src/property-tests/libraries/rust/strategies.ts
var PRIMITIVE = /^(?:[iu](?:8|16|32|64|128)|isize|bool|char|f32|f64)$/;
var ANY_STRING = '".*"';
var SIZES = "0..32";
var COLLECTIONS = /* @__PURE__ */ new Map([
  ["Vec", "vec"],
  ["VecDeque", "vec_deque"],
  ["HashSet", "hash_set"],
  ["BTreeSet", "btree_set"],
  ["HashMap", "hash_map"],
  ["BTreeMap", "btree_map"]
]);
var BORROW = /^&\s*(?:'(?!static\b)\w+\s+)?/;
function strategyFor(type) {
  const owned = type.trim().replace(BORROW, "");
  if (owned === "str") return ANY_STRING;
  const item = /^\[([^;]*)\]$/s.exec(owned)?.[1];
  return ownedStrategy(item === void 0 ? owned : `Vec<${item}>`);
}
function ownedStrategy(type) {
  if (type === "usize") return "0..1000usize";
  if (PRIMITIVE.test(type)) return `any::<${type}>()`;
  const array = /^\[\s*(\w+)\s*;\s*\d+\s*\]$/.exec(type)?.[1];
  if (array) return PRIMITIVE.test(array) ? `any::<${type}>()` : null;
  const tuple = /^\((.+)\)$/s.exec(type)?.[1];
  const [name, args] = tuple ? ["", splitTopLevel(tuple, ",")] : genericParts(type);
  if (name === "String") return ANY_STRING;
  const inner = allOf(args.map(ownedStrategy))?.join(", ");
  if (!inner) return null;
  if (tuple) return `(${inner},)`;
  if (name === "Option") return `proptest::option::of(${inner})`;
  return COLLECTIONS.has(name) ? `proptest::collection::${COLLECTIONS.get(name)}(${inner}, ${SIZES})` : null;
}
function valueType(type) {
  const owned = type.trim().replace(BORROW, "");
  const [name, [value = ""]] = genericParts(owned);
  if (name === "Result" || name === "Option") return valueType(value);
  return owned.replace(/^str$/, "String").replace(/^\[([^;]*)\]$/s, "Vec<$1>").replace(/^\(\)$|\s/g, "");
}

// src/property-tests/libraries/rust/proptest.ts
var INDENT = "    ";
var proptest = {
  name: "proptest",
  unsupportedReason,
  constructorParameters,
  canGenerate: (type) => strategyFor(type) !== null,
  basicTypes: { text: "&str", integer: "i64" },
  valueType,
  // The compiler checks the type. What is left is a panic, which an index or an overflow can cause in any function.
  canCheck: () => true,
  scaffold
};
function unsupportedReason(source) {
  const { file, text, unit } = source;
  const parent = file.facts.units[unit.parent ?? 0];
  const owner = parent?.kind === "class" ? text.slice(...parent.span).split("{", 1)[0] : void 0;
  if (unit.method?.fromTrait || /\btrait\s/.test(owner ?? "")) return "it belongs to a trait";
  if (unit.signature?.generic || /\bimpl\s*</.test(owner ?? "")) return "it is generic";
  if (/\bunsafe\s+(?:extern|fn)\b/.test(headOf(source))) return "it is unsafe";
  const outermost = owner === void 0 ? unit : parent;
  const isTopLevel = (text[(outermost?.span[0] ?? 0) - 1] ?? "\n") === "\n";
  return isTopLevel ? null : "it is in an inner module or function";
}
function constructorParameters({ file, unit }) {
  if (!unit.signature?.receiver) return null;
  const [type] = unit.name.split(".");
  const signature = functionUnits(file.facts.units).find(({ name }) => name === `${type}.new`)?.signature;
  const returnsSelf = signature && !signature.generic && (signature.returns === "Self" || signature.returns === type);
  return returnsSelf ? signature.parameters : "its type has no plain `new`";
}
function scaffold(property) {
  const { source } = property.call;
  const strategies = allInputs(property.call).map(({ name, type }) => `${name} in ${strategyFor(type)}`);
  const test = ["#[test]", `fn ${property.kind}(${strategies.join(", ")}) {`, ...indent(bodyOf(property), INDENT), "}"];
  const lines = [
    "#[cfg(test)]",
    `mod ${source.unit.name.replace("r#", "").replace(".", "_").toLowerCase()}_properties {`,
    ...indent(["use proptest::prelude::*;\n", "proptest! {", ...indent(test, INDENT), "}"], INDENT),
    "}"
  ];
  return { file: source.file.path, code: `${lines.join("\n")}
` };
}
function bodyOf(property) {
  const { call } = property;
  switch (property.kind) {
    case "round_trip":
      return [resultOf(call), ...secondCallCheck(property.inverse, call.inputs[0]?.name)];
    case "idempotent":
      return [resultOf(call), ...secondCallCheck(call, "result")];
    case "within_bounds": {
      const { low, high } = property;
      return [
        `if ${low} > ${high} { return Ok(()); }`,
        resultOf(call),
        `prop_assert!(${low} <= result && result <= ${high});`
      ];
    }
    case "no_crash":
      return [
        "// A panic fails the test. Assert here what holds for every result.",
        `let _result = ${callText(call)};`
      ];
  }
}
function resultOf(call) {
  const success = successVariant(call);
  const text = callText(call, void 0, true);
  return success ? `let ${success}(result) = ${text} else { return Ok(()) };` : `let result = ${text};`;
}
function secondCallCheck(call, expected) {
  const success = successVariant(call);
  const value = `${callText(call, "result", true)}${success === "Ok" ? ".ok()" : ""}${success ? ".unwrap()" : ""}`;
  return [`let again = ${value};`, `prop_assert_eq!(&again, &${expected});`];
}
function successVariant({ source }) {
  const [name] = genericParts(source.unit.signature?.returns ?? "");
  return name === "Result" ? "Ok" : name === "Option" ? "Some" : null;
}
function callText({ source, inputs, receiver }, first, clone = false) {
  const list = (values, head) => values.map(({ name, type }, index) => argumentText(index === 0 && head || name, type, clone)).join(", ");
  const callee = source.unit.name.replace(".", () => receiver ? `::new(${list(receiver)}).` : "::");
  return `super::${callee}(${list(inputs, first)})`;
}
function argumentText(name, type, clone) {
  if (type.startsWith("&")) return `&${name}`;
  return clone && /[A-Z]/.test(type) ? `${name}.clone()` : name;
}
export {
  proptest
};
