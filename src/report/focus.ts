// The study of one change, for the commands that give no figure about the whole repository. It saves parsing the test
// files that cannot reach the change, which in most repositories are most of the text.
import { relevantOutlines } from '../analysis/relevance.ts';
import type { Change } from '../repo/types.ts';
import { unique } from '../support/collections.ts';
import { type Selection, selectTests } from './selection.ts';
import { readSources, type Study, type StudyRequest, studyWorkspace } from './study.ts';

/** With fewer test files, there is too little to save. */
const OUTLINE_FROM = 30;

export async function studyChange(
  request: StudyRequest,
  change: Change,
  outlineFrom = OUTLINE_FROM,
): Promise<{ study: Study; selection: Selection }> {
  let [workspace, churn] = await readSources(request, change.after, outlineFrom);
  const paths = unique(change.files.flatMap(({ file, previousFile }) => [file, previousFile ?? file]));
  for (let wanted = relevantOutlines(workspace, paths); ; ) {
    if (wanted.length > 0) workspace = await workspace.withParsed(wanted);
    const study = studyWorkspace(request, workspace, churn);
    const selection = await selectTests(study, change);
    // A test can be selected with no path to the change, as by its name or by a changed manifest.
    wanted = selection.affected.tests.flatMap(({ file }) => (file.outlined ? file.path : []));
    if (wanted.length === 0) return { study, selection };
  }
}
