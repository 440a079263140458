import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  getInput,
  info,
  notice,
  setFailed,
  setSecret,
  warning
} from "./chunk-HDH2U65R.js";
import {
  MAX_SHARDS,
  attributionText,
  createHeadLineMap,
  hasNoTestEvidence,
  logLine,
  printable,
  rangeText,
  renderReportText,
  renderWarningsText,
  shortened,
  worstFilesFirst
} from "./chunk-JMYHY4BD.js";
import {
  everyItem,
  maxValue,
  object,
  optional,
  picklist,
  pipe,
  regex,
  safeParse,
  string,
  toLowerCase,
  transform
} from "./chunk-WE4USIDA.js";
import {
  pluralise
} from "./chunk-GOLOGGA3.js";
import {
  InputError
} from "./chunk-SJOSDGVD.js";
import {
  joinPath
} from "./chunk-ZCQMLIZW.js";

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

// src/render/annotations.ts
var MAX_NAME_LENGTH = 200;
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
  return (mutation?.survivors ?? []).map(({ file, line, end_line, description }) => ({
    file: head.file(file),
    ...head.nearestRange(file, line, end_line),
    level: "warning",
    title: "Mutant survived",
    message: `No test failed after this edit: ${shortened(printable(description), MAX_NAME_LENGTH)}`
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
  return `Changed function ${shortened(printable(row.name), MAX_NAME_LENGTH)}: ${attributionText(row)}.${caveat}`;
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
  timings: optional(Lines, "")
});
var INPUT_NAMES = Object.keys(Inputs.entries);
function readInputs() {
  const given = Object.fromEntries(INPUT_NAMES.map((name) => [name, getInput(name) || void 0]));
  const result = safeParse(Inputs, given, { abortPipeEarly: true });
  if (result.success) return result.output;
  const messages = result.issues.map(({ path, message }) => {
    const name = String(path?.[0].key);
    return `The input "${name}" is ${JSON.stringify(given[name])}, but must be ${message}.`;
  });
  throw new InputError(messages.join(" "));
}
function artifactName({ "artifact-name": name, "comment-key": key }) {
  return name ?? (key ? `testreach-report-${encodeURIComponent(key).replaceAll("*", "%2A")}` : "testreach-report");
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

export {
  log,
  mask,
  warn,
  fail,
  logFailure,
  logReport,
  logAnnotations,
  renderAnnotations,
  readInputs,
  artifactName,
  toRepositoryPath
};
