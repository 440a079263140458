// What the rest of the program knows of a test runner.

/** A test runner as one package has set it up. Files that share this object can run in one command. */
export interface Runner {
  name: string;
  /**
   * The commands that run these test files. Paths are relative to the repository root. Of a file in `cases`, only those
   * test cases need to run. A runner that cannot pick cases runs the whole file.
   */
  commands(files: string[], cases?: CasesByFile): Command[];
  /** What must run before its commands, such as a build that the tests import. */
  setup?: Command[];
  /** Other runners whose tests its commands also run, as `npm test` does for each runner in the script. */
  includes?: Runner[];
  /**
   * What we could not work out, and what its commands do about it, as a sentence for the user: "We cannot tell which
   * files tape runs, so the whole test script is run."
   */
  caveat?: string;
  /** Adds options to the `args` of one of its commands. By default they go last. */
  withOptions?(args: readonly string[], options: readonly string[]): string[];
  /** The options that turn coverage on, and those that turn it off even if the project's configuration turns it on. */
  coverage?: { on: string[]; off: string[] };
  /** The report that one of its commands would overwrite, relative to the command's folder. See `Command.report`. */
  reportOf?(args: readonly string[]): string | undefined;
  /** For a recorder that starts each case itself: the names of a file's cases, as `commands` takes them. */
  casesOf?(file: string): readonly string[];
  /** For a recorder: the repository's modules that a command in `folder` builds, as folders by their names. */
  modulesOf?(folder: string): ReadonlyMap<string, readonly string[]>;
  /** The project's own command for all of its tests: `npm test`. */
  wholeSuite?: Command;
  /** Its tests drive a browser. */
  endToEnd?: boolean;
  /** It ignores the order in which it is given the files. */
  reorders?: boolean;
}

/** Test cases by the names that their recorder gives them. */
export type CasesByFile = ReadonlyMap<string, readonly string[]>;

export interface Command {
  /** Where to run it, relative to the repository root. */
  folder: string;
  /** The project's tool that starts `args` in the project's environment: `pnpm exec`, `uv run`. */
  launcher?: string[];
  args: string[];
  env?: Record<string, string>;
  /** The exit status that only means that a filter or a skip left no test to run, as pytest's 5 under `-m`. */
  emptyStatus?: number;
  /** A report of one header line and then independent lines. If several commands write it, it gets the lines of all. */
  report?: string;
}

/** A `withOptions` for a runner that reads no options after one of `markers`: `cargo test OPTIONS -- FILTERS`. */
export function optionsBefore(...markers: string[]): NonNullable<Runner['withOptions']> {
  return (args, options) => {
    const found = args.findIndex((word) => markers.includes(word));
    const end = found < 0 ? args.length : found;
    return [...args.slice(0, end), ...options, ...args.slice(end)];
  };
}

/** The names of the runners that `record` supports. A test checks them against the table of recorders. */
export const RECORDED_RUNNERS: ReadonlySet<string> = new Set([
  'vitest',
  'jest',
  'mocha',
  'node:test',
  'tsx',
  'pytest',
  'unittest',
  'django',
  'script',
  'cargo',
  'go',
]);
