// Changes a flag of V8 until the process exits.
import { setFlagsFromString } from 'node:v8';

const changed = new Set<string>();

/**
 * `original` is the flag as V8 has it by default, and is restored on exit. The command line tool then saves its compiled
 * code, and V8 accepts that only under the flags with which it was saved.
 */
export function setV8Flag(flag: string, original: string): void {
  setFlagsFromString(flag);
  if (changed.size === 0) process.prependListener('exit', restoreFlags);
  changed.add(original);
}

function restoreFlags(): void {
  for (const original of changed) setFlagsFromString(original);
}
