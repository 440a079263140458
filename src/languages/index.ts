// The table of languages.
import { posix } from 'node:path';
import { go } from './go/index.ts';
import type { Language } from './language.ts';
import { python } from './python/index.ts';
import { rust } from './rust/index.ts';
import { typescript } from './typescript/index.ts';

export const LANGUAGES: readonly Language[] = [typescript, python, rust, go];

/** The language whose extractor can parse the file. */
export function languageOf(path: string): Language | undefined {
  const extension = posix.extname(path);
  return LANGUAGES.find(({ files }) => files.extensions.includes(extension));
}

/** The language whose code the file holds in a form that we cannot parse, such as `.mdx`. */
export function opaqueLanguageOf(path: string): Language | undefined {
  const extension = posix.extname(path);
  return LANGUAGES.find(({ files }) => files.opaqueExtensions.includes(extension));
}

/** The hint for a file whose first lines say that a tool wrote it. */
export const GENERATED_HINT = 'generated';
const GENERATED_HEADER =
  /^[ \t]*(?:\/\/|\/?\*|#).*(?:@generated\b|(?:generated|Generated)\b.*\bDO NOT (?:EDIT|MODIFY))/m;

/** The hint for a file in which a tool imports the undeclared names. It comes from the project, and not from the text. */
export const AUTO_IMPORTS_HINT = 'auto-imports';

/** See `FileConventions.hintsIn`. A file whose text is not available has none. */
export function hintsIn(path: string, text: unknown): string[] {
  if (typeof text !== 'string' || text === '') return [];
  const own = languageOf(path)?.files.hintsIn(text) ?? [];
  return GENERATED_HEADER.test(text.slice(0, 500)) ? [GENERATED_HINT, ...own] : own;
}

/** Whether the file is a manifest or a tool's configuration in any language. */
export function isProjectFile(path: string): boolean {
  return LANGUAGES.some(({ files }) => files.isProjectFile(path));
}

export function isDeclarationFile(path: string): boolean {
  return LANGUAGES.some(({ files }) => files.declarations?.test(path));
}

/** The file names that make a folder a package in any language. */
export const MANIFESTS: readonly string[] = LANGUAGES.flatMap(({ files }) => files.manifests);

/** Whether a folder holds only what some language's tools installed or built. `exists` takes a path relative to it. */
export function isToolFolder(name: string, exists: (path: string) => boolean): boolean {
  return LANGUAGES.some(({ toolchain }) => toolchain.isToolFolder(name, exists));
}
