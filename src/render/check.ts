// What the check run says.
import type { Report } from '../schema/report.ts';
import { pluralise } from '../support/words.ts';
import { renderComment } from './markdown/comment.ts';
import type { Venue } from './markdown/view.ts';
import { verdict } from './wording.ts';

export interface CheckText {
  name: string;
  conclusion: 'success' | 'neutral' | 'failure';
  output: { title: string; summary: string; text?: string };
}

export function renderCheck(report: Report, venue: Venue, cutAnnotations: number): CheckText {
  const text = `Not shown: ${pluralise(cutAnnotations, 'more annotation')}. The input \`annotations\` sets the limit.`;
  return {
    name: venue.key ? `testreach (${venue.key})` : 'testreach',
    conclusion: conclusionOf(report),
    output: { title: verdict(report), summary: renderComment(report, venue), ...(cutAnnotations > 0 && { text }) },
  };
}

/** With no gate nothing was judged, and a green tick would suggest otherwise. Neutral blocks no merge. */
function conclusionOf({ gates }: Report): CheckText['conclusion'] {
  if (gates.length === 0) return 'neutral';
  return gates.every((gate) => gate.passed) ? 'success' : 'failure';
}
