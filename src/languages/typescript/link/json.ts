// Reads the JSON of manifests and compiler configurations, which may hold comments.
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import { Lines } from '../../../support/lines.ts';
import type { Project } from '../../linker.ts';

/** A field of the wrong type is left out, as most tools would leave it, rather than costing the whole file. */
export function lenient<T extends v.GenericSchema>(schema: T) {
  return v.fallback(v.optional(schema), undefined);
}

export function readJson(project: Project, path: string): object {
  const text = project.texts.get(path) ?? '{}';
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) project.warn(path, `${printParseErrorCode(error.error)} on line ${new Lines(text).lineAt(error.offset)}`);
  return typeof value === 'object' && value !== null ? value : {};
}
