// V8's defaults are meant for long-running programs. These flags save time and memory in one short run.
import { setV8Flag } from '../../support/v8-flag.ts';

const FEW_FILES = 20;
const MANY_FILES = 1500;

/** `fileCount` is the number of files to parse, and `total` that of all the files that are analysed. */
export function setV8Flags(fileCount: number, total = fileCount): void {
  // Optimising tree-sitter takes longer than parsing a few files, and Node waits for it to finish before it exits.
  setFeature('wasm-dynamic-tiering', fileCount >= FEW_FILES);
  setFeature('wasm-tier-up', fileCount >= FEW_FILES);
  // Below this, code that is optimised with inlining arrives only when the parsing is nearly done.
  setFeature('turbo-inlining', total >= MANY_FILES);
  // A run that parses little is over before most optimised code would be ready, so only the hottest functions get it.
  // Later versions of Node have a quicker compiler for this, and no such flag.
  if (fileCount < FEW_FILES && total < MANY_FILES && process.version.startsWith('v20.'))
    setV8Flag('--interrupt-budget=1500000', '--interrupt-budget=67584');
  // Once one large syntax tree had outlived a few collections, every later tree would be put in the old generation.
  setFeature('allocation-site-pretenuring', false);
  // With many, the heap would grow to four times its live size between collections.
  if (fileCount >= MANY_FILES) setV8Flag('--heap-growing-percent=20', '--heap-growing-percent=0');
}

/** For a feature that is on by default. It is also set when on, since a server reads the repository many times. */
function setFeature(name: string, isOn: boolean): void {
  setV8Flag(isOn ? `--${name}` : `--no-${name}`, `--${name}`);
}
