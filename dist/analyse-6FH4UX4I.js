import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  buildMutationResults,
  buildReport,
  loadJunit,
  loadRuns,
  parseBaseReport,
  placeBase,
  readBaseReport,
  readCommitChange,
  timingsWarning
} from "./chunk-7KTI2F6D.js";
import {
  loadConfig,
  loadCoverage
} from "./chunk-EDJOXS5B.js";
import "./chunk-T6KOB2BU.js";
import "./chunk-TJENFZP4.js";
import "./chunk-SUCY4TIV.js";
import {
  openCheckout,
  resolveCommits
} from "./chunk-5XD4P7O6.js";
import {
  MAX_COMMITS_BEHIND,
  PUSH_AGAIN,
  baseBranchOf,
  fetchAndCheck,
  findKeptRecording,
  listBaseArtifacts,
  readKept,
  supportsArtifacts
} from "./chunk-KPVMNAFY.js";
import "./chunk-CWGPPNTO.js";
import {
  fetchFirstParents,
  findRecording
} from "./chunk-LDZG5FKA.js";
import "./chunk-DPWSM5PF.js";
import "./chunk-HGLNYLFR.js";
import {
  BASE_REPORT_FILE,
  baseArtifactName,
  connect,
  downloadFile,
  explainFailure,
  log,
  toRepositoryPath
} from "./chunk-5BRL5EIE.js";
import "./chunk-3I4XAJWJ.js";
import "./chunk-WFZ6ZETF.js";
import "./chunk-QV2YYZNC.js";
import "./chunk-WZQA7M4P.js";
import "./chunk-GOLOGGA3.js";
import "./chunk-EIU6KCL5.js";
import "./chunk-VO3SH2NM.js";
import "./chunk-RNNFKIPT.js";
import "./chunk-HQFU6NM2.js";
import "./chunk-4PPFPJAU.js";
import "./chunk-GESM3EXX.js";
import "./chunk-3TB7KD3J.js";
import "./chunk-LWRRHMMO.js";
import "./chunk-NG5NPPKI.js";
import "./chunk-QQPLXRAB.js";
import "./chunk-GYWXG766.js";
import "./chunk-LDSUQ5DO.js";
import "./chunk-BEY46DPR.js";
import "./chunk-KRGNFNJC.js";
import "./chunk-I7GCMSKV.js";
import "./chunk-ZCQMLIZW.js";
import {
  InputError
} from "./chunk-SJOSDGVD.js";
import "./chunk-BIBAEV6M.js";
import "./chunk-FCW2IOKJ.js";
import "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/action/find-base.ts
import { resolve } from "node:path";
var MAX_DOWNLOADS = 5;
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
  const download = async (artifact) => parseBaseReport(await downloadFile(github, artifact, BASE_REPORT_FILE, CURES));
  const incomplete = [];
  let hasExpired = false;
  for await (const report of readKept({ github, repository: search.repository, artifacts, base, download })) {
    if (report?.whole_suite || report && !search.hasCoverage) return place(search, report);
    if (!report) hasExpired = true;
    else if (incomplete.push(report) === MAX_DOWNLOADS) break;
  }
  if (incomplete[0]) return place(search, incomplete[0]);
  return {
    note: hasExpired ? `The base report of ${branch} has expired. Push to ${branch}, or run its last workflow again.` : `No base report of ${branch} was found for this change. Run testreach on "push" to ${branch} too.`
  };
}
function place({ repository, change }, report) {
  const head = change.analysedCommit ?? "HEAD";
  return placeBase(repository, report, change, (base) => readCommitChange(repository, { base, head, baseRef: base }));
}

// src/action/recording.ts
var NONE = { recording: null, isLocal: false, gates: [], warnings: [] };
async function chooseRecording(search) {
  const { repository, inputs, base } = search;
  if (inputs.recording === "none") return NONE;
  const patterns = inputs.recording.map((pattern) => toRepositoryPath(repository.prefix, pattern));
  try {
    const local = await findRecording(repository, patterns, fetchAndCheck);
    if (local.recording || local.warnings.length > 0) return { ...NONE, ...local, isLocal: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...NONE, gates: [{ name: "recording", passed: false, message: error.message }] };
  }
  if (base === null) return NONE;
  const { notSearched, ...kept } = await findKeptRecording({ ...search, base });
  if (notSearched) log(notSearched);
  return { ...NONE, ...kept };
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
  const gates = [...results.gates];
  const search = { repository, change, inputs, run, event, hasCoverage: results.found.coverage !== null };
  const baseReport = await findBase(search).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    gates.push({ name: "base-report", passed: false, message: error.message });
    return void 0;
  });
  const { recording, isLocal, ...chosen } = await chooseRecording({ repository, inputs, run, event, base });
  gates.push(...chosen.gates);
  const setupWarnings = [...warning ? [warning] : [], ...results.warnings, ...chosen.warnings];
  const { report, ...kept } = await buildReport({
    repository,
    config,
    change,
    ...results.found,
    recording,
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
  return {
    ...kept,
    report: { ...report, gates: [...gates, ...report.gates] },
    commit: head,
    setupWarnings,
    localRecording: isLocal ? recording : null
  };
}
async function readConfig(repository, inputs) {
  const config = await loadConfig(repository, inputs.config && toRepositoryPath(repository.prefix, inputs.config));
  return { ...config, detect_spawns: inputs["detect-spawns"] ?? config.detect_spawns };
}
export {
  analyse
};
