import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  buildMutationResults,
  buildReport,
  ensureCommits,
  fetchBranch,
  fetchFirstParents,
  fetchMergeBase,
  fetchRevision,
  findOriginalCheckout,
  isAncestor,
  loadJunit,
  loadRuns,
  parentsOf,
  parseBaseReport,
  placeBase,
  readBaseReport,
  readCommitChange,
  requireCommit,
  timingsWarning,
  withCredential
} from "./chunk-IDFRIP3M.js";
import {
  loadConfig,
  loadCoverage,
  openRepository
} from "./chunk-FSZCOHJ5.js";
import "./chunk-TJENFZP4.js";
import {
  BASE_REPORT_FILE,
  baseArtifactName,
  connect,
  downloadFile,
  explainFailure,
  isHttpError,
  mask,
  toRepositoryPath
} from "./chunk-WTNYGXW6.js";
import "./chunk-KWDQBGJA.js";
import "./chunk-3HLRNEPP.js";
import "./chunk-WZQA7M4P.js";
import "./chunk-GOLOGGA3.js";
import "./chunk-EIU6KCL5.js";
import "./chunk-EZCOKZ3C.js";
import "./chunk-RNNFKIPT.js";
import "./chunk-HQFU6NM2.js";
import "./chunk-4PPFPJAU.js";
import "./chunk-GESM3EXX.js";
import "./chunk-LWRRHMMO.js";
import "./chunk-NG5NPPKI.js";
import "./chunk-B2I6FJJ5.js";
import "./chunk-LDSUQ5DO.js";
import "./chunk-GYWXG766.js";
import "./chunk-BEY46DPR.js";
import "./chunk-KRGNFNJC.js";
import "./chunk-I7GCMSKV.js";
import "./chunk-BIBAEV6M.js";
import "./chunk-HGLNYLFR.js";
import "./chunk-ZCQMLIZW.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import "./chunk-FCW2IOKJ.js";
import {
  unique
} from "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/action/analyse.ts
import { resolve as resolve2 } from "node:path";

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

// src/action/find-base.ts
import { resolve } from "node:path";

// src/github/base-artifacts.ts
var MAX_PAGES = 10;
async function listBaseArtifacts({ api, repo, retry }, name, branch, wantedCommit) {
  const found = [];
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data, headers } = await retry(
      () => api.rest.actions.listArtifactsForRepo({ ...repo, name, per_page: 100, page })
    );
    for (const { id, size_in_bytes, expired, created_at, workflow_run: run } of data.artifacts) {
      if (!run?.id || !run.head_sha || run.head_branch !== branch || run.head_repository_id !== run.repository_id)
        continue;
      const time = Date.parse(created_at ?? "");
      found.push({ id, runId: run.id, commit: run.head_sha, size_in_bytes, isExpired: expired, time });
    }
    const isFound = found.some(({ commit, isExpired }) => commit === wantedCommit && !isExpired);
    if (isFound || !headers.link?.includes('rel="next"')) break;
  }
  return found.sort((a, b) => b.time - a.time || b.id - a.id);
}
async function isFromPush({ api, repo, retry }, { runId }) {
  const { data } = await retry(() => api.rest.actions.getWorkflowRun({ ...repo, run_id: runId }));
  return data.event === "push";
}
function supportsArtifacts(serverUrl) {
  return /^github\.com$|\.(?:ghe\.com|localhost)$/i.test(new URL(serverUrl).hostname);
}

// src/action/find-base.ts
var MAX_COMMITS_BEHIND = 100;
var MAX_DOWNLOADS = 5;
var GONE = 410;
var PUSH_AGAIN = "Push to the base branch again.";
var CURES = { missing: PUSH_AGAIN, tooLarge: 'Set "base-report: none".' };
async function findBase(search) {
  const { repository, change, inputs, run } = search;
  const source = inputs["base-report"];
  if (source === "none") return void 0;
  if (!change.baseCommit) return { note: "There is no earlier commit." };
  if (source !== "auto") {
    const report = readBaseReport(resolve(repository.root, toRepositoryPath(repository.prefix, source)), source);
    if (report.commit !== change.baseCommit) await fetchFirstParents(repository, change.baseCommit, MAX_COMMITS_BEHIND);
    return place(search, report);
  }
  if (!supportsArtifacts(run.serverUrl))
    return {
      note: 'Enterprise Server cannot keep the base report as an artifact. Store it yourself, and set "base-report" to its path.'
    };
  const token = inputs["github-token"];
  try {
    return await fromArtifacts(connect(token, run.repo), search, change.baseCommit);
  } catch (error) {
    return { note: `Cannot get the base report. ${await explainFailure(error, "actions: read", token, run.repo)}` };
  }
}
async function fromArtifacts(github, search, base) {
  const branch = baseBranchOf(search.event);
  const artifacts = await listBaseArtifacts(github, baseArtifactName(search.inputs), branch, base);
  const incomplete = [];
  let hasExpired = false;
  for await (const artifact of nearestFirst(search.repository, artifacts, base)) {
    if (!artifact.isExpired && !await isFromPush(github, artifact)) continue;
    const report = artifact.isExpired ? null : await download(github, artifact);
    if (report?.whole_suite || report && !search.hasCoverage) return place(search, report);
    if (!report) hasExpired = true;
    else if (incomplete.push(report) === MAX_DOWNLOADS) break;
  }
  if (incomplete[0]) return place(search, incomplete[0]);
  return {
    note: hasExpired ? `The base report of ${branch} has expired. Push to ${branch}, or run its last workflow again.` : `No base report of ${branch} was found for this change. Run testreach on "push" to ${branch} too.`
  };
}
async function* nearestFirst(repository, artifacts, base) {
  yield* artifacts.filter(({ commit }) => commit === base);
  if (artifacts.every(({ commit }) => commit === base)) return;
  for (const ancestor of await fetchFirstParents(repository, base, MAX_COMMITS_BEHIND))
    yield* artifacts.filter(({ commit }) => commit === ancestor);
}
async function download(github, artifact) {
  try {
    const report = parseBaseReport(await downloadFile(github, artifact, BASE_REPORT_FILE, CURES));
    if (report.commit !== artifact.commit)
      throw new InputError(`It describes another commit than its run. ${PUSH_AGAIN}`);
    return report;
  } catch (error) {
    if (isHttpError(error) && error.status === GONE) return null;
    throw isHttpError(error) || error instanceof InputError ? error : new InputError(`Its archive is damaged (${messageOf(error)}). ${PUSH_AGAIN}`);
  }
}
function place({ repository, change }, report) {
  const head = change.analysedCommit ?? "HEAD";
  return placeBase(repository, report, change, (base) => readCommitChange(repository, { base, head, baseRef: base }));
}
function baseBranchOf(event) {
  if (event.kind === "pull-request" || event.kind === "merge-group") return event.base.branch;
  const continuesBranch = event.kind === "push" && event.before !== null && !event.isForced;
  return continuesBranch && event.branch || event.defaultBranch;
}

// src/action/results.ts
async function readResults(checkout, inputs) {
  const coverage = await attempt(() => readCoverage(checkout, inputs));
  const junit = await attempt(() => readJunit(checkout, inputs.junit));
  const timings = await attempt(() => readJunit(checkout, inputs.timings));
  const mutation = await attempt(() => mutationResultsReader(checkout, inputs["mutation-results"]));
  const isCoverageNamed = inputs.coverage.length > 0;
  return {
    found: {
      coverage: coverage.value ?? null,
      junit: junit.value,
      maxShards: inputs.shards || void 0,
      timings: (inputs.timings.length > 0 ? timings : junit).value,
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
  const gates = [...results.gates];
  const search = { repository, change, inputs, run, event, hasCoverage: results.found.coverage !== null };
  const baseReport = await findBase(search).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    gates.push({ name: "base-report", passed: false, message: error.message });
    return void 0;
  });
  const { report, ...kept } = await buildReport({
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
    base: baseReport,
    testsRun: inputs["tests-run"],
    maxCoverageDrop: inputs["max-coverage-drop"],
    warnings: setupWarnings
  });
  return { ...kept, report: { ...report, gates: [...gates, ...report.gates] }, commit: head, setupWarnings };
}
async function openCheckout(inputs, run) {
  const repository = await openRepository(resolve2(process.env.GITHUB_WORKSPACE ?? ".", inputs["working-directory"]));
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
