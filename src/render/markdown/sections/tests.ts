// Which tests to run: the likely ones, a quick check, and the whole affected set.
import type { ChangedResult, LikelyTest } from '../../../schema/changed.ts';
import { pluralise } from '../../../support/words.ts';
import { withFallingConfidence } from '../../likely-tests.ts';
import { evidenceText } from '../../recorded.ts';
import { timeText, wholeSuiteText } from '../../wording.ts';
import { blocks, collapsed, commandBlock, commandFits, list, type Table, table } from '../blocks.ts';
import { code, prose } from '../escape.ts';
import { fileLink, type View, withRowLimit } from '../view.ts';

const TOP_TESTS = 5;
/** A row with its link takes about 300 bytes, and the comment on a change to one function should fit in 3 KB. */
const TOP_TESTS_OF_ONE_FUNCTION = 3;
const TOP_REASONS = 3;
const FOLDED_COMMAND_BYTES = 8000;
/** Matches a reason that ends in a call path, and captures the path: "reaches checkout → total". */
const CALL_PATH = /^(?:calls|reaches|may reach|requests) (.*?)(?: \(inferred\))?$/;
/** Matches a reason that names a constant or a file, and captures that: "uses config". */
const USE = /^uses (.*)$/;
/** Matches a reason that holds for every file which imports the module, and captures the name. */
const ON_LOAD = /^loads a module that uses (.*)$/;
/** Matches a reason that comes from a recording: "ran total at commit abc1234". */
const RECORDED = / at commit [0-9a-f]+$/;

const LIKELY_TESTS: Table<LikelyTest> = {
  noun: 'likely test',
  columns: [
    { title: 'Likely test', cell: (row, view) => fileLink(view, row.file) },
    { title: 'Confidence', cell: (row) => row.confidence },
    { title: 'Why', cell: whyCell },
  ],
};

/**
 * For the comment. The quick check's files come first, so that the table and the command agree. A test that only loads
 * the change is not worth a row, since nothing puts it ahead of the other affected tests.
 */
export function topLikelyTests(view: View): string {
  const { likely_tests: all, quick_check: quick, changed_functions: functions } = view.report.changed;
  const isQuick = ({ file }: LikelyTest): number => Number(quick?.files.includes(file) ?? false);
  const rows = all.filter(({ confidence }) => confidence !== 'low').toSorted((a, b) => isQuick(b) - isQuick(a));
  const limit = functions.length === 1 ? TOP_TESTS_OF_ONE_FUNCTION : TOP_TESTS;
  return table(view, LIKELY_TESTS, withFallingConfidence(rows.slice(0, limit)));
}

export function allLikelyTests(view: View): string {
  return table(view, LIKELY_TESTS, withFallingConfidence(view.report.changed.likely_tests));
}

/** The command to run first, how much of the suite is affected, and by which evidence. */
export function quickCheck(view: View): string {
  const { affected_tests: affected } = view.report.changed;
  const quick = offeredQuickCheck(view);
  const evidence = evidenceText(view.report.changed, code);
  if (affected.length === 0) return evidence;
  const share = shareText(view) + (evidence && ` ${evidence}`);
  if (!quick) return blocks(share, onlyCommand(view));
  const which = isComplete(view)
    ? ''
    : ` To start with the ${quick.files.length === 1 ? 'likeliest' : `${quick.files.length} likeliest`}:`;
  return blocks(share + which, commandBlock(view, quick.command));
}

/** With no quick check, the comment would otherwise have no command, so a long one is folded and not left out. */
function onlyCommand(view: View): string {
  const command = commandForAll(view);
  const folded = { ...view, limits: { ...view.limits, commandBytes: FOLDED_COMMAND_BYTES } };
  const isFolded = !commandFits(view, command) && commandFits(folded, command);
  return isFolded ? collapsed('The command', commandBlock(folded, command)) : commandBlock(view, command);
}

export function recordingSuggestion({ report, publishing }: View): string {
  if (!report.changed.recording_may_help || publishing.isRecordingOff) return '';
  return 'To select only the tests that run a change, run `testreach record` on pushes to the base branch.';
}

function shareText({ report }: View): string {
  const { affected_tests: affected, total_test_files: total, selection } = report.changed;
  if (selection === 'all' && total > 1)
    return `All ${total} test files are affected. ${wholeSuiteText(report.changed, code, prose)}`.trimEnd();
  const time = timeText(report);
  return `${affected.length} of ${pluralise(total, 'test file')} ${affected.length === 1 ? 'is' : 'are'} affected${time && ` (${time})`}.`;
}

/** For the comment: why the tests are affected, and their command unless the quick check has shown it. */
export function affectedSummary(view: View): string {
  const { affected_tests: affected } = view.report.changed;
  if (affected.length === 0) return '';
  const reasons = reasonList(withRowLimit(view, TOP_REASONS));
  if (!offeredQuickCheck(view) || isComplete(view))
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

/**
 * Null if its files only load the change, since to call them the likeliest would be untrue. Also if it is too long to
 * show, as when it names many of a Go package's tests: the command for all may then be as short as `go test .`.
 */
function offeredQuickCheck(view: View): ChangedResult['quick_check'] {
  const { quick_check: quick, likely_tests: likely } = view.report.changed;
  const isArbitrary = likely.some(({ file, confidence }) => confidence === 'low' && quick?.files.includes(file));
  return isArbitrary || !commandFits(view, quick?.command ?? '') ? null : quick;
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

/** The most telling reason, with function names as code. That a test changed is joined to the path that it has. */
function whyCell({ reasons, reaches, recorded }: LikelyTest): string {
  const seen = reasons.find((reason) => RECORDED.test(reason));
  if (seen) {
    const names = (recorded?.ran ?? []).map(({ name }) => name);
    return prose(reasons.includes('changed') ? `changed, and ${seen}` : seen, names);
  }
  const path = reasons.find((reason) => CALL_PATH.test(reason)) ?? reasons.find((reason) => USE.test(reason));
  const best = path ?? reasons.find((reason) => !ON_LOAD.test(reason)) ?? reasons[0] ?? '';
  const why = path && reasons[0] === 'changed' ? `changed, and ${path}` : best;
  const steps = (CALL_PATH.exec(best) ?? USE.exec(best) ?? ON_LOAD.exec(best))?.[1]?.split(/ → (?:… → )?/) ?? [];
  return prose(why, [...reaches.map(({ name }) => name), ...steps]);
}
