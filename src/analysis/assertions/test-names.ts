// Matches a test to the function that it is named after: `test_total` to `total`.
import { type Graph, isSourceFunction, type Node, simpleName } from '../../graph/types.ts';
import { groupBy, memoize, unique } from '../../support/collections.ts';

const EXACT_NAME_CONFIDENCE = 90;
const CASE_INSENSITIVE_CONFIDENCE = 70;

export class TestNames {
  readonly #functionsByLowerCaseName: Map<string, Node[]>;
  readonly #namesIn = memoize(functionNamesIn);

  constructor({ nodes }: Graph) {
    this.#functionsByLowerCaseName = groupBy(nodes.filter(isSourceFunction), (node) => simpleName(node).toLowerCase());
  }

  /** The confidence that the test's name gives a mapping to `target`, or null if it is not named after it. */
  confidence(test: Node, target: Node): number | null {
    const name = simpleName(target);
    const names = this.#namesIn(test);
    if (names.includes(name)) return EXACT_NAME_CONFIDENCE;
    return names.some((other) => other.toLowerCase() === name.toLowerCase()) ? CASE_INSENSITIVE_CONFIDENCE : null;
  }

  /**
   * The function that the test is named after. Many may share the name, so it is the first that the test reaches, or
   * else the only one in the test's own file and the files that it imports.
   */
  functionNamedBy(test: Node, isReached: (target: Node) => boolean): Node | undefined {
    const candidates = this.#namesIn(test).flatMap(
      (name) => this.#functionsByLowerCaseName.get(name.toLowerCase()) ?? [],
    );
    const imported = new Set(test.file.resolutions.flatMap(({ targets }) => targets.map(({ file }) => file)));
    const visible = unique(candidates).filter(({ file }) => imported.has(file.path) || file === test.file);
    return candidates.find(isReached) ?? (visible.length === 1 ? visible[0] : undefined);
  }
}

/** The function names that a test's own name suggests, then those that the suites or the class around it suggest. */
function functionNamesIn({ unit }: Node): string[] {
  // A name is made of titles, `cart > total() adds up`, or identifiers, `TestCart.test_total` or `cart::total_test`.
  // The subtest `TestTotal/empty_cart` is about what its test is about.
  const name = unit.name.replace(/(?<=^(?:\w+\.)?Test\w+)\/\S*$/, '');
  const isTitle = /\s/.test(name) || !/^(?:[\w:]+\.)?(?:\w+::)*\w+$/.test(name);
  return name
    .split(isTitle ? ' > ' : /\.|::/)
    .reverse()
    .flatMap((part) => unique([...namesInTitle(part), ...namesInIdentifier(part)]));
}

/** `total`, `#total`, `cart.total()` and `total() adds up` all name `total`. */
function namesInTitle(title: string): string[] {
  const name = /^(?:[\w$]*[.#])*([\w$]+)(?:\(.*|$)/.exec(title.trim())?.[1];
  return name ? [name] : [];
}

/** `test_total`, `testTotal`, `TestTotal`, `TestCart_Total` and `total_test` all name `total`. */
function namesInIdentifier(identifier: string): string[] {
  const parts = /^(?:test(?=[A-Z])|Test(?=[A-Z_]))(\w*)$/.exec(identifier)?.[1]?.split('_').reverse();
  if (parts) return parts.flatMap((part) => [part, part.charAt(0).toLowerCase() + part.slice(1)]);
  const snake = /^test_(\w+)$|^(\w+)_test$/.exec(identifier);
  return snake ? [snake[1] ?? snake[2] ?? ''] : [];
}
