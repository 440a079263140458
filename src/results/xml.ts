// What the readers of XML reports share.
import { SaxesParser } from 'saxes';
import { InputError } from '../support/errors.ts';

export type Attributes = Record<string, string | undefined>;

/** A parser that treats CDATA as text and throws an InputError at the first syntax error. */
export function xmlParser(onText: (text: string) => void): SaxesParser {
  const parser = new SaxesParser();
  parser.on('text', onText);
  parser.on('cdata', onText);
  parser.on('error', (error) => {
    throw new InputError(`it is malformed XML, at ${error.message} Write the report again.`);
  });
  return parser;
}
