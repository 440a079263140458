// `testreach risk`.
import type { Command } from 'commander';
import { renderRiskText } from '../../render/terminal/risk.ts';
import { buildRisk } from '../../report/risk.ts';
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
  wholeNumber,
  withOptions,
} from '../options.ts';
import { print } from '../output.ts';

interface Options extends CommonOptions, CoverageOptions, RecordingOptions {
  includeTested?: boolean;
  limit: number;
  path?: string;
}

export function addRisk(program: Command): void {
  const command = program
    .command('risk')
    .description('the riskiest functions that never ran or have no static test attribution')
    .option('--include-tested', 'list attributed functions too')
    .option('--limit <count>', 'how many functions to list; 0 lists all', wholeNumber, 20)
    .option('--path <path>', 'list only the functions in this file or folder');
  withOptions(command, coverageOptions, spawnOption, recordingOptions, configOption, formats()).action(run);
}

async function run(options: Options): Promise<void> {
  const context = await loadAnalysisContext(options);
  const { includeTested = false, limit } = options;
  const path = options.path && repositoryPath(context.repository, options.path);
  const request = { includeTested, includeNeverRan: true, limit, path };
  print(buildRisk(await analysisOf(context, options), request), options.format, renderRiskText);
}
