// The pull request comment. It starts with the one-line result, any failures and the next step.

import type { Report } from '../../schema/report.ts';
import { renderDocument } from './document.ts';
import { buckets } from './sections/buckets.ts';
import { coverageByFile, coverageGaps } from './sections/coverage.ts';
import { failedTests } from './sections/failures.ts';
import {
  failedGates,
  footer,
  heading,
  isNotAnalysed,
  nextStep,
  notAnalysed,
  otherSteps,
  warnings,
} from './sections/frame.ts';
import { changedFunctions, removedFunctions } from './sections/functions.ts';
import { survivingMutants } from './sections/mutants.ts';
import { packages } from './sections/packages.ts';
import { affectedTests, likelyTests, quickCheck } from './sections/tests.ts';
import type { PublishContext, Section } from './view.ts';

/** GitHub allows 65,535 bytes in a comment and in a check run's summary. This leaves space for a hidden marker. */
export const MAX_COMMENT_BYTES = 64_000;

export const COMMENT_SECTIONS: readonly Section[] = [
  heading,
  failedGates,
  failedTests,
  notAnalysed,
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

export function renderComment(report: Report, publishing: PublishContext): string {
  const sections = [...COMMENT_SECTIONS, footer];
  return renderDocument(report, publishing, { sections, expandedRows: 8, maxRows: 200, maxBytes: MAX_COMMENT_BYTES });
}

/** The comment with no links. */
export function renderMarkdown(report: Report): string {
  return renderComment(report, {});
}

/** Whether there is anything to report: changed code in any language, an affected or failed test, or a failed gate. */
export function needsComment({ changed, gates, test_results: results, warnings: all }: Report): boolean {
  const findings = [changed.changed_source, changed.removed_functions, changed.affected_tests, results?.failures ?? []];
  return findings.some((rows) => rows.length > 0) || all.some(isNotAnalysed) || gates.some((gate) => !gate.passed);
}
