// What a recording adds to a result, in words. It is always shown beside static attribution, never as a part of it.
import type { ChangedResult } from '../schema/changed.ts';
import type { RecordedSelection } from '../schema/recorded.ts';
import type { RiskRow } from '../schema/risk.ts';
import { sum } from '../support/collections.ts';
import { pluralise } from '../support/words.ts';
import type { FormatName } from './wording.ts';

/** Any recording of an earlier commit has a few out-of-date records, so they are mentioned only past both of these. */
const MANY_OUT_OF_DATE = { files: 3, share: 0.25 };

export const RECORDED_TITLE = 'Recording';

/** Which evidence chose the affected tests. Empty if no recording was used, or it had nothing to decide. */
export function evidenceText({ recording }: ChangedResult, formatName: FormatName = (name) => name): string {
  if (!recording) return '';
  return [choiceText(recording), outOfDateText(recording), casesText(recording, formatName)].filter(Boolean).join(' ');
}

/** "The recording of commit abc1234 chose 3 and left out 40; the static analysis chose 1 more." */
function choiceText({ commit, by_recording: chosen, by_analysis: others, left_out: left }: RecordedSelection): string {
  const subject = `recording of commit ${commit.slice(0, 7)}`;
  if (chosen > 0) {
    const more = others > 0 ? `; the static analysis chose ${others} more` : '';
    return `The ${subject} chose ${chosen}${left > 0 ? ` and left out ${left}` : ''}${more}.`;
  }
  if (others > 0) return `The static analysis chose ${others}; the ${subject} left out ${left || 'none'}.`;
  return left > 0
    ? `The ${subject} left out ${pluralise(left, 'test file')} that the static analysis would choose.`
    : '';
}

function outOfDateText({ by_recording: chosen, by_analysis: others, out_of_date: count }: RecordedSelection): string {
  if (count < MANY_OUT_OF_DATE.files || count < (chosen + others) * MANY_OUT_OF_DATE.share) return '';
  return `The records of ${count} are out of date, so a newer recording may choose fewer.`;
}

function casesText({ cases }: RecordedSelection, formatName: FormatName): string {
  if (cases.length === 0) return '';
  const [run, total] = [sum(cases.map(({ names }) => names.length)), sum(cases.map(({ total }) => total))];
  const command = formatName('testreach run-changed');
  return `In ${pluralise(cases.length, 'file')}, ${command} runs only ${run} of ${pluralise(total, 'test case')}.`;
}

/** "ran in 3 test files at abc1234". Empty unless a recording shows that a test ran the function. */
export function recordedText({ recorded }: Pick<RiskRow, 'recorded'>): string {
  return recorded ? `ran in ${pluralise(recorded.test_files, 'test file')} at ${recorded.commit.slice(0, 7)}` : '';
}

/** "No record" claims no more than is known: the function may be new, or its tests may not have been recorded. */
export function recordedCell(row: RiskRow, rows: readonly RiskRow[]): string {
  return recordedText(row) || (rows.some(({ recorded }) => recorded) ? 'no record' : '');
}
