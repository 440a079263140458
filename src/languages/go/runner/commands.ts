// The `go test` commands that run some tests of some folders.
import { groupBy } from '../../../support/collections.ts';
import { isWithin, joinPath, relativeTo } from '../../../support/paths.ts';
import type { Command } from '../../runner.ts';
import type { GoModule } from '../project/modules.ts';
import type { TestRun } from '../project/runs/test-run.ts';

export interface FolderTests {
  folder: string;
  module: GoModule | undefined;
  /** Null for all of them. With none, the folder is only compiled. */
  wanted: readonly string[] | null;
  /** Its other tests. */
  unwanted: readonly string[];
}

interface Group {
  folders: string[];
  wanted: Set<string>;
  unwanted: Set<string>;
}

/** Callers divide a command that is too long by its files, which does not help if one file has this many names. */
const MAX_PATTERN_BYTES = process.platform === 'win32' ? 4000 : 100_000;

export function goCommands(run: TestRun, all: readonly FolderTests[]): Command[] {
  return [...groupBy(all, ({ module }) => module)].flatMap(([module, tests]) => {
    const root = module?.folder ?? '.';
    const env = { ...run.env, ...(module?.isLeftOut ? { GOWORK: 'off' } : {}) };
    const commandOf = (folders: readonly string[], filter: readonly string[]): Command => {
      const packages = folders.map((folder) => (folder === root ? '.' : `./${relativeTo(root, folder)}`));
      const args = ['go', 'test', ...run.flags, ...packages, ...filter, ...run.passed];
      return { folder: root, args, ...(Object.keys(env).length > 0 ? { env } : {}) };
    };
    const whole = tests.filter(({ wanted }) => wanted === null).map(({ folder }) => folder);
    return [
      ...(whole.length > 0 ? [commandOf(whole, [])] : []),
      ...groupsOf(tests).flatMap(({ folders, wanted }) =>
        patternsOf(wanted).map((pattern) => commandOf(folders, ['-run', pattern])),
      ),
    ];
  });
}

/** One command can say "all" only in a repository with one module. */
export function wholeSuiteOf(run: TestRun, [module, ...others]: readonly GoModule[]): Command | undefined {
  if (!module || others.length > 0 || run.packages.join() !== './...' || !isWithin(module.folder, run.folder))
    return undefined;
  return goCommands(run, [{ folder: joinPath(module.folder, '...'), module, wanted: null, unwanted: [] }])[0];
}

/** `-run` applies to every package of a command, so two share one only if neither has a test that just the other wants. */
function groupsOf(tests: readonly FolderTests[]): Group[] {
  const groups: Group[] = [];
  for (const { folder, wanted, unwanted } of tests) {
    if (wanted === null) continue;
    const fits = (group: Group): boolean =>
      !wanted.some((name) => group.unwanted.has(name)) && !unwanted.some((name) => group.wanted.has(name));
    const group = groups.find(fits) ?? { folders: [], wanted: new Set(), unwanted: new Set() };
    if (group.folders.length === 0) groups.push(group);
    group.folders.push(folder);
    for (const name of wanted) group.wanted.add(name);
    for (const name of unwanted) group.unwanted.add(name);
  }
  return groups;
}

/** The names are identifiers, so none needs escaping. */
function patternsOf(names: ReadonlySet<string>): string[] {
  const parts: string[][] = [];
  let bytes = Infinity;
  for (const name of names) {
    if (bytes > MAX_PATTERN_BYTES) {
      parts.push([]);
      bytes = 0;
    }
    parts.at(-1)?.push(name);
    bytes += Buffer.byteLength(name) + 1;
  }
  return parts.length > 0 ? parts.map((part) => `^(${part.join('|')})$`) : ['^$'];
}
