// What the helpers of `FactsBuilder` can see of the walk.
import type { FileFacts } from '../../facts/file-facts.ts';
import type { Span, UnitId } from '../../facts/ids.ts';
import type { Unit } from '../../facts/units.ts';
import type { Lines } from '../../support/lines.ts';
import type { Values } from './values.ts';

export interface WalkState {
  readonly facts: FileFacts;
  readonly values: Values;
  readonly lines: Lines;
  /** The unit that is being walked. */
  readonly unit: Unit;
  readonly unitId: UnitId;
  /** The chance that the current position runs when the unit does. */
  readonly chance: number;
  readonly inTest: boolean;
  enclosing(test: (unit: Unit) => boolean): Unit | undefined;
}

/** A syntax node of any parser. */
export interface Located {
  start?: number | null;
  end?: number | null;
}

export function spanOf({ start, end }: Located): Span {
  return [start ?? 0, end ?? 0];
}
