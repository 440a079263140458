import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  attributeName,
  hasAttribute,
  isTest,
  isTestOnly,
  itemsOf,
  mayRegister,
  parse,
  pathAttribute,
  pathValue,
  requiredFeatures,
  segmentsOf,
  trees,
  usePathValue,
  usedNames,
  walkUse
} from "./chunk-LDQMMEPF.js";
import {
  DOCTEST,
  specifierOf
} from "./chunk-RNNFKIPT.js";
import {
  TreeFactsBuilder,
  stringsIn
} from "./chunk-X5XVY7IP.js";
import {
  CHANCE,
  OWN_FOLDER,
  PACKAGE_FOLDER,
  Scope,
  UNKNOWN_PATH,
  WORKING_FOLDER,
  armChance,
  concatenatePaths,
  filesBelow,
  functionHeader,
  globFrom,
  isAnchored,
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
import {
  at,
  getOrCreate
} from "./chunk-R64VFNBZ.js";
import "./chunk-DNEYAPVX.js";
import "./chunk-SF7VGXCW.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/rust/extract/item-headers.ts
var ITEM_NODE = /_item$|^(?:use_declaration|extern_crate_declaration|macro_definition|associated_type)$/;
function itemHeader(walk, name, { node, attributes }) {
  const span = [attributes[0]?.start ?? node.start, node.end];
  return { ...walk.locationAt(name, span, (node.get("name") ?? node).start), testCode: isTestOnly(attributes) };
}

// src/languages/rust/extract/tokens.ts
var PATH = /(\.\s*)?\b([A-Za-z_]\w*(?:\s*::\s*[A-Za-z_]\w*)*)(!?)(\s*\()?/g;
var MAX_REPARSES = 24;
var MIN_REPARSE_LIMIT = 2e4;
function scanTokens(walk, tokens, kind) {
  const text = kind === "call" ? tokens.text.replace(/"(?:[^"\\]|\\.)*"/gs, (literal) => " ".repeat(literal.length)) : tokens.text;
  for (const { 1: dot, 2: written = "", 3: bang, 4: called, index } of text.matchAll(PATH)) {
    const position = { start: tokens.start + index, end: tokens.start + index + written.length };
    const path = written.split("::").map((segment) => segment.trim());
    const local = path.length === 1 ? walk.scope.find(written) : void 0;
    const use = called ? kind : "mention";
    if (bang) walk.site("read", walk.request({ kind: "macro", name: path.at(-1) ?? "" }));
    else if (dot) walk.site(use, walk.values.member(UNKNOWN, written), position);
    else walk.site(use, local ?? pathValue(walk, path), position);
    for (const name of path) walk.string(name);
    if (walk.context.inMacro && !dot) walk.site("mention", walk.values.member(walk.module(), path[0] ?? ""));
  }
}
function innerText(tokens) {
  return tokens.text.slice(1, -1);
}
function reparse(walk, prefix, text, suffix, tokens) {
  walk.reparsed += text.length;
  if (walk.reparsed > MAX_REPARSES * walk.tree.root.end + MIN_REPARSE_LIMIT)
    throw new Error("its macros are nested too deeply");
  return walk.parse(prefix + text + suffix, tokens.start + 1 - prefix.length);
}
function bodyOf({ root }) {
  return root.children[0]?.get("body")?.children ?? root.children;
}
function macroName(invocation) {
  const macro = invocation.get("macro");
  return (macro?.get("name") ?? macro)?.text ?? "";
}
function asCall(walk, tokens) {
  const parsed = reparse(walk, "fn f(){f(", innerText(tokens), "\n)}", tokens);
  return parsed.errorAt === null ? bodyOf(parsed)[0] : void 0;
}
function argumentsOfMacro(walk, invocation) {
  const tokens = invocation.ofType("token_tree");
  return tokens && asCall(walk, tokens)?.get("arguments")?.children;
}

// src/languages/rust/extract/doc-comments.ts
var DOC_COMMENT = /^\/(?:\/[/!]|\*[*!])/;
var IGNORES_DOCS = wordSet("Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd Serialize Deserialize");
var INERT = wordSet(`
  repr non_exhaustive path macro_use macro_export no_mangle unsafe should_panic ignore serde automatically_derived
`);
function docsThatMacrosRead(root, comments) {
  const docs = comments.filter(({ text }) => DOC_COMMENT.test(text));
  const inputs = docs.length > 0 ? root.descendants().flatMap(macroInputsIn) : [];
  return new Set(docs.filter(({ start }) => inputs.some(([from, to]) => from <= start && start < to)));
}
function macroInputsIn(parent) {
  if (parent.type === "macro_definition") return [parent.span];
  if (parent.type === "macro_invocation") return macroName(parent) === "cfg_if" ? [] : [parent.span];
  if (!parent.ofType("attribute_item")) return [];
  return itemsOf(parent.children).flatMap(
    ({ node, attributes }, index, items) => ITEM_NODE.test(node.type) && attributes.some(mayReadDocs) ? [[items[index - 1]?.node.end ?? parent.start, node.end]] : []
  );
}
function mayReadDocs(attribute) {
  const derived = [...attribute.text.matchAll(/\bderive\s*\(([^)]*)/g)].flatMap(([, list = ""]) => list.split(","));
  const names = derived.flatMap((path) => /(\w+)\s*$/.exec(path)?.[1] ?? []);
  if (names.length > 0) return names.some((name) => !IGNORES_DOCS.has(name));
  return mayRegister([attribute]) && !isTest([attribute]) && !INERT.has(attributeName(attribute));
}

// src/languages/rust/extract/effects.ts
var MUTATORS = wordSet(`
  push pop insert remove clear extend append sort reverse truncate retain drain swap resize entry dedup
`);
var MAKES_ERROR = /^(?:Err|bail!|ensure!|\.ok_or(?:_else)?)$/;
var CALLS = [
  [/^print(?:ln)?!$|(?:^|::)stdout$/, "StdoutWrite"],
  [/^(?:eprint(?:ln)?|dbg)!$|(?:^|::)stderr$/, "StderrWrite"],
  [/^(?:trace|debug|info|warn|error)!$/, "LogWrite"],
  [/(?:^|::)process::(?:exit|abort)$/, "ProcessExit"],
  [/\bfs::(?:write|copy|rename|create_dir\w*)$|\bFile::create\w*$/, "FileSystemWrite"],
  [/\bfs::remove_\w+$/, "FileSystemDelete"],
  [/\bfs::set_permissions$/, "FileSystemMeta"],
  [/\benv::(?:set|remove)_var$/, "EnvVarMutation"],
  [/\b(?:Instant|SystemTime|Utc|Local)::now$|::sleep$/, "TimeDependency"],
  [/\b(?:fs|env|net|rand|File|OpenOptions|Command|TcpStream|TcpListener|UdpSocket|reqwest)::/, "input"],
  [/(?:^|::)(?:stdin|thread_rng)$/, "input"]
];
function recordCallEffects(walk, calleeName, callee, line) {
  recordFailure(walk, calleeName, line);
  walk.effects.called(calleeName, callee, CALLS, line);
  const value = walk.values.get(callee);
  if (value.kind === "member" && calleeName.startsWith(".") && MUTATORS.has(value.name.replace(/_\w+$/, "")))
    walk.effects.mutated(value.of, line);
}
function recordFailure(walk, calleeName, line) {
  const { effects, signature } = walk.function ?? {};
  if (/^assert(?:_eq|_ne)?!$/.test(calleeName)) walk.effects.add("Panic", line, signature?.public ? calleeName : null);
  else if (calleeName === "panic!") walk.effects.add("Panic", line, calleeName);
  else if (MAKES_ERROR.test(calleeName) && effects?.some(({ type }) => type === "ErrorReturn"))
    walk.effects.add("ErrorReturn", line, "Err");
}
function recordWrite(walk, node, target) {
  const left = node.get("left");
  const pointer = left?.type === "unary_expression" || left?.type === "index_expression" ? walk.scope.find(/\w+/.exec(left.text)?.[0] ?? "") : void 0;
  walk.effects.written(pointer === void 0 ? target : walk.values.wrap("element", pointer), walk.lineOf(node));
  walk.tests.assigningFrom(node.get("right"), () => walk.tests.assigned(target));
}

// src/languages/rust/extract/assertions.ts
var CHECKS_ERROR = /\bErr\s*\(|\.(?:is_err\w*|unwrap_err|expect_err|err)\(/;
var READS_CONTENTS = /\.(?:len|is_empty|iter|contains\w*)\(/;
function recordAssertMacro(walk, name, invocation, args) {
  const match = /^(?:debug_|prop_)?assert(?:_(\w+))?$/.exec(name);
  if (!match) return;
  const [, suffix] = match;
  const [first, second] = args ?? [invocation.ofType("token_tree")];
  const operator = first?.type === "binary_expression" && suffix === void 0 ? first.after(0) : "";
  const subjects = /^[=!<>]/.test(operator) ? first?.children ?? [] : suffix === "eq" || suffix === "ne" ? [first, second] : [first];
  const text = (suffix === "matches" ? [invocation] : subjects).map((subject) => subject?.text).join(" , ");
  const type = typeOf(
    suffix ?? operator,
    text,
    subjects.some((subject) => subject?.text === "None")
  );
  walk.tests.assertion(
    type,
    invocation,
    subjects,
    subjects.some((subject) => subject?.type === "index_expression" || READS_CONTENTS.test(subject?.text ?? ""))
  );
}
function typeOf(relation, text, comparesWithNone) {
  if (relation === "err" || CHECKS_ERROR.test(text) && !text.startsWith("!")) return "error_check";
  if (comparesWithNone || /\.is_(?:none|some)\(\)$|\bptr(?:::|_)eq\(/.test(text)) return "identity";
  if (relation === "eq" || relation === "==" || relation.endsWith("snapshot")) return "equality";
  if (/^(?:ne|!=|[<>]=?)$/.test(relation)) return "comparison";
  return /\.contains(?:_key)?\(/.test(text) ? "membership" : "generic";
}
function recordUnwrapErr(walk, method, call, receiver) {
  const last = walk.facts.assertions.at(-1);
  const isInside = last !== void 0 && last.span[0] <= call.start && call.end <= last.span[1];
  if ((method === "unwrap_err" || method === "expect_err") && !isInside)
    walk.tests.assertion("error_check", call, [receiver]);
}

// src/languages/rust/extract/file-paths.ts
var WRAPS_PATH = /(?:^|::)(?:Path::new|(?:PathBuf|String)::from|canonicalize)$/;
var KEEPS_PATH = /^(?:unwrap|expect|clone|into|canonicalize|display|(?:as|to|into)_\w+)$/;
var READS_VARIABLE = /(?:^|::)(?:var|var_os|env!)$/;
var BUILDS_PATH = new RegExp(`${WRAPS_PATH.source}|^\\.(?:join|push|expect)$`);
var MAX_DEPTH = 12;
function pathOf(walk, node, depth = 0) {
  const inner = (child) => pathOf(walk, child, depth + 1);
  if (!node || depth > MAX_DEPTH) return UNKNOWN_PATH;
  switch (node.type) {
    case "string_literal":
    case "raw_string_literal":
      return literalPath(stringsIn(node).join(""));
    case "identifier":
      return walk.paths.of(walk.scope.find(node.text) ?? walk.context.items.find(node.text) ?? UNKNOWN, node.text);
    case "reference_expression":
    case "try_expression":
    case "parenthesized_expression":
      return inner(node.children.at(-1));
    case "call_expression":
      return pathOfCall(node, inner);
    case "macro_invocation":
      return pathOfMacro(walk, node, inner);
    default:
      return UNKNOWN_PATH;
  }
}
function pathOfCall(call, inner) {
  const callee = call.get("function");
  const [first] = call.get("arguments")?.children ?? [];
  if (callee?.type === "field_expression") {
    const [receiver, method] = [callee.get("value"), callee.get("field")?.text ?? ""];
    if (method === "join") return joinPaths([inner(receiver), inner(first)]);
    if (method === "parent") return parentPath(inner(receiver));
    return KEEPS_PATH.test(method) ? inner(receiver) : UNKNOWN_PATH;
  }
  const name = callee?.type.endsWith("identifier") ? callee.text : "";
  if (WRAPS_PATH.test(name)) return inner(first);
  if (READS_VARIABLE.test(name)) return pathInVariable(first);
  if (name.endsWith("current_dir")) return WORKING_FOLDER;
  return name ? namedPath(name.split("::").at(-1) ?? "") : UNKNOWN_PATH;
}
function pathOfMacro(walk, invocation, inner) {
  const name = macroName(invocation);
  if (name === "env") return pathInVariable(invocation);
  if (name !== "concat" && name !== "format") return UNKNOWN_PATH;
  const args = (argumentsOfMacro(walk, invocation) ?? []).map(inner);
  if (name === "concat") return concatenatePaths(args);
  const parts = (args.shift()?.pattern ?? "").split(/(\{[^}]*\})/).map((part, index) => {
    if (index % 2 === 0) return literalPath(part);
    const variable = part.slice(1, -1);
    return variable ? walk.paths.of(walk.scope.find(variable) ?? UNKNOWN, variable) : args.shift() ?? UNKNOWN_PATH;
  });
  return concatenatePaths(parts);
}
function pathInVariable(name) {
  return stringsIn(name)[0] === "CARGO_MANIFEST_DIR" ? PACKAGE_FOLDER : UNKNOWN_PATH;
}

// src/languages/rust/extract/types.ts
var TRANSPARENT = wordSet(`
  Option Box Rc Arc Pin Cow Cell RefCell Ref RefMut Mutex RwLock MutexGuard NonNull ManuallyDrop Lazy LazyLock OnceLock
`);
var COLLECTIONS = /^(?:Vec|VecDeque|(?:Hash|BTree|Index)(?:Map|Set)|Iterator|IntoIterator)$/;
function typeValue(walk, node) {
  switch (node?.type) {
    case "reference_type":
    case "pointer_type":
    case "type_binding":
      return typeValue(walk, node.get("type"));
    case "dynamic_type":
    case "abstract_type":
      return typeValue(walk, node.get("trait"));
    case "bounded_type":
    case "trait_bounds":
      return walk.values.either(...node.children.map((bound) => typeValue(walk, bound)));
    case "array_type":
      return walk.values.either(
        walk.values.wrap("list", typeValue(walk, node.get("element"))),
        resolveType(walk, node)
      );
    case "generic_type":
      return genericValue(walk, node);
    case "primitive_type":
    case "type_identifier":
    case "scoped_type_identifier":
      return walk.values.wrap("instance", resolveType(walk, node));
    default:
      return UNKNOWN;
  }
}
function genericValue(walk, node) {
  const name = lastSegment(node.get("type"));
  const args = node.get("type_arguments")?.children.filter(({ type }) => type !== "lifetime") ?? [];
  const itself = typeValue(walk, node.get("type"));
  if (COLLECTIONS.test(name)) return walk.values.either(itself, walk.values.wrap("list", typeValue(walk, args.at(-1))));
  return TRANSPARENT.has(name) || name.endsWith("Result") ? typeValue(walk, args[0]) : itself;
}
function resolveType(walk, node) {
  switch (node?.type) {
    case "reference_type":
    case "generic_type":
      return resolveType(walk, node.get("type"));
    case "dynamic_type":
      return resolveType(walk, node.get("trait"));
    case "array_type":
      return walk.values.external("slice");
    case "primitive_type":
      return walk.values.external(node.text);
    case "type_identifier":
    case "scoped_type_identifier":
      return walk.values.first(evaluatePath(walk, node), walk.values.external(lastSegment(node)));
    default:
      return EXTERNAL;
  }
}
function mentionTypes(walk, node) {
  if (!node || node.type === "attribute_item") return;
  const isConstant = node.type === "scoped_identifier" && node.field !== "path";
  if (node.type === "type_identifier" || node.type === "scoped_type_identifier" || isConstant)
    walk.site("mention", evaluatePath(walk, node), node);
  else if (node.type === "identifier" && node.field !== "name") walk.site("mention", walk.item(node.text), node);
  else for (const child of node.children) mentionTypes(walk, child);
}
function declareGenerics(walk, item) {
  const { items } = walk.context;
  const parameters = item.get("type_parameters")?.children.filter(({ type }) => type === "type_parameter") ?? [];
  for (const parameter of parameters) items.bind(parameter.get("name")?.text ?? "", walk.values.variable(""));
  for (const constraint of [...parameters, ...item.ofType("where_clause")?.children ?? []]) {
    const variable = items.own((constraint.get("name") ?? constraint.get("left"))?.text ?? "");
    mentionTypes(walk, constraint.get("bounds"));
    mentionTypes(walk, constraint.get("default_type"));
    if (variable !== void 0) walk.values.assign(variable, typeValue(walk, constraint.get("bounds")));
  }
}
function lastSegment(node) {
  return (node?.get("name") ?? node)?.text ?? "";
}
function evaluatePath(walk, node) {
  switch (node?.type) {
    case void 0:
      return UNKNOWN;
    case "scoped_identifier":
    case "scoped_type_identifier": {
      const [path, name = ""] = [node.get("path"), node.get("name")?.text];
      if (!path) return usePathValue(walk, [name]);
      return name === "super" ? pathValue(walk, segmentsOf(node)) : walk.values.member(evaluatePath(walk, path), name);
    }
    case "generic_type":
    case "generic_type_with_turbofish":
      mentionTypes(walk, node.get("type_arguments"));
      return evaluatePath(walk, node.get("type"));
    case "bracketed_type": {
      const [inner] = node.children;
      mentionTypes(walk, inner);
      return resolveType(walk, inner?.type === "qualified_type" ? inner.get("type") : inner);
    }
    default:
      return pathValue(walk, [node?.text ?? ""]);
  }
}

// src/languages/rust/extract/patterns.ts
function bindPattern(walk, node, value) {
  switch (node?.type) {
    case void 0:
      break;
    case "identifier":
    case "shorthand_field_identifier":
      if (/^[A-Z]/.test(node.text)) read(walk, node);
      else walk.tests.assigned(walk.scope.bind(node.text, walk.values.variable(node.text, value)));
      break;
    case "scoped_identifier":
    case "macro_invocation":
      read(walk, node);
      break;
    case "tuple_struct_pattern":
    case "struct_pattern":
      bindFields(walk, node, value);
      break;
    case "tuple_pattern":
    case "slice_pattern":
      for (const part of node.children) bindPattern(walk, part, UNKNOWN);
      break;
    default:
      for (const part of node?.children ?? [])
        part.field === "condition" ? read(walk, part) : bindPattern(walk, part, value);
  }
}
function bindFields(walk, node, value) {
  const typeNode = node.get("type");
  const type = walk.site("mention", evaluatePath(walk, typeNode), node);
  const unwraps = typeNode?.text === "Some" || typeNode?.text === "Ok";
  for (const [index, part] of node.children.filter((child) => child !== typeNode).entries()) {
    const name = part.type === "field_pattern" ? part.get("name") : void 0;
    const fieldValue = unwraps ? value : walk.values.member(type, name ? `.${name.text}` : String(index));
    bindPattern(walk, name ? part.get("pattern") ?? name : part, fieldValue);
  }
}

// src/languages/rust/extract/signature.ts
function signatureOf(node) {
  const written = node.get("parameters")?.children.filter(({ type }) => type.endsWith("parameter")) ?? [];
  const isSelf = (parameter) => parameter.type === "self_parameter" || parameter.get("pattern")?.type === "self";
  const parameters = written.filter((parameter) => !isSelf(parameter)).map((parameter, index) => {
    const pattern = parameter.get("pattern");
    const name = pattern?.type === "identifier" ? pattern.text : `argument${index + 1}`;
    return { name, type: parameter.get("type")?.text ?? null, optional: false, kind: "positional" };
  });
  return {
    parameters,
    returns: node.get("return_type")?.text ?? null,
    receiver: written.some(isSelf),
    async: node.ofType("function_modifiers")?.text.includes("async") ?? false,
    generic: node.get("type_parameters")?.ofType("type_parameter") !== void 0,
    public: node.ofType("visibility_modifier")?.text === "pub"
  };
}

// src/languages/rust/extract/functions.ts
var STANDARD_METHODS = [
  /^(?:deref|index|eq|ne|cmp|partial_cmp|add|sub|mul|div|neg|not)(?:_\w+)?$/,
  /^(?:fmt|drop|hash|clone|next|into_iter|poll|as_ref|borrow|read|write|flush)(?:_\w+)?$/
];
var HANDLES_ERRORS = /\bErr\s*\([^)]*\)\s*=|\blet\s+Ok\b|\.(?:is_ok|is_err|ok|err|unwrap_or\w*|or_else)\(|catch_unwind/;
function defineFunction(walk, item) {
  const { node, attributes } = item;
  const header = headerOf(walk, item);
  const id = walk.inUnit(
    header,
    () => walk.within(
      { items: new Scope(walk.context.items), owner: null },
      () => walk.inScope(() => {
        declareGenerics(walk, node);
        if (mayRegister(attributes))
          for (const attribute of attributes) scanTokens(walk, attribute, header.kind === "test" ? "call" : "mention");
        bindParameters(walk, node, UNKNOWN);
        if (hasAttribute(attributes, "rstest") || hasAttribute(attributes, "fixture")) requestFixtures(walk, node);
        recordDeclaredEffects(walk, item);
        walkBody(walk, node);
      }, new Scope())
    )
  );
  const value = walk.values.unit(id);
  return mayBeCalledImplicitly(header, attributes) ? walk.site("mention", value) : value;
}
function mayBeCalledImplicitly(header, attributes) {
  if (header.kind !== "function") return header.kind === "closure";
  if (header.method) return header.inMacro && header.method.implicit;
  return mayRegister(attributes) && header.name !== "main";
}
function headerOf(walk, item) {
  const { node, attributes } = item;
  const { owner, inMacro, modules } = walk.context;
  const body = node.get("body");
  const name = node.get("name")?.text ?? "";
  const prefix = owner?.name ?? walk.enclosing((unit) => unit.kind === "function")?.name;
  const { testCode, ...location } = itemHeader(walk, prefix ? `${prefix}.${name}` : name, item);
  location.bodyStart = body?.start ?? node.end;
  const flags = {
    testCode,
    disabled: hasAttribute(attributes, "ignore"),
    catchesErrors: HANDLES_ERRORS.test(body?.text ?? "")
  };
  if (!body) return { kind: "signature", ...location, ...flags };
  if (isTest(attributes)) {
    const path = [...modules.slice(1).map((module) => module.name), name].join("::");
    return { kind: "test", container: owner?.container ?? null, ...location, ...flags, name: path, testCode: true };
  }
  const method = methodIn(walk, name, attributes);
  if (inMacro && !selfParameter(node)) return { kind: "closure", method, ...location, ...flags };
  return functionHeader(location, walk.commentsAbove(attributes[0] ?? node, node), {
    method,
    inMacro,
    exposesBody: exposesBody(node),
    emptyBody: body.children.length === 0,
    signature: walk.inTest ? null : signatureOf(node),
    ...flags
  });
}
function exposesBody(node) {
  const modifiers = node.ofType("function_modifiers")?.text ?? "";
  return /\b(?:const|async)\b/.test(modifiers) || /\bimpl\b/.test(node.get("return_type")?.text ?? "");
}
function methodIn(walk, name, attributes) {
  const { owner, inMacro } = walk.context;
  if (owner) {
    const { container, implementsTrait } = owner;
    return { container, implicit: mayRegister(attributes), fromTrait: implementsTrait, abstract: false };
  }
  if (!inMacro) return null;
  const implicit = STANDARD_METHODS.some((pattern) => pattern.test(name));
  return { container: walk.container("class", ""), implicit, fromTrait: false, abstract: false };
}
function recordDeclaredEffects(walk, { node, attributes }) {
  const returns = node.get("return_type")?.text.replace(/\s/g, "") ?? "()";
  const line = walk.lineOf(node.get("name") ?? node);
  const isResult = /^(?:\w+::)*\w*Result\b/.test(returns);
  if (!/^(?:\(\)|!)$|^(?:\w+::)*\w*Result(?:$|<\(\)[,>])/.test(returns)) walk.effects.add("ReturnValue", line);
  if (isResult) walk.effects.add("ErrorReturn", line);
  for (const { name, type } of walk.function?.signature?.parameters ?? []) {
    const variable = walk.scope.find(name);
    if (variable !== void 0 && /^&|Fn/.test(type ?? "")) walk.effects.setOrigin(variable, "parameter");
  }
  const self = walk.scope.find("self");
  const receiver = selfParameter(node)?.text ?? "";
  if (self !== void 0 && receiver.startsWith("&")) walk.effects.setOrigin(self, "receiver");
  if (returns === "()" && /^&.*mut self/.test(receiver)) walk.effects.add("ReceiverMutation", line);
  const expectsPanic = attributes.find((attribute) => attributeName(attribute) === "should_panic");
  if (expectsPanic) walk.tests.assertion("error_check", expectsPanic, [node.get("body")]);
}
function selfParameter(node) {
  return node.get("parameters")?.ofType("self_parameter");
}
function bindParameters(walk, node, first) {
  for (const [index, parameter] of (node.get("parameters")?.children ?? []).entries()) {
    const [pattern = parameter, type] = [parameter.get("pattern"), parameter.get("type")];
    mentionTypes(walk, type);
    if (parameter.type === "self_parameter" || pattern.type === "self") {
      walk.scope.bind("self", walk.values.variable("self", walk.values.wrap("instance", walk.context.selfType)));
    } else if (parameter.type === "attribute_item") scanTokens(walk, parameter, "mention");
    else bindPattern(walk, pattern, type ? typeValue(walk, type) : index === 0 ? first : UNKNOWN);
  }
}
function requestFixtures(walk, node) {
  for (const parameter of node.get("parameters")?.children ?? []) {
    const name = parameter.get("pattern")?.text;
    if (name) walk.site("setup", walk.item(name), parameter);
  }
}
function walkBody(walk, node) {
  mentionTypes(walk, node.get("return_type"));
  const declared = typeValue(walk, node.get("return_type"));
  const tail = read(walk, node.get("body"));
  walk.paths.returned(pathOf(walk, node.get("body")?.children.at(-1)));
  const isOpaque = node.type === "closure_expression" || node.get("return_type")?.type === "abstract_type";
  walk.returns(isOpaque ? walk.values.either(declared, tail) : declared);
}
function defineClosure(walk, node, first) {
  return walk.closure(node, () => {
    bindParameters(walk, node, first);
    walkBody(walk, node);
  });
}

// src/languages/rust/extract/reads.ts
var READS_FILE = /(?:^|::)(?:read_to_string|fs::(?:read|copy)|File::open)$/;
var LISTS_FOLDER = /(?:^|::)(?:read_dir|(?:WalkDir|WalkBuilder|Walk)::new)$/;
var GLOBS = /^(?:glob::)?glob(?:_with)?$/;
function recordCallReads(walk, name, args, receiver) {
  const record = (kind, path) => walk.fileRead(kind, fromWorkingFolder(walk, path));
  if (READS_FILE.test(name)) record("text", pathOf(walk, args[0]));
  else if (LISTS_FOLDER.test(name)) record("listing", filesBelow(pathOf(walk, args[0])));
  else if (name === ".read_dir") record("listing", filesBelow(pathOf(walk, receiver)));
  else if (GLOBS.test(name)) record("listing", globFrom(void 0, pathOf(walk, args[0])));
  else if (!BUILDS_PATH.test(name)) {
    const paths = args.map((argument) => pathOf(walk, argument));
    const isPath = ({ pattern }) => /^[\w.-][\w./*-]*$/.test(pattern);
    const passed = paths.map((path) => isPath(path) ? fromWorkingFolder(walk, path) : path);
    walk.paths.passed(name.split(/::|\./).at(-1) ?? "", !name.startsWith("."), passed);
  }
}
function recordMacroReads(walk, name, [argument]) {
  if (name === "include_dir") {
    const { pattern } = pathOf(walk, argument);
    walk.fileRead("text", filesBelow({ ...PACKAGE_FOLDER, pattern: pattern.replace("$CARGO_MANIFEST_DIR", ".") }));
  } else if (/^include(?:_str|_bytes)?$/.test(name) && argument?.type === "macro_invocation") {
    const path = pathOf(walk, argument);
    if (isAnchored(path)) walk.fileRead("text", path);
    else if (path.base.kind === "cwd") walk.fileRead("text", joinPaths([OWN_FOLDER, path]));
  }
}
function fromWorkingFolder({ isBuildScript }, path) {
  const isRelative = path.base.kind === "cwd" && !path.pattern.startsWith("/");
  return isBuildScript && isRelative ? joinPaths([PACKAGE_FOLDER, path]) : path;
}

// src/languages/rust/extract/calls.ts
var KEEPS_RECEIVER = wordSet(`
  clone cloned to_owned unwrap expect ok map_err context with_context as_ref as_mut as_deref borrow borrow_mut lock
  by_ref
`);
var WITH_FALLBACK = /^(?:unwrap|ok)_or/;
var KEEPS_ITEMS = wordSet("iter iter_mut into_iter values values_mut rev filter skip drain as_slice to_vec peekable");
var RETURNS_ITEM = wordSet("get get_mut first last next pop find remove");
var WRAPS_ARGUMENT = /^(?:Some|Ok|(?:\w+::)*(?:Box|Rc|Arc|Pin|Cell|RefCell|Mutex|RwLock|ManuallyDrop)::(?:new|pin|clone))$/;
var SPAWNS = /(?:^|::)(?:Command::(?:new|cargo_bin)|cargo_bin|cmd)$/;
function walkCall(walk, node) {
  const written = node.get("function");
  const target = written?.type === "generic_function" ? written.get("function") : written;
  mentionTypes(walk, written?.get("type_arguments"));
  return target?.type === "field_expression" ? callMethod(walk, node, target) : callFunction(walk, node, target);
}
function callFunction(walk, node, target) {
  const callee = evaluate(walk, target);
  const [first = UNKNOWN] = passArguments(walk, node, UNKNOWN);
  const path = target?.type.endsWith("identifier") ? target.text : "";
  if (SPAWNS.test(path)) recordSpawn(walk, node);
  recordCallReads(walk, path, node.get("arguments")?.children ?? []);
  walk.site("call", callee, node);
  recordCallEffects(walk, path, callee, walk.lineOf(node));
  if (WRAPS_ARGUMENT.test(path)) return first;
  const value = walk.values.get(callee);
  const result = walk.values.wrap("result", callee);
  const isConstructor = value.kind === "member" && /^(?:[A-Z]|default$|new$|from$|with_capacity$)/.test(value.name);
  return isConstructor ? walk.values.first(result, walk.values.wrap("new", value.of)) : result;
}
function callMethod(walk, node, target) {
  const receiver = evaluate(walk, target.get("value"));
  const name = target.get("field")?.text ?? "";
  const item = walk.values.wrap("element", receiver);
  passArguments(walk, node, item);
  const callee = walk.site("call", walk.values.member(receiver, name), node);
  recordCallEffects(walk, `.${name}`, callee, walk.lineOf(node));
  recordCallReads(walk, `.${name}`, node.get("arguments")?.children ?? [], target.get("value"));
  recordUnwrapErr(walk, name, node, target.get("value"));
  const result = walk.values.wrap("result", callee);
  if (KEEPS_RECEIVER.has(name) || WITH_FALLBACK.test(name)) return walk.values.first(result, receiver);
  if (KEEPS_ITEMS.has(name)) return walk.values.either(result, walk.listOf([item]));
  return walk.values.either(result, RETURNS_ITEM.has(name) ? item : EXTERNAL);
}
function passArguments(walk, call, item) {
  return (call.get("arguments")?.children ?? []).map((argument) => {
    const value = argument.type === "closure_expression" ? defineClosure(walk, argument, item) : evaluate(walk, argument);
    return walk.site("pass", value, argument);
  });
}
function recordSpawn(walk, call) {
  const [program] = call.get("arguments")?.children ?? [];
  const words = stringsIn(program).map((text) => text.replace("CARGO_BIN_EXE_", ""));
  const named = program?.type === "string_literal" || program?.text.includes("CARGO_BIN_EXE_");
  walk.spawn(named ? "named" : call.text.includes("current_exe") ? "self" : "unnamed", words, call);
}

// src/languages/rust/extract/macros.ts
var RARELY_RUN = /^(?:panic|unreachable|todo|unimplemented|bail|debug|trace)$/;
var STANDARD_MACROS = /^(?:(?:debug_)?assert\w*|e?print(?:ln)?|format\w*|write(?:ln)?|vec|matches|panic|unreachable)$/;
function walkMacro(walk, node) {
  const name = macroName(node);
  const tokens = node.ofType("token_tree");
  walk.site("read", walk.request({ kind: "macro", name }), node);
  if (!tokens) return UNKNOWN;
  const included = /^include(?:_str|_bytes)?$/.test(name) ? tokens.ofType("string_literal")?.children[0]?.text : void 0;
  if (included) walk.site("mention", walk.request({ kind: "include", path: included }), node);
  if (walk.methodMacros.has(name)) callNamedMethods(walk, tokens);
  if (!STANDARD_MACROS.test(name)) {
    for (const { type, text } of tokens.children) if (type === "identifier") walk.string(text);
  }
  const call = asCall(walk, tokens);
  recordAssertMacro(walk, name, node, call?.get("arguments")?.children ?? null);
  recordMacroReads(walk, name, call?.get("arguments")?.children ?? []);
  recordCallEffects(walk, `${name}!`, UNKNOWN, walk.lineOf(node));
  const args = walk.conditionally(RARELY_RUN.test(name) ? CHANCE.handler : 1, () => walkArguments(walk, tokens, call));
  if (/^write(?:ln)?$/.test(name))
    recordCallEffects(walk, ".write", walk.values.member(args[0] ?? UNKNOWN, "write"), walk.lineOf(node));
  if (/^(?:debug_)?assert_(?:eq|ne)$/.test(name)) walk.implicit(args[0] ?? UNKNOWN, "eq", node);
  if (name === "vec") return walk.values.either(walk.listOf(args), walk.values.external("Vec"));
  return name === "format" ? walk.values.external("String") : name === "dbg" ? args[0] ?? EXTERNAL : UNKNOWN;
}
function callNamedMethods(walk, tokens) {
  for (const token of tokens.children.filter(({ type, text }) => type === "identifier" && /^[a-z]/.test(text))) {
    const declared = walk.scope.find(token.text) ?? walk.context.items.find(token.text);
    if (declared === void 0) walk.site("call", walk.values.member(UNKNOWN, token.text), token);
  }
}
function walkArguments(walk, tokens, call) {
  const inner = innerText(tokens);
  for (const [name] of inner.matchAll(/(?<=\{)[A-Z][A-Z\d_]*(?=[:}])|\b[A-Z][A-Z\d_]*(?=\$)/g))
    walk.site("read", walk.item(name), tokens);
  if (call) return passArguments(walk, call, UNKNOWN);
  walk.inScope(() => walkTokens(walk, inner, tokens));
  return [];
}
function walkTokens(walk, text, tokens) {
  const parsed = reparse(walk, "fn f(){", text, "\n}", tokens);
  if (parsed.errorAt === null) return walkBlock(walk, bodyOf(parsed));
  scanTokens(walk, tokens, "call");
  const functions = /\bfn\b/.test(text) ? bodyOf(parsed).filter(({ type }) => type === "function_item" || type === "attribute_item") : [];
  return walk.within({ inMacro: true }, () => walkBlock(walk, functions));
}

// src/languages/rust/extract/expressions.ts
var OPERATORS = {
  ...{ "+": "add", "-": "sub", "*": "mul", "/": "div", "%": "rem" },
  ...{ "&": "bitand", "|": "bitor", "^": "bitxor", "<<": "shl", ">>": "shr" },
  ...{ "==": "eq", "!=": "eq", "<": "partial_cmp", "<=": "partial_cmp", ">": "partial_cmp", ">=": "partial_cmp" }
};
function read(walk, node) {
  const value = evaluate(walk, node);
  const isUsed = node && node.type !== "block" && walk.values.get(value).kind !== "result";
  return isUsed ? walk.site("read", value, node) : value;
}
function evaluate(walk, node) {
  switch (node?.type) {
    case void 0:
      return UNKNOWN;
    case "identifier":
    case "self":
      return walk.scope.find(node.text) ?? (node.type === "self" ? UNKNOWN : nonLocalName(walk, node));
    case "scoped_identifier":
      return evaluatePath(walk, node);
    case "generic_function":
      mentionTypes(walk, node.get("type_arguments"));
      return evaluate(walk, node.get("function"));
    case "field_expression":
      return fieldOf(walk, node);
    case "call_expression":
      return walkCall(walk, node);
    case "macro_invocation":
      return walkMacro(walk, node);
    case "closure_expression":
      return defineClosure(walk, node, UNKNOWN);
    case "struct_expression":
      return walkStruct(walk, node);
    case "reference_expression":
      return evaluate(walk, node.get("value"));
    case "parenthesized_expression":
    case "try_expression":
    case "await_expression":
      return evaluate(walk, node.children[0]);
    default:
      return evaluateOperator(walk, node);
  }
}
function evaluateOperator(walk, node) {
  const [first, second] = node.children;
  switch (node.type) {
    case "unary_expression": {
      const operand = read(walk, first);
      return node.text.startsWith("*") ? walk.values.either(operand, walk.implicit(operand, "deref", node)) : operand;
    }
    case "binary_expression":
    case "compound_assignment_expr":
      return walkBinary(walk, node);
    case "index_expression":
      return walkIndex(walk, node);
    case "type_cast_expression":
      read(walk, first);
      mentionTypes(walk, second);
      return typeValue(walk, second);
    case "array_expression":
      return walk.values.either(
        walk.listOf(node.children.map((item) => read(walk, item))),
        walk.values.external("slice")
      );
    case "string_literal":
    case "raw_string_literal":
      walk.literal(node.span);
      walk.string(node.children[0]?.text ?? "");
      return walk.values.external(node.text.startsWith("b") ? "slice" : "str");
    default:
      return walkControlFlow(walk, node);
  }
}
function nonLocalName(walk, node) {
  if (walk.context.inMacro) walk.site("mention", walk.values.member(walk.module(), node.text), node);
  return walk.item(node.text);
}
function fieldOf(walk, node) {
  const name = node.get("field")?.text ?? "";
  return walk.values.member(evaluate(walk, node.get("value")), /^\d/.test(name) ? name : `.${name}`);
}
function walkStruct(walk, node) {
  for (const field of node.get("body")?.children ?? [])
    if (field.type !== "attribute_item") read(walk, field.get("value") ?? field.children.at(-1));
  return walk.values.wrap("new", walk.site("call", evaluatePath(walk, node.get("name")), node));
}
function walkBinary(walk, node) {
  const left = read(walk, node.get("left"));
  const operator = node.after(0);
  if (operator === "&&" || operator === "||") walk.shortCircuit(() => read(walk, node.get("right")));
  else read(walk, node.get("right"));
  const inPlace = node.type === "compound_assignment_expr";
  if (inPlace) recordWrite(walk, node, left);
  const method = OPERATORS[inPlace ? operator.slice(0, -1) : operator];
  return method ? walk.implicit(left, inPlace ? `${method}_assign` : method, node) : EXTERNAL;
}
function walkIndex(walk, node) {
  const [object = UNKNOWN] = node.children.map((part) => read(walk, part));
  const indexed = walk.implicit(object, "index", node);
  walk.implicit(object, "deref", node);
  if (node.children[1]?.type === "range_expression")
    return walk.values.either(walk.listOf([walk.values.wrap("element", object)]), walk.values.external("slice"));
  return walk.values.either(walk.values.wrap("element", object), indexed);
}

// src/languages/rust/extract/macro-items.ts
function defineMacro(walk, item) {
  const name = item.node.get("name")?.text ?? "";
  walk.inUnit(
    { kind: "variable", ...itemHeader(walk, `${name}!`, item) },
    () => walk.within({ inMacro: true, selfType: UNKNOWN }, () => {
      for (const body of item.node.children.flatMap((rule) => rule.get("right") ?? [])) {
        walk.inScope(() => walkTokens(walk, withoutMetasyntax(innerText(body)), body), new Scope());
      }
    })
  );
}
function callsNamedMethod({ type, text }) {
  return type === "macro_definition" && /\.\s*\$\w+\s*\(/.test(text);
}
function withoutMetasyntax(text) {
  const characters = text.replaceAll("$crate", " crate").split("");
  const opensRepetition = [];
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|\$?\(|\)/gs)) {
    if (token.endsWith("(")) opensRepetition.push(token === "$(");
    const closing = token === ")" && opensRepetition.pop() ? /^\)\s*[,;]?\s*[*+?]/.exec(text.slice(index, index + 8))?.[0] : void 0;
    if (token === "$(" || closing) characters.fill(" ", index, index + (closing ?? token).length);
  }
  return characters.join("").replaceAll("$", "_");
}
function unwrapItems(walk, item) {
  const invocation = invocationOf(item.node);
  const tokens = invocation?.ofType("token_tree");
  if (!invocation || !tokens?.text.startsWith("{")) return [item];
  const groups = macroName(invocation) === "cfg_if" ? tokens.children.filter(({ text }) => text.startsWith("{")) : [tokens];
  const parsed = groups.map((group) => reparse(walk, "", innerText(group), "", group));
  const inner = parsed.flatMap(({ root }) => itemsOf(root.children));
  const isItems = parsed.every(({ errorAt }) => errorAt === null) && inner.every(({ node }) => ITEM_NODE.test(node.type) || invocationOf(node));
  if (!isItems || inner.length === 0 || /quickcheck|proptest/.test(macroName(invocation))) return [item];
  walk.site("mention", walk.request({ kind: "macro", name: macroName(invocation) }), invocation);
  return inner.flatMap(
    ({ node, attributes }) => unwrapItems(walk, { node, attributes: [...attributes, ...item.attributes] })
  );
}
function walkItemMacro(walk, item) {
  const invocation = invocationOf(item.node);
  if (!invocation) {
    if (item.node.type === "ERROR") walkBlock(walk, item.node.children);
    return;
  }
  const name = `${macroName(invocation)}!`;
  const header = itemHeader(walk, name, item);
  const declaresTests = /test|quickcheck/.test(name) || walk.facts.units.some((unit, id) => unit.name === name && walk.facts.units[id + 1]?.kind === "test");
  const walkInvocation = () => walk.within({ inMacro: true }, () => walkMacro(walk, invocation));
  if (!walk.context.owner && (walk.inTest || header.testCode || declaresTests))
    walk.inUnit({ kind: "suite", ...header, testCode: true }, walkInvocation);
  else
    walk.asUnit(
      walk.context.inMacro ? walk.unitId : MODULE_UNIT,
      () => walk.conditionally(CHANCE.handler, walkInvocation)
    );
}
function invocationOf(node) {
  const inner = node.type === "expression_statement" ? node.children[0] : node;
  return inner?.type === "macro_invocation" ? inner : void 0;
}

// src/languages/rust/extract/type-items.ts
function defineType(walk, item, name) {
  const { node } = item;
  const isTrait = node.type === "trait_item";
  let type = UNKNOWN;
  const unit = walk.inUnit(classHeader(walk, name, item), () => {
    const container = walk.container(isTrait ? "interface" : "class", name);
    type = walk.values.container(container);
    declareGenerics(walk, node);
    for (const bound of node.get("bounds")?.children ?? [])
      walk.addBase(container, walk.site("mention", resolveType(walk, bound), bound));
    if (isTrait) walkMembers(walk, node, { container, name, implementsTrait: false }, type);
    else walk.within({ selfType: type }, () => addFields(walk, item, container));
  });
  if (isTrait) walk.asUnit(MODULE_UNIT, () => walk.site("mention", walk.values.unit(unit), node));
  return type;
}
function addFields(walk, { node, attributes }, container) {
  const body = node.get("body");
  mentionTypes(walk, body);
  for (const attribute of [...attributes, ...body?.descendants() ?? []])
    if (attribute.type === "attribute_item") scanTokens(walk, attribute, "mention");
  const self = walk.values.wrap("new", walk.values.container(container));
  for (const [index, type] of (body?.all("type") ?? []).entries())
    walk.addMember(container, String(index), typeValue(walk, type));
  for (const field of body?.children ?? []) {
    const name = field.get("name")?.text;
    if (name && field.type === "enum_variant") walk.addMember(container, name, self);
    else if (name) walk.addMember(container, `.${name}`, typeValue(walk, field.get("type")));
    read(walk, field.get("value"));
  }
}
function defineImpl(walk, item) {
  const { node } = item;
  const [typeNode, traitNode] = [node.get("type"), node.get("trait")];
  const name = typeName(typeNode);
  const outer = walk.enclosing((unit) => unit.kind === "function" && !unit.testCode);
  walk.inUnit(classHeader(walk, name, item), () => {
    if (outer) walk.site("mention", walk.values.unit(walk.facts.units.indexOf(outer)), node);
    declareGenerics(walk, node);
    mentionTypes(walk, typeNode);
    mentionTypes(walk, traitNode);
    const type = resolveType(walk, typeNode);
    const container = walk.container("class", name, type);
    if (traitNode) walk.addBase(container, resolveType(walk, traitNode));
    walkMembers(walk, node, { container, name, implementsTrait: traitNode !== void 0 }, type);
  });
}
function walkMembers(walk, node, owner, selfType) {
  walk.within({ owner, selfType }, () => {
    for (const member of itemsOf(node.get("body")?.children ?? []).flatMap((item) => unwrapItems(walk, item))) {
      const name = member.node.get("name")?.text ?? "";
      if (!ITEM_NODE.test(member.node.type)) {
        walkItemMacro(walk, member);
        continue;
      }
      const value = defineItem(walk, member);
      walk.addMember(owner.container, name, value);
      if (!member.node.type.startsWith("function")) walk.site("mention", value, member.node);
    }
  });
}
function typeName(node) {
  const inner = node?.get("type") ?? (node?.type === "scoped_type_identifier" ? node.get("name") : void 0);
  return inner ? typeName(inner) : node?.text.replace(/\s+/g, " ") ?? "";
}
function classHeader(walk, name, item) {
  return { kind: "class", holdsTests: false, watchesSubclasses: false, ...itemHeader(walk, name, item) };
}

// src/languages/rust/extract/items.ts
function walkItems(walk, written, container, walkStatements) {
  const items = written.flatMap((item) => unwrapItems(walk, item));
  const hasGlob = items.some(({ node }) => node.type === "use_declaration" && node.text.includes("*"));
  const scope = new Scope(walk.context.items);
  for (const name of new Set(items.flatMap(({ node }) => declaredNames(node)))) {
    walk.addMember(container, name, scope.bind(name, walk.values.variable(name)));
  }
  walk.within(
    {
      items: scope,
      globContainers: hasGlob ? [container, ...walk.context.globContainers] : walk.context.globContainers,
      owner: null
    },
    () => {
      for (const item of items) walkItem(walk, item, container);
      walkStatements?.();
    }
  );
}
function declaredNames(node) {
  if (node.type === "use_declaration") return usedNames(node);
  const name = (node.get("alias") ?? node.get("name"))?.text;
  return name && ITEM_NODE.test(node.type) && node.type !== "macro_definition" ? [name] : [];
}
function walkItem(walk, item, container) {
  const { node } = item;
  if (isTestOnly(item.attributes) && node.type === "use_declaration")
    walk.inUnit({ kind: "variable", ...itemHeader(walk, "", item) }, () => {
    });
  if (node.type === "use_declaration") walkUse(walk, node, container);
  else if (node.type === "macro_definition") defineMacro(walk, item);
  else if (node.type === "impl_item")
    walk.within({ items: new Scope(walk.context.items) }, () => defineImpl(walk, item));
  else if (!ITEM_NODE.test(node.type)) walkItemMacro(walk, item);
  else {
    const variable = walk.context.items.find((node.get("alias") ?? node.get("name"))?.text ?? "") ?? UNKNOWN;
    walk.values.assign(variable, defineItem(walk, item));
  }
}
function defineItem(walk, item) {
  const name = item.node.get("name")?.text ?? "";
  switch (item.node.type) {
    case "function_item":
    case "function_signature_item":
      return defineFunction(walk, item);
    case "mod_item":
      return defineModule(walk, item, name);
    case "extern_crate_declaration":
      return name === "self" ? walk.item("crate") : walk.request({ kind: "extern", name });
    case "struct_item":
    case "enum_item":
    case "union_item":
    case "trait_item":
      return walk.within({ items: new Scope(walk.context.items) }, () => defineType(walk, item, name));
    case "const_item":
    case "static_item":
    case "type_item":
      return defineConstant(walk, item, name);
    default:
      return UNKNOWN;
  }
}
function defineModule(walk, item, name) {
  const body = item.node.get("body");
  const { modules } = walk.context;
  const testOnly = isTestOnly([
    ...item.attributes,
    ...body?.children.filter(({ type }) => type === "inner_attribute_item") ?? []
  ]);
  if (!body) {
    const inline = modules.slice(1).map((module) => module.name);
    return walk.request({
      kind: "mod",
      name,
      inline,
      path: pathAttribute(item.attributes),
      features: requiredFeatures(item.attributes),
      testOnly: testOnly || walk.unit.testCode
    });
  }
  const container = walk.container("module", name);
  const context = { modules: [...modules, { container, name }], items: new Scope(), globContainers: [] };
  const walkBody2 = () => walk.within(context, () => walkItems(walk, itemsOf(body.children), container));
  if (testOnly) walk.inUnit({ kind: "suite", ...itemHeader(walk, name, item), testCode: true }, walkBody2);
  else walkBody2();
  return walk.values.container(container);
}
function defineConstant(walk, item, name) {
  const { node } = item;
  const variable = walk.values.variable(name);
  const { owner } = walk.context;
  const unit = walk.inUnit(
    { kind: "variable", ...itemHeader(walk, owner ? `${owner.name}.${name}` : name, item) },
    () => {
      mentionTypes(walk, node.get("type"));
      walk.values.assign(variable, typeValue(walk, node.get("type")));
      read(walk, node.get("value"));
      walk.paths.assign(walk.context.items.find(name) ?? UNKNOWN, pathOf(walk, node.get("value")));
    }
  );
  walk.values.assign(variable, walk.values.unit(unit));
  if (node.type === "static_item") walk.effects.setOrigin(walk.item(name), "global");
  if (name === "_" || item.attributes.length > 0) walk.site("mention", walk.values.unit(unit), node);
  return variable;
}

// src/languages/rust/extract/control-flow.ts
var EXITS = /^(?:return|continue|break)\b|^(?:panic|bail|unreachable)!/;
var MAX_ARMS = 8;
function walkControlFlow(walk, node) {
  switch (node.type) {
    case "block":
      return walk.inScope(() => walkBlock(walk, node.children));
    case "unsafe_block":
    case "async_block":
    case "const_block":
    case "else_clause":
      return read(walk, node.children.at(-1));
    case "let_declaration":
    case "let_condition":
      walkLet(walk, node);
      return EXTERNAL;
    case "if_expression":
      return walkIf(walk, node);
    case "match_expression":
      return walkMatch(walk, node);
    case "for_expression":
    case "while_expression":
    case "loop_expression":
      walk.inScope(() => walkLoop(walk, node));
      return EXTERNAL;
    case "return_expression":
      walk.unit.complexity++;
      read(walk, node.children[0]);
      return UNKNOWN;
    case "label":
    case "attribute_item":
      return EXTERNAL;
    default:
      return walkOther(walk, node);
  }
}
function walkOther(walk, node) {
  if (node.type.endsWith("_type") || node.type.endsWith("type_identifier")) mentionTypes(walk, node);
  else if (node.type === "ERROR") walkBlock(walk, node.children);
  else {
    const values = node.children.map((child) => read(walk, child));
    const [first] = node.children;
    if (node.type === "expression_statement" && first && node.text.endsWith(";")) walk.tests.discarded(first);
    if (node.type === "assignment_expression") recordWrite(walk, node, values[0] ?? UNKNOWN);
    if (node.type === "expression_statement" && !node.text.endsWith(";")) return values[0] ?? EXTERNAL;
  }
  return EXTERNAL;
}
function walkBlock(walk, nodes) {
  const all = itemsOf(nodes);
  const items = all.filter(({ node }) => ITEM_NODE.test(node.type));
  let last = EXTERNAL;
  const walkStatements = () => {
    for (const { node } of all) if (!ITEM_NODE.test(node.type)) last = read(walk, node);
  };
  if (items.length === 0) walkStatements();
  else walkItems(walk, items, walk.container("module", ""), walkStatements);
  return last;
}
function walkLet(walk, node) {
  const value = read(walk, node.get("value"));
  mentionTypes(walk, node.get("type"));
  if (node.get("alternative")) walk.branch(CHANCE.failure, () => read(walk, node.get("alternative")));
  const typed = node.get("type") ? walk.values.either(typeValue(walk, node.get("type")), value) : value;
  const [pattern, path] = [node.get("pattern"), pathOf(walk, node.get("value"))];
  walk.tests.assigningFrom(node.get("value"), () => bindPattern(walk, pattern, typed));
  if (pattern?.type === "identifier") walk.paths.assign(walk.scope.find(pattern.text) ?? UNKNOWN, path);
}
function walkIf(walk, node) {
  const [consequence, alternative] = [node.get("consequence"), node.get("alternative")];
  const chosen = walk.inScope(() => {
    read(walk, node.get("condition"));
    return walk.branch(CHANCE.branch, () => read(walk, consequence));
  });
  const otherwise = alternative ? walk.conditionally(CHANCE.otherwise, () => read(walk, alternative)) : EXTERNAL;
  if (EXITS.test(consequence?.children.at(-1)?.text ?? "")) walk.afterEarlyExit();
  return walk.values.either(chosen, otherwise);
}
function walkMatch(walk, node) {
  const subject = read(walk, node.get("value"));
  const arms = node.get("body")?.children ?? [];
  const values = arms.map(
    (arm) => walk.inScope(() => {
      walk.tests.assigningFrom(node.get("value"), () => bindPattern(walk, arm.get("pattern"), subject));
      return walk.branch(armChance(arms.length), () => read(walk, arm.get("value") ?? arm));
    })
  );
  return walk.values.either(...values.slice(0, MAX_ARMS));
}
function walkLoop(walk, node) {
  read(walk, node.get("condition"));
  if (node.type === "for_expression") {
    const collection = read(walk, node.get("value"));
    const iterator = walk.values.either(collection, walk.implicit(collection, "into_iter", node));
    bindPattern(
      walk,
      node.get("pattern"),
      walk.values.either(walk.values.wrap("element", collection), walk.implicit(iterator, "next", node))
    );
  }
  walk.branch(CHANCE.loop, () => read(walk, node.get("body")));
}

// src/languages/rust/extract/doctests.ts
var DOC_LINE = /^\/\/[/!]/;
var FENCE = /^\/\/[/!]\s*(?:```+|~~~+)(.*)/;
var RUST_TAG = /^(?:|rust|should_panic|no_run|compile_fail|edition\d+|standalone_crate)$/;
var INDENTED_CODE = /^\/\/[/!] {5,}\S.*[;}]\s*$/;
var PREFIX = "fn f(){";
function walkDoctests(walk, comments) {
  const docs = comments.filter(({ text }) => DOC_LINE.test(text));
  const blocks = fencedBlocks(docs);
  const examples = blocks.filter(isExample);
  for (const lines of examples) walkExample(walk, at(lines, 0), at(lines, lines.length - 1));
  const fenced = new Set(blocks.flat());
  const indented = docs.filter((line) => !fenced.has(line) && INDENTED_CODE.test(line.text));
  for (const line of indented) recordUnparsedExample(walk, line);
  return /* @__PURE__ */ new Set([...examples.flat(), ...indented]);
}
function fencedBlocks(docs) {
  const blocks = [];
  let isOpen = false;
  for (const line of docs) {
    const isFence = FENCE.test(line.text);
    if (isOpen) blocks.at(-1)?.push(line);
    else if (isFence) blocks.push([line]);
    if (isFence) isOpen = !isOpen;
  }
  return blocks;
}
function isExample([opening, ...rest]) {
  const tags = (FENCE.exec(opening?.text ?? "")?.[1] ?? "").trim().split(/[\s,]+/);
  return FENCE.test(rest.at(-1)?.text ?? "") && tags.every((tag) => RUST_TAG.test(tag));
}
function walkIncludedDocs(walk, text) {
  for (const { 0: written, 1: path = "", index } of text.matchAll(/\bdoc\s*=\s*include_str!\s*\(\s*"([^"]+)"/g)) {
    walk.request({ kind: "include", path });
    recordUnparsedExample(walk, { start: index, end: index + written.length });
  }
}
function recordUnparsedExample(walk, { start, end }) {
  walk.inUnit(exampleHeader(walk, start, end), () => {
    walk.site("reflect", walk.item("crate"));
    walk.site("mention", walk.values.member(UNKNOWN, "*"));
  });
}
function walkExample(walk, opening, closing) {
  const code = opening.slice(opening.end, closing.start).replace(/^[ \t]*\/\/[/!][ \t]*(?:#(?=\s|$))?/gm, (marker) => " ".repeat(marker.length));
  const statements = bodyOf(walk.parse(`${PREFIX}${code}
}`, opening.end - PREFIX.length));
  walk.inUnit(
    exampleHeader(walk, opening.start, closing.start + closing.text.trimEnd().length),
    () => walk.within(
      { items: new Scope(), globContainers: [], inMacro: true },
      () => walk.inScope(() => walkBlock(walk, statements), new Scope())
    )
  );
}
function exampleHeader(walk, start, end) {
  return {
    kind: "test",
    container: null,
    ...walk.locationAt(DOCTEST, [start, end], start),
    testCode: true,
    disabled: true
  };
}

// src/languages/rust/extract/walk.ts
var Walk = class extends TreeFactsBuilder {
  context = {
    modules: [{ container: MODULE_CONTAINER, name: "" }],
    items: new Scope(),
    globContainers: [],
    owner: null,
    selfType: UNKNOWN,
    inMacro: false
  };
  /** The names of the file's macros that call a method named by an argument: `$cart.$method()`. */
  methodMacros = /* @__PURE__ */ new Set();
  isBuildScript = false;
  /** How many characters of macros' tokens have been parsed again. */
  reparsed = 0;
  #requests = /* @__PURE__ */ new Map();
  /** The value of something in another file, which the linker resolves. Equal requests share one import. */
  request(request) {
    const specifier = specifierOf(request);
    return getOrCreate(this.#requests, specifier, () => this.import("module", specifier, MODULE_UNIT));
  }
  /** The module that is `levels` above the current one: 0 for `self`, 1 for `super`. */
  module(levels = 0) {
    const { modules } = this.context;
    const inline = modules[modules.length - 1 - levels];
    return inline ? this.values.container(inline.container) : this.request({ kind: "super", levels: levels - modules.length + 1 });
  }
  /** What the first segment of a path means. */
  item(name) {
    if (name === "Self") return this.context.selfType;
    if (name === "self") return this.module();
    if (name === "crate") return this.request({ kind: "crate" });
    return this.context.items.find(name) ?? this.undeclared(name);
  }
  /**
   * A name that the file does not declare. It comes from a glob import, or else is the prelude's if it is capitalised
   * (`Vec`) and another crate if it is not (`serde`).
   */
  undeclared(name) {
    const globbed = this.context.globContainers.map(
      (container) => this.values.member(this.values.container(container), name)
    );
    const outside = /^[A-Z]/.test(name) ? this.values.external(name) : this.request({ kind: "extern", name });
    return globbed.length > 0 ? this.values.first(...globbed, outside) : outside;
  }
};

// src/languages/rust/extract/index.ts
var DIRECTIVE = /\b(?:LCOV|GRCOV)_EXCL_/;
var extract = (path, text, isTestCode) => {
  const walk = new Walk(text, isTestCode, trees.parse(path, text), parse);
  walk.isBuildScript = /(?:^|\/)build\.rs$/.test(path) && /\bfn main\b/.test(text);
  const { root, comments } = walk.tree;
  const attributes = root.children.filter(({ type }) => type === "inner_attribute_item");
  if (isTestOnly(attributes)) walk.unit.testCode = true;
  walk.facts.features = requiredFeatures(attributes);
  for (const macro of root.children.filter(callsNamedMethod)) walk.methodMacros.add(macro.get("name")?.text ?? "");
  walkItems(walk, itemsOf(root.children), MODULE_CONTAINER);
  walkIncludedDocs(walk, text);
  const readByMacros = docsThatMacrosRead(root, comments);
  const examples = walkDoctests(walk, comments);
  walk.facts.comments = comments.filter((comment) => !examples.has(comment) && !DIRECTIVE.test(comment.text) && !readByMacros.has(comment)).map(({ span }) => span);
  return walk.facts;
};
export {
  extract
};
