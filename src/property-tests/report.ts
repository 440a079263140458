// The results of `hypothesis-candidates` and `crosshair-candidates`.
import { shellText } from '../analysis/runs/commands.ts';
import { type CandidateAnalysis, inScope, rankingOf, withinLimit } from '../candidates/collect.ts';
import type { Property } from '../candidates/definition.ts';
import { rowOf, type Subject } from '../candidates/ranking.ts';
import type { ContractCandidates, PropertyCandidates } from '../schema/candidates.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import { rankContracts } from './contract-candidates.ts';
import { rankProperties } from './property-candidates.ts';

const PROPERTIES_NOTE =
  'Advisory: a scaffold is a starting point, not a verified contract. If one fails, either the code has a bug or the ' +
  'input is one that it never gets, and the generator should be narrowed.';
const CONTRACTS_NOTE = 'Advisory: CrossHair was not run. It executes the code, and finding nothing is no proof.';

const PROPERTY_NOTES: Record<Property['kind'], string> = {
  round_trip: 'Reading back what was written should give the same value.',
  within_bounds: 'The result should lie within the bounds.',
  idempotent: 'Applying it to its own result should change nothing.',
  no_crash: 'The code suggests no stronger property than that it fails only on purpose. Add what you know.',
};

export function buildPropertyCandidates(analysis: CandidateAnalysis): PropertyCandidates {
  const ranked = rankProperties(analysis.subjects);
  // Both halves of a round trip have the same test.
  const all = inScope(analysis, ranked).filter(
    ({ property }, index, others) =>
      property.kind !== 'round_trip' ||
      others.findIndex((other) => other.property.call.definition === property.call.definition) === index,
  );
  const candidates = withinLimit(analysis, all).map((candidate) => {
    const { subject, property } = candidate;
    const { properties } = subject.design;
    const { file, code } = properties.scaffold(property, neighbourOf(analysis, subject));
    const row = rowOf(candidate, PROPERTY_NOTES[property.kind]);
    return { ...row, library: properties.name, property: property.kind, test_file: file, suggested_scaffold: code };
  });
  return { candidates, ...rankingOf(analysis, ranked, all.length, PROPERTIES_NOTE) };
}

export function buildContractCandidates(analysis: CandidateAnalysis): ContractCandidates {
  const ranked = rankContracts(analysis.subjects);
  const all = inScope(analysis, ranked);
  const candidates = withinLimit(analysis, all).map((candidate) => ({
    ...rowOf(candidate, 'Run it where the package can be imported.'),
    contract: candidate.contract,
    suggested_command: shellText(candidate.command),
  }));
  return { candidates, ...rankingOf(analysis, ranked, all.length, CONTRACTS_NOTE) };
}

/** A test of the function if there is one, and otherwise any test of its package. */
function neighbourOf({ tests, graph }: CandidateAnalysis, { file, node }: Subject): SourceFile | undefined {
  const suits = (test: SourceFile): boolean =>
    test.role === 'test' &&
    test.package === file.package &&
    test.language === file.language &&
    Boolean(test.test?.runner);
  return tests.of([node]).find(suits) ?? graph.tests.map((test) => test.file).find(suits);
}
