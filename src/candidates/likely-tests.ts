// Finds the test files that are likely to run some functions.

import { TestNames } from '../analysis/selection/test-names.ts';
import { edgesOf, likeliestRoutes } from '../graph/search/likeliest.ts';
import type { Graph, Node } from '../graph/types.ts';
import { compareText, groupBy, sum, unique } from '../support/collections.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import { isRunnable } from '../workspace/workspace.ts';

/**
 * A test whose route has less than this share of the best route's weight is left out. It would add to the run time of
 * every mutant, and seldom kill one.
 */
const MIN_SHARE_OF_BEST = 1 / 64;

export class LikelyTestFinder {
  readonly #graph: Graph;
  readonly #testNames: TestNames;
  readonly #testCases: ReadonlySet<Node>;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#testNames = new TestNames(graph);
    this.#testCases = new Set(graph.tests.flatMap(({ cases }) => cases));
  }

  /**
   * The runnable test files: first those named after a function's file, then the rest by weight. A route through a
   * function that the test mocks does not count. Each call searches the graph, so call it only for rows that are used.
   */
  find(functions: readonly Node[]): SourceFile[] {
    const routes = [...likeliestRoutes(functions).values()].filter(
      (route) =>
        this.#testCases.has(route.node) && !edgesOf(route).some(({ to }) => this.#graph.mocksOf(route.node)?.has(to)),
    );
    const best = routes.reduce((most, { weight }) => Math.max(most, weight), 0);
    const likely = routes.filter(({ weight }) => weight >= best * MIN_SHARE_OF_BEST);
    const reaching = [...groupBy(likely, ({ node }) => node.file)]
      .map(([file, ofFile]) => ({ file, weight: sum(ofFile.map(({ weight }) => weight)) }))
      .sort((a, b) => b.weight - a.weight || compareText(a.file.path, b.file.path));
    const named = functions.flatMap(({ file }) => this.namedAfter(file));
    return unique([...named, ...reaching.map(({ file }) => file)]).filter(isRunnable);
  }

  namedAfter({ path }: SourceFile): SourceFile[] {
    return this.#testNames.namedAfter(path).map(({ file }) => file);
  }
}
