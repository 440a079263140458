// The facts of a file that holds no code, or whose code could not be parsed.
import type { FileFacts } from '../facts/file-facts.ts';
import { FactsBuilder } from './shared/facts-builder.ts';

/** They have only the module's unit, which spans `text`. */
export function emptyFacts(problem?: string, text = ''): FileFacts {
  return { ...new FactsBuilder(text).facts, problem };
}
