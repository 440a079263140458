// The options and the first steps that the ranking commands share.

import { type Command, Option } from 'commander';
import { type AdapterTable, type CandidateAnalysis, collectCandidates } from '../../../candidates/collect.ts';
import { analysisOf, type CommandContext, changeOf } from '../../inputs.ts';
import {
  type ChangeOptions,
  type CommonOptions,
  type CoverageOptions,
  changeOptions,
  configOption,
  formats,
  type OptionGroup,
  wholeNumber,
  withOptions,
} from '../../options.ts';

export interface RankingOptions extends CommonOptions, ChangeOptions, CoverageOptions {
  changed?: boolean;
  limit: number;
}

/** `groups` are the shared options that only some of the rankings take. */
export function withRankingOptions(command: Command, groups: OptionGroup[] = [], limit = 10): Command {
  const rankingOptions: OptionGroup = () => [
    new Option('--changed', 'rank only the changed functions'),
    new Option('--limit <count>', 'how many to list; 0 lists all').argParser(wholeNumber).default(limit),
  ];
  return withOptions(command, rankingOptions, changeOptions, ...groups, configOption, formats());
}

export async function candidateAnalysisOf<Adapter>(
  context: CommandContext,
  options: RankingOptions,
  adapters: AdapterTable<Adapter>,
): Promise<CandidateAnalysis<Adapter>> {
  const change = await changeOf(context, options);
  const request = { changedOnly: options.changed ?? false, limit: options.limit };
  return collectCandidates(await analysisOf(context, options, change), change, request, adapters);
}
