// Reads the JSON of manifests and compiler configurations, which may have comments.
import { createScanner, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import { Lines } from '../../../support/lines.ts';
import type { ProjectFiles } from '../../project-files.ts';

/** The parser and the code that reads its result are recursive, so much deeper nesting would overflow the stack. */
const DEEPEST = 200;

/** Makes a field optional and ignores a value of the wrong type, so that `"main": false` does not reject the file. */
export function lenient<T extends v.GenericSchema>(schema: T) {
  return v.fallback(v.optional(schema), undefined);
}

/** A syntax error is reported as a warning, and whatever could be parsed is returned. */
export function readJson(project: ProjectFiles, path: string): object {
  const text = project.texts.get(path) ?? '{}';
  if (isTooDeep(text)) {
    project.warn(path, `It is nested more than ${DEEPEST} levels deep`);
    return {};
  }
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) project.warn(path, `${printParseErrorCode(error.error)} on line ${new Lines(text).lineAt(error.offset)}`);
  return typeof value === 'object' && value !== null ? value : {};
}

function isTooDeep(text: string): boolean {
  if (text.split(/[{[]/).length <= DEEPEST) return false;
  const scanner = createScanner(text, true);
  // The parser skips a bracket that closes nothing, so only a matching one ends a level.
  const closers: string[] = [];
  while (scanner.getPosition() < text.length && closers.length <= DEEPEST) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    if (first === '{' || first === '[') closers.push(first === '{' ? '}' : ']');
    else if (first === closers.at(-1)) closers.pop();
  }
  return closers.length > DEEPEST;
}
