// Whether there is evidence that some test runs a function, short of a path of resolved calls. It decides whether to
// ask for a new test. It accepts less than the affected set does, in which nearly every function has some test.

import { posix } from 'node:path';
import { TRAITS } from '../../facts/unit-table.ts';
import { isDefinite } from '../../graph/edge-kinds.ts';
import { findReachingTests } from '../../graph/search/reachability.ts';
import type { Edge, Graph, Node, TestFile, TestSet } from '../../graph/types.ts';
import { groupBy } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

/** The targets that some of the tests may run. `accepts` narrows the evidence further. */
export function findMayRun(
  graph: Graph,
  tests: readonly TestFile[],
  targets: readonly Node[],
  accepts: (edge: Edge) => boolean = () => true,
): Set<Node> {
  if (targets.length === 0 || tests.length === 0) return new Set();
  const untested = subcommandsThatNoTestNames(graph);
  const mockedIn = filesThatAlwaysMock(graph, tests);
  const reaching = findReachingTests(
    tests.map((test) => ({ ...test, roots: test.cases })),
    (edge) => isEvidence(edge) && accepts(edge) && !(untested.has(edge.to.file) && isCallFromOutside(edge)),
    (node) => graph.loadedBy(node) & ~(mockedIn.get(node) ?? 0n),
  );
  return new Set(targets.filter((target) => reaching(target) !== 0n));
}

/** The edge is about its target in particular, and not about every member of a class or module. */
function isEvidence(edge: Edge): boolean {
  const { kind, runs, to } = edge;
  if (leadsToLibraryType(edge)) return true;
  if (!runs || !isDefinite(edge) || (to.hub && kind !== 'dispatch') || to.alwaysOverridden) return false;
  if (kind !== 'implicit_member' || to.testCode || to.kind === 'class') return true;
  // Using a class is evidence for its `__eq__` and for a method that a library calls, and not for its other methods.
  return to.overrides || to.has(TRAITS.implicit);
}

/**
 * It names a trait, or leads on from one to `impl Buf for std::io::Cursor`. We cannot see which of a library's types a
 * test creates, so a call through the trait may run that block's methods.
 */
function leadsToLibraryType({ kind, from, to }: Edge): boolean {
  if (to.kind !== 'class') return false;
  return kind === 'implicit_member' ? isInterface(from) : kind === 'reference' && isInterface(to);
}

function isInterface({ file, unitId }: Node): boolean {
  return file.facts.containers.some(({ kind, unit }) => kind === 'interface' && unit === unitId);
}

/** A program's `main` calls every subcommand. If tests name most modules of `commands/`, they do not run the others. */
function subcommandsThatNoTestNames({ subcommandHandlers, workspace }: Graph): Set<SourceFile> {
  const named = new Set(subcommandHandlers.map(({ file }) => file));
  if (named.size === 0) return named;
  const sources = [...workspace.files.values()].filter(({ role }) => role === 'source');
  const folders = [...groupBy(sources, ({ path }) => posix.dirname(path)).values()];
  const mostlyNamed = folders.filter(
    (files) => files.filter((file) => named.has(file)).length > Math.max(files.length / 2, 1),
  );
  return new Set(mostlyNamed.flat().filter((file) => !named.has(file)));
}

/** An import is not a call, and a subcommand's own helpers in its folder are called by it. */
function isCallFromOutside({ from, to, kind }: Edge): boolean {
  return kind !== 'load' && !from.testCode && posix.dirname(from.file.path) !== posix.dirname(to.file.path);
}

/** For each node, the test files in which every case mocks it. */
function filesThatAlwaysMock({ mocksOf }: Graph, tests: readonly TestFile[]): Map<Node, TestSet> {
  const files = new Map<Node, TestSet>();
  for (const { cases, bit } of tests) {
    const [first = [], ...others] = new Set(cases.map((node) => mocksOf(node)));
    for (const node of first) if (others.every((set) => set?.has(node))) files.set(node, (files.get(node) ?? 0n) | bit);
  }
  return files;
}
