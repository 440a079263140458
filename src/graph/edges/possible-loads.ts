// Edges for code that may load any of a list of files. Each list gets one hub, which all such code shares.

import type { Language } from '../../languages/language.ts';
import type { PossibleLoad } from '../../languages/linker.ts';
import { getOrCreate, groupBy, memoize } from '../../support/collections.ts';
import { isLoadable, nativeLibraryFiles } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import type { Node } from '../types.ts';
import type { References } from './references.ts';

export class PossibleLoads {
  /** The hubs of `possible_by_name` loads, by their lists of files. */
  readonly pluginHubs = new Map<readonly string[], Node>();
  readonly #hubs = new Map<readonly string[], Node>();
  readonly #builder: GraphBuilder;
  readonly #references: References;

  constructor(builder: GraphBuilder, references: References) {
    this.#builder = builder;
    this.#references = references;
  }

  add(from: Node, { kind, files }: PossibleLoad): void {
    if (files.length === 0) return;
    const builder = this.#builder;
    const hub = getOrCreate(kind === 'possible' ? this.#hubs : this.pluginHubs, files, () => {
      const created = builder.addHub(from.file);
      for (const path of files) {
        const module = builder.module(path, from.file);
        builder.connectReference(created, module, 'load');
        if (kind === 'possible') this.#references.addExports(created, module.file);
      }
      return created;
    });
    builder.connectReference(from, hub, 'possible_load');
  }

  /** `from` may load any module of its language. */
  addAnyModule(from: Node): void {
    this.add(from, { kind: 'possible', files: this.#modulesOf(from.file.language) });
  }

  /** `from` may load the libraries that other languages build for it, as a Python test does with a PyO3 crate. */
  addNativeLibraries(from: Node): void {
    this.add(from, { kind: 'possible', files: this.#nativeLibrariesFor(from.file.language) });
  }

  readonly #modulesOf = memoize((language: Language): string[] =>
    [...this.#builder.workspace.files.values()]
      .filter((file) => file.language === language && isLoadable(file))
      .map((file) => file.path),
  );

  readonly #nativeLibrariesFor = memoize((language: Language): string[] =>
    nativeLibraryFiles(
      [...this.#builder.workspace.linkers].flatMap(([other, linker]) => (other === language ? [] : linker)),
    ),
  );
}

/**
 * In a module that is loaded by a computed name, a function or class that no code refers to is presumably looked up
 * by a computed name too: `getattr(import_module(name), attribute)`. `completeNodes` must have all their other edges.
 */
export function connectUnreferencedPlugins(
  builder: GraphBuilder,
  pluginHubs: PossibleLoads['pluginHubs'],
  completeNodes: readonly Node[],
): void {
  if (pluginHubs.size === 0) return;
  const unreferenced = groupBy(
    completeNodes.filter(
      ({ parent, module, unit, incoming }) => parent === module && unit.kind !== 'variable' && incoming.length === 0,
    ),
    ({ file }) => file.path,
  );
  for (const [files, hub] of pluginHubs) {
    for (const node of files.flatMap((path) => unreferenced.get(path) ?? []))
      builder.connectReference(hub, node, 'possible_load');
  }
}
