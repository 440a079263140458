// What the readers of XML reports share.
import { SaxesParser } from 'saxes';
import { InputError } from '../support/errors.ts';

export type Attributes = Record<string, string | undefined>;

/** Reports nest about ten elements deep, and one more for each `describe` inside another. */
const MAX_DEPTH = 100;

/** A parser that treats CDATA as text, and throws an InputError at the first syntax error that is not `tolerated`. */
export function xmlParser(onText: (text: string) => void, tolerated?: RegExp): SaxesParser {
  const parser = new SaxesParser();
  parser.on('text', onText);
  parser.on('cdata', onText);
  parser.on('error', ({ message }) => {
    if (!tolerated?.test(message)) throw new InputError(`it is malformed XML, at ${message} Write the report again.`);
  });
  return parser;
}

/** Throws if one more element inside `openTags` would be nested too deeply. */
export function checkDepth(openTags: readonly unknown[]): void {
  if (openTags.length < MAX_DEPTH) return;
  throw new InputError(`it is nested too deeply (the limit is ${MAX_DEPTH} elements). Write the report again.`);
}
