// Where each file stands in its crate's tree of modules.
import { posix } from 'node:path';
import { append } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { Project, Target } from '../../linker.ts';
import { type Request, requestOf } from '../specifiers.ts';
import type { Crate } from './cargo.ts';

/** A file can have several places, as a helper that many test crates declare does. */
export interface CrateModule {
  crate: Crate;
  file: string;
  /** The module's path from the crate's root. */
  path: string[];
  /** The modules above it, the root first. */
  ancestors: Target[];
  /** Whether its submodules lie beside it rather than in a folder of its name. */
  ownsFolder: boolean;
  testOnly: boolean;
  /** Those that must be on for it to be compiled. */
  features: string[];
}

type Mod = Extract<Request, { kind: 'mod' }>;

export class ModuleTree {
  readonly #project: Project;
  readonly #places = new Map<string, CrateModule[]>();

  constructor(project: Project, crates: readonly Crate[]) {
    this.#project = project;
    for (const crate of crates)
      this.#add({
        crate,
        file: crate.root,
        path: [],
        ancestors: [],
        ownsFolder: true,
        testOnly: crate.kind === 'test',
        features: crate.features,
      });
  }

  modulesOf(file: string): CrateModule[] {
    return this.#places.get(file) ?? [];
  }

  get files(): string[] {
    return [...this.#places.keys()];
  }

  /** The file of `mod name;`. */
  fileOf(file: string, { name, inline, path }: Mod): string | undefined {
    const ownsFolder = this.modulesOf(file)[0]?.ownsFolder ?? /(?:^|\/)(?:mod|lib|main)\.rs$/.test(file);
    const folder = joinPath(ownsFolder ? posix.dirname(file) : file.replace(/\.rs$/, ''), ...inline);
    const plain = name.replace(/^r#/, '');
    const named = path === null ? [] : [joinPath(inline.length > 0 ? folder : posix.dirname(file), path)];
    return [...named, joinPath(folder, `${plain}.rs`), joinPath(folder, plain, 'mod.rs')]
      .map(this.#project.follow)
      .find((candidate) => this.#project.files.has(candidate));
  }

  #add(above: CrateModule): void {
    const place = { ...above, features: [...above.features, ...(this.#project.facts.get(above.file)?.features ?? [])] };
    if (this.modulesOf(place.file).some(({ crate }) => crate === place.crate)) return;
    append(this.#places, place.file, place);
    for (const { specifier } of this.#project.facts.get(place.file)?.imports ?? []) {
      const request = requestOf(specifier);
      const included = request.kind === 'include' ? joinPath(posix.dirname(place.file), request.path) : '';
      if (this.#project.facts.has(included)) this.#add({ ...place, file: included });
      const file = request.kind === 'mod' ? this.fileOf(place.file, request) : undefined;
      if (request.kind !== 'mod' || !file) continue;
      const enclosing = [[], ...request.inline.map((_, index) => request.inline.slice(0, index + 1))].map(
        (members) => ({ file: place.file, members }),
      );
      this.#add({
        crate: place.crate,
        file,
        path: [...place.path, ...request.inline, request.name],
        ancestors: [...place.ancestors, ...enclosing],
        ownsFolder: request.path !== null || file.endsWith('/mod.rs'),
        testOnly: place.testOnly || request.testOnly,
        features: [...place.features, ...request.features],
      });
    }
  }
}
