// Reads the TOML of manifests, in which any key may be missing or of the wrong type.
import { parse } from 'smol-toml';
import { messageOf } from '../../support/errors.ts';
import type { Project } from '../linker.ts';

export type Table = Record<string, unknown>;

export function readToml(project: Project, path: string): Table {
  try {
    return parse(project.texts.get(path) ?? '');
  } catch (error) {
    project.warn(path, messageOf(error).split('\n', 1)[0] ?? '');
    return {};
  }
}

export function tableAt(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce((table, key) => tableAt(table)[key], value);
  return typeof found === 'object' && found !== null ? (found as Table) : {};
}

export function stringsOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}
