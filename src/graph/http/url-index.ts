// Finds the endpoints that a URL leads to. Both may have unknown text at the start, so they are compared from the end.
import { getOrCreate } from '../../support/collections.ts';

/** A segment that a path leaves open, in the syntax of any framework: `:id`, `{id}`, `<int:id>` or `*`. */
const PARAMETER = /^:|[*<{]/;
const ANY = '*';

interface TrieNode<T> {
  /** By the segment before, or `ANY` for a parameter. */
  before: Map<string, TrieNode<T>>;
  /** The items whose known path starts here. */
  starting: T[];
}

export class UrlIndex<T extends { path: string }> {
  readonly #root = trieNode<T>();

  /** Only the part of each path after its last computed prefix is used. */
  constructor(items: readonly T[]) {
    for (const item of items) {
      let node = this.#root;
      for (const segment of knownSegments(item.path).reverse())
        node = getOrCreate(node.before, PARAMETER.test(segment) ? ANY : segment, trieNode<T>);
      node.starting.push(item);
    }
  }

  /**
   * The accepted items that match the most literal segments of the URL, so `/items/new` prefers itself to `/items/:id`.
   * A path with no literal segment, such as `/:id`, matches only a whole URL.
   */
  find(url: string, accepts: (item: T) => boolean): T[] {
    const segments = segmentsOf(url.replace(/^\*|[?#].*/gs, ''));
    let best: { score: number; items: T[] } = { score: -1, items: [] };
    const visit = (node: TrieNode<T>, left: number, literals: number): void => {
      const items = literals > 0 || left === 0 ? node.starting.filter(accepts) : [];
      // Among equally literal matches, the longer is the better.
      const score = literals * (segments.length + 1) + segments.length - left;
      if (items.length > 0 && score >= best.score)
        best = { score, items: score === best.score ? [...best.items, ...items] : items };
      const segment = segments[left - 1];
      if (segment === undefined) return;
      const literal = segment === ANY ? undefined : node.before.get(segment);
      if (literal) visit(literal, left - 1, literals + 1);
      const parameter = node.before.get(ANY);
      if (parameter) visit(parameter, left - 1, literals);
    };
    visit(this.#root, segments.length, 0);
    return best.items;
  }
}

/** The part of a path that is known, with single slashes: `/items/:id`. */
export function displayPath(path: string): string {
  return `/${knownSegments(path).join('/')}`;
}

/** A `*` at the very end is the framework's own wildcard, as in `/files/*`, and not a computed prefix. */
function knownSegments(path: string): string[] {
  const segments = segmentsOf(path);
  return segments.slice(
    segments.findLastIndex((text, index) => text === ANY && (index === 0 || index < segments.length - 1)) + 1,
  );
}

function segmentsOf(path: string): string[] {
  return path.split('/').filter(Boolean);
}

function trieNode<T>(): TrieNode<T> {
  return { before: new Map(), starting: [] };
}
