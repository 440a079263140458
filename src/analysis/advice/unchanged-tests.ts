// Finds the source files whose functions changed although none of their likely tests did.
import { type Graph, isReported } from '../../graph/types.ts';
import type { LikelyTest } from '../../schema/changed.ts';
import type { Warning } from '../../schema/common.ts';
import type { Gate } from '../../schema/report.ts';
import { shortList } from '../../support/words.ts';
import { changesCode, changesTests, type Impact } from '../change/impact.ts';
import type { TestNames } from '../selection/test-names.ts';

export function sourceWithUnchangedTests(
  graph: Graph,
  impacts: readonly Impact[],
  likely: readonly LikelyTest[],
  testNames: TestNames,
): string[] {
  const changedTests = new Set(
    impacts.filter((impact) => changesCode(impact) && changesTests(impact)).map(({ edit }) => edit.file),
  );
  const reached = likely.filter(({ file }) => changedTests.has(file)).flatMap(({ reaches }) => reaches);
  const imported = [...changedTests].flatMap(
    (path) => graph.workspace.files.get(path)?.resolutions.flatMap(({ targets }) => targets) ?? [],
  );
  const withChangedTest = new Set([...changedTests, ...[...reached, ...imported].map(({ file }) => file)]);
  return impacts
    .filter(({ bodies }) => bodies.some(isReported))
    .map(({ edit }) => edit.file)
    .filter(
      (file) =>
        !withChangedTest.has(file) && !testNames.namedAfter(file).some((test) => changedTests.has(test.file.path)),
    );
}

export function unchangedTestsWarnings(files: readonly string[]): Warning[] {
  return files.length === 0 ? [] : [{ id: 'tests-unchanged', message: describe(files), file: null }];
}

export function testChangesGate(files: readonly string[]): Gate {
  const message = files.length === 0 ? 'Each changed source file has a changed test.' : describe(files);
  return { name: 'require-test-changes', passed: files.length === 0, message };
}

function describe(files: readonly string[]): string {
  return `Functions changed in ${shortList(files, 3)}, but none of their likely tests did. If the behaviour is new, extend one.`;
}
