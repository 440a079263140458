// Runs the mutation tool on one file of a sweep, in a new temporary copy, and collects the results.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Config } from '../../repo/config.ts';
import { makeTempFolder } from '../../repo/temp-folder.ts';
import { isFile } from '../../results/find.ts';
import { indexFiles } from '../../results/paths/file-index.ts';
import { messageOf } from '../../support/errors.ts';
import { joinPath } from '../../support/paths.ts';
import { resultsIn } from '../results/formats/index.ts';
import { type MatchedRun, matchRun } from '../results/match.ts';
import { type CopyRequest, copyWorkTree } from './copy.ts';
import type { PlannedFile } from './plan.ts';
import { failureOf, runTool, setUp } from './run-tool.ts';

export interface CandidateRequest extends CopyRequest {
  config: Config;
  /** The repository's files. */
  files: readonly string[];
  /** The absolute path of the folder for the log and the tool's report. */
  folder: string;
  keepCopy: boolean;
}

/** `log`, `report` and `copy` are absolute paths. */
export interface CandidateRun {
  exitStatus: number | null;
  /** Whether the time budget or a signal stopped the tool. Any results that it had already written are still read. */
  stopped: boolean;
  error: string | null;
  run: MatchedRun | null;
  log: string;
  report: string | null;
  copy: string | null;
}

type ToolResult = Partial<Pick<CandidateRun, 'exitStatus' | 'error' | 'run' | 'report'>>;

export async function runCandidate(planned: PlannedFile, request: CandidateRequest): Promise<CandidateRun> {
  const log = join(request.folder, 'run.log');
  mkdirSync(request.folder);
  writeFileSync(log, '');
  const copy = makeTempFolder('testreach-sweep-');
  // An error becomes this file's result, so that the sweep can continue with the other files.
  const toolResult = await mutate(planned, request, copy, log).catch(
    (error): ToolResult => ({ error: messageOf(error) }),
  );
  const stopped = request.signal.aborted;
  if (!request.keepCopy) rmSync(copy, { recursive: true, force: true, maxRetries: 3 });
  const { exitStatus = null, error = null, run = null, report = null } = toolResult;
  return { exitStatus, stopped, error: stopped ? null : error, run, log, report, copy: request.keepCopy ? copy : null };
}

async function mutate(planned: PlannedFile, request: CandidateRequest, copy: string, log: string): Promise<ToolResult> {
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
  // A tool that was stopped may have left a mutant in the file, which would make its results look out of date.
  writeFileSync(join(copy, candidate.file), original);
  return { exitStatus, ...collect(request, copy, joinPath(job.folder, setup.output)) };
}

function collect({ files, folder }: CandidateRequest, copy: string, output: string): ToolResult {
  const path = resultsIn(copy, output);
  if (path === null) return {};
  const report = isFile(copy, path) ? join(folder, basename(path)) : null;
  if (report) copyFileSync(join(copy, path), report);
  return { report, run: matchRun(copy, indexFiles(copy, files), path) };
}
