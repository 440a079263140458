// Recognises the code that keeps a result after its call has returned, and the code through which that result is used.
import { CACHE_NAME, rootOf, type Store } from '../../facts/stores.ts';
import { type Graph, type Node, simpleName } from '../../graph/types.ts';
import { at } from '../../support/collections.ts';
import {
  callsUnknownInBranch,
  fillsThroughMethod,
  isConstructor,
  type LazyStore,
  lazyStoresOf,
} from './lazy-stores.ts';
import { namesOf, sitesOf, storesOf } from './unit-facts.ts';

export interface Cache {
  /** The code that a test runs to use the kept result. */
  users: Node[];
  /** If each object of a class keeps its own result, the constructors of that class. */
  constructors: Node[];
}

/** `sources` are the functions that the node may have called to get the result. With none, any of its calls counts. */
export function cachesOf(graph: Graph, node: Node, sources: readonly Node[]): Cache[] {
  if (node.hub) return [];
  const { unit } = node;
  const isCalled = unit.kind === 'function' || unit.kind === 'closure';
  const constructors = node.ownerClass
    ? nodesIn(graph, node).filter(
        (each) => (each.ownerClass === node.ownerClass || each === node.ownerClass) && isConstructor(each),
      )
    : [];
  // `self.rates["a"] = 1` may change an attribute of the class, unless the constructor sets `self.rates`.
  const isPerObject = (store: Store): boolean =>
    store.holder === 'instance' &&
    (!store.changesContents || constructors.some((each) => assigns(each, namesOf(node.file, store.target).at(-1))));
  const lazy = (isCalled ? lazyStoresOf(node) : []).filter((each) => mayComeFrom(node, each, sources));
  const isCachedProperty = unit.kind === 'function' && unit.accessor === 'get' && unit.hasCacheDecorator === true;
  return [
    ...storesOf(node).map((store) => ({ users: readersOf(graph, node, store), constructors: [] })),
    ...lazy.map(({ store }) => ({
      users: [node],
      constructors: isPerObject(store) ? constructors : [],
    })),
    ...(isCalled && (callsCache(graph, node) || fillsThroughMethod(node)) ? [{ users: [node], constructors: [] }] : []),
    ...(isWrapped(graph, node) ? [{ users: usesOf(node), constructors: isCachedProperty ? constructors : [] }] : []),
  ].filter(({ users }) => users.length > 0);
}

/** False if the node calls each source by name, and only outside the branch that fills the store. */
function mayComeFrom(node: Node, { computedBy }: LazyStore, sources: readonly Node[]): boolean {
  if (!computedBy || sources.length === 0) return true;
  const used = new Set(sitesOf(node).map(({ value }) => namesOf(node.file, value).at(-1)));
  // `Rates()` calls `Rates.__init__`.
  const namesFor = ({ unit }: Node): string[] =>
    unit.name
      .split('.')
      .slice(-2)
      .filter((name) => name !== '' && used.has(name));
  return sources.map(namesFor).some((names) => names.length === 0 || names.some((name) => computedBy.includes(name)));
}

/** Whether it keeps the result of code that the graph does not show it to call. */
export function mayCacheAnyCode(graph: Graph, node: Node): boolean {
  const isProperty = node.unit.kind === 'function' && node.unit.accessor !== null;
  return (isWrapped(graph, node) && !isProperty) || (lazyStoresOf(node).length > 0 && callsUnknownInBranch(node));
}

/** A use may not enter it at all: `@lru_cache def total()`, `const fast = memoize(total)`. */
function isWrapped(graph: Graph, node: Node): boolean {
  const { unit, parent } = node;
  if (unit.kind === 'variable') return callsCache(graph, node);
  if (unit.kind !== 'function') return false;
  if (unit.hasCacheDecorator || (unit.decorators.length > 0 && callsMemoiser(graph, node))) return true;
  // In TypeScript, a method's decorator is a call in its class, and `const rates = once(() => …)` holds a function.
  return (parent?.kind === 'class' || parent?.kind === 'variable') && callsCache(graph, parent);
}

/** It uses a library's cache, or hands a function to one of the repository's. */
function callsCache(graph: Graph, node: Node): boolean {
  const sites = sitesOf(node);
  if (sites.some(({ kind, value }) => kind === 'call' && CACHE_NAME.test(namesOf(node.file, value).join('.'))))
    return true;
  return (node.kind === 'class' || sites.some(({ kind }) => kind === 'pass')) && callsMemoiser(graph, node);
}

function callsMemoiser(graph: Graph, { outgoing }: Node): boolean {
  return outgoing.some(({ kind, to }) => kind === 'call' && isMemoiser(graph, to));
}

/** Whether it calls a parameter and keeps the result, itself or in an inner function: `getOrMake(key, make)`, `memoize(f)`. */
function isMemoiser(graph: Graph, node: Node): boolean {
  const inner = nodesIn(graph, node).filter((each) => isInside(each, node));
  const parameters = [node, ...inner].flatMap(
    ({ unit }) => (unit.kind === 'function' && unit.signature?.parameters) || [],
  );
  const isParameter = ([first, method = 'call', ...rest]: string[]): boolean =>
    parameters.some(({ name }) => name === first) && ['call', 'apply'].includes(method) && rest.length === 0;
  const callsParameter = (each: Node): boolean =>
    sitesOf(each).some(({ kind, value }) => kind === 'call' && isParameter(namesOf(node.file, value)));
  return [node, ...inner].some((each) => lazyStoresOf(each).length > 0 && callsParameter(each));
}

/** If the store changes a top-level variable of the node's own file, the code that uses that variable. */
export function readersOf(graph: Graph, node: Node, { holder, target }: Store): Node[] {
  const { values, sites, imported } = node.file.facts;
  const root = rootOf(values, target);
  if (holder !== 'module' || imported.includes(root)) return [];
  const nodes = nodesIn(graph, node);
  const names = namesOf(node.file, target);
  const variables = nodes.filter((each) => each.unit.kind === 'variable' && names.includes(simpleName(each)));
  const inFile = sites.filter(({ value }) => rootOf(values, value) === root).map(({ unit }) => at(nodes, unit));
  // Top-level code has run before any test could store a value.
  return [...inFile, ...variables.flatMap(usesOf)].filter(
    ({ hub, unit }) => hub || !['module', 'variable', 'class'].includes(unit.kind),
  );
}

/** Top-level code has an edge to a definition only because it runs or wraps that definition. */
function usesOf({ incoming, parent }: Node): Node[] {
  return incoming.flatMap(({ from }) => (from === parent && parent.unit.kind !== 'function' ? [] : from));
}

function assigns(node: Node, name: string | undefined): boolean {
  return storesOf(node).some(
    ({ target, changesContents }) => !changesContents && namesOf(node.file, target).at(-1) === name,
  );
}

function nodesIn({ nodesOf }: Graph, { file, hub }: Node): Node[] {
  return (!hub && nodesOf.get(file.path)) || [];
}

function isInside({ parent }: Node, outer: Node): boolean {
  return parent !== null && (parent === outer || isInside(parent, outer));
}
