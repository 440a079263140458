// The packages and targets that the repository's Cargo.toml files declare or imply.
import { posix } from 'node:path';
import { groupBy } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { Project } from '../../linker.ts';
import { readToml, stringsOf, type Table, tableAt } from '../../shared/toml.ts';

export interface Crate {
  kind: 'lib' | 'bin' | 'test' | 'example' | 'bench' | 'build';
  name: string;
  root: string;
  features: string[];
  /** Whether `cargo test` runs its tests, and its documentation's examples. */
  tested: boolean;
  doctested: boolean;
  /** False if it has a `main` of its own in place of the test harness. */
  harness: boolean;
  package: Package;
}

export interface Package {
  folder: string;
  name: string;
  crates: Crate[];
  /** By the name that code uses, the name of each package that it depends on. */
  dependencies: Map<string, string>;
  /** Whether its library is built for another language to load, and whether it runs in the compiler. */
  native: boolean;
  procMacro: boolean;
}

/** The kinds of which a package can have many, with where Cargo looks for them and the key that stops it. */
const TARGETS = [
  { kind: 'bin', folder: 'src/bin', discovery: 'autobins' },
  { kind: 'test', folder: 'tests', discovery: 'autotests' },
  { kind: 'example', folder: 'examples', discovery: 'autoexamples' },
  { kind: 'bench', folder: 'benches', discovery: 'autobenches' },
] as const;
const BINDINGS = ['pyo3', 'napi', 'neon', 'wasm-bindgen', 'uniffi'];

export function readPackages(project: Project): Package[] {
  const manifests = new Map([...project.texts.keys()].map((path) => [posix.dirname(path), readToml(project, path)]));
  const sources = groupBy(
    [...project.files].filter((path) => path.endsWith('.rs')),
    (path) => posix.dirname(path.replace(/\/main\.rs$/, '')),
  );
  // Rust with no manifest at all, or with a broken one, is taken to follow the conventions.
  if (manifests.size === 0) manifests.set('.', {});
  return [...manifests]
    .filter(([, toml]) => 'package' in toml || !('workspace' in toml))
    .map(([folder, toml]) => {
      const inherited = [folder, ...foldersAbove(folder)].map((above) =>
        tableAt(manifests.get(above), 'workspace', 'dependencies'),
      );
      const own = packageOf(folder, toml, Object.assign({}, ...inherited.reverse()));
      own.crates = cratesOf(own, toml, project, sources);
      return own;
    });
}

function packageOf(folder: string, toml: Table, inherited: Table): Package {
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

function cratesOf(own: Package, toml: Table, project: Project, sources: Map<string, string[]>): Crate[] {
  const settings = tableAt(toml, 'package');
  const crate = (kind: Crate['kind'], name: string, paths: string[], table: Table = {}): Crate[] => {
    const root = [...stringsOf(table.path), ...paths]
      .map((path) => joinPath(own.folder, path))
      .find((path) => project.files.has(path));
    return root ? [{ ...targetOf(kind, name, table), root, package: own }] : [];
  };
  const crates = [
    ...crate('lib', identifier(own.name), ['src/lib.rs'], tableAt(toml, 'lib')),
    ...crate('build', 'build', ['build.rs'], { path: settings.build }),
  ];
  for (const { kind, folder, discovery } of TARGETS) {
    const usual = (name: string): string[] => [`${folder}/${name}.rs`, `${folder}/${name}/main.rs`];
    for (const table of Object.values(tableAt(toml, kind)).map((entry) => tableAt(entry))) {
      const [name = ''] = stringsOf(table.name);
      crates.push(...crate(kind, name, [...usual(name), ...(kind === 'bin' ? ['src/main.rs'] : [])], table));
    }
    if (settings[discovery] === false) continue;
    const implied = (sources.get(joinPath(own.folder, folder)) ?? [])
      .map((path) => posix.parse(path.replace(/\/main\.rs$/, '')).name)
      .flatMap((name) => crate(kind, name, usual(name)));
    if (kind === 'bin') implied.push(...crate(kind, own.name, ['src/main.rs']));
    if (kind === 'test') implied.push(...crate(kind, 'main', ['tests/main.rs']));
    crates.push(...implied.filter(({ root }) => !crates.some((other) => other.root === root)));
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

export function identifier(name: string): string {
  return name.replaceAll('-', '_');
}
