// Finds the functions at the positions that a recorder reports.
import { functionKeys } from '../../analysis/recording/function-keys.ts';
import type { Unit } from '../../facts/units.ts';
import type { Position } from '../../recorders/trace.ts';
import { at, unique } from '../../support/collections.ts';
import { Lines } from '../../support/lines.ts';

/** The kinds of unit that a runtime enters as a function. */
const ENTERED = new Set<Unit['kind']>(['function', 'closure', 'test', 'suite', 'hook']);

/** Returns a function that gives the keys of the named functions at a position. A closure counts as the one around it. */
export function functionLocator(units: readonly Unit[], text: string): (position: Position) => string[] {
  const lines = new Lines(text);
  const keys = functionKeys(units);
  const entered = units.filter(({ kind }) => ENTERED.has(kind));
  const keyOf = (unit: Unit): string[] => {
    const key = keys.get(unit);
    return key !== undefined ? [key] : unit.parent === null ? [] : keyOf(at(units, unit.parent));
  };
  const offsetOf = (line: number, column: number): number =>
    line > lines.count ? text.length : lines.startOf(Math.max(line, 1)) + column;
  return (position) => {
    const [line] = position;
    const found =
      position.length === 1
        ? onLine(entered, offsetOf(line, 0), offsetOf(line + 1, 0))
        : closestTo(entered, offsetOf(line, position[1]), offsetOf(position[2], position[3]));
    return found.flatMap(keyOf);
  };
}

/** Those that start on the line, or else the innermost one that holds it. */
function onLine(units: readonly Unit[], start: number, end: number): Unit[] {
  const holding = units.filter(({ span }) => span[0] < end && span[1] > start);
  const starting = holding.filter(({ span }) => span[0] >= start);
  return starting.length > 0 ? starting : holding.sort((a, b) => b.span[0] - a.span[0]).slice(0, 1);
}

/**
 * A source map can place either end a little off, so both ends are compared. The function that holds the start counts
 * too: in `export const middleware = () => function handle() {}`, the arrow starts nearer to `handle` than to `export`.
 */
function closestTo(units: readonly Unit[], start: number, end: number): Unit[] {
  const distanceOf = ({ span }: Unit): number => Math.abs(span[0] - start) + Math.abs(span[1] - end);
  const overlapping = units.filter(({ span }) => span[0] <= end && span[1] >= start);
  const holding = overlapping.filter(({ span }) => span[0] <= start && start < span[1]);
  return unique([
    ...overlapping.sort((a, b) => distanceOf(a) - distanceOf(b)).slice(0, 1),
    ...holding.sort((a, b) => b.span[0] - a.span[0]).slice(0, 1),
  ]);
}
