// What testreach needs to know about a mutation tool in order to suggest its command and to run it.
import type { FunctionSource } from '../../candidates/function-source.ts';
import type { Command } from '../../languages/runner.ts';
import type { Config } from '../../repo/config.ts';
import type { MutationTool } from '../../schema/mutation.ts';
import type { MutationJob } from './job.ts';

export interface MutationAdapter {
  tool: MutationTool;
  installCommand: string;
  /** The exit codes of a run that completed, with or without surviving mutants. */
  finishedCodes: readonly number[];
  /** Why the tool cannot mutate this function. Null if it can. */
  unsupportedReason(source: FunctionSource): string | null;
  /** The command for the user to run, in a project where the tool is already configured. */
  command(job: MutationJob): Command;
  /** The configuration and commands for a temporary copy of the repository, where the tool need not be configured. */
  prepare(job: MutationJob, folder: JobFolder, config: Config): MutationSetup;
}

/** Read access to the job's folder in the temporary copy. */
export interface JobFolder {
  /** The names of the files and folders directly inside it. */
  entries: string[];
  /** The path is relative to the folder. Null if there is no such file. */
  read(path: string): string | null;
}

/** Paths are relative to the job's folder. */
export interface MutationSetup {
  /** The text of each file to write before the commands run, by path. */
  files: Record<string, string>;
  commands: Command[];
  /** The folder in which the tool writes its results. */
  output: string;
}
