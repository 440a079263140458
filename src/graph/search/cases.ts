// Goes from nodes to test cases without listing the cases of every test file, which would take time in a large suite.
import type { Node, TestFile } from '../types.ts';

/** The test files with a case among `nodes`, in their own order. Each has only those cases. */
export function casesAmong(
  tests: readonly TestFile[],
  nodes: Iterable<Node>,
): { test: TestFile; bit: TestFile['bit']; cases: Node[] }[] {
  const wanted = new Set<Node>();
  const files = new Set<Node['file']>();
  for (const node of nodes) {
    if (!node.file.links.isTest) continue;
    wanted.add(node);
    files.add(node.file);
  }
  return tests
    .filter(({ file }) => files.has(file))
    .map((test) => ({ test, bit: test.bit, cases: test.cases.filter((node) => wanted.has(node)) }))
    .filter(({ cases }) => cases.length > 0);
}
