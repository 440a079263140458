// The job summary: everything in the comment with its lists in full, the riskiest functions and the call graph.

import type { Report } from '../../schema/report.ts';
import { OPENING_SECTIONS } from './comment.ts';
import { renderDocument } from './document.ts';
import { buckets, riskiestFunctions } from './sections/buckets.ts';
import { callGraph } from './sections/call-graph.ts';
import { fullComparison } from './sections/comparison.ts';
import { coverageByFile, coverageGaps } from './sections/coverage.ts';
import { allWarnings, footer, otherSteps } from './sections/frame.ts';
import { removedFunctions } from './sections/functions.ts';
import { affectedTests, allLikelyTests, quickCheck, recordingSuggestion } from './sections/tests.ts';
import type { PublishContext } from './view.ts';

/** Past 1 MiB, GitHub drops the whole summary. */
const MAX_SUMMARY_BYTES = 1_000_000;

export function renderSummary(report: Report, publishing: PublishContext): string {
  const sections = [
    ...OPENING_SECTIONS,
    quickCheck,
    recordingSuggestion,
    allLikelyTests,
    coverageGaps,
    fullComparison,
    otherSteps,
    coverageByFile,
    removedFunctions,
    buckets,
    affectedTests,
    allWarnings,
    riskiestFunctions,
    callGraph,
    footer,
  ];
  return renderDocument(report, publishing, {
    sections,
    expandedRows: Infinity,
    maxRows: 5000,
    maxBytes: MAX_SUMMARY_BYTES,
    commandBytes: MAX_SUMMARY_BYTES / 4,
  });
}
