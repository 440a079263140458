// The `testreach` command. It runs main.ts, which is bundled as one script, since V8 can cache a script's compiled code.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { compileWithCache } from './code-cache.ts';

/** The script's file name, which `scripts/bundle.mjs` makes from a hash of its text. That text is ASCII. */
declare const TESTREACH_SCRIPT: string;

const url = new URL(TESTREACH_SCRIPT, import.meta.url);
const filename = fileURLToPath(url);
const source = readFileSync(filename, 'latin1');
const script = process.argv.includes('--no-cache')
  ? new Script(source, { filename })
  : compileWithCache(source, filename, `${process.argv[2]} in ${process.cwd()}`);
script.runInThisContext()(require, url.href);
