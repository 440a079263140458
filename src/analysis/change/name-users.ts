// Finds the code, in any file, that can use the top-level names which an edit changes.
import { dottedMemberOf, importTerm } from '../../facts/terms.ts';
import type { ExportUse, Graph, Node } from '../../graph/types.ts';
import { at, unique } from '../../support/collections.ts';
import type { NameEdit } from './name-edits.ts';

/** `nodes` are those of the edited file. A module in the result may fail, or do something else, when it is loaded. */
export function findNameUsers(graph: Graph, nodes: readonly Node[], edit: NameEdit): Node[] {
  const module = at(nodes, 0);
  const reexported = edit.exportedModules.flatMap((specifier) => graph.exports.namesOf(module.file, specifier));
  const names = unique([...edit.exports, ...reexported]);
  const elsewhere = graph.exports.usesOf(module.file, names, edit.removedExports).map(userOf);
  const inFile = edit.users.map((id) => at(nodes, id));
  // As in `vars(import_module(name))`, a name that no code uses is presumably looked up by a computed name.
  const isUnused = names.length > 0 && elsewhere.length + inFile.length === 0;
  const computedLoads = isUnused ? module.incoming.flatMap(({ from }) => (from.hub ? from : [])) : [];
  const definitions = edit.definitions.flatMap((id) => standInsFor(at(nodes, id)));
  return unique([...definitions, ...inFile, ...elsewhere, ...computedLoads, ...codeNaming(graph, edit.removedExports)]);
}

/**
 * A Python module has an edge to each of its variables, in case a framework reads them, so every test that loads it
 * reaches them. The uses within the file are known by name, which leaves those in other files.
 */
function standInsFor(definition: Node): Node[] {
  if (definition.kind !== 'variable') return [definition];
  return definition.incoming.flatMap(({ from }) => (from.hub || from.file !== definition.file ? from : []));
}

function userOf({ node, inspects }: ExportUse): Node {
  return inspects && runsOnLoad(node) ? node.module : node;
}

function runsOnLoad({ kind, parent }: Node): boolean {
  return parent === null || ((kind === 'variable' || kind === 'class') && runsOnLoad(parent));
}

/** A removed name may still be in a string, as in `patch("shop.cart.total")`, or be that of a fixture. */
function codeNaming({ workspace, nodesOf }: Graph, names: readonly string[]): Node[] {
  const removed = new Set(names);
  const files = names.flatMap((name) => [
    ...workspace.filesWith(`string ${name}`),
    ...workspace.filesWith(importTerm(name)),
  ]);
  return unique(files).flatMap(({ path, facts }) => {
    const dotted = facts.strings.filter(([, text]) => removed.has(dottedMemberOf(text) ?? ''));
    const fixtures = facts.imports.filter(({ kind, specifier }) => kind === 'fixture' && removed.has(specifier));
    const units = [...dotted.map(([unit]) => unit), ...fixtures.map(({ unit }) => unit)];
    return units.map((unit) => at(nodesOf.get(path) ?? [], unit));
  });
}
