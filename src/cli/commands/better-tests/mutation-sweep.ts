// `testreach mutation-sweep`.

import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { withinLimit } from '../../../candidates/report.ts';
import { renderPlanText, renderRunText } from '../../../mutation/render/sweep.ts';
import { planSweep } from '../../../mutation/sweep/plan.ts';
import { runSweep } from '../../../mutation/sweep/run.ts';
import { type StopRules, stopConditions } from '../../../mutation/sweep/stop.ts';
import { readBaseline } from '../../../mutation/targets/baseline-file.ts';
import { MUTATION_ADAPTERS } from '../../../mutation/tools/index.ts';
import { loadContext, relativeToRoot } from '../../inputs.ts';
import { coverageOptions, spawnOption, wholeNumber } from '../../options.ts';
import { print } from '../../output.ts';
import { candidateAnalysisOf, type RankingOptions, withRankingOptions } from './ranking.ts';

const OUTPUT_FOLDER = '.verify-logs/mutation-sweeps';

interface Options extends RankingOptions, StopRules {
  targetLimit: number;
  execute?: boolean;
  outputDir?: string;
  keepWorktree?: boolean;
}

export function addMutationSweep(program: Command): void {
  const command = program
    .command('mutation-sweep')
    .description('plan mutation testing file by file, and with --execute run it in a temporary copy')
    .option('--execute', "run the mutation tool, and so the repository's tests")
    .option('--target-limit <count>', 'how many functions of a file to mutate; 0 mutates all', wholeNumber, 3)
    .option('--candidate-limit <count>', 'how many files to run; 0 runs all', wholeNumber, 1)
    .option('--time-budget-minutes <minutes>', 'stop after this long', minutes, 20)
    .option(
      '--survivor-threshold <count>',
      'how many survivors a file may have and still count as having no new findings',
      wholeNumber,
      0,
    )
    .option('--continue-on-no-new-findings', 'continue after a file with no new findings')
    .option('--fail-fast', 'stop when the tool fails on a file')
    .option('--output-dir <folder>', `where to keep logs and results (default: ${OUTPUT_FOLDER})`)
    .option('--keep-worktree', 'do not delete the copy');
  withRankingOptions(command, [coverageOptions, spawnOption], 5).action(run);
}

async function run(options: Options): Promise<void> {
  const context = await loadContext(options);
  const { repository, config } = context;
  const analysis = await candidateAnalysisOf(context, options, MUTATION_ADAPTERS);
  const baseline = readBaseline(repository.root, config.ratchet_baseline_path);
  const { files, ranking } = planSweep(analysis, baseline, options.targetLimit);
  if (!options.execute) {
    const candidates = withinLimit(analysis, files).map(({ candidate }) => candidate);
    return print({ candidates, stop_conditions: stopConditions(options), ...ranking }, options.format, renderPlanText);
  }
  const { run, exitStatus } = await runSweep(files, {
    repository,
    analysis,
    rules: options,
    outputFolder: resolve(
      repository.root,
      options.outputDir ? relativeToRoot(repository, options.outputDir) : OUTPUT_FOLDER,
    ),
    staged: options.staged ?? false,
    keepCopy: options.keepWorktree ?? false,
    progress: (text) => process.stderr.write(text),
  });
  print(run, options.format, renderRunText);
  process.exitCode = exitStatus;
}

function minutes(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number of minutes above 0, such as 20 or 0.5.');
}
