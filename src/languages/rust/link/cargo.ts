// The packages and targets that the repository's Cargo.toml files declare or imply.
import { posix } from 'node:path';
import { groupBy } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { LinkInput } from '../../linker.ts';
import { readToml, stringsOf, type Table, tableAt } from '../../shared/toml.ts';

/** One target of a package, which is compiled on its own. */
export interface Crate {
  kind: 'lib' | 'bin' | 'test' | 'example' | 'bench' | 'build';
  name: string;
  /** The file at which its module tree starts: `src/lib.rs`. */
  root: string;
  /** Its `required-features`. */
  features: string[];
  /** `cargo test` runs its tests. */
  tested: boolean;
  /** `cargo test` runs the examples in its documentation. */
  doctested: boolean;
  /** False if it has a `main` of its own instead of the test harness. */
  harness: boolean;
  package: Package;
}

export interface Package {
  folder: string;
  name: string;
  crates: Crate[];
  /** Each dependency's package name, by the name that code uses: `cash = { package = "shop-money" }`. */
  dependencies: Map<string, string>;
  /** Its library is built for another language to load. */
  native: boolean;
  /** Its library is a procedural macro, which runs in the compiler. */
  procMacro: boolean;
}

/** The kinds of target that Cargo discovers in a folder, each with the manifest key that turns discovery off. */
const TARGETS = [
  { kind: 'bin', folder: 'src/bin', discovery: 'autobins' },
  { kind: 'test', folder: 'tests', discovery: 'autotests' },
  { kind: 'example', folder: 'examples', discovery: 'autoexamples' },
  { kind: 'bench', folder: 'benches', discovery: 'autobenches' },
] as const;
/** Dependencies with which a library is exposed to another language. */
const BINDINGS = ['pyo3', 'napi', 'neon', 'wasm-bindgen', 'uniffi'];

export function readPackages(project: LinkInput): Package[] {
  const manifests = new Map([...project.texts.keys()].map((path) => [posix.dirname(path), readToml(project, path)]));
  // Rust files by the folder in which Cargo would discover them: `tests` for `tests/a.rs` and `tests/b/main.rs`.
  const sources = groupBy(
    [...project.files].filter((path) => path.endsWith('.rs')),
    (path) => posix.dirname(path.replace(/\/main\.rs$/, '')),
  );
  // A repository with no manifest is assumed to have Cargo's default layout, as is one whose manifest does not parse.
  if (manifests.size === 0) manifests.set('.', {});
  return [...manifests]
    .filter(([, toml]) => 'package' in toml || !('workspace' in toml))
    .map(([folder, toml]) => {
      const inherited = [folder, ...foldersAbove(folder)].map((above) =>
        tableAt(manifests.get(above), 'workspace', 'dependencies'),
      );
      const owner = packageOf(folder, toml, Object.assign({}, ...inherited.reverse()));
      owner.crates = cratesOf(owner, toml, project, sources);
      return owner;
    });
}

/** `inherited` is the `[workspace.dependencies]` above the package, which may rename a dependency. */
function packageOf(folder: string, toml: Table, inherited: Table): Package {
  // Dependencies are also listed by platform: `[target.'cfg(unix)'.dependencies]`.
  const sections = [toml, ...Object.values(tableAt(toml, 'target'))];
  const declared = sections.flatMap((section) =>
    ['dependencies', 'dev-dependencies', 'build-dependencies'].flatMap((key) => Object.entries(tableAt(section, key))),
  );
  const renamed = (key: string, detail: unknown): string =>
    stringsOf(tableAt(detail).package ?? tableAt(inherited, key).package)[0] ?? key;
  const lib = tableAt(toml, 'lib');
  return {
    folder,
    name: stringsOf(tableAt(toml, 'package').name)[0] ?? posix.basename(folder),
    crates: [],
    dependencies: new Map(declared.map(([key, detail]) => [identifier(key), renamed(key, detail)])),
    native:
      stringsOf(lib['crate-type']).includes('cdylib') ||
      (declared.some(([key]) => BINDINGS.includes(key)) && 'lib' in toml),
    procMacro: lib['proc-macro'] === true || lib.proc_macro === true,
  };
}

/** The targets that the manifest declares (`[[bin]]`), then those that Cargo discovers (`src/bin/a.rs`). */
function cratesOf(owner: Package, toml: Table, project: LinkInput, sources: Map<string, string[]>): Crate[] {
  const settings = tableAt(toml, 'package');
  // The crate whose root is the table's `path`, or else the first of `paths` that exists. Empty if none does.
  const crate = (kind: Crate['kind'], name: string, paths: string[], table: Table = {}): Crate[] => {
    const root = [...stringsOf(table.path), ...paths]
      .map((path) => joinPath(owner.folder, path))
      .find((path) => project.files.has(path));
    return root ? [{ ...targetOf(kind, name, table), root, package: owner }] : [];
  };
  const crates = [
    ...crate('lib', identifier(owner.name), ['src/lib.rs'], tableAt(toml, 'lib')),
    ...crate('build', 'build', ['build.rs'], { path: settings.build }),
  ];
  for (const { kind, folder, discovery } of TARGETS) {
    const usual = (name: string): string[] => [`${folder}/${name}.rs`, `${folder}/${name}/main.rs`];
    for (const table of Object.values(tableAt(toml, kind)).map((entry) => tableAt(entry))) {
      const [name = ''] = stringsOf(table.name);
      crates.push(...crate(kind, name, [...usual(name), ...(kind === 'bin' ? ['src/main.rs'] : [])], table));
    }
    if (settings[discovery] === false) continue;
    const discovered = (sources.get(joinPath(owner.folder, folder)) ?? [])
      .map((path) => posix.parse(path.replace(/\/main\.rs$/, '')).name)
      .flatMap((name) => crate(kind, name, usual(name)));
    if (kind === 'bin') discovered.push(...crate(kind, owner.name, ['src/main.rs']));
    if (kind === 'test') discovered.push(...crate(kind, 'main', ['tests/main.rs']));
    crates.push(...discovered.filter(({ root }) => !crates.some((other) => other.root === root)));
  }
  return crates;
}

/** What a target's table says, with Cargo's defaults. */
function targetOf(kind: Crate['kind'], name: string, table: Table): Omit<Crate, 'root' | 'package'> {
  return {
    kind,
    name: stringsOf(table.name)[0] ?? name,
    features: stringsOf(table['required-features']),
    tested: kind === 'example' || kind === 'bench' ? table.test === true : table.test !== false,
    doctested: kind === 'lib' && table.doctest !== false,
    harness: table.harness !== false,
  };
}

/** Code refers to the package `my-shop` as `my_shop`. */
export function identifier(name: string): string {
  return name.replaceAll('-', '_');
}
