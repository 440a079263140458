// Reads the event that started the workflow run, and reduces its payload to the fields that testreach uses.
import { context } from '@actions/github';
import * as v from 'valibot';
import { Sha } from '../schema/common.ts';
import { InputError } from '../support/errors.ts';
import type { Repo } from './client.ts';
import type { Branch } from './pulls.ts';

export interface PullRequestEvent {
  kind: 'pull-request';
  number: number;
  head: string;
  base: { branch: string; commit: string };
  /** The merge of head into base that GitHub made for this run, if it runs on one. */
  testMerge: string | null;
  defaultBranch: string;
}

export interface PushEvent {
  kind: 'push';
  /** Null for a new branch or tag. */
  before: string | null;
  head: string;
  /** Null for a tag. */
  branch: string | null;
  isForced: boolean;
  defaultBranch: string;
  isDefaultBranch: boolean;
}

export interface MergeGroupEvent {
  kind: 'merge-group';
  head: string;
  /** `commit` is the previous entry of the queue, which is on the branch only if this entry is the first. */
  base: { branch: string; commit: string };
  defaultBranch: string;
}

/** A manual or scheduled run, or any other event whose payload does not describe a change. */
interface ManualEvent {
  kind: 'manual';
  /** The commit that the run is for. The workflow may have checked out another. */
  head: string;
  defaultBranch: string;
}

export interface WorkflowRunEvent {
  kind: 'workflow-run';
  runId: number;
  head: Branch;
}

export type ChangeEvent = PullRequestEvent | PushEvent | MergeGroupEvent | ManualEvent;
type Event = ChangeEvent | WorkflowRunEvent | { kind: 'deleted-ref' };

export interface Run {
  event: Event;
  repo: Repo;
  serverUrl: string;
  id: number;
}

const PullRequest = v.object({
  pull_request: v.object({
    number: v.number(),
    head: v.object({ sha: Sha }),
    base: v.object({ ref: v.string(), sha: Sha }),
  }),
});
const WithRepository = v.object({ repository: v.object({ default_branch: v.string() }) });
const Push = v.object({ ...WithRepository.entries, before: Sha, forced: v.optional(v.boolean(), false) });
const MergeGroup = v.object({ merge_group: v.object({ head_sha: Sha, base_sha: Sha, base_ref: v.string() }) });
const WorkflowRun = v.object({
  workflow_run: v.object({
    id: v.number(),
    head_sha: Sha,
    head_branch: v.string(),
    head_repository: v.object({ full_name: v.string() }),
  }),
});

export function readRun(): Run {
  return { event: readEvent(), repo: context.repo, serverUrl: context.serverUrl, id: context.runId };
}

function readEvent(): Event {
  // Tested by payload, not by name, because `pull_request_review` and other events have a pull request too.
  if (context.payload.pull_request) return pullRequestEvent();
  switch (context.eventName) {
    case 'push':
      return context.payload.deleted ? { kind: 'deleted-ref' } : pushEvent();
    case 'merge_group':
      return mergeGroupEvent();
    case 'workflow_run':
      return workflowRunEvent();
    case 'schedule':
      // A schedule always runs on the default branch, and its payload may not include the repository.
      return { kind: 'manual', head: context.sha, defaultBranch: branchName(context.ref) };
    default:
      return {
        kind: 'manual',
        head: context.sha,
        defaultBranch: parsePayload(WithRepository).repository.default_branch,
      };
  }
}

function pullRequestEvent(): PullRequestEvent {
  const { number, head, base } = parsePayload(PullRequest).pull_request;
  const testMerge = context.ref === `refs/pull/${number}/merge` ? context.sha : null;
  return {
    kind: 'pull-request',
    number,
    head: head.sha,
    base: { branch: base.ref, commit: base.sha },
    testMerge,
    defaultBranch: defaultBranchOr(base.ref),
  };
}

function pushEvent(): PushEvent {
  const { before, forced, repository } = parsePayload(Push);
  return {
    kind: 'push',
    before: /^0+$/.test(before) ? null : before,
    // The payload's `after` is not used, because for an annotated tag it is the tag object instead of the commit.
    head: context.sha,
    branch: context.ref.startsWith('refs/heads/') ? branchName(context.ref) : null,
    isForced: forced,
    defaultBranch: repository.default_branch,
    isDefaultBranch: context.ref === `refs/heads/${repository.default_branch}`,
  };
}

function mergeGroupEvent(): MergeGroupEvent {
  const { head_sha, base_sha, base_ref } = parsePayload(MergeGroup).merge_group;
  const branch = branchName(base_ref);
  return {
    kind: 'merge-group',
    head: head_sha,
    base: { branch, commit: base_sha },
    defaultBranch: defaultBranchOr(branch),
  };
}

function workflowRunEvent(): WorkflowRunEvent {
  const { id, head_sha, head_branch, head_repository } = parsePayload(WorkflowRun).workflow_run;
  const head = { repository: head_repository.full_name, name: head_branch, commit: head_sha };
  return { kind: 'workflow-run', runId: id, head };
}

/** A payload that was written for a local run, as with act, may have no repository. */
function defaultBranchOr(branch: string): string {
  return v.is(WithRepository, context.payload) ? context.payload.repository.default_branch : branch;
}

function parsePayload<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
  const result = v.safeParse(schema, context.payload);
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new InputError(
    `The payload of the ${context.eventName} event has no valid "${field}". ` +
      'Outside GitHub Actions, use the command line tool.',
  );
}

function branchName(ref: string): string {
  return ref.replace(/^refs\/heads\//, '');
}
