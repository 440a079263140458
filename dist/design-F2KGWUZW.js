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
  asArgument,
  dottedName
} from "./chunk-YIVAVIKP.js";
import {
  parse,
  stringify,
  stringsOf,
  tableAt
} from "./chunk-A226YW2P.js";
import "./chunk-SJOSDGVD.js";
import {
  joinPath,
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import {
  groupBy,
  unique
} from "./chunk-XYM2BJXW.js";
import "./chunk-VA35IVHB.js";

// src/languages/python/design/definitions.ts
var STRING_OR_COMMENT = /("""|''')(?:\\.|[^\\])*?\1|(["'])(?:\\.|[^\\\n])*?\2|#[^\n]*/gs;
function isImportable({ file, unit }) {
  const parent = file.facts.units[unit.parent ?? 0];
  return parent?.kind === "module" || parent?.kind === "class" && parent.parent === 0;
}
function decoratorsOf(definition) {
  const [head = ""] = headOf(definition).split(/^\s*(?:async\s+)?def\s/m, 1);
  return head.match(/(?<=^\s*@)[\w.]+/gm) ?? [];
}
function statementsOf({ text, unit }) {
  return text.slice(unit.bodyStart, unit.span[1]).replace(STRING_OR_COMMENT, "");
}

// src/languages/python/design/crosshair.ts
var ANALYSIS_KINDS = [
  ["icontract", "icontract"],
  ["deal", "deal"],
  ["docstring", "PEP316"],
  ["assert", "asserts"]
];
var SECONDS_A_CONDITION = 30;
function checkContract(definition) {
  const { file, unit } = definition;
  const statements = statementsOf(definition);
  const counts = (contract2) => contract2 !== "assert" || /^[\s:]*[ru]?\s*assert\b/.test(statements);
  const kinds = ANALYSIS_KINDS.filter(([contract2]) => unit.contracts?.includes(contract2) && counts(contract2));
  const contract = kinds[0]?.[0];
  if (!contract)
    return unit.contracts ? "CrossHair checks asserts only if the body starts with one" : "it has no contract";
  if (!isImportable(definition)) return "it is nested";
  const unbounded = /^\s*(while|with|del|import|from)\s/m.exec(statements)?.[1];
  if (unbounded) return `it has a "${unbounded}" statement`;
  const options = [
    `--analysis_kind=${kinds.map(([, kind]) => kind).join(",")}`,
    `--per_condition_timeout=${SECONDS_A_CONDITION}`
  ];
  const place = `${asArgument(relativeTo(file.package, file.path))}:${unit.endLine}`;
  return { contract, command: { folder: file.package, args: ["crosshair", "check", ...options, place] } };
}

// src/languages/python/design/hypothesis.ts
import { posix } from "node:path";

// src/languages/python/design/strategies.ts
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
  const lookup = { module, imports, depth: depth + 1 };
  const options = unionMembers(annotation);
  const strategies = options.flatMap((option) => singleStrategy(option, lookup) ?? []);
  const isHollow = strategies.every((strategy) => strategy === SIMPLE.get("None")) && options.join() !== "None";
  return isHollow ? null : strategies.join(" | ");
}
function unionMembers(annotation) {
  return splitTopLevel(annotation.trim().replace(/^(["'])(.*)\1$|^\((.*)\)$/s, "$2$3"), "|").flatMap((option) => {
    const [name, args] = genericParts(option);
    if (name === "Union" || name === "Optional")
      return [...args.flatMap(unionMembers), ...name === "Union" ? [] : ["None"]];
    return name === "Annotated" ? unionMembers(args[0] ?? "") : option;
  });
}
function singleStrategy(type, lookup) {
  const [name, args] = genericParts(type);
  const inner = (types) => allOf(types.map((each) => strategyFor(each, lookup)))?.join(", ");
  const call = (strategy, parts) => parts ? `st.${strategy}(${parts})` : null;
  if (name === "Literal") {
    return args.every((arg) => /^(?:b?["']|-?\d|True$|False$|None$)/.test(arg)) ? `st.sampled_from([${args.join(", ")}])` : null;
  }
  if (/^[Tt]uple$/.test(name)) {
    return args[1] === "..." ? call("lists", inner(args.slice(0, 1)))?.concat(".map(tuple)") ?? null : call("tuples", inner(args));
  }
  const collection = COLLECTIONS.find(([names, , arity]) => names.test(name) && args.length === arity);
  if (collection) return call(collection[1], inner(args));
  return args.length > 0 ? null : SIMPLE.get(name) ?? declaredStrategy(name, lookup);
}
function declaredStrategy(name, lookup) {
  for (const module of name ? [lookup.module, ...importedFrom(lookup.module, name)] : []) {
    const inModule = { ...lookup, module };
    const alias = new RegExp(`^(?:type +)?${name}(?: *: *[\\w.]*TypeAlias)? *= *([^#\\n]+)`, "m").exec(
      module.text
    )?.[1];
    if (alias) return strategyFor(alias, inModule);
    if (!isPlainClass(name, inModule)) continue;
    lookup.imports.push([module.name, name]);
    return `st.from_type(${name})`;
  }
  return null;
}
function importedFrom({ file, open }, name) {
  return file.facts.imports.flatMap(({ specifier }, index) => specifier.endsWith(`.${name}`) ? file.resolutions[index]?.targets ?? [] : []).flatMap((target) => open(target.file) ?? []);
}
function isPlainClass(name, lookup) {
  const { file, text } = lookup.module;
  const unit = file.facts.units.find((each) => each.kind === "class" && each.name === name && each.parent === 0);
  const code = unit ? text.slice(...unit.span) : "";
  const bases = /^class \w+\((.*)\):/m.exec(code)?.[1] ?? "";
  if (/\b(?:Int|Str)?(?:Enum|Flag)$/.test(bases)) return true;
  const isRecord = bases ? /^(?:\w+\.)?NamedTuple$/.test(bases) : /^@(?:dataclasses\.)?dataclass\b/.test(code);
  const fields = [...(code.split(/^\s+def /m, 1)[0] ?? "").matchAll(/^(?: {2}| {4}|\t)\w+: *([^=#\r\n]+)$/gm)];
  return isRecord && fields.every(([, type = ""]) => strategyFor(type, { ...lookup, imports: [] }) !== null);
}

// src/languages/python/design/hypothesis.ts
var INDENT = "    ";
var TRANSPARENT_DECORATOR = /^(?:staticmethod|classmethod|(?:functools\.)?(?:lru_)?cache|(?:icontract|deal)\..*)$/;
var RUNS_TEXT = /(?<![\w.])(?:__import__|eval|exec)\(/;
var CHECKABLE_TYPE = /^(?:str|bytes|bool|int|list|dict|set|tuple)$/;
var REFUSES_INPUT = /parse|decode|load|convert|coerce|valid|(?:^|\.)from_/;
var hypothesis = {
  name: "Hypothesis",
  obstacle,
  receiverOf,
  canGenerate: (type, module) => strategyFor(type, { module, imports: [] }) !== null,
  basicTypes: { text: "str", integer: "int" },
  valueType: (type) => unionMembers(type).filter((option) => option !== "None").join("|").replace(/\s|\w+\./g, ""),
  scaffold
};
function obstacle(definition) {
  if (!isImportable(definition) || !/^[\w.]+$/.test(definition.name)) return "a test cannot import it";
  if (/(?:^|\.)_/.test(definition.unit.name)) return "it is private";
  if (RUNS_TEXT.test(statementsOf(definition))) return "it might run generated text as code";
  return decoratorsOf(definition).every((name) => TRANSPARENT_DECORATOR.test(name)) ? null : "it is decorated";
}
function receiverOf(definition) {
  const { file, text, unit } = definition;
  if (!unit.signature?.receiver || decoratorsOf(definition).includes("classmethod")) return null;
  const owner = file.facts.units[unit.parent ?? 0];
  const initialiser = file.facts.units.find(({ name }) => name === `${owner?.name}.__init__`);
  if (!/^class \w+:/.test(text.slice(...owner?.span ?? [0, 0]))) return "its class has a base or a decorator";
  return initialiser?.signature?.parameters ?? [];
}
function scaffold(property, neighbour) {
  const { call } = property;
  const { definition } = call;
  const errors = errorsOf(call);
  const calls = property.kind === "round_trip" ? [call, property.inverse] : [call];
  const needed = [
    ...calls.map((each) => each.definition.unit.name),
    ...errors.filter((name2) => isBound(name2, definition))
  ];
  const lookup = {
    module: definition,
    imports: needed.map((name2) => [definition.name, name2.split(".", 1)[0] ?? ""])
  };
  const inputs = allInputs(call);
  const given = inputs.map(({ name: name2, type }) => `${name2}=${strategyFor(type, lookup)}`);
  const name = definition.unit.name.replace(".", "_").toLowerCase();
  const lines = [
    "from hypothesis import given, strategies as st\n",
    ...importLines(lookup.imports),
    `

@given(${given.join(", ")})`,
    `def test_${name}_${property.kind}(${inputs.map((input) => input.name).join(", ")}):`,
    ...indent([...guarded(`result = ${callText(call)}`, errors), ...checksOf(property)], INDENT)
  ];
  const folder = neighbour ? posix.dirname(neighbour.path) : joinPath(definition.file.package, "tests");
  return { file: joinPath(folder, `test_${name}_properties.py`), code: `${lines.join("\n")}
` };
}
function importLines(imports) {
  return [...groupBy(imports, ([module]) => module)].map(([module, entries]) => {
    const names = unique(entries.map(([, name]) => name)).sort();
    return `from ${module} import ${names.join(", ")}`;
  });
}
function guarded(statement, errors) {
  if (errors.length === 0) return [statement];
  return ["try:", INDENT + statement, `except ${anyOf(errors)}:`, `${INDENT}return  # It may refuse this input.`];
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
      return typeCheck(call.definition.unit.signature?.returns ?? "");
  }
}
function typeCheck(returns) {
  const names = unionMembers(returns).map((option) => genericParts(option)[0]);
  const types = allOf(names.map((name) => name === "None" ? "type(None)" : CHECKABLE_TYPE.exec(name)?.[0] ?? null));
  if (!types?.length) return ["# Assert here what holds for every result."];
  return [`assert isinstance(result, ${anyOf(types)})`];
}
function anyOf(classes) {
  return classes.length > 1 ? `(${classes.join(", ")})` : classes.join();
}
function callText({ definition, inputs, receiver }, first) {
  const { name } = definition.unit;
  const callee = receiver ? name.replace(".", () => `(${argumentsText(receiver)}).`) : name;
  return `${callee}(${argumentsText(inputs, first)})`;
}
function argumentsText(inputs, first) {
  return inputs.map(({ parameter, name, position }, index) => {
    const value = index === 0 ? first ?? name : name;
    return position > index || parameter.kind === "keyword" ? `${parameter.name}=${value}` : value;
  }).join(", ");
}
function errorsOf({ definition, runs }) {
  const { unit } = definition;
  const code = runs.map((each) => statementsOf({ ...definition, unit: each })).join("\n");
  const raised = code.match(/(?<=\braise +)(?:[a-z_]\w*\.)*[A-Z]\w*/g) ?? [];
  return unique([
    ...raised.filter((name) => !/^(?:self|cls)\./.test(name)),
    ...REFUSES_INPUT.test(unit.name) ? ["ValueError"] : []
  ]);
}
function isBound(name, { file }) {
  return file.facts.containers[0]?.members.some(([member]) => member === name.split(".", 1)[0]) ?? false;
}

// src/languages/python/design/mutmut.ts
var OUTPUT = "mutants";
var NEVER_MUTATED = /\.(?:__getattribute__|__setattr__|__new__)$/;
var CHOICES = ["paths_to_mutate", "tests_dir", "do_not_mutate", "mutants_dir"];
var mutmut = {
  tool: "mutmut",
  install: "pip install mutmut pytest",
  finishedCodes: [0],
  obstacle: obstacle2,
  command,
  prepare
};
function obstacle2(definition) {
  if (!isImportable(definition)) return "mutmut names only top-level functions and their methods";
  if (NEVER_MUTATED.test(definition.unit.name)) return "mutmut never mutates this method";
  return /^(?:staticmethod|classmethod)?$/.test(decoratorsOf(definition).join()) ? null : "mutmut does not mutate decorated functions";
}
function command({ folder, file, units }, start = ["run"]) {
  const module = dottedName(file.replace(/^src\//, ""));
  const mangled = (name) => name.includes(".") ? `x\u01C1${name.replace(".", "\u01C1")}` : `x_${name}`;
  return { folder, args: ["mutmut", ...start, ...units.map(({ name }) => `${module}.${mangled(name)}__mutmut_*`)] };
}
function prepare(job, copy, config) {
  const project = parse(copy.read("pyproject.toml") ?? "");
  const own = tableAt(project, "tool", "mutmut");
  const [source = job.file] = job.file.split("/");
  const settings = {
    ...Object.fromEntries(Object.entries(own).filter(([key]) => !CHOICES.includes(key))),
    source_paths: [source],
    only_mutate: [job.file.replace(/[[*?]/g, "[$&]")],
    pytest_add_cli_args_test_selection: [...markerOptions(own), ...job.tests.map(asArgument)],
    // The tests run in mutmut's own copy, which would otherwise lack a conftest.py or any data beside the source.
    also_copy: copy.entries.filter((entry) => entry !== source && entry !== "node_modules")
  };
  const env = { PYTHONDONTWRITEBYTECODE: "1" };
  return {
    files: { "pyproject.toml": stringify({ ...project, tool: { ...tableAt(project, "tool"), mutmut: settings } }) },
    commands: [
      { ...command(job, config.mutmut_args), env },
      { folder: job.folder, args: ["mutmut", "export-cicd-stats"], env }
    ],
    output: OUTPUT
  };
}
function markerOptions(own) {
  const words = stringsOf(own.pytest_add_cli_args_test_selection);
  const takesValue = /^(?:-[mk]|--ignore|--ignore-glob|--deselect)$/;
  return words.filter((word, index) => word.startsWith("-") || takesValue.test(words[index - 1] ?? ""));
}

// src/languages/python/design/index.ts
var design = { mutator: mutmut, properties: hypothesis, checkContract };
export {
  design
};
