// The functions of a take, as ranges of a script's text.
import type { Profiler } from 'node:inspector';
import type { Lines } from '../../../support/lines.ts';
import type { Position } from '../../trace.ts';

export interface Range {
  start: number;
  end: number;
  hasRun: boolean;
}

/** A line, from 1, and a column, from 0. */
export type Point = [number, number];

/** Gives the position in the source of a range of the script. */
export type RangeMapper = (start: Point, end: Point) => Position | null;

export type Functions = readonly Profiler.FunctionCoverage[];

/** The ranges in the text that starts at `offset`, after a loader's wrapper. The top-level code is left out. */
export function rangesOf(functions: Functions, offset: number): Range[] {
  return functions.flatMap((each) => {
    const [range] = each.ranges;
    if (!range || range.startOffset < offset || isTopLevel(each)) return [];
    return { start: range.startOffset - offset, end: range.endOffset - offset, hasRun: range.count > 0 };
  });
}

/** The ranges that ran. V8 gives a class's field initialisers a range that can hold its methods, so only its start is kept. */
export function rangesThatRan(functions: Functions, offset: number): Range[] {
  return functions.filter(hasRun).flatMap((each) => {
    const ranges = rangesOf([each], offset);
    return /^<\w+>$/.test(each.functionName) ? ranges.map((range) => ({ ...range, end: range.start })) : ranges;
  });
}

export function hasRun({ ranges }: Profiler.FunctionCoverage): boolean {
  return (ranges[0]?.count ?? 0) > 0;
}

export function isTopLevel({ functionName, ranges }: Profiler.FunctionCoverage): boolean {
  return functionName === '' && ranges[0]?.startOffset === 0;
}

export function pointAt(lines: Lines, offset: number): Point {
  const line = lines.lineAt(offset);
  return [line, offset - lines.startOf(line)];
}

export function positionAt(lines: Lines, start: number, end: number): Position {
  return [...pointAt(lines, start), ...pointAt(lines, end)];
}
