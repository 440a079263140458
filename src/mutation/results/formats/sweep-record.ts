// The `results.json` of a sweep. It holds a digest of each mutated file and each test file that ran, so that a reader
// can tell whether the results still describe the current code.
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
      digestOnly: !mutated,
      survivorsIn: (lines) => (digestOf(lines) === digest ? survivors : null),
    })),
    // The record's paths are relative to the repository root, wherever the record is stored.
    basePath: SWEEP_RECORD,
    unfinished,
    sweep: { commit },
  };
}
