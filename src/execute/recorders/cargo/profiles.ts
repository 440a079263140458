// Reads LLVM's data. A profile has the symbol of each function that ran, and a binary has the line of each symbol.
import { readdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { failure, outputOf, query } from './query.ts';
import type { Setup } from './setups.ts';

export interface FunctionPlace {
  symbol: string;
  /** Absolute. */
  path: string;
  line: number;
}

/** It keeps a command within the length that Windows allows. */
const BINARIES_PER_COMMAND = 32;

/** What LLVM_PROFILE_FILE is set to. With `%m`, the processes of one binary share a file. `%c` is continuous mode. */
export function profilePattern({ isContinuous }: Setup, folder: string): string {
  return join(folder, isContinuous ? '%m%c.profraw' : '%m.profraw');
}

/** Each instance of a generic function has a symbol of its own. Null if a profile is damaged. */
export async function symbolsThatRan(root: string, { profdata }: Setup, folder: string): Promise<string[] | null> {
  if (readdirSync(folder).length === 0) return [];
  const args = [profdata, 'merge', '--sparse', '--text', '--output=-', folder];
  const { succeeded, stdout, stderr } = await query(root, { folder: '.', args });
  // It only warns when it drops a function.
  if (!succeeded || stderr !== '') return null;
  return [...stdout.matchAll(/^(.+)\r?\n# Func Hash:/gm)].map(([, symbol = '']) => symbol);
}

/** The functions of these binaries, but for those of the packages that Cargo has downloaded. */
export async function functionsIn(
  root: string,
  { profdata, cov }: Setup,
  scratch: string,
  binaries: readonly string[],
): Promise<FunctionPlace[]> {
  if (binaries.length === 0) return [];
  // llvm-cov needs a profile, although we use no count.
  const [text, empty] = [join(scratch, 'empty.proftext'), join(scratch, 'empty.profdata')];
  writeFileSync(text, '');
  await outputOf(root, { folder: '.', args: [profdata, 'merge', `--output=${empty}`, text] });
  const options = ['--format=lcov', `--instr-profile=${empty}`, `--ignore-filename-regex=${downloadsPattern()}`];
  const places: FunctionPlace[][] = [];
  for (let start = 0; start < binaries.length; start += BINARIES_PER_COMMAND) {
    const objects = binaries.slice(start, start + BINARIES_PER_COMMAND).map((path) => `--object=${path}`);
    const command = { folder: '.', args: [cov, 'export', ...options, ...objects] };
    const answer = await query(root, command);
    // A library may have no function at all.
    if (!answer.succeeded && !answer.stderr.includes('no coverage data found')) throw failure(command, answer);
    places.push(placesIn(answer.stdout));
  }
  return places.flat();
}

function placesIn(lcov: string): FunctionPlace[] {
  const places: FunctionPlace[] = [];
  let path = '';
  for (const [, file, line, symbol = ''] of lcov.matchAll(/^(?:SF:(.+)|FN:(\d+),(.+))$/gm)) {
    if (file === undefined) places.push({ symbol, path, line: Number(line) });
    else path = file;
  }
  return places;
}

function downloadsPattern(): string {
  const home = resolve(process.env.CARGO_HOME || join(homedir(), '.cargo'));
  return `^${home.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}.(registry.src|git.checkouts)`;
}
