// Parses the lockfile of Yarn 1, which looks like YAML but is not. Yarn's own parser has had no release since 2018.
import type { Table } from '../../shared/toml.ts';

/** Captures the key and the value of `version "1.0.0"` or `"@scope/name" "^1.0.0"`. */
const FIELD = /^("[^"]*"|[^\s":]+) ("[^"]*"|[^\s"]+)$/;

/** Throws on any line that Yarn would not write, such as the marker of a merge conflict. */
export function parseClassicLock(text: string): Table {
  const open: Table[] = [Object.create(null)];
  for (const [index, line] of text.split('\n').entries()) {
    const content = line.trim();
    if (content === '' || content.startsWith('#')) continue;
    const depth = line.indexOf(content) / 2;
    const table = open[depth];
    const [, key, value] = FIELD.exec(content) ?? [];
    const opensTable = content.endsWith(':');
    if (!table || !(opensTable || (key && depth > 0))) throw new Error(`line ${index + 1} is not understood`);
    open.length = depth + 1;
    if (opensTable) open.push(Object.create(null));
    table[unquoted(key && !opensTable ? key : content.slice(0, -1))] = opensTable ? open.at(-1) : unquoted(value ?? '');
  }
  return open[0] ?? {};
}

function unquoted(text: string): string {
  return text.replaceAll('"', '');
}
