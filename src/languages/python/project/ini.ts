// Reads the INI files of Python projects: setup.cfg, tox.ini and pytest.ini.
import { parse } from 'ini';
import type { Table } from '../../shared/toml.ts';

/** A `#` or `;` at the start of a line or after a space, and the rest of that line. */
const COMMENT = /(?:^|\s)[#;].*/;
/** Captures a key's indentation, the key, and its value with any following lines that are indented further. */
const ENTRY = /^([ \t]*)([^\s[=:][^=:\n]*)[=:](.*(?:\n\1[ \t].*)*)/gm;

/** The file's sections, by name. A line that is not valid INI does not prevent the others from being read. */
export function readIni(text: string): Table {
  const lines = text.split(/\r?\n/).map((line) => line.replace(COMMENT, ''));
  const content = lines.filter((line) => line.trim() !== '').join('\n');
  // Python also allows `key: value`, and values that continue on indented lines. The `ini` package reads neither, so
  // each entry is first rewritten as `key="value"` on one line.
  return parse(content.replace(ENTRY, (_entry, _indent, key, value) => `${key}=${JSON.stringify(value.trim())}`));
}
