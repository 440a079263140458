// The values that a configuration file exports, as far as they can be known without running it.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unique } from '../../../support/collections.ts';
import { joinPath, relativeTo } from '../../../support/paths.ts';

/** Null stands for a value that cannot be known, and undefined for one that is not set. */
export type Value = string | number | boolean | null | undefined | Value[] | Fields | FunctionValue;
export type Fields = { [key: string]: Value };
export type FunctionValue = (args: Value[]) => Promise<Value>;

/** The key under which an object notes that it may have more fields: from a `library`, or from `unknown` code. */
const MORE = '...';
/** What an installed package exports. It is taken not to replace the settings that the repository itself writes. */
export const FROM_LIBRARY: Fields = { [MORE]: 'library' };
export const UNKNOWN_FIELDS: Fields = { [MORE]: 'unknown' };

/** Stands for the repository's root in absolute paths, such as that of `__dirname`. */
const ROOT = '/checkout';

export function absolute(path: string): string {
  return joinPath(ROOT, path);
}

/** The repository path that a setting means, whether it is absolute or relative to `folder`. */
export function located(folder: string, path: string): string {
  return relativeTo(ROOT, posix.resolve(absolute(folder), path));
}

export function isFields(value: Value): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function hasLibraryFields(value: Value): boolean {
  return isFields(value) && value[MORE] === 'library';
}

/** The value at a path of keys. */
export function field(value: Value, ...keys: string[]): Value {
  return keys.reduce((parent: Value, key) => {
    if (!isFields(parent)) return parent === null ? null : undefined;
    if (Object.hasOwn(parent, key)) return parent[key];
    return parent[MORE] === 'unknown' ? null : undefined;
  }, value);
}

/** `{ ...base, ...added }`. */
export function spread(base: Fields, added: Value): Fields {
  if (added === null || (isFields(added) && added[MORE] === 'unknown')) return { ...UNKNOWN_FIELDS, ...added };
  return isFields(added) ? { ...base, ...added, ...(base[MORE] === 'unknown' && UNKNOWN_FIELDS) } : base;
}

/** As Vite's `mergeConfig`: objects are merged at every depth, and lists are joined. */
export function merged(base: Value, added: Value): Value {
  if (base === undefined || added === undefined) return base === undefined ? added : base;
  if (Array.isArray(base) || Array.isArray(added)) return [base, added].flat();
  if (!isFields(base) || !isFields(added)) return base === null && isFields(added) ? null : added;
  const fields = combined(base, added, merged);
  return [base[MORE], added[MORE]].includes('unknown') ? { ...fields, ...UNKNOWN_FIELDS } : fields;
}

/** What is known of a value that is one of two, as in `isCi ? a : b`. */
export function either(a: Value, b: Value): Value {
  if (isFields(a) && isFields(b)) {
    const more = [a[MORE], b[MORE]].includes('unknown') ? 'unknown' : (a[MORE] ?? b[MORE]);
    return { ...combined(a, b, either), ...(more && { [MORE]: more }) };
  }
  return isDeepStrictEqual(a, b) ? a : null;
}

/** A configuration may be given as a function that returns it. */
export function called(value: Value): Promise<Value> | Value {
  return typeof value === 'function' ? value([null, null]) : value;
}

function combined(a: Fields, b: Fields, combine: (a: Value, b: Value) => Value): Fields {
  const keys = unique([...Object.keys(a), ...Object.keys(b)]);
  return Object.fromEntries(keys.map((key) => [key, combine(field(a, key), field(b, key))]));
}
