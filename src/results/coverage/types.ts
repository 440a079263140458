// What the rest of the program knows of coverage, whatever format it came in.
import type { Warning } from '../../schema/common.ts';

export interface Branches {
  taken: number;
  total: number;
}

export interface MeasuredFile {
  /** Hits by line. A line that is not here is not executable. */
  lines: ReadonlyMap<number, number>;
  /** By the line on which the branch starts. */
  branches: ReadonlyMap<number, Branches>;
  /** Hits by the line on which the function starts, if the report has them. */
  functions: ReadonlyMap<number, number>;
}

export interface Coverage {
  /** The reports that were read. Never empty. */
  reports: string[];
  sourceRoot: string | null;
  /** By repository path. A file that is not here has no data, which is not the same as no hits. */
  files: Map<string, MeasuredFile>;
  warnings: Warning[];
}
