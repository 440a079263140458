// Builds the input of one run of a mutation tool: some functions of one file, and the tests to run on their mutants.
import { shellText } from '../../analysis/runs/commands.ts';
import type { Candidate } from '../../candidates/collect.ts';
import type { Unit } from '../../facts/units.ts';
import type { Command } from '../../languages/runner.ts';
import { relativeTo } from '../../support/paths.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

/** `file` and `tests` are relative to `folder`. */
export interface MutationJob {
  /** The folder from which the tests are run. */
  folder: string;
  file: string;
  units: Unit[];
  tests: string[];
  runner: string;
  testCommands: Command[];
  /** `testCommands` as one line, for a shell that is already in `folder`. */
  testLine: string;
}

/**
 * A tool works in one package with one test runner. So the job keeps only the likely tests of the file's package and
 * language, and of those only the ones that have the same runner as the first.
 */
export function jobFor(file: SourceFile, functions: readonly Candidate[], likely: readonly SourceFile[]): MutationJob {
  const near = likely.filter((test) => test.package === file.package && test.language === file.language);
  const runner = near[0]?.test?.runners[0];
  const tests = near.filter(({ test }) => test?.runners[0] === runner).map(({ path }) => path);
  const testCommands = runner?.commands(tests) ?? [];
  const folder = testCommands[0]?.folder ?? file.package;
  return {
    folder,
    file: relativeTo(folder, file.path),
    units: functions.map(({ unit }) => unit),
    tests: tests.map((path) => relativeTo(folder, path)),
    runner: runner?.name ?? '',
    testCommands,
    testLine: testCommands.map((command) => shellText({ ...command, folder: '.' })).join(' && '),
  };
}
