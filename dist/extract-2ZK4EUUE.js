import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  TARGET_WRAPPERS,
  UNPACKING,
  Walk,
  accessorOf,
  argumentsOf,
  assignParameter,
  declareNames,
  decoratorsOf,
  fixtureOf,
  hasDecorator,
  injectFixture,
  isSkipped,
  keywordOf,
  lastSegment,
  mayRegister,
  mentionTypes,
  namedValue,
  ordersTests,
  parametersOf,
  parametrizedNames,
  parse,
  patternOf,
  positionalArguments,
  receiverValue,
  statementsOf,
  targetNames,
  trees,
  typeValue,
  walkImport,
  walkImportFrom
} from "./chunk-JZNLXMSR.js";
import {
  ANY_FIXTURE,
  ENTRY_POINTS,
  NEEDED_FIXTURES
} from "./chunk-RGBCY7UQ.js";
import "./chunk-NG5NPPKI.js";
import {
  runsOnLoad
} from "./chunk-VP6GFOYM.js";
import {
  GENERAL_REQUESTS,
  HTTP_METHODS,
  recordEndpoint,
  recordRequest,
  routerBeingDefined
} from "./chunk-DZAVM6WC.js";
import {
  stringsIn
} from "./chunk-X5XVY7IP.js";
import {
  CACHE_NAME,
  CHANCE,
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
  globFrom,
  joinPaths,
  literalPath,
  modulePath,
  namedPath,
  parentPath
} from "./chunk-IMYLT23B.js";
import "./chunk-LDSUQ5DO.js";
import "./chunk-T3VQHATD.js";
import {
  EXTERNAL,
  MODULE_CONTAINER,
  UNKNOWN
} from "./chunk-BIBAEV6M.js";
import {
  at
} from "./chunk-R64VFNBZ.js";
import "./chunk-DNEYAPVX.js";
import "./chunk-SF7VGXCW.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/python/extract/doctests.ts
var PROMPT = /^[ \t]*(?:r?["']{3})?>>> /m;
var IMPORT = /(?:>>>|\.\.\.|;)[ \t]+(?:from ([\w.]+) )?import \(?([^;#\n]*)/g;
function doctestImports(text) {
  if (!PROMPT.test(text)) return void 0;
  return [...text.matchAll(IMPORT)].flatMap(([, from, list = ""]) => {
    const names = list.split(",").flatMap((entry) => /[\w.]+/.exec(entry)?.[0] ?? []);
    return from === void 0 ? names : [from, ...names.map((name) => `${from.replace(/\.$/, "")}.${name}`)];
  });
}

// src/languages/python/extract/assertions.ts
var OPERATORS = {
  ...{ "==": "equality", is: "identity", "is not": "identity", in: "membership", "not in": "membership" },
  ...{ "!=": "comparison", "<": "comparison", "<=": "comparison", ">": "comparison", ">=": "comparison" }
};
var ASSERTION_NAMES = [
  [/^(?:raises|assertRaises\w*|assert_raises\w*)$/, "error_check"],
  [/^assertIs(?:Not)?(?:None)?$/, "identity"],
  [/^assert(?:Not)?In$/, "membership"],
  [/^assert(?:Not\w*Equals?|Less\w*|Greater\w*)$/, "comparison"],
  [/^assert\w*(?:Equals?|_equal|_allclose)$/, "equality"],
  [/^_?assert(?:[A-Z_]|$)|^warns$/, "generic"]
];
var MOCK_ASSERTION = /^assert_(?:called|not_called|any_call|has_calls|awaited)/;
var READS_CONTENTS = /^(?:len|list|sorted|set|tuple|any|all)\(/;
function recordAssert(walk, statement) {
  let [test] = statement.children;
  while (test?.type === "parenthesized_expression") [test] = test.children;
  if (test?.type === "call" && typeOfCall(walk, test) === "error_check") {
    record(walk, "error_check", statement, subjectsOf(test, "error_check"));
    return;
  }
  const type = test?.type === "comparison_operator" && OPERATORS[test.after(0).replace(/\s+/, " ")] || "generic";
  const operands = test && type !== "generic" ? test.children : [test];
  record(walk, type, statement, operands);
}
function recordAssertCall(walk, call, body) {
  if (call?.type !== "call" || !walk.inTest) return;
  const type = typeOfCall(walk, call);
  if (type) record(walk, type, call, body ? [body] : subjectsOf(call, type));
}
function typeOfCall(walk, call) {
  const target = call.get("function");
  const name = target?.get("attribute")?.text ?? lastSegment(walk.dotted(target));
  return ASSERTION_NAMES.find(([pattern]) => pattern.test(name))?.[1];
}
function subjectsOf(call, type) {
  const target = call.get("function");
  if (MOCK_ASSERTION.test(target?.get("attribute")?.text ?? "")) return [target?.get("object")];
  const args = argumentsOf(call).filter((argument) => argument.get("name")?.text !== "msg");
  return type === "error_check" ? args.slice(1) : args;
}
function record(walk, type, node, operands) {
  const subjects = type === "membership" ? operands.slice(0, 2).toReversed() : operands;
  walk.tests.assertion(
    type,
    node,
    subjects,
    type === "membership" || subjects.some((subject) => subject?.type === "subscript" || READS_CONTENTS.test(subject?.text ?? ""))
  );
}

// src/languages/python/extract/effects.ts
var MUTATORS = wordSet(`
  append appendleft extend insert remove pop popitem clear sort reverse add discard update setdefault
`);
var CALLS = [
  [/^print to stderr$|^sys\.stderr\.write$|^warnings\.warn$/, "StderrWrite"],
  [/^print$|^sys\.stdout\.write$|^click\.s?echo$/, "StdoutWrite"],
  [/(?:^|\.)_?(?:logging|logger|log|LOGGER)\.(?:debug|info|warning|error|exception|critical|log)$/, "LogWrite"],
  [/^(?:sys\.exit|os\._exit|exit|quit)$/, "ProcessExit"],
  [/^open to write$|\.(?:write_text|write_bytes|mkdir|makedirs|touch)$/, "FileSystemWrite"],
  [/^os\.(?:rename|replace)$|^shutil\.(?:copy|move)\w*$/, "FileSystemWrite"],
  [/\.(?:unlink|rmdir|rmtree)$|^os\.remove$/, "FileSystemDelete"],
  [/\.(?:chmod|chown|utime)$/, "FileSystemMeta"],
  [/^os\.(?:putenv|environ\.(?:update|setdefault|pop))$/, "EnvVarMutation"],
  [/^time\.(?:time|sleep|monotonic|perf_counter)\w*$|\.(?:now|utcnow|today)$/, "TimeDependency"],
  [/^(?:open|input)$|^os\.(?!path\.|fspath)|^uuid\.uuid[14]$/, "input"],
  [/\.(?:read_text|read_bytes|exists|isfile|isdir|is_file|is_dir|iterdir|getenv|abspath|realpath)$/, "input"],
  [/^(?:subprocess|socket|requests|httpx|urllib\.request|sqlite3)\./, "input"],
  [/^(?:random|secrets|shutil|tempfile|glob|importlib)\./, "input"]
];
function recordCallEffects(walk, call, name, callee) {
  const line = walk.lineOf(call);
  const writes = name === "open" && /[wax+]/.test(patternOf(keywordOf(call, "mode") ?? argumentsOf(call)[1]));
  const toStderr = name === "print" && keywordOf(call, "file")?.text.endsWith("stderr");
  walk.effects.called(writes ? "open to write" : toStderr ? "print to stderr" : name, callee, CALLS, line);
  const value = walk.values.get(callee);
  if (value.kind === "member" && MUTATORS.has(value.name)) walk.effects.mutated(value.of, line);
}

// src/languages/python/extract/http.ts
var DJANGO_PATH = /^django\.(?:conf\.)?urls\.(path|re_path|url)$/;
var BUILDS_URL = /^(?:reverse|reverse_lazy|url_for|url_path_for)$/;
function withHttpFacts(walk, call, name, walkArguments) {
  if (walk.inTest && call.slice(call.start - 1, call.start) !== "@") recordClientCall(walk, call, lastSegment(name));
  if (DJANGO_PATH.test(name) || lastSegment(name) === "add_url_rule") {
    const { result, used } = walk.registering(walkArguments);
    recordUrlRule(walk, call, name, { handler: result.findLast((id) => id !== EXTERNAL) ?? UNKNOWN, used });
    return result;
  }
  recordRouterCall(walk, call, lastSegment(name));
  return walkArguments();
}
function recordClientCall(walk, call, name) {
  const args = argumentsOf(call);
  if (BUILDS_URL.test(name)) {
    const target = { name: patternOf(args[0]) };
    walk.facts.http.push({ kind: "request", unit: walk.unitId, span: call.span, method: null, target });
  } else if (HTTP_METHODS.has(name) || GENERAL_REQUESTS.has(name)) {
    const url = keywordOf(call, "url") ?? keywordOf(call, "path") ?? args[name === "request" ? 1 : 0];
    recordRequest(walk, call, HTTP_METHODS.has(name) ? name : null, patternOf(url));
  }
}
function recordUrlVariable(walk, assignment) {
  if (walk.inTest && /(?:url|endpoint)$/i.test(assignment.get("left")?.text ?? ""))
    recordRequest(walk, assignment, null, patternOf(assignment.get("right")));
}
function recordUrlRule(walk, call, name, { handler, used }) {
  const [pattern, view] = argumentsOf(call);
  const isRegExp = /\.(?:re_path|url)$/.test(name);
  const path = isRegExp ? pathOfRegExp(patternOf(pattern)) : patternOf(pattern);
  const router = DJANGO_PATH.test(name) ? walk.module : receiverOf(walk, call);
  if (view?.type === "call" && lastSegment(walk.dotted(view.get("function"))) === "include") {
    const [included] = argumentsOf(view);
    const mounted = stringsIn(included)[0] ?? namedValue(walk, included);
    walk.facts.http.push({ kind: "mount", router, prefix: path, mounted });
    return;
  }
  const [viewClass] = used.map((id) => walk.values.get(id)).flatMap((value) => value.kind === "member" && value.name === "as_view" ? value.of : []);
  const endpointName = stringsIn(keywordOf(call, "name") ?? keywordOf(call, "endpoint"))[0] ?? null;
  recordEndpoint(walk, { router, methods: [], path, name: endpointName, handler: viewClass ?? handler, used });
}
function pathOfRegExp(source) {
  return source.replace(/\((?:\?P<(\w+)>)?[^()]*\)/g, "<$1>").replace(/[$?\\^]/g, "");
}
function recordRouterCall(walk, call, name) {
  const defines = name === "APIRouter" || name === "Blueprint";
  if (!defines && name !== "include_router" && name !== "register_blueprint") return;
  const written = keywordOf(call, "prefix") ?? keywordOf(call, "url_prefix");
  const prefix = written ? patternOf(written) : "";
  walk.facts.http.push(
    defines ? { kind: "prefix", router: routerBeingDefined(walk) ?? UNKNOWN, prefix } : { kind: "mount", router: receiverOf(walk, call), prefix, mounted: namedValue(walk, argumentsOf(call)[0]) }
  );
}
function isEndpointDecorator({ expression, dotted, name }) {
  const takesPath = HTTP_METHODS.has(name) || name === "route" || name === "api_route";
  return takesPath && dotted !== name && /^(?:\/|$)/.test(decoratorPath(expression));
}
function recordDecoratedEndpoints(walk, decorators, code) {
  for (const { expression, name: method } of decorators.filter(isEndpointDecorator)) {
    const listed = stringsIn(keywordOf(expression, "methods")).map((text) => text.toLowerCase());
    const methods = HTTP_METHODS.has(method) ? [method] : keywordOf(expression, "methods") ? listed : ["get"];
    const router = receiverOf(walk, expression);
    recordEndpoint(walk, { router, methods, path: decoratorPath(expression), ...code });
  }
}
function decoratorPath(call) {
  return patternOf(keywordOf(call, "path") ?? argumentsOf(call)[0]);
}
function receiverOf(walk, call) {
  return namedValue(walk, call.get("function")?.get("object"));
}

// src/languages/python/extract/injection.ts
var DEPENDS = /^fastapi\.(?:params\.)?(?:Depends|Security)$/;
function walkDepends(walk, call, name) {
  if (!DEPENDS.test(name)) return null;
  for (const argument of argumentsOf(call)) walk.site("framework", evaluate(walk, argument), argument);
  return UNKNOWN;
}
function recordInjectedParameters(walk, parameters) {
  if (!walk.usesFastApi) return;
  for (const { annotation, defaultNode } of parameters) {
    walk.site("framework", namedValue(walk, annotation?.children[0]));
    for (const node of [annotation, defaultNode].flatMap((part) => part?.descendants() ?? []))
      if (node.type === "call") walkDepends(walk, node, walk.dotted(node.get("function")));
  }
}

// src/languages/python/extract/loads.ts
var IMPORTERS = wordSet("import_module __import__ run_module importorskip import_string resolve_name locate");
var FILE_IMPORTERS = wordSet("spec_from_file_location SourceFileLoader run_path");
function recordLoadByName(walk, node, name) {
  const last = lastSegment(name);
  const pattern = patternOf(argumentsOf(node)[0]).replace(":", ".");
  const computed = pattern.includes("*");
  if (last === "usefixtures") {
    for (const argument of argumentsOf(node)) walk.site("setup", walk.import("fixture", patternOf(argument)));
    return EXTERNAL;
  }
  if (last === "getfixturevalue" || last === "lazy_fixture") {
    const fixture = walk.import("fixture", computed ? ANY_FIXTURE : pattern);
    return walk.values.wrap("result", walk.site("setup", fixture, node));
  }
  if (IMPORTERS.has(last) && !computed && !pattern.startsWith(".")) {
    return walk.site(last === "import_module" ? "mention" : "read", walk.import("module", pattern), node);
  }
  if (IMPORTERS.has(last)) walk.computedImport(pattern.replace(/^\.+/, "*."), node);
  else if (FILE_IMPORTERS.has(last)) walk.computedImport("*", node);
  else if (/^(?:iter_)?entry_points$/.test(last)) walk.computedImport(ENTRY_POINTS, node);
  else return null;
  return last === "entry_points" ? EXTERNAL : UNKNOWN;
}

// src/languages/python/extract/mocks.ts
var PATCHES = /(?:^|\.)(?:mock(?:er)?\.patch(?:\.object)?|monkeypatch\.setattr)$/;
function recordMock(walk, call, name, [object = UNKNOWN]) {
  if (!PATCHES.test(name) || keywordOf(call, "wraps")) return;
  const [first, second] = argumentsOf(call).map(patternOf);
  const byPath = first !== void 0 && !first.includes("*");
  if (!byPath && (second === void 0 || second.includes("*"))) return;
  const target = byPath ? walk.import("module", first) : walk.values.member(object, second ?? "");
  walk.site("mock", target, call);
}

// src/languages/python/extract/paths.ts
var JOINS_ARGUMENTS = /^(?:(?:pathlib\.)?(?:Pure)?(?:Posix)?Path|(?:os\.|posix)path\.(?:join|abspath|realpath|normpath)|os\.fspath|str)$/;
var JOINS_TO_RECEIVER = wordSet("joinpath resolve absolute expanduser as_posix");
var PACKAGE_PATH = /^(?:importlib[._]resources\.(?:files|path)|pkg_resources\.resource_filename)$/;
var MAX_PARENTS = 32;
function pathOf(walk, node) {
  const paths = (nodes) => nodes.map((each) => pathOf(walk, each));
  switch (node?.type) {
    case "string":
    case "concatenated_string":
      return concatenatePaths(
        paths(node.children.filter(({ type }) => type !== "string_start" && type !== "string_end"))
      );
    case "string_content":
      return literalPath(node.text);
    case "interpolation":
    case "parenthesized_expression":
      return pathOf(walk, node.children[0]);
    case "keyword_argument":
      return pathOf(walk, node.get("value"));
    case "identifier":
      if (node.text === "__file__") return OWN_FILE;
      return node.text === "__path__" ? OWN_FOLDER : walk.paths.of(walk.find(node.text), node.text);
    case "binary_operator":
      if (node.after(0) === "/") return joinPaths(paths(node.children));
      if (node.after(0) === "+") return concatenatePaths(paths(node.children));
      return node.children[0]?.type === "string" ? formattedPath(patternOf(node)) : UNKNOWN_PATH;
    case "boolean_operator":
    case "conditional_expression":
    case "list":
      return bestPath(paths(node.children));
    case "attribute":
      return attributePath(walk, node);
    case "subscript":
      return subscriptPath(walk, node);
    case "call":
      return builtPath(walk, node) ?? namedPath(lastSegment(walk.dotted(node.get("function"))));
    default:
      return UNKNOWN_PATH;
  }
}
function builtPath(walk, call) {
  const name = walk.dotted(call.get("function"));
  const args = positionalArguments(call);
  const receiver = call.get("function")?.get("object");
  const paths = (nodes) => nodes.map((each) => pathOf(walk, each));
  if (name === "os.getcwd" || name.endsWith("Path.cwd")) return WORKING_FOLDER;
  if (JOINS_ARGUMENTS.test(name)) return args.length > 0 ? joinPaths(paths(args)) : WORKING_FOLDER;
  if (name === "os.path.dirname") return parentPath(pathOf(walk, args[0]));
  if (name === "inspect.getfile" || name === "inspect.getsourcefile") return fileDefining(walk, args[0]);
  if (PACKAGE_PATH.test(name)) return pathInPackage(walk, args);
  if (!receiver) return null;
  const method = lastSegment(name);
  if (JOINS_TO_RECEIVER.has(method)) return joinPaths(paths([receiver, ...args]));
  if (method === "with_name") return joinPaths([parentPath(pathOf(walk, receiver)), ...paths(args)]);
  if (method === "with_suffix")
    return concatenatePaths([parentPath(pathOf(walk, receiver)), literalPath("/*"), ...paths(args)]);
  return method === "format" && receiver.type === "string" ? formattedPath(patternOf(receiver).replace(/\{[^}]*\}/g, "*")) : null;
}
function pathInPackage(walk, [anchor, ...rest]) {
  const isOwn = !anchor || anchor.text === "__package__" || anchor.text === "__name__";
  const { base, pattern } = pathOf(walk, anchor);
  const module = isOwn ? OWN_FILE : base.kind === "cwd" ? modulePath(pattern) : fileDefining(walk, anchor);
  return joinPaths([parentPath(module), ...rest.map((each) => pathOf(walk, each))]);
}
function fileDefining(walk, node) {
  const isImported = walk.importedNames.has(walk.scope.find(node?.text.split(".", 1)[0] ?? "") ?? UNKNOWN);
  return isImported ? modulePath(walk.dotted(node)) : UNKNOWN_PATH;
}
function attributePath(walk, node) {
  const object = node.get("object");
  const name = node.get("attribute")?.text ?? "";
  if (name === "parent") return parentPath(pathOf(walk, object));
  if (name === "__file__") return fileDefining(walk, object);
  if (name === "__path__") return parentPath(fileDefining(walk, object));
  if (name === "pardir") return literalPath("..");
  return name === "rootpath" || name === "rootdir" ? PACKAGE_FOLDER : namedPath(name);
}
function subscriptPath(walk, node) {
  const value = node.get("value");
  if (value?.text.endsWith("__path__")) return pathOf(walk, value);
  const index = Number(node.get("subscript")?.text);
  return value?.get("attribute")?.text === "parents" && index >= 0 && index < MAX_PARENTS ? parentPath(pathOf(walk, value.get("object")), index + 1) : UNKNOWN_PATH;
}
function formattedPath(pattern) {
  return pattern.startsWith("*") ? { ...UNKNOWN_PATH, pattern: pattern.slice(1) } : literalPath(pattern);
}

// src/languages/python/extract/reads.ts
var OPENS_FILE = wordSet("open io.open codecs.open tokenize.open");
var LISTS_FOLDER = wordSet("os.listdir os.scandir pkgutil.iter_modules");
var WALKS_FOLDER = wordSet("os.walk pkgutil.walk_packages");
var READS_SOURCE = wordSet("inspect.getsource inspect.getsourcelines inspect.getcomments inspect.findsource");
var READS_RESOURCE = /^(?:importlib[._]resources\.(?:read|open)_\w+|pkgutil\.get_data|pkg_resources\.resource_(?:string|stream))$/;
var LISTS_RESOURCES = /^(?:importlib[._]resources\.contents|pkg_resources\.resource_listdir)$/;
var IGNORES_CONTENTS = /^(?:sys\.path|os\.path|os\.environ|site)\.|(?:^|\.)(?:print|chdir|makedirs|syspath_prepend|setenv|relative_to)$/;
function recordFileReads(walk, call, name) {
  const read2 = functionRead(walk, call, name) ?? methodRead(walk, call, lastSegment(name));
  if (read2) walk.fileRead(...read2);
  else if (!IGNORES_CONTENTS.test(name) && builtPath(walk, call) === null)
    walk.paths.passed(
      lastSegment(name),
      walk.importedNames.has(walk.find(call.get("function")?.text.split(".", 1)[0] ?? "")),
      argumentsOf(call).map((argument) => pathOf(walk, argument))
    );
}
function functionRead(walk, call, name) {
  const [first, second] = argumentsOf(call);
  if (OPENS_FILE.has(name)) return ["text", isForWriting(call, second) ? UNKNOWN_PATH : pathOf(walk, first)];
  if (LISTS_FOLDER.has(name)) return ["entries", filesBelow(pathOf(walk, first))];
  if (WALKS_FOLDER.has(name)) return ["listing", filesBelow(pathOf(walk, first))];
  if (READS_SOURCE.has(name)) return ["text", fileDefining(walk, first)];
  if (READS_RESOURCE.test(name)) return ["text", pathInPackage(walk, positionalArguments(call).slice(0, 2))];
  if (LISTS_RESOURCES.test(name)) return ["entries", filesBelow(pathInPackage(walk, positionalArguments(call)))];
  if (name === "exec" && first?.type !== "string") return ["evaluation", UNKNOWN_PATH];
  if (name === "glob.glob" || name === "glob.iglob") {
    const root = keywordOf(call, "root_dir");
    return ["listing", globFrom(root && pathOf(walk, root), pathOf(walk, first))];
  }
  if (name !== "jinja2.PackageLoader") return null;
  const folder = second ? pathOf(walk, second) : literalPath("templates");
  return ["text", filesBelow(joinPaths([pathInPackage(walk, first ? [first] : []), folder]))];
}
function methodRead(walk, call, method) {
  const receiver = call.get("function")?.get("object");
  const [first] = argumentsOf(call);
  if (!receiver) return null;
  switch (method) {
    case "read_text":
    case "read_bytes":
      return ["text", pathOf(walk, receiver)];
    case "open":
      if (first && first.type !== "keyword_argument" && first.type !== "string") return null;
      return isForWriting(call, first) ? null : ["text", pathOf(walk, receiver)];
    case "iterdir":
      return ["entries", filesBelow(pathOf(walk, receiver))];
    case "walk":
      return positionalArguments(call).length === 0 ? ["listing", filesBelow(pathOf(walk, receiver))] : null;
    case "glob":
      return ["listing", globFrom(pathOf(walk, receiver), pathOf(walk, first))];
    case "rglob":
      return ["listing", globFrom(pathOf(walk, receiver), joinPaths([literalPath("**"), pathOf(walk, first)]))];
    default:
      return null;
  }
}
function isForWriting(call, mode) {
  return /^[wax][bt]?$/.test(patternOf(keywordOf(call, "mode") ?? mode));
}

// src/languages/python/extract/spawns.ts
var SPAWNERS = [
  /^subprocess\.(?:run|call|check_call|check_output|Popen|getoutput|getstatusoutput)$/,
  /^os\.(?:system|popen|exec\w+|spawn\w+)$/,
  /^(?:asyncio\.create_subprocess_\w+|pexpect\.\w+|(?:pytester|testdir|script_runner)\.run\w*)$/
];
function recordSpawn(walk, call, name) {
  if (!SPAWNERS.some((pattern) => pattern.test(name))) return;
  const [argument] = argumentsOf(call);
  const command = argument?.get("value") && argument.type === "keyword_argument" ? argument.get("value") : argument;
  const program = command?.type === "list" || command?.type === "tuple" ? command.children[0] : command;
  const words = stringsIn(call.get("arguments"));
  const isComputed = patternOf(program).trimStart().split(/\s/, 1)[0]?.includes("*");
  walk.spawn(call.text.includes("sys.executable") ? "self" : isComputed ? "unnamed" : "named", words, call);
}

// src/languages/python/extract/calls.ts
var PROTOCOL_FUNCTIONS = wordSet("len str repr bool hash iter next int float bytes reversed");
var KEEPS_ITEMS = wordSet("list tuple set sorted reversed iter");
var RETURNS_ITEM = wordSet("get pop setdefault");
var ONLY_INSPECTS = wordSet(`
  isinstance issubclass callable hasattr wraps update_wrapper signature iscoroutinefunction cast
`);
var LISTS_MEMBERS = wordSet("inspect.getmembers dir vars");
function walkCall(walk, node) {
  const target = node.get("function");
  const name = walk.dotted(target);
  const dependency = walkDepends(walk, node, name);
  if (dependency !== null) return dependency;
  const callee = evaluate(walk, target);
  const use = ONLY_INSPECTS.has(lastSegment(name)) ? "mention" : "pass";
  const args = withHttpFacts(
    walk,
    node,
    name,
    () => argumentsOf(node).map((argument) => walk.site(use, evaluate(walk, argument), argument))
  );
  recordMock(walk, node, name, args);
  recordSpawn(walk, node, name);
  recordFileReads(walk, node, name);
  walk.site("call", callee, node);
  recordCallEffects(walk, node, name, callee);
  return builtinResult(walk, node, name, args) ?? recordLoadByName(walk, node, name) ?? methodResult(walk, callee);
}
function methodResult(walk, callee) {
  const value = walk.values.get(callee);
  const result = walk.values.wrap("result", callee);
  if (value.kind !== "member") return result;
  if (value.name === "__subclasses__") walk.site("reflect", value.of);
  if (RETURNS_ITEM.has(value.name)) return walk.values.either(result, walk.values.wrap("element", value.of));
  return value.name === "values" ? walk.values.either(result, walk.values.wrap("list", walk.values.wrap("element", value.of))) : result;
}
function builtinResult(walk, node, name, [first = UNKNOWN, second = UNKNOWN]) {
  const { method } = walk.context;
  if (PROTOCOL_FUNCTIONS.has(name)) walk.implicit(first, `__${name}__`, node);
  if (KEEPS_ITEMS.has(name))
    return walk.values.either(
      walk.values.wrap("list", walk.values.wrap("element", first)),
      walk.implicit(first, "__iter__", node)
    );
  if (["globals", "locals", "eval", "exec"].includes(name)) walk.site("reflect", walk.module);
  if (LISTS_MEMBERS.has(name)) walk.site("reflect", argumentsOf(node).length > 0 ? first : walk.module);
  if (name === "super" && method) return walk.values.wrap("bases", walk.values.container(method.container));
  if (name === "type" && method?.self === first) return walk.values.container(method.container);
  if (name === "functools.partial" || name === "copy.copy" || name === "copy.deepcopy") return first;
  if (/^typing(?:_extensions)?\.cast$/.test(name))
    return walk.values.either(typeValue(walk, argumentsOf(node)[0]), second);
  return name === "getattr" ? walkGetattr(walk, node, first) : null;
}
function walkGetattr(walk, node, object) {
  const attribute = patternOf(argumentsOf(node)[1]);
  if (!attribute.includes("*")) return walk.site("read", walk.values.member(object, attribute), node);
  if (/[^*]/.test(attribute)) walk.site("mention", walk.values.member(UNKNOWN, attribute));
  walk.site("reflect", object);
  return UNKNOWN;
}
function applyDecorators(walk, decorators) {
  return decorators.flatMap((decorator) => {
    const { expression } = decorator;
    if (ordersTests(decorator)) walk.facts.ordersTests = true;
    const value = walk.site("call", evaluate(walk, expression), expression);
    return mayRegister(decorator) ? value : [];
  });
}

// src/languages/python/extract/compile-errors.ts
function checkBlock(walk, block) {
  const leading = block.children.filter((_, index) => index === 0 || block.after(index - 1) !== ";");
  const before = (node) => node.slice(walk.lines.startOf(walk.lineOf(node)), node.start);
  const indents = new Set(leading.map((statement) => before(statement).replace(/^.*\f/, "").length));
  if (indents.size > 1 || leading.length === 0) reportProblem(walk, "wrong indentation", block);
  const outdated = block.ofType("print_statement") ?? block.ofType("exec_statement");
  if (outdated && !outdated.ofType("chevron")) reportProblem(walk, "a Python 2 statement", outdated);
}
function checkAwait(walk, node) {
  if (walk.function?.signature?.async === false && walk.scope === walk.context.outerScope)
    reportProblem(walk, '"await" outside an async function', node);
}
function checkParameters(walk, definition) {
  let followsDefault = false;
  for (const parameter of definition.get("parameters")?.children ?? []) {
    if (parameter.text.startsWith("*")) return;
    if (parameter.get("value")) followsDefault = true;
    else if (followsDefault && parameter.type !== "positional_separator")
      reportProblem(walk, "a parameter with no default after one with a default", parameter);
  }
}
function reportProblem(walk, what, node) {
  walk.facts.problem ??= `there is ${what} on or below line ${walk.lineOf(node)}`;
}

// src/languages/python/extract/signature.ts
function signatureOf(node, receiver) {
  const written = node.get("parameters")?.children ?? [];
  const firstKeyword = written.findIndex(({ text }) => text.startsWith("*"));
  const parameters = written.flatMap((parameter, index) => {
    const name = /^\**(\w+)/.exec(parameter.text)?.[1];
    const isKeyword = firstKeyword !== -1 && index > firstKeyword;
    const kind = parameter.text.startsWith("*") ? "rest" : isKeyword ? "keyword" : "positional";
    return name ? [{ name, type: parameter.get("type")?.text ?? null, optional: parameter.get("value") !== void 0, kind }] : [];
  });
  return {
    parameters: parameters.slice(Number(receiver)),
    returns: node.get("return_type")?.text ?? null,
    receiver,
    async: node.text.startsWith("async"),
    generic: node.get("type_parameters") !== void 0,
    public: !node.get("name")?.text.startsWith("_")
  };
}
function contractKindsOf(body, docstring, decorators) {
  const uses = (library) => decorators.some(({ dotted }) => dotted.startsWith(`${library}.`));
  const found = {
    assert: body?.ofType("assert_statement") !== void 0,
    // PEP 316 writes them in the docstring: `pre: n > 0`, `post[items]: len(items) > 0`.
    docstring: /^\s*(?:["']{3})?(?:pre|post(?:\[[^\]]*\])?)::?\s/m.test(docstring),
    icontract: uses("icontract"),
    deal: uses("deal")
  };
  return ["assert", "docstring", "icontract", "deal"].filter((kind) => found[kind]);
}

// src/languages/python/extract/functions.ts
var DUCK_TYPED = wordSet(`
  acquire close default emit fileno filter flush format get items keys read readinto readline release seek send tell
  throw values write
`);
var MODULE_HOOK = /^(?:pytest_\w+|__getattr__|__dir__|load_tests|(?:setup|teardown)(?:_module|_function)?|(?:setUp|tearDown)Module)$/;
function defineFunction(walk, node, outer) {
  const name = node.get("name")?.text ?? "";
  const decorators = decoratorsOf(walk, outer);
  const header = headerOf(walk, node, outer, decorators);
  const parameters = parametersOf(node);
  checkParameters(walk, node);
  const { definingUnit, owner } = walk.context;
  const fixture = header.kind === "function" ? header.fixture : null;
  const ownsDecorators = header.kind === "test" || fixture !== null;
  const walkHeader = () => ({
    registering: ownsDecorators ? [] : applyDecorators(walk, decorators),
    defaults: parameters.map(({ defaultNode }) => read(walk, defaultNode))
  });
  const { result, used } = walk.asUnit(
    definingUnit,
    () => decorators.some(isEndpointDecorator) ? walk.registering(walkHeader) : { result: walkHeader(), used: [] }
  );
  const { registering, defaults } = result;
  if (header.kind === "function") header.decorators = registering;
  const id = walk.inUnit(header, (unit) => {
    if (ownsDecorators) applyDecorators(walk, decorators);
    if (registering.length > 0 || name === "__init__")
      for (const { annotation } of parameters) mentionTypes(walk, annotation);
    recordInjectedParameters(walk, parameters);
    const scope = new Scope(walk.context.outerScope);
    walk.within(
      { outerScope: scope, definingUnit: unit },
      () => walk.inScope(() => walkFunction(walk, node, parameters, defaults, decorators), scope)
    );
  });
  const value = walk.values.unit(id);
  walk.assign(name, value);
  recordDecoratedEndpoints(walk, decorators, { name, handler: value, used });
  if (fixture?.automatic && owner) walk.site("setup", value);
  else if (walk.unit.kind === "module" ? MODULE_HOOK.test(name) : !owner) walk.site("mention", value);
}
function headerOf(walk, node, outer, decorators) {
  const name = node.get("name")?.text ?? "";
  const { owner } = walk.context;
  const fixture = fixtureOf(decorators, name);
  const isCollected = walk.isTestCode && name.startsWith("test") && (owner ? owner.holdsTests : walk.unit.kind === "module");
  const prefix = owner?.name ?? walk.enclosing((unit) => unit.kind !== "closure" && unit.kind !== "variable")?.name;
  const body = node.get("body");
  const location = walk.location(prefix ? `${prefix}.${name}` : name, outer, node.get("name"));
  location.bodyStart = body?.start ?? node.end;
  const disabled = isSkipped(decorators);
  if (hasDecorator(decorators, "overload")) return { kind: "signature", ...location };
  if (isCollected && !fixture) return { kind: "test", container: owner?.container ?? null, disabled, ...location };
  const docstring = body?.children[0]?.children[0]?.type === "string" ? body.children[0].text : "";
  return functionHeader(location, `${walk.commentsAbove(outer, node)}
${docstring}`, {
    method: owner && {
      container: owner.container,
      // Special methods such as `__eq__`. Calls of `__init_subclass__` are recorded where a subclass is defined.
      implicit: /^__(?!init_subclass)\w+__$/.test(name) || DUCK_TYPED.has(name),
      fromTrait: false,
      abstract: isPlaceholder(body)
    },
    emptyBody: isPlaceholder(body),
    accessor: accessorOf(decorators),
    hasCacheDecorator: decorators.some(({ dotted }) => CACHE_NAME.test(dotted)) || void 0,
    signature: walk.isTestCode ? null : signatureOf(node, owner !== null && !hasDecorator(decorators, "staticmethod")),
    contracts: contractKindsOf(body, docstring, decorators),
    disabled,
    fixture
  });
}
function isPlaceholder(body) {
  const statements = (body?.children ?? []).filter(
    ({ type, children }) => type !== "expression_statement" || children[0]?.type !== "string"
  );
  return statements.every(({ text }) => /^(?:pass$|\.\.\.$|raise NotImplementedError\b)/.test(text));
}
function walkFunction(walk, node, parameters, defaults, decorators) {
  const { owner } = walk.context;
  const bound = parameters.map((parameter, index) => ({
    ...parameter,
    variable: walk.scope.bind(parameter.name, walk.values.variable(parameter.name)),
    defaultValue: defaults[index] ?? UNKNOWN
  }));
  const isMethod = owner !== null && !hasDecorator(decorators, "staticmethod");
  const [receiver, first] = isMethod ? bound : [void 0, ...bound];
  const method = isMethod ? { container: owner.container, self: receiver?.variable ?? UNKNOWN } : walk.context.method;
  walk.within({ owner: null, method }, () => {
    if (isMethod && method) walk.values.assign(method.self, receiverValue(walk, node, decorators, method.container));
    const takesFixtures = walk.unit.kind === "test" || Boolean(walk.function?.fixture);
    const parametrized = parametrizedNames(decorators);
    for (const parameter of bound) {
      assignParameter(walk, parameter, parameter === receiver ? "receiver" : "parameter");
      if (takesFixtures && parameter !== receiver && !parametrized.has(parameter.name))
        injectFixture(walk, parameter, node);
    }
    if (walk.unit.kind === "test") walk.site("setup", walk.import("fixture", NEEDED_FIXTURES), node);
    walkBody(walk, node, first?.variable);
  });
}
function walkBody(walk, node, firstArgument) {
  const body = node.get("body");
  const firstSite = walk.facts.sites.length;
  walk.returns(typeValue(walk, node.get("return_type")));
  if (body) declareNames(walk, body);
  walkBlock(walk, body);
  const uses = walk.facts.sites.slice(firstSite).filter(({ value }) => value === firstArgument);
  if (walk.function)
    walk.function.onlyCallsArgument = uses.length > 0 && uses.every(({ kind }) => kind === "call" || kind === "mention");
}
function defineLambda(walk, node) {
  return walk.closure(node, () => {
    const parameters = parametersOf(node).map(({ name, defaultNode }) => ({ name, value: read(walk, defaultNode) }));
    for (const { name, value } of parameters) walk.scope.bind(name, walk.values.variable(name, value));
    walk.returns(read(walk, node.get("body")));
  });
}

// src/languages/python/extract/strings.ts
function walkString(walk, node) {
  walk.literal(node.span);
  for (const part of node.children) {
    if (part.type === "interpolation") for (const inner of part.children) read(walk, inner);
    if (part.type !== "string_content") continue;
    walk.string(part.text);
    if (walk.isTestCode && part.text.length < 80)
      for (const word of part.text.split(/[\s/:]+/)) walk.string(word.replaceAll("-", "_"));
    if (part.text.includes("{")) for (const [, name = ""] of part.text.matchAll(/\.([A-Za-z_]\w*)/g)) walk.string(name);
  }
  return EXTERNAL;
}

// src/languages/python/extract/expressions.ts
var OPERATORS2 = {
  ...{ "+": "add", "-": "sub", "*": "mul", "/": "truediv", "//": "floordiv", "%": "mod", "**": "pow", "@": "matmul" },
  ...{ "&": "and", "|": "or", "^": "xor", "<<": "lshift", ">>": "rshift" },
  ...{ "==": "eq", "!=": "eq", "<": "lt", "<=": "le", ">": "gt", ">=": "ge" }
};
function read(walk, node) {
  const value = evaluate(walk, node);
  return node && walk.values.get(value).kind !== "result" ? walk.site("read", value, node) : value;
}
function evaluate(walk, node) {
  switch (node?.type) {
    case void 0:
    case "none":
      return UNKNOWN;
    case "identifier":
      return walk.find(node.text);
    case "attribute":
      if (node.text === "os.environ") walk.unit.impure = true;
      return walk.values.member(evaluate(walk, node.get("object")), node.get("attribute")?.text ?? "");
    case "call":
      return walkCall(walk, node);
    case "parenthesized_expression":
    case "await":
      if (node.type === "await") checkAwait(walk, node);
      return evaluate(walk, node.children[0]);
    case "keyword_argument":
      return evaluate(walk, node.get("value"));
    case "lambda":
      return defineLambda(walk, node);
    case "string":
      return walkString(walk, node);
    case "subscript":
      return walkSubscript(walk, node);
    default:
      return evaluateCompound(walk, node);
  }
}
function evaluateCompound(walk, node) {
  const [first, second, third] = node.children;
  switch (node.type) {
    case "conditional_expression": {
      read(walk, second);
      const chosen = walk.branch(CHANCE.branch, () => read(walk, first));
      return walk.values.either(
        chosen,
        walk.nested(CHANCE.otherwise, () => read(walk, third))
      );
    }
    case "boolean_operator":
      return walk.values.either(
        read(walk, first),
        walk.shortCircuit(() => read(walk, second))
      );
    case "binary_operator":
    case "comparison_operator":
    case "augmented_assignment":
      return walkOperator(walk, node);
    // `(cart := load())`.
    case "named_expression": {
      const value = read(walk, second);
      (walk.scope.find(first?.text ?? "") === void 0 ? declareTarget : assignTarget)(walk, first, value);
      return value;
    }
    case "yield":
      return walkYield(walk, node);
    case "list":
    case "tuple":
    case "set":
    case "expression_list":
    case "dictionary":
      return walk.listOf(node.children.map((item) => read(walk, item)));
    // The items of `{"a": cart}` are its values, since those are what a subscript returns.
    case "pair":
      read(walk, first);
      return read(walk, second);
    case "list_comprehension":
    case "set_comprehension":
    case "dictionary_comprehension":
    case "generator_expression":
      return walk.inScope(() => walkComprehension(walk, node));
    default:
      for (const child of node.children) read(walk, child);
      return EXTERNAL;
  }
}
function itemOf(walk, node) {
  const collection = read(walk, node);
  const iterator = node ? walk.implicit(collection, "__iter__", node) : UNKNOWN;
  const next = node ? walk.implicit(iterator, "__next__", node) : UNKNOWN;
  return walk.values.either(walk.values.wrap("element", collection), walk.values.wrap("element", iterator), next);
}
function walkSubscript(walk, node) {
  const object = read(walk, node.get("value"));
  for (const index of node.all("subscript")) read(walk, index);
  if (node.text === "sys.modules[__name__]") walk.site("reflect", walk.module, node);
  const generic = /(?:^|\.)_?[A-Z]\w*[a-z]\w*$/.test(walk.dotted(node.get("value"))) ? object : EXTERNAL;
  return walk.values.either(walk.values.wrap("element", object), walk.implicit(object, "__getitem__", node), generic);
}
function walkOperator(walk, node) {
  const [left = UNKNOWN, right = UNKNOWN] = node.children.map((operand) => read(walk, operand));
  const operator = node.after(0);
  if (operator === "in" || operator === "not in") walk.implicit(right, "__contains__", node);
  const inPlace = node.type === "augmented_assignment";
  const method = OPERATORS2[inPlace ? operator.slice(0, -1) : operator];
  if (!method) return EXTERNAL;
  if (inPlace) walk.implicit(left, `__i${method}__`, node);
  if (inPlace) walk.effects.written(left, walk.lineOf(node));
  const result = walk.implicit(left, `__${method}__`, node);
  return node.type === "binary_operator" ? result : EXTERNAL;
}
function walkYield(walk, node) {
  const value = read(walk, node.children[0]);
  walk.effects.addUnlessInClosure(
    walk.function?.signature?.async ? "AsyncGeneratorYield" : "GeneratorYield",
    walk.lineOf(node)
  );
  if (walk.function?.fixture) walk.paths.returned(pathOf(walk, node.children[0]));
  const delegates = /^yield\s+from\b/.test(node.text);
  walk.returns(walk.function?.fixture || delegates ? value : walk.values.wrap("list", value));
  return UNKNOWN;
}
function walkComprehension(walk, node) {
  for (const clause of node.children.slice(1)) {
    if (clause.type === "for_in_clause") declareTarget(walk, clause.get("left"), itemOf(walk, clause.get("right")));
    else read(walk, clause);
  }
  return walk.values.wrap(
    "list",
    walk.branch(CHANCE.loop, () => read(walk, node.get("body")))
  );
}

// src/languages/python/extract/assignments.ts
function walkAssignment(walk, node) {
  const names = targetNames(node.get("left"));
  const { owner, definingUnit } = walk.context;
  if (owner) mentionTypes(walk, node.get("type"));
  if (names.length === 0 || !(owner || walk.unit.kind === "module")) {
    walkPlainAssignment(walk, node);
    return;
  }
  const name = names.map((target) => owner ? `${owner.name}.${target}` : target).join(", ");
  const unit = walk.values.unit(
    walk.inInitialiser(
      { kind: "variable", ...walk.location(name, node) },
      () => walkPlainAssignment(walk, node),
      definingUnit
    )
  );
  for (let part = node; part?.type === "assignment"; part = part.get("right")) {
    for (const target of targetNames(part.get("left"))) walk.assign(target, unit);
  }
  walk.site("mention", unit, node);
}
function walkPlainAssignment(walk, node) {
  const right = node.get("right");
  const given = right?.type === "assignment" ? walkPlainAssignment(walk, right) : read(walk, right);
  const value = node.get("type") ? walk.values.either(typeValue(walk, node.get("type")), given) : given;
  assignLeftSide(walk, node, value);
  recordUrlVariable(walk, node);
  const left = node.get("left");
  if (left?.type === "identifier") walk.paths.assign(walk.find(left.text), pathOf(walk, right));
  else walk.paths.publish(left?.get("attribute")?.text ?? "", pathOf(walk, right));
  return value;
}
function assignLeftSide(walk, node, value) {
  walk.tests.assigningFrom(node.get("right"), () => assignTarget(walk, node.get("left"), value));
}
function declareTarget(walk, node, value) {
  for (const name of targetNames(node))
    if (walk.scope.own(name) === void 0) walk.scope.bind(name, walk.values.variable(name));
  assignTarget(walk, node, value);
}
function assignTarget(walk, node, value) {
  if (!node) return;
  if (node.type === "identifier") recordWrite(walk, walk.assign(node.text, value), node);
  else if (TARGET_WRAPPERS.has(node.type)) assignTarget(walk, node.children[0], value);
  else if (UNPACKING.has(node.type))
    for (const child of node.children) assignTarget(walk, child, walk.values.wrap("element", value));
  else if (node.type === "attribute") assignAttribute(walk, node, value);
  else if (node.type === "subscript") {
    for (const index of node.all("subscript")) read(walk, index);
    const object = read(walk, node.get("value"));
    walk.implicit(object, "__setitem__", node);
    if (walk.dotted(node.get("value")) === "os.environ") walk.effects.add("EnvVarMutation", walk.lineOf(node));
    else walk.effects.written(walk.values.wrap("element", object), walk.lineOf(node));
  } else read(walk, node);
}
function recordWrite(walk, target, node) {
  walk.tests.assigned(target);
  walk.effects.written(target, walk.lineOf(node));
}
function assignAttribute(walk, node, value) {
  const object = evaluate(walk, node.get("object"));
  const name = node.get("attribute")?.text ?? "";
  recordWrite(walk, walk.site("write", walk.values.member(object, name), node), node);
  const { method } = walk.context;
  if (method?.self === object && value !== UNKNOWN && value !== EXTERNAL) walk.addMember(method.container, name, value);
}

// src/languages/python/extract/classes.ts
var IGNORED_BASES = wordSet("object ABC Generic Protocol NamedTuple TypedDict");
var CLASS_HOOKS = wordSet(`
  setUp tearDown setUpClass tearDownClass asyncSetUp asyncTearDown setUpTestData setup teardown setup_method
  teardown_method setup_class teardown_class
`);
function defineClass(walk, node, outer) {
  const ownName = node.get("name")?.text ?? "";
  const name = walk.context.owner ? `${walk.context.owner.name}.${ownName}` : ownName;
  const bases = node.get("superclasses")?.children ?? [];
  const decorators = decoratorsOf(walk, outer);
  const holdsTests = walk.isTestCode && walk.enclosing((unit2) => unit2.kind === "function" || unit2.kind === "test") === void 0 && looksLikeTestClass(node, bases);
  const hasMetaclass = bases.some(({ type }) => type === "keyword_argument");
  const header = {
    kind: "class",
    holdsTests,
    watchesSubclasses: hasMetaclass || node.text.includes("def __init_subclass__"),
    disabled: isSkipped(decorators),
    ...walk.location(name, outer, node.get("name"))
  };
  const isProtocol = bases.some(({ text }) => /(?:^|\.)Protocol\b/.test(text));
  let mayBeRegistered = false;
  const unit = walk.inUnit(header, (id) => {
    const container = walk.container(isProtocol ? "interface" : "class", name);
    at(walk.facts.containers, container).structural = isProtocol;
    walk.assign(ownName, walk.values.container(container));
    mayBeRegistered = walk.asUnit(holdsTests ? id : walk.context.definingUnit, () => applyDecorators(walk, decorators)).length > 0;
    for (const base of bases) addBase(walk, container, base);
    mayBeRegistered ||= hasMetaclass;
    walk.within(
      { owner: { container, name, holdsTests } },
      () => walk.inScope(() => walkClassBody(walk, node, container))
    );
    const self = walk.values.container(container);
    if (holdsTests) for (const hook of CLASS_HOOKS) walk.site("setup", walk.values.member(self, hook));
  });
  if (!holdsTests && (mayBeRegistered || walk.unit.kind !== "module")) walk.site("mention", walk.values.unit(unit));
}
function looksLikeTestClass(node, bases) {
  const named = [node.get("name"), ...bases].some(
    (part) => /(?:^|\.)Test|Tests?(?:Case|Mixin|Base)?$/.test(part?.text ?? "")
  );
  const methods = (node.get("body")?.children ?? []).map(
    (member) => (member.get("definition") ?? member).get("name")?.text ?? ""
  );
  return named || methods.some((method) => /^test[_A-Z]/.test(method));
}
function addBase(walk, container, node) {
  if (node.type === "keyword_argument") {
    const value = walk.site("call", evaluate(walk, node), node);
    if (node.get("name")?.text === "metaclass") at(walk.facts.containers, container).metaclass = value;
    return;
  }
  const plain = node.type === "subscript" ? node.get("value") : node;
  if (IGNORED_BASES.has(lastSegment(walk.dotted(plain)))) return;
  const base = read(walk, plain);
  const isBuiltin = base === EXTERNAL && plain?.type === "identifier";
  if (!isBuiltin) walk.addBase(container, base);
  walk.asUnit(walk.context.definingUnit, () => walk.implicit(base, "__init_subclass__", node));
  for (const argument of node.all("subscript")) read(walk, argument);
}
function walkClassBody(walk, node, container) {
  const body = node.get("body");
  if (body) declareNames(walk, body, container);
  walkBlock(walk, body);
}

// src/languages/python/extract/control-flow.ts
var EXITS = /* @__PURE__ */ new Set(["return_statement", "raise_statement", "continue_statement", "break_statement"]);
function walkControlFlow(walk, node) {
  switch (node.type) {
    case "if_statement":
      walkIf(walk, node);
      break;
    case "for_statement":
    case "while_statement":
      read(walk, node.get("condition"));
      if (node.type === "for_statement") assignLeftSide(walk, node, itemOf(walk, node.get("right")));
      walk.branch(CHANCE.loop, () => walkBlock(walk, node.get("body")));
      walk.nested(CHANCE.otherwise, () => walkBlock(walk, node.get("alternative")?.get("body")));
      break;
    case "try_statement":
      walkTry(walk, node);
      break;
    case "with_statement":
      for (const item of node.ofType("with_clause")?.children ?? [])
        walkWithItem(walk, item.get("value"), node.get("body"));
      walkBlock(walk, node.get("body"));
      break;
    case "match_statement":
      walkMatch(walk, node);
      break;
    case "block":
    case "ERROR":
      walkBlock(walk, node);
      break;
    default:
      read(walk, node);
  }
}
function walkIf(walk, node) {
  const condition = node.get("condition");
  const outer = walk.typesOnly;
  walk.implicit(read(walk, condition), "__bool__", node);
  walk.typesOnly ||= lastSegment(walk.dotted(condition)) === "TYPE_CHECKING";
  const chance = /^__name__\s*==\s*.__main__.$/.test(condition?.text ?? "") ? CHANCE.handler : CHANCE.branch;
  const walkBody2 = () => walkBlock(walk, node.get("consequence"));
  if (walk.typesOnly)
    walk.inUnit(
      { kind: "variable", ...walk.location("", node) },
      (definingUnit) => walk.within({ definingUnit }, walkBody2)
    );
  else walk.branch(chance, walkBody2);
  walk.typesOnly = outer;
  for (const clause of node.all("alternative")) {
    if (clause.type === "elif_clause") walk.conditionally(CHANCE.otherwise, () => walkIf(walk, clause));
    else walk.nested(CHANCE.otherwise, () => walkBlock(walk, clause.get("body")));
  }
  if (EXITS.has(node.get("consequence")?.children.at(-1)?.type ?? "")) walk.afterEarlyExit();
}
function walkTry(walk, node) {
  const hasHandler = node.ofType("except_clause") !== void 0;
  walk.unit.catchesErrors ||= hasHandler;
  for (const clause of node.children) {
    if (clause.type === "block" && hasHandler) walk.effects.insideTry(() => walkBlock(walk, clause));
    else if (clause.type.startsWith("except")) walk.branch(CHANCE.handler, () => walkHandler(walk, clause));
    else walkBlock(walk, clause.type === "block" ? clause : clause.ofType("block"));
  }
}
function walkHandler(walk, clause) {
  for (const caught of clause.children.filter(({ type }) => type !== "block")) {
    const type = read(walk, caught.type === "as_pattern" ? caught.children[0] : caught);
    assignTarget(walk, caught.get("alias"), walk.values.wrap("instance", type));
  }
  walkBlock(walk, clause.ofType("block"));
}
function walkWithItem(walk, node, body) {
  if (!node) return;
  if (node.type === "parenthesized_expression" || node.type === "tuple") {
    for (const child of node.children) walkWithItem(walk, child, body);
    return;
  }
  const opened = node.type === "as_pattern" ? node.children[0] : node;
  const manager = read(walk, opened);
  recordAssertCall(walk, opened, body);
  const entered = ["__enter__", "__aenter__"].map((method) => walk.implicit(manager, method, node));
  for (const method of ["__exit__", "__aexit__"]) walk.implicit(manager, method, node);
  const value = walk.values.either(...entered, walk.values.wrap("element", manager));
  walk.tests.assigningFrom(
    /[rR]aises/.test(opened?.get("function")?.text ?? "") ? body : opened,
    () => assignTarget(walk, node.get("alias"), value)
  );
}
function walkMatch(walk, node) {
  for (const subject of node.all("subject")) read(walk, subject);
  const arms = node.get("body")?.children ?? [];
  for (const arm of arms) {
    for (const pattern of arm.children.filter(({ type }) => type === "case_pattern")) walkPattern(walk, pattern);
    read(walk, arm.get("guard"));
    walk.branch(armChance(arms.length), () => walkBlock(walk, arm.get("consequence")));
  }
}
function walkPattern(walk, pattern) {
  for (const node of pattern.descendants()) {
    const [root, ...members] = node.type === "dotted_name" ? node.children : [];
    if (!root) continue;
    const named = walk.find(root.text);
    const path = members.map(({ text }) => text);
    if (path.length === 0 && named === EXTERNAL) declareTarget(walk, root, UNKNOWN);
    else walk.site("read", walk.values.path(named, path), node);
  }
}

// src/languages/python/extract/statements.ts
function walkBlock(walk, block) {
  if (block?.type === "block" || block?.children.length) checkBlock(walk, block);
  for (const statement of block?.children ?? []) walkStatement(walk, statement);
}
function walkStatement(walk, node) {
  switch (node.type) {
    case "expression_statement":
      for (const child of node.children) (child.type === "assignment" ? walkAssignment : walkDiscarded)(walk, child);
      break;
    case "assert_statement":
      read(walk, node);
      recordAssert(walk, node);
      break;
    case "delete_statement":
      for (const target of node.children) assignTarget(walk, target, UNKNOWN);
      break;
    case "decorated_definition":
    case "function_definition":
    case "class_definition": {
      const definition = node.get("definition") ?? node;
      (definition.type === "class_definition" ? defineClass : defineFunction)(walk, definition, node);
      break;
    }
    case "import_statement":
      walkImport(walk, node);
      break;
    case "import_from_statement":
      walkImportFrom(walk, node);
      break;
    case "return_statement":
      walk.unit.complexity++;
      walkReturn(walk, node.children[0]);
      break;
    case "raise_statement":
      walkRaise(walk, node);
      break;
    case "type_alias_statement":
      assignTarget(walk, node.get("left")?.children[0], typeValue(walk, node.get("right")));
      break;
    case "global_statement":
    case "nonlocal_statement":
    case "future_import_statement":
      break;
    default:
      walkControlFlow(walk, node);
  }
}
function walkDiscarded(walk, node) {
  read(walk, node);
  walk.tests.discarded(node);
  recordAssertCall(walk, node.type === "await" ? node.children[0] : node);
}
function walkReturn(walk, node) {
  const value = read(walk, node);
  walk.returns(value);
  walk.paths.returned(pathOf(walk, node));
  if (node && node.type !== "none" && walk.function?.signature?.returns !== "None")
    walk.effects.returned(value, walk.lineOf(node));
}
function walkRaise(walk, node) {
  walk.conditionally(CHANCE.failure, () => read(walk, node));
  const [raised] = node.children;
  const name = lastSegment(walk.dotted(raised?.get("function") ?? raised));
  if (name === "SystemExit") walk.effects.add("ProcessExit", walk.lineOf(node), name);
  else walk.effects.thrown(/^_?[A-Z]/.test(name) ? name : null, walk.lineOf(node));
}

// src/languages/python/extract/index.ts
var DIRECTIVE = /^#!|^#.*\bcoding[:=]|^#\s*(?:type:|pragma\b)/;
var extract = (path, text, isTestCode) => {
  const walk = new Walk(text, isTestCode, trees.parse(path, text), parse);
  const { root, comments } = walk.tree;
  walk.facts.doctestImports = doctestImports(text);
  walk.hasStarImport = /\bimport\s+\*/.test(text);
  walk.facts.comments = comments.filter((comment) => !DIRECTIVE.test(comment.text)).map((comment) => comment.span);
  declareNames(walk, root, MODULE_CONTAINER);
  walkBlock(walk, root);
  walk.facts.runsOnLoad = runsOnLoad(statementsOf(root, isTestCode));
  return walk.facts;
};
export {
  extract
};
