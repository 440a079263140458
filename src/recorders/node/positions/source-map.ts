// Finds functions through the source map that a compiler has put at the end of a script.
import { decode } from '@jridgewell/sourcemap-codec';
import { Lines } from '../../../support/lines.ts';
import type { Position } from '../../trace.ts';
import { basename, parseJson } from '../originals.ts';
import { type Functions, type Point, pointAt, positionAt, type RangeMapper, rangesThatRan } from './ranges.ts';
import { shiftedLinesFinder } from './vite.ts';

export interface SourceMap {
  mappings: string;
  sources: (string | null)[];
  sourcesContent?: (string | null)[];
}

const COMMENT = '//# sourceMappingURL=data:';

export function inlineMapOf(code: string): SourceMap | null {
  const start = code.lastIndexOf(COMMENT);
  const data = start < 0 ? undefined : /^[^,\n]*;base64,([\w+/=]+)/.exec(code.slice(start))?.[1];
  return data === undefined ? null : parseJson(Buffer.from(data, 'base64').toString());
}

export function mappedLocator(
  file: string,
  code: string,
  offset: number,
  source: string,
  map: SourceMap,
): ((functions: Functions) => Position[]) | null {
  const mapRange = rangeMapper(file, source, map);
  if (!mapRange) return null;
  const lines = new Lines(code);
  const shiftedLines = code.includes('__vite_ssr_') ? shiftedLinesFinder(source, lines, mapRange) : null;
  return (functions) =>
    rangesThatRan(functions, offset).flatMap(({ start, end }) => {
      const position = mapRange(pointAt(lines, start), pointAt(lines, Math.max(end, start + 1)));
      const shifted = shiftedLines?.(lines.lineAt(start), position);
      return shifted ?? (position ? [position] : copiesOf(code.slice(start, end), source));
    });
}

/**
 * Returns a function that maps a range by the first and last of its tokens that the map has. A compiler's own function,
 * such as the getter of an export, has none. Null if the map leads to another file, as that of a built file does.
 */
export function rangeMapper(file: string, source: string, map: SourceMap): RangeMapper | null {
  const own = map.sources.findIndex((name, index) => {
    const content = map.sourcesContent?.[index];
    if (typeof content === 'string') return normalised(content) === normalised(source);
    return basename(name ?? '') === basename(file) && !source.includes('# sourceMappingURL=');
  });
  if (own < 0 || map.mappings === '') return null;
  const mappings = decode(map.mappings);
  const pointsOn = (line: number, start: Point, end: Point): Point[] =>
    (mappings[line - 1] ?? []).flatMap(([column, index, sourceLine = 0, sourceColumn = 0]): Point[] => {
      const isInside = (line > start[0] || column >= start[1]) && (line < end[0] || column < end[1]);
      return isInside && index === own ? [[sourceLine + 1, sourceColumn]] : [];
    });
  return (start, end) => {
    let [first, last]: (Point | undefined)[] = [];
    for (let line = start[0]; line <= end[0] && !first; line++) first = pointsOn(line, start, end)[0];
    for (let line = end[0]; line >= start[0] && !last; line--) last = pointsOn(line, start, end).at(-1);
    return first && last ? [...first, ...last] : null;
  };
}

/** A map with one entry for each line has none inside a short function, but then its text is unchanged. */
function copiesOf(text: string, source: string): Position[] {
  const starts: number[] = [];
  for (let at = text === '' ? -1 : source.indexOf(text); at >= 0; at = source.indexOf(text, at + 1)) starts.push(at);
  if (starts.length === 0) return [];
  const lines = new Lines(source);
  return starts.map((start) => positionAt(lines, start, start + text.length));
}

function normalised(text: string): string {
  return text.replace(/^\uFEFF?(?:#!.*)?/, '').replaceAll('\r\n', '\n');
}
