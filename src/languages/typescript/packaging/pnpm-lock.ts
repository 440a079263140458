// Reads `pnpm-lock.yaml`, versions 5 to 9.

import type { Lock, LockedPackage } from '../../packaging.ts';
import { omit, textOf } from '../../shared/locks.ts';
import { type Table, tableAt } from '../../shared/toml.ts';
import { parseLockYaml } from './parsers.ts';

const GROUPS = ['dependencies', 'optionalDependencies', 'devDependencies'];
/** Captures the name and the version in `qs@6.13.0(peer@1.0.0)`, `/qs@6.13.0` and `/qs/6.13.0_peer@1.0.0`. */
const KEY = /^\/?((?:@[^/]+\/)?[^/@]+)[/@]([^(_]*)/;

export function readPnpmLock(text: string): Lock {
  // A document before the last one locks pnpm itself and its plugins.
  const documents = text.split(/^---\r?\n/m);
  const lock = parseLockYaml(documents.pop() ?? '');
  if (!/^[5-9]\b/.test(textOf(lock.lockfileVersion))) throw new Error('its `lockfileVersion` is not known');
  // From version 9, `snapshots` has the edges, once for each set of peers.
  const entries = tableAt(lock.snapshots ?? lock.packages);
  const packages = new Map<string, LockedPackage>();
  const find = (name: string, reference: string): string[] => {
    if (reference.startsWith('link:')) packages.set(`${name}@${reference}`, linkTo(name, reference));
    // The last two are for an alias or a URL, where the reference is the whole key.
    const keys = [`${name}@${reference}`, `/${name}@${reference}`, `/${name}/${reference}`, reference, `/${reference}`];
    const key = keys.find((each) => Object.hasOwn(entries, each) || packages.has(each));
    if (key === undefined) throw new Error(`it has no entry for ${name}@${reference}`);
    return [key];
  };
  const needsOf = (entry: unknown): Map<string, string[]> =>
    new Map(referencesIn(entry).map(([name, reference]) => [name, find(name, reference)]));
  for (const [key, entry] of Object.entries(entries))
    packages.set(key, { ...describe(key, lock), needs: needsOf(entry) });
  const importers = new Map(
    Object.entries(tableAt(lock.importers ?? { '.': lock })).map(([at, own]) => [at, needsOf(own)]),
  );
  return {
    packages,
    resolve: ({ name }, folder) => importers.get(folder)?.get(name) ?? [],
    settings: {
      ...omit(lock, ...GROUPS, 'importers', 'packages', 'snapshots', 'specifiers', 'catalogs', 'time'),
      packageManager: documents.join('').replaceAll('\r', ''),
    },
  };
}

function referencesIn(entry: unknown): [name: string, reference: string][] {
  const all = GROUPS.flatMap((group) => Object.entries(tableAt(entry, group)));
  return all.map(([name, value]) => [name, textOf(tableAt(value).version ?? value)]);
}

function describe(key: string, lock: Table): Omit<LockedPackage, 'needs'> {
  const [, name = key, version = ''] = KEY.exec(key) ?? [];
  const entries = tableAt(lock.packages);
  const { resolution, os, cpu } = tableAt(entries[key] ?? entries[key.replace(/\(.*/, '')]);
  // A patch of the package itself comes first in the key: `qs@6.13.0(patch_hash=…)`.
  const patch = /^[^(]*\(patch_hash=(\w+)/.exec(key)?.[1];
  return { name, version, content: textOf([name, resolution, patch, os, cpu]), isLocal: false };
}

function linkTo(name: string, reference: string): LockedPackage {
  return { name, version: '', content: reference, isLocal: true, needs: new Map() };
}
