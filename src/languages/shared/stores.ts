// Records the writes whose value outlives the call that makes them. See `facts/stores.ts`.
import type { ValueId } from '../../facts/ids.ts';
import { chainOf, type Store } from '../../facts/stores.ts';
import type { Unit } from '../../facts/units.ts';
import { at } from '../../support/collections.ts';
import type { WalkState } from './walk-state.ts';

/** The kinds of unit that can run after their file has been loaded. */
const CALLED = new Set<Unit['kind']>(['function', 'closure', 'test', 'hook']);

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
  add(target: ValueId, isAssigned: boolean, isArgument: (value: ValueId) => boolean): void {
    if (this.#firstValues.length === 0) return;
    const holder = this.#holderOf(target, isAssigned, isArgument);
    const changesContents = !isAssigned || this.#walk.values.get(target).kind === 'element';
    if (holder) this.#walk.facts.stores.push({ unit: this.#walk.unitId, target, holder, changesContents });
  }

  /** Walks an assignment such as `total ??= sum()`. */
  ifUnset<T>(walk: () => T): T {
    const { facts, unitId } = this.#walk;
    const first = facts.stores.length;
    const result = walk();
    for (const store of facts.stores.slice(first)) if (store.unit === unitId) store.ifUnset = true;
    return result;
  }

  #holderOf(target: ValueId, isAssigned: boolean, isArgument: (value: ValueId) => boolean): Store['holder'] | null {
    const { table } = this.#walk.values;
    const root = chainOf(table, target).at(-1) ?? target;
    const value = at(table, root);
    const isInside = !isAssigned || root !== target;
    if (value.kind !== 'variable') return isInside ? 'object' : null;
    if (root < at(this.#firstValues, 0)) return isArgument(root) ? (isInside ? 'object' : null) : 'module';
    if (root < at(this.#firstValues, this.#firstValues.length - 1)) return 'closure';
    // After `const cache = this.cache`, a change to the local `cache` is a change to that object.
    const isAlias = value.assigned.some((id) => ['member', 'element', 'variable'].includes(at(table, id).kind));
    return isInside && (isArgument(root) || isAlias) ? 'object' : null;
  }
}
