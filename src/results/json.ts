// What the readers of JSON reports share.
import * as v from 'valibot';
import { InputError } from '../support/errors.ts';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Validates one file's entry. Readers call it only for the files that they need, which saves most of the work. */
export function parseEntry<T extends v.GenericSchema>(schema: T, path: string, entry: unknown): v.InferOutput<T> {
  const result = v.safeParse(schema, entry, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(
    `the entry for ${path} is malformed at "${v.getDotPath(issue) ?? ''}" (${issue.message}). Write the report again.`,
  );
}
