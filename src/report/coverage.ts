// The result of `coverage`. It parses only the changed files, unless their language needs others to tell tests from
// source.

import { addedLines, type Edit } from '../analysis/change/edits.ts';
import { type ChangedSource, changedCoverage } from '../analysis/coverage/changed-coverage.ts';
import { languageOf } from '../languages/index.ts';
import type { Config } from '../repo/config.ts';
import type { Change } from '../repo/types.ts';
import type { Coverage } from '../results/coverage/types.ts';
import type { CoverageResult } from '../schema/coverage.ts';
import { setV8Flags } from '../workspace/extraction/v8-flags.ts';
import { takeInventory } from '../workspace/inventory.ts';
import { readWorkspace } from '../workspace/read-workspace.ts';
import { readEdits } from './edits.ts';

export async function buildCoverage(change: Change, config: Config, coverage: Coverage): Promise<CoverageResult> {
  const { projects, roles } = await takeInventory(change.after, config);
  const needsLinking = [...projects].some(
    ([language, { model }]) =>
      model.findTestOnlyFiles && change.files.some(({ file }) => languageOf(file) === language),
  );
  if (!needsLinking) setV8Flags(change.files.length);
  const parsed = needsLinking ? await readWorkspace(change.after, config) : { roles, files: new Map() };
  return coverageOfEdits(change, await readEdits(change, parsed), coverage);
}

export function coverageOfEdits(change: Change, edits: readonly Edit[], coverage: Coverage): CoverageResult {
  return changedCoverage(coverage, change, edits.flatMap(sourceOf));
}

function sourceOf(edit: Edit): ChangedSource[] {
  const { file, role, code, unanalysed, mayLackCoverage } = edit;
  if (unanalysed?.role === 'source' && edit.status !== 'deleted') {
    const { language, package: folder, lineCount } = unanalysed;
    return [
      { file, package: folder, unanalysed: language, mayLackCoverage, changedLines: addedLines(edit), lineCount },
    ];
  }
  if (role !== 'source' || !code) return [];
  const { lines, lineCount, testLines } = code;
  return [{ file, package: edit.package, mayLackCoverage, changedLines: lines, lineCount, testLines }];
}
