// The whole report, for the terminal.
import type { MutationSummary, Report } from '../../schema/report.ts';
import { comparisonLists } from '../comparison-lists.ts';
import { canLocateTests } from '../failures.ts';
import { verdict } from '../verdict.ts';
import { mutationText, NO_COVERAGE } from '../wording.ts';
import { changeSummaryLine, functionParagraphs, nextSteps, testParagraphs } from './changed.ts';
import { coverageParagraphs } from './coverage.ts';
import { joinParagraphs, location, omittedLine, type Paragraph, section } from './layout.ts';
import { bucketParagraph } from './risk.ts';
import { failureParagraph, shardParagraph } from './runs.ts';

const SHOWN_ITEMS = 20;

export function renderReportText(report: Report): string {
  const { changed, coverage, risk, gates, shards, mutation, test_results: results } = report;
  return joinParagraphs([
    [`testreach: ${verdict(report)}`, changeSummaryLine(changed)],
    results ? failureParagraph(results, canLocateTests(changed)) : [],
    nextSteps(changed),
    ...functionParagraphs(changed),
    ...(coverage ? coverageParagraphs(coverage) : [[NO_COVERAGE]]),
    ...comparisonLists(report.comparison).map(([title, items]) =>
      section(title, [...items.slice(0, SHOWN_ITEMS), ...omittedLine(items.length - SHOWN_ITEMS)]),
    ),
    mutation ? mutationParagraph(mutation) : [],
    ...testParagraphs(changed),
    shardParagraph(shards ?? []),
    bucketParagraph(risk.summary),
    gates.map(({ name, passed, message }) => `Gate ${name} ${passed ? 'passed' : 'FAILED'}: ${message}`),
  ]);
}

function mutationParagraph(mutation: MutationSummary): Paragraph {
  const survivors = mutation.survivors.map((row) => `  ${location(row)}: ${row.description}`);
  return [`Mutants: ${mutationText(mutation)}`, ...survivors];
}
