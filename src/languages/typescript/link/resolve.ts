// What an import specifier means.

import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import type { Import } from '../../../facts/file-facts.ts';
import { getOrCreate, groupBy, unique } from '../../../support/collections.ts';
import { isWithin, joinPath } from '../../../support/paths.ts';
import type { LinkInput, Load, Resolution } from '../../linker.ts';
import { exportLoads, loadableBy, possibleLoads, topLevelLoads } from '../../linker.ts';
import { ENVIRONMENT } from '../environments.ts';
import { RAW_QUERY } from '../loaders.ts';
import { frameworkOf, JSX_RUNTIME, WORKER } from '../names.ts';
import type { Packages } from '../project/packages.ts';
import type { Aliases, Replacement } from './aliases.ts';
import type { ModuleFiles } from './files.ts';
import { resolveGenerated } from './front-ends/generated-modules.ts';
import { FrontEnds } from './front-ends/index.ts';
import { ASSET, type Found, LIBRARY, type ModulePaths, merge, PACKAGE_SPECIFIER, RELATIVE } from './module-paths.ts';
import type { Settings } from './settings/index.ts';
import { TypeUsers } from './type-users.ts';
import { workerScripts } from './workers.ts';

export class Resolver {
  readonly typeUsers: TypeUsers;
  readonly frontEnds: FrontEnds;
  readonly #project: LinkInput;
  readonly #packages: Packages;
  readonly #files: ModuleFiles;
  readonly #paths: ModulePaths;
  readonly #settings: Settings;
  readonly #aliases: Aliases;
  readonly #mocksByName: Map<string, string[]>;
  readonly #cache = new Map<string, Resolution>();

  constructor(project: LinkInput, packages: Packages, files: ModuleFiles, paths: ModulePaths, settings: Settings) {
    this.typeUsers = new TypeUsers(project, packages);
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
    this.#paths = paths;
    this.#settings = settings;
    this.#aliases = settings.aliases;
    this.frontEnds = new FrontEnds(project, settings.applications, settings.aliases, (file, specifier) =>
      this.#resolveMapped(file, specifier),
    );
    const mocks = [...project.facts.keys()].filter((file) => file.includes('__mocks__/'));
    this.#mocksByName = groupBy(mocks, (file) => file.replace(/^.*?__mocks__\/|(?:\/index)?\.\w+$/g, ''));
  }

  /** The answer depends only on the file's folder and its role, so such files share it. */
  resolve(file: string, request: Import): Resolution {
    const { isSource, isTestCode } = this.#project;
    const key = [posix.dirname(file), isSource(file), isTestCode(file), request.kind, request.specifier].join('\0');
    return getOrCreate(this.#cache, key, () => this.#resolveImport(file, request));
  }

  #resolveImport(file: string, { kind, specifier }: Import): Resolution {
    if (kind === 'computed') return { targets: [], loads: possibleLoads(this.#filesOfComputed(file, specifier)) };
    if (specifier === JSX_RUNTIME) return this.#jsxRuntime(file);
    if (specifier.startsWith(ENVIRONMENT))
      return { targets: [], loads: exportLoads(this.#settings.environment(file, specifier.slice(ENVIRONMENT.length))) };
    const { files, possible = [] } = this.frontEnds.resolve(file, specifier) ?? this.#resolveMapped(file, specifier);
    const targets = files.map((target) => ({ file: target }));
    const mocks = [...files.flatMap((target) => this.#manualMock(target)), ...this.#libraryMocks(file, specifier)];
    if (kind === 'types') {
      const checked = this.typeUsers.checksTypes(file);
      return { targets, loads: checked ? topLevelLoads([...files, ...mocks]) : [] };
    }
    const unread = RAW_QUERY.test(specifier) ? [] : files.flatMap((target) => this.#loadsOfMarkdown(target));
    return { targets, loads: [...topLevelLoads(files), ...exportLoads(mocks), ...possibleLoads(possible), ...unread] };
  }

  /** Beside components, imported Markdown is usually compiled as one, and we do not read its imports. */
  #loadsOfMarkdown(path: string): Load[] {
    const source = path.endsWith('.md') ? this.#files.sourceOfPackage(path) : [];
    return source.some(frameworkOf) ? possibleLoads(source) : [];
  }

  /**
   * What the specifier refers to, and what any mapper replaces it with. The original stays a target, since the file may
   * also be run under settings that do not have the mapper.
   */
  #resolveMapped(file: string, written: string): Found {
    // A bundler's query or fragment is not part of the path: `./worker.js?raw`.
    const specifier = written.replace(/(?<=.)[?#].*$/, '');
    const replaced = unique([written, specifier])
      .flatMap((each) => this.#aliases.replacements(file, each))
      .map((replacement) => this.#resolveReplacement(file, specifier, replacement));
    if (replaced.length === 0) return this.#resolveSpecifier(file, specifier);
    const found = replaced.filter((each) => each !== null);
    if (found.length > 0) return merge([...found, { files: this.#resolveDeclared(file, specifier)?.files ?? [] }]);
    // A mapper to an untracked file is like any other alias that leads nowhere.
    return this.#resolveDeclared(file, specifier) ?? this.#resolveUndeclared(file, specifier, true);
  }

  /** Null if the replacement is a path with no tracked file. */
  #resolveReplacement(file: string, original: string, { specifiers, paths }: Replacement): Found | null {
    const fromImporter = specifiers.flatMap((each) => (RELATIVE.test(each) ? joinPath(posix.dirname(file), each) : []));
    // In `'^(\\..*)\\.js$': '$1'` the result is relative to the importer, as the original was.
    const isRewrite = RELATIVE.test(original) && specifiers.some((each) => original.startsWith(each));
    const found = this.#firstExisting(file, isRewrite ? fromImporter : [...paths, ...fromImporter]);
    const name = specifiers.find((each) => PACKAGE_SPECIFIER.test(each));
    if (found) return found;
    if (name !== undefined) return this.#paths.resolvePackage(file, name) ?? LIBRARY;
    const folder = paths.find((path) => this.#packages.at(path));
    return folder === undefined ? null : this.#paths.resolvePath(folder);
  }

  #resolveSpecifier(file: string, specifier: string): Found {
    const isAlias = !PACKAGE_SPECIFIER.test(specifier) || this.#aliases.isAlias(file, specifier);
    return this.#resolveDeclared(file, specifier) ?? this.#resolveUndeclared(file, specifier, isAlias);
  }

  /** Tries a generated module, a relative path, an alias, a built-in, a package of ours and a declared dependency, in that order. */
  #resolveDeclared(file: string, specifier: string): Found | null {
    const generated = resolveGenerated(this.#files, file, specifier);
    if (generated) return this.#resolveAlias(file, specifier) ?? generated;
    if (RELATIVE.test(specifier)) {
      const path = joinPath(posix.dirname(file), specifier);
      return this.#firstExisting(file, [path]) ?? this.#paths.resolvePath(path);
    }
    // `node:fs`, `https://…` or `virtual:routes`.
    if (/^[a-z]+:/.test(specifier) && !this.#aliases.isAlias(file, specifier)) return LIBRARY;
    const aliased = this.#resolveAlias(file, specifier);
    if (aliased || specifier.startsWith('#')) return aliased;
    if (isBuiltin(specifier)) return LIBRARY;
    const own = this.#paths.resolvePackage(file, specifier);
    if (own) return merge([own, { files: own.files.flatMap((entry) => this.#variants(file, entry)) }]);
    const name = PACKAGE_SPECIFIER.exec(specifier)?.[1];
    return name && this.#packages.dependsOn(file, name) ? LIBRARY : null;
  }

  /** An alias of the settings, or a subpath import of the manifest. */
  #resolveAlias(file: string, specifier: string): Found | null {
    const aliased = this.#firstExisting(file, this.#aliases.expand(file, specifier));
    return aliased ?? (specifier.startsWith('#') ? this.#paths.resolveSubpathImport(file, specifier) : null);
  }

  /** Resolves the first path that has a file, together with the variants that the importer's settings would try. */
  #firstExisting(file: string, paths: string[]): Found | null {
    for (const path of paths) {
      const found = this.#paths.firstExisting([path]);
      const variants = [path, `${path}/index`].flatMap((each) => this.#variants(file, each));
      if (variants.length > 0) return merge([found ?? LIBRARY, { files: variants }]);
      if (found) return found;
    }
    return null;
  }

  #variants(importer: string, path: string): string[] {
    const variants = this.#files.variantsOf(path);
    return variants.filter(({ suffix }) => this.#aliases.triesSuffix(importer, suffix)).map(({ file }) => file);
  }

  /**
   * Resolves a specifier that is not a known package, such as an alias that we could not follow. For `@/cart`, it looks
   * for `cart` in the usual source folders.
   */
  #resolveUndeclared(file: string, specifier: string, isAlias: boolean): Found {
    const folder = this.#packages.above(file)[0]?.folder ?? '.';
    const rest = specifier.replace(/^[@~#$]*\/?/, '');
    const guessed = this.#firstExisting(
      file,
      ['src', '.', 'lib', 'app'].map((root) => joinPath(folder, root, rest)),
    );
    // A bare name such as `config` could also be an undeclared package, so `src/config.ts` is only a possible load.
    if (guessed) return isAlias || rest.includes('/') ? guessed : { files: [], possible: guessed.files };
    if (ASSET.test(specifier)) return LIBRARY;
    if (this.#aliases.hasUnreadable(file)) return { files: [], possible: this.#files.allSource };
    return isAlias ? { files: [], possible: this.#files.sourceOfPackage(file) } : LIBRARY;
  }

  /**
   * The files that a computed import may load. The pattern may be relative (`./plugins/*`), start at the package's root
   * (`/src/*`), or start with an alias or a package's name (`@shop/plugin-*`).
   */
  #filesOfComputed(file: string, pattern: string): string[] {
    if (pattern.startsWith(WORKER)) return workerScripts(this.#project, file, pattern.slice(WORKER.length));
    // A negated pattern of `import.meta.glob` only excludes files.
    if (pattern.startsWith('!')) return [];
    if (pattern.startsWith('.')) return this.#files.matching(joinPath(posix.dirname(file), pattern));
    const folder = this.#project.packageOf(file);
    if (pattern.startsWith('/')) return this.#files.matching(joinPath(folder, pattern));
    if (pattern.startsWith('*')) return this.#filesOfUnanchored(file, pattern);
    const mapped = this.#aliases.replacements(file, pattern).flatMap(({ paths }) => paths);
    const aliased = [...this.#aliases.expand(file, pattern), ...mapped].flatMap((path) => this.#files.matching(path));
    const prefix = pattern.split('*', 1)[0] ?? '';
    const named = this.#packages.all.filter(
      ({ manifest: { name } }) => name && (name.startsWith(prefix) || prefix.startsWith(`${name}/`)),
    );
    const inPackages = named.flatMap((own) => this.#files.sourceOfPackage(joinPath(own.folder, 'package.json')));
    const unknownAlias = aliased.length === 0 && /^(?:[~#$]|@\/)/.test(prefix);
    return unknownAlias ? this.#files.sourceOfPackage(file) : [...aliased, ...inPackages];
  }

  /**
   * For a pattern that starts with a computed part, as in `import(folder + '/plugin.js')`: the package's loadable files
   * that match, or all of them if none does. A wholly computed `import(name)` may also load the packages of ours that
   * this one depends on.
   */
  #filesOfUnanchored(file: string, pattern: string): string[] {
    const { facts, packageOf } = this.#project;
    const fitting = new Set(this.#files.matching(pattern.replaceAll('../', '')));
    const isLoadable = loadableBy(this.#project, file);
    const inPackage = [...facts.keys()].filter((other) => packageOf(other) === packageOf(file) && isLoadable(other));
    const modules = inPackage.filter((other) => !facts.get(other)?.units.some((unit) => unit.kind === 'test'));
    const narrowed = modules.filter((other) => fitting.has(other));
    const dependencies = this.#packages.above(file).flatMap((own) => [...own.dependencies.keys()]);
    const siblings = pattern === '*' ? dependencies.flatMap((name) => this.#packages.named(file, name) ?? []) : [];
    return [
      ...(narrowed.length > 0 ? narrowed : modules),
      ...siblings.flatMap(({ folder }) => this.#files.sourceOfPackage(joinPath(folder, 'package.json'))),
    ];
  }

  /** Resolves the import that the compiler adds for JSX. It has targets only if the runtime is in this repository. */
  #jsxRuntime(file: string): Resolution {
    const runtimes = this.#aliases
      .jsxSources(file)
      .flatMap((source) => [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`]);
    const found = runtimes.flatMap((runtime) =>
      runtime.startsWith('/')
        ? (this.#paths.firstExisting([runtime.slice(1)]) ?? [])
        : this.#resolveMapped(file, runtime),
    );
    const { files } = merge(found);
    return { targets: files.map((target) => ({ file: target })), loads: topLevelLoads(files) };
  }

  /** The file that jest and vitest load in place of a mocked one: `src/__mocks__/price.ts` for `src/price.ts`. */
  #manualMock(file: string): string[] {
    const mock = joinPath(posix.dirname(file), '__mocks__', posix.basename(file));
    return this.#project.files.has(mock) ? [mock] : [];
  }

  /**
   * jest replaces the library `ms` with `__mocks__/ms.js` in any folder under its roots, with no call of `jest.mock`.
   */
  #libraryMocks(file: string, specifier: string): string[] {
    const mocks = this.#mocksByName.get(specifier.replace(/^node:/, '')) ?? [];
    return mocks.filter((mock) => isWithin(file, this.#project.packageOf(mock)));
  }
}
