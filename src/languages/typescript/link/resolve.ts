// What an import specifier means.

import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { resolve as resolveEntry } from 'resolve.exports';
import type { Import } from '../../../facts/file-facts.ts';
import { getOrCreate, unique } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { Project, Resolution, Target } from '../../linker.ts';
import { exportLoads, possibleLoads, topLevelLoads } from '../../linker.ts';
import { JSX_RUNTIME } from '../names.ts';
import type { Aliases } from './aliases.ts';
import type { ModuleFiles } from './files.ts';
import type { Package, Packages } from './packages.ts';

/** The files that a specifier refers to, and those that it may refer to. */
interface Found {
  targets: Target[];
  candidates?: string[];
}

const LIBRARY: Found = { targets: [] };
const PACKAGE_SPECIFIER = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.*))?$/;
/** Runners that check types as they load a file, so that a change to a type alone can fail a test. */
const TYPE_CHECKERS = ['ts-jest', 'ts-node', 'ts-mocha'];
const ASSET = /\.(?:css|s[ac]ss|less|json|svg|png|jpe?g|gif|webp|wasm|node|html|txt|md)$/;

export class Resolver {
  readonly #project: Project;
  readonly #packages: Packages;
  readonly #files: ModuleFiles;
  readonly #aliases: Aliases;
  readonly #known = new Map<string, Resolution>();

  constructor(project: Project, packages: Packages, files: ModuleFiles, aliases: Aliases) {
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
    this.#aliases = aliases;
  }

  resolve(file: string, { kind, specifier }: Import): Resolution {
    return getOrCreate(
      this.#known,
      `${posix.dirname(file)}\0${this.#project.isTestCode(file)}\0${kind}\0${specifier}`,
      () => {
        if (kind === 'computed') return { targets: [], loads: possibleLoads(this.#computed(file, specifier)) };
        if (specifier === JSX_RUNTIME) return this.#jsxRuntime(file);
        const { targets, candidates = [] } = this.#module(file, specifier.replace(/(?<=.)[?#].*$/, ''));
        const files = targets.map((target) => target.file);
        const mocks = files.flatMap((target) => this.#manualMock(target));
        if (kind === 'types') {
          const checked = TYPE_CHECKERS.some((name) => this.#packages.dependsOn(file, name));
          return { targets, loads: checked ? topLevelLoads([...files, ...mocks]) : [] };
        }
        return { targets, loads: [...topLevelLoads(files), ...exportLoads(mocks), ...possibleLoads(candidates)] };
      },
    );
  }

  #module(file: string, specifier: string): Found {
    if (/^\.\.?(?:\/|$)/.test(specifier)) return this.#path(joinPath(posix.dirname(file), specifier));
    if (/^[a-z]+:/.test(specifier) && !this.#aliases.claims(file, specifier)) return LIBRARY;
    const aliased = this.#firstOf(this.#aliases.expand(file, specifier));
    if (aliased) return aliased;
    if (isBuiltin(specifier)) return LIBRARY;
    const [, name, subpath] = PACKAGE_SPECIFIER.exec(specifier) ?? [];
    const own = name ? this.#packages.named(file, name) : undefined;
    if (own) return this.#packageEntry(own, subpath ? `./${subpath}` : '.');
    if (name && this.#packages.dependsOn(file, name)) return LIBRARY;
    return this.#undeclared(file, specifier, name === undefined);
  }

  #path(path: string): Found {
    const own = this.#packages.at(path);
    const found = this.#firstOf([path]);
    if (found) return found;
    if (own) return this.#packageEntry(own, '.');
    // Something that is not tracked is made by a build, perhaps from any of the package's source.
    const elsewhere = path.startsWith('..') || path.includes('node_modules/') || ASSET.test(path);
    return elsewhere ? LIBRARY : { targets: [], candidates: this.#files.ofPackage(path) };
  }

  #firstOf(paths: string[]): Found | null {
    for (const path of paths) {
      const file = this.#files.findSource(path);
      if (file === null) continue;
      const candidates = this.#files.isBuilt(file) && !ASSET.test(file) ? this.#files.ofPackage(file) : [];
      // Of `a.ts` and `a.js`, which one `./a` means depends on the runner.
      return { targets: [file, ...this.#files.twinsOf(file)].map((twin) => ({ file: twin })), candidates };
    }
    return null;
  }

  #packageEntry({ folder, manifest }: Package, subpath: string): Found {
    const legacy = subpath === '.' ? [manifest.source, manifest.module, manifest.main, 'index'] : [subpath];
    const conventional = subpath === '.' ? ['src/index', 'src/main'] : [joinPath('src', subpath)];
    const declared = entriesOf(manifest, subpath).flatMap((entry) => this.#firstOf([joinPath(folder, entry)]) ?? []);
    // Which export condition applies depends on the runner, so each entry that exists counts.
    if (declared.length > 0) return merge(declared);
    const paths = [...legacy, ...conventional].flatMap((entry) => (entry ? joinPath(folder, entry) : []));
    return this.#firstOf(paths) ?? { targets: [], candidates: this.#files.ofPackage(joinPath(folder, 'package.json')) };
  }

  /** A specifier that no manifest accounts for: a subpath import, or an alias that is set up where we cannot read. */
  #undeclared(file: string, specifier: string, cannotBePackage: boolean): Found {
    const { folder = '.', manifest = {} } = this.#packages.above(file)[0] ?? {};
    const declared = specifier.startsWith('#') ? entriesOf(manifest, specifier) : [];
    if (declared.length > 0)
      return merge(declared.map((entry) => (entry.startsWith('.') ? this.#path(joinPath(folder, entry)) : LIBRARY)));
    const isAlias = cannotBePackage || this.#aliases.claims(file, specifier);
    const rest = specifier.replace(/^[@~#$]*\/?/, '');
    const guessed = this.#firstOf(['src', '.', 'lib', 'app'].map((root) => joinPath(folder, root, rest)));
    // A bare name may as well be a package that was never declared, so a file of that name is only a doubt.
    if (guessed)
      return isAlias || rest.includes('/')
        ? guessed
        : { targets: [], candidates: guessed.targets.map((target) => target.file) };
    if (this.#aliases.areHidden(file) && !ASSET.test(specifier))
      return { targets: [], candidates: this.#files.allSource };
    return isAlias && !ASSET.test(specifier) ? { targets: [], candidates: this.#files.ofPackage(file) } : LIBRARY;
  }

  #computed(file: string, pattern: string): string[] {
    if (pattern.startsWith('!')) return [];
    if (pattern.startsWith('.')) return this.#files.matching(joinPath(posix.dirname(file), pattern));
    const folder = this.#project.packageOf(file);
    if (pattern.startsWith('/')) return this.#files.matching(joinPath(folder, pattern));
    if (pattern.startsWith('*')) return this.#anyModule(file, pattern);
    const aliased = this.#aliases.expand(file, pattern).flatMap((path) => this.#files.matching(path));
    const prefix = pattern.split('*', 1)[0] ?? '';
    const named = this.#packages.all.filter(
      ({ manifest: { name } }) => name && (name.startsWith(prefix) || prefix.startsWith(`${name}/`)),
    );
    const inPackages = named.flatMap((own) => this.#files.ofPackage(joinPath(own.folder, 'package.json')));
    const unknownAlias = aliased.length === 0 && /^(?:[~#$]|@\/)/.test(prefix);
    return unknownAlias ? this.#files.ofPackage(file) : [...aliased, ...inPackages];
  }

  /** With no fixed start, the path may lead to any source of the package; from a test, to its fixtures as well. */
  #anyModule(file: string, pattern: string): string[] {
    const { facts, isTestCode, packageOf } = this.#project;
    const fitting = new Set(this.#files.matching(pattern.replaceAll('../', '')));
    const candidates = isTestCode(file)
      ? [...facts.keys()].filter((other) => packageOf(other) === packageOf(file))
      : this.#files.ofPackage(file);
    const modules = candidates.filter((other) => !facts.get(other)?.units.some((unit) => unit.kind === 'test'));
    const narrowed = modules.filter((other) => fitting.has(other));
    const dependencies = this.#packages.above(file).flatMap((own) => [...own.dependencies.keys()]);
    const siblings = pattern === '*' ? dependencies.flatMap((name) => this.#packages.named(file, name) ?? []) : [];
    return [
      ...(narrowed.length > 0 ? narrowed : modules),
      ...siblings.flatMap(({ folder }) => this.#files.ofPackage(joinPath(folder, 'package.json'))),
    ];
  }

  #jsxRuntime(file: string): Resolution {
    const runtimes = this.#aliases
      .jsxSources(file)
      .flatMap((source) => [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`]);
    const found = runtimes.flatMap((runtime) =>
      runtime.startsWith('/') ? (this.#firstOf([runtime.slice(1)]) ?? []) : this.#module(file, runtime),
    );
    const { targets } = merge(found);
    return { targets, loads: topLevelLoads(targets.map((target) => target.file)) };
  }

  #manualMock(file: string): string[] {
    const mock = joinPath(posix.dirname(file), '__mocks__', posix.basename(file));
    return this.#project.files.has(mock) ? [mock] : [];
  }
}

/** The paths that `exports` or `imports` gives an entry, under each usual set of conditions. */
function entriesOf({ name = '', exports, imports }: Package['manifest'], entry: string): string[] {
  // A project's own conditions usually lead to its source.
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
    candidates: resolutions.flatMap(({ candidates }) => candidates ?? []),
  };
}
