// Decides whether adding, removing or reordering a file's imports changes more than the names that they bind.
import type { Import } from '../../facts/file-facts.ts';
import { MODULE_UNIT } from '../../facts/ids.ts';
import type { Graph, Node } from '../../graph/types.ts';
import { definitelyLoaded, isPossibleLoad } from '../../languages/linker.ts';
import { reachableFrom, unique } from '../../support/collections.ts';
import { linkerOf, type SourceFile } from '../../workspace/workspace.ts';

/** What an import loads, at any depth. */
interface Loaded {
  files: Set<string>;
  /** The files and libraries among them that may have effects, in the order in which they are found. */
  effects: string[];
}

/**
 * True if other code with effects is loaded, or the same in another order. Also true if an import that is new or
 * `needed` is part of a cycle, since whether its values exist yet then depends on which file a test loads first.
 */
export function importsChangeEffects(
  graph: Graph,
  file: SourceFile,
  former: readonly Import[],
  needed: readonly string[],
): boolean {
  if (file.language.semantics.libraryOf === null) return false;
  const [before, after] = [specifiersOf(former), specifiersOf(file.facts.imports)];
  // A Python module's packages are loaded before it, whatever it imports.
  const preloaded = new Set(definitelyLoaded(file.implicitLoads));
  const loadedBy = (specifiers: readonly string[]): Loaded => findLoaded(graph, file, specifiers, preloaded);
  const known = new Set(before);
  if (loadedBy([...needed, ...after.filter((specifier) => !known.has(specifier))]).files.has(file.path)) return true;
  if (before.join('\0') === after.join('\0')) return false;
  const [old, current] = [loadedBy(before), loadedBy(after)];
  // After `import shop`, code can use `shop.cart` only if `shop/__init__.py` has loaded it.
  const submodules = [...linkerOf(graph.workspace.linkers, file).submodules(file.path).values()];
  const dropsSubmodule = submodules.some((path) => old.files.has(path) && !current.files.has(path));
  return dropsSubmodule || old.effects.join() !== current.effects.join();
}

function specifiersOf(imports: readonly Import[]): string[] {
  return unique(
    imports.flatMap(({ kind, unit, specifier }) => (kind === 'module' && unit === MODULE_UNIT ? specifier : [])),
  );
}

function findLoaded(
  { workspace, nodesOf }: Graph,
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
      if (file.facts.runsOnLoad !== false || registersClass(nodesOf.get(path)?.[0])) effects.add(path);
      return specifiersOf(file.facts.imports).flatMap((each) => load(file, each));
    });
  }
  return { files, effects: importer.language.semantics.ignoresImportOrder ? [...effects].sort() : [...effects] };
}

/** A module refers to a class whose base may register it: `class Csv(Format)`, if `Format` has `__init_subclass__`. */
function registersClass(module: Node | undefined): boolean {
  if (!module?.file.language.semantics.basesSeeSubclasses) return false;
  return module.outgoing.some(({ kind, to }) => kind === 'reference' && to.parent === module && to.kind === 'class');
}
