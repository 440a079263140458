// Notes the files that tests read or look for, and the folders that they list.
import fs from 'node:fs';
import { isFormattingStack, originOfCall } from './callers.ts';
import { isInTest, note } from './contexts.ts';
import { attempt, cwd, fileURLToPath, isAbsolute, join, readdirSync, resolve } from './originals.ts';
import { projectPath } from './paths.ts';
import { wrap } from './wrap.ts';

const READS = [
  'access',
  'copyFile',
  'cp',
  'createReadStream',
  'exists',
  'lstat',
  'open',
  'openAsBlob',
  'readFile',
  'readlink',
  'realpath',
  'stat',
];
const LISTS = ['opendir', 'readdir'];
const JSON_LOADER = /^node:internal\/modules\/|[\\/]jest-runtime[\\/]/;

let isBusy = false;

/** `isShared` tells whether a library's cache can outlive a test file. */
export function watchFileReads(isShared: () => boolean): void {
  for (const name of [...READS, ...LISTS]) {
    const wrapper = (call: () => unknown, args: unknown[]): unknown => {
      if (isBusy) return call();
      isBusy = true;
      attempt(() => noteCall(name, args, isShared()));
      isBusy = false;
      return call();
    };
    wrap(fs, name, wrapper);
    wrap(fs, `${name}Sync`, wrapper);
    wrap(fs.promises, name, wrapper);
  }
}

function noteCall(name: string, [target, options]: unknown[], isShared: boolean): void {
  const path = pathOf(target);
  if (path === null || (name === 'open' && /^[wa]/.test(String(options)))) return;
  const { caller, script, cause } = originOfCall();
  // A JSON module is no script, so only this shows that it was loaded.
  if (name === 'readFile' && path.endsWith('.json') && JSON_LOADER.test(script)) note({ loaded: [path] });
  if (cause === 'loader' || (cause !== 'project' && (caller === 'runner' || !isInTest()) && cause !== 'library'))
    return;
  if (caller === 'none' && isFormattingStack()) return;
  if (name === 'cp' || LISTS.includes(name)) {
    const isRecursive = name === 'cp' || Boolean((options as { recursive?: boolean } | undefined)?.recursive);
    const { folders, files } = isRecursive ? treeAt(path) : { folders: [path], files: [] };
    note({ listed: folders, read: name === 'cp' ? [path, ...files] : [] });
  } else note({ read: [path], unobserved: isShared && caller !== 'project' ? [path] : [] });
}

/** Null for a file descriptor, and for a path that is not the project's. */
function pathOf(target: unknown): string | null {
  if (typeof target === 'number' || target === null || target === undefined) return null;
  // A URL or a Buffer may come from jest's sandbox or from jsdom, so `instanceof` would not do.
  const text = String(target);
  const path = typeof target === 'object' && text.startsWith('file:') ? fileURLToPath(text) : text;
  if (path.startsWith('[object ')) return null;
  return projectPath(isAbsolute(path) ? resolve(path) : resolve(cwd(), path));
}

function treeAt(top: string): { folders: string[]; files: string[] } {
  const [folders, files]: [string[], string[]] = [[top], []];
  for (const folder of folders) {
    for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      const path = projectPath(join(folder, entry.name));
      if (path !== null) (entry.isDirectory() ? folders : files).push(path);
    }
  }
  return { folders, files };
}
