// Reads the JSON of manifests and compiler configurations, which may have comments.
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import { Lines } from '../../../support/lines.ts';
import type { ProjectFiles } from '../../project-files.ts';

/** Makes a field optional and ignores a value of the wrong type, so that `"main": false` does not reject the file. */
export function lenient<T extends v.GenericSchema>(schema: T) {
  return v.fallback(v.optional(schema), undefined);
}

/** A syntax error is reported as a warning, and whatever could be parsed is returned. */
export function readJson(project: ProjectFiles, path: string): object {
  const text = project.texts.get(path) ?? '{}';
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) project.warn(path, `${printParseErrorCode(error.error)} on line ${new Lines(text).lineAt(error.offset)}`);
  return typeof value === 'object' && value !== null ? value : {};
}
