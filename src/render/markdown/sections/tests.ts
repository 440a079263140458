// Which tests to run: the likely ones, a quick check, and the whole affected set.
import type { LikelyTest } from '../../../schema/changed.ts';
import { pluralise } from '../../../support/words.ts';
import { blocks, collapsed, commandBlock, list, type Table, table } from '../blocks.ts';
import { code, prose } from '../escape.ts';
import { fileLink, type View } from '../view.ts';

const SHOWN_REASONS = 2;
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

export function likelyTests(view: View): string {
  return table(view, LIKELY_TESTS, view.report.changed.likely_tests);
}

export function quickCheck(view: View): string {
  const { quick_check: quick, affected_tests: affected } = view.report.changed;
  if (!quick) return '';
  const share = `${quick.files.length} of ${pluralise(affected.length, 'affected test file')}`;
  return blocks(`Quick check (${share}):`, commandBlock(view, quick.command));
}

export function affectedTests(view: View): string {
  const { affected_tests: affected, total_test_files: total, selection_reasons, test_command } = view.report.changed;
  if (affected.length === 0) return '';
  const reasons = list(view, 'reason', selection_reasons, (reason) => prose(reason));
  const files = list(view, 'test file', affected, code);
  const share = `${pluralise(affected.length, 'affected test file')} of ${total}`;
  return collapsed(
    `${share}, and the command that runs ${affected.length === 1 ? 'it' : 'them'}`,
    blocks(reasons && blocks('Why:', reasons), commandBlock(view, test_command), files),
  );
}

/** The first reasons for a likely test, with function names as code, labelled if its best path is inferred. */
function whyCell({ reasons, reaches, cases }: LikelyTest): string {
  const steps = reasons.flatMap((reason) => CALL_PATH.exec(reason)?.[1]?.split(/ → (?:… → )?/) ?? []);
  const names = [...reaches.map(({ name }) => name), ...steps];
  // To save space, skip a reason that only extends the one before: "reaches a → b → c" after "reaches a → b".
  const why = reasons
    .filter((reason, index) => index === 0 || !reason.startsWith(`${reasons[index - 1]} →`))
    .slice(0, SHOWN_REASONS)
    .map((reason) => prose(reason, names))
    .join('; ');
  const needsInferredLabel = cases[0]?.inferred && !why.includes('inferred');
  return needsInferredLabel ? `${why} (inferred)` : why;
}
