// The commands and settings with which each package's tests are run. A tool or a package that they name takes part.
import type { ProjectFiles } from '../../languages/project-files.ts';
import { readTexts } from '../../workspace/project-models.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Ecosystem } from './differences.ts';

export interface TestRun {
  file: string;
  /** The folder of its package. */
  folder: string;
  text: string;
}

export async function readTestRuns(
  { projects, snapshot, roles }: Workspace,
  { language, packaging }: Ecosystem,
): Promise<TestRun[]> {
  const own = projects.get(language)?.files;
  if (!own) return [];
  // The project model has already warned of any file that does not parse.
  const project: ProjectFiles = { ...own, warn: () => {} };
  const texts = await packaging.testRuns(project, (paths) => readTexts(snapshot, paths));
  return [...texts].map(([file, text]) => ({ file, folder: roles.packageOf(file), text }));
}

/** Matches any of the words, also as a part of `pytest-ruff` or `--ruff`. */
export function toolPattern(words: readonly string[]): RegExp {
  return new RegExp(`(?<!\\w)(?:${words.map(escaped).join('|') || '(?!)'})(?!\\w)`);
}

/** Matches a package's name or a file's path, but not as a part of a longer name. */
export function namePattern(name: string): RegExp {
  return new RegExp(`(?<![\\w@-])${escaped(name)}(?![\\w-])`);
}

function escaped(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
