// Code that reads files without importing them, with as much of each path as the syntax shows.
import type { UnitId } from './ids.ts';

export interface FileRead {
  kind: FileReadKind;
  unit: UnitId;
  path: PathPattern;
  /** For an `argument`, the last name of the function that gets it. */
  callee?: string;
}

export type FileReadKind =
  /** Reads the contents of the files that match: `readFileSync(path)`, `inspect.getsource(total)`. */
  | 'text'
  /** Lists the files that match, at any depth. For `os.walk("plugins")`, the pattern is `plugins/*`. */
  | 'listing'
  /** Lists one folder, but not its subfolders. For `readdirSync('plugins')`, the pattern is `plugins/*`. */
  | 'entries'
  /** Gives the path of a file or a folder to a function that may read it: `walk(join(__dirname, 'rules'))`. */
  | 'argument'
  /** Runs text as code: `exec(text)`. Its path is unknown. */
  | 'evaluation';

export interface PathPattern {
  base: PathBase;
  /** The path from the base, which is '' for the base itself. `*` stands for any text, slashes included. */
  pattern: string;
}

/** Where a path starts. */
export type PathBase =
  /** The file that holds the code. `join(__dirname, 'rules')` has the pattern `../rules`. */
  | { kind: 'file' }
  /** The file that an import of the specifier would load: `require.resolve('./price')`, `shop.__file__`. */
  | { kind: 'module'; specifier: string }
  /** The folder of the file's package: `env!("CARGO_MANIFEST_DIR")`. */
  | { kind: 'package' }
  /** The working directory, from which a plain relative path starts. */
  | { kind: 'cwd' }
  /**
   * A variable, attribute or function whose path may be among the `namedPaths` of this file or of one that it loads.
   */
  | { kind: 'name'; name: string }
  | { kind: 'unknown' };
