// Reads `uv.lock` and `poetry.lock`. An environment has one version of each package, so edges go by name.
import { parse } from 'smol-toml';
import type { Lock, LockedPackage } from '../../packaging.ts';
import { idsByName, omit, requireTables, textOf } from '../../shared/locks.ts';
import { type Table, tableAt } from '../../shared/toml.ts';
import { normalise } from './requirements.ts';

/** What the two formats write differently. */
type Details = Pick<LockedPackage, 'content' | 'isLocal'> & { needed: string[] };

export function readUvLock(text: string): Lock {
  const lock = parse(text);
  if (lock.version !== 1) throw new Error('its `version` is not known');
  // These repeat the manifest, or say how the versions were chosen.
  const settings = omit(lock, 'package', 'revision', 'manifest', 'options', 'resolution-markers');
  return lockOf(lock, settings, (entry) => {
    const lists = [entry.dependencies, ...Object.values(tableAt(entry['optional-dependencies']))];
    const edges = lists.flatMap((list) => requireTables(list, '`dependencies`'));
    const source = tableAt(entry.source);
    const hashes = hashesOf([entry.sdist, entry.wheels].flat());
    const conditions = edges.map(({ marker, extra }) => [marker, extra]);
    return {
      content: textOf([source, hashes, conditions, entry['resolution-markers']]),
      isLocal: 'editable' in source || 'virtual' in source || 'directory' in source,
      needed: edges.map(({ name }) => textOf(name)),
    };
  });
}

export function readPoetryLock(text: string): Lock {
  const lock = parse(text);
  const metadata = tableAt(lock.metadata);
  if (!/^[12]\./.test(textOf(metadata['lock-version']))) throw new Error('its `lock-version` is not known');
  return lockOf(lock, { 'python-versions': metadata['python-versions'], extras: lock.extras }, (entry) => ({
    // Version 1 lists the files at the end.
    content: textOf([
      entry.source,
      hashesOf(entry.files ?? tableAt(metadata.files)[textOf(entry.name)]),
      entry.markers,
    ]),
    isLocal: tableAt(entry.source).type === 'directory',
    needed: Object.keys(tableAt(entry.dependencies)),
  }));
}

function lockOf(lock: Table, settings: Table, detailsOf: (entry: Table) => Details): Lock {
  const entries = requireTables(lock.package, '`package`');
  const nameOf = (entry: Table): string => normalise(textOf(entry.name));
  const named = idsByName(entries.map(nameOf));
  const packages = entries.map((entry, index): [string, LockedPackage] => {
    const { needed, ...details } = detailsOf(entry);
    const needs = new Map(needed.map(normalise).map((name) => [name, named(name)]));
    return [String(index), { name: nameOf(entry), version: textOf(entry.version), ...details, needs }];
  });
  const members = new Set(packages.flatMap(([, { name, isLocal }]) => (isLocal ? name : [])));
  return {
    packages: new Map(packages),
    resolve: ({ name }, folder, manifest) => (folder === '.' || members.has(manifest.name ?? '') ? named(name) : []),
    settings,
  };
}

function hashesOf(files: unknown): string[] {
  return [files]
    .flat()
    .map((file) => textOf(tableAt(file).hash))
    .sort();
}
