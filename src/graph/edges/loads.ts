// Edges that run a module's top level: imports, and everything that may amount to one.
import { MODULE_CONTAINER, MODULE_UNIT } from '../../languages/facts.ts';
import type { Language } from '../../languages/language.ts';
import type { SourceFile } from '../../languages/workspace.ts';
import { at, ensure, memoize } from '../../support/collections.ts';
import { isModule } from '../things.ts';
import type { Node } from '../types.ts';
import { CHANCES } from './chances.ts';
import type { Tools } from './tools.ts';

export class Loads {
  readonly #tools: Tools;
  readonly #hubs = new Map<readonly string[], Node>();
  readonly #loaders = new Map<readonly string[], Node>();

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  connect(file: SourceFile): void {
    const { draft } = this.#tools;
    const top = draft.node(file, MODULE_UNIT);
    const load = (from: Node, path: string): void =>
      draft.connect(from, draft.module(path, file), 'load', CHANCES.load);
    const linker = draft.linkerOf(file);
    for (const path of linker.preloads(file.path)) {
      load(top, path);
      if (linker.callsPreloads) this.#useExports(top, draft.module(path, file).file);
    }
    file.resolutions.forEach(({ loads = [], standIns = [], doubts = [], usedByName }, index) => {
      const from = draft.node(file, at(file.facts.imports, index).unit);
      for (const path of loads) load(from, path);
      for (const path of standIns) this.#useExports(from, draft.module(path, file).file);
      if (usedByName) this.#loadAny(from, doubts);
      else this.doubt(from, doubts);
    });
    for (const [unit, text] of file.facts.strings) this.#connectString(draft.node(file, unit), text);
    const doubts = linker.doubts?.(file.path) ?? [];
    this.doubt(top, doubts);
    if (file.opaque) this.doubt(top, this.#modulesOf(file.language));
    // Code that we cannot see may call any method of the classes that it holds.
    if (doubts.length > 0 || file.facts.problem !== undefined) this.#tools.names.mentionMember(top, '*');
    if (file.test) this.doubt(top, this.#nativeLibrariesFor(file.language));
  }

  /** `from` may load any of the files, and use anything in them. */
  doubt(from: Node, paths: readonly string[]): void {
    if (paths.length === 0) return;
    const { draft } = this.#tools;
    const hub = ensure(this.#hubs, paths, () => {
      const created = draft.hub(from.file);
      for (const path of paths) {
        const { file } = draft.module(path, from.file);
        draft.connect(created, draft.node(file, MODULE_UNIT), 'load', 0);
        this.#useExports(created, file);
      }
      return created;
    });
    draft.connect(from, hub, 'doubt', 0);
  }

  /** To be called last. What a module of plugins offers and nothing names is there to be found by a computed name. */
  finish(): void {
    const { draft } = this.#tools;
    for (const [paths, hub] of this.#loaders) {
      const offered = paths
        .flatMap((path) => draft.nodesOf.get(path) ?? [])
        .filter((node) => node.parent === node.top && node.unit.kind !== 'variable');
      for (const node of offered)
        if (node.incoming.every(({ kind }) => kind === 'doubt')) draft.connect(hub, node, 'doubt', 0);
    }
  }

  #useExports(from: Node, file: SourceFile): void {
    const { draft, mentions, resolver } = this.#tools;
    draft.connect(from, mentions.everythingIn(resolver.container(file, MODULE_CONTAINER), file), 'reference', 0);
  }

  #loadAny(from: Node, paths: readonly string[]): void {
    const { draft } = this.#tools;
    const hub = ensure(this.#loaders, paths, () => {
      const created = draft.hub(from.file);
      for (const path of paths) draft.connect(created, draft.module(path, from.file), 'load', 0);
      return created;
    });
    draft.connect(from, hub, 'doubt', 0);
  }

  /** A string can name a method for `getattr`, or a module for whatever loads plugins and workers. */
  #connectString(from: Node, text: string): void {
    const { draft, mentions, names, resolver } = this.#tools;
    if (!text.includes('*')) names.mentionMember(from, text);
    for (const target of draft.linkerOf(from.file).named(from.file.path, text)) {
      draft.connect(from, draft.module(target.file, from.file), 'load', CHANCES.namedInString * CHANCES.load);
      for (const thing of resolver.target(target, from.file)) {
        if (isModule(thing)) draft.connect(from, mentions.everythingIn(thing, thing.file), 'reference', CHANCES.guess);
        else mentions.hold(from, thing, 1);
      }
    }
  }

  readonly #modulesOf = memoize((language: Language): string[] =>
    [...this.#tools.draft.workspace.files.values()]
      .filter((file) => file.language === language && (file.test === null || file.role === 'source'))
      .map((file) => file.path),
  );

  readonly #nativeLibrariesFor = memoize((language: Language): string[] =>
    [...this.#tools.draft.workspace.linkers].flatMap(([other, linker]) =>
      other === language ? [] : linker.nativeLibraries,
    ),
  );
}
