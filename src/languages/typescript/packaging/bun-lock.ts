// Reads `bun.lock`. A package's key is its name, after those of the packages that it is nested in: `express/qs`.
import type { Lock, LockedPackage } from '../../packaging.ts';
import { omit, requireTable, textOf } from '../../shared/locks.ts';
import { tableAt } from '../../shared/toml.ts';
import { parseJsonc } from './parsers.ts';

const EDGES = ['dependencies', 'optionalDependencies', 'peerDependencies'];

export function readBunLock(text: string): Lock {
  const lock = parseJsonc(text);
  const entries = requireTable(lock.packages, '`packages`');
  const find = (name: string, parents: readonly string[]): string[] => {
    const keys = [...parents, name].map((_, index) => [...parents.slice(0, index), name].join('/'));
    return keys.filter((key) => Object.hasOwn(entries, key)).slice(-1);
  };
  return {
    packages: new Map(Object.entries(entries).map(([key, entry]) => [key, packageAt(key, entry, find)])),
    resolve({ name }, folder) {
      const workspace = tableAt(lock.workspaces)[folder === '.' ? '' : folder];
      if (workspace === undefined) return [];
      return find(name, folder === '.' ? [] : [textOf(tableAt(workspace).name)]);
    },
    settings: omit(lock, 'workspaces', 'packages', 'catalog', 'catalogs'),
  };
}

/** An entry is a list: `name@version`, and then its registry, its manifest and its checksum, as far as it has them. */
function packageAt(key: string, entry: unknown, find: (name: string, parents: string[]) => string[]): LockedPackage {
  if (!Array.isArray(entry) || typeof entry[0] !== 'string') throw new Error(`${key} is not a package`);
  const parents = [...key.matchAll(/(?:@[^/]+\/)?[^/]+/g)].map(([name]) => name);
  const manifest = tableAt(entry.find((item) => typeof item === 'object'));
  const names = EDGES.flatMap((group) => Object.keys(tableAt(manifest[group])));
  const version = entry[0].slice(entry[0].indexOf('@', 1) + 1);
  return {
    name: parents.at(-1) ?? key,
    version,
    content: textOf([entry.filter((item) => typeof item === 'string'), manifest.os, manifest.cpu]),
    isLocal: version.startsWith('workspace:'),
    needs: new Map(names.map((name) => [name, find(name, parents)])),
  };
}
