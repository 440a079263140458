// The table of languages.
import { posix } from 'node:path';
import type { Language } from './language.ts';
import { python } from './python/index.ts';
import { rust } from './rust/index.ts';
import { typescript } from './typescript/index.ts';

export const LANGUAGES: readonly Language[] = [typescript, python, rust];

export function languageOf(path: string): Language | undefined {
  const extension = posix.extname(path);
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}

/** The language whose code a file holds in a form that we cannot analyse. */
export function opaqueLanguageOf(path: string): Language | undefined {
  const extension = posix.extname(path);
  return LANGUAGES.find(({ opaqueExtensions }) => opaqueExtensions.includes(extension));
}
