// Warnings about what a selection, or the commands that run it, cannot promise.
import { type ChangedLanguage, changedLanguages } from '../analysis/change/other-languages.ts';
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
    ...otherLanguagesOf(graph, selection).map((language) => notAnalysedWarning(language, graph.tests.length > 0)),
    ...caveats.map((message) => ({ id: 'runner-not-understood', message, file: null })),
  ];
}

/** The languages that we do not analyse and that the change has files of, apart from those in `ignore_changes`. */
export function otherLanguagesOf(graph: Graph, { impacts }: Selection): ChangedLanguage[] {
  return changedLanguages(
    impacts.map(({ edit }) => edit),
    graph,
  );
}

/** `ignore_changes` stops a file from selecting the analysed tests of its package, so it is of use only with some. */
function notAnalysedWarning({ name, changedFiles }: ChangedLanguage, hasAnalysedTests: boolean): Warning {
  const cure = hasAnalysedTests
    ? 'Run those tests in a separate step, and list the files in ignore_changes once you do.'
    : 'Run the tests as usual.';
  return {
    id: 'language-not-analysed',
    message: `${name} functions and tests are not analysed, so no ${name} test is selected for ${shortList(changedFiles, 3)}. ${cure}`,
    file: changedFiles.length === 1 ? (changedFiles[0] ?? null) : null,
  };
}
