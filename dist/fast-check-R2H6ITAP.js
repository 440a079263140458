import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  allOf,
  indent,
  splitTopLevel
} from "./chunk-IBIGUB4K.js";
import {
  WHOLE_EXPORT
} from "./chunk-PNXN36HA.js";
import {
  keyName,
  parseProgram
} from "./chunk-ZM62FLIO.js";
import {
  allInputs
} from "./chunk-6QZ5PQ5T.js";
import "./chunk-7QTCBIIB.js";
import {
  functionUnits
} from "./chunk-BEY46DPR.js";
import {
  joinPath,
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import {
  MODULE_CONTAINER
} from "./chunk-BIBAEV6M.js";
import "./chunk-FCW2IOKJ.js";
import {
  at,
  reachableFrom,
  unique
} from "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/property-tests/libraries/typescript/fast-check.ts
import { posix as posix2 } from "node:path";

// src/property-tests/libraries/typescript/declarations.ts
var MAX_HOPS = 4;
var parsed = /* @__PURE__ */ new WeakMap();
function parseType(text) {
  const [statement] = statementsIn("type.ts", `type T = ${text}`);
  return statement?.type === "TSTypeAliasDeclaration" ? statement.typeAnnotation : null;
}
function declarationOf(name, module, hops = MAX_HOPS) {
  const statements = parsed.get(module.file) ?? statementsIn(module.file.path, module.text);
  parsed.set(module.file, statements);
  for (const statement of statements) {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    const isType = node?.type === "TSTypeAliasDeclaration" || node?.type === "TSInterfaceDeclaration";
    if (isType && node.id.name === name) return { node, module };
  }
  for (const [specifier, original] of hops > 0 ? statements.flatMap((each) => originsOf(name, each)) : []) {
    const source = moduleAt(specifier, module);
    const found = source && declarationOf(original, source, hops - 1);
    if (found) return found;
  }
  return void 0;
}
function originsOf(name, statement) {
  if (statement.type === "ExportAllDeclaration") return [[statement.source.value, name]];
  if (statement.type !== "ImportDeclaration" && statement.type !== "ExportNamedDeclaration") return [];
  const source = statement.source?.value;
  return statement.specifiers.flatMap((each) => {
    if (source === void 0 || each.type !== "ImportSpecifier" && each.type !== "ExportSpecifier") return [];
    const [here, there] = each.type === "ImportSpecifier" ? [each.local, each.imported] : [each.exported, each.local];
    return keyName(here, false) === name ? [[source, keyName(there, false) ?? name]] : [];
  });
}
function moduleAt(specifier, { file, open }) {
  const target = file.resolutions[file.facts.imports.findIndex((each) => each.specifier === specifier)]?.targets[0];
  return target && open(target.file);
}
function statementsIn(path, text) {
  try {
    return parseProgram(path, text).program.body;
  } catch {
    return [];
  }
}

// src/property-tests/libraries/typescript/arbitraries.ts
var KEYWORDS = {
  TSStringKeyword: "fc.string()",
  TSNumberKeyword: "fc.integer({ min: -1000, max: 1000 })",
  TSBooleanKeyword: "fc.boolean()",
  TSBigIntKeyword: "fc.bigInt()",
  TSUnknownKeyword: "fc.anything()",
  TSNullKeyword: "fc.constant(null)",
  TSUndefinedKeyword: "fc.constant(undefined)"
};
var NULLISH = [KEYWORDS.TSNullKeyword, KEYWORDS.TSUndefinedKeyword];
var NO_NULL_PROTOTYPE = "noNullPrototype: true";
var BUILT_IN = new Map([
  ["Date/0", () => "fc.date({ noInvalidDate: true })"],
  ["URL/0", () => "fc.webUrl().map((url) => new URL(url))"],
  ["Uint8Array/0", () => "fc.uint8Array()"],
  ["Buffer/0", () => "fc.uint8Array().map((bytes) => Buffer.from(bytes))"],
  ["ArrayBuffer/0", () => "fc.uint8Array().map((bytes) => bytes.slice().buffer)"],
  ["ArrayBufferLike/0", () => "fc.uint8Array().map((bytes) => bytes.slice().buffer)"],
  ["Readonly/1", (inner) => inner],
  ...["Array", "ReadonlyArray", "Iterable"].map(
    (name) => [`${name}/1`, (item) => `fc.array(${item})`]
  ),
  ...["Set", "ReadonlySet"].map(
    (name) => [`${name}/1`, (item) => `fc.array(${item}).map((items) => new Set(items))`]
  ),
  ...["Map", "ReadonlyMap"].map(
    (name) => [`${name}/2`, (pair) => `fc.array(fc.tuple(${pair})).map((pairs) => new Map(pairs))`]
  )
]);
var MAX_DEPTH = 6;
var MAX_LENGTH = 600;
function arbitraryFor(type, module) {
  const arbitrary = arbitraryOf(parseType(type), module, 0);
  return arbitrary !== null && arbitrary.length <= MAX_LENGTH ? arbitrary : null;
}
function arbitraryOf(node, module, depth) {
  if (!node || depth > MAX_DEPTH) return null;
  const inner = (type) => arbitraryOf(type, module, depth + 1);
  switch (node.type) {
    case "TSTypeAnnotation":
    case "TSParenthesizedType":
      return arbitraryOf(node.typeAnnotation, module, depth);
    case "TSTypeOperator":
      return node.operator === "readonly" ? inner(node.typeAnnotation) : null;
    case "TSNamedTupleMember":
      return inner(node.elementType);
    case "TSLiteralType":
      return fcCall("constant", [literalOf(node)]);
    case "TSArrayType":
      return fcCall("array", [inner(node.elementType)]);
    case "TSTupleType":
      return fcCall("tuple", node.elementTypes.map(inner));
    case "TSUnionType":
      return fcCall("constantFrom", node.types.map(literalOf)) ?? oneOf(node.types.flatMap((type) => inner(type) ?? []));
    case "TSTypeLiteral":
      return recordOf(node.members, inner);
    case "TSTypeReference":
      return referenceOf(node, module, depth + 1);
    default:
      return KEYWORDS[node.type] ?? null;
  }
}
function fcCall(name, args) {
  return args.includes(null) ? null : `fc.${name}(${args.join(", ")})`;
}
function literalOf(node) {
  const literal = node.type === "TSLiteralType" ? node.literal : null;
  return literal && "value" in literal && literal.type !== "BigIntLiteral" ? JSON.stringify(literal.value) : null;
}
function oneOf(options) {
  if (options.every((option) => NULLISH.includes(option))) return null;
  return options.length === 1 ? options.join() : fcCall("oneof", options);
}
function recordOf(members, inner) {
  const fields = [];
  for (const member of members) {
    const key = member.type === "TSPropertySignature" ? keyName(member.key, member.computed ?? false) : null;
    const arbitrary = key !== null && member.typeAnnotation ? inner(member.typeAnnotation) : null;
    const optional = "optional" in member && member.optional === true;
    if (key !== null && arbitrary !== null) fields.push([key, arbitrary, optional]);
    else if (!optional) return null;
  }
  if (fields.length === 0) return null;
  const body = fields.map(([key, arbitrary]) => `${/^\w+$/.test(key) ? key : JSON.stringify(key)}: ${arbitrary}`);
  const required = fields.flatMap(([key, , optional]) => optional ? [] : key);
  const keys = required.length < fields.length ? `requiredKeys: ${JSON.stringify(required)}, ` : "";
  return `fc.record({ ${body.join(", ")} }, { ${keys}${NO_NULL_PROTOTYPE} })`;
}
function referenceOf({ typeName, typeParameters }, module, depth) {
  if (typeName.type !== "Identifier") return null;
  const declared = declarationOf(typeName.name, module);
  if (declared) {
    const { node } = declared;
    if (node.type === "TSTypeAliasDeclaration") return arbitraryOf(node.typeAnnotation, declared.module, depth);
    return node.extends?.length ? null : recordOf(node.body.body, (type) => arbitraryOf(type, declared.module, depth));
  }
  const args = allOf(typeParameters?.params.map((type) => arbitraryOf(type, module, depth)) ?? []);
  if (!args) return null;
  if (typeName.name === "Record")
    return args[0] === KEYWORDS.TSStringKeyword ? fcCall("dictionary", [...args, `{ ${NO_NULL_PROTOTYPE} }`]) : null;
  return BUILT_IN.get(`${typeName.name}/${args.length}`)?.(args.join(", ")) ?? null;
}

// src/property-tests/libraries/typescript/imports.ts
import { posix } from "node:path";
var TEST_MODULES = /* @__PURE__ */ new Map([
  ["vitest", "vitest"],
  ["node:test", "node:test"],
  ["tsx", "node:test"],
  ["bun", "bun:test"]
]);
function bindingOf({ file: { facts }, unit }) {
  const [outerName = "", ...members] = unit.name.split(".");
  const isTarget = (value) => members.length === 0 ? value.kind === "unit" && facts.units[value.unit] === unit : members.length === 1 && value.kind === "container" && value.container === unit.method?.container;
  const exported = exportsOf(facts).find(([, id]) => possibleValues(facts, id).some(isTarget))?.[0];
  return exported === void 0 ? void 0 : { exported, local: outerName === "default" ? "subject" : outerName };
}
function exportsOf(facts) {
  const { members } = at(facts.containers, MODULE_CONTAINER);
  const wholeExports = members.flatMap(([name, id]) => name === WHOLE_EXPORT ? possibleValues(facts, id) : []);
  const objects = wholeExports.flatMap(
    (value) => value.kind === "container" ? at(facts.containers, value.container) : []
  );
  return [...members, ...objects.flatMap((object) => object.kind === "object" ? object.members : [])];
}
function possibleValues({ values }, id) {
  const next = (value) => value.kind === "variable" ? value.assigned.map((assigned) => at(values, assigned)) : [];
  return [...reachableFrom([at(values, id)], next)];
}
function preambleOf(sources, path, existingTest) {
  const [{ file, text }] = sources;
  const isCommonJs = /\.c?js$/.test(file.path) && !/^(?:import|export)\b/m.test(text);
  const load = (names, from) => {
    const specifier = `'${JSON.stringify(from).slice(1, -1).replaceAll("'", "\\'")}'`;
    return isCommonJs ? `const ${names.replaceAll(" as ", ": ")} = require(${specifier});` : `import ${names} from ${specifier};`;
  };
  const runner = existingTest?.test?.runners[0]?.name ?? "node:test";
  const testModule = TEST_MODULES.get(runner);
  const modulePath = specifierOf(file, path, existingTest);
  const bindings = sources.flatMap((source) => bindingOf(source) ?? []);
  const lines = [
    load("assert", "node:assert/strict"),
    load("fc", "fast-check"),
    ...testModule ? [load("{ test }", testModule)] : [],
    ...clausesOf(bindings).map((clause) => load(clause, modulePath))
  ];
  return { lines, test: testModule ? "test" : "it" };
}
function clausesOf(bindings) {
  const whole = bindings.filter(({ exported }) => exported === "default" || exported === WHOLE_EXPORT);
  const named = bindings.filter((binding) => !whole.includes(binding)).map(({ exported, local }) => exported === local ? local : `${exported} as ${local}`);
  return [...unique(whole.map(({ local }) => local)), ...named.length > 0 ? [`{ ${unique(named).join(", ")} }`] : []];
}
function specifierOf(file, from, existingTest) {
  const path = relativeTo(posix.dirname(from), file.path).replace(/^(?!\.\.\/)/, "./");
  const example = [existingTest, file].flatMap((each) => each?.facts.imports ?? []).find(({ specifier }) => specifier.startsWith("."))?.specifier;
  if (!/\.[cm]?tsx?$/.test(path) || /\.[cm]?tsx?$/.test(example ?? "")) return path;
  return /\.[cm]?js$/.test(example ?? "") ? path.replace(/tsx?$/, "js") : path.replace(/\.tsx?$/, "");
}

// src/property-tests/libraries/typescript/fast-check.ts
var INDENT = "  ";
var CONSTRUCTED_ERROR = /(?<=\bthrow new (?:\w+\.)*)\w+(?=\()|(?<=\bnew )\w*(?:Error|Exception)(?=\()/g;
var TITLES = {
  round_trip: "can be undone",
  idempotent: "is idempotent",
  within_bounds: "stays within its bounds",
  no_crash: "throws nothing unexpected"
};
var fastCheck = {
  name: "fast-check",
  unsupportedReason,
  constructorParameters,
  canGenerate: (type, module) => arbitraryFor(type, module) !== null,
  basicTypes: { text: "string", integer: "number" },
  valueType: (type) => type.replace(/\breadonly\b|\|\s*(?:null|undefined)\b|^void$|\s/g, "").replace(/^ArrayBufferLike$/, "ArrayBuffer"),
  canCheck: (call) => returnTypeCheck(call) !== null || errorsOf(call).length > 0,
  scaffold
};
function unsupportedReason(source) {
  const { signature, accessor, name, method, span } = source.unit;
  const container = method?.container;
  if (!signature?.public) return "it is private";
  if (accessor || name.endsWith(".constructor")) return "it is a constructor, getter or setter";
  if (container === void 0 && /\bthis[.:[]/.test(source.text.slice(...span)))
    return "it uses `this` but is not a method";
  return /^[\w$.]+$/.test(name) && bindingOf(source) ? null : "it is not exported";
}
function constructorParameters({ file, text, unit }) {
  const { units, containers } = file.facts;
  const owner = containers[unit.method?.container ?? -1];
  if (!unit.signature?.receiver || owner?.kind !== "class") return null;
  const start = units[owner.unit]?.span[0] ?? 0;
  if (/^[^{]*\b(?:abstract|extends)\b/.test(text.slice(start, unit.span[0])))
    return "its class is abstract or has a base";
  const constructorSignature = functionUnits(units).find(
    ({ method, name }) => method?.container === unit.method?.container && name.endsWith(".constructor")
  )?.signature;
  return constructorSignature?.public === false ? "its constructor is private" : constructorSignature?.parameters ?? [];
}
function scaffold(property, existingTest) {
  const { call } = property;
  const { source } = call;
  const file = testFileFor(source, existingTest);
  const others = property.kind === "round_trip" ? [property.inverse.source] : [];
  const { lines, test } = preambleOf([source, ...others], file, existingTest);
  const inputs = allInputs(call);
  const parts = [
    ...inputs.map(({ type }) => `${arbitraryFor(type, source)},`),
    `(${inputs.map(({ name }) => name).join(", ")}) => {`,
    ...indent([...resultOf(call), ...checksOf(property)], INDENT),
    "},"
  ];
  const body = [
    `${test}('${source.unit.name} ${TITLES[property.kind]}', () => {`,
    ...indent(["const property = fc.property(", ...indent(parts, INDENT), ");", "fc.assert(property);"], INDENT),
    "});"
  ];
  return { file, code: `${[...lines, "", ...body].join("\n")}
` };
}
function testFileFor({ file, unit }, existingTest) {
  const isBesideSource = !existingTest || !/(?:^|\/)(?:tests?|specs?|__tests__)\//.test(existingTest.path);
  const kind = existingTest?.path.includes(".spec.") ? "spec" : "test";
  const name = `${unit.name.replace(".", "-")}.properties.${kind}${posix2.extname(file.path)}`;
  return joinPath(posix2.dirname(isBesideSource ? file.path : existingTest.path), name);
}
function resultOf(call) {
  const errors = errorsOf(call);
  if (errors.length === 0) return [`const result = ${callText(call)};`];
  const names = errors.map((name) => `'${name}'`).join(", ");
  const isExpected = `error instanceof Error && [${names}].includes(error.constructor.name)`;
  return [
    "let result;",
    "try {",
    `${INDENT}result = ${callText(call)};`,
    "} catch (error) {",
    ...indent(["// Expected for invalid input.", `if (${isExpected}) return;`, "throw error;"], INDENT),
    "}"
  ];
}
function checksOf(property) {
  const { call } = property;
  switch (property.kind) {
    case "round_trip":
      return [`assert.deepEqual(${callText(property.inverse, "result")}, ${call.inputs[0]?.name});`];
    case "idempotent":
      return [`assert.deepEqual(${callText(call, "result")}, result);`];
    case "within_bounds":
      return [
        `assert.ok(${property.low} > ${property.high} || (${property.low} <= result && result <= ${property.high}));`
      ];
    case "no_crash":
      return [returnTypeCheck(call) ?? "// Assert here what holds for every result."];
  }
}
function returnTypeCheck({ source }) {
  const options = splitTopLevel(source.unit.signature?.returns ?? "", "|").filter(Boolean);
  const conditions = allOf(options.map((type) => conditionFor(type, source)));
  return conditions?.length ? `assert.ok(${unique(conditions).join(" || ")});` : null;
}
function conditionFor(type, source) {
  if (/^(?:string|number|boolean|bigint)$/.test(type)) return `typeof result === '${type}'`;
  if (/^\w+ is /.test(type)) return "typeof result === 'boolean'";
  if (arbitraryFor(type, source)?.startsWith("fc.record(")) return "result === Object(result)";
  if (type === "null" || type === "undefined") return `result === ${type}`;
  return /^(?:readonly )?(?:[\w.]+(?:\[\])+|\[.*\]|(?:Readonly)?Array<.*>)$/.test(type) ? "Array.isArray(result)" : null;
}
function callText({ source, inputs, receiver }, first) {
  const local = bindingOf(source)?.local;
  const [, member] = source.unit.name.split(".");
  const owner = receiver ? `new ${local}(${argumentsText(receiver)})` : local;
  return `${member ? `${owner}.${member}` : owner}(${argumentsText(inputs, first)})`;
}
function argumentsText(inputs, first) {
  const values = new Array((inputs.at(-1)?.position ?? -1) + 1).fill("undefined");
  for (const [index, { position, name }] of inputs.entries()) values[position] = index === 0 ? first ?? name : name;
  return values.join(", ");
}
function errorsOf({ source: { text }, executedUnits }) {
  return unique(executedUnits.flatMap(({ span }) => text.slice(...span).match(CONSTRUCTED_ERROR) ?? []));
}
export {
  fastCheck
};
