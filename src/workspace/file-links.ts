// Asks the linkers about every file, and summarises their answers.
import { unitKeyOf } from '../facts/unit-table.ts';
import { definitelyLoaded, isPossibleLoad, type Load, type Target } from '../languages/linker.ts';
import { append, memoize } from '../support/collections.ts';
import { combine, combineAll, type Hash, hashText } from '../support/hash.ts';
import { release } from './extraction/packed-facts.ts';
import type { Linking } from './source-file.ts';
import { type FileLinks, linkerOf, type SourceFile } from './workspace.ts';

const listHashes = new WeakMap<readonly string[], Hash>();

/** Sets each file's `links`. */
export function linkAllFiles(files: readonly SourceFile[], linking: Linking): void {
  const positions = new Map(linking.paths.map((path, index) => [path, index]));
  const positionsOf = (paths: string[]): Int32Array =>
    Int32Array.from(paths.flatMap((path) => positions.get(path) ?? []));
  const [imported, plugins] = [findImported(files), findPlugins(files)];
  const byPath = new Map(files.map((file) => [file.path, file]));
  for (const file of files) {
    const isImported = imported.has(file.path);
    const flags = { isImported, isPlugin: plugins.has(file.path), isTest: linking.testOf(file, isImported) !== null };
    const [imports, preloads] = [positionsOf(targetFiles(file)), positionsOf(definitelyLoaded(file.implicitLoads))];
    file.links = { ...flags, imports, preloads, hash: hashOfLinks(file, flags, linking, byPath) };
  }
  for (const { facts } of files) release(facts);
}

/** Covers every answer of a linker that `graph/` asks for while it makes this file's edges. */
export function hashOfLinks(
  file: SourceFile,
  { isTest, isPlugin }: Pick<FileLinks, 'isTest' | 'isPlugin'>,
  { linkers, aliases }: Linking,
  files: ReadonlyMap<string, SourceFile>,
): Hash {
  const { path, facts, resolutions, implicitLoads, declaredLoads } = file;
  const linker = linkerOf(linkers, file);
  const ofTargets = (targets: readonly Target[]): Hash =>
    combineAll(targets.map((target) => hashOfTarget(target, files)));
  const ofString = memoize((text: string) => ofTargets(linker.resolveString(path, text)));
  return combineAll([
    Number(isTest),
    Number(isPlugin),
    hashText(aliases.get(path) ?? ''),
    ...resolutions.map(({ targets, loads }) => combine(ofTargets(targets), hashOfLoads(loads))),
    hashOfLoads(implicitLoads),
    declaredLoads ? hashOfLoads(declaredLoads) : 0,
    hashOfLoads(isTest ? (linker.unparsedTestLoads?.(path) ?? []) : []),
    hashText([...linker.submodules(path)].join()),
    combineAll(facts.strings.map(([, text]) => ofString(text))),
    combineAll(
      facts.http.map((fact) =>
        fact.kind === 'mount' && typeof fact.mounted === 'string' ? ofString(fact.mounted) : 0,
      ),
    ),
  ]);
}

/** Many loads share one list, so its hash is kept. */
export function hashOfList(paths: readonly string[]): Hash {
  const hash = listHashes.get(paths) ?? combineAll(paths.map(hashText));
  listHashes.set(paths, hash);
  return hash;
}

/** Returns a function that gives the files whose imports refer to a path. */
export function indexImporters(files: readonly SourceFile[], paths: readonly string[]): (path: string) => SourceFile[] {
  let importers: Map<string | undefined, SourceFile[]> | undefined;
  return (path) => {
    if (!importers) {
      importers = new Map();
      for (const file of files) for (const index of new Set(file.links.imports)) append(importers, paths[index], file);
    }
    return importers.get(path) ?? [];
  };
}

/** A unit counts by its key, since its index changes when another is added above it. */
function hashOfTarget({ file, unit, members = [] }: Target, files: ReadonlyMap<string, SourceFile>): Hash {
  const owner = unit === undefined ? undefined : files.get(file);
  const key = owner ? combine(fileKeyOf(owner), unitKeyOf(owner.summary.units, unit ?? 0)) : 0;
  return combine(hashText(`${file} ${members}`), key);
}

function hashOfLoads(loads: readonly Load[]): Hash {
  return combineAll(
    loads.map((load) =>
      combine(hashText(load.kind), isPossibleLoad(load) ? hashOfList(load.files) : hashText(load.file)),
    ),
  );
}

/** Identifies a file together with what other files' edges depend on, besides its content. */
export function fileKeyOf({ path, role, package: folder }: Pick<SourceFile, 'path' | 'role' | 'package'>): Hash {
  return hashText(`${role} ${folder} ${path}`);
}

function targetFiles({ resolutions }: SourceFile): string[] {
  return resolutions.flatMap(({ targets }) => targets.map((target) => target.file));
}

function findImported(files: readonly SourceFile[]): Set<string> {
  const imported = new Set<string>();
  for (const file of files) {
    // A test that asks for a fixture of its own file refers to that file.
    for (const path of [...targetFiles(file), ...definitelyLoaded(file.implicitLoads)])
      if (path !== file.path) imported.add(path);
  }
  return imported;
}

function findPlugins(files: readonly SourceFile[]): Set<string> {
  const lists = new Set<readonly string[]>();
  for (const { resolutions } of files)
    for (const { loads } of resolutions)
      for (const load of loads) if (load.kind === 'possible_by_name') lists.add(load.files);
  return new Set([...lists].flat());
}
