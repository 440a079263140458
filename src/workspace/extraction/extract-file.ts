// Extracts the facts of one file. A file that cannot be read or parsed gets empty facts that say why, and never throws.

import type { FileFacts } from '../../facts/file-facts.ts';
import { emptyFacts } from '../../languages/empty-facts.ts';
import { languageOf } from '../../languages/index.ts';
import type { Language } from '../../languages/language.ts';
import { WHY_UNREADABLE } from '../../repo/content.ts';
import type { Unreadable } from '../../repo/types.ts';
import type { FileRole } from '../../schema/changed.ts';
import { memoize } from '../../support/collections.ts';
import { messageOf } from '../../support/errors.ts';

const extractorOf = memoize((language: Language) => language.loadExtractor());

export async function extractFile(
  path: string,
  text: string | Unreadable,
  role: FileRole,
  hasAutoImports = false,
): Promise<FileFacts> {
  if (typeof text !== 'string') return emptyFacts(WHY_UNREADABLE[text.reason]);
  const language = languageOf(path);
  if (!language) return emptyFacts();
  const extract = await extractorOf(language);
  try {
    return extract(path, text, role === 'test', hasAutoImports);
  } catch (error) {
    return emptyFacts(error instanceof RangeError ? 'it is nested too deeply' : messageOf(error), text);
  }
}
