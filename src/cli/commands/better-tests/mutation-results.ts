// `testreach mutation-results`.
import type { Command } from 'commander';
import { renderMutationResultsText } from '../../../mutation/render/results.ts';
import { mutationGates } from '../../../mutation/results/gates.ts';
import { buildMutationResults } from '../../../mutation/results/report.ts';
import { workTreeSnapshot } from '../../../repo/snapshot.ts';
import { analyseRepository } from '../../../report/repository-analysis.ts';
import { InputError } from '../../../support/errors.ts';
import { loadContext, relativeToRoot } from '../../inputs.ts';
import { type CommonOptions, configOption, formats, withOptions } from '../../options.ts';
import { enforceGates, print } from '../../output.ts';

const NONE_FOUND =
  'No mutation results of this code were found in mutants/, reports/mutation/mutation.json, mutants.out/ or ' +
  '.verify-logs/. Run mutmut, Stryker, cargo-mutants or "testreach mutation-sweep --execute", or name the ' +
  'results with --path.';

interface Options extends CommonOptions {
  path?: string;
  ratchet?: boolean;
}

export function addMutationResults(program: Command): void {
  const command = program
    .command('mutation-results')
    .description('the score and the surviving mutants that mutmut, Stryker or cargo-mutants found')
    .option('--path <path>', "a results file, a tool's output folder or a glob (default: the usual locations)")
    .option('--ratchet', "exit 3 if the results are over the configuration's budgets");
  withOptions(command, configOption, formats()).action(run);
}

async function run(options: Options): Promise<void> {
  const context = await loadContext(options);
  const { repository, config } = context;
  const analysed = await analyseRepository({ ...context, coverage: null }, await workTreeSnapshot(repository));
  const path = options.path === undefined ? null : relativeToRoot(repository, options.path);
  const results = buildMutationResults(analysed.graph, repository.root, path, 'anywhere');
  if (!results.source) throw new InputError([...results.warnings.map(({ message }) => message), NONE_FOUND].join('\n'));
  print(results, options.format, renderMutationResultsText);
  if (options.ratchet || config.mutmut_result_ratchet_enabled) enforceGates(mutationGates(results, config));
}
