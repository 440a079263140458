// Decides whether a test file may have started a process that left no profile. The project's own binaries inherit
// LLVM_PROFILE_FILE and write one. Nothing reports the start of any other program, so the code that ran must tell.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Spawn } from '../../../facts/file-facts.ts';
import type { Unit } from '../../../facts/units.ts';
import { orNull } from '../../../repo/disk.ts';
import { at } from '../../../support/collections.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { SourceFile, Workspace } from '../../../workspace/workspace.ts';
import { filesUsedBy } from './build-time.ts';

export interface Observed {
  test: string;
  /** Of every function that ran, in libraries too. */
  symbols: readonly string[];
  /** For each of the repository's files, the lines of the functions that ran. */
  lines: ReadonlyMap<string, readonly number[]>;
  /** The name and the root file of each binary that was built. */
  programs: readonly { name: string; root: string }[];
  isContinuous: boolean;
}

/** Libraries that start Cargo, a shell or a program that the caller's code need not name. */
const STARTING_LIBRARIES = wordSet(`
  trybuild macrotest compiletest_rs ui_test escargot trycmd xshell duct cmd_lib subprocess rexpect expectrl portable_pty
  rusty_fork
`);
/** A symbol has each crate's name after a hash and its length: `Cs5Znx_8trybuild`. */
const STARTING_SYMBOL = new RegExp([...STARTING_LIBRARIES].map((name) => `Cs[^\\W_]+_${name.length}${name}`).join('|'));
const HIDES_PROFILE = /\benv_clear\b|LLVM_PROFILE_FILE/;

export function mayHaveLostChild(root: string, { files }: Workspace, observed: Observed): boolean {
  const { test, symbols, lines, programs, isContinuous } = observed;
  if (symbols.some((symbol) => STARTING_SYMBOL.test(symbol))) return true;
  const used = filesUsedBy(files, test);
  const mayHaveRun = ({ path, facts: { units } }: SourceFile, spawn: Spawn): boolean => {
    if (path === test && at(units, spawn.unit).testCode) return true;
    const around = unitsAround(units, spawn.unit);
    const owner = around.find(({ kind }) => kind === 'function' || kind === 'test');
    // The code of a macro or a static runs as part of some other function.
    if (!owner || around.some(({ kind }) => kind === 'variable')) return used.has(path) || lines.has(path);
    return lines.get(path)?.some((line) => line >= owner.line && line <= owner.endLine) ?? false;
  };
  const spawns = [...new Set([...used, ...lines.keys()])]
    .flatMap((path) => files.get(path) ?? [])
    .flatMap((file) => file.facts.spawns.filter((spawn) => mayHaveRun(file, spawn)));
  if (spawns.length === 0) return false;
  // `Command::new("shop")` may start an installed copy, so ours must have been seen to run.
  const isOurs = ({ program, words: [first] }: Spawn): boolean =>
    program === 'self' || (program === 'named' && programs.some(({ name, root }) => name === first && lines.has(root)));
  const hidesProfile = (path: string): boolean =>
    HIDES_PROFILE.test(orNull(() => readFileSync(join(root, path), 'utf8')) ?? '');
  return !isContinuous || !spawns.every(isOurs) || [test, ...lines.keys()].some(hidesProfile);
}

/** The unit itself comes first. */
function unitsAround(units: readonly Unit[], id: number | null): Unit[] {
  return id === null ? [] : [at(units, id), ...unitsAround(units, at(units, id).parent)];
}
