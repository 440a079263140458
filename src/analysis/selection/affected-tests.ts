// Finds every test file that a change could break. People skip the others, so a test is included when we are unsure.

import type { Graph, Node, TestFile } from '../../graph/types.ts';
import type { Runner } from '../../languages/runner.ts';
import type { Config } from '../../repo/config.ts';
import type { WholeSuiteCause } from '../../schema/changed.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { globMatcher } from '../../support/globs.ts';
import { pluralise, shortList } from '../../support/words.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import { changesCode, type Impact, type Referrer } from '../change/impact.ts';
import type { Effect } from '../project-files/effect-finder.ts';
import { findEffects } from '../project-files/effects.ts';
import { NO_PROJECT_CHANGE, type ProjectChange } from '../project-files/project-change.ts';
import { knownUse, type Selected, unknownEffect } from './causes.ts';
import { definiteUsers, filesOf, loadChecks, possibleUsers, testsReaching } from './code-rules.ts';
import { buildOnlyReasons } from './compilation.ts';
import { packagesOfProjectFiles, usersOfProjectFiles } from './project-rules.ts';
import { reasonForNone } from './reason-for-none.ts';
import type { TestNames } from './test-names.ts';
import { findUnknownLoads } from './unknown-loads.ts';
import { scriptsWithoutTests } from './unknown-scripts.ts';
import { packageFolderOf, selectsWholePackage, snapshotOwners, testsOfPackages } from './whole-package.ts';

export interface Affected {
  tests: TestFile[];
  /** A sentence for each rule that selected some tests. */
  reasons: string[];
  /** Test scripts to run whole, because none of their test files is known. */
  scripts: Runner[];
  /** The cause of the rule that added the most tests. */
  mainCause: WholeSuiteCause | null;
  /** What the changed manifests, lockfiles and tools' files can affect. */
  effects: Effect[];
}

/** What a recording adds to the rules. */
export interface RecordedRules {
  /** The tests that it shows to meet the change. */
  selected: Selected[];
  /** False if it shows that a test which the graph selects is not affected. */
  mayBeAffected(test: TestFile): boolean;
  /** The tests that it shows to load a module. */
  loadersOf(module: Node): TestFile[];
}

export function affectedTests(
  graph: Graph,
  impacts: readonly Impact[],
  testNames: TestNames,
  triggers: Config['test_triggers'],
  project = NO_PROJECT_CHANGE,
  recorded?: RecordedRules,
): Affected {
  const effects = findEffects(graph, project);
  const selected = new Set<TestFile>();
  const reasons: string[] = [];
  let main = { count: 0, cause: null as Affected['mainCause'] };
  const add = ([tests, reason, cause]: Selected): void => {
    const added = unique(tests).filter((test) => !selected.has(test));
    if (added.length > 0)
      reasons.push(`${pluralise(added.length, selected.size > 0 ? 'more test file' : 'test file')}: ${reason}.`);
    for (const test of added) selected.add(test);
    if (added.length > main.count) main = { count: added.length, cause: cause ?? null };
  };
  recorded?.selected.forEach(add);
  for (const [tests, ...why] of applyRules(graph, impacts, testNames, triggers, { ...project, effects }, selected)) {
    add([recorded ? tests.filter(recorded.mayBeAffected) : tests, ...why]);
    // No later rule could add a test, and each may need a search.
    if (selected.size === graph.tests.length) break;
  }
  for (const check of loadChecks(graph, impacts, selected, recorded?.loadersOf)) add(check);
  const tests = graph.tests.filter((test) => selected.has(test));
  reasons.push(...buildOnlyReasons(tests));
  const withoutRunner = tests.filter(({ file }) => !isRunnable(file)).map(({ file }) => file.path);
  if (withoutRunner.length > 0)
    reasons.push(
      `No command runs ${shortList(withoutRunner, 3)}, which the runner's configuration leaves out. Set test_commands if it should.`,
    );
  const scripts = scriptsWithoutTests(graph, impacts);
  if (scripts.length > 0) reasons.push('A test script is run whole, because none of its test files was recognised.');
  if (reasons.length === 0) reasons.push(reasonForNone(graph, impacts, project));
  return { tests, reasons, scripts, mainCause: main.cause, effects };
}

/** A test is counted under the first rule that selects it, so the most direct rules come first. */
function* applyRules(
  graph: Graph,
  impacts: readonly Impact[],
  testNames: TestNames,
  triggers: Config['test_triggers'],
  { described, effects }: ProjectChange & Pick<Affected, 'effects'>,
  selectedSoFar: ReadonlySet<TestFile>,
): Iterable<Selected> {
  const edited = impacts.filter(changesCode);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  const editedSource = edited.filter(({ edit }) => edit.role === 'source');

  yield [graph.tests.filter(({ file }) => editedFiles.has(file.path) && file.role === 'test'), 'changed'];
  yield* definiteUsers(graph, impacts);
  yield testsUsingReferrers(graph, impacts);
  yield [impacts.flatMap(({ edit }) => snapshotOwners(graph, edit.file)), 'a snapshot changed'];
  yield* triggers.map((trigger) => triggeredTests(graph, impacts, trigger));
  yield* usersOfProjectFiles(graph, effects, selectedSoFar);
  yield* packagesOfProjectFiles(graph, effects);
  yield* wholePackages(
    graph,
    impacts.filter(({ edit }) => !described.has(edit.file)),
  );
  yield* possibleUsers(graph, impacts, selectedSoFar);
  yield* unknownLoaders(graph, impacts);
  yield [editedSource.flatMap(({ edit }) => testNames.namedAfter(edit.file)), 'named after a changed file'];
}

function testsUsingReferrers(graph: Graph, impacts: readonly Impact[]): Selected {
  const isUsed = ({ modules, readers }: Referrer): boolean => modules.length + readers.length > 0;
  const named = impacts.filter(({ referrers }) => referrers.some(isUsed));
  const used = unique(named.flatMap(({ referrers }) => referrers.filter(isUsed)));
  const [modules, readers] = [used.flatMap((each) => each.modules), used.flatMap((each) => each.readers)];
  const paths = used.map(({ path }) => path);
  return [
    testsReaching(graph, modules, readers, 'possible'),
    `may use ${filesOf(named)} through ${shortList(paths, 3)}`,
    named[0] && unknownEffect(named[0].edit.file),
  ];
}

function unknownLoaders(graph: Graph, impacts: readonly Impact[]): Selected[] {
  return findUnknownLoads(graph, impacts).map(({ tests, loaded, description }) => [
    tests,
    `${filesOf(loaded)} may be loaded through ${description}, which cannot be followed`,
    loaded[0] && unknownEffect(loaded[0].edit.file),
  ]);
}

function triggeredTests(
  graph: Graph,
  impacts: readonly Impact[],
  { files, tests }: Config['test_triggers'][number],
): Selected {
  const [isTrigger, isTriggered] = [globMatcher(files), globMatcher(tests)];
  const triggering = impacts.filter(({ edit }) => isTrigger(edit.file) || isTrigger(edit.previousFile ?? edit.file));
  const triggered = triggering.length > 0 ? graph.tests.filter(({ file }) => isTriggered(file.path)) : [];
  return [
    triggered,
    `test_triggers selects them for ${filesOf(triggering)}`,
    triggering[0] && knownUse(triggering[0].edit.file),
  ];
}

function wholePackages(graph: Graph, impacts: readonly Impact[]): Selected[] {
  const broad = impacts.filter((impact) => selectsWholePackage(graph, impact));
  return [...groupBy(broad, (impact) => packageFolderOf(graph, impact))].map(([folder, own]) => [
    testsOfPackages(graph, folder, own),
    `${filesOf(own)} can affect any test of ${folder === '.' ? 'the repository' : folder} in ways that imports do not show`,
    own[0] && unknownEffect(own[0].edit.file),
  ]);
}
