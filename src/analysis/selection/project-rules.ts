// The rules that select tests for a change to a manifest, a lockfile, a workflow or a tool's settings.
import { testsIn } from '../../graph/search/reachability.ts';
import type { Graph, TestFile } from '../../graph/types.ts';
import { getOrCreate, groupBy, unique } from '../../support/collections.ts';
import { shortList } from '../../support/words.ts';
import type { Effect } from '../project-files/effect-finder.ts';
import type { ProjectChange } from '../project-files/project-change.ts';
import { subjectOf } from '../project-files/update-effects.ts';
import { knownUse, type Selected, unknownEffect } from './causes.ts';
import { testsOfPackage } from './whole-package.ts';

/** An update of a whole lockfile has hundreds of effects. Those after this many share one sentence. */
const MAX_SENTENCES = 3;

/** The tests that load a file which uses what changed. */
export function* usersOfProjectFiles(
  graph: Graph,
  effects: readonly Effect[],
  selected: ReadonlySet<TestFile>,
): Iterable<Selected> {
  const rest: Effect[] = [];
  let sentences = 0;
  for (const effect of effects.filter(({ users }) => users)) {
    const tests = testsLoading(graph, [effect]);
    if (tests.every((test) => selected.has(test))) continue;
    if (sentences++ < MAX_SENTENCES) yield [tests, effect.reason, knownUse(effect.difference.file)];
    else rest.push(effect);
  }
  const changes = unique(rest.map(({ difference }) => difference.what));
  yield [
    testsLoading(graph, rest),
    `can load code that uses ${shortList(changes, 3)}`,
    rest[0] && knownUse(rest[0].difference.file),
  ];
}

/** One reason is given for each package, and the outer packages come first, since they hold the others. */
export function packagesOfProjectFiles(graph: Graph, effects: readonly Effect[]): Selected[] {
  const groups = [...groupBy(effects, ({ folder }) => folder)];
  const depth = (folder = ''): number => (folder === '.' ? 0 : folder.split('/').length);
  return groups
    .sort(([a], [b]) => depth(a) - depth(b))
    .flatMap(([folder, [first]]): Selected[] =>
      folder && first ? [[testsOfPackage(graph, folder), first.reason, unknownEffect(first.difference.file)]] : [],
    );
}

export interface UpdatedImport {
  name: string;
  /** The file that uses it, unless that is the test itself. */
  through: string | null;
}

/** Returns a function that finds an updated dependency which is at most one import away from a test. */
export function findUpdatedImports(effects: readonly Effect[]): (test: TestFile) => UpdatedImport | undefined {
  const names = new Map<string, string>();
  for (const { difference, users = [] } of effects)
    if (difference.kind === 'update' && !difference.isGuess)
      for (const { path } of users) getOrCreate(names, path, () => difference.dependency.name);
  return ({ file }) => {
    const user = [file.path, ...file.importedPaths].find((path) => names.has(path));
    return user === undefined ? undefined : { name: names.get(user) ?? '', through: user === file.path ? null : user };
  };
}

function testsLoading({ tests, nodesOf, loadedBy }: Graph, effects: readonly Effect[]): TestFile[] {
  const byPackages = groupBy(effects, ({ difference }) =>
    difference.kind === 'update' ? difference.testedIn : undefined,
  );
  return [...byPackages].flatMap(([packages, same]) => {
    const modules = same.flatMap(({ users = [] }) => users).flatMap(({ path }) => nodesOf.get(path)?.slice(0, 1) ?? []);
    return testsIn(tests, modules, loadedBy).filter(({ file }) => packages?.has(file.package) ?? true);
  });
}

/** What changed in a file for which no test is selected. Each completes "Only … changed". Null for any other file. */
export function harmlessDifferencesOf({ described, differences }: ProjectChange, file: string): string[] | null {
  if (!described.has(file)) return null;
  const own = differences.filter((difference) => difference.file === file);
  const updates = own.filter((each) => each.kind === 'update');
  const named = [...groupBy(updates, ({ what }) => what).values()].flatMap((same) => same.slice(0, 1).map(subjectOf));
  const others = own.filter(({ kind }) => !['update', 'inert', 'fields'].includes(kind)).map(({ what }) => what);
  const phrases = [...others, ...(named.length > 0 ? [`${shortList(named, 2)} in ${file}`] : [])];
  // A changed range is described under the lockfile, or not at all if it is for a sibling.
  const fallback = own.find(({ kind }) => kind === 'fields') ?? own[0];
  return phrases.length > 0 || !fallback ? phrases : [fallback.what];
}
