import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  spanOf
} from "./chunk-LDSUQ5DO.js";
import {
  Lines
} from "./chunk-T3VQHATD.js";
import {
  EXTERNAL,
  MODULE_UNIT,
  UNKNOWN
} from "./chunk-BIBAEV6M.js";
import {
  at,
  getOrCreate,
  unique
} from "./chunk-R64VFNBZ.js";

// src/languages/shared/chances.ts
var CHANCE = { branch: 0.5, otherwise: 0.7, loop: 0.85, handler: 0.1, failure: 0.3, afterExit: 0.9 };
var REGISTERED_CHANCE = 0.2;
function armChance(arms) {
  return Math.min(CHANCE.branch, 1 / Math.sqrt(arms));
}

// src/languages/shared/path-patterns.ts
var UNKNOWN_PATH = { base: { kind: "unknown" }, pattern: "" };
var OWN_FILE = { base: { kind: "file" }, pattern: "" };
var OWN_FOLDER = parentPath(OWN_FILE);
var PACKAGE_FOLDER = { base: { kind: "package" }, pattern: "" };
var WORKING_FOLDER = literalPath(".");
function literalPath(text) {
  return { base: { kind: "cwd" }, pattern: text };
}
function namedPath(name) {
  return { base: { kind: "name", name }, pattern: "" };
}
function modulePath(specifier) {
  return { base: { kind: "module", specifier }, pattern: "" };
}
function parentPath({ base, pattern }, levels = 1) {
  return { base, pattern: pattern + "/..".repeat(levels) };
}
function joinPaths([first = UNKNOWN_PATH, ...rest]) {
  return { base: first.base, pattern: [first.pattern, ...rest.map(asSuffix)].join("/") };
}
function concatenatePaths(parts) {
  const [first = UNKNOWN_PATH, ...rest] = parts.filter(({ base, pattern }) => base.kind !== "cwd" || pattern !== "");
  return { base: first.base, pattern: first.pattern + rest.map(asSuffix).join("") };
}
function filesBelow(folder) {
  return joinPaths([folder, literalPath("*")]);
}
function globFrom(folder, glob) {
  const { base, pattern } = folder && !isAnchored(glob) ? joinPaths([folder, glob]) : glob;
  return { base, pattern: globAsPattern(pattern) };
}
function globAsPattern(glob) {
  return glob.replace(/\*\*\/|\{[^}]*\}|\[[^\]]*\]|[?@+!]?\([^)]*\)|\?/g, "*");
}
function bestPath(options) {
  return options.find(isAnchored) ?? options.find(({ base }) => base.kind === "name") ?? UNKNOWN_PATH;
}
function isAnchored({ base }) {
  return base.kind === "file" || base.kind === "module" || base.kind === "package";
}
function asSuffix({ base, pattern }) {
  return base.kind === "cwd" ? pattern : `*${pattern.includes("..") ? "" : pattern}`;
}

// src/languages/shared/scope.ts
var Scope = class {
  parent;
  /** Null until a name is bound, since most blocks bind none. */
  #names = null;
  constructor(parent = null) {
    this.parent = parent;
  }
  bind(name, value) {
    this.#names ??= /* @__PURE__ */ new Map();
    this.#names.set(name, value);
    return value;
  }
  /** Looks in this scope only. */
  own(name) {
    return this.#names?.get(name);
  }
  /** Looks in this scope and then in the enclosing ones. */
  find(name) {
    for (let scope = this; scope; scope = scope.parent) {
      const value = scope.#names?.get(name);
      if (value !== void 0) return value;
    }
    return void 0;
  }
};

// src/languages/shared/effects.ts
var MUTATION_BY_ORIGIN = {
  parameter: "ContainerMutation",
  global: "GlobalMutation",
  receiver: "ReceiverMutation"
};
var Effects = class {
  #walk;
  #stores;
  #origins = /* @__PURE__ */ new Map();
  /** The line on which each local was first changed: `items.push(a)`. That is an effect only if it is then returned. */
  #changedLocals = /* @__PURE__ */ new Map();
  /** The number of `try` blocks with a handler around the current position. */
  #tryDepth = 0;
  constructor(walk, stores) {
    this.#walk = walk;
    this.#stores = stores;
  }
  /** Whether the walk is in a function. The effects of tests and of top-level code are not recorded. */
  get areRecorded() {
    return this.#enclosingFunction() !== void 0;
  }
  /**
   * Adds an effect to the enclosing function, also from inside a closure. Each type is kept once, because Gaze, which
   * scores the effects, credits only the first. A later one replaces it only to add a detail, such as an error's name.
   */
  add(type, line, detail = null) {
    const unit = this.#enclosingFunction();
    if (!unit) return;
    const effect = { type, line, detail, inClosure: unit !== this.#walk.unit };
    const known = unit.effects.find((other) => other.type === type);
    if (!known) unit.effects.push(effect);
    else if (known.detail === null && detail !== null && !effect.inClosure) Object.assign(known, effect);
  }
  /**
   * Adds an effect unless the walk is in a closure: the `return` in `items.map((a) => { return a; })` is not the
   * function's.
   */
  addUnlessInClosure(type, line) {
    if (this.#walk.unit.kind === "function") this.add(type, line);
  }
  /** Records a `return`. After `items.push(a)`, `return items` is also a `ContainerMutation`. */
  returned(value, line) {
    this.addUnlessInClosure("ReturnValue", line);
    const changedOn = this.#changedLocals.get(value);
    if (changedOn !== void 0) this.addUnlessInClosure("ContainerMutation", changedOn);
  }
  /** Records a throw that the function does not itself catch. A constant, as in `throw NOT_FOUND`, is a sentinel. */
  thrown(name, line) {
    if (this.#tryDepth === 0)
      this.add(name !== null && /^[A-Z][A-Z\d_]+$/.test(name) ? "SentinelError" : "ErrorSignal", line, name);
  }
  /** Walks the body of a `try` that has a handler. */
  insideTry(walkBody) {
    this.#tryDepth++;
    walkBody();
    this.#tryDepth--;
  }
  /** Declares that a variable is a parameter of the current unit, its receiver or a global. */
  setOrigin(value, kind) {
    this.#origins.set(value, kind === "parameter" ? { kind, of: this.#walk.unit } : { kind });
  }
  /** Records an assignment to a global, or to a part of another variable: `this.count = 1`, `cart.items[0] = a`. */
  written(target, line) {
    this.#stores.add(target, true, this.#originOf);
    const { root, origin, name } = this.#rootOf(target);
    if (origin === "global") this.add("GlobalMutation", line, name);
    else if (root !== target && origin)
      this.add(origin === "receiver" ? "ReceiverMutation" : "PointerArgMutation", line, name);
    else if (root !== target && !this.#changedLocals.has(root)) this.#changedLocals.set(root, line);
  }
  /** Records a call of a method that changes its receiver: `items.push(a)`. */
  mutated(receiver, line) {
    this.#stores.add(receiver, false, this.#originOf);
    if (this.#walk.facts.imported.includes(receiver)) return;
    const { root, origin, name } = this.#rootOf(receiver);
    if (origin) this.add(MUTATION_BY_ORIGIN[origin], line, name);
    else if (!this.#changedLocals.has(root)) this.#changedLocals.set(root, line);
  }
  /**
   * Records a call's effects. If a row of `table` matches `calleeName`, such as `fs.writeFileSync`, the function gets
   * that effect and is impure. Calling a parameter, as in `done()`, or writing to one, as in `out.write(text)`, is an
   * effect too.
   */
  called(calleeName, callee, table, line) {
    const unit = this.#enclosingFunction();
    if (!unit) return;
    const effect = table.find(([pattern]) => pattern.test(calleeName))?.[1];
    if (effect) unit.impure = true;
    if (effect && effect !== "input") this.add(effect, line, calleeName);
    const { root, origin, name } = this.#rootOf(callee);
    if (origin === "parameter" && root === callee) this.add("CallbackInvocation", line, name);
    else if (origin === "parameter" && /\.write(?:_all|_str|lines)?$/.test(calleeName))
      this.add("WriterOutput", line, name);
  }
  #originOf = (value) => this.#origins.get(value)?.kind;
  #enclosingFunction() {
    const unit = this.#walk.enclosing(({ kind }) => kind !== "closure");
    return unit?.kind === "function" ? unit : void 0;
  }
  /**
   * The variable at the start of a chain, `cart` in `cart.items[0]`, and its origin. A local has no origin, and nor has
   * a parameter of a closure or of an outer function.
   */
  #rootOf(id) {
    const value = this.#walk.values.get(id);
    const known = this.#origins.get(id);
    if (!known && (value.kind === "member" || value.kind === "element")) return this.#rootOf(value.of);
    const origin = known?.kind === "parameter" && known.of !== this.#enclosingFunction() ? null : known?.kind ?? null;
    return { root: id, origin, name: value.kind === "variable" ? value.name : null };
  }
};

// src/languages/shared/path-facts.ts
var TAKES_PATHS = /file|dir|folder|path|glob|scan|walk|read|load|lint|check|analy|build|bundle|compile|watch|run|invoke/i;
var PathFacts = class {
  #words = /* @__PURE__ */ new Set();
  #walk;
  #ofVariable = /* @__PURE__ */ new Map();
  constructor(walk) {
    this.#walk = walk;
  }
  /** The path that was last assigned to the variable. Failing that, its name is looked up once all files are known. */
  of(variable, name) {
    return this.#ofVariable.get(variable) ?? namedPath(name);
  }
  assign(variable, path) {
    const value = this.#walk.values.get(variable);
    if (value.kind !== "variable") return;
    if (path.base.kind !== "unknown" || path.pattern !== "") this.#ofVariable.set(variable, path);
    if (["module", "variable", "class"].includes(this.#walk.unit.kind)) this.publish(value.name, path);
  }
  /**
   * Records a path that other code can get by a name: that of a constant, an attribute or a function that returns it.
   */
  publish(name, path) {
    const extendsName = path.base.kind === "name" && /^\/[^*]/.test(path.pattern);
    if (name !== "" && (isAnchored(path) || extendsName)) this.#walk.facts.namedPaths.push([name, path]);
  }
  returned(path) {
    const { name } = this.#walk.unit;
    this.publish(name.slice(name.lastIndexOf(".") + 1), path);
  }
  /** Records the paths among the arguments of a call that is not known to read them. */
  passed(callee, isImported, paths) {
    const { facts, unitId: unit } = this.#walk;
    for (const path of paths) if (isAnchored(path)) facts.reads.push({ kind: "argument", unit, path, callee });
    if (!isImported && !TAKES_PATHS.test(callee)) return;
    for (const { pattern } of paths) if (pattern !== "") this.#addWords(pattern);
  }
  #addWords(pattern) {
    for (const word of pattern.split("/")) {
      if (this.#words.has(word) || !/^[\w.-]+$/.test(word)) continue;
      this.#words.add(word);
      this.#walk.facts.passedWords.push(word);
    }
  }
};

// src/facts/stores.ts
var CACHE_NAME = /cache|memo(?!ry)|lazy|singleton|reify|^(?:_\.|lodash\.)?once$/i;
function chainOf(values, id) {
  const value = values[id];
  return value?.kind === "member" || value?.kind === "element" ? [id, ...chainOf(values, value.of)] : [id];
}
function rootOf(values, id) {
  return chainOf(values, id).at(-1) ?? id;
}

// src/languages/shared/stores.ts
var CALLED = /* @__PURE__ */ new Set(["function", "closure", "test", "hook"]);
var Stores = class {
  #walk;
  /** For each called unit around the walk's position, the id of the first value that was created inside it. */
  #firstValues = [];
  constructor(walk) {
    this.#walk = walk;
  }
  /** Walks a unit's code. */
  inside({ kind }, walk) {
    if (CALLED.has(kind)) this.#firstValues.push(this.#walk.values.table.length);
    walk();
    if (CALLED.has(kind)) this.#firstValues.pop();
  }
  /** `isAssigned`: the target itself gets a new value, as in `total = 1`. Otherwise it is changed: `items.push(a)`. */
  add(target, isAssigned, originOf) {
    if (this.#firstValues.length === 0) return;
    const { facts, values, unitId: unit, chance } = this.#walk;
    const holder = this.#holderOf(target, isAssigned, originOf);
    const changesContents = !isAssigned || values.get(target).kind === "element";
    if (holder) facts.stores.push({ unit, target, holder, index: facts.sites.length, chance, changesContents });
  }
  /** Walks an assignment such as `total ??= sum()`. */
  ifUnset(walk) {
    const { facts, unitId } = this.#walk;
    const first = facts.stores.length;
    const result = walk();
    for (const store of facts.stores.slice(first)) if (store.unit === unitId) store.ifUnset = true;
    return result;
  }
  #holderOf(target, isAssigned, originOf) {
    const { table } = this.#walk.values;
    const root = rootOf(table, target);
    const [value, origin] = [at(table, root), originOf(root)];
    if (value.kind === "variable" && origin !== "receiver") {
      if (origin === "global" || root < at(this.#firstValues, 0)) return "module";
      if (root < at(this.#firstValues, this.#firstValues.length - 1)) return "closure";
    }
    if (root === target && (isAssigned || origin === "receiver")) return null;
    if (origin === "receiver") {
      const options = value.kind === "variable" ? value.assigned : [root];
      return options.some((id) => at(table, id).kind === "instance") ? "instance" : "object";
    }
    if (value.kind !== "variable" || origin === "parameter") return "given";
    const origins = value.assigned.map((id) => originOf(rootOf(table, id)));
    if (origins.includes("receiver") || origins.includes("global")) return "object";
    return origins.includes("parameter") ? "given" : null;
  }
};

// src/languages/shared/test-facts.ts
var TestFacts = class {
  #walk;
  #source;
  constructor(walk) {
    this.#walk = walk;
  }
  /**
   * Records an assertion. `subjects` are the expressions that it checks, the likeliest to be the actual value first.
   */
  assertion(type, node, subjects, ofContents = false) {
    const { facts, lines, unitId: unit, inTest } = this.#walk;
    const span = spanOf(node);
    const spans = subjects.filter((subject) => subject !== void 0).map(spanOf);
    if (inTest) facts.assertions.push({ type, unit, line: lines.lineAt(span[0]), span, subjects: spans, ofContents });
  }
  /** Runs `bind` with `source` as the right side of every `assigned` call: `load()` in `const { a, b } = load()`. */
  assigningFrom(source, bind) {
    const outer = this.#source;
    this.#source = source ?? void 0;
    bind();
    this.#source = outer;
  }
  /** Records that `target` gets its value from the expression that was given to `from`. */
  assigned(target) {
    const { facts, unitId: unit, inTest } = this.#walk;
    if (inTest && this.#source) facts.assignments.push({ target, unit, source: spanOf(this.#source) });
  }
  /** Marks the result as unused if the statement that was just walked is a call: `cart.add(item);`. */
  discarded(statement) {
    const last = this.#walk.facts.sites.at(-1);
    if (last?.kind === "call" && last.span?.[1] === statement.end) last.discarded = true;
  }
};

// src/languages/shared/unit-headers.ts
function functionHeader(location, documentation, details) {
  return {
    kind: "function",
    method: null,
    accessor: null,
    signature: null,
    effects: [],
    contracts: [],
    decorators: [],
    onlyCallsArgument: false,
    fixture: null,
    emptyBody: false,
    inMacro: false,
    skipCoverage: documentation.includes("skip-test-coverage"),
    testedBy: /\btested-by:[ \t]*([^\s*"']+)/.exec(documentation)?.[1] ?? null,
    ...location,
    ...details
  };
}
function unitFrom(header, parent) {
  return {
    parent,
    returns: [],
    complexity: 0,
    decisions: 0,
    impure: false,
    catchesErrors: false,
    testCode: false,
    disabled: false,
    ...header
  };
}

// src/languages/shared/values.ts
var WRAPPERS = ["result", "bases", "list", "element", "instance", "new"];
var Values = class {
  table = [{ kind: "unknown" }, { kind: "external", name: "" }];
  #ids = /* @__PURE__ */ new Map();
  // Members and wrappers are most of the table, and building a string as the key of each would be slow.
  #members = /* @__PURE__ */ new Map();
  #wrapped = /* @__PURE__ */ new Map();
  get(id) {
    return at(this.table, id);
  }
  /** Adds a variable. Each call makes a new one, since two variables may have the same name. */
  variable(name, ...initial) {
    return this.table.push({ kind: "variable", name, assigned: initial.filter((id) => id !== UNKNOWN) }) - 1;
  }
  /** Records that `value` is assigned to `variable`. It does nothing if that is not a variable. */
  assign(variable, value) {
    const target = this.get(variable);
    if (target.kind === "variable" && value !== UNKNOWN && target.assigned.at(-1) !== value)
      target.assigned.push(value);
  }
  external(name) {
    return this.#intern(this.#ids, `external ${name}`, { kind: "external", name });
  }
  unit(unit) {
    return this.#intern(this.#ids, `unit ${unit}`, { kind: "unit", unit });
  }
  container(container) {
    return this.#intern(this.#ids, `container ${container}`, { kind: "container", container });
  }
  import(id) {
    return this.table.push({ kind: "import", import: id }) - 1;
  }
  member(of, name) {
    return this.#intern(getOrCreate(this.#members, of, newMap), name, { kind: "member", of, name });
  }
  /** A chain of members: `root.a.b` for the names `a` and `b`. */
  path(root, names) {
    return names.reduce((of, name) => this.member(of, name), root);
  }
  /**
   * A value derived from `of`, such as the result of calling it. Anything derived from `UNKNOWN` or `EXTERNAL` is that
   * same value, except a list, which is still known to be a list.
   */
  wrap(kind, of) {
    if (kind !== "list" && (of === UNKNOWN || of === EXTERNAL)) return of;
    return this.#intern(this.#wrapped, of * WRAPPERS.length + WRAPPERS.indexOf(kind), { kind, of });
  }
  /** Any of the values. `UNKNOWN` and `EXTERNAL` are dropped if there is another option: `cart ?? 0` is `cart`. */
  either(...ids) {
    const only = ids.find(isFollowed);
    if (only === void 0) return ids.includes(UNKNOWN) || ids.length === 0 ? UNKNOWN : EXTERNAL;
    if (ids.every((id) => id === only || !isFollowed(id))) return only;
    const options = unique(ids.filter(isFollowed));
    return this.#intern(this.#ids, `either ${options}`, { kind: "either", options });
  }
  first(...options) {
    return this.#intern(this.#ids, `first ${options}`, { kind: "first", options });
  }
  /** The id of the value with this key, which is added to the table on first use. */
  #intern(ids, key, value) {
    let id = ids.get(key);
    if (id === void 0) {
      id = this.table.push(value) - 1;
      ids.set(key, id);
    }
    return id;
  }
};
function isFollowed(id) {
  return id !== UNKNOWN && id !== EXTERNAL;
}
function newMap() {
  return /* @__PURE__ */ new Map();
}

// src/languages/shared/facts-builder.ts
var NAME_LIKE = /^[\p{L}\p{N}_@./*][^\s\p{Cc}"'`<>|{}()=,;]{1,199}$/u;
var WHITE_SPACE = /\s+/;
var FactsBuilder = class {
  values = new Values();
  stores = new Stores(this);
  effects = new Effects(this, this.stores);
  paths = new PathFacts(this);
  tests = new TestFacts(this);
  facts;
  lines;
  scope = new Scope();
  #frame = frameOf(MODULE_UNIT);
  #extensions = /* @__PURE__ */ new Map();
  #text;
  /** Whether the whole file is test code. */
  isTestCode;
  constructor(text, isTestCode = false) {
    this.#text = text;
    this.isTestCode = isTestCode;
    this.lines = new Lines(text);
    this.facts = {
      units: [unitFrom({ kind: "module", ...this.locationAt("", [0, text.length], 0) }, null)],
      containers: [{ kind: "module", name: "", unit: MODULE_UNIT, members: [], bases: [] }],
      values: this.values.table,
      sites: [],
      imports: [],
      imported: [],
      spawns: [],
      http: [],
      reads: [],
      namedPaths: [],
      assertions: [],
      assignments: [],
      stores: [],
      strings: [],
      passedWords: [],
      comments: [],
      multilineLiterals: []
    };
  }
  get unitId() {
    return this.#frame.unit;
  }
  get unit() {
    return at(this.facts.units, this.#frame.unit);
  }
  /** The unit that is being walked, if it is a named function. */
  get function() {
    const { unit } = this;
    return unit.kind === "function" ? unit : void 0;
  }
  get chance() {
    return this.#frame.chance;
  }
  get inTest() {
    return this.isTestCode || this.unit.testCode;
  }
  lineOf(node) {
    return this.lines.lineAt(node.start ?? 0);
  }
  textOf(node) {
    return this.#text.slice(...spanOf(node));
  }
  /** The nearest unit, from the current one outwards, that passes `test`. */
  enclosing(test) {
    let unit = this.unit;
    while (!test(unit)) {
      if (unit.parent === null) return void 0;
      unit = at(this.facts.units, unit.parent);
    }
    return unit;
  }
  locationAt(name, span, nameOffset) {
    const { lines } = this;
    return { name, line: lines.lineAt(nameOffset), endLine: lines.lineAt(span[1] - 1), span, bodyStart: span[0] };
  }
  /**
   * Adds a unit, and records what `walk` finds as belonging to it. A closure's complexity also counts for its parent.
   */
  inUnit(header, walk) {
    const outer = this.#frame;
    const parent = this.unit;
    const unit = unitFrom(header, outer.unit);
    if (parent.testCode) unit.testCode = true;
    if (parent.disabled) unit.disabled = true;
    const id = this.facts.units.push(unit) - 1;
    this.#frame = frameOf(id);
    this.stores.inside(unit, () => walk(id));
    if (unit.kind === "closure") {
      parent.complexity += unit.complexity;
      parent.decisions += unit.decisions;
      parent.catchesErrors ||= unit.catchesErrors;
    }
    unit.complexity += this.#frame.deepest;
    this.#frame = outer;
    return id;
  }
  /**
   * Records a top-level initialiser as a unit of its own. `const rates = [1, 2]` then affects only code that uses
   * `rates`. One that makes a call, `const app = createApp()`, may have side effects, so it is also recorded as run by
   * `runBy`.
   */
  inInitialiser(header, walk, runBy = this.unitId) {
    const firstSite = this.facts.sites.length;
    const id = this.inUnit(header, walk);
    const calls = this.facts.sites.slice(firstSite).some((site) => site.unit === id && site.kind === "call");
    if (calls) this.asUnit(runBy, () => this.site("setup", this.values.unit(id)));
    return id;
  }
  /** Records what `walk` finds as belonging to an enclosing unit. */
  asUnit(unit, walk) {
    const inner = this.#frame;
    if (unit !== inner.unit) this.#frame = frameOf(unit);
    const result = walk();
    this.#frame = inner;
    return result;
  }
  inScope(walk, scope = new Scope(this.scope)) {
    const outer = this.scope;
    this.scope = scope;
    const result = walk();
    this.scope = outer;
    return result;
  }
  /** Walks code that runs only sometimes, without adding to the complexity. */
  conditionally(chance, walk) {
    const frame = this.#frame;
    const outer = frame.chance;
    frame.chance *= chance;
    const result = walk();
    frame.chance = outer;
    return result;
  }
  /**
   * Walks code that hands functions to a framework to call later. `used` holds the values that it uses. A test that
   * registers a handler is expected to run it.
   */
  registering(walk) {
    const firstSite = this.facts.sites.length;
    const result = this.conditionally(this.inTest ? 1 : REGISTERED_CHANCE, walk);
    const own = this.facts.sites.slice(firstSite).filter(({ unit }) => unit === this.unitId);
    return { result, used: unique(own.map(({ value }) => value)) };
  }
  /** Walks the body of a branch or a loop, which adds to the complexity. */
  branch(chance, walk) {
    this.unit.complexity++;
    this.unit.decisions++;
    return this.nested(chance, walk);
  }
  /** Walks the right side of `&&` or `||`. */
  shortCircuit(walk) {
    this.unit.decisions++;
    return this.conditionally(CHANCE.otherwise, walk);
  }
  /** Walks an `else`: one level deeper, but no new decision. */
  nested(chance, walk) {
    const frame = this.#frame;
    frame.deepest = Math.max(frame.deepest, ++frame.nesting);
    const result = this.conditionally(chance, walk);
    frame.nesting--;
    return result;
  }
  /** Lowers the chance of the code that follows an early exit: `if (!cart) return;`. */
  afterEarlyExit() {
    this.#frame.chance *= CHANCE.afterExit;
  }
  /** Records a value that the current unit may return. */
  returns(value) {
    if (value !== UNKNOWN && !this.unit.returns.includes(value)) this.unit.returns.push(value);
  }
  /**
   * Records a use of `value` by the current unit, and returns `value`. A use of `UNKNOWN` or `EXTERNAL` gives no edge
   * and is dropped, except a call, which `inInitialiser` looks for.
   */
  site(kind, value, node) {
    if (kind !== "call" && (value === UNKNOWN || value === EXTERNAL)) return value;
    const { unit, chance } = this.#frame;
    this.facts.sites.push(
      node && this.inTest ? { kind, unit, value, chance, span: spanOf(node), line: this.lineOf(node) } : { kind, unit, value, chance }
    );
    return value;
  }
  container(kind, name, extended) {
    return this.facts.containers.push({ kind, name, unit: this.unitId, members: [], bases: [], extends: extended }) - 1;
  }
  /** The container for members that this file adds to `target` by assignment: `app.use = …`. */
  extension(target, name) {
    return getOrCreate(this.#extensions, target, () => this.container("object", name, target));
  }
  addMember(container, name, value) {
    at(this.facts.containers, container).members.push([name, value]);
  }
  addBase(container, base) {
    at(this.facts.containers, container).bases.push(base);
  }
  import(kind, specifier, unit = this.unitId) {
    return this.values.import(this.facts.imports.push({ kind, specifier, unit }) - 1);
  }
  computedImport(specifier, node) {
    this.facts.imports.push({ kind: "computed", specifier, unit: this.unitId, line: this.lineOf(node) });
  }
  /** Records the start of a process. An item of `words` may be a whole command line, `"git log -1"`, and is split. */
  spawn(program, words, node) {
    const split = words.flatMap((word) => word.split(WHITE_SPACE)).filter(Boolean);
    this.facts.spawns.push({ unit: this.unitId, line: this.lineOf(node), program, words: split });
  }
  /** Records that the current unit reads or lists the files at `path`. */
  fileRead(kind, path, callee) {
    this.facts.reads.push({ kind, unit: this.unitId, path, callee });
  }
  /** Records where a string literal is, if it spans several lines. */
  literal(span) {
    if (this.lines.lineAt(span[0]) !== this.lines.lineAt(span[1])) this.facts.multilineLiterals.push(span);
  }
  /** Records a string literal's text, once for each unit, if it could be a name or a path. */
  string(text) {
    const frame = this.#frame;
    if (frame.strings?.has(text) || !NAME_LIKE.test(text)) return;
    frame.strings = (frame.strings ?? /* @__PURE__ */ new Set()).add(text);
    this.facts.strings.push([frame.unit, text]);
  }
};
function frameOf(unit) {
  return { unit, chance: 1, nesting: 0, deepest: 0, strings: null };
}

export {
  functionHeader,
  CHANCE,
  armChance,
  UNKNOWN_PATH,
  OWN_FILE,
  OWN_FOLDER,
  PACKAGE_FOLDER,
  WORKING_FOLDER,
  literalPath,
  namedPath,
  modulePath,
  parentPath,
  joinPaths,
  concatenatePaths,
  filesBelow,
  globFrom,
  globAsPattern,
  bestPath,
  isAnchored,
  TAKES_PATHS,
  Scope,
  CACHE_NAME,
  chainOf,
  rootOf,
  FactsBuilder
};
