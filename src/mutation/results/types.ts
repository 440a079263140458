// One tool's results in a common form, before their paths are matched to the repository.
import type { MutationTool, Outcomes, Survivor } from '../../schema/mutation.ts';

export interface MutationRun {
  tools: MutationTool[];
  outcomes: Outcomes;
  files: MutatedFile[];
  /** The paths in `files` may be relative to any folder above this path. */
  basePath: string;
  /** Set for the record of a sweep. */
  sweep?: { commit: string | null };
  /** Set if the tool says that it was stopped before its end. */
  unfinished?: boolean;
  /** Why the counts may be out of date, if the results contradict themselves. */
  inconsistency?: string;
}

export interface MutatedFile {
  /** As it is written in the tool's results. */
  path: string;
  /** Set for a file that was not mutated, such as a test. It is listed so that a change to it is detected. */
  digestOnly?: boolean;
  /** Takes the file's current lines. Null if they are not the code that was mutated. */
  survivorsIn(lines: readonly string[]): SurvivorInFile[] | null;
}

export type SurvivorInFile = Pick<Survivor, 'line' | 'end_line' | 'description'>;
