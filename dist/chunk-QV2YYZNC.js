import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Asserted,
  CodeLocation,
  Count,
  Line,
  Path,
  Percent,
  Sha,
  Warning,
  described,
  percent
} from "./chunk-WZQA7M4P.js";
import {
  pluralise,
  shortList
} from "./chunk-GOLOGGA3.js";
import {
  array,
  boolean,
  literal,
  maxLength,
  maxValue,
  minValue,
  nullable,
  nullish,
  number,
  object,
  optional,
  picklist,
  pipe,
  string
} from "./chunk-EIU6KCL5.js";
import {
  InputError
} from "./chunk-SJOSDGVD.js";
import {
  groupBy,
  sum,
  unique
} from "./chunk-U2H5QJ53.js";

// src/render/printable.ts
var UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
var SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
function printable(text) {
  return text.replace(
    UNPRINTABLE,
    (character) => SHORT_ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function logLine(text) {
  return printable(text).replaceAll("##[", "## [").replace(/^(\s*)::/, "$1: :");
}
function shortened(text, length) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(new RegExp("\\p{Surrogate}$", "u"), "")}\u2026`;
}

// src/repo/temp-folder.ts
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
function makeTempFolder(prefix = "testreach-", parent = tmpdir()) {
  try {
    return realpathSync.native(mkdtempSync(join(parent, prefix)));
  } catch (error) {
    const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
    const cure = parent === tmpdir() ? `, or set ${variable} to a folder that is` : "";
    throw new InputError(
      `Cannot create a temporary folder in ${parent} (${error.code}). Make sure that it exists and is writable${cure}.`,
      { cause: error }
    );
  }
}
async function withTempFolder(use) {
  const folder = makeTempFolder();
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

// src/support/effect-words.ts
var WORDS = {
  ReturnValue: "return value",
  ErrorReturn: "error it returns",
  ErrorSignal: "error it throws",
  SentinelError: "error it throws",
  Panic: "panic",
  ReceiverMutation: "change to its object",
  PointerArgMutation: "change to its argument",
  ContainerMutation: "contents",
  GeneratorYield: "yielded values",
  AsyncGeneratorYield: "yielded values",
  CallbackInvocation: "callback",
  WriterOutput: "output",
  ProcessExit: "exit"
};
function effectWords(type) {
  return WORDS[type] ?? "side effect";
}

// src/render/wording.ts
var unformatted = (name) => name;
function selectionVerdict({ affected_tests: affected, total_test_files: total }) {
  if (total === 0) return "no test files found";
  if (affected.length === 0) return "no test file affected";
  return `${affected.length} of ${pluralise(total, "test file")} affected`;
}
function timeText({ time_estimate: time, changed }) {
  if (!time || changed.selection !== "some") return "";
  return `about ${durationText(time.affected_seconds)} of ${durationText(time.total_seconds)}`;
}
function durationText(seconds) {
  return seconds < 90 ? `${Math.max(Math.round(seconds), 1)} s` : `${Math.round(seconds / 60)} min`;
}
function wholeSuiteText({ whole_suite_cause: cause }, formatName = (name) => name, formatText = formatName) {
  if (!cause) return "";
  const { file, remedy } = cause;
  if (!remedy) return `The main cause is ${formatName(file)}.`;
  return `The main cause is ${formatName(file)}. ${formatText(remedy.condition)}, add ${formatName(remedy.line)} to ${formatName(".github/testreach.yml")}.`;
}
function percentText(value) {
  return value === null ? "no data" : `${value}%`;
}
var INFERENCE_LABELS = {
  trait_resolved: "inferred from dynamic dispatch",
  public_api: "inferred from the public API",
  cli_entry: "inferred from a program entry"
};
function inferredCount({ attribution }) {
  return attribution.trait_resolved_attributed + attribution.public_api_attributed + attribution.cli_entry_attributed;
}
function attributionText(row, formatName = unformatted) {
  if (row.has_test) {
    const route = routeText(row, formatName);
    return row.execution === "never_ran" ? `attributed, but never ran (${route})` : route;
  }
  const unattributed = row.bucket === "orphan_entry" ? "no static caller" : "no static test attribution";
  const { long_call_path: path = [], may_run: mayRun } = row;
  if (row.execution === "never_ran") return `${unattributed}; never ran`;
  if (path.length > 0) return `reached in ${path.length} calls, through ${pathText(path.slice(0, 1), formatName)}`;
  if (row.execution === "ran") return "ran, though no static path was found";
  return mayRun ? "a test may reach it (inferred)" : unattributed;
}
function routeText(route, formatName = unformatted) {
  const steps = route.call_path.slice(0, -1);
  const through = steps.length > 0 ? `through ${pathText(steps, formatName)}` : null;
  const inference = INFERENCE_LABELS[route.attribution_method];
  if (inference) return through ? `${inference}, ${through}` : inference;
  return through ?? (route.attribution_method === "direct_unit" ? "direct" : "indirect");
}
function pathText(path, formatName = unformatted) {
  return path.map((step) => formatName(shortName(step.name))).join(" \u2192 ");
}
function shortName(name) {
  return name.length > 40 ? name.slice(name.lastIndexOf(".") + 1) : name;
}
function assertedText({ assertions }) {
  if (!assertions) return "";
  if (assertions.assertions === 0) return "no assertion found";
  const asserted = unique(assertions.asserted.map(effectWords)).join(", ");
  const unasserted = unique(assertions.unasserted.map(({ type }) => `the ${effectWords(type)}`)).join(" or ");
  return [asserted, unasserted && `not ${unasserted}`].filter(Boolean).join("; ");
}
function assertedCell(row, rows) {
  return assertedText(row) || (rows.some(assertedText) ? "unknown" : "");
}
function functionCoverageText({ coverage }) {
  return coverage ? coveredLinesText(coverage) : "no data";
}
function coveredLinesText(lines) {
  const { covered_changed_lines: covered, executable_changed_lines: executable } = lines;
  return executable === 0 ? "none measured" : `${covered} of ${executable}`;
}
function branchesText({ covered_changed_branches: taken, changed_branches: total }) {
  return `Branches on changed lines: ${taken} of ${total} taken (${percentText(percent(taken, total, 1))})`;
}
function mutationText(mutation, formatName = unformatted) {
  const { score, stale, survivors, other_survivors: others, no_tests: untested, unmutated_files: files } = mutation;
  if (score === null) return "no data";
  const caveat = stale ? ", out of date" : "";
  const unmutated = pluralise(files.length, "changed source file was", "changed source files were");
  const sentences = [
    `${survivors.length} survived in changed lines, ${others} elsewhere (score ${score}%${caveat})`,
    untested > 0 && `No test ran ${pluralise(untested, "other mutant")}`,
    files.length > 0 && `${unmutated} not mutated: ${shortList(files.map(formatName), 3)}`
  ];
  return sentences.filter(Boolean).join(". ");
}
function actionText({ message, test_file: testFile }) {
  return testFile ? `${message}, in ${testFile}` : message;
}
function warningText({ file, message }) {
  return file === null || message.includes(file) ? message : `${file}: ${message}`;
}
var BUCKET_LABELS = {
  attributed: "Statically attributed to tests",
  reachable_unattributed: "Has callers, but no static test attribution",
  orphan_entry: "No static caller",
  excluded: "Excluded (outside the source)"
};
var NO_COVERAGE = "No coverage report was read, so there is no figure for changed lines.";

// src/render/terminal/layout.ts
function joinParagraphs(paragraphs) {
  return paragraphs.filter((lines) => lines.length > 0).map((lines) => `${lines.map(logLine).join("\n")}
`).join("\n");
}
function section(heading, lines) {
  return lines.length === 0 ? [] : [heading, ...lines.map((line) => `  ${line}`)];
}
function printableCommand(command) {
  return logLine(command) === command ? command : "(the command has unprintable characters: see --format json)";
}
function location({ file, line }) {
  return `${file}:${line}`;
}
function omittedLine(count, flag = "--format json") {
  return count > 0 ? [`and ${count} more (${flag} shows all)`] : [];
}

// src/render/terminal/warnings.ts
function renderWarningsText(warnings) {
  return joinParagraphs([warnings.map((warning) => `warning: ${warningText(warning)} [${warning.id}]`)]);
}

// src/schema/runs.ts
var MAX_SHARDS = 256;
var Shard = object({
  shard: described(Count, "Its number, from 1."),
  files: described(array(Path), "Its test files, the likeliest first."),
  estimated_seconds: described(nullable(number()), "Null with no timings."),
  command: described(string(), "For a POSIX shell at the repository root. Does nothing if there are no files.")
});
var TimeEstimate = object({
  affected_seconds: number(),
  total_seconds: described(number(), "The sum of the tests' own times, without start-up or parallel work.")
});
var ReachedFunction = object({
  ...CodeLocation.entries,
  inferred: described(boolean(), "Whether some step of the path is a guess rather than a resolved call."),
  call_path: array(CodeLocation)
});
var FailedTest = object({
  file: described(nullable(Path), "Null if the JUnit record does not match exactly one test file."),
  line: described(nullable(Line), "Null if it does not match exactly one test case."),
  name: string(),
  message: described(string(), "The first line of the runner's message."),
  matched: described(
    picklist(["case", "file", "none"]),
    'What the record was matched to. With "file", the paths start from any test of the file.'
  ),
  reaches: described(
    nullable(array(ReachedFunction)),
    "The changed functions it has a path to. Null if unmatched."
  )
});
var TestResults = object({
  reports: described(array(Path), "The JUnit files that were read."),
  passed: Count,
  skipped: Count,
  failures: described(array(FailedTest), "Errors included.")
});

// src/render/comparison.ts
var SHOWN_CAUSES = 2;
var BARS = "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588";
var MIN_TREND_RANGE = 1;
var PLAIN = (name) => name;
function lossRows({ indirect_losses: losses }) {
  const rows = losses.flatMap(({ file, functions }) => functions.map((row) => ({ file, ...row })));
  return rows.sort((a, b) => b.lines.length - a.lines.length);
}
function lossText(comparison) {
  const count = sum(comparison?.indirect_losses.map(({ lines }) => lines.length) ?? []);
  return count > 0 ? pluralise(count, "unchanged line no longer runs", "unchanged lines no longer run") : "";
}
function projectText(comparison) {
  if (!comparison || comparison.coverage_change === null) return "";
  const label = comparison.status === "carried_forward" ? ", partly carried forward" : "";
  return `project ${percentText(comparison.head_coverage)} (${changeText(comparison)}${label})`;
}
function changeText({ coverage_change: change }) {
  if (change === null) return "no data";
  return change === 0 ? "unchanged" : `${change > 0 ? "+" : "\u2212"}${Math.abs(change)}`;
}
function comparisonNote({ status, note, base_commit: commit, commits_behind: behind }) {
  const isCompared = status === "compared" || status === "carried_forward";
  const distance = commit && behind ? `The base report is of ${commit.slice(0, 7)}, ${pluralise(behind, "commit")} before this change's base.` : "";
  return [isCompared ? "" : "The project's coverage was not compared.", note, distance].filter(Boolean).join(" ");
}
function causesText({ causes, omitted_causes: omitted }, formatName = PLAIN) {
  const shown = causes.slice(0, SHOWN_CAUSES).map((cause) => causeText(cause, formatName));
  const hidden = causes.length - shown.length + omitted;
  const more = hidden > 0 ? [`${hidden} more`] : [];
  const prefix = causes.length > 1 ? "one or more of: " : causes[0]?.callee === null ? "probably the " : "";
  return causes.length === 0 ? "not known" : prefix + [...shown, ...more].join("; ");
}
function causeText({ kind, file, name, callee }, formatName) {
  const place = `${formatName(name)} in ${formatName(file)}`;
  if (kind === "deleted_file")
    return `${formatName(name)} in the deleted file ${formatName(file)} called ${formatName(callee ?? "it")}`;
  if (kind === "removed_call") return `${place} no longer calls ${formatName(callee ?? "it")}`;
  return `${kind === "deleted_test" ? "deleted" : "skipped"} test ${place}`;
}
function trendText(trend) {
  const values = trend.map(({ coverage }) => coverage);
  if (values.length < 2) return "";
  const low = values.reduce((a, b) => Math.min(a, b));
  const range = values.reduce((most, value) => Math.max(most, value - low), MIN_TREND_RANGE);
  const bars = values.map((value) => BARS[Math.round((value - low) / range * (BARS.length - 1))]).join("");
  return `${bars} from ${values[0]}% to ${values.at(-1)}% over ${values.length} commits`;
}

// src/render/ranges.ts
function rangesOf(lines) {
  const ranges = [];
  for (const line of lines.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && line <= last.end + 1) last.end = line;
    else ranges.push({ start: line, end: line });
  }
  return ranges;
}
function rangeText({ start, end }) {
  return start === end ? `${start}` : `${start}-${end}`;
}

// src/render/comparison-lists.ts
function comparisonLists(comparison) {
  if (!comparison) return [];
  const figures = [
    ...comparison.coverage_change === null ? [] : [`Project: ${figuresText(comparison)}`],
    ...comparison.packages.map((row) => `${row.package}: ${figuresText(row)}`),
    comparisonNote(comparison)
  ];
  const losses = lossRows(comparison).map(
    (row) => `${row.file}:${rangesOf(row.lines).map(rangeText).join(",")}${row.name ? ` (${row.name})` : ""}: ${causesText(row)}`
  );
  const functionText = ({ name, file, line }) => `${name} (${file}:${line})`;
  return [
    ["Compared with the base", figures.filter(Boolean)],
    ["Unchanged lines that no longer run", losses],
    ["Lost static attribution", comparison.lost_attribution.map(functionText)],
    ["Gained static attribution", comparison.gained_attribution.map(functionText)]
  ];
}
function figuresText(figures) {
  return `${percentText(figures.base_coverage)} \u2192 ${percentText(figures.head_coverage)} (${changeText(figures)})`;
}

// src/render/verdict.ts
var MAX_NAME_LENGTH = 60;
var NOT_MEASURED = "the coverage report measures none of the changed lines";
function verdict(report, formatName = (name) => name) {
  const { comparison, test_results: results } = report;
  const compared = results?.failures.length ? [] : [lossText(comparison), projectText(comparison)];
  return [changeVerdict(report, formatName), ...compared].filter(Boolean).join(" \xB7 ");
}
function changeVerdict({ changed, coverage, test_results: results }, formatName) {
  if (results && results.failures.length > 0) return failureVerdict(results.failures, formatName);
  if (coverage && coverage.executable_changed_lines > 0) return linesVerdict(coverage);
  const ran = coverage?.missing_from_report.length === 0 && functionsVerdict(changed.changed_functions);
  if (ran) return `${ran} (${NOT_MEASURED})`;
  const tests = changedTestsVerdict(changed);
  if (!tests) return `${whatChanged(changed)} \xB7 ${selectionVerdict(changed)}`;
  if (!coverage) return `${tests} (no coverage report)`;
  return `${tests} (${coverage.missing_from_report.length > 0 ? "not in the coverage report" : NOT_MEASURED})`;
}
function failureVerdict(failures, formatName) {
  const failed = `${pluralise(failures.length, "test")} failed`;
  const reached = failures.map(
    ({ matched, reaches }) => matched === "case" ? (reaches ?? []).filter(({ inferred }) => !inferred) : []
  );
  const common = reached[0]?.find(
    ({ file, line }) => reached.every((rows) => rows.some((row) => row.file === file && row.line === line))
  );
  const count = reached.filter((rows) => rows.length > 0).length;
  if (count === 0) return failed;
  const all = ["it reaches", "both reach"][failures.length - 1] ?? "all reach";
  const target = common ? formatName(shortened(printable(common.name), MAX_NAME_LENGTH)) : "the change";
  return `${failed}, and ${count === failures.length ? all : `${count} of them ${count === 1 ? "reaches" : "reach"}`} ${target}`;
}
function linesVerdict(coverage) {
  const { missed_changed_lines: missed, executable_changed_lines: total, missing_from_report: missing } = coverage;
  const noData = missing.length > 0 ? `no coverage data for ${pluralise(missing.length, "changed file")}` : "";
  if (total === 0) return noData || "no measured line changed";
  const lines = pluralise(total, noData ? "measured line" : "changed line");
  const result = missed > 0 ? `${missed} of ${lines} never ran (${percentText(percent(total - missed, total, 1))} covered)` : `${total === 1 ? "The" : "All"} ${lines} ran`;
  return noData ? `${result}; ${noData}` : result;
}
function functionsVerdict(functions) {
  const missed = functions.filter(({ execution }) => execution === "never_ran").length;
  if (functions.length === 0 || missed === 0 && functions.some(({ execution }) => execution !== "ran")) return null;
  if (functions.length === 1) return `The changed function ${missed > 0 ? "never ran" : "ran"}`;
  const all = `${functions.length} changed functions`;
  return missed > 0 ? `${missed} of ${all} never ran` : `All ${all} ran`;
}
function changedTestsVerdict({
  changed_functions: functions,
  changed_tests: counts,
  ...changed
}) {
  const count = pluralise(functions.length, "function");
  if (!counts) return functions.length > 0 ? `${count} changed` : null;
  const reach = reachVerdict(functions, counts);
  if (reach) return reach;
  if (functions.length === 0) return null;
  const [them, their] = functions.length === 1 ? ["it", "its"] : ["them", "their"];
  if (changed.total_test_files === 0) return `${count} changed, and no tests were found`;
  if (counts.total > 0) return `${count} changed, and no changed test is known to reach ${them}`;
  return functions.some((row) => row.may_run || row.recorded) ? `${count} changed, and none of ${their} tests did` : `${count} changed, and no test is known to reach ${them}`;
}
function reachVerdict(functions, counts) {
  const countOf = (reach) => functions.filter((row) => row.changed_test === reach).length;
  const [reached, possible] = [countOf("reaches"), countOf("may_reach")];
  const target = (count) => count === functions.length ? "this change" : `${count} of ${pluralise(functions.length, "changed function")}`;
  if (counts.reach > 0 && (reached > 0 || functions.length === 0)) {
    const rest = possible === 0 ? "" : `, and may reach ${reached + possible === functions.length ? "the rest" : `${possible} more`}`;
    return `${pluralise(counts.reach, "changed test reaches", "changed tests reach")} ${target(reached)}${rest}`;
  }
  const tests = counts.reach + counts.may_reach;
  const candidates = possible || countOf("not_ruled_out");
  return tests > 0 && (candidates > 0 || functions.length === 0) ? `${pluralise(tests, "changed test")} may reach ${target(candidates)}` : null;
}
function whatChanged({
  changed_files: files,
  changed_source: source,
  removed_functions: removed
}) {
  if (removed.length > 0) return `${pluralise(removed.length, "function")} removed`;
  if (source.length > 0) return "No function changed";
  if (files.length === 0) return "Nothing changed";
  return files.every(({ role }) => role === "test") ? "Only tests changed" : "No analysed source changed";
}

// src/schema/coverage.ts
var totals = {
  executable_changed_lines: Count,
  covered_changed_lines: Count,
  missed_changed_lines: Count,
  changed_line_coverage: Percent,
  changed_branches: Count,
  covered_changed_branches: Count,
  changed_branch_coverage: Percent
};
var PartialBranch = object({ line: Line, taken: Count, total: Count });
var FileCoverage = object({
  file: Path,
  package: described(Path, "The folder of the package that holds the file."),
  ...totals,
  covered_lines: described(array(Line), "Changed lines that ran."),
  missed_lines: described(array(Line), "Changed, executable lines that did not run."),
  partial_branches: described(array(PartialBranch), "Changed lines that ran, with a branch that was never taken."),
  file_coverage: described(Percent, "Line coverage of the whole file.")
});
var CoverageResult = object({
  artifact_path: described(Path, "The first of artifact_paths."),
  artifact_paths: described(array(Path), "The reports that were read."),
  source_root: nullable(Path),
  base_ref: string(),
  staged: boolean(),
  changed_source: array(Path),
  ...totals,
  changed_source_file_coverage: described(Percent, "Coverage of all lines of the changed files, weighted by line."),
  matched_file_count: Count,
  files: array(FileCoverage),
  missing_from_report: described(array(Path), "Changed source files with no data. They are not counted."),
  note: string(),
  warnings: array(Warning)
});

// src/schema/recorded.ts
var RecordedCommit = described(Sha, "The commit at which the recording was made.");
var RecordedSelection = object({
  commit: RecordedCommit,
  by_recording: described(Count, "The affected test files that ran, loaded or read what changed."),
  by_analysis: described(Count, "The other affected test files, for which the static analysis decided."),
  left_out: described(Count, "The test files that the static analysis alone would also have selected."),
  out_of_date: described(Count, "Those of by_analysis that use something else that has changed since the commit."),
  cases: described(
    array(object({ file: Path, names: array(string()), total: Count })),
    "The affected files of which run-changed runs only some test cases."
  )
});
var RecordedTest = object({
  commit: RecordedCommit,
  ran: described(array(CodeLocation), "The changed functions that the file ran at that commit.")
});
var RecordedFunction = object({
  commit: RecordedCommit,
  test_files: described(Count, "How many test files ran the function at that commit, themselves or in shared code.")
});
var RecordedRun = object({
  file: Path,
  cases: described(array(string()), "Empty if the runner is recorded by file, or if it ran for the whole file.")
});

// src/schema/risk.ts
var Bucket = picklist(["attributed", "reachable_unattributed", "orphan_entry"]);
var AttributionMethod = picklist([
  "direct_unit",
  "closure",
  "trait_resolved",
  "public_api",
  "cli_entry",
  "none"
]);
var CallPath = described(
  array(CodeLocation),
  "The source functions on the way from the test; the target is last."
);
var Execution = described(
  nullable(picklist(["ran", "never_ran"])),
  "What the coverage report says of the function's body. Null with no data."
);
var RiskRow = object({
  id: string(),
  ...CodeLocation.entries,
  end_line: Line,
  bucket: Bucket,
  has_test: described(boolean(), 'Whether the bucket is "attributed".'),
  attribution_method: AttributionMethod,
  attribution_depth: nullable(Count),
  test: described(nullable(CodeLocation), "The test at the start of call_path."),
  call_path: CallPath,
  execution: Execution,
  recorded: described(nullish(RecordedFunction, null), "Null unless a recording shows that a test ran it."),
  complexity: described(Count, "Branches + loops + returns + deepest nesting."),
  fan_in: Count,
  churn: described(
    nullable(Count),
    "Commits to the file in the 90 days before HEAD's date. Null in a shallow clone."
  ),
  risk: number()
});
var RiskSummary = object({
  total_functions: Count,
  skipped: described(Count, "Functions marked skip-test-coverage. They are in no bucket."),
  coverage_pct: described(Percent, "The share of functions statically attributed to tests; not line coverage."),
  top_risk_untested: described(nullable(string()), "The same as top_risk_unattributed."),
  top_risk_unattributed: described(nullable(string()), "The riskiest function with no static test attribution."),
  attribution: object({
    depth: Count,
    direct_unit_attributed: Count,
    closure_attributed: Count,
    trait_resolved_attributed: Count,
    public_api_attributed: Count,
    cli_entry_attributed: Count,
    total_attributed: Count
  }),
  buckets: object({ attributed: Count, reachable_unattributed: Count, orphan_entry: Count, excluded: Count }),
  confidence: literal("static_lower_bound"),
  confidence_note: string(),
  known_undercount: array(object({ category: string(), count: Count }))
});
var RiskResult = object({
  risks: described(
    array(RiskRow),
    "Highest risk first. With a coverage report, functions that never ran come before the others."
  ),
  omitted: described(Count, "The number of rows left out because of the limit."),
  summary: RiskSummary,
  warnings: array(Warning)
});
var MappedTest = object({
  ...CodeLocation.entries,
  depth: Count,
  attribution_method: AttributionMethod,
  call_path: CallPath
});
var MapResult = object({
  file: Path,
  functions: array(
    object({
      ...RiskRow.entries,
      tests: described(array(MappedTest), "Tests with a resolved call path."),
      recorded_tests: described(array(RecordedRun), "The test files that ran it in the recording.")
    })
  ),
  inferred: described(
    array(object({ ...CodeLocation.entries, confidence: literal("inferred"), test: MappedTest })),
    "Functions that a test reaches only by a heuristic, a row for each function and test."
  ),
  test_files: array(Path),
  warnings: array(Warning)
});

// src/schema/changed.ts
var FileRole = picklist(["source", "test", "generated", "excluded", "prose", "other"]);
var FileStatus = picklist(["added", "modified", "renamed", "deleted"]);
var ChangedFile = object({
  file: Path,
  previous_file: described(nullable(Path), "The name before a rename."),
  status: FileStatus,
  role: FileRole,
  package: Path
});
var ChangedFunction = object({
  ...RiskRow.entries,
  package: Path,
  status: picklist(["added", "modified"]),
  assertions: described(nullable(Asserted), "Null when no test has a path to it."),
  long_call_path: described(
    optional(CallPath, []),
    "For a function with no attribution, the shortest path of resolved calls from a test, which is longer than 3."
  ),
  may_run: described(
    optional(boolean(), false),
    "Whether a test has a path to it, resolved or inferred, of any length."
  ),
  changed_test: described(
    nullish(picklist(["reaches", "may_reach", "not_ruled_out"]), null),
    "Whether a test that the change adds or edits has a path of resolved calls to it, an inferred path, or only one such as using its class or module."
  ),
  coverage: described(
    nullable(
      object({ executable_changed_lines: Count, covered_changed_lines: Count, missed_lines: array(Line) })
    ),
    "Of its changed lines, excluding those of nested functions. Null when the file has no data."
  )
});
var Confidence = picklist(["high", "medium", "low"]);
var LikelyCase = object({
  line: Line,
  name: string(),
  call_path: CallPath,
  inferred: described(boolean(), "Whether some step of the path is a guess rather than a resolved call.")
});
var LikelyTest = object({
  file: Path,
  package: Path,
  confidence: Confidence,
  reasons: described(array(string()), "Plain text, the strongest first."),
  reaches: described(array(CodeLocation), "The changed functions that the file has a path to."),
  cases: described(array(LikelyCase), "The test cases with the strongest paths, best first."),
  omitted_cases: Count,
  recorded: described(nullish(RecordedTest, null), "Null unless a recording shows that it ran a changed function."),
  command: described(
    nullable(string()),
    "For a POSIX shell at the repository root. Null if no runner runs the file."
  )
});
var SuggestedAction = object({
  kind: picklist(["never_ran", "add_test", "cover_lines", "kill_mutant", "cover_branch", "assert_effect"]),
  file: Path,
  line: Line,
  end_line: Line,
  name: described(nullable(string()), "The function that contains the line, if any."),
  test_file: described(nullable(Path), "The test file to extend or create. Null if there are no tests to go by."),
  message: described(string(), "Plain text.")
});
var ChangedTestCounts = object({
  total: described(Count, "The test cases that the change adds or edits, with those whose helpers or data it edits."),
  reach: described(
    Count,
    "Those with a path of resolved calls to a changed function or, if there is none, a changed constant."
  ),
  may_reach: described(Count, "The others that are in a file which may reach one.")
});
var WholeSuiteCause = object({
  file: described(Path, "The changed file that selects the most tests."),
  remedy: described(
    nullable(object({ condition: described(string(), "Plain text."), line: string() })),
    "A line for the configuration that would select fewer, and when it is right. Null if the tests are known to use the file."
  )
});
var ChangedResult = object({
  base_ref: string(),
  staged: boolean(),
  changed_files: array(ChangedFile),
  changed_source: array(Path),
  changed_functions: described(array(ChangedFunction), "Highest risk first."),
  removed_functions: described(array(CodeLocation), "With their locations in the base commit."),
  source_without_test_changes: described(array(Path), "Files whose functions changed while none of their tests did."),
  changed_tests: described(
    nullish(ChangedTestCounts, null),
    "Null in a report from a release that did not count them."
  ),
  likely_tests: described(array(LikelyTest), "Best first."),
  quick_check: described(
    nullable(object({ files: array(Path), command: string() })),
    "A few of the likeliest tests, preferring unit tests of the change's own package."
  ),
  affected_tests: described(array(Path), "Every test file that the change could break."),
  total_test_files: Count,
  selection: picklist(["none", "some", "all"]),
  selection_reasons: described(array(string()), "Plain text."),
  recording: described(nullish(RecordedSelection, null), "Null if no recording was used."),
  recording_may_help: described(
    optional(boolean(), false),
    "No recording was used, and edits to functions select a large part of a suite that could be recorded."
  ),
  whole_suite_cause: described(
    nullish(WholeSuiteCause, null),
    "Null unless there are several tests and all are affected."
  ),
  test_command: described(string(), "Runs the whole affected set, and does nothing when that is empty."),
  suite_command: described(
    nullish(string(), null),
    "If every test is affected, the project's own command for its whole suite. Otherwise null."
  ),
  coverage: object({
    changed_source_file_coverage: Percent,
    changed_line_coverage: Percent,
    branch_coverage_gaps: nullable(array(object({ file: Path, ...PartialBranch.entries })))
  }),
  suggested_actions: described(array(SuggestedAction), "Most important first."),
  warnings: array(Warning)
});

// src/render/likely-tests.ts
function withFallingConfidence(rows) {
  let level = 0;
  return rows.map((row) => {
    level = Math.max(level, Confidence.options.indexOf(row.confidence));
    return { ...row, confidence: Confidence.options[level] ?? row.confidence };
  });
}

// src/render/order.ts
function worstFunctionsFirst(functions) {
  return functions.toSorted((a, b) => severity(b) - severity(a) || missedCount(b) - missedCount(a));
}
function worstFilesFirst(files) {
  return files.toSorted(
    (a, b) => b.missed_changed_lines - a.missed_changed_lines || b.partial_branches.length - a.partial_branches.length
  );
}
function hasNoTestEvidence(row) {
  if (row.has_test) return false;
  return row.execution === null ? !row.may_run && !row.recorded : row.execution !== "ran";
}
function severity(row) {
  if (row.execution === "never_ran") return 4;
  if (hasNoTestEvidence(row)) return 3;
  if (missedCount(row) > 0) return 2;
  return row.coverage === null ? 1 : 0;
}
function missedCount(row) {
  return row.coverage?.missed_lines.length ?? 0;
}

// src/render/recorded.ts
var MANY_OUT_OF_DATE = { files: 3, share: 0.25 };
var RECORDED_TITLE = "Recording";
function evidenceText({ recording }, formatName = (name) => name) {
  if (!recording) return "";
  return [choiceText(recording), outOfDateText(recording), casesText(recording, formatName)].filter(Boolean).join(" ");
}
function choiceText({ commit, by_recording: chosen, by_analysis: others, left_out: left }) {
  const subject = `recording of commit ${commit.slice(0, 7)}`;
  if (chosen > 0) {
    const more = others > 0 ? `; the static analysis chose ${others} more` : "";
    return `The ${subject} chose ${chosen}${left > 0 ? ` and left out ${left}` : ""}${more}.`;
  }
  if (others > 0) return `The static analysis chose ${others}; the ${subject} left out ${left || "none"}.`;
  return left > 0 ? `The ${subject} left out ${pluralise(left, "test file")} that the static analysis would choose.` : "";
}
function outOfDateText({ by_recording: chosen, by_analysis: others, out_of_date: count }) {
  if (count < MANY_OUT_OF_DATE.files || count < (chosen + others) * MANY_OUT_OF_DATE.share) return "";
  return `The records of ${count} are out of date, so a newer recording may choose fewer.`;
}
function casesText({ cases }, formatName) {
  if (cases.length === 0) return "";
  const [run, total] = [sum(cases.map(({ names }) => names.length)), sum(cases.map(({ total: total2 }) => total2))];
  const command = formatName("testreach run-changed");
  return `In ${pluralise(cases.length, "file")}, ${command} runs only ${run} of ${pluralise(total, "test case")}.`;
}
function recordedText({ recorded }) {
  return recorded ? `ran in ${pluralise(recorded.test_files, "test file")} at ${recorded.commit.slice(0, 7)}` : "";
}
function recordedCell(row, rows) {
  return recordedText(row) || (rows.some(({ recorded }) => recorded) ? "no record" : "");
}

// src/render/terminal/recorded.ts
var SHOWN_FILES = 10;
var SHOWN_CASES = 3;
function recordedColumns(rows) {
  if (!rows.some(({ recorded }) => recorded)) return [];
  return [{ title: RECORDED_TITLE, cell: (row) => recordedCell(row, rows) }];
}
function recordedRuns(row, runs) {
  const lines = runs.slice(0, SHOWN_FILES).map(({ file, cases }) => cases.length > 0 ? `${file}: ${shortList(cases, SHOWN_CASES)}` : file);
  return section(`${RECORDED_TITLE}: ${recordedText(row)}`, [...lines, ...omittedLine(runs.length - SHOWN_FILES)]);
}

// src/render/terminal/table.ts
var MAX_ALIGNED_WIDTH = 60;
function table(columns, rows) {
  if (rows.length === 0) return [];
  const padded = columns.map(({ title, cell, align }) => {
    const cells = rows.map((row) => logLine(String(cell(row))));
    const width = cells.reduce((widest, text) => Math.max(widest, alignedWidth(text)), title.length);
    return [title, "-".repeat(width), ...cells].map((text) => align ? text.padStart(width) : text.padEnd(width));
  });
  return Array.from(
    { length: rows.length + 2 },
    (_, index) => padded.map((cells) => cells[index]).join("  ").trimEnd()
  );
}
function alignedWidth(text) {
  return text.length > MAX_ALIGNED_WIDTH ? 0 : text.length;
}

// src/render/terminal/changed.ts
var SHOWN_ACTIONS = 5;
var SHOWN_LIKELY_TESTS = 10;
function renderChangedText(changed) {
  return joinParagraphs([
    [changeSummaryLine(changed)],
    nextSteps(changed),
    ...functionParagraphs(changed),
    ...testParagraphs(changed)
  ]);
}
function changeSummaryLine({ changed_files: files, base_ref: baseRef, staged }) {
  const what = files.length === 0 ? "No files" : pluralise(files.length, "file");
  return `${what} ${staged ? "staged" : "changed"} since ${baseRef}.`;
}
function nextSteps({ suggested_actions: actions }) {
  const lines = actions.slice(0, SHOWN_ACTIONS).map((action) => `${location(action)}: ${actionText(action)}`);
  return section("Next", [...lines, ...omittedLine(actions.length - SHOWN_ACTIONS)]);
}
function functionParagraphs(changed) {
  const functions = worstFunctionsFirst(changed.changed_functions);
  const covered = { title: "Changed lines covered", cell: functionCoverageText };
  const columns = [
    { title: "Function", cell: (row) => row.name },
    { title: "Location", cell: location },
    ...functions.some((row) => row.coverage) ? [covered] : [],
    { title: "Static attribution", cell: (row) => attributionText(row) },
    ...recordedColumns(functions),
    ...functions.some(assertedText) ? [{ title: "Asserted", cell: (row) => assertedCell(row, functions) }] : []
  ];
  const removed = changed.removed_functions.map((row) => `${row.name} (was at ${location(row)})`);
  return [section("Changed functions", table(columns, functions)), section("Removed functions", removed)];
}
function testParagraphs(changed) {
  if (changed.changed_files.length === 0) return [];
  const { likely_tests: likely, quick_check: quick, affected_tests: affected } = changed;
  const likelyLines = withFallingConfidence(likely.slice(0, SHOWN_LIKELY_TESTS)).flatMap(likelyTestLines);
  const isSubset = quick && quick.command !== changed.test_command;
  return [
    section("Likely tests, best first", [...likelyLines, ...omittedLine(likely.length - SHOWN_LIKELY_TESTS)]),
    isSubset ? section(`Quick check (${pluralise(quick.files.length, "test file")})`, [printableCommand(quick.command)]) : [],
    [
      `Selection: ${selectionVerdict(changed)}`,
      ...[evidenceText(changed), ...changed.selection_reasons, wholeSuiteText(changed)].filter(Boolean).map((line) => `  ${line}`)
    ],
    changed.selection === "all" ? [] : section("Affected tests", affected),
    affected.length === 0 ? [] : section("Run all affected tests", [printableCommand(changed.suite_command ?? changed.test_command)])
  ];
}
function likelyTestLines({ file, confidence, reasons, cases: [best] }) {
  const details = [...reasons];
  if (best && best.call_path.length > 0)
    details.push(
      `"${best.name}" (line ${best.line}) \u2192 ${pathText(best.call_path)}${best.inferred ? " (inferred)" : ""}`
    );
  return [`${confidence.padEnd(6)}  ${file}`, ...details.map((detail) => `          ${detail}`)];
}

// src/render/terminal/coverage.ts
var COLUMNS = [
  { title: "File", cell: (row) => row.file },
  { title: "Changed lines covered", cell: coveredLinesText, align: "right" },
  { title: "Whole file", cell: (row) => percentText(row.file_coverage), align: "right" },
  { title: "Missed lines", cell: (row) => rangesOf(row.missed_lines).map(rangeText).join(", ") }
];
function renderCoverageText(coverage) {
  const heading = `Since ${coverage.base_ref}${coverage.staged ? ", staged" : ""}: ${linesVerdict(coverage)}`;
  return joinParagraphs([[heading], ...coverageParagraphs(coverage), coverage.note ? [coverage.note] : []]);
}
function coverageParagraphs(coverage) {
  const partial = coverage.files.flatMap(
    ({ file, partial_branches }) => partial_branches.map(({ line, taken, total }) => `${file}:${line}: ${taken} of ${total} taken`)
  );
  return [
    section(`Coverage, from ${coverage.artifact_paths.join(", ")}`, table(COLUMNS, worstFilesFirst(coverage.files))),
    coverage.changed_branches > 0 ? [branchesText(coverage), ...partial.map((line) => `  ${line}`)] : [],
    section("Not in the coverage report, so not counted", coverage.missing_from_report)
  ];
}

// src/render/terminal/risk.ts
var COLUMNS2 = [
  { title: "Risk", cell: (row) => row.risk.toFixed(1), align: "right" },
  { title: "Function", cell: (row) => row.name },
  { title: "Location", cell: location },
  { title: "Complexity", cell: (row) => row.complexity, align: "right" },
  { title: "Fan-in", cell: (row) => row.fan_in, align: "right" },
  { title: "Churn", cell: (row) => row.churn ?? "-", align: "right" },
  { title: "Static attribution", cell: (row) => attributionText(row) }
];
var EXECUTION_TITLES = {
  never_ran: "Never ran according to the coverage report",
  unmeasured: "Not measured by the coverage report",
  ran: "Ran according to the coverage report"
};
function renderRiskText({ risks, omitted, summary }) {
  const undercount = summary.known_undercount.filter(({ count }) => count > 0);
  return joinParagraphs([
    bucketParagraph(summary),
    ...riskSections(risks, omitted),
    section(
      "Known undercount",
      undercount.map(({ category, count }) => `${category}: ${count}`)
    ),
    [summary.confidence_note]
  ]);
}
function riskSections(risks, omitted) {
  const more = omittedLine(omitted, "--limit 0");
  const columns = [...COLUMNS2, ...recordedColumns(risks)];
  if (risks.every(({ execution }) => execution === null))
    return [section("Highest risk first", [...table(columns, risks), ...more])];
  const tables = [...groupBy(risks, ({ execution }) => execution)].map(
    ([execution, rows]) => section(`${EXECUTION_TITLES[execution ?? "unmeasured"]}, highest risk first`, table(columns, rows))
  );
  return [...tables, more];
}
function bucketParagraph(summary) {
  const { buckets, attribution, total_functions: total } = summary;
  if (total === 0) return ["No source functions were found."];
  const { direct_unit_attributed: direct, closure_attributed: indirect } = attribution;
  const methods = `${direct} direct, ${indirect} through calls, ${inferredCount(summary)} inferred`;
  const rows = [
    [buckets.attributed, `${BUCKET_LABELS.attributed} (${methods})`],
    [buckets.reachable_unattributed, BUCKET_LABELS.reachable_unattributed],
    [buckets.orphan_entry, BUCKET_LABELS.orphan_entry],
    [buckets.excluded, BUCKET_LABELS.excluded]
  ];
  if (summary.skipped > 0) rows.push([summary.skipped, "Marked skip-test-coverage"]);
  const width = Math.max(...rows.map(([count]) => String(count).length));
  const share = `${percentText(summary.coverage_pct)} of the repository's ${pluralise(total, "function")}`;
  return section(
    `${share} statically attributed to tests (a lower bound)`,
    rows.map(([count, label]) => `${String(count).padStart(width)}  ${label}`)
  );
}

// src/render/failures.ts
var SHOWN_FUNCTIONS = 4;
function resultsText({ passed, skipped, failures }) {
  if (passed + skipped + failures.length === 0) return "the JUnit reports contain no tests";
  return `${failures.length} failed, ${passed} passed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
function reachText({ matched, reaches }, format) {
  if (reaches === null) return "unknown: the test was not found";
  if (reaches.length === 0) return "no static path";
  const names = reaches.map((row) => `${format(row)}${row.inferred ? " (inferred)" : ""}`);
  return `${matched === "file" ? "its file reaches " : ""}${shortList(names, SHOWN_FUNCTIONS)}`;
}

// src/render/terminal/runs.ts
function failureParagraph(results) {
  const rows = results.failures.flatMap((row) => [
    `  ${testLabel(row)}`,
    ...row.message ? [`    ${row.message}`] : [],
    `    Changed functions: ${reachText(row, ({ name }) => name)}`
  ]);
  return [`Tests: ${resultsText(results)}`, ...rows];
}
function testLabel({ name, file, line }) {
  if (file === null) return name;
  return `${name} (${line === null ? file : location({ file, line })})`;
}
function shardParagraph(shards) {
  const rows = shards.map(({ shard, files, estimated_seconds: seconds }) => {
    const estimate = seconds === null ? "" : `, about ${seconds} s`;
    return `${shard}/${shards.length}: ${pluralise(files.length, "test file")}${estimate}`;
  });
  return section("Shards", rows);
}

// src/render/terminal/report.ts
var SHOWN_ITEMS = 20;
function renderReportText(report) {
  const { changed, coverage, risk, gates, shards, mutation, test_results: results } = report;
  return joinParagraphs([
    [`testreach: ${verdict(report)}`, changeSummaryLine(changed)],
    results ? failureParagraph(results) : [],
    nextSteps(changed),
    ...functionParagraphs(changed),
    ...coverage ? coverageParagraphs(coverage) : [[NO_COVERAGE]],
    ...comparisonLists(report.comparison).map(
      ([title, items]) => section(title, [...items.slice(0, SHOWN_ITEMS), ...omittedLine(items.length - SHOWN_ITEMS)])
    ),
    mutation ? mutationParagraph(mutation) : [],
    ...testParagraphs(changed),
    shardParagraph(shards ?? []),
    bucketParagraph(risk.summary),
    gates.map(({ name, passed, message }) => `Gate ${name} ${passed ? "passed" : "FAILED"}: ${message}`)
  ]);
}
function mutationParagraph(mutation) {
  const survivors = mutation.survivors.map((row) => `  ${location(row)}: ${row.description}`);
  return [`Mutants: ${mutationText(mutation)}`, ...survivors];
}

// src/schema/comparison.ts
var TESTS_RUN = ["auto", "all", "affected"];
var TrendPoint = object({ commit: Sha, coverage: pipe(number(), minValue(0), maxValue(100)) });
var MAX_TREND_POINTS = 30;
var Trend = pipe(array(TrendPoint), maxLength(MAX_TREND_POINTS));
var CoverageChange = object({
  base_coverage: Percent,
  head_coverage: Percent,
  coverage_change: described(nullable(number()), "In percentage points. Null unless both sides have a figure.")
});
var LossCause = object({
  kind: picklist(["deleted_test", "skipped_test", "removed_call", "deleted_file"]),
  ...CodeLocation.entries,
  callee: described(
    nullable(string()),
    "What it called on the way. Null if it is only known to have loaded the file."
  )
});
var LostFunction = object({
  name: described(nullable(string()), "Null for lines outside any function."),
  lines: array(Line),
  causes: described(array(LossCause), "The tests or callers, located in the base commit. Empty if none was found."),
  omitted_causes: described(nullish(Count, 0), "How many more there are than those listed.")
});
var IndirectLoss = object({
  file: Path,
  lines: described(array(Line), "Lines that the change does not touch, which ran on the base and no longer do."),
  functions: array(LostFunction)
});
var Comparison = object({
  status: described(
    picklist(["compared", "carried_forward", "missing_data", "no_base"]),
    'With "carried_forward", only some tests ran, and lines that the others can run count as they did on the base. With "missing_data", this run lacks coverage that it should have. With "no_base", the base has none to use.'
  ),
  note: described(nullable(string()), "Plain text: why coverage was not compared in full, and what to do."),
  base_commit: described(nullable(Sha), "The commit of the base report."),
  commits_behind: described(nullable(Count), "How far that is before the commit that the change is measured from."),
  ...CoverageChange.entries,
  carried_forward_lines: Count,
  packages: described(array(object({ package: Path, ...CoverageChange.entries })), "Empty if there is only one."),
  indirect_losses: array(IndirectLoss),
  lost_attribution: described(
    array(CodeLocation),
    "Functions that had a static path from a test, and now have none."
  ),
  gained_attribution: described(array(CodeLocation), "Functions that existed with none, and now have one."),
  trend: described(Trend, "The base branch's coverage, the oldest first.")
});

// src/support/hunks.ts
function translate(hunks, line) {
  let shift = 0;
  for (const hunk of hunks) {
    const first = hunk.old_count === 0 ? hunk.old_start + 1 : hunk.old_start;
    if (line < first) break;
    if (line < first + hunk.old_count) return { line: Math.max(hunk.new_start, 1), isExact: false };
    shift += hunk.new_count - hunk.old_count;
  }
  return { line: line + shift, isExact: true };
}

// src/render/head-lines.ts
function createHeadLineMap(headLines) {
  const byFile = new Map(headLines.map((entry) => [entry.file, entry]));
  const locate = (file, line) => translate(byFile.get(file)?.hunks ?? [], line);
  const exactLine = (file, line) => {
    const found = locate(file, line);
    return found.isExact ? found.line : null;
  };
  return {
    file: (file) => byFile.get(file)?.head_file ?? file,
    line: exactLine,
    nearestLine: (file, line) => locate(file, line).line,
    nearestRange(file, line, endLine = line) {
      const start = locate(file, line).line;
      return { start, end: Math.max(locate(file, endLine).line, start) };
    },
    ranges: (file, lines) => rangesOf(lines.flatMap((line) => exactLine(file, line) ?? []))
  };
}

export {
  printable,
  logLine,
  shortened,
  effectWords,
  selectionVerdict,
  timeText,
  wholeSuiteText,
  percentText,
  inferredCount,
  attributionText,
  routeText,
  pathText,
  assertedCell,
  functionCoverageText,
  coveredLinesText,
  branchesText,
  mutationText,
  actionText,
  warningText,
  BUCKET_LABELS,
  NO_COVERAGE,
  joinParagraphs,
  section,
  printableCommand,
  location,
  omittedLine,
  renderWarningsText,
  table,
  makeTempFolder,
  withTempFolder,
  CoverageResult,
  Bucket,
  RiskResult,
  ChangedResult,
  withFallingConfidence,
  worstFunctionsFirst,
  worstFilesFirst,
  hasNoTestEvidence,
  RECORDED_TITLE,
  evidenceText,
  recordedText,
  recordedCell,
  recordedRuns,
  renderChangedText,
  rangesOf,
  rangeText,
  lossRows,
  changeText,
  comparisonNote,
  causesText,
  trendText,
  verdict,
  renderCoverageText,
  MAX_SHARDS,
  Shard,
  TimeEstimate,
  TestResults,
  comparisonLists,
  createHeadLineMap,
  resultsText,
  reachText,
  renderRiskText,
  renderReportText,
  TESTS_RUN,
  MAX_TREND_POINTS,
  Trend,
  Comparison
};
