// Besides import paths, the facts of a Go file have these specifiers, which stand for what it uses without an import.

/** The other files of its package, which are compiled and initialised with it. */
export const OWN_PACKAGE = '.';
/** The test binary, which a test starts again: `exec.Command(os.Args[0], "-test.run=TestHelper")`. */
export const OWN_BINARY = './';
/** Followed by a pattern of `//go:embed`. */
export const EMBED = 'embed:';

/** Asks for the declaration of a top-level name, in an imported package or in `OWN_PACKAGE`. */
export function nameSpecifier(importPath: string, name: string): string {
  return `.${name} ${importPath}`;
}

export function parseNameSpecifier(specifier: string): { importPath: string; name: string } {
  const space = specifier.indexOf(' ');
  return { name: specifier.slice(1, space), importPath: specifier.slice(space + 1) };
}

export function isImportPath(specifier: string): boolean {
  return !specifier.startsWith('.') && !specifier.startsWith(EMBED);
}
