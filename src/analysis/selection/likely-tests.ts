// Orders the affected tests by how likely each is to run the change, and says why.

import { isResolvedCall } from '../../graph/edge-kinds.ts';
import { edgesOf, likeliestFirst, type Route } from '../../graph/search/likeliest.ts';
import { type Graph, isStep, locationOf, type Node, type TestFile } from '../../graph/types.ts';
import type { Confidence, LikelyCase, LikelyTest } from '../../schema/changed.ts';
import type { RecordedTest } from '../../schema/recorded.ts';
import { at, compareText, groupBy, unique } from '../../support/collections.ts';
import { shortList } from '../../support/words.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import type { Impact } from '../change/impact.ts';
import { changedFunctionsRun } from '../recording/evidence.ts';
import type { RecordedRuns } from '../recording/recorded-runs.ts';
import { commandLine } from '../runs/commands.ts';
import type { Affected } from './affected-tests.ts';
import { collectSignals, type RankingSignals } from './ranking-signals.ts';
import { scoreOf } from './score.ts';
import type { TestNames } from './test-names.ts';

const MAX_CASES = 10;
/** A case is listed only if its route has at least this share of the weight of the file's best. */
const MIN_SHARE_OF_BEST = 0.25;
const INTEREST = {
  /** Most tests of an application read its changed `config`, and only a few request the changed handler. */
  general: 0.25,
  /** `prisma.test.ts` is more likely about `prisma.ts` than about `mongoose.ts`, if it may reach both. */
  ownFile: 2,
};
const LOAD_REASONS = { definitely: 'imports a changed file indirectly', possibly: 'may load a changed file' };

/** An affected test with no signal at all, as when only the runner was updated, is left out. */
export function likelyTests(
  graph: Graph,
  impacts: readonly Impact[],
  { tests: affected, effects }: Affected,
  testNames: TestNames,
  runs: RecordedRuns | null,
): LikelyTest[] {
  const ranBy = changedFunctionsRun(runs, impacts);
  const signalsOf = collectSignals(graph, impacts, affected, testNames, effects);
  const scored = affected.flatMap((test) => {
    const signals = signalsOf(test);
    const ran = ranBy.get(test)?.map(locationOf);
    const recorded = runs && ran ? { commit: runs.recording.commit, ran } : null;
    const reasons = [...(recorded ? [describeRun(recorded)] : []), ...reasonsFor(graph, signals)];
    return reasons.length > 0 && !test.file.test?.buildOnly
      ? { row: rowFor(test, signals, reasons, recorded), score: scoreOf(signals), signals }
      : [];
  });
  // A file that no command runs comes last, whatever its score. One that is known to run the change comes first, and so
  // does a changed one, which may have begun to.
  const isKnown = ({ row, signals }: (typeof scored)[number]): boolean =>
    row.recorded !== null || (runs !== null && signals.edited);
  scored.sort(
    (a, b) =>
      Number(a.row.command === null) - Number(b.row.command === null) ||
      Number(isKnown(b)) - Number(isKnown(a)) ||
      b.score - a.score ||
      Number(b.signals.parallelFolder) - Number(a.signals.parallelFolder) ||
      compareText(a.row.file, b.row.file),
  );
  return scored.map(({ row }) => row);
}

function rowFor(
  { file }: TestFile,
  signals: RankingSignals,
  reasons: string[],
  recorded: RecordedTest | null,
): LikelyTest {
  const routes = signals.routes.flat().sort(likeliestFirst);
  const bestOfEachCase = [...groupBy(routes, ({ node }) => node).values()].map((found) => at(found, 0));
  const listed = bestOfEachCase.filter(
    (route) => route.weight >= at(routes, 0).weight * MIN_SHARE_OF_BEST && !startsWithImport(route),
  );
  const reached = unique(routes.filter((route) => !startsWithImport(route)).map(targetOf));
  return {
    file: file.path,
    package: file.package,
    confidence: recorded ? 'high' : confidenceOf(signals),
    reasons,
    reaches: reached.filter(isStep).map(locationOf),
    cases: listed.slice(0, MAX_CASES).map(caseOf),
    omitted_cases: Math.max(listed.length - MAX_CASES, 0),
    recorded,
    command: isRunnable(file) ? commandLine([file]) : null,
  };
}

function describeRun({ commit, ran }: RecordedTest): string {
  const names = unique(ran.map(({ name }) => name));
  return `ran ${shortList(names, 2)} at commit ${commit.slice(0, 7)}`;
}

function caseOf(route: Route): LikelyCase {
  const { line, name } = locationOf(route.node);
  return { line, name, call_path: stepsOf(route).map(locationOf), inferred: !isResolved(route) };
}

function confidenceOf({ edited, namedAfter, imports, updated, routes }: RankingSignals): Confidence {
  const all = routes.flat();
  if (edited || all.some(isResolved) || namedAfter.some((file) => imports.includes(file))) return 'high';
  if (updated) return 'medium';
  return namedAfter.length + imports.length > 0 || all.some((route) => !startsWithImport(route)) ? 'medium' : 'low';
}

function reasonsFor(
  graph: Graph,
  { edited, namedAfter, imports, updated, loads, sameFolder, routes }: RankingSignals,
): string[] {
  const best = routes
    .map((found) => at(found, 0))
    .sort((a, b) => interestOf(b, namedAfter) - interestOf(a, namedAfter) || likeliestFirst(a, b));
  return [
    ...(edited ? ['changed'] : []),
    ...unique(best.slice(0, 3).map((route) => describe(graph, route))),
    ...(namedAfter.length > 0 ? [`named after ${shortList(namedAfter, 2)}`] : []),
    ...(imports.length > 0 ? [`imports ${shortList(imports, 2)}`] : loads ? [LOAD_REASONS[loads]] : []),
    ...(updated ? [`imports ${updated.through ? `${updated.through}, which uses ` : ''}${updated.name}`] : []),
    ...(sameFolder ? ['in the same folder as a changed file'] : []),
  ];
}

/** How much a route says about why this test in particular is likely. It orders the reasons, and not the tests. */
function interestOf(route: Route, namedAfter: readonly string[]): number {
  const { unit, file } = targetOf(route);
  const isGeneral = unit.kind !== 'function' || startsWithImport(route);
  return route.weight * (isGeneral ? INTEREST.general : 1) * (namedAfter.includes(file.path) ? INTEREST.ownFile : 1);
}

/** "calls total", "reaches checkout → total", "requests GET /cart → total (inferred)". */
function describe(graph: Graph, route: Route): string {
  const names = stepsOf(route).map((node) => locationOf(node).name);
  const target = targetOf(route);
  const endpoint = requestedEndpoint(graph, route);
  if (endpoint) return `requests ${shortPath([endpoint, ...names])} (inferred)`;
  if (names.length === 0) {
    if (target.file === route.node.file) return 'names a changed file';
    return target.kind === 'function'
      ? `uses ${locationOf(target).name} in ${target.file.path}`
      : `uses ${target.file.path}`;
  }
  if (startsWithImport(route)) return `loads a module that uses ${names.at(-1)}`;
  const path = shortPath(names);
  if (!isResolved(route)) return `may reach ${path} (inferred)`;
  return `${names.length > 1 ? 'reaches' : target.kind === 'function' ? 'calls' : 'uses'} ${path}`;
}

function requestedEndpoint({ requestsOf }: Graph, route: Route): string | undefined {
  const edge = edgesOf(route).find(({ kind }) => kind === 'request');
  return edge && requestsOf(edge.from).flatMap(({ targets }) => targets.get(edge.to) ?? [])[0];
}

function shortPath(names: readonly string[]): string {
  return (names.length > 4 ? [names[0], '…', ...names.slice(-2)] : names).join(' → ');
}

function targetOf(route: Route): Node {
  return edgesOf(route).at(-1)?.to ?? route.node;
}

function stepsOf(route: Route): Node[] {
  return edgesOf(route)
    .map(({ to }) => to)
    .filter(isStep);
}

function isResolved(route: Route): boolean {
  return edgesOf(route).every(isResolvedCall);
}

/** Whether the route leaves the test code by a top-level import, so that every case of the file has it alike. */
function startsWithImport(route: Route): boolean {
  const first = edgesOf(route).find(({ to }) => !to.testCode);
  return first?.kind === 'load' && first.from.kind === 'module';
}
