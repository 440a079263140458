// The results of `hypothesis-candidates` and `crosshair-candidates`.

import { shellText } from '../analysis/runs/commands.ts';
import type { Candidate, CandidateAnalysis } from '../candidates/collect.ts';
import { inScope, rankingOf, rowOf, withinLimit } from '../candidates/report.ts';
import type { ContractCandidates, PropertyCandidates } from '../schema/candidates.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import { isRunnable } from '../workspace/workspace.ts';
import type { PropertyAdapter } from './libraries/adapter.ts';
import type { Property } from './property.ts';
import { rankContracts } from './rank-contracts.ts';
import { rankProperties } from './rank-properties.ts';

const PROPERTIES_NOTE =
  'Advisory: a scaffold is a starting point, not a verified contract. If one fails, either the code has a bug or the ' +
  'input cannot occur in practice, in which case narrow the generator.';
const CONTRACTS_NOTE =
  'Advisory: CrossHair was not run. It executes the code, and a run that finds nothing is not a proof.';

const PROPERTY_NOTES: Record<Property['kind'], string> = {
  round_trip: 'Reading back what was written should give the same value.',
  within_bounds: 'The result should lie within the bounds.',
  idempotent: 'Applying it to its own result should change nothing.',
  no_crash: 'No stronger property was found than that it raises only expected errors. Add your own assertions.',
};

export function buildPropertyCandidates(analysis: CandidateAnalysis<PropertyAdapter>): PropertyCandidates {
  const ranked = rankProperties(analysis.candidates);
  // `encode` and `decode` would get the same round-trip test, so only the higher-ranked one is listed.
  const all = inScope(analysis, ranked).filter(
    ({ property }, index, others) =>
      property.kind !== 'round_trip' ||
      others.findIndex((other) => other.property.call.source === property.call.source) === index,
  );
  const rows = withinLimit(analysis, all).map((scored) => {
    const { candidate, property } = scored;
    const { library } = candidate.adapter;
    const { file, code } = library.scaffold(property, existingTestFor(analysis, candidate));
    const row = rowOf(scored, PROPERTY_NOTES[property.kind]);
    return { ...row, library: library.name, property: property.kind, test_file: file, suggested_scaffold: code };
  });
  return { candidates: rows, ...rankingOf(analysis, ranked, all.length, PROPERTIES_NOTE) };
}

export function buildContractCandidates(analysis: CandidateAnalysis<PropertyAdapter>): ContractCandidates {
  const ranked = rankContracts(analysis.candidates);
  const all = inScope(analysis, ranked);
  const rows = withinLimit(analysis, all).map((scored) => ({
    ...rowOf(scored, 'Run it where the package can be imported.'),
    contract: scored.contract,
    suggested_command: shellText(scored.command),
  }));
  return { candidates: rows, ...rankingOf(analysis, ranked, all.length, CONTRACTS_NOTE) };
}

/** A test of the function if there is one, and otherwise any test of its package. */
function existingTestFor(
  { tests, graph }: CandidateAnalysis,
  { file, node }: Candidate<PropertyAdapter>,
): SourceFile | undefined {
  const suits = (test: SourceFile): boolean =>
    test.role === 'test' && test.package === file.package && test.language === file.language && isRunnable(test);
  return tests.find([node]).find(suits) ?? graph.tests.map((test) => test.file).find(suits);
}
