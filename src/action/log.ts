// Writes to the step's log. The runner executes workflow commands such as `::error::` that it finds there, so messages
// are escaped with `logLine` first.
import { info, notice, setFailed, setSecret, warning } from '@actions/core';
import type { Annotation } from '../render/annotations.ts';
import { logLine } from '../render/printable.ts';
import { renderReportText } from '../render/terminal/report.ts';
import { renderWarningsText } from '../render/terminal/warnings.ts';
import type { Warning } from '../schema/common.ts';
import type { Report } from '../schema/report.ts';
import { InputError } from '../support/errors.ts';
import { pluralise } from '../support/words.ts';

/** The runner keeps this many annotations of each level from one step, and silently drops the rest. */
const MAX_ANNOTATIONS_PER_LEVEL = 10;

const ANNOTATE = { warning, notice };

export function log(message: string): void {
  info(logLine(message));
}

/** Tells the runner to replace `secret` with `***` wherever it appears in the log. */
export function mask(secret: string): void {
  setSecret(secret);
}

export function warn({ id, message }: Warning): void {
  warning(logLine(message), { title: `testreach: ${id}` });
}

export function fail(message: string): void {
  setFailed(message.split('\n').map(logLine).join('\n'));
}

/** Fails the step. An InputError is shown as its message. Any other error is a bug, so its stack is shown. */
export function logFailure(error: unknown): void {
  if (error instanceof InputError) fail(error.message);
  else fail(`testreach failed unexpectedly: ${(error instanceof Error && error.stack) || String(error)}`);
}

export function logReport(report: Report): void {
  info(renderReportText(report) + renderWarningsText(report.warnings));
}

/**
 * Logs the annotations that were not sent to a check run, as many as the runner keeps. `annotations` are in order of
 * importance. `warningsLogged` is the number of warnings that already count towards the limit.
 */
export function logAnnotations(annotations: readonly Annotation[], warningsLogged: number): void {
  const remaining = { warning: MAX_ANNOTATIONS_PER_LEVEL - warningsLogged, notice: MAX_ANNOTATIONS_PER_LEVEL };
  const shown = annotations.filter(({ level }) => remaining[level]-- > 0);
  for (const { level, file, start, end, title, message } of shown) {
    ANNOTATE[level](logLine(message), { title, file, startLine: start, endLine: end });
  }
  const omitted = annotations.length - shown.length;
  if (omitted > 0)
    log(`Not shown: ${pluralise(omitted, 'more annotation')}, because a step may only log a few. See the job summary.`);
}
