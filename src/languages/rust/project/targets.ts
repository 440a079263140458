// The targets that a manifest declares (`[[bin]]`), and those that Cargo discovers (`src/bin/a.rs`).
import { posix } from 'node:path';
import { append } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import { stringsOf, type Table, tableAt } from '../../shared/toml.ts';
import { type Crate, identifier, type Package } from './types.ts';

/** The kinds of target that Cargo discovers in a folder, each with the manifest key that turns discovery off. */
const DISCOVERED = [
  { kind: 'bin', folder: 'src/bin', setting: 'autobins' },
  { kind: 'test', folder: 'tests', setting: 'autotests' },
  { kind: 'example', folder: 'examples', setting: 'autoexamples' },
  { kind: 'bench', folder: 'benches', setting: 'autobenches' },
] as const;

export function targetReader(files: ReadonlySet<string>): (owner: Package, toml: Table, edition: string) => Crate[] {
  const namesIn = discoverableNames(files);
  return (owner, toml, edition) => {
    const settings = tableAt(toml, 'package');
    // The crate whose root is the table's `path`, or else the first of `paths` that exists. Empty if none does.
    const crate = (kind: Crate['kind'], name: string, paths: string[], table: Table = {}): Crate[] => {
      const root = [...stringsOf(table.path), ...paths]
        .map((path) => joinPath(owner.folder, path))
        .find((path) => files.has(path));
      return root ? [{ ...targetOf(kind, name, table), root, package: owner }] : [];
    };
    const hasLibrary = 'lib' in toml || settings.autolib !== false;
    const crates = [
      ...(hasLibrary ? crate('lib', identifier(owner.name), ['src/lib.rs'], tableAt(toml, 'lib')) : []),
      ...(settings.build === false ? [] : crate('build', 'build', ['build.rs'], { path: settings.build })),
    ];
    for (const { kind, folder, setting } of DISCOVERED) {
      const usual = (name: string): string[] => [`${folder}/${name}.rs`, `${folder}/${name}/main.rs`];
      const declared = Object.values(tableAt(toml, kind)).flatMap((entry) => {
        const [name = ''] = stringsOf(tableAt(entry).name);
        return crate(kind, name, [...usual(name), ...(kind === 'bin' ? ['src/main.rs'] : [])], tableAt(entry));
      });
      crates.push(...declared);
      // In the 2015 edition, declaring one target turns off the discovery of others of its kind.
      if (!(settings[setting] ?? (edition !== '2015' || declared.length === 0))) continue;
      const found = [
        ...(namesIn.get(joinPath(owner.folder, folder)) ?? []).flatMap((name) => crate(kind, name, usual(name))),
        ...(kind === 'bin' ? crate(kind, owner.name, ['src/main.rs']) : []),
      ];
      crates.push(...found.filter(({ root, name }) => !declared.some((own) => own.root === root || own.name === name)));
    }
    return crates;
  };
}

/** The target names that each folder would give: `a` and `b` in `tests`, for `tests/a.rs` and `tests/b/main.rs`. */
function discoverableNames(files: ReadonlySet<string>): Map<string, string[]> {
  const names = new Map<string, string[]>();
  const add = (path: string): void => {
    if (!posix.basename(path).startsWith('.')) append(names, posix.dirname(path), posix.basename(path));
  };
  for (const path of files) {
    if (path.endsWith('.rs')) add(path.slice(0, -'.rs'.length));
    if (path.endsWith('/main.rs')) add(posix.dirname(path));
  }
  return names;
}

/** What a target's table says, with Cargo's defaults. */
function targetOf(kind: Crate['kind'], name: string, table: Table): Omit<Crate, 'root' | 'package'> {
  // rustdoc cannot link its examples with a library that is built only as, for example, `cdylib`.
  const isLinkable = stringsOf(table['crate-type'] ?? 'lib').some((type) => /^(?:r?lib|proc-macro)$/.test(type));
  return {
    kind,
    name: stringsOf(table.name)[0] ?? name,
    requiredFeatures: kind === 'lib' ? [] : stringsOf(table['required-features']),
    tested: ['lib', 'bin', 'test'].includes(kind) ? table.test !== false : table.test === true,
    doctested: kind === 'lib' && table.doctest !== false && isLinkable,
    harness: table.harness !== false,
  };
}
