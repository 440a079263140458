// Finds the nodes of the graph that each edit affects.
import { MODULE_UNIT } from '../../facts/ids.ts';
import type { Graph, Node } from '../../graph/types.ts';
import { at, lazy, memoize, unique } from '../../support/collections.ts';
import { isWithin } from '../../support/paths.ts';
import type { Linkers } from '../../workspace/workspace.ts';
import { type CodeImpact, findCodeImpact } from './code-impact.ts';
import type { Edit } from './edits.ts';
import type { FileReferences } from './file-references.ts';
import { formerAutoImporters, formerImporters } from './former-importers.ts';
import { type IsAddedOrRemoved, type Reader, Readers } from './readers.ts';

/** The nodes that one file's edit affects. */
export interface Impact extends CodeImpact {
  edit: Edit;
  /** Code that may read the file: it reads a path that fits, names the file in a string, or is among `including`. */
  readers: Node[];
  /** See `Linker.codeIncluding`. */
  including: Node[];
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
    const own = findCodeImpact(graph, edit);
    const paths = unique([edit.file, edit.previousFile ?? edit.file]);
    const isCode = edit.role !== 'prose' && edit.role !== 'other';
    const changesBehaviour = !edit.code || edit.code.topLevel !== null || changesCode(own);
    const places = paths.flatMap((path) => [
      ...readers.of(path, isCode, isAddedOrRemoved),
      ...(changesBehaviour ? readers.thatMayRun(path) : []),
    ]);
    const including = paths.flatMap((path) => codeIncluding(graph, path));
    return {
      ...own,
      including,
      edit,
      modules: unique([
        ...own.modules,
        ...paths.flatMap((path) => importers.get(path) ?? []),
        ...formerAutoImporters(graph, edit),
      ]),
      readers: unique([...nodesAt(places), ...including]),
      referrers: changesBehaviour ? unique(paths.flatMap((path) => references.get(path) ?? [])).map(referrerAt) : [],
    };
  });
}

function codeIncluding({ workspace, nodesOf }: Graph, path: string): Node[] {
  const targets = [...workspace.linkers.values()].flatMap((linker) => linker.codeIncluding?.(path) ?? []);
  return targets.flatMap(({ file, unit = MODULE_UNIT }) => nodesOf.get(file)?.[unit] ?? []);
}

/** The readers, without the modules that have the file only because of where it lies, as every test beside `testdata/` does. */
export function specificReaders({ readers, including }: Impact): Node[] {
  const byPlace = new Set(including.filter(({ kind }) => kind === 'module'));
  return readers.filter((node) => !byPlace.has(node));
}

/** The nodes that differ themselves. Empty for an edit to comments alone, and for a data file that no code imports. */
export function editedNodes({ bodies, modules, rebound }: CodeImpact): Node[] {
  return [...modules, ...rebound, ...bodies];
}

export function changesCode(impact: CodeImpact): boolean {
  return editedNodes(impact).length > 0;
}

export function changesTests({ edit, bodies }: Impact): boolean {
  return edit.role === 'test' || bodies.some((node) => node.testCode);
}

/** A folder is added or removed if it holds no file that both versions have. */
export function findAddedOrRemoved(paths: ReadonlySet<string>, edits: readonly Edit[]): IsAddedOrRemoved {
  const added = new Set(edits.flatMap(({ status, file }) => (status === 'modified' ? [] : file)));
  const kept = lazy(() => [...paths].filter((path) => !added.has(path)));
  return memoize((entry: string) => !kept().some((path) => isWithin(path, entry)));
}
