// Evaluates values that may depend on each other in cycles, as in `node = node.parent`, so that no result depends on
// which value is asked for first. A value that is being evaluated counts as what is known of it so far, and whatever
// used it is evaluated again if that changes. Results only grow, so this finds the least fixed point.

import type { ValueId } from '../../facts/ids.ts';
import { memoize, reachableFrom } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { type Referent, UNRESOLVED } from './referents.ts';

type Referents = readonly Referent[];

/** A value whose result may still change. */
class Pending {
  referents: Referents = UNRESOLVED;
  /** The values that have used `referents`. */
  users: Set<Pending> | null = null;
  /** How often it has used a result that may still change. */
  pendingUses = 0;
  /** See `Solver.mustWait`. */
  state: 'ready' | 'waiting' | 'released' = 'ready';
  changes = 0;
  readonly slots: Slots;
  readonly id: ValueId;

  constructor(slots: Slots, id: ValueId) {
    this.slots = slots;
    this.id = id;
  }
}

interface Slots {
  evaluate(id: ValueId): Referents;
  results: (Referents | Pending | undefined)[];
}

/** A value that lies deeper than this is evaluated later, so that a long chain cannot overflow the stack. */
const MAX_DEPTH = 200;
/** In a cycle of base classes, a nearer base can still withdraw a result, and that could go on for ever. */
const MAX_CHANGES = 1000;

export class Solver {
  readonly #evaluate: (file: SourceFile, id: ValueId) => Referents;
  readonly #slots = new Map<SourceFile, Slots>();
  readonly #queue = new Set<Pending>();
  #unsettled: Pending[] = [];
  #current: Pending | null = null;
  #depth = 0;

  /** `evaluate` must give equal results in the same order. */
  constructor(evaluate: (file: SourceFile, id: ValueId) => Referents) {
    this.#evaluate = evaluate;
  }

  /** It grows whenever the value that is being evaluated uses a result that may still change. */
  get pendingUses(): number {
    return this.#current?.pendingUses ?? 0;
  }

  /**
   * For a rule that tries something else if a result is empty, when that result may still change. If this is true, the
   * rule must give nothing yet, and is run again later. It is false if the result depends on the rule itself. The rule
   * must then give both the result and the alternative, since the program could get either.
   */
  mustWait(): boolean {
    const value = this.#current as Pending;
    if (value.state === 'ready') value.state = 'waiting';
    return value.state === 'waiting';
  }

  /** Whether `mustWait` is false for the value that is being evaluated. */
  get isReleased(): boolean {
    return this.#current?.state === 'released';
  }

  get(file: SourceFile, id: ValueId): Referents {
    return this.#get(this.#slots.get(file) ?? this.#addFile(file), id);
  }

  /** Makes a value of work that many others need, so that in a cycle it is not done again for each of them. */
  share(evaluate: () => Referents): () => Referents {
    const slots = { evaluate, results: [] };
    return () => this.#get(slots, 0);
  }

  #get(slots: Slots, id: ValueId): Referents {
    const result = slots.results[id] ?? this.#start(slots, id);
    if (!(result instanceof Pending)) return result;
    if (this.#current) {
      this.#current.pendingUses++;
      result.users ??= new Set();
      result.users.add(this.#current);
    } else this.#settle();
    return result.referents;
  }

  #addFile(file: SourceFile): Slots {
    const slots = { evaluate: (id: ValueId) => this.#evaluate(file, id), results: new Array(file.facts.values.length) };
    this.#slots.set(file, slots);
    return slots;
  }

  #start(slots: Slots, id: ValueId): Referents | Pending {
    const value = new Pending(slots, id);
    slots.results[id] = value;
    if (this.#depth >= MAX_DEPTH) this.#queue.add(value);
    else {
      this.#update(value);
      if (value.pendingUses === 0) {
        slots.results[id] = value.referents;
        return value.referents;
      }
    }
    this.#unsettled.push(value);
    return value;
  }

  #update(value: Pending): void {
    const outer = this.#current;
    this.#current = value;
    if (value.state === 'waiting') value.state = 'ready';
    this.#depth++;
    const referents = value.slots.evaluate(value.id);
    this.#depth--;
    this.#current = outer;
    const known = value.referents;
    if (referents.length === known.length && referents.every((referent, index) => referent === known[index])) return;
    value.referents = referents;
    if (value.users && value.changes++ < MAX_CHANGES) for (const user of value.users) this.#queue.add(user);
  }

  #settle(): void {
    while (this.#unsettled.length > 0) {
      for (const value of this.#queue) {
        this.#queue.delete(value);
        this.#update(value);
      }
      const waiting = this.#unsettled.filter(({ state }) => state === 'waiting');
      const mayChange = withUsers(waiting);
      if (mayChange.size === this.#unsettled.length) for (const value of lowestOf(waiting)) value.state = 'released';
      for (const value of this.#unsettled) if (!mayChange.has(value)) value.slots.results[value.id] = value.referents;
      this.#unsettled = this.#unsettled.filter((value) => mayChange.has(value));
      for (const value of waiting) this.#queue.add(value);
    }
  }
}

function withUsers(values: readonly Pending[]): Set<Pending> {
  return reachableFrom(values, ({ users }) => users ?? []);
}

/** Those that depend on another of them only if it also depends on them. */
function lowestOf(values: readonly Pending[]): Pending[] {
  const usersOf = memoize((value: Pending) => withUsers([value]));
  return values.filter((value) => values.every((other) => !usersOf(other).has(value) || usersOf(value).has(other)));
}
