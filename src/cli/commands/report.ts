// `testreach report`.
import type { Command } from 'commander';
import { renderHtml } from '../../render/html/page.ts';
import { renderMarkdown } from '../../render/markdown/comment.ts';
import { renderReportText } from '../../render/terminal/report.ts';
import type { Snapshot } from '../../repo/types.ts';
import { buildReport } from '../../report/full.ts';
import type { Report } from '../../schema/report.ts';
import { changeOf, gatesOf, openPlace, optionalCoverageOf } from '../inputs.ts';
import {
  type ChangeOptions,
  type CommonOptions,
  type CoverageOptions,
  changeOptions,
  configOption,
  coverageOptions,
  formats,
  type GateOptions,
  gateOptions,
  spawnOption,
  withOptions,
} from '../options.ts';
import { enforce, print } from '../output.ts';

export function addReport(program: Command): void {
  const command = program.command('report').description('everything that the Action reports about the change');
  withOptions(
    command,
    changeOptions,
    coverageOptions,
    gateOptions,
    spawnOption,
    configOption,
    formats('markdown', 'html'),
  ).action(run);
}

async function run(options: CommonOptions & ChangeOptions & CoverageOptions & GateOptions): Promise<void> {
  const place = await openPlace(options);
  const change = await changeOf(place, options);
  const coverage = await optionalCoverageOf(place, change.after, options);
  const report = await buildReport({ ...place, change, ...coverage, gates: gatesOf(options) });
  const sources = options.format === 'html' ? await changedTexts(report, change.after) : null;
  print(report, options.format, () => {
    if (sources) return renderHtml(report, sources);
    return options.format === 'markdown' ? renderMarkdown(report) : renderReportText(report);
  });
  enforce(report.gates);
}

async function changedTexts({ changed }: Report, snapshot: Snapshot): Promise<Map<string, string>> {
  const present = changed.changed_files.filter(({ role, status }) => role === 'source' && status !== 'deleted');
  const texts = await snapshot.read(present.map(({ file }) => file));
  return new Map([...texts].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}
