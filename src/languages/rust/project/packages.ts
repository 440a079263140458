// Reads the packages that the repository's Cargo.toml files declare.
import { posix } from 'node:path';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { ProjectFiles } from '../../project-files.ts';
import { readToml, stringsOf, type Table, tableAt } from '../../shared/toml.ts';
import { targetReader } from './targets.ts';
import type { Dependency, Package } from './types.ts';

/** Each Cargo.toml, by its folder. */
export type Manifests = ReadonlyMap<string, Table>;

/** The `[workspace]` table that a package inherits from, and the folder of its manifest. */
interface Inherited {
  folder: string;
  table: Table;
}

const DEPENDENCY_TABLES = [
  ['normal', 'dependencies'],
  ['dev', 'dev-dependencies'],
  ['build', 'build-dependencies'],
] as const;
/** Dependencies with which a library is exposed to another language. */
const BINDINGS = ['pyo3', 'napi', 'neon', 'wasm-bindgen', 'uniffi'];

/** A repository with no manifest is assumed to have Cargo's default layout, as is one whose manifest does not parse. */
export function readManifests(project: ProjectFiles): Manifests {
  const paths = [...project.texts.keys()].filter((path) => posix.basename(path) === 'Cargo.toml');
  return new Map(paths.length > 0 ? paths.map((path) => [posix.dirname(path), readToml(project, path)]) : [['.', {}]]);
}

export function readPackages(manifests: Manifests, files: ReadonlySet<string>): Package[] {
  const readTargets = targetReader(files);
  return [...manifests]
    .filter(([, toml]) => 'package' in toml || !('workspace' in toml))
    .map(([folder, toml]) => {
      const root = [folder, ...foldersAbove(folder)].find((above) => manifests.get(above)?.workspace) ?? folder;
      const inherited = { folder: root, table: tableAt(manifests.get(root), 'workspace') };
      const owner = packageOf(folder, toml, inherited);
      owner.crates = readTargets(owner, toml, editionOf(toml, inherited));
      return owner;
    });
}

function packageOf(folder: string, toml: Table, inherited: Inherited): Package {
  const dependencies = dependenciesOf(folder, toml, inherited);
  const lib = tableAt(toml, 'lib');
  const hasBindings = 'lib' in toml && dependencies.some(({ key }) => BINDINGS.includes(key));
  return {
    folder,
    name: stringsOf(tableAt(toml, 'package').name)[0] ?? posix.basename(folder),
    crates: [],
    dependencies,
    features: new Map(Object.entries(tableAt(toml, 'features')).map(([name, list]) => [name, stringsOf(list)])),
    native: stringsOf(lib['crate-type']).includes('cdylib') || hasBindings,
    hasBindings,
    procMacro: lib['proc-macro'] === true || lib.proc_macro === true,
  };
}

function editionOf(toml: Table, inherited: Inherited): string {
  const { edition } = tableAt(toml, 'package');
  return stringsOf(tableAt(edition).workspace ? tableAt(inherited.table, 'package').edition : edition)[0] ?? '2015';
}

function dependenciesOf(folder: string, toml: Table, inherited: Inherited): Dependency[] {
  return [toml, ...Object.values(tableAt(toml, 'target'))].flatMap((section) =>
    DEPENDENCY_TABLES.flatMap(([kind, name]) =>
      Object.entries(tableAt(section, name)).map(([key, detail]) => ({
        ...dependencyOf(key, tableAt(detail), folder, inherited),
        kind,
        byPlatform: section !== toml,
      })),
    ),
  );
}

/** With `money = { workspace = true }`, the package adds features to an entry of `[workspace.dependencies]`. */
function dependencyOf(
  key: string,
  own: Table,
  folder: string,
  inherited: Inherited,
): Omit<Dependency, 'kind' | 'byPlatform'> {
  const base = own.workspace ? tableAt(inherited.table, 'dependencies', key) : own;
  const [path] = stringsOf(base.path);
  const usesDefault = (base['default-features'] ?? base.default_features) !== false || own['default-features'] === true;
  return {
    key,
    packageName: stringsOf(base.package)[0] ?? key,
    optional: own.optional === true,
    features: [...(usesDefault ? ['default'] : []), ...stringsOf(base.features), ...stringsOf(own.features)],
    folder: path === undefined ? null : joinPath(own.workspace ? inherited.folder : folder, path),
  };
}
