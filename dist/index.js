import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  OPENING_SECTIONS,
  affectedTests,
  allLikelyTests,
  allWarnings,
  blocks,
  buckets,
  codeBlock,
  coverageByFile,
  coverageGaps,
  footer,
  fullComparison,
  needsComment,
  otherSteps,
  quickCheck,
  recordingSuggestion,
  removedFunctions,
  renderBadge,
  renderComment,
  renderDocument,
  riskiestFunctions
} from "./chunk-OMAT2PXV.js";
import {
  Report
} from "./chunk-SUCY4TIV.js";
import {
  readRun
} from "./chunk-UCQQ47VJ.js";
import "./chunk-ZZN6TDII.js";
import {
  BASE_REPORT_FILE,
  REPORT_FILE,
  artifactName,
  baseArtifactName,
  connect,
  downloadReport,
  explainFailure,
  explainUploadFailure,
  fail,
  isHttpError,
  log,
  logAnnotations,
  logFailure,
  logReport,
  readInputs,
  renderAnnotations,
  tokenLogin,
  uploadFile,
  uploadReport,
  warn
} from "./chunk-5BRL5EIE.js";
import {
  setOutput,
  summary
} from "./chunk-3I4XAJWJ.js";
import {
  shellQuoted
} from "./chunk-WFZ6ZETF.js";
import {
  makeTempFolder,
  printable,
  shortened,
  verdict
} from "./chunk-QV2YYZNC.js";
import "./chunk-WZQA7M4P.js";
import {
  pluralise
} from "./chunk-GOLOGGA3.js";
import {
  getDotPath,
  safeParse
} from "./chunk-EIU6KCL5.js";
import "./chunk-ZCQMLIZW.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  getOrCreate
} from "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/action/outputs.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import { dirname, join as join2 } from "node:path";

// src/action/command-output.ts
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
var MAX_BYTES = process.platform === "win32" ? 3e4 : 12e4;
function fitCommand(command, folder) {
  if (Buffer.byteLength(command) <= MAX_BYTES) return command;
  const compressed = `(c=$(echo ${gzipSync(command).toString("base64")} | base64 -d | gzip -d) && eval "$c")`;
  if (compressed.length <= MAX_BYTES) return compressed;
  const script = join(mkdtempSync(join(folder, "command-")), "run-tests.sh");
  writeFileSync(script, `${command}
`);
  return `sh ${shellQuoted(script)}`;
}

// src/action/outputs.ts
var OUTPUTS = {
  "report-path": (_, files) => files.report,
  "changed-line-coverage": ({ coverage }) => `${coverage?.changed_line_coverage ?? ""}`,
  "coverage-change": ({ comparison }) => `${comparison?.coverage_change ?? ""}`,
  "badge-path": (_, files) => files.badge,
  "base-report-path": (_, files) => files.baseReport ?? "",
  "likely-tests": ({ changed }) => JSON.stringify(changed.likely_tests.map(({ file }) => file)),
  "affected-tests": ({ changed }) => JSON.stringify(changed.affected_tests),
  selection: ({ changed }) => changed.selection,
  "test-command": ({ changed }, files) => fitCommand(changed.test_command, dirname(files.report)),
  "test-matrix": (report, files) => JSON.stringify({ include: matrixRows(report, dirname(files.report)) })
};
function matrixRows({ shards, changed }, folder) {
  const rows = shards ?? [{ shard: 1, files: changed.affected_tests, command: changed.test_command }];
  return rows.map(({ shard, files, command }) => ({
    shard,
    total: rows.length,
    files,
    command: fitCommand(command, folder)
  }));
}
function setOutputs(report, files) {
  for (const [name, compute] of Object.entries(OUTPUTS)) setOutput(name, compute(report, files));
}
function saveFiles(report, projectCoverage, baseReport) {
  const folder = makeTempFolder("testreach-", process.env.RUNNER_TEMP);
  const save = (name, text) => {
    writeFileSync2(join2(folder, name), text);
    return join2(folder, name);
  };
  return {
    report: save(REPORT_FILE, `${JSON.stringify(report, null, 2)}
`),
    badge: save("coverage.svg", renderBadge(projectCoverage)),
    baseReport: baseReport && save(BASE_REPORT_FILE, `${JSON.stringify(baseReport)}
`)
  };
}

// src/github/check.ts
import { randomUUID } from "node:crypto";
var ANNOTATIONS_PER_REQUEST = 50;
async function postCheck(github, check, onSent) {
  const id = await createRun(github, check);
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < check.annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
    onSent(sent);
    await appendAnnotations(github, id, check, sent);
  }
}
async function createRun({ api, repo, retry }, check) {
  const { name, commit, conclusion } = check;
  const externalId = randomUUID();
  const run = {
    ...repo,
    name,
    head_sha: commit,
    external_id: externalId,
    conclusion,
    output: outputWithBatch(check, 0)
  };
  const query = { ...repo, ref: commit, check_name: name, filter: "all", per_page: 100 };
  return retry(
    async () => (await api.rest.checks.create(run)).data.id,
    async () => {
      const runs = await api.paginate(api.rest.checks.listForRef, query);
      return runs.find(({ external_id }) => external_id === externalId)?.id ?? null;
    }
  );
}
async function appendAnnotations({ api, repo, retry }, id, check, sent) {
  const run = { ...repo, check_run_id: id };
  await retry(
    async () => (await api.rest.checks.update({ ...run, output: outputWithBatch(check, sent) })).data,
    async () => {
      const { data } = await api.rest.checks.get(run);
      return data.output.annotations_count > sent ? data : null;
    }
  );
}
function outputWithBatch({ output, annotations }, first) {
  const batch = annotations.slice(first, first + ANNOTATIONS_PER_REQUEST);
  return {
    ...output,
    annotations: batch.map(({ file, start, end, level, title, message }) => ({
      path: file,
      start_line: start,
      end_line: end,
      annotation_level: level,
      title,
      message
    }))
  };
}

// src/github/pulls.ts
async function headCommitOf({ api, repo, retry }, pullNumber) {
  const { data } = await retry(() => api.rest.pulls.get({ ...repo, pull_number: pullNumber }));
  return data.head.sha;
}
async function findPulls({ api, repo, retry }, head) {
  const label2 = `${head.repository.split("/")[0]}:${head.name}`;
  const pulls = await retry(() => api.paginate(api.rest.pulls.list, { ...repo, head: label2, per_page: 100 }));
  return pulls.filter((pull) => pull.head.sha === head.commit && pull.head.repo?.full_name === head.repository).map((pull) => ({ number: pull.number, base: pull.base.ref }));
}

// src/github/comment.ts
async function postComment(github, comment) {
  const { api, repo, retry } = github;
  const marker = `<!-- testreach:${encodeURIComponent(comment.key)} -->`;
  const body = `${marker}
${comment.body.trimEnd()}`;
  const find = () => findOwnComments(github, comment.pullNumber, marker);
  const [existing, ...duplicates] = await retry(find);
  if (!existing && !comment.mayCreate) return "not-needed";
  if (existing?.body === body && duplicates.length === 0) return "unchanged";
  if (await headCommitOf(github, comment.pullNumber) !== comment.commit) return "superseded";
  if (existing) {
    await retry(() => api.rest.issues.updateComment({ ...repo, comment_id: existing.id, body }));
    for (const { id } of duplicates)
      await retry(() => api.rest.issues.deleteComment({ ...repo, comment_id: id })).catch(ignoreNotFound);
    return "updated";
  }
  const create = async () => (await api.rest.issues.createComment({ ...repo, issue_number: comment.pullNumber, body })).data;
  await retry(create, async () => (await find())[0] ?? null);
  return "created";
}
async function findOwnComments(github, pullNumber, marker) {
  const { api, repo } = github;
  const all = await api.paginate(api.rest.issues.listComments, { ...repo, issue_number: pullNumber, per_page: 100 });
  const marked = all.filter(({ body }) => body?.startsWith(marker));
  if (marked.length === 0) return [];
  const login = await tokenLogin(github);
  return marked.filter(({ user }) => user?.login === login);
}
function ignoreNotFound(error) {
  if (!isHttpError(error) || error.status !== 404) throw error;
}

// src/render/check.ts
function renderCheck(report, publishing, omitted) {
  const text = `Not shown: ${pluralise(omitted, "more annotation")}. The input \`annotations\` sets the limit.`;
  return {
    name: publishing.key ? `testreach (${publishing.key})` : "testreach",
    conclusion: conclusionOf(report),
    output: { title: verdict(report), summary: renderComment(report, publishing), ...omitted > 0 && { text } }
  };
}
function conclusionOf({ gates }) {
  if (gates.length === 0) return "neutral";
  return gates.every((gate) => gate.passed) ? "success" : "failure";
}

// src/render/markdown/sections/call-graph.ts
var MAX_PATHS = 12;
var MAX_LABEL_LENGTH = 60;
function callGraph({ report, limits }) {
  const paths = distinctPaths(report.changed.likely_tests);
  const shown = paths.slice(0, Math.min(MAX_PATHS, limits.rows));
  if (shown.length === 0) return "";
  const omitted = paths.length - shown.length;
  return blocks(
    "#### From tests to changed functions",
    codeBlock("mermaid", flowchart(shown, new Set(report.changed.changed_functions.map(keyOf)))),
    `Changed functions have a thick border.${omitted > 0 ? ` Not drawn: ${pluralise(omitted, "more path")}.` : ""}`
  );
}
function distinctPaths(tests) {
  const paths = /* @__PURE__ */ new Map();
  for (const { file, cases } of tests) {
    for (const { call_path: steps, inferred } of cases) {
      const target = steps.at(-1);
      if (target) getOrCreate(paths, `${file}\0${keyOf(target)}`, () => ({ testFile: file, steps, inferred }));
    }
  }
  return [...paths.values()];
}
function flowchart(paths, changed) {
  const ids = /* @__PURE__ */ new Map();
  const lines = /* @__PURE__ */ new Set(["flowchart LR", "classDef changed stroke-width:3px"]);
  const node = (key, shape) => {
    const id = getOrCreate(ids, key, () => `n${ids.size}`);
    lines.add(`${id}${shape}${changed.has(key) ? ":::changed" : ""}`);
    return id;
  };
  for (const { testFile, steps, inferred } of paths) {
    let from = node(testFile, `([${label(testFile)}])`);
    for (const step of steps) {
      const to = node(keyOf(step), `[${label(step.name)}]`);
      lines.add(`${from} ${inferred ? "-. inferred .->" : "-->"} ${to}`);
      from = to;
    }
  }
  return [...lines].join("\n  ");
}
function label(text) {
  const safe = shortened(printable(text), MAX_LABEL_LENGTH).replace(
    /[^\p{L}\p{N}/]/gu,
    (character) => `#${character.codePointAt(0)};`
  );
  return `"${safe || "#32;"}"`;
}
function keyOf({ file, line, name }) {
  return `${file}\0${line}\0${name}`;
}

// src/render/markdown/summary.ts
var MAX_SUMMARY_BYTES = 1e6;
function renderSummary(report, publishing) {
  const sections = [
    ...OPENING_SECTIONS,
    quickCheck,
    recordingSuggestion,
    allLikelyTests,
    coverageGaps,
    fullComparison,
    otherSteps,
    coverageByFile,
    removedFunctions,
    buckets,
    affectedTests,
    allWarnings,
    riskiestFunctions,
    callGraph,
    footer
  ];
  return renderDocument(report, publishing, {
    sections,
    expandedRows: Infinity,
    maxRows: 5e3,
    maxBytes: MAX_SUMMARY_BYTES,
    commandBytes: MAX_SUMMARY_BYTES / 4
  });
}

// src/action/publish.ts
var COMMENT_MESSAGES = {
  created: "Posted the comment.",
  updated: "Updated the comment.",
  unchanged: "The comment is up to date.",
  "not-needed": "Posted no comment, because the change touches no source and affects no test.",
  superseded: "Did not write the comment, because this commit is no longer the pull request's head."
};
async function publish(report, inputs, destination) {
  const summaryProblems = await writeSummary(report, destination.publishing);
  const commentProblems = await writeComment(report, inputs, destination);
  const { problems, unsent } = await writeCheck(report, inputs, destination);
  return { problems: [...summaryProblems, ...commentProblems, ...problems], unsent };
}
async function writeSummary(report, publishing) {
  const text = renderSummary(report, publishing);
  try {
    await summary.addRaw(text).write();
    return [];
  } catch (error) {
    return [notWrittenWarning("summary", messageOf(error))];
  }
}
async function writeComment(report, inputs, destination) {
  const { run, commit, pullNumber, publishing } = destination;
  if (!inputs.comment || pullNumber === null) return [];
  const body = renderComment(report, publishing);
  const comment = { pullNumber, commit, key: inputs["comment-key"], body, mayCreate: needsComment(report) };
  const token = inputs["github-token"];
  try {
    log(COMMENT_MESSAGES[await postComment(connect(token, run.repo), comment)]);
    return [];
  } catch (error) {
    return [notWrittenWarning("comment", await explainFailure(error, "pull-requests: write", token, run.repo))];
  }
}
async function writeCheck(report, inputs, { run, commit, publishing }) {
  const all = renderAnnotations(report, inputs.annotations.kinds);
  const annotations = all.slice(0, inputs.annotations.limit);
  if (!inputs.check) return { problems: [], unsent: annotations };
  const check = { ...renderCheck(report, publishing, all.length - annotations.length), commit, annotations };
  const token = inputs["github-token"];
  let sent = 0;
  try {
    await postCheck(connect(token, run.repo), check, (count) => {
      sent = count;
    });
    return { problems: [], unsent: [] };
  } catch (error) {
    return {
      problems: [notWrittenWarning("check", await explainFailure(error, "checks: write", token, run.repo))],
      unsent: annotations.slice(sent)
    };
  }
}
async function uploadArtifact(inputs, path) {
  if (!inputs.artifact) return [];
  try {
    log(`Uploaded the report as the artifact ${await uploadReport(artifactName(inputs), path)}.`);
    return [];
  } catch (error) {
    const advice = 'Run the job again, or set "artifact: false" and upload the output "report-path" in a later step.';
    return [notWrittenWarning("artifact", `${messageOf(error).replace(/\.$/, "")}. ${advice}`)];
  }
}
async function uploadBaseReport(inputs, report, path) {
  const onlyPlans = report.shards !== null && report.coverage === null && report.test_results === null;
  if (path === null || !inputs.artifact || inputs["base-report"] !== "auto" || onlyPlans) return [];
  try {
    log(`Uploaded the base report as the artifact ${await uploadFile(baseArtifactName(inputs), path)}.`);
    return [];
  } catch (error) {
    const why = explainUploadFailure(error);
    return [{ id: "base-report-not-written", message: `Cannot upload the base report. ${why}`, file: null }];
  }
}
function publishContextOf({ serverUrl, repo, id }, inputs) {
  const repositoryUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
  return {
    repositoryUrl,
    runUrl: `${repositoryUrl}/actions/runs/${id}`,
    key: inputs["comment-key"],
    isRecordingOff: inputs.recording === "none"
  };
}
function notWrittenWarning(surface, why) {
  return { id: `${surface}-not-written`, message: `Cannot write the ${surface}. ${why}`, file: null };
}

// src/action/relay.ts
async function relayReport(inputs, run, event) {
  const token = inputs["github-token"];
  const github = connect(token, run.repo);
  const failWith = (problem, needed) => async (error) => {
    throw new InputError(`${problem} ${await explainFailure(error, needed, token, run.repo)}`);
  };
  const name = artifactName(inputs);
  const report = await readReport(github, event, name).catch(
    failWith(`Cannot use the artifact ${name}.`, "actions: read")
  );
  if (!report) {
    const advice = 'Check that its testreach step ran, with the same "comment-key" and "artifact-name".';
    return warn({
      id: "artifact-missing",
      message: `Run ${event.runId} has no artifact ${name}. ${advice}`,
      file: null
    });
  }
  const pullNumber = await findPullNumber(github, event, report).catch(
    failWith("Cannot find the pull request.", "pull-requests: write")
  );
  if (pullNumber === null) log("No open pull request has this commit as its head, so there is no comment to write.");
  const publishing = { ...publishContextOf({ ...run, id: event.runId }, inputs), isRelayed: true };
  const { problems } = await publish(report, inputs, { run, commit: event.head.commit, pullNumber, publishing });
  problems.forEach(warn);
}
async function readReport(github, event, name) {
  const text = await downloadReport(github, event.runId, name);
  if (text === null) return null;
  const result = safeParse(Report, JSON.parse(text), { abortEarly: true });
  if (!result.success) {
    const field = getDotPath(result.issues[0]) ?? "its top level";
    throw new InputError(
      `It is not a valid report: the first error is at ${field}. Use the same version of testreach in both workflows.`
    );
  }
  const { head } = result.output.commits;
  if (head !== event.head.commit)
    throw new InputError(`It describes commit ${head}, but its run was for ${event.head.commit}. Push again.`);
  return result.output;
}
async function findPullNumber(github, event, report) {
  const pulls = await findPulls(github, event.head);
  const matches = pulls.length > 1 ? pulls.filter(({ base }) => base === report.changed.base_ref) : pulls;
  return matches[0]?.number ?? null;
}

// src/action/run.ts
async function runAction() {
  const inputs = readInputs();
  const run = readRun();
  const { event } = run;
  if (event.kind === "deleted-ref") return log("The push deleted a ref, so there is no change to report.");
  if (event.kind === "workflow-run") return relayReport(inputs, run, event);
  return reportChange(inputs, run, event);
}
async function reportChange(inputs, run, event) {
  const { analyse } = await import("./analyse-6FH4UX4I.js");
  const { keepRecording } = await import("./kept-recording-V6JTHFA6.js");
  const { report, projectCoverage, baseReportFor, commit, setupWarnings, localRecording } = await analyse(
    inputs,
    run,
    event
  );
  logReport(report);
  const isBase = event.kind === "push" && event.branch !== null && report.commits.analysed === event.head;
  const files = saveFiles(report, projectCoverage, isBase ? baseReportFor(commit) : null);
  setOutputs(report, files);
  const pullNumber = event.kind === "pull-request" ? event.number : null;
  const { problems, unsent } = await publish(report, inputs, {
    run,
    commit,
    pullNumber,
    publishing: publishContextOf(run, inputs)
  });
  const warnings = [
    ...setupWarnings,
    ...problems,
    ...await uploadArtifact(inputs, files.report),
    ...await uploadBaseReport(inputs, report, files.baseReport),
    ...localRecording ? await keepRecording(inputs, event, localRecording) : []
  ];
  warnings.forEach(warn);
  logAnnotations(unsent, warnings.length);
  for (const gate of report.gates) if (!gate.passed) fail(`${gate.name}: ${gate.message}`);
}

// src/action/main.ts
await runAction().catch(logFailure);
