// The tracked files that a string in a settings file names.
import { posix } from 'node:path';
import { memoize, unique } from '../../../../support/collections.ts';
import { joinPath } from '../../../../support/paths.ts';
import type { Packages } from '../../project/packages.ts';
import type { ModuleFiles } from '../files.ts';
import { type ModulePaths, PACKAGE_SPECIFIER, RELATIVE } from '../module-paths.ts';

/** Where a string was found. Tools start a path at different folders, so each of `folders` is tried. */
export interface StringOrigin {
  file: string;
  folders: readonly string[];
}

/** The prefixes that a tool adds to a package's name: `plugins: ['shop']` is `babel-plugin-shop`. */
const NAME_PREFIXES = new Map([
  ['plugins', ['babel-plugin']],
  ['presets', ['babel-preset']],
  ['environment', ['vitest-environment', 'jest-environment']],
  ['testEnvironment', ['jest-environment']],
  ['runner', ['jest-runner']],
  ['testSequencer', ['jest-sequencer']],
]);

/** The file that a folder or a package stands for under a key. It is never the package's main module. */
const FILE_IN_FOLDER = new Map([
  ['preset', 'jest-preset'],
  ['extends', 'tsconfig.json'],
]);

/** A key whose value is a folder, and does not mean that folder's `index` file: `routesDirectory`. */
const FOLDER_KEY = /(?:dir|directory|directories|folder|root|path|cwd|base|projects|workspace|^test)s?$|^$/i;

export class NamedFiles {
  readonly #packages: Packages;
  readonly #files: ModuleFiles;
  readonly #paths: ModulePaths;
  /** In a large workspace, hundreds of configurations lead to the same shared files. */
  readonly #existing = memoize((path: string) => this.#paths.firstExisting([path]));
  readonly #packageFrom = memoize((file: string) => memoize((name: string) => this.#paths.resolvePackage(file, name)));

  constructor(packages: Packages, files: ModuleFiles, paths: ModulePaths) {
    this.#packages = packages;
    this.#files = files;
    this.#paths = paths;
  }

  /** The files that `text` may name as the value of `key`: by a path, or by the name of a workspace package. */
  named(text: string, key: string, { file, folders }: StringOrigin): string[] {
    // Babel writes `module:a` for an exact name, and mocha's `node-option` has `import=./a.js`.
    const name = text.replace(/^(?:module:|[\w-]+=)/, '').replace(/^(?:<rootDir>)?\/|^<rootDir>/, './');
    const paths = [...folders.map((folder) => joinPath(folder, name)), ...this.#pathInPackage(file, name)];
    const inner = FILE_IN_FOLDER.get(key);
    const exact = paths.flatMap(
      (path) => this.#files.file(path) ?? (inner && this.#files.file(joinPath(path, inner))) ?? [],
    );
    if (inner && exact.length > 0) return unique(exact);
    if (FOLDER_KEY.test(key)) return unique(exact);

    // `./setup` may be a folder with an index, or build output. A bare word such as `node` is not taken for a folder.
    const byPath = /\/.*\w/.test(name) ? paths.flatMap((path) => this.#existing(path)?.files ?? []) : [];
    const byPackage = packageNames(name, key).flatMap((specifier) => {
      const found = this.#packageFrom(file)(specifier);
      return found ? [...found.files, ...(found.possible ?? [])] : [];
    });
    return unique([...exact, ...byPath, ...byPackage]);
  }

  /** The files that a script's import refers to. Aliases do not apply to a settings file. */
  imported(file: string, specifier: string): string[] {
    const found = RELATIVE.test(specifier)
      ? this.#existing(joinPath(posix.dirname(file), specifier))
      : this.#packageFrom(file)(specifier);
    return found?.files ?? [];
  }

  /** `packages/config/base.json` for `@shop/config/base.json`, whether or not the package exports it. */
  #pathInPackage(file: string, specifier: string): string[] {
    const [, name, subpath = ''] = PACKAGE_SPECIFIER.exec(specifier) ?? [];
    const own = name ? this.#packages.named(file, name) : undefined;
    return own ? [joinPath(own.folder, subpath)] : [];
  }
}

/** The name as written, and its long forms: `@shop/babel-preset` for `@shop`, `@shop/babel-preset-a` for `@shop/a`. */
function packageNames(name: string, key: string): string[] {
  const [, scope, rest] = /^(@[^/]+)?\/?(.*)/.exec(name) ?? [];
  const long = (NAME_PREFIXES.get(key) ?? []).map((prefix) => (rest ? `${prefix}-${rest}` : prefix));
  return [name, ...long.map((each) => (scope ? `${scope}/${each}` : each))];
}
