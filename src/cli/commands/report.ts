// `testreach report`.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { buildMutationResults } from '../../mutation/results/report.ts';
import { listedFiles, renderHtml } from '../../render/html/page.ts';
import { renderMarkdown } from '../../render/markdown/comment.ts';
import { renderReportText } from '../../render/terminal/report.ts';
import type { Repository } from '../../repo/repository.ts';
import type { Snapshot } from '../../repo/types.ts';
import { buildReport, type ReportRequest } from '../../report/full.ts';
import { timingsWarning } from '../../report/runs.ts';
import { type JunitReport, loadJunit } from '../../results/junit/load.ts';
import type { Report } from '../../schema/report.ts';
import { MAX_SHARDS } from '../../schema/runs.ts';
import { InputError } from '../../support/errors.ts';
import { type BaseOptions, baseOf, baseOptions, requireCommitted, writeFiles } from '../base-report.ts';
import { changeOf, gatesOf, loadAnalysisContext, optionalCoverageOf, relativeToRoot } from '../inputs.ts';
import {
  type CommonOptions,
  changeOptions,
  configOption,
  coverageOptions,
  formats,
  type GateOptions,
  gateOptions,
  type OptionGroup,
  recordingOptions,
  repeatable,
  spawnOption,
  withOptions,
} from '../options.ts';
import { enforceGates, print } from '../output.ts';

interface Options extends CommonOptions, BaseOptions, GateOptions {
  requireTestChanges?: boolean;
  shards?: number;
}

const reportOptions: OptionGroup = () => [
  new Option('--require-test-changes', 'exit 3 if functions changed while none of their likely tests did'),
  new Option('--mutation-results <path>', "a mutation tool's results, to list surviving mutants in changed lines"),
  repeatable('--junit <glob>', 'JUnit XML from a run on this change, to list the failed tests'),
  new Option('--shards <count>', 'divide the affected tests between at most this many jobs').argParser(parseShardCount),
  repeatable(
    '--timings <glob>',
    'JUnit XML from an earlier run, to balance the shards and estimate the time saved',
    '--junit',
  ),
];

export function addReport(program: Command): void {
  const command = program.command('report').description('everything that the Action reports about the change');
  withOptions(
    command,
    changeOptions,
    coverageOptions,
    gateOptions,
    reportOptions,
    baseOptions,
    spawnOption,
    recordingOptions,
    configOption,
    formats('markdown', 'html'),
  ).action(run);
}

async function run(options: Options): Promise<void> {
  const context = await loadAnalysisContext(options);
  const { repository } = context;
  const change = await changeOf(context, options);
  await requireCommitted(context, change, options);
  const base = await baseOf(context, change, options);
  const { coverage, warnings = [] } = await optionalCoverageOf(context, change.after, options);
  const junit = readJunit(repository, options.junit ?? []);
  const mutationPath = options.mutationResults;
  const timed = options.timings ? readTimings(repository, options.timings) : { timings: junit };
  const full = await buildReport({
    ...context,
    change,
    coverage,
    junit,
    maxShards: options.shards,
    timings: timed.timings,
    mutationResults: mutationPath
      ? (graph) => buildMutationResults(graph, repository.root, relativeToRoot(repository, mutationPath), 'anywhere')
      : undefined,
    requireTestChanges: options.requireTestChanges,
    base,
    testsRun: options.testsRun,
    maxCoverageDrop: options.maxCoverageDrop,
    gates: gatesOf(options),
    warnings: [...warnings, ...(timed.warnings ?? [])],
  });
  const { report } = full;
  writeFiles(full, options);
  print(report, options.format, await rendererFor(options.format, report, change.after));
  enforceGates(report.gates);
}

function readJunit(repository: Repository, patterns: string[]): JunitReport[] {
  const rootPatterns = patterns.map((pattern) => relativeToRoot(repository, pattern));
  return loadJunit(repository.root, rootPatterns, 'anywhere');
}

/** Missing or unreadable timings are only a warning: a first run has none, and shards can be planned without them. */
function readTimings(repository: Repository, patterns: string[]): Pick<ReportRequest, 'timings' | 'warnings'> {
  try {
    return { timings: readJunit(repository, patterns) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { warnings: [timingsWarning(error.message)] };
  }
}

function parseShardCount(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_SHARDS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_SHARDS}.`);
}

/** Only the HTML page shows source code, so the files are read only for that format. */
async function rendererFor(format: string, report: Report, snapshot: Snapshot): Promise<(report: Report) => string> {
  if (format !== 'html') return format === 'markdown' ? renderMarkdown : renderReportText;
  const sources = await readChangedSources(report, snapshot);
  return () => renderHtml(report, sources);
}

async function readChangedSources(report: Report, snapshot: Snapshot): Promise<Map<string, string>> {
  const present = new Set(snapshot.files);
  const texts = await snapshot.read(listedFiles(report).filter((file) => present.has(file)));
  return new Map([...texts].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}
