// The structure of tests: which nodes a runner starts from, and which hooks and suites each test case runs with.

import { TRAITS } from '../../facts/unit-table.ts';
import { lazy, reachableFrom } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import type { NodeTable } from '../node-table.ts';
import type { Referent } from '../resolve/referents.ts';
import { type Node, ownerOf, type TestFile } from '../types.ts';
import type { EdgeContext } from './context.ts';

export function testFilesOf(nodes: NodeTable): TestFile[] {
  return nodes.files
    .filter(({ links }) => links.isTest)
    .map((file, index) => {
      const own = lazy(() => nodes.of(file).filter((node) => isTestOrSuite(node) || node.parent === null));
      const roots = lazy(() => [nodes.connectedExtra(['unparsed tests', file.path]) ?? [], own()].flat());
      // A file that no runner executes has no cases, so nothing is attributed to it.
      const cases = lazy(() => (isRunnable(file) && !file.test?.typesOnly ? casesAmong(own()) : []));
      return {
        file,
        bit: 1n << BigInt(index),
        get roots() {
          return roots();
        },
        get cases() {
          return cases();
        },
      };
    });
}

/**
 * A case leads to its suite, and a suite to its hooks. A suite does not lead to its cases, which would join them all.
 */
export function connectTests(context: EdgeContext, file: SourceFile): void {
  const { builder } = context;
  if (file.links.isTest) connectInheritedTests(context, file);
  for (const node of builder.nodes.of(file)) {
    const { parent } = node;
    if (!parent) continue;
    if (node.kind === 'hook') builder.connect(parent, node, 'inline', 1);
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
    if (!type.node.has(TRAITS.holdsTests)) continue;
    const ancestors = reachableFrom<Referent>([type], (base) => members.basesOf(base));
    for (const member of [...ancestors].flatMap((base) => members.allOwn(base))) {
      if (member.kind === 'code' && member.node.kind === 'test' && member.node.file !== file)
        builder.connect(type.node, member.node, 'inline', 1);
    }
  }
}

/** The tests, and also any suite or module with no test of its own, since a helper that it calls may declare some. */
function casesAmong(roots: readonly Node[]): Node[] {
  const declared = roots.filter((node) => declaringHelper(node) === null);
  const enclosing = new Set(declared.filter(isTestOrSuite).flatMap(ancestorsOf));
  return declared.filter(
    (node) => !node.has(TRAITS.disabled) && (node.kind === 'test' || (node.testCode && !enclosing.has(node))),
  );
}

/** The function or macro in which a test is declared, or its module if that is not a test file. Null for most tests. */
function declaringHelper(node: Node): Node | null {
  const isHelper = ({ kind, parent, file }: Node): boolean =>
    kind === 'function' || kind === 'variable' || (parent === null && !file.links.isTest);
  return ancestorsOf(node).find(isHelper) ?? null;
}

function ancestorsOf({ parent }: Node): Node[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function isTestOrSuite(node: Node): boolean {
  return node.kind === 'test' || node.kind === 'suite' || node.has(TRAITS.holdsTests);
}
