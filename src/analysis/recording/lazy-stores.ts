// Recognises a value that is computed on first use: `if (!this.rates) this.rates = load()`.
import type { ValueId } from '../../facts/ids.ts';
import { chainOf, rootOf, type Store } from '../../facts/stores.ts';
import { type Node, simpleName } from '../../graph/types.ts';
import { at } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { namesOf, sitesOf, storesOf } from './unit-facts.ts';

/** The first word of the usual names of methods that store a value: `put`, `addHandler`, `write_text`. */
const WRITER = /^(?:add|put|read|register|save|set|store|write)(?![a-z])/;

export interface LazyStore {
  store: Store;
  /** The names that are used between the test and the write. Undefined if that is not known. */
  computedBy?: string[];
}

/** The stores that the node makes only after it has looked at their target, itself or in a function of the same file. */
export function lazyStoresOf(node: Node): LazyStore[] {
  const { file, outgoing } = node;
  const guarded = (store: Store, write: Write): LazyStore[] => {
    const computedBy = namesUnderGuard(node, store.target, write);
    return computedBy.length > 0 ? [{ store, computedBy }] : [];
  };
  const own = storesOf(node).filter((store) => mayOutliveCall(node, store));
  const callees = outgoing.flatMap(({ kind, to }) =>
    kind === 'call' && to.file === file && !isConstructor(to) ? to : [],
  );
  const ofCallees = callees.flatMap((callee) => {
    const calls = sitesOf(node).filter(
      ({ kind, value }) => kind === 'call' && namesOf(file, value).at(-1) === simpleName(callee),
    );
    const stores = storesOf(callee).filter(({ holder }) => holder !== 'closure' && holder !== 'given');
    return stores.flatMap((store) => calls.flatMap((call) => guarded(store, call)));
  });
  return [...own.flatMap((store) => (store.ifUnset ? { store } : guarded(store, store))), ...ofCallees];
}

function mayOutliveCall(node: Node, { holder, target, changesContents, ifUnset = false }: Store): boolean {
  if (holder === 'instance') return changesContents || !isConstructor(node);
  // A callback only changes the variables of one call: `items.forEach((a) => { if (a > most) most = rate(a); })`.
  if (holder === 'closure') return !isArgument(node);
  // `sys.stdout = wrap(sys.stdout)` replaces a part of a library, and keeps no result.
  if (holder === 'module') return changesContents || !isOfLibrary(node.file, target);
  if (holder !== 'given' || ifUnset) return true;
  // Most changes to an argument are the function's result, as in `response.vary.add(name)`. A cache returns the value.
  const { values } = node.file.facts;
  const stored = chainOf(values, target).slice(0, -1);
  return node.unit.returns.some((id) => chainOf(values, id).some((part) => stored.includes(part)));
}

function isOfLibrary({ facts: { values }, resolutions }: SourceFile, target: ValueId): boolean {
  const root = at(values, rootOf(values, target));
  const sources = root.kind === 'variable' ? root.assigned.map((id) => at(values, rootOf(values, id))) : [];
  return sources.some((source) => source.kind === 'import' && resolutions[source.import]?.targets.length === 0);
}

/**
 * Whether it fills an object through that object's own methods, after looking at it: `if (!store.find(key))
 * store.put(key, load())`. The object must outlive the call, so it is no parameter and no literal.
 */
export function fillsThroughMethod(node: Node): boolean {
  const { file, unit } = node;
  const { values } = file.facts;
  const parameters = (unit.kind === 'function' && unit.signature?.parameters.map(({ name }) => name)) || [];
  const isKept = (target: ValueId, method: string): boolean => {
    const id = rootOf(values, target);
    const root = at(values, id);
    if (root.kind !== 'variable' || [...parameters, ...file.language.semantics.receiverNames].includes(root.name))
      return false;
    const kinds = root.assigned.map((assigned) => at(values, assigned).kind);
    // A call's result may be shared, as `getLogger()` is. But `set` on one nearly always builds a new element or response.
    return file.facts.imported.includes(id) || kinds.includes('unit') || (kinds.includes('result') && method !== 'set');
  };
  return sitesOf(node).some((site) => {
    const method = at(values, site.value);
    return (
      site.kind === 'call' &&
      method.kind === 'member' &&
      WRITER.test(method.name) &&
      isKept(method.of, method.name) &&
      namesUnderGuard(node, method.of, site).length > 0
    );
  });
}

/** Whether it calls, in a branch, what it has looked up: `makers[name]()`, `super().__call__()`. */
export function callsUnknownInBranch(node: Node): boolean {
  const { values } = node.file.facts;
  const isLookedUp = (id: ValueId): boolean => {
    const value = at(values, id);
    if (value.kind === 'either') return value.options.some(isLookedUp);
    return value.kind === 'element' || at(values, rootOf(values, id)).kind === 'bases';
  };
  return sitesOf(node).some(({ kind, value, chance }) => {
    const callee = at(values, value);
    return (
      kind === 'call' &&
      chance < 1 &&
      (isLookedUp(value) || (callee.kind === 'variable' && callee.assigned.some(isLookedUp)))
    );
  });
}

/** In `function View() {}` with `View.prototype.render = …`, the function stands for the class. */
export function isConstructor(node: Node): boolean {
  const { file, unit } = node;
  if (file.language.semantics.constructors.includes(simpleName(node))) return true;
  return unit.kind === 'function' && unit.method === null && storesOf(node).some(({ holder }) => holder === 'instance');
}

type Write = Pick<Store, 'index' | 'chance'>;

/**
 * If the node uses the target's name and then writes to it in a branch, the names that it uses in branches
 * from that use to the end of the write's branch. None for `if (!res.locals) res.locals = {}`, which keeps no result.
 */
function namesUnderGuard(node: Node, target: ValueId, write: Write): string[] {
  const { file, unit } = node;
  const { values, strings, units } = file.facts;
  const name = namesOf(file, target).at(-1) ?? '';
  const sites = sitesOf(node);
  const use = sites.find(
    ({ kind, value, index, chance }) =>
      kind !== 'write' && index < write.index && chance > write.chance && namesOf(file, value).includes(name),
  );
  // As in `hasattr(self, "rates")`.
  const isNamed = write.chance < 1 && strings.some(([id, text]) => text === name && units[id] === unit);
  if (!use && !isNamed) return [];
  const end = sites.find(({ index, chance }) => index >= write.index && chance > write.chance)?.index ?? Infinity;
  const under = sites.filter(({ index, chance }) => index >= (use?.index ?? 0) && index < end && chance < 1);
  const isOwn = (value: ValueId): boolean => at(values, rootOf(values, value)).kind !== 'external';
  if (!under.some(({ kind, value }) => kind === 'call' && isOwn(value))) return [];
  return under.map(({ value }) => namesOf(file, value).at(-1) ?? '');
}

/** Whether it is written as an argument of a call. */
function isArgument({ file: { facts }, unit, parent }: Node): boolean {
  const passed = (parent ? sitesOf(parent) : []).flatMap(({ kind, value }) =>
    kind === 'pass' ? at(facts.values, value) : [],
  );
  return passed.some((value) => value.kind === 'unit' && facts.units[value.unit] === unit);
}
