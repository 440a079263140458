// Which outlined test files must be parsed for a change. It works on whole files and follows every way in which one
// can lead to another, so that the graph of a test file which it leaves out could have no path to the change.
import { extensionsIn } from '../graph/build.ts';
import type { Linker } from '../languages/language.ts';
import type { SourceFile, Workspace } from '../languages/workspace.ts';
import { append, closure } from '../support/collections.ts';
import { readersIn } from './readers.ts';

/** A file, or a list of files that many share as a doubt. */
type Stop = string | readonly string[];

export function relevantOutlines(workspace: Workspace, changed: readonly string[]): string[] {
  const files = [...workspace.files.values()];
  const outlined = files.filter((file) => file.outlined);
  if (outlined.length === 0) return [];
  const readersOf = readersIn(workspace);
  const readers = changed.flatMap((path) => readersOf(path, workspace.files.has(path)).map(({ file }) => file.path));
  const wild = files.filter(({ opaque, facts }) => opaque || facts.spawns.length > 0).map(({ path }) => path);
  const sources = sourcesIn(workspace);
  const leading = closure<Stop>([...changed, ...readers, ...wild], (stop) => sources.get(stop) ?? []);
  const isRelevant = (file: SourceFile): boolean =>
    leading.has(file.path) || sources.has(file.path) || hingesOnImports(workspace, file);
  return outlined.filter(isRelevant).map(({ path }) => path);
}

/** For each stop, those that lead to it in one step. */
function sourcesIn(workspace: Workspace): Map<Stop, Stop[]> {
  const sources = new Map<Stop, Stop[]>();
  const connect = (from: Stop, to: Stop): void => {
    if (typeof to !== 'string' && !sources.has(to)) for (const path of to) append(sources, path, to);
    if (from !== to) append(sources, to, from);
  };
  for (const file of workspace.files.values()) {
    for (const stop of stopsAfter(workspace, file)) if (stop.length > 0) connect(file.path, stop);
  }
  // Whoever uses a type can call a method that another file gives it, without importing that file.
  for (const [extended, extending] of extensionsIn(workspace)) connect(extended.path, extending.path);
  return sources;
}

function stopsAfter({ linkers }: Workspace, file: SourceFile): Stop[] {
  const linker = linkers.get(file.language) as Linker;
  const { path, resolutions, facts } = file;
  return [
    ...importsOf(file),
    ...resolutions.flatMap(({ loads = [], doubts = [] }) => [...loads, doubts]),
    ...linker.preloads(path),
    ...facts.strings.flatMap(([, text]) => linker.named(path, text).map((target) => target.file)),
    linker.doubts?.(path) ?? [],
    ...(file.test ? [...linkers.values()].map(({ nativeLibraries }) => nativeLibraries) : []),
  ];
}

function importsOf(file: SourceFile): string[] {
  return file.resolutions.flatMap(({ targets }) => targets.map((target) => target.file));
}

/** An outline may hold an import too many, which must decide nothing. */
function hingesOnImports(workspace: Workspace, file: SourceFile): boolean {
  return (
    workspace.linkers.get(file.language)?.importPicksRunner?.(file.path) ||
    importsOf(file).some((path) => differsIfImported(workspace, path))
  );
}

/** Whether a file is a test, or deserves a warning, can depend on whether any other imports it. */
function differsIfImported({ files, linkers }: Workspace, path: string): boolean {
  const file = files.get(path);
  if (!file) return false;
  const isTest = (isImported: boolean): boolean =>
    linkers.get(file.language)?.testTarget(path, isImported, false) !== null;
  return file.outlined || file.opaque || (file.role === 'test' && isTest(true) !== isTest(false));
}
