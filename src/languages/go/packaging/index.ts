// Go's manifests, checksums and development tools.
import { posix } from 'node:path';
import { foldersAbove } from '../../../support/paths.ts';
import type { Manifest, Packaging, Reader } from '../../packaging.ts';
import { readGoSum, readModulesTxt } from './checksums.ts';
import { mayImport, TOOLS } from './known-modules.ts';
import { readGoMod, readGoWork } from './manifests.ts';

const READERS = new Map<string, Reader<Manifest>>([
  ['go.mod', readGoMod],
  ['go.sum', readGoSum],
  ['vendor/modules.txt', readModulesTxt],
]);
/** The folder of a workspace need not be that of a module. */
const WORKSPACE_READERS = new Map<string, Reader<Manifest>>([
  ['go.work', readGoWork],
  ['go.work.sum', readGoSum],
]);

/** The path of a module that can be downloaded starts with a host name. */
const VENDORED = /^vendor\/(modules\.txt$|[\w-]+(?:\.[\w-]+)+\/.+)/;
const QUOTED_PATH = /(?<=["`])[\w.~/-]+(?=["`])/g;

export const packaging: Packaging = {
  tools: TOOLS,
  manifestReader: (path) => READERS.get(path) ?? WORKSPACE_READERS.get(posix.basename(path)),
  lockReader: () => undefined,
  vendoredPath: (path) => VENDORED.exec(path)?.[1],
  testRuns: async () => new Map(),
  isImplicit: () => false,
  isPlugin: () => false,
  isTypesOnly: () => false,
  mayUse: (user, used) => !user.isLocal && mayImport(user.name, used.name),
  accepts: () => false,
  importNames: (name) => [name],
  referencesIn: (facts, text) => ({
    imported: (facts?.imports.map(({ specifier }) => specifier) ?? text.match(QUOTED_PATH) ?? []).flatMap(
      possibleModules,
    ),
    // `go run a.com/b/cmd/gen` uses the version in `go.mod`.
    named: (facts?.spawns ?? [])
      .flatMap(({ words }) => words.flatMap((word) => word.split(/\s+/)))
      .flatMap(possibleModules),
  }),
  readsMetadata: () => false,
};

/** `a.com/b/c` is a package of the module `a.com/b/c`, `a.com/b` or `a.com`. */
function possibleModules(importPath: string): string[] {
  return [importPath, ...foldersAbove(importPath).slice(0, -1)];
}
