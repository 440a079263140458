// Builds the annotations for the lines of the head commit, the most important first.
import type { ChangedFunction } from '../schema/changed.ts';
import type { Report } from '../schema/report.ts';
import { createHeadLineMap, type HeadLineMap } from './head-lines.ts';
import { hasNoTestEvidence, worstFilesFirst } from './order.ts';
import { printable, shortened } from './printable.ts';
import { type LineRange, rangeText } from './ranges.ts';
import { attributionText } from './wording.ts';

export interface Annotation extends LineRange {
  file: string;
  level: 'warning' | 'notice';
  title: string;
  /** Plain text. */
  message: string;
}

const MAX_NAME_LENGTH = 200;

/** The kinds of annotation, by priority. If there are more annotations than the limit, the last ones are dropped. */
const ANNOTATORS = {
  'missed-lines': missedLines,
  'surviving-mutants': survivingMutants,
  'unattributed-functions': unattributedFunctions,
  'partial-branches': partialBranches,
} satisfies Record<string, (report: Report, head: HeadLineMap) => Annotation[]>;

export type AnnotationKind = keyof typeof ANNOTATORS;
export const ANNOTATION_KINDS = Object.keys(ANNOTATORS) as AnnotationKind[];

export function renderAnnotations(report: Report, kinds: readonly AnnotationKind[]): Annotation[] {
  const head = createHeadLineMap(report.head_lines);
  return ANNOTATION_KINDS.filter((kind) => kinds.includes(kind)).flatMap((kind) => ANNOTATORS[kind](report, head));
}

/** One annotation for each range of changed lines that did not run, the longest range first. */
function missedLines({ coverage }: Report, head: HeadLineMap): Annotation[] {
  const annotations = worstFilesFirst(coverage?.files ?? []).flatMap(({ file, missed_lines }) =>
    head.ranges(file, missed_lines).map((range) => missedRange(head.file(file), range)),
  );
  return annotations.sort((a, b) => b.end - b.start - (a.end - a.start));
}

function missedRange(file: string, range: LineRange): Annotation {
  const lines = `${range.start === range.end ? 'Line' : 'Lines'} ${rangeText(range)}`;
  const message = `${lines} did not run under the tests in the coverage report.`;
  return { file, ...range, level: 'warning', title: 'Changed code not covered', message };
}

function survivingMutants({ mutation }: Report, head: HeadLineMap): Annotation[] {
  return (mutation?.survivors ?? []).map(({ file, line, end_line, description }) => ({
    file: head.file(file),
    ...head.nearestRange(file, line, end_line),
    level: 'warning',
    title: 'Mutant survived',
    message: `No test failed after this edit: ${shortened(printable(description), MAX_NAME_LENGTH)}`,
  }));
}

function unattributedFunctions({ changed }: Report, head: HeadLineMap): Annotation[] {
  return changed.changed_functions.filter(hasNoTestEvidence).map((row) => ({
    file: head.file(row.file),
    ...head.nearestRange(row.file, row.line),
    // Static attribution can miss a test, so this is a warning only if coverage confirms that the function never ran.
    level: row.execution === 'never_ran' ? 'warning' : 'notice',
    title: 'No static test attribution',
    message: unattributedMessage(row),
  }));
}

function unattributedMessage(row: ChangedFunction): string {
  const caveat = row.execution === null ? ' A test may still reach it in a way that static analysis cannot see.' : '';
  return `Changed function ${shortened(printable(row.name), MAX_NAME_LENGTH)}: ${attributionText(row)}.${caveat}`;
}

function partialBranches({ coverage }: Report, head: HeadLineMap): Annotation[] {
  return (coverage?.files ?? []).flatMap(({ file, partial_branches }) =>
    partial_branches.flatMap(({ line, taken, total }): Annotation[] => {
      const start = head.line(file, line);
      if (start === null) return [];
      const verb = taken === 1 ? 'was' : 'were';
      const message = `Line ${start} ran, but only ${taken} of its ${total} branches ${verb} taken.`;
      return [{ file: head.file(file), start, end: start, level: 'notice', title: 'Branch not taken', message }];
    }),
  );
}
