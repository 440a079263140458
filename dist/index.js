import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Report
} from "./chunk-QCSSZTJE.js";
import {
  readRun
} from "./chunk-CSLCYIHM.js";
import {
  shellQuoted
} from "./chunk-LLLAOTZ3.js";
import {
  BASE_REPORT_FILE,
  BUCKET_LABELS,
  Bucket,
  RECORDED_TITLE,
  REPORT_FILE,
  artifactName,
  assertedCell,
  attributionText,
  baseArtifactName,
  branchesText,
  canLocateTests,
  causesText,
  changeText,
  comparisonNote,
  connect,
  coveredLinesText,
  createHeadLineMap,
  downloadReport,
  evidenceText,
  explainFailure,
  explainUploadFailure,
  fail,
  filesWithoutData,
  functionCoverageText,
  inferredCount,
  isHttpError,
  languagesText,
  log,
  logAnnotations,
  logFailure,
  logReport,
  lossRows,
  makeTempFolder,
  mutationText,
  percent,
  percentText,
  printable,
  rangeText,
  reachText,
  readInputs,
  recordedCell,
  renderAnnotations,
  resultsText,
  shortened,
  timeText,
  tokenLogin,
  trendText,
  uploadFile,
  uploadReport,
  verdict,
  warn,
  warningText,
  wholeSuiteText,
  withFallingConfidence,
  worstFilesFirst,
  worstFunctionsFirst
} from "./chunk-Z7IUYIXN.js";
import {
  pluralise
} from "./chunk-GOLOGGA3.js";
import {
  getDotPath,
  safeParse
} from "./chunk-MTOUDO3T.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import "./chunk-VWIAVQ67.js";
import "./chunk-NEU3BHUA.js";
import {
  setOutput,
  summary
} from "./chunk-U67CV5G5.js";
import "./chunk-VWE7J33Q.js";
import {
  getOrCreate,
  groupBy,
  sum
} from "./chunk-R64VFNBZ.js";
import "./chunk-VA35IVHB.js";

// src/action/outputs.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import { dirname, join as join2 } from "node:path";

// src/render/badge.ts
var LABEL = "coverage";
var COLOURS = [
  [90, "#1a7f37"],
  [75, "#9a6700"],
  [0, "#cf222e"]
];
var NO_DATA = "#6e7781";
var CHARACTER_WIDTH = 7;
var PADDING = 10;
function renderBadge(coverage) {
  const value = percentText(coverage);
  const colour = coverage !== null && COLOURS.find(([least]) => coverage >= least)?.[1] || NO_DATA;
  const [left = 0, right = 0] = [LABEL, value].map((text) => text.length * CHARACTER_WIDTH + PADDING);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" role="img" aria-label="${LABEL}: ${value}">
<rect width="${left + right}" height="20" rx="3" fill="#444"/>
<rect x="${left}" width="${right}" height="20" rx="3" fill="${colour}"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
<text x="${left / 2}" y="14">${LABEL}</text>
<text x="${left + right / 2}" y="14">${value}</text>
</g>
</svg>
`;
}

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
  "unanalysed-files": ({ changed }) => JSON.stringify(changed.unanalysed_files.map(({ file }) => file)),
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

// src/render/markdown/escape.ts
var MAX_NAME_LENGTH = 300;
var MAX_PROSE_LENGTH = 1e3;
var PLAIN_WORD = new RegExp("^(?:\\p{L}\\p{Ll}*(?:['-]\\p{Ll}+)*|\\p{Lu}+|\\d+(?:[.,-]\\d+)*%?|[\u2192\xB7\u2026]|)$", "u");
var WORD = /\(?`[^`]+`\)?[.,;:]?(?= |$)|[^ ]+/gu;
var WORD_IN_SENTENCE = /^(\(?)(.*?(?:\(\))?)(\)?[.,;:]?)$/su;
function code(text) {
  const content = shortened(printable(text), MAX_NAME_LENGTH) || " ";
  const fence = "`".repeat(longestBacktickRun(content) + 1);
  const padding = /^[` ]|[` ]$/.test(content) && /[^ ]/.test(content) ? " " : "";
  return `${fence}${padding}${content}${padding}${fence}`;
}
function prose(text, names = []) {
  const words = shortened(printable(text), MAX_PROSE_LENGTH).trim().match(WORD) ?? [];
  const marked = words.map((word) => {
    const [, before = "", core = "", after = ""] = WORD_IN_SENTENCE.exec(word) ?? [];
    if (PLAIN_WORD.test(core) && !names.includes(core)) return word;
    return `${before}${code(core.replace(/^`([^`]+)`$/, "$1"))}${after}`;
  });
  return marked.join(" ").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function codeBlock(language, text) {
  const fence = "`".repeat(Math.max(longestBacktickRun(text) + 1, 3));
  return `${fence}${language}
${text}
${fence}`;
}
function tableCell(markdown) {
  return markdown.replaceAll("|", "\\|");
}
function urlPath(path) {
  const bytes = Buffer.from(path).toString("latin1");
  return bytes.replace(/[^\w./-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`);
}
function longestBacktickRun(text) {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

// src/render/markdown/blocks.ts
function blocks(...parts) {
  return parts.filter(Boolean).join("\n\n");
}
function collapsed(summary2, body) {
  return body && `<details><summary>${summary2}</summary>

${body}

</details>`;
}
function table(view, spec, rows) {
  const kept = rows.slice(0, view.limits.rows);
  const isGrouped = spec.groupOf !== void 0 && new Set(rows.map(spec.groupOf)).size > 1;
  const columns = spec.columns.filter(({ cell }) => kept.some((row) => cell(row, view) !== ""));
  const render = (some) => pipeTable(view, columns, some, isGrouped ? spec.groupOf : void 0);
  const [expanded, rest] = [kept.slice(0, view.limits.expandedRows), kept.slice(view.limits.expandedRows)];
  return blocks(
    render(expanded),
    collapsed(pluralise(rest.length, `more ${spec.noun}`), render(rest)),
    omittedNote(rows.length - kept.length, spec.noun)
  );
}
function collapsedTable(view, summary2, spec, rows) {
  return collapsed(summary2, table({ ...view, limits: { ...view.limits, expandedRows: Infinity } }, spec, rows));
}
function list(view, noun, items, render) {
  const kept = items.slice(0, view.limits.rows);
  return blocks(kept.map((item) => `- ${render(item)}`).join("\n"), omittedNote(items.length - kept.length, noun));
}
function commandBlock(view, text) {
  if (commandFits(view, text)) return codeBlock("sh", text);
  return "_The command is too long to show here. It is in the JSON report, and `testreach run-changed` runs it._";
}
function commandFits(view, text) {
  return Buffer.byteLength(text) <= view.limits.commandBytes;
}
function pipeTable(view, columns, rows, groupOf) {
  if (rows.length === 0) return "";
  const lines = [columns.map(({ title }) => title), columns.map(() => "---")];
  for (const [label2, members] of groupBy(rows, (row) => groupOf?.(row))) {
    if (label2 !== void 0) lines.push(columns.map((_, index) => index === 0 ? `**${label2}**` : ""));
    for (const row of members) lines.push(columns.map(({ cell }) => cell(row, view)));
  }
  return lines.map((cells) => `| ${cells.map(tableCell).join(" | ")} |`).join("\n");
}
function omittedNote(count, noun) {
  return count > 0 ? `_Not shown here: ${pluralise(count, `more ${noun}`)}. The JSON report has them all._` : "";
}

// src/render/markdown/document.ts
function renderDocument(report, publishing, options) {
  const head = createHeadLineMap(report.head_lines);
  const render = (rows2) => {
    const limits = { rows: rows2, expandedRows: options.expandedRows, commandBytes: options.commandBytes };
    return `${blocks(...options.sections.map((section) => section({ report, head, publishing, limits })))}
`;
  };
  let rows = options.maxRows;
  let text = render(rows);
  while (Buffer.byteLength(text) > options.maxBytes && rows > 0) {
    rows = Math.floor(rows * 0.8);
    text = render(rows);
  }
  return text;
}

// src/render/markdown/view.ts
function withRowLimit(view, rows) {
  return { ...view, limits: { ...view.limits, rows: Math.min(rows, view.limits.rows) } };
}
var MAX_LINKED_PATH_LENGTH = 500;
var SHOWN_RANGES = 6;
function link({ report, head, publishing }, label2, file, range) {
  const commit = report.commits.head ?? report.commits.analysed;
  const path = head.file(file);
  const isLinkable = path.length <= MAX_LINKED_PATH_LENGTH && !path.split("/").includes("..");
  if (!publishing.repositoryUrl || !commit || !isLinkable) return label2;
  const anchor = range ? `#L${rangeText(range).replace("-", "-L")}` : "";
  return `[${label2}](${publishing.repositoryUrl}/blob/${commit}/${urlPath(path)}${anchor})`;
}
function fileLink(view, file) {
  return link(view, code(view.head.file(file)), file);
}
function nameLink(view, { file, line, name }) {
  return link(view, code(name), file, view.head.nearestRange(file, line));
}
function rangeLink(view, file, line, endLine) {
  const range = view.head.nearestRange(file, line, endLine);
  return link(view, code(`${view.head.file(file)}:${rangeText(range)}`), file, range);
}
function lineLinks(view, file, lines) {
  const ranges = view.head.ranges(file, lines);
  const links = ranges.slice(0, SHOWN_RANGES).map((range) => link(view, rangeText(range), file, range));
  const omitted = ranges.slice(SHOWN_RANGES).reduce((count, { start, end }) => count + end - start + 1, 0);
  const absent = lines.filter((line) => view.head.line(file, line) === null).length;
  if (omitted > 0) links.push(`and ${omitted} more`);
  if (absent > 0) links.push(`${absent} only in the merge commit`);
  return links.join(", ");
}

// src/render/markdown/sections/buckets.ts
var BUCKETS = {
  noun: "bucket",
  columns: [
    { title: "Functions", cell: (bucket) => BUCKET_LABELS[bucket] },
    {
      title: "This change",
      cell: (bucket, { report }) => `${report.changed.changed_functions.filter((row) => row.bucket === bucket).length}`
    },
    { title: "Whole repository", cell: (bucket, { report }) => `${report.risk.summary.buckets[bucket]}` }
  ]
};
var RISKS = {
  noun: "function",
  columns: [
    { title: "Function", cell: (row) => code(row.name) },
    { title: "File", cell: (row, view) => fileLink(view, row.file) },
    { title: "Risk", cell: (row) => row.risk.toFixed(1) },
    { title: "Static attribution", cell: (row) => attributionText(row, code) },
    { title: RECORDED_TITLE, cell: (row, { report }) => recordedCell(row, report.risk.risks) }
  ]
};
function bucketCounts({ report }) {
  const { summary: summary2 } = report.risk;
  const functions = report.changed.changed_functions;
  if (summary2.total_functions === 0 || functions.length === 0) return "";
  const [attributed, withCallers, orphans] = Bucket.options.map(
    (bucket) => functions.filter((row) => row.bucket === bucket).length
  );
  const { buckets: all } = summary2;
  return collapsed(
    `Attribution buckets: ${attributed} attributed, ${withCallers} with callers only, ${orphans} with no caller (a static lower bound)`,
    `The whole repository has ${all.attributed}, ${all.reachable_unattributed} and ${all.orphan_entry}. A function is attributed if a test reaches it within ${summary2.attribution.depth} calls. Others may still run under test.`
  );
}
function buckets(view) {
  const { summary: summary2 } = view.report.risk;
  if (summary2.total_functions === 0 || view.report.changed.changed_functions.length === 0) return "";
  const otherCounts = [
    [inferredCount(summary2), "Attributed by inference"],
    [summary2.buckets.excluded, "Not counted, because they are not source code"],
    [summary2.skipped, "Not counted, because they are marked `skip-test-coverage`"]
  ];
  const notes = [
    "A function with no static attribution may still run under test.",
    ...otherCounts.filter(([count]) => count > 0).map(([count, label2]) => `${label2}: ${count} in the repository.`)
  ];
  return collapsed(
    "Attribution buckets: this change and the whole repository (a static lower bound)",
    blocks(table(view, BUCKETS, Bucket.options), notes.join(" "))
  );
}
function riskiestFunctions(view) {
  return collapsedTable(
    view,
    "The repository's riskiest functions with no static test attribution",
    RISKS,
    view.report.risk.risks
  );
}

// src/render/markdown/sections/packages.ts
var PACKAGES = {
  noun: "package",
  columns: [
    { title: "Package", cell: (row) => packageLabel(row.folder) },
    { title: "Changed lines covered", cell: (row, { report }) => report.coverage ? coverageCell(row) : "" },
    {
      title: "Changed functions attributed",
      cell: (row) => row.functions ? `${row.attributed} of ${row.functions}` : ""
    }
  ]
};
function packages(view) {
  const rows = packageRows(view.report);
  const missed = (row) => row.executable - row.covered;
  const unattributed = (row) => row.functions - row.attributed;
  rows.sort((a, b) => missed(b) - missed(a) || unattributed(b) - unattributed(a));
  const hasFigures = view.report.coverage !== null || view.report.changed.changed_functions.length > 0;
  return rows.length > 1 && hasFigures ? table(view, PACKAGES, rows) : "";
}
function packageLabel(folder) {
  return folder === "." ? "Repository root" : code(folder);
}
function packageRows({ changed, coverage }) {
  const analysed = changed.changed_files.filter((file) => file.role === "source" && file.status !== "deleted");
  const sources = [...analysed, ...coverage?.unanalysed_source ?? []];
  const measuredIn = groupBy(coverage?.files ?? [], (file) => file.package);
  const functionsIn = groupBy(changed.changed_functions, (row) => row.package);
  const missing = new Set(coverage ? filesWithoutData(coverage) : []);
  return [...groupBy(sources, (file) => file.package)].map(([folder, files]) => {
    const measured = measuredIn.get(folder) ?? [];
    const functions = functionsIn.get(folder) ?? [];
    return {
      folder,
      covered: sum(measured.map((file) => file.covered_changed_lines)),
      executable: sum(measured.map((file) => file.executable_changed_lines)),
      filesWithoutData: files.filter(({ file }) => missing.has(file)).length,
      attributed: functions.filter((row) => row.has_test).length,
      functions: functions.length
    };
  });
}
function coverageCell({ covered, executable, filesWithoutData: filesWithoutData2 }) {
  const note = filesWithoutData2 > 0 ? `no data for ${pluralise(filesWithoutData2, "file")}` : "";
  if (executable === 0) return note || "none measured";
  return `${covered} of ${executable} (${percentText(percent(covered, executable, 1))})${note && `; ${note}`}`;
}

// src/render/markdown/sections/comparison.ts
var LOSSES = {
  noun: "place",
  columns: [
    {
      title: "No longer runs",
      cell: ({ name, file }, view) => `${name ? `${code(name)} in ` : ""}${fileLink(view, file)}`
    },
    { title: "Lines", cell: ({ file, lines }, view) => lineLinks(view, file, lines) },
    { title: "Why", cell: (row) => causesText(row, code) }
  ]
};
var PACKAGES2 = {
  noun: "package",
  columns: [
    { title: "Package", cell: (row) => packageLabel(row.package) },
    { title: "Before", cell: (row) => percentText(row.base_coverage) },
    { title: "After", cell: (row) => percentText(row.head_coverage) },
    { title: "Change", cell: changeText }
  ]
};
function indirectLosses(view) {
  const { comparison } = view.report;
  return comparison ? table(view, LOSSES, lossRows(comparison)) : "";
}
function briefComparison(view) {
  const { comparison, coverage } = view.report;
  if (!comparison) return "";
  const moved = comparison.packages.filter(({ coverage_change: change }) => change !== 0);
  return blocks(
    coverage ? prose(comparisonNote(comparison)) : "",
    packageTable(view, moved),
    attributionChanges(view, comparison)
  );
}
function fullComparison(view) {
  const { comparison } = view.report;
  if (!comparison) return "";
  const { base_coverage: before, head_coverage: after, coverage_change: change } = comparison;
  const trend = trendText(comparison.trend);
  return blocks(
    change === null ? "" : `Project coverage: ${percentText(before)} \u2192 ${percentText(after)} (${changeText(comparison)}).`,
    prose(comparisonNote(comparison)),
    trend && `The base branch: ${trend}.`,
    packageTable(view, comparison.packages),
    attributionChanges(view, comparison)
  );
}
function packageTable(view, rows) {
  return collapsedTable(view, `Coverage of ${pluralise(rows.length, "package")}, before and after`, PACKAGES2, rows);
}
function attributionChanges(view, { lost_attribution: lost, gained_attribution: gained }) {
  const section = (rows, verb) => collapsed(
    `${pluralise(rows.length, "function")} ${verb} static attribution`,
    list(view, "function", rows, (row) => `${nameLink(view, row)} in ${code(view.head.file(row.file))}`)
  );
  return blocks(section(lost, "lost"), section(gained, "gained"));
}

// src/render/markdown/sections/coverage.ts
var MISSING_FILES_IN_A_LINE = 3;
var FILES = {
  noun: "file",
  columns: [
    { title: "File", cell: (row, view) => fileLink(view, row.file) },
    { title: "Changed lines covered", cell: coveredLinesText },
    { title: "Missed lines", cell: (row, view) => lineLinks(view, row.file, row.missed_lines) },
    { title: "Partly taken branches", cell: partialBranchesCell },
    { title: "Whole file", cell: (row) => percentText(row.file_coverage) }
  ],
  groupOf: (row) => packageLabel(row.package)
};
function unanalysedCoverage(view) {
  const { coverage } = view.report;
  if (!coverage) return "";
  const files = unfoldedFiles(coverage);
  const hasBranches = files.length === coverage.files.length && coverage.changed_branches > 0;
  return blocks(table(view, FILES, worstFilesFirst(files)), hasBranches ? `${branchesText(coverage)}.` : "");
}
function coverageByFile(view) {
  const { coverage } = view.report;
  if (!coverage || unfoldedFiles(coverage).length === coverage.files.length) return "";
  const branches = coverage.changed_branches > 0 ? ` \xB7 ${branchesText(coverage)}` : "";
  const summary2 = `Coverage of ${pluralise(coverage.files.length, "changed file")}${branches}`;
  return collapsedTable(view, summary2, FILES, worstFilesFirst(coverage.files));
}
function unfoldedFiles({ files, unanalysed_source: others }) {
  const paths = new Set(others.map(({ file }) => file));
  return files.filter((row) => paths.has(row.file) && row.executable_changed_lines > 0);
}
function coverageGaps(view) {
  const { coverage } = view.report;
  if (!coverage) return "";
  const missing = filesWithoutData(coverage);
  if (missing.length === 0) return "";
  if (missing.length <= Math.min(MISSING_FILES_IN_A_LINE, view.limits.rows))
    return `Not in the coverage report: ${missing.map((file) => fileLink(view, file)).join(", ")}`;
  const body = list(view, "file", missing, (file) => fileLink(view, file));
  return collapsed(`Not in the coverage report: ${pluralise(missing.length, "changed file")}`, body);
}
function partialBranchesCell({ file, partial_branches }, view) {
  const lines = partial_branches.map(({ line }) => line);
  return lineLinks(view, file, lines);
}

// src/render/markdown/sections/failures.ts
var FAILURES = {
  noun: "failed test",
  columns: [
    { title: "Failed test", cell: testCell },
    {
      title: "Changed functions it reaches",
      cell: (row, view) => canLocateTests(view.report.changed) ? reachText(row, (location) => nameLink(view, location)) : ""
    },
    { title: "Message", cell: ({ message }) => message && code(message) }
  ]
};
function failedTests(view) {
  const results = view.report.test_results;
  return results ? blocks(`**Tests:** ${resultsText(results)}.`, table(view, FAILURES, results.failures)) : "";
}
function testCell({ file, line, name }, view) {
  if (file === null) return code(name);
  return `${line === null ? code(name) : nameLink(view, { file, line, name })} in ${fileLink(view, file)}`;
}

// src/render/markdown/sections/frame.ts
var TOP_WARNINGS = 3;
function heading({ report, publishing }) {
  return `### testreach${publishing.key ? ` (${code(publishing.key)})` : ""}: ${verdict(report, code)}`;
}
function failedGates(view) {
  const failed = view.report.gates.filter((gate) => !gate.passed);
  const body = list(view, "failed gate", failed, ({ name, message }) => `${code(name)}: ${prose(message)}`);
  return body && blocks("**Failed:**", body);
}
function notAnalysed({ report: { changed, coverage, warnings } }) {
  const own = changed.total_test_files > 0 ? warnings.filter(isNotAnalysed) : [];
  if (own.length > 0) return blocks(...own.map((warning) => `**Not analysed:** ${prose(warningText(warning))}`));
  const files = [
    ...warnings.some(isNotAnalysed) ? changed.unanalysed_files : [],
    ...coverage?.unanalysed_source ?? []
  ];
  if (files.length === 0) return "";
  const isMeasurable = !coverage && changed.unanalysed_files.some(({ role }) => role === "source");
  const hint = isMeasurable ? " To see which changed lines ran, write a coverage report before this step." : "";
  return `**Not analysed:** ${languagesText(files)} functions and tests. Those tests are not selected, so run them as usual.${hint}`;
}
function nextStep(view) {
  const [first] = view.report.changed.suggested_actions;
  return first ? `**Next:** ${stepText(view, first)}` : "";
}
function otherSteps(view) {
  const others = view.report.changed.suggested_actions.slice(1);
  const body = list(view, "suggestion", others, (action) => stepText(view, action));
  return collapsed(pluralise(others.length, "more suggestion"), body);
}
function topWarnings(view) {
  const others = view.report.warnings.filter(({ id }) => id !== "tests-unchanged");
  return warningList(withRowLimit(view, TOP_WARNINGS), others);
}
function allWarnings(view) {
  return warningList(view, view.report.warnings);
}
function warningList(view, warnings) {
  const all = warnings.filter((warning) => !isNotAnalysed(warning));
  const body = list(view, "warning", all, (warning) => `${prose(warningText(warning))} (${code(warning.id)})`);
  return collapsed(pluralise(all.length, "warning"), body);
}
function footer({ report, publishing }) {
  const commit = report.commits.head ?? report.commits.analysed;
  const parts = [
    commit ? `For commit ${commit.slice(0, 7)}` : "For uncommitted changes",
    publishing.runUrl && `[full report](${publishing.runUrl})`,
    publishing.isRelayed && "made by the pull request's own workflow run, so read a command before you run it"
  ];
  return `<sub>${parts.filter(Boolean).join(" \xB7 ")}</sub>`;
}
function stepText(view, { file, line, end_line, name, test_file, message }) {
  const sentence = prose(message, name ? [name] : []);
  const where = test_file ? `, in ${code(test_file)}` : "";
  return `${sentence} (${rangeLink(view, file, line, end_line)})${where}.`;
}
function isNotAnalysed({ id }) {
  return id === "language-not-analysed";
}

// src/render/markdown/sections/functions.ts
var FUNCTIONS = {
  noun: "changed function",
  columns: [
    { title: "Changed function", cell: functionCell },
    { title: "Changed lines covered", cell: coverageCell2 },
    { title: "Static attribution", cell: (row) => attributionText(row, code) },
    { title: RECORDED_TITLE, cell: (row, { report }) => recordedCell(row, report.changed.changed_functions) },
    { title: "Asserted", cell: (row, { report }) => assertedCell(row, report.changed.changed_functions) }
  ],
  groupOf: (row) => packageLabel(row.package)
};
function changedFunctions(view) {
  return table(view, FUNCTIONS, worstFunctionsFirst(view.report.changed.changed_functions));
}
function removedFunctions(view) {
  const removed = view.report.changed.removed_functions;
  const body = list(view, "removed function", removed, ({ name, file }) => `${code(name)} from ${code(file)}`);
  return collapsed(pluralise(removed.length, "removed function"), body);
}
function functionCell(row, view) {
  if (view.publishing.repositoryUrl) return nameLink(view, row);
  const location = `${view.head.file(row.file)}:${view.head.nearestLine(row.file, row.line)}`;
  return `${code(row.name)} (${code(location)})`;
}
function coverageCell2(row, view) {
  if (!view.report.coverage) return "";
  const missed = lineLinks(view, row.file, row.coverage?.missed_lines ?? []);
  return `${functionCoverageText(row)}${missed && `, missed ${missed}`}`;
}

// src/render/markdown/sections/mutants.ts
var SURVIVORS = {
  noun: "surviving mutant",
  columns: [
    { title: "Surviving mutant", cell: ({ description }) => code(description) },
    { title: "Location", cell: ({ file, line, end_line }, view) => rangeLink(view, file, line, end_line) },
    { title: "Function", cell: ({ name }) => name ? code(name) : "" }
  ]
};
function survivingMutants(view) {
  const { mutation } = view.report;
  return mutation ? blocks(`**Mutants:** ${mutationText(mutation, code)}.`, table(view, SURVIVORS, mutation.survivors)) : "";
}

// src/render/markdown/sections/tests.ts
var TOP_TESTS = 5;
var TOP_TESTS_OF_ONE_FUNCTION = 3;
var TOP_REASONS = 3;
var FOLDED_COMMAND_BYTES = 8e3;
var CALL_PATH = /^(?:calls|reaches|may reach|requests) (.*?)(?: \(inferred\))?$/;
var USE = /^uses (.*)$/;
var ON_LOAD = /^loads a module that uses (.*)$/;
var RECORDED = / at commit [0-9a-f]+$/;
var LIKELY_TESTS = {
  noun: "likely test",
  columns: [
    { title: "Likely test", cell: (row, view) => fileLink(view, row.file) },
    { title: "Confidence", cell: (row) => row.confidence },
    { title: "Why", cell: whyCell }
  ]
};
function topLikelyTests(view) {
  const { likely_tests: all, quick_check: quick, changed_functions: functions } = view.report.changed;
  const isQuick = ({ file }) => Number(quick?.files.includes(file) ?? false);
  const rows = all.filter(({ confidence }) => confidence !== "low").toSorted((a, b) => isQuick(b) - isQuick(a));
  const limit = functions.length === 1 ? TOP_TESTS_OF_ONE_FUNCTION : TOP_TESTS;
  return table(view, LIKELY_TESTS, withFallingConfidence(rows.slice(0, limit)));
}
function allLikelyTests(view) {
  return table(view, LIKELY_TESTS, withFallingConfidence(view.report.changed.likely_tests));
}
function quickCheck(view) {
  const { affected_tests: affected } = view.report.changed;
  const quick = offeredQuickCheck(view);
  const evidence = evidenceText(view.report.changed, code);
  if (affected.length === 0) return evidence;
  const share = shareText(view) + (evidence && ` ${evidence}`);
  if (!quick) return blocks(share, onlyCommand(view));
  const which = isComplete(view) ? "" : ` To start with the ${quick.files.length === 1 ? "likeliest" : `${quick.files.length} likeliest`}:`;
  return blocks(share + which, commandBlock(view, quick.command));
}
function onlyCommand(view) {
  const command = commandForAll(view);
  const folded = { ...view, limits: { ...view.limits, commandBytes: FOLDED_COMMAND_BYTES } };
  const isFolded = !commandFits(view, command) && commandFits(folded, command);
  return isFolded ? collapsed("The command", commandBlock(folded, command)) : commandBlock(view, command);
}
function recordingSuggestion({ report, publishing }) {
  if (!report.changed.recording_may_help || publishing.isRecordingOff) return "";
  return "To select only the tests that run a change, run `testreach record` on pushes to the base branch.";
}
function shareText({ report }) {
  const { affected_tests: affected, total_test_files: total, selection } = report.changed;
  if (selection === "all" && total > 1)
    return `All ${total} test files are affected. ${wholeSuiteText(report.changed, code, prose)}`.trimEnd();
  const time = timeText(report);
  return `${affected.length} of ${pluralise(total, "test file")} ${affected.length === 1 ? "is" : "are"} affected${time && ` (${time})`}.`;
}
function affectedSummary(view) {
  const { affected_tests: affected } = view.report.changed;
  if (affected.length === 0) return "";
  const reasons = reasonList(withRowLimit(view, TOP_REASONS));
  if (!offeredQuickCheck(view) || isComplete(view))
    return collapsed(`Why ${affected.length === 1 ? "it is" : "they are"} affected`, reasons);
  return collapsed(
    `The command for all ${affected.length}, and why`,
    blocks(commandBlock(view, commandForAll(view)), reasons)
  );
}
function affectedTests(view) {
  const { affected_tests: affected, total_test_files: total } = view.report.changed;
  if (affected.length === 0) return "";
  return collapsed(
    `${pluralise(affected.length, "affected test file")} of ${total}, and the command that runs ${affected.length === 1 ? "it" : "them"}`,
    blocks(reasonList(view), commandBlock(view, commandForAll(view)), list(view, "test file", affected, code))
  );
}
function offeredQuickCheck(view) {
  const { quick_check: quick, likely_tests: likely } = view.report.changed;
  const isArbitrary = likely.some(({ file, confidence }) => confidence === "low" && quick?.files.includes(file));
  return isArbitrary || !commandFits(view, quick?.command ?? "") ? null : quick;
}
function isComplete({ report: { changed } }) {
  return changed.quick_check?.files.length === changed.affected_tests.length || changed.quick_check?.command === changed.test_command;
}
function commandForAll({ report: { changed } }) {
  return changed.suite_command ?? changed.test_command;
}
function reasonList(view) {
  return list(view, "reason", view.report.changed.selection_reasons, (reason) => prose(reason));
}
function whyCell({ reasons, reaches, recorded }) {
  const seen = reasons.find((reason) => RECORDED.test(reason));
  if (seen) {
    const names = (recorded?.ran ?? []).map(({ name }) => name);
    return prose(reasons.includes("changed") ? `changed, and ${seen}` : seen, names);
  }
  const path = reasons.find((reason) => CALL_PATH.test(reason)) ?? reasons.find((reason) => USE.test(reason));
  const best = path ?? reasons.find((reason) => !ON_LOAD.test(reason)) ?? reasons[0] ?? "";
  const why = path && reasons[0] === "changed" ? `changed, and ${path}` : best;
  const steps = (CALL_PATH.exec(best) ?? USE.exec(best) ?? ON_LOAD.exec(best))?.[1]?.split(/ → (?:… → )?/) ?? [];
  return prose(why, [...reaches.map(({ name }) => name), ...steps]);
}

// src/render/markdown/comment.ts
var MAX_COMMENT_BYTES = 64e3;
var OPENING_SECTIONS = [
  heading,
  failedGates,
  failedTests,
  notAnalysed,
  nextStep,
  packages,
  changedFunctions,
  unanalysedCoverage,
  indirectLosses,
  survivingMutants
];
var SECTIONS = [
  ...OPENING_SECTIONS,
  topLikelyTests,
  quickCheck,
  recordingSuggestion,
  coverageGaps,
  briefComparison,
  otherSteps,
  coverageByFile,
  removedFunctions,
  bucketCounts,
  affectedSummary,
  topWarnings,
  footer
];
function renderComment(report, publishing) {
  return renderDocument(report, publishing, {
    sections: SECTIONS,
    expandedRows: 8,
    maxRows: 40,
    maxBytes: MAX_COMMENT_BYTES,
    commandBytes: 600
  });
}
function needsComment({
  changed,
  coverage,
  gates,
  test_results: results,
  warnings: all,
  comparison
}) {
  const findings = [
    changed.changed_source,
    coverage?.changed_source ?? [],
    changed.removed_functions,
    changed.affected_tests,
    results?.failures ?? [],
    comparison?.indirect_losses ?? [],
    comparison?.lost_attribution ?? []
  ];
  return findings.some((rows) => rows.length > 0) || all.some(isNotAnalysed) || gates.some((gate) => !gate.passed);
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
  const { analyse } = await import("./analyse-V3IZYEQ6.js");
  const { keepRecording } = await import("./kept-recording-VJMVDWSL.js");
  const { report, projectCoverage, baseReportFor, commit, setupWarnings, localRecording, index } = await analyse(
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
  await index.save();
  warnings.forEach(warn);
  logAnnotations(unsent, warnings.length);
  for (const gate of report.gates) if (!gate.passed) fail(`${gate.name}: ${gate.message}`);
}

// src/action/main.ts
await runAction().catch(logFailure);
