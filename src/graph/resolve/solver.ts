// Evaluates values that may depend on each other in cycles, as in `node = node.parent`, so that no result depends on
// which value is asked for first. A value that is being evaluated counts as what is known of it so far, and whatever
// used it is evaluated again if that changes. This finds the least fixed point.
import type { ValueId } from '../../facts/ids.ts';
import { componentsFrom } from '../../support/components.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { type Referent, UNRESOLVED } from './referents.ts';

type Referents = readonly Referent[];

/** A value whose result may still change. */
class Pending {
  referents: Referents = UNRESOLVED;
  /** The values that have used `referents`. */
  users: Set<Pending> | null = null;
  usesPending = false;
  changes = 0;
  /** See `Solver.noteLaterChoice`. */
  hasWaited = false;
  /** The values that it uses and that use it. It is known only once waiting ends. */
  cycle: Pending[] | null = null;
  cycleUses = 0;
  readonly slots: Slots;
  readonly id: ValueId;

  constructor(slots: Slots, id: ValueId) {
    this.slots = slots;
    this.id = id;
  }
}

interface Slots {
  file: SourceFile;
  results: (Referents | Pending | undefined)[];
}

/** A value that lies deeper than this is evaluated later, so that a long chain cannot overflow the stack. */
const MAX_DEPTH = 200;
/** A few rules can withdraw a result, as when a nearer base class is found, so a cycle could go on for ever. */
const MAX_CHANGES = 100;

export class Solver {
  /** Counts the uses of results that may still change. Anything computed from one must not be cached. */
  pendingUses = 0;
  readonly #evaluate: (file: SourceFile, id: ValueId) => Referents;
  readonly #slots = new Map<SourceFile, Slots>();
  readonly #queue = new Set<Pending>();
  readonly #waiting = new Set<Pending>();
  #unsettled: Pending[] = [];
  #current: Pending | null = null;
  #depth = 0;

  /** `evaluate` must give equal results in the same order. */
  constructor(evaluate: (file: SourceFile, id: ValueId) => Referents) {
    this.#evaluate = evaluate;
  }

  /** Counts the uses, by a value that has waited, of values that depend on it. */
  get cycleUses(): number {
    return this.#current?.cycleUses ?? 0;
  }

  get(file: SourceFile, id: ValueId): Referents {
    const slots = this.#slots.get(file) ?? this.#addFile(file);
    const result = slots.results[id] ?? this.#start(slots, id);
    if (!(result instanceof Pending)) return result;
    if (this.#current) {
      this.pendingUses++;
      this.#current.usesPending = true;
      if (result.cycle && result.cycle === this.#current.cycle) this.#current.cycleUses++;
      result.users ??= new Set();
      result.users.add(this.#current);
    } else this.#settle();
    return result.referents;
  }

  /**
   * For a rule that goes on to a later choice, given `pendingUses` from before it tried the first. If an earlier choice
   * may yet give a result, the value waits until nothing else changes. A cycle would keep a choice that was withdrawn.
   */
  noteLaterChoice(earlierUses: number): void {
    if (this.#current?.hasWaited === false && this.pendingUses !== earlierUses) this.#waiting.add(this.#current);
  }

  #addFile(file: SourceFile): Slots {
    const slots = { file, results: new Array(file.facts.values.length) };
    this.#slots.set(file, slots);
    return slots;
  }

  #start(slots: Slots, id: ValueId): Referents | Pending {
    const value = new Pending(slots, id);
    slots.results[id] = value;
    if (this.#depth >= MAX_DEPTH) this.#queue.add(value);
    else {
      this.#update(value);
      if (!value.usesPending) {
        slots.results[id] = value.referents;
        return value.referents;
      }
    }
    this.#unsettled.push(value);
    return value;
  }

  #update(value: Pending): void {
    this.#waiting.delete(value);
    const referents = this.#resultOf(value);
    if (!this.#waiting.has(value)) this.#set(value, referents);
  }

  #resultOf(value: Pending): Referents {
    const outer = this.#current;
    this.#current = value;
    this.#depth++;
    const referents = this.#evaluate(value.slots.file, value.id);
    this.#depth--;
    this.#current = outer;
    return referents;
  }

  #set(value: Pending, referents: Referents): void {
    const known = value.referents;
    if (referents.length === known.length && referents.every((referent, index) => referent === known[index])) return;
    value.referents = referents;
    if (value.users && value.changes++ < MAX_CHANGES) for (const user of value.users) this.#queue.add(user);
  }

  #settle(): void {
    this.#emptyQueue();
    while (this.#waiting.size > 0) this.#endWaiting();
    for (const { slots, id, referents } of this.#unsettled) slots.results[id] = referents;
    this.#unsettled = [];
  }

  #emptyQueue(): void {
    for (const value of this.#queue) {
      this.#queue.delete(value);
      this.#update(value);
    }
  }

  /** A cycle goes after those that it uses. Its values are all evaluated before any is changed, so none is first. */
  #endWaiting(): void {
    for (const cycle of componentsFrom(this.#waiting, ({ users }) => users ?? [])) {
      const values = cycle.filter((value) => this.#waiting.delete(value));
      const unsettled = this.#unsettled.length;
      for (const value of cycle) value.cycle = cycle;
      for (const value of values) value.hasWaited = true;
      const results = values.map((value) => [value, this.#resultOf(value)] as const);
      for (const [value, referents] of results) this.#set(value, referents);
      this.#emptyQueue();
      // New values can change the order.
      if (this.#unsettled.length > unsettled) return;
    }
  }
}
