// Finds the nodes of the graph that each edit affects.
import type { Graph, Node } from '../../graph/types.ts';
import { at, memoize, unique } from '../../support/collections.ts';
import { isWithin } from '../../support/paths.ts';
import type { Linkers } from '../../workspace/workspace.ts';
import type { Edit } from './edits.ts';
import type { FileReferences } from './file-references.ts';
import { formerImporters } from './former-importers.ts';
import { type IsAddedOrRemoved, type Reader, Readers } from './readers.ts';

/** The nodes that one file's edit affects. */
export interface Impact {
  edit: Edit;
  /** The functions and tests whose own code differs. */
  bodies: Node[];
  /** The constants, classes and closures outside any function that hold a changed line. */
  declarations: Node[];
  /** The modules whose top-level code may behave differently: the file's own, or those whose imports it breaks. */
  modules: Node[];
  /** Code that may read the file: it reads a path that fits, or names the file in a string. */
  readers: Node[];
  /** The files that are not code and that name this one, at any depth. Whatever uses one of them may use this file. */
  referrers: Referrer[];
}

export interface Referrer {
  path: string;
  /** Its own node, if code imports it. */
  modules: Node[];
  readers: Node[];
}

/** `formerLinkers` see the repository as it was. It is null unless the change can alter what an import means. */
export function findImpacts(
  graph: Graph,
  edits: readonly Edit[],
  formerLinkers: Linkers | null,
  references: FileReferences,
): Impact[] {
  const importers = formerLinkers ? formerImporters(graph, edits, formerLinkers) : new Map<string, Node[]>();
  const readers = new Readers(graph.workspace);
  const isAddedOrRemoved = findAddedOrRemoved(graph.workspace.paths, edits);
  const nodesAt = (places: readonly Reader[]): Node[] =>
    unique(places.map(({ file, unit }) => at(graph.nodesOf.get(file.path) ?? [], unit)));
  const referrerAt = memoize(
    (path: string): Referrer => ({
      path,
      modules: graph.nodesOf.get(path) ?? [],
      readers: nodesAt(readers.ofReferrer(path)),
    }),
  );
  return edits.map((edit) => {
    const nodes = graph.nodesOf.get(edit.file) ?? [];
    const topLevel = edit.code?.topLevel ?? true;
    const paths = unique([edit.file, edit.previousFile ?? edit.file]);
    const isCode = edit.role !== 'prose' && edit.role !== 'other';
    const changesBehaviour = topLevel || edit.code?.units.length !== 0;
    const places = paths.flatMap((path) => [
      ...readers.of(path, isCode, isAddedOrRemoved),
      ...(changesBehaviour ? readers.thatMayRun(path) : []),
    ]);
    return {
      edit,
      bodies: edit.code?.units.map(({ id }) => at(nodes, id)) ?? [],
      declarations: topLevel ? changedDeclarations(edit, nodes) : [],
      modules: unique([...nodes.slice(0, topLevel ? 1 : 0), ...paths.flatMap((path) => importers.get(path) ?? [])]),
      readers: nodesAt(places),
      referrers: changesBehaviour ? unique(paths.flatMap((path) => references.get(path) ?? [])).map(referrerAt) : [],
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

/** For each line number of a file, the innermost function that holds it, or failing that the innermost other unit. */
export function lineOwners(nodes: readonly Node[]): (Node | undefined)[] {
  const owners: (Node | undefined)[] = new Array((nodes[0]?.unit.endLine ?? 0) + 2);
  for (const node of nodes.slice(1)) {
    const { kind, line, endLine } = node.unit;
    if (kind === 'function' || owners[line]?.unit.kind !== 'function') owners.fill(node, line, endLine + 1);
  }
  return owners;
}

/** A folder is added or removed if it holds no file that both versions have. */
function findAddedOrRemoved(paths: ReadonlySet<string>, edits: readonly Edit[]): IsAddedOrRemoved {
  const added = new Set(edits.flatMap(({ status, file }) => (status === 'modified' ? [] : file)));
  const kept = [...paths].filter((path) => !added.has(path));
  return memoize((entry: string) => !kept.some((path) => isWithin(path, entry)));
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
