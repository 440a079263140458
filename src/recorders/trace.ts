// What a recorder reports from inside the project's test processes. Each process appends entries, one JSON object on a
// line, to its own `*.jsonl` file in the trace folder. Entries with the same context are added together.

/** The variables that `record` sets for every command. Both hold an absolute path with no symbolic link in it. */
export const ROOT_VARIABLE = 'TESTREACH_RECORD_ROOT';
export const TRACE_FOLDER_VARIABLE = 'TESTREACH_RECORD_TRACES';

/** Paths are absolute, or relative to the repository root. Those outside the repository are dropped later. */
export interface TraceEntry {
  context: TraceContext;
  /** For each source file, the functions that were entered. Top-level code is not among them. */
  ran?: Record<string, Position[]>;
  /** The modules whose top-level code ran. */
  loaded?: string[];
  /** The files that were read or looked for, other than to load them as modules. */
  read?: string[];
  /** The folders whose entries were listed. */
  listed?: string[];
  /** The ids of the `setup` contexts that it depends on. */
  uses?: string[];
  /** The ids of the child processes that it started. Each must appear in some entry's `followed`. */
  started?: number[];
  /** The id of a child process that is recorded. */
  followed?: number;
  /** It ran code that the recorder cannot see, for another reason than an entry of `started`. */
  unfollowed?: boolean;
  /**
   * The files that any test may use without the recorder seeing it: a template that a library read and may cache, code
   * with no source map, or code that runs during the build. An edit to one is never narrowed.
   */
  unobserved?: string[];
  /** For a file or a case. The worst of several counts. A file or a case that never gets one is `partial`. */
  outcome?: 'passed' | 'skipped' | 'partial' | 'failed';
  /** Several are added up. A file's time includes that of its cases without repeating it here. */
  seconds?: number;
  /** For a file: its modules were not loaded afresh for it. */
  sharesProcess?: boolean;
}

export type TraceContext =
  /** Counts for every test file of the command. */
  | { kind: 'start-up' }
  /** A test file, outside any `case`. It counts for all the file's cases. */
  | { kind: 'file'; file: string }
  /** `name` is what `Runner.commands` takes to run the case, with all its parameters: `TestCart::test_total`. */
  | { kind: 'case'; file: string; name: string }
  /** Code that runs once for several tests, such as a fixture. It counts for those that list `id` in `uses`. */
  | { kind: 'setup'; id: string }
  /** The loading of modules in a shared process. It counts for every test that loads one of them. */
  | { kind: 'load'; modules: string[] };

/**
 * Where a function is in the source file. Lines count from 1, and columns from 0 in UTF-16 code units. A line alone is
 * that of the function's first token or decorator.
 */
export type Position = [line: number] | [line: number, column: number, endLine: number, endColumn: number];
