// The short sections at the start and end of a document: heading, failed gates, next steps, warnings and footer.

import type { SuggestedAction } from '../../../schema/changed.ts';
import type { Warning } from '../../../schema/common.ts';
import { pluralise } from '../../../support/words.ts';
import { verdict } from '../../verdict.ts';
import { languagesText, warningText } from '../../wording.ts';
import { blocks, collapsed, list } from '../blocks.ts';
import { code, prose } from '../escape.ts';
import { rangeLink, type View, withRowLimit } from '../view.ts';

const TOP_WARNINGS = 3;

export function heading({ report, publishing }: View): string {
  return `### testreach${publishing.key ? ` (${code(publishing.key)})` : ''}: ${verdict(report, code)}`;
}

export function failedGates(view: View): string {
  const failed = view.report.gates.filter((gate) => !gate.passed);
  const body = list(view, 'failed gate', failed, ({ name, message }) => `${code(name)}: ${prose(message)}`);
  return body && blocks('**Failed:**', body);
}

/**
 * Shown below the heading, since the rest of the comment says little or nothing about these files. Where all tests are
 * in such languages, every comment has this note, so it is short.
 */
export function notAnalysed({ report: { changed, coverage, warnings } }: View): string {
  const own = changed.total_test_files > 0 ? warnings.filter(isNotAnalysed) : [];
  if (own.length > 0) return blocks(...own.map((warning) => `**Not analysed:** ${prose(warningText(warning))}`));
  // A file in `ignore_changes` has no warning, but its lines are still counted.
  const files = [
    ...(warnings.some(isNotAnalysed) ? changed.unanalysed_files : []),
    ...(coverage?.unanalysed_source ?? []),
  ];
  if (files.length === 0) return '';
  const isMeasurable = !coverage && changed.unanalysed_files.some(({ role }) => role === 'source');
  const hint = isMeasurable ? ' To see which changed lines ran, write a coverage report before this step.' : '';
  return `**Not analysed:** ${languagesText(files)} functions and tests. Those tests are not selected, so run them as usual.${hint}`;
}

export function nextStep(view: View): string {
  const [first] = view.report.changed.suggested_actions;
  return first ? `**Next:** ${stepText(view, first)}` : '';
}

export function otherSteps(view: View): string {
  const others = view.report.changed.suggested_actions.slice(1);
  const body = list(view, 'suggestion', others, (action) => stepText(view, action));
  return collapsed(pluralise(others.length, 'more suggestion'), body);
}

/** For the comment, whose first line already says what `tests-unchanged` would. */
export function topWarnings(view: View): string {
  const others = view.report.warnings.filter(({ id }) => id !== 'tests-unchanged');
  return warningList(withRowLimit(view, TOP_WARNINGS), others);
}

export function allWarnings(view: View): string {
  return warningList(view, view.report.warnings);
}

function warningList(view: View, warnings: readonly Warning[]): string {
  const all = warnings.filter((warning) => !isNotAnalysed(warning));
  const body = list(view, 'warning', all, (warning) => `${prose(warningText(warning))} (${code(warning.id)})`);
  return collapsed(pluralise(all.length, 'warning'), body);
}

export function footer({ report, publishing }: View): string {
  const commit = report.commits.head ?? report.commits.analysed;
  const parts = [
    commit ? `For commit ${commit.slice(0, 7)}` : 'For uncommitted changes',
    publishing.runUrl && `[full report](${publishing.runUrl})`,
    publishing.isRelayed && "made by the pull request's own workflow run, so read a command before you run it",
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

function stepText(view: View, { file, line, end_line, name, test_file, message }: SuggestedAction): string {
  const sentence = prose(message, name ? [name] : []);
  const where = test_file ? `, in ${code(test_file)}` : '';
  return `${sentence} (${rangeLink(view, file, line, end_line)})${where}.`;
}

export function isNotAnalysed({ id }: Warning): boolean {
  return id === 'language-not-analysed';
}
