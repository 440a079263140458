import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parse as parse2,
  readJson
} from "./chunk-WR623I6E.js";
import {
  childrenOf,
  isCall,
  isInlineFunction,
  isMember,
  keyName,
  namesOf,
  parseProgram,
  stringOf,
  stringsIn,
  unwrap
} from "./chunk-PJTNRN5C.js";
import {
  optionsBefore
} from "./chunk-FKHQ2JCB.js";
import {
  parseYaml
} from "./chunk-TJENFZP4.js";
import {
  require_shell_quote
} from "./chunk-7SMCV32L.js";
import {
  parse
} from "./chunk-NOQGF6KV.js";
import {
  require_picomatch
} from "./chunk-HGLNYLFR.js";
import {
  hasExports
} from "./chunk-PKT3RB3A.js";
import {
  EXTENSIONS,
  isTestName
} from "./chunk-WP3LD3WZ.js";
import {
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  matchesPattern
} from "./chunk-I7GCMSKV.js";
import {
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-VWE7J33Q.js";
import {
  append,
  memoize,
  unique
} from "./chunk-R64VFNBZ.js";
import {
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/languages/typescript/project/folder-index.ts
import { posix } from "node:path";
function indexByFolder(items) {
  const own = /* @__PURE__ */ new Map();
  for (const [index, { folders }] of items.entries()) for (const folder of folders) append(own, folder, index);
  const indexesAt = memoize((path) => {
    const parent = posix.dirname(path);
    return unique([...own.get(path) ?? [], ...parent === path ? [] : indexesAt(parent)]).sort((a, b) => a - b);
  });
  const itemsAt = memoize((path) => indexesAt(path).map((index) => items[index]));
  return (path) => itemsAt(own.has(path) ? path : posix.dirname(path));
}

// src/languages/typescript/runners/jest.ts
import { posix as posix5 } from "node:path";

// src/languages/typescript/project/exported-settings.ts
import { posix as posix4 } from "node:path";

// node_modules/resolve.exports/dist/index.mjs
function e(e2, n2, r2) {
  throw new Error(r2 ? `No known conditions for "${n2}" specifier in "${e2}" package` : `Missing "${n2}" specifier in "${e2}" package`);
}
function n(n2, i, o2, f2) {
  let s2, u, l = r(n2, o2), c = (function(e2) {
    let n3 = /* @__PURE__ */ new Set(["default", ...e2.conditions || []]);
    return e2.unsafe || n3.add(e2.require ? "require" : "import"), e2.unsafe || n3.add(e2.browser ? "browser" : "node"), n3;
  })(f2 || {}), a = i[l];
  if (void 0 === a) {
    let e2, n3, r2, t2;
    for (t2 in i) n3 && t2.length < n3.length || ("/" === t2[t2.length - 1] && l.startsWith(t2) ? (u = l.substring(t2.length), n3 = t2) : t2.length > 1 && (r2 = t2.indexOf("*", 1), ~r2 && (e2 = RegExp("^" + t2.substring(0, r2) + "(.*)" + t2.substring(1 + r2) + "$").exec(l), e2 && e2[1] && (u = e2[1], n3 = t2))));
    a = i[n3];
  }
  return a || e(n2, l), s2 = t(a, c), s2 || e(n2, l, 1), u && (function(e2, n3) {
    let r2, t2 = 0, i2 = e2.length, o3 = /[*]/g, f3 = /[/]$/;
    for (; t2 < i2; t2++) e2[t2] = o3.test(r2 = e2[t2]) ? r2.replace(o3, (() => n3)) : f3.test(r2) ? r2 + n3 : r2;
  })(s2, u), s2;
}
function r(e2, n2, r2) {
  if (e2 === n2 || "." === n2) return ".";
  let t2 = e2 + "/", i = t2.length, o2 = n2.slice(0, i) === t2, f2 = o2 ? n2.slice(i) : n2;
  return "#" === f2[0] ? f2 : o2 || !r2 ? "./" === f2.slice(0, 2) ? f2 : "./" + f2 : f2;
}
function t(e2, n2, r2) {
  if (e2) {
    if ("string" == typeof e2) return r2 && r2.add(e2), [e2];
    let i, o2;
    if (Array.isArray(e2)) {
      for (o2 = r2 || /* @__PURE__ */ new Set(), i = 0; i < e2.length; i++) t(e2[i], n2, o2);
      if (!r2 && o2.size) return [...o2];
    } else for (i in e2) if (n2.has(i)) return t(e2[i], n2, r2);
  }
}
function o(e2, r2, t2) {
  let i, o2 = e2.exports;
  if (o2) {
    if ("string" == typeof o2) o2 = { ".": o2 };
    else for (i in o2) {
      "." !== i[0] && (o2 = { ".": o2 });
      break;
    }
    return n(e2.name, o2, r2 || ".", t2);
  }
}
function f(e2, r2, t2) {
  if (e2.imports) return n(e2.name, e2.imports, r2, t2);
}
function s(e2, n2, t2) {
  return "#" === (n2 = r(e2.name, n2 || "."))[0] ? f(e2, n2, t2) : o(e2, n2, t2);
}

// src/languages/typescript/project/evaluate.ts
import { posix as posix3 } from "node:path";

// src/languages/typescript/project/values.ts
import { posix as posix2 } from "node:path";
import { isDeepStrictEqual } from "node:util";
var MORE = "...";
var FROM_LIBRARY = { [MORE]: "library" };
var UNKNOWN_FIELDS = { [MORE]: "unknown" };
var ROOT = "/checkout";
function absolute(path) {
  return joinPath(ROOT, path);
}
function located(folder, path) {
  return relativeTo(ROOT, posix2.resolve(absolute(folder), path));
}
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function hasLibraryFields(value) {
  return isFields(value) && value[MORE] === "library";
}
function field(value, ...keys) {
  return keys.reduce((parent, key) => {
    if (!isFields(parent)) return parent === null ? null : void 0;
    if (Object.hasOwn(parent, key)) return parent[key];
    return parent[MORE] === "unknown" ? null : void 0;
  }, value);
}
function spread(base, added) {
  if (added === null || isFields(added) && added[MORE] === "unknown") return { ...UNKNOWN_FIELDS, ...added };
  return isFields(added) ? { ...base, ...added, ...base[MORE] === "unknown" && UNKNOWN_FIELDS } : base;
}
function merged(base, added) {
  if (base === void 0 || added === void 0) return base === void 0 ? added : base;
  if (Array.isArray(base) || Array.isArray(added)) return [base, added].flat();
  if (!isFields(base) || !isFields(added)) return base === null && isFields(added) ? null : added;
  const fields = combined(base, added, merged);
  return [base[MORE], added[MORE]].includes("unknown") ? { ...fields, ...UNKNOWN_FIELDS } : fields;
}
function either(a, b) {
  if (isFields(a) && isFields(b)) {
    const more = [a[MORE], b[MORE]].includes("unknown") ? "unknown" : a[MORE] ?? b[MORE];
    return { ...combined(a, b, either), ...more && { [MORE]: more } };
  }
  return isDeepStrictEqual(a, b) ? a : null;
}
function called(value) {
  return typeof value === "function" ? value([null, null]) : value;
}
function combined(a, b, combine) {
  const keys = unique([...Object.keys(a), ...Object.keys(b)]);
  return Object.fromEntries(keys.map((key) => [key, combine(field(a, key), field(b, key))]));
}

// src/languages/typescript/project/evaluate.ts
async function evaluate(wrapped, scope) {
  const node = wrapped && unwrap(wrapped);
  if (!node || !await scope.mayContinue()) return null;
  if (isMember(node)) return member(node, scope);
  if (isCall(node) || node.type === "NewExpression") return call(node, scope);
  switch (node.type) {
    case "StringLiteral":
    case "BooleanLiteral":
    case "NumericLiteral":
      return node.value;
    case "NullLiteral":
      return void 0;
    case "RegExpLiteral":
      return { regex: node.pattern, flags: node.flags };
    case "Identifier":
      return scope.lookUp(node.name);
    case "TemplateLiteral": {
      const values = await list(node.expressions, scope);
      return joined(node.quasis.flatMap(({ value, tail }, index) => [value.cooked, tail ? "" : values[index]]));
    }
    case "BinaryExpression":
      return node.operator === "+" ? joined(await list([node.left, node.right], scope)) : null;
    case "ConditionalExpression":
      return either(await evaluate(node.consequent, scope), await evaluate(node.alternate, scope));
    case "LogicalExpression":
      return logical(node, scope);
    case "ArrayExpression":
      return list(node.elements, scope);
    case "ObjectExpression":
      return object(node, scope);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
    case "FunctionDeclaration":
      return (args) => resultOf(node, args, scope);
    default:
      return null;
  }
}
function blockScope(statements, outer) {
  const declared = /* @__PURE__ */ new Map();
  const changes = changesIn(statements);
  const scope = {
    ...outer,
    async lookUp(name) {
      let value = await (declared.get(name)?.() ?? outer.lookUp(name));
      for (const { keys, assigned } of changes.filter((change) => change.keys[0] === name))
        value = withField(value, keys.slice(1), await evaluate(assigned, scope));
      return value;
    }
  };
  for (const statement of statements) {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (node?.type === "FunctionDeclaration" && node.id) declared.set(node.id.name, () => evaluate(node, scope));
    for (const { id, init } of node?.type === "VariableDeclaration" ? node.declarations : [])
      for (const [name, read] of bindings(id, () => evaluate(init, scope), scope)) declared.set(name, read);
  }
  return scope;
}
function memberOf(value, key) {
  const found = field(value, key);
  return found === void 0 && hasLibraryFields(value) ? FROM_LIBRARY : found;
}
function bindings(pattern, read, scope) {
  if (pattern.type === "Identifier") return [[pattern.name, read]];
  if (pattern.type === "AssignmentPattern") {
    const orDefault = (value) => value === void 0 ? evaluate(pattern.right, scope) : value;
    return bindings(pattern.left, () => read().then(orDefault), scope);
  }
  if (pattern.type !== "ObjectPattern")
    return childrenOf(pattern).flatMap((part) => bindings(part, async () => null, scope));
  return pattern.properties.flatMap((property) => {
    const key = property.type === "ObjectProperty" ? keyName(property.key, property.computed) : null;
    const target = property.type === "ObjectProperty" ? property.value : property.argument;
    return bindings(target, async () => key === null ? null : memberOf(await read(), key), scope);
  });
}
function changesIn(nodes, isCertain = true) {
  return nodes.flatMap((node) => {
    if (node.type === "AssignmentExpression") {
      const isPlain = isCertain && node.operator === "=";
      return [
        { keys: namesOf(node.left), assigned: isPlain ? node.right : null },
        ...changesIn([node.right], isCertain)
      ];
    }
    if (node.type === "UnaryExpression" && node.operator === "delete")
      return [{ keys: namesOf(node.argument), assigned: null }];
    const callee = isCall(node) ? namesOf(node.callee) : [];
    if (/^(?:push|unshift|splice|pop|shift)$/.test(callee.at(-1) ?? ""))
      return [{ keys: callee.slice(0, -1), assigned: null }];
    if (isCall(node) && callee.join(".") === "Object.assign" && node.arguments[0])
      return [{ keys: namesOf(node.arguments[0]), assigned: null }];
    return changesIn(childrenOf(node), isCertain && node.type === "ExpressionStatement");
  });
}
function withField(value, [key, ...rest], assigned) {
  if (key === void 0) return assigned;
  return isFields(value) && key !== "" ? { ...value, [key]: withField(field(value, key), rest, assigned) } : null;
}
async function member(node, scope) {
  const names = namesOf(node).join(".");
  if (names === "import.meta.dirname") return absolute(posix3.dirname(scope.file));
  if (names === "import.meta.url" || names === "import.meta.filename") return absolute(scope.file);
  const key = keyName(node.property, node.computed);
  const parent = await evaluate(node.object, scope);
  if (key === "pathname" && typeof parent === "string") return parent;
  return key === null || parent !== void 0 && !isFields(parent) ? null : memberOf(parent, key);
}
async function logical({ operator, left, right }, scope) {
  const [first, second] = await list([left, right], scope);
  if (first === null) return operator === "&&" && isFields(second) ? either(second, {}) : null;
  if (operator === "??") return first ?? second;
  return operator === "&&" ? first && second : first || second;
}
async function list(nodes, scope) {
  const values = [];
  for (const node of nodes) {
    const isSpread = node?.type === "SpreadElement";
    const value = await evaluate(isSpread ? node.argument : node, scope);
    if (!isSpread) values.push(value);
    else values.push(...Array.isArray(value) && value.length < 1e3 ? value : [null]);
  }
  return values;
}
async function object({ properties }, scope) {
  let fields = {};
  for (const property of properties) {
    if (property.type === "SpreadElement") {
      fields = spread(fields, await evaluate(property.argument, scope));
      continue;
    }
    const key = keyName(property.key, property.computed);
    const node = property.type === "ObjectProperty" ? property.value : null;
    const value = key === "plugins" && node ? pluginCalls(node, scope) : evaluate(node, scope);
    fields = spread(fields, key === null ? null : { [key]: await value });
  }
  return fields;
}
function pluginCalls(node, scope) {
  const calls = childrenOf(node).map(unwrap).filter(isCall);
  return Promise.all(
    calls.map(async ({ callee, arguments: [options] }) => ({
      plugin: namesOf(callee).at(-1),
      options: options && await evaluate(options, scope)
    }))
  );
}
async function call(node, scope) {
  const name = namesOf(node.callee).join(".");
  const args = await list(node.arguments, scope);
  const [first, second] = args;
  if (name === "require" && !isCall(node.callee)) return typeof first === "string" ? scope.load(first) : null;
  if (name === "Object.assign") return args.reduce(spread, {});
  const path = pathFrom(name, args, scope.file);
  if (path !== void 0) return path;
  const callee = await evaluate(node.callee, scope);
  if (typeof callee === "function") return callee(args);
  if (!hasLibraryFields(callee)) return null;
  if (/(?:^|\.)mergeConfig$/.test(name)) return merged(await called(first), await called(second));
  if (/(?:^|\.)define(?:Config|Project|Workspace)$/.test(name) && args.length === 1) return first;
  return first === null ? null : spread(FROM_LIBRARY, await called(first));
}
function pathFrom(callee, args, file) {
  const name = /^(?:(?:path|url|require)\.)?(resolve|join|dirname|fileURLToPath|URL)$/.exec(callee)?.[1];
  if (!name) return void 0;
  if (!args.every((arg) => typeof arg === "string")) return null;
  const [first = "", second = ""] = args;
  if (name === "URL") return posix3.join(posix3.dirname(second), first);
  if (name === "dirname") return posix3.dirname(first);
  return name === "resolve" ? posix3.resolve(absolute(posix3.dirname(file)), ...args) : posix3.join(...args);
}
async function resultOf({ params, body }, args, outer) {
  const bound = new Map(params.flatMap((param, index) => bindings(param, async () => args[index], outer)));
  const withParameters = { ...outer, lookUp: (name) => bound.get(name)?.() ?? outer.lookUp(name) };
  if (body.type !== "BlockStatement") return evaluate(body, withParameters);
  const results = await list(returnedIn(body), blockScope(body.body, withParameters));
  return results.length > 0 ? results.reduce(either) : null;
}
function returnedIn(node) {
  if (node.type === "ReturnStatement") return [node.argument ?? null];
  const isNested = isInlineFunction(node) || node.type === "FunctionDeclaration" || node.type === "ObjectMethod";
  return isNested ? [] : childrenOf(node).flatMap(returnedIn);
}
function joined(parts) {
  return parts.every((part) => typeof part === "string" && part.length < 1e4) ? parts.join("") : null;
}

// src/languages/typescript/project/exported-settings.ts
var MAX_STEPS = 2e4;
async function exportedSettings(repository, file, libraryExports = {}) {
  const reader = new ModuleReader(repository, libraryExports);
  const settings = await called(defaultOf(await reader.exportsOf(file)));
  return reader.steps > MAX_STEPS ? null : settings;
}
function settingsFile(repository, from, specifier, index = "index") {
  const find = (path) => [path, path.replace(/\.[cm]?js$/, ""), `${path}/${index}`].flatMap((stem) => ["", ...EXTENSIONS, ".json"].map((extension) => joinPath(stem + extension))).find((candidate) => repository.project.files.has(candidate));
  if (/^[./]/.test(specifier)) return find(located(posix4.dirname(from), specifier)) ?? null;
  const [, name = "", subpath = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
  const owner = repository.packages.named(from, name);
  if (!owner || /^(?:vite|vitest|jest-config)$/.test(name)) return void 0;
  const entries = [...exported(owner.manifest, `.${subpath}`), `.${subpath}`, owner.manifest.main ?? "."];
  return entries.map((entry) => find(joinPath(owner.folder, entry))).find(Boolean) ?? null;
}
function exported(manifest, subpath) {
  try {
    return o(manifest, subpath) ?? [];
  } catch {
    return [];
  }
}
function defaultOf(exports) {
  return isFields(exports) && Object.hasOwn(exports, "default") ? exports.default : exports;
}
var ModuleReader = class {
  steps = 0;
  #repository;
  #library;
  constructor(repository, libraryExports) {
    this.#repository = repository;
    this.#library = { ...FROM_LIBRARY, ...libraryExports };
  }
  async exportsOf(file) {
    const parsed2 = await this.#parsed(file);
    return parsed2 && "statements" in parsed2 ? this.#ofModule(file, parsed2.statements) : parsed2?.data ?? null;
  }
  #parsed = memoize(async (file) => {
    const text = await this.#repository.textOf(file);
    if (text === void 0) return null;
    const data = (value) => ({
      data: JSON.parse(JSON.stringify(value ?? {}, (_, item) => item ?? void 0))
    });
    try {
      if (/\.jsonc?$/.test(file)) return data(parse2(text));
      return /\.ya?ml$/.test(file) ? data(parseYaml(text)) : { statements: parseProgram(file, text).program.body };
    } catch {
      return null;
    }
  });
  async #ofModule(file, statements) {
    const scope = blockScope(statements, this.#importScope(file, statements));
    const exports = {};
    for (const node of statements) {
      if (node.type === "ExportDefaultDeclaration") exports.default = await evaluate(node.declaration, scope);
      if (node.type === "TSExportAssignment") exports.default = await evaluate(node.expression, scope);
      if (node.type === "ExportAllDeclaration") exports["..."] = "unknown";
      if (node.type !== "ExportNamedDeclaration") continue;
      for (const [name, local] of exportedNames(node))
        exports[name] = node.source ? importOf(await scope.load(node.source.value), local) : await scope.lookUp(local);
    }
    if (Object.keys(exports).length > 0) return exports;
    const assigned = field(await scope.lookUp("module"), "exports");
    return isFields(assigned) && Object.keys(assigned).length === 0 ? scope.lookUp("exports") : assigned;
  }
  #importScope(file, statements) {
    const load = async (specifier) => {
      const found = settingsFile(this.#repository, file, specifier);
      if (found === void 0) return /^(?:node:|fs$|os$|process$)/.test(specifier) ? null : this.#library;
      return found === null ? null : this.exportsOf(found);
    };
    const globals = /* @__PURE__ */ new Map([
      ["__dirname", absolute(posix4.dirname(file))],
      ["module", { exports: {} }],
      ["exports", {}],
      ["undefined", void 0]
    ]);
    const lookUp = async (name) => {
      for (const { source, specifiers } of statements.filter((node) => node.type === "ImportDeclaration")) {
        const found = specifiers.find(({ local }) => local.name === name);
        if (!found) continue;
        const exports = await load(source.value);
        if (found.type === "ImportNamespaceSpecifier") return exports;
        return importOf(exports, found.type === "ImportSpecifier" ? keyName(found.imported, false) ?? "" : "default");
      }
      return globals.has(name) ? globals.get(name) : null;
    };
    return { file, load, lookUp, mayContinue: () => ++this.steps <= MAX_STEPS };
  }
};
function importOf(exports, name) {
  return name === "default" ? defaultOf(exports) : memberOf(exports, name);
}
function exportedNames({ declaration, specifiers }) {
  const declared = declaration?.type === "VariableDeclaration" ? declaration.declarations : [declaration];
  const names = declared.flatMap(
    (node) => node && "id" in node && node.id?.type === "Identifier" ? node.id.name : []
  );
  return [
    ...names.map((name) => [name, name]),
    ...specifiers.filter((node) => node.type === "ExportSpecifier").map(({ exported: as, local }) => [keyName(as, false) ?? "", local.name])
  ];
}

// src/languages/typescript/runners/kind.ts
function anyOfVerdicts(verdicts) {
  return verdicts.includes(true) || (verdicts.includes(null) ? null : false);
}
function startedAs(name) {
  return (words) => {
    const index = words[0] === "node" ? words.findIndex((word) => /node_modules\/(?:.*\/)?\.?bin\/|vitest\.mjs$/.test(word)) : 0;
    const program = words[index]?.replace(/^.*node_modules\/.*\/|\.[cm]?js$/g, "") ?? "";
    return name.test(program) ? { program: words.slice(0, index + 1), args: words.slice(index + 1) } : null;
  };
}

// src/languages/typescript/runners/patterns.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var UnreadableSetting = class extends Error {
};
function stringsOf(settings, ...keys) {
  const values = listOf(settings, ...keys);
  if (values === void 0 || values.every((item) => typeof item === "string")) return values;
  throw new UnreadableSetting(keys.join("."));
}
function listOf(settings, ...keys) {
  const value = field(settings, ...keys);
  if (value === null) throw new UnreadableSetting(keys.join("."));
  return value === void 0 ? void 0 : [value].flat();
}
var globOf = memoize((glob) => {
  const pattern = import_picomatch.default.makeRe(glob, { dot: true });
  return (path) => path !== "" && (path === glob || pattern.test(path));
});
var regexOf = memoize((source) => new RegExp(source));
function globsIn(folder, globs) {
  const isNegated = (glob) => /^!(?!\()/.test(glob);
  const wanted = globs.filter((glob) => !isNegated(glob)).map((glob) => splitGlob(folder, glob));
  const unwanted = globs.filter(isNegated).map((glob) => splitGlob(folder, glob.slice(1)));
  const matches = (path) => matchesAny(wanted, path) && !matchesAny(unwanted, path);
  return Object.assign(matches, { folders: wanted.map(({ base }) => base) });
}
function splitGlob(folder, glob) {
  const [, climb = "", rest = ""] = /^((?:\.\.?\/)*)(.*)$/s.exec(glob[0] === "/" ? located(".", glob) : glob) ?? [];
  return { base: glob[0] === "/" ? "." : located(folder, climb), rest };
}
function matchesAny(globs, path) {
  return globs.some(
    ({ base, rest }) => rest !== "" && isWithin(path, base) && globOf(rest)(base === "." ? path : path.slice(base.length + 1))
  );
}
function treesIn(folder, globs) {
  return globsIn(
    folder,
    globs.flatMap((glob) => glob.endsWith("/**") ? glob : [glob, `${glob.replace(/\/$/, "")}/**`])
  );
}
function isHidden(folder, path) {
  return /(?:^|\/)\.[^./]/.test(relativeTo(folder, path));
}
function asOperand(path) {
  return path.replace(/^(?=-)/, "./");
}

// src/languages/typescript/runners/jest.ts
var CONFIG_FILES = ["js", "ts", "mjs", "mts", "cjs", "cts", "json"].map((extension) => `jest.config.${extension}`);
var DEFAULTS = {
  testMatch: ["**/__tests__/**/*.?([mc])[jt]s?(x)", "**/?(*.)+(spec|test).?([mc])[jt]s?(x)"],
  testPathIgnorePatterns: ["/node_modules/"],
  moduleFileExtensions: ["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx", "json", "node"]
};
var DEFAULTS_BEFORE_30 = { ...DEFAULTS, testMatch: DEFAULTS.testMatch.map((glob) => glob.replace("?([mc])", "")) };
var TRANSFORM_PRESET = /^(?:ts-jest|react-native|jest-expo|jest-preset-angular)(?:\/|$)/;
var jest = {
  name: "jest",
  module: "@jest/globals",
  dependency: "jest",
  configFiles: CONFIG_FILES,
  defaultCall: ["jest"],
  recognise: (words) => words[0] === "react-scripts" && words[1] === "test" ? { program: words.slice(0, 2), args: words.slice(2) } : startedAs(/^jest$/)(words),
  syntax: {
    valued: `
      c config rootDir env testEnvironment testEnvironmentOptions t testNamePattern w maxWorkers maxConcurrency preset
      testTimeout outputFile cacheDirectory changedSince shard seed filter runner testRunner testSequencer resolver globals
      globalSetup globalTeardown transform moduleNameMapper testResultsProcessor workerIdleMemoryLimit openHandlesTimeout
      collectCoverageFrom coverage(?:Directory|Provider|Threshold) testFailureExitCode`,
    lists: `
      projects selectProjects ignoreProjects roots testMatch testRegex testPathPatterns? \\w+IgnorePatterns reporters
      coverageReporters setupFiles setupFilesAfterEnv snapshotSerializers moduleFileExtensions moduleDirectories modulePaths
      b bail`,
    dropped: `
      watch watchAll o onlyChanged f onlyFailures lastCommit changedSince changedFilesWithAncestor shard runTestsByPath
      testPathPatterns? coverage.* collectCoverage.* noCoverage`
  },
  coverage: { on: ["--coverage", "--coverageThreshold={}"], off: ["--coverage=false"] },
  reorders: true,
  plan: (call2, repository) => new JestCall(call2, repository).plan()
};
var JestCall = class {
  #call;
  #repository;
  #defaults;
  constructor(call2, repository) {
    this.#call = call2;
    this.#repository = repository;
    this.#defaults = (repository.majorVersion(call2.folder, "jest") ?? 30) < 30 ? DEFAULTS_BEFORE_30 : DEFAULTS;
  }
  async plan() {
    const { folder, args, program } = this.#call;
    const given = args.value("config", "c");
    const config = given ? located(folder, given) : this.#configFor(folder);
    const top = await this.#projectAt(config);
    const isReactApp = program[0] === "react-scripts";
    if (isReactApp) top.settings = spread({ roots: ["src"] }, top.settings);
    const projects = (await this.#projectsOf(top, config)).filter((project) => this.#isSelected(project));
    const rules = projects.map((project) => this.#ruleOf(project));
    const mayBeEmpty = projects.some(({ settings }) => hasLibraryFields(settings));
    const options = [
      ...args.kept,
      ...isReactApp ? ["--watchAll=false"] : [],
      ...mayBeEmpty && !args.has("passWithNoTests") ? ["--passWithNoTests"] : []
    ];
    const rulesAt = indexByFolder(rules);
    return {
      folders: rules.flatMap(({ folders }) => folders),
      doubt: mayBeEmpty ? "a library supplies some of its settings" : void 0,
      // Its file crawler does not follow symbolic links.
      collects: (path) => this.#repository.project.follow(path) === path && this.#passesPatterns(path, top.root) && anyOfVerdicts(rulesAt(path).map(({ collects }) => collects(path))),
      argumentLists: (paths) => [[...options, "--runTestsByPath", ...paths.map(asOperand)]]
    };
  }
  /** The search goes up the folders, and stops at the first manifest. */
  #configFor(folder) {
    return this.#repository.nearest(folder, [...CONFIG_FILES, "package.json"]);
  }
  async #projectAt(config) {
    if (config === void 0) return { root: this.#call.folder, settings: {} };
    const exported2 = await exportedSettings(this.#repository, config, { defaults: this.#defaults });
    const settings = posix5.basename(config) === "package.json" ? field(exported2, "jest") ?? {} : exported2;
    if (typeof settings === "string")
      return this.#projectAt(located(posix5.dirname(config), settings).replace(/package\.json$/, ""));
    return this.#project(settings, posix5.dirname(config));
  }
  async #project(own, folder) {
    const given = this.#call.args.value("rootDir");
    const [rootDir = "."] = stringsOf(own, "rootDir") ?? [];
    const root = given ? located(this.#call.folder, given) : located(folder, rootDir.replace("<rootDir>", "."));
    const [preset] = this.#call.args.values("preset") ?? stringsOf(own, "preset") ?? [];
    if (preset === void 0 || TRANSFORM_PRESET.test(preset)) return { root, settings: own };
    const from = joinPath(root, "package.json");
    const specifier = preset.replace("<rootDir>", ".");
    const file = settingsFile(this.#repository, from, `${specifier}/jest-preset`) || settingsFile(this.#repository, from, specifier);
    const inherited = file === void 0 ? FROM_LIBRARY : file && await exportedSettings(this.#repository, file);
    return { root, settings: spread(spread({}, inherited), own) };
  }
  async #projectsOf(top, config) {
    const entries = this.#call.args.values("projects") ?? listOf(top.settings, "projects");
    if (!entries) return [top];
    if (!entries.every((entry) => typeof entry === "string" || isFields(entry) && !isOnlyLibrary(entry)))
      throw new UnreadableSetting("projects");
    const globs = entries.filter((entry) => typeof entry === "string").map((glob) => joinPath(glob.replace("<rootDir>", ".")));
    const paths = this.#repository.pathsMatching(globsIn(top.root, globs));
    if (!paths) throw new UnreadableSetting("projects");
    const configs = [...globs.includes(".") ? [top.root] : [], ...paths].filter((path) => this.#repository.isFolder(path) || /\.(?:[cm]?[jt]s|json)$/.test(path)).map((path) => this.#repository.isFolder(path) ? this.#configFor(path) : path);
    return Promise.all([
      ...configs.map((path) => path === config ? top : this.#projectAt(path)),
      ...entries.filter(isFields).map((entry) => this.#project(entry, top.root))
    ]);
  }
  #isSelected({ settings }) {
    const { args } = this.#call;
    if (!args.has("selectProjects", "ignoreProjects")) return true;
    const isColoured = isFields(field(settings, "displayName"));
    const [name = ""] = stringsOf(settings, "displayName", ...isColoured ? ["name"] : []) ?? [];
    return (args.values("selectProjects")?.includes(name) ?? true) && !args.values("ignoreProjects")?.includes(name);
  }
  #ruleOf({ root, settings }) {
    const setting = (key) => this.#call.args.values(key) ?? stringsOf(sourcesOf(settings, key), key);
    const regexes = (key) => setting(key)?.map(
      (source) => source.replaceAll("<rootDir>", absolute(root).replace(/[$()*+?[\\\]^{|}]/g, "\\$&"))
    );
    const roots = (setting("roots") ?? ["."]).map((path) => located(root, path.replace("<rootDir>", "./")));
    const extensions = setting("moduleFileExtensions") ?? this.#defaults.moduleFileExtensions;
    const ignored = [
      ...regexes("testPathIgnorePatterns") ?? DEFAULTS.testPathIgnorePatterns,
      ...regexes("modulePathIgnorePatterns") ?? []
    ];
    const testRegex = setting("testRegex")?.filter(Boolean) ?? [];
    const testMatch = setting("testMatch") ?? (testRegex.length > 0 ? [] : this.#defaults.testMatch);
    const isUnsure = hasLibraryFields(settings) && testRegex.length === 0 && !setting("testMatch");
    const fitsGlobs = matcherInOrder(testMatch, root);
    const collects = (path) => {
      const full = absolute(path);
      if (!roots.some((folder) => isWithin(path, folder)) || !extensions.includes(posix5.extname(path).slice(1)))
        return false;
      if (ignored.some((source) => regexOf(source).test(full))) return false;
      const fitsRegex = testRegex.length === 0 || testRegex.some((source) => regexOf(source).test(full));
      return fitsRegex && fitsGlobs(path) || (isUnsure ? null : false);
    };
    return { folders: roots, collects };
  }
  /** Operands are regular expressions that ignore case. One that starts with `./` must match from the root. */
  #passesPatterns(path, root) {
    const { args, folder } = this.#call;
    const patterns = [...args.operands, ...args.values("testPathPattern", "testPathPatterns") ?? []];
    if (args.has("runTestsByPath")) return patterns.some((pattern) => located(folder, pattern) === path);
    const matches = (pattern) => [relativeTo(root, path), absolute(path)].some(
      (text) => new RegExp(pattern.replace(/^\.\//, "^"), "i").test(text)
    );
    return patterns.length === 0 || patterns.some(matches);
  }
};
function sourcesOf(settings, key) {
  return { [key]: listOf(settings, key)?.map((item) => field(item, "regex") ?? item) };
}
function isOnlyLibrary(settings) {
  return hasLibraryFields(settings) && Object.keys(settings ?? {}).length === 1;
}
function matcherInOrder(globs, root) {
  const rules = globs.map((glob) => {
    const isNegated = /^!(?!\()/.test(glob);
    const plain = isNegated ? glob.slice(1) : glob;
    const matches = plain.startsWith("<rootDir>") ? globsIn(root, [joinPath(`.${plain.slice(9).replace(/^\/?/, "/")}`)]) : (path) => globOf(plain)(absolute(path));
    return { isNegated, matches };
  });
  const byDefault = rules.every(({ isNegated }) => isNegated);
  return (path) => {
    const last = rules.findLast(({ matches }) => matches(path));
    return last ? !last.isNegated : byDefault;
  };
}

// src/languages/typescript/runners/node-test.ts
var DEFAULT_FILES = /(?:^|\/)(?:test\/.*|test|test-[^/]+|[^/]+[._-]test)\.[cm]?[jt]s$/;
var GLOB_SYNTAX = /[*?[\]{}()\\]/;
var nodeTest = startedBy("node", "node:test");
var tsx = startedBy("tsx", "tsx");
function startedBy(program, name) {
  return {
    name,
    module: "node:test",
    configFiles: [],
    defaultCall: [program, "--test"],
    recognise: ([first, ...args]) => first === program && args.includes("--test") ? { program: [program], args } : null,
    syntax: {
      valued: `
        r require import loader experimentalLoader C conditions envFile envFileIfExists tsconfig disableWarning watchPath
        test(?:Reporter|ReporterDestination|NamePattern|SkipPattern|Concurrency|Timeout|Shard|Isolation|GlobalSetup)
        experimentalTestIsolation experimentalConfigFile testCoverage.* unhandledRejections`,
      dropped: "test watch.* testShard experimentalTestCoverage testCoverage.*"
    },
    collectsHelpers: true,
    // Node reads no option after the first file, and has no configuration that could turn coverage on.
    withOptions: optionsBefore("--test", "--"),
    coverage: { on: ["--experimental-test-coverage"], off: [] },
    reorders: true,
    plan
  };
}
async function plan({ folder, args, program, isAssumed }, repository) {
  const runsTypeScript = args.has("experimentalStripTypes", "experimentalTransformTypes");
  const found = (path, start) => {
    if (!isWithin(path, start) || isHidden(start, path) || !DEFAULT_FILES.test(relativeTo(folder, path))) return false;
    return path.endsWith("js") || runsTypeScript || program[0] === "tsx" || null;
  };
  const rules = (args.operands.length > 0 ? args.operands : ["."]).map((operand) => {
    const target = located(folder, operand);
    const matches = globsIn(folder, [operand]);
    const collects = (path) => repository.isFolder(target) ? found(path, target) : path === target || matches(path);
    return { folders: [target, ...matches.folders], collects };
  });
  return {
    folders: rules.flatMap(({ folders }) => folders),
    collects: (path) => !isAssumed && anyOfVerdicts(rules.map(({ collects }) => collects(path))),
    doubt: args.operands.length === 0 ? "only some versions of Node look for TypeScript files" : void 0,
    takesAnyFile: isAssumed,
    argumentLists(paths) {
      const alone = paths.filter((path) => GLOB_SYNTAX.test(path)).map((path) => [...args.kept, "--", path]);
      const together = paths.filter((path) => !GLOB_SYNTAX.test(path)).map(asOperand);
      return together.length > 0 ? [[...args.kept, "--test", ...together], ...alone] : alone;
    }
  };
}

// src/languages/typescript/runners/vitest.ts
import { posix as posix6 } from "node:path";

// src/languages/typescript/runners/storybook.ts
var STORIES = "**/*.stories.@(js|jsx|mjs|ts|tsx)";
async function storiesOf(settings, root, repository) {
  const plugin = [field(settings, "plugins")].flat().find((each) => field(each, "plugin") === "storybookTest");
  if (!plugin) return null;
  const configDir = field(plugin, "options", "configDir");
  const folder = located(root, typeof configDir === "string" ? configDir : ".storybook");
  const fileCalled = (stem) => repository.firstIn(
    folder,
    EXTENSIONS.map((extension) => stem + extension)
  );
  const main = fileCalled("main");
  const entries = main && listOf(await exportedSettings(repository, main), "stories");
  if (!entries) throw new UnreadableSetting("stories");
  const matches = globsIn(folder, entries.map(globFor));
  return {
    matches: Object.assign((path) => !path.endsWith(".mdx") && matches(path), { folders: matches.folders }),
    loads: [main, fileCalled("preview")].filter((file) => file !== void 0).map(absolute)
  };
}
function globFor(entry) {
  if (typeof entry === "string") return /\*|\.\w+$/.test(entry) ? entry : `${entry}/${STORIES}`;
  return `${stringsOf(entry, "directory")?.[0] ?? "."}/${stringsOf(entry, "files")?.[0] ?? STORIES}`;
}

// src/languages/typescript/runners/vitest.ts
var EXTENSIONS2 = ["ts", "mts", "cts", "js", "mjs", "cjs"];
var named = (...stems) => stems.flatMap((stem) => EXTENSIONS2.map((end) => `${stem}.${end}`));
var CONFIG_FILES2 = named("vitest.config", "vite.config");
var WORKSPACE_FILES = [
  ...named("vitest.workspace", "vitest.projects"),
  "vitest.workspace.json",
  "vitest.projects.json"
];
var INCLUDE = ["**/*.{test,spec}.?(c|m)[jt]s?(x)"];
var TYPE_TESTS = ["**/*.{test,spec}-d.?(c|m)[jt]s?(x)"];
var EXCLUDE = ["**/node_modules/**", "**/.git/**"];
var EXCLUDE_BEFORE_4 = [...EXCLUDE, "**/dist/**", "**/cypress/**", "**/.{idea,cache,output,temp}/**"];
var vitest = {
  name: "vitest",
  module: "vitest",
  dependency: "vitest",
  configFiles: [...named("vitest.config"), ...WORKSPACE_FILES],
  defaultCall: ["vitest"],
  recognise(words) {
    const call2 = startedAs(/^vitest$/)(words);
    return /^(?:bench|list|init|related|typecheck)$/.test(call2?.args[0] ?? "") ? null : call2;
  },
  syntax: {
    valued: `
      c config r root dir project workspace mode environment pool reporter outputFile.* t testNamePattern exclude shard
      bail retry.* maxWorkers minWorkers maxConcurrency \\w+Timeout slowTestThreshold configLoader execArgv tagsFilter diff
      attachmentsDir changed browser browser.name typecheck.(?:checker|tsconfig) sequence.(?:seed|hooks|setupFiles)
      coverage.(?:provider|reporter|include|exclude|extension|reportsDirectory|thresholds.[a-z]+) poolOptions.*(?:Threads|Forks)`,
    dropped: "run w watch noWatch ui open standalone changed shard coverage.* noCoverage"
  },
  // Setting each threshold to 0 would leave those for globs in force, so the whole object is replaced.
  coverage: { on: ["--coverage.enabled", "--coverage.thresholds=0"], off: ["--coverage.enabled=false"] },
  reorders: true,
  watches: true,
  plan: (call2, repository) => new VitestCall(call2, repository).plan()
};
var VitestCall = class {
  #call;
  #repository;
  #exclude;
  constructor(call2, repository) {
    this.#call = call2;
    this.#repository = repository;
    this.#exclude = (repository.majorVersion(call2.folder, "vitest") ?? 0) >= 4 ? EXCLUDE : EXCLUDE_BEFORE_4;
  }
  async plan() {
    const { folder, args } = this.#call;
    const start = located(folder, args.value("root", "r") ?? ".");
    const given = args.value("config", "c");
    const config = given ? located(start, given) : this.#repository.nearest(start, CONFIG_FILES2);
    const settings = await this.#read(config);
    const [ownRoot = "."] = stringsOf(settings, "test", "root") ?? stringsOf(settings, "root") ?? [];
    const top = { root: args.has("root", "r") ? start : located(folder, ownRoot), settings };
    const projects = (await this.#projectsOf(top, config)).filter((project) => this.#isSelected(project));
    const rules = await Promise.all(projects.map((project) => this.#rulesOf(project, project === top)));
    const options = [...args.kept];
    if (rules.some(({ isPartlyKnown }) => isPartlyKnown) && !args.has("passWithNoTests"))
      options.push("--passWithNoTests");
    const endsWithFlag = /^-[^=]*$/.test(options.at(-1) ?? "");
    const rulesAt = indexByFolder(rules);
    return {
      folders: rules.flatMap(({ folders }) => folders),
      doubt: rules.some(({ isPartlyKnown }) => isPartlyKnown) ? "a library supplies some of its settings" : void 0,
      collects: (path) => anyOfVerdicts(rulesAt(path).map(({ collects }) => collects(path))),
      collectsInline: rules.some(({ collectsInline }) => collectsInline) ? (path) => rulesAt(path).some(({ collectsInline }) => collectsInline?.(path)) : void 0,
      checksTypes: rules.some(({ checksTypes }) => checksTypes),
      loads: rules.flatMap(({ loads }) => loads),
      argumentLists: (paths) => [
        endsWithFlag ? ["run", ...paths.map(asOperand), ...options] : ["run", ...options, ...paths.map(asOperand)]
      ]
    };
  }
  async #read(file) {
    const defaults = { include: INCLUDE, exclude: this.#exclude };
    const known = { configDefaults: defaults, defaultInclude: INCLUDE, defaultExclude: this.#exclude };
    return file === void 0 ? {} : exportedSettings(this.#repository, file, known);
  }
  async #projectsOf(top, config) {
    const { folder, args } = this.#call;
    const given = args.values("workspace") ?? listOf(top.settings, "test", "workspace");
    const isFile = given?.length === 1 && typeof given[0] === "string" && /workspace[^/]*\.\w+$/.test(given[0]);
    const hasFiles = (this.#repository.majorVersion(folder, "vitest") ?? 0) < 4;
    const found = hasFiles ? this.#repository.firstIn(config ? posix6.dirname(config) : top.root, WORKSPACE_FILES) : void 0;
    const file = isFile ? located(top.root, String(given[0])) : found;
    const entries = listOf(top.settings, "test", "projects") ?? (file ? listOf({ projects: await this.#read(file) }, "projects") : given);
    if (!entries) return [top];
    const globs = entries.filter((entry) => typeof entry === "string");
    const inline = entries.filter((entry) => typeof entry !== "string");
    return Promise.all([
      ...this.#pathsMatching(top.root, globs).map((path) => path === config ? top : this.#projectAt(path)),
      ...inline.map(async (entry) => this.#inlineProject(await called(entry), top))
    ]);
  }
  #pathsMatching(root, globs) {
    const matches = globsIn(
      root,
      globs.map((glob) => glob.replace("<rootDir>", ".").replace(/(?<=.)\/$/, ""))
    );
    const isProject = (path) => this.#repository.isFolder(path) || /\.[cm]?[jt]s$/.test(path);
    const paths = globs.length > 0 ? this.#repository.pathsMatching(matches) : [];
    if (!paths) throw new UnreadableSetting("test.projects");
    return [...globs.some((glob) => joinPath(glob) === ".") ? [root] : [], ...paths.filter(isProject)];
  }
  async #projectAt(path) {
    const isFolder = this.#repository.isFolder(path);
    const settings = await this.#read(isFolder ? this.#repository.firstIn(path, CONFIG_FILES2) : path);
    const root = isFolder ? path : posix6.dirname(path);
    const name = field(settings, "test", "name") === void 0 ? this.#repository.packages.at(root)?.manifest.name : void 0;
    const fallback = field(settings, "test", "name") === void 0 ? { test: { name: name ?? posix6.basename(root) } } : {};
    return {
      root: located(root, stringsOf(settings, "test", "root")?.[0] ?? "."),
      settings: merged(settings, fallback)
    };
  }
  async #inlineProject(own, top) {
    const parent = field(own, "extends");
    if (!isFields(own) || parent === null) throw new UnreadableSetting("test.projects");
    let inherited = parent === true ? top.settings : {};
    if (typeof parent === "string") inherited = await this.#read(located(top.root, parent));
    const [root = "."] = stringsOf(own, "test", "root") ?? stringsOf(own, "root") ?? [];
    return { root: located(top.root, root), settings: merged(inherited, own) };
  }
  /** `--project` takes names with wildcards, and `!name` for all others. */
  #isSelected({ settings }) {
    const filters = this.#call.args.values("project")?.map((filter) => filter.toLowerCase());
    if (!filters) return true;
    const isLabelled = isFields(field(settings, "test", "name"));
    const name = stringsOf(settings, "test", "name", ...isLabelled ? ["label"] : [])?.[0]?.toLowerCase() ?? "";
    return filters.some(
      (filter) => filter.startsWith("!") ? !matchesPattern(filter.slice(1), name) : matchesPattern(filter, name)
    );
  }
  async #rulesOf({ root, settings }, isTop) {
    const { args } = this.#call;
    const setting = (...keys) => stringsOf(settings, "test", ...keys);
    const option = (name) => isTop ? args.values(name) : void 0;
    const [dir] = option("dir") ?? setting("dir") ?? [];
    const base = dir === void 0 ? root : located(root, dir);
    const stories = await storiesOf(settings, root, this.#repository);
    const included = stories?.matches ?? globsIn(base, setting("include") ?? INCLUDE);
    const excluded = treesIn(base, [...setting("exclude") ?? this.#exclude, ...option("exclude") ?? []]);
    const inSource = globsIn(base, setting("includeSource") ?? []);
    const isOn = (key) => isTop && args.has(`typecheck.${key}`) || field(settings, "test", "typecheck", key) === true;
    const checksTypes = isTop && args.has("typecheck", "typecheck.only") || isOn("enabled");
    const typeTests = globsIn(base, checksTypes ? setting("typecheck", "include") ?? TYPE_TESTS : []);
    const skippedTypeTests = treesIn(base, checksTypes ? setting("typecheck", "exclude") ?? this.#exclude : []);
    const passes = this.#filterIn(base);
    const isPartlyKnown = [settings, field(settings, "test")].some(hasLibraryFields);
    const collects = (path) => {
      if (typeTests(path) && !skippedTypeTests(path)) return passes(path);
      if (checksTypes && isOn("only")) return false;
      const verdict = included(path) || (isPartlyKnown && !setting("include") && isWithin(path, base) ? null : false);
      return verdict !== false && !excluded(path) && passes(path) && verdict;
    };
    const collectsInline = inSource.folders.length > 0 ? (path) => inSource(path) && !excluded(path) && passes(path) : null;
    const folders = [base, ...included.folders, ...inSource.folders, ...typeTests.folders];
    return { folders, collects, collectsInline, checksTypes, isPartlyKnown, loads: stories?.loads ?? [] };
  }
  /** An operand is any part of a path below `base`, ignoring case. It may also be written from the call's folder. */
  #filterIn(base) {
    const { folder, args } = this.#call;
    const filters = args.operands.filter((word, index) => index > 0 || !/^(?:run|watch|dev)$/.test(word));
    const parts = filters.flatMap((filter) => {
      const fromBase = relativeTo(base, located(folder, filter));
      return [filter, fromBase === "." ? "" : fromBase + (filter.endsWith("/") ? "/" : "")];
    });
    return (path) => parts.length === 0 || parts.some((part) => relativeTo(base, path).toLowerCase().includes(part.toLowerCase()));
  }
};

// src/languages/typescript/runners/ava.ts
import { posix as posix7 } from "node:path";
var CONFIG_FILES3 = ["js", "cjs", "mjs"].map((extension) => `ava.config.${extension}`);
var DEFAULT_FILES2 = [
  ...[
    "test.*",
    "{src,source}/test.*",
    "**/__tests__/**/*",
    "**/*.{spec,test}.*",
    "**/test-*.*",
    "**/{test,tests}/**/*"
  ],
  ...["!**/__tests__/**/__{helper,fixture}?(s)__/**/*", "!**/test?(s)/**/{helper,fixture}?(s)/**/*"]
];
var ava = {
  name: "ava",
  module: "ava",
  dependency: "ava",
  configFiles: CONFIG_FILES3,
  defaultCall: ["ava"],
  recognise: startedAs(/^ava$/),
  syntax: { valued: "config c concurrency m match T timeout nodeArguments", dropped: "w watch" },
  plan: plan2
};
async function plan2({ folder, args }, repository) {
  const given = args.value("config");
  const config = given ? located(folder, given) : repository.firstIn(folder, CONFIG_FILES3);
  const exported2 = await exportedSettings(repository, config ?? joinPath(folder, "package.json"));
  const settings = config ? exported2 : field(exported2, "ava") ?? {};
  if (args.has("m", "match") || listOf(settings, "match")) throw new UnreadableSetting("match");
  const files = stringsOf(settings, "files") ?? [];
  const wanted = treesIn(folder, files.every((glob) => glob.startsWith("!")) ? [...DEFAULT_FILES2, ...files] : files);
  const filter = treesIn(folder, args.operands.length > 0 ? args.operands : ["**"]);
  const extensions = [
    ...extensionsOf(settings) ?? ["js", "cjs", "mjs"],
    ...field(settings, "typescript") ? ["ts", "cts", "mts"] : []
  ];
  return {
    folders: wanted.folders,
    // A file or folder whose name starts with one underscore is a helper.
    collects: (path) => extensions.includes(posix7.extname(path).slice(1)) && !/(?:^|\/)_(?!_)/.test(relativeTo(folder, path)) && !isHidden(folder, path) && wanted(path) && filter(path),
    argumentLists: (paths) => [[...args.kept, ...paths.map(asOperand)]]
  };
}
function extensionsOf(settings) {
  const value = field(settings, "extensions");
  return isFields(value) ? Object.keys(value) : stringsOf(settings, "extensions");
}

// src/languages/typescript/runners/bun.ts
var TEST_NAME = /[._](?:test|spec)\.(?:[cm]?[jt]s|[jt]sx)$/;
var bun = {
  name: "bun",
  module: "bun:test",
  configFiles: [],
  defaultCall: ["bun", "test"],
  recognise: (words) => words[0] === "bun" && words[1] === "test" ? { program: words.slice(0, 2), args: words.slice(2) } : null,
  syntax: {
    valued: `
      r preload require import t testNamePattern timeout rerunEach retry seed maxConcurrency reporter reporterOutfile
      coverageReporter coverageDir envFile conditions d define tsconfigOverride jsx\\w+ pathIgnorePatterns`,
    dropped: "watch hot coverage.*"
  },
  plan: plan3
};
async function plan3({ folder, args }, repository) {
  if (args.has("t", "testNamePattern")) throw new UnreadableSetting("--test-name-pattern");
  const config = repository.firstIn(folder, ["bunfig.toml"]);
  const settings = config ? parsed(await repository.textOf(config) ?? "") : {};
  const root = located(folder, stringsOf(settings, "test", "root")?.[0] ?? ".");
  const ignored = treesIn(
    folder,
    args.values("pathIgnorePatterns") ?? stringsOf(settings, "test", "pathIgnorePatterns") ?? []
  );
  const isFound = (path, start) => isWithin(path, start) && TEST_NAME.test(path) && !isHidden(start, path) && !ignored(path);
  const fits = (path, operand) => operand.startsWith(".") ? path === located(folder, operand) || isFound(path, located(folder, operand)) : isFound(path, root) && relativeTo(folder, path).includes(operand);
  return {
    folders: [root, ...args.operands.map((operand) => located(folder, operand))],
    loads: stringsOf(settings, "test", "preload"),
    collects: (path) => (args.operands.length > 0 ? args.operands : [""]).some((operand) => fits(path, operand)),
    argumentLists: (paths) => [[...args.kept, ...paths.map((path) => `./${path}`)]]
  };
}
function parsed(text) {
  try {
    return parse(text);
  } catch {
    return null;
  }
}

// src/languages/typescript/runners/mocha.ts
import { posix as posix8 } from "node:path";

// src/languages/typescript/project/time-limit.ts
import { createContext, Script } from "node:vm";
var LIMIT_MS = 3e3;
var MIN_BATCH = 120;
var MAX_BATCH = 2e3;
var context = createContext({});
var script = new Script("compute()");
function withinTimeLimit(compute) {
  context.compute = compute;
  try {
    return script.runInContext(context, { timeout: LIMIT_MS });
  } catch {
    return null;
  }
}
function timeLimited(matches, likely) {
  const known = /* @__PURE__ */ new Map();
  let isTooSlow = false;
  const match = (path) => {
    try {
      return matches(path);
    } catch {
      return null;
    }
  };
  return (path) => {
    const verdict = known.get(path);
    if (verdict !== void 0 || isTooSlow) return verdict ?? null;
    const batch = [path, ...take(likely, Math.min(MIN_BATCH + 2 * known.size, MAX_BATCH))];
    const verdicts = withinTimeLimit(() => batch.map(match));
    isTooSlow = verdicts === null;
    for (const [index, each] of verdicts?.entries() ?? []) known.set(batch[index], each);
    return known.get(path) ?? null;
  };
}
function take(items, count) {
  const taken = [];
  while (taken.length < count) {
    const next = items.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

// src/languages/typescript/runners/mocha.ts
var CONFIG_FILES4 = ["cjs", "js", "mjs", "yaml", "yml", "jsonc", "json"].map((extension) => `.mocharc.${extension}`);
var DECLARES_TESTS = /(?<![\w.])(?:describe|context|it|specify|suite|test)(?:\.\w+)?\s*\(/;
var ROOT_HOOK = /^(?:before|after|beforeEach|afterEach|setup|teardown|suiteSetup|suiteTeardown)\s*\(/m;
var mocha = {
  name: "mocha",
  module: "mocha",
  dependency: "mocha",
  configFiles: CONFIG_FILES4,
  defaultCall: ["mocha"],
  recognise: startedAs(/^(?:_|ts-)?mocha$/),
  syntax: {
    valued: `
      config package opts spec file ignore exclude extension r require import loader experimentalLoader n nodeOption u ui
      R reporter O reporterOptions? t timeouts? s slow retries g grep f fgrep j jobs globals? watchFiles watchIgnore
      compilers conditions envFile project`,
    dropped: "spec recursive w watch watchFiles watchIgnore failZero"
  },
  collectsHelpers: true,
  plan: plan4
};
async function plan4(call2, repository) {
  const { folder, args, program, isAssumed } = call2;
  const sources = await readSettings(call2, repository);
  const configured = (...keys) => sources.flatMap((source) => keys.flatMap((key) => stringsOf(source, key) ?? []));
  const all = (...keys) => [...args.values(...keys) ?? [], ...configured(...keys)];
  const isOn = (key) => args.has(key) || sources.some((source) => field(source, key) === true);
  const project = program[0] === "ts-mocha" && args.has("p") ? args.operands.find((word) => word.endsWith(".json")) : void 0;
  const kept = args.kept.flatMap((word) => word === "-p" && project ? [word, project] : word);
  const specs = [...args.operands.filter((word) => word !== project), ...all("spec")];
  const extensions = all("extension").flatMap((list2) => list2.split(","));
  const search = {
    folder,
    extensions: extensions.length > 0 ? extensions : ["js", "cjs", "mjs"],
    isRecursive: isOn("recursive")
  };
  const matchers = (specs.length > 0 ? specs : ["test"]).map((spec) => matcherOf(spec, search, repository));
  const ignored = globsIn(folder, all("ignore", "exclude"));
  const first = all("file").map((file) => located(folder, file));
  const collects = (path) => first.includes(path) || matchers.some((matches) => matches(path)) && !ignored(path);
  const folders = [...first, ...matchers.flatMap((matches) => matches.folders)];
  const runsExports = all("ui", "u")[0] === "exports";
  const shared = runsExports ? /* @__PURE__ */ new Map() : await sharedFiles({ folders, collects }, repository);
  const sharedPaths = [...shared.keys()].filter((path) => !first.includes(path)).map((path) => relativeTo(folder, path));
  return {
    folders,
    collects,
    runsExports,
    takesAnyFile: isAssumed && specs.length === 0,
    loads: [...shared].filter(([, text]) => !hasExports(text)).map(([path]) => absolute(path)),
    argumentLists(paths) {
      const files = unique([...sharedPaths, ...paths]).map(asOperand);
      if (configured("spec").length === 0) return [[...kept, ...files]];
      const serial = isOn("parallel") ? ["--no-parallel"] : [];
      const named2 = unique([...configured("file"), ...files]).flatMap((file) => ["--file", file]);
      return [[...kept, ...serial, "--ignore", "**", "--ignore", "./**", ...named2]];
    }
  };
}
async function readSettings({ folder, args }, repository) {
  if (args.has("opts") || repository.firstIn(folder, ["test/mocha.opts"])) throw new UnreadableSetting("mocha.opts");
  const given = args.value("config");
  const found = args.has("noConfig") ? void 0 : repository.nearest(folder, CONFIG_FILES4);
  const config = given ? located(folder, given) : found;
  const manifest = args.has("noPackage") ? void 0 : repository.nearest(folder, [args.value("package") ?? "package.json"]);
  const sources = [
    config ? await exportedSettings(repository, config) : {},
    manifest ? field(await exportedSettings(repository, manifest), "mocha") : {}
  ];
  if (sources.some(hasLibraryFields)) throw new UnreadableSetting("spec");
  return sources;
}
function matcherOf(spec, { folder, extensions, isRecursive }, repository) {
  const target = located(folder, spec);
  const endings = extensions.map((extension) => extension.replace(/^\.?/, "."));
  if (repository.isFolder(target)) {
    const isInside = (path) => (isRecursive ? isWithin(path, target) : posix8.dirname(path) === target) && !posix8.basename(path).startsWith(".") && endings.some((ending) => path.endsWith(ending));
    return Object.assign(isInside, { folders: [target] });
  }
  const matches = globsIn(folder, [spec]);
  const named2 = ["", ...endings].map((ending) => target + ending);
  const fits = (path) => named2.includes(path) || matches(path) && (!isHidden(folder, path) || isHidden(folder, target));
  return Object.assign(fits, { folders: [...named2, ...matches.folders] });
}
async function sharedFiles({ folders, collects }, repository) {
  const paths = withinTimeLimit(() => [...repository.filesIn(folders)].filter(collects));
  if (!paths) throw new UnreadableSetting("spec");
  const isShared = ([path, text]) => ROOT_HOOK.test(text) || !(DECLARES_TESTS.test(text) || /[._-](?:test|spec)\.\w+$/.test(path));
  const texts = [...await repository.textsOf(paths)].sort(([a], [b]) => a < b ? -1 : 1);
  const hasTests = texts.some((entry) => DECLARES_TESTS.test(entry[1]) || !isShared(entry));
  return new Map(hasTests ? texts.filter(isShared) : []);
}

// src/languages/typescript/runners/playwright.ts
import { posix as posix9 } from "node:path";
var CONFIG_FILES5 = ["ts", "js", "mts", "mjs", "cts", "cjs"].map((extension) => `playwright.config.${extension}`);
var playwright = {
  name: "playwright",
  module: "@playwright/test",
  configFiles: CONFIG_FILES5,
  defaultCall: ["playwright", "test"],
  recognise: (words) => words[0] === "playwright" && words[1] === "test" ? { program: words.slice(0, 2), args: words.slice(2) } : null,
  syntax: {
    valued: `c config g grep grepInvert j workers reporter retries timeout globalTimeout maxFailures output repeatEach
      shard trace browser tsconfig`,
    lists: "project",
    dropped: "ui.* shard onlyChanged lastFailed"
  },
  endToEnd: true,
  plan: plan5
};
async function plan5({ folder, args }, repository) {
  const given = located(folder, args.value("config", "c") ?? ".");
  const config = repository.isFolder(given) ? repository.firstIn(given, CONFIG_FILES5) : given;
  const top = config ? await exportedSettings(repository, config) : {};
  const wanted = args.values("project")?.map((name) => name.toLowerCase());
  const projects = (listOf(top, "projects") ?? [{}]).map((project) => spread(spread({}, top), project)).filter(
    (project) => wanted?.some((name) => matchesPattern(name, stringsOf(project, "name")?.[0]?.toLowerCase() ?? "")) ?? true
  );
  const rules = projects.map((project) => ruleOf(project, config ? posix9.dirname(config) : given));
  const passes = (path) => args.operands.length === 0 || args.operands.some((filter) => new RegExp(filter, "i").test(absolute(path)));
  const filtersTitles = args.has("g", "grep", "grepInvert") || projects.some((project) => field(project, "grep") ?? field(project, "grepInvert"));
  const options = [...args.kept, ...filtersTitles ? ["--pass-with-no-tests"] : []];
  return {
    folders: rules.flatMap(({ folders }) => folders),
    collects: (path) => repository.project.follow(path) === path && rules.some((rule) => rule(path)) && passes(path),
    // Operands are regular expressions. They go first because `--project` takes every word after it.
    argumentLists: (paths) => [
      [...paths.map((path) => asOperand(path.replace(/[$()*+?[\\\]^{|}]/g, "\\$&"))), ...options]
    ]
  };
}
function ruleOf(project, folder) {
  const testDir = located(folder, stringsOf(project, "testDir")?.[0] ?? ".");
  const wanted = (listOf(project, "testMatch") ?? ["**/*.@(spec|test).?(c|m)[jt]s?(x)"]).map(matcherOf2);
  const ignored = (listOf(project, "testIgnore") ?? []).map(matcherOf2);
  const fits = (path) => isWithin(path, testDir) && wanted.some((matches) => matches(path)) && !ignored.some((matches) => matches(path));
  return Object.assign(fits, { folders: [testDir] });
}
function matcherOf2(pattern) {
  if (typeof pattern === "string")
    return (path) => globOf(pattern.replace(/^(?!\*\*\/)/, "**/").toLowerCase())(absolute(path).toLowerCase());
  const source = field(pattern, "regex");
  if (typeof source !== "string") throw new UnreadableSetting("testMatch");
  return (path) => new RegExp(source, String(field(pattern, "flags"))).test(absolute(path));
}

// src/languages/typescript/runners/index.ts
var RUNNER_KINDS = [vitest, jest, mocha, nodeTest, tsx, playwright, ava, bun];

// src/languages/typescript/project/front-ends.ts
import { posix as posix10 } from "node:path";
var AUTO_IMPORT_PLUGINS = ["unplugin-auto-import", "unplugin-vue-components", "sveltekit-autoimport"];
var GENERATED_LIST = /(?:^|\/)(?:auto-imports|components)\.d\.ts$/;
var NUXT_CONFIG = /(?:^|\/)nuxt\.config\.[cm]?[jt]s$/;
function findNuxtRoots({ files }, packages) {
  const configs = [...files].filter((path) => NUXT_CONFIG.test(path) && !path.includes("node_modules/"));
  return unique([...configs.map((path) => posix10.dirname(path)), ...foldersWith(packages, ["nuxt"])]);
}
function findAutoImportRoots(project, packages) {
  const withPlugins = foldersWith(packages, AUTO_IMPORT_PLUGINS);
  const lists = withPlugins.length > 0 ? [...project.files].filter((path) => GENERATED_LIST.test(path)) : [];
  return unique([...findNuxtRoots(project, packages), ...withPlugins, ...lists.map(project.packageOf)]);
}
function foldersWith(packages, names) {
  return packages.all.flatMap(
    ({ folder, dependencies }) => names.some((name) => dependencies.has(name)) ? folder : []
  );
}

// src/languages/typescript/runners/arguments.ts
var patternOf = memoize(wordPattern);
var Arguments = class {
  operands = [];
  #options = [];
  #syntax;
  constructor(words, syntax) {
    this.#syntax = syntax;
    const valued = patternOf(syntax.valued);
    const lists = patternOf(syntax.lists ?? "");
    const takes = ({ name, values }, word) => lists.test(name) || values.length === 0 && (valued.test(name) || word === "true" || word === "false");
    let open;
    for (const word of words.filter((each) => each !== "--")) {
      const [, name, value] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
      if (name) {
        open = { name: camelCase(name), values: value === void 0 ? [] : [value], words: [word] };
        this.#options.push(open);
      } else if (open && takes(open, word)) {
        open.values.push(word);
        open.words.push(word);
      } else {
        open = void 0;
        this.operands.push(word);
      }
    }
  }
  /** The words of the options that a command for chosen files keeps. */
  get kept() {
    const dropped = patternOf(this.#syntax.dropped);
    return this.#options.filter(({ name }) => !dropped.test(name)).flatMap(({ words }) => words);
  }
  /** Whether one of the options is given, and not as `false`. */
  has(...names) {
    return this.#named(names).some(({ values }) => values[0] !== "false");
  }
  /** Undefined if none of the options is given, so that a setting can follow `??`. */
  values(...names) {
    const found = this.#named(names);
    return found.length > 0 ? found.flatMap(({ values }) => values) : void 0;
  }
  value(...names) {
    return this.values(...names)?.at(-1);
  }
  #named(names) {
    return this.#options.filter(({ name }) => names.includes(name));
  }
};
function camelCase(name) {
  return name.replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());
}

// src/languages/typescript/project/steps.ts
import { posix as posix12 } from "node:path";

// src/languages/typescript/project/shell.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
import { posix as posix11 } from "node:path";
var VARIABLE = "\0";
var USUALLY_EMPTY = /* @__PURE__ */ new Set(["NODE_OPTIONS", "@", "*"]);
var SEPARATORS = /* @__PURE__ */ new Set(["&&", "||", ";"]);
var OUTPUT_OPERATORS = /* @__PURE__ */ new Set(["|", "|&", ">", ">>", ">&"]);
var KEYWORDS = /* @__PURE__ */ new Set(["if", "for", "while", "case", "{", ".", "source", "eval"]);
function commandsIn(script2, expand) {
  const entries = script2.includes("`") ? null : entriesOf(script2.replace(/\s\d>/g, " >").replaceAll("\n", " ; "));
  if (!entries) return null;
  let words = [];
  const commands = [words];
  for (const entry of entries) {
    if (typeof entry === "string") words.push(entry);
    else if ("comment" in entry) break;
    else if (entry.op === "glob") words.push(...expanded(entry.pattern, commands, expand));
    else if (OUTPUT_OPERATORS.has(entry.op)) words = [];
    else if (SEPARATORS.has(entry.op)) {
      words = [];
      commands.push(words);
    } else return null;
  }
  const found = commands.map((command) => command.filter(Boolean)).filter((command) => command.length > 0);
  return found.some(([first = ""]) => KEYWORDS.has(first)) ? null : found;
}
function hasVariable(word) {
  return word.includes(VARIABLE);
}
function entriesOf(script2) {
  try {
    return (0, import_shell_quote.parse)(script2, (name) => USUALLY_EMPTY.has(name) ? "" : VARIABLE);
  } catch {
    return null;
  }
}
function expanded(pattern, before, expand) {
  const moves = before.flatMap(([program, folder = "."]) => program === "cd" ? folder : []);
  const paths = expand(posix11.join(".", ...moves), pattern);
  return paths.length > 0 ? paths : [pattern];
}

// src/languages/typescript/project/steps.ts
var PACKAGE_MANAGERS = wordSet("npm pnpm yarn bun");
var SCRIPT_LISTS = wordSet("run-s run-p npm-run-all npm-run-all2");
var LAUNCHERS = wordSet("npx pnpx bunx cross-env env export time");
var ENVIRONMENT_LOADERS = wordSet("dotenv dotenvx env-cmd");
var COVERAGE_TOOLS = wordSet("c8 nyc");
var WRAPPED = /(?:^|\/)(?:np[mx]|pnpm|yarn|bun|node|tsx|cross-env|run-s|vitest|jest|ava|playwright|(?:_|ts-)?mocha)$/;
var OTHER_PACKAGES = /^(?:-[rFwC]|-ws|--(?:recursive|filter|workspaces?|prefix|cwd|dir)(?:=.*)?|workspaces?|recursive)$/;
var MAX_CALLS = 300;
function stepsOf(repository, folder, name) {
  return new StepReader(repository).ofScript(name, [], { folder, env: {}, wrapper: [], scripts: [] });
}
function delegates({ words: [program = "", ...args] }) {
  if (/^(?:turbo|nx|lerna|wsrun|rush|moon|lage)$/.test(program)) return true;
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return PACKAGE_MANAGERS.has(program) && own.some((word) => OTHER_PACKAGES.test(word));
}
function isLiteral({ words, wrapper, env }) {
  return words.length > 0 && ![...words, ...wrapper, ...Object.values(env)].some(hasVariable);
}
var StepReader = class {
  #repository;
  #calls = 0;
  constructor(repository) {
    this.#repository = repository;
  }
  /** The steps of a script, with those of its `pre` and `post` scripts. */
  ofScript(name, args, context2) {
    const hook = (prefix) => this.#repository.managerOf(context2.folder).runsHooks ? this.#ofBody(prefix + name, [], context2) : [];
    return [...hook("pre"), ...this.#ofBody(name, args, context2), ...hook("post")];
  }
  #ofBody(name, args, caller) {
    const { folder } = caller;
    const text = this.#scriptsIn(folder).get(name);
    if (text === void 0 || caller.scripts.some((script2) => script2.name === name && script2.folder === folder))
      return [];
    let context2 = { ...caller, scripts: [...caller.scripts, { folder, name }] };
    const expand = (moved, pattern) => this.#repository.expand(joinPath(folder, moved), pattern);
    const commands = ++this.#calls > MAX_CALLS ? null : commandsIn(text, expand);
    if (!commands) return [{ ...context2, words: [] }];
    commands.at(-1)?.push(...args);
    return commands.flatMap((words) => {
      if (words[0] === "cd") context2 = { ...context2, folder: joinPath(context2.folder, words[1] ?? ".") };
      else if (words[0] === "export") context2 = { ...context2, env: { ...context2.env, ...assignmentsIn(words) } };
      else return this.#ofCommand(words, context2);
      return [];
    });
  }
  #ofCommand(words, context2) {
    const [first = "", ...args] = words;
    const program = first.replace(/^.*node_modules\/\.bin\//, "");
    if (words.length === 0) return [];
    if (/^\w+=/.test(first))
      return this.#ofCommand(args, { ...context2, env: { ...context2.env, ...assignmentsIn([first]) } });
    if (LAUNCHERS.has(program)) return this.#ofCommand(withoutLeadingFlags(args), context2);
    const called2 = this.#ofWrapper(program, args, context2) ?? this.#ofScriptCall(program, args, context2);
    return called2 ?? [{ ...context2, words: [program, ...args] }];
  }
  #ofWrapper(program, args, context2) {
    if (!ENVIRONMENT_LOADERS.has(program) && !COVERAGE_TOOLS.has(program)) return null;
    const start = args.findIndex((word, index) => args[index - 1] === "--" || WRAPPED.test(word));
    if (start < 0) return null;
    const own = args.slice(0, start);
    const kept = COVERAGE_TOOLS.has(program) ? this.#neededOfCoverage(program, own, context2) : [program, ...own];
    return this.#ofCommand(args.slice(start), { ...context2, wrapper: [...context2.wrapper, ...kept] });
  }
  /** A coverage tool is dropped, unless it also loads the compiler: `nyc --require ts-node/register mocha`. */
  #neededOfCoverage(program, options, { folder }) {
    const required = options.filter(
      (word, index) => [word.split("=", 1)[0], options[index - 1]].some((name) => name === "--require" || name === "-i")
    );
    const isNeeded = program === "nyc" && (required.length > 0 || this.#repository.nycLoadsModules(folder));
    return isNeeded ? ["nyc", "--silent", "--check-coverage=false", ...required] : [];
  }
  #ofScriptCall(program, args, context2) {
    if (SCRIPT_LISTS.has(program)) return args.flatMap((task) => this.#ofTask(task, context2));
    if (program === "concurrently") return this.#ofConcurrently(args, context2);
    if (program === "node" && args[0] === "--run") return this.#ofBody(args[1] ?? "", args.slice(3), context2);
    if (!PACKAGE_MANAGERS.has(program) || program === "bun" && args[0] === "test") return null;
    if (delegates({ words: [program, ...args.slice(0, program === "npm" ? void 0 : 2)] })) return null;
    const [verb = "", ...rest] = withoutLeadingFlags(args);
    if (verb === "exec" || verb === "x") return this.#ofCommand(withoutLeadingFlags(rest), context2);
    const [name = "", ...given] = /^run(?:-script)?$/.test(verb) ? withoutLeadingFlags(rest) : [verb, ...rest];
    const passed = given.filter(
      (word, index) => word !== "--" && (program !== "npm" || word[0] !== "-" || given.slice(0, index).includes("--"))
    );
    if (this.#scriptsIn(context2.folder).has(name)) return this.ofScript(name, passed, context2);
    return program !== "npm" && /^(?!install$|i$)[\w-]+$/.test(name) ? this.#ofCommand([name, ...passed], context2) : null;
  }
  /** A task of npm-run-all is a script's name or a pattern, perhaps with arguments: `test:*`, `"unit -- --bail"`. */
  #ofTask(task, context2) {
    const [pattern = "", ...args] = task.split(" ").filter((word) => word !== "--");
    const depth = (name) => name.split(":").length;
    return [...this.#scriptsIn(context2.folder).keys()].filter((name) => matchesPattern(pattern.replace("**", "*"), name)).filter((name) => pattern.includes("**") || depth(name) === depth(pattern)).flatMap((name) => this.ofScript(name, args, context2));
  }
  /** Reads only `concurrently npm:lint npm:test:*`. In other forms, one command is often a server for the rest. */
  #ofConcurrently(args, context2) {
    const tasks = args.map((word) => /^(?:npm|pnpm|yarn|bun):(.*)/.exec(word)?.[1] ?? "");
    if (!tasks.every((task) => /^(?:test|lint|check|type)/.test(task))) return null;
    return tasks.flatMap((task) => this.#ofTask(task.replace("*", "**"), context2));
  }
  #scriptsIn(folder) {
    return new Map(Object.entries(this.#repository.packages.at(posix12.normalize(folder))?.manifest.scripts ?? {}));
  }
};
function assignmentsIn(words) {
  const pairs = words.map((word) => /^(\w+)=(.*)$/s.exec(word)).filter((match) => match !== null);
  return Object.fromEntries(pairs.map(([, name = "", value = ""]) => [name, value.trim()]));
}
function withoutLeadingFlags(words) {
  const start = words.findIndex((word) => !word.startsWith("-"));
  return start < 0 ? [] : words.slice(start);
}

// src/languages/typescript/project/suite.ts
function kindOf({ words }) {
  return RUNNER_KINDS.find((kind) => kind.recognise(words));
}
async function readSuite(kind, step, { commands: setup, files: preparing }, repository) {
  const { folder, env, wrapper } = step;
  const { program = [], args: words = [] } = kind.recognise(step.words) ?? {};
  const args = new Arguments(words, kind.syntax);
  const isAssumed = step.scripts.length === 0;
  let unreadable;
  let plan6;
  try {
    if (!isLiteral(step)) throw new UnreadableSetting("a variable in the script");
    plan6 = await kind.plan({ folder, program, args, isAssumed }, repository);
  } catch (error) {
    if (!(error instanceof UnreadableSetting)) throw error;
    unreadable = error.message;
    plan6 = { folders: [folder], collects: (path) => isWithin(path, folder) ? null : false, argumentLists: () => [] };
  }
  const { name, coverage, reorders, withOptions, endToEnd } = kind;
  const [script2] = step.scripts;
  const wholeSuite = script2 && repository.scriptCommand(script2.folder, script2.name);
  const commands = (files) => plan6.argumentLists(files.map((file) => relativeTo(folder, file))).map((rest) => repository.command(folder, [...wrapper, ...program, ...rest], env));
  const collects = timeLimited(plan6.collects, codeIn(plan6.folders, repository));
  const collectsInline = plan6.collectsInline && timeLimited(plan6.collectsInline, codeIn(plan6.folders, repository));
  const built = setup.length > 0 && !unreadable ? withBuiltTests(collects, folder, repository) : void 0;
  const loads = [...plan6.loads ?? [], ...preparing.map(absolute)].map(
    (path) => path[0] === "/" ? `./${relativeTo(folder, located(folder, path))}` : path
  );
  return {
    kind,
    folder,
    loads,
    runner: { name, commands, setup, coverage, reorders, withOptions, endToEnd, wholeSuite },
    doubt: unreadable ? `that depends on ${unreadable}, which we cannot evaluate` : built?.doubt ?? plan6.doubt,
    isUnreadable: unreadable !== void 0,
    isAssumed,
    folders: [folder, ...plan6.folders],
    collects: built?.collects ?? collects,
    collectsInline: (path) => collectsInline?.(path) === true,
    takesAnyFile: plan6.takesAnyFile ?? false,
    checksTypes: plan6.checksTypes ?? false,
    runsExports: plan6.runsExports ?? false,
    collectsHelpers: kind.collectsHelpers === true && !plan6.runsExports
  };
}
function withBuiltTests(collects, folder, repository) {
  const files = [...codeIn([folder], repository)];
  const isCompiled = (path) => isTestName(path) && collects(path) === false && collects(path.replace(/\.([cm]?)tsx?$/, ".$1js")) === true;
  const takesNone = !files.some((path) => collects(path) === true);
  if (!takesNone && !files.some(isCompiled)) return void 0;
  return {
    doubt: "it runs files that a build writes",
    collects: (path) => isWithin(path, folder) && (takesNone || isCompiled(path)) ? null : collects(path)
  };
}
function* codeIn(folders, repository) {
  for (const path of repository.filesIn(folders)) if (/\.[cm]?[jt]sx?$/.test(path)) yield path;
}

// src/languages/typescript/project/started-file.ts
var INTERPRETERS = wordSet("node tsx ts-node babel-node vite-node jiti zx");
var ENDINGS = ["", ...EXTENSIONS, "/index.js"];
function startedFile({ folder, words }, { project }) {
  const [program = "", ...args] = words;
  const name = INTERPRETERS.has(program) ? new Arguments(args, nodeTest.syntax).operands[0] : program;
  if (!name || name === program && !name.includes("/")) return void 0;
  return ENDINGS.map((ending) => located(folder, name + ending)).find(
    (path) => project.files.has(path) && EXTENSIONS.some((extension) => path.endsWith(extension))
  );
}

// src/languages/typescript/project/settings.ts
function readSettings2(project, path) {
  const text = project.texts.get(path) ?? "";
  try {
    if (/\.jsonc?$/.test(path)) return readJson(project, path);
    if (/\.ya?ml$/.test(path)) return parseYaml(text);
    const { body } = parseProgram(path, text).program;
    return new LiteralReader(body).outermost(body);
  } catch (error) {
    project.warn(path, messageOf(error));
    return null;
  }
}
var LiteralReader = class {
  #constants = /* @__PURE__ */ new Map();
  /** The value of each constant. It is null while being computed, so that `const a = [b], b = [a]` does not loop. */
  #values = /* @__PURE__ */ new Map();
  constructor(statements) {
    const declarators = statements.flatMap((node) => node.type === "VariableDeclaration" ? node.declarations : []);
    for (const { id, init } of declarators) if (id.type === "Identifier" && init) this.#constants.set(id.name, init);
  }
  /** The values of the object literals that are not inside another one. */
  outermost(nodes) {
    return nodes.flatMap(
      (node) => node.type === "ObjectExpression" ? [this.#value(node)] : this.outermost(childrenOf(node))
    );
  }
  #value(wrapped) {
    const node = wrapped && unwrap(wrapped);
    if (!node) return null;
    switch (node.type) {
      case "BooleanLiteral":
        return node.value;
      case "RegExpLiteral":
        return node.pattern;
      case "Identifier":
        return this.#constant(node.name);
      case "ArrayExpression":
        return node.elements.flatMap(
          (item) => item?.type === "SpreadElement" ? this.#value(item.argument) : [this.#value(item)]
        );
      case "ObjectExpression":
        return Object.fromEntries(node.properties.map((property, index) => this.#entry(property, index)));
      default:
        return stringOf(node) ?? this.#valueOfComputed(node);
    }
  }
  #constant(name) {
    if (!this.#values.has(name)) {
      this.#values.set(name, null);
      this.#values.set(name, this.#value(this.#constants.get(name) ?? null));
    }
    return this.#values.get(name) ?? null;
  }
  /** A spread, a method or a computed key gets a placeholder key, such as `...2`. */
  #entry(property, index) {
    if (property.type !== "ObjectProperty") return [`...${index}`, null];
    return [keyName(property.key, property.computed) ?? `...${index}`, this.#value(property.value)];
  }
  /** Reads two computed forms: `resolve(__dirname, "src")` as `./src`, and `defineProject({ … })` as its argument. */
  #valueOfComputed(node) {
    const callee = isCall(node) ? namesOf(node.callee).at(-1) ?? "" : "";
    if (isCall(node) && callee.startsWith("define")) return this.#value(node.arguments[0] ?? null);
    const isPath = /^(?:resolve|join|fileURLToPath)$/.test(callee) || namesOf(node).at(-1) === "pathname" || node.type === "TemplateLiteral";
    const parts = isPath ? stringsIn(node).filter(Boolean) : [];
    return parts.length > 0 ? `./${parts.join("/")}` : null;
  }
};
function isTable(setting) {
  return typeof setting === "object" && setting !== null && !Array.isArray(setting);
}
function settingsAt(setting, keys) {
  const found = [];
  const seen = /* @__PURE__ */ new Set([setting]);
  for (const parent of seen) {
    if (typeof parent !== "object" || parent === null) continue;
    for (const [key, value] of Object.entries(parent)) {
      if (keys.includes(key)) found.push(value);
      seen.add(value);
    }
  }
  return found;
}
function stringsAt(setting, keys) {
  return settingsAt(setting, keys).flat().filter((value) => typeof value === "string");
}

// src/languages/typescript/project/step-purpose.ts
var CHECKS = wordSet(`
  eslint oxlint biome prettier oxfmt dprint standard semistandard ts-standard neostandard xo tslint jshint jscs stylelint
  markdownlint markdownlint-cli2 remark cspell knip depcheck publint attw sherif size-limit bundlesize madge depcruise
  lockfile-lint license-checker codecov coveralls c8 nyc echo date pwd exit true`);
var FILE_TOOLS = wordSet("rm rimraf del del-cli mkdir mkdirp cp cpy copyfiles shx");
var TYPE_CHECKS = wordSet("tsd tstyche dtslint flow vue-tsc svelte-check");
var RUNNERS = wordSet(`
  tap tape borp uvu jasmine qunit lab cypress wdio testcafe nightwatch cucumber-js ng ember deno hardhat tsdx`);
var SECOND_RUNNERS = wordSet("karma wtr web-test-runner testem mochify airtap");
var BUILD_SCRIPT = /^(?:build|compile|transpile|bundle|gen|generate|codegen|prepare|clean)(?![a-z])/;
var CHECK_SCRIPT = /(?:^|[:_-])(?:lint|format|fmt|prettier|style|spell|spellcheck|size|audit)(?![a-z])/;
var TYPE_SCRIPT = /(?:^|[:_-])(?:types?|typecheck|typescript|typings|dts|tsd)(?![a-z])/;
function purposeOf(step, repository) {
  const [program = "", ...args] = step.words;
  const isIn = (pattern) => step.scripts.some(({ name }) => pattern.test(name));
  if (CHECKS.has(program) || args[0] === "audit") return "check";
  if (buildScriptOf(step) || FILE_TOOLS.has(program)) return "build";
  if (delegates(step))
    return args.some((word) => BUILD_SCRIPT.test(word)) && !args.join().includes("test") ? "build" : "delegation";
  if (RUNNERS.has(program)) return "runner";
  if (SECOND_RUNNERS.has(program)) return "second_runner";
  if (TYPE_CHECKS.has(program) || isIn(TYPE_SCRIPT)) return "type_check";
  if (isIn(CHECK_SCRIPT)) return "check";
  if (program === "tsc" || program === "tsgo") return emits(step, repository) ? "build" : "type_check";
  return "unknown";
}
function buildScriptOf({ scripts }) {
  return scripts.find(({ name }) => BUILD_SCRIPT.test(name));
}
function emits({ folder, words }, { project }) {
  const named2 = words.find((_, index) => /^(?:-p|--project)$/.test(words[index - 1] ?? "")) ?? ".";
  const path = joinPath(folder, named2, named2.endsWith(".json") ? "" : "tsconfig.json");
  return !words.includes("--noEmit") && !settingsAt(readJson(project, path), ["noEmit"]).includes(true);
}

// src/languages/typescript/project/task-builds.ts
import { posix as posix13 } from "node:path";
function taskBuilds(own, script2, repository) {
  const { packages } = repository;
  const file = repository.nearest(own.folder, ["nx.json"]) ?? repository.firstIn(".", ["turbo.json", "turbo.jsonc"]);
  if (!file) return [];
  const settings = repository.jsonOf(file);
  const tasks = field(settings, "targetDefaults") ?? field(settings, "tasks") ?? field(settings, "pipeline");
  const task = field(tasks, `${own.manifest.name}#${script2}`) ?? field(tasks, script2);
  const dependencies = [...own.dependencies.keys()].flatMap(
    (name) => packages.named(`${own.folder}/package.json`, name) ?? []
  );
  const needed = [field(task, "dependsOn")].flat().filter((entry) => typeof entry === "string");
  return needed.flatMap((entry) => {
    const target = entry.replace(/^\^/, "");
    const owners = (entry.startsWith("^") ? dependencies : [own]).filter(({ manifest }) => manifest.scripts?.[target]);
    const names = owners.flatMap(({ manifest }) => manifest.name ?? []);
    if (names.length === 0 || /lint|test|check|^-/.test(target)) return [];
    const args = file.endsWith("nx.json") ? ["nx", "run-many", `--targets=${target}`, `--projects=${names.join(",")}`] : ["turbo", "run", target, ...names.map((name) => `--filter=${name}`)];
    return [repository.command(posix13.dirname(file), args)];
  });
}

// src/languages/typescript/project/test-scripts.ts
var TEST_SCRIPT = /^(?:tests?(?:$|[:_-])|(?:unit|spec|e2e|jest|vitest|mocha)$)/;
var MAIN_SCRIPTS = [/^test$/, /(?:^|[:_-])(?:unit|lib)$/, /[:_-](?:run|ci)$|^(?:tests|spec)$/];
var NOT_FOR_CI = /[:_-](?:watch|dev|debug|ui|open|headed|update|u|snap\w*|bench\w*|live)(?![a-z])/;
var MENTIONS_TESTS = /test|spec/;
function testScriptNames({ manifest }) {
  const rank = (name) => [...MAIN_SCRIPTS, /^/].findIndex((pattern) => pattern.test(name));
  const names = Object.keys(manifest.scripts ?? {}).filter((name) => TEST_SCRIPT.test(name) && !NOT_FOR_CI.test(name));
  return names.sort((a, b) => rank(a) - rank(b));
}
async function readTestScripts(own, repository) {
  const scripts = [];
  let hasTest = false;
  for (const name of testScriptNames(own)) {
    const steps = stepsOf(repository, own.folder, name);
    const kinds = steps.flatMap((step) => kindOf(step) ?? []);
    const isUsual = MAIN_SCRIPTS.some((pattern) => pattern.test(name));
    const addsRunner = kinds.some((kind) => !scripts.some(({ suites }) => suites.some((suite) => suite.kind === kind)));
    if (hasTest ? !addsRunner : kinds.length === 0 && !isUsual) continue;
    const script2 = await readScript(own, name, steps, repository);
    scripts.push({ ...script2, isMain: !hasTest });
    hasTest ||= name === "test" && script2.suites.length + script2.unknown.length > 0;
  }
  return scripts;
}
async function readScript(own, name, steps, repository) {
  const setup = [...inheritedBuilds(own, repository), ...taskBuilds(own, name, repository)];
  const suites = [];
  const others = [];
  const preparing = [];
  const programs = [];
  const lastCall = steps.findLastIndex(kindOf);
  for (const [index, step] of steps.entries()) {
    const kind = kindOf(step);
    const purpose = purposeOf(step, repository);
    const file = startedFile(step, repository);
    if (kind) {
      suites.push(await readSuite(kind, step, { commands: [...setup], files: [...preparing] }, repository));
    } else if (purpose === "build" || purpose === "unknown" && index < lastCall) {
      setup.push(setupCommand(step, repository));
      if (file) preparing.push(file);
      if (purpose === "unknown" && MENTIONS_TESTS.test(step.words.join(" "))) others.push({ step, purpose });
    } else {
      if (file && (purpose === "unknown" || MENTIONS_TESTS.test(file))) programs.push(file);
      if (!step.scripts.some((script2) => script2.name === `post${name}`)) others.push({ step, purpose });
    }
  }
  const has = (wanted) => others.some(({ purpose }) => purpose === wanted);
  const unknown = others.filter(({ purpose }) => ["runner", "second_runner", "unknown"].includes(purpose)).map(({ step }) => step);
  const command = repository.scriptCommand(own.folder, name);
  const whole = wholeRunner(command, suites, unknown, steps);
  const checksTypes = has("type_check") || steps.some(({ words }) => words[0] === "tsc");
  const caveat = `We cannot run a type test on its own, so all of \`${command.args.join(" ")}\` is run.`;
  return {
    suites,
    unknown,
    programs,
    sharesFiles: has("second_runner"),
    typeTests: checksTypes ? { ...whole, caveat } : void 0,
    delegates: has("delegation"),
    whole
  };
}
function inheritedBuilds(own, repository) {
  const outer = repository.packages.above(own.folder).filter((other) => other !== own);
  return outer.flatMap(({ folder }) => {
    const steps = stepsOf(repository, folder, "test");
    const end = steps.findLastIndex((step) => purposeOf(step, repository) === "delegation");
    const builds = steps.slice(0, Math.max(end, 0)).filter((step) => purposeOf(step, repository) === "build");
    return builds.map((step) => setupCommand(step, repository));
  });
}
function setupCommand(step, repository) {
  const script2 = buildScriptOf(step) ?? (isLiteral(step) ? void 0 : step.scripts.at(-1));
  if (script2) return repository.scriptCommand(script2.folder, script2.name);
  const { folder, env } = step;
  const args = [...step.wrapper, ...step.words];
  return repository.installs(folder, args[0] ?? "") ? repository.command(folder, args, env) : { folder, args, env };
}
function wholeRunner(command, suites, unknown, steps = unknown) {
  const programs = unique(unknown.map(({ words: [program = "the script"] }) => program)).join(" or ");
  const suite = suites.find(({ doubt }) => doubt !== void 0);
  const subject = programs || (suite?.kind.name ?? "the script");
  const reason = !programs && suite ? `, because ${suite.doubt}` : "";
  const where = command.folder === "." ? "" : ` in ${command.folder}`;
  const watches = suites.some(({ kind }) => kind.watches) || steps.some(({ words }) => /^(?:react-scripts|craco|react-app-rewired)$/.test(words[0] ?? ""));
  const isNpm = command.args[0] === "npm";
  return {
    name: unknown.length === 0 && suite ? suite.kind.name : "npm",
    commands: () => [watches ? { ...command, env: { ...command.env, CI: "true" } } : command],
    wholeSuite: command,
    includes: suites.map(({ runner }) => runner),
    caveat: `We cannot tell which files ${subject} runs${where}${reason}, so all of \`${command.args.join(" ")}\` is run.`,
    withOptions: (args, options) => [...args, ...isNpm && options.length > 0 ? ["--"] : [], ...options]
  };
}

export {
  s,
  indexByFolder,
  jest,
  withinTimeLimit,
  nodeTest,
  vitest,
  RUNNER_KINDS,
  findNuxtRoots,
  findAutoImportRoots,
  stepsOf,
  readSuite,
  readSettings2 as readSettings,
  isTable,
  settingsAt,
  stringsAt,
  testScriptNames,
  readTestScripts,
  wholeRunner
};
