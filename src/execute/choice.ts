// Chooses the test files that `run-changed` runs, from the change or from a plan, with the messages that explain why.

import { type ChangedLanguage, changesToUnknownTests } from '../analysis/change/other-languages.ts';
import { quickCheckFiles } from '../analysis/selection/quick-check.ts';
import type { Graph } from '../graph/types.ts';
import type { CasesByFile, Runner } from '../languages/runner.ts';
import { readChange } from '../repo/change.ts';
import { gitFields } from '../repo/git.ts';
import type { Repository } from '../repo/repository.ts';
import { requireCommit } from '../repo/revisions.ts';
import { commitSnapshot } from '../repo/snapshot.ts';
import { type AnalysisRequest, analyseRepository, readUnlinked } from '../report/repository-analysis.ts';
import { buildShards, notRunWarning, runOrder } from '../report/runs.ts';
import { selectTests } from '../report/selection.ts';
import { otherLanguagesOf, selectionWarnings } from '../report/selection-warnings.ts';
import type { Warning } from '../schema/common.ts';
import type { RecordedSelection } from '../schema/recorded.ts';
import { sum, unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { pluralise, shortList } from '../support/words.ts';
import type { SourceFile, Workspace } from '../workspace/workspace.ts';
import { isRunnable } from '../workspace/workspace.ts';
import { plannedFiles, type ShardChoice } from './plan.ts';
import { readPush } from './push.ts';

export interface TestRequest {
  baseRef: string;
  staged?: boolean;
  prePush?: boolean;
  likely?: boolean;
  /** Runs every case of each file. */
  wholeFiles?: boolean;
  shard?: ShardChoice;
  /** The path of a JSON report with shards. */
  plan?: string;
}

export interface ChosenTests {
  /** In the order to run them. Each has a runner. */
  files: SourceFile[];
  /** The files of which only some test cases need to run. */
  cases: CasesByFile;
  /** Test scripts to run whole. */
  scripts: Runner[];
  /** The paths of the few files that are most likely to fail. */
  likeliest: string[];
  notes: string[];
  warnings: Warning[];
  /** Changed files in other languages that these tests are not enough for. A run must not pass if there are any. */
  untested: string[];
}

type ConfiguredRepository = Omit<AnalysisRequest, 'coverage'>;

export function chooseTests(context: ConfiguredRepository, request: TestRequest): Promise<ChosenTests> {
  const { plan, shard } = request;
  return plan !== undefined && shard ? chooseFromPlan(context, plan, shard) : chooseFromChange(context, request);
}

async function chooseFromChange(context: ConfiguredRepository, request: TestRequest): Promise<ChosenTests> {
  const { repository } = context;
  const { baseRef, staged = false, prePush } = request;
  const change = await (prePush ? readPush(repository, process.env) : readChange(repository, { baseRef, staged }));
  const analysis = await analyseRepository({ ...context, coverage: null }, change.after);
  const selection = await selectTests(analysis, change);
  const { graph } = analysis;
  const { affected, likely } = selection;
  const affectedPaths = runOrder(
    likely,
    affected.tests.map(({ file }) => file.path),
  );
  const likeliest = quickCheckFiles(graph, selection.impacts, likely).map(({ path }) => path);
  const files = filesWithRunner(graph.workspace, applyShardOrLikely(graph, affectedPaths, likeliest, request));
  const withoutRunner = affected.tests.flatMap(({ file }) => (isRunnable(file) ? [] : file.path));
  const paths = new Set(files.map(({ path }) => path));
  const cases = request.wholeFiles ? [] : (selection.recorded?.cases.filter(({ file }) => paths.has(file)) ?? []);
  const untested = unique([
    ...untestedFiles(otherLanguagesOf(graph, selection), affected.tests.length > withoutRunner.length),
    ...(affected.scripts.length > 0 ? [] : changesToUnknownTests(graph, selection.impacts)),
  ]);
  const hasNoCount = affected.scripts.length > 0 || (affectedPaths.length === 0 && untested.length > 0);
  return {
    files,
    cases: new Map(cases.map(({ file, names }) => [file, names])),
    scripts: (request.shard?.shard ?? 1) === 1 ? affected.scripts : [],
    likeliest: request.shard ? [] : likeliest,
    untested,
    notes: [
      ...affected.reasons,
      ...(hasNoCount ? [] : [selectionNote(files.length, affectedPaths.length, graph.tests.length)]),
      ...casesNote(cases),
    ],
    warnings: [
      ...analysis.warnings,
      ...selectionWarnings(graph, selection),
      ...(withoutRunner.length > 0 ? [notRunWarning(withoutRunner, Infinity)] : []),
      ...(staged && files.length > 0 ? await unstagedWarnings(repository, graph) : []),
    ],
  };
}

/** A C extension with no C tests is tested by the Python tests of its package. Go code beside `x_test.go` is not. */
function untestedFiles(languages: readonly ChangedLanguage[], runsTests: boolean): string[] {
  return languages.filter(({ hasTests }) => hasTests || !runsTests).flatMap(({ changedFiles }) => changedFiles);
}

/** If there is no likely test, `--likely` runs every affected test, because running nothing would look like a pass. */
function applyShardOrLikely(
  graph: Graph,
  affected: string[],
  likeliest: string[],
  { likely, shard }: TestRequest,
): string[] {
  if (shard) return buildShards(graph, affected, shard.total, new Map()).shards[shard.shard - 1]?.files ?? [];
  return likely && likeliest.length > 0 ? likeliest : affected;
}

async function chooseFromPlan(context: ConfiguredRepository, plan: string, choice: ShardChoice): Promise<ChosenTests> {
  const { repository } = context;
  const paths = await plannedFiles(repository, plan, choice);
  const snapshot = await commitSnapshot(repository, await requireCommit(repository, 'HEAD'));
  const workspace = await readUnlinked(context, snapshot);
  const files = filesWithRunner(workspace, paths);
  const unknown = paths.filter((path) => filesWithRunner(workspace, [path]).length === 0);
  if (unknown.length > 0) {
    throw new InputError(
      `The plan lists tests that have no runner in this checkout: ${shortList(unknown, 3)}. ` +
        'Plan and test with the same configuration.',
    );
  }
  const note = `Shard ${choice.shard} of ${choice.total} has ${pluralise(files.length, 'test file')}.`;
  return { files, cases: new Map(), scripts: [], likeliest: [], notes: [note], warnings: [], untested: [] };
}

function filesWithRunner(workspace: Workspace, paths: readonly string[]): SourceFile[] {
  return paths.flatMap((path) => workspace.files.get(path) ?? []).filter(isRunnable);
}

function selectionNote(chosen: number, affected: number, total: number): string {
  if (affected === 0) return 'No test is affected, so none was run.';
  const part = chosen === affected ? '' : `${chosen} of the `;
  return `Selected ${part}${pluralise(affected, 'affected test file')}, of ${total} in all.`;
}

function casesNote(rows: RecordedSelection['cases']): string[] {
  const [chosen, total] = [sum(rows.map(({ names }) => names.length)), sum(rows.map((row) => row.total))];
  return rows.length > 0
    ? [`In ${pluralise(rows.length, 'file')}, only ${chosen} of ${total} test cases need to run.`]
    : [];
}

/** With `--staged`, the tests are selected from the index, but they run on the working tree, which may differ. */
async function unstagedWarnings(repository: Repository, { workspace }: Graph): Promise<Warning[]> {
  const [modified, untracked] = await Promise.all([
    gitFields(repository, ['ls-files', '-z', '--modified']),
    gitFields(repository, ['ls-files', '-z', '--others', '--exclude-standard']),
  ]);
  const newCode = untracked.filter((path) => ['source', 'test'].includes(workspace.roles.roleOf(path)));
  const unstaged = [...modified, ...newCode];
  const stash = `git stash --keep-index${newCode.length > 0 ? ' --include-untracked' : ''}`;
  const message =
    `The tests will run with edits that are not staged, in ${shortList(unstaged, 3)}. ` +
    `To test only the commit, run "${stash}" first.`;
  return unstaged.length > 0 ? [{ id: 'edits-not-staged', message, file: null }] : [];
}
