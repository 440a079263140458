// What a reader makes of one tool's results, before they are matched to the repository.
import type { MutationTool, Outcomes, Survivor } from '../../schema/mutation.ts';

export interface MutationRun {
  tools: MutationTool[];
  outcomes: Outcomes;
  files: MutatedFile[];
  /** A path whose folders are the ones that those of `files` may start from. */
  anchor: string;
  /** Set for the record of a sweep. */
  sweep?: { commit: string | null };
  /** Set if the tool says that it was stopped before its end. */
  unfinished?: boolean;
  /** Why the counts may be out of date, if the results contradict themselves. */
  contradiction?: string;
}

export interface MutatedFile {
  /** As the tool spells it. */
  path: string;
  /** Set for a file that is only there to tie the run to the code, such as a test. */
  unmutated?: boolean;
  /** Its survivors, given the file's lines as they are now. Null if this is not the code that was mutated. */
  locate(lines: readonly string[]): Spot[] | null;
}

export type Spot = Pick<Survivor, 'line' | 'end_line' | 'description'>;
