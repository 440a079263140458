// Finds the nodes of the graph that each edit affects.
import { MODULE_UNIT } from '../../facts/ids.ts';
import type { Graph, Node } from '../../graph/types.ts';
import { definitelyLoaded, isPossibleLoad, type Linker } from '../../languages/linker.ts';
import { at, groupBy, unique } from '../../support/collections.ts';
import type { Linkers, SourceFile } from '../../workspace/workspace.ts';
import type { Edit } from './edits.ts';
import { findPathStrings } from './path-strings.ts';

/** The nodes that one file's edit affects. */
export interface Impact {
  edit: Edit;
  /** The functions and tests whose own code differs. */
  bodies: Node[];
  /** The constants, classes and closures outside any function that hold a changed line. */
  declarations: Node[];
  /** The modules whose top-level code may behave differently: the file's own, or its importers' if it is gone. */
  modules: Node[];
  /** Code that names the file in a string, and so may read it. */
  readers: Node[];
}

/** `formerLinkers` still see the files that the change deletes or renames. It is null if there are none. */
export function findImpacts(graph: Graph, edits: readonly Edit[], formerLinkers: Linkers | null): Impact[] {
  const importers = formerLinkers
    ? formerImporters(graph, removedPaths(edits), formerLinkers)
    : new Map<string, Node[]>();
  const stringsFor = findPathStrings(graph.workspace);
  const readersOf = (path: string, isCode: boolean): Node[] =>
    stringsFor(path, isCode).map(({ file, unit }) => at(graph.nodesOf.get(file.path) ?? [], unit));
  return edits.map((edit) => {
    const nodes = graph.nodesOf.get(edit.file) ?? [];
    const topLevel = edit.code?.topLevel ?? true;
    const paths = [edit.file, edit.previousFile ?? edit.file];
    return {
      edit,
      bodies: edit.code?.units.map(({ id }) => at(nodes, id)) ?? [],
      declarations: topLevel ? changedDeclarations(edit, nodes) : [],
      modules: unique([...nodes.slice(0, topLevel ? 1 : 0), ...paths.flatMap((path) => importers.get(path) ?? [])]),
      readers: unique(paths.flatMap((path) => readersOf(path, edit.role !== 'prose' && edit.role !== 'other'))),
    };
  });
}

/** False for an edit to comments alone, and for a data file that no code imports. */
export function changesCode({ bodies, modules }: Impact): boolean {
  return bodies.length + modules.length > 0;
}

export function changesTests({ edit, bodies }: Impact): boolean {
  return edit.role === 'test' || bodies.some((node) => node.testCode);
}

/** The paths of deleted files, and the old paths of renamed ones. */
export function removedPaths(edits: readonly Edit[]): string[] {
  return edits.flatMap(({ status, file, previousFile }) => (status === 'deleted' ? file : (previousFile ?? [])));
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
    (node): node is Node => node !== undefined && ['variable', 'class', 'closure'].includes(node.unit.kind),
  );
}

/** For each removed path, the modules that would load it if it were still there. */
function formerImporters(graph: Graph, removed: string[], linkers: Linkers): Map<string, Node[]> {
  const { files, roles } = graph.workspace;
  const importers = new Map(removed.map((path): [string, Node[]] => [path, []]));
  const removedFrom = groupBy(removed, roles.packageOf);
  for (const file of files.values()) {
    const linker = linkers.get(file.language);
    for (const path of linker ? pathsLoadedBy(file, linker, removedFrom.get(file.package) ?? []) : [])
      importers.get(path)?.push(at(graph.nodesOf.get(file.path) ?? [], MODULE_UNIT));
  }
  return importers;
}

/** A file that loads or starts code which we cannot identify is taken to load all of `removedFromPackage`. */
function pathsLoadedBy({ path, facts, opaque }: SourceFile, linker: Linker, removedFromPackage: string[]): string[] {
  const resolutions = facts.imports.map((request) => linker.resolve(path, request));
  const loads = resolutions.flatMap((resolution) => resolution.loads);
  const targets = [
    ...resolutions.flatMap((resolution) => resolution.targets),
    ...facts.strings.flatMap(([, text]) => linker.resolveString(path, text)),
  ];
  const loadsUnknownCode = opaque || facts.spawns.length > 0 || loads.some(isPossibleLoad);
  return [
    ...targets.map(({ file }) => file),
    ...definitelyLoaded([...loads, ...linker.implicitLoads(path)]),
    ...(loadsUnknownCode ? removedFromPackage : []),
  ];
}
