// `testreach mutation-targets`.
import type { Command } from 'commander';
import { baselineOf } from '../../../analysis/design/baseline.ts';
import { printable } from '../../../render/printable.ts';
import { renderTargetsText } from '../../../render/terminal/design.ts';
import { writeBaseline } from '../../../repo/baseline.ts';
import { buildMutationTargets } from '../../../report/mutation-targets.ts';
import { mutmutConfigProblems } from '../../../report/mutmut-config.ts';
import type { Warning } from '../../../schema/common.ts';
import { counted } from '../../../support/words.ts';
import { openPlace } from '../../inputs.ts';
import { spawnOption } from '../../options.ts';
import { enforce, print } from '../../output.ts';
import { baselineAt, designStudyOf, type RankingOptions, withRankingOptions } from './ranking.ts';

interface Options extends RankingOptions {
  ratchet?: boolean;
  writeBaseline?: boolean;
}

export function addMutationTargets(program: Command): void {
  const command = program
    .command('mutation-targets')
    .description('the functions on which mutation testing would tell the most')
    .option(
      '--ratchet',
      'rank higher what is new or more complex than in the baseline; exit 3 if [tool.mutmut] is wrong',
    )
    .option('--write-baseline', "record every function's complexity as it is now");
  withRankingOptions(command, [spawnOption]).action(run);
}

async function run(options: Options): Promise<void> {
  const place = await openPlace(options);
  const { ratchet_baseline_path: path, mutmut_target_min: minimum } = place.config;
  const baseline = options.ratchet ? baselineAt(place) : null;
  const study = await designStudyOf(place, options);
  const result = buildMutationTargets(study, baseline);
  const problems = await mutmutConfigProblems(study);
  const missing = options.ratchet && !baseline && !options.writeBaseline ? [noBaseline(path)] : [];
  if (options.writeBaseline) {
    const functions = baselineOf(study.graph);
    writeBaseline(place.repository.root, path, functions);
    console.error(`Wrote ${counted(functions.length, 'function')} to ${printable(path)}. Commit it.`);
  }
  print({ ...result, warnings: [...result.warnings, ...missing, ...problems] }, options.format, renderTargetsText);
  if (options.ratchet || minimum > 0) {
    const message = `[tool.mutmut] has ${counted(problems.length, 'problem')}: see the warnings.`;
    enforce([{ name: 'mutmut-config', passed: problems.length === 0, message }]);
  }
}

function noBaseline(path: string): Warning {
  const problem = `There is no baseline at ${path}, so --ratchet does not change the order.`;
  return { id: 'baseline-missing', message: `${problem} Create it with --write-baseline.`, file: null };
}
