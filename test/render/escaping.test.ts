// Every output format escapes the user's text.
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { FAMILIES } from '../../src/languages/other-languages.ts';
import { renderHtml } from '../../src/render/html/page.ts';
import { renderMarkdown } from '../../src/render/markdown/comment.ts';
import { code, codeBlock, prose, tableCell } from '../../src/render/markdown/escape.ts';
import { renderSummary } from '../../src/render/markdown/summary.ts';
import { printable, shortened } from '../../src/render/printable.ts';
import { renderReportText } from '../../src/render/terminal/report.ts';
import { renderWarningsText } from '../../src/render/terminal/warnings.ts';
import { Report } from '../../src/schema/report.ts';
import { readMarkdown } from './markdown-reader.ts';
import { awkwardText, HEAD, PUBLISHING, reportOf, reportQuoting, SEEDED } from './reports.ts';

const forAnyText = (check) => fc.assert(fc.property(awkwardText, check), SEEDED);

it('shows a name in a table cell exactly', () => {
  forAnyText((text) => {
    expect(readMarkdown(`| a |\n|---|\n| ${tableCell(code(text))} |`).code).toEqual([printable(text)]);
  });
});

it('shows a command exactly', () => {
  forAnyText((text) => {
    fc.pre(!/[\0\r]/.test(text));
    expect(readMarkdown(codeBlock('sh', text)).fences).toEqual([`${text}\n`]);
  });
});

it('sets the names in a sentence as code, and leaves its words alone', () => {
  expect(prose("Add a test for total (see src/a.ts), as parse() isn't 50% of applyDiscount.", ['total'])).toBe(
    "Add a test for `total` (see `src/a.ts`), as `parse()` isn't 50% of `applyDiscount`.",
  );
});

it('keeps a command in backticks as one span', () => {
  expect(prose('All of `pnpm test` is run, or `yarn test`.')).toBe('All of `pnpm test` is run, or `yarn test`.');
});

it.each([
  ['comment', (text) => renderMarkdown(reportQuoting(text))],
  ['comment on the whole suite', (text) => renderMarkdown(reportQuoting(text, 'all'))],
  ['summary', (text) => renderSummary(reportQuoting(text, 'all'), {})],
])('lets no text change the shape of a %s, mention anyone or link anywhere', (_, render) => {
  const shape = readMarkdown(render('plain')).structure;
  forAnyText((text) => {
    const markdown = readMarkdown(render(text));
    expect(markdown.structure).toEqual(shape);
    expect(markdown.text).not.toMatch(/[@#`|$~*]|GH-26|:tada:|www\./);
  });
});

it("keeps every link on the head's files", () => {
  forAnyText((text) => {
    for (const link of readMarkdown(renderSummary(reportQuoting(text), PUBLISHING)).links) {
      if (link !== PUBLISHING.runUrl) expect(new URL(link).href).toMatch(`${PUBLISHING.repositoryUrl}/blob/${HEAD}/`);
    }
  });
});

it('leaves Mermaid nothing but letters, digits and character codes in a label', () => {
  forAnyText((text) => {
    const graph = readMarkdown(renderSummary(reportQuoting(text), {})).fences.at(-1);
    const shape = graph.replace(/"([\p{L}\p{N}/]|#\d+;)+"/gu, 'LABEL').split(/\n */);
    expect(shape.slice(2)).toEqual(['n0([LABEL])', 'n1[LABEL]:::changed', 'n0 -. inferred .-> n1', '']);
  });
});

it('lets no text add a tag to the HTML page', () => {
  const tagsWith = (text) =>
    renderHtml(reportQuoting(text), new Map([[text, `1\n${printable(text)}`]])).match(/<[^>]*>/g);
  const tags = tagsWith('plain');
  forAnyText((text) => void expect(tagsWith(text)).toEqual(tags));
});

it('writes no control character and no workflow command to a terminal', () => {
  forAnyText((text) => {
    const report = reportQuoting(text, 'all');
    for (const line of (renderReportText(report) + renderWarningsText(report.warnings)).split('\n')) {
      expect(line).not.toMatch(/^\s*::|##\[|\p{Cc}|[\u2028\u202e]/u);
    }
  });
});

it('rejects a relayed report with a longer trend than a base report can have', () => {
  const report = reportQuoting('plain');
  const withTrend = (length) => ({ ...report.comparison, trend: Array(length).fill({ commit: HEAD, coverage: 1 }) });
  expect([30, 31].map((length) => v.is(Report, { ...report, comparison: withTrend(length) }))).toEqual([true, false]);
});

it('never shortens text through the middle of a character', () => {
  expect([shortened('ab😀cd', 4), shortened('ab😀cd', 5), shortened('ab😀cd', 6)]).toEqual(['ab…', 'ab😀…', 'ab😀cd']);
});

it("refuses a report with markup in a language's name, which headings do not escape", () => {
  const reportIn = (language: string) => () => reportOf({ changed: { unanalysed_test_languages: [language] } });
  for (const family of FAMILIES) for (const name of Object.keys(family.languages)) expect(reportIn(name)).not.toThrow();
  for (const name of ['<b>', '@name', 'C#26']) expect(reportIn(name)).toThrow();
});
