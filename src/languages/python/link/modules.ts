// From a dotted name to the tracked file behind it, with nothing installed.

import { posix } from 'node:path';
import { append, getOrCreate, memoize, unique } from '../../../support/collections.ts';
import { wordSet } from '../../../support/name-lists.ts';
import { foldersAbove, isWithin, joinPath, relativeTo } from '../../../support/paths.ts';
import type { Project, Resolution } from '../../linker.ts';
import { possibleLoads, topLevelLoads } from '../../linker.ts';
import { dottedName } from '../paths.ts';
import type { Manifest } from './manifests.ts';

const LIBRARY: Resolution = { targets: [], loads: [] };
/** Standard modules whose names a project is likely to give to a file of its own, which an import then does not mean. */
const STANDARD = wordSet(`
  abc argparse array ast asyncio base64 calendar cmd code codecs collections concurrent configparser copy csv
  dataclasses datetime decimal email enum errno functools glob gzip hashlib html http importlib inspect io itertools
  json keyword locale logging math numbers operator os pathlib pickle platform profile queue random re secrets select
  signal site socket ssl stat statistics string struct subprocess sys tempfile threading time token tokenize trace
  traceback types typing unittest urllib uuid warnings weakref xml
`);

export class Modules {
  readonly #project: Project;
  readonly #manifests: Manifest[];
  /** Each folder's modules and packages, by name. A package with no `__init__.py` has one here. */
  readonly #children = new Map<string, Map<string, string>>();
  /** For each top-level name, the folders from which it could be imported. */
  readonly #rootsOffering = new Map<string, string[]>();
  readonly #known = new Map<string, Resolution>();

  constructor(project: Project, manifests: Manifest[]) {
    this.#project = project;
    this.#manifests = manifests;
    for (const path of project.files) if (/\.pyx?$/.test(path)) this.#index(path);
    for (const [folder, children] of this.#children) {
      if (!this.#isPackage(folder)) for (const name of children.keys()) append(this.#rootsOffering, name, folder);
    }
  }

  /** The longest start of the name that is a module. The rest are members of it. */
  resolve(file: string, specifier: string): Resolution {
    return getOrCreate(this.#known, `${posix.dirname(file)}\0${specifier}`, () => {
      const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
      const parts = specifier.slice(dots).split('.').filter(Boolean);
      const roots = dots > 0 ? foldersAbove(file).slice(dots - 1, dots) : this.#rootsFor(file, parts[0] ?? '');
      const renamed = dots > 0 ? [] : this.#manifests.flatMap(({ renamed }) => renamed.get(parts[0] ?? '') ?? []);
      const found = [
        ...renamed.map((folder) => this.#descend(folder, parts.slice(1), true)),
        ...roots.map((root) => this.#descend(root, parts, dots > 0)),
      ];
      // A namespace package can be spread over several roots, so the one that has most of the name is meant.
      const best = found.reduce((a, b) => (b.length > a.length ? b : a), []);
      const target = best.at(-1);
      if (!target) return LIBRARY;
      const files = best.filter((path) => this.#project.files.has(path));
      // The repository's file wins only if its folder is on the path, which depends on how the tests are started.
      if (dots === 0 && STANDARD.has(parts[0] ?? '') && !this.#isDeclaredRoot(best))
        return { targets: [], loads: possibleLoads(files) };
      const members = parts.slice(best.length - Number(dots > 0));
      return { targets: [{ file: target, members }], loads: topLevelLoads(files) };
    });
  }

  readonly submodules = (file: string): ReadonlyMap<string, string> =>
    (posix.basename(file) === '__init__.py' && this.#children.get(posix.dirname(file))) || new Map();

  /** Importing a module runs the packages that hold it. */
  packagesAbove(file: string): string[] {
    return foldersAbove(file)
      .map((folder) => joinPath(folder, '__init__.py'))
      .filter((path) => path !== file && this.#project.files.has(path));
  }

  /** The name under the nearest declared or usual root, so that a namespace package keeps its folders. */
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

  #index(path: string): void {
    const name = posix.parse(path).name;
    const childrenOf = (folder: string): Map<string, string> => getOrCreate(this.#children, folder, () => new Map());
    const siblings = childrenOf(posix.dirname(path));
    if (name !== '__init__' && !this.#project.files.has(siblings.get(name) ?? '')) siblings.set(name, path);
    for (const folder of foldersAbove(path).slice(0, -1)) {
      const [above, own] = [childrenOf(posix.dirname(folder)), posix.basename(folder)];
      // A package comes before a module of the same name, and a module before a mere folder.
      if (this.#isPackage(folder) || !above.has(own)) above.set(own, joinPath(folder, '__init__.py'));
    }
  }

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

  #descend(root: string, parts: string[], relative: boolean): string[] {
    const path = relative ? [joinPath(root, '__init__.py')] : [];
    let children: ReadonlyMap<string, string> | undefined = this.#children.get(root);
    for (const part of parts) {
      const child: string | undefined = children?.get(part);
      if (child === undefined) break;
      path.push(child);
      children = this.submodules(child);
    }
    return path;
  }

  /** The importer's surroundings first, then the other packages, then wherever `sys.path` may be made to point. */
  #rootsFor(file: string, name: string): string[] {
    const offers = (root: string): boolean => this.#children.get(root)?.has(name) ?? false;
    const likely = this.#likelyRoots(posix.dirname(file)).filter(offers);
    const isReal = (root: string): boolean => this.#project.files.has(this.#children.get(root)?.get(name) ?? '');
    const others = (this.#rootsOffering.get(name) ?? []).filter(isReal);
    const near = others.filter((root) => this.#project.packageOf(`${root}/x.py`) === this.#project.packageOf(file));
    return [
      ...likely.filter(isReal),
      ...likely,
      ...(likely.some(isReal) || STANDARD.has(name) ? [] : [...near, ...others]),
    ];
  }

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
