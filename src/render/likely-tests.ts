// How likely tests are shown, in Markdown and in the terminal.
import type { LikelyTest } from '../schema/changed.ts';
import { Confidence } from '../schema/changed.ts';

/**
 * The order is by score, and confidence is the kind of evidence, so a "high" can follow a "medium". That would look
 * like a mistake, so no row is shown with more confidence than the one above it.
 */
export function withFallingConfidence(rows: readonly LikelyTest[]): LikelyTest[] {
  let level = 0;
  return rows.map((row) => {
    level = Math.max(level, Confidence.options.indexOf(row.confidence));
    return { ...row, confidence: Confidence.options[level] ?? row.confidence };
  });
}
