// Finds the test cases that a change adds or edits, and which of the changed code they reach.

import { isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import { findReachingTests, testsIn } from '../../graph/search/reachability.ts';
import { type Edge, type Graph, isSourceFunction, type Node, type TestFile } from '../../graph/types.ts';
import type { ChangedFunction, ChangedTestCounts } from '../../schema/changed.ts';
import { reachableFrom, sum, unique } from '../../support/collections.ts';
import { changesCode, type Impact, specificReaders } from '../change/impact.ts';
import { snapshotOwners } from '../selection/whole-package.ts';
import { findCallPaths } from './call-paths.ts';
import { findMayRun } from './may-run.ts';
import { isInTestFolder } from './test-kinds.ts';

export interface ChangedTests {
  /** The test files with changed cases. `cases` and `roots` hold only those. */
  files: TestFile[];
  counts: ChangedTestCounts;
  /** The surest kind of path that a changed case has to the target. */
  reachOf(target: Node): ChangedFunction['changed_test'];
}

/** `targets` are the changed functions of the product, or its changed constants. */
export function findChangedTests(graph: Graph, impacts: readonly Impact[], targets: readonly Node[]): ChangedTests {
  const files = changedCases(graph, impacts);
  const resolved = findCallPaths(graph, files, targets);
  const reaching = findReachingTests(files, isDefiniteOrPossible, graph.loadedBy);
  const inferred = findMayRun(graph, files, targets, (edge) => !guessesMethod(edge));
  const possible = sum(
    testsIn(files, targets, reaching).map(({ cases }) => cases.filter((node) => !resolved.cases.has(node)).length),
  );
  return {
    files,
    counts: { total: sum(files.map(({ cases }) => cases.length)), reach: resolved.cases.size, may_reach: possible },
    reachOf(target) {
      if (resolved.pathTo.has(target)) return 'reaches';
      if (inferred.has(target)) return 'may_reach';
      return reaching(target) !== 0n ? 'not_ruled_out' : null;
    },
  };
}

/** It leads to a method only because its class is in use or its name matches. That is too little to tell a reviewer. */
function guessesMethod({ kind, to }: Edge): boolean {
  return kind === 'same_name' || kind === 'guessed_call' || (kind === 'implicit_member' && isSourceFunction(to));
}

function changedCases(graph: Graph, impacts: readonly Impact[]): TestFile[] {
  const changed = impacts.flatMap((impact) => changedTestCode(graph, impact));
  // A case changes with the helpers, fixtures and suites that it uses.
  const users = reachableFrom(changed, ({ incoming }) =>
    incoming.filter(({ from, kind }) => from.testCode && kind === 'inline').map(({ from }) => from),
  );
  const files = new Set([...users].map(({ file }) => file));
  return graph.tests.flatMap((test) => {
    const cases = (files.has(test.file) ? writtenCases(test) : []).filter((node) => users.has(node));
    return cases.length > 0 ? { ...test, cases, roots: cases } : [];
  });
}

/**
 * With those that attribution ignores although the author wrote a test: examples in documentation, and tests that no
 * command of ours runs.
 */
function writtenCases({ file, cases, roots }: TestFile): Node[] {
  const ignored = file.role === 'source' || cases.length === 0 ? roots.filter(({ unit }) => unit.kind === 'test') : [];
  return unique([...cases, ...ignored.filter(({ unit }) => file.role === 'source' || !unit.disabled)]);
}

function changedTestCode(graph: Graph, impact: Impact): Node[] {
  const { edit, bodies, declarations, modules } = impact;
  // A new snapshot or fixture file changes what its tests check, although their code is the same.
  if (!edit.code)
    return [
      ...snapshotOwners(graph, edit.file).flatMap(({ cases }) => cases),
      ...(isTestData(impact) ? specificReaders(impact).filter(({ testCode }) => testCode) : []),
    ];
  if (!changesCode(impact)) return [];
  const own = [...bodies, ...declarations].filter(({ testCode }) => testCode);
  // Adding a case also changes its suite and the imports, which must not make every other case count as changed.
  const specific = own.filter(({ unit }) => unit.kind !== 'suite' && unit.kind !== 'class');
  if (specific.length > 0) return specific;
  return own.length > 0 ? own : modules.filter(({ testCode }) => testCode);
}

/** A template that the product reads is part of the product, even if a test reads it too. */
function isTestData({ edit, readers }: Impact): boolean {
  return edit.role === 'other' && (isInTestFolder(edit.file) || readers.every(({ testCode }) => testCode));
}
