// The words for the comparison with the base, which all surfaces share.
import type { Comparison, CoverageChange, LossCause, LostFunction, TrendPoint } from '../schema/comparison.ts';
import { sum } from '../support/collections.ts';
import { pluralise } from '../support/words.ts';
import { type FormatName, percentText } from './wording.ts';

const SHOWN_CAUSES = 2;
const BARS = '▁▂▃▄▅▆▇█';
/** With a smaller range than this, in points, a tiny change would fill the chart's height. */
const MIN_TREND_RANGE = 1;

const PLAIN: FormatName = (name) => name;

export interface LossRow extends LostFunction {
  file: string;
}

/** The largest first. */
export function lossRows({ indirect_losses: losses }: Comparison): LossRow[] {
  const rows = losses.flatMap(({ file, functions }) => functions.map((row) => ({ file, ...row })));
  return rows.sort((a, b) => b.lines.length - a.lines.length);
}

/** "4 unchanged lines no longer run". Empty if there are none. */
export function lossText(comparison: Comparison | null): string {
  const count = sum(comparison?.indirect_losses.map(({ lines }) => lines.length) ?? []);
  return count > 0 ? pluralise(count, 'unchanged line no longer runs', 'unchanged lines no longer run') : '';
}

/** "project 91.2% (−0.1)". Empty if there is no figure. */
export function projectText(comparison: Comparison | null): string {
  if (!comparison || comparison.coverage_change === null) return '';
  const label = comparison.status === 'carried_forward' ? ', partly carried forward' : '';
  return `project ${percentText(comparison.head_coverage)} (${changeText(comparison)}${label})`;
}

export function changeText({ coverage_change: change }: CoverageChange): string {
  if (change === null) return 'no data';
  return change === 0 ? 'unchanged' : `${change > 0 ? '+' : '−'}${Math.abs(change)}`;
}

/** What the reader must know to trust the figures, as plain sentences. Empty if there is nothing. */
export function comparisonNote({ status, note, base_commit: commit, commits_behind: behind }: Comparison): string {
  const isCompared = status === 'compared' || status === 'carried_forward';
  const distance =
    commit && behind
      ? `The base report is of ${commit.slice(0, 7)}, ${pluralise(behind, 'commit')} before this change's base.`
      : '';
  return [isCompared ? '' : "The project's coverage was not compared.", note, distance].filter(Boolean).join(' ');
}

/** "deleted test rejects a negative total (test/cart.test.js)". */
export function causesText({ causes, omitted_causes: omitted }: LostFunction, formatName = PLAIN): string {
  const shown = causes.slice(0, SHOWN_CAUSES).map((cause) => causeText(cause, formatName));
  const hidden = causes.length - shown.length + omitted;
  const more = hidden > 0 ? [`${hidden} more`] : [];
  // With several candidates, or with no call to go by, any one of them may be innocent.
  const prefix = causes.length > 1 ? 'one or more of: ' : causes[0]?.callee === null ? 'probably the ' : '';
  return causes.length === 0 ? 'not known' : prefix + [...shown, ...more].join('; ');
}

function causeText({ kind, file, name, callee }: LossCause, formatName: FormatName): string {
  const place = `${formatName(name)} in ${formatName(file)}`;
  if (kind === 'deleted_file')
    return `${formatName(name)} in the deleted file ${formatName(file)} called ${formatName(callee ?? 'it')}`;
  if (kind === 'removed_call') return `${place} no longer calls ${formatName(callee ?? 'it')}`;
  return `${kind === 'deleted_test' ? 'deleted' : 'skipped'} test ${place}`;
}

/** "▃▄▆█ from 88.1% to 91.2% over 4 commits". Empty with fewer than two points. */
export function trendText(trend: readonly TrendPoint[]): string {
  const values = trend.map(({ coverage }) => coverage);
  if (values.length < 2) return '';
  const low = values.reduce((a, b) => Math.min(a, b));
  const range = values.reduce((most, value) => Math.max(most, value - low), MIN_TREND_RANGE);
  const bars = values.map((value) => BARS[Math.round(((value - low) / range) * (BARS.length - 1))]).join('');
  return `${bars} from ${values[0]}% to ${values.at(-1)}% over ${values.length} commits`;
}
