// Finds functions in a script that Istanbul has instrumented, for nyc, jest or vitest. Its source map is missing under
// some and a few lines off under others, but each function starts with a counter, and the script lists their positions.
import type { Position } from '../../trace.ts';
import { type Functions, rangesOf } from './ranges.ts';
import { rangeMapper, type SourceMap } from './source-map.ts';

interface CoverageData {
  fnMap: Record<string, { decl: Location; loc: Location }>;
  /** Present if the positions are in the output of an earlier compiler. */
  inputSourceMap?: SourceMap;
}

type Location = Record<'start' | 'end', { line: number; column: number }>;

const DATA = /\bvar coverageData\s*=\s*(\{.*?\});\s*var coverage\s*=/s;
const COUNTER = /\bcov_\w+\(\)\.f\[(\d+)\]\+\+/g;

export function instrumentedLocator(
  file: string,
  code: string,
  offset: number,
  source: string,
): ((functions: Functions) => Position[]) | null {
  const literal = DATA.exec(code)?.[1];
  // An ignored function has no counter.
  if (literal === undefined || /\b(?:istanbul|[cv]8)\s+ignore\s+(?:next|start|if|else)/.test(source)) return null;
  // It is an object literal but not JSON, and is part of a script that has just run.
  const { fnMap, inputSourceMap }: CoverageData = new Function(`return ${literal}`)();
  const mapRange = inputSourceMap && rangeMapper(file, source, inputSourceMap);
  if (mapRange === null) return null;

  const counters = [...code.matchAll(COUNTER)].flatMap(({ index, 1: number = '' }) => {
    const entry = fnMap[number];
    if (!entry) return [];
    const { start } = entry.decl;
    const { end } = entry.loc;
    const position: Position | null = mapRange
      ? mapRange([start.line, start.column], [end.line, end.column])
      : [start.line, start.column, end.line, end.column];
    return position ? { index, position } : [];
  });
  return (functions) => {
    // V8 lists a function after those around it, and omits it only if the nearest one that it lists did not run.
    const ranges = rangesOf(functions, offset);
    return counters
      .filter(({ index }) => ranges.findLast(({ start, end }) => start <= index && index < end)?.hasRun)
      .map(({ position }) => position);
  };
}
