// The step's log. The runner obeys commands that it finds there, so everything written passes `logLine`.
import { info, notice, setFailed, setSecret, warning } from '@actions/core';
import type { Annotation } from '../render/annotations.ts';
import { logLine } from '../render/printable.ts';
import { renderReportText } from '../render/terminal/report.ts';
import { renderWarningsText } from '../render/terminal/warnings.ts';
import type { Warning } from '../schema/common.ts';
import type { Report } from '../schema/report.ts';
import { InputError } from '../support/errors.ts';
import { pluralise } from '../support/words.ts';

/** The runner keeps this many of each level from one step, and drops the rest without a word. */
const ANNOTATIONS_A_LEVEL = 10;

const ANNOTATE = { warning, notice };

export function log(message: string): void {
  info(logLine(message));
}

/** Has the runner blot `secret` out, should anything ever print it. */
export function mask(secret: string): void {
  setSecret(secret);
}

export function warn({ id, message }: Warning): void {
  warning(logLine(message), { title: `testreach: ${id}` });
}

export function fail(message: string): void {
  setFailed(message.split('\n').map(logLine).join('\n'));
}

/** A user's mistake gets its message; a bug keeps its stack. */
export function logFailure(error: unknown): void {
  if (error instanceof InputError) fail(error.message);
  else fail(`testreach failed unexpectedly: ${(error instanceof Error && error.stack) || String(error)}`);
}

export function logReport(report: Report): void {
  info(renderReportText(report) + renderWarningsText(report.warnings));
}

/** For when no check run carries them. `annotations` are ranked, and `warningsLogged` have taken room already. */
export function logAnnotations(annotations: readonly Annotation[], warningsLogged: number): void {
  const room = { warning: ANNOTATIONS_A_LEVEL - warningsLogged, notice: ANNOTATIONS_A_LEVEL };
  const shown = annotations.filter(({ level }) => room[level]-- > 0);
  for (const { level, file, start, end, title, message } of shown) {
    ANNOTATE[level](logLine(message), { title, file, startLine: start, endLine: end });
  }
  const cut = annotations.length - shown.length;
  if (cut > 0)
    log(`Not shown: ${pluralise(cut, 'more annotation')}, as a step's log has no room. See the job summary.`);
}
