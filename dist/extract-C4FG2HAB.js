import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  WHOLE_EXPORT,
  declareCommonJs,
  declaredNames,
  isErased,
  makesRequire,
  parseComponent,
  patternNames,
  requiredPath,
  runsOnLoad,
  setWholeExport,
  wholeModule
} from "./chunk-VDYXWBHG.js";
import {
  EVALUATOR_NAME,
  FOLDER_READER_NAME,
  GLOBAL_SPAWNERS,
  GLOB_LOADERS,
  GLOB_MODULE,
  GLOB_NAME,
  HOOKS,
  LOADERS,
  MODULE_MOCKS,
  PROCESS_MODULES,
  RAW_QUERY,
  SPAWNER_NAME,
  TEXT_READER_NAME,
  environmentsIn
} from "./chunk-27L7GCO3.js";
import "./chunk-YMLZKBBZ.js";
import {
  calleeName,
  childrenOf,
  fatalError,
  isCall,
  isInlineFunction,
  isMember,
  keyName,
  namesOf,
  parseProgram,
  patternOf,
  stringOf,
  stringsIn,
  trees,
  unwrap
} from "./chunk-PJTNRN5C.js";
import {
  AUTO_COMPONENT,
  AUTO_IMPORT,
  GLOBALS,
  JSX_FACTORIES,
  JSX_RUNTIME,
  NAMED_FILE,
  PROP_TYPES,
  WORKER,
  frameworkOf,
  jsxRuntimesIn,
  pascalCase
} from "./chunk-WP3LD3WZ.js";
import {
  messageOf
} from "./chunk-SJOSDGVD.js";
import "./chunk-VP6GFOYM.js";
import {
  GENERAL_REQUESTS,
  HTTP_METHODS,
  recordEndpoint,
  recordRequest,
  routerBeingDefined
} from "./chunk-DZAVM6WC.js";
import {
  CHANCE,
  FactsBuilder,
  OWN_FILE,
  OWN_FOLDER,
  PACKAGE_FOLDER,
  Scope,
  UNKNOWN_PATH,
  WORKING_FOLDER,
  armChance,
  bestPath,
  concatenatePaths,
  filesBelow,
  functionHeader,
  globAsPattern,
  globFrom,
  joinPaths,
  literalPath,
  modulePath,
  namedPath,
  parentPath
} from "./chunk-IMYLT23B.js";
import {
  spanOf
} from "./chunk-LDSUQ5DO.js";
import "./chunk-T3VQHATD.js";
import {
  EXTERNAL,
  MODULE_CONTAINER,
  MODULE_UNIT,
  UNKNOWN
} from "./chunk-BIBAEV6M.js";
import {
  append,
  at,
  fastFlatMap,
  getOrCreate,
  memoize,
  reachableFrom,
  unique
} from "./chunk-R64VFNBZ.js";
import "./chunk-SF7VGXCW.js";
import {
  anyOf,
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/typescript/extract/auto-imports.ts
var COMMON_NAMES = wordSet("window document arguments describe it test expect vi beforeEach afterEach");
var ROUTER_TAGS = wordSet("NuxtPage NuxtLayout RouterView");
var AUTO_MODULES = /* @__PURE__ */ new Map([
  ["#imports", AUTO_IMPORT],
  ["#components", AUTO_COMPONENT]
]);
function useAutoImports(walk) {
  walk.hasAutoImports = true;
  walk.undeclared = (name) => GLOBALS.has(name) || COMMON_NAMES.has(name) ? EXTERNAL : autoImport(walk, AUTO_IMPORT, name);
}
function autoImport(walk, prefix, name) {
  const { values } = walk;
  return getOrCreate(walk.autoImports, prefix + name, () => {
    const module = walk.import("module", prefix + name, ROUTER_TAGS.has(name) ? walk.unitId : MODULE_UNIT);
    return values.variable(name, values.first(values.member(module, name), values.member(module, "default")));
  });
}
function recordResolvedComponent(walk, node, { dotted }) {
  const tag = walk.hasAutoImports && dotted === "resolveComponent" ? stringOf(node.arguments[0]) : null;
  if (tag) walk.site("pass", autoImport(walk, AUTO_COMPONENT, pascalCase(tag)), node);
}

// src/languages/typescript/extract/compiler-macros.ts
var MACRO = /^(?:define(?:Props|Emits|Model|Options|PageMeta)|withDefaults)$/;
function hasCallOnLoad(statements) {
  const argumentNodes = outsideFunctions(macrosIn(statements).flatMap((macro) => macro.arguments));
  return argumentNodes.some((node) => (isCall(node) || node.type === "NewExpression") && !isMacro(node));
}
function recordPropTypes(walk, statements) {
  const declarations = /* @__PURE__ */ new Map();
  for (const statement of statements) for (const name of typeNames(statement)) append(declarations, name, statement);
  const written = macrosIn(statements).flatMap(
    (macro) => macro.typeParameters ? [macro.typeParameters] : []
  );
  const nodes = reachableFrom(
    written,
    (node) => node.type === "Identifier" ? declarations.get(node.name) ?? [] : childrenOf(node)
  );
  const specifiers = [...nodes].flatMap((node) => {
    if (node.type === "TSImportType") return node.argument.value;
    return node.type === "Identifier" && walk.moduleOf(node.name) || [];
  });
  for (const specifier of unique(specifiers)) walk.import("module", PROP_TYPES + specifier);
}
function typeNames(statement) {
  const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  return node?.type.startsWith("TS") ? declaredNames(node) : [];
}
function macrosIn(statements) {
  return outsideFunctions(statements).filter(isMacro);
}
function isMacro(node) {
  return node.type === "CallExpression" && node.callee.type === "Identifier" && MACRO.test(namesOf(node).join());
}
function outsideFunctions(nodes) {
  const isFunction = (node) => isInlineFunction(node) || /^(?:Function|ObjectMethod)/.test(node.type);
  return [...reachableFrom(nodes, (node) => isFunction(node) ? [] : childrenOf(node))];
}

// src/languages/typescript/extract/angular.ts
var FILE_KEY = /^(?:templateUrl|styleUrls?)$/;
function recordComponentFiles(walk, decorator) {
  const [options] = isCall(decorator) && namesOf(decorator).at(-1) === "Component" ? decorator.arguments : [];
  for (const property2 of options?.type === "ObjectExpression" ? options.properties : []) {
    if (property2.type !== "ObjectProperty" || !FILE_KEY.test(keyName(property2.key, property2.computed) ?? "")) continue;
    for (const path of stringsIn(property2.value)) walk.import("module", NAMED_FILE + path, MODULE_UNIT);
  }
}

// src/languages/typescript/extract/types.ts
var SAME_MEMBERS_AS_ARGUMENT = /* @__PURE__ */ new Set([
  "Promise",
  "PromiseLike",
  "Awaited",
  "Readonly",
  "Partial",
  "Required",
  "NonNullable",
  "Omit",
  "Pick"
]);
var COLLECTIONS = /* @__PURE__ */ new Set([
  "Array",
  "ReadonlyArray",
  "Set",
  "ReadonlySet",
  "Iterable",
  "Map",
  "ReadonlyMap",
  "WeakMap",
  "Record"
]);
function annotatedType(walk, node) {
  if (node.type === "AssignmentPattern") return annotatedType(walk, node.left);
  if (node.type === "TSParameterProperty") return annotatedType(walk, node.parameter);
  return "typeAnnotation" in node && node.typeAnnotation ? typeValue(walk, node.typeAnnotation) : void 0;
}
function typeValue(walk, node) {
  switch (node.type) {
    case "TSTypeAnnotation":
    case "TSParenthesizedType":
    case "TSTypeOperator":
      return typeValue(walk, node.typeAnnotation);
    case "TSTypeReference":
      return referencedType(walk, node);
    case "TSUnionType":
    case "TSIntersectionType":
      return walk.values.either(...node.types.map((type) => typeValue(walk, type)));
    case "TSArrayType":
      return walk.values.wrap("list", typeValue(walk, node.elementType));
    case "TSTypeQuery":
      return namedType(walk, node.exprName);
    case "TSThisType":
      return walk.thisValue;
    case "TSTypeLiteral":
      return walk.values.wrap("instance", defineInterface(walk, "", node.members, []));
    case "TSStringKeyword":
    case "TSNumberKeyword":
    case "TSBooleanKeyword":
    case "TSLiteralType":
      return EXTERNAL;
    default:
      return UNKNOWN;
  }
}
function referencedType(walk, { typeName, typeParameters }) {
  const global = typeName.type === "Identifier" && walk.scope.find(typeName.name) === void 0 ? typeName.name : "";
  const [first, last] = [typeParameters?.params[0], typeParameters?.params.at(-1)];
  if (first && SAME_MEMBERS_AS_ARGUMENT.has(global)) return typeValue(walk, first);
  if (last && COLLECTIONS.has(global)) return walk.values.wrap("list", typeValue(walk, last));
  if (first && global === "ReturnType") return walk.values.wrap("result", typeValue(walk, first));
  if (first && global === "InstanceType") return walk.values.wrap("instance", typeValue(walk, first));
  return global === "const" ? UNKNOWN : walk.values.wrap("instance", namedType(walk, typeName));
}
function namedType(walk, name) {
  if (name.type === "TSQualifiedName") return walk.values.member(namedType(walk, name.left), name.right.name);
  return name.type === "Identifier" ? walk.find(name.name) : UNKNOWN;
}
function declareTypeParameters(walk, node) {
  if (node?.type !== "TSTypeParameterDeclaration") return;
  for (const { name, constraint } of node.params)
    walk.scope.bind(name, constraint ? typeValue(walk, constraint) : UNKNOWN);
}
function defineType(walk, node) {
  return walk.inScope(() => {
    declareTypeParameters(walk, node.typeParameters);
    if (node.type === "TSTypeAliasDeclaration") return typeValue(walk, node.typeAnnotation);
    const bases = (node.extends ?? []).map((base) => namedType(walk, base.expression));
    return defineInterface(walk, node.id.name, node.body.body, bases);
  });
}
function defineInterface(walk, name, members, bases) {
  const container = walk.container("interface", name);
  for (const base of bases) walk.addBase(container, base);
  for (const member of members) {
    if (member.type !== "TSMethodSignature" && member.type !== "TSPropertySignature") continue;
    const key = keyName(member.key, member.computed);
    if (key !== null) walk.addMember(container, key, interfaceMemberValue(walk, member));
  }
  return walk.values.container(container);
}
function interfaceMemberValue(walk, member) {
  const type = member.typeAnnotation?.typeAnnotation;
  const isMethod = member.type === "TSMethodSignature";
  if (!isMethod && type?.type !== "TSFunctionType") return type ? typeValue(walk, type) : UNKNOWN;
  const returned = !isMethod && type?.type === "TSFunctionType" ? type.typeAnnotation : type;
  const header = { kind: "signature", ...walk.location("", member) };
  return walk.values.unit(walk.inUnit(header, () => walk.returns(returned ? typeValue(walk, returned) : UNKNOWN)));
}

// src/languages/typescript/extract/patterns.ts
function declarePattern(walk, node, value) {
  for (const name of patternNames(node)) walk.declare(name);
  assignPattern(walk, node, annotatedType(walk, node) ?? value);
}
function assignPattern(walk, node, value) {
  switch (node.type) {
    case "Identifier":
      walk.values.assign(walk.find(node.name), value);
      walk.tests.assigned(walk.find(node.name));
      break;
    case "ObjectPattern":
      for (const property2 of node.properties) assignProperty(walk, property2, value);
      break;
    case "ArrayPattern":
      for (const element of node.elements)
        if (element) assignPattern(walk, element, walk.values.wrap("element", value));
      break;
    case "AssignmentPattern": {
      const fallback = walk.conditionally(CHANCE.branch, () => read(walk, node.right));
      assignPattern(walk, node.left, walk.values.either(value, fallback));
      break;
    }
    case "RestElement":
      assignPattern(walk, node.argument, value);
      break;
    case "TSParameterProperty":
      assignPattern(walk, node.parameter, value);
      break;
    default:
      read(walk, node);
  }
}
function assignProperty(walk, property2, object) {
  if (property2.type === "RestElement") {
    assignPattern(walk, property2, object);
    return;
  }
  const name = keyName(property2.key, property2.computed);
  if (name === null) {
    read(walk, property2.key);
    walk.site("reflect", object, property2);
  }
  const value = name === null ? UNKNOWN : walk.values.member(object, name);
  if (property2.value.type === "ObjectPattern" || property2.value.type === "ArrayPattern")
    walk.site("mention", value, property2);
  assignPattern(walk, property2.value, value);
}

// src/languages/typescript/extract/signature.ts
function signatureOf(walk, node, hint) {
  const isPrivate = node.type === "ClassPrivateMethod" || "accessibility" in node && /^(?:private|protected)$/.test(node.accessibility ?? "") || /(?:^|\.)[_#]/.test(hint.name ?? "");
  return {
    parameters: node.params.map((parameter, index) => parameterOf(walk, parameter, index)).filter(({ name }) => name !== "this"),
    returns: typeText(walk, node.returnType),
    receiver: hint.container !== void 0 && !("static" in node && node.static),
    async: node.async === true,
    generic: Boolean(node.typeParameters),
    public: !isPrivate
  };
}
function parameterOf(walk, node, index) {
  if (node.type === "TSParameterProperty") return parameterOf(walk, node.parameter, index);
  if (node.type === "AssignmentPattern") return { ...parameterOf(walk, node.left, index), optional: true };
  const isPlain = node.type === "Identifier" || node.type === "RestElement";
  return {
    name: isPlain && patternNames(node)[0] || `argument${index + 1}`,
    type: typeText(walk, "typeAnnotation" in node ? node.typeAnnotation : null),
    optional: "optional" in node && node.optional === true,
    kind: node.type === "RestElement" ? "rest" : "positional"
  };
}
function typeText(walk, annotation) {
  return annotation?.type === "TSTypeAnnotation" ? walk.textOf(annotation.typeAnnotation) : null;
}

// src/languages/typescript/extract/assertions.ts
var MATCHERS = [
  [/^(?:toThrow\w*|rejects|throws?(?:Async)?|rejected(?:With)?|isRejected)$/, "error_check"],
  [/^(?:toBe(?:Null|Undefined)|null|undefined|is(?:Not)?(?:Null|Undefined))$/, "identity"],
  [
    wordPattern(String.raw`
      toContain\w* toHaveProperty toBeOneOf
      (?:not)?(?:[iI]nclude|contain)s?(?:Members)? members keys property oneOf`),
    "membership"
  ],
  [
    wordPattern(String.raw`
      toBe(?:Greater|Less|Close)\w+ (?:is)?(?:[aA]bove|[bB]elow|AtLeast|AtMost) least most within closeTo
      [gl]te? greaterThan lessThan not\w*Equal`),
    "comparison"
  ],
  [
    wordPattern(String.raw`
      toBe to(?:Strict)?Equal toMatch(?:Object|\w*Snapshot) toHaveLength
      (?:deep|strict|deepStrict|partialDeepStrict)?[eE]quals? eql? is same lengthOf
      assert(?:Strict)?Equals`),
    "equality"
  ]
];
var matcherRow = memoize((word) => {
  const row = MATCHERS.findIndex(([pattern]) => pattern.test(word));
  return row === -1 ? MATCHERS.length : row;
});
var NOT_ASSERTIONS = wordPattern(String.raw`
  assertions hasAssertions extend any\w* \w+Containing stringMatching addSnapshotSerializer plan test
  todo skip diagnostic mock after\w* before\w* end log teardown`);
var ASSERT_MODULES = /^(?:(?:node:)?assert(?:\/strict)?|uvu\/assert|.*std\/assert)$/;
function recordAssertion(walk, wrapped) {
  if (!walk.inTest) return;
  const node = unwrap(wrapped);
  const links = chainOf(node);
  const parsed = parseShouldStyle(node, links) ?? parseCallStyle(walk, node, links);
  if (parsed) recordParsed(walk, node, parsed);
  else recordSupertest(walk, links);
}
function parseShouldStyle(node, links) {
  const should = links.find((link) => isMember(link) && keyName(link.property, link.computed) === "should");
  if (!isMember(should)) return null;
  const words = namesOf(node);
  return { words: words.slice(words.indexOf("should")), subjects: [should.object] };
}
function parseCallStyle(walk, node, links) {
  const first = links.find(isCall);
  const [root = "", ...words] = namesOf(node);
  if (!first || NOT_ASSERTIONS.test(words[0] ?? "")) return null;
  const [module = "", exported = root] = walk.importOrigins.get(walk.find(root)) ?? [];
  if (exported === "expect" || root === "chai" && words[0] === "expect") {
    const expected = isCall(node) ? node.arguments[0] : void 0;
    return first === node ? null : { words, subjects: first.arguments.slice(0, 1), expected };
  }
  const isAssert = ASSERT_MODULES.test(module) || root === "assert" || words[0] === "assert";
  const isOnTestContext = root === "t" && words.length === 1;
  const hasAssertionName = words.length === 0 && /^(?:assert|expect(?!Type))[A-Z]/.test(root);
  if (!isAssert && !isOnTestContext && !hasAssertionName) return null;
  return { words: [exported, ...words], subjects: first.arguments.slice(0, 2), expected: first.arguments[1] };
}
function chainOf(node) {
  const inner = isCall(node) ? node.callee : isMember(node) ? node.object : null;
  const links = inner ? chainOf(unwrap(inner)) : [];
  links.push(node);
  return links;
}
function recordSupertest(walk, links) {
  for (const link of links.filter(isCall)) {
    if (!isMember(link.callee) || !isCall(link.callee.object) || namesOf(link.callee).at(-1) !== "expect") continue;
    walk.tests.assertion("generic", { start: link.callee.property.start, end: link.end }, [link.callee.object]);
  }
}
function recordParsed(walk, node, parsed) {
  const { words, subjects } = parsed;
  const matched = MATCHERS[Math.min(...words.map(matcherRow))]?.[1] ?? "generic";
  const actual = subjects[0] && unwrap(subjects[0]);
  if (matched === "error_check" && actual?.type === "Identifier") walk.site("pass", walk.find(actual.name), actual);
  const readsItemOrSize = isMember(actual) && (actual.computed || /^(?:length|size)$/.test(namesOf(actual).at(-1) ?? ""));
  const ofContents = matched === "membership" || readsItemOrSize || words.some((word) => /^(?:toHaveLength|lengthOf)$/.test(word));
  walk.tests.assertion(refineType(matched, parsed), node, matched === "error_check" ? [actual] : subjects, ofContents);
}
function refineType(matched, { words, expected }) {
  const negated = words.includes("not");
  if (matched === "error_check") return negated && !words.includes("rejects") ? "generic" : matched;
  if (matched !== "equality") return matched;
  if (expected && (expected.type === "NullLiteral" || namesOf(expected).join() === "undefined")) return "identity";
  return negated ? "comparison" : matched;
}

// src/languages/typescript/extract/paths.ts
var OWN_PATHS = new Map([
  ...["__filename", "import.meta.url", "import.meta.filename"].map((name) => [name, OWN_FILE]),
  ...["__dirname", "import.meta.dirname", "import.meta.dir"].map((name) => [name, OWN_FOLDER])
]);
var OWN_PATH_ENDS = /* @__PURE__ */ new Set(["url", "filename", "dirname", "dir"]);
var CONVERTS_PATH = /* @__PURE__ */ new Set(["fileURLToPath", "pathToFileURL", "normalize", "realpathSync", "String"]);
function pathOf(walk, wrapped) {
  const node = wrapped && unwrap(wrapped);
  switch (node?.type) {
    case "StringLiteral":
      return literalPath(node.value);
    case "Identifier":
      return OWN_PATHS.get(node.name) ?? walk.paths.of(walk.find(node.name), node.name);
    case "TemplateLiteral":
      return concatenatePaths(
        node.quasis.flatMap(({ value, tail }, index) => [
          literalPath(value.cooked ?? ""),
          ...tail ? [] : [pathOf(walk, node.expressions[index])]
        ])
      );
    case "BinaryExpression":
      return node.operator === "+" ? concatenatePaths([pathOf(walk, node.left), pathOf(walk, node.right)]) : UNKNOWN_PATH;
    case "LogicalExpression":
      return bestPath([pathOf(walk, node.left), pathOf(walk, node.right)]);
    case "ConditionalExpression":
      return bestPath([pathOf(walk, node.consequent), pathOf(walk, node.alternate)]);
    case "MemberExpression": {
      const last = keyName(node.property, node.computed) ?? "";
      if (last === "pathname" || last === "href") return pathOf(walk, node.object);
      return (OWN_PATH_ENDS.has(last) ? OWN_PATHS.get(namesOf(node).join(".")) : void 0) ?? namedPath(last);
    }
    case "CallExpression":
    case "NewExpression": {
      const name = calleeName(node.callee);
      return builtPath(walk, node, name) ?? namedPath(name.last);
    }
    default:
      return UNKNOWN_PATH;
  }
}
function builtPath(walk, { arguments: args }, { dotted: name, last }) {
  const first = args[0];
  const second = args[1];
  if (name === "require.resolve" || name === "import.meta.resolve") {
    const specifier = stringOf(first);
    return specifier === null ? UNKNOWN_PATH : modulePath(specifier);
  }
  if (name === "process.cwd") return WORKING_FOLDER;
  if (last === "join" || last === "resolve") return joinPaths(args.map((argument) => pathOf(walk, argument)));
  if (last === "dirname") return parentPath(pathOf(walk, first));
  if (last === "URL" && second) {
    const base = pathOf(walk, second);
    return joinPaths([base.pattern.endsWith("/") ? base : parentPath(base), pathOf(walk, first)]);
  }
  return CONVERTS_PATH.has(last) ? pathOf(walk, first) : null;
}

// src/languages/typescript/extract/reads.ts
var wholeName = (pattern) => new RegExp(`^(?:${pattern})$`);
var READS_TEXT = wholeName(TEXT_READER_NAME);
var READS_FOLDER = wholeName(FOLDER_READER_NAME);
var GLOBS = wholeName(GLOB_NAME);
var IS_GLOB_MODULE = wholeName(GLOB_MODULE);
var EVALUATES = wholeName(EVALUATOR_NAME);
var IGNORES_CONTENTS = /^(?:expect|to[A-Z]\w*|relative|basename|chdir|log|(?:writeFile|mkdir|mkdtemp|rm|unlink|l?stat|exists|access)(?:Sync)?)$/;
function recordFileReads(walk, node, name) {
  const first = node.arguments[0];
  const second = node.arguments[1];
  const { last } = name;
  if (!first || isCall(node.callee)) return;
  if (READS_TEXT.test(last)) walk.fileRead("text", pathOf(walk, first));
  else if (READS_FOLDER.test(last))
    walk.fileRead(optionsOf(second).has("recursive") ? "listing" : "entries", filesBelow(pathOf(walk, first)));
  else if (isGlob(walk, name)) {
    const cwd = optionsOf(second).get("cwd");
    for (const glob of itemsOf(first)) walk.fileRead("listing", globFrom(cwd && pathOf(walk, cwd), pathOf(walk, glob)));
  } else if (EVALUATES.test(last)) {
    if (stringOf(first) === null) walk.fileRead("evaluation", UNKNOWN_PATH);
  } else if (!IGNORES_CONTENTS.test(last) && builtPath(walk, node, name) === null)
    walk.paths.passed(last, isImportedFunction(walk, node, name), argumentPaths(walk, node));
}
function isImportedFunction(walk, { callee }, { root }) {
  const isDirect = callee.type === "Identifier" || isMember(callee) && callee.object.type === "Identifier";
  return isDirect && root !== "assert" && walk.importOrigins.has(walk.find(root));
}
function recordRawImports(walk) {
  for (const { kind, specifier, unit } of walk.facts.imports) {
    if (!RAW_QUERY.test(specifier)) continue;
    const path = specifier.replace(RAW_QUERY, "");
    const read2 = kind === "computed" ? patternOfImport(path) : modulePath(path);
    walk.asUnit(unit, () => walk.fileRead("text", read2));
  }
}
function asksForText(options) {
  return options !== void 0 && stringsIn(options).some((text) => /^\??raw$/.test(text));
}
function patternOfImport(glob) {
  return globFrom(glob.startsWith("/") ? PACKAGE_FOLDER : OWN_FOLDER, literalPath(glob));
}
function isGlob(walk, { names, root, last }) {
  const module = walk.moduleOf(root);
  return IS_GLOB_MODULE.test(module) && names.slice(1).every((name) => /^(?:a?sync|glob\w*|stream)$/.test(name)) || GLOBS.test(last === "sync" ? names.at(-2) ?? "" : last);
}
function argumentPaths(walk, node) {
  const paths = [];
  for (const argument of node.arguments) {
    const parts = argument.type === "ObjectExpression" ? optionsOf(argument).values() : itemsOf(argument);
    for (const part of parts) paths.push(pathOf(walk, part));
  }
  return paths;
}
function itemsOf(node) {
  return node.type === "ArrayExpression" ? node.elements.filter((item) => item !== null) : [node];
}
function optionsOf(node) {
  const options = /* @__PURE__ */ new Map();
  for (const each of node?.type === "ObjectExpression" ? node.properties : [])
    if (each.type === "ObjectProperty") options.set(keyName(each.key, each.computed), each.value);
  return options;
}

// src/languages/typescript/extract/loads.ts
function loadModule(walk, source) {
  const constant = source?.type === "Identifier" ? walk.stringConstants.get(walk.find(source.name)) : void 0;
  const text = constant ?? patternOf(source);
  const specifier = stringOf(source) ?? (text.includes("*") ? null : text);
  if (specifier !== null) return wholeModule(walk, walk.import("module", specifier));
  if (source?.type === "ImportExpression") return loadModule(walk, source.source);
  if (!source) return UNKNOWN;
  read(walk, source);
  walk.computedImport(constant ?? loadedPattern(source), source);
  return UNKNOWN;
}
function loadedPattern(node) {
  const joins = isCall(node) && ["join", "resolve"].includes(namesOf(node.callee).at(-1) ?? "");
  const [first, ...rest] = joins ? node.arguments : [];
  const fromHere = first && ["__dirname", "import.meta.dirname"].includes(namesOf(first).join("."));
  return fromHere ? [".", ...rest.map(patternOf)].join("/") : patternOf(node);
}
function walkLoader(walk, node, name) {
  const path = loaderName(walk, node, name);
  if (!GLOB_LOADERS.has(path) && !LOADERS.has(path)) return null;
  const [source, ...others] = node.arguments;
  if (GLOB_LOADERS.has(path)) {
    const suffix = path === "require.context" ? "/*" : "";
    for (const glob of source ? stringsIn(source) : []) {
      walk.computedImport(globAsPattern(glob) + suffix, node);
      if (asksForText(others[0])) walk.fileRead("text", patternOfImport(glob));
    }
    return UNKNOWN;
  }
  for (const argument of others) read(walk, argument);
  const module = loadModule(walk, source);
  return name.last === "resolve" ? walk.site("mention", module, node) : module;
}
function loaderName(walk, { callee }, { root, dotted }) {
  if (makesRequire(callee)) return "require";
  if (isCall(callee) || isMember(callee) && isCall(callee.object)) return "";
  return walk.requireFunctions.has(walk.find(root)) ? `require${dotted.slice(root.length)}` : dotted;
}

// src/languages/typescript/extract/modules.ts
function walkImport(walk, node) {
  const source = node.source.value;
  const isErased2 = node.importKind === "type" || node.importKind === "typeof";
  const isNamed = node.specifiers.every(({ type }) => type === "ImportSpecifier");
  const prefix = walk.hasAutoImports && isNamed && !isErased2 ? AUTO_MODULES.get(source) : void 0;
  const module = prefix ? UNKNOWN : walk.import(isErased2 ? "types" : "module", source);
  for (const specifier of node.specifiers) {
    const name = specifier.type === "ImportSpecifier" ? keyName(specifier.imported, false) : null;
    const exported = specifier.type === "ImportDefaultSpecifier" ? "default" : name;
    const variable = walk.declare(specifier.local.name);
    walk.values.assign(variable, prefix && name ? autoImport(walk, prefix, name) : exportOf(walk, module, exported));
    walk.importOrigins.set(variable, name ? [source, name] : [source]);
    walk.facts.imported.push(variable);
  }
}
function exportOf(walk, module, name) {
  if (name === null) return module;
  const member = walk.values.member(module, name);
  return name === "default" ? walk.values.first(member, wholeModule(walk, module)) : member;
}
function walkExport(walk, node) {
  switch (node.type) {
    case "ExportAllDeclaration":
      walk.addBase(walk.exports, walk.import(node.exportKind === "type" ? "types" : "module", node.source.value));
      break;
    case "ExportDefaultDeclaration":
      walk.addMember(walk.exports, "default", defaultExport(walk, node));
      break;
    case "TSExportAssignment":
      setWholeExport(walk, exportedValue(walk, node.expression, { name: "default", docNode: node }));
      break;
    case "TSImportEqualsDeclaration":
      walkImportEquals(walk, node);
      break;
    default:
      walkNamedExport(walk, node);
  }
}
function walkNamedExport(walk, node) {
  if (node.declaration) walkStatement(walk, node.declaration, node);
  for (const name of declaredNames(node.declaration)) walk.addMember(walk.exports, name, walk.find(name));
  const module = node.source && walk.import(node.exportKind === "type" ? "types" : "module", node.source.value);
  for (const specifier of node.specifiers) {
    const fallback = specifier.type === "ExportDefaultSpecifier" ? "default" : null;
    const local = specifier.type === "ExportSpecifier" ? keyName(specifier.local, false) : fallback;
    const value = module ? exportOf(walk, module, local) : walk.find(local ?? "");
    walk.addMember(walk.exports, keyName(specifier.exported, false) ?? "", value);
  }
}
function defaultExport(walk, node) {
  const { declaration } = node;
  switch (declaration.type) {
    case "FunctionDeclaration":
    case "TSDeclareFunction":
    case "ClassDeclaration":
      return walkDefinition(walk, declaration, node);
  }
  const [typeName] = declaredNames(declaration);
  if (!typeName) return exportedValue(walk, declaration, { name: "default", docNode: node });
  walkStatement(walk, declaration);
  return walk.find(typeName);
}
function exportedValue(walk, node, hint) {
  const inner = unwrap(node);
  const defines = isInlineFunction(inner) || inner.type === "ClassExpression";
  const ownId = inner.type === "FunctionExpression" || inner.type === "ClassExpression" ? inner.id : null;
  if (ownId && hint.name === "default") return evaluate(walk, node, { ...hint, name: ownId.name, nameNode: ownId });
  if (defines || inner.type === "Identifier" || inner.type === "AssignmentExpression")
    return evaluate(walk, node, hint);
  const variable = walk.values.variable(hint.name ?? "");
  const name = inner.type === "ObjectExpression" && hint.name === "default" ? "" : hint.name;
  const unit = walk.inInitialiser(
    walk.initialiserHeader(hint.name ?? "", node),
    () => walk.values.assign(variable, read(walk, node, { ...hint, name }))
  );
  walk.values.assign(variable, walk.values.unit(unit));
  return variable;
}
function walkImportEquals(walk, { id, moduleReference, isExport }) {
  const external = moduleReference.type === "TSExternalModuleReference";
  const variable = walk.declare(id.name);
  walk.values.assign(
    variable,
    external ? loadModule(walk, moduleReference.expression) : namedType(walk, moduleReference)
  );
  walk.facts.imported.push(variable);
  if (isExport) walk.addMember(MODULE_CONTAINER, id.name, variable);
}
function defineNamespace(walk, node) {
  const { body } = node;
  if (node.declare || node.id.type !== "Identifier" || !body) return;
  const outer = walk.exports;
  const container = walk.container("module", node.id.name);
  walk.values.assign(walk.declare(node.id.name), walk.values.container(container));
  walk.exports = container;
  walk.inScope(() => {
    if (body.type === "TSModuleBlock") walkBlock(walk, body.body);
    else {
      defineNamespace(walk, body);
      for (const name of declaredNames(body)) walk.addMember(container, name, walk.find(name));
    }
  });
  walk.exports = outer;
}
function assignExport(walk, node, hint) {
  const names = namesOf(node.left);
  const path = names[0] === "module" ? names.slice(1) : names;
  const [root, name, ...deeper] = path;
  if (root !== "exports" || deeper.length > 0 || name === "" || node.operator !== "=") return null;
  const nameNode = isMember(node.left) ? node.left.property : node.left;
  const thisValue = name === void 0 ? void 0 : walk.find("exports");
  const named = { docNode: hint.docNode, name: name ?? hint.name ?? "default", nameNode, thisValue };
  const value = exportedValue(walk, node.right, named);
  if (name !== void 0) walk.addMember(MODULE_CONTAINER, name, value);
  else if (names[0] === "module") setWholeExport(walk, value);
  if (walk.unitId !== MODULE_UNIT && !walk.atTopLevel) walk.site("mention", value, node);
  return value;
}

// src/languages/typescript/extract/variables.ts
function walkVariables(walk, node, docNode) {
  for (const declarator of node.declarations) {
    const { id } = declarator;
    const scope = node.kind === "var" ? walk.functionScope : walk.scope;
    const names = patternNames(id);
    for (const name of names) walk.declare(name, scope);
    if (walk.unit.kind === "module") for (const name of names) walk.effects.setOrigin(walk.find(name), "global");
    const type = annotatedType(walk, id);
    const hint = id.type === "Identifier" ? { name: id.name, nameNode: id, docNode, type } : { type };
    const value = declarator.init ? initialValue(walk, declarator, declarator.init, hint) : UNKNOWN;
    if (id.type === "Identifier" && declarator.init) {
      rememberForLoads(walk, walk.find(id.name), declarator.init, node.kind === "const");
      walk.paths.assign(walk.find(id.name), pathOf(walk, declarator.init));
    }
    walk.tests.assigningFrom(
      declarator.init,
      () => assignPattern(walk, id, walk.values.either(type ?? UNKNOWN, value))
    );
  }
}
function rememberForLoads(walk, variable, init, isConstant) {
  if (makesRequire(init)) walk.requireFunctions.add(variable);
  const text = isConstant ? patternOf(unwrap(init)) : "*";
  if (text !== "*") walk.stringConstants.set(variable, text);
}
function initialValue(walk, declarator, init, hint) {
  const required = requiredPath(init);
  if (required) return bindRequired(walk, declarator.id, evaluate(walk, init), required);
  const inner = unwrap(init);
  if (isInlineFunction(inner) || inner.type === "ClassExpression") return evaluate(walk, init, hint);
  if (walk.unit.kind !== "module") return read(walk, init, hint);
  const names = patternNames(declarator.id);
  let value = UNKNOWN;
  const unit = walk.inInitialiser(walk.initialiserHeader(names.join(", "), declarator, declarator.id), () => {
    value = read(walk, init, hint);
  });
  for (const name of names) walk.values.assign(walk.find(name), walk.values.unit(unit));
  return value;
}
function bindRequired(walk, pattern, value, origin) {
  for (const name of patternNames(pattern)) {
    walk.importOrigins.set(walk.find(name), pattern.type === "Identifier" ? origin : [...origin, name]);
    walk.facts.imported.push(walk.find(name));
  }
  return value;
}

// src/languages/typescript/extract/statements.ts
var EXITS = /* @__PURE__ */ new Set(["ReturnStatement", "ThrowStatement", "ContinueStatement", "BreakStatement"]);
function walkBlock(walk, statements) {
  for (const statement of statements) {
    if (statement.type === "ImportDeclaration") walkImport(walk, statement);
    const scope = statement.type === "VariableDeclaration" && statement.kind === "var" ? walk.functionScope : walk.scope;
    for (const name of declaredNames(statement)) walk.declare(name, scope);
  }
  for (const statement of statements) walkStatement(walk, statement);
}
function walkStatement(walk, node, docNode = node) {
  switch (node.type) {
    case "ExpressionStatement":
      read(walk, node.expression, { docNode });
      walk.tests.discarded(node.expression);
      recordAssertion(walk, node.expression);
      break;
    case "VariableDeclaration":
      walkVariables(walk, node, docNode);
      break;
    case "FunctionDeclaration":
    case "TSDeclareFunction":
    case "ClassDeclaration":
      walkDefinition(walk, node, docNode);
      break;
    case "BlockStatement":
    case "StaticBlock":
      walk.inScope(() => walkBlock(walk, node.body));
      break;
    case "ReturnStatement":
      walk.unit.complexity++;
      if (node.argument) walkReturned(walk, node.argument);
      break;
    case "ThrowStatement":
      walkThrow(walk, node);
      break;
    case "IfStatement":
      walkIf(walk, node);
      break;
    case "SwitchStatement":
      walkSwitch(walk, node);
      break;
    case "TryStatement":
      walkTry(walk, node);
      break;
    case "ForOfStatement":
    case "ForInStatement":
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      walk.inScope(() => walkLoop(walk, node));
      break;
    default:
      walkOtherStatement(walk, node);
  }
}
function walkOtherStatement(walk, node) {
  switch (node.type) {
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
    case "ExportAllDeclaration":
    case "TSExportAssignment":
    case "TSImportEqualsDeclaration":
      walkExport(walk, node);
      break;
    case "TSInterfaceDeclaration":
    case "TSTypeAliasDeclaration":
      walk.values.assign(walk.declare(node.id.name), defineType(walk, node));
      break;
    case "TSModuleDeclaration":
      defineNamespace(walk, node);
      break;
    case "TSEnumDeclaration":
      defineEnum(walk, node);
      break;
    case "WithStatement":
      read(walk, node.object);
      walkStatement(walk, node.body);
      break;
    case "LabeledStatement":
      walkStatement(walk, node.body);
      break;
  }
}
function walkDefinition(walk, node, docNode) {
  const hint = { name: node.id?.name ?? "default", nameNode: node.id ?? node, docNode };
  const value = node.type === "ClassDeclaration" ? defineClass(walk, node, hint) : defineFunction(walk, node, hint);
  if (node.id) walk.values.assign(walk.declare(node.id.name), value);
  return value;
}
function walkReturned(walk, node) {
  const name = node.type === "ObjectExpression" && walk.unit.kind === "function" ? "" : void 0;
  const value = read(walk, node, { name, type: walk.returnType });
  walk.returns(value);
  walk.paths.returned(pathOf(walk, node));
  recordAssertion(walk, node);
  const isVoid = /^(?:Promise<)?void\b/.test(walk.function?.signature?.returns ?? "") || namesOf(node).join() === "undefined";
  if (!isVoid) walk.effects.returned(value, walk.lineOf(node));
}
function walkThrow(walk, node) {
  const { argument } = node;
  walk.conditionally(CHANCE.failure, () => read(walk, argument));
  const name = namesOf(argument.type === "NewExpression" ? argument.callee : argument).at(-1) ?? "";
  walk.effects.thrown(/^[A-Z]/.test(name) ? name : null, walk.lineOf(node));
}
function defineEnum(walk, node) {
  const unit = walk.inInitialiser(walk.initialiserHeader(node.id.name, node, node.id), () => {
    for (const member of node.members) if (member.initializer) read(walk, member.initializer);
  });
  walk.values.assign(walk.declare(node.id.name), walk.values.unit(unit));
  walk.values.assign(walk.declare(node.id.name), EXTERNAL);
}
function walkIf(walk, { test, consequent, alternate }) {
  read(walk, test);
  walk.branch(CHANCE.branch, () => walkStatement(walk, consequent));
  if (alternate?.type === "IfStatement") walk.conditionally(CHANCE.otherwise, () => walkIf(walk, alternate));
  else if (alternate) walk.nested(CHANCE.otherwise, () => walkStatement(walk, alternate));
  const last = consequent.type === "BlockStatement" ? consequent.body.at(-1) : consequent;
  if (last && EXITS.has(last.type)) walk.afterEarlyExit();
}
function walkSwitch(walk, { discriminant, cases }) {
  read(walk, discriminant);
  walk.inScope(() => {
    for (const { test, consequent } of cases) {
      if (test) read(walk, test);
      walk.branch(armChance(cases.length), () => walkBlock(walk, consequent));
    }
  });
}
function walkTry(walk, { block, handler, finalizer }) {
  if (!handler) walkStatement(walk, block);
  else {
    walk.unit.catchesErrors = true;
    walk.effects.insideTry(() => walkStatement(walk, block));
    walk.inScope(() => {
      if (handler.param) declarePattern(walk, handler.param, UNKNOWN);
      walk.branch(CHANCE.handler, () => walkStatement(walk, handler.body));
    });
  }
  if (finalizer) walkStatement(walk, finalizer);
}
function walkLoop(walk, node) {
  if (node.type === "ForOfStatement" || node.type === "ForInStatement") walkIteration(walk, node);
  else {
    for (const part of childrenOf(node)) {
      if (part.type === "VariableDeclaration") walkVariables(walk, part, part);
      else if (part !== node.body) read(walk, part);
    }
  }
  walk.branch(CHANCE.loop, () => walkStatement(walk, node.body));
}
function walkIteration(walk, node) {
  const collection = read(walk, node.right);
  walk.site("implicit", walk.values.member(collection, "[Symbol.iterator]"), node);
  const item = node.type === "ForOfStatement" ? walk.values.wrap("element", collection) : EXTERNAL;
  const { left } = node;
  walk.tests.assigningFrom(node.right, () => {
    if (left.type !== "VariableDeclaration") assignPattern(walk, left, item);
    else for (const { id } of left.declarations) declarePattern(walk, id, item);
  });
}

// src/languages/typescript/extract/functions.ts
function defineFunction(walk, node, hint) {
  const header = headerOf(walk, node, hint);
  const value = walk.values.unit(walk.inUnit(header, (id) => walkFunction(walk, node, hint, walk.values.unit(id))));
  if (!["module", "class"].includes(walk.unit.kind)) walk.site("mention", value);
  return value;
}
function headerOf(walk, node, hint) {
  const ownId = node.type === "FunctionExpression" && walk.atTopLevel ? node.id : null;
  const name = hint.name || ownId?.name;
  if (!("body" in node)) return { kind: "signature", ...walk.location(name ?? "", node) };
  if (!name) return { kind: "closure", method: null, ...walk.location("", node) };
  const outer = walk.enclosing((unit) => unit.kind === "function");
  const nameNode = (hint.name ? hint.nameNode : ownId) ?? node;
  const location = walk.location(outer ? `${outer.name}.${name}` : name, node, nameNode);
  location.bodyStart = node.body.start ?? 0;
  const { container } = hint;
  return functionHeader(location, walk.documentation(hint.docNode ?? node), {
    signature: walk.inTest ? null : signatureOf(walk, node, hint),
    // Any method is implicit, since libraries call methods that the repository never names: `toJSON`, `then`.
    method: container === void 0 ? null : { container, implicit: true, fromTrait: false, abstract: false },
    emptyBody: node.body.type === "BlockStatement" && node.body.body.length === 0,
    accessor: "kind" in node && (node.kind === "get" || node.kind === "set") ? node.kind : hint.accessor ?? null
  });
}
function walkFunction(walk, node, hint, functionValue) {
  const { thisValue, functionScope, returnType } = walk;
  walk.inScope(() => {
    walk.functionScope = walk.scope;
    if (node.type !== "ArrowFunctionExpression")
      walk.thisValue = hint.thisValue ?? thisOfPlainFunction(walk, hint, functionValue);
    if (node.type === "FunctionExpression" && node.id) walk.scope.bind(node.id.name, functionValue);
    walk.inScope(() => walkSignatureAndBody(walk, node, hint));
  });
  walk.thisValue = thisValue;
  walk.functionScope = functionScope;
  walk.returnType = returnType;
}
function walkSignatureAndBody(walk, node, hint) {
  walk.functionScope = walk.scope;
  declareTypeParameters(walk, node.typeParameters);
  node.params.forEach((parameter, index) => {
    if ("decorators" in parameter) for (const decorator of parameter.decorators ?? []) read(walk, decorator.expression);
    declarePattern(walk, parameter, index === 0 ? hint.firstParameter ?? UNKNOWN : UNKNOWN);
  });
  for (const name of fastFlatMap(node.params, patternNames)) walk.effects.setOrigin(walk.find(name), "parameter");
  walk.thisValue = walk.scope.own("this") ?? walk.thisValue;
  if (hint.thisValue !== void 0 || walk.values.get(walk.thisValue).kind === "instance")
    walk.effects.setOrigin(walk.thisValue, "receiver");
  walk.returnType = node.returnType ? typeValue(walk, node.returnType) : void 0;
  walk.returns(walk.returnType ?? UNKNOWN);
  if (!("body" in node)) return;
  if (node.body.type === "BlockStatement") walkBlock(walk, node.body.body);
  else walkReturned(walk, node.body);
}
function thisOfPlainFunction(walk, hint, functionValue) {
  return /^[A-Z]/.test(hint.name ?? "") ? walk.values.wrap("instance", functionValue) : UNKNOWN;
}

// src/languages/typescript/extract/assignments.ts
function walkAssignment(walk, node, hint) {
  recordAssignedPath(walk, node);
  const exported = assignExport(walk, node, hint);
  if (exported !== null) return exported;
  const left = unwrap(node.left);
  if (isMember(left)) return assignMember(walk, left, node.right, hint);
  const named = left.type === "Identifier" && walk.atTopLevel;
  const value = read(walk, node.right, named ? { ...hint, name: left.name, nameNode: left } : {});
  walk.tests.assigningFrom(node.right, () => assignPattern(walk, left, value));
  if (left.type === "Identifier") walk.effects.written(walk.find(left.name), walk.lineOf(node));
  return value;
}
function recordAssignedPath(walk, { left, right, operator }) {
  if (operator === "+=") return;
  if (left.type === "Identifier") walk.paths.assign(walk.find(left.name), pathOf(walk, right));
  else walk.paths.publish(namesOf(left).at(-1) ?? "", pathOf(walk, right));
}
function walkWrite(walk, target) {
  const value = walk.site("write", evaluate(walk, target), target);
  if (namesOf(target).slice(0, 2).join(".") === "process.env") walk.effects.add("EnvVarMutation", walk.lineOf(target));
  else walk.effects.written(value, walk.lineOf(target));
}
function assignMember(walk, target, right, { docNode }) {
  const name = keyName(target.property, target.computed);
  if (name === null || !definesMember(walk, target, right)) {
    walkWrite(walk, target);
    return read(walk, right);
  }
  const object = read(walk, target.object);
  const path = namesOf(target.object).filter((part) => part !== "prototype" && part !== "");
  const container = walk.extension(object, path.join("."));
  if (name === "prototype") {
    const thisValue = walk.values.wrap("instance", object);
    const prototype = read(walk, right, { name: path.join("."), thisValue });
    walk.addBase(container, prototype);
    return prototype;
  }
  walk.effects.written(walk.site("write", walk.values.member(object, name), target), walk.lineOf(target));
  const listed = walk.atTopLevel || target.object.type === "ThisExpression" || isPrototype(target.object);
  const hint = { name: listed ? [...path, name].join(".") : void 0, nameNode: target.property, docNode };
  const method = isInlineFunction(unwrap(right)) ? { container, thisValue: object } : {};
  const value = walk.site("mention", evaluate(walk, right, { ...hint, ...method }), right);
  if (value !== UNKNOWN) walk.addMember(container, name, value);
  return value;
}
function walkDefineProperty(walk, call, callee) {
  if (call.arguments.length < 3) return null;
  const [target, key, last] = call.arguments;
  const name = stringOf(key);
  if (!target || name === null || !last || !walk.atTopLevel) return null;
  const isHelper = /getter/i.test(callee.last) && isInlineFunction(last);
  if (!isHelper && !(callee.dotted === "Object.defineProperty" && last.type === "ObjectExpression")) return null;
  walk.site("call", evaluate(walk, call.callee), call);
  const object = read(walk, target);
  const path = namesOf(target).filter((part) => part !== "prototype");
  const container = walk.extension(object, path.join("."));
  const define = (node, role, nameNode) => {
    const accessor = role === "get" || role === "set" ? role : void 0;
    const hint = { name: [...path, name].join("."), nameNode, container, thisValue: object, accessor };
    const value = node.type === "ObjectMethod" ? defineFunction(walk, node, hint) : evaluate(walk, node, hint);
    walk.site("mention", value, node);
    if (accessor || role === "value") walk.addMember(container, name, value);
  };
  if (last.type !== "ObjectExpression") define(last, "get", last);
  for (const part of last.type === "ObjectExpression" ? last.properties : []) {
    if (part.type === "SpreadElement") read(walk, part);
    else define(part.type === "ObjectMethod" ? part : part.value, keyName(part.key, part.computed), part.key);
  }
  return object;
}
function definesMember(walk, target, right) {
  if (walk.atTopLevel || target.object.type === "ThisExpression" || isPrototype(target.object)) return true;
  return target.object.type === "Identifier" && isInlineFunction(unwrap(right));
}
function isPrototype(node) {
  return isMember(node) && keyName(node.property, node.computed) === "prototype";
}

// src/languages/typescript/extract/effects.ts
var MUTATORS = /* @__PURE__ */ new Set([
  "push",
  "pop",
  "shift",
  "unshift",
  "splice",
  "sort",
  "reverse",
  "fill",
  "set",
  "add",
  "delete",
  "clear"
]);
var CALLS = [
  [/^console\.(?:error|warn|trace)$|^process\.stderr\.write$/, "StderrWrite"],
  [/^console\.|^process\.stdout\.write$/, "StdoutWrite"],
  [/(?:^|\.)log(?:ger)?\.(?:trace|debug|info|warn|error|fatal)$/, "LogWrite"],
  [/^(?:process|Deno)\.exit$/, "ProcessExit"],
  [
    anyOf(
      /^fs\b.*\.(?:write|append|mkdir|mkdtemp|copy|cp|rename|symlink|createWrite|truncate|output)\w*$/,
      /^(?:Bun|Deno)\.write/
    ),
    "FileSystemWrite"
  ],
  [/^fs\b.*\.(?:unlink|rm|remove)\w*$/, "FileSystemDelete"],
  [/^fs\b.*\.(?:l?chmod|l?chown|l?utimes)\w*$/, "FileSystemMeta"],
  [/^(?:Date|performance)\.now$|^set(?:Timeout|Interval)$|^new Date$/, "TimeDependency"],
  [
    anyOf(
      /^(?:fs|https?|net|dns|child_process|readline|os|axios)\b.*\./,
      /^(?:process|Deno|Bun|document|window|localStorage|navigator)\b.*\./,
      /^(?:fetch|axios|WebSocket|Math\.random)$/,
      /[rR]andom(?:UUID|Bytes|Values|Int)$/
    ),
    "input"
  ]
];
function recordCallEffects(walk, names, callee, line) {
  const value = walk.values.get(callee);
  if (value.kind === "member" && MUTATORS.has(value.name)) walk.effects.mutated(value.of, line);
  if (!walk.effects.areRecorded) return;
  const root = names[0] ?? "";
  const variable = walk.scope.find(root);
  const origin = variable === void 0 ? [root] : walk.importOrigins.get(variable) ?? [`.${root}`];
  const dotted = [...origin, ...names.slice(1)].join(".").replace(/^node:/, "");
  walk.effects.called(dotted, callee, CALLS, line);
}

// src/languages/typescript/extract/http.ts
var MAX_CHAIN = 32;
function withHttpFacts(walk, node, { last: name }, walkArguments2) {
  const path = isMember(node.callee) ? endpointPath(walk, node, name) : null;
  if (path === null) {
    if (walk.inTest) recordClientCall(walk, node, name);
    const args = walkArguments2();
    recordMount(walk, node, name, args);
    return args;
  }
  const { result, used } = walk.registering(walkArguments2);
  const methods = name === "all" ? [] : [name];
  const handler = result.at(-1) ?? UNKNOWN;
  recordEndpoint(walk, { router: routerOf(walk, node), methods, path, name: null, handler, used });
  return result;
}
function recordClientCall(walk, node, name) {
  if (!HTTP_METHODS.has(name) && !GENERAL_REQUESTS.has(name)) return;
  const [first, second] = node.arguments;
  const method = HTTP_METHODS.has(name) ? name : patternOf(property(first, "method") ?? property(second, "method"));
  recordRequest(
    walk,
    node,
    method === "*" ? null : method.toLowerCase(),
    textOf(walk, property(first, "url") ?? first)
  );
}
function endpointPath(walk, node, name) {
  if (!HTTP_METHODS.has(name) && name !== "all") return null;
  const own = patternOf(node.arguments[0]);
  const hasHandler = walk.inTest ? isInlineFunction(node.arguments.at(-1)) : node.arguments.length > 1;
  if (own.startsWith("/")) return hasHandler ? own : null;
  const route = chainOf2(node).find((call) => namesOf(call).at(-1) === "route" && call.arguments.length === 1);
  return route ? patternOf(route.arguments[0]) : null;
}
function recordMount(walk, node, name, args) {
  if (name !== "use" && name !== "route" && name !== "basePath") return;
  const router = routerOf(walk, node);
  const written = textOf(walk, node.arguments[0]);
  const prefix = written.startsWith("/") ? written : args.length > 1 ? "*" : "";
  if (name === "basePath") walk.facts.http.push({ kind: "prefix", router, prefix });
  else if (name === "use" || args.length > 1)
    walk.facts.http.push({ kind: "mount", router, prefix, mounted: args.at(-1) ?? UNKNOWN });
}
function routerOf(walk, node) {
  const { callee } = chainOf2(node).at(-1) ?? node;
  const start = isMember(callee) ? unwrap(callee.object) : callee;
  return isMember(callee) && start.type === "Identifier" ? walk.find(start.name) : routerBeingDefined(walk) ?? UNKNOWN;
}
function chainOf2(node) {
  const calls = [];
  let part = node;
  while (isCall(part) && calls.length < MAX_CHAIN) {
    calls.push(part);
    part = isMember(part.callee) ? part.callee.object : null;
  }
  return calls;
}
function controllerPath(node) {
  return decoratorCalls(node).find(({ name }) => name === "controller")?.path;
}
function recordControllerMethod(walk, controller, method, code) {
  for (const { name, path } of decoratorCalls(method)) {
    if (!HTTP_METHODS.has(name) && name !== "all") continue;
    const fullPath = `*/${controller}/${path}`;
    const methods = name === "all" ? [] : [name];
    recordEndpoint(walk, { router: UNKNOWN, methods, path: fullPath, name: null, ...code });
  }
}
function decoratorCalls(node) {
  return (node.decorators ?? []).flatMap(({ expression }) => {
    if (!isCall(expression)) return [];
    const [first] = expression.arguments;
    const path = first?.type === "ObjectExpression" ? property(first, "path") : first;
    return { name: namesOf(expression).join(".").toLowerCase(), path: path ? patternOf(path) : "" };
  });
}
function textOf(walk, node) {
  if (node?.type === "NewExpression" && namesOf(node.callee)[0] === "Request") return textOf(walk, node.arguments[0]);
  return node?.type === "Identifier" && walk.stringConstants.get(walk.find(node.name)) || patternOf(node);
}
function property(node, name) {
  if (node?.type !== "ObjectExpression") return void 0;
  return node.properties.flatMap(
    (own) => own.type === "ObjectProperty" && keyName(own.key, own.computed) === name ? own.value : []
  )[0];
}

// src/languages/typescript/extract/injection.ts
var PROVIDER_KEYS = wordSet("providers controllers useClass useFactory");
var ASKS_CONTAINER = /^(?:(?:TestBed\.)?inject|.*(?:module|moduleRef|app|container|injector)\.(?:get|resolve))$/i;
function recordProviders(walk, providers) {
  const value = walk.values.get(providers);
  walk.site("framework", value.kind === "list" ? value.of : providers);
}
function recordInjectedParameter(walk, method, type) {
  const value = walk.values.get(method);
  if (value.kind === "unit") walk.asUnit(value.unit, () => walk.site("framework", type));
}
function walkInjection(walk, node, { dotted: name }, type) {
  const token = node.arguments[0];
  if (token?.type !== "Identifier" || !/^[A-Z]/.test(token.name)) return EXTERNAL;
  if (ASKS_CONTAINER.test(name)) return walk.values.wrap("instance", walk.site("framework", type));
  if (name === "TestBed.createComponent") walk.site("framework", type);
  return EXTERNAL;
}

// src/languages/typescript/extract/mocks.ts
var METHOD_STUBS = /* @__PURE__ */ new Set(["stub", "replace"]);
var REPLACES_IMPLEMENTATION = /^mock(?:Implementation|ReturnValue|ReturnThis|ResolvedValue|RejectedValue)/;
var LAST_NAMES = new Set([...MODULE_MOCKS, ...METHOD_STUBS, "mock.method"].map((name) => name.split(".").at(-1)));
function recordMock(walk, node, { names, root, last }) {
  if (!LAST_NAMES.has(last) && !REPLACES_IMPLEMENTATION.test(last)) return;
  const lastTwo = names.slice(-2).join(".");
  const inner = isMember(node.callee) ? unwrap(node.callee.object) : null;
  if (isCall(inner)) {
    if (REPLACES_IMPLEMENTATION.test(last) && namesOf(inner.callee).at(-1) === "spyOn") mockMethod(walk, inner);
  } else if (MODULE_MOCKS.has(lastTwo)) mockModule(walk, node);
  else if (/^(?:sinon|sandbox)$/.test(root) && METHOD_STUBS.has(last)) mockMethod(walk, node);
  else if (lastTwo === "mock.method" && node.arguments.length > 2) mockMethod(walk, node);
}
function mockMethod(walk, node) {
  const [object, key] = node.arguments;
  const name = stringOf(key);
  if (object && name !== null) walk.site("mock", walk.values.member(mockedObject(walk, object), name), node);
}
function mockedObject(walk, node) {
  const inner = unwrap(node);
  return inner.type === "Identifier" || isMember(inner) && !inner.computed ? evaluate(walk, inner) : UNKNOWN;
}
function mockModule(walk, node) {
  const [source, factory] = node.arguments;
  const module = loadModule(walk, source);
  const parts = factory ? descendants(factory) : [];
  const keys = parts.flatMap(
    (part) => part.type === "ObjectProperty" || part.type === "ObjectMethod" ? [keyName(part.key, part.computed) ?? ""] : []
  );
  if (factory?.type === "ObjectExpression" && keys.includes("spy")) return;
  if (!parts.some((part) => part.type === "SpreadElement")) walk.site("mock", module);
  else {
    walk.site("mention", module);
    for (const key of keys) walk.site("mock", walk.values.member(module, key));
  }
}
function descendants(node) {
  return [node, ...childrenOf(node).flatMap(descendants)];
}

// src/languages/typescript/extract/workers.ts
var BEFORE_GLOBAL = /\b(?:self|globalThis)\b(?: as \w+\))?\.|(?<![.\w])/;
var MESSAGE_API = /on(?:message|connect)\b|postMessage\(|addEventListener\(\s*['"]message|expose\(/;
var WORKER_API = anyOf(
  /\b(?:parentPort|workerData|importScripts)\b/,
  new RegExp(`(?:${BEFORE_GLOBAL.source})(?:${MESSAGE_API.source})`)
);
var MAY_USE_WORKER_API = /parentPort|workerData|importScripts|onmessage|onconnect|postMessage|addEventListener|expose\(/;
function usesWorkerApi(text) {
  return MAY_USE_WORKER_API.test(text) && WORKER_API.test(text);
}
function recordWorker(walk, node, { last }) {
  if (last !== "Worker" && last !== "SharedWorker") return false;
  const [script, options] = node.arguments;
  if (runsText(options)) return false;
  const file = (script ? stringsIn(script) : []).findLast((text) => /\w\.[cm]?[jt]sx?$/.test(text));
  walk.computedImport(`${WORKER}${file ?? ""}`, node);
  return true;
}
function runsText(options) {
  const properties = options?.type === "ObjectExpression" ? options.properties : [];
  return properties.some((each) => "key" in each && "name" in each.key && each.key.name === "eval");
}

// src/languages/typescript/extract/spawns.ts
var SPAWNER_NAMES = new RegExp(`^${SPAWNER_NAME}$`);
function recordSpawn(walk, node, name) {
  const chained = isCall(node.callee) || isMember(node.callee) && isCall(node.callee.object) && name.root !== "require";
  if (chained || recordWorker(walk, node, name) || !isSpawner(walk, name)) return;
  walk.spawn(programOf(node.arguments[0], name), node.arguments.slice(0, 2).flatMap(stringsIn), node);
}
function recordShellTemplate(walk, node) {
  const name = calleeName(node.tag);
  if (isSpawner(walk, name)) walk.spawn(programOf(node.quasi, name), stringsIn(node.quasi), node);
}
function recordIndirectSpawn(walk) {
  const { imports, spawns, sites, containers } = walk.facts;
  if (spawns.length > 0 || !imports.some(({ kind, specifier }) => kind === "module" && PROCESS_MODULES.test(specifier)))
    return;
  const isImportedSpawner = (id) => {
    const value = walk.values.get(id);
    return value.kind === "member" ? isImportedSpawner(value.of) : PROCESS_MODULES.test(walk.importOrigins.get(id)?.[0] ?? "");
  };
  const { members, bases } = at(containers, MODULE_CONTAINER);
  if (members.length + bases.length > 0 || sites.some(({ kind, value }) => kind === "pass" && isImportedSpawner(value)))
    walk.spawn("unnamed", [], { start: 0, end: 0 });
}
function isSpawner(walk, name) {
  const { names, root, last, dotted } = name;
  const module = walk.moduleOf(root);
  if (PROCESS_MODULES.test(module) || last === "Worker" || GLOBAL_SPAWNERS.has(dotted)) return true;
  return (names.length === 1 || root === "require") && SPAWNER_NAMES.test(last);
}
function programOf(command, name) {
  const first = command?.type === "ArrayExpression" ? command.elements[0] : command;
  const runsModule = ["fork", "Worker", "execaNode"].includes(name.last);
  if (runsModule || first && namesOf(first).join(".") === "process.execPath") return "self";
  return patternOf(first).trimStart().split(/\s/, 1)[0]?.includes("*") ? "unnamed" : "named";
}

// src/languages/typescript/extract/tests.ts
var KINDS = new Map([
  ...["describe", "suite", "context", "fdescribe", "xdescribe", "xcontext"].map((name) => [name, "suite"]),
  ...["it", "test", "specify", "fit", "xit", "xtest", "xspecify"].map((name) => [name, "test"]),
  ...HOOKS.map((name) => [name, "hook"])
]);
var MODIFIERS = /* @__PURE__ */ new Set([
  "only",
  "skip",
  "todo",
  "each",
  "for",
  "concurrent",
  "sequential",
  "serial",
  "shuffle",
  "skipIf",
  "runIf",
  "fails",
  "failing"
]);
var CURRIED = /* @__PURE__ */ new Set(["each", "for", "skipIf", "runIf"]);
var FRAMEWORKS = /* @__PURE__ */ new Set([
  "vitest",
  "@jest/globals",
  "mocha",
  "node:test",
  "bun:test",
  "ava",
  "tap",
  "tape",
  "uvu",
  "@playwright/test"
]);
function walkTestCall(walk, node, name) {
  if (node.arguments.length === 0 || name.names.length > 1 && !isFrameworkName(name.last)) return null;
  const words = frameworkChain(walk, name);
  const kind = words && kindOf(words);
  if (!kind) return null;
  const curried = CURRIED.has(name.last) && !isCall(node.callee) && node.callee.type !== "TaggedTemplateExpression";
  const body = node.arguments.findLast(isInlineFunction) ?? node.arguments.slice(kind === "hook" ? 0 : 1).find(isBodyReference);
  if (curried || !body || node.type === "NewExpression") return null;
  const [first] = node.arguments;
  const title = kind === "hook" || !first ? "" : titleOf(first);
  const suite = walk.enclosing((unit) => unit.kind === "suite" || unit.kind === "test");
  const location = walk.location(suite && title ? `${suite.name} > ${title}` : title, node);
  const header = kind === "test" ? { kind, container: null, ...location } : { kind, ...location };
  const disabled = words.some((word) => /^(?:skip$|todo$|x[a-z])/.test(word)) || node.arguments.some(hasSkipOption);
  walk.inUnit({ testCode: true, disabled, ...header }, () => {
    read(walk, node.callee);
    for (const argument of node.arguments) if (argument !== body) read(walk, argument);
    if (isInlineFunction(body)) walkFunction(walk, body, {}, UNKNOWN);
    else walk.site("call", evaluate(walk, body), body);
  });
  return EXTERNAL;
}
function frameworkChain(walk, { root, names }) {
  const rest = names.slice(1);
  const variable = walk.scope.find(root);
  const [module = "", exported] = walk.importOrigins.get(variable ?? UNKNOWN) ?? [];
  if (FRAMEWORKS.has(module)) return [exported ?? (KINDS.has(root) ? root : "test"), ...rest];
  if (!walk.isTestCode && !walk.unit.testCode && !walk.hasInSourceTests)
    return root === "describe" && variable === void 0 ? [root, ...rest] : null;
  if (variable === void 0) return root === "Deno" ? rest : [root, ...rest];
  if (rest[0] === "test" && walk.enclosing((unit) => unit.kind === "test")) return rest;
  return root === "test" || root === "it" || root === "describe" ? [root, ...rest] : null;
}
function kindOf(words) {
  if (!KINDS.has(words[0] ?? "") || !words.every(isFrameworkName)) return void 0;
  return KINDS.get(words.findLast((word) => KINDS.has(word)) ?? "");
}
function isFrameworkName(word) {
  return KINDS.has(word) || MODIFIERS.has(word);
}
function isBodyReference(node) {
  return node.type === "Identifier" || node.type === "MemberExpression" || isCall(node);
}
function titleOf(node) {
  if (node.type === "FunctionExpression") return node.id?.name ?? "*";
  const pattern = patternOf(node);
  return pattern === "*" ? namesOf(node).join(".").replace(/\.name$/, "") || "*" : pattern;
}
function hasSkipOption(node) {
  if (node.type !== "ObjectExpression") return false;
  return node.properties.some(
    (option) => option.type === "ObjectProperty" && keyName(option.key, option.computed) === "skip" && (option.value.type === "StringLiteral" || option.value.type === "BooleanLiteral" && option.value.value)
  );
}

// src/languages/typescript/extract/walk.ts
var NO_HINT = {};
var Walk = class extends FactsBuilder {
  /** The file uses vitest's in-source tests: `if (import.meta.vitest) { … }`. */
  hasInSourceTests = false;
  /** What `this` refers to here. */
  thisValue = EXTERNAL;
  /** The scope to which a `var` declaration belongs. */
  functionScope = this.scope;
  /** The declared return type of the current function. */
  returnType;
  /** The container to which `export` adds members: the module, or a namespace in it. */
  exports = MODULE_CONTAINER;
  /** The import of the JSX runtime, which is added at the file's first JSX element. */
  jsxRuntime;
  /** The text of the comments that configure JSX: `// @jsxImportSource preact`. */
  jsxPragmas = "";
  /** For each imported name, its module and then the exported name, if any: `["vitest", "it"]`. */
  importOrigins = /* @__PURE__ */ new Map();
  /** Variables that work as `require`: `load` after `const load = createRequire(import.meta.url)`. */
  requireFunctions = /* @__PURE__ */ new Set();
  /** The text of each string constant, with `*` for a computed part: `./a/*` after `const path = './a/' + name`. */
  stringConstants = /* @__PURE__ */ new Map();
  /** A tool adds imports for the file's undeclared names. */
  hasAutoImports = false;
  /** The value of each such import, by its specifier. */
  autoImports = /* @__PURE__ */ new Map();
  /** The unit of a component's instance script and template. */
  component = null;
  /** The value of a name that is used and not declared. */
  undeclared = () => EXTERNAL;
  /** Each comment, by the offset of the token or comment that directly follows it. */
  commentBefore = /* @__PURE__ */ new Map();
  /** Whether the walk is outside every function, class and test. A top-level name's initialiser is at the top level. */
  get atTopLevel() {
    return this.enclosing((unit) => unit.kind !== "variable")?.kind === "module";
  }
  /** What a name refers to here. An undeclared name is taken for a built-in global, such as `JSON`. */
  find(name) {
    return this.scope.find(name) ?? EXTERNAL;
  }
  /** The module from which a name is imported, or else ''. */
  moduleOf(name) {
    return this.importOrigins.get(this.find(name))?.[0] ?? "";
  }
  /** A name that is declared twice gets one variable: overloads, or `type Cart = …` beside `const Cart = …`. */
  declare(name, scope = this.scope) {
    return scope.own(name) ?? scope.bind(name, this.values.variable(name));
  }
  location(name, node, nameNode = node) {
    return this.locationAt(name, spanOf(node), nameNode.start ?? 0);
  }
  /** The header of the unit that computes the value of a top-level name. */
  initialiserHeader(name, node, nameNode = node) {
    return { kind: "variable", ...this.location(name, node, nameNode) };
  }
  /** The comments directly above `node`. */
  documentation(node) {
    let text = "";
    for (let comment = this.commentBefore.get(node.start ?? 0); comment; ) {
      text = `${comment.value}
${text}`;
      comment = this.commentBefore.get(comment.start ?? 0);
    }
    return text;
  }
};

// src/languages/typescript/extract/wrappers.ts
function wrappedFunction(walk, call) {
  const { callee } = call;
  const ofModule = isMember(callee) && callee.object.type === "Identifier" && walk.importOrigins.has(walk.find(callee.object.name));
  if (callee.type !== "Identifier" && !ofModule && namesOf(callee).join(".") !== "$derived.by") return void 0;
  return call.arguments.find((argument) => {
    const inner = unwrap(argument);
    return isInlineFunction(inner) || isCall(inner) && wrappedFunction(walk, inner);
  });
}
function callbackHint(walk, { callee }, argument) {
  if (walk.unitId !== walk.component || !isInlineFunction(argument) || argument.body.type !== "BlockStatement")
    return void 0;
  const name = callee.type === "Identifier" ? callee.name : namesOf(callee)[0] === "$effect" ? "$effect" : null;
  return name === null ? void 0 : { name: `${name} callback`, nameNode: argument };
}

// src/languages/typescript/extract/calls.ts
var CALLS_BACK_WITH_ITEM = /* @__PURE__ */ new Set([
  "forEach",
  "map",
  "flatMap",
  "filter",
  "find",
  "findLast",
  "findIndex",
  "some",
  "every"
]);
var RETURNS_ITEM = /* @__PURE__ */ new Set(["get", "at", "find", "findLast", "pop", "shift"]);
var RETURNS_COLLECTION = /* @__PURE__ */ new Set(["filter", "slice", "concat", "sort", "toSorted", "reverse", "values"]);
var COPIES_MEMBERS = /* @__PURE__ */ new Set(["assign", "setPrototypeOf", "inherits", "mixin", "extend"]);
var RETURNS_ARGUMENT = /* @__PURE__ */ new Set([
  "Object.freeze",
  "Object.seal",
  "Object.assign",
  "Promise.resolve",
  "$state",
  "$state.raw",
  "$derived"
]);
var DOES_NOT_CALL_ARGUMENTS = /* @__PURE__ */ new Set([
  "expect",
  "expectTypeOf",
  "assertType",
  "spyOn",
  "mocked",
  "stub",
  "spy",
  "toBe",
  "toEqual",
  "toBeInstanceOf"
]);
function walkCall(walk, node, hint) {
  const name = calleeName(node.callee);
  const special = walkLoader(walk, node, name) ?? walkTestCall(walk, node, name);
  if (special !== null) return special;
  const defined = walkDefineProperty(walk, node, name);
  if (defined !== null) return defined;
  recordMock(walk, node, name);
  recordSpawn(walk, node, name);
  recordFileReads(walk, node, name);
  recordResolvedComponent(walk, node, name);
  const { callee, receiver, method } = calleeOf(walk, node);
  const args = withHttpFacts(walk, node, name, () => walkArguments(walk, node, name, hint, receiver));
  walk.site("call", callee, node);
  const isClock = node.type === "NewExpression" && node.arguments.length === 0 && name.root === "Date";
  recordCallEffects(walk, isClock ? ["new Date"] : name.names, callee, walk.lineOf(node));
  if (method === "catch") walk.unit.catchesErrors = true;
  if (node.type === "NewExpression")
    return name.root === "Proxy" ? args[0] ?? UNKNOWN : walk.values.wrap("new", callee);
  if (method === "bind") return receiver;
  const wrapped = hint.name && walk.atTopLevel ? wrappedFunction(walk, node) : void 0;
  return walk.values.either(
    builtinResult(walk, name, args) ?? walk.values.wrap("result", callee),
    walkInjection(walk, node, name, args[0] ?? UNKNOWN),
    RETURNS_ITEM.has(method) ? walk.values.wrap("element", receiver) : EXTERNAL,
    RETURNS_COLLECTION.has(method) ? walk.values.wrap("list", walk.values.wrap("element", receiver)) : EXTERNAL,
    wrapped && args[node.arguments.indexOf(wrapped)] || EXTERNAL
  );
}
function walkTaggedTemplate(walk, node) {
  recordShellTemplate(walk, node);
  const tag = evaluate(walk, node.tag);
  read(walk, node.quasi);
  return walk.values.wrap("result", walk.site("call", tag, node));
}
function calleeOf(walk, node) {
  const callee = evaluate(walk, node.callee);
  const value = walk.values.get(callee);
  if (value.kind !== "member") return { callee, receiver: UNKNOWN, method: "" };
  const { of: receiver, name: method } = value;
  if (method !== "call" && method !== "apply") return { callee, receiver, method };
  walk.site("mention", callee, node);
  return { callee: walk.values.either(callee, receiver), receiver, method };
}
function walkArguments(walk, node, name, hint, receiver) {
  const { last } = name;
  const named = node.type !== "NewExpression" && hint.name && walk.atTopLevel;
  const wrapped = named ? wrappedFunction(walk, node) : void 0;
  const firstParameter = CALLS_BACK_WITH_ITEM.has(last) ? walk.values.wrap("element", receiver) : void 0;
  const onlyReads = DOES_NOT_CALL_ARGUMENTS.has(last) || COPIES_MEMBERS.has(last) || name.root === "expect" || name.root === "Object";
  const ownHint = firstParameter === void 0 ? NO_HINT : { firstParameter };
  return node.arguments.map((argument) => {
    const inheritsName = argument === wrapped || RETURNS_ARGUMENT.has(name.dotted) && unwrap(argument).type === "ObjectExpression";
    const value = evaluate(walk, argument, inheritsName ? hint : callbackHint(walk, node, argument) ?? ownHint);
    return walk.site(onlyReads ? "read" : "pass", value, argument);
  });
}
function builtinResult(walk, name, [first = UNKNOWN, ...others]) {
  const { names, last, dotted: path } = name;
  if (path === "Object.create") {
    const container = walk.container("object", "");
    walk.addBase(container, first);
    return walk.values.container(container);
  }
  if (names.length <= 2 && COPIES_MEMBERS.has(last) && first !== UNKNOWN && first !== EXTERNAL) {
    for (const source of others) walk.addBase(walk.extension(first, ""), source);
  }
  return RETURNS_ARGUMENT.has(path) ? first : null;
}

// src/languages/typescript/extract/jsx.ts
function walkJsx(walk, node) {
  recordRuntimeUse(walk);
  if (node.type === "JSXElement") {
    const { name, attributes } = node.openingElement;
    for (const attribute of attributes) {
      if (attribute.type === "JSXSpreadAttribute") read(walk, attribute.argument);
      else if (attribute.value) recordPassed(walk, attribute.value);
    }
    const isHtmlTag = name.type === "JSXIdentifier" && /^[a-z]/.test(name.name);
    if (!isHtmlTag) walk.site("call", componentOf(walk, name), node);
  }
  for (const child of node.children) if (child.type !== "JSXText") recordPassed(walk, child);
  return EXTERNAL;
}
function recordPassed(walk, node) {
  walk.site("pass", evaluate(walk, node), node);
}
function componentOf(walk, name) {
  if (name.type === "JSXMemberExpression")
    return walk.values.member(componentOf(walk, name.object), name.property.name);
  if (name.type === "JSXNamespacedName") return EXTERNAL;
  if (name.name === "this") return walk.thisValue;
  if (!walk.hasAutoImports || walk.scope.find(name.name) !== void 0) return walk.find(name.name);
  return walk.values.either(walk.undeclared(name.name), autoImport(walk, AUTO_COMPONENT, name.name));
}
function recordRuntimeUse(walk) {
  walk.jsxRuntime ??= walk.import("module", jsxRuntimesIn(walk.jsxPragmas)[0] ?? JSX_RUNTIME, MODULE_UNIT);
  walk.site("mention", walk.jsxRuntime);
  const named = [...walk.jsxPragmas.matchAll(/@jsx(?:Frag)?\s+(\w+)/g)].map(([, name]) => name ?? "");
  for (const factory of [...named, ...JSX_FACTORIES]) {
    if (walk.importOrigins.has(walk.find(factory))) walk.site("read", walk.find(factory));
  }
}

// src/languages/typescript/extract/expressions.ts
var MAX_ITEMS = 32;
function read(walk, node, hint = NO_HINT) {
  const value = evaluate(walk, node, hint);
  if (walk.values.get(value).kind === "result" || node.type === "AssignmentExpression") return value;
  return walk.site("read", value, node);
}
function evaluate(walk, node, hint = NO_HINT) {
  switch (node.type) {
    case "Identifier":
      return valueOfName(walk, node.name);
    case "ThisExpression":
      return walk.thisValue;
    case "Super":
      return walk.values.wrap("bases", walk.thisValue);
    case "MemberExpression":
    case "OptionalMemberExpression":
      return evaluateMember(walk, node);
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return walkCall(walk, node, hint);
    case "TaggedTemplateExpression":
      return walkTaggedTemplate(walk, node);
    case "ImportExpression":
      return loadModule(walk, node.source);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      return defineFunction(walk, node, hint);
    case "ClassExpression":
      return defineClass(walk, node, hint);
    case "ObjectExpression":
      return defineObject(walk, node, hint);
    case "AssignmentExpression":
      return node.operator === "??=" || node.operator === "||=" ? walk.stores.ifUnset(() => walkAssignment(walk, node, hint)) : walkAssignment(walk, node, hint);
    case "JSXElement":
    case "JSXFragment":
      return walkJsx(walk, node);
    default:
      return evaluateOperator(walk, node, hint);
  }
}
function valueOfName(walk, name) {
  return walk.scope.find(name) ?? walk.undeclared(name);
}
function evaluateOperator(walk, node, hint) {
  switch (node.type) {
    case "TSAsExpression":
    case "TSTypeAssertion":
    case "TSSatisfiesExpression":
      return evaluateCast(walk, node, hint);
    case "TSNonNullExpression":
    case "TSInstantiationExpression":
    case "TypeCastExpression":
    case "JSXExpressionContainer":
      return evaluate(walk, node.expression, hint);
    case "AwaitExpression":
      return evaluate(walk, node.argument);
    case "ConditionalExpression": {
      read(walk, node.test);
      const consequent = walk.branch(CHANCE.branch, () => read(walk, node.consequent));
      return walk.values.either(
        consequent,
        walk.nested(CHANCE.otherwise, () => read(walk, node.alternate))
      );
    }
    case "LogicalExpression": {
      const left = read(walk, node.left);
      const right = walk.shortCircuit(() => read(walk, node.right));
      return node.operator === "&&" ? right : walk.values.either(left, right);
    }
    case "ArrayExpression": {
      const items = node.elements.map((element) => element ? read(walk, element) : UNKNOWN);
      return walk.values.wrap("list", walk.values.either(...items.slice(0, MAX_ITEMS)));
    }
    case "UpdateExpression":
    case "UnaryExpression":
      if (node.type === "UpdateExpression" || node.operator === "delete") walkWrite(walk, node.argument);
      else read(walk, node.argument);
      return EXTERNAL;
    case "SpreadElement":
      return walk.values.wrap("element", read(walk, node.argument));
    case "SequenceExpression":
      return node.expressions.map((expression) => read(walk, expression)).at(-1) ?? UNKNOWN;
    default:
      return evaluatePlain(walk, node);
  }
}
function evaluatePlain(walk, node) {
  if (node.type === "YieldExpression")
    walk.effects.addUnlessInClosure(
      walk.function?.signature?.async ? "AsyncGeneratorYield" : "GeneratorYield",
      walk.lineOf(node)
    );
  if (node.type === "StringLiteral") walk.string(node.value);
  if (node.type === "TemplateElement") walk.string(node.value.cooked ?? "");
  if (node.type === "StringLiteral" || node.type === "TemplateElement") walk.literal(spanOf(node));
  else if (node.type === "BinaryExpression") {
    read(walk, node.left);
    read(walk, node.right);
  } else if (!node.type.endsWith("Literal") || node.type === "TemplateLiteral") {
    for (const child of childrenOf(node)) read(walk, child);
  }
  return node.type === "YieldExpression" || node.type === "NullLiteral" ? UNKNOWN : EXTERNAL;
}
function evaluateMember(walk, node) {
  const object = evaluate(walk, node.object);
  const name = keyName(node.property, node.computed);
  if (name === "prototype") return walk.values.wrap("instance", walk.site("read", object, node));
  if (name !== null) return walk.values.member(object, name);
  read(walk, node.property);
  return walk.values.wrap("element", walk.site("read", object, node));
}
function evaluateCast(walk, node, hint) {
  const type = typeValue(walk, node.typeAnnotation);
  const value = evaluate(walk, node.expression, { ...hint, type: hint.type ?? type });
  if (type === UNKNOWN || type === EXTERNAL) return value;
  return walk.values.either(walk.site("read", value, node), type);
}

// src/languages/typescript/extract/classes.ts
function defineClass(walk, node, hint) {
  const name = hint.name || node.id?.name || "anonymous";
  let value = UNKNOWN;
  const location = walk.location(name, node, node.id ?? node);
  const unit = walk.inUnit({ kind: "class", holdsTests: false, watchesSubclasses: false, ...location }, () => {
    const container = walk.container("class", name);
    value = walk.values.container(container);
    const outerThis = walk.thisValue;
    walk.inScope(() => walkClass(walk, node, { container, name, thisValue: walk.values.wrap("instance", value) }));
    walk.thisValue = outerThis;
  });
  if (runsWhenDefined(node)) walk.site("setup", walk.values.unit(unit));
  else if (walk.unit.kind !== "module") walk.site("mention", value);
  return value;
}
function walkClass(walk, node, owner) {
  if (node.type === "ClassExpression" && node.id) walk.scope.bind(node.id.name, walk.values.container(owner.container));
  declareTypeParameters(walk, node.typeParameters);
  if (node.superClass) walk.addBase(owner.container, read(walk, node.superClass));
  for (const implemented of node.implements ?? []) {
    if (implemented.type !== "ClassImplements") walk.addBase(owner.container, namedType(walk, implemented.expression));
  }
  walk.thisValue = owner.thisValue;
  applyDecorators(walk, node);
  for (const { expression } of node.decorators ?? []) recordComponentFiles(walk, expression);
  for (const member of node.body.body) {
    if (member.type === "StaticBlock") walkStatement(walk, member);
    else if (member.type === "TSIndexSignature") continue;
    else if ("params" in member) walkMethod(walk, member, owner, node);
    else walkField(walk, member, owner);
  }
}
function runsWhenDefined(node) {
  const runs = (member) => {
    if (member.type === "StaticBlock" || "decorators" in member && member.decorators?.length) return true;
    return "value" in member && member.static && !!member.value && !/Literal$|Function/.test(unwrap(member.value).type);
  };
  return Boolean(node.decorators?.length) || isCall(node.superClass) || node.body.body.some(runs);
}
function applyDecorators(walk, node) {
  for (const { expression } of node.decorators ?? []) walk.site("call", evaluate(walk, expression), expression);
}
function walkMethod(walk, node, owner, classNode) {
  const controller = controllerPath(classNode);
  if (controller === void 0) applyDecorators(walk, node);
  const used = controller === void 0 ? [] : walk.registering(() => applyDecorators(walk, node)).used;
  const name = memberName(walk, node);
  const method = defineFunction(walk, node, memberHint(owner, name, node));
  walk.addMember(owner.container, name, method);
  if (controller !== void 0 && node.type === "ClassMethod")
    recordControllerMethod(walk, controller, node, { handler: method, used });
  for (const parameter of node.params) {
    if (node.kind === "constructor") {
      const injected = walk.site("mention", annotatedType(walk, parameter) ?? UNKNOWN);
      if (classNode.decorators?.length) recordInjectedParameter(walk, method, injected);
    }
    if (parameter.type !== "TSParameterProperty") continue;
    const type = annotatedType(walk, parameter) ?? UNKNOWN;
    for (const field of patternNames(parameter)) walk.addMember(owner.container, field, type);
  }
}
function walkField(walk, node, owner) {
  applyDecorators(walk, node);
  const name = memberName(walk, node);
  const type = annotatedType(walk, node);
  const value = node.value ? memberValue(walk, node.value, { ...memberHint(owner, name, node), type }) : UNKNOWN;
  walk.addMember(owner.container, name, walk.values.either(type ?? UNKNOWN, value));
}
function defineObject(walk, node, hint) {
  const name = hint.name ?? (walk.atTopLevel ? walk.unit.name : void 0);
  const container = walk.container("object", name ?? "");
  const owner = { container, name, thisValue: hint.thisValue ?? walk.values.container(container) };
  if (hint.type !== void 0) walk.addBase(container, hint.type);
  for (const property2 of node.properties) {
    if (property2.type === "SpreadElement") walk.addBase(container, read(walk, property2.argument));
    else walkProperty(walk, property2, owner);
  }
  return walk.values.container(container);
}
function walkProperty(walk, node, owner) {
  const name = memberName(walk, node);
  const hint = memberHint(owner, name, node);
  const value = node.type === "ObjectMethod" ? defineFunction(walk, node, hint) : memberValue(walk, node.value, hint);
  walk.site("mention", value, node);
  if (PROVIDER_KEYS.has(name)) recordProviders(walk, value);
  walk.addMember(owner.container, name, value);
}
function memberValue(walk, node, hint) {
  if (isInlineFunction(unwrap(node))) return evaluate(walk, node, hint);
  return read(walk, node, { ...hint, thisValue: void 0, container: void 0 });
}
function memberHint({ container, name: owner, thisValue }, name, node) {
  const qualified = owner === void 0 ? void 0 : owner ? `${owner}.${name}` : name;
  return { name: qualified, nameNode: node.key, docNode: node, container, thisValue };
}
function memberName(walk, node) {
  const name = keyName(node.key, node.computed);
  if (name !== null) return name;
  read(walk, node.key);
  return `[${namesOf(node.key).join(".")}]`;
}

// src/languages/typescript/extract/options-api.ts
var DEFINES_COMPONENT = /^(?:define(?:Nuxt)?Component|Vue\.extend)$/;
var RUN_ON_MOUNT = ["setup", "data", "provide", "render", "beforeCreate", "created", "beforeMount", "mounted"];
var TABLES = { methods: "", computed: "", watch: "watch" };
function walkModuleScript(walk, statements, component) {
  const { values } = walk;
  const container = walk.container("object", "this");
  const instance = {
    value: values.container(container),
    components: /* @__PURE__ */ new Map(),
    addBase(options2) {
      for (const name of ["methods", "computed"]) walk.addBase(container, values.member(options2, name));
      for (const name of ["setup", "data"])
        walk.addBase(container, values.wrap("result", values.member(options2, name)));
    }
  };
  const exported = statements.find((node) => node.type === "ExportDefaultDeclaration");
  const literal = component !== null && exported ? optionsIn(exported.declaration) : null;
  walkBlock(walk, literal ? statements.filter((node) => node !== exported) : statements);
  if (!literal || component === null) return instance;
  const options = values.variable("default");
  const header = walk.initialiserHeader("default", literal);
  const unit = walk.inInitialiser(header, () => values.assign(options, defineOptions(walk, literal, instance)));
  values.assign(options, values.unit(unit));
  walk.addMember(MODULE_CONTAINER, "default", options);
  instance.addBase(options);
  walk.asUnit(component, () => {
    walk.site("mention", options);
    for (const name of keysOf(literal))
      if (RUN_ON_MOUNT.includes(name)) walk.site("call", values.member(options, name));
  });
  return instance;
}
function optionsIn(wrapped) {
  const node = unwrap(wrapped);
  const isWrapper = isCall(node) && node.arguments.length === 1 && DEFINES_COMPONENT.test(namesOf(node).join("."));
  const inner = isWrapper ? unwrap(node.arguments[0]) : node;
  return inner.type === "ObjectExpression" ? inner : null;
}
function defineOptions(walk, literal, instance) {
  const container = walk.container("object", "options");
  const options = walk.values.container(container);
  for (const property2 of literal.properties) {
    const key = keyOf(property2);
    const table = property2.type === "ObjectProperty" && property2.value.type === "ObjectExpression" ? property2.value : null;
    const name = Object.hasOwn(TABLES, key) ? TABLES[key] : void 0;
    const thisValue = instance.value;
    if (table && name !== void 0) walk.addMember(container, key, defineTable(walk, key, table, name, thisValue));
    else walk.addBase(container, defineObject(walk, { ...literal, properties: [property2] }, { name: "", thisValue }));
    for (const tag of key === "components" && table ? keysOf(table) : [])
      instance.components.set(tag, walk.values.path(options, [key, tag]));
  }
  return options;
}
function defineTable(walk, key, table, name, thisValue) {
  const first = walk.facts.units.length;
  const value = defineObject(walk, table, { name, thisValue });
  for (const unit of key === "computed" ? walk.facts.units.slice(first) : [])
    if (unit.kind === "function" && !unit.name.includes(".")) unit.accessor = "get";
  return value;
}
function keysOf({ properties }) {
  return properties.map(keyOf);
}
function keyOf(property2) {
  return property2.type === "SpreadElement" ? "" : keyName(property2.key, property2.computed) ?? "";
}

// src/languages/typescript/extract/templates.ts
var CHANCES = { always: 1, branch: CHANCE.branch, loop: CHANCE.loop };
function walkTemplate(walk, component, instance, scriptNames) {
  const { scope, undeclared } = walk;
  if (component.framework === "vue") {
    walk.thisValue = instance.value;
    walk.undeclared = (name) => orMemberOf(walk, instance, name, undeclared(name));
  }
  const chances = [1];
  for (const part of component.template) {
    const chance = chances.at(-1) ?? 1;
    if (part.kind === "open") {
      chances.push(chance * CHANCES[part.runs]);
      walk.scope = new Scope(walk.scope);
    } else if (part.kind === "close") {
      chances.pop();
      walk.scope = walk.scope.parent ?? scope;
    } else walk.conditionally(chance, () => walkPart(walk, part, instance, scriptNames));
  }
  walk.scope = scope;
}
function orMemberOf(walk, instance, name, other) {
  const member = walk.values.member(instance.value, name);
  return other === EXTERNAL ? member : walk.values.either(walk.site("read", member), other);
}
function walkPart(walk, part, instance, scriptNames) {
  if ("code" in part) walkCode(walk, part.kind, part);
  else if (part.kind === "component" || part.kind === "directive") {
    const [root = "", ...members] = part.name.split(".");
    const value = part.kind === "component" ? componentNamed(walk, root, instance, scriptNames) : valueOfName(walk, root);
    walk.site("call", walk.values.path(value, members));
  }
}
function componentNamed(walk, tag, { components }, scriptNames) {
  const name = pascalCase(tag);
  const spellings = [name, name.replace(/^./, (letter) => letter.toLowerCase()), tag];
  const found = spellings.flatMap((each) => components.get(each) ?? walk.scope.find(each) ?? []);
  const isCertain = components.has(name) || scriptNames.has(name);
  return isCertain ? found[0] ?? UNKNOWN : walk.values.either(...found, autoImport(walk, AUTO_COMPONENT, name));
}
function walkCode(walk, kind, code) {
  if (code.code.trim() === "") return;
  const statements = parseCode(walk, kind, code);
  const [first] = statements;
  const expression = statements.length === 1 && first?.type === "ExpressionStatement" ? first.expression : null;
  if (kind === "parameters" && expression?.type === "ArrowFunctionExpression")
    for (const parameter of expression.params) declarePattern(walk, parameter, UNKNOWN);
  else if (expression) recordPassed2(walk, expression);
  else walk.inScope(() => walkBlock(walk, statements));
}
function recordPassed2(walk, expression) {
  const value = evaluate(walk, expression);
  if (walk.values.get(value).kind !== "result") walk.site("pass", value, expression);
}
function parseCode(walk, kind, { code, offset }) {
  const parse = (before, after) => parseProgram("code.ts", before + code + after, { lines: walk.lines, offset: offset - before.length }).program.body;
  try {
    if (kind === "parameters") return parse("(", "\n)=>{}");
    return kind === "handler" && code.includes(";") ? parse("", "") : parse("(", "\n)");
  } catch (error) {
    walk.facts.problem ??= `its template has code that does not parse: ${messageOf(error)}`;
    return [];
  }
}

// src/languages/typescript/extract/components.ts
function walkComponent(walk, component) {
  const { framework, template } = component;
  const { self, templateUnit } = defineUnits(walk);
  walk.component = self;
  const value = walk.values.unit(self);
  walk.addMember(MODULE_CONTAINER, "default", value);
  for (const part of template) if (part.kind === "snippet") walk.values.assign(walk.declare(part.name), value);
  if (framework === "svelte") readStores(walk);
  const { onLoad, perUse } = divideStatements(component);
  const instance = walkModuleScript(walk, onLoad, framework === "vue" ? self : null);
  recordLoads(walk, component, self, instance.addBase);
  if (framework === "vue") recordPropTypes(walk, [...onLoad, ...perUse]);
  const runsOnLoad2 = component.registersItself || hasCallOnLoad(perUse);
  if (runsOnLoad2) walk.site("setup", value);
  walk.facts.runsOnLoad = runsOnLoad2 || component.hasGlobalStyle;
  walk.asUnit(self, () => {
    for (const { kind, file } of component.scripts)
      if (kind === "browser") inOwnScope(walk, () => walkBlock(walk, file.program.body));
    inOwnScope(walk, () => {
      const reactive = perUse.flatMap(reactiveNames);
      for (const name of [...perUse.flatMap(declaredNames), ...reactive])
        walk.effects.setOrigin(walk.declare(name), "global");
      if (framework === "svelte") walk.exports = walk.container("object", "instance");
      walkBlock(walk, perUse);
      const names = /* @__PURE__ */ new Set([...onLoad.flatMap(valueNames), ...perUse.flatMap(valueNames), ...reactive]);
      for (const name of names) walk.site("mention", walk.find(name));
      for (const [name, exported] of at(walk.facts.containers, MODULE_CONTAINER).members)
        if (name === WHOLE_EXPORT) walk.site("mention", exported);
      const visible = component.scripts.some(({ kind }) => kind === "instance") ? names : /* @__PURE__ */ new Set();
      walk.asUnit(templateUnit, () => walkTemplate(walk, component, instance, visible));
    });
  });
}
function defineUnits(walk) {
  const { span } = walk.unit;
  let templateUnit = MODULE_UNIT;
  const self = walk.inUnit({ kind: "variable", ...walk.locationAt("default", span, 0) }, () => {
    templateUnit = walk.inUnit({ kind: "closure", method: null, ...walk.locationAt("", span, 0) }, () => {
    });
    walk.site("setup", walk.values.unit(templateUnit));
  });
  return { self, templateUnit };
}
function divideStatements({ framework, scripts }) {
  const bodyOf = (wanted) => scripts.flatMap(({ kind, file }) => kind === wanted ? file.program.body : []);
  const isMoved = ({ type }) => type === "ImportDeclaration" || framework === "astro" && type.startsWith("Export");
  const instance = bodyOf("instance");
  return {
    onLoad: [...bodyOf("module"), ...instance.filter(isMoved)],
    perUse: instance.filter((node) => !isMoved(node))
  };
}
function recordLoads(walk, component, self, addOptions) {
  const { framework, scriptSource, files, hasExternalTemplate } = component;
  const mayUse = (module) => walk.asUnit(self, () => walk.site("mention", module));
  mayUse(walk.import("module", framework));
  for (const file of unique(files)) if (file !== scriptSource) mayUse(walk.import("module", NAMED_FILE + file));
  if (hasExternalTemplate) for (const prefix of [AUTO_COMPONENT, AUTO_IMPORT]) walk.import("module", `${prefix}*`);
  if (!scriptSource) return;
  const script = walk.import("module", scriptSource);
  walk.addBase(MODULE_CONTAINER, mayUse(script));
  addOptions(walk.values.first(walk.values.member(script, "default"), wholeModule(walk, script)));
}
function readStores(walk) {
  const { undeclared } = walk;
  walk.undeclared = (name) => {
    const store = name.startsWith("$") ? walk.scope.find(name.slice(1)) : void 0;
    if (store === void 0) return undeclared(name);
    walk.site("call", walk.values.member(store, "subscribe"));
    return UNKNOWN;
  };
}
function reactiveNames(node) {
  const body = node.type === "LabeledStatement" && node.label.name === "$" ? node.body : null;
  const assignment = body?.type === "ExpressionStatement" ? body.expression : null;
  const names = assignment?.type === "AssignmentExpression" ? patternNames(assignment.left) : [];
  return names.filter((name) => !name.startsWith("$"));
}
function valueNames(node) {
  if (isErased(node)) return [];
  if (node.type !== "ImportDeclaration") return declaredNames(node);
  return node.specifiers.flatMap((specifier) => isErased(specifier) ? [] : specifier.local.name);
}
function inOwnScope(walk, walkCode2) {
  const outer = walk.functionScope;
  walk.inScope(() => {
    walk.functionScope = walk.scope;
    walkCode2();
  });
  walk.functionScope = outer;
}

// src/languages/typescript/extract/index.ts
var DIRECTIVE = anyOf(
  /^[\s*]*(?:@ts-|(?:istanbul|c8|v8) ignore|node:coverage|webpack[A-Z]|\/ <(?:reference|amd))/,
  /@(?:jsx|flow\b|(?:vitest|jest)-environment|vite-ignore)/,
  /[@#]__(?:PURE|NO_SIDE_EFFECTS)__/
);
var SPACE_AFTER_COMMENT = /[ \t]*(?:\r?\n[ \t]*)?/y;
function extract(path, text, isTestCode, hasAutoImports = false) {
  const framework = frameworkOf(path);
  const component = framework && parseComponent(framework, text);
  const scripts = component ? component.scripts.map(({ file }) => file) : [trees.parse(path, text)];
  const onLoad = component ? divideStatements(component).onLoad : at(scripts, 0).program.body;
  const walk = new Walk(text, isTestCode);
  walk.facts.problem = component?.problem ?? scripts.map(fatalError).find(Boolean);
  if (hasAutoImports) useAutoImports(walk);
  walk.hasInSourceTests = text.includes("import.meta.vitest");
  for (const comment of scripts.flatMap(({ comments }) => comments ?? [])) recordComment(walk, comment, text);
  declareCommonJs(walk);
  walk.inScope(() => {
    walk.functionScope = walk.scope;
    if (component) walkComponent(walk, component);
    else walkBlock(walk, onLoad);
  });
  for (const environment of environmentsIn(text)) walk.import("module", environment);
  recordIndirectSpawn(walk);
  recordRawImports(walk);
  walk.facts.runsOnLoad ||= runsOnLoad(onLoad);
  if (usesWorkerApi(text)) walk.facts.isWorker = true;
  return walk.facts;
}
function recordComment(walk, comment, text) {
  const span = spanOf(comment);
  if (!DIRECTIVE.test(comment.value)) walk.facts.comments.push(span);
  if (comment.value.includes("@jsx")) walk.jsxPragmas += `${comment.value}
`;
  SPACE_AFTER_COMMENT.lastIndex = span[1];
  SPACE_AFTER_COMMENT.test(text);
  walk.commentBefore.set(SPACE_AFTER_COMMENT.lastIndex, comment);
}
export {
  extract
};
