// The pull request comment. It starts with the verdict and the next step, and leaves long lists to the job summary.

import type { Report } from '../../schema/report.ts';
import { renderDocument } from './document.ts';
import { bucketCounts } from './sections/buckets.ts';
import { briefComparison, indirectLosses } from './sections/comparison.ts';
import { coverageByFile, coverageGaps, unanalysedCoverage } from './sections/coverage.ts';
import { failedTests } from './sections/failures.ts';
import {
  failedGates,
  footer,
  heading,
  isNotAnalysed,
  nextStep,
  notAnalysed,
  otherSteps,
  topWarnings,
} from './sections/frame.ts';
import { changedFunctions, removedFunctions } from './sections/functions.ts';
import { survivingMutants } from './sections/mutants.ts';
import { packages } from './sections/packages.ts';
import { affectedSummary, quickCheck, recordingSuggestion, topLikelyTests } from './sections/tests.ts';
import type { PublishContext, Section } from './view.ts';

/** GitHub allows 65,535 bytes in a comment and in a check run's summary. This leaves space for a hidden marker. */
export const MAX_COMMENT_BYTES = 64_000;

/** What a reviewer needs first. The job summary starts with the same sections. */
export const OPENING_SECTIONS: readonly Section[] = [
  heading,
  failedGates,
  failedTests,
  notAnalysed,
  nextStep,
  packages,
  changedFunctions,
  unanalysedCoverage,
  indirectLosses,
  survivingMutants,
];

const SECTIONS: readonly Section[] = [
  ...OPENING_SECTIONS,
  topLikelyTests,
  quickCheck,
  recordingSuggestion,
  coverageGaps,
  briefComparison,
  otherSteps,
  coverageByFile,
  removedFunctions,
  bucketCounts,
  affectedSummary,
  topWarnings,
  footer,
];

export function renderComment(report: Report, publishing: PublishContext): string {
  return renderDocument(report, publishing, {
    sections: SECTIONS,
    expandedRows: 8,
    maxRows: 40,
    maxBytes: MAX_COMMENT_BYTES,
    commandBytes: 600,
  });
}

/** The comment with no links. */
export function renderMarkdown(report: Report): string {
  return renderComment(report, {});
}

/** Whether there is anything to report: changed code in any language, an affected or failed test, a loss or a failed gate. */
export function needsComment({
  changed,
  coverage,
  gates,
  test_results: results,
  warnings: all,
  comparison,
}: Report): boolean {
  const findings = [
    changed.changed_source,
    coverage?.changed_source ?? [],
    changed.removed_functions,
    changed.affected_tests,
    results?.failures ?? [],
    comparison?.indirect_losses ?? [],
    comparison?.lost_attribution ?? [],
  ];
  return findings.some((rows) => rows.length > 0) || all.some(isNotAnalysed) || gates.some((gate) => !gate.passed);
}
