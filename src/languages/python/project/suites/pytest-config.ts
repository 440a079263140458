// Finds and reads pytest's configuration file.
import { posix } from 'node:path';
import { memoize } from '../../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../../support/paths.ts';
import type { ProjectFiles } from '../../../project-files.ts';
import { shellWords } from '../../../shared/shell.ts';
import { readToml, stringsOf, type Table, tableAt } from '../../../shared/toml.ts';
import { readIni } from '../ini.ts';

export interface PytestConfig {
  path: string;
  settings: Table;
}

/** In pytest's order. It uses the first that has its settings, and never merges two. */
const FILE_NAMES = [
  'pytest.toml',
  '.pytest.toml',
  'pytest.ini',
  '.pytest.ini',
  'pyproject.toml',
  'tox.ini',
  'setup.cfg',
];

/** The configuration that pytest uses when it is given this folder. */
export function findPytestConfig(project: ProjectFiles, folder: string): PytestConfig | null {
  for (const above of foldersAbove(joinPath(folder, 'file'))) {
    const config = readPytestConfig(project, above);
    if (config) return config;
  }
  return null;
}

export function readPytestConfig(project: ProjectFiles, folder: string): PytestConfig | null {
  const configs = FILE_NAMES.map((name) => readPytestFile(project, joinPath(folder, name)));
  return configs.find((config) => config !== null) ?? null;
}

/** Null if the file has no settings for pytest. One that is named after pytest counts even if it is empty. */
export function readPytestFile(project: ProjectFiles, path: string): PytestConfig | null {
  const text = project.texts.get(path);
  const isDedicated = /^\.?pytest\./.test(posix.basename(path));
  if (text === undefined || !(isDedicated || text.includes('pytest'))) return null;
  const section = path.endsWith('.toml')
    ? tomlSection(readToml(project, path))
    : readIni(text)[path.endsWith('.cfg') ? 'tool:pytest' : 'pytest'];
  return section === undefined && !isDedicated ? null : { path, settings: tableAt(section) };
}

/** A setting that is a list of words. It may be written as a list, or as one string that is split as by a shell. */
export function listSetting(config: Pick<PytestConfig, 'settings'> | null, key: string, fallback = ''): string[] {
  const value = config?.settings[key] ?? fallback;
  return typeof value === 'string' ? [...wordsOf(value)] : stringsOf(value);
}

/** Most settings have their default, which is the same for every package. */
const wordsOf = memoize((text: string) => shellWords(text));

function tomlSection(document: Table): unknown {
  const { pytest } = tableAt(document, 'tool');
  return document.pytest ?? tableAt(pytest).ini_options ?? pytest;
}
