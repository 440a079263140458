// Pairs a test with the function that it is named after.
import { type Graph, isSourceFunction, type Node, simpleName } from '../../graph/types.ts';
import { groupBy, memoize, unique } from '../../support/collections.ts';

const BY_NAME = 90;
const BY_NAME_IN_OTHER_CASE = 70;

export class Naming {
  readonly #functions: Map<string, Node[]>;

  constructor({ nodes }: Graph) {
    this.#functions = groupBy(nodes.filter(isSourceFunction), (node) => simpleName(node).toLowerCase());
  }

  /** How sure the test's name makes a pairing with `target`, or null if it says nothing. */
  confidence(test: Node, target: Node): number | null {
    const name = simpleName(target);
    const spellings = this.#namesOf(test);
    if (spellings.includes(name)) return BY_NAME;
    return spellings.some((spelling) => spelling.toLowerCase() === name.toLowerCase()) ? BY_NAME_IN_OTHER_CASE : null;
  }

  /** A function of the right name counts only if the test reaches it or, failing that, imports its module. */
  namesake(test: Node, reaches: (target: Node) => boolean): Node | undefined {
    const candidates = this.#namesOf(test).flatMap((name) => this.#functions.get(name.toLowerCase()) ?? []);
    const imported = new Set(test.file.resolutions.flatMap(({ targets }) => targets.map(({ file }) => file)));
    const nearby = unique(candidates).filter(({ file }) => imported.has(file.path) || file === test.file);
    return candidates.find(reaches) ?? (nearby.length === 1 ? nearby[0] : undefined);
  }

  /** The test's own name first, then those of the suites around it. */
  readonly #namesOf = memoize(({ unit }: Node): string[] => {
    const isTitle = /\s/.test(unit.name) || !/^(?:[\w:]+\.)?(?:\w+::)*\w+$/.test(unit.name);
    return unit.name
      .split(isTitle ? ' > ' : /\.|::/)
      .reverse()
      .flatMap((part) => unique([...fromTitle(part), ...fromIdentifier(part)]));
  });
}

/** `total`, `#total`, `cart.total()` and `total() adds up` all name `total`. */
function fromTitle(title: string): string[] {
  const named = /^(?:[\w$]*[.#])*([\w$]+)(?:\(.*|$)/.exec(title.trim())?.[1];
  return named ? [named] : [];
}

/** `test_total`, `testTotal`, `TestTotal` and `total_test` all name `total`. */
function fromIdentifier(name: string): string[] {
  const camel = /^[tT]est([A-Z]\w*)$/.exec(name)?.[1];
  if (camel) return [camel, camel.charAt(0).toLowerCase() + camel.slice(1)];
  const snake = /^test_(\w+)$|^(\w+)_test$/.exec(name);
  return snake ? [snake[1] ?? snake[2] ?? ''] : [];
}
