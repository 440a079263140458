// Which edges the search for recorded callers must follow for an edit. The less that is new, the fewer it needs.
import { isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import { type Edge, isFunction, type Node } from '../../graph/types.ts';
import { at } from '../../support/collections.ts';
import type { Impact } from '../change/impact.ts';
import { unseenReaders } from './recorded-reads.ts';
import type { RecordedRuns } from './recorded-runs.ts';
import { sitesOf } from './unit-facts.ts';

export function edgeFilterFor(runs: RecordedRuns, impact: Impact): (edge: Edge) => boolean {
  const { edit, bodies, users, declarations, rebound } = impact;
  // The recorder is known to see the file's functions if it saw any of them.
  const isSeen = runs.isObserved(edit.file) && runs.functionsIn(edit.file).length > 0;
  const isCompiled = bodies.some((node) => isFunction(node) && node.unit.exposesBody);
  if (!edit.code || !isSeen || isCompiled || unseenReaders(runs, impact).length > 0) return isDefiniteOrPossible;
  const resigned = withNewSignature(runs, impact);
  if (rebound.length + resigned.length === 0) return isBelowTopLevel;
  const isNew = (node: Node): boolean =>
    !node.hub && !runs.knows(node) && (resigned.includes(node) || !isFunction(node));
  const addsOnlyHelpers =
    [...bodies, ...users].filter(isNew).every(isHelper) && declarations.length + edit.removed.length === 0;
  return addsOnlyHelpers ? isNoFrameworkLookup : isDefiniteOrPossible;
}

/** A new signature can matter to a test that never entered the function: express picks error handlers by their length. */
export function withNewSignature({ graph }: RecordedRuns, { edit }: Impact): Node[] {
  const nodes = graph.nodesOf.get(edit.file) ?? [];
  return edit.code?.units.flatMap(({ id, hasNewSignature }) => (hasNewSignature ? at(nodes, id) : [])) ?? [];
}

/** A plain function that other code calls by name. */
function isHelper({ unit, incoming }: Node): boolean {
  return (
    unit.kind === 'function' &&
    unit.method === null &&
    unit.decorators.length === 0 &&
    incoming.some(({ kind }) => kind === 'call')
  );
}

/** For edits to bodies alone. Listing a view that never ran in `urls.py` does not make every test run it. */
function isBelowTopLevel(edge: Edge): boolean {
  return isDefiniteOrPossible(edge) && (edge.from.hub || edge.from.parent !== null);
}

/**
 * The graph lets a framework such as Django use all of a module that a setting names, and for each test load any module
 * and look up any name. That is not needed for code which the repository is seen to use by name.
 */
export function isNoFrameworkLookup(edge: Edge): boolean {
  const { kind, from, to } = edge;
  const isTopLevel = !from.hub && ['module', 'variable', 'class'].includes(from.kind);
  if (!isTopLevel || !to.hub || kind === 'dispatch') return isDefiniteOrPossible(edge);
  const { imported } = from.file.facts;
  // As in `for name in dir(views)`.
  return kind === 'reference' && sitesOf(from).some((site) => site.kind !== 'call' && imported.includes(site.value));
}
