// What is recorded in test code alone: its assertions, and where its variables get their values.

import type { ValueId } from '../../facts/ids.ts';
import type { AssertionType } from '../../schema/assertions.ts';
import type { Located, WalkState } from './walk-state.ts';
import { spanOf } from './walk-state.ts';

export class TestFacts {
  readonly #walk: WalkState;
  #source: Located | undefined;

  constructor(walk: WalkState) {
    this.#walk = walk;
  }

  /**
   * Records an assertion. `subjects` are the expressions that it checks, the likeliest to be the actual value first.
   */
  assertion(type: AssertionType, node: Located, subjects: readonly (Located | undefined)[], ofContents = false): void {
    const { facts, lines, unitId: unit, inTest } = this.#walk;
    const span = spanOf(node);
    const spans = subjects.filter((subject) => subject !== undefined).map(spanOf);
    if (inTest) facts.assertions.push({ type, unit, line: lines.lineAt(span[0]), span, subjects: spans, ofContents });
  }

  /** Runs `bind` with `source` as the right side of every `assigned` call: `load()` in `const { a, b } = load()`. */
  assigningFrom(source: Located | null | undefined, bind: () => void): void {
    const outer = this.#source;
    this.#source = source ?? undefined;
    bind();
    this.#source = outer;
  }

  /** Records that `target` gets its value from the expression that was given to `from`. */
  assigned(target: ValueId): void {
    const { facts, unitId: unit, inTest } = this.#walk;
    if (inTest && this.#source) facts.assignments.push({ target, unit, source: spanOf(this.#source) });
  }

  /** Marks the result as unused if the statement that was just walked is a call: `cart.add(item);`. */
  discarded(statement: Located): void {
    const last = this.#walk.facts.sites.at(-1);
    if (last?.kind === 'call' && last.span?.[1] === statement.end) last.discarded = true;
  }
}
