// Finds the files that the user names as another tool's output, by path or glob.
import { readdirSync, statSync } from 'node:fs';
import { join, posix, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { orNull, pathInside, realPath } from '../repo/disk.ts';
import { compareText, unique } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';

/** A glob searches these folders only if it starts inside one: `node_modules/x/*.info`. */
const UNSEARCHED_FOLDERS = new Set(['.git', 'node_modules']);

/** Where a named file may be. The Action's inputs must stay in the repository, and the command line's need not. */
export type Scope = 'repository' | 'anywhere';

/**
 * The matching files, each once: as a repository path, or as an absolute path if it is outside the repository. `what`
 * names the kind of file in errors: "coverage report".
 */
export function findNamedFiles(root: string, patterns: readonly string[], what: string, scope: Scope): string[] {
  return unique(
    patterns.flatMap((pattern) => {
      // A path that exists is taken literally, even if it looks like a glob: `out/[x].info`.
      const literal = resolveNamed(root, pattern, what, scope);
      const found = literal === null ? expandGlob(root, pattern, what, scope) : [literal];
      if (found.length === 0) throw notFound(root, pattern, what);
      if (literal !== null && !isFile(root, literal)) {
        throw new InputError(`The ${what} ${pattern} is not a file. Name the files in it, as in "${pattern}/*".`);
      }
      return found;
    }),
  );
}

/** The repository path of `path` with links resolved, or null if it does not exist. Throws if it is outside. */
export function resolveInRepository(root: string, path: string, what: string): string | null {
  return resolveNamed(root, path, what, 'repository');
}

/** Like `resolveInRepository`, but a path that `scope` allows outside the repository is returned as an absolute one. */
export function resolveNamed(root: string, path: string, what: string, scope: Scope): string | null {
  const absolute = resolve(root, path);
  const real = realPath(absolute);
  const inside = pathInside(root, real ?? absolute);
  if (inside !== null) return real === null ? null : inside;
  // `expandGlob` checks the base folder of a glob instead, since that may be a link into the repository.
  if (real === null && picomatch.scan(withSlashes(path)).isGlob) return null;
  if (scope === 'repository')
    throw new InputError(`The ${what} ${path} is outside the repository. It must be inside ${root}.`);
  if (pathInside(root, absolute) === null) return real && withSlashes(real);
  // The repository's author chose where its links lead, and the user did not.
  throw new InputError(`The ${what} ${path} leads outside the repository through a link. To read it, name ${real}.`);
}

function notFound(root: string, pattern: string, what: string): InputError {
  const where = pathInside(root, resolve(root, pattern)) === null ? ', which is outside the repository,' : '';
  return new InputError(
    `The ${what} ${pattern}${where} was not found. Check the path, and that the step which writes it has run.`,
  );
}

export function isFile(root: string, path: string): boolean {
  return orNull(() => statSync(resolve(root, path)).isFile()) ?? false;
}

export function expandGlob(root: string, pattern: string, what: string, scope: Scope): string[] {
  // The pattern is made relative first, because the path of the root may contain glob characters: `shop [1]`.
  const { base, glob } = picomatch.scan(withSlashes(pathInside(root, resolve(root, pattern)) ?? pattern));
  const folder = glob ? resolveNamed(root, base || '.', what, scope) : null;
  if (folder === null) return [];
  const isMatch = picomatch(glob, { dot: true });
  const depth = glob.includes('**') ? Number.POSITIVE_INFINITY : glob.split('/').length;
  return [...walk(resolve(root, folder), '.', depth)]
    .filter((path) => isMatch(path))
    .flatMap((path) => resolveNamed(root, posix.join(folder, path), what, scope) ?? [])
    .filter((path) => isFile(root, path))
    .sort(compareText);
}

/** Lists the files down to `depth` levels. A link to a folder is listed but not followed. */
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
