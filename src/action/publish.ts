// Writes a report to each surface: the job summary, the comment, the check run and the artifact. If one fails, that
// becomes a warning and the others are still written.
import { summary } from '@actions/core';
import { explainFailure } from '../github/advice.ts';
import { explainUploadFailure, uploadFile, uploadReport } from '../github/artifact.ts';
import { postCheck } from '../github/check.ts';
import { connect } from '../github/client.ts';
import { type CommentOutcome, postComment } from '../github/comment.ts';
import type { Run } from '../github/event.ts';
import { type Annotation, renderAnnotations } from '../render/annotations.ts';
import { renderCheck } from '../render/check.ts';
import { needsComment, renderComment } from '../render/markdown/comment.ts';
import { renderSummary } from '../render/markdown/summary.ts';
import type { PublishContext } from '../render/markdown/view.ts';
import type { Warning } from '../schema/common.ts';
import type { Report } from '../schema/report.ts';
import { messageOf } from '../support/errors.ts';
import { artifactName, baseArtifactName, type Inputs } from './inputs.ts';
import { log } from './log.ts';

export interface Destination {
  run: Run;
  /** The head commit, which gets the check run. */
  commit: string;
  pullNumber: number | null;
  publishing: PublishContext;
}

export interface Published {
  /** One warning for each surface that could not be written. */
  problems: Warning[];
  /** The annotations that were not sent to a check run, for the caller to log instead. */
  unsent: Annotation[];
}

const COMMENT_MESSAGES: Record<CommentOutcome, string> = {
  created: 'Posted the comment.',
  updated: 'Updated the comment.',
  unchanged: 'The comment is up to date.',
  'not-needed': 'Posted no comment, because the change touches no source and affects no test.',
  superseded: "Did not write the comment, because this commit is no longer the pull request's head.",
};

export async function publish(report: Report, inputs: Inputs, destination: Destination): Promise<Published> {
  const summaryProblems = await writeSummary(report, destination.publishing);
  const commentProblems = await writeComment(report, inputs, destination);
  const { problems, unsent } = await writeCheck(report, inputs, destination);
  return { problems: [...summaryProblems, ...commentProblems, ...problems], unsent };
}

async function writeSummary(report: Report, publishing: PublishContext): Promise<Warning[]> {
  const text = renderSummary(report, publishing);
  try {
    await summary.addRaw(text).write();
    return [];
  } catch (error) {
    return [notWrittenWarning('summary', messageOf(error))];
  }
}

async function writeComment(report: Report, inputs: Inputs, destination: Destination): Promise<Warning[]> {
  const { run, commit, pullNumber, publishing } = destination;
  if (!inputs.comment || pullNumber === null) return [];
  const body = renderComment(report, publishing);
  const comment = { pullNumber, commit, key: inputs['comment-key'], body, mayCreate: needsComment(report) };
  const token = inputs['github-token'];
  try {
    log(COMMENT_MESSAGES[await postComment(connect(token, run.repo), comment)]);
    return [];
  } catch (error) {
    return [notWrittenWarning('comment', await explainFailure(error, 'pull-requests: write', token, run.repo))];
  }
}

async function writeCheck(
  report: Report,
  inputs: Inputs,
  { run, commit, publishing }: Destination,
): Promise<Published> {
  const all = renderAnnotations(report, inputs.annotations.kinds);
  const annotations = all.slice(0, inputs.annotations.limit);
  if (!inputs.check) return { problems: [], unsent: annotations };
  const check = { ...renderCheck(report, publishing, all.length - annotations.length), commit, annotations };
  const token = inputs['github-token'];
  let sent = 0;
  try {
    await postCheck(connect(token, run.repo), check, (count) => {
      sent = count;
    });
    return { problems: [], unsent: [] };
  } catch (error) {
    return {
      problems: [notWrittenWarning('check', await explainFailure(error, 'checks: write', token, run.repo))],
      unsent: annotations.slice(sent),
    };
  }
}

export async function uploadArtifact(inputs: Inputs, path: string): Promise<Warning[]> {
  if (!inputs.artifact) return [];
  try {
    log(`Uploaded the report as the artifact ${await uploadReport(artifactName(inputs), path)}.`);
    return [];
  } catch (error) {
    const advice = 'Run the job again, or set "artifact: false" and upload the output "report-path" in a later step.';
    return [notWrittenWarning('artifact', `${messageOf(error).replace(/\.$/, '')}. ${advice}`)];
  }
}

export async function uploadBaseReport(inputs: Inputs, report: Report, path: string | null): Promise<Warning[]> {
  // A job that only plans the shards must leave the name to the one that has their results.
  const onlyPlans = report.shards !== null && report.coverage === null && report.test_results === null;
  if (path === null || !inputs.artifact || inputs['base-report'] !== 'auto' || onlyPlans) return [];
  try {
    log(`Uploaded the base report as the artifact ${await uploadFile(baseArtifactName(inputs), path)}.`);
    return [];
  } catch (error) {
    const why = explainUploadFailure(error);
    return [{ id: 'base-report-not-written', message: `Cannot upload the base report. ${why}`, file: null }];
  }
}

export function publishContextOf({ serverUrl, repo, id }: Run, inputs: Inputs): PublishContext {
  const repositoryUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
  return {
    repositoryUrl,
    runUrl: `${repositoryUrl}/actions/runs/${id}`,
    key: inputs['comment-key'],
    isRecordingOff: inputs.recording === 'none',
  };
}

function notWrittenWarning(surface: string, why: string): Warning {
  return { id: `${surface}-not-written`, message: `Cannot write the ${surface}. ${why}`, file: null };
}
