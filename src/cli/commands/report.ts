// `testreach report`.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { renderHtml } from '../../render/html/page.ts';
import { renderMarkdown } from '../../render/markdown/comment.ts';
import { renderReportText } from '../../render/terminal/report.ts';
import type { Repository } from '../../repo/repository.ts';
import type { Snapshot } from '../../repo/types.ts';
import { buildReport, type ReportRequest } from '../../report/full.ts';
import { type JunitReport, loadJunit } from '../../results/junit/load.ts';
import type { Report } from '../../schema/report.ts';
import { MAX_SHARDS } from '../../schema/runs.ts';
import { changeOf, fromRoot, gatesOf, openPlace, optionalCoverageOf } from '../inputs.ts';
import {
  type ChangeOptions,
  type CommonOptions,
  type CoverageOptions,
  changeOptions,
  collect,
  configOption,
  coverageOptions,
  formats,
  type GateOptions,
  gateOptions,
  type OptionGroup,
  spawnOption,
  withOptions,
} from '../options.ts';
import { enforce, print } from '../output.ts';

interface RunOptions {
  junit?: string[];
  shards?: number;
  timings?: string[];
  mutationResults?: string;
  requireTestChanges?: boolean;
}

const runOptions: OptionGroup = () => [
  new Option('--require-test-changes', 'exit 3 if functions changed while none of their likely tests did'),
  new Option('--mutation-results <file>', "a mutation tool's results, to show what survived in changed lines"),
  new Option('--junit <glob>', 'JUnit XML from a run on this change, to list what failed; repeatable').argParser(
    collect,
  ),
  new Option('--shards <count>', 'divide the affected tests between at most this many jobs').argParser(shardCount),
  new Option('--timings <glob>', 'JUnit XML that balances the shards (default: --junit); repeatable').argParser(
    collect,
  ),
];

export function addReport(program: Command): void {
  const command = program.command('report').description('everything that the Action reports about the change');
  withOptions(
    command,
    changeOptions,
    coverageOptions,
    gateOptions,
    runOptions,
    spawnOption,
    configOption,
    formats('markdown', 'html'),
  ).action(run);
}

async function run(options: CommonOptions & ChangeOptions & CoverageOptions & GateOptions & RunOptions): Promise<void> {
  const place = await openPlace(options);
  const change = await changeOf(place, options);
  const coverage = await optionalCoverageOf(place, change.after, options);
  const report = await buildReport({
    ...place,
    change,
    ...coverage,
    ...runsOf(place.repository, options),
    mutationResults: options.mutationResults && fromRoot(place.repository, options.mutationResults),
    requireTestChanges: options.requireTestChanges,
    gates: gatesOf(options),
  });
  const sources = options.format === 'html' ? await changedTexts(report, change.after) : null;
  print(report, options.format, () => {
    if (sources) return renderHtml(report, sources);
    return options.format === 'markdown' ? renderMarkdown(report) : renderReportText(report);
  });
  enforce(report.gates);
}

function runsOf(repository: Repository, options: RunOptions): Pick<ReportRequest, 'junit' | 'shards'> {
  const load = (patterns: string[]): JunitReport[] =>
    loadJunit(
      repository.root,
      patterns.map((pattern) => fromRoot(repository, pattern)),
    );
  const junit = load(options.junit ?? []);
  if (options.shards === undefined) return { junit };
  return { junit, shards: { most: options.shards, timings: options.timings ? load(options.timings) : junit } };
}

function shardCount(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_SHARDS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_SHARDS}.`);
}

async function changedTexts({ changed }: Report, snapshot: Snapshot): Promise<Map<string, string>> {
  const present = changed.changed_files.filter(({ role, status }) => role === 'source' && status !== 'deleted');
  const texts = await snapshot.read(present.map(({ file }) => file));
  return new Map([...texts].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}
