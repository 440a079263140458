// What a path or a workspace package's name refers to. Aliases are applied before this, in `resolve.ts`.
import { resolve as resolveEntry } from 'resolve.exports';
import { unique } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { Package, Packages } from '../project/packages.ts';
import type { ModuleFiles } from './files.ts';

/** The files that a specifier refers to and, where we cannot tell, those that it may load. */
export interface Found {
  files: string[];
  possible?: string[];
}

export const LIBRARY: Found = { files: [] };
export const ASSET = /\.(?:css|s[ac]ss|less|json|svg|png|jpe?g|gif|webp|wasm|node|html|txt|md)$/;
export const RELATIVE = /^\.\.?(?:\/|$)/;
/** Splits `@shop/money/round` into the package's name and the subpath. */
export const PACKAGE_SPECIFIER = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.*))?$/;

export class ModulePaths {
  readonly #packages: Packages;
  readonly #files: ModuleFiles;

  constructor(packages: Packages, files: ModuleFiles) {
    this.#packages = packages;
    this.#files = files;
  }

  resolvePath(path: string): Found {
    const own = this.#packages.at(path);
    const found = this.firstExisting([path]);
    if (found) return found;
    if (own) return this.#resolvePackageEntry(own, '.');
    // An untracked file, such as `./generated/client.js`, is made by a build, which may use any of the package's
    // source.
    const isNotOurCode = path.startsWith('..') || path.includes('node_modules/') || ASSET.test(path);
    return isNotOurCode ? LIBRARY : { files: [], possible: this.#files.sourceOfPackage(path) };
  }

  /** Resolves the first path that has a file. Committed build output may contain any of its package's source. */
  firstExisting(paths: string[]): Found | null {
    for (const path of paths) {
      const file = this.#files.findSource(path);
      if (file === null) continue;
      const possible = this.#files.isBuildOutput(file) && !ASSET.test(file) ? this.#files.sourceOfPackage(file) : [];
      // If both `a.ts` and `a.js` exist, the runner decides which one `./a` means, so both are targets.
      return { files: [file, ...this.#files.withOtherExtensions(file)], possible };
    }
    return null;
  }

  /** Resolves `@shop/money/round` as written in `file`. Null if it names no package of this repository. */
  resolvePackage(file: string, specifier: string): Found | null {
    const [, name, subpath] = PACKAGE_SPECIFIER.exec(specifier) ?? [];
    const own = name ? this.#packages.named(file, name) : undefined;
    return own ? this.#resolvePackageEntry(own, subpath ? `./${subpath}` : '.') : null;
  }

  /** Resolves a subpath import such as `#db`. Null if the manifest of the file's package does not declare it. */
  resolveSubpathImport(file: string, specifier: string): Found | null {
    const { folder = '.', manifest = {} } = this.#packages.above(file)[0] ?? {};
    const declared = entriesOf(manifest, specifier).map((entry) =>
      entry.startsWith('.') ? this.resolvePath(joinPath(folder, entry)) : (this.resolvePackage(file, entry) ?? LIBRARY),
    );
    return declared.length > 0 ? merge(declared) : null;
  }

  /**
   * Resolves `.` or `./round` in a package of ours: by `exports`, then by older fields such as `main`, then by the
   * usual layout. If none gives a file, the import may load any of the package's source.
   */
  #resolvePackageEntry({ folder, manifest }: Package, subpath: string): Found {
    const existing = (entries: (string | undefined)[]): Found[] =>
      entries.flatMap((entry) => (entry && this.firstExisting([joinPath(folder, entry)])) || []);
    const isMain = subpath === '.';
    const byExports = existing(entriesOf(manifest, subpath));
    const fields = isMain ? [manifest.source, manifest.module, manifest.main] : [subpath];
    // Which export condition or field applies depends on the runner, so each entry that exists counts.
    const declared = byExports.length > 0 ? byExports : existing(fields);
    if (declared.length > 0) return merge(declared);
    const [conventional] = existing(isMain ? ['index', 'src/index', 'src/main'] : [joinPath('src', subpath)]);
    return conventional ?? { files: [], possible: this.#files.sourceOfPackage(joinPath(folder, 'package.json')) };
  }
}

export function merge(resolutions: Found[]): Found {
  // A lone list is kept as it is, since possible loads that share an array share a node of the graph.
  const [first = [], ...others] = resolutions.flatMap(({ possible }) => (possible?.length ? [possible] : []));
  return {
    files: unique(resolutions.flatMap(({ files }) => files)),
    possible: others.length > 0 ? first.concat(...others) : first,
  };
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
