import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  buildReport,
  findCommits,
  isShallow,
  loadJunit,
  loadRuns,
  readCommitChange,
  requireCommit,
  timingsWarning
} from "./chunk-5ARK7IVQ.js";
import {
  git,
  gitFailure,
  loadConfig,
  loadCoverage,
  openRepository,
  tryGit
} from "./chunk-BJANK7VE.js";
import "./chunk-RKMWB3CX.js";
import {
  fromRoot,
  mask
} from "./chunk-X5XPIQER.js";
import "./chunk-HDH2U65R.js";
import "./chunk-WC3YVBOX.js";
import "./chunk-O53W2Y7I.js";
import "./chunk-WE4USIDA.js";
import "./chunk-F32V7KRJ.js";
import "./chunk-25R6ESIK.js";
import {
  InputError
} from "./chunk-SJOSDGVD.js";
import "./chunk-ZCQMLIZW.js";
import "./chunk-JPP3ZSJ7.js";
import "./chunk-UXGTKEW6.js";
import "./chunk-Q2XJD3LE.js";
import "./chunk-KZ2BQKOO.js";
import "./chunk-FCW2IOKJ.js";
import "./chunk-XYM2BJXW.js";
import "./chunk-VA35IVHB.js";

// src/action/analyse.ts
import { resolve } from "node:path";

// src/repo/fetch.ts
var FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc"];
var DEEPENING_STEPS = ["--deepen=32", "--deepen=512", "--unshallow"];
var CURE = 'Give the job "contents: read", or give actions/checkout "fetch-depth: 0".';
async function withCredential(repository, serverUrl, credential) {
  const server = `${new URL(serverUrl).origin}/`;
  const kept = await tryGit(repository, ["config", "--get-urlmatch", "http.extraheader", server]);
  if (/^authorization:/i.test(kept.stdout.toString())) return repository;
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
  await askOrigin(repository, [...FETCH, ...depth], missing);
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
async function fetchMergeBase(repository, a, b) {
  for (const step of DEEPENING_STEPS) {
    const base = await mergeBase(repository, a, b);
    if (!await isCutShort(repository, [a, b], base)) return base;
    await askOrigin(repository, [...FETCH, step], [a, b]);
  }
  return mergeBase(repository, a, b);
}
async function isAncestor(repository, ancestor, commit) {
  return (await tryGit(repository, ["merge-base", "--is-ancestor", ancestor, commit])).status === 0;
}
async function mergeBase(repository, a, b) {
  const args = ["merge-base", a, b];
  const result = await tryGit(repository, args);
  if (result.status !== 0 && result.status !== 1) throw gitFailure(args, result);
  return result.stdout.toString().trim() || null;
}
async function isCutShort(repository, tips, base) {
  if (!await isShallow(repository)) return false;
  const ends = await git(repository, ["rev-list", "--max-parents=0", ...tips, ...base ? [`^${base}`] : [], "--"]);
  for (const commit of ends.split("\n").filter(Boolean)) {
    if ((await parentsOf(repository, commit)).length > 0) return true;
  }
  return false;
}
async function fetchAncestor(repository, revision) {
  const head = (await git(repository, ["rev-parse", "HEAD"])).trim();
  for (const step of DEEPENING_STEPS) {
    if (!await isShallow(repository)) break;
    await askOrigin(repository, [...FETCH, step], [head]);
    const [commit] = await findCommits(repository, [revision]);
    if (commit) return commit;
  }
  return null;
}
async function fetchRemoteRef(repository, refs) {
  const rows = (await askOrigin(repository, ["ls-remote"], refs)).split("\n").map((row) => row.split("	"));
  const commit = refs.map((ref) => rows.find(([, name]) => name === ref)?.[0]).find(Boolean);
  if (!commit) return null;
  await ensureCommits(repository, [commit]);
  return commit;
}
async function askOrigin(repository, command, wanted) {
  const result = await tryGit(repository, [...command, "--", "origin", ...wanted]);
  if (result.status === 0) return result.stdout.toString();
  throw new InputError(`Cannot fetch ${wanted.join(" and ")} from origin. ${CURE} git said: ${result.stderr}`);
}

// src/action/commits.ts
async function commitsOf(repository, event, baseRef) {
  const subject = await findSubject(repository, event);
  const base = await (baseRef ? namedBase(repository, baseRef, subject) : eventBase(repository, event, subject));
  await ensureCommits(repository, [subject.head, ...base.base ? [base.base] : []]);
  return { ...subject, ...base };
}
async function findSubject(repository, event) {
  const checkedOut = await requireCommit(repository, "HEAD");
  const head = event.kind === "manual" ? checkedOut : event.head;
  const here = { analysed: checkedOut, head, isCheckedOut: true };
  if (checkedOut === head) return here;
  if (event.kind === "pull-request") {
    const [mergedInto, merged] = await parentsOf(repository, checkedOut);
    if (merged === head) return { ...here, mergedInto };
    if (merged && checkedOut === event.testMerge)
      return { ...here, head: merged, mergedInto, warning: staleMerge(merged, head) };
  }
  const runsOnDefaultBranch = event.kind === "pull-request" && event.testMerge === null;
  if (!runsOnDefaultBranch && await isAncestor(repository, head, checkedOut)) return here;
  await ensureCommits(repository, [head]);
  return { analysed: head, head, isCheckedOut: false, warning: otherCheckout(checkedOut, head) };
}
async function namedBase(repository, baseRef, { analysed }) {
  const tip = await fetchRevision(repository, baseRef);
  if (tip) return { base: await forkPoint(repository, tip, analysed, baseRef), baseRef };
  throw new InputError(
    `The input "base-ref" is "${baseRef}", which is no branch, tag or full commit hash. Check its spelling.`
  );
}
async function eventBase(repository, event, subject) {
  switch (event.kind) {
    case "pull-request":
      return { base: await pullRequestBase(repository, event, subject), baseRef: event.base.branch };
    case "merge-group":
      return { base: event.base.commit, baseRef: event.base.branch };
    case "push":
      return pushBase(repository, event, subject.analysed);
    case "manual":
      return manualBase(repository, event.defaultBranch, subject.analysed);
  }
}
async function pullRequestBase(repository, { base }, subject) {
  if (subject.mergedInto) return subject.mergedInto;
  const tip = await fetchBranch(repository, base.branch);
  const fork = tip && await forkPoint(repository, tip, subject.analysed, base.branch);
  if (fork && !await isAncestor(repository, subject.head, fork)) return fork;
  await ensureCommits(repository, [base.commit]);
  return forkPoint(repository, base.commit, subject.analysed, base.branch);
}
async function pushBase(repository, event, analysed) {
  const { before, isForced, isDefaultBranch, defaultBranch } = event;
  if (before && !isForced) return commitBase(before);
  if (!isDefaultBranch) return defaultBranchBase(repository, defaultBranch, analysed);
  return commitBase(before);
}
async function manualBase(repository, defaultBranch, analysed) {
  const fork = await defaultBranchBase(repository, defaultBranch, analysed);
  if (fork.base !== analysed) return fork;
  const [parent] = await parentsOf(repository, analysed);
  return commitBase(parent ?? null);
}
async function defaultBranchBase(repository, branch, analysed) {
  const tip = await fetchBranch(repository, branch);
  const base = tip && await fetchMergeBase(repository, tip, analysed);
  return base ? { base, baseRef: branch } : commitBase(null);
}
function commitBase(commit) {
  return { base: commit, baseRef: commit ? short(commit) : "the start" };
}
async function forkPoint(repository, tip, commit, name) {
  const base = await fetchMergeBase(repository, tip, commit);
  if (base) return base;
  throw new InputError(`"${name}" and ${short(commit)} have no commit in common. Set "base-ref" to one that does.`);
}
function staleMerge(merged, head) {
  const message = `GitHub's test merge is of commit ${short(merged)}, not of the head ${short(head)}, so this report is too. Push again, or close and reopen the pull request.`;
  return { id: "merge-stale", message, file: null };
}
function otherCheckout(checkedOut, head) {
  const message = `The checkout, ${short(checkedOut)}, is not the change. Commit ${short(head)} was read from git instead, with no coverage, and its tests cannot be run from this checkout. For coverage, use the pull_request event and the default checkout.`;
  return { id: "checkout-is-not-the-change", message, file: null };
}
function short(commit) {
  return commit.slice(0, 7);
}

// src/action/results.ts
async function readResults(checkout, inputs) {
  const coverage = await attempt(() => readCoverage(checkout, inputs));
  const junit = await attempt(() => readJunit(checkout, inputs.junit));
  const timings = await attempt(() => readJunit(checkout, inputs.timings));
  const mutation = await attempt(() => checkMutationResults(checkout, inputs["mutation-results"]));
  const isCoverageNamed = inputs.coverage.length > 0;
  const balanceBy = inputs.timings.length > 0 ? timings : junit;
  return {
    found: {
      coverage: coverage.value ?? null,
      junit: junit.value,
      shards: inputs.shards ? { most: inputs.shards, timings: balanceBy.value ?? [] } : void 0,
      mutationResults: mutation.value
    },
    gates: [
      ...isCoverageNamed ? unmet("coverage", coverage) : [],
      ...unmet("junit", junit),
      ...unmet("mutation-results", mutation)
    ],
    warnings: [
      ...coverage.problem && !isCoverageNamed ? [unusableCoverage(coverage.problem)] : [],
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
async function readCoverage({ repository, files, holdsChange }, inputs) {
  const { root, prefix } = repository;
  const patterns = inputs.coverage.map((pattern) => fromRoot(prefix, pattern));
  const sourceRoot = inputs["source-root"] ? fromRoot(prefix, inputs["source-root"]) : null;
  if (holdsChange) return loadCoverage({ root, files, patterns, sourceRoot });
  if (patterns.length === 0) return null;
  throw new InputError(
    "The coverage report was not read, because the commit that is checked out is not the change. Use the pull_request event and the default checkout."
  );
}
function readJunit({ repository }, named) {
  const patterns = named.map((pattern) => fromRoot(repository.prefix, pattern));
  return loadJunit(repository.root, patterns);
}
function checkMutationResults({ repository, files }, named) {
  if (named === void 0) return void 0;
  const path = fromRoot(repository.prefix, named);
  loadRuns(repository.root, files, path);
  return path;
}
function unmet(name, { problem }) {
  return problem ? [{ name, passed: false, message: problem }] : [];
}
function unusableCoverage(message) {
  return { id: "coverage-unusable", message, file: null };
}

// src/action/analyse.ts
async function analyse(inputs, run, event) {
  const repository = await openCheckout(inputs, run);
  const config = await readConfig(repository, inputs);
  const commits = await commitsOf(repository, event, inputs["base-ref"]);
  const { base, baseRef, analysed, head, warning } = commits;
  const change = await readCommitChange(repository, { base, head: analysed, baseRef });
  const checkout = { repository, files: change.after.files, holdsChange: commits.isCheckedOut };
  const results = await readResults(checkout, inputs);
  const cautions = [...warning ? [warning] : [], ...results.warnings];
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
    warnings: cautions
  });
  return { report: { ...report, gates: [...results.gates, ...report.gates] }, commit: head, cautions };
}
async function openCheckout(inputs, run) {
  const repository = await openRepository(resolve(process.env.GITHUB_WORKSPACE ?? ".", inputs["working-directory"]));
  if (!inputs["github-token"]) return repository;
  const credential = Buffer.from(`x-access-token:${inputs["github-token"]}`).toString("base64");
  mask(credential);
  return withCredential(repository, run.serverUrl, credential);
}
async function readConfig(repository, inputs) {
  const config = await loadConfig(repository, inputs.config && fromRoot(repository.prefix, inputs.config));
  return { ...config, detect_spawns: inputs["detect-spawns"] ?? config.detect_spawns };
}
export {
  analyse
};
