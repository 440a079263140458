// Recognises a value that is computed on first use: `if (!this.rates) this.rates = load()`.
import type { ValueId } from '../../facts/ids.ts';
import { rootOf, type Store } from '../../facts/stores.ts';
import { type Node, simpleName } from '../../graph/types.ts';
import { at } from '../../support/collections.ts';
import { namesOf, sitesOf, storesOf } from './unit-facts.ts';

/** The first word of the usual names of methods that store a value: `put`, `addHandler`, `write_text`. */
const WRITER = /^(?:add|put|read|register|save|set|store|write)(?![a-z])/;

/** The stores that the node makes only after it has looked at their target, itself or in a function of the same file. */
export function lazyStoresOf(node: Node): Store[] {
  const { file, outgoing } = node;
  // A callback only changes the variables of one call: `items.forEach((a) => { if (a > most) most = rate(a); })`.
  const own = storesOf(node).filter(
    (store) =>
      !(store.holder === 'instance' && isConstructor(node) && !store.changesContents) &&
      !(store.holder === 'closure' && isArgument(node)) &&
      (store.holder !== 'given' || isReturned(node, store)),
  );
  const callees = outgoing.flatMap(({ kind, to }) =>
    kind === 'call' && to.file === file && !isConstructor(to) ? to : [],
  );
  const ofCallees = callees.flatMap((callee) => {
    const calls = sitesOf(node).filter(
      ({ kind, value }) => kind === 'call' && namesOf(file, value).at(-1) === simpleName(callee),
    );
    return storesOf(callee).filter(
      (store) =>
        store.holder !== 'closure' && store.holder !== 'given' && calls.some((call) => isGuarded(node, store, call)),
    );
  });
  return [...own.filter((store) => store.ifUnset || isGuarded(node, store, store)), ...ofCallees];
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
      isGuarded(node, { target: method.of }, site)
    );
  });
}

/** Whether it calls, in a branch, what it was given or has looked up: `factory()`, `makers[name]()`, `super().__call__()`. */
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
      (isLookedUp(value) || (callee.kind === 'variable' && callee.assigned.every(isLookedUp)))
    );
  });
}

/** In `function View() {}` with `View.prototype.render = …`, the function stands for the class. */
export function isConstructor(node: Node): boolean {
  const { file, unit } = node;
  if (file.language.semantics.constructors.includes(simpleName(node))) return true;
  return unit.kind === 'function' && unit.method === null && storesOf(node).some(({ holder }) => holder === 'instance');
}

/**
 * Whether the write is in a branch, the node has used the target's name before that branch, and it then calls something
 * that may be the repository's. `if (!res.locals) res.locals = {}` keeps no result.
 */
function isGuarded(node: Node, { target }: Pick<Store, 'target'>, write: { index: number; chance: number }): boolean {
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
  if (!use && !isNamed) return false;
  return sites.some(
    ({ kind, value, index, chance }) =>
      kind === 'call' &&
      index >= (use?.index ?? 0) &&
      chance < 1 &&
      at(values, rootOf(values, value)).kind !== 'external',
  );
}

/** Most changes to an argument are the function's result, as in `response.vary.add(name)`. A cache returns the value. */
function isReturned({ file, unit }: Node, { target, ifUnset }: Store): boolean {
  const names = namesOf(file, target);
  return ifUnset || (names.length > 1 && unit.returns.some((id) => namesOf(file, id).includes(names.at(-1) ?? '')));
}

/** Whether it is written as an argument of a call. */
function isArgument({ file: { facts }, unit, parent }: Node): boolean {
  const passed = (parent ? sitesOf(parent) : []).flatMap(({ kind, value }) =>
    kind === 'pass' ? at(facts.values, value) : [],
  );
  return passed.some((value) => value.kind === 'unit' && facts.units[value.unit] === unit);
}
