// Warnings for stderr, one on each line.
import type { Warning } from '../../schema/common.ts';
import { warningText } from '../wording.ts';
import { page } from './layout.ts';

export function renderWarningsText(warnings: readonly Warning[]): string {
  return page([warnings.map((warning) => `warning: ${warningText(warning)} [${warning.id}]`)]);
}
