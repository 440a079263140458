// `testreach map`.
import type { Command } from 'commander';
import { renderMapText } from '../../render/terminal/map.ts';
import { buildMap } from '../../report/risk.ts';
import { analysisOf, loadAnalysisContext, repositoryPath } from '../inputs.ts';
import {
  type CommonOptions,
  type CoverageOptions,
  configOption,
  coverageOptions,
  formats,
  type RecordingOptions,
  recordingOptions,
  spawnOption,
  withOptions,
} from '../options.ts';
import { print } from '../output.ts';

export function addMap(program: Command): void {
  const command = program
    .command('map')
    .description('the tests that reach each function of a file')
    .argument('<file>', 'a source file');
  withOptions(command, coverageOptions, spawnOption, recordingOptions, configOption, formats()).action(run);
}

async function run(file: string, options: CommonOptions & CoverageOptions & RecordingOptions): Promise<void> {
  const context = await loadAnalysisContext(options);
  print(
    buildMap(await analysisOf(context, options), repositoryPath(context.repository, file)),
    options.format,
    renderMapText,
  );
}
