// The name, conclusion and text of the check run.
import type { Report } from '../schema/report.ts';
import { pluralise } from '../support/words.ts';
import { renderComment } from './markdown/comment.ts';
import type { PublishContext } from './markdown/view.ts';
import { verdict } from './verdict.ts';

export interface CheckText {
  name: string;
  conclusion: 'success' | 'neutral' | 'failure';
  output: { title: string; summary: string; text?: string };
}

/** `omitted` is the number of annotations that were over the limit. */
export function renderCheck(report: Report, publishing: PublishContext, omitted: number): CheckText {
  const text = `Not shown: ${pluralise(omitted, 'more annotation')}. The input \`annotations\` sets the limit.`;
  return {
    name: publishing.key ? `testreach (${publishing.key})` : 'testreach',
    conclusion: conclusionOf(report),
    output: { title: verdict(report), summary: renderComment(report, publishing), ...(omitted > 0 && { text }) },
  };
}

/** With no gate turned on, "success" would suggest that something was checked. "Neutral" does not block a merge. */
function conclusionOf({ gates }: Report): CheckText['conclusion'] {
  if (gates.length === 0) return 'neutral';
  return gates.every((gate) => gate.passed) ? 'success' : 'failure';
}
