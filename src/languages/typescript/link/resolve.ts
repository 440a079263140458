// What an import specifier means.

import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { resolve as resolveEntry } from 'resolve.exports';
import type { Import } from '../../../facts/file-facts.ts';
import { getOrCreate, unique } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { LinkInput, Resolution, Target } from '../../linker.ts';
import { exportLoads, possibleLoads, topLevelLoads } from '../../linker.ts';
import { JSX_RUNTIME } from '../names.ts';
import type { Package, Packages } from '../project/packages.ts';
import type { Aliases } from './aliases.ts';
import type { ModuleFiles } from './files.ts';

/** The files that a specifier refers to and, where we cannot tell, those that it may load. */
interface Found {
  targets: Target[];
  possible?: string[];
}

const LIBRARY: Found = { targets: [] };
/** Splits `@shop/money/round` into the package's name and the subpath. */
const PACKAGE_SPECIFIER = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.*))?$/;
/** Runners that check types as they load a file, so that a change to a type alone can fail a test. */
const TYPE_CHECKERS = ['ts-jest', 'ts-node', 'ts-mocha'];
const ASSET = /\.(?:css|s[ac]ss|less|json|svg|png|jpe?g|gif|webp|wasm|node|html|txt|md)$/;

export class Resolver {
  readonly #project: LinkInput;
  readonly #packages: Packages;
  readonly #files: ModuleFiles;
  readonly #aliases: Aliases;
  readonly #cache = new Map<string, Resolution>();

  constructor(project: LinkInput, packages: Packages, files: ModuleFiles, aliases: Aliases) {
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
    this.#aliases = aliases;
  }

  /** The answer depends only on the file's folder and on whether it is test code, so such files share it. */
  resolve(file: string, request: Import): Resolution {
    const key = `${posix.dirname(file)}\0${this.#project.isTestCode(file)}\0${request.kind}\0${request.specifier}`;
    return getOrCreate(this.#cache, key, () => this.#resolveImport(file, request));
  }

  #resolveImport(file: string, { kind, specifier }: Import): Resolution {
    if (kind === 'computed') return { targets: [], loads: possibleLoads(this.#filesOfComputed(file, specifier)) };
    if (specifier === JSX_RUNTIME) return this.#jsxRuntime(file);
    // A bundler's query or fragment is not part of the path: `./worker.js?raw`.
    const { targets, possible = [] } = this.#resolveSpecifier(file, specifier.replace(/(?<=.)[?#].*$/, ''));
    const files = targets.map((target) => target.file);
    const mocks = files.flatMap((target) => this.#manualMock(target));
    if (kind === 'types') {
      const checked = TYPE_CHECKERS.some((name) => this.#packages.dependsOn(file, name));
      return { targets, loads: checked ? topLevelLoads([...files, ...mocks]) : [] };
    }
    return { targets, loads: [...topLevelLoads(files), ...exportLoads(mocks), ...possibleLoads(possible)] };
  }

  /** Tries a relative path, an alias, a built-in, a package of ours and a declared dependency, in that order. */
  #resolveSpecifier(file: string, specifier: string): Found {
    if (/^\.\.?(?:\/|$)/.test(specifier)) return this.#resolvePath(joinPath(posix.dirname(file), specifier));
    // `node:fs`, `https://…` or `virtual:routes`.
    if (/^[a-z]+:/.test(specifier) && !this.#aliases.isAlias(file, specifier)) return LIBRARY;
    const aliased = this.#firstExisting(this.#aliases.expand(file, specifier));
    if (aliased) return aliased;
    if (isBuiltin(specifier)) return LIBRARY;
    const [, name, subpath] = PACKAGE_SPECIFIER.exec(specifier) ?? [];
    const own = name ? this.#packages.named(file, name) : undefined;
    if (own) return this.#resolvePackageEntry(own, subpath ? `./${subpath}` : '.');
    if (name && this.#packages.dependsOn(file, name)) return LIBRARY;
    return this.#resolveUndeclared(file, specifier, name === undefined);
  }

  #resolvePath(path: string): Found {
    const own = this.#packages.at(path);
    const found = this.#firstExisting([path]);
    if (found) return found;
    if (own) return this.#resolvePackageEntry(own, '.');
    // An untracked file, such as `./generated/client.js`, is made by a build, which may use any of the package's
    // source.
    const isNotOurCode = path.startsWith('..') || path.includes('node_modules/') || ASSET.test(path);
    return isNotOurCode ? LIBRARY : { targets: [], possible: this.#files.sourceOfPackage(path) };
  }

  /** Resolves the first path that has a file. Committed build output may contain any of its package's source. */
  #firstExisting(paths: string[]): Found | null {
    for (const path of paths) {
      const file = this.#files.findSource(path);
      if (file === null) continue;
      const possible = this.#files.isBuildOutput(file) && !ASSET.test(file) ? this.#files.sourceOfPackage(file) : [];
      // If both `a.ts` and `a.js` exist, the runner decides which one `./a` means, so both are targets.
      return {
        targets: [file, ...this.#files.withOtherExtensions(file)].map((target) => ({ file: target })),
        possible,
      };
    }
    return null;
  }

  /**
   * Resolves `.` or `./round` in a package of ours: by `exports`, then by older fields such as `main`, then by the
   * usual layout. If none gives a file, the import may load any of the package's source.
   */
  #resolvePackageEntry({ folder, manifest }: Package, subpath: string): Found {
    const legacy = subpath === '.' ? [manifest.source, manifest.module, manifest.main, 'index'] : [subpath];
    const conventional = subpath === '.' ? ['src/index', 'src/main'] : [joinPath('src', subpath)];
    const declared = entriesOf(manifest, subpath).flatMap(
      (entry) => this.#firstExisting([joinPath(folder, entry)]) ?? [],
    );
    // Which export condition applies depends on the runner, so each entry that exists counts.
    if (declared.length > 0) return merge(declared);
    const paths = [...legacy, ...conventional].flatMap((entry) => (entry ? joinPath(folder, entry) : []));
    return (
      this.#firstExisting(paths) ?? {
        targets: [],
        possible: this.#files.sourceOfPackage(joinPath(folder, 'package.json')),
      }
    );
  }

  /**
   * Resolves a specifier that is not a known package: a subpath import such as `#db`, or an alias that we could not
   * follow. For `@/cart`, it looks for `cart` in the usual source folders.
   */
  #resolveUndeclared(file: string, specifier: string, isInvalidPackageName: boolean): Found {
    const { folder = '.', manifest = {} } = this.#packages.above(file)[0] ?? {};
    const declared = specifier.startsWith('#') ? entriesOf(manifest, specifier) : [];
    if (declared.length > 0)
      return merge(
        declared.map((entry) => (entry.startsWith('.') ? this.#resolvePath(joinPath(folder, entry)) : LIBRARY)),
      );
    const isAlias = isInvalidPackageName || this.#aliases.isAlias(file, specifier);
    const rest = specifier.replace(/^[@~#$]*\/?/, '');
    const guessed = this.#firstExisting(['src', '.', 'lib', 'app'].map((root) => joinPath(folder, root, rest)));
    // A bare name such as `config` could also be an undeclared package, so `src/config.ts` is only a possible load.
    if (guessed)
      return isAlias || rest.includes('/')
        ? guessed
        : { targets: [], possible: guessed.targets.map((target) => target.file) };
    if (this.#aliases.hasUnreadable(file) && !ASSET.test(specifier))
      return { targets: [], possible: this.#files.allSource };
    return isAlias && !ASSET.test(specifier) ? { targets: [], possible: this.#files.sourceOfPackage(file) } : LIBRARY;
  }

  /**
   * The files that a computed import may load. The pattern may be relative (`./plugins/*`), start at the package's root
   * (`/src/*`), or start with an alias or a package's name (`@shop/plugin-*`).
   */
  #filesOfComputed(file: string, pattern: string): string[] {
    // A negated pattern of `import.meta.glob` only excludes files.
    if (pattern.startsWith('!')) return [];
    if (pattern.startsWith('.')) return this.#files.matching(joinPath(posix.dirname(file), pattern));
    const folder = this.#project.packageOf(file);
    if (pattern.startsWith('/')) return this.#files.matching(joinPath(folder, pattern));
    if (pattern.startsWith('*')) return this.#filesOfUnanchored(file, pattern);
    const aliased = this.#aliases.expand(file, pattern).flatMap((path) => this.#files.matching(path));
    const prefix = pattern.split('*', 1)[0] ?? '';
    const named = this.#packages.all.filter(
      ({ manifest: { name } }) => name && (name.startsWith(prefix) || prefix.startsWith(`${name}/`)),
    );
    const inPackages = named.flatMap((own) => this.#files.sourceOfPackage(joinPath(own.folder, 'package.json')));
    const unknownAlias = aliased.length === 0 && /^(?:[~#$]|@\/)/.test(prefix);
    return unknownAlias ? this.#files.sourceOfPackage(file) : [...aliased, ...inPackages];
  }

  /**
   * For a pattern that starts with a computed part, as in `import(folder + '/plugin.js')`: the package's source files
   * that match, or all of them if none does. Test code may also load helpers and fixtures. A wholly computed
   * `import(name)` may also load the packages of ours that this one depends on.
   */
  #filesOfUnanchored(file: string, pattern: string): string[] {
    const { facts, isTestCode, packageOf } = this.#project;
    const fitting = new Set(this.#files.matching(pattern.replaceAll('../', '')));
    const inPackage = isTestCode(file)
      ? [...facts.keys()].filter((other) => packageOf(other) === packageOf(file))
      : this.#files.sourceOfPackage(file);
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
      runtime.startsWith('/') ? (this.#firstExisting([runtime.slice(1)]) ?? []) : this.#resolveSpecifier(file, runtime),
    );
    const { targets } = merge(found);
    return { targets, loads: topLevelLoads(targets.map((target) => target.file)) };
  }

  /** The file that jest and vitest load in place of a mocked one: `src/__mocks__/price.ts` for `src/price.ts`. */
  #manualMock(file: string): string[] {
    const mock = joinPath(posix.dirname(file), '__mocks__', posix.basename(file));
    return this.#project.files.has(mock) ? [mock] : [];
  }
}

/** The paths that `exports` or `imports` gives an entry, under each usual set of conditions. */
function entriesOf({ name = '', exports, imports }: Package['manifest'], entry: string): string[] {
  // A project's own conditions usually lead to its source: `{ "@shop/source": "./src/index.ts" }`. They are the keys,
  // at any depth, that are neither subpaths nor standard conditions.
  const keys = JSON.stringify([exports, imports]).match(/(?<=")[\w@][^"]*(?=":)/g) ?? [];
  const custom = keys.filter((key) => !/^(?:types|import|require|default|node|browser)$/.test(key));
  const conditionSets = [
    { conditions: unique(custom) },
    {},
    { require: true },
    { browser: true },
    // `unsafe` drops the usual conditions, which would win where they come first.
    ...custom.map((condition) => ({ conditions: [condition, 'import'], unsafe: true })),
  ];
  return unique(
    conditionSets.flatMap((options) => {
      try {
        return resolveEntry({ name, exports, imports } as Parameters<typeof resolveEntry>[0], entry, options) ?? [];
      } catch {
        // The library throws for an entry that the package does not offer under these conditions.
        return [];
      }
    }),
  );
}

function merge(resolutions: Found[]): Found {
  const files = unique(resolutions.flatMap(({ targets }) => targets.map((target) => target.file)));
  return {
    targets: files.map((file) => ({ file })),
    possible: resolutions.flatMap(({ possible }) => possible ?? []),
  };
}
