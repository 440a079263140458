// Decides whether adding, removing or reordering a file's imports changes more than the names that they bind.
import type { Import } from '../../facts/file-facts.ts';
import { MODULE_UNIT } from '../../facts/ids.ts';
import { definitelyLoaded, isPossibleLoad } from '../../languages/linker.ts';
import { reachableFrom, unique } from '../../support/collections.ts';
import { linkerOf, type SourceFile, type Workspace } from '../../workspace/workspace.ts';

/** What an import loads, at any depth. */
interface Loaded {
  files: Set<string>;
  /** The files and libraries among them that may have effects, in the order in which they are found. */
  effects: string[];
}

/** True if other code with effects is loaded, or the same in another order, or if a new import is part of a cycle. */
export function importsChangeEffects(workspace: Workspace, file: SourceFile, former: readonly Import[]): boolean {
  const [before, after] = [specifiersOf(former), specifiersOf(file.facts.imports)];
  if (file.language.semantics.libraryOf === null || before.join('\0') === after.join('\0')) return false;
  // A Python module's packages are loaded before it, whatever it imports.
  const preloaded = new Set(definitelyLoaded(file.implicitLoads));
  const loadedBy = (specifiers: readonly string[]): Loaded => findLoaded(workspace, file, specifiers, preloaded);
  const added = after.filter((specifier) => !before.includes(specifier));
  return loadedBy(added).files.has(file.path) || loadedBy(before).effects.join() !== loadedBy(after).effects.join();
}

function specifiersOf(imports: readonly Import[]): string[] {
  return unique(
    imports.flatMap(({ kind, unit, specifier }) => (kind === 'module' && unit === MODULE_UNIT ? specifier : [])),
  );
}

function findLoaded(
  workspace: Workspace,
  importer: SourceFile,
  specifiers: readonly string[],
  preloaded: ReadonlySet<string>,
): Loaded {
  const [files, effects] = [new Set<string>(), new Set<string>()];
  const load = (from: SourceFile, specifier: string): string[] => {
    const request = { kind: 'module', specifier, unit: MODULE_UNIT } as const;
    const { targets, loads } = linkerOf(workspace.linkers, from).resolve(from.path, request);
    const isUnknown = targets.length === 0 || loads.some(isPossibleLoad);
    const library = isUnknown ? from.language.semantics.libraryOf?.(specifier) : null;
    if (library) effects.add(library);
    return [...targets.map(({ file }) => file), ...definitelyLoaded(loads).filter((path) => !preloaded.has(path))];
  };
  for (const specifier of specifiers) {
    reachableFrom(load(importer, specifier), (path) => {
      const file = workspace.files.get(path);
      if (files.has(path)) return [];
      files.add(path);
      if (!file || file === importer) return [];
      if (file.facts.runsOnLoad !== false) effects.add(path);
      return specifiersOf(file.facts.imports).flatMap((each) => load(file, each));
    });
  }
  return { files, effects: [...effects] };
}
