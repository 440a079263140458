import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ensureCommits,
  fetchBranch,
  fetchMergeBase,
  fetchRevision,
  findOriginalCheckout,
  gitFailure,
  isAncestor,
  parentsOf,
  pathInside,
  realPath,
  requireCommit,
  tryGit,
  withCredential
} from "./chunk-MHHOMVBZ.js";
import {
  mask
} from "./chunk-Z7IUYIXN.js";
import {
  InputError
} from "./chunk-SJOSDGVD.js";
import {
  foldersAbove
} from "./chunk-VWE7J33Q.js";
import {
  unique
} from "./chunk-R64VFNBZ.js";

// src/action/checkout.ts
import { resolve as resolve2 } from "node:path";

// src/repo/repository.ts
import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
var LOCATE = [
  ...["rev-parse", "--show-toplevel", "--absolute-git-dir", "--show-object-format"],
  ...["--git-path", "index", "--git-path", "shallow"]
];
async function openRepository(cwd) {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${cwd} is not a folder.`);
  const folder = realpathSync.native(cwd);
  if (!process.env.GIT_DIR) return locate(folder, workspaceCheckoutOf(folder));
  const named = await locate(folder, {});
  if (process.env.GIT_WORK_TREE) return named;
  const found = await locate(folder, { GIT_DIR: void 0 }).catch(() => null);
  return found?.env.GIT_DIR === named.env.GIT_DIR ? found : named;
}
function workspaceCheckoutOf(folder) {
  const workspace = process.env.GITHUB_WORKSPACE && realPath(process.env.GITHUB_WORKSPACE);
  const path = workspace && pathInside(workspace, folder);
  if (!path) return {};
  const root = foldersAbove(`${path}/file`).map((above) => join(workspace, above)).find((above) => existsSync(join(above, ".git")));
  return root ? { GIT_DIR: join(root, ".git"), GIT_WORK_TREE: root } : {};
}
async function locate(folder, env) {
  const result = await tryGit({ root: folder, env }, LOCATE);
  if (result.status !== 0) throw explainFailure(folder, result);
  const [top = "", gitDir = "", objectFormat = "", index = "", shallow = ""] = result.stdout.toString().split("\n");
  const root = realpathSync.native(top);
  return {
    root,
    prefix: pathInside(root, folder) ?? ".",
    env: { GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: resolve(folder, index) },
    objectFormat,
    shallowFile: resolve(folder, shallow)
  };
}
function explainFailure(folder, result) {
  const trustCommand = /git config --global --add safe\.directory .*/.exec(result.stderr)?.[0];
  if (trustCommand) {
    return new InputError(`git refuses ${folder} because another user owns it. If you trust it, run: ${trustCommand}`);
  }
  if (result.stderr.includes("not a git repository")) {
    return new InputError(
      `${folder} is not in a git repository. Run testreach in a clone, or check the code out first.`
    );
  }
  if (result.stderr.includes("must be run in a work tree")) {
    return new InputError(`${folder} is not in a work tree. Run testreach in a checkout, not in a git directory.`);
  }
  return gitFailure(LOCATE, result);
}

// src/action/checkout.ts
async function openCheckout(inputs, run) {
  const repository = await openRepository(resolve2(process.env.GITHUB_WORKSPACE ?? ".", inputs["working-directory"]));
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

// src/action/cache-folder.ts
function isCacheFolderShared() {
  return process.env.RUNNER_ENVIRONMENT === "self-hosted" && !process.env.TESTREACH_CACHE_DIR;
}
function analysesOwnRef(event, analysed) {
  return event.kind === "pull-request" ? event.testMerge !== null : analysed === event.head;
}

export {
  openCheckout,
  resolveCommits,
  isCacheFolderShared,
  analysesOwnRef
};
