// Recognises the code that keeps a result after its call has returned, and the code through which that result is used.
import type { Site } from '../../facts/file-facts.ts';
import type { ValueId } from '../../facts/ids.ts';
import { CACHE_NAME, chainOf, type Store } from '../../facts/stores.ts';
import type { Value } from '../../facts/values.ts';
import { type Graph, type Node, ownerOf, simpleName } from '../../graph/types.ts';
import { at, groupBy, memoize } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

export class CacheFinder {
  readonly #graph: Graph;
  readonly #sitesIn = memoize((file: SourceFile) => groupBy(file.facts.sites, ({ unit }) => this.#node(file, unit)));
  readonly #storesIn = memoize((file: SourceFile) => groupBy(file.facts.stores, ({ unit }) => this.#node(file, unit)));

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  /** The code that a test runs to use a result which the node keeps. Empty if it keeps none. */
  usersOf(node: Node): Node[] {
    if (node.hub) return [];
    const readers = this.#storesOf(node).flatMap((store) =>
      store.holder === 'module' ? this.#readersOf(node, store) : [],
    );
    const isCache =
      node.unit.kind === 'function' || node.unit.kind === 'closure'
        ? this.#fillsOnFirstUse(node) || this.#callsCache(node)
        : false;
    return [...readers, ...(isCache ? [node] : []), ...(this.#isWrapped(node) ? usesOf(node) : [])];
  }

  /** A use may not enter it at all: `@lru_cache def total()`, `const fast = memoize(total)`. */
  #isWrapped(node: Node): boolean {
    const { unit, parent } = node;
    if (unit.kind === 'variable') return this.#callsCache(node);
    if (unit.kind !== 'function') return false;
    if (unit.hasCacheDecorator || (unit.decorators.length > 0 && this.#callsMemoiser(node))) return true;
    // In TypeScript, a method's decorator is a call in its class, and `const rates = once(() => …)` holds a function.
    return (parent?.unit.kind === 'class' || parent?.unit.kind === 'variable') && this.#callsCache(parent);
  }

  /** It uses a library's cache, or hands a function to one of the repository's. */
  #callsCache(node: Node): boolean {
    const sites = this.#sitesOf(node);
    if (sites.some(({ kind, value }) => kind === 'call' && CACHE_NAME.test(namesOf(node.file, value).join('.'))))
      return true;
    return (node.unit.kind === 'class' || sites.some(({ kind }) => kind === 'pass')) && this.#callsMemoiser(node);
  }

  #callsMemoiser({ outgoing }: Node): boolean {
    return outgoing.some(({ kind, to }) => kind === 'call' && !to.hub && this.#isMemoiser(to));
  }

  /** Whether the function holds one that fills a variable of this function on first use, as `memoize` does. */
  readonly #isMemoiser = memoize((node: Node): boolean =>
    [...this.#storesIn(node.file)].some(
      ([inner, stores]) =>
        isInside(inner, node) && stores.some(({ holder }) => holder === 'closure') && this.#fillsOnFirstUse(inner),
    ),
  );

  /**
   * It has a condition, and both reads and fills one name: `if (!this.rates) this.rates = load()`. The write may be in
   * a function of the same file that it calls: `if (!this.rates) this.loadRates()`.
   */
  #fillsOnFirstUse(node: Node): boolean {
    const { unit, file, outgoing } = node;
    const own = this.#storesOf(node);
    if (own.some(({ ifUnset }) => ifUnset)) return true;
    if (unit.decisions === 0 && !unit.catchesErrors) return false;
    // A callback only changes the variables of one call: `items.forEach((a) => { sum += a; })`.
    if (isConstructor(node) || (this.#isArgument(node) && own.every(({ holder }) => holder === 'closure')))
      return false;
    const callees = outgoing.flatMap(({ kind, to }) =>
      kind === 'call' && to.file === file && !isConstructor(to) ? to : [],
    );
    const stores = [...own, ...callees.flatMap((callee) => this.#storesOf(callee))];
    const used = this.#sitesOf(node).filter(({ kind }) => kind !== 'write');
    return stores.some(({ target }) => {
      const name = namesOf(file, target).at(-1);
      const uses = used.filter(({ value }) => namesOf(file, value).includes(name ?? '')).length;
      // `rates[key] = rate` and `rates.set(key, rate)` are themselves uses of `rates`.
      const ownUses = own.filter((store) => namesOf(file, store.target).at(-1) === name && store.changesContents);
      return uses > ownUses.length;
    });
  }

  /** The code that uses the top-level name which the store changes, in its own file and in others. */
  #readersOf({ file, outgoing }: Node, { target }: Store): Node[] {
    const { values, sites, imported } = file.facts;
    const root = chainOf(values, target).at(-1) ?? target;
    const names = namesOf(file, target);
    const variables = outgoing.flatMap(({ to }) =>
      !to.hub && to.unit.kind === 'variable' && names.includes(simpleName(to)) ? to : [],
    );
    const elsewhere = variables.flatMap(usesOf);
    if (imported.includes(root)) return elsewhere;
    const inFile = sites
      .filter(({ value }) => chainOf(values, value).at(-1) === root)
      .map(({ unit }) => this.#node(file, unit));
    // Top-level code has run before any test could store a value.
    return [...inFile, ...elsewhere].filter(
      (reader) => reader.hub || !['module', 'variable', 'class'].includes(reader.unit.kind),
    );
  }

  /** Whether it is written as an argument of a call. */
  #isArgument({ file: { facts }, unit, parent }: Node): boolean {
    const isNode = (value: Value): boolean => value.kind === 'unit' && facts.units[value.unit] === unit;
    return (
      parent !== null &&
      this.#sitesOf(parent).some(({ kind, value }) => kind === 'pass' && isNode(at(facts.values, value)))
    );
  }

  #sitesOf(node: Node): Site[] {
    return this.#sitesIn(node.file).get(node) ?? [];
  }

  #storesOf(node: Node): Store[] {
    return this.#storesIn(node.file).get(node) ?? [];
  }

  #node({ path }: SourceFile, unit: number): Node {
    return at(this.#graph.nodesOf.get(path) ?? [], unit);
  }
}

/** `["this", "rates", "get"]` for `this.rates.get`. */
function namesOf({ facts: { values } }: SourceFile, id: ValueId): string[] {
  return chainOf(values, id)
    .flatMap((each) => {
      const value = at(values, each);
      return 'name' in value ? value.name : [];
    })
    .reverse();
}

/** The code around a definition has an edge to it only because it runs or wraps the definition. */
function usesOf({ incoming, parent }: Node): Node[] {
  return incoming.flatMap(({ from }) => (from === parent && parent.unit.kind !== 'function' ? [] : from));
}

function isConstructor(node: Node): boolean {
  return node.file.language.semantics.constructors.includes(simpleName(ownerOf(node)));
}

function isInside({ parent }: Node, outer: Node): boolean {
  return parent !== null && (parent === outer || isInside(parent, outer));
}
