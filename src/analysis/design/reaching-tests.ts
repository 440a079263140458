// The test files that are likely to run some functions.
import { edgesOf, likeliestRoutes } from '../../graph/search/likeliest.ts';
import type { Graph, Node } from '../../graph/types.ts';
import type { SourceFile } from '../../languages/workspace.ts';
import { compareText, groupBy, sum, unique } from '../../support/collections.ts';
import { Namesakes } from '../namesakes.ts';

/** A file this much less likely than the best adds to every mutant's time, and seldom kills one. */
const MIN_SHARE_OF_BEST = 1 / 64;

export class ReachingTests {
  readonly #graph: Graph;
  readonly #namesakes: Namesakes;
  readonly #cases: ReadonlySet<Node>;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#namesakes = new Namesakes(graph);
    this.#cases = new Set(graph.tests.flatMap(({ cases }) => cases));
  }

  /** Those that a runner takes: the ones named after a function's file, then the likeliest. It searches the graph. */
  of(functions: readonly Node[]): SourceFile[] {
    const routes = [...likeliestRoutes(functions).values()].filter(
      (route) =>
        this.#cases.has(route.node) && !edgesOf(route).some(({ to }) => this.#graph.mocked.get(route.node)?.has(to)),
    );
    const best = routes.reduce((most, { chance }) => Math.max(most, chance), 0);
    const likely = routes.filter(({ chance }) => chance >= best * MIN_SHARE_OF_BEST);
    const reaching = [...groupBy(likely, ({ node }) => node.file)]
      .map(([file, own]) => ({ file, weight: sum(own.map(({ chance }) => chance)) }))
      .sort((a, b) => b.weight - a.weight || compareText(a.file.path, b.file.path));
    const named = functions.flatMap(({ file }) => this.namedAfter(file));
    return unique([...named, ...reaching.map(({ file }) => file)]).filter(({ test }) => test?.runner);
  }

  namedAfter({ path }: SourceFile): SourceFile[] {
    return this.#namesakes.of(path).map(({ file }) => file);
  }
}
