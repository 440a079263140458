// Orders the affected tests by how likely each is to run the change. All evidence counts, the strongest first.
import { edgesOf, type Route } from '../graph/search/likeliest.ts';
import { type Graph, isStep, type Node, placeOf, RESOLVED, type TestFile } from '../graph/types.ts';
import type { Confidence, LikelyCase, LikelyTest } from '../schema/changed.ts';
import { at, compareText, groupBy, sum, unique } from '../support/collections.ts';
import { someOf } from '../support/words.ts';
import { commandLine } from './commands.ts';
import type { Impact } from './impact.ts';
import type { Namesakes } from './namesakes.ts';
import { gatherSigns, likeliestFirst, type Signs } from './test-signs.ts';

const MAX_CASES = 10;
const EDITED_SCORE = 4;
/** How much each sign says that a test is about the change. */
const AFFINITY = { named: 1.5, likeness: 1.5, imports: 0.1, beside: 0.1 };
/** The chance that a test runs the change by a path that we cannot see. */
const UNSEEN_PATH = 0.05;
const LOADS = { surely: 'imports a changed file indirectly', perhaps: 'may load a changed file' };

export function likelyTests(
  graph: Graph,
  impacts: readonly Impact[],
  affected: readonly TestFile[],
  namesakes: Namesakes,
): LikelyTest[] {
  const signsOf = gatherSigns(graph, impacts, affected, namesakes);
  const scored = affected.flatMap((test) => {
    const signs = signsOf(test);
    const reasons = reasonsFor(signs);
    return reasons.length > 0
      ? { row: rowFor(test, signs, reasons), score: scoreOf(signs), mirrors: signs.mirrors }
      : [];
  });
  // A file that its runner leaves out is no use as a pick.
  scored.sort(
    (a, b) =>
      Number(a.row.command === null) - Number(b.row.command === null) ||
      b.score - a.score ||
      Number(b.mirrors) - Number(a.mirrors) ||
      compareText(a.row.file, b.row.file),
  );
  return scored.map(({ row }) => row);
}

function scoreOf({ edited, named, imports, beside, likeness, routes }: Signs): number {
  // Further cases mostly share the first one's path, so each adds much less than the one before.
  const reach = sum(routes.map((found) => sum(found.map(({ chance }, rank) => chance / (rank + 1) ** 2.5))));
  const affinity = sum([
    AFFINITY.named * Math.sign(named.length),
    AFFINITY.likeness * likeness,
    AFFINITY.imports * Math.sign(imports.length),
    AFFINITY.beside * Number(beside),
  ]);
  return reach * (1 + affinity) + UNSEEN_PATH * affinity + Number(edited) * EDITED_SCORE;
}

function rowFor({ file }: TestFile, signs: Signs, reasons: string[]): LikelyTest {
  const routes = signs.routes.flat().sort(likeliestFirst);
  const ofCases = [...groupBy(routes, ({ node }) => node).values()].map((found) => at(found, 0));
  // A case far less likely than the file's best is noise.
  const notable = ofCases.filter((route) => route.chance >= at(ofCases, 0).chance / 4 && !onlyLoads(route));
  return {
    file: file.path,
    package: file.package,
    confidence: confidenceOf(signs),
    reasons,
    reaches: unique(routes.filter((route) => !onlyLoads(route)).map(targetOf))
      .filter(isStep)
      .map(placeOf),
    cases: notable.slice(0, MAX_CASES).map(caseOf),
    omitted_cases: Math.max(notable.length - MAX_CASES, 0),
    command: file.test?.runner ? commandLine([file]) : null,
  };
}

function caseOf(route: Route): LikelyCase {
  const { line, name } = placeOf(route.node);
  return { line, name, call_path: stepsOf(route).map(placeOf), inferred: !isResolved(route) };
}

function confidenceOf({ edited, named, imports, routes }: Signs): Confidence {
  const all = routes.flat();
  if (edited || all.some(isResolved) || named.some((file) => imports.includes(file))) return 'high';
  return named.length + imports.length > 0 || all.some((route) => !onlyLoads(route)) ? 'medium' : 'low';
}

function reasonsFor({ edited, named, imports, loads, beside, routes }: Signs): string[] {
  const best = routes.map((found) => at(found, 0)).sort(likeliestFirst);
  return [
    ...(edited ? ['changed'] : []),
    ...unique(best.slice(0, 3).map(describe)),
    ...(named.length > 0 ? [`named after ${someOf(named, 2)}`] : []),
    ...(imports.length > 0 ? [`imports ${someOf(imports, 2)}`] : loads ? [LOADS[loads]] : []),
    ...(beside ? ['in the same folder as a changed file'] : []),
  ];
}

function describe(route: Route): string {
  const names = stepsOf(route).map((node) => placeOf(node).name);
  const target = targetOf(route);
  if (names.length === 0) {
    if (target.file === route.node.file) return 'names a changed file';
    return target.unit.kind === 'function'
      ? `uses ${placeOf(target).name} in ${target.file.path}`
      : `uses ${target.file.path}`;
  }
  if (onlyLoads(route)) return `loads a module that uses ${names.at(-1)}`;
  const path = (names.length > 4 ? [names[0], '…', ...names.slice(-2)] : names).join(' → ');
  if (!isResolved(route)) return `may reach ${path} (inferred)`;
  return `${names.length > 1 ? 'reaches' : target.unit.kind === 'function' ? 'calls' : 'uses'} ${path}`;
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
  return edgesOf(route).every(({ kind }) => RESOLVED.has(kind));
}

/** Whether the route is there only because an import runs a module's top level. */
function onlyLoads(route: Route): boolean {
  const first = edgesOf(route).find(({ to }) => !to.testCode);
  return first?.kind === 'load' && first.from.unit.kind === 'module';
}
