// Warnings about what a selection, or the commands that run it, cannot promise.
import { type OtherLanguage, otherLanguagesIn } from '../analysis/change/other-languages.ts';
import { filesByRunner } from '../analysis/runs/commands.ts';
import type { Graph } from '../graph/types.ts';
import type { Warning } from '../schema/common.ts';
import { unique } from '../support/collections.ts';
import { shortList } from '../support/words.ts';
import type { Selection } from './selection.ts';

export function selectionWarnings(graph: Graph, selection: Selection): Warning[] {
  const runners = filesByRunner(selection.affected.tests.map(({ file }) => file)).keys();
  const caveats = unique([...runners, ...selection.affected.scripts].flatMap(({ caveat }) => caveat ?? []));
  return [
    ...otherLanguagesOf(graph, selection).map(notAnalysedWarning),
    ...caveats.map((message) => ({ id: 'runner-not-understood', message, file: null })),
  ];
}

/** The languages that we do not analyse and that the change has files of, apart from those in `ignore_changes`. */
export function otherLanguagesOf({ workspace }: Graph, { impacts }: Selection): OtherLanguage[] {
  const changed = impacts.map(({ edit }) => edit.file).filter((path) => !workspace.roles.isSkipped(path));
  return otherLanguagesIn(changed, workspace.paths);
}

function notAnalysedWarning({ name, changedFiles }: OtherLanguage): Warning {
  return {
    id: 'language-not-analysed',
    message:
      `${name} is not analysed, so no ${name} test is selected or run for ${shortList(changedFiles, 3)}. ` +
      'Run those tests in a separate step, and list the files in ignore_changes once you do.',
    file: changedFiles.length === 1 ? (changedFiles[0] ?? null) : null,
  };
}
