import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openRepository
} from "./chunk-CWGPPNTO.js";
import {
  ensureCommits,
  fetchBranch,
  fetchMergeBase,
  fetchRevision,
  findOriginalCheckout,
  isAncestor,
  parentsOf,
  requireCommit,
  withCredential
} from "./chunk-LDZG5FKA.js";
import {
  mask
} from "./chunk-5BRL5EIE.js";
import {
  InputError
} from "./chunk-SJOSDGVD.js";
import {
  unique
} from "./chunk-U2H5QJ53.js";

// src/action/checkout.ts
import { resolve } from "node:path";
async function openCheckout(inputs, run) {
  const repository = await openRepository(resolve(process.env.GITHUB_WORKSPACE ?? ".", inputs["working-directory"]));
  if (!inputs["github-token"]) return repository;
  const credential = Buffer.from(`x-access-token:${inputs["github-token"]}`).toString("base64");
  mask(credential);
  return withCredential(repository, run.serverUrl, credential);
}

// src/action/commits.ts
async function resolveCommits(repository, event, baseRef) {
  const heads = await resolveHead(repository, event);
  const base = await (baseRef ? baseFromInput(repository, baseRef, heads) : baseFromEvent(repository, event, heads));
  await ensureCommits(repository, [heads.head, ...base.base ? [base.base] : []]);
  return { ...heads, ...base };
}
async function resolveHead(repository, event) {
  const checkedOut = await requireCommit(repository, "HEAD");
  const testMerge = event.kind === "pull-request" ? event.testMerge : null;
  const original = await findOriginalCheckout(repository, [event.head, ...testMerge ? [testMerge] : []]);
  const head = event.kind === "manual" ? original : event.head;
  const fromCheckout = { analysed: checkedOut, original, head, isCheckedOut: true };
  if (original === head) return fromCheckout;
  if (event.kind === "pull-request") {
    for (const commit of unique([original, checkedOut])) {
      const [mergedInto, merged] = await parentsOf(repository, commit);
      if (merged === head) return { ...fromCheckout, mergedInto };
      if (merged && commit === testMerge)
        return { ...fromCheckout, head: merged, mergedInto, warning: staleMergeWarning(merged, head) };
    }
  }
  const runsOnDefaultBranch = event.kind === "pull-request" && testMerge === null;
  if (!runsOnDefaultBranch && await isAncestor(repository, head, checkedOut)) return fromCheckout;
  await ensureCommits(repository, [head]);
  return { analysed: head, original: head, head, isCheckedOut: false, warning: otherCheckoutWarning(checkedOut, head) };
}
async function baseFromInput(repository, baseRef, heads) {
  const tip = await fetchRevision(repository, baseRef);
  if (tip) return { base: await requireMergeBase(repository, tip, heads, baseRef), baseRef };
  throw new InputError(
    `The input "base-ref" is "${baseRef}", which is not a branch, a tag or a full commit hash. Check its spelling.`
  );
}
async function baseFromEvent(repository, event, heads) {
  switch (event.kind) {
    case "pull-request":
    case "merge-group":
      return { base: await targetBranchBase(repository, event, heads), baseRef: event.base.branch };
    case "push":
      return pushBase(repository, event, heads);
    case "manual":
      return manualBase(repository, event.defaultBranch, heads);
  }
}
async function targetBranchBase(repository, { base }, heads) {
  if (heads.mergedInto) return heads.mergedInto;
  const tip = await fetchBranch(repository, base.branch);
  const mergeBase = tip && await requireMergeBase(repository, tip, heads, base.branch);
  if (mergeBase && !await isAncestor(repository, heads.head, mergeBase)) return mergeBase;
  await ensureCommits(repository, [base.commit]);
  return requireMergeBase(repository, base.commit, heads, base.branch);
}
async function pushBase(repository, event, heads) {
  const { before, isForced, isDefaultBranch, defaultBranch } = event;
  if (before && !isForced) return commitBase(before);
  if (!isDefaultBranch) return defaultBranchBase(repository, defaultBranch, heads);
  return commitBase(before);
}
async function manualBase(repository, defaultBranch, heads) {
  const fromDefault = await defaultBranchBase(repository, defaultBranch, heads);
  if (!fromDefault.base || !await isAncestor(repository, heads.head, fromDefault.base)) return fromDefault;
  const [parent] = await parentsOf(repository, heads.head);
  return commitBase(parent ?? null);
}
async function defaultBranchBase(repository, branch, heads) {
  const tip = await fetchBranch(repository, branch);
  const base = tip && await mergeBaseWith(repository, tip, heads);
  return base ? { base, baseRef: branch } : commitBase(null);
}
function commitBase(commit) {
  return { base: commit, baseRef: commit ? shortHash(commit) : "the start" };
}
async function requireMergeBase(repository, tip, heads, name) {
  const base = await mergeBaseWith(repository, tip, heads);
  if (base) return base;
  throw new InputError(
    `"${name}" and ${shortHash(heads.analysed)} have no commit in common. Set "base-ref" to one that does.`
  );
}
function mergeBaseWith(repository, tip, heads) {
  return fetchMergeBase(repository, tip, heads.analysed, heads.original);
}
function staleMergeWarning(merged, head) {
  const message = `GitHub's test merge contains commit ${shortHash(merged)} instead of the head ${shortHash(head)}, so this report describes that commit. Push again, or close and reopen the pull request.`;
  return { id: "merge-stale", message, file: null };
}
function otherCheckoutWarning(checkedOut, head) {
  const message = `The checkout, ${shortHash(checkedOut)}, is not the commit to analyse. Commit ${shortHash(head)} was read from git instead, with no coverage, and its tests cannot be run from this checkout. For coverage, use the pull_request event and the default checkout.`;
  return { id: "checkout-is-not-the-change", message, file: null };
}
function shortHash(commit) {
  return commit.slice(0, 7);
}

export {
  openCheckout,
  resolveCommits
};
