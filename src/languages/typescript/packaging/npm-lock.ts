// Reads `package-lock.json` and `npm-shrinkwrap.json`, which list each package by the folder that it is installed in.
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { Lock, LockedPackage } from '../../packaging.ts';
import { omit, requireTable, textOf } from '../../shared/locks.ts';
import { type Table, tableAt } from '../../shared/toml.ts';

const EDGES = ['dependencies', 'optionalDependencies', 'peerDependencies', 'requires'];

export function readNpmLock(text: string): Lock {
  const lock = requireTable(JSON.parse(text), 'the file');
  const isTree = lock.packages === undefined;
  const entries = new Map(isTree ? flattened(lock, '.') : Object.entries(requireTable(lock.packages, '`packages`')));
  // As Node does, it looks in the `node_modules` of each folder from there up.
  const find = (name: string, folder: string): string[] => {
    const paths = [folder, ...foldersAbove(folder)].map((above) => joinPath(above, 'node_modules', name));
    return paths.filter((path) => entries.has(path)).slice(0, 1);
  };
  const installed = [...entries].filter(([path]) => path.includes('node_modules/'));
  return {
    packages: new Map(installed.map(([path, entry]) => [path, packageAt(path, requireTable(entry, path), find)])),
    resolve: ({ name }, folder) => (folder === '.' || entries.has(folder) ? find(name, folder) : []),
    settings: omit(lock, 'name', 'version', 'packages', 'dependencies'),
    lacksEdges: isTree,
  };
}

function packageAt(path: string, entry: Table, find: (name: string, folder: string) => string[]): LockedPackage {
  const names = EDGES.flatMap((key) => Object.keys(tableAt(entry[key])));
  return {
    name: path.slice(path.lastIndexOf('node_modules/') + 'node_modules/'.length),
    version: textOf(entry.version),
    content: textOf([entry.name, entry.integrity ?? entry.resolved, entry.os, entry.cpu]),
    isLocal: entry.link === true,
    needs: new Map(names.map((name) => [name, find(name, path)])),
  };
}

/** Version 1 nests each package inside the one whose `node_modules` holds it. */
function flattened(parent: Table, folder: string): [string, unknown][] {
  return Object.entries(tableAt(parent.dependencies)).flatMap(([name, entry]) => {
    const path = joinPath(folder, 'node_modules', name);
    return [[path, entry], ...flattened(tableAt(entry), path)];
  });
}
