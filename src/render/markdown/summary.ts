// The job summary: the comment's sections with longer tables, the riskiest functions and the call graph.
import type { Report } from '../../schema/report.ts';
import { COMMENT_SECTIONS } from './comment.ts';
import { renderDocument } from './document.ts';
import { riskiestFunctions } from './sections/buckets.ts';
import { callGraph } from './sections/call-graph.ts';
import { footer } from './sections/frame.ts';
import type { PublishContext } from './view.ts';

/** Past 1 MiB, GitHub drops the whole summary. */
const MAX_SUMMARY_BYTES = 1_000_000;

export function renderSummary(report: Report, publishing: PublishContext): string {
  const sections = [...COMMENT_SECTIONS, riskiestFunctions, callGraph, footer];
  return renderDocument(report, publishing, {
    sections,
    expandedRows: Infinity,
    maxRows: 5000,
    maxBytes: MAX_SUMMARY_BYTES,
  });
}
