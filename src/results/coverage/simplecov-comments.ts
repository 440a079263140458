// Finds the lines that comments tell SimpleCov to skip. Its `.resultset.json` still has counts for them.

type Kind = 'line' | 'branch';

const NO_COV = /^\s*#\s*:nocov:/;
const DIRECTIVE = /#\s*simplecov\s*:\s*(disable|enable)\b(?:\s+((?:(?:line|branch|method)\b[\s,]*)+))?/;

export function skippedLines(text: string): Record<Kind, Set<number>> {
  const lines = text.split('\n');
  return { line: skippedOfKind(lines, 'line'), branch: skippedOfKind(lines, 'branch') };
}

/** `# :nocov:` turns skipping on and off. `# simplecov:disable` turns it on, or after code skips just that line. */
function skippedOfKind(lines: readonly string[], kind: Kind): Set<number> {
  const skipped = new Set<number>();
  let [isInNoCov, isDisabled] = [false, false];
  for (const [index, line] of lines.entries()) {
    if (NO_COV.test(line)) isInNoCov = !isInNoCov;
    const [, mode, kinds] = DIRECTIVE.exec(line) ?? [];
    const applies = mode !== undefined && (kinds?.includes(kind) ?? true);
    if (applies && line.trimStart().startsWith('#')) isDisabled = mode === 'disable';
    if (isInNoCov || isDisabled || (applies && mode === 'disable')) skipped.add(index + 1);
  }
  return skipped;
}
