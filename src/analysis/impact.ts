// Places a change in the graph.
import type { Graph, Node } from '../graph/types.ts';
import type { Language, Linker } from '../languages/language.ts';
import type { SourceFile } from '../languages/workspace.ts';
import { at, groupBy, unique } from '../support/collections.ts';
import type { Edit } from './edits.ts';
import { readersIn } from './readers.ts';

/** The nodes that one file's edit touches. */
export interface Impact {
  edit: Edit;
  /** Functions and tests whose own code differs. */
  bodies: Node[];
  /** Constants, classes and closures outside any function that hold a changed line. */
  declarations: Node[];
  /** Top levels that may now behave otherwise: the file's own, or those of the files that imported it before it went. */
  modules: Node[];
  /** Code that names the file in a string, and so may read it. */
  readers: Node[];
}

export function locateEdits(
  graph: Graph,
  edits: readonly Edit[],
  formerLinkers: ReadonlyMap<Language, Linker> | null,
): Impact[] {
  const importers = formerLinkers ? formerImporters(graph, goneFiles(edits), formerLinkers) : new Map<string, Node[]>();
  const mentionsOf = readersIn(graph.workspace);
  const readersOf = (path: string, isCode: boolean): Node[] =>
    mentionsOf(path, isCode).map(({ file, unit }) => at(graph.nodesOf.get(file.path) ?? [], unit));
  return edits.map((edit) => {
    const nodes = graph.nodesOf.get(edit.file) ?? [];
    const bodies = edit.code?.units.map(({ id }) => at(nodes, id)) ?? [];
    const topLevel = edit.code?.topLevel ?? true;
    const names = [edit.file, edit.previousFile ?? edit.file];
    return {
      edit,
      bodies,
      declarations: topLevel ? declarationsOf(edit, nodes) : [],
      modules: unique([...nodes.slice(0, topLevel ? 1 : 0), ...names.flatMap((name) => importers.get(name) ?? [])]),
      readers: unique(names.flatMap((name) => readersOf(name, edit.role !== 'prose' && edit.role !== 'other'))),
    };
  });
}

/** False for an edit to comments alone, and for a file that no code loads. */
export function changesCode({ bodies, modules }: Impact): boolean {
  return bodies.length + modules.length > 0;
}

export function changesTests({ edit, bodies }: Impact): boolean {
  return edit.role === 'test' || bodies.some((node) => node.testCode);
}

export function goneFiles(edits: readonly Edit[]): string[] {
  return edits.flatMap(({ status, file, previousFile }) => (status === 'deleted' ? file : (previousFile ?? [])));
}

function declarationsOf({ code, hunks }: Edit, nodes: Node[]): Node[] {
  const removedAfter = hunks.filter((hunk) => hunk.new_count === 0).map((hunk) => hunk.new_start);
  const owners = lineOwners(nodes);
  const touched = [
    ...(code?.lines ?? []).map((line) => owners[line]),
    ...removedAfter.map((line) => (owners[line] === owners[line + 1] ? owners[line] : undefined)),
  ];
  return unique(touched).filter(
    (node): node is Node => node !== undefined && ['variable', 'class', 'closure'].includes(node.unit.kind),
  );
}

/** For each line, the innermost function, or else the innermost other unit, that holds it. */
export function lineOwners(nodes: readonly Node[]): (Node | undefined)[] {
  const owners: (Node | undefined)[] = new Array((nodes[0]?.unit.endLine ?? 0) + 2);
  for (const node of nodes.slice(1)) {
    const { kind, line, endLine } = node.unit;
    if (kind === 'function' || owners[line]?.unit.kind !== 'function') owners.fill(node, line, endLine + 1);
  }
  return owners;
}

/** Resolves the imports again as if the files were still there. */
function formerImporters(graph: Graph, gone: string[], linkers: ReadonlyMap<Language, Linker>): Map<string, Node[]> {
  const { files, layout } = graph.workspace;
  const importers = new Map(gone.map((path): [string, Node[]] => [path, []]));
  const goneFrom = groupBy(gone, layout.packageOf);
  const loadedBy = (file: SourceFile, linker: Linker): string[] => {
    const resolutions = file.facts.imports.map((request) => linker.resolve(file.path, request));
    const doubts =
      file.opaque || file.facts.spawns.length > 0 || resolutions.some(({ doubts = [] }) => doubts.length > 0);
    const named = file.facts.strings.flatMap(([, text]) => linker.named(file.path, text).map((target) => target.file));
    const loads = resolutions.flatMap(({ targets, loads = [] }) => [...targets.map((target) => target.file), ...loads]);
    return [...loads, ...named, ...linker.preloads(file.path), ...(doubts ? (goneFrom.get(file.package) ?? []) : [])];
  };
  for (const file of files.values()) {
    const linker = linkers.get(file.language);
    for (const path of linker ? loadedBy(file, linker) : [])
      importers.get(path)?.push(at(graph.nodesOf.get(file.path) ?? [], 0));
  }
  return importers;
}
