// cargo-mutants' `outcomes.json`, and the diffs that it keeps beside it.
import { posix } from 'node:path';
import * as v from 'valibot';
import { Line } from '../../../schema/common.ts';
import type { Outcome } from '../../../schema/mutation.ts';
import { groupBy } from '../../../support/collections.ts';
import { readText } from '../files.ts';
import { tally } from '../outcomes.ts';
import { normalisedLines, occursAt } from '../source-text.ts';
import type { MutationRun, SurvivorInFile } from '../types.ts';

const OUTCOMES = {
  CaughtMutant: 'killed',
  MissedMutant: 'survived',
  Timeout: 'timeout',
  Unviable: 'skipped',
  Failure: 'suspicious',
  // With --check, a mutant is built and never tested.
  Success: 'not_run',
} as const satisfies Record<string, Outcome>;

const Mutant = v.object({
  name: v.optional(v.string()),
  file: v.string(),
  span: v.object({ start: v.object({ line: Line }), end: v.object({ line: Line }) }),
  replacement: v.string(),
});
type Mutant = v.InferOutput<typeof Mutant>;

const Report = v.object({
  /** Null until the run ends. Older releases do not have it. */
  end_time: v.nullish(v.string()),
  outcomes: v.array(
    v.object({
      scenario: v.union([v.literal('Baseline'), v.object({ Mutant })]),
      summary: v.picklist(Object.keys(OUTCOMES) as (keyof typeof OUTCOMES)[]),
      diff_path: v.nullish(v.string()),
    }),
  ),
});

export function readCargoMutants(document: unknown, path: string, root: string): MutationRun {
  const report = v.parse(Report, document);
  const tried = report.outcomes.flatMap(({ scenario, summary, diff_path: diff }) =>
    scenario === 'Baseline' ? [] : { ...scenario.Mutant, outcome: OUTCOMES[summary], diff },
  );
  const diffText = (diff: string | null | undefined): string =>
    (diff && readText(root, posix.join(posix.dirname(path), diff.replaceAll('\\', '/')))) ?? '';
  return {
    tools: ['cargo-mutants'],
    outcomes: tally(tried.map(({ outcome }) => outcome)),
    files: [...groupBy(tried, ({ file }) => file)].map(([file, mutants]) => ({
      path: file,
      survivorsIn: (lines) =>
        mutants.every(({ span, diff }) => span.end.line <= lines.length && applies(diffText(diff), lines))
          ? mutants.filter(({ outcome }) => outcome === 'survived').map(survivorOf)
          : null,
    })),
    basePath: path,
    unfinished: report.end_time === null,
  };
}

/**
 * Whether a mutant's diff still applies to the file. cargo-mutants keeps no other record of the code that it mutated.
 */
function applies(diff: string, lines: readonly string[]): boolean {
  return diff
    .split(/^@@ -/m)
    .slice(1)
    .every((hunk) => {
      const [header = '', ...body] = hunk.split('\n');
      const before = body.filter((line) => /^[ -]/.test(line)).map((line) => line.slice(1));
      return occursAt(lines, Number.parseInt(header, 10) - 1, normalisedLines(before.join('\n')));
    });
}

function survivorOf({ name, span, replacement }: Mutant): SurvivorInFile {
  const description = name?.replace(/^.*?:\d+:\d+: /, '') ?? (replacement ? `replace with ${replacement}` : 'remove');
  return { line: span.start.line, end_line: span.end.line, description };
}
