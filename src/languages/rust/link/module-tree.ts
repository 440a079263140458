// Follows `mod` declarations from each crate's root to find the module that each file is.
import { posix } from 'node:path';
import { append } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { LinkInput, Target } from '../../linker.ts';
import type { Crate } from '../project/types.ts';
import { type Request, requestOf } from '../specifiers.ts';

/**
 * A file as a module of one crate. A file can be in several, as `tests/common/mod.rs` is when many tests declare it.
 */
export interface CrateModule {
  crate: Crate;
  file: string;
  /** The module's path from the crate's root. */
  path: string[];
  /** The modules above it, the root first. */
  ancestors: Target[];
  /** Its submodules are beside it, as for `lib.rs` and `mod.rs`. Those of `cart.rs` are in `cart/`. */
  ownsFolder: boolean;
  /** It is compiled only for tests: it is in a test crate or under `#[cfg(test)]`. */
  testOnly: boolean;
  /** The features that must be on for it to be compiled. */
  features: string[];
}

type Mod = Extract<Request, { kind: 'mod' }>;

export class ModuleTree {
  readonly #project: LinkInput;
  readonly #modules = new Map<string, CrateModule[]>();
  readonly #byCrate = new Map<Crate, CrateModule[]>();

  constructor(project: LinkInput, crates: readonly Crate[]) {
    this.#project = project;
    for (const crate of crates)
      this.#add({
        crate,
        file: crate.root,
        path: [],
        ancestors: [],
        ownsFolder: true,
        testOnly: crate.kind === 'test',
        features: crate.requiredFeatures,
      });
  }

  modulesOf(file: string): CrateModule[] {
    return this.#modules.get(file) ?? [];
  }

  /** The crate's root comes first. */
  modulesIn(crate: Crate): CrateModule[] {
    return this.#byCrate.get(crate) ?? [];
  }

  get files(): string[] {
    return [...this.#modules.keys()];
  }

  /** The file that `mod cart;` refers to: the one in its `#[path]`, or `cart.rs`, or `cart/mod.rs`. */
  fileOf(file: string, { name, inline, path }: Mod): string | undefined {
    const ownsFolder = this.modulesOf(file)[0]?.ownsFolder ?? /(?:^|\/)(?:mod|lib|main)\.rs$/.test(file);
    const folder = joinPath(ownsFolder ? posix.dirname(file) : file.replace(/\.rs$/, ''), ...inline);
    // `mod r#type;` is in `type.rs`.
    const plain = name.replace(/^r#/, '');
    const named = path === null ? [] : [joinPath(inline.length > 0 ? folder : posix.dirname(file), path)];
    return [...named, joinPath(folder, `${plain}.rs`), joinPath(folder, plain, 'mod.rs')]
      .map(this.#project.follow)
      .find((candidate) => this.#project.files.has(candidate));
  }

  /** Adds the module, and then each file that it declares with `mod` or includes with `include!`. */
  #add(declared: CrateModule): void {
    const module = {
      ...declared,
      features: [...declared.features, ...(this.#project.facts.get(declared.file)?.features ?? [])],
    };
    if (this.modulesOf(module.file).some(({ crate }) => crate === module.crate)) return;
    append(this.#modules, module.file, module);
    append(this.#byCrate, module.crate, module);
    for (const { specifier } of this.#project.facts.get(module.file)?.imports ?? []) {
      const request = requestOf(specifier);
      const included = request.kind === 'include' ? joinPath(posix.dirname(module.file), request.path) : '';
      if (this.#project.facts.has(included)) this.#add({ ...module, file: included });
      const file = request.kind === 'mod' ? this.fileOf(module.file, request) : undefined;
      if (request.kind !== 'mod' || !file) continue;
      // For `mod a { mod b; }`, the new ancestors of `b` are this file and its member `a`.
      const enclosing = [[], ...request.inline.map((_, index) => request.inline.slice(0, index + 1))].map(
        (members) => ({ file: module.file, members }),
      );
      this.#add({
        crate: module.crate,
        file,
        path: [...module.path, ...request.inline, request.name],
        ancestors: [...module.ancestors, ...enclosing],
        ownsFolder: request.path !== null || file.endsWith('/mod.rs'),
        testOnly: module.testOnly || request.testOnly,
        features: [...module.features, ...request.features],
      });
    }
  }
}
