// `testreach mutation-targets`.

import type { Command } from 'commander';
import { renderTargetsText } from '../../../mutation/render/targets.ts';
import { readBaseline, writeBaseline } from '../../../mutation/targets/baseline-file.ts';
import { baselineOf } from '../../../mutation/targets/compare-baseline.ts';
import { mutmutConfigProblems } from '../../../mutation/targets/mutmut-warnings.ts';
import { buildMutationTargets } from '../../../mutation/targets/report.ts';
import { MUTATION_ADAPTERS } from '../../../mutation/tools/index.ts';
import { printable } from '../../../render/printable.ts';
import type { Warning } from '../../../schema/common.ts';
import { pluralise } from '../../../support/words.ts';
import { loadContext } from '../../inputs.ts';
import { spawnOption } from '../../options.ts';
import { enforceGates, print } from '../../output.ts';
import { candidateAnalysisOf, type RankingOptions, withRankingOptions } from './ranking.ts';

interface Options extends RankingOptions {
  ratchet?: boolean;
  writeBaseline?: boolean;
}

export function addMutationTargets(program: Command): void {
  const command = program
    .command('mutation-targets')
    .description('the functions for which mutation testing is most useful')
    .option(
      '--ratchet',
      'favour functions that are new or more complex than in the baseline; exit 3 if [tool.mutmut] is wrong',
    )
    .option('--write-baseline', "record every function's complexity as it is now");
  withRankingOptions(command, [spawnOption]).action(run);
}

async function run(options: Options): Promise<void> {
  const context = await loadContext(options);
  const { ratchet_baseline_path: path, mutmut_target_min: minimum } = context.config;
  const baseline = options.ratchet ? readBaseline(context.repository.root, path) : null;
  const analysis = await candidateAnalysisOf(context, options, MUTATION_ADAPTERS);
  const result = buildMutationTargets(analysis, baseline);
  const problems = await mutmutConfigProblems(analysis);
  const missing = options.ratchet && !baseline && !options.writeBaseline ? [noBaseline(path)] : [];
  if (options.writeBaseline) {
    const functions = baselineOf(analysis.graph);
    writeBaseline(context.repository.root, path, functions);
    console.error(`Wrote ${pluralise(functions.length, 'function')} to ${printable(path)}. Commit it.`);
  }
  print({ ...result, warnings: [...result.warnings, ...missing, ...problems] }, options.format, renderTargetsText);
  if (options.ratchet || minimum > 0) {
    const message = `[tool.mutmut] has ${pluralise(problems.length, 'problem')}: see the warnings.`;
    enforceGates([{ name: 'mutmut-config', passed: problems.length === 0, message }]);
  }
}

function noBaseline(path: string): Warning {
  const problem = `There is no baseline at ${path}, so --ratchet does not change the order.`;
  return { id: 'baseline-missing', message: `${problem} Create it with --write-baseline.`, file: null };
}
