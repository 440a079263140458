// `testreach hypothesis-candidates` and `testreach crosshair-candidates`.

import type { Command } from 'commander';
import { PROPERTY_ADAPTERS } from '../../../property-tests/libraries/index.ts';
import { renderContractsText, renderPropertiesText } from '../../../property-tests/render.ts';
import { buildContractCandidates, buildPropertyCandidates } from '../../../property-tests/report.ts';
import { loadContext } from '../../inputs.ts';
import { print } from '../../output.ts';
import { candidateAnalysisOf, type RankingOptions, withRankingOptions } from './ranking.ts';

export function addHypothesisCandidates(program: Command): void {
  const command = program
    .command('hypothesis-candidates')
    .description('functions that suit a property test, each with a scaffold for Hypothesis, fast-check or proptest');
  withRankingOptions(command).action(async (options: RankingOptions) => {
    const analysis = await candidateAnalysisOf(await loadContext(options), options, PROPERTY_ADAPTERS);
    print(buildPropertyCandidates(analysis), options.format, renderPropertiesText);
  });
}

export function addCrosshairCandidates(program: Command): void {
  const command = program
    .command('crosshair-candidates')
    .description('Python functions whose contracts CrossHair can check, each with its command');
  withRankingOptions(command).action(async (options: RankingOptions) => {
    const analysis = await candidateAnalysisOf(await loadContext(options), options, PROPERTY_ADAPTERS);
    print(buildContractCandidates(analysis), options.format, renderContractsText);
  });
}
