// The tests that failed in a run, each with the changed functions that it has a path to.
import { isResolvedCall } from '../../graph/edge-kinds.ts';
import { pathToStart, shortestPaths } from '../../graph/search/shortest.ts';
import { type Edge, type Graph, isStep, locationOf, type Node } from '../../graph/types.ts';
import type { JunitReport } from '../../results/junit/load.ts';
import type { TestRecord } from '../../results/junit/parse.ts';
import type { CodeLocation } from '../../schema/common.ts';
import type { FailedTest, ReachedFunction, TestResults } from '../../schema/runs.ts';
import { compareText } from '../../support/collections.ts';
import type { TestMatch } from './suite-locator.ts';
import { TestLocator } from './test-locator.ts';

const MAX_MESSAGE_LENGTH = 300;

export function testResults(
  graph: Graph,
  reports: readonly JunitReport[],
  changed: readonly CodeLocation[],
): TestResults {
  const locator = new TestLocator(graph);
  const targets = changed.flatMap(({ file, line, name }) =>
    (graph.nodesOf.get(file) ?? []).filter((node) => node.unit.line === line && locationOf(node).name === name),
  );
  const failures = reports.flatMap(({ path, records }) =>
    records
      .filter(({ outcome }) => outcome === 'failed')
      .map((record) => failureOf(graph, record, locator.locate(record, path), targets)),
  );
  const count = (wanted: TestRecord['outcome']): number =>
    reports.flatMap(({ records }) => records).filter(({ outcome }) => outcome === wanted).length;
  return {
    reports: reports.map(({ path }) => path),
    passed: count('passed'),
    skipped: count('skipped'),
    failures: failures.sort(compareFailures),
  };
}

/** If the record matched a file but none of its test cases, the search starts from the whole file. */
function failureOf(graph: Graph, record: TestRecord, match: TestMatch | null, targets: readonly Node[]): FailedTest {
  const [firstLine = ''] = (record.message || record.trace).trim().split(/[\r\n]/, 1);
  const row = { name: record.name.trim(), message: firstLine.slice(0, MAX_MESSAGE_LENGTH) };
  if (!match) return { file: null, line: null, ...row, matched: 'none', reaches: null };
  const { test, cases } = match;
  return {
    file: test.file.path,
    line: cases.length === 1 ? (cases[0]?.unit.line ?? null) : null,
    ...row,
    matched: cases.length === 1 ? 'case' : 'file',
    reaches: reachedFunctions(graph, cases.length > 0 ? cases : test.roots, targets),
  };
}

/**
 * The `targets` that have a path from one of `starts`, avoiding code that all of `starts` mock. A target is marked as
 * inferred only if it has no path of resolved calls.
 */
function reachedFunctions({ mocksOf }: Graph, starts: readonly Node[], targets: readonly Node[]): ReachedFunction[] {
  const isMocked = (node: Node): boolean => starts.every((start) => mocksOf(start)?.has(node));
  const search = (follows: (edge: Edge) => boolean, inferred: boolean): ReachedFunction[] => {
    const rules = {
      direction: 'forward',
      maxDepth: Infinity,
      follows: (edge: Edge) => follows(edge) && !isMocked(edge.to),
    } as const;
    const visits = shortestPaths(starts, rules);
    return targets
      .flatMap((target) => visits.get(target) ?? [])
      .map((visit) => ({
        ...locationOf(visit.node),
        inferred,
        call_path: pathToStart(visit).reverse().filter(isStep).map(locationOf),
      }));
  };
  const resolved = search(isResolvedCall, false);
  const isNew = ({ file, line }: CodeLocation): boolean =>
    !resolved.some((row) => row.file === file && row.line === line);
  return [...resolved, ...search(({ runs }) => runs, true).filter(isNew)];
}

/** Failures with a resolved path to a changed function come first, then those with an inferred path, then the rest. */
function compareFailures(a: FailedTest, b: FailedTest): number {
  const rank = ({ reaches }: FailedTest): number =>
    reaches?.some(({ inferred }) => !inferred) ? 0 : reaches?.length ? 1 : 2;
  return (
    rank(a) - rank(b) ||
    compareText(a.file ?? '', b.file ?? '') ||
    (a.line ?? 0) - (b.line ?? 0) ||
    compareText(a.name, b.name)
  );
}
