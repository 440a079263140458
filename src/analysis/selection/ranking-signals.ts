// Collects the evidence that a test file exercises a change. `likely-tests.ts` turns it into a score and reasons.
import { posix } from 'node:path';
import type { Route } from '../../graph/search/likeliest.ts';
import { testsIn } from '../../graph/search/reachability.ts';
import { type Graph, isSourceFunction, type TestFile } from '../../graph/types.ts';
import { append, unique } from '../../support/collections.ts';
import { subjectFolders } from '../../workspace/module-names.ts';
import { changesCode, changesTests, editedNodes, type Impact } from '../change/impact.ts';
import type { Effect } from '../project-files/effect-finder.ts';
import { findUpdatedImports, type UpdatedImport } from './project-rules.ts';
import { routesToChange } from './routes.ts';
import type { TestNames } from './test-names.ts';
import { titleSimilarity } from './title-similarity.ts';

export interface RankingSignals {
  /** The test file itself changed. */
  edited: boolean;
  /** The changed files that it is named after. */
  namedAfter: string[];
  /** The changed files that it imports directly. */
  imports: string[];
  /** An updated dependency that it imports, or that a file which it imports does. */
  updated: UpdatedImport | undefined;
  /** Whether it loads a changed file, directly or not. */
  loads: 'definitely' | 'possibly' | null;
  /** It is in the same folder as a changed file. */
  sameFolder: boolean;
  /** Its folder matches that of a changed file, as `test/rpc` matches `src/rpc`. */
  parallelFolder: boolean;
  /** From 0 to 1: how far its titles share words with the name of a changed function. */
  titleSimilarity: number;
  /** For each changed function, the routes to it from the file's cases, the likeliest first. */
  routes: Route[][];
}

/** Only this many changed functions are compared with titles, which keeps the cost linear. */
const MAX_COMPARED_NAMES = 32;

export function collectSignals(
  graph: Graph,
  impacts: readonly Impact[],
  affected: readonly TestFile[],
  testNames: TestNames,
  effects: readonly Effect[],
): (test: TestFile) => RankingSignals {
  const edited = impacts.filter(changesCode);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  const editedTests = new Set(edited.filter(changesTests).map(({ edit }) => edit.file));
  const folders = new Set([...editedFiles].map((file) => posix.dirname(file)));
  const subjects = new Set([...editedFiles].map((file) => subjectFolders(file).join('/')));
  const namedAfter = sourcesByTestName(edited, testNames);
  const deletedImports = deletedFilesByImporter(edited);
  const loaders = loadersOf(graph, edited, affected);
  const routes = routesToChange(graph, impacts);
  const similarityOf = similarityToChange(graph, edited, affected);
  const updatedImportOf = findUpdatedImports(effects);
  return (test) => {
    const { path } = test.file;
    const imported = test.file.importedPaths.filter((file) => editedFiles.has(file) && file !== path);
    const isUnchanged = !editedFiles.has(path);
    return {
      edited: editedTests.has(path),
      namedAfter: namedAfter.get(test) ?? [],
      imports: unique([...imported, ...(deletedImports.get(path) ?? [])]),
      updated: updatedImportOf(test),
      loads: (isUnchanged && loaders.get(test)) || null,
      sameFolder: isUnchanged && folders.has(posix.dirname(path)),
      parallelFolder: subjects.has(subjectFolders(path).join('/')),
      titleSimilarity: similarityOf(test),
      routes: routes.get(test) ?? [],
    };
  };
}

function sourcesByTestName(edited: readonly Impact[], testNames: TestNames): Map<TestFile, string[]> {
  const sources = new Map<TestFile, string[]>();
  for (const { edit } of edited)
    for (const test of edit.role === 'source' ? testNames.namedAfter(edit.file) : []) append(sources, test, edit.file);
  return sources;
}

/** For each file, the deleted or renamed files that it still imports. */
function deletedFilesByImporter(edited: readonly Impact[]): Map<string, string[]> {
  const deleted = new Map<string, string[]>();
  for (const { edit, modules } of edited)
    for (const { file } of modules)
      if (file.path !== edit.file) append(deleted, file.path, edit.previousFile ?? edit.file);
  return deleted;
}

function loadersOf(
  graph: Graph,
  edited: readonly Impact[],
  affected: readonly TestFile[],
): Map<TestFile, RankingSignals['loads']> {
  const changed = edited.flatMap(editedNodes);
  const loaders = new Map<TestFile, RankingSignals['loads']>();
  for (const test of testsIn(affected, changed, graph.loadedBy)) loaders.set(test, 'possibly');
  for (const test of testsIn(affected, changed, graph.definitelyLoadedBy)) loaders.set(test, 'definitely');
  return loaders;
}

/** A test file's best similarity to the name of any changed or removed function. */
function similarityToChange(
  graph: Graph,
  edited: readonly Impact[],
  affected: readonly TestFile[],
): (test: TestFile) => number {
  const functions = edited.flatMap(({ edit, bodies }) => [
    ...bodies.filter(isSourceFunction).map(({ unit }) => unit),
    ...edit.removed,
  ]);
  const names = functions.slice(0, MAX_COMPARED_NAMES).map(({ name }) => name);
  return titleSimilarity(names, affected, graph.tests.length);
}
