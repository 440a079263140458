// On `workflow_run`: posts the report of a run that had no write permission, such as a fork's.
// That run executed the pull request's code, so its report is untrusted. It is validated and rendered again here, it
// cannot choose which commit is written to, and no output is set from it.
import * as v from 'valibot';
import { explainFailure, type Permission } from '../github/advice.ts';
import { downloadReport } from '../github/artifact.ts';
import { connect, type GitHub } from '../github/client.ts';
import type { Run, WorkflowRunEvent } from '../github/event.ts';
import { findPulls } from '../github/pulls.ts';
import { Report } from '../schema/report.ts';
import { InputError } from '../support/errors.ts';
import { artifactName, type Inputs } from './inputs.ts';
import { log, warn } from './log.ts';
import { publish, publishContextOf } from './publish.ts';

export async function relayReport(inputs: Inputs, run: Run, event: WorkflowRunEvent): Promise<void> {
  const token = inputs['github-token'];
  const github = connect(token, run.repo);
  const failWith = (problem: string, needed: Permission) => async (error: unknown) => {
    throw new InputError(`${problem} ${await explainFailure(error, needed, token, run.repo)}`);
  };
  const name = artifactName(inputs);
  const report = await readReport(github, event, name).catch(
    failWith(`Cannot use the artifact ${name}.`, 'actions: read'),
  );
  if (!report) {
    const advice = 'Check that its testreach step ran, with the same "comment-key" and "artifact-name".';
    return warn({
      id: 'artifact-missing',
      message: `Run ${event.runId} has no artifact ${name}. ${advice}`,
      file: null,
    });
  }
  const pullNumber = await findPullNumber(github, event, report).catch(
    failWith('Cannot find the pull request.', 'pull-requests: write'),
  );
  if (pullNumber === null) log('No open pull request has this commit as its head, so there is no comment to write.');
  const publishing = { ...publishContextOf({ ...run, id: event.runId }, inputs), isRelayed: true };
  const { problems } = await publish(report, inputs, { run, commit: event.head.commit, pullNumber, publishing });
  problems.forEach(warn);
}

/** Downloads and validates the first run's report. Null if that run has no such artifact. */
async function readReport(github: GitHub, event: WorkflowRunEvent, name: string): Promise<Report | null> {
  const text = await downloadReport(github, event.runId, name);
  if (text === null) return null;
  const result = v.safeParse(Report, JSON.parse(text), { abortEarly: true });
  if (!result.success) {
    const field = v.getDotPath(result.issues[0]) ?? 'its top level';
    throw new InputError(
      `It is not a valid report: the first error is at ${field}. Use the same version of testreach in both workflows.`,
    );
  }
  const { head } = result.output.commits;
  if (head !== event.head.commit)
    throw new InputError(`It describes commit ${head}, but its run was for ${event.head.commit}. Push again.`);
  return result.output;
}

/** One branch can have pull requests into several base branches. The report's `base_ref` then selects one. */
async function findPullNumber(github: GitHub, event: WorkflowRunEvent, report: Report): Promise<number | null> {
  const pulls = await findPulls(github, event.head);
  const matches = pulls.length > 1 ? pulls.filter(({ base }) => base === report.changed.base_ref) : pulls;
  return matches[0]?.number ?? null;
}
