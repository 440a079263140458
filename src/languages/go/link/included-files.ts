// The files that are part of a Go package or of its tests although no code imports them.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { foldersAbove, isWithin, relativeTo } from '../../../support/paths.ts';
import type { LinkInput, Target } from '../../linker.ts';
import { EMBED } from '../specifiers.ts';
import type { Packages } from './packages.ts';

/** The go command compiles these with the package in their folder. A header is left out, since any folder may include it. */
const NATIVE_SOURCE = /\.(?:c|cc|cpp|cxx|m|f|F|for|f90|s|S|sx|swig|swigcxx|syso)$/;

export function codeIncluding({ facts }: LinkInput, packages: Packages, path: string): Target[] {
  const embedding = foldersAbove(path).flatMap((folder) => {
    const { sources, tests } = packages.in(folder);
    return [...sources, ...tests].flatMap((file) =>
      (facts.get(file)?.imports ?? [])
        .filter(
          ({ specifier }) =>
            specifier.startsWith(EMBED) && embeds(specifier.slice(EMBED.length), relativeTo(folder, path)),
        )
        .map(({ unit }) => ({ file, unit })),
    );
  });
  const compiling = NATIVE_SOURCE.test(path) ? packages.in(posix.dirname(path)).sources.slice(0, 1) : [];
  return [...embedding, ...[...compiling, ...testsOfData(packages, path)].map((file) => ({ file }))];
}

/** The nearest folder above the file that has Go code. A C header has none, since any package may include it. */
export function packageFolderOf(packages: Packages, path: string): string | undefined {
  const isPackage = (folder: string): boolean => Object.values(packages.in(folder)).some(({ length }) => length > 0);
  return /\.(?:h|hh|hpp|hxx)$/.test(path) ? undefined : foldersAbove(path).find(isPackage);
}

/**
 * Libraries read `testdata/` without being told to, as for golden files and fuzzing, so it counts for every test beside
 * it. If there is none, it is shared by the packages below.
 */
function testsOfData(packages: Packages, path: string): readonly string[] {
  const start = `/${path}`.indexOf('/testdata/');
  if (start < 0) return [];
  const owner = path.slice(0, Math.max(start - 1, 0)) || '.';
  const { tests } = packages.in(owner);
  if (tests.length > 0) return tests;
  const below = packages.folders.filter((folder) => isWithin(folder, owner) && !`/${folder}/`.includes('/testdata/'));
  return below.flatMap((folder) => packages.in(folder).tests);
}

/** A pattern that matches a folder takes the files below it, but those named `.*` or `_*` only after `all:`. */
function embeds(written: string, path: string): boolean {
  const pattern = written.replace(/^all:/, '');
  const parts = path.split('/');
  const depth = pattern.split('/').length;
  const isHidden = pattern === written && parts.slice(depth).some((part) => /^[._]/.test(part));
  // Go's patterns have no braces, groups or negation.
  const escaped = pattern.replace(/[{}()!+@|]/g, '\\$&');
  return pattern !== '' && !isHidden && picomatch.isMatch(parts.slice(0, depth).join('/'), escaped, { dot: true });
}
