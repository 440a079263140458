// Resolves the imports that Vue, Svelte, Astro, Angular and their tools add to a file.
import { reachableFrom } from '../../../../support/collections.ts';
import { type LinkInput, type Load, topLevelLoads } from '../../../linker.ts';
import { AUTO_COMPONENT, AUTO_IMPORT, NAMED_FILE, PROP_TYPES } from '../../names.ts';
import type { Aliases } from '../aliases.ts';
import { type Found, merge } from '../module-paths.ts';
import type { Application } from './applications.ts';
import { Assets } from './assets.ts';
import { AutoImports, type Resolve } from './auto-imports.ts';
import { NuxtFiles } from './nuxt.ts';

export class FrontEnds {
  readonly autoImports: AutoImports;
  readonly #project: LinkInput;
  readonly #nuxt: NuxtFiles;
  readonly #assets: Assets;
  readonly #resolve: Resolve;

  /** `resolve` is for specifiers as a file would write them. */
  constructor(project: LinkInput, applications: Application[], aliases: Aliases, resolve: Resolve) {
    this.autoImports = new AutoImports(project, applications, resolve);
    this.#nuxt = new NuxtFiles(project, applications);
    this.#project = project;
    this.#assets = new Assets(project, aliases);
    this.#resolve = resolve;
  }

  loadsForTest(file: string): Load[] {
    return [...this.#nuxt.loadsForTest(file), ...topLevelLoads(this.#assets.sharedStylesFor(file))];
  }

  /** Null unless the specifier is one of their placeholders. */
  resolve(file: string, specifier: string): Found | null {
    const rest = specifier.slice(specifier.indexOf('>') + 1);
    if (specifier.startsWith(NAMED_FILE)) return { files: this.#assets.resolve(file, rest) };
    if (specifier.startsWith(PROP_TYPES)) return { files: this.#withImportedTypes(file, rest) };
    if (specifier.startsWith(AUTO_IMPORT)) return this.autoImports.resolve(file, specifier);
    if (!specifier.startsWith(AUTO_COMPONENT)) return null;
    return merge([
      this.autoImports.resolve(file, specifier),
      { files: [], possible: this.#nuxt.renderedBy(file, rest) },
    ]);
  }

  /** The module's files, and those from which their types may come. */
  #withImportedTypes(file: string, specifier: string): string[] {
    const importedBy = (path: string): string[] =>
      (this.#project.facts.get(path)?.imports ?? []).flatMap((request) =>
        request.kind === 'computed' || request.specifier.startsWith('<')
          ? []
          : this.#resolve(path, request.specifier).files,
      );
    return [...reachableFrom(this.#resolve(file, specifier).files, importedBy)];
  }
}
