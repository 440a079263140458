// The analysis for commands that report only on one change. It saves time by not parsing the test files that cannot
// reach the change, which in most repositories are most of the text.
import { outlinesToParse } from '../analysis/selection/outlines-to-parse.ts';
import { readChurn } from '../repo/history.ts';
import type { Change } from '../repo/types.ts';
import { unique } from '../support/collections.ts';
import { parseOutlinedFiles, readWorkspace } from '../workspace/read-workspace.ts';
import {
  type AnalysisRequest,
  analyseWorkspace,
  extractOptions,
  type RepositoryAnalysis,
} from './repository-analysis.ts';
import { changedPaths, readChanges, type Selection, selectTests } from './selection.ts';

/** With fewer test files than this, outlining them saves too little. */
const OUTLINE_FROM = 30;

export async function analyseChange(
  request: AnalysisRequest,
  change: Change,
  outlineFrom = OUTLINE_FROM,
): Promise<{ analysis: RepositoryAnalysis; selection: Selection }> {
  const options = { ...extractOptions(request), outlineFrom };
  let [workspace, churn] = await Promise.all([
    readWorkspace(change.after, request.config, options),
    readChurn(request.repository),
  ]);
  const changes = await readChanges(workspace, change, request.recording);
  const needed = changes.flatMap((each) =>
    outlinesToParse(workspace, changedPaths(each.change.files), each.otherFiles.references),
  );
  for (let toParse = unique(needed); ; ) {
    if (toParse.length > 0) workspace = await parseOutlinedFiles(workspace, toParse, options);
    const analysis = analyseWorkspace(request, workspace, churn);
    const selection = await selectTests(analysis, change, changes);
    // A test can be selected with no path to the change, as for a changed manifest. Ranking it needs its cases.
    toParse = selection.affected.tests.flatMap(({ file }) => (file.outlined ? file.path : []));
    if (toParse.length === 0) return { analysis, selection };
  }
}
