import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FOREIGN,
  Lines,
  MODULE_UNIT,
  UNKNOWN
} from "./chunk-KZ2BQKOO.js";
import {
  at,
  ensure,
  unique
} from "./chunk-XYM2BJXW.js";

// src/languages/scope.ts
var Scope = class {
  parent;
  #names = /* @__PURE__ */ new Map();
  constructor(parent = null) {
    this.parent = parent;
  }
  bind(name, value) {
    this.#names.set(name, value);
    return value;
  }
  own(name) {
    return this.#names.get(name);
  }
  find(name) {
    return this.#names.get(name) ?? this.parent?.find(name);
  }
};

// src/languages/effects.ts
var CHANGE_OF = { parameter: "ContainerMutation", global: "GlobalMutation", receiver: "ReceiverMutation" };
var Effects = class {
  #recorder;
  #origins = /* @__PURE__ */ new Map();
  /** Local collections that were changed, which matters only if the function then returns them. */
  #built = /* @__PURE__ */ new Map();
  /** How many handlers around the walk may catch what is thrown. */
  #handlers = 0;
  constructor(recorder) {
    this.#recorder = recorder;
  }
  /** Only functions have effects: tests and top levels do not. */
  get areRecorded() {
    return this.#function() !== void 0;
  }
  /**
   * A function has each type of effect once, since Gaze credits only the first. One with a detail replaces one with
   * none. A closure's are its function's.
   */
  add(type, line, detail = null) {
    const unit = this.#function();
    if (!unit) return;
    const effect = { type, line, detail, inClosure: unit !== this.#recorder.unit };
    unit.effects ??= [];
    const known = unit.effects.find((other) => other.type === type);
    if (!known) unit.effects.push(effect);
    else if (known.detail === null && detail !== null && !effect.inClosure) Object.assign(known, effect);
  }
  /** For what a closure does not pass on to its function: returning and yielding. */
  addOwn(type, line) {
    if (this.#recorder.unit.kind === "function") this.add(type, line);
  }
  returned(value, line) {
    this.addOwn("ReturnValue", line);
    const changedOn = this.#built.get(value);
    if (changedOn !== void 0) this.addOwn("ContainerMutation", changedOn);
  }
  thrown(name, line) {
    if (this.#handlers === 0)
      this.add(name !== null && /^[A-Z][A-Z\d_]+$/.test(name) ? "SentinelError" : "ErrorSignal", line, name);
  }
  guarded(walk) {
    this.#handlers++;
    walk();
    this.#handlers--;
  }
  mark(value, kind) {
    this.#origins.set(value, kind === "parameter" ? { kind, of: this.#recorder.unit } : { kind });
  }
  /** An assignment to `target`, which may be a name or something inside one. */
  written(target, line) {
    const { root, origin, name } = this.#rootOf(target);
    if (origin === "global") this.add("GlobalMutation", line, name);
    else if (root !== target && origin)
      this.add(origin === "receiver" ? "ReceiverMutation" : "PointerArgMutation", line, name);
    else if (root !== target && !this.#built.has(root)) this.#built.set(root, line);
  }
  /** A call to a method that changes its receiver, such as `push`. */
  changed(receiver, line) {
    if (this.#recorder.facts.imported.includes(receiver)) return;
    const { root, origin, name } = this.#rootOf(receiver);
    if (origin) this.add(CHANGE_OF[origin], line, name);
    else if (!this.#built.has(root)) this.#built.set(root, line);
  }
  called(dotted, callee, table, line) {
    const unit = this.#function();
    if (!unit) return;
    const effect = table.find(([pattern]) => pattern.test(dotted))?.[1];
    if (effect) unit.impure = true;
    if (effect && effect !== "input") this.add(effect, line, dotted);
    const { root, origin, name } = this.#rootOf(callee);
    if (origin === "parameter" && root === callee) this.add("CallbackInvocation", line, name);
    else if (origin === "parameter" && /\.write(?:_all|_str|lines)?$/.test(dotted))
      this.add("WriterOutput", line, name);
  }
  #function() {
    const unit = this.#recorder.enclosing(({ kind }) => kind !== "closure");
    return unit?.kind === "function" ? unit : void 0;
  }
  #rootOf(id) {
    const value = this.#recorder.values.get(id);
    const known = this.#origins.get(id);
    if (!known && (value.kind === "member" || value.kind === "element")) return this.#rootOf(value.of);
    const origin = known?.kind === "parameter" && known.of !== this.#function() ? null : known?.kind ?? null;
    return { root: id, origin, name: value.kind === "variable" ? value.name : null };
  }
};

// src/languages/test-facts.ts
function spanOf({ start, end }) {
  return [start ?? 0, end ?? 0];
}
var TestFacts = class {
  #recorder;
  #source;
  constructor(recorder) {
    this.#recorder = recorder;
  }
  /** `subjects` are the expressions that it looks at, the likeliest to be the actual value first. */
  assertion(type, node, subjects, ofContents = false) {
    const { facts, lines, unitId: unit, inTest } = this.#recorder;
    const span = spanOf(node);
    const spans = subjects.flatMap((subject) => subject ? [spanOf(subject)] : []);
    if (inTest) facts.assertions.push({ type, unit, line: lines.lineAt(span[0]), span, subjects: spans, ofContents });
  }
  /** Whatever `bind` assigns comes from the expression `source`. */
  from(source, bind) {
    const outer = this.#source;
    this.#source = source ?? void 0;
    bind();
    this.#source = outer;
  }
  assigned(target) {
    const { facts, unitId: unit, inTest } = this.#recorder;
    if (inTest && this.#source) facts.flows.push({ target, unit, source: spanOf(this.#source) });
  }
  /** The statement that was just walked is a call whose result is dropped. */
  discarded(statement) {
    const last = this.#recorder.facts.sites.at(-1);
    if (last?.kind === "call" && last.span?.[1] === statement.end) last.discarded = true;
  }
};

// src/languages/values.ts
var Values = class {
  table = [{ kind: "unknown" }, { kind: "foreign", name: "" }];
  #ids = /* @__PURE__ */ new Map();
  get(id) {
    return at(this.table, id);
  }
  variable(name, ...holds) {
    return this.table.push({ kind: "variable", name, holds: holds.filter((id) => id !== UNKNOWN) }) - 1;
  }
  /** Records that `variable` can hold `value`. */
  hold(variable, value) {
    const target = this.get(variable);
    if (target.kind === "variable" && value !== UNKNOWN && target.holds.at(-1) !== value) target.holds.push(value);
  }
  foreign(name) {
    return this.#intern(`foreign ${name}`, { kind: "foreign", name });
  }
  unit(unit) {
    return this.#intern(`unit ${unit}`, { kind: "unit", unit });
  }
  container(container) {
    return this.#intern(`container ${container}`, { kind: "container", container });
  }
  import(id) {
    return this.table.push({ kind: "import", import: id }) - 1;
  }
  member(of, name) {
    return this.#intern(`${of}.${name}`, { kind: "member", of, name });
  }
  path(root, names) {
    return names.reduce((of, name) => this.member(of, name), root);
  }
  wrap(kind, of) {
    if (kind !== "list" && (of === UNKNOWN || of === FOREIGN)) return of;
    return this.#intern(`${kind} ${of}`, { kind, of });
  }
  either(...ids) {
    const ours = ids.filter((id) => id !== UNKNOWN && id !== FOREIGN);
    const options = ours.length > 1 ? unique(ours) : ours;
    if (options.length > 1) return this.#intern(`either ${options}`, { kind: "either", options });
    return options[0] ?? (ids.includes(UNKNOWN) || ids.length === 0 ? UNKNOWN : FOREIGN);
  }
  first(...options) {
    return this.#intern(`first ${options}`, { kind: "first", options });
  }
  #intern(key, value) {
    let id = this.#ids.get(key);
    if (id === void 0) {
      id = this.table.push(value) - 1;
      this.#ids.set(key, id);
    }
    return id;
  }
};

// src/languages/recorder.ts
var CHANCE = { branch: 0.5, otherwise: 0.7, loop: 0.85, handler: 0.1, failure: 0.3, afterExit: 0.9 };
var NAME_LIKE = /^[\p{L}\p{N}_@./*][^\s\p{Cc}"'`<>|{}()=,;]{1,199}$/u;
var SHELL_LINE = /\s+/;
var Recorder = class {
  values = new Values();
  effects = new Effects(this);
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
      units: [
        { parent: null, returns: [], complexity: 0, decisions: 0, ...this.headerAt("module", "", [0, text.length], 0) }
      ],
      containers: [{ kind: "module", name: "", unit: MODULE_UNIT, members: [], bases: [] }],
      values: this.values.table,
      sites: [],
      imports: [],
      imported: [],
      spawns: [],
      assertions: [],
      flows: [],
      strings: [],
      comments: [],
      literals: []
    };
  }
  get unitId() {
    return this.#frame.unit;
  }
  get unit() {
    return at(this.facts.units, this.#frame.unit);
  }
  get inTest() {
    return this.isTestCode || this.unit.testCode === true;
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
  headerAt(kind, name, span, nameOffset) {
    const [line, endLine] = [this.lines.lineAt(nameOffset), this.lines.lineAt(span[1] - 1)];
    return { kind, name, line, endLine, span, bodyStart: span[0] };
  }
  /** Records what `walk` finds as belonging to a new unit. */
  inUnit(header, walk) {
    const outer = this.#frame;
    const parent = this.unit;
    const unit = { parent: outer.unit, returns: [], complexity: 0, decisions: 0, ...header };
    if (parent.testCode) unit.testCode = true;
    if (parent.disabled) unit.disabled = true;
    const id = this.facts.units.push(unit) - 1;
    this.#frame = frameOf(id);
    walk(id);
    if (unit.kind === "closure") {
      parent.complexity += unit.complexity;
      parent.decisions += unit.decisions;
      parent.catches ||= unit.catches;
    }
    unit.complexity += this.#frame.deepest;
    this.#frame = outer;
    return id;
  }
  /**
   * Records a top-level initialiser as a unit of its own, which matters only to code that uses the name, unless it
   * makes a call: that could do anything, so it also counts as run by the enclosing code.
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
  /** Walks code that runs only sometimes. */
  maybe(chance, walk) {
    const frame = this.#frame;
    const outer = frame.chance;
    frame.chance *= chance;
    const result = walk();
    frame.chance = outer;
    return result;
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
    return this.maybe(CHANCE.otherwise, walk);
  }
  /** Walks an `else`: one level deeper, but no new decision. */
  nested(chance, walk) {
    const frame = this.#frame;
    frame.deepest = Math.max(frame.deepest, ++frame.nesting);
    const result = this.maybe(chance, walk);
    frame.nesting--;
    return result;
  }
  /** Notes that the rest of the block runs only if an earlier branch did not leave it. */
  mayHaveLeft() {
    this.#frame.chance *= CHANCE.afterExit;
  }
  returns(value) {
    if (value !== UNKNOWN && !this.unit.returns.includes(value)) this.unit.returns.push(value);
  }
  site(kind, value, node) {
    if (kind !== "call" && (value === UNKNOWN || value === FOREIGN)) return value;
    const { unit, chance } = this.#frame;
    this.facts.sites.push(
      node && this.inTest ? { kind, unit, value, chance, span: spanOf(node), line: this.lineOf(node) } : { kind, unit, value, chance }
    );
    return value;
  }
  container(kind, name, extended) {
    return this.facts.containers.push({ kind, name, unit: this.unitId, members: [], bases: [], extends: extended }) - 1;
  }
  /** The container for members that this file adds to `target` by assignment. */
  extension(target, name) {
    return ensure(this.#extensions, target, () => this.container("object", name, target));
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
  /** `words` may hold whole shell lines. */
  spawn(program, words) {
    const split = words.flatMap((word) => word.split(SHELL_LINE)).filter(Boolean);
    this.facts.spawns.push({ unit: this.unitId, program, words: split });
  }
  literal(span) {
    if (this.lines.lineAt(span[0]) !== this.lines.lineAt(span[1])) this.facts.literals.push(span);
  }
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
function documentedMarks(documentation) {
  const testedBy = /\btested-by:[ \t]*([^\s*"']+)/.exec(documentation)?.[1];
  return { ...documentation.includes("skip-test-coverage") && { skipCoverage: true }, ...testedBy && { testedBy } };
}
function armChance(arms) {
  return Math.min(CHANCE.branch, 1 / Math.sqrt(arms));
}

export {
  Scope,
  CHANCE,
  Recorder,
  documentedMarks,
  armChance
};
