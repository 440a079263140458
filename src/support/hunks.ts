// Follows a line through the hunks of a diff.

/** A hunk of a diff with no context. */
interface Hunk {
  old_start: number;
  old_count: number;
  new_start: number;
  new_count: number;
}

export interface Translation {
  line: number;
  isExact: boolean;
}

/** Shifts a line by what the hunks above it add and remove. A line inside a hunk has no exact counterpart. */
export function translate(hunks: readonly Hunk[], line: number): Translation {
  let shift = 0;
  for (const hunk of hunks) {
    // For an insertion, git gives the line before it, which does not move: `@@ -4,0 +5,2 @@` inserts after line 4.
    const first = hunk.old_count === 0 ? hunk.old_start + 1 : hunk.old_start;
    if (line < first) break;
    if (line < first + hunk.old_count) return { line: Math.max(hunk.new_start, 1), isExact: false };
    shift += hunk.new_count - hunk.old_count;
  }
  return { line: line + shift, isExact: true };
}
