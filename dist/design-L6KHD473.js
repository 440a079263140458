import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  allOf,
  genericParts,
  indent,
  splitTopLevel
} from "./chunk-UFMBQBR6.js";
import {
  allInputs,
  headOf
} from "./chunk-UDWE7JPE.js";
import {
  groupBy,
  unique
} from "./chunk-XYM2BJXW.js";
import "./chunk-VA35IVHB.js";

// src/languages/rust/design/cargo-mutants.ts
var cargoMutants = {
  tool: "cargo-mutants",
  install: "cargo install --locked cargo-mutants",
  // 2 reports survivors, and 3 timeouts.
  finishedCodes: [0, 2, 3],
  obstacle(definition) {
    const head = headOf(definition);
    if (/\bunsafe\s+(?:extern\s+(?:"[^"]*"\s+)?)?fn\b/.test(head))
      return "cargo-mutants does not mutate unsafe functions";
    return head.includes("mutants::skip") ? "it is marked mutants::skip" : null;
  },
  command,
  prepare(job) {
    const { folder, args } = command(job);
    const inCopy = { folder, args: [...args, "--in-place", "--output", "."], env: { CARGO_TARGET_DIR: "target" } };
    return { files: {}, commands: [inCopy], output: "mutants.out" };
  }
};
function command({ folder, file, units, testCommands }) {
  const path = file.replace(/[\\.+*?()|[\]{}^$]/g, "\\$&");
  const place = `(^|/)${path}:(${units.map(linePattern).join("|")}):`;
  return { folder, args: ["cargo", "mutants", "--re", place, ...cargoOptions(testCommands)] };
}
function linePattern({ line, endLine }) {
  const lines = Array.from({ length: endLine - line + 1 }, (_, offset) => line + offset);
  return [...groupBy(lines, (each) => Math.floor(each / 10))].map(
    ([tens, own]) => own.length === 1 ? own.join() : `${tens || ""}[${Math.min(...own) % 10}-${Math.max(...own) % 10}]`
  ).join("|");
}
function cargoOptions(commands) {
  const options = unique(
    commands.flatMap(
      ({ args }) => args.flatMap((word, index) => {
        if (word === "--lib" || word === "--doc") return word;
        return /^--(?:test|bin|features)$/.test(word) ? `${word}=${args[index + 1]}` : [];
      })
    )
  );
  const features = options.filter((option) => option.startsWith("--features"));
  const targets = options.includes("--doc") ? [] : options.filter((option) => !features.includes(option));
  return [...features, ...targets.map((target) => `--cargo-arg=${target}`)];
}

// src/languages/rust/design/strategies.ts
var PRIMITIVE = /^(?:[iu](?:8|16|32|64|128)|isize|bool|char|f32|f64)$/;
var ANY_TEXT = '".*"';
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
  if (owned === "str") return ANY_TEXT;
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
  if (name === "String") return ANY_TEXT;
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

// src/languages/rust/design/proptest.ts
var INDENT = "    ";
var proptest = {
  name: "proptest",
  obstacle,
  receiverOf,
  canGenerate: (type) => strategyFor(type) !== null,
  basicTypes: { text: "&str", integer: "i64" },
  valueType,
  scaffold
};
function obstacle(definition) {
  const { file, text, unit } = definition;
  const parent = file.facts.units[unit.parent ?? 0];
  const owner = parent?.kind === "class" ? text.slice(...parent.span).split("{", 1)[0] : void 0;
  if (unit.overloaded || /\btrait\s/.test(owner ?? "")) return "it belongs to a trait";
  if (unit.signature?.generic || /\bimpl\s*</.test(owner ?? "")) return "it is generic";
  if (/\bunsafe\s+(?:extern|fn)\b/.test(headOf(definition))) return "it is unsafe";
  const outermost = owner === void 0 ? unit : parent;
  const isTopLevel = (text[(outermost?.span[0] ?? 0) - 1] ?? "\n") === "\n";
  return isTopLevel ? null : "it is in an inner module or function";
}
function receiverOf({ file, unit }) {
  if (!unit.signature?.receiver) return null;
  const [type] = unit.name.split(".");
  const signature = file.facts.units.find(({ name }) => name === `${type}.new`)?.signature;
  const makesOne = signature && !signature.generic && (signature.returns === "Self" || signature.returns === type);
  return makesOne ? signature.parameters : "its type has no plain `new`";
}
function scaffold(property) {
  const { definition } = property.call;
  const strategies = allInputs(property.call).map(({ name, type }) => `${name} in ${strategyFor(type)}`);
  const test = ["#[test]", `fn ${property.kind}(${strategies.join(", ")}) {`, ...indent(bodyOf(property), INDENT), "}"];
  const lines = [
    "#[cfg(test)]",
    `mod ${definition.unit.name.replace("r#", "").replace(".", "_").toLowerCase()}_properties {`,
    ...indent(["use proptest::prelude::*;\n", "proptest! {", ...indent(test, INDENT), "}"], INDENT),
    "}"
  ];
  return { file: definition.file.path, code: `${lines.join("\n")}
` };
}
function bodyOf(property) {
  const { call } = property;
  switch (property.kind) {
    case "round_trip":
      return [resultOf(call), ...givesAgain(property.inverse, call.inputs[0]?.name)];
    case "idempotent":
      return [resultOf(call), ...givesAgain(call, "result")];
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
  const success = successOf(call);
  const text = callText(call, void 0, true);
  return success ? `let ${success}(result) = ${text} else { return Ok(()) };` : `let result = ${text};`;
}
function givesAgain(call, expected) {
  const success = successOf(call);
  const value = `${callText(call, "result", true)}${success === "Ok" ? ".ok()" : ""}${success ? ".unwrap()" : ""}`;
  return [`let again = ${value};`, `prop_assert_eq!(&again, &${expected});`];
}
function successOf({ definition }) {
  const [name] = genericParts(definition.unit.signature?.returns ?? "");
  return name === "Result" ? "Ok" : name === "Option" ? "Some" : null;
}
function callText({ definition, inputs, receiver }, first, keep = false) {
  const list = (own, head) => own.map(({ name, type }, index) => passed(index === 0 && head || name, type, keep)).join(", ");
  const callee = definition.unit.name.replace(".", () => receiver ? `::new(${list(receiver)}).` : "::");
  return `super::${callee}(${list(inputs, first)})`;
}
function passed(name, type, keep) {
  if (type.startsWith("&")) return `&${name}`;
  return keep && /[A-Z]/.test(type) ? `${name}.clone()` : name;
}

// src/languages/rust/design/index.ts
var design = { mutator: cargoMutants, properties: proptest };
export {
  design
};
