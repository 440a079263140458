// Reads `go.mod` and `go.work`, and says what their directives are for.
import { posix } from 'node:path';
import { groupBy } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { Dependency, Manifest } from '../../packaging.ts';
import type { Table } from '../../shared/toml.ts';
import { toolOf } from '../../tools.ts';
import {
  argumentsOf,
  type Directive,
  type ModFile,
  parseModFile,
  type Replacement,
  replacementsIn,
} from '../project/mod-file.ts';

/** Since this minor version of Go, `go.mod` also lists the modules that only its dependencies import. */
const COMPLETE_SINCE = 17;
const GO_TOOL = toolOf('go tool', { words: 'tool' });

export function readGoMod(text: string, path: string): Manifest {
  const file = parseStrictly(text);
  const replacements = groupBy(replacementsIn(file), (each) => each.path);
  const excluded = new Set(argumentsOf(file, 'exclude').map((args) => args.join(' ')));
  const dependencies = argumentsOf(file, 'require').map(([name = '', version = '']) =>
    dependencyOf(path, [name, version], replacements.get(name) ?? [], excluded.has(`${name} ${version}`)),
  );
  const names = new Set(dependencies.map(({ name }) => name));
  const isComplete = Number(/^1\.(\d+)/.exec(argumentsOf(file, 'go')[0]?.[0] ?? '')?.[1]) >= COMPLETE_SINCE;
  // `retract` is only for those who download the module.
  const isSetting = ({ verb, args: [name = ''] }: Directive): boolean =>
    !['require', 'retract'].includes(verb) &&
    !(verb === 'replace' && names.has(name)) &&
    !(verb === 'exclude' && isComplete);
  return {
    dependencies,
    settings: settingsOf(file.directives.filter(isSetting)),
    build: { main: [posix.dirname(path)], others: replacedFolders(file, path), isComplete },
    purposeOf: ([verb]) => (verb === 'tool' ? GO_TOOL : undefined),
  };
}

export function readGoWork(text: string, path: string): Manifest {
  const file = parseStrictly(text);
  const main = argumentsOf(file, 'use').map(([folder = '']) => folderFrom(path, folder));
  return {
    dependencies: [],
    settings: settingsOf(file.directives),
    // `go work vendor` writes to the workspace's own folder.
    build: { main, others: [posix.dirname(path), ...replacedFolders(file, path)], isComplete: true },
    purposeOf: () => undefined,
  };
}

function parseStrictly(text: string): ModFile {
  const file = parseModFile(text);
  if (file.problem) throw new Error(file.problem);
  return file;
}

/** `// indirect` is left out, since it alters no build. So is the version of a module that a folder replaces. */
function dependencyOf(
  path: string,
  [name, version]: [string, string],
  replacements: Replacement[],
  isExcluded: boolean,
): Dependency {
  const replacement =
    replacements.find((each) => each.version === version) ?? replacements.find((each) => !each.version);
  const source = replacement ? `${replacement.target} ${replacement.targetVersion ?? ''}`.trim() : `${name} ${version}`;
  const isFolder = replacement?.target.startsWith('.') === true;
  const isLocal = isFolder && !folderFrom(path, replacement.target).startsWith('..');
  return {
    name,
    isLocal,
    range: `${replacement ? source : version}${isExcluded ? ' (excluded)' : ''}`,
    source,
    scope: 'runtime',
  };
}

/** By verb. The order of directives means nothing. */
function settingsOf(directives: readonly Directive[]): Table {
  const byVerb = [...groupBy(directives, ({ verb }) => verb)];
  return Object.fromEntries(byVerb.map(([verb, same]) => [verb, same.map(({ args }) => args.join(' ')).sort()]));
}

function replacedFolders(file: ModFile, path: string): string[] {
  return replacementsIn(file).flatMap(({ target, targetVersion }) => (targetVersion ? [] : folderFrom(path, target)));
}

function folderFrom(path: string, written: string): string {
  return joinPath(posix.dirname(path), written.replaceAll('\\', '/'));
}
