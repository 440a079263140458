// The result of `mutation-targets`, for the terminal.

import { rankingEntry, rankingPage } from '../../candidates/render.ts';
import { printableCommand } from '../../render/terminal/layout.ts';
import type { MutationTargets } from '../../schema/candidates.ts';
import { shortList } from '../../support/words.ts';

export function renderTargetsText(result: MutationTargets): string {
  const entries = result.targets.map((target, index) =>
    rankingEntry(target, index, [
      `Tests: ${shortList(target.likely_tests, 3) || 'none found, so write one before mutating it'}`,
      `Check: ${target.suggested_focus}`,
      printableCommand(target.suggested_command),
    ]),
  );
  return rankingPage(result, entries, 'is worth mutating');
}
