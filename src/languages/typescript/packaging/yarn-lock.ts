// Reads `yarn.lock`. Each entry's key lists the ranges that it is chosen for: `"qs@^6.11.0, qs@^6.13.0"`.
import { at } from '../../../support/collections.ts';
import type { Lock, LockedPackage } from '../../packaging.ts';
import { idsByName, omit, requireTable, textOf } from '../../shared/locks.ts';
import { type Table, tableAt } from '../../shared/toml.ts';
import { parseLockYaml } from './parsers.ts';
import { parseClassicLock } from './yarn-classic.ts';

type Find = (name: string, range: string) => string[];

export function readYarnLock(text: string): Lock {
  const isClassic = !/^"?__metadata"?:/m.test(text);
  const lock = isClassic ? parseClassicLock(text) : parseLockYaml(text);
  // A classic entry can serve an alias as well as the package's own name, and is listed once for each name.
  const entries = Object.entries(omit(lock, '__metadata')).flatMap(([key, entry]) => {
    const descriptors = key.split(/, */);
    return [...new Set(descriptors.map(nameIn))].map((name) => ({
      name,
      descriptors,
      entry: requireTable(entry, key),
    }));
  });
  const named = idsByName(entries.map(({ name }) => name));
  const having = (name: string, test: (descriptor: string) => boolean): string[] =>
    named(name).filter((id) => at(entries, Number(id)).descriptors.some(test));
  const exactly: Find = (name, range) =>
    having(name, (each) => each === `${name}@${range}` || each === `${name}@npm:${range}`);
  const find: Find = (name, range) => {
    const exact = exactly(name, range);
    // `resolutions` and catalogs replace a range, and a patch is an entry beside the one that it patches.
    return exact.length > 0 ? [...exact, ...having(name, (each) => each.includes('@patch:'))] : named(name);
  };
  const members = new Set(['.', ...entries.map(({ entry }) => textOf(entry.resolution).split('@workspace:')[1])]);
  return {
    packages: new Map(entries.map(({ name, entry }, index) => [String(index), packageOf(name, entry, find)])),
    resolve({ name, range }, folder) {
      if (members.has(folder)) return find(name, range);
      // Yarn 1 does not list the members of a workspace, but it lists each range that they ask for.
      return isClassic ? exactly(name, range) : [];
    },
    settings: { __metadata: lock.__metadata },
    lacksEdges: isClassic,
  };
}

function nameIn(descriptor: string): string {
  return /^@?[^@]*/.exec(descriptor)?.[0] ?? descriptor;
}

function packageOf(name: string, entry: Table, find: Find): LockedPackage {
  const ranges = Object.entries({ ...tableAt(entry.dependencies), ...tableAt(entry.optionalDependencies) });
  // The file does not say which copy a peer gets, so it may be any.
  const peers = Object.keys(tableAt(entry.peerDependencies)).map((peer): [string, unknown] => [peer, 'any']);
  return {
    name,
    version: textOf(entry.version),
    content: textOf([entry.resolution, entry.checksum ?? entry.integrity ?? entry.resolved, entry.conditions]),
    isLocal: textOf(entry.resolution).includes('@workspace:'),
    needs: new Map([...ranges, ...peers].map(([other, range]) => [other, find(other, textOf(range))])),
  };
}
