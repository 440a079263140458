import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  templateMembers
} from "./chunk-TXOB764C.js";
import {
  HTTP_METHODS,
  recordEndpoint,
  recordRequest
} from "./chunk-DZAVM6WC.js";
import {
  TreeFactsBuilder
} from "./chunk-X5XVY7IP.js";
import {
  EMBED,
  OWN_BINARY,
  OWN_PACKAGE,
  isTestFile,
  nameSpecifier
} from "./chunk-4HM2YVRR.js";
import {
  CHANCE,
  OWN_FILE,
  OWN_FOLDER,
  TAKES_PATHS,
  UNKNOWN_PATH,
  WORKING_FOLDER,
  armChance,
  concatenatePaths,
  filesBelow,
  functionHeader,
  globFrom,
  joinPaths,
  literalPath,
  namedPath,
  parentPath
} from "./chunk-IMYLT23B.js";
import "./chunk-LDSUQ5DO.js";
import "./chunk-T3VQHATD.js";
import {
  EXTERNAL,
  MODULE_CONTAINER,
  MODULE_UNIT,
  UNKNOWN
} from "./chunk-BIBAEV6M.js";
import "./chunk-VWE7J33Q.js";
import {
  at,
  getOrCreate
} from "./chunk-R64VFNBZ.js";
import {
  Directives,
  argumentsOf,
  buildConstraintIn,
  calleeOf,
  embedPatternsIn,
  importsOf,
  isConversion,
  isExported,
  isSetup,
  parse,
  receiverTypeOf,
  runsOnInitialisation,
  specsOf,
  statementsIn,
  stringOf,
  trees,
  typeNameOf,
  withoutParentheses
} from "./chunk-MEF5DNOT.js";
import "./chunk-DNEYAPVX.js";
import "./chunk-SF7VGXCW.js";
import {
  BASIC_TYPES,
  BUILTINS,
  isStandard
} from "./chunk-RLGHJ2GA.js";
import "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/go/extract/types.ts
var ITEM = "[]";
function valueOfType(walk, type) {
  switch (type?.type) {
    case void 0:
    case "interface_type":
    case "function_type":
      return UNKNOWN;
    case "slice_type":
    case "array_type":
    case "implicit_length_array_type":
    case "map_type":
    case "channel_type":
      return walk.values.wrap("list", valueOfType(walk, type.children.at(-1)));
    case "pointer_type":
    case "parenthesized_type":
    case "parenthesized_expression":
    case "unary_expression":
    case "type_elem":
    case "type_constraint":
      return valueOfType(walk, type.children[0]);
    case "struct_type": {
      const container = walk.container("object", "");
      addFields(walk, type, container);
      return walk.values.container(container);
    }
    default:
      return walk.values.wrap("instance", namedType(walk, type));
  }
}
function namedType(walk, type) {
  const [first, second] = type.children;
  if (type.type.endsWith("identifier")) return walk.name(type.text);
  if (first && second && (type.type === "qualified_type" || type.type === "selector_expression"))
    return walk.qualified(first.text, second.text);
  return first && /^(?:generic_type|index_expression|pointer_type)$/.test(type.type) ? namedType(walk, first) : EXTERNAL;
}
function namesIn(walk, node) {
  if (!node || node.field === "name") return [];
  const isName = /^(?:(?:type_)?identifier|qualified_type|selector_expression)$/.test(node.type);
  return isName ? [namedType(walk, node)] : node.children.flatMap((child) => namesIn(walk, child));
}
function mentionTypes(walk, node) {
  for (const value of namesIn(walk, node)) walk.site("mention", value);
}
function mentionAssertedType(walk, type) {
  mentionTypes(walk, type);
  for (const element of type?.type === "interface_type" ? type.children : [])
    for (const { text } of element.all("name")) walk.site("mention", walk.values.member(UNKNOWN, text));
}
function declareTypeParameters(walk, declaration) {
  const list = declaration.get("type_parameters");
  const parameters = (list?.children ?? []).flatMap(
    (parameter) => parameter.all("name").map(({ text }) => ({ parameter, variable: walk.scope.bind(text, walk.values.variable(text)) }))
  );
  for (const { parameter, variable } of parameters) {
    const constraint = parameter.get("type")?.children[0];
    if (constraint && constraint.text !== "any") walk.values.assign(variable, namedType(walk, constraint));
  }
  mentionTypes(walk, list);
}
function addFields(walk, struct, container) {
  for (const field of struct.children[0]?.children ?? []) {
    const [names, type] = [field.all("name"), field.get("type")];
    const value = valueOfType(walk, type);
    for (const { text } of names) walk.addMember(container, text, value);
    if (names.length > 0 || !type) continue;
    walk.addMember(container, typeNameOf(type)?.text ?? "", value);
    walk.addBase(container, walk.site("read", namedType(walk, type)));
  }
}
function itemOf(walk, collection) {
  if (collection === UNKNOWN || collection === EXTERNAL) return collection;
  return walk.values.first(walk.values.wrap("element", collection), walk.values.member(collection, ITEM));
}

// src/languages/go/extract/results.ts
function resultTypesOf(node) {
  const result = node.get("result");
  if (result?.type !== "parameter_list") return result ? [result] : [];
  return result.children.flatMap((each) => {
    const names = each.all("name");
    return (names.length > 0 ? names : [each]).flatMap(() => each.get("type") ?? []);
  });
}
function recordResults(walk, node) {
  const [first = UNKNOWN, ...later] = resultTypesOf(node).map((type) => valueOfType(walk, type));
  walk.returns(first);
  later.forEach((value, index) => {
    if (value !== UNKNOWN && value !== EXTERNAL)
      walk.addMember(walk.extension(walk.values.unit(walk.unitId), ""), memberFor(index + 1), value);
  });
}
function resultAt(walk, right, index) {
  const value = walk.values.get(right);
  if (index === 0) return right;
  return value.kind === "result" ? walk.values.member(value.of, memberFor(index)) : EXTERNAL;
}
function memberFor(index) {
  return `#${index}`;
}

// src/languages/go/extract/effects.ts
var CALLS = [
  [/^fmt\.Print/, "StdoutWrite"],
  [/^print(?:ln)?$/, "StderrWrite"],
  [/^os\.Exit$|^log\.Fatal/, "ProcessExit"],
  [/^log(?:\/slog)?\.(?:Print|Debug|Info|Warn|Error|Log)/, "LogWrite"],
  [/^(?:os|io\/ioutil)\.(?:WriteFile|Create\w*|Mkdir\w*|Rename|Symlink|Link)$/, "FileSystemWrite"],
  [/^os\.Remove/, "FileSystemDelete"],
  [/^os\.Ch(?:mod|own|times)$/, "FileSystemMeta"],
  [/^os\.(?:Setenv|Unsetenv|Clearenv)$/, "EnvVarMutation"],
  [/^time\.(?:Now|Since|Until|Sleep|After\w*|Tick|New\w+)$/, "TimeDependency"],
  [/^(?:os|net|syscall|math\/rand|crypto\/rand|database\/sql)[./]/, "input"]
];
var MUTATES = /^(?:delete|clear|copy|sort\.(?!Search|\w*Sorted)\w+|slices\.(?:Sort(?!ed)\w*|Reverse)|maps\.Copy|sync\/atomic\.(?!Load)\w+)$/;
var MUTATING_METHOD = /^\.(?:Store|LoadOrStore|Swap|CompareAndSwap|Put|Push\w*|Do)$/;
var WRITES_TO_ARGUMENT = /^(?:fmt\.Fprint|io\.(?:WriteString|Copy))/;
function recordCallEffects(walk, name, callee, [first = UNKNOWN], line) {
  const { effects, values } = walk;
  effects.called(name.replace(/^\.Write\w*$/, ".write"), callee, CALLS, line);
  if (WRITES_TO_ARGUMENT.test(name)) effects.called(".write", values.member(first, "Write"), [], line);
  if (name === "panic") effects.add("Panic", line, name);
  if (MUTATES.test(name)) effects.mutated(first, line);
  const value = values.get(callee);
  if (value.kind === "member" && MUTATING_METHOD.test(name)) effects.mutated(value.of, line);
}
function recordReturnedError(walk, last) {
  if (!last || !walk.function?.effects.some(({ type }) => type === "ErrorReturn")) return;
  const sentinel = /^(?:\w+\.)?([Ee]rr[A-Z]\w*|EOF)$/.exec(last.text)?.[1];
  const maker = last.type === "call_expression" ? walk.fullNameOf(calleeOf(last)) : "";
  const isNew = /errors\.(?:New|Errorf)$|^fmt\.Errorf$/.test(maker) && !/\berr\b/.test(last.text);
  if (sentinel || isNew) walk.effects.add("ErrorReturn", walk.lineOf(last), sentinel ?? "error");
}

// src/languages/go/extract/checks.ts
var ERROR_NAME = /\b(?:err(?:[A-Z\d]\w*)?|Err[A-Z]\w*|\w*Err|\w+[a-z]Error)\b|\.Error\(\)/;
var EXPECTED_NAME = /^(?:\w+\.)?(?:want|exp)/i;
var LIBRARY_CHECKS = [
  [
    /^(?:No|Nil)Error$|^NotPanics$|^(?:Equal)?Error(?:Is|As|Contains|Type)?$|^NotError(?:Is|As)$|^Panics$/,
    "error_check",
    1
  ],
  [/^PanicsWith/, "error_check", 2],
  [/^(?:(?:Deep)?Equal\w*|Exactly|JSONEq|YAMLEq|ElementsMatch|In(?:Delta|Epsilon)\w*)$/, "equality", 2],
  [/^(?:Len|Empty|Zero)$/, "equality", 1],
  [/^(?:Not)?Nil$/, "identity", 1],
  [/^(?:Not)?Same$/, "identity", 2],
  [/^(?:Not)?(?:Contains|Subset)$/, "membership", 1],
  [/^(?:NotEqual\w*|Greater\w*|Less\w*|Within\w+)$/, "comparison", 2],
  [/^(?:NotEmpty|NotZero|Positive|Negative)$/, "comparison", 1],
  [/^(?:(?:Not)?Regexp|IsType|(?:Not)?Implements)$/, "generic", 2],
  [/^(?:Eventually\w*|Never|Condition|(?:No)?(?:File|Dir)Exists|Is\w+creasing|Fail(?:Now)?)$/, "generic", 1]
];
function checkOfLibraryCall(walk, written, args, isExpectedFirst) {
  const name = written.replace(/f$/, "");
  const [first] = args;
  if (first && /^(?:True|False|Assert|Check)$/.test(name))
    return checksOfCondition(walk, first, name !== "False")[0] ?? null;
  const [, type, count] = LIBRARY_CHECKS.find(([pattern]) => pattern.test(name)) ?? [];
  if (!type || !first) return null;
  const listed = args.slice(0, count);
  const subjects = isExpectedFirst && !/^(?:Greater|Less)/.test(name) ? listed.toReversed() : listed;
  const isOfError = type === "error_check" || subjects.some(({ text }) => ERROR_NAME.test(text));
  if (isOfError)
    return { type: "error_check", subjects, expectsSuccess: /^(?:(?:No|Nil)Error|NotPanics|Nil)$/.test(name) };
  return { type, subjects, ofContents: /^(?:Len|(?:Not)?(?:Empty|Contains)|ElementsMatch)$/.test(name) };
}
function checksOfCondition(walk, written, mustHold, initialiser) {
  const node = withoutParentheses(written);
  const [left, right] = node.children;
  if (node.type === "unary_expression" && left && node.text.startsWith("!"))
    return checksOfCondition(walk, left, !mustHold, initialiser);
  if (node.type === "call_expression") return [checkOfCall(walk, node, mustHold)];
  if (node.type !== "binary_expression" || !left || !right) return [checkOf("generic", [node])];
  const operator = node.after(0);
  if (operator === "&&" || operator === "||")
    return [left, right].flatMap((part) => checksOfCondition(walk, part, mustHold, initialiser));
  const source = initialiser?.get("left")?.text === left.text ? initialiser.get("right")?.children[0] : left;
  if (source?.type === "call_expression" && /\.Diff$|^bytes\.Compare$/.test(walk.fullNameOf(calleeOf(source))))
    return [checkOf("equality", argumentsOf(source).slice(0, 2))];
  const mustBeEqual = operator === (mustHold ? "==" : "!=");
  if (right.type !== "nil") return [checkOf(mustBeEqual ? "equality" : "comparison", [left, right])];
  const check = checkOf("identity", [left]);
  return [{ ...check, expectsSuccess: check.type === "error_check" && mustBeEqual }];
}
function checkOfCall(walk, call, mustHold) {
  const callee = calleeOf(call);
  const name = walk.fullNameOf(callee);
  const operands = [...name.startsWith(".") ? callee?.all("operand") ?? [] : [], ...argumentsOf(call)].slice(0, 2);
  if (/errors\.(?:Is|As\w*)$/.test(name)) return { type: "error_check", subjects: operands.slice(0, 1) };
  if (/^(?:reflect|bytes|slices|maps|strings|.*\/(?:cmp|proto))\.(?:Deep)?Equal\w*$/.test(name))
    return checkOf(mustHold ? "equality" : "comparison", operands);
  if (/^(?:bytes|slices|strings)\.(?:Contains|Has)\w*$/.test(name)) return checkOf("membership", operands.slice(0, 1));
  return checkOf("generic", [call]);
}
function checkOf(type, operands) {
  const isExpected = ({ text }) => Number(EXPECTED_NAME.test(text));
  const subjects = operands.toSorted((a, b) => isExpected(a) - isExpected(b));
  const ofContents = subjects.some((subject) => subject.type === "index_expression" || subject.text.startsWith("len("));
  return { type: subjects.some(({ text }) => ERROR_NAME.test(text)) ? "error_check" : type, subjects, ofContents };
}

// src/languages/go/extract/assertions.ts
var FAILS = /^\.(?:(?:Error|Fatal)f?|Fail(?:Now)?)$/;
var ASSERTION_PACKAGE = /\/(?:assert|require)\.\w+$/;
var ASSERTER = /(?:^|\.)(?:Require|Assert)\(\)$|^(?:assert|require)\.New\(\w+\)$/;
var RECOVER_DISTANCE = 200;
function recordAssertion(walk, name, call) {
  const receiver = calleeOf(call)?.get("operand");
  if (FAILS.test(name) && isTestHandle(walk, receiver)) {
    recordFailure(walk, call);
    return;
  }
  const isFunction = ASSERTION_PACKAGE.test(name);
  if (!isFunction && !(name.startsWith(".") && isAsserter(walk, receiver))) return;
  const args = argumentsOf(call).slice(isFunction ? 1 : 0);
  const check = checkOfLibraryCall(walk, name.slice(name.lastIndexOf(".") + 1), args, !name.startsWith("gotest.tools"));
  if (check) record(walk, call, check);
}
function isTestHandle(walk, receiver) {
  if (receiver?.type === "identifier") return walk.testHandles.has(walk.name(receiver.text));
  return /\.(?:T\(\)|t|tb)$/.test(receiver?.text ?? "");
}
function isAsserter(walk, receiver) {
  if (!receiver) return false;
  const value = receiver.type === "identifier" ? walk.name(receiver.text) : void 0;
  return ASSERTER.test(receiver.text) || value !== void 0 && walk.asserters.has(value);
}
function recordFailure(walk, call) {
  const { guard } = walk.context;
  if (guard && walk.assertedGuards.has(guard)) return;
  if (guard) walk.assertedGuards.add(guard);
  const last = guard?.conditions.at(-1);
  if (!guard || !last) {
    walk.tests.assertion("generic", call, []);
    return;
  }
  const place = { start: Math.min(guard.statement.start, at(guard.conditions, 0).start), end: last.end };
  for (const check of checksOfGuard(walk, guard, place)) record(walk, place, check);
}
function checksOfGuard(walk, { statement, conditions, isNegated }, place) {
  const [own, outer] = walk.context.bodies;
  const checks = conditions.flatMap(
    (condition) => checksOfCondition(walk, condition, isNegated, statement.get("initializer"))
  );
  const before = statement.slice(Math.max(own?.start ?? 0, statement.start - RECOVER_DISTANCE), place.end ?? 0);
  if (!own || !outer || !before.includes("recover()")) return checks;
  const expectsSuccess = conditions.some(({ text }) => text.endsWith("!= nil")) !== isNegated;
  return [{ type: "error_check", subjects: [{ start: own.end, end: outer.end }], expectsSuccess }];
}
function record(walk, place, { type, subjects, expectsSuccess, ofContents }) {
  walk.tests.assertion(type, place, subjects, ofContents);
  if (expectsSuccess) at(walk.facts.assertions, walk.facts.assertions.length - 1).expectsSuccess = true;
}

// src/languages/go/extract/file-paths.ts
var BUILDS_PATH = /^(?:path(?:\/filepath)?\.(?:Join|Dir|Abs|Clean|FromSlash)|fmt\.Sprintf)$/;
var MAX_DEPTH = 12;
function pathOf(walk, node, depth = 0) {
  if (!node || depth > MAX_DEPTH) return UNKNOWN_PATH;
  const inner = (child) => pathOf(walk, child, depth + 1);
  const text = stringOf(node);
  if (text !== void 0) return literalPath(text);
  if (node.type === "identifier") return walk.paths.of(walk.scope.find(node.text) ?? UNKNOWN, node.text);
  if (node.type === "binary_expression" && node.after(0) === "+") return concatenatePaths(node.children.map(inner));
  if (node.type !== "call_expression") return UNKNOWN_PATH;
  const name = walk.fullNameOf(calleeOf(node));
  if (name === "os.Getwd") return WORKING_FOLDER;
  if (name === "runtime.Caller") return OWN_FILE;
  if (!BUILDS_PATH.test(name)) return namedPath(name.slice(name.lastIndexOf(".") + 1));
  const parts = argumentsOf(node).map(inner);
  if (name === "fmt.Sprintf") return formatted(parts);
  return name.endsWith(".Dir") ? parentPath(joinPaths(parts)) : joinPaths(parts);
}
function formatted([format, ...args]) {
  if (format?.base.kind !== "cwd") return UNKNOWN_PATH;
  const pieces = format.pattern.split(/%[^a-z%]*[a-z]/);
  return concatenatePaths(
    pieces.flatMap((piece, index) => [...index > 0 ? [args[index - 1] ?? UNKNOWN_PATH] : [], literalPath(piece)])
  );
}

// src/languages/go/extract/http.ts
var ROUTE = /^(?:([A-Z]+) +)?(\/.*)$/;
var NEW_REQUEST = /^net\/http(?:\/httptest)?\.NewRequest(WithContext)?$/;
function withHttpFacts(walk, call, name, walkArguments) {
  const args = argumentsOf(call);
  const verb = name.slice(name.lastIndexOf(".") + 1).toLowerCase();
  if (walk.inTest) recordClientCall(walk, call, name, verb);
  const [, prefix, path] = ROUTE.exec(stringOf(args[0]) ?? "") ?? [];
  const isOfRouter = name.startsWith(".") || name.startsWith("net/http.Handle");
  if (path === void 0 || args.length < 2 || !isOfRouter) return walkArguments();
  const receiver = calleeOf(call)?.get("operand");
  const router = receiver?.type === "identifier" && name.startsWith(".") ? walk.name(receiver.text) : UNKNOWN;
  if (!HTTP_METHODS.has(verb) && !/^(?:handle(?:func)?|any|all|mount)$/.test(verb)) return walkArguments();
  const { result, used } = walk.registering(walkArguments);
  const methods = HTTP_METHODS.has(verb) ? [verb] : prefix ? [prefix.toLowerCase()] : [];
  const handler = result.at(-1) ?? UNKNOWN;
  if (verb === "mount") walk.facts.http.push({ kind: "mount", router, prefix: path, mounted: handler });
  else recordEndpoint(walk, { router, methods, path, name: null, handler, used });
  return result;
}
function recordClientCall(walk, call, name, verb) {
  const match = NEW_REQUEST.exec(name);
  const args = argumentsOf(call).slice(match?.[1] ? 1 : 0);
  const isShorthand = HTTP_METHODS.has(verb) && (name.startsWith("net/http.") || args[0]?.type === "binary_expression");
  if (!match && !isShorthand) return;
  const method = match ? /(\w+?)"?$/.exec(args[0]?.text.replace("http.Method", "") ?? "")?.[1]?.toLowerCase() ?? "" : verb;
  const { base, pattern } = pathOf(walk, args[match ? 1 : 0]);
  recordRequest(walk, call, HTTP_METHODS.has(method) ? method : null, base.kind === "cwd" ? pattern : `*${pattern}`);
}

// src/languages/go/extract/strings.ts
var PLAIN_WORD = /^[a-z][a-z\d_-]*$/;
function recordString(walk, node) {
  const text = stringOf(node) ?? "";
  walk.literal(node.span);
  if (!PLAIN_WORD.test(text) || walk.unit.kind === "variable" || walk.listsFolders) walk.string(text);
  for (const name of templateMembers(text)) walk.string(name);
}
function recordPathWords(walk, args) {
  for (const argument of args) walk.string(stringOf(argument) ?? "");
}

// src/languages/go/extract/reads.ts
var READS_FILE = /^(?:(?:os|io\/ioutil)\.(?:ReadFile|Open|OpenFile)|(?:text|html)\/template\.ParseFiles)$/;
var LISTS_FOLDER = /^(?:(?:os|io\/ioutil)\.(?:ReadDir|DirFS|OpenRoot)|path\/filepath\.Walk(?:Dir)?|net\/http\.Dir)$/;
var GLOBS = /^(?:path\/filepath\.Glob|(?:text|html)\/template\.ParseGlob)$/;
var PARSES_CODE = /^go\/parser\.Parse(File|Dir)$/;
function recordCallReads(walk, name, args) {
  const record2 = (kind, path2) => walk.fileRead(kind, fromTestFolder(walk, path2));
  const callee = name.slice(name.lastIndexOf(".") + 1);
  const parsed = PARSES_CODE.exec(name)?.[1];
  const path = () => pathOf(walk, args[parsed ? 1 : 0]);
  if (READS_FILE.test(name) || parsed === "File") record2("text", path());
  else if (LISTS_FOLDER.test(name) || parsed === "Dir") record2("listing", filesBelow(path()));
  else if (GLOBS.test(name)) record2("listing", globFrom(void 0, path()));
  else if (!BUILDS_PATH.test(name))
    walk.paths.passed(
      callee,
      !name.startsWith("."),
      args.map((argument) => passedPath(walk, argument))
    );
  if (/^path(?:\/filepath)?\./.test(name) || TAKES_PATHS.test(callee)) recordPathWords(walk, args);
}
function passedPath(walk, argument) {
  const path = pathOf(walk, argument);
  return /^\.\.\/[\w.]/.test(path.pattern) ? fromTestFolder(walk, path) : path;
}
function fromTestFolder(walk, path) {
  const isRelative = path.base.kind === "cwd" && !path.pattern.startsWith("/");
  return walk.inTest && isRelative ? joinPaths([OWN_FOLDER, path]) : path;
}

// src/languages/go/extract/spawns.ts
var SPAWNS = /^(?:os\/exec\.Command(?:Context)?|os\.StartProcess|syscall\.(?:Fork)?Exec|gotest\.tools\/.*icmd\.(?:Run)?Command)$/;
function recordSpawn(walk, name, call) {
  if (!SPAWNS.test(name)) return;
  const args = argumentsOf(call).slice(name.endsWith("Context") ? 1 : 0);
  const words = args.flatMap((argument) => argument.descendants().flatMap((node) => stringOf(node) ?? []));
  if (walk.inTest && args[0]?.text === "os.Args[0]") walk.import("module", OWN_BINARY);
  else walk.spawn(stringOf(args[0]) === void 0 ? "unnamed" : "named", words, call);
}

// src/languages/go/extract/tests.ts
var TEST_NAME = new RegExp("^(?:Test|Fuzz)(?!\\p{Ll})", "u");
var PRINTS = /^fmt\.Print/;
function isTest(walk, node) {
  const name = node.get("name")?.text ?? "";
  if (name === "TestMain") return /\bT\)$/.test(node.get("parameters")?.text ?? "");
  return TEST_NAME.test(name) || new RegExp("^Example(?!\\p{Ll})", "u").test(name) && walk.directives.outputOf(node) !== void 0;
}
function isSuiteTest(method) {
  const hasNoSignature = method.get("parameters")?.children.length === 0 && !method.get("result");
  return hasNoSignature && method.get("name")?.text.startsWith("Test") === true;
}
function embedsSuite(walk, type) {
  const fields = walk.inTest && type.type === "struct_type" ? type.children[0]?.children ?? [] : [];
  return fields.some((field) => !field.get("name") && typeNameOf(field.get("type"))?.text.endsWith("Suite"));
}
function defineTest(walk, node, container, owner) {
  const first = walk.facts.units.length;
  walkTest(walk, node, locationOf(walk, node, owner), container);
  const tests = walk.facts.units.slice(first).flatMap(({ kind }, index) => kind === "test" ? first + index : []);
  return walk.values.either(...tests.map((id) => walk.values.unit(id)));
}
function defineSubtest(walk, call) {
  const [title, body] = argumentsOf(call);
  const name = stringOf(title);
  const outer = walk.enclosing(({ kind }) => kind !== "closure");
  if (name === void 0 || body?.type !== "func_literal" || outer?.kind !== "test") return false;
  const takesHandle = /\btesting\.T\)$|^\(\)$/.test(body.get("parameters")?.text ?? "");
  if (walk.fullNameOf(calleeOf(call)) !== ".Run" || !takesHandle || walk.unit !== outer) return false;
  const location = walk.location(`${outer.name}/${name.replace(/\s/g, "_")}`, call);
  walkTest(walk, body, { ...location, bodyStart: body.get("body")?.start ?? body.end }, null);
  return true;
}
function walkTest(walk, node, location, container) {
  const [first] = statementsIn(node.get("body"));
  const disabled = /^\w+(?:\.T\(\))?\.Skip(?:f|Now)?\(/.test(first?.text ?? "");
  walk.inUnit(
    { kind: "test", container, testCode: true, disabled, ...location },
    () => walk.inScope(() => {
      walkFunction(walk, node);
      if (walk.directives.outputOf(node)) recordPrintedValues(walk, node);
    })
  );
}
function recordPrintedValues(walk, example) {
  const prints = example.descendants().filter((node) => node.type === "call_expression" && PRINTS.test(walk.fullNameOf(calleeOf(node))));
  for (const call of prints) walk.tests.assertion("equality", call, argumentsOf(call));
  const output = walk.directives.outputOf(example);
  if (output && prints.length === 0) walk.tests.assertion("equality", output, []);
}

// src/languages/go/extract/calls.ts
var REFLECTS = /^(?:\.MethodByName|\.NumMethod|net\/rpc\.Register\w*|\.RegisterName)$/;
function walkCall(walk, node) {
  const target = calleeOf(node);
  const args = argumentsOf(node);
  const name = walk.fullNameOf(target);
  if (isConversion(node) || BASIC_TYPES.has(name)) return walkConversion(walk, target, args);
  if (walk.inTest && defineSubtest(walk, node)) return read(walk, target);
  mentionTypes(walk, node.get("type_arguments"));
  const callee = evaluateCallee(walk, target);
  const values = withHttpFacts(walk, node, name, () => args.map((argument) => pass(walk, argument)));
  walk.site("call", callee, node);
  if (walk.inTest && /(?:^|\.)(?:Test|Example)/.test(name)) walk.site("setup", callee);
  if (REFLECTS.test(name)) walk.site("mention", walk.values.member(UNKNOWN, "*"));
  recordCallEffects(walk, name, callee, values, walk.lineOf(node));
  recordCallReads(walk, name, args);
  recordSpawn(walk, name, node);
  if (walk.inTest) recordAssertion(walk, name, node);
  return resultOf(walk, name, callee, args, values);
}
function evaluateCallee(walk, target) {
  const [operand, ...indexes] = target?.children ?? [];
  if (!operand || target?.type !== "generic_type" && target?.type !== "index_expression")
    return evaluate(walk, target);
  for (const index of indexes) {
    if (index.type === "type_arguments") mentionTypes(walk, index);
    else read(walk, index);
  }
  return target.type === "generic_type" ? namedType(walk, operand) : evaluate(walk, operand);
}
function pass(walk, argument) {
  const value = evaluate(walk, argument);
  return walk.site("pass", value, argument);
}
function walkConversion(walk, type, args) {
  mentionTypes(walk, type);
  for (const argument of args) read(walk, argument);
  return valueOfType(walk, type);
}
function resultOf(walk, name, callee, [first], values) {
  const [value = UNKNOWN] = values;
  if (name === "make" || name === "new") {
    const isValue = /^(?:call_expression|composite_literal)$/.test(first?.type ?? "");
    return isValue ? value : valueOfType(walk, first);
  }
  if (name === "append") return walk.values.either(value, walk.listOf(values.slice(1)));
  return name === "net/http.HandlerFunc" ? value : walk.values.wrap("result", callee);
}

// src/languages/go/extract/expressions.ts
var REFERENCE = /^(?:identifier|selector_expression)$/;
function read(walk, node) {
  const value = evaluate(walk, node);
  return node && REFERENCE.test(node.type) ? walk.site("read", value, node) : value;
}
function evaluate(walk, node) {
  if (!node) return UNKNOWN;
  const [first, second] = node.children;
  switch (node.type) {
    case "identifier":
      return walk.name(node.text);
    case "selector_expression":
      return first?.type === "identifier" ? walk.qualified(first.text, second?.text ?? "") : walk.values.member(evaluate(walk, first), second?.text ?? "");
    case "call_expression":
    case "type_conversion_expression":
      return walkCall(walk, node);
    case "func_literal":
      return defineClosure(walk, node);
    case "composite_literal":
      return walkComposite(walk, node);
    case "parenthesized_expression":
    case "literal_element":
    case "variadic_argument":
    case "slice_expression":
      return node.children.map((part) => read(walk, part))[0] ?? UNKNOWN;
    case "unary_expression":
      return node.text.startsWith("<-") ? itemOf(walk, read(walk, first)) : read(walk, first);
    case "index_expression":
      return itemOf(walk, node.children.map((part) => read(walk, part))[0] ?? UNKNOWN);
    case "type_assertion_expression":
      read(walk, first);
      mentionAssertedType(walk, second);
      return valueOfType(walk, second);
    case "binary_expression":
      return walkBinary(walk, node);
    case "interpreted_string_literal":
    case "raw_string_literal":
      recordString(walk, node);
      return EXTERNAL;
    default:
      return walkOther(walk, node);
  }
}
function walkOther(walk, node) {
  if (/_type$|^type_(?:identifier|instantiation_expression)$/.test(node.type)) mentionTypes(walk, node);
  else for (const child of node.children) walkStatement(walk, child);
  return EXTERNAL;
}
function walkBinary(walk, node) {
  const left = read(walk, node.get("left"));
  const operator = node.after(0);
  const walkRight = () => read(walk, node.get("right"));
  const right = operator === "&&" || operator === "||" ? walk.shortCircuit(walkRight) : walkRight();
  return /^[-+*/%&|^]$/.test(operator) && (left !== EXTERNAL || right !== EXTERNAL) ? UNKNOWN : EXTERNAL;
}
function walkComposite(walk, node) {
  const type = node.get("type");
  for (const name of namesIn(walk, type)) walk.site("read", name);
  const items = walkElements(walk, node.get("body"), type);
  const value = valueOfType(walk, type);
  if (type && namedType(walk, type) !== EXTERNAL) return walk.values.wrap("new", namedType(walk, type));
  return walk.values.get(value).kind === "list" ? walk.values.either(value, walk.listOf(items)) : value;
}
function walkElements(walk, body, type) {
  const itemType = type?.get("element") ?? type?.get("value");
  const walkElement = (element, ownType) => {
    const [inner] = element?.children ?? [];
    if (inner?.type !== "literal_value") return read(walk, inner);
    walkElements(walk, inner, ownType);
    return UNKNOWN;
  };
  return (body?.children ?? []).map((element) => {
    const key = element.get("key");
    if (key?.children[0]?.type !== "identifier" || itemType) walkElement(key, type?.get("key"));
    else if (type?.type !== "struct_type") walk.site("mention", walk.name(key.text));
    return walkElement(element.get("value") ?? element, itemType);
  });
}

// src/languages/go/extract/type-declarations.ts
function defineType(walk, spec, isTopLevel) {
  const name = spec.get("name")?.text ?? "";
  const type = spec.get("type");
  if (!type) return;
  const variable = isTopLevel ? walk.name(name) : walk.scope.bind(name, walk.values.variable(name));
  const location = walk.location(name, spec);
  const isAlias = spec.type === "type_alias" && !/^(?:struct|interface)_type$/.test(type.type);
  const header = isAlias ? { kind: "variable", ...location } : { kind: "class", holdsTests: embedsSuite(walk, type), watchesSubclasses: false, ...location };
  const unit = walk.inUnit(
    header,
    () => walk.inScope(() => {
      declareTypeParameters(walk, spec);
      mentionTypes(walk, type);
      if (isAlias) return walk.values.assign(variable, namedType(walk, type));
      const container = walk.container(type.type === "interface_type" ? "interface" : "class", name);
      walk.values.assign(variable, walk.values.container(container));
      if (isTopLevel) walk.methodContainers.set(name, container);
      addMembers(walk, name, type, container);
    })
  );
  if (isAlias) walk.values.assign(variable, walk.values.unit(unit));
}
function addMembers(walk, name, type, container) {
  if (type.type === "struct_type") addFields(walk, type, container);
  else if (type.type === "interface_type") addInterfaceMembers(walk, name, type, container);
  else if (/^(?:slice|array|map|channel)_type$/.test(type.type))
    walk.addMember(container, ITEM, itemOf(walk, valueOfType(walk, type)));
  else walk.addBase(container, namedType(walk, type));
}
function addInterfaceMembers(walk, name, type, container) {
  at(walk.facts.containers, container).structural = true;
  for (const element of type.children) {
    const method = element.get("name")?.text;
    const [embedded] = element.children;
    if (method) walk.addMember(container, method, defineSignature(walk, `${name}.${method}`, element));
    else if (embedded && element.children.length === 1) walk.addBase(container, namedType(walk, embedded));
  }
}
function defineSignature(walk, name, element) {
  const unit = walk.inUnit({ kind: "signature", ...walk.location(name, element) }, () => recordResults(walk, element));
  return walk.values.unit(unit);
}

// src/languages/go/extract/variables.ts
function assignSpec(walk, { source }, declare2) {
  const type = source.get("type");
  mentionTypes(walk, type);
  const declared = valueOfType(walk, type);
  for (const variable of assignAll(walk, source.get("value")?.children ?? [], declare2))
    walk.values.assign(variable, declared);
}
function walkAssignment(walk, node) {
  const [left = [], right] = [node.get("left")?.children, node.get("right")];
  const sources = right?.type === "expression_list" ? right.children : right ? [right] : [];
  const declares = node.after(0).includes(":=");
  assignAll(walk, sources, () => left.map((target) => declares ? declare(walk, target) : write(walk, target)));
}
function declare(walk, { text }) {
  return text === "_" ? UNKNOWN : walk.scope.own(text) ?? walk.scope.bind(text, walk.values.variable(text));
}
function write(walk, target) {
  if (target.text === "_") return UNKNOWN;
  const isLocal = target.type === "identifier" && walk.scope.find(target.text) !== void 0;
  const value = isLocal ? walk.name(target.text) : read(walk, target);
  const isInside = target.type === "unary_expression" || target.type === "index_expression";
  walk.effects.written(isInside ? walk.values.wrap("element", holderOf(walk, target)) : value, walk.lineOf(target));
  return value;
}
function holderOf(walk, node) {
  const [inner] = node.children;
  if (!inner) return node.type === "identifier" ? walk.name(node.text) : UNKNOWN;
  const field = node.get("field")?.text;
  if (field && inner.type === "identifier") return walk.qualified(inner.text, field);
  return field ? walk.values.member(holderOf(walk, inner), field) : holderOf(walk, inner);
}
function assignAll(walk, sources, walkTargets) {
  const values = sources.map((source) => read(walk, source));
  const paths = sources.map((source) => pathOf(walk, source));
  const targets = walkTargets();
  targets.forEach((target, index) => {
    const [source, path] = [sources[index] ?? sources[0], paths[index] ?? paths[0]];
    if (target === UNKNOWN || !source) return;
    walk.values.assign(target, values[index] ?? resultAt(walk, values[0] ?? UNKNOWN, index));
    walk.tests.assigningFrom(source, () => walk.tests.assigned(target));
    if (walk.inTest && /^(?:assert|require)\.New\(/.test(source.text)) walk.asserters.add(target);
    if (path) walk.paths.assign(target, path);
  });
  return targets;
}

// src/languages/go/extract/statements.ts
var EXITS = /^(?:return|continue|break|goto)\b|^panic\(/;
function walkStatements(walk, block) {
  for (const statement of statementsIn(block)) walkStatement(walk, statement);
}
function walkStatement(walk, node) {
  if (!node) return;
  const handler = HANDLERS[node.type];
  if (handler) handler(walk, node);
  else read(walk, node);
}
var HANDLERS = {
  block: (walk, node) => walk.inScope(() => walkStatements(walk, node)),
  expression_statement: walkExpressionStatement,
  short_var_declaration: walkAssignment,
  assignment_statement: walkAssignment,
  receive_statement: walkAssignment,
  inc_statement: walkIncrement,
  dec_statement: walkIncrement,
  var_declaration: walkVariables,
  const_declaration: walkVariables,
  type_declaration: (walk, node) => specsOf(node).map((spec) => defineType(walk, spec.node, false)),
  return_statement: walkReturn,
  if_statement: (walk, node) => walk.inScope(() => walkIf(walk, node)),
  for_statement: (walk, node) => walk.inScope(() => walkFor(walk, node)),
  expression_switch_statement: (walk, node) => walk.inScope(() => walkSwitch(walk, node)),
  type_switch_statement: (walk, node) => walk.inScope(() => walkSwitch(walk, node)),
  select_statement: walkSwitch,
  labeled_statement: (walk, node) => walkStatement(walk, node.children[1])
};
function walkExpressionStatement(walk, node) {
  read(walk, node.children[0]);
  walk.tests.discarded(node);
}
function walkIncrement(walk, { children: [target] }) {
  if (target) write(walk, target);
}
function walkVariables(walk, node) {
  for (const spec of specsOf(node))
    assignSpec(walk, spec, () => spec.node.all("name").map((name) => declare(walk, name)));
}
function walkReturn(walk, node) {
  const results = node.children[0]?.children ?? [];
  walk.unit.complexity++;
  walk.returns(results.map((result) => read(walk, result))[0] ?? UNKNOWN);
  walk.paths.returned(pathOf(walk, results[0]));
  recordReturnedError(walk, results.at(-1));
}
function walkIf(walk, statement) {
  const [conditions, consequence, alternative] = [
    statement.all("condition"),
    statement.get("consequence"),
    statement.get("alternative")
  ];
  walkStatement(walk, statement.get("initializer"));
  read(walk, conditions[0]);
  const chance = /^err != nil$/.test(conditions[0]?.text ?? "") ? CHANCE.failure : CHANCE.branch;
  walk.within(
    { guard: { statement, conditions, isNegated: false } },
    () => walk.branch(chance, () => walkStatement(walk, consequence))
  );
  if (alternative) {
    const guard = { statement, conditions, isNegated: true };
    walk.within({ guard }, () => walk.conditionally(CHANCE.otherwise, () => walkStatement(walk, alternative)));
  }
  if (EXITS.test(statementsIn(consequence).at(-1)?.text ?? "")) walk.afterEarlyExit();
}
function walkFor(walk, node) {
  const [clause] = node.children;
  if (clause?.type === "range_clause") walkRange(walk, clause);
  else if (clause?.type === "for_clause") for (const part of clause.children) walkStatement(walk, part);
  else if (clause?.field !== "body") read(walk, clause);
  walk.branch(CHANCE.loop, () => walkStatement(walk, node.get("body")));
}
function walkRange(walk, clause) {
  const collection = clause.get("right");
  const item = itemOf(walk, read(walk, collection));
  const declares = clause.after(0).includes(":=");
  (clause.get("left")?.children ?? []).forEach((name, index) => {
    const variable = declares ? declare(walk, name) : write(walk, name);
    if (index === 1) walk.values.assign(variable, item);
    if (variable !== UNKNOWN) walk.tests.assigningFrom(collection, () => walk.tests.assigned(variable));
  });
}
function walkSwitch(walk, node) {
  walkStatement(walk, node.get("initializer"));
  const subject = node.get("value");
  const value = subject ? read(walk, subject) : UNKNOWN;
  const cases = node.children.filter(({ type }) => type.endsWith("_case"));
  for (const statement of cases) {
    const tested = statement.get("value")?.children ?? [];
    const guard = { statement, conditions: subject ? [subject] : tested, isNegated: false };
    walk.inScope(() => {
      for (const each of tested) read(walk, each);
      walkStatement(walk, statement.get("communication"));
      bindTypeCase(walk, node, statement, value);
      walk.within({ guard }, () => walk.branch(armChance(cases.length), () => walkStatements(walk, statement)));
    });
  }
}
function bindTypeCase(walk, node, statement, subject) {
  const types = statement.all("type");
  for (const type of types) mentionAssertedType(walk, type);
  const value = types.length === 1 ? valueOfType(walk, types[0]) : subject;
  for (const alias of node.get("alias")?.children ?? []) {
    const variable = declare(walk, alias);
    walk.values.assign(variable, value);
    walk.tests.assigningFrom(node.get("value"), () => walk.tests.assigned(variable));
  }
}

// src/languages/go/extract/functions.ts
var HANDLES_ERRORS = /\brecover\(\)|\berrors\.(?:Is|As)\w*\b|\berr == /;
function defineFunction(walk, node, method = null, owner) {
  const body = node.get("body");
  const location = locationOf(walk, node, owner);
  const keepsErrors = !walk.inTest && !returnsError(node) && /\berr\b/.test(body?.text ?? "");
  const header = body ? functionHeader(location, walk.commentsAbove(node), {
    method,
    emptyBody: statementsIn(body).length === 0,
    signature: walk.inTest ? null : signatureOf(node),
    catchesErrors: keepsErrors || HANDLES_ERRORS.test(body.text)
  }) : (
    // Its code is written in assembly, or linked from another package.
    { kind: "signature", ...location }
  );
  return walk.values.unit(walk.inUnit(header, () => walk.inScope(() => walkFunction(walk, node))));
}
function defineClosure(walk, node) {
  return walk.closure(node, () => walkFunction(walk, node));
}
function locationOf(walk, node, owner) {
  const name = node.get("name") ?? node;
  const location = walk.location(owner ? `${owner}.${name.text}` : name.text, node, name);
  return { ...location, bodyStart: node.get("body")?.start ?? node.end };
}
function walkFunction(walk, node) {
  declareTypeParameters(walk, node);
  for (const name of receiverTypeParametersOf(node)) walk.scope.bind(name, UNKNOWN);
  const lists = ["receiver", "parameters", "result"].flatMap((field) => node.get(field) ?? []);
  for (const list of lists) mentionTypes(walk, list);
  recordResults(walk, node);
  recordDeclaredEffects(walk, node);
  const parameters = lists.flatMap(
    (list) => (list.type === "parameter_list" ? list.children : []).map((each) => ({
      list,
      each,
      value: valueOfParameter(walk, each)
    }))
  );
  for (const { list, each, value } of parameters) bindParameter(walk, list, each, value);
  const body = node.get("body");
  walk.within({ guard: null, bodies: [body, walk.context.bodies[0]] }, () => walkStatements(walk, body));
}
function receiverTypeParametersOf(node) {
  const list = receiverTypeOf(node)?.descendants().find(({ type }) => type === "type_arguments");
  return list?.children.map(({ text }) => text) ?? [];
}
function valueOfParameter(walk, parameter) {
  const value = valueOfType(walk, parameter.get("type"));
  return parameter.type === "variadic_parameter_declaration" ? walk.values.wrap("list", value) : value;
}
function bindParameter(walk, list, parameter, value) {
  const type = parameter.get("type");
  const isHandle = /^testing\.(?:[TBF]|TB)$/.test(
    walk.fullNameOf(type?.type === "pointer_type" ? type.children[0] : type)
  );
  for (const { text } of parameter.all("name")) {
    const variable = walk.scope.bind(text, walk.values.variable(text, value));
    if (isHandle) walk.testHandles.add(variable);
    if (list.field === "receiver" && (walk.unit.kind === "test" || /suite$/i.test(type?.text ?? "")))
      walk.asserters.add(variable);
    if (list.field === "receiver" && type?.type === "pointer_type") walk.effects.setOrigin(variable, "receiver");
    if (list.field === "parameters") walk.effects.setOrigin(variable, "parameter");
  }
}
function recordDeclaredEffects(walk, node) {
  if (returnsOnlyReceiver(node)) return;
  const line = walk.lineOf(node.get("name") ?? node);
  for (const { text } of resultTypesOf(node))
    walk.effects.addUnlessInClosure(text === "error" ? "ErrorReturn" : "ReturnValue", line);
}
function returnsOnlyReceiver(node) {
  const type = receiverTypeOf(node);
  if (type?.type !== "pointer_type" || node.get("result")?.text !== type.text) return false;
  const name = node.get("receiver")?.children[0]?.get("name")?.text;
  return node.descendants().every((each) => {
    if (each.type === "return_statement") return each.children[0]?.text === name;
    return !each.get("left")?.children.some(({ text }) => text === name) || each.type !== "assignment_statement";
  });
}
function returnsError(node) {
  return resultTypesOf(node).at(-1)?.text === "error";
}
function signatureOf(node) {
  const parameters = (node.get("parameters")?.children ?? []).flatMap((each) => {
    const names = each.all("name").map(({ text }) => text);
    const kind = each.type === "variadic_parameter_declaration" ? "rest" : "positional";
    const type = each.get("type")?.text ?? null;
    return (names.length > 0 ? names : ["_"]).map((name) => ({ name, type, optional: false, kind }));
  });
  return {
    parameters,
    returns: node.get("result")?.text ?? null,
    receiver: node.type === "method_declaration",
    async: false,
    generic: node.get("type_parameters") !== void 0,
    public: isExported(node.get("name")?.text ?? "")
  };
}

// src/languages/go/extract/methods.ts
var CALLED_WITH_OWN_TYPES = /^(?:Equal|Less|Compare|Cmp|Clone|DeepCopy|Run|(?:Before|After)(?:Apply|Resolve|Reset|Run))$/;
function defineMethod(walk, node, isTestFile2) {
  const [owner = "", name = ""] = [typeNameOf(receiverTypeOf(node))?.text, node.get("name")?.text];
  const container = getOrCreate(walk.methodContainers, owner, () => extensionOf(walk, owner, node));
  const method = {
    container,
    implicit: false,
    fromTrait: false,
    abstract: false,
    interfaceTypes: interfaceTypesOf(walk, node, owner)
  };
  const isTest2 = isTestFile2 && isSuiteTest(node);
  walk.addMember(
    container,
    name,
    isTest2 ? defineTest(walk, node, container, owner) : defineFunction(walk, node, method, owner)
  );
}
function extensionOf(walk, owner, firstMethod) {
  const [{ end }, line] = [walk.tree.root, walk.lineOf(firstMethod)];
  const location = { name: owner, line, endLine: line, span: [end, end], bodyStart: end };
  let container = 0;
  walk.inUnit({ kind: "class", holdsTests: false, watchesSubclasses: false, ...location }, () => {
    container = walk.container("class", owner, walk.name(owner));
  });
  return container;
}
function interfaceTypesOf(walk, node, owner) {
  const name = node.get("name")?.text ?? "";
  if (!isExported(name)) return [walk.name(owner)];
  if (CALLED_WITH_OWN_TYPES.test(name)) return [];
  return walk.inScope(() => {
    for (const parameter of receiverTypeParametersOf(node)) walk.scope.bind(parameter, UNKNOWN);
    return [...namesIn(walk, node.get("parameters")), ...namesIn(walk, node.get("result"))];
  });
}

// src/languages/go/extract/declarations.ts
function walkDeclarations(walk, isTestFile2) {
  const declarations = walk.tree.root.children;
  for (const name of new Set(declarations.flatMap(declaredNames))) {
    const variable = walk.scope.bind(name, walk.values.variable(name));
    walk.addMember(MODULE_CONTAINER, name, variable);
    walk.effects.setOrigin(variable, "global");
  }
  for (const node of declarations.filter(({ type }) => type === "type_declaration"))
    for (const spec of specsOf(node)) defineType(walk, spec.node, true);
  for (const node of declarations) {
    if (node.type === "function_declaration") walkFunction2(walk, node, isTestFile2);
    else if (node.type === "method_declaration") defineMethod(walk, node, isTestFile2);
    else if (node.type === "var_declaration" || node.type === "const_declaration")
      for (const spec of specsOf(node)) defineVariables(walk, node, spec);
    else if (!/^(?:package_clause|(?:import|type)_declaration)$/.test(node.type)) walkStatement(walk, node);
    mentionLinkedNames(walk, node);
  }
}
function declaredNames(node) {
  const isGroup = /^(?:const|var|type)_declaration$/.test(node.type);
  const named = isGroup ? specsOf(node).map((spec) => spec.node) : node.type === "function_declaration" ? [node] : [];
  return named.flatMap((each) => each.all("name").map(({ text }) => text)).filter((name) => name !== "_" && name !== "init");
}
function walkFunction2(walk, node, isTestFile2) {
  const value = isTestFile2 && isTest(walk, node) ? defineTest(walk, node, null) : defineFunction(walk, node);
  walk.values.assign(variableNamed(walk, node.get("name")), value);
  if (isSetup(node)) walk.site("setup", value);
}
function defineVariables(walk, declaration, spec) {
  const names = spec.node.all("name");
  const location = walk.location(names.map(({ text }) => text).join(", "), spec.node);
  const directives = [...walk.directives.above(declaration), ...walk.directives.above(spec.node)];
  const variables = names.map((name) => variableNamed(walk, name));
  const unit = walk.inInitialiser({ kind: "variable", ...location }, () => {
    for (const pattern of embedPatternsIn(directives)) walk.import("module", EMBED + pattern);
    assignSpec(walk, spec, () => variables);
  });
  for (const variable of variables) walk.values.assign(variable, walk.values.unit(unit));
}
function mentionLinkedNames(walk, node) {
  for (const { text } of walk.directives.above(node)) {
    const [, local, path, name] = /^\/\/(?:export|go:linkname) +(\S+)(?: +(\S+)\.(\w+))?/.exec(text) ?? [];
    if (local) walk.site("mention", walk.name(local));
    if (path && name) walk.site("mention", walk.packageMember(path, name));
  }
}
function variableNamed(walk, name) {
  return walk.scope.own(name?.text ?? "") ?? UNKNOWN;
}

// src/languages/go/extract/walk.ts
var Walk = class extends TreeFactsBuilder {
  context = { guard: null, bodies: [] };
  directives = new Directives(this.tree);
  imports = importsOf(this.tree.root);
  /** By the name of a type, the container to which this file adds its methods. */
  methodContainers = /* @__PURE__ */ new Map();
  /** The variables that hold a `*testing.T` or the like. */
  testHandles = /* @__PURE__ */ new Set();
  /** The variables that have testify's assertions as methods: a suite's receiver, or the result of `assert.New(t)`. */
  asserters = /* @__PURE__ */ new Set();
  /** The guards that have been recorded as assertions. */
  assertedGuards = /* @__PURE__ */ new Set();
  listsFolders = /\.(?:ReadDir|Walk|WalkDir|Glob|DirFS|ParseDir)\(/.test(this.tree.root.text);
  #pathByName = new Map(this.imports.map(({ name, path }) => [name, path]));
  #names = /* @__PURE__ */ new Map();
  /** What a name with no qualifier means. One that the file does not declare is another file's, or else predeclared. */
  name(name) {
    const own = this.scope.find(name);
    if (own !== void 0) return own;
    if (name === "_" || BASIC_TYPES.has(name)) return EXTERNAL;
    return getOrCreate(this.#names, name, () => {
      const others = BUILTINS.has(name) ? [this.values.external(name)] : this.#inImports(".", name);
      const inPackage = this.packageMember(OWN_PACKAGE, name);
      return others.length > 0 ? this.values.first(inPackage, ...others) : inPackage;
    });
  }
  /** What `qualifier.name` means. The qualifier is a package or a variable. */
  qualified(qualifier, name) {
    const path = this.importPathOf(qualifier);
    if (path !== void 0) return this.packageMember(path, name);
    const member = this.values.member(this.name(qualifier), name);
    const ofUnnamed = this.scope.find(qualifier) === void 0 ? this.#inImports(null, name) : [];
    return ofUnnamed.length > 0 ? this.values.first(this.site("read", member), ...ofUnnamed) : member;
  }
  /** Undefined unless the name is that of an import, and no variable hides it. */
  importPathOf(qualifier) {
    return this.scope.find(qualifier) === void 0 ? this.#pathByName.get(qualifier) : void 0;
  }
  /** `os.ReadFile` or `path/filepath.Join` for a member of an import, `.Close` for any other, and else the bare name. */
  fullNameOf(node) {
    if (node?.type !== "selector_expression" && node?.type !== "qualified_type")
      return node?.type.endsWith("identifier") ? node.text : "";
    const [qualifier, member] = node.children;
    const path = qualifier?.type.endsWith("identifier") ? this.importPathOf(qualifier.text) : void 0;
    return `${path ?? ""}.${member?.text}`;
  }
  packageMember(importPath, name) {
    if (isStandard(importPath)) return this.values.external(`${importPath}.${name}`);
    const specifier = nameSpecifier(importPath, name);
    return getOrCreate(this.#names, specifier, () => {
      const variable = this.values.variable(name, this.import("name", specifier, MODULE_UNIT));
      this.facts.imported.push(variable);
      this.effects.setOrigin(variable, "global");
      return variable;
    });
  }
  #inImports(importName, name) {
    if (!this.#pathByName.has(importName)) return [];
    return this.imports.filter((each) => each.name === importName).map(({ path }) => this.packageMember(path, name));
  }
};

// src/languages/go/extract/index.ts
var extract = (path, text, isTestCode) => {
  const walk = new Walk(text, isTestCode, trees.parse(path, text), parse);
  const { facts, directives, imports, tree } = walk;
  const clause = tree.root.ofType("package_clause");
  facts.packageName = clause?.children[0]?.text ?? "";
  facts.buildConstraint = clause && buildConstraintIn(directives.above(clause));
  facts.runsOnLoad = runsOnInitialisation(tree.root, imports);
  for (const specifier of [OWN_PACKAGE, ...imports.map((each) => each.path)]) walk.import("module", specifier);
  walkDeclarations(walk, isTestFile(path));
  facts.comments = tree.comments.filter((comment) => !directives.all.has(comment)).map(({ span }) => span);
  return facts;
};
export {
  extract
};
