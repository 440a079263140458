import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  pluralise,
  shortList
} from "./chunk-GOLOGGA3.js";
import {
  array,
  boolean,
  description,
  everyItem,
  integer,
  literal,
  maxLength,
  maxValue,
  minValue,
  nullable,
  nullish,
  number,
  object,
  optional,
  parse,
  pick,
  picklist,
  pipe,
  regex,
  safeParse,
  string,
  toLowerCase,
  transform
} from "./chunk-MTOUDO3T.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  Octokit,
  defaults,
  getOctokitOptions,
  legacyRestEndpointMethods,
  paginateRest,
  requestLog
} from "./chunk-NEU3BHUA.js";
import {
  getInput,
  info,
  notice,
  setFailed,
  setSecret,
  warning
} from "./chunk-U67CV5G5.js";
import {
  joinPath
} from "./chunk-VWE7J33Q.js";
import {
  sum,
  unique
} from "./chunk-R64VFNBZ.js";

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

// src/support/percent.ts
function percent(part, whole, decimals = 2) {
  if (whole === 0) return null;
  const scale = 10 ** decimals;
  const rounded = Math.round(part / whole * 100 * scale);
  if (part === 0 || part === whole) return rounded / scale;
  return Math.min(Math.max(rounded, 1), 100 * scale - 1) / scale;
}

// src/render/wording.ts
var unformatted = (name) => name;
function selectionVerdict(changed) {
  const { affected_tests: affected, total_test_files: total, unanalysed_test_languages: languages } = changed;
  if (total === 0)
    return languages.length > 0 ? `${listText(languages)} tests are not analysed` : "no test files found";
  const noun = changed.unanalysed_files.length > 0 ? "analysed test file" : "test file";
  return affected.length === 0 ? `no ${noun} affected` : `${affected.length} of ${pluralise(total, noun)} affected`;
}
function languagesText(rows) {
  return listText(unique(rows.map(({ language }) => language)).sort());
}
function listText(items) {
  if (items.length > 3) return shortList(items, 3);
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and ");
}
function unanalysedText(rows) {
  return `${languagesText(rows)} functions and tests are not analysed`;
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
  const cure = `${formatText(remedy.condition)}, add ${formatName(remedy.line)} to ${formatName(".github/testreach.yml")}.`;
  return `The main cause is ${formatName(file)}. ${cure}`;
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

// src/render/failures.ts
var SHOWN_FUNCTIONS = 4;
function resultsText({ passed, skipped, failures }) {
  if (passed + skipped + failures.length === 0) return "the JUnit reports contain no tests";
  return `${failures.length} failed, ${passed} passed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
function canLocateTests({ total_test_files: total, unanalysed_test_languages: others }) {
  return total > 0 || others.length === 0;
}
function reachText({ matched, reaches }, format) {
  if (reaches === null) return "unknown: the test was not found";
  if (reaches.length === 0) return "no static path";
  const names = reaches.map((row) => `${format(row)}${row.inferred ? " (inferred)" : ""}`);
  return `${matched === "file" ? "its file reaches " : ""}${shortList(names, SHOWN_FUNCTIONS)}`;
}

// src/schema/common.ts
function described(schema, text) {
  return pipe(schema, description(text));
}
var Path = described(string(), 'Relative to the repository root, with "/".');
var Sha = pipe(string(), regex(/^[0-9a-f]{40,64}$/));
var Line = pipe(number(), integer(), minValue(1));
var Count = pipe(number(), integer(), minValue(0));
var Percent = described(nullable(pipe(number(), minValue(0), maxValue(100))), "Null with no data.");
var LanguageName = pipe(string(), regex(/^[A-Z][A-Za-z +-]{0,30}#?$/));
var CodeLocation = object({ file: Path, line: Line, name: string() });
var Warning = object({
  id: described(string(), "Stable, and explained in docs/warnings.md."),
  message: string(),
  file: nullable(Path)
});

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
var UnanalysedSource = object({
  file: Path,
  language: LanguageName,
  package: Path,
  is_language_measured: described(
    boolean(),
    "False if no report has any file of its language. It is then not counted, and not in missing_from_report."
  )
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
  unanalysed_source: described(
    optional(array(UnanalysedSource), []),
    "Changed source files in languages whose functions and tests are not analysed."
  ),
  note: string(),
  warnings: array(Warning)
});
function filesWithoutData({
  missing_from_report: missing,
  unanalysed_source: others
}) {
  return [...missing, ...others.filter((row) => !row.is_language_measured).map(({ file }) => file)];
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
  const lacksData = coverage !== null && filesWithoutData(coverage).length > 0;
  const ran = coverage && !lacksData && functionsVerdict(changed.changed_functions);
  if (ran) return `${ran} (${NOT_MEASURED})`;
  const tests = changedTestsVerdict(changed) ?? unanalysedVerdict(changed);
  if (!tests) return `${whatChanged(changed)} \xB7 ${selectionVerdict(changed)}`;
  if (!coverage) return `${tests} (no coverage report)`;
  if (!lacksData) return `${tests} (${NOT_MEASURED})`;
  const count = changed.changed_functions.length === 0 && coverage.files.length > 0 ? `${pluralise(filesWithoutData(coverage).length, "file is", "files are")} ` : "";
  return `${tests} (${count}not in the coverage report)`;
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
  const { missed_changed_lines: missed, executable_changed_lines: total } = coverage;
  const missing = filesWithoutData(coverage);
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
function unanalysedVerdict({
  unanalysed_files: others,
  changed_source: analysed,
  changed_files: files
}) {
  const deleted = new Set(files.filter(({ status }) => status === "deleted").map(({ file }) => file));
  const source = others.filter(({ file, role }) => role === "source" && !deleted.has(file));
  if (source.length === 0 || analysed.length > 0) return null;
  return `${pluralise(source.length, `${languagesText(source)} source file`)} changed`;
}
function whatChanged(changed) {
  const {
    changed_files: files,
    changed_source: source,
    removed_functions: removed,
    unanalysed_files: others
  } = changed;
  const otherSource = others.filter(({ role }) => role === "source");
  if (removed.length > 0) return `${pluralise(removed.length, "function")} removed`;
  if (source.length > 0) return `No ${otherSource.length > 0 ? "analysed " : ""}function changed`;
  if (otherSource.length > 0)
    return `${pluralise(otherSource.length, `${languagesText(otherSource)} source file`)} removed`;
  if (files.length === 0) return "Nothing changed";
  const tests = [...files, ...others].filter(({ role }) => role === "test");
  if (tests.length === files.length) return "Only tests changed";
  return "No analysed source changed";
}

// src/schema/assertions.ts
var EFFECT_TYPES = [
  "ReturnValue",
  "ErrorReturn",
  "SentinelError",
  "ReceiverMutation",
  "PointerArgMutation",
  "ErrorSignal",
  "GlobalMutation",
  "WriterOutput",
  "GeneratorYield",
  "ContainerMutation",
  "FileSystemWrite",
  "FileSystemDelete",
  "FileSystemMeta",
  "Panic",
  "CallbackInvocation",
  "LogWrite",
  "AsyncGeneratorYield",
  "StdoutWrite",
  "StderrWrite",
  "EnvVarMutation",
  "TimeDependency",
  "ProcessExit"
];
var EffectType = picklist(EFFECT_TYPES);
var AssertionType = picklist(["equality", "error_check", "membership", "identity", "comparison", "generic"]);
var Effect = object({
  type: EffectType,
  line: described(Line, "The line of the first such effect in the function."),
  detail: described(nullable(string()), "What is thrown, changed or called.")
});
var Asserted = object({
  asserted: described(array(EffectType), "The function's effects that some assertion is traced to."),
  unasserted: described(
    array(Effect),
    "The effects that no test which reaches the function could be checking. Effects in neither list are unknown."
  ),
  assertions: described(
    nullable(Count),
    "The number of assertions in the tests that reach the function. Null if none was found but there may be some."
  )
});
var Mapping = object({
  test_function: string(),
  test_file: Path,
  assertion_location: described(string(), "path:line"),
  assertion_type: AssertionType,
  target_function: string(),
  target_package: described(string(), "The target's module, as its language names it."),
  side_effect_type: EffectType,
  confidence: described(
    Count,
    "90 by name (70 if the letter case differs), 80 by a direct call, 75 through a helper, 60 through a test harness."
  ),
  ...CodeLocation.entries
});
var AssertionsResult = object({
  mappings: described(array(Mapping), "A row for each assertion. file, line and name locate its target."),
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
var UnanalysedFile = object({
  file: Path,
  language: LanguageName,
  role: described(FileRole, "By the conventions of its language.")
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
  unanalysed_files: described(
    optional(array(UnanalysedFile), []),
    'Changed code in languages whose functions and tests are not analysed. In changed_files, its role is "other".'
  ),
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
  unanalysed_test_languages: described(
    optional(array(LanguageName), []),
    "The languages of tests that are not analysed, and so are never selected or counted."
  ),
  selection: described(
    picklist(["none", "some", "all"]),
    'Of the analysed tests. If the repository has only others, it is "all" unless just prose changed.'
  ),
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

// src/render/terminal/recorded.ts
function recordedColumns(rows) {
  if (!rows.some(({ recorded }) => recorded)) return [];
  return [{ title: RECORDED_TITLE, cell: (row) => recordedCell(row, rows) }];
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
function coverageParagraphs(coverage) {
  const others = coverage.unanalysed_source;
  const partial = coverage.files.flatMap(
    ({ file, partial_branches }) => partial_branches.map(({ line, taken, total }) => `${file}:${line}: ${taken} of ${total} taken`)
  );
  return [
    section(`Coverage, from ${coverage.artifact_paths.join(", ")}`, table(COLUMNS, worstFilesFirst(coverage.files))),
    coverage.changed_branches > 0 ? [branchesText(coverage), ...partial.map((line) => `  ${line}`)] : [],
    section("Not in the coverage report, so not counted", filesWithoutData(coverage)),
    others.length > 0 ? [`${unanalysedText(others)}.`] : []
  ];
}

// src/render/terminal/risk.ts
function bucketParagraph(summary) {
  const { buckets, attribution, total_functions: total } = summary;
  if (total === 0) return ["No source functions were found in the languages that are analysed."];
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

// src/render/terminal/runs.ts
function failureParagraph(results, showsReach) {
  const rows = results.failures.flatMap((row) => [
    `  ${testLabel(row)}`,
    ...row.message ? [`    ${row.message}`] : [],
    ...showsReach ? [`    Changed functions: ${reachText(row, ({ name }) => name)}`] : []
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
    results ? failureParagraph(results, canLocateTests(changed)) : [],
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

// src/render/terminal/warnings.ts
function renderWarningsText(warnings) {
  return joinParagraphs([warnings.map((warning2) => `warning: ${warningText(warning2)} [${warning2.id}]`)]);
}

// src/action/log.ts
var MAX_ANNOTATIONS_PER_LEVEL = 10;
var ANNOTATE = { warning, notice };
function log(message) {
  info(logLine(message));
}
function mask(secret) {
  setSecret(secret);
}
function warn({ id, message }) {
  warning(logLine(message), { title: `testreach: ${id}` });
}
function fail(message) {
  setFailed(message.split("\n").map(logLine).join("\n"));
}
function logFailure(error) {
  if (error instanceof InputError) fail(error.message);
  else fail(`testreach failed unexpectedly: ${error instanceof Error && error.stack || String(error)}`);
}
function logReport(report) {
  info(renderReportText(report) + renderWarningsText(report.warnings));
}
function logAnnotations(annotations, warningsLogged) {
  const remaining = { warning: MAX_ANNOTATIONS_PER_LEVEL - warningsLogged, notice: MAX_ANNOTATIONS_PER_LEVEL };
  const shown = annotations.filter(({ level }) => remaining[level]-- > 0);
  for (const { level, file, start, end, title, message } of shown) {
    ANNOTATE[level](logLine(message), { title, file, startLine: start, endLine: end });
  }
  const omitted = annotations.length - shown.length;
  if (omitted > 0)
    log(`Not shown: ${pluralise(omitted, "more annotation")}, because a step may only log a few. See the job summary.`);
}

// src/action/inputs.ts
import { isAbsolute, sep } from "node:path";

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

// src/render/annotations.ts
var MAX_NAME_LENGTH2 = 200;
var ANNOTATORS = {
  "missed-lines": missedLines,
  "surviving-mutants": survivingMutants,
  "unattributed-functions": unattributedFunctions,
  "partial-branches": partialBranches
};
var ANNOTATION_KINDS = Object.keys(ANNOTATORS);
function renderAnnotations(report, kinds) {
  const head = createHeadLineMap(report.head_lines);
  return ANNOTATION_KINDS.filter((kind) => kinds.includes(kind)).flatMap((kind) => ANNOTATORS[kind](report, head));
}
function missedLines({ coverage }, head) {
  const annotations = worstFilesFirst(coverage?.files ?? []).flatMap(
    ({ file, missed_lines }) => head.ranges(file, missed_lines).map((range) => missedRange(head.file(file), range))
  );
  return annotations.sort((a, b) => b.end - b.start - (a.end - a.start));
}
function missedRange(file, range) {
  const lines = `${range.start === range.end ? "Line" : "Lines"} ${rangeText(range)}`;
  const message = `${lines} did not run under the tests in the coverage report.`;
  return { file, ...range, level: "warning", title: "Changed code not covered", message };
}
function survivingMutants({ mutation }, head) {
  return (mutation?.survivors ?? []).map(({ file, line, end_line, description: description2 }) => ({
    file: head.file(file),
    ...head.nearestRange(file, line, end_line),
    level: "warning",
    title: "Mutant survived",
    message: `No test failed after this edit: ${shortened(printable(description2), MAX_NAME_LENGTH2)}`
  }));
}
function unattributedFunctions({ changed }, head) {
  return changed.changed_functions.filter(hasNoTestEvidence).map((row) => ({
    file: head.file(row.file),
    ...head.nearestRange(row.file, row.line),
    // Static attribution can miss a test, so this is a warning only if coverage confirms that the function never ran.
    level: row.execution === "never_ran" ? "warning" : "notice",
    title: "No static test attribution",
    message: unattributedMessage(row)
  }));
}
function unattributedMessage(row) {
  const caveat = row.execution === null ? " A test may still reach it in a way that static analysis cannot see." : "";
  return `Changed function ${shortened(printable(row.name), MAX_NAME_LENGTH2)}: ${attributionText(row)}.${caveat}`;
}
function partialBranches({ coverage }, head) {
  return (coverage?.files ?? []).flatMap(
    ({ file, partial_branches }) => partial_branches.flatMap(({ line, taken, total }) => {
      const start = head.line(file, line);
      if (start === null) return [];
      const verb = taken === 1 ? "was" : "were";
      const message = `Line ${start} ran, but only ${taken} of its ${total} branches ${verb} taken.`;
      return [{ file: head.file(file), start, end: start, level: "notice", title: "Branch not taken", message }];
    })
  );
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

// src/action/inputs.ts
var DEFAULT_ANNOTATION_LIMIT = 50;
var MAX_KEY_LENGTH = 100;
var SHARD_COUNT = `a whole number from 1 to ${MAX_SHARDS}`;
var ANNOTATION_WORDS = new Map([
  ["all", ANNOTATION_KINDS],
  ["none", []],
  ...ANNOTATION_KINDS.map((kind) => [kind, [kind]])
]);
var Text = optional(string());
var Flag = pipe(
  string(),
  toLowerCase(),
  picklist(["true", "false"], "true or false"),
  transform((word) => word === "true")
);
var Lines = pipe(
  string(),
  transform((text) => text.split("\n").flatMap((line) => line.trim() || []))
);
var Recordings = pipe(
  string(),
  transform((text) => text === "none" ? text : parse(Lines, text === "auto" ? "" : text))
);
var Percentage = pipe(
  string(),
  regex(/^\d+(\.\d+)?%?$/, "a number from 0 to 100"),
  transform(Number.parseFloat),
  maxValue(100, "a number from 0 to 100")
);
var ShardCount = pipe(
  string(),
  regex(/^[1-9]\d*$/, SHARD_COUNT),
  transform(Number),
  maxValue(MAX_SHARDS, SHARD_COUNT)
);
var Annotations = pipe(
  string(),
  transform((text) => text.split(/[\s,]+/).filter(Boolean)),
  everyItem(
    (word) => isCount(word) || ANNOTATION_WORDS.has(word),
    `any of ${[...ANNOTATION_WORDS.keys()].join(", ")}, and a maximum number to show`
  ),
  transform(toAnnotationChoice)
);
var Key = pipe(
  string(),
  regex(new RegExp(`^\\P{Cc}{0,${MAX_KEY_LENGTH}}$`, "u"), `one line of at most ${MAX_KEY_LENGTH} characters`)
);
var ArtifactName = pipe(string(), regex(/^[^":<>|*?\\/\p{Cc}]+$/u, 'a name without any of " : < > | * ? \\ /'));
var Inputs = object({
  "github-token": optional(string(), ""),
  coverage: optional(Lines, ""),
  "source-root": Text,
  "base-ref": Text,
  "working-directory": optional(string(), "."),
  config: Text,
  "detect-spawns": optional(Flag),
  comment: optional(Flag, "true"),
  "comment-key": optional(Key, ""),
  check: optional(Flag, "true"),
  annotations: optional(Annotations, "all"),
  artifact: optional(Flag, "true"),
  "artifact-name": optional(ArtifactName),
  "min-changed-line-coverage": optional(Percentage),
  "fail-on-missing-coverage": optional(Flag, "false"),
  "require-test-changes": optional(Flag, "false"),
  "mutation-results": Text,
  junit: optional(Lines, ""),
  shards: optional(ShardCount),
  timings: optional(Lines, ""),
  "base-report": optional(string(), "auto"),
  "tests-run": optional(picklist(TESTS_RUN, "auto, all or affected"), "auto"),
  "max-coverage-drop": optional(Percentage),
  recording: optional(Recordings, "auto")
});
var SetupInputs = object({
  ...pick(Inputs, ["github-token", "base-ref", "working-directory", "comment-key"]).entries,
  recording: optional(picklist(["auto", "none"], "auto or none"), "auto")
});
var INPUT_NAMES = Object.keys(Inputs.entries);
var SETUP_INPUT_NAMES = Object.keys(SetupInputs.entries);
function readInputs() {
  return read(Inputs, INPUT_NAMES);
}
function readSetupInputs() {
  return read(SetupInputs, SETUP_INPUT_NAMES);
}
function read(schema, names) {
  const given = Object.fromEntries(names.map((name) => [name, getInput(name) || void 0]));
  const result = safeParse(schema, given, { abortPipeEarly: true });
  if (result.success) return result.output;
  const messages = result.issues.map(({ path, message }) => {
    const name = String(path?.[0].key);
    return `The input "${name}" is ${JSON.stringify(given[name])}, but must be ${message}.`;
  });
  throw new InputError(messages.join(" "));
}
function artifactName({ "artifact-name": name, "comment-key": key }) {
  return name ?? withKey("testreach-report", key);
}
function baseArtifactName({ "comment-key": key }) {
  return withKey("testreach-base", key);
}
function recordingArtifactName({ "comment-key": key }) {
  return withKey("testreach-recording", key);
}
function withKey(name, key) {
  return key ? `${name}-${encodeURIComponent(key).replaceAll("*", "%2A")}` : name;
}
function toRepositoryPath(prefix, path) {
  return isAbsolute(path) ? path : joinPath(prefix, path.replaceAll(sep, "/"));
}
function toAnnotationChoice(words) {
  const named = words.filter((word) => !isCount(word));
  return {
    kinds: named.length > 0 ? named.flatMap((word) => ANNOTATION_WORDS.get(word) ?? []) : ANNOTATION_KINDS,
    limit: Number(words.findLast(isCount) ?? DEFAULT_ANNOTATION_LIMIT)
  };
}
function isCount(word) {
  return /^\d+$/.test(word);
}

// src/github/artifact.ts
import { randomBytes } from "node:crypto";
import { dirname } from "node:path";

// node_modules/fflate/esm/index.mjs
import { createRequire } from "module";
var require2 = createRequire("/");
var _a;
var Worker;
var isMarkedAsUntransferable;
try {
  _a = require2("worker_threads"), Worker = _a.Worker, isMarkedAsUntransferable = _a.isMarkedAsUntransferable;
} catch (e) {
}
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  1,
  2,
  2,
  2,
  2,
  3,
  3,
  3,
  3,
  4,
  4,
  4,
  4,
  5,
  5,
  5,
  5,
  0,
  /* unused */
  0,
  0,
  /* impossible */
  0
]);
var fdeb = new u8([
  0,
  0,
  0,
  0,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  5,
  6,
  6,
  7,
  7,
  8,
  8,
  9,
  9,
  10,
  10,
  11,
  11,
  12,
  12,
  13,
  13,
  /* unused */
  0,
  0
]);
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
var freb = function(eb, start) {
  var b = new u16(31);
  for (var i2 = 0; i2 < 31; ++i2) {
    b[i2] = start += 1 << eb[i2 - 1];
  }
  var r = new i32(b[30]);
  for (var i2 = 1; i2 < 30; ++i2) {
    for (var j = b[i2]; j < b[i2 + 1]; ++j) {
      r[j] = j - b[i2] << 5 | i2;
    }
  }
  return { b, r };
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
var fd = _b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (i = 0; i < 32768; ++i) {
  x = (i & 43690) >> 1 | (i & 21845) << 1;
  x = (x & 52428) >> 2 | (x & 13107) << 2;
  x = (x & 61680) >> 4 | (x & 3855) << 4;
  rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var x;
var i;
var hMap = (function(cd, mb, r) {
  var s = cd.length;
  var i2 = 0;
  var l = new u16(mb);
  for (; i2 < s; ++i2) {
    if (cd[i2])
      ++l[cd[i2] - 1];
  }
  var le = new u16(mb);
  for (i2 = 1; i2 < mb; ++i2) {
    le[i2] = le[i2 - 1] + l[i2 - 1] << 1;
  }
  var co;
  if (r) {
    co = new u16(1 << mb);
    var rvb = 15 - mb;
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        var sv = i2 << 4 | cd[i2];
        var r_1 = mb - cd[i2];
        var v = le[cd[i2] - 1]++ << r_1;
        for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
          co[rev[v] >> rvb] = sv;
        }
      }
    }
  } else {
    co = new u16(s);
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        co[i2] = rev[le[cd[i2] - 1]++] >> 15 - cd[i2];
      }
    }
  }
  return co;
});
var flt = new u8(288);
for (i = 0; i < 144; ++i)
  flt[i] = 8;
var i;
for (i = 144; i < 256; ++i)
  flt[i] = 9;
var i;
for (i = 256; i < 280; ++i)
  flt[i] = 7;
var i;
for (i = 280; i < 288; ++i)
  flt[i] = 8;
var i;
var fdt = new u8(32);
for (i = 0; i < 32; ++i)
  fdt[i] = 5;
var i;
var flrm = /* @__PURE__ */ hMap(flt, 9, 1);
var fdrm = /* @__PURE__ */ hMap(fdt, 5, 1);
var max = function(a) {
  var m = a[0];
  for (var i2 = 1; i2 < a.length; ++i2) {
    if (a[i2] > m)
      m = a[i2];
  }
  return m;
};
var bits = function(d, p, m) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
};
var bits16 = function(d, p) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
};
var shft = function(p) {
  return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  return new u8(v.subarray(s, e));
};
var ec = [
  "unexpected EOF",
  "invalid block type",
  "invalid length/literal",
  "invalid distance",
  "stream finished",
  "no stream handler",
  ,
  // determined by compression function
  "no callback",
  "invalid UTF-8 data",
  "invalid extra field",
  "date not in range 1980-2099",
  "filename too long",
  "stream finishing",
  "invalid zip data",
  // determined by unknown compression method
  "comment too long"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var inflt = function(dat, st, buf, dict) {
  var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
  var noBuf = !buf, fst = st.i;
  var resize = noBuf || fst != 2;
  var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
  if (!sl || final && !lm)
    return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
  if (noBuf)
    buf = new u8(sl * 3);
  var cbuf = function(l2) {
    var bl = buf.length;
    if (l2 > bl) {
      var nbuf = new u8(Math.max(bl * 2, l2));
      nbuf.set(buf);
      buf = nbuf;
    }
  };
  do {
    if (!lm) {
      final = bits(dat, pos, 1);
      var type = bits(dat, pos + 1, 3);
      pos += 3;
      if (!type) {
        var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
        if (t > sl) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + l);
        buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
        st.b = bt += l, st.p = pos = t * 8, st.f = final;
        continue;
      } else if (type == 1)
        lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
      else if (type == 2) {
        var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
        var tl = hLit + bits(dat, pos + 5, 31) + 1;
        pos += 14;
        var ldt = new u8(tl);
        var clt = new u8(19);
        for (var i2 = 0; i2 < hcLen; ++i2) {
          clt[clim[i2]] = bits(dat, pos + i2 * 3, 7);
        }
        pos += hcLen * 3;
        var clb = max(clt), clbmsk = (1 << clb) - 1;
        var clm = hMap(clt, clb, 1);
        for (var i2 = 0; i2 < tl; ) {
          var r = clm[bits(dat, pos, clbmsk)];
          pos += r & 15;
          var s = r >> 4;
          if (s < 16) {
            ldt[i2++] = s;
          } else {
            var c = 0, n = 0;
            if (s == 16)
              n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i2 - 1];
            else if (s == 17)
              n = 3 + bits(dat, pos, 7), pos += 3;
            else if (s == 18)
              n = 11 + bits(dat, pos, 127), pos += 7;
            while (n--)
              ldt[i2++] = c;
          }
        }
        var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
        lbt = max(lt);
        dbt = max(dt);
        lm = hMap(lt, lbt, 1);
        dm = hMap(dt, dbt, 1);
      } else
        err(1);
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
    }
    if (resize)
      cbuf(bt + 131072);
    var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
    var lpos = pos;
    for (; ; lpos = pos) {
      var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
      pos += c & 15;
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
      if (!c)
        err(2);
      if (sym < 256)
        buf[bt++] = sym;
      else if (sym == 256) {
        lpos = pos, lm = null;
        break;
      } else {
        var add = sym - 254;
        if (sym > 264) {
          var i2 = sym - 257, b = fleb[i2];
          add = bits(dat, pos, (1 << b) - 1) + fl[i2];
          pos += b;
        }
        var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
        if (!d)
          err(3);
        pos += d & 15;
        var dt = fd[dsym];
        if (dsym > 3) {
          var b = fdeb[dsym];
          dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
        }
        if (pos > tbts) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + 131072);
        var end = bt + add;
        if (bt < dt) {
          var shift = dl - dt, dend = Math.min(dt, end);
          if (shift + bt < 0)
            err(3);
          for (; bt < dend; ++bt)
            buf[bt] = dict[shift + bt];
        }
        for (; bt < end; ++bt)
          buf[bt] = buf[bt - dt];
      }
    }
    st.l = lm, st.p = lpos, st.b = bt, st.f = final;
    if (lm)
      final = 1, st.m = lbt, st.d = dm, st.n = dbt;
  } while (!final && (resize || bt < buf.length));
  return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
var et = /* @__PURE__ */ new u8(0);
var b2 = function(d, b) {
  return d[b] | d[b + 1] << 8;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var b8 = function(d, b) {
  return b4(d, b) + b4(d, b + 4) * 4294967296;
};
function inflateSync(data, opts) {
  return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
var td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
var tds = 0;
try {
  td.decode(et, { stream: true });
  tds = 1;
} catch (e) {
}
var dutf8 = function(d) {
  for (var r = "", i2 = 0; ; ) {
    var c = d[i2++];
    var eb = (c > 127) + (c > 223) + (c > 239);
    if (i2 + eb > d.length)
      return { s: r, r: slc(d, i2 - 1) };
    if (!eb)
      r += String.fromCharCode(c);
    else if (eb == 3) {
      c = ((c & 15) << 18 | (d[i2++] & 63) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63) - 65536, r += String.fromCharCode(55296 | c >> 10, 56320 | c & 1023);
    } else if (eb & 1)
      r += String.fromCharCode((c & 31) << 6 | d[i2++] & 63);
    else
      r += String.fromCharCode((c & 15) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63);
  }
};
function strFromU8(dat, latin1) {
  if (latin1) {
    var r = "";
    for (var i2 = 0; i2 < dat.length; i2 += 16384)
      r += String.fromCharCode.apply(null, dat.subarray(i2, i2 + 16384));
    return r;
  } else if (td) {
    return td.decode(dat);
  } else {
    var _a2 = dutf8(dat), s = _a2.s, r = _a2.r;
    if (r.length)
      err(8);
    return s;
  }
}
var slzh = function(d, b) {
  return b + 30 + b2(d, b + 26) + b2(d, b + 28);
};
var dzs = function(d, u, c) {
  return u ? strFromU8(d) : c ? c(d) : strFromU8(d, true);
};
var rzd = function(e) {
  return new Date((e >> 25) + 1980, (e >> 21 & 15) - 1, e >> 16 & 31, e >> 11 & 31, e >> 5 & 63, (e & 31) << 1);
};
var zh = function(d, b, c) {
  var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl;
  var _a2 = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a2[0], su = _a2[1], off = _a2[2];
  return [b2(d, b + 10), rzd(b4(d, b + 12)), sc, su, fn, es + efl + b2(d, b + 32), b4(d, b + 38), off];
};
var z64hs = function(d, b, l, sc, su, off) {
  var nsc = sc == 4294967295, nsu = su == 4294967295, noff = off == 4294967295, e = b + l;
  var nf = nsc + nsu + noff;
  if (nf) {
    for (; b + 4 < e; b += 4 + b2(d, b + 2)) {
      if (b2(d, b) == 1) {
        return [
          nsc ? b8(d, b + 4 + 8 * nsu) : sc,
          nsu ? b8(d, b + 4) : su,
          noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
          1
        ];
      }
    }
  }
  return [sc, su, off, 0];
};
function unzipSync(data, opts) {
  var files = /* @__PURE__ */ Object.create(null);
  var l = data.length;
  var e = l - 22;
  for (; b4(data, e) != 101010256; --e) {
    if (e < 0 || l - e > 65558)
      err(13);
  }
  ;
  var c = b2(data, e + 8);
  var o = b4(data, e + 16);
  if (b4(data, e - 20) == 117853008) {
    var ze = b8(data, e - 12);
    if (b4(data, ze) == 101075792) {
      c = b4(data, ze + 32);
      o = b8(data, ze + 48);
    }
  }
  if (!c)
    return files;
  var fltr = opts && opts.filter;
  var fnd = opts && opts.filenameDecoder;
  for (var i2 = 0; i2 < c; ++i2) {
    var _a2 = zh(data, o, fnd), c_1 = _a2[0], mtm = _a2[1], sc = _a2[2], su = _a2[3], fn = _a2[4], no = _a2[5], ea = _a2[6], off = _a2[7], b = slzh(data, off);
    o = no;
    if (o > l || b + sc > l || c_1 == 8 && su > sc * 1032)
      err(13);
    if (!fltr || fltr({
      name: fn,
      compression: c_1,
      mtime: mtm,
      attrs: ea,
      size: sc,
      originalSize: su
    })) {
      if (!c_1)
        files[fn] = slc(data, b, b + sc);
      else if (c_1 == 8)
        files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) });
      else
        err(14, "unknown compression type " + c_1);
    }
  }
  return files;
}

// src/github/artifact.ts
var REPORT_FILE = "report.json";
var BASE_REPORT_FILE = "base-report.json";
var RECORDING_FILE = "recording.json";
var INDEX_FILE = "index";
var MAX_REPORT_BYTES = 32 * 2 ** 20;
var COLLISION_SUFFIX = /\.[0-9a-f]{8}$/;
function uploadReport(name, path) {
  return uploadFile(name, path).catch((error) => {
    if (!isNameTaken(error)) throw error;
    return uploadFile(`${name}.${randomBytes(4).toString("hex")}`, path);
  });
}
async function uploadFile(name, path) {
  const { default: client } = await import("./artifact-D7XLDFXS.js");
  await client.uploadArtifact(name, [path], dirname(path));
  return name;
}
async function uploadQuietly(name, path, days) {
  const { uploadArtifact } = await import("./upload-artifact-B5BGNS3K.js");
  const retentionDays = Math.min(days, Number(process.env.GITHUB_RETENTION_DAYS) || days);
  await uploadArtifact(name, [path], dirname(path), { retentionDays });
}
function explainUploadFailure(error) {
  return isNameTaken(error) ? 'Another job of this run has uploaded one. Give each job its own "comment-key".' : `${messageOf(error).replace(/\.$/, "")}. Run the job again.`;
}
function isNameTaken(error) {
  return messageOf(error).includes("(409)");
}
async function downloadReport(github, runId, name) {
  const { api, repo, retry } = github;
  const { listWorkflowRunArtifacts } = api.rest.actions;
  const all = await retry(() => api.paginate(listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 }));
  const [newest] = all.filter(
    (artifact) => !artifact.expired && [artifact.name, artifact.name.replace(COLLISION_SUFFIX, "")].includes(name)
  ).sort((a, b) => Date.parse(b.created_at ?? "") - Date.parse(a.created_at ?? "") || b.id - a.id);
  const cures = {
    missing: `Check that "artifact-name" names testreach's artifact.`,
    tooLarge: "Read the first run's job summary instead."
  };
  return newest ? downloadFile(github, newest, REPORT_FILE, cures) : null;
}
async function downloadFile(github, artifact, file, limits) {
  return new TextDecoder().decode(await downloadBytes(github, artifact, file, limits));
}
async function downloadBytes({ api, repo, retry }, artifact, file, limits) {
  checkSize(artifact.size_in_bytes, limits);
  const request = { ...repo, artifact_id: artifact.id, archive_format: "zip" };
  const { data } = await retry(() => api.rest.actions.downloadArtifact(request));
  return unzipFile(new Uint8Array(data), file, limits);
}
function unzipFile(archive, file, limits) {
  let unpackedBytes = 0;
  const { [file]: content } = unzipSync(archive, {
    // fflate unpacks no more than the size that an entry declares. Sizes are added up because an archive can list the
    // same name many times.
    filter: ({ name, originalSize }) => {
      if (name !== file) return false;
      unpackedBytes += originalSize;
      checkSize(unpackedBytes, limits);
      return true;
    }
  });
  if (!content) throw new InputError(`It has no ${file}. ${limits.missing}`);
  return content;
}
function checkSize(bytes, { maxBytes = MAX_REPORT_BYTES, tooLarge }) {
  if (bytes > maxBytes) throw new InputError(`It is larger than the limit of ${maxBytes / 2 ** 20} MiB. ${tooLarge}`);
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

// node_modules/@octokit/rest/dist-src/version.js
var VERSION = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION}`
  }
);

// src/github/retry.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/failure.ts
function isHttpError(error) {
  return error instanceof Error && "status" in error && typeof error.status === "number";
}
function isRateLimit({ status, message, response }) {
  if (status !== 403) return status === 429;
  const headers = response?.headers ?? {};
  return "retry-after" in headers || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(message);
}

// src/github/retry.ts
var MAX_ATTEMPTS = 4;
var FIRST_DELAY_MS = 500;
var RATE_LIMIT_DELAY_MS = 6e4;
var RETRY_PERIOD_MS = 9e4;
function createRetry() {
  const deadline = Date.now() + RETRY_PERIOD_MS;
  return async (request, findEarlierResult) => {
    for (let attempt = 1; ; attempt++) {
      try {
        const earlierResult = attempt > 1 ? await findEarlierResult?.() : null;
        return earlierResult ?? await request();
      } catch (error) {
        const delay = isHttpError(error) ? retryDelay(error, attempt) : null;
        if (delay === null || attempt === MAX_ATTEMPTS || Date.now() + delay > deadline) throw error;
        await sleep(delay);
      }
    }
  };
}
function retryDelay(error, attempt) {
  if (error.status < 500 && !isRateLimit(error)) return null;
  const headers = error.response?.headers ?? {};
  const retryAfter = Number(headers["retry-after"]);
  if (retryAfter >= 0) return retryAfter * 1e3;
  if (error.status >= 500) return FIRST_DELAY_MS * 2 ** (attempt - 1);
  const reset = headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) : Number.NaN;
  return reset >= 0 ? Math.max(reset * 1e3 - Date.now(), FIRST_DELAY_MS) : RATE_LIMIT_DELAY_MS;
}

// src/github/client.ts
var REQUEST_TIMEOUT_MS = 3e4;
var LOG = { debug() {
}, info() {
}, warn: console.warn, error() {
} };
function connect(token, repo) {
  if (!token) throw new InputError(`The input "github-token" is empty. Leave it out to use the job's own token.`);
  const api = new Octokit2(getOctokitOptions(token, { ...defaults, userAgent: "testreach", log: LOG }));
  api.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  return { api, repo, retry: createRetry() };
}
async function tokenLogin({ api }) {
  const { viewer } = await api.graphql("{ viewer { login } }");
  return viewer.login;
}

// src/github/advice.ts
var SETTINGS = {
  "actions: read": "Actions: Read-only",
  "checks: write": "Checks: Read and write",
  "pull-requests: write": "Pull requests: Read and write"
};
var JOB_LOGIN = "github-actions[bot]";
var USE_JOB_TOKEN = `leave "github-token" out to use the job's own token`;
var FORK_ADVICE = `A pull request from a fork has a read-only token: see "Forks" in testreach's docs/action.md.`;
async function explainFailure(error, needed, token, repo) {
  if (!isHttpError(error)) return messageOf(error);
  const reason = error.message.replace(/ - https:\S+$/, "");
  const cause = error.response ? `GitHub answered ${error.status} (${reason})` : `GitHub did not respond (${reason})`;
  return `${cause}. ${generalAdvice(error) ?? permissionAdvice(await kindOf(token, repo, error), needed)}`;
}
function generalAdvice(error) {
  if (isRateLimit(error)) return "The token is rate limited. Run the job again later.";
  if (error.status >= 500) return "Run the job again when GitHub can be reached.";
  if (error.status === 401) return 'Check the input "github-token".';
  if (error.status !== 403 && error.status !== 404) return "If this persists, report it as a bug in testreach.";
  if (/SAML enforcement/.test(error.message))
    return `Authorise the token for the organisation's single sign-on, or ${USE_JOB_TOKEN}.`;
  return null;
}
function permissionAdvice(kind, needed) {
  if (kind === "job")
    return `Give the job the permission "${needed}".${needed.endsWith("write") ? ` ${FORK_ADVICE}` : ""}`;
  const setting = `access to this repository and the permission "${SETTINGS[needed]}"`;
  if (kind === "app") return `Give the token's GitHub App ${setting}, or ${USE_JOB_TOKEN}.`;
  if (needed === "checks: write")
    return `A personal access token cannot write a check run. Set "check: false", or ${USE_JOB_TOKEN}.`;
  if (kind === "fine-grained") return `Give the fine-grained token ${setting}, or ${USE_JOB_TOKEN}.`;
  return `Give the classic token the scope "repo" and its owner access to this repository, or ${USE_JOB_TOKEN}.`;
}
async function kindOf(token, repo, { message }) {
  if (token.startsWith("github_pat_") || /by personal access token/.test(message)) return "fine-grained";
  if (/^(?:gh[po]_|[0-9a-f]{40}$)/.test(token) || /via a GitHub App/.test(message)) return "classic";
  if (token.startsWith("ghu_")) return "app";
  const login = await tokenLogin(connect(token, repo)).catch(() => JOB_LOGIN);
  return login === JOB_LOGIN ? "job" : "app";
}

export {
  printable,
  shortened,
  effectWords,
  percent,
  languagesText,
  timeText,
  wholeSuiteText,
  percentText,
  inferredCount,
  attributionText,
  assertedCell,
  functionCoverageText,
  coveredLinesText,
  branchesText,
  mutationText,
  warningText,
  BUCKET_LABELS,
  lossRows,
  changeText,
  comparisonNote,
  causesText,
  trendText,
  rangeText,
  resultsText,
  canLocateTests,
  reachText,
  described,
  Path,
  Sha,
  Line,
  Count,
  Percent,
  Warning,
  CoverageResult,
  filesWithoutData,
  verdict,
  EFFECT_TYPES,
  Bucket,
  RiskResult,
  ChangedResult,
  withFallingConfidence,
  worstFunctionsFirst,
  worstFilesFirst,
  RECORDED_TITLE,
  evidenceText,
  recordedCell,
  log,
  mask,
  warn,
  fail,
  logFailure,
  logReport,
  logAnnotations,
  createHeadLineMap,
  renderAnnotations,
  MAX_TREND_POINTS,
  Trend,
  Comparison,
  Shard,
  TimeEstimate,
  TestResults,
  readInputs,
  readSetupInputs,
  artifactName,
  baseArtifactName,
  recordingArtifactName,
  toRepositoryPath,
  REPORT_FILE,
  BASE_REPORT_FILE,
  RECORDING_FILE,
  INDEX_FILE,
  uploadReport,
  uploadFile,
  uploadQuietly,
  explainUploadFailure,
  isNameTaken,
  downloadReport,
  downloadFile,
  downloadBytes,
  makeTempFolder,
  withTempFolder,
  isHttpError,
  connect,
  tokenLogin,
  explainFailure
};
