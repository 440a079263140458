// Hands a report to each surface. One that cannot be written costs a warning, and the others are still written.
import { summary } from '@actions/core';
import { uploadReport } from '../github/artifact.ts';
import { postCheck } from '../github/check.ts';
import { connect, type GitHub } from '../github/client.ts';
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
  const { run, commit, pullNumber, venue } = destination;
  const key = inputs['comment-key'];
  const problems: Warning[] = [];
  const write = (surface: string, permission: string, send: (github: GitHub) => Promise<void>): Promise<void> =>
    (async () => send(connect(inputs['github-token'], run.repo)))().catch((error: unknown) => {
      problems.push(notWritten(surface, explainFailure(error, permission)));
    });

  await summary
    .addRaw(renderSummary(report, venue))
    .write()
    .catch((error: unknown) => problems.push(notWritten('summary', messageOf(error))));

  if (inputs.comment && pullNumber !== null) {
    const comment = { pullNumber, commit, key, body: renderComment(report, venue), mayCreate: isWorthAComment(report) };
    await write('comment', 'pull-requests: write', async (github) =>
      log(COMMENT_NEWS[await postComment(github, comment)]),
    );
  }

  const all = renderAnnotations(report, inputs.annotations.kinds);
  const annotations = all.slice(0, inputs.annotations.limit);
  let unsent = annotations;
  if (inputs.check) {
    const check = { ...renderCheck(report, venue, all.length - annotations.length), commit, annotations };
    await write('check', 'checks: write', (github) =>
      postCheck(github, check, (sent) => {
        unsent = annotations.slice(sent);
      }),
    );
  }
  return { problems, unsent };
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
  return { id: `${surface}-not-written`, message: `Could not write the ${surface}. ${why}`, file: null };
}
