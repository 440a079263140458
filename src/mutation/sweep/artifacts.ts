// Writes the folder that holds a sweep's logs and results.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Snapshot } from '../../repo/types.ts';
import type { CandidateResult } from '../../schema/sweep.ts';
import { unique } from '../../support/collections.ts';
import { InputError, messageOf } from '../../support/errors.ts';
import { digestOf, SWEEP_RECORD, SWEEP_RECORD_VERSION, type SweepRecord } from '../results/formats/sweep-record.ts';
import { addUp } from '../results/outcomes.ts';
import { normalisedLines } from '../results/source-text.ts';

/** The folder's name is the run's id. It starts with the time, so that runs sort from oldest to newest. */
export function createRunFolder(outputFolder: string): string {
  try {
    mkdirSync(outputFolder, { recursive: true });
    const folder = mkdtempSync(join(outputFolder, `${new Date().toISOString().replace(/[-:.]/g, '')}-`));
    // Git must ignore the folder, or the logs would count as part of the user's next change.
    writeFileSync(join(folder, '.gitignore'), '*\n');
    return folder;
  } catch (error) {
    throw new InputError(`Cannot write to ${outputFolder}: ${messageOf(error)}. Give another --output-dir.`);
  }
}

/** Call this before the tools start, because the user may edit the files while they run. */
export async function digestsOf(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, string>> {
  const texts = await snapshot.read(unique(paths));
  return new Map(
    [...texts].map(([path, text]) => [path, digestOf(normalisedLines(typeof text === 'string' ? text : ''))]),
  );
}

/**
 * Returns the record's path, or null if no file was run. A sweep whose tool produced no results still gets a record, or
 * `mutation-results` would read an older run in its place.
 */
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
