// Prepares the commands that run each runner's test files under its recorder.
import { mkdtempSync } from 'node:fs';
import { basename, join } from 'node:path';
import { filesByRunner, withoutRepeats } from '../../analysis/runs/commands.ts';
import type { Command, Runner } from '../../languages/runner.ts';
import { ROOT_VARIABLE, TRACE_FOLDER_VARIABLE } from '../../recorders/trace.ts';
import type { SourceFile, Workspace } from '../../workspace/workspace.ts';
import { type RunnerOptions, runnerCommands } from '../batches.ts';
import { RECORDERS } from '../recorders/index.ts';
import type { Recorder, RecordPlan } from '../recorders/recorder.ts';

export interface Job extends RecordPlan {
  runner: Runner;
  /** Undefined if the runner cannot be recorded. Its tests still run. */
  recorder: Recorder | undefined;
  files: SourceFile[];
  traceFolders: string[];
}

/** The runner under the name by which its recorder knows it. Undefined if it has none. */
export function recordedAs(runner: Runner): { runner: Runner; recorder: Recorder } | undefined {
  // An entry of `test_commands` is recorded if it names a known runner: `python -m pytest`, `node --test`.
  const words =
    runner.name === 'configured' ? runner.commands([]).flatMap(({ args }) => args.map((word) => basename(word))) : [];
  for (const recorder of RECORDERS) {
    const name = recorder.runners.find((known) => known === runner.name) ?? recorder.runnerIn?.(words);
    if (name !== undefined) return { runner: { ...runner, name }, recorder };
  }
  return undefined;
}

/** The trace folders are created in `scratch`. */
export async function prepareJobs(
  root: string,
  scratch: string,
  workspace: Workspace,
  tests: readonly SourceFile[],
  options: RunnerOptions,
): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const [runner, files] of filesByRunner(tests)) {
    const traceFolders: string[] = [];
    const newTraceFolder = (): string => {
      const folder = mkdtempSync(join(scratch, 'traces-'));
      traceFolders.push(folder);
      return folder;
    };
    const commandsFor = (some: readonly SourceFile[]): Command[] => runnerCommands(runner, some, options);
    const withVariables = (command: Command): Command => {
      const folder = command.env?.[TRACE_FOLDER_VARIABLE] ?? newTraceFolder();
      return { ...command, env: { ...command.env, [ROOT_VARIABLE]: root, [TRACE_FOLDER_VARIABLE]: folder } };
    };
    const known = recordedAs(runner);
    const recorder = known?.recorder;
    const plan = await known?.recorder.prepare({
      root,
      workspace,
      runner: known.runner,
      files,
      commandsFor,
      newTraceFolder,
    });
    const commands = plan ? plan.commands.map(withVariables) : commandsFor(files);
    jobs.push({ ...plan, commands, runner, recorder, files, traceFolders });
  }
  return jobs;
}

/** The runners' builds come first. */
export function commandsOf(jobs: readonly Job[]): Command[] {
  const builds = withoutRepeats(jobs.flatMap(({ runner }) => runner.setup ?? []));
  return [...builds, ...jobs.flatMap(({ commands }) => commands)];
}
