// Runs one candidate of a sweep in a copy of its own, and keeps what the tool found.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Config } from '../../repo/config.ts';
import { isFile } from '../../results/find.ts';
import { indexFiles } from '../../results/paths/file-index.ts';
import { messageOf } from '../../support/errors.ts';
import { joinPath } from '../../support/paths.ts';
import { resultsIn } from '../results/formats/index.ts';
import { type PlacedRun, placeRun } from '../results/match.ts';
import { type CopyRequest, copyWorkTree } from './copy.ts';
import type { PlannedFile } from './plan.ts';
import { failureOf, runTool, setUp } from './run-tool.ts';

export interface AttemptRequest extends CopyRequest {
  config: Config;
  /** The repository's files. */
  files: readonly string[];
  /** Where the log and the tool's report go. Absolute. */
  folder: string;
  keepCopy: boolean;
}

/** Its paths are absolute. */
export interface Attempt {
  exitStatus: number | null;
  /** Whether the tool was stopped before its end. What it had found by then is kept, if it saves as it goes. */
  stopped: boolean;
  error: string | null;
  run: PlacedRun | null;
  log: string;
  report: string | null;
  copy: string | null;
}

type Findings = Partial<Pick<Attempt, 'exitStatus' | 'error' | 'run' | 'report'>>;

export async function attempt(planned: PlannedFile, request: AttemptRequest): Promise<Attempt> {
  const log = join(request.folder, 'run.log');
  mkdirSync(request.folder);
  writeFileSync(log, '');
  const copy = realpathSync.native(mkdtempSync(join(tmpdir(), 'testreach-sweep-')));
  // Whatever breaks one candidate, the others' results are still worth having.
  const findings = await mutate(planned, request, copy, log).catch((error): Findings => ({ error: messageOf(error) }));
  const stopped = request.signal.aborted;
  if (!request.keepCopy) rmSync(copy, { recursive: true, force: true, maxRetries: 3 });
  const { exitStatus = null, error = null, run = null, report = null } = findings;
  return { exitStatus, stopped, error: stopped ? null : error, run, log, report, copy: request.keepCopy ? copy : null };
}

async function mutate(planned: PlannedFile, request: AttemptRequest, copy: string, log: string): Promise<Findings> {
  const { adapter, job, candidate } = planned;
  const { repository, signal } = request;
  await copyWorkTree(request, copy);
  signal.throwIfAborted();
  const original = readFileSync(join(copy, candidate.file));
  const setup = setUp(planned, copy, request.config);
  const exitStatus = await runTool(adapter, setup.commands, { root: repository.root, copy, log, signal });
  if (exitStatus === null) return {};
  if (!signal.aborted && !adapter.finishedCodes.includes(exitStatus)) {
    return { exitStatus, error: failureOf(adapter, exitStatus, log) };
  }
  // A tool that was stopped may have left a mutant in the file.
  writeFileSync(join(copy, candidate.file), original);
  return { exitStatus, ...collect(request, copy, joinPath(job.folder, setup.output)) };
}

function collect({ files, folder }: AttemptRequest, copy: string, output: string): Findings {
  const path = resultsIn(copy, output);
  if (path === null) return {};
  const report = isFile(copy, path) ? join(folder, basename(path)) : null;
  if (report) copyFileSync(join(copy, path), report);
  return { report, run: placeRun(copy, indexFiles(copy, files), path) };
}
