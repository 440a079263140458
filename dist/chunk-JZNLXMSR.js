import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BUILTINS
} from "./chunk-NG5NPPKI.js";
import {
  LoadTrace,
  statementAt,
  withoutBuiltins
} from "./chunk-VP6GFOYM.js";
import {
  TreeFactsBuilder
} from "./chunk-X5XVY7IP.js";
import {
  EXTERNAL,
  MODULE_CONTAINER,
  MODULE_UNIT,
  UNKNOWN
} from "./chunk-BIBAEV6M.js";
import {
  at
} from "./chunk-R64VFNBZ.js";
import {
  Syntax,
  loadParser
} from "./chunk-DNEYAPVX.js";
import {
  TreeStore
} from "./chunk-SF7VGXCW.js";
import {
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";

// node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm
var tree_sitter_python_default = "./tree-sitter-python-TPT5ONZ4.wasm";

// src/languages/python/extract/logical-lines.ts
var TOKEN = /("""|''')(?:\\.|.)*?(?:\1|$)|(["'])(?:\\\r?.|(?!\2)[^\n])*\2?|#[^\r\n]*|[()[\]{}\r\n]/gs;
function withLogicalLines(parse2) {
  return (text, shift = 0) => {
    const asWritten = parse2(text, shift);
    if (asWritten.errorAt === null) return asWritten;
    const comments = [];
    let depth = 0;
    const joined = text.replace(TOKEN, (token, _triple, _single, offset) => {
      if ("([{".includes(token)) depth++;
      else if (")]}".includes(token)) depth--;
      const isComment = token.startsWith("#");
      const start = offset + shift;
      if (isComment) comments.push(new Syntax("comment", null, start, start + token.length, { text, shift }));
      return isComment || depth > 0 && "\r\n".includes(token) ? " ".repeat(token.length) : token;
    });
    const retried = parse2(joined, shift);
    return retried.errorAt === null ? { ...retried, comments } : asWritten;
  };
}

// src/languages/python/parser.ts
var parse = withLogicalLines(await loadParser(tree_sitter_python_default));
var trees = new TreeStore((_path, text) => parse(text));

// src/languages/python/extract/imports.ts
function boundByImport(node) {
  return importedBy(node).map(({ local }) => local);
}
function loadedByImport(node) {
  const from = dottedText(node.get("module_name"));
  return importedBy(node).map(({ path }) => joinModule(from, path));
}
function joinModule(from, path) {
  return from === "" || from.endsWith(".") ? from + path : `${from}.${path}`;
}
function importedBy(node) {
  return node.all("name").map((entry) => {
    const path = dottedText(entry.get("name") ?? entry);
    const alias = entry.get("alias")?.text;
    return { path, local: alias ?? path.split(".", 1)[0] ?? path, aliased: alias !== void 0 };
  });
}
function walkImport(walk, node) {
  for (const { path, local, aliased } of importedBy(node)) {
    const module = importModule(walk, path);
    bind(walk, local, aliased || path === local ? module : importModule(walk, local), aliased ? path : local);
  }
}
function walkImportFrom(walk, node) {
  const from = dottedText(node.get("module_name"));
  const module = importModule(walk, from);
  if (node.ofType("wildcard_import")) {
    walk.addBase(MODULE_CONTAINER, module);
    walk.facts.imported.push(module);
  }
  for (const { path, local } of importedBy(node)) {
    const full = joinModule(from, path);
    importModule(walk, full);
    bind(walk, local, walk.values.member(module, path), full);
  }
}
function importModule(walk, specifier) {
  walk.usesFastApi ||= /^fastapi(?:\.|$)/.test(specifier);
  return walk.import(walk.typesOnly ? "types" : "module", specifier);
}
function bind(walk, name, value, origin) {
  const variable = walk.assign(name, value);
  walk.importedNames.set(variable, origin);
  walk.facts.imported.push(variable);
}
function dottedText(node) {
  return node?.text.replace(/[\s\\]/g, "") ?? "";
}

// src/languages/python/extract/bindings.ts
var UNPACKING = /* @__PURE__ */ new Set(["pattern_list", "tuple_pattern", "list_pattern", "tuple", "list"]);
var TARGET_WRAPPERS = /* @__PURE__ */ new Set(["as_pattern_target", "list_splat_pattern", "parenthesized_expression"]);
var COMPOUND = /^(?:module|block|ERROR|decorated_definition|assignment|as_pattern|with_item|\w+_(?:statement|clause))$/;
function declareNames(walk, block, container) {
  const bound = /* @__PURE__ */ new Set();
  const nonLocal = /* @__PURE__ */ new Set();
  collectNames(block, bound, nonLocal);
  for (const name of bound) {
    if (nonLocal.has(name) || walk.scope.own(name) !== void 0) continue;
    const variable = walk.scope.bind(name, walk.values.variable(name));
    if (container !== void 0) walk.addMember(container, name, variable);
    if (container === MODULE_CONTAINER) walk.effects.setOrigin(variable, "global");
  }
}
function namesBoundBy(statement) {
  const bound = /* @__PURE__ */ new Set();
  collectNames(statement, bound, /* @__PURE__ */ new Set());
  return [...bound];
}
function collectNames(node, bound, nonLocal) {
  if (node.type === "global_statement" || node.type === "nonlocal_statement")
    for (const { text } of node.children) nonLocal.add(text);
  for (const name of boundBy(node)) bound.add(name);
  if (COMPOUND.test(node.type)) for (const child of node.children) collectNames(child, bound, nonLocal);
}
function boundBy(node) {
  switch (node.type) {
    case "function_definition":
    case "class_definition":
      return targetNames(node.get("name"));
    case "assignment":
    case "augmented_assignment":
    case "for_statement":
      return targetNames(node.get("left"));
    case "type_alias_statement":
      return targetNames(node.get("left")?.children[0]);
    case "as_pattern":
      return targetNames(node.get("alias"));
    case "import_statement":
    case "import_from_statement":
      return boundByImport(node);
    default:
      return [];
  }
}
function targetNames(node) {
  if (node?.type === "identifier") return [node.text];
  return node && (UNPACKING.has(node.type) || TARGET_WRAPPERS.has(node.type)) ? node.children.flatMap(targetNames) : [];
}

// src/languages/python/extract/walk.ts
var Walk = class extends TreeFactsBuilder {
  context = { owner: null, method: null, outerScope: this.scope, definingUnit: MODULE_UNIT };
  /** The file has a `from a import *`. */
  hasStarImport = false;
  /** The file imports from FastAPI. */
  usesFastApi = false;
  /** Inside `if TYPE_CHECKING:`. */
  typesOnly = false;
  /** The full name of each variable that an import binds: `unittest.mock` after `from unittest import mock`. */
  importedNames = /* @__PURE__ */ new Map();
  get module() {
    return this.values.container(MODULE_CONTAINER);
  }
  /** The value of a name. One that no scope declares comes from a star import or is a built-in. */
  find(name) {
    return this.scope.find(name) ?? (this.hasStarImport ? this.values.first(this.values.member(this.module, name), EXTERNAL) : EXTERNAL);
  }
  /** Adds `value` to those of a declared name, and returns the name's variable. */
  assign(name, value) {
    const variable = this.scope.find(name) ?? UNKNOWN;
    this.values.assign(variable, value);
    return variable;
  }
  /**
   * The expression as a dotted name, with imports expanded: after `import subprocess as sp`, `sp.run` is
   * `subprocess.run`. Any part that is not a name is empty, so `load().save` is `.save`.
   */
  dotted(node) {
    if (node?.type === "attribute") return `${this.dotted(node.get("object"))}.${node.get("attribute")?.text}`;
    if (node?.type !== "identifier") return "";
    return this.importedNames.get(this.scope.find(node.text) ?? UNKNOWN) ?? node.text;
  }
};
function lastSegment(dotted) {
  return dotted.slice(dotted.lastIndexOf(".") + 1);
}

// src/languages/python/extract/arguments.ts
function argumentsOf(call) {
  const list = call.get("arguments");
  return list?.type === "argument_list" ? list.children : list ? [list] : [];
}
function keywordOf(call, name) {
  return argumentsOf(call).find((argument) => argument.type === "keyword_argument" && argument.get("name")?.text === name)?.get("value");
}
function positionalArguments(call) {
  return argumentsOf(call).filter(({ type }) => type !== "keyword_argument");
}

// src/languages/python/extract/string-patterns.ts
function patternOf(node) {
  if (node?.type === "string") {
    return node.children.map((part) => part.type === "interpolation" ? "*" : part.type === "string_content" ? part.text : "").join("");
  }
  if (node?.type === "concatenated_string") return node.children.map(patternOf).join("");
  if (node?.type !== "binary_operator") return "*";
  const [left, right] = node.children.map(patternOf);
  return node.after(0) === "%" ? (left ?? "").replace(/%(?:\(\w+\))?\w/g, "*") : `${left}${right}`;
}

// src/languages/python/extract/decorators.ts
var NON_REGISTERING = wordSet(`
  property cached_property getter setter deleter staticmethod classmethod abstractmethod overload override final wraps
  lru_cache cache contextmanager asynccontextmanager dataclass total_ordering runtime_checkable fixture
`);
function decoratorsOf(walk, outer) {
  return outer.children.flatMap(({ type, children: [expression] }) => {
    if (type !== "decorator" || !expression) return [];
    const dotted = walk.dotted(expression.type === "call" ? expression.get("function") : expression);
    return { expression, dotted, name: lastSegment(dotted) };
  });
}
function mayRegister({ name }) {
  return !NON_REGISTERING.has(name);
}
function ordersTests({ dotted }) {
  return /\bmark\.(?:dependency|depends|order|run|incremental)$/.test(dotted);
}
function hasDecorator(decorators, ...names) {
  return decorators.some(({ name }) => names.includes(name));
}
function accessorOf(decorators) {
  if (hasDecorator(decorators, "setter", "deleter")) return "set";
  return decorators.some(({ name }) => /(?:^|_)property$|^getter$/.test(name)) ? "get" : null;
}
function fixtureOf(decorators, functionName) {
  const call = decorators.find(({ name }) => name === "fixture")?.expression;
  if (!call) return null;
  const renamed = keywordOf(call, "name");
  return {
    name: renamed ? patternOf(renamed) : functionName,
    automatic: (keywordOf(call, "autouse")?.text ?? "False") !== "False"
  };
}
function isSkipped(decorators) {
  return decorators.some(({ dotted }) => dotted === "pytest.mark.skip" || dotted === "unittest.skip");
}
function parametrizedNames(decorators) {
  const direct = decorators.filter(
    ({ name, expression }) => name === "parametrize" && !keywordOf(expression, "indirect")
  );
  return new Set(direct.flatMap(({ expression }) => argumentsOf(expression)[0]?.text.match(/\w+/g) ?? []));
}

// src/languages/python/extract/types.ts
var TRANSPARENT = wordSet("Optional Annotated ClassVar Final Awaitable Required NotRequired");
var MAPPINGS = wordSet("dict Dict defaultdict DefaultDict OrderedDict Mapping MutableMapping");
var COLLECTIONS = wordSet(`
  list List set Set frozenset tuple Tuple deque Sequence MutableSequence Collection Iterable Iterator Generator
  ContextManager AsyncIterable AsyncIterator AsyncGenerator AsyncContextManager
`);
var ANY_TYPES = wordSet("Any object Callable");
function typeValue(walk, node) {
  switch (node?.type) {
    case "type":
    case "parenthesized_expression":
      return typeValue(walk, node.children[0]);
    case "identifier":
    case "attribute":
      return plainType(walk, node);
    case "union_type":
    case "binary_operator":
      return walk.values.either(
        ...node.children.filter(({ text }) => text !== "None").map((part) => typeValue(walk, part))
      );
    case "generic_type":
      return genericType(walk, node.children[0], node.children[1]?.children ?? []);
    case "subscript":
      return genericType(walk, node.get("value"), node.all("subscript"));
    case "string":
      return typeValue(walk, quotedType(walk, node));
    default:
      return UNKNOWN;
  }
}
function mentionTypes(walk, annotation) {
  for (const node of annotation?.descendants() ?? []) {
    if (node.type === "string") mentionTypes(walk, quotedType(walk, node));
    else if (node.type === "identifier" && node.field !== "attribute" && node.field !== "object" || node.type === "attribute" && node.field !== "object") {
      walk.site("mention", namedValue(walk, node), node);
    }
  }
}
function quotedType(walk, node) {
  return walk.parse(patternOf(node).trim(), node.start).root.children[0]?.children[0];
}
function plainType(walk, node) {
  const name = lastSegment(walk.dotted(node));
  if (ANY_TYPES.has(name)) return UNKNOWN;
  const { method } = walk.context;
  return walk.values.wrap(
    "instance",
    name === "Self" && method ? walk.values.container(method.container) : namedValue(walk, node)
  );
}
function genericType(walk, base, args) {
  const name = lastSegment(walk.dotted(base));
  const [first] = args;
  if (name === "Union") return walk.values.either(...args.map((argument) => typeValue(walk, argument)));
  if (TRANSPARENT.has(name)) return typeValue(walk, first);
  if (name === "type" || name === "Type") return namedValue(walk, first?.type === "type" ? first.children[0] : first);
  if (MAPPINGS.has(name)) return walk.values.wrap("list", typeValue(walk, args.at(-1)));
  if (COLLECTIONS.has(name)) return walk.values.wrap("list", typeValue(walk, first));
  if (name === "Literal") return EXTERNAL;
  return walk.values.either(
    typeValue(walk, base),
    args.length === 1 ? walk.values.wrap("list", typeValue(walk, first)) : EXTERNAL
  );
}
function namedValue(walk, node) {
  if (node?.type === "attribute")
    return walk.values.member(namedValue(walk, node.get("object")), node.get("attribute")?.text ?? "");
  return node?.type === "identifier" ? walk.find(node.text) : UNKNOWN;
}

// src/languages/python/extract/parameters.ts
function parametersOf(node) {
  return (node.get("parameters")?.children ?? []).flatMap((parameter) => {
    const name = parameter.descendants().find(({ type }) => type === "identifier")?.text;
    return name ? {
      name,
      annotation: parameter.get("type"),
      defaultNode: parameter.get("value"),
      variadic: parameter.text.startsWith("*")
    } : [];
  });
}
function receiverValue(walk, node, decorators, container) {
  const type = walk.values.container(container);
  const takesClass = hasDecorator(decorators, "classmethod") || node.get("name")?.text === "__new__";
  return takesClass ? type : walk.values.wrap("instance", type);
}
function assignParameter(walk, parameter, role) {
  const { variable, annotation, variadic, defaultValue } = parameter;
  walk.effects.setOrigin(variable, role);
  const declared = typeValue(walk, annotation);
  walk.values.assign(variable, variadic ? walk.values.wrap("list", declared) : declared);
  walk.values.assign(variable, defaultValue);
}
function injectFixture(walk, { name, variable, defaultNode, variadic }, node) {
  if (defaultNode || variadic) return;
  const { method } = walk.context;
  const outsideClass = walk.import("fixture", name);
  const fixture = method && walk.function?.fixture?.name !== name ? walk.values.first(walk.values.member(walk.values.container(method.container), name), outsideClass) : outsideClass;
  walk.values.assign(variable, walk.values.wrap("result", walk.site("setup", fixture, node)));
}

// src/languages/python/structure/load-effects.ts
var LITERALS = wordSet("integer float true false none ellipsis string_start string_content string_end lambda");
var COMPOSITES = wordSet(`
  list tuple set dictionary pair expression_list parenthesized_expression string concatenated_string boolean_operator
  not_operator conditional_expression`);
var OPERATIONS = wordSet(`
  binary_operator unary_operator comparison_operator list_splat dictionary_splat interpolation format_specifier
  type_conversion`);
var CREATORS = wordPattern(String.raw`
  object set frozenset dict list tuple (?:\w+\.)?(?:TypeVar|ParamSpec|NewType) (?:logging\.)?getLogger`);
var PLAIN_DECORATOR = wordPattern(String.raw`
  (?:\w+\.)?(?:property|cached_property|getter|setter|deleter|staticmethod|classmethod|abstractmethod|overload|override)
  (?:\w+\.)?(?:final|lru_cache|cache|contextmanager|asynccontextmanager)`);
function traceValue(trace, node) {
  if (!node || LITERALS.has(node.type)) return;
  if (node.type === "identifier") trace.reads.push(node.text);
  else if (node.type === "attribute") {
    trace.inspects();
    traceValue(trace, node.get("object"));
  } else if (node.type === "call") traceCall(trace, node, CREATORS);
  else if (node.type === "keyword_argument") traceValue(trace, node.get("value"));
  else if (isTypeExpression(node)) traceType(trace, node);
  else if (!COMPOSITES.has(node.type) && !OPERATIONS.has(node.type)) trace.runs();
  else {
    if (OPERATIONS.has(node.type)) trace.inspects();
    for (const child of node.children) traceValue(trace, child);
  }
}
function isTypeExpression(node) {
  const generic = node.type === "subscript" ? node.get("value")?.text ?? "" : "";
  return /(?:^|\.)(?:[A-Z][a-z]\w*|dict|list|set|frozenset|tuple|type)$/.test(generic);
}
function traceType(trace, node) {
  if (node?.type === "call") trace.runs();
  else if (node?.type === "identifier") trace.reads.push(node.text);
  else if (node?.type === "attribute" || node?.type === "member_type") traceType(trace, node.children[0]);
  else for (const child of node?.children ?? []) traceType(trace, child);
}
function traceDecorators(trace, definition) {
  for (const expression of decoratorsOf2(definition)) {
    if (expression.type === "call") traceCall(trace, expression, PLAIN_DECORATOR);
    else if (PLAIN_DECORATOR.test(expression.text)) traceType(trace, expression);
    else trace.runs();
  }
}
function hasPlainDecorators(definition) {
  return decoratorsOf2(definition).every((each) => PLAIN_DECORATOR.test((each.get("function") ?? each).text));
}
function decoratorsOf2({ children }) {
  return children.flatMap((child) => child.type === "decorator" ? child.children : []);
}
function traceCall(trace, node, harmless) {
  const [callee, list] = [node.get("function"), node.get("arguments")];
  if (!harmless.test(callee?.text ?? "") || list?.type !== "argument_list") trace.runs();
  traceType(trace, callee);
  for (const argument of list?.children ?? []) {
    trace.inspects();
    traceValue(trace, argument);
  }
}
function isForTypeChecker(node) {
  if (node.type !== "if_statement" || node.get("alternative")) return false;
  return /^(?:\w+\.)?TYPE_CHECKING$/.test(node.get("condition")?.text ?? "");
}

// src/languages/python/structure/records.ts
var DATACLASS = /^@(?:dataclasses\.)?dataclass(?:\((?:(?:frozen|slots|kw_only)=True,? ?)*\))?$/;
var CONSTANT = /^(?:integer|float|string|true|false|none)$/;
function isPlainDataclass(node) {
  const [decorator, definition] = node.children;
  if (decorator?.type !== "decorator" || definition?.type !== "class_definition") return false;
  if (!DATACLASS.test(decorator.text) || definition.get("superclasses")) return false;
  return hasOrderedDefaults(definition) && defaultsOf(definition).every((each) => !each || CONSTANT.test(each.type));
}
function hasOrderedDefaults(definition) {
  return defaultsOf(definition).every((each, index, all) => each !== void 0 || all[index - 1] === void 0);
}
function defaultsOf(definition) {
  return (definition.get("body")?.children ?? []).flatMap(({ children }) => children.filter((child) => child.type === "assignment" && child.get("type"))).map((field) => field.get("right"));
}

// src/languages/python/structure/definitions.ts
function definitionStatements(node, evaluatesAnnotations) {
  const definition = node.get("definition") ?? node;
  const trace = new LoadTrace();
  const traceAnnotation = (type) => traceType(trace, evaluatesAnnotations ? type : void 0);
  const whole = statementAt(node.span, { names: namesBoundBy(node) });
  if (isPlainDataclass(node)) return dataclassStatements(node, whole, evaluatesAnnotations);
  traceDecorators(trace, node);
  if (definition.type === "class_definition") return classStatements(definition, whole, trace, evaluatesAnnotations);
  if (definition.type === "function_definition") {
    for (const { defaultNode, annotation } of parametersOf(definition)) {
      traceValue(trace, defaultNode);
      traceAnnotation(annotation);
    }
    traceAnnotation(definition.get("return_type"));
    const isAbstract = node.children.some(({ type, text }) => type === "decorator" && text.includes("abstract"));
    return [{ ...whole, ...trace, isFunction: !isAbstract }];
  }
  if (node.type === "expression_statement")
    for (const child of node.children) traceAssignment(trace, child, traceAnnotation);
  else if (node.type !== "pass_statement") trace.runs();
  return [{ ...whole, ...trace }];
}
function traceAssignment(trace, node, traceAnnotation) {
  let value = node;
  for (; value?.type === "assignment"; value = value.get("right")) {
    const target = value.get("left");
    if (target?.type !== "identifier" || target.text === "__slots__") trace.runs();
    traceAnnotation(value.get("type"));
  }
  traceValue(trace, value);
}
function classStatements(node, whole, trace, evaluatesAnnotations) {
  const owner = node.get("name")?.text ?? "";
  const bases = node.get("superclasses")?.children ?? [];
  for (const base of bases) {
    if (base.type === "keyword_argument") trace.runs();
    else traceType(trace, base);
  }
  const body = (node.get("body")?.children ?? []).filter((member) => !isForTypeChecker(member));
  const members = qualified(
    body.flatMap((member) => definitionStatements(member, evaluatesAnnotations)),
    owner
  );
  if (bases.some(({ text }) => text.endsWith("NamedTuple")) && !hasOrderedDefaults(node)) trace.runs();
  const checksFields = trace.onLoad === "runs";
  const fields = members.filter(({ isFunction, names }) => !isFunction && names.length > 0);
  const header = {
    ...whole,
    ...trace,
    context: fields.flatMap(({ names }) => names).join(),
    declaration: bases.every(({ text }) => BUILTINS.test(text)) ? void 0 : bases.map(({ text }) => text).join()
  };
  const isField = new Set(checksFields ? fields : []);
  return [header, ...members.map((each) => isField.has(each) ? { ...each, onLoad: "runs" } : each)];
}
function dataclassStatements(node, whole, evaluatesAnnotations) {
  const trace = new LoadTrace();
  const decorator = node.children[0]?.children[0];
  traceType(trace, decorator?.get("function") ?? decorator);
  return classStatements(node.get("definition") ?? node, whole, trace, evaluatesAnnotations).map(
    (each) => each.isFunction || each.names.length === 0 ? each : { ...each, declaration: `${decorator?.text} ${each.context ?? node.slice(...each.span)}` }
  );
}
function qualified(members, owner) {
  const bound = /* @__PURE__ */ new Set();
  return members.map((member) => {
    const reads = member.reads.map((name) => bound.has(name) ? `${owner}.${name}` : name);
    for (const name of member.names) bound.add(name);
    return { ...member, names: member.names.map((name) => `${owner}.${name}`), reads, memberOf: owner };
  });
}

// src/languages/python/structure/statements.ts
var LOOKED_UP = wordPattern(String.raw`
  pytest\w* collect_ignore\w* load_tests (?:setup|teardown)(?:_module|_function)? (?:setUp|tearDown)Module
  __(?:getattr|dir|path|test|all|package|name|spec|loader)__`);
function statementsOf({ children }, isTestCode) {
  const nodes = children.filter((node) => !isForTypeChecker(node));
  const bound = new Set(nodes.flatMap(namesBoundBy));
  const evaluatesAnnotations = !nodes.some(
    ({ type, text }) => type === "future_import_statement" && text.includes("annotations")
  );
  const firstDefinition = nodes.find(({ type }) => type.endsWith("_definition"))?.start ?? Number.POSITIVE_INFINITY;
  const describe = (node, index) => {
    if (index === 0 && node.children[0]?.type === "string") return [statementAt(node.span, { names: ["__doc__"] })];
    if (node.type === "import_statement" || node.type === "import_from_statement")
      return importStatements(node, node.start > firstDefinition || isTestCode && node.type !== "import_statement");
    return listedNames(node, bound) ?? definitionStatements(node, evaluatesAnnotations);
  };
  const statements = nodes.flatMap(describe).map((each) => {
    if (each.memberOf !== void 0 || each.exports.length > 0) return each;
    return {
      ...each,
      exports: each.names,
      onLoad: each.names.some((name) => LOOKED_UP.test(name)) ? "runs" : each.onLoad
    };
  });
  return withoutBuiltins(statements, (name) => BUILTINS.test(name));
}
function importStatements(node, hasEffects) {
  const names = boundByImport(node);
  if (hasEffects || node.ofType("wildcard_import")) return [statementAt(node.span, { names, onLoad: "runs" })];
  const modules = loadedByImport(node);
  const entries = node.all("name");
  return [
    statementAt(node.span),
    ...entries.map(({ span }, index) => statementAt(span, { names: [at(names, index)], loads: modules[index] }))
  ];
}
function listedNames(node, bound) {
  const [assignment] = node.children;
  const list = assignment?.type === "assignment" ? assignment.get("right") : void 0;
  if (assignment?.get("left")?.text !== "__all__" || !list || !["list", "tuple"].includes(list.type)) return null;
  return [
    statementAt(node.span, { names: ["__all__"] }),
    ...list.children.map((item) => {
      const name = item.ofType("string_content")?.text ?? "";
      return statementAt(item.span, { exports: [name, "__all__"], onLoad: bound.has(name) ? "nothing" : "runs" });
    })
  ];
}

export {
  parse,
  trees,
  walkImport,
  walkImportFrom,
  UNPACKING,
  TARGET_WRAPPERS,
  declareNames,
  targetNames,
  argumentsOf,
  keywordOf,
  positionalArguments,
  patternOf,
  Walk,
  lastSegment,
  decoratorsOf,
  mayRegister,
  ordersTests,
  hasDecorator,
  accessorOf,
  fixtureOf,
  isSkipped,
  parametrizedNames,
  typeValue,
  mentionTypes,
  namedValue,
  parametersOf,
  receiverValue,
  assignParameter,
  injectFixture,
  hasPlainDecorators,
  isForTypeChecker,
  statementsOf
};
