// Stryker's JSON report, in the mutation-testing-elements schema.
import * as v from 'valibot';
import { Count, Line } from '../../../schema/common.ts';
import type { Outcome } from '../../../schema/mutation.ts';
import { tally } from '../outcomes.ts';
import { describeEdit, normalisedLines, occursAt } from '../source-text.ts';
import type { MutatedFile, MutationRun, SurvivorInFile } from '../types.ts';

const OUTCOMES = {
  Killed: 'killed',
  Survived: 'survived',
  NoCoverage: 'no_tests',
  Timeout: 'timeout',
  RuntimeError: 'suspicious',
  CompileError: 'skipped',
  Ignored: 'skipped',
  Pending: 'not_run',
} as const satisfies Record<string, Outcome>;

/** Columns start at 1, and the end is exclusive. */
const Position = v.object({ line: Line, column: Count });

const Mutant = v.object({
  mutatorName: v.string(),
  status: v.picklist(Object.keys(OUTCOMES) as (keyof typeof OUTCOMES)[]),
  location: v.object({ start: Position, end: Position }),
  replacement: v.optional(v.string()),
});
type Mutant = v.InferOutput<typeof Mutant>;

const Report = v.object({ files: v.record(v.string(), v.object({ source: v.string(), mutants: v.array(Mutant) })) });

export function readStryker(document: unknown, path: string): MutationRun {
  const files = Object.entries(v.parse(Report, document).files);
  return {
    tools: ['stryker'],
    outcomes: tally(files.flatMap(([, { mutants }]) => mutants.map(({ status }) => OUTCOMES[status]))),
    files: files.map(([file, { source, mutants }]) => mutatedFile(file, normalisedLines(source), mutants)),
    basePath: path,
  };
}

function mutatedFile(path: string, source: string[], mutants: Mutant[]): MutatedFile {
  return {
    path,
    survivorsIn: (lines) =>
      lines.length === source.length && occursAt(lines, 0, source)
        ? mutants.filter(({ status }) => status === 'Survived').map((mutant) => survivorOf(mutant, source))
        : null,
  };
}

function survivorOf({ location: { start, end }, replacement, mutatorName }: Mutant, source: string[]): SurvivorInFile {
  const original = source
    .slice(start.line - 1, end.line)
    .map((line, index, all) => (index === all.length - 1 ? line.slice(0, end.column - 1) : line))
    .join('\n')
    .slice(start.column - 1);
  const description = replacement === undefined ? mutatorName : describeEdit(original, replacement);
  return { line: start.line, end_line: end.line, description };
}
