// The calls of `cargo test` that run each test file, and the options that keep other files' tests out of them.
import { posix } from 'node:path';
import type { Command, Runner } from '../../../languages/runner.ts';
import { unique } from '../../../support/collections.ts';
import { splitAtDashes } from './user-arguments.ts';

/** `cargo test --lib -- tax::` for `src/tax.rs`. */
export interface Call {
  file: string;
  folder: string;
  /** The words before `--`. */
  args: string[];
  /** It runs the tests whose names contain one of these, or all if there are none. */
  filters: string[];
}

export function callsOf(runner: Runner, file: string): Call[] {
  return runner.commands([file]).flatMap(({ folder, args: words }) => {
    const [args, filters] = splitAtDashes(words);
    return args[1] === 'test' ? { file, folder, args, filters } : [];
  });
}

/** Calls with the same key run the same programs. */
export function targetKey({ folder, args }: Command): string {
  return JSON.stringify([folder, args]);
}

export function isForDoctests({ args }: Command): boolean {
  return args.includes('--doc');
}

/** The names in the output of `--list`. */
export function listedTests(stdout: string): string[] {
  return stdout.split(/\r?\n/).flatMap((line) => /^(.+): (?:test|bench\w*)$/.exec(line)?.[1] ?? []);
}

/**
 * For each of one target's calls, the words for `--skip`. The filter `tax::` also matches the tests of `syntax` and of
 * `tax::vat`, and a crate's root has no filter. A test is skipped only if it belongs to another call, which runs it.
 */
export function skipsOf(calls: readonly Call[], names: readonly string[]): Map<Call, string[]> {
  const tests = names.map((name) => ({ name, ...ownersOf(name, calls) }));
  const skipsFor = (call: Call): string[] => {
    const matched = tests.filter(({ name }) => matches(call, name));
    const isKept = ({ owners }: (typeof tests)[number]): boolean => owners.length === 0 || owners.includes(call);
    const kept = matched.filter(isKept);
    // rustdoc splits its arguments at spaces.
    const isSafe = (word: string): boolean => /^\S+$/.test(word) && !kept.some(({ name }) => name.includes(word));
    const others = matched.filter((test) => !isKept(test));
    const safePrefixes = new Set(unique(others.map(({ prefix }) => prefix)).filter(isSafe));
    return unique(others.flatMap(({ name, prefix }) => (safePrefixes.has(prefix) ? prefix : isSafe(name) ? name : [])));
  };
  return new Map(calls.map((call) => [call, skipsFor(call)]));
}

/** The calls for the file that declares the test, and the start that its name shares with that file's other tests. */
function ownersOf(name: string, calls: readonly Call[]): { owners: Call[]; prefix: string } {
  if (calls.some(isForDoctests)) {
    // `src/tax.rs - tax::rate (line 3)`, with a path from the root of the Cargo workspace.
    const [prefix = ''] = name.split(' - ');
    const end = `/${posix.normalize(prefix.replaceAll('\\', '/'))}`;
    return { owners: calls.filter((call) => `/${call.file}`.endsWith(end) && matches(call, name)), prefix };
  }
  const moduleOf = ({ filters: [filter = ''] }: Call): string => filter;
  const modules = calls.map(moduleOf).filter((module) => name.startsWith(module));
  const [innermost] = modules.sort((a, b) => b.length - a.length);
  return { owners: calls.filter((call) => moduleOf(call) === innermost), prefix: innermost ?? '' };
}

function matches({ filters }: Call, name: string): boolean {
  return filters.length === 0 || filters.some((filter) => name.includes(filter));
}
