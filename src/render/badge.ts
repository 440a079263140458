// A badge with the project's coverage, as an SVG file that needs no service.
import { percentText } from './wording.ts';

const LABEL = 'coverage';
/** The least percentage for each colour. White text on each has a contrast of at least 4.5 to 1. */
const COLOURS = [
  [90, '#1a7f37'],
  [75, '#9a6700'],
  [0, '#cf222e'],
] as const;
const NO_DATA = '#6e7781';
const CHARACTER_WIDTH = 7;
const PADDING = 10;

export function renderBadge(coverage: number | null): string {
  const value = percentText(coverage);
  const colour = (coverage !== null && COLOURS.find(([least]) => coverage >= least)?.[1]) || NO_DATA;
  const [left = 0, right = 0] = [LABEL, value].map((text) => text.length * CHARACTER_WIDTH + PADDING);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" role="img" aria-label="${LABEL}: ${value}">
<rect width="${left + right}" height="20" rx="3" fill="#444"/>
<rect x="${left}" width="${right}" height="20" rx="3" fill="${colour}"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
<text x="${left / 2}" y="14">${LABEL}</text>
<text x="${left + right / 2}" y="14">${value}</text>
</g>
</svg>
`;
}
