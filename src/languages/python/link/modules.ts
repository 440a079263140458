// Resolves a dotted module name to a file of the repository, without needing anything to be installed.

import { posix } from 'node:path';
import { append, getOrCreate, memoize, unique } from '../../../support/collections.ts';
import { wordSet } from '../../../support/name-lists.ts';
import { foldersAbove, isWithin, joinPath, relativeTo } from '../../../support/paths.ts';
import type { LinkInput, Resolution } from '../../linker.ts';
import { possibleLoads, topLevelLoads } from '../../linker.ts';
import { dottedName } from '../paths.ts';
import type { Manifest } from '../project/manifests.ts';

const LIBRARY: Resolution = { targets: [], loads: [] };
/** Standard modules whose names projects also use. `import json` does not usually mean the project's `shop/json.py`. */
const STANDARD_MODULES = wordSet(`
  abc argparse array ast asyncio base64 calendar cmd code codecs collections concurrent configparser copy csv
  dataclasses datetime decimal email enum errno functools glob gzip hashlib html http importlib inspect io itertools
  json keyword locale logging math numbers operator os pathlib pickle platform profile queue random re secrets select
  signal site socket ssl stat statistics string struct subprocess sys tempfile threading time token tokenize trace
  traceback types typing unittest urllib uuid warnings weakref xml
`);

export class Modules {
  readonly #project: LinkInput;
  readonly #manifests: Manifest[];
  /** Each folder's modules and packages, by name. A package maps to its `__init__.py`, even if it has no such file. */
  readonly #children = new Map<string, Map<string, string>>();
  /** For each top-level name, the folders from which it could be imported. */
  readonly #rootsByName = new Map<string, string[]>();
  readonly #resolved = new Map<string, Resolution>();

  constructor(project: LinkInput, manifests: Manifest[]) {
    this.#project = project;
    this.#manifests = manifests;
    for (const path of project.files) if (/\.pyx?$/.test(path)) this.#index(path);
    for (const [folder, children] of this.#children) {
      if (!this.#isPackage(folder)) for (const name of children.keys()) append(this.#rootsByName, name, folder);
    }
  }

  /**
   * Resolves the longest prefix that is a module, and treats the rest as members: `shop.cart.Cart` is the member `Cart`
   * of `shop/cart.py`. The import also loads each package on the way.
   */
  resolve(file: string, specifier: string): Resolution {
    return getOrCreate(this.#resolved, `${posix.dirname(file)}\0${specifier}`, () => {
      const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
      const parts = specifier.slice(dots).split('.').filter(Boolean);
      const roots = dots > 0 ? foldersAbove(file).slice(dots - 1, dots) : this.#rootsFor(file, parts[0] ?? '');
      const renamed = dots > 0 ? [] : this.#manifests.flatMap(({ renamed }) => renamed.get(parts[0] ?? '') ?? []);
      const found = [
        ...renamed.map((folder) => this.#descend(folder, parts.slice(1), true)),
        ...roots.map((root) => this.#descend(root, parts, dots > 0)),
      ];
      // A namespace package can be spread over several roots, so take the root that matches the most segments.
      const best = found.reduce((a, b) => (b.length > a.length ? b : a), []);
      const target = best.at(-1);
      if (!target) return LIBRARY;
      const files = best.filter((path) => this.#project.files.has(path));
      // `tools/json.py` shadows the standard `json` only if `tools` is on `sys.path`, which depends on how the tests
      // are started.
      if (dots === 0 && STANDARD_MODULES.has(parts[0] ?? '') && !this.#isDeclaredRoot(best))
        return { targets: [], loads: possibleLoads(files) };
      const members = parts.slice(best.length - Number(dots > 0));
      return { targets: [{ file: target, members }], loads: topLevelLoads(files) };
    });
  }

  /** The modules in a package, given its `__init__.py`. Empty for any other file. */
  readonly submodules = (file: string): ReadonlyMap<string, string> =>
    (posix.basename(file) === '__init__.py' && this.#children.get(posix.dirname(file))) || new Map();

  /** The `__init__.py` of each package around the file, all of which run when it is imported. */
  packagesAbove(file: string): string[] {
    return foldersAbove(file)
      .map((folder) => joinPath(folder, '__init__.py'))
      .filter((path) => path !== file && this.#project.files.has(path));
  }

  /** The file's dotted name from the nearest import root: `shop.cart` for `src/shop/cart.py`. */
  nameOf(file: string): string {
    const roots = [...this.#manifests.flatMap(({ importRoots }) => importRoots), 'src', 'lib', '.'];
    const root = foldersAbove(file).find((folder) => roots.includes(folder) && !this.#isPackage(folder));
    return dottedName(relativeTo(root ?? '.', file));
  }

  /** Every dotted name under which the file could be imported. */
  namesOf(file: string): string[] {
    const roots = foldersAbove(file).filter((folder) => !this.#isPackage(folder));
    return roots.map((root) => dottedName(relativeTo(root, file)));
  }

  /** Adds the file, and each folder above it, to `#children`. */
  #index(path: string): void {
    const name = posix.parse(path).name;
    const childrenOf = (folder: string): Map<string, string> => getOrCreate(this.#children, folder, () => new Map());
    const siblings = childrenOf(posix.dirname(path));
    if (name !== '__init__' && !this.#project.files.has(siblings.get(name) ?? '')) siblings.set(name, path);
    for (const folder of foldersAbove(path).slice(0, -1)) {
      const [above, own] = [childrenOf(posix.dirname(folder)), posix.basename(folder)];
      // As in Python, `cart/__init__.py` takes precedence over `cart.py`, and that over a plain folder `cart/`.
      if (this.#isPackage(folder) || !above.has(own)) above.set(own, joinPath(folder, '__init__.py'));
    }
  }

  /** Whether the first of the files that `#descend` found lies directly in the repository's root or an import root. */
  #isDeclaredRoot([first = '']: string[]): boolean {
    const folder = posix.dirname(first.replace(/\/__init__\.py$/, ''));
    return (
      this.#project.files.has(first) &&
      (folder === '.' || this.#manifests.some(({ importRoots }) => importRoots.includes(folder)))
    );
  }

  #isPackage(folder: string): boolean {
    return this.#project.files.has(joinPath(folder, '__init__.py'));
  }

  /**
   * The file of each segment in turn, as far as they exist: `shop/__init__.py` and `shop/cart.py` for `shop.cart.Cart`.
   * If `root` is itself a package, as in a relative import, its `__init__.py` comes first.
   */
  #descend(root: string, parts: string[], rootIsPackage: boolean): string[] {
    const path = rootIsPackage ? [joinPath(root, '__init__.py')] : [];
    let children: ReadonlyMap<string, string> | undefined = this.#children.get(root);
    for (const part of parts) {
      const child: string | undefined = children?.get(part);
      if (child === undefined) break;
      path.push(child);
      children = this.submodules(child);
    }
    return path;
  }

  /**
   * The folders in which to look for a top-level name, best first. If no likely root has a file for it, any other
   * folder that has one is tried, since tests can add to `sys.path`.
   */
  #rootsFor(file: string, name: string): string[] {
    const hasName = (root: string): boolean => this.#children.get(root)?.has(name) ?? false;
    const likely = this.#likelyRoots(posix.dirname(file)).filter(hasName);
    const hasFile = (root: string): boolean => this.#project.files.has(this.#children.get(root)?.get(name) ?? '');
    const others = (this.#rootsByName.get(name) ?? []).filter(hasFile);
    const near = others.filter((root) => this.#project.packageOf(`${root}/x.py`) === this.#project.packageOf(file));
    return [
      ...likely.filter(hasFile),
      ...likely,
      ...(likely.some(hasFile) || STANDARD_MODULES.has(name) ? [] : [...near, ...others]),
    ];
  }

  /** The folders that are probably on `sys.path` for a file in `folder`, the nearest first. */
  readonly #likelyRoots = memoize((folder: string): string[] => {
    const own = this.#manifests
      .filter((manifest) => isWithin(folder, manifest.folder))
      .sort((a, b) => b.folder.length - a.folder.length);
    const above = foldersAbove(`${folder}/x`).filter((candidate) => !this.#isPackage(candidate));
    return unique([
      ...above.slice(0, 1),
      ...own.flatMap(({ importRoots }) => importRoots),
      ...above,
      'src',
      '.',
      ...this.#manifests.flatMap(({ importRoots }) => importRoots),
    ]);
  });
}
