// Joins consecutive line numbers into ranges: 7, 8, 9 and 12 become 7-9 and 12.

export interface LineRange {
  start: number;
  end: number;
}

export function rangesOf(lines: readonly number[]): LineRange[] {
  const ranges: LineRange[] = [];
  for (const line of lines.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && line <= last.end + 1) last.end = line;
    else ranges.push({ start: line, end: line });
  }
  return ranges;
}

/** "7", "7-9". */
export function rangeText({ start, end }: LineRange): string {
  return start === end ? `${start}` : `${start}-${end}`;
}
