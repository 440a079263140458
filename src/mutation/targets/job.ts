// What to hand a mutation tool for some functions of one file.

import { shellText } from '../../analysis/runs/commands.ts';
import type { MutationJob } from '../../candidates/definition.ts';
import type { Subject } from '../../candidates/ranking.ts';
import { relativeTo } from '../../support/paths.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

/** A tool works in one package with one runner, so it takes only the tests that are like the first of that package. */
export function jobFor(file: SourceFile, functions: readonly Subject[], likely: readonly SourceFile[]): MutationJob {
  const near = likely.filter((test) => test.package === file.package && test.language === file.language);
  const runner = near[0]?.test?.runner;
  const tests = near.filter(({ test }) => test?.runner === runner).map(({ path }) => path);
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
