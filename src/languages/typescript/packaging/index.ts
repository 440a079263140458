// JavaScript's manifests, lockfiles and development tools.
import type { FileFacts } from '../../../facts/file-facts.ts';
import type { Lock, Packaging, Reader, References } from '../../packaging.ts';
import { acceptsVersion } from '../../shared/locks.ts';
import { JSX_RUNTIME, NAMED_FILE } from '../names.ts';
import { readBunLock } from './bun-lock.ts';
import { importedFields } from './imported-fields.ts';
import { readPackageJson, readPnpmWorkspace, readTsconfig } from './manifests.ts';
import { readNpmLock } from './npm-lock.ts';
import { readPnpmLock } from './pnpm-lock.ts';
import { testRuns } from './test-runs.ts';
import { COMMON_PEERS, IMPLICIT, LOADED_BY_NAME, TOOLS } from './tools.ts';
import { readYarnLock } from './yarn-lock.ts';

const LOCK_READERS = new Map<string, Reader<Lock>>([
  ['package-lock.json', readNpmLock],
  ['npm-shrinkwrap.json', readNpmLock],
  ['pnpm-lock.yaml', readPnpmLock],
  ['yarn.lock', readYarnLock],
  ['bun.lock', readBunLock],
]);
/** The compiler adds an import of one of these to a file with JSX. */
const JSX_LIBRARIES = ['react', 'preact', 'solid-js', 'vue', 'hono', '@emotion/react'];
/** `npm_package_version`, and the libraries that find the nearest `package.json` for themselves. */
const READS_METADATA = /npm_package_|['"](?:read-pkg|read-package-|pkg-types|pkginfo|meow|yargs|@oclif\/)/;

export const packaging: Packaging = {
  tools: TOOLS,
  manifestReader(path) {
    if (path === 'package.json') return readPackageJson;
    if (path === 'pnpm-workspace.yaml') return readPnpmWorkspace;
    return /^[tj]sconfig[^/]*\.json$/.test(path) ? readTsconfig : undefined;
  },
  lockReader: (path) => LOCK_READERS.get(path),
  testRuns,
  isImplicit: (name) => IMPLICIT.test(name),
  isPlugin: () => false,
  isLoadedByName: (name) => LOADED_BY_NAME.test(name),
  isTypesOnly: (name) => name.startsWith('@types/'),
  // Only a peer is sure to be shared, and it is usually in the name or the scope: `chai-as-promised`, `@vue/test-utils`.
  mayUse: ({ name: user }, { name: used }) => COMMON_PEERS.test(used) || user.includes(used.replace(/\/.*/, '/')),
  accepts: (range, version) => acceptsVersion(range.replace(/^workspace:(?:[~^]$)?/, ''), version, '='),
  importNames: (name) => [name],
  referencesIn,
  readsMetadata: (text) => READS_METADATA.test(text),
  importedFields,
};

function referencesIn(facts: FileFacts | null, text: string): References {
  if (!facts)
    return {
      imported: [],
      named: [...text.matchAll(/['"]([\w@][^'"\s]*)/g)].flatMap(([, each = '']) => namesIn(each)),
    };
  const specifiers = facts.imports.map(({ specifier }) => specifier.replace(NAMED_FILE, ''));
  const strings = facts.strings.map(([, string]) => string);
  return {
    // A type can come from a package that only a library loads.
    imported: facts.imports.flatMap(({ kind, specifier }) => (kind === 'types' ? [] : packageIn(specifier))),
    named: [
      ...[...specifiers, ...strings].flatMap(namesIn),
      ...(specifiers.includes(JSX_RUNTIME) ? JSX_LIBRARIES : []),
    ],
  };
}

function packageIn(specifier: string): string[] {
  return /^(?:npm:)?((?:@[\w.-]+\/)?\w[\w.-]*)(?:[/?]|$)/.exec(specifier)?.slice(1) ?? [];
}

/** A string may be a specifier, a path into `node_modules`, or a template whose extension names its engine: `a.ejs`. */
function namesIn(text: string): string[] {
  return [...packageIn(text.replace(/^.*node_modules\//, '')), ...(/\.(\w+)$/.exec(text)?.slice(1) ?? [])];
}
