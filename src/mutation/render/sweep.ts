// The plan, the progress and the result of `mutation-sweep`, for the terminal.

import { rankingPage } from '../../candidates/render.ts';
import { joinParagraphs, type Paragraph, printableCommand, section } from '../../render/terminal/layout.ts';
import type { CandidateResult, SweepCandidate, SweepPlan, SweepRun } from '../../schema/sweep.ts';
import { pluralise, shortList } from '../../support/words.ts';
import { survivorsParagraph } from './results.ts';
import { candidateResultText, STOP_REASONS } from './wording.ts';

export function renderPlanText(plan: SweepPlan): string {
  const entries = plan.candidates.map((candidate, index) =>
    section(`${index + 1}. ${candidate.file}  score ${candidate.score}`, [
      `Why: ${candidate.reasons.join('; ')}`,
      `Mutate: ${namesOf(candidate)}`,
      `Tests: ${shortList(candidate.likely_tests, 3) || 'none found in its package, so --execute skips it'}`,
      ...(candidate.tool === 'mutmut'
        ? [`To mutate it in every mutmut run: add "${candidate.suggested_only_mutate}" to [tool.mutmut].only_mutate`]
        : []),
      printableCommand(candidate.suggested_command),
    ]),
  );
  return rankingPage(plan, entries, 'is worth mutating', section('With --execute, it stops', plan.stop_conditions));
}

export function renderStart(candidate: SweepCandidate, index: number, total: number): string {
  const tests = pluralise(candidate.likely_tests.length, 'test file');
  return joinParagraphs([
    [`[${index}/${total}] ${candidate.tool} on ${namesOf(candidate)} in ${candidate.file}, with ${tests}`],
  ]);
}

export function renderProgress({ status, duration_seconds: seconds }: CandidateResult): string {
  return `      ${status === 'passed' ? 'done' : status.replace('_', ' ')} after ${seconds} s\n`;
}

export function renderRunText(run: SweepRun): string {
  return joinParagraphs([
    ...run.results.map(resultParagraph),
    survivorsParagraph(run.results.flatMap(({ survivors }) => survivors)),
    [
      run.results.length > 0 ? STOP_REASONS[run.stopped_reason] : 'There was nothing to mutate.',
      `Logs: ${run.artifact_dir}`,
    ],
  ]);
}

function resultParagraph(result: CandidateResult): Paragraph {
  return [
    `${result.candidate.file}: ${candidateResultText(result)}`,
    ...(result.status === 'failed' ? [`  Log: ${result.run_log}`] : []),
    ...(result.worktree_path ? [`  Copy: ${result.worktree_path}`] : []),
  ];
}

function namesOf({ targets }: SweepCandidate): string {
  return shortList(
    targets.map(({ name }) => name),
    5,
  );
}
