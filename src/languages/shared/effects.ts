// Records the effects that a function's own syntax shows, such as returning a value, throwing or changing an argument.

import type { ValueId } from '../../facts/ids.ts';
import type { FunctionUnit, Unit } from '../../facts/units.ts';
import type { EffectType } from '../../schema/assertions.ts';
import type { Stores } from './stores.ts';
import type { WalkState } from './walk-state.ts';

/**
 * The effects of library calls, by dotted name. `input` makes a function impure but is not an effect: `Math.random`.
 */
export type CallEffects = [callee: RegExp, effect: EffectType | 'input'][];

/** Where a variable comes from, if the function's caller can see changes to it. */
type Origin = { kind: 'receiver' | 'global' } | { kind: 'parameter'; of: Unit };

const MUTATION_BY_ORIGIN = {
  parameter: 'ContainerMutation',
  global: 'GlobalMutation',
  receiver: 'ReceiverMutation',
} as const;

export class Effects {
  readonly #walk: WalkState;
  readonly #stores: Stores;
  readonly #origins = new Map<ValueId, Origin>();
  /** The line on which each local was first changed: `items.push(a)`. That is an effect only if it is then returned. */
  readonly #changedLocals = new Map<ValueId, number>();
  /** The number of `try` blocks with a handler around the current position. */
  #tryDepth = 0;

  constructor(walk: WalkState, stores: Stores) {
    this.#walk = walk;
    this.#stores = stores;
  }

  /** Whether the walk is in a function. The effects of tests and of top-level code are not recorded. */
  get areRecorded(): boolean {
    return this.#enclosingFunction() !== undefined;
  }

  /**
   * Adds an effect to the enclosing function, also from inside a closure. Each type is kept once, because Gaze, which
   * scores the effects, credits only the first. A later one replaces it only to add a detail, such as an error's name.
   */
  add(type: EffectType, line: number, detail: string | null = null): void {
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
  addUnlessInClosure(type: EffectType, line: number): void {
    if (this.#walk.unit.kind === 'function') this.add(type, line);
  }

  /** Records a `return`. After `items.push(a)`, `return items` is also a `ContainerMutation`. */
  returned(value: ValueId, line: number): void {
    this.addUnlessInClosure('ReturnValue', line);
    const changedOn = this.#changedLocals.get(value);
    if (changedOn !== undefined) this.addUnlessInClosure('ContainerMutation', changedOn);
  }

  /** Records a throw that the function does not itself catch. A constant, as in `throw NOT_FOUND`, is a sentinel. */
  thrown(name: string | null, line: number): void {
    if (this.#tryDepth === 0)
      this.add(name !== null && /^[A-Z][A-Z\d_]+$/.test(name) ? 'SentinelError' : 'ErrorSignal', line, name);
  }

  /** Walks the body of a `try` that has a handler. */
  insideTry(walkBody: () => void): void {
    this.#tryDepth++;
    walkBody();
    this.#tryDepth--;
  }

  /** Declares that a variable is a parameter of the current unit, its receiver or a global. */
  setOrigin(value: ValueId, kind: Origin['kind']): void {
    this.#origins.set(value, kind === 'parameter' ? { kind, of: this.#walk.unit } : { kind });
  }

  /** Records an assignment to a global, or to a part of another variable: `this.count = 1`, `cart.items[0] = a`. */
  written(target: ValueId, line: number): void {
    this.#stores.add(target, true, this.#originOf);
    const { root, origin, name } = this.#rootOf(target);
    if (origin === 'global') this.add('GlobalMutation', line, name);
    else if (root !== target && origin)
      this.add(origin === 'receiver' ? 'ReceiverMutation' : 'PointerArgMutation', line, name);
    else if (root !== target && !this.#changedLocals.has(root)) this.#changedLocals.set(root, line);
  }

  /** Records a call of a method that changes its receiver: `items.push(a)`. */
  mutated(receiver: ValueId, line: number): void {
    this.#stores.add(receiver, false, this.#originOf);
    // `os.remove(path)` calls a function of an imported module, and does not change `os`.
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
  called(calleeName: string, callee: ValueId, table: CallEffects, line: number): void {
    const unit = this.#enclosingFunction();
    if (!unit) return;
    const effect = table.find(([pattern]) => pattern.test(calleeName))?.[1];
    if (effect) unit.impure = true;
    if (effect && effect !== 'input') this.add(effect, line, calleeName);
    const { root, origin, name } = this.#rootOf(callee);
    if (origin === 'parameter' && root === callee) this.add('CallbackInvocation', line, name);
    else if (origin === 'parameter' && /\.write(?:_all|_str|lines)?$/.test(calleeName))
      this.add('WriterOutput', line, name);
  }

  readonly #originOf = (value: ValueId): Origin['kind'] | undefined => this.#origins.get(value)?.kind;

  #enclosingFunction(): FunctionUnit | undefined {
    const unit = this.#walk.enclosing(({ kind }) => kind !== 'closure');
    return unit?.kind === 'function' ? unit : undefined;
  }

  /**
   * The variable at the start of a chain, `cart` in `cart.items[0]`, and its origin. A local has no origin, and nor has
   * a parameter of a closure or of an outer function.
   */
  #rootOf(id: ValueId): { root: ValueId; origin: Origin['kind'] | null; name: string | null } {
    const value = this.#walk.values.get(id);
    const known = this.#origins.get(id);
    if (!known && (value.kind === 'member' || value.kind === 'element')) return this.#rootOf(value.of);
    const origin = known?.kind === 'parameter' && known.of !== this.#enclosingFunction() ? null : (known?.kind ?? null);
    return { root: id, origin, name: value.kind === 'variable' ? value.name : null };
  }
}
