// The test files that are likely to run some functions.

import { TestNames } from '../analysis/selection/test-names.ts';
import { edgesOf, likeliestRoutes } from '../graph/search/likeliest.ts';
import type { Graph, Node } from '../graph/types.ts';
import { compareText, groupBy, sum, unique } from '../support/collections.ts';
import type { SourceFile } from '../workspace/workspace.ts';

/** A file this much less likely than the best adds to every mutant's time, and seldom kills one. */
const MIN_SHARE_OF_BEST = 1 / 64;

export class LikelyTestFinder {
  readonly #graph: Graph;
  readonly #namesakes: TestNames;
  readonly #cases: ReadonlySet<Node>;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#namesakes = new TestNames(graph);
    this.#cases = new Set(graph.tests.flatMap(({ cases }) => cases));
  }

  /** Those that a runner takes: the ones named after a function's file, then the likeliest. It searches the graph. */
  of(functions: readonly Node[]): SourceFile[] {
    const routes = [...likeliestRoutes(functions).values()].filter(
      (route) =>
        this.#cases.has(route.node) && !edgesOf(route).some(({ to }) => this.#graph.mocked.get(route.node)?.has(to)),
    );
    const best = routes.reduce((most, { weight }) => Math.max(most, weight), 0);
    const likely = routes.filter(({ weight }) => weight >= best * MIN_SHARE_OF_BEST);
    const reaching = [...groupBy(likely, ({ node }) => node.file)]
      .map(([file, own]) => ({ file, weight: sum(own.map(({ weight }) => weight)) }))
      .sort((a, b) => b.weight - a.weight || compareText(a.file.path, b.file.path));
    const named = functions.flatMap(({ file }) => this.namedAfter(file));
    return unique([...named, ...reaching.map(({ file }) => file)]).filter(({ test }) => test?.runner);
  }

  namedAfter({ path }: SourceFile): SourceFile[] {
    return this.#namesakes.namedAfter(path).map(({ file }) => file);
  }
}
