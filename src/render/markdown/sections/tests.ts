// Which tests to run: the likely ones, a quick check, and the whole affected set.
import type { LikelyTest } from '../../../schema/changed.ts';
import { pluralise } from '../../../support/words.ts';
import { withFallingConfidence } from '../../likely-tests.ts';
import { blocks, collapsed, commandBlock, list, type Table, table } from '../blocks.ts';
import { code, prose } from '../escape.ts';
import { fileLink, type View, withRowLimit } from '../view.ts';

const TOP_TESTS = 5;
const TOP_REASONS = 3;
/** Matches a reason that ends in a call path, and captures the path: "reaches checkout → total". */
const CALL_PATH = /^(?:calls|reaches|may reach|loads a module that uses) (.*?)(?: \(inferred\))?$/;

const LIKELY_TESTS: Table<LikelyTest> = {
  noun: 'likely test',
  columns: [
    { title: 'Likely test', cell: (row, view) => fileLink(view, row.file) },
    { title: 'Confidence', cell: (row) => row.confidence },
    { title: 'Why', cell: whyCell },
  ],
};

/** For the comment. A test that only loads the change is not worth a row if there is a better one. */
export function topLikelyTests(view: View): string {
  const all = view.report.changed.likely_tests;
  const better = all.filter(({ confidence }) => confidence !== 'low');
  return table(view, LIKELY_TESTS, withFallingConfidence((better.length > 0 ? better : all).slice(0, TOP_TESTS)));
}

export function allLikelyTests(view: View): string {
  return table(view, LIKELY_TESTS, withFallingConfidence(view.report.changed.likely_tests));
}

/** The command to run first, and how much of the suite is affected. */
export function quickCheck(view: View): string {
  const { quick_check: quick, affected_tests: affected, total_test_files: total, selection } = view.report.changed;
  if (affected.length === 0) return '';
  const share =
    selection === 'all' && total > 1
      ? `All ${total} test files are affected.`
      : `${affected.length} of ${pluralise(total, 'test file')} ${affected.length === 1 ? 'is' : 'are'} affected.`;
  if (!quick) return blocks(share, commandBlock(view, commandForAll(view)));
  const which = isComplete(view)
    ? ''
    : ` To start with the ${quick.files.length === 1 ? 'likeliest' : `${quick.files.length} likeliest`}:`;
  return blocks(share + which, commandBlock(view, quick.command));
}

/** For the comment: why the tests are affected, and their command unless the quick check has shown it. */
export function affectedSummary(view: View): string {
  const { affected_tests: affected, quick_check: quick } = view.report.changed;
  if (affected.length === 0) return '';
  const reasons = reasonList(withRowLimit(view, TOP_REASONS));
  if (!quick || isComplete(view))
    return collapsed(`Why ${affected.length === 1 ? 'it is' : 'they are'} affected`, reasons);
  return collapsed(
    `The command for all ${affected.length}, and why`,
    blocks(commandBlock(view, commandForAll(view)), reasons),
  );
}

export function affectedTests(view: View): string {
  const { affected_tests: affected, total_test_files: total } = view.report.changed;
  if (affected.length === 0) return '';
  return collapsed(
    `${pluralise(affected.length, 'affected test file')} of ${total}, and the command that runs ${affected.length === 1 ? 'it' : 'them'}`,
    blocks(reasonList(view), commandBlock(view, commandForAll(view)), list(view, 'test file', affected, code)),
  );
}

/** Whether the quick check runs every affected test. */
function isComplete({ report: { changed } }: View): boolean {
  return (
    changed.quick_check?.files.length === changed.affected_tests.length ||
    changed.quick_check?.command === changed.test_command
  );
}

function commandForAll({ report: { changed } }: View): string {
  return changed.suite_command ?? changed.test_command;
}

function reasonList(view: View): string {
  return list(view, 'reason', view.report.changed.selection_reasons, (reason) => prose(reason));
}

/** The strongest reason, with function names as code. That a test changed is joined to the path that it has. */
function whyCell({ reasons, reaches }: LikelyTest): string {
  const [first = '', second = ''] = reasons;
  const why = first === 'changed' && CALL_PATH.test(second) ? `changed, and ${second}` : first;
  const steps = [first, second].flatMap((reason) => CALL_PATH.exec(reason)?.[1]?.split(/ → (?:… → )?/) ?? []);
  return prose(why, [...reaches.map(({ name }) => name), ...steps]);
}
