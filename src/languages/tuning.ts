// V8's defaults suit a server that runs for days. These settings suit one reading of a repository, and change no result.
import { setFlagsFromString } from 'node:v8';

const MANY_FILES = 1500;

export function tuneEngine(fileCount: number): void {
  // With few files, code that is optimised with inlining arrives only when the parsing is nearly done.
  if (fileCount < MANY_FILES) setFlagsFromString('--no-turbo-inlining');
  // With many, the heap would grow to four times its live size between collections.
  else setFlagsFromString('--heap-growing-percent=20');
}
