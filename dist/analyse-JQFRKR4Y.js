import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  buildMutationResults,
  buildReport,
  findCommits,
  findOriginalCheckout,
  isShallow,
  loadJunit,
  loadRuns,
  readCommitChange,
  requireCommit,
  timingsWarning
} from "./chunk-RKNREM66.js";
import {
  FIXED_SETTINGS,
  environmentFor,
  git,
  gitFailure,
  loadConfig,
  loadCoverage,
  openRepository,
  tryGit
} from "./chunk-KE3PAHCI.js";
import "./chunk-TJENFZP4.js";
import {
  mask,
  toRepositoryPath
} from "./chunk-C4ZCK5OI.js";
import "./chunk-HDH2U65R.js";
import "./chunk-JMYHY4BD.js";
import "./chunk-YNBEORXO.js";
import "./chunk-WE4USIDA.js";
import "./chunk-DRFBHSMD.js";
import "./chunk-HQFU6NM2.js";
import "./chunk-4PPFPJAU.js";
import "./chunk-P5DT2TQZ.js";
import "./chunk-I7GCMSKV.js";
import "./chunk-BEY46DPR.js";
import "./chunk-DX2REV4E.js";
import "./chunk-GYWXG766.js";
import "./chunk-BIBAEV6M.js";
import "./chunk-FCW2IOKJ.js";
import "./chunk-GOLOGGA3.js";
import "./chunk-GGWLODTE.js";
import "./chunk-HGLNYLFR.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import "./chunk-ZCQMLIZW.js";
import "./chunk-RNNFKIPT.js";
import {
  unique
} from "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/action/analyse.ts
import { resolve } from "node:path";

// src/repo/remote.ts
var IDLE_TIMEOUT_MS = 5 * 6e4;
async function remoteGit(context, args, idleTimeoutMs = IDLE_TIMEOUT_MS) {
  const { simpleGit, GitPluginError } = await importSimpleGit();
  const env = environmentFor(context);
  const client = simpleGit({
    baseDir: context.root,
    timeout: { block: idleTimeoutMs },
    // By default simple-git rejects git's variables and most settings, in case they are untrusted input. These come
    // from testreach or from the job, which may need them to reach its server: `GIT_SSH_COMMAND`, for example.
    allowEnvironment: Object.keys(env),
    allowConfig: ["*"],
    unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
    // By default, a git that is killed or that fails without a message counts as a success.
    errors: (error, { exitCode, stdErr }) => {
      if (error instanceof GitPluginError) return error;
      if (exitCode === 0) return void 0;
      return Buffer.from(withoutProgress(Buffer.concat(stdErr).toString()) || `exit status ${exitCode}`);
    }
  });
  const pipes = [];
  client.env(env).outputHandler((_, stdout, stderr) => pipes.push(stdout, stderr));
  try {
    return await client.raw([...FIXED_SETTINGS, ...args]);
  } catch (error) {
    const isTimeout = error instanceof GitPluginError && error.plugin === "timeout";
    const reason = isTimeout ? `it made no progress for ${idleTimeoutMs / 1e3} seconds.` : messageOf(error);
    throw new InputError(`git ${args[0]} failed: ${reason}`);
  } finally {
    for (const pipe of pipes) pipe.destroy();
  }
}
async function importSimpleGit() {
  const { DEBUG } = process.env;
  delete process.env.DEBUG;
  try {
    return await import("./dist-BSZFKRVE.js");
  } finally {
    if (DEBUG !== void 0) process.env.DEBUG = DEBUG;
  }
}
function withoutProgress(stderr) {
  return stderr.replace(/[^\r\n]*\r(?!\n)/g, "").trim();
}

// src/repo/fetch.ts
var FETCH = ["fetch", "--progress", "--no-tags", "--no-recurse-submodules", "--no-auto-gc"];
var DEEPENING_STEPS = ["--deepen=32", "--deepen=512", "--unshallow"];
var FETCH_ADVICE = 'Give the token the permission "contents: read", or give actions/checkout "fetch-depth: 0".';
async function withCredential(repository, serverUrl, credential) {
  const server = `${new URL(serverUrl).origin}/`;
  const persisted = await tryGit(repository, ["config", "--get-urlmatch", "http.extraheader", server]);
  if (/^authorization:/i.test(persisted.stdout.toString())) return repository;
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env = {
    ...repository.env,
    GIT_CONFIG_COUNT: `${index + 1}`,
    [`GIT_CONFIG_KEY_${index}`]: `http.${server}.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `AUTHORIZATION: basic ${credential}`
  };
  return { ...repository, env };
}
async function parentsOf(repository, commit) {
  const [header = ""] = (await git(repository, ["cat-file", "commit", commit])).split("\n\n", 1);
  return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}
async function ensureCommits(repository, commits) {
  const found = await findCommits(repository, commits);
  const missing = commits.filter((_, index) => !found[index]);
  if (missing.length === 0) return;
  const depth = await isShallow(repository) ? ["--depth=1"] : [];
  await runOnOrigin(repository, [...FETCH, ...depth], missing);
}
async function fetchBranch(repository, branch) {
  const [local] = await isShallow(repository) ? [] : await findCommits(repository, [`refs/remotes/origin/${branch}`]);
  return local ?? fetchRemoteRef(repository, [`refs/heads/${branch}`]);
}
async function fetchRevision(repository, revision) {
  const [local] = await findCommits(repository, [revision]);
  if (local) return local;
  if (/^[0-9a-f]{40,64}$/.test(revision)) return ensureCommits(repository, [revision]).then(() => revision);
  if (/^HEAD[~^]/.test(revision)) return fetchAncestor(repository, revision);
  const name = revision.replace(/^(refs\/(heads|tags|remotes\/origin)|origin)\//, "");
  const tag = `refs/tags/${name}`;
  return await fetchBranch(repository, name) ?? fetchRemoteRef(repository, [`${tag}^{}`, tag]);
}
async function fetchMergeBase(repository, tip, ...commits) {
  const tips = [tip, ...commits];
  for (const step of DEEPENING_STEPS) {
    const base = await mergeBase(repository, tips);
    if (!await deepen(repository, step, [...tips, ...base ? [`^${base}`] : []])) return base;
  }
  return mergeBase(repository, tips);
}
async function isAncestor(repository, ancestor, commit) {
  return (await tryGit(repository, ["merge-base", "--is-ancestor", ancestor, commit])).status === 0;
}
async function mergeBase(repository, commits) {
  const args = ["merge-base", ...commits];
  const result = await tryGit(repository, args);
  if (result.status !== 0 && result.status !== 1) throw gitFailure(args, result);
  return result.stdout.toString().trim() || null;
}
async function deepen(repository, step, range) {
  if (!await isShallow(repository)) return false;
  const oldest = await git(repository, ["rev-list", "--max-parents=0", ...range, "--"]);
  const cutOff = [];
  for (const commit of oldest.split("\n").filter(Boolean)) {
    if ((await parentsOf(repository, commit)).length > 0) cutOff.push(commit);
  }
  if (cutOff.length > 0) await runOnOrigin(repository, [...FETCH, step], cutOff);
  return cutOff.length > 0;
}
async function fetchAncestor(repository, revision) {
  for (const step of DEEPENING_STEPS) {
    if (!await deepen(repository, step, ["HEAD"])) break;
    const [commit] = await findCommits(repository, [revision]);
    if (commit) return commit;
  }
  return null;
}
async function fetchRemoteRef(repository, refs) {
  const rows = (await runOnOrigin(repository, ["ls-remote"], refs)).split("\n").map((row) => row.split("	"));
  const commit = refs.map((ref) => rows.find(([, name]) => name === ref)?.[0]).find(Boolean);
  if (!commit) return null;
  await ensureCommits(repository, [commit]);
  return commit;
}
async function runOnOrigin(repository, command, wanted) {
  return remoteGit(repository, [...command, "--", "origin", ...wanted]).catch((error) => {
    throw new InputError(`Cannot fetch ${wanted.join(" and ")} from origin. ${FETCH_ADVICE} ${messageOf(error)}`);
  });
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
  const mergeBase2 = tip && await requireMergeBase(repository, tip, heads, base.branch);
  if (mergeBase2 && !await isAncestor(repository, heads.head, mergeBase2)) return mergeBase2;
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

// src/action/results.ts
async function readResults(checkout, inputs) {
  const coverage = await attempt(() => readCoverage(checkout, inputs));
  const junit = await attempt(() => readJunit(checkout, inputs.junit));
  const timings = await attempt(() => readJunit(checkout, inputs.timings));
  const mutation = await attempt(() => mutationResultsReader(checkout, inputs["mutation-results"]));
  const isCoverageNamed = inputs.coverage.length > 0;
  const shardTimings = inputs.timings.length > 0 ? timings : junit;
  return {
    found: {
      coverage: coverage.value ?? null,
      junit: junit.value,
      shards: inputs.shards ? { maxShards: inputs.shards, timings: shardTimings.value ?? [] } : void 0,
      mutationResults: mutation.value
    },
    gates: [
      ...isCoverageNamed ? failedGate("coverage", coverage) : [],
      ...failedGate("junit", junit),
      ...failedGate("mutation-results", mutation)
    ],
    warnings: [
      ...coverage.problem && !isCoverageNamed ? [unusableCoverageWarning(coverage.problem)] : [],
      ...coverage.value?.warnings.filter(({ id }) => id === "coverage-no-match") ?? [],
      ...timings.problem ? [timingsWarning(timings.problem)] : []
    ]
  };
}
async function attempt(read) {
  try {
    return { value: await read() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message };
  }
}
async function readCoverage({ repository, files, isChangeCheckedOut }, inputs) {
  const { root, prefix } = repository;
  const patterns = inputs.coverage.map((pattern) => toRepositoryPath(prefix, pattern));
  const sourceRoot = inputs["source-root"] ? toRepositoryPath(prefix, inputs["source-root"]) : null;
  if (isChangeCheckedOut) return loadCoverage({ root, files, patterns, sourceRoot });
  if (patterns.length === 0) return null;
  throw new InputError(
    "The coverage report was not read, because the checked-out commit is not the one that is analysed. Use the pull_request event and the default checkout."
  );
}
function readJunit({ repository }, named) {
  const patterns = named.map((pattern) => toRepositoryPath(repository.prefix, pattern));
  return loadJunit(repository.root, patterns);
}
function mutationResultsReader({ repository, files }, named) {
  if (named === void 0) return void 0;
  const path = toRepositoryPath(repository.prefix, named);
  loadRuns(repository.root, files, path);
  return (graph) => buildMutationResults(graph, repository.root, path);
}
function failedGate(name, { problem }) {
  return problem ? [{ name, passed: false, message: problem }] : [];
}
function unusableCoverageWarning(message) {
  return { id: "coverage-unusable", message, file: null };
}

// src/action/analyse.ts
async function analyse(inputs, run, event) {
  const repository = await openCheckout(inputs, run);
  const config = await readConfig(repository, inputs);
  const commits = await resolveCommits(repository, event, inputs["base-ref"]);
  const { base, baseRef, analysed, head, warning } = commits;
  const change = await readCommitChange(repository, { base, head: analysed, baseRef });
  const checkout = { repository, files: change.after.files, isChangeCheckedOut: commits.isCheckedOut };
  const results = await readResults(checkout, inputs);
  const setupWarnings = [...warning ? [warning] : [], ...results.warnings];
  const report = await buildReport({
    repository,
    config,
    change,
    ...results.found,
    cache: true,
    headCommit: head,
    gates: {
      minChangedLineCoverage: inputs["min-changed-line-coverage"] ?? null,
      failOnMissingCoverage: inputs["fail-on-missing-coverage"]
    },
    requireTestChanges: inputs["require-test-changes"],
    warnings: setupWarnings
  });
  return { report: { ...report, gates: [...results.gates, ...report.gates] }, commit: head, setupWarnings };
}
async function openCheckout(inputs, run) {
  const repository = await openRepository(resolve(process.env.GITHUB_WORKSPACE ?? ".", inputs["working-directory"]));
  if (!inputs["github-token"]) return repository;
  const credential = Buffer.from(`x-access-token:${inputs["github-token"]}`).toString("base64");
  mask(credential);
  return withCredential(repository, run.serverUrl, credential);
}
async function readConfig(repository, inputs) {
  const config = await loadConfig(repository, inputs.config && toRepositoryPath(repository.prefix, inputs.config));
  return { ...config, detect_spawns: inputs["detect-spawns"] ?? config.detect_spawns };
}
export {
  analyse
};
