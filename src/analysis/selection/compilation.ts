// In a compiled language, a change can fail the build without any test running it.

import { testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import { changesCode, type Impact } from '../change/impact.ts';

/** The test files to add to `selected` so that every change is compiled. */
export function compileChecks(graph: Graph, impacts: readonly Impact[], selected: ReadonlySet<TestFile>): TestFile[] {
  const added: TestFile[] = [];
  for (const impact of impacts.filter(changesCode))
    added.push(...testThatCompiles(graph, impact.bodies[0], new Set([...selected, ...added])));
  return added;
}

/** In a compiled language, one test that compiles the node's file, unless such a test is selected already. */
function testThatCompiles(graph: Graph, node: Node | undefined, selected: ReadonlySet<TestFile>): TestFile[] {
  if (!node?.file.language.semantics.compiled) return [];
  const loaders = testsIn(graph.tests, [node], graph.loadedBy).filter(
    ({ file }) => isRunnable(file) && file.language === node.file.language,
  );
  return loaders.some((test) => selected.has(test)) ? [] : loaders.slice(0, 1);
}
