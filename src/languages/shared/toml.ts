// Reads the TOML of manifests, in which any key may be missing or of the wrong type.
import { parse } from 'smol-toml';
import { getOrCreate } from '../../support/collections.ts';
import { messageOf } from '../../support/errors.ts';
import type { ProjectFiles } from '../project-files.ts';

export type Table = Record<string, unknown>;

/** Several readers ask for one pyproject.toml. None may change the table that it gets. */
const parsed = new WeakMap<ProjectFiles, Map<string, Table>>();

/** A file that does not parse is reported as a warning and read as empty. */
export function readToml(project: ProjectFiles, path: string): Table {
  const tables = parsed.get(project) ?? new Map<string, Table>();
  parsed.set(project, tables);
  return getOrCreate(tables, path, () => parseToml(project, path));
}

function parseToml(project: ProjectFiles, path: string): Table {
  try {
    return parse(project.texts.get(path) ?? '');
  } catch (error) {
    project.warn(path, messageOf(error).split('\n', 1)[0] ?? '');
    return {};
  }
}

/** The table under a path of keys, or an empty one: `tableAt(manifest, 'tool', 'pytest')`. */
export function tableAt(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce((table, key) => tableAt(table)[key], value);
  return typeof found === 'object' && found !== null ? (found as Table) : {};
}

/** The strings of a setting that may be one string or a list. */
export function stringsOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}
