// Finds the files that the user names as another tool's output, by path or glob, inside the repository.
import { readdirSync, statSync } from 'node:fs';
import { join, posix, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { orNull, pathInside, realPath } from '../repo/disk.ts';
import { compareText, unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';

/** A glob reaches into these only if it starts inside one. */
const UNSEARCHED_FOLDERS = new Set(['.git', 'node_modules']);

/** Repository paths, each once. `what` names the kind of file in errors, as in "coverage report". */
export function findNamedFiles(root: string, patterns: readonly string[], what: string): string[] {
  return unique(
    patterns.flatMap((pattern) => {
      // A path that exists is never a glob, whatever brackets it holds.
      const literal = placeInside(root, pattern, what);
      const found = literal === null ? expandGlob(root, pattern, what) : [literal];
      if (found.length === 0) {
        throw new InputError(
          `The ${what} ${pattern} was not found. Check the path, and that the step which writes it has run.`,
        );
      }
      if (literal !== null && !isFile(root, literal)) {
        throw new InputError(`The ${what} ${pattern} is not a file. Name the files in it, as in "${pattern}/*".`);
      }
      return found;
    }),
  );
}

/** The repository path that `path` really leads to, or null if nothing is there. Throws if it leads outside. */
export function placeInside(root: string, path: string, what: string): string | null {
  const absolute = resolve(root, path);
  const real = realPath(absolute);
  const inside = pathInside(root, real ?? absolute);
  if (inside !== null) return real === null ? null : inside;
  // A glob is judged by the folder that it starts from, which may lead inside through a link.
  if (real === null && picomatch.scan(withSlashes(path)).isGlob) return null;
  throw new InputError(`The ${what} ${path} is outside the repository. It must be inside ${root}.`);
}

export function isFile(root: string, path: string): boolean {
  return orNull(() => statSync(join(root, path)).isFile()) ?? false;
}

function expandGlob(root: string, pattern: string, what: string): string[] {
  // The root's own name may hold characters that mean something in a glob.
  const { base, glob } = picomatch.scan(withSlashes(pathInside(root, resolve(root, pattern)) ?? pattern));
  const folder = glob ? placeInside(root, base || '.', what) : null;
  if (folder === null) return [];
  const isMatch = picomatch(glob, { dot: true });
  const depth = glob.includes('**') ? Number.POSITIVE_INFINITY : glob.split('/').length;
  return [...walk(join(root, folder), '.', depth)]
    .filter((path) => isMatch(path))
    .flatMap((path) => placeInside(root, posix.join(folder, path), what) ?? [])
    .filter((path) => isFile(root, path))
    .sort(compareText);
}

/** A link to a folder is listed and not entered. */
function* walk(top: string, folder: string, depth: number): Generator<string> {
  for (const entry of orNull(() => readdirSync(join(top, folder), { withFileTypes: true })) ?? []) {
    const path = posix.join(folder, entry.name);
    if (!entry.isDirectory()) yield path;
    else if (depth > 1 && !UNSEARCHED_FOLDERS.has(entry.name)) yield* walk(top, path, depth - 1);
  }
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}
