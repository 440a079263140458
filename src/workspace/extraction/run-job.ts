// The work for one file, which is the same in every thread.
import { AUTO_IMPORTS_HINT } from '../../languages/index.ts';
import type { Unreadable } from '../../repo/types.ts';
import type { FileRole } from '../../schema/changed.ts';
import { extractFile } from './extract-file.ts';
import { type Extracted, type FactsSummary, summarise } from './packed-facts.ts';

/** Everything that a file's facts depend on, besides the extractor's code. */
export interface ExtractionJob {
  path: string;
  text: string | Unreadable;
  role: FileRole;
  hints: string[];
}

export interface JobResult {
  extracted: Extracted;
  summary: FactsSummary;
}

export interface PackedResult {
  bytes: Uint8Array;
  summary: FactsSummary;
}

export async function runJob({ path, text, role, hints }: ExtractionJob): Promise<JobResult> {
  return summarise(await extractFile(path, text, role, hints.includes(AUTO_IMPORTS_HINT)), hints);
}
