// Collects facts while a language walks its syntax tree, and keeps track of where the walk is.

import type { FileFacts, Import, SiteKind, Spawn } from '../../facts/file-facts.ts';
import type { FileReadKind, PathPattern } from '../../facts/file-reads.ts';
import type { ContainerId, Span, UnitId, ValueId } from '../../facts/ids.ts';
import { EXTERNAL, MODULE_UNIT, UNKNOWN } from '../../facts/ids.ts';
import type { FunctionUnit, Unit, UnitLocation } from '../../facts/units.ts';
import type { Container } from '../../facts/values.ts';
import { at, getOrCreate, unique } from '../../support/collections.ts';
import { Lines } from '../../support/lines.ts';
import { CHANCE, REGISTERED_CHANCE } from './chances.ts';
import { Effects } from './effects.ts';
import { PathFacts } from './path-facts.ts';
import { Scope } from './scope.ts';
import { Stores } from './stores.ts';
import { TestFacts } from './test-facts.ts';
import type { UnitHeader } from './unit-headers.ts';
import { unitFrom } from './unit-headers.ts';
import { Values } from './values.ts';
import type { Located, WalkState } from './walk-state.ts';
import { spanOf } from './walk-state.ts';

/** A string that could be a name or a path: 2 to 200 characters, with no white space, quotes or punctuation of code. */
const NAME_LIKE = /^[\p{L}\p{N}_@./*][^\s\p{Cc}"'`<>|{}()=,;]{1,199}$/u;
const WHITE_SPACE = /\s+/;

/** The state of the walk within one unit. */
interface Frame {
  unit: UnitId;
  /** The chance that the current position runs when the unit does. */
  chance: number;
  /** The number of branches and loops around the current position. */
  nesting: number;
  /** The greatest `nesting` so far. */
  deepest: number;
  /** The strings that are already recorded for the unit. */
  strings: Set<string> | null;
}

export class FactsBuilder implements WalkState {
  readonly values = new Values();
  readonly stores = new Stores(this);
  readonly effects = new Effects(this, this.stores);
  readonly paths = new PathFacts(this);
  readonly tests = new TestFacts(this);
  readonly facts: FileFacts;
  readonly lines: Lines;
  scope = new Scope();
  #frame: Frame = frameOf(MODULE_UNIT);
  readonly #extensions = new Map<ValueId, ContainerId>();

  readonly #text: string;
  /** Whether the whole file is test code. */
  readonly isTestCode: boolean;

  constructor(text: string, isTestCode = false) {
    this.#text = text;
    this.isTestCode = isTestCode;
    this.lines = new Lines(text);
    this.facts = {
      units: [unitFrom({ kind: 'module', ...this.locationAt('', [0, text.length], 0) }, null)],
      containers: [{ kind: 'module', name: '', unit: MODULE_UNIT, members: [], bases: [] }],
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
      multilineLiterals: [],
    };
  }

  get unitId(): UnitId {
    return this.#frame.unit;
  }

  get unit(): Unit {
    return at(this.facts.units, this.#frame.unit);
  }

  /** The unit that is being walked, if it is a named function. */
  get function(): FunctionUnit | undefined {
    const { unit } = this;
    return unit.kind === 'function' ? unit : undefined;
  }

  get chance(): number {
    return this.#frame.chance;
  }

  get inTest(): boolean {
    return this.isTestCode || this.unit.testCode;
  }

  lineOf(node: Located): number {
    return this.lines.lineAt(node.start ?? 0);
  }

  textOf(node: Located): string {
    return this.#text.slice(...spanOf(node));
  }

  /** The nearest unit, from the current one outwards, that passes `test`. */
  enclosing(test: (unit: Unit) => boolean): Unit | undefined {
    let unit = this.unit;
    while (!test(unit)) {
      if (unit.parent === null) return undefined;
      unit = at(this.facts.units, unit.parent);
    }
    return unit;
  }

  locationAt(name: string, span: Span, nameOffset: number): UnitLocation {
    const { lines } = this;
    return { name, line: lines.lineAt(nameOffset), endLine: lines.lineAt(span[1] - 1), span, bodyStart: span[0] };
  }

  /**
   * Adds a unit, and records what `walk` finds as belonging to it. A closure's complexity also counts for its parent.
   */
  inUnit(header: UnitHeader, walk: (id: UnitId) => void): UnitId {
    const outer = this.#frame;
    const parent = this.unit;
    const unit = unitFrom(header, outer.unit);
    if (parent.testCode) unit.testCode = true;
    if (parent.disabled) unit.disabled = true;
    const id = this.facts.units.push(unit) - 1;
    this.#frame = frameOf(id);
    this.stores.inside(unit, () => walk(id));
    if (unit.kind === 'closure') {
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
  inInitialiser(header: UnitHeader, walk: (id: UnitId) => void, runBy = this.unitId): UnitId {
    const firstSite = this.facts.sites.length;
    const id = this.inUnit(header, walk);
    const calls = this.facts.sites.slice(firstSite).some((site) => site.unit === id && site.kind === 'call');
    if (calls) this.asUnit(runBy, () => this.site('setup', this.values.unit(id)));
    return id;
  }

  /** Records what `walk` finds as belonging to an enclosing unit. */
  asUnit<T>(unit: UnitId, walk: () => T): T {
    const inner = this.#frame;
    if (unit !== inner.unit) this.#frame = frameOf(unit);
    const result = walk();
    this.#frame = inner;
    return result;
  }

  inScope<T>(walk: () => T, scope = new Scope(this.scope)): T {
    const outer = this.scope;
    this.scope = scope;
    const result = walk();
    this.scope = outer;
    return result;
  }

  /** Walks code that runs only sometimes, without adding to the complexity. */
  conditionally<T>(chance: number, walk: () => T): T {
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
  registering<T>(walk: () => T): { result: T; used: ValueId[] } {
    const firstSite = this.facts.sites.length;
    const result = this.conditionally(this.inTest ? 1 : REGISTERED_CHANCE, walk);
    const own = this.facts.sites.slice(firstSite).filter(({ unit }) => unit === this.unitId);
    return { result, used: unique(own.map(({ value }) => value)) };
  }

  /** Walks the body of a branch or a loop, which adds to the complexity. */
  branch<T>(chance: number, walk: () => T): T {
    this.unit.complexity++;
    this.unit.decisions++;
    return this.nested(chance, walk);
  }

  /** Walks the right side of `&&` or `||`. */
  shortCircuit<T>(walk: () => T): T {
    this.unit.decisions++;
    return this.conditionally(CHANCE.otherwise, walk);
  }

  /** Walks an `else`: one level deeper, but no new decision. */
  nested<T>(chance: number, walk: () => T): T {
    const frame = this.#frame;
    frame.deepest = Math.max(frame.deepest, ++frame.nesting);
    const result = this.conditionally(chance, walk);
    frame.nesting--;
    return result;
  }

  /** Lowers the chance of the code that follows an early exit: `if (!cart) return;`. */
  afterEarlyExit(): void {
    this.#frame.chance *= CHANCE.afterExit;
  }

  /** Records a value that the current unit may return. */
  returns(value: ValueId): void {
    if (value !== UNKNOWN && !this.unit.returns.includes(value)) this.unit.returns.push(value);
  }

  /**
   * Records a use of `value` by the current unit, and returns `value`. A use of `UNKNOWN` or `EXTERNAL` gives no edge
   * and is dropped, except a call, which `inInitialiser` looks for.
   */
  site(kind: SiteKind, value: ValueId, node?: Located): ValueId {
    if (kind !== 'call' && (value === UNKNOWN || value === EXTERNAL)) return value;
    const { unit, chance } = this.#frame;
    this.facts.sites.push(
      node && this.inTest
        ? { kind, unit, value, chance, span: spanOf(node), line: this.lineOf(node) }
        : { kind, unit, value, chance },
    );
    return value;
  }

  container(kind: Container['kind'], name: string, extended?: ValueId): ContainerId {
    return this.facts.containers.push({ kind, name, unit: this.unitId, members: [], bases: [], extends: extended }) - 1;
  }

  /** The container for members that this file adds to `target` by assignment: `app.use = …`. */
  extension(target: ValueId, name: string): ContainerId {
    return getOrCreate(this.#extensions, target, () => this.container('object', name, target));
  }

  addMember(container: ContainerId, name: string, value: ValueId): void {
    at(this.facts.containers, container).members.push([name, value]);
  }

  addBase(container: ContainerId, base: ValueId): void {
    at(this.facts.containers, container).bases.push(base);
  }

  import(kind: Import['kind'], specifier: string, unit = this.unitId): ValueId {
    return this.values.import(this.facts.imports.push({ kind, specifier, unit }) - 1);
  }

  computedImport(specifier: string, node: Located): void {
    this.facts.imports.push({ kind: 'computed', specifier, unit: this.unitId, line: this.lineOf(node) });
  }

  /** Records the start of a process. An item of `words` may be a whole command line, `"git log -1"`, and is split. */
  spawn(program: Spawn['program'], words: string[], node: Located): void {
    const split = words.flatMap((word) => word.split(WHITE_SPACE)).filter(Boolean);
    this.facts.spawns.push({ unit: this.unitId, line: this.lineOf(node), program, words: split });
  }

  /** Records that the current unit reads or lists the files at `path`. */
  fileRead(kind: FileReadKind, path: PathPattern, callee?: string): void {
    this.facts.reads.push({ kind, unit: this.unitId, path, callee });
  }

  /** Records where a string literal is, if it spans several lines. */
  literal(span: Span): void {
    if (this.lines.lineAt(span[0]) !== this.lines.lineAt(span[1])) this.facts.multilineLiterals.push(span);
  }

  /** Records a string literal's text, once for each unit, if it could be a name or a path. */
  string(text: string): void {
    const frame = this.#frame;
    if (frame.strings?.has(text) || !NAME_LIKE.test(text)) return;
    frame.strings = (frame.strings ?? new Set()).add(text);
    this.facts.strings.push([frame.unit, text]);
  }
}

function frameOf(unit: UnitId): Frame {
  return { unit, chance: 1, nesting: 0, deepest: 0, strings: null };
}
