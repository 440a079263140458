// What a JavaScript test runner supplies. A new runner is one file that implements this, and one row in `index.ts`.
import type { Runner } from '../../runner.ts';
import type { Repository } from '../project/repository.ts';
import type { Arguments, OptionSyntax } from './arguments.ts';

export interface RunnerKind extends Pick<Runner, 'name' | 'coverage' | 'reorders' | 'endToEnd' | 'withOptions'> {
  /** The module that its test files import. */
  module: string;
  /** The package that installs it. */
  dependency?: string;
  /** The names of its configuration files, in the order in which it looks for them. */
  configFiles: string[];
  /** How it is started where no script says. */
  defaultCall: string[];
  /** Splits a command that starts it into the words that do so and its arguments. Null for any other command. */
  recognise(words: string[]): { program: string[]; args: string[] } | null;
  syntax: OptionSyntax;
  /** It also loads the helpers that lie among the tests, where other runners fail on a file with no test in it. */
  collectsHelpers?: boolean;
  /** It waits for changes after the first run, unless the variable `CI` is set. */
  watches?: boolean;
  /** Throws `UnreadableSetting` if a setting that chooses files is computed. */
  plan(call: Call, repository: Repository): Promise<Plan>;
}

/** One call of a runner. */
export interface Call {
  folder: string;
  program: string[];
  args: Arguments;
  /** No script makes the call, so its arguments say nothing of where the tests are. */
  isAssumed: boolean;
}

/** Whether a runner takes a file. Null if we cannot tell. */
export type Verdict = boolean | null;

/** What a call does, given the runner's settings. */
export interface Plan {
  /** `collects` and `collectsInline` give false for every path outside these. One may also be a file. */
  folders: readonly string[];
  collects(path: string): Verdict;
  /** Why `collects` may give null. It completes "We cannot tell which files jest runs, because …". */
  doubt?: string;
  /** Whether it runs the tests inside this source file, if there are any. */
  collectsInline?: (path: string) => boolean;
  /** It has no rule of its own for finding tests, and runs any file that it is given. */
  takesAnyFile?: boolean;
  checksTypes?: boolean;
  /** The functions that a collected file exports are its tests: `mocha --ui exports`. */
  runsExports?: boolean;
  /** Modules that it loads for every test, although neither its options nor its configuration file name them. */
  loads?: string[];
  /** The arguments of each command that is needed to run the files. Paths are relative to the call's folder. */
  argumentLists(paths: string[]): string[][];
}

/** A collected file with no exports is of use only when it is run. One with exports may be a helper. */
/** True if any is, and otherwise null if any is. */
export function anyOfVerdicts(verdicts: Verdict[]): Verdict {
  return verdicts.includes(true) || (verdicts.includes(null) ? null : false);
}

/**
 * A `recognise` for a program that is started by name, `jest`, or through Node,
 * `node --expose-gc node_modules/jest/bin/jest.js`.
 */
export function startedAs(name: RegExp): RunnerKind['recognise'] {
  return (words) => {
    const index =
      words[0] === 'node' ? words.findIndex((word) => /node_modules\/(?:.*\/)?\.?bin\/|vitest\.mjs$/.test(word)) : 0;
    const program = words[index]?.replace(/^.*node_modules\/.*\/|\.[cm]?js$/g, '') ?? '';
    return name.test(program) ? { program: words.slice(0, index + 1), args: words.slice(index + 1) } : null;
  };
}
