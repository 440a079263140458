// The record that a sweep keeps. The tools tie their results to no version of the code, so this holds a digest of
// each file that was mutated and each test file that ran.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { Line, Path } from '../../../schema/common.ts';
import { MutationTool, Outcomes } from '../../../schema/mutation.ts';
import { InputError } from '../../../support/errors.ts';
import type { MutationRun } from '../types.ts';

export const SWEEP_RECORD = 'results.json';
export const SWEEP_RECORD_VERSION = 1;

const SweepRecord = v.object({
  sweep_record_version: v.literal(SWEEP_RECORD_VERSION),
  commit: v.nullable(v.string()),
  tools: v.array(MutationTool),
  /** Whether a tool failed or was stopped, on any file. */
  unfinished: v.boolean(),
  outcomes: Outcomes,
  files: v.array(
    v.object({
      file: Path,
      digest: v.string(),
      /** False for a test, and for a file on which the tool left no results. */
      mutated: v.optional(v.boolean(), true),
      survivors: v.array(v.object({ line: Line, end_line: Line, description: v.string() })),
    }),
  ),
});
export type SweepRecord = v.InferOutput<typeof SweepRecord>;

export function digestOf(lines: readonly string[]): string {
  return createHash('sha256').update(lines.join('\n')).digest('hex');
}

export function readSweepRecord(document: Record<string, unknown>): MutationRun {
  if (Number(document.sweep_record_version) > SWEEP_RECORD_VERSION) {
    throw new InputError('a later release of testreach wrote it. Upgrade testreach.');
  }
  const { commit, unfinished, tools, outcomes, files } = v.parse(SweepRecord, document);
  return {
    tools,
    outcomes,
    files: files.map(({ file, digest, mutated, survivors }) => ({
      path: file,
      unmutated: !mutated,
      locate: (lines) => (digestOf(lines) === digest ? survivors : null),
    })),
    // Its paths start from the root, wherever it is kept.
    anchor: SWEEP_RECORD,
    unfinished,
    sweep: { commit },
  };
}
