// Which test files `run-changed` runs, and what the user should be told about that.
import type { Graph } from '../graph/types.ts';
import { readChange } from '../repo/change.ts';
import { gitFields } from '../repo/git.ts';
import type { Repository } from '../repo/repository.ts';
import { requireCommit } from '../repo/revisions.ts';
import { commitSnapshot } from '../repo/snapshot.ts';
import { analyseChange } from '../report/change-analysis.ts';
import { quickPicks } from '../report/changed.ts';
import { type AnalysisRequest, analyseRepository } from '../report/repository-analysis.ts';
import { buildShards, notRunWarning, runOrder } from '../report/runs.ts';
import type { Warning } from '../schema/common.ts';
import { InputError } from '../support/errors.ts';
import { pluralise, shortList } from '../support/words.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import { plannedFiles, type ShardChoice } from './plan.ts';
import { readPush } from './push.ts';

export interface TestRequest {
  baseRef: string;
  staged?: boolean;
  prePush?: boolean;
  likely?: boolean;
  shard?: ShardChoice;
  /** The path of a JSON report with shards. */
  plan?: string;
}

export interface Choice {
  /** In the order to run them. Each has a runner. */
  files: SourceFile[];
  /** The likeliest few. */
  picks: string[];
  notes: string[];
  warnings: Warning[];
}

type ConfiguredRepository = Pick<AnalysisRequest, 'repository' | 'config'>;

export function chooseTests(context: ConfiguredRepository, request: TestRequest): Promise<Choice> {
  const { plan, shard } = request;
  return plan !== undefined && shard ? fromPlan(context, plan, shard) : fromChange(context, request);
}

async function fromChange(context: ConfiguredRepository, request: TestRequest): Promise<Choice> {
  const { repository } = context;
  const { baseRef, staged = false, prePush } = request;
  const change = await (prePush ? readPush(repository, process.env) : readChange(repository, { baseRef, staged }));
  const { analysis: analysed, selection } = await analyseChange({ ...context, coverage: null }, change);
  const { graph } = analysed;
  const { affected, likely } = selection;
  const all = runOrder(
    likely,
    affected.tests.map(({ file }) => file.path),
  );
  const picks = quickPicks(likely).map(({ file }) => file);
  const files = runnable(graph, narrow(graph, all, picks, request));
  const leftOut = affected.tests.flatMap(({ file }) => (file.test?.runner ? [] : file.path));
  return {
    files,
    picks: request.shard ? [] : picks,
    notes: [...affected.reasons, headline(files.length, all.length, graph.tests.length)],
    warnings: [
      ...analysed.warnings,
      ...(leftOut.length > 0 ? [notRunWarning(leftOut, Infinity)] : []),
      ...(staged && files.length > 0 ? await unstagedWarnings(repository, graph) : []),
    ],
  };
}

/** With no pick to go by, `--likely` runs all that is affected: running nothing would look like a pass. */
function narrow(graph: Graph, all: string[], picks: string[], { likely, shard }: TestRequest): string[] {
  if (shard) return buildShards(graph, all, { most: shard.total, timings: [] }).shards[shard.shard - 1]?.files ?? [];
  return likely && picks.length > 0 ? picks : all;
}

async function fromPlan(context: ConfiguredRepository, plan: string, choice: ShardChoice): Promise<Choice> {
  const { repository } = context;
  const paths = await plannedFiles(repository, plan, choice);
  const snapshot = await commitSnapshot(repository, await requireCommit(repository, 'HEAD'));
  const { graph } = await analyseRepository({ ...context, coverage: null }, snapshot);
  const files = runnable(graph, paths);
  const unknown = paths.filter((path) => runnable(graph, [path]).length === 0);
  if (unknown.length > 0) {
    throw new InputError(
      `The plan has tests that no runner takes here: ${shortList(unknown, 3)}. Plan and test with the same configuration.`,
    );
  }
  const note = `Shard ${choice.shard} of ${choice.total} has ${pluralise(files.length, 'test file')}.`;
  return { files, picks: [], notes: [note], warnings: [] };
}

function runnable({ workspace }: Graph, paths: readonly string[]): SourceFile[] {
  return paths.flatMap((path) => workspace.files.get(path) ?? []).filter(({ test }) => test?.runner);
}

function headline(chosen: number, affected: number, total: number): string {
  if (affected === 0) return 'No test is affected, so none was run.';
  const part = chosen === affected ? '' : `${chosen} of the `;
  return `Selected ${part}${pluralise(affected, 'affected test file')}, of ${total} in all.`;
}

/** The index chooses the tests, but a runner reads the files on disk. */
async function unstagedWarnings(repository: Repository, { workspace }: Graph): Promise<Warning[]> {
  const [modified, untracked] = await Promise.all([
    gitFields(repository, ['ls-files', '-z', '--modified']),
    gitFields(repository, ['ls-files', '-z', '--others', '--exclude-standard']),
  ]);
  const newCode = untracked.filter((path) => ['source', 'test'].includes(workspace.roles.roleOf(path)));
  const unstaged = [...modified, ...newCode];
  const stash = `git stash --keep-index${newCode.length > 0 ? ' --include-untracked' : ''}`;
  const message =
    `The tests also see edits that are not staged, in ${shortList(unstaged, 3)}. ` +
    `To test only the commit, run "${stash}" first.`;
  return unstaged.length > 0 ? [{ id: 'edits-not-staged', message, file: null }] : [];
}
