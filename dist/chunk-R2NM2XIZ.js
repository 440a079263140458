import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BUCKET_LABELS,
  Bucket,
  NO_COVERAGE,
  assertedText,
  attributionText,
  branchesText,
  coveredLinesText,
  createHeadLineMap,
  functionCoverageText,
  inferredCount,
  mutationText,
  percentText,
  printable,
  rangeText,
  reachText,
  resultsText,
  shortened,
  verdict,
  warningText,
  worstFilesFirst,
  worstFunctionsFirst
} from "./chunk-BQH34GYS.js";
import {
  percent,
  pluralise
} from "./chunk-TSQ7LRYD.js";
import {
  groupBy,
  sum
} from "./chunk-U2H5QJ53.js";

// src/render/markdown/escape.ts
var MAX_NAME_LENGTH = 300;
var MAX_PROSE_LENGTH = 1e3;
var PLAIN_WORD = new RegExp("^(?:\\p{L}\\p{Ll}*(?:['-]\\p{Ll}+)*|\\p{Lu}+|\\d+(?:[.,-]\\d+)*%?|[\u2192\xB7\u2026]|)$", "u");
var WORD_IN_SENTENCE = /^(\(?)(.*?(?:\(\))?)(\)?[.,;:]?)$/su;
function code(text) {
  const content = shortened(printable(text), MAX_NAME_LENGTH) || " ";
  const fence = "`".repeat(longestBacktickRun(content) + 1);
  const padding = /^[` ]|[` ]$/.test(content) && /[^ ]/.test(content) ? " " : "";
  return `${fence}${padding}${content}${padding}${fence}`;
}
function prose(text, names = []) {
  const words = shortened(printable(text), MAX_PROSE_LENGTH).trim().split(/ +/);
  const marked = words.map((word) => {
    const [, before = "", core = "", after = ""] = WORD_IN_SENTENCE.exec(word) ?? [];
    return PLAIN_WORD.test(core) && !names.includes(core) ? word : `${before}${code(core)}${after}`;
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
function collapsed(summary, body) {
  return body && `<details><summary>${summary}</summary>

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
function collapsedTable(view, summary, spec, rows) {
  return collapsed(summary, table({ ...view, limits: { ...view.limits, expandedRows: Infinity } }, spec, rows));
}
function list(view, noun, items, render) {
  const kept = items.slice(0, view.limits.rows);
  return blocks(kept.map((item) => `- ${render(item)}`).join("\n"), omittedNote(items.length - kept.length, noun));
}
function commandBlock(view, text) {
  if (Buffer.byteLength(text) <= view.limits.commandBytes) return codeBlock("sh", text);
  return "_The command is too long to show here. It is in the JSON report._";
}
function pipeTable(view, columns, rows, groupOf) {
  if (rows.length === 0) return "";
  const lines = [columns.map(({ title }) => title), columns.map(() => "---")];
  for (const [label, members] of groupBy(rows, (row) => groupOf?.(row))) {
    if (label !== void 0) lines.push(columns.map((_, index) => index === 0 ? `**${label}**` : ""));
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
    const limits = { rows: rows2, expandedRows: options.expandedRows, commandBytes: options.maxBytes / 4 };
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
var MAX_LINKED_PATH_LENGTH = 500;
var SHOWN_RANGES = 6;
function link({ report, head, publishing }, label, file, range) {
  const commit = report.commits.head ?? report.commits.analysed;
  const path = head.file(file);
  const isLinkable = path.length <= MAX_LINKED_PATH_LENGTH && !path.split("/").includes("..");
  if (!publishing.repositoryUrl || !commit || !isLinkable) return label;
  const anchor = range ? `#L${rangeText(range).replace("-", "-L")}` : "";
  return `[${label}](${publishing.repositoryUrl}/blob/${commit}/${urlPath(path)}${anchor})`;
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
    { title: "Static attribution", cell: (row) => attributionText(row, code) }
  ]
};
function buckets(view) {
  const { summary } = view.report.risk;
  if (summary.total_functions === 0 || view.report.changed.changed_functions.length === 0) return "";
  const otherCounts = [
    [inferredCount(summary), "Attributed by inference"],
    [summary.buckets.excluded, "Not counted, because they are not source code"],
    [summary.skipped, "Not counted, because they are marked `skip-test-coverage`"]
  ];
  const notes = [
    "A function with no static attribution may still run under test.",
    ...otherCounts.filter(([count]) => count > 0).map(([count, label]) => `${label}: ${count} in the repository.`)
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
  const sources = changed.changed_files.filter((file) => file.role === "source" && file.status !== "deleted");
  const measuredIn = groupBy(coverage?.files ?? [], (file) => file.package);
  const functionsIn = groupBy(changed.changed_functions, (row) => row.package);
  const missing = new Set(coverage?.missing_from_report);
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
function coverageCell({ covered, executable, filesWithoutData }) {
  const note = filesWithoutData > 0 ? `no data for ${pluralise(filesWithoutData, "file")}` : "";
  if (executable === 0) return note || "none executable";
  return `${covered} of ${executable} (${percentText(percent(covered, executable, 1))})${note && `; ${note}`}`;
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
function coverageByFile(view) {
  const { coverage } = view.report;
  if (!coverage) return "";
  const branches = coverage.changed_branches > 0 ? ` \xB7 ${branchesText(coverage)}` : "";
  const summary = `Coverage of ${pluralise(coverage.files.length, "changed file")}${branches}`;
  return collapsedTable(view, summary, FILES, worstFilesFirst(coverage.files));
}
function coverageGaps(view) {
  const { coverage, changed } = view.report;
  if (!coverage) return changed.changed_source.length > 0 ? NO_COVERAGE : "";
  const missing = coverage.missing_from_report;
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
      cell: (row, view) => reachText(row, (location) => nameLink(view, location))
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
function heading({ report, publishing }) {
  return `### testreach${publishing.key ? ` (${code(publishing.key)})` : ""}: ${verdict(report)}`;
}
function failedGates(view) {
  const failed = view.report.gates.filter((gate) => !gate.passed);
  const body = list(view, "failed gate", failed, ({ name, message }) => `${code(name)}: ${prose(message)}`);
  return body && blocks("**Failed:**", body);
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
function warnings(view) {
  const all = view.report.warnings;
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

// src/render/markdown/sections/functions.ts
var FUNCTIONS = {
  noun: "changed function",
  columns: [
    { title: "Changed function", cell: functionCell },
    { title: "Changed lines covered", cell: coverageCell2 },
    { title: "Static attribution", cell: (row) => attributionText(row, code) },
    { title: "Asserted", cell: assertedText }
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
var SHOWN_REASONS = 2;
var CALL_PATH = /^(?:calls|reaches|may reach|loads a module that uses) (.*?)(?: \(inferred\))?$/;
var LIKELY_TESTS = {
  noun: "likely test",
  columns: [
    { title: "Likely test", cell: (row, view) => fileLink(view, row.file) },
    { title: "Confidence", cell: (row) => row.confidence },
    { title: "Why", cell: whyCell }
  ]
};
function likelyTests(view) {
  return table(view, LIKELY_TESTS, view.report.changed.likely_tests);
}
function quickCheck(view) {
  const { quick_check: quick, affected_tests: affected } = view.report.changed;
  if (!quick) return "";
  const share = `${quick.files.length} of ${pluralise(affected.length, "affected test file")}`;
  return blocks(`Quick check (${share}):`, commandBlock(view, quick.command));
}
function affectedTests(view) {
  const { affected_tests: affected, total_test_files: total, selection_reasons, test_command } = view.report.changed;
  if (affected.length === 0) return "";
  const reasons = list(view, "reason", selection_reasons, (reason) => prose(reason));
  const files = list(view, "test file", affected, code);
  const share = `${pluralise(affected.length, "affected test file")} of ${total}`;
  return collapsed(
    `${share}, and the command that runs ${affected.length === 1 ? "it" : "them"}`,
    blocks(reasons && blocks("Why:", reasons), commandBlock(view, test_command), files)
  );
}
function whyCell({ reasons, reaches, cases }) {
  const steps = reasons.flatMap((reason) => CALL_PATH.exec(reason)?.[1]?.split(/ → (?:… → )?/) ?? []);
  const names = [...reaches.map(({ name }) => name), ...steps];
  const why = reasons.filter((reason, index) => index === 0 || !reason.startsWith(`${reasons[index - 1]} \u2192`)).slice(0, SHOWN_REASONS).map((reason) => prose(reason, names)).join("; ");
  const needsInferredLabel = cases[0]?.inferred && !why.includes("inferred");
  return needsInferredLabel ? `${why} (inferred)` : why;
}

// src/render/markdown/comment.ts
var MAX_COMMENT_BYTES = 64e3;
var COMMENT_SECTIONS = [
  heading,
  failedGates,
  failedTests,
  nextStep,
  packages,
  changedFunctions,
  survivingMutants,
  likelyTests,
  quickCheck,
  coverageGaps,
  otherSteps,
  coverageByFile,
  removedFunctions,
  buckets,
  affectedTests,
  warnings
];
function renderComment(report, publishing) {
  const sections = [...COMMENT_SECTIONS, footer];
  return renderDocument(report, publishing, { sections, expandedRows: 8, maxRows: 200, maxBytes: MAX_COMMENT_BYTES });
}
function renderMarkdown(report) {
  return renderComment(report, {});
}
function needsComment({ changed, gates, test_results: results }) {
  const findings = [changed.changed_source, changed.removed_functions, changed.affected_tests, results?.failures ?? []];
  return findings.some((rows) => rows.length > 0) || gates.some((gate) => !gate.passed);
}

export {
  code,
  prose,
  codeBlock,
  blocks,
  renderDocument,
  riskiestFunctions,
  footer,
  COMMENT_SECTIONS,
  renderComment,
  renderMarkdown,
  needsComment
};
