// Phrases shared by the Markdown, HTML and terminal output, so that all of them describe a result in the same words.
import type { ChangedFunction, ChangedResult, SuggestedAction } from '../schema/changed.ts';
import type { CodeLocation, Warning } from '../schema/common.ts';
import type { CoverageResult, FileCoverage } from '../schema/coverage.ts';
import type { MutationSummary, Report } from '../schema/report.ts';
import type { AttributionMethod, RiskRow, RiskSummary } from '../schema/risk.ts';
import { unique } from '../support/collections.ts';
import { effectWords } from '../support/effect-words.ts';
import { percent } from '../support/percent.ts';
import { pluralise, shortList } from '../support/words.ts';

/** Formats a name from the user's code. Markdown, for example, puts it in a code span. */
export type FormatName = (name: string) => string;

const unformatted: FormatName = (name) => name;

export function selectionVerdict(changed: ChangedResult): string {
  const { affected_tests: affected, total_test_files: total, unanalysed_test_languages: languages } = changed;
  if (total === 0)
    return languages.length > 0 ? `${listText(languages)} tests are not analysed` : 'no test files found';
  const noun = changed.unanalysed_files.length > 0 ? 'analysed test file' : 'test file';
  return affected.length === 0 ? `no ${noun} affected` : `${affected.length} of ${pluralise(total, noun)} affected`;
}

/** "Java and Kotlin". */
export function languagesText(rows: readonly { language: string }[]): string {
  return listText(unique(rows.map(({ language }) => language)).sort());
}

function listText(items: readonly string[]): string {
  if (items.length > 3) return shortList(items, 3);
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
}

/** What the figures of these files do not include. */
export function unanalysedText(rows: readonly { language: string }[]): string {
  return `${languagesText(rows)} functions and tests are not analysed`;
}

/** "about 40 s of 6 min". Empty if the time is not known, or if all or none of it is saved. */
export function timeText({ time_estimate: time, changed }: Report): string {
  if (!time || changed.selection !== 'some') return '';
  return `about ${durationText(time.affected_seconds)} of ${durationText(time.total_seconds)}`;
}

function durationText(seconds: number): string {
  return seconds < 90 ? `${Math.max(Math.round(seconds), 1)} s` : `${Math.round(seconds / 60)} min`;
}

/** Names the file that selects every test, and the line of configuration that would change that. */
export function wholeSuiteText(
  { whole_suite_cause: cause }: ChangedResult,
  formatName: FormatName = (name) => name,
  formatText = formatName,
): string {
  if (!cause) return '';
  const { file, remedy } = cause;
  if (!remedy) return `The main cause is ${formatName(file)}.`;
  const cure = `${formatText(remedy.condition)}, add ${formatName(remedy.line)} to ${formatName('.github/testreach.yml')}.`;
  return `The main cause is ${formatName(file)}. ${cure}`;
}

export function percentText(value: number | null): string {
  return value === null ? 'no data' : `${value}%`;
}

const INFERENCE_LABELS: Partial<Record<AttributionMethod, string>> = {
  trait_resolved: 'inferred from dynamic dispatch',
  public_api: 'inferred from the public API',
  cli_entry: 'inferred from a program entry',
};

export function inferredCount({ attribution }: RiskSummary): number {
  return attribution.trait_resolved_attributed + attribution.public_api_attributed + attribution.cli_entry_attributed;
}

/** A function's static attribution, with what coverage adds: "direct", or "no static caller; never ran". */
export function attributionText(
  row: RiskRow & Partial<Pick<ChangedFunction, 'long_call_path' | 'may_run'>>,
  formatName: FormatName = unformatted,
): string {
  if (row.has_test) {
    const route = routeText(row, formatName);
    return row.execution === 'never_ran' ? `attributed, but never ran (${route})` : route;
  }
  const unattributed = row.bucket === 'orphan_entry' ? 'no static caller' : 'no static test attribution';
  const { long_call_path: path = [], may_run: mayRun } = row;
  if (row.execution === 'never_ran') return `${unattributed}; never ran`;
  if (path.length > 0) return `reached in ${path.length} calls, through ${pathText(path.slice(0, 1), formatName)}`;
  if (row.execution === 'ran') return 'ran, though no static path was found';
  return mayRun ? 'a test may reach it (inferred)' : unattributed;
}

/** How a test reaches a function: "direct", "through checkout → total" or "inferred from the public API". */
export function routeText(
  route: Pick<RiskRow, 'attribution_method' | 'call_path'>,
  formatName: FormatName = unformatted,
): string {
  const steps = route.call_path.slice(0, -1);
  const through = steps.length > 0 ? `through ${pathText(steps, formatName)}` : null;
  const inference = INFERENCE_LABELS[route.attribution_method];
  if (inference) return through ? `${inference}, ${through}` : inference;
  return through ?? (route.attribution_method === 'direct_unit' ? 'direct' : 'indirect');
}

export function pathText(path: readonly CodeLocation[], formatName: FormatName = unformatted): string {
  return path.map((step) => formatName(shortName(step.name))).join(' → ');
}

/** Keeps only the last part of a long dotted name, since a name cannot wrap and would widen its table column. */
function shortName(name: string): string {
  return name.length > 40 ? name.slice(name.lastIndexOf('.') + 1) : name;
}

/** What tests assert about a function: "return value; not the error it throws". Empty if that is unknown. */
export function assertedText({ assertions }: ChangedFunction): string {
  if (!assertions) return '';
  if (assertions.assertions === 0) return 'no assertion found';
  const asserted = unique(assertions.asserted.map(effectWords)).join(', ');
  const unasserted = unique(assertions.unasserted.map(({ type }) => `the ${effectWords(type)}`)).join(' or ');
  return [asserted, unasserted && `not ${unasserted}`].filter(Boolean).join('; ');
}

/** For a column in which other rows have an answer, where an empty cell would read as "nothing is asserted". */
export function assertedCell(row: ChangedFunction, rows: readonly ChangedFunction[]): string {
  return assertedText(row) || (rows.some(assertedText) ? 'unknown' : '');
}

export function functionCoverageText({ coverage }: ChangedFunction): string {
  return coverage ? coveredLinesText(coverage) : 'no data';
}

/** "6 of 8". */
export function coveredLinesText(
  lines: Pick<FileCoverage, 'covered_changed_lines' | 'executable_changed_lines'>,
): string {
  const { covered_changed_lines: covered, executable_changed_lines: executable } = lines;
  return executable === 0 ? 'none measured' : `${covered} of ${executable}`;
}

export function branchesText({ covered_changed_branches: taken, changed_branches: total }: CoverageResult): string {
  return `Branches on changed lines: ${taken} of ${total} taken (${percentText(percent(taken, total, 1))})`;
}

/** It also names what was not mutated or not tested, since "0 survived" alone would look like a pass. */
export function mutationText(mutation: MutationSummary, formatName: FormatName = unformatted): string {
  const { score, stale, survivors, other_survivors: others, no_tests: untested, unmutated_files: files } = mutation;
  if (score === null) return 'no data';
  const caveat = stale ? ', out of date' : '';
  const unmutated = pluralise(files.length, 'changed source file was', 'changed source files were');
  const sentences = [
    `${survivors.length} survived in changed lines, ${others} elsewhere (score ${score}%${caveat})`,
    untested > 0 && `No test ran ${pluralise(untested, 'other mutant')}`,
    files.length > 0 && `${unmutated} not mutated: ${shortList(files.map(formatName), 3)}`,
  ];
  return sentences.filter(Boolean).join('. ');
}

/** A suggestion, with the test file that it is for. */
export function actionText({ message, test_file: testFile }: SuggestedAction): string {
  return testFile ? `${message}, in ${testFile}` : message;
}

/** The message, prefixed with its file unless it names the file already. */
export function warningText({ file, message }: Warning): string {
  return file === null || message.includes(file) ? message : `${file}: ${message}`;
}

export const BUCKET_LABELS: Record<keyof RiskSummary['buckets'], string> = {
  attributed: 'Statically attributed to tests',
  reachable_unattributed: 'Has callers, but no static test attribution',
  orphan_entry: 'No static caller',
  excluded: 'Excluded (outside the source)',
};

export const NO_COVERAGE = 'No coverage report was read, so there is no figure for changed lines.';
