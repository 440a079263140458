// Picks the first of several options that has a result, in a way that holds up in a cycle of values. See `Solver.mustWait`.
import { type Referent, UNRESOLVED } from './referents.ts';
import type { Solver } from './solver.ts';

export class Choice {
  /** The chosen option's referents, after those of any earlier option that is in a cycle with this choice. */
  result = UNRESOLVED;
  /** Whether the option just tried may still change. */
  mayChange = false;
  readonly #solver: Solver;

  constructor(solver: Solver) {
    this.#solver = solver;
  }

  tryOption<T>(evaluate: () => T): T {
    const before = this.#solver.pendingUses;
    const option = evaluate();
    this.mayChange = this.#solver.pendingUses > before;
    return option;
  }

  /** Whether no option after the one just tried is needed, given what it resolved to and whether that is enough. */
  endsWith(referents: readonly Referent[], isEnough: boolean): boolean {
    const isInCycle = this.mayChange && this.#solver.isReleased;
    if (isEnough || isInCycle) this.result = this.result.length === 0 ? referents : [...this.result, ...referents];
    return isEnough ? !isInCycle : this.mayChange && this.#solver.mustWait();
  }
}
