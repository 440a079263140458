// `testreach changed`.
import type { Command } from 'commander';
import { renderChangedText } from '../../render/terminal/changed.ts';
import { buildChanged } from '../../report/changed.ts';
import { analyseRepository } from '../../report/repository-analysis.ts';
import { selectTests } from '../../report/selection.ts';
import { changeOf, loadAnalysisContext, optionalCoverageOf } from '../inputs.ts';
import {
  type ChangeOptions,
  type CommonOptions,
  type CoverageOptions,
  changeOptions,
  configOption,
  coverageOptions,
  formats,
  type RecordingOptions,
  recordingOptions,
  spawnOption,
  withOptions,
} from '../options.ts';
import { print } from '../output.ts';

export function addChanged(program: Command): void {
  const command = program
    .command('changed')
    .description('the changed functions, the likely tests, and every test that the change could break');
  withOptions(command, changeOptions, coverageOptions, spawnOption, recordingOptions, configOption, formats()).action(
    run,
  );
}

async function run(options: CommonOptions & ChangeOptions & CoverageOptions & RecordingOptions): Promise<void> {
  const context = await loadAnalysisContext(options);
  const change = await changeOf(context, options);
  const request = { ...context, ...(await optionalCoverageOf(context, change.after, options)) };
  const analysis = await analyseRepository(request, change.after);
  const selection = await selectTests(analysis, change);
  print(buildChanged(analysis, selection).changed, options.format, renderChangedText);
}
