// Finds the nodes of the graph that an edit to a file's own code affects.
import { testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node } from '../../graph/types.ts';
import { at, unique } from '../../support/collections.ts';
import { linkerOf } from '../../workspace/workspace.ts';
import type { CodeEdit, Edit } from './edits.ts';
import { importsChangeEffects } from './import-effects.ts';
import { typesWithOtherInterfaces } from './method-sets.ts';
import { findNameUsers } from './name-users.ts';

export interface CodeImpact {
  /** The functions and tests whose own code differs. */
  bodies: Node[];
  /** The constants, classes and closures outside any function that hold a changed line. */
  declarations: Node[];
  /** The modules whose top-level code may behave differently: the file's own, or those whose imports it breaks. */
  modules: Node[];
  /** The file's module, if loading it does the same as before, apart from binding some names to other values. */
  rebound: Node[];
  /** The code that can use those names. */
  users: Node[];
  /** The functions whose docstring differs. */
  documented: Node[];
}

export function findCodeImpact(graph: Graph, edit: Edit): CodeImpact {
  const nodes = graph.nodesOf.get(edit.file) ?? [];
  const [module] = nodes;
  const { code } = edit;
  const topLevel = code && module ? topLevelEditOf(graph, module, code) : 'effects';
  const names = topLevel === 'effects' ? null : topLevel;
  return {
    bodies: code?.units.map(({ id }) => at(nodes, id)) ?? [],
    declarations: topLevel ? changedDeclarations(edit, nodes) : [],
    modules: nodes.slice(0, topLevel === 'effects' ? 1 : 0),
    rebound: nodes.slice(0, names ? 1 : 0),
    users:
      code && names ? [...findNameUsers(graph, nodes, names), ...typesWithOtherInterfaces(graph, nodes, code)] : [],
    documented: code?.documented.map((id) => at(nodes, id)) ?? [],
  };
}

/** Adds what the file alone does not show: what its imports load, and whether a runner checks its types. */
function topLevelEditOf(graph: Graph, module: Node, code: CodeEdit): CodeEdit['topLevel'] {
  const { file } = module;
  const { topLevel, harmless, formerImports } = code;
  if (topLevel === 'effects') return 'effects';
  if (importsChangeEffects(graph, file, formerImports, topLevel?.neededModules ?? [])) return 'effects';
  // A type error stops the file that has it from loading, and a name's new value can have another type.
  const mayChangeTypes = topLevel !== null || harmless.includes('types');
  if (mayChangeTypes && isLoadedWithTypes(graph, module)) return 'effects';
  return topLevel && graph.exports.hasBrokenImport(file) ? 'effects' : topLevel;
}

function isLoadedWithTypes({ workspace, tests, loadedBy }: Graph, module: Node): boolean {
  return testsIn(tests, [module], loadedBy).some(({ file }) =>
    linkerOf(workspace.linkers, file).usesTypes?.(file.path),
  );
}

/** For each line number of a file, the innermost function that holds it, or failing that the innermost other unit. */
export function lineOwners(nodes: readonly Node[]): (Node | undefined)[] {
  const owners: (Node | undefined)[] = new Array((nodes[0]?.unit.endLine ?? 0) + 2);
  for (const node of nodes.slice(1)) {
    const { kind, line, endLine } = node.unit;
    if (kind === 'function' || owners[line]?.unit.kind !== 'function') owners.fill(node, line, endLine + 1);
  }
  return owners;
}

function changedDeclarations({ code, hunks }: Edit, nodes: Node[]): Node[] {
  const owners = lineOwners(nodes);
  const withAddedLine = (code?.lines ?? []).map((line) => owners[line]);
  // Deleted lines were inside a unit if the lines before and after them are.
  const withDeletedLine = hunks
    .filter((hunk) => hunk.new_count === 0)
    .map(({ new_start: line }) => (owners[line] === owners[line + 1] ? owners[line] : undefined));
  return unique([...withAddedLine, ...withDeletedLine]).filter(
    (node): node is Node => node !== undefined && ['variable', 'class', 'closure'].includes(node.kind),
  );
}
