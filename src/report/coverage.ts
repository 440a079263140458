// Changed-line coverage. On its own it parses only the changed files, where that is enough to tell tests from source.
import { type ChangedSource, changedCoverage } from '../analysis/changed-coverage.ts';
import type { Edit } from '../analysis/edits.ts';
import { languageOf } from '../languages/index.ts';
import { Layout } from '../languages/layout.ts';
import { tuneEngine } from '../languages/tuning.ts';
import { readWorkspace } from '../languages/workspace.ts';
import type { Config } from '../repo/config.ts';
import type { Change } from '../repo/types.ts';
import type { Coverage } from '../results/coverage/types.ts';
import type { CoverageResult } from '../schema/coverage.ts';
import { readEdits } from './edits.ts';

export async function buildCoverage(change: Change, config: Config, coverage: Coverage): Promise<CoverageResult> {
  const needsLinking = change.files.some(({ file }) => languageOf(file)?.linksRoles);
  if (!needsLinking) tuneEngine(change.files.length);
  const known = needsLinking
    ? await readWorkspace(change.after, config)
    : { layout: new Layout(new Set(change.after.files), config) };
  return coverageOfEdits(change, await readEdits(change, known), coverage);
}

export function coverageOfEdits(change: Change, edits: readonly Edit[], coverage: Coverage): CoverageResult {
  const sources = edits.flatMap(({ file, role, code, package: folder }): ChangedSource[] =>
    role === 'source' && code
      ? [{ file, package: folder, changedLines: code.lines, lineCount: code.lineCount, testLines: code.testLines }]
      : [],
  );
  return changedCoverage(coverage, change, sources);
}
