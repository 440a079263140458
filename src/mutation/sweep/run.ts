// `mutation-sweep --execute`: runs the best candidates one after another, until a stop condition holds.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { CandidateAnalysis } from '../../candidates/collect.ts';
import { exitStatusOfSignal } from '../../execute/process.ts';
import type { Repository } from '../../repo/repository.ts';
import { findCommits } from '../../repo/revisions.ts';
import type { Warning } from '../../schema/common.ts';
import type { CandidateResult, StopReason, SweepRun } from '../../schema/sweep.ts';
import { shortList } from '../../support/words.ts';
import { renderProgress, renderStart } from '../render/sweep.ts';
import { renderSweepSummary } from '../render/sweep-summary.ts';
import { createRunFolder, digestsOf, writeJson, writeRecord } from './artifacts.ts';
import { displayPath, resultOf } from './candidate-result.ts';
import type { PlannedFile } from './plan.ts';
import { runCandidate } from './run-candidate.ts';
import { reasonToStop, type StopRules, withStopSignal } from './stop.ts';

export interface SweepRequest {
  repository: Repository;
  analysis: CandidateAnalysis;
  rules: StopRules;
  /** Absolute. */
  outputFolder: string;
  staged: boolean;
  keepCopy: boolean;
  progress(text: string): void;
}

interface Sweep {
  results: CandidateResult[];
  warnings: Warning[];
  /** Null if every chosen candidate was run. */
  reason: StopReason | null;
  interruption?: NodeJS.Signals;
}

export interface FinishedSweep {
  run: SweepRun;
  /** 1 if a tool failed, and 128 plus the signal's number after an interruption. Survivors and a timeout give 0. */
  exitStatus: number;
}

export async function runSweep(planned: readonly PlannedFile[], request: SweepRequest): Promise<FinishedSweep> {
  const { repository, analysis, rules } = request;
  const runnable = planned.filter(({ job }) => job.tests.length > 0);
  const chosen = runnable.slice(0, rules.candidateLimit || undefined);
  const paths = chosen.flatMap(({ candidate }) => [candidate.file, ...candidate.likely_tests]);
  const [digests, [commit = null]] = await Promise.all([
    digestsOf(analysis.snapshot, paths),
    findCommits(repository, ['HEAD']),
  ]);
  const folder = createRunFolder(request.outputFolder);
  const sweep = await withStopSignal(rules, (signal) => runEach(chosen, request, folder, signal));
  const record = writeRecord(folder, sweep.results, digests, commit);
  const run: SweepRun = {
    run_id: basename(folder),
    artifact_dir: displayPath(repository.root, folder),
    results_path: record && displayPath(repository.root, record),
    stopped_reason: sweep.reason ?? (chosen.length < runnable.length ? 'candidate_limit' : 'completed'),
    has_failures: sweep.results.some(({ status }) => status === 'failed'),
    results: sweep.results,
    warnings: [...analysis.warnings, ...sweep.warnings, ...noTestsWarning(planned, chosen, analysis.changedOnly)],
  };
  writeJson(join(folder, 'manifest.json'), run);
  writeFileSync(join(folder, 'summary.md'), renderSweepSummary(run));
  return { run, exitStatus: sweep.interruption ? exitStatusOfSignal(sweep.interruption) : Number(run.has_failures) };
}

async function runEach(
  chosen: PlannedFile[],
  request: SweepRequest,
  folder: string,
  signal: AbortSignal,
): Promise<Sweep> {
  const { repository, analysis, rules, progress } = request;
  const context = { graph: analysis.graph, root: repository.root, rules, signal };
  const shared = { ...request, config: analysis.config, files: analysis.snapshot.files, signal };
  const sweep: Sweep = { results: [], warnings: [], reason: null };
  for (const [position, planned] of chosen.entries()) {
    const [index, start] = [position + 1, performance.now()];
    progress(renderStart(planned.candidate, index, chosen.length));
    const candidateFolder = join(folder, `candidate-${String(index).padStart(2, '0')}`);
    const candidateRun = await runCandidate(planned, { ...shared, folder: candidateFolder });
    const seconds = Math.round((performance.now() - start) / 100) / 10;
    const result = {
      candidate: planned.candidate,
      index,
      duration_seconds: seconds,
      ...resultOf(candidateRun, context),
    };
    progress(renderProgress(result));
    sweep.results.push(result);
    // The warning that a stopped run is unfinished would only repeat its status.
    if (!candidateRun.stopped) sweep.warnings.push(...(candidateRun.run?.warnings ?? []));
    if (signal.reason === 'time_budget') return { ...sweep, reason: 'time_budget' };
    if (signal.aborted) return { ...sweep, reason: 'interrupted', interruption: signal.reason };
    sweep.reason = index < chosen.length ? reasonToStop(result, rules) : null;
    if (sweep.reason) break;
  }
  return sweep;
}

/** Without `--changed` many files may have no test, so the warning is given only if no file could be run. */
function noTestsWarning(
  planned: readonly PlannedFile[],
  chosen: readonly PlannedFile[],
  changedOnly: boolean,
): Warning[] {
  const files = planned.filter(({ job }) => job.tests.length === 0).map(({ candidate }) => candidate.file);
  if (files.length === 0 || (chosen.length > 0 && !changedOnly)) return [];
  const problem = `Not mutated, because no likely test was found in the same package: ${shortList(files, 3)}.`;
  return [{ id: 'mutation-no-tests', message: `${problem} Write one first.`, file: null }];
}
