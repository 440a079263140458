import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  childrenOf,
  isCall,
  isInlineFunction,
  isMember,
  keyName,
  namesOf,
  stringOf,
  unwrap
} from "./chunk-KENNRL3P.js";
import {
  LoadTrace,
  statementAt,
  withoutBuiltins
} from "./chunk-VP6GFOYM.js";
import {
  spanOf
} from "./chunk-LDSUQ5DO.js";
import {
  MODULE_CONTAINER
} from "./chunk-BIBAEV6M.js";
import {
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  fastFlatMap
} from "./chunk-R64VFNBZ.js";

// src/languages/typescript/extract/commonjs.ts
var WHOLE_EXPORT = "module.exports";
function declareCommonJs(walk) {
  const module = walk.container("object", "module");
  const exports = walk.values.variable("exports", wholeModule(walk, walk.values.container(MODULE_CONTAINER)));
  walk.addMember(module, "exports", walk.scope.bind("exports", exports));
  walk.scope.bind("module", walk.values.container(module));
}
function wholeModule(walk, module) {
  return walk.values.either(module, walk.values.member(module, WHOLE_EXPORT));
}
function makesRequire(wrapped) {
  const node = unwrap(wrapped);
  return isCall(node) && !isCall(node.callee) && namesOf(node.callee).at(-1) === "createRequire";
}
function requiredPath(wrapped) {
  const node = unwrap(wrapped);
  if (isMember(node)) {
    const [path, name] = [requiredPath(node.object), keyName(node.property, node.computed)];
    return path && name !== null ? [...path, name] : null;
  }
  const isRequire = isCall(node) && node.callee.type === "Identifier" && node.callee.name === "require";
  const isImport = node.type === "ImportExpression" && wrapped.type !== "ImportExpression";
  const specifier = stringOf(isRequire ? node.arguments[0] : isImport ? node.source : null);
  return specifier === null ? null : [specifier];
}
function setWholeExport(walk, value) {
  walk.addMember(MODULE_CONTAINER, WHOLE_EXPORT, value);
  walk.addBase(MODULE_CONTAINER, value);
}

// src/languages/typescript/extract/declared-names.ts
function patternNames(node) {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "ObjectPattern":
      return fastFlatMap(
        node.properties,
        (property) => patternNames(property.type === "RestElement" ? property : property.value)
      );
    case "ArrayPattern":
      return fastFlatMap(node.elements, patternNames);
    case "AssignmentPattern":
      return patternNames(node.left);
    case "RestElement":
      return patternNames(node.argument);
    case "TSParameterProperty":
      return patternNames(node.parameter);
    default:
      return [];
  }
}
function declaredNames(node) {
  switch (node?.type) {
    case "VariableDeclaration":
      return fastFlatMap(node.declarations, ({ id }) => patternNames(id));
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return declaredNames(node.declaration);
    case "FunctionDeclaration":
    case "TSDeclareFunction":
    case "ClassDeclaration":
    case "TSInterfaceDeclaration":
    case "TSTypeAliasDeclaration":
    case "TSEnumDeclaration":
    case "TSModuleDeclaration":
    case "TSImportEqualsDeclaration":
      return patternNames(node.id ?? null);
    default:
      return [];
  }
}

// src/languages/typescript/structure/erased.ts
var TYPE_DECLARATION = wordPattern(String.raw`
  TSInterfaceDeclaration TSTypeAliasDeclaration TSDeclareFunction TSDeclareMethod TSIndexSignature
  TSNamespaceExportDeclaration TypeAlias OpaqueType InterfaceDeclaration Declare\w+`);
var TYPE_FIELDS = wordSet(`
  typeAnnotation returnType typeParameters typeArguments superTypeParameters superTypeArguments implements predicate
  variance accessibility readonly override definite abstract declare importKind exportKind`);
var CASTS = wordSet(`
  TSAsExpression TSSatisfiesExpression TSNonNullExpression TSTypeAssertion TSInstantiationExpression TypeCastExpression`);
function isErased(node) {
  if (node.type === "TSEnumDeclaration") return false;
  if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration")
    return node.declaration ? isErased(node.declaration) : node.exportKind === "type";
  if (node.type === "TSModuleBlock") return node.body.every(isErased);
  if (node.type === "TSModuleDeclaration") return node.declare === true || !node.body || isErased(node.body);
  return TYPE_DECLARATION.test(node.type) || "declare" in node && node.declare === true || "importKind" in node && (node.importKind === "type" || node.importKind === "typeof") || "exportKind" in node && node.exportKind === "type" || node.type === "ClassProperty" && node.abstract === true || node.type === "Identifier" && node.name === "this" && Boolean(node.typeAnnotation);
}
function isTypeField(node, field) {
  return TYPE_FIELDS.has(field) || field === "optional" && !node.type.startsWith("Optional");
}
function isCast(node) {
  return CASTS.has(node.type);
}

// src/languages/typescript/structure/load-effects.ts
var CREATORS = {
  Symbol: /^StringLiteral$/,
  "Symbol.for": /^StringLiteral$/,
  "Object.freeze": /^(?:Object|Array)Expression$/,
  "Object.create": /^NullLiteral$/,
  "new Set": /^ArrayExpression$/,
  "new Map": /^ArrayExpression$/,
  "new WeakMap": /^$/,
  "new WeakSet": /^$/
};
var COMPOSITES = wordSet(`
  ArrayExpression TemplateLiteral TemplateElement ConditionalExpression LogicalExpression BinaryExpression
  TSEnumBody`);
function traceOf(...nodes) {
  const trace = new LoadTrace();
  for (const node of nodes) if (node) visit(trace, node);
  return trace;
}
function visit(trace, node) {
  if (node.type === "Identifier") trace.reads.push(node.name);
  else if (isCast(node)) visit(trace, node.expression);
  else if (isMember(node)) visitMember(trace, node);
  else if (node.type === "CallExpression" || node.type === "NewExpression") visitCall(trace, node);
  else if (node.type === "ObjectExpression") for (const property of node.properties) visitProperty(trace, property);
  else if (node.type === "SpreadElement" || node.type === "UnaryExpression" && node.operator !== "delete") {
    if (node.type === "SpreadElement") trace.inspects();
    visit(trace, node.argument);
  } else if (node.type === "RegExpLiteral") checkRegExp(trace, node);
  else if (COMPOSITES.has(node.type)) for (const child of childrenOf(node)) visit(trace, child);
  else if (!/Literal$|FunctionExpression$/.test(node.type)) trace.runs();
}
function visitMember(trace, node) {
  if (node.computed) visit(trace, node.property);
  if (/^(?:process\.env|import\.meta(?:\.env)?)$/.test(namesOf(node.object).join(".")) && !isCalled(node.object))
    return;
  if (isMember(node.object) && node.type === "MemberExpression") trace.runs();
  trace.inspects();
  visit(trace, node.object);
}
function isCalled(node) {
  return node.type === "CallExpression" || isMember(node) && isCalled(node.object);
}
function visitCall(trace, node) {
  const name = `${node.type === "NewExpression" ? "new " : ""}${namesOf(node.callee).join(".")}`;
  const accepted = Object.hasOwn(CREATORS, name) && !isCalled(node.callee) ? CREATORS[name] : void 0;
  if (!accepted) trace.runs();
  for (const argument of node.arguments) {
    const value = isCast(argument) ? argument.expression : argument;
    if (accepted?.test(value.type) && (name !== "new Map" || holdsOnlyArrays(value))) visit(trace, value);
    else trace.runs();
  }
}
function holdsOnlyArrays(node) {
  return node.type === "ArrayExpression" && node.elements.every((item) => item?.type === "ArrayExpression");
}
function visitProperty(trace, node) {
  if (node.type === "SpreadElement") visit(trace, node.argument);
  else if (node.computed) visit(trace, node.key);
  if (node.type === "ObjectProperty") visit(trace, node.value);
}
function checkRegExp(trace, { pattern, flags }) {
  try {
    new RegExp(pattern, flags);
  } catch {
    trace.runs();
  }
}

// src/languages/typescript/structure/classes.ts
function classStatements(node, whole) {
  const members = node.body.body;
  const [name] = whole.names;
  const trace = traceOf(node.superClass, ...node.decorators ?? [], ...members.flatMap(evaluatedOnLoad));
  const header = { ...whole, ...trace, reads: trace.reads.filter((each) => each !== name) };
  if (name === void 0 || trace.onLoad === "runs") return [header];
  return [header, ...members.flatMap((member) => methodStatement(member, name))];
}
function evaluatedOnLoad(member) {
  if (member.type === "StaticBlock") return [member];
  if (member.type === "TSIndexSignature") return [];
  const parameters = "params" in member ? member.params : [];
  return [
    ...[member, ...parameters].flatMap((each) => "decorators" in each ? each.decorators ?? [] : []),
    "computed" in member && member.computed ? member.key : null,
    "value" in member && member.static ? member.value : null
  ];
}
function methodStatement(member, owner) {
  if (member.type !== "ClassMethod" && member.type !== "ClassPrivateMethod") return [];
  const name = keyName(member.key, member.computed);
  if (name === null) return [];
  const place = `${member.static ? "static " : ""}${member.kind} ${name}`;
  return [statementAt(spanOf(member), { names: [`${owner}.${place}`], memberOf: owner, isFunction: true })];
}

// src/languages/typescript/structure/modules.ts
function importStatements(node) {
  if (node.specifiers.length === 0) return [statementAt(spanOf(node), { onLoad: "runs" })];
  const context = (node.attributes ?? []).map(({ value }) => value.value).join();
  const common = { loads: node.source.value, context, hoisted: true };
  const specifiers = node.specifiers.filter((specifier) => !isErased(specifier));
  return [
    statementAt(spanOf(node), { hoisted: true }),
    ...specifiers.map((each) => statementAt(spanOf(each), { ...common, names: [each.local.name] }))
  ];
}
function listedExports(node) {
  const common = { loads: node.source?.value, hoisted: true };
  const specifiers = node.specifiers.filter((specifier) => !isErased(specifier));
  return [
    statementAt(spanOf(node), { hoisted: true }),
    ...specifiers.map(
      (specifier) => statementAt(spanOf(specifier), { ...common, exports: [keyName(specifier.exported, false) ?? ""] })
    )
  ];
}
function starExport(node) {
  const loads = node.source.value;
  return statementAt(spanOf(node), { loads, exportsAll: true, declaration: loads, hoisted: true });
}
function requireStatements(pattern, required, whole) {
  if (required.length > 2) return [{ ...whole, onLoad: "runs" }];
  const [loads, context] = required;
  if (pattern.type === "Identifier") return [{ ...whole, loads }];
  const properties = pattern.type === "ObjectPattern" ? pattern.properties : [];
  const parts = properties.flatMap(
    (property) => property.type === "ObjectProperty" && !property.computed && property.value.type === "Identifier" ? statementAt(spanOf(property), { names: [property.value.name], loads, context }) : []
  );
  const isPlain = parts.length > 0 && parts.length === properties.length;
  return isPlain ? [{ ...whole, names: [] }, ...parts] : [{ ...whole, onLoad: "runs" }];
}
function commonJsExports(node) {
  const { expression } = node;
  if (expression.type !== "AssignmentExpression" || expression.operator !== "=" || !isMember(expression.left))
    return null;
  const target = namesOf(expression.left).join(".");
  const name = target === WHOLE_EXPORT ? target : /^(?:module\.)?exports\.([^.]+)$/.exec(target)?.[1];
  if (name === void 0) return null;
  const value = unwrap(expression.right);
  const parts = name === WHOLE_EXPORT && value.type === "ObjectExpression" ? propertyExports(value) : null;
  const whole = statementAt(spanOf(node), { names: [WHOLE_EXPORT], exports: [name] });
  if (name !== WHOLE_EXPORT) return [exportOf({ ...whole, names: [`.${name}`] }, value)];
  return parts ? [whole, ...parts] : [exportOf(whole, value)];
}
function propertyExports({ properties }) {
  const parts = properties.flatMap((property) => {
    const name = property.type === "SpreadElement" ? null : keyName(property.key, property.computed);
    if (name === null) return [];
    const statement = statementAt(spanOf(property), { names: [`.${name}`], exports: [name] });
    return property.type === "ObjectProperty" ? exportOf(statement, property.value) : statement;
  });
  return parts.length === properties.length ? parts : null;
}
function exportOf(statement, value) {
  const isRequire = isCall(value) && namesOf(value.callee).join() === "require" && !isCall(value.callee);
  const loads = isRequire ? stringOf(value.arguments[0]) : null;
  if (loads !== null) return { ...statement, loads };
  return { ...statement, ...traceOf(value), isFunction: isInlineFunction(value) };
}

// src/languages/typescript/structure/statements.ts
var GLOBALS = wordSet(`
  undefined NaN Infinity globalThis console process Object Function Array String Number Boolean BigInt Symbol Math JSON
  Date RegExp Map Set WeakMap WeakSet Promise Proxy Reflect Error TypeError RangeError SyntaxError Uint8Array`);
function statementsOf({ body }) {
  return withoutBuiltins(body.flatMap(describe), (name) => GLOBALS.has(name));
}
function runsOnLoad({ body }) {
  return body.some((node) => describe(node).some(({ onLoad }) => onLoad === "runs"));
}
function describe(node) {
  if (isErased(node) || node.type === "EmptyStatement") return [];
  switch (node.type) {
    case "ImportDeclaration":
      return importStatements(node);
    case "ExportNamedDeclaration":
      return node.declaration ? declare(node.declaration, node, declaredNames(node)) : listedExports(node);
    case "ExportAllDeclaration":
      return [starExport(node)];
    case "ExportDefaultDeclaration":
      return declare(node.declaration, node, ["default"]);
    case "ExpressionStatement":
      return commonJsExports(node) ?? [statementAt(spanOf(node), { onLoad: "runs" })];
    default:
      return declare(node, node, []);
  }
}
function declare(node, outer, exports) {
  const whole = statementAt(spanOf(outer), { names: [...declaredNames(node)], exports: [...exports] });
  switch (node.type) {
    case "FunctionDeclaration":
      return [{ ...whole, isFunction: true, hoisted: true }];
    case "ClassDeclaration":
      return classStatements(node, whole);
    case "TSEnumDeclaration": {
      const { onLoad, reads } = traceOf(...node.members.map(({ initializer }) => initializer));
      const own = new Set([node.id, ...node.members.map(({ id }) => id)].map((id) => "name" in id ? id.name : ""));
      return [{ ...whole, onLoad, reads: reads.filter((name) => !own.has(name)) }];
    }
    case "VariableDeclaration":
      return variableStatements(node, whole);
    default:
      return [{ ...whole, ...traceOf(node), isFunction: isInlineFunction(unwrap(node)) }];
  }
}
function variableStatements({ declarations, kind }, whole) {
  const [only] = declarations.length === 1 ? declarations : [];
  const required = only?.init && whole.exports.length === 0 ? requiredPath(only.init) : null;
  if (only && required) return requireStatements(only.id, required, whole);
  const trace = traceOf(...declarations.map(({ init }) => init));
  if (kind.endsWith("using") || declarations.some(({ id }) => id.type !== "Identifier")) trace.runs();
  return [{ ...whole, ...trace, isFunction: isInlineFunction(only?.init && unwrap(only.init)) }];
}

export {
  declareCommonJs,
  wholeModule,
  makesRequire,
  requiredPath,
  setWholeExport,
  patternNames,
  declaredNames,
  isErased,
  isTypeField,
  isCast,
  statementsOf,
  runsOnLoad
};
