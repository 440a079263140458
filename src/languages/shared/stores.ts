// Records the writes whose value outlives the call that makes them. See `facts/stores.ts`.
import type { ValueId } from '../../facts/ids.ts';
import { rootOf, type Store } from '../../facts/stores.ts';
import type { Unit } from '../../facts/units.ts';
import { at } from '../../support/collections.ts';
import type { WalkState } from './walk-state.ts';

/** The kinds of unit that can run after their file has been loaded. */
const CALLED = new Set<Unit['kind']>(['function', 'closure', 'test', 'hook']);

type OriginOf = (value: ValueId) => 'receiver' | 'parameter' | 'global' | undefined;

export class Stores {
  readonly #walk: WalkState;
  /** For each called unit around the walk's position, the id of the first value that was created inside it. */
  readonly #firstValues: ValueId[] = [];

  constructor(walk: WalkState) {
    this.#walk = walk;
  }

  /** Walks a unit's code. */
  inside({ kind }: Unit, walk: () => void): void {
    if (CALLED.has(kind)) this.#firstValues.push(this.#walk.values.table.length);
    walk();
    if (CALLED.has(kind)) this.#firstValues.pop();
  }

  /** `isAssigned`: the target itself gets a new value, as in `total = 1`. Otherwise it is changed: `items.push(a)`. */
  add(target: ValueId, isAssigned: boolean, originOf: OriginOf): void {
    if (this.#firstValues.length === 0) return;
    const { facts, values, unitId: unit, chance } = this.#walk;
    const holder = this.#holderOf(target, isAssigned, originOf);
    const changesContents = !isAssigned || values.get(target).kind === 'element';
    if (holder) facts.stores.push({ unit, target, holder, index: facts.sites.length, chance, changesContents });
  }

  /** Walks an assignment such as `total ??= sum()`. */
  ifUnset<T>(walk: () => T): T {
    const { facts, unitId } = this.#walk;
    const first = facts.stores.length;
    const result = walk();
    for (const store of facts.stores.slice(first)) if (store.unit === unitId) store.ifUnset = true;
    return result;
  }

  #holderOf(target: ValueId, isAssigned: boolean, originOf: OriginOf): Store['holder'] | null {
    const { table } = this.#walk.values;
    const root = rootOf(table, target);
    const [value, origin] = [at(table, root), originOf(root)];
    if (value.kind === 'variable' && origin !== 'receiver') {
      if (origin === 'global' || root < at(this.#firstValues, 0)) return 'module';
      if (root < at(this.#firstValues, this.#firstValues.length - 1)) return 'closure';
    }
    // `this.set(name, value)` calls the object's own method, and is not known to change a collection.
    if (root === target && (isAssigned || origin === 'receiver')) return null;
    // The receiver of a class method is the class itself.
    if (origin === 'receiver') {
      const options = value.kind === 'variable' ? value.assigned : [root];
      return options.some((id) => at(table, id).kind === 'instance') ? 'instance' : 'object';
    }
    if (value.kind !== 'variable' || origin === 'parameter') return 'given';
    // After `const cache = this.cache`, a change to the local `cache` is a change to what `this` holds.
    const origins = value.assigned.map((id) => originOf(rootOf(table, id)));
    if (origins.includes('receiver') || origins.includes('global')) return 'object';
    return origins.includes('parameter') ? 'given' : null;
  }
}
