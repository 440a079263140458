// The folder that a sweep leaves behind.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Snapshot } from '../../repo/types.ts';
import type { CandidateResult } from '../../schema/sweep.ts';
import { unique } from '../../support/collections.ts';
import { InputError, messageOf } from '../../support/errors.ts';
import { digestOf, SWEEP_RECORD, SWEEP_RECORD_VERSION, type SweepRecord } from '../results/formats/sweep-record.ts';
import { addUp } from '../results/outcomes.ts';
import { linesOf } from '../results/source-text.ts';

/** Its name is the run's id, which sorts by time. */
export function createRunFolder(outputFolder: string): string {
  try {
    mkdirSync(outputFolder, { recursive: true });
    const folder = mkdtempSync(join(outputFolder, `${new Date().toISOString().replace(/[-:.]/g, '')}-`));
    // Otherwise the logs would be part of the user's next change.
    writeFileSync(join(folder, '.gitignore'), '*\n');
    return folder;
  } catch (error) {
    throw new InputError(`Cannot write to ${outputFolder}: ${messageOf(error)}. Give another --output-dir.`);
  }
}

/** Taken before the run, during which the user may well go on editing. */
export async function digestsOf(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, string>> {
  const texts = await snapshot.read(unique(paths));
  return new Map([...texts].map(([path, text]) => [path, digestOf(linesOf(typeof text === 'string' ? text : ''))]));
}

/** The record's path, or null if nothing was tried. A sweep with no results has one too, lest an older pass for it. */
export function writeRecord(
  folder: string,
  results: readonly CandidateResult[],
  digests: ReadonlyMap<string, string>,
  commit: string | null,
): string | null {
  if (results.length === 0) return null;
  const measured = results.filter(({ stats }) => stats !== null);
  const survivors = measured.flatMap((result) => result.survivors);
  const record: SweepRecord = {
    sweep_record_version: SWEEP_RECORD_VERSION,
    commit,
    tools: unique(results.map(({ candidate }) => candidate.tool)),
    unfinished: measured.length === 0 || results.some(({ status }) => status !== 'passed'),
    outcomes: addUp(measured.flatMap(({ stats }) => stats ?? [])),
    files: unique(results.flatMap(({ candidate }) => [candidate.file, ...candidate.likely_tests])).map((file) => ({
      file,
      digest: digests.get(file) ?? '',
      mutated: measured.some(({ candidate, stats }) => candidate.file === file && stats?.scored),
      survivors: survivors
        .filter((survivor) => survivor.file === file)
        .map(({ line, end_line, description }) => ({ line, end_line, description })),
    })),
  };
  return writeJson(join(folder, SWEEP_RECORD), record);
}

export function writeJson(path: string, document: object): string {
  writeFileSync(path, `${JSON.stringify(document, null, 2)}\n`);
  return path;
}
