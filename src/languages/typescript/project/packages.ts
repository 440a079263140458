// The repository's package.json files.
import { posix } from 'node:path';
import * as v from 'valibot';
import { foldersAbove } from '../../../support/paths.ts';
import type { ProjectFiles } from '../../project-files.ts';
import { lenient, readJson } from './json.ts';

const text = lenient(v.string());
const table = lenient(v.record(v.string(), v.string()));

const Manifest = v.object({
  name: text,
  source: text,
  module: text,
  main: text,
  exports: v.optional(v.unknown()),
  imports: v.optional(v.unknown()),
  bin: lenient(v.union([v.string(), v.record(v.string(), v.string())])),
  scripts: table,
  packageManager: text,
  dependencies: table,
  devDependencies: table,
  peerDependencies: table,
  optionalDependencies: table,
  jest: v.optional(v.unknown()),
  mocha: v.optional(v.unknown()),
  ava: v.optional(v.unknown()),
  nyc: v.optional(v.unknown()),
});

export interface Package {
  folder: string;
  manifest: v.InferOutput<typeof Manifest>;
  /** Names and version ranges, of every kind of dependency. */
  dependencies: Map<string, string>;
}

export class Packages {
  readonly all: Package[] = [];
  readonly #byFolder = new Map<string, Package>();
  readonly #byName = new Map<string, Package>();

  constructor(project: ProjectFiles) {
    const paths = [...project.texts.keys()].filter((path) => posix.basename(path) === 'package.json');
    // Of two packages with one name, the deeper is the more likely to be a fixture or a template.
    for (const path of paths.sort((a, b) => a.split('/').length - b.split('/').length)) {
      const found = readPackage(project, path);
      this.all.push(found);
      this.#byFolder.set(found.folder, found);
      const { name } = found.manifest;
      if (name && !this.#byName.has(name)) this.#byName.set(name, found);
    }
  }

  at(folder: string): Package | undefined {
    return this.#byFolder.get(folder);
  }

  /** The packages that contain `file`, the nearest first. */
  above(file: string): Package[] {
    return foldersAbove(file).flatMap((folder) => this.#byFolder.get(folder) ?? []);
  }

  dependsOn(file: string, name: string): boolean {
    return this.above(file).some(({ dependencies }) => dependencies.has(name));
  }

  /**
   * The package of this repository that `name` refers to in `file`. A dependency can point at a folder, as
   * `file:../money` does, or at a package of another name, as `workspace:@shop/money@*` does.
   */
  named(file: string, name: string): Package | undefined {
    for (const { folder, dependencies } of this.above(file)) {
      const range = dependencies.get(name) ?? '';
      const path = /^(?:file|link|portal):(.*)|^workspace:(\..*)/.exec(range);
      if (path) return this.at(posix.join(folder, path[1] ?? path[2] ?? '').replace(/\/$/, ''));
      const alias = /^workspace:(.+)@/.exec(range)?.[1];
      if (alias) return this.#byName.get(alias);
    }
    return this.#byName.get(name);
  }
}

function readPackage(project: ProjectFiles, path: string): Package {
  const manifest = v.parse(Manifest, { ...readJson(project, path) });
  const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest;
  const all = { ...optionalDependencies, ...peerDependencies, ...devDependencies, ...dependencies };
  return { folder: posix.dirname(path), manifest, dependencies: new Map(Object.entries(all)) };
}
