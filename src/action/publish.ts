// Hands a report to each surface. One that cannot be written costs a warning, and the others are still written.
import { summary } from '@actions/core';
import { uploadReport } from '../github/artifact.ts';
import { postCheck } from '../github/check.ts';
import { connect } from '../github/client.ts';
import { type CommentOutcome, postComment } from '../github/comment.ts';
import type { Run } from '../github/event.ts';
import { explainFailure } from '../github/failure.ts';
import { type Annotation, renderAnnotations } from '../render/annotations.ts';
import { renderCheck } from '../render/check.ts';
import { isWorthAComment, renderComment } from '../render/markdown/comment.ts';
import { renderSummary } from '../render/markdown/summary.ts';
import type { Venue } from '../render/markdown/view.ts';
import type { Warning } from '../schema/common.ts';
import type { Report } from '../schema/report.ts';
import { messageOf } from '../support/errors.ts';
import { artifactName, type Inputs } from './inputs.ts';
import { log } from './log.ts';

export interface Destination {
  run: Run;
  /** The head commit, which gets the check run. */
  commit: string;
  pullNumber: number | null;
  venue: Venue;
}

export interface Published {
  problems: Warning[];
  /** The annotations that no check run carries. */
  unsent: Annotation[];
}

const COMMENT_NEWS: Record<CommentOutcome, string> = {
  created: 'Posted the comment.',
  updated: 'Updated the comment.',
  unchanged: 'The comment is up to date.',
  'not-needed': 'Made no comment, as the change touches no source or test.',
  superseded: "Left the comment alone, as this commit is no longer the pull request's head.",
};

export async function publish(report: Report, inputs: Inputs, destination: Destination): Promise<Published> {
  const summaryProblems = await writeSummary(report, destination.venue);
  const commentProblems = await writeComment(report, inputs, destination);
  const { problems, unsent } = await writeCheck(report, inputs, destination);
  return { problems: [...summaryProblems, ...commentProblems, ...problems], unsent };
}

async function writeSummary(report: Report, venue: Venue): Promise<Warning[]> {
  const text = renderSummary(report, venue);
  try {
    await summary.addRaw(text).write();
    return [];
  } catch (error) {
    return [notWritten('summary', messageOf(error))];
  }
}

async function writeComment(report: Report, inputs: Inputs, destination: Destination): Promise<Warning[]> {
  const { run, commit, pullNumber, venue } = destination;
  if (!inputs.comment || pullNumber === null) return [];
  const body = renderComment(report, venue);
  const comment = { pullNumber, commit, key: inputs['comment-key'], body, mayCreate: isWorthAComment(report) };
  try {
    log(COMMENT_NEWS[await postComment(connect(inputs['github-token'], run.repo), comment)]);
    return [];
  } catch (error) {
    return [notWritten('comment', explainFailure(error, 'pull-requests: write'))];
  }
}

async function writeCheck(report: Report, inputs: Inputs, { run, commit, venue }: Destination): Promise<Published> {
  const all = renderAnnotations(report, inputs.annotations.kinds);
  const annotations = all.slice(0, inputs.annotations.limit);
  if (!inputs.check) return { problems: [], unsent: annotations };
  const check = { ...renderCheck(report, venue, all.length - annotations.length), commit, annotations };
  let sent = 0;
  try {
    await postCheck(connect(inputs['github-token'], run.repo), check, (count) => {
      sent = count;
    });
    return { problems: [], unsent: [] };
  } catch (error) {
    return { problems: [notWritten('check', explainFailure(error, 'checks: write'))], unsent: annotations.slice(sent) };
  }
}

export async function uploadArtifact(inputs: Inputs, path: string): Promise<Warning[]> {
  if (!inputs.artifact) return [];
  try {
    log(`Uploaded the report as the artifact ${await uploadReport(artifactName(inputs), path)}.`);
    return [];
  } catch (error) {
    const cure = 'Run the job again, or set "artifact: false" and upload the output "report-path" in a later step.';
    return [notWritten('artifact', `${messageOf(error).replace(/\.$/, '')}. ${cure}`)];
  }
}

export function venueOf({ serverUrl, repo, id }: Run, inputs: Inputs): Venue {
  const repositoryUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
  return { repositoryUrl, runUrl: `${repositoryUrl}/actions/runs/${id}`, key: inputs['comment-key'] };
}

function notWritten(surface: string, why: string): Warning {
  return { id: `${surface}-not-written`, message: `Cannot write the ${surface}. ${why}`, file: null };
}
