// The arguments that pick a file's test cases.
import { sum } from '../../../../support/collections.ts';

/** A command is divided only between files, so one file's arguments must fit in the shortest that a system allows. */
const MAX_BYTES = process.platform === 'win32' ? 3000 : 60_000;

/** `TestCart::test_total` */
export const PYTEST_CASE = /^\p{XID_Continue}+(?:::\p{XID_Continue}+)*$/u;
/** `CartTests.test_total` */
const UNITTEST_CASE = /^\p{XID_Continue}+\.[^./\\]+$/u;

/** Null if the whole file must run, as when another runner has recorded it too, and has named its cases otherwise. */
export function caseArguments(prefix: string, names: readonly string[] | undefined, form: RegExp): string[] | null {
  if (!names?.length || !names.every((name) => form.test(name))) return null;
  const args = names.map((name) => prefix + name);
  return sum(args.map((argument) => Buffer.byteLength(argument))) <= MAX_BYTES ? args : null;
}

/** The labels of cases in a file such as `tests/test_cart.py`. Null also if no dotted name leads to that file. */
export function caseLabels(path: string, names: readonly string[] | undefined): string[] | null {
  const module = /^(?![-@])([^.]+)(?<!__init__)\.py$/.exec(path)?.[1];
  return module === undefined ? null : caseArguments(`${module.replaceAll('/', '.')}.`, names, UNITTEST_CASE);
}
