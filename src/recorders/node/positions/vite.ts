// Vite rewrites imports without a source map, so the map's columns are wrong on the rest of such a line.
import { Lines } from '../../../support/lines.ts';
import type { Position } from '../../trace.ts';
import type { RangeMapper } from './ranges.ts';

/** `'./price.js'` becomes `'/src/cart/price.js'`. */
const REWRITTEN = /\bimport\s*[('"]|\bimport\.meta\.glob\b|\bfrom\s*['"]/;
/** For `import.meta.glob()` and `import(name)`, Vite also puts imports of its own at the start of the first line of code. */
const ADDS_IMPORTS = /\bimport(?:\.meta\.glob\b|\s*\(\s*[^\s'"])/;

/**
 * Returns a function that takes the line of the script on which a function starts, and the position that the map gives
 * the function. If that may be wrong, it gives the lines of the source on which the function may start, and else null.
 */
export function shiftedLinesFinder(
  source: string,
  script: Lines,
  mapRange: RangeMapper,
): (line: number, mapped: Position | null) => Position[] | null {
  const lines = new Lines(source);
  // vitest maps the script's first line to the source's, whatever either holds.
  const firstLine = ADDS_IMPORTS.test(source) ? mapRange([2, 0], [script.count + 1, 0])?.[0] : undefined;
  return (line, mapped) => {
    // A compiler can join several lines of the source into one.
    const whole = mapRange([line, 0], [line + 1, 0]);
    if (!whole) return null;
    const [first, , last = first, lastColumn] = whole;
    const [startLine, startColumn = 0] = mapped ?? [last, lastColumn];
    const before = source.slice(lines.startOf(first), lines.startOf(startLine) + startColumn + 1);
    if (first !== firstLine && !REWRITTEN.test(before)) return null;
    return Array.from({ length: Math.abs(last - first) + 1 }, (_, index): Position => [Math.min(first, last) + index]);
  };
}
