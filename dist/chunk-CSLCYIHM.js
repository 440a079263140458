import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Sha
} from "./chunk-Z7IUYIXN.js";
import {
  boolean,
  getDotPath,
  is,
  number,
  object,
  optional,
  safeParse,
  string
} from "./chunk-MTOUDO3T.js";
import {
  InputError
} from "./chunk-SJOSDGVD.js";
import {
  context
} from "./chunk-VWIAVQ67.js";

// src/github/event.ts
var PullRequest = object({
  pull_request: object({
    number: number(),
    head: object({ sha: Sha }),
    base: object({ ref: string(), sha: Sha })
  })
});
var WithRepository = object({ repository: object({ default_branch: string() }) });
var Push = object({ ...WithRepository.entries, before: Sha, forced: optional(boolean(), false) });
var MergeGroup = object({ merge_group: object({ head_sha: Sha, base_sha: Sha, base_ref: string() }) });
var WorkflowRun = object({
  workflow_run: object({
    id: number(),
    head_sha: Sha,
    head_branch: string(),
    head_repository: object({ full_name: string() })
  })
});
function readRun() {
  return { event: readEvent(), repo: context.repo, serverUrl: context.serverUrl, id: context.runId };
}
function readEvent() {
  if (context.payload.pull_request) return pullRequestEvent();
  switch (context.eventName) {
    case "push":
      return context.payload.deleted ? { kind: "deleted-ref" } : pushEvent();
    case "merge_group":
      return mergeGroupEvent();
    case "workflow_run":
      return workflowRunEvent();
    case "schedule":
      return { kind: "manual", head: context.sha, defaultBranch: branchName(context.ref) };
    default:
      return {
        kind: "manual",
        head: context.sha,
        defaultBranch: parsePayload(WithRepository).repository.default_branch
      };
  }
}
function pullRequestEvent() {
  const { number: number2, head, base } = parsePayload(PullRequest).pull_request;
  const testMerge = context.ref === `refs/pull/${number2}/merge` ? context.sha : null;
  return {
    kind: "pull-request",
    number: number2,
    head: head.sha,
    base: { branch: base.ref, commit: base.sha },
    testMerge,
    defaultBranch: defaultBranchOr(base.ref)
  };
}
function pushEvent() {
  const { before, forced, repository } = parsePayload(Push);
  return {
    kind: "push",
    before: /^0+$/.test(before) ? null : before,
    // The payload's `after` is not used, because for an annotated tag it is the tag object instead of the commit.
    head: context.sha,
    branch: context.ref.startsWith("refs/heads/") ? branchName(context.ref) : null,
    isForced: forced,
    defaultBranch: repository.default_branch,
    isDefaultBranch: context.ref === `refs/heads/${repository.default_branch}`
  };
}
function mergeGroupEvent() {
  const { head_sha, base_sha, base_ref } = parsePayload(MergeGroup).merge_group;
  const branch = branchName(base_ref);
  return {
    kind: "merge-group",
    head: head_sha,
    base: { branch, commit: base_sha },
    defaultBranch: defaultBranchOr(branch)
  };
}
function workflowRunEvent() {
  const { id, head_sha, head_branch, head_repository } = parsePayload(WorkflowRun).workflow_run;
  const head = { repository: head_repository.full_name, name: head_branch, commit: head_sha };
  return { kind: "workflow-run", runId: id, head };
}
function defaultBranchOr(branch) {
  return is(WithRepository, context.payload) ? context.payload.repository.default_branch : branch;
}
function parsePayload(schema) {
  const result = safeParse(schema, context.payload);
  if (result.success) return result.output;
  const field = getDotPath(result.issues[0]);
  throw new InputError(
    `The payload of the ${context.eventName} event has no valid "${field}". Outside GitHub Actions, use the command line tool.`
  );
}
function branchName(ref) {
  return ref.replace(/^refs\/heads\//, "");
}

export {
  readRun
};
