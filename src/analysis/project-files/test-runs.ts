// The commands and settings with which each package's tests are run. A tool or a package that they name takes part.
import type { ProjectFiles } from '../../languages/project-files.ts';
import { readTexts } from '../../workspace/project-models.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Ecosystem } from './differences.ts';
import { readManifests, type Sources } from './read-ecosystem.ts';
import { toolOfPackage } from './tools.ts';

export interface TestRun {
  file: string;
  /** The folder of its package. */
  folder: string;
  text: string;
}

export async function readTestRuns(
  workspace: Workspace,
  ecosystems: Ecosystem[],
  sources: Sources,
): Promise<TestRun[]> {
  const texts = await Promise.all(
    ecosystems.flatMap((each) => [commandsOf(workspace, each), pluginsOf(each, sources)]),
  );
  return texts.flat().map(([file, text]) => ({ file, folder: workspace.roles.packageOf(file), text }));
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

async function commandsOf(
  { projects, snapshot }: Workspace,
  { language, packaging }: Ecosystem,
): Promise<[string, string][]> {
  const own = projects.get(language)?.files;
  if (!own) return [];
  // The project model has already warned of any file that does not parse.
  const project: ProjectFiles = { ...own, warn: () => {} };
  return [...(await packaging.testRuns(project, (paths) => readTexts(snapshot, paths)))];
}

/** A runner's plugin can start a tool just by being installed, as `pytest-mypy-plugins` does. */
async function pluginsOf(ecosystem: Ecosystem, sources: Sources): Promise<[string, string][]> {
  const { isImplicit, tools } = ecosystem.packaging;
  return [...(await readManifests(ecosystem, sources))].map(([file, { dependencies }]) => {
    const names = dependencies.map(({ name }) => name);
    return [file, names.filter((name) => isImplicit(name) && !toolOfPackage(tools, name)).join(' ')];
  });
}
