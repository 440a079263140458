// V8's defaults are meant for long-running programs. These flags save time and memory in one short run.
import { setV8Flag } from '../../support/v8-flag.ts';

const MANY_FILES = 1500;

export function setV8Flags(fileCount: number): void {
  // With few files, code that is optimised with inlining arrives only when the parsing is nearly done.
  if (fileCount < MANY_FILES) setV8Flag('--no-turbo-inlining', '--turbo-inlining');
  // With many, the heap would grow to four times its live size between collections.
  else setV8Flag('--heap-growing-percent=20', '--heap-growing-percent=0');
}
