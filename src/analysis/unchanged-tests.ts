// Source whose functions changed while none of its likely tests did.
import { type Graph, isListed } from '../graph/types.ts';
import type { LikelyTest } from '../schema/changed.ts';
import type { Warning } from '../schema/common.ts';
import type { Gate } from '../schema/report.ts';
import { someOf } from '../support/words.ts';
import { changesCode, changesTests, type Impact } from './impact.ts';
import type { Namesakes } from './namesakes.ts';

export function sourceWithUnchangedTests(
  graph: Graph,
  impacts: readonly Impact[],
  likely: readonly LikelyTest[],
  namesakes: Namesakes,
): string[] {
  const changedTests = new Set(
    impacts.filter((impact) => changesCode(impact) && changesTests(impact)).map(({ edit }) => edit.file),
  );
  const reached = likely.filter(({ file }) => changedTests.has(file)).flatMap(({ reaches }) => reaches);
  const imported = [...changedTests].flatMap(
    (path) => graph.workspace.files.get(path)?.resolutions.flatMap(({ targets }) => targets) ?? [],
  );
  const accompanied = new Set([...changedTests, ...[...reached, ...imported].map(({ file }) => file)]);
  return impacts
    .filter(({ bodies }) => bodies.some((node) => isListed(node) && !node.unit.skipCoverage))
    .map(({ edit }) => edit.file)
    .filter((file) => !accompanied.has(file) && !namesakes.of(file).some((test) => changedTests.has(test.file.path)));
}

export function unchangedTestsWarnings(files: readonly string[]): Warning[] {
  return files.length === 0 ? [] : [{ id: 'tests-unchanged', message: complaint(files), file: null }];
}

export function testChangesGate(files: readonly string[]): Gate {
  const message = files.length === 0 ? 'Each changed source file has a changed test.' : complaint(files);
  return { name: 'require-test-changes', passed: files.length === 0, message };
}

function complaint(files: readonly string[]): string {
  return `Functions changed in ${someOf(files, 3)}, but none of their likely tests did. If the behaviour is new, extend one.`;
}
