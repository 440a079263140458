// The pull request comment: the verdict in the first line, the next step on the first screen.
import type { Report } from '../../schema/report.ts';
import { renderDocument } from './document.ts';
import { buckets } from './sections/buckets.ts';
import { coverageByFile, coverageGaps } from './sections/coverage.ts';
import { failedTests } from './sections/failures.ts';
import { failedGates, footer, heading, nextStep, otherSteps, warnings } from './sections/frame.ts';
import { changedFunctions, removedFunctions } from './sections/functions.ts';
import { survivingMutants } from './sections/mutants.ts';
import { packages } from './sections/packages.ts';
import { affectedTests, likelyTests, quickCheck } from './sections/tests.ts';
import type { Section, Venue } from './view.ts';

/** GitHub takes 65,535 bytes in a comment and in a check run's summary. The rest is room for a hidden marker. */
export const MAX_COMMENT_BYTES = 64_000;

export const COMMENT_SECTIONS: readonly Section[] = [
  heading,
  failedGates,
  failedTests,
  nextStep,
  packages,
  changedFunctions,
  survivingMutants,
  likelyTests,
  quickCheck,
  coverageGaps,
  otherSteps,
  coverageByFile,
  removedFunctions,
  buckets,
  affectedTests,
  warnings,
];

export function renderComment(report: Report, venue: Venue): string {
  const sections = [...COMMENT_SECTIONS, footer];
  return renderDocument(report, venue, { sections, openRows: 8, maxRows: 200, maxBytes: MAX_COMMENT_BYTES });
}

/** The comment with no links. */
export function renderMarkdown(report: Report): string {
  return renderComment(report, {});
}

/** Whether a comment would tell a reviewer anything. */
export function isWorthAComment({ changed, gates, test_results: results }: Report): boolean {
  const findings = [changed.changed_source, changed.removed_functions, changed.affected_tests, results?.failures ?? []];
  return findings.some((rows) => rows.length > 0) || gates.some((gate) => !gate.passed);
}
