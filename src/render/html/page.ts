// The report as one self-contained HTML page, with no script, font or image.
import type { ChangedResult } from '../../schema/changed.ts';
import type { FileCoverage } from '../../schema/coverage.ts';
import type { Gate, Report } from '../../schema/report.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { comparisonLists } from '../comparison-lists.ts';
import { evidenceText } from '../recorded.ts';
import { verdict } from '../verdict.ts';
import {
  actionText,
  branchesText,
  coveredLinesText,
  NO_COVERAGE,
  selectionVerdict,
  unanalysedText,
  warningText,
} from '../wording.ts';
import { listing } from './listing.ts';
import { html, type Markup } from './markup.ts';
import { STYLE } from './style.ts';

const NO_TEXT = html`<p class="muted">Its text is not available.</p>`;
const LIKELY_TESTS_HEADER = html`<tr><th>Likely test</th><th>Confidence</th><th>Why</th></tr>`;

/** `sources` has the text of each changed source file, as it was analysed. */
export function renderHtml(report: Report, sources: ReadonlyMap<string, string>): string {
  const { changed, commits, gates, warnings } = report;
  const subject = commits.analysed ? `Commit ${commits.analysed.slice(0, 7)}` : 'Uncommitted changes';
  const steps = changed.suggested_actions.map(
    (action) => html`<code>${action.file}:${action.line}</code> ${actionText(action)}`,
  );
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>testreach: ${verdict(report)}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>testreach: ${verdict(report)}</h1>
<p class="muted">${subject}, against <code>${changed.base_ref}</code>. ${coverageNote(report)}</p>
${gates.filter((gate) => !gate.passed).map(failedGate)}
${bulletSection('Next', steps)}
${changedCode(report, sources)}
${comparisonLists(report.comparison).map(([title, items]) => bulletSection(title, items))}
${tests(changed)}
${bulletSection('Warnings', warnings.map(warningText))}
</body>
</html>
`.text;
}

function failedGate({ name, message }: Gate): Markup {
  return html`<p class="failed">Failed <code>${name}</code>: ${message}</p>`;
}

function coverageNote({ coverage }: Report): string {
  if (!coverage) return NO_COVERAGE;
  const others = coverage.unanalysed_source;
  const notes = [coverage.changed_branches > 0 && branchesText(coverage), others.length > 0 && unanalysedText(others)];
  return `${['Only changed lines are marked', ...notes.filter(Boolean)].join('. ')}.`;
}

/** The files whose text the page shows. */
export function listedFiles({ changed, coverage }: Report): string[] {
  return unique([...changed.changed_source, ...(coverage?.unanalysed_source.map(({ file }) => file) ?? [])]);
}

function changedCode(report: Report, sources: ReadonlyMap<string, string>): Markup | false {
  const { changed, coverage } = report;
  const functionsIn = groupBy(changed.changed_functions, (row) => row.file);
  const coverageOf = new Map(coverage?.files.map((entry) => [entry.file, entry]));
  const panels = listedFiles(report).map((file) => {
    const source = sources.get(file);
    const parts = { functions: functionsIn.get(file) ?? [], coverage: coverageOf.get(file) };
    return html`<section class="file">
<h3><code>${file}</code> <span class="muted">${coverage && fileNote(parts.coverage)}</span></h3>
${source === undefined ? NO_TEXT : listing({ source, ...parts, likelyTests: changed.likely_tests })}
</section>\n`;
  });
  return panels.length > 0 && html`<h2>Changed code</h2>\n${panels}`;
}

function fileNote(coverage: FileCoverage | undefined): string {
  return coverage ? `changed lines covered: ${coveredLinesText(coverage)}` : 'not in the coverage report';
}

function tests(changed: ChangedResult): Markup {
  const rows = changed.likely_tests.map(
    ({ file, confidence, reasons }) =>
      html`<tr><td><code>${file}</code></td><td>${confidence}</td><td>${reasons.join('; ')}</td></tr>\n`,
  );
  const files = changed.affected_tests.map((file) => html`<li><code>${file}</code></li>`);
  const fileList = html`<details><summary>All affected test files</summary><ul>${files}</ul></details>`;
  return html`<h2>Tests: ${selectionVerdict(changed)}</h2>
${rows.length > 0 && html`<table class="list">${LIKELY_TESTS_HEADER}\n${rows}</table>`}
${[evidenceText(changed), ...changed.selection_reasons].filter(Boolean).map((reason) => html`<p>${reason}</p>`)}
${files.length > 0 && html`<pre>${changed.test_command}</pre>\n${fileList}`}`;
}

function bulletSection(title: string, items: readonly (Markup | string)[]): Markup | false {
  return items.length > 0 && html`<h2>${title}</h2>\n<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}
