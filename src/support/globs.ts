// The globs of our configuration file.
import picomatch from 'picomatch';

/** A glob that matches a folder also matches everything in it: `docs` matches `docs/a/b.md`. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const patterns = globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]);
  const matches = picomatch(patterns, { dot: true });
  return (path) => matches(path);
}
