import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  allOf,
  genericParts,
  indent,
  splitTopLevel
} from "./chunk-IBIGUB4K.js";
import {
  statementsOf
} from "./chunk-HAR4KM6R.js";
import {
  decoratorsOf,
  isImportable
} from "./chunk-AV5RCNPF.js";
import {
  allInputs
} from "./chunk-6QZ5PQ5T.js";
import "./chunk-SPPNITP7.js";
import {
  functionUnits
} from "./chunk-BEY46DPR.js";
import {
  joinPath
} from "./chunk-ZCQMLIZW.js";
import {
  groupBy,
  unique
} from "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/property-tests/libraries/python/hypothesis.ts
import { posix } from "node:path";

// src/property-tests/libraries/python/strategies.ts
var SIMPLE = /* @__PURE__ */ new Map([
  ["int", "st.integers(-1000, 1000)"],
  ["float", "st.floats(allow_nan=False, allow_infinity=False)"],
  ["str", "st.text()"],
  ["bytes", "st.binary()"],
  ["bool", "st.booleans()"],
  ["None", "st.none()"],
  ["Decimal", "st.decimals(allow_nan=False, allow_infinity=False)"],
  ["Fraction", "st.fractions()"],
  ["date", "st.dates()"],
  ["datetime", "st.datetimes()"],
  ["timedelta", "st.timedeltas()"],
  ["UUID", "st.uuids()"],
  ["object", "st.none() | st.booleans() | st.integers() | st.text()"]
]);
var COLLECTIONS = [
  [/^(?:[Ll]ist|(?:Mutable)?Sequence|Iterable|Collection)$/, "lists", 1],
  [/^(?:[Ss]et|(?:Abstract|Mutable)Set)$/, "sets", 1],
  [/^(?:frozenset|FrozenSet)$/, "frozensets", 1],
  [/^(?:[Dd]ict|(?:Mutable)?Mapping)$/, "dictionaries", 2]
];
var MAX_DEPTH = 5;
function strategyFor(annotation, { module, imports, depth = 0 }) {
  if (depth > MAX_DEPTH) return null;
  const context = { module, imports, depth: depth + 1 };
  const options = unionMembers(annotation);
  const strategies = options.flatMap((option) => singleStrategy(option, context) ?? []);
  const isOnlyNone = strategies.every((strategy) => strategy === SIMPLE.get("None")) && options.join() !== "None";
  return isOnlyNone ? null : strategies.join(" | ");
}
function unionMembers(annotation) {
  return splitTopLevel(annotation.trim().replace(/^(["'])(.*)\1$|^\((.*)\)$/s, "$2$3"), "|").flatMap((option) => {
    const [name, args] = genericParts(option);
    if (name === "Union" || name === "Optional")
      return [...args.flatMap(unionMembers), ...name === "Union" ? [] : ["None"]];
    return name === "Annotated" ? unionMembers(args[0] ?? "") : option;
  });
}
function singleStrategy(type, context) {
  const [name, args] = genericParts(type);
  const inner = (types) => allOf(types.map((each) => strategyFor(each, context)))?.join(", ");
  const call = (strategy, parts) => parts ? `st.${strategy}(${parts})` : null;
  if (name === "Literal") {
    return args.every((arg) => /^(?:b?["']|-?\d|True$|False$|None$)/.test(arg)) ? `st.sampled_from([${args.join(", ")}])` : null;
  }
  if (/^[Tt]uple$/.test(name)) {
    return args[1] === "..." ? call("lists", inner(args.slice(0, 1)))?.concat(".map(tuple)") ?? null : call("tuples", inner(args));
  }
  const collection = COLLECTIONS.find(([names, , arity]) => names.test(name) && args.length === arity);
  if (collection) return call(collection[1], inner(args));
  return args.length > 0 ? null : SIMPLE.get(name) ?? declaredStrategy(name, context);
}
function declaredStrategy(name, context) {
  for (const module of name ? [context.module, ...importedFrom(context.module, name)] : []) {
    const inModule = { ...context, module };
    const alias = new RegExp(`^(?:type +)?${name}(?: *: *[\\w.]*TypeAlias)? *= *([^#\\n]+)`, "m").exec(
      module.text
    )?.[1];
    if (alias) return strategyFor(alias, inModule);
    if (!isPlainClass(name, inModule)) continue;
    context.imports.push([module.name, name]);
    return `st.from_type(${name})`;
  }
  return null;
}
function importedFrom({ file, open }, name) {
  return file.facts.imports.flatMap(({ specifier }, index) => specifier.endsWith(`.${name}`) ? file.resolutions[index]?.targets ?? [] : []).flatMap((target) => open(target.file) ?? []);
}
function isPlainClass(name, context) {
  const { file, text } = context.module;
  const unit = file.facts.units.find((each) => each.kind === "class" && each.name === name && each.parent === 0);
  const code = unit ? text.slice(...unit.span) : "";
  const bases = /^class \w+\((.*)\):/m.exec(code)?.[1] ?? "";
  if (/\b(?:Int|Str)?(?:Enum|Flag)$/.test(bases)) return true;
  const isRecord = bases ? /^(?:\w+\.)?NamedTuple$/.test(bases) : /^@(?:dataclasses\.)?dataclass\b/.test(code);
  const fields = [...(code.split(/^\s+def /m, 1)[0] ?? "").matchAll(/^(?: {2}| {4}|\t)\w+: *([^=#\r\n]+)$/gm)];
  return isRecord && fields.every(([, type = ""]) => strategyFor(type, { ...context, imports: [] }) !== null);
}

// src/property-tests/libraries/python/hypothesis.ts
var INDENT = "    ";
var TRANSPARENT_DECORATOR = /^(?:staticmethod|classmethod|(?:functools\.)?(?:lru_)?cache|(?:icontract|deal)\..*)$/;
var EVALUATES_CODE = /(?<![\w.])(?:__import__|eval|exec)\(/;
var CHECKABLE_TYPE = /^(?:t\.|typing\.)?(str|bytes|bool|int|[lL]ist|[dD]ict|[sS]et|[tT]uple)$/;
var ANY_ERROR = /^(?:Base)?Exception$/;
var RAISES_VALUE_ERROR = /parse|decode|load|convert|coerce|valid|(?:^|\.)from_/;
var hypothesis = {
  name: "Hypothesis",
  unsupportedReason,
  constructorParameters,
  canGenerate: (type, module) => strategyFor(type, { module, imports: [] }) !== null,
  basicTypes: { text: "str", integer: "int" },
  valueType: (type) => unionMembers(type).filter((option) => option !== "None").join("|").replace(/\s|\w+\./g, ""),
  canCheck,
  scaffold
};
function unsupportedReason(source) {
  if (!isImportable(source) || !/^[\w.]+$/.test(source.name)) return "a test cannot import it";
  if (/(?:^|\.)_/.test(source.unit.name)) return "it is private";
  if (isConditional(source)) return "it is defined only under a condition";
  if (EVALUATES_CODE.test(statementsOf(source))) return "it might run generated text as code";
  return decoratorsOf(source).every((name) => TRANSPARENT_DECORATOR.test(name)) ? null : "it is decorated";
}
function isConditional({ file: { facts }, text, unit }) {
  const outermost = unit.method ? facts.units[unit.parent ?? 0] ?? unit : unit;
  const isIndented = /[ \t]/.test(text[outermost.span[0] - 1] ?? "");
  return isIndented && facts.units.filter(({ name }) => name === outermost.name).length === 1;
}
function constructorParameters(source) {
  const { file, text, unit } = source;
  if (!unit.signature?.receiver || decoratorsOf(source).includes("classmethod")) return null;
  const owner = file.facts.units[unit.parent ?? 0];
  const initialiser = functionUnits(file.facts.units).find(({ name }) => name === `${owner?.name}.__init__`);
  if (!/^class \w+:/.test(text.slice(...owner?.span ?? [0, 0]))) return "its class has a base or a decorator";
  return initialiser?.signature?.parameters ?? [];
}
function scaffold(property, existingTest) {
  const { call } = property;
  const { source } = call;
  const errors = errorsOf(call);
  const calls = property.kind === "round_trip" ? [call, property.inverse] : [call];
  const needed = [
    ...calls.map((each) => each.source.unit.name),
    ...errors.filter((name2) => isModuleName(name2, source))
  ];
  const context = {
    module: source,
    imports: needed.map((name2) => [source.name, name2.split(".", 1)[0] ?? ""])
  };
  const inputs = allInputs(call);
  const given = inputs.map(({ name: name2, type }) => `${name2}=${strategyFor(type, context)}`);
  const name = source.unit.name.replace(".", "_").toLowerCase();
  const lines = [
    "from hypothesis import given, strategies as st\n",
    ...importLines(context.imports),
    `

@given(${given.join(", ")})`,
    `def test_${name}_${property.kind}(${inputs.map((input) => input.name).join(", ")}):`,
    ...indent([...allowingErrors(`result = ${callText(call)}`, errors), ...checksOf(property)], INDENT)
  ];
  const folder = existingTest ? posix.dirname(existingTest.path) : joinPath(source.file.package, "tests");
  return { file: joinPath(folder, `test_${name}_properties.py`), code: `${lines.join("\n")}
` };
}
function importLines(imports) {
  return [...groupBy(imports, ([module]) => module)].map(([module, entries]) => {
    const names = unique(entries.map(([, name]) => name)).sort();
    return `from ${module} import ${names.join(", ")}`;
  });
}
function allowingErrors(statement, errors) {
  if (errors.length === 0) return [statement];
  return [
    "try:",
    INDENT + statement,
    `except ${classTuple(errors)}:`,
    `${INDENT}return  # Expected for invalid input.`
  ];
}
function checksOf(property) {
  const { call } = property;
  switch (property.kind) {
    case "round_trip":
      return [`assert ${callText(property.inverse, "result")} == ${call.inputs[0]?.name}`];
    case "idempotent":
      return [`assert ${callText(call, "result")} == result`];
    case "within_bounds":
      return [`assert ${property.low} > ${property.high} or ${property.low} <= result <= ${property.high}`];
    case "no_crash":
      return [returnTypeCheck(call) ?? "# Assert here what holds for every result."];
  }
}
function canCheck(call) {
  const errors = errorsOf(call);
  return returnTypeCheck(call) !== null || errors.length > 0 && !errors.some((name) => ANY_ERROR.test(name));
}
function returnTypeCheck({ source }) {
  const names = unionMembers(source.unit.signature?.returns ?? "").map((option) => genericParts(option)[0]);
  const types = allOf(names.map((name) => classesOf(name)));
  return types?.length ? `assert isinstance(result, ${classTuple(unique(types.flat()))})` : null;
}
function classesOf(type) {
  if (type === "None") return ["type(None)"];
  if (type === "float") return ["int", "float"];
  const name = CHECKABLE_TYPE.exec(type)?.[1];
  return name ? [name.toLowerCase()] : null;
}
function classTuple(classes) {
  return classes.length > 1 ? `(${classes.join(", ")})` : classes.join();
}
function callText({ source, inputs, receiver }, first) {
  const { name } = source.unit;
  const callee = receiver ? name.replace(".", () => `(${argumentsText(receiver)}).`) : name;
  return `${callee}(${argumentsText(inputs, first)})`;
}
function argumentsText(inputs, first) {
  return inputs.map(({ parameter, name, position }, index) => {
    const value = index === 0 ? first ?? name : name;
    return position > index || parameter.kind === "keyword" ? `${parameter.name}=${value}` : value;
  }).join(", ");
}
function errorsOf({ source, executedUnits }) {
  const { unit } = source;
  const code = executedUnits.map((each) => statementsOf({ text: source.text, unit: each })).join("\n");
  const raised = code.match(/(?<=\braise +)(?:[a-z_]\w*\.)*[A-Z]\w*/g) ?? [];
  return unique([
    ...raised.filter((name) => !/^(?:self|cls)\./.test(name)),
    ...RAISES_VALUE_ERROR.test(unit.name) ? ["ValueError"] : []
  ]);
}
function isModuleName(name, { file }) {
  return file.facts.containers[0]?.members.some(([member]) => member === name.split(".", 1)[0]) ?? false;
}
export {
  hypothesis
};
