// Warnings for stderr, one on each line.
import type { Warning } from '../../schema/common.ts';
import { warningText } from '../wording.ts';
import { joinParagraphs } from './layout.ts';

export function renderWarningsText(warnings: readonly Warning[]): string {
  return joinParagraphs([warnings.map((warning) => `warning: ${warningText(warning)} [${warning.id}]`)]);
}
