// The score by which likely tests are ordered. `test/analysis/ranking.test.ts` has a case for each constant.
import { sum } from '../../support/collections.ts';
import type { RankingSignals } from './ranking-signals.ts';

/** How strongly each signal suggests that the test file is about the changed code. */
const AFFINITY = { namedAfter: 1.5, titleSimilarity: 1.5, imports: 0.1, sameFolder: 0.1 };
/** The chance that a test runs the change by a path that the graph does not have. */
const UNSEEN_PATH = 0.05;
/** Added for a test file that changed, which its author presumably did for this change. */
const EDITED = 4;
/** A file's n-th best case counts 1 / n^2.5 of its weight, since cases mostly share the path of the best one. */
const CASE_DECAY = 2.5;

export function scoreOf({
  edited,
  namedAfter,
  imports,
  updated,
  sameFolder,
  titleSimilarity,
  routes,
}: RankingSignals): number {
  const reach = sum(routes.map((found) => sum(found.map(({ weight }, index) => weight / (index + 1) ** CASE_DECAY))));
  const affinity = sum([
    AFFINITY.namedAfter * Math.sign(namedAfter.length),
    AFFINITY.titleSimilarity * titleSimilarity,
    AFFINITY.imports * Number(imports.length > 0 || updated !== undefined),
    AFFINITY.sameFolder * Number(sameFolder),
  ]);
  return reach * (1 + affinity) + UNSEEN_PATH * affinity + Number(edited) * EDITED;
}
