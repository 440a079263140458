// The structure of tests: which nodes a runner starts from, and which hooks and suites each test case runs with.

import { isTestClass } from '../../facts/units.ts';
import { reachableFrom } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import type { Referent } from '../resolve/referents.ts';
import { type Node, ownerOf, type TestFile } from '../types.ts';
import type { EdgeContext } from './context.ts';

export function testFilesOf({ workspace, nodesOf }: GraphBuilder): TestFile[] {
  return [...workspace.files.values()]
    .filter((file) => file.test)
    .map((file, index) => {
      const roots = (nodesOf.get(file.path) ?? []).filter((node) => isTestOrSuite(node) || node.parent === null);
      // A file that no runner executes has no cases, so nothing is attributed to it.
      const isExecuted = isRunnable(file) && !file.test?.typesOnly;
      return { file, bit: 1n << BigInt(index), roots, cases: isExecuted ? casesAmong(roots) : [] };
    });
}

/**
 * A case leads to its suite, and a suite to its hooks. A suite does not lead to its cases, which would join them all.
 */
export function connectTests(context: EdgeContext, file: SourceFile): void {
  const { builder } = context;
  if (file.test) connectInheritedTests(context, file);
  for (const node of builder.nodesOf.get(file.path) ?? []) {
    const { parent } = node;
    if (!parent) continue;
    if (node.unit.kind === 'hook') builder.connect(parent, node, 'inline', 1);
    if (!isTestOrSuite(node)) continue;
    // In `function itSorts() { it(…) }`, the test runs for whoever calls `itSorts`.
    const helper = declaringHelper(node);
    if (helper) builder.connect(helper, node, 'inline', 1);
    const suite = ownerOf(parent);
    if (suite === helper) continue;
    if (suite.testCode) builder.connect(node, suite, 'inline', 1);
    // In `rows.forEach((row) => { …; it(…) })`, the closure prepares the test's data.
    if (parent !== suite) builder.connect(node, parent, 'inline', 1);
  }
}

/** A test class runs the tests that it inherits from another file. Those in its own file are already cases. */
function connectInheritedTests({ builder, resolver }: EdgeContext, file: SourceFile): void {
  const { members } = resolver;
  for (const id of file.facts.containers.keys()) {
    const type = resolver.container(file, id);
    if (!isTestClass(type.node.unit)) continue;
    const ancestors = reachableFrom<Referent>([type], (base) => members.basesOf(base));
    for (const member of [...ancestors].flatMap((base) => members.allOwn(base))) {
      if (member.kind === 'code' && member.node.unit.kind === 'test' && member.node.file !== file)
        builder.connect(type.node, member.node, 'inline', 1);
    }
  }
}

/** The tests, and also any suite or module with no test of its own, since a helper that it calls may declare some. */
function casesAmong(roots: readonly Node[]): Node[] {
  const declared = roots.filter((node) => declaringHelper(node) === null);
  const enclosing = new Set(declared.filter(isTestOrSuite).flatMap(ancestorsOf));
  return declared.filter(
    (node) => !node.unit.disabled && (node.unit.kind === 'test' || (node.testCode && !enclosing.has(node))),
  );
}

/** The function or macro in which a test is declared, or its module if that is not a test file. Null for most tests. */
function declaringHelper(node: Node): Node | null {
  const isHelper = ({ unit, parent, file }: Node): boolean =>
    unit.kind === 'function' || unit.kind === 'variable' || (parent === null && !file.test);
  return ancestorsOf(node).find(isHelper) ?? null;
}

function ancestorsOf({ parent }: Node): Node[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function isTestOrSuite({ unit }: Node): boolean {
  return unit.kind === 'test' || unit.kind === 'suite' || isTestClass(unit);
}
