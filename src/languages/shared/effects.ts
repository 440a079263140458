// What functions do besides computing, as far as their own syntax shows.

import type { ValueId } from '../../facts/ids.ts';
import type { FunctionUnit, Unit } from '../../facts/units.ts';
import type { EffectType } from '../../schema/assertions.ts';
import type { WalkState } from './walk-state.ts';

/** Library calls by their dotted names. `input` marks what makes a function impure without being an effect. */
export type CallEffects = [callee: RegExp, effect: EffectType | 'input'][];

type Origin = { kind: 'receiver' | 'global' } | { kind: 'parameter'; of: Unit };

const CHANGE_OF = { parameter: 'ContainerMutation', global: 'GlobalMutation', receiver: 'ReceiverMutation' } as const;

export class Effects {
  readonly #walk: WalkState;
  readonly #origins = new Map<ValueId, Origin>();
  /** Local collections that were changed, which matters only if the function then returns them. */
  readonly #built = new Map<ValueId, number>();
  /** How many handlers around the walk may catch what is thrown. */
  #handlers = 0;

  constructor(walk: WalkState) {
    this.#walk = walk;
  }

  /** Only functions have effects: tests and top levels do not. */
  get areRecorded(): boolean {
    return this.#function() !== undefined;
  }

  /**
   * A function has each type of effect once, since Gaze credits only the first. One with a detail replaces one with
   * none. A closure's are its function's.
   */
  add(type: EffectType, line: number, detail: string | null = null): void {
    const unit = this.#function();
    if (!unit) return;
    const effect = { type, line, detail, inClosure: unit !== this.#walk.unit };

    const known = unit.effects.find((other) => other.type === type);
    if (!known) unit.effects.push(effect);
    else if (known.detail === null && detail !== null && !effect.inClosure) Object.assign(known, effect);
  }

  /** For what a closure does not pass on to its function: returning and yielding. */
  addOwn(type: EffectType, line: number): void {
    if (this.#walk.unit.kind === 'function') this.add(type, line);
  }

  returned(value: ValueId, line: number): void {
    this.addOwn('ReturnValue', line);
    const changedOn = this.#built.get(value);
    if (changedOn !== undefined) this.addOwn('ContainerMutation', changedOn);
  }

  thrown(name: string | null, line: number): void {
    if (this.#handlers === 0)
      this.add(name !== null && /^[A-Z][A-Z\d_]+$/.test(name) ? 'SentinelError' : 'ErrorSignal', line, name);
  }

  guarded(walkBody: () => void): void {
    this.#handlers++;
    walkBody();
    this.#handlers--;
  }

  mark(value: ValueId, kind: Origin['kind']): void {
    this.#origins.set(value, kind === 'parameter' ? { kind, of: this.#walk.unit } : { kind });
  }

  /** An assignment to `target`, which may be a name or something inside one. */
  written(target: ValueId, line: number): void {
    const { root, origin, name } = this.#rootOf(target);
    if (origin === 'global') this.add('GlobalMutation', line, name);
    else if (root !== target && origin)
      this.add(origin === 'receiver' ? 'ReceiverMutation' : 'PointerArgMutation', line, name);
    else if (root !== target && !this.#built.has(root)) this.#built.set(root, line);
  }

  /** A call to a method that changes its receiver, such as `push`. */
  changed(receiver: ValueId, line: number): void {
    // `os.remove` is a module's function, and changes no module.
    if (this.#walk.facts.imported.includes(receiver)) return;
    const { root, origin, name } = this.#rootOf(receiver);
    if (origin) this.add(CHANGE_OF[origin], line, name);
    else if (!this.#built.has(root)) this.#built.set(root, line);
  }

  called(dotted: string, callee: ValueId, table: CallEffects, line: number): void {
    const unit = this.#function();
    if (!unit) return;
    const effect = table.find(([pattern]) => pattern.test(dotted))?.[1];
    if (effect) unit.impure = true;
    if (effect && effect !== 'input') this.add(effect, line, dotted);
    const { root, origin, name } = this.#rootOf(callee);
    if (origin === 'parameter' && root === callee) this.add('CallbackInvocation', line, name);
    else if (origin === 'parameter' && /\.write(?:_all|_str|lines)?$/.test(dotted))
      this.add('WriterOutput', line, name);
  }

  #function(): FunctionUnit | undefined {
    const unit = this.#walk.enclosing(({ kind }) => kind !== 'closure');
    return unit?.kind === 'function' ? unit : undefined;
  }

  #rootOf(id: ValueId): { root: ValueId; origin: Origin['kind'] | null; name: string | null } {
    const value = this.#walk.values.get(id);
    const known = this.#origins.get(id);
    if (!known && (value.kind === 'member' || value.kind === 'element')) return this.#rootOf(value.of);
    const origin = known?.kind === 'parameter' && known.of !== this.#function() ? null : (known?.kind ?? null);
    return { root: id, origin, name: value.kind === 'variable' ? value.name : null };
  }
}
