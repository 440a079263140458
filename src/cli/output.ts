// Results go to stdout, and everything else to stderr.
import { printable } from '../render/printable.ts';
import { renderWarningsText } from '../render/terminal/warnings.ts';
import type { Warning } from '../schema/common.ts';
import type { Gate } from '../schema/report.ts';

export const EXIT = { input: 1, usage: 2, gate: 3 } as const;

/** Prints a result. JSON includes the warnings; with any other format they go to stderr. */
export function print<Result extends { warnings: Warning[] }>(
  result: Result,
  format: string,
  render: (result: Result) => string,
): void {
  if (format !== 'json') process.stderr.write(renderWarningsText(result.warnings));
  process.stdout.write(format === 'json' ? `${JSON.stringify(result, null, 2)}\n` : render(result));
}

/** Prints the message of each failed gate, and sets the exit status if there is one. */
export function enforceGates(gates: readonly Gate[]): void {
  for (const { message } of gates.filter((gate) => !gate.passed)) {
    console.error(`testreach: ${printable(message)}`);
    process.exitCode = EXIT.gate;
  }
}
