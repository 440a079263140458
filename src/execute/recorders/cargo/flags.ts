// Adds our flags for rustc and rustdoc to the user's. Cargo takes flags only from the first of these that has any:
// CARGO_ENCODED_RUSTFLAGS, RUSTFLAGS, the `target` tables of its configuration, the `build` table. So ours must join
// the one in use. To learn which table that is, Cargo builds an empty crate and prints its commands.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../../support/errors.ts';
import { failure, query } from './query.ts';
import { optionsNamed, type UserArguments } from './user-arguments.ts';

export interface Instrumentation {
  env: Record<string, string>;
  /** The triple that the tests are built for. */
  target: string;
  /** A program writes its counts as it runs, so they survive if it is killed. Otherwise it writes them at its exit. */
  isContinuous: boolean;
  /** The user has Cargo start each test through another program, so we cannot. */
  hasRunner: boolean;
}

type Variable = 'RUSTFLAGS' | 'RUSTDOCFLAGS';

const MARKER = '--cfg=testreach_marker';
const EMPTY_MANIFEST = '[package]\nname = "testreach_empty"\nversion = "0.0.0"\nedition = "2018"\n[workspace]\n';
const CURE = 'Run "testreach record" and the coverage tool one after the other.';

/** cargo-llvm-cov sets both variables. Its profiles and ours would go to the same place. */
export function refuseOtherCoverage(): void {
  const variable = ['CARGO_LLVM_COV', 'LLVM_PROFILE_FILE'].find((name) => process.env[name]);
  if (variable)
    throw new InputError(
      `Cannot record cargo's tests while another tool measures their coverage, and ${variable} is set. ${CURE}`,
    );
}

export async function instrumentationFor(
  { root, folder, scratch }: { root: string; folder: string; scratch: string },
  host: string,
  user: UserArguments,
): Promise<Instrumentation> {
  const { rustc, rustdoc } = await commandsForEmptyCrate(root, folder, scratch, user);
  if (/instrument[-_]coverage(?!=(?:no?|off|false)\b)|profile[-_]generate/.test(rustc))
    throw new InputError(
      "Cannot record cargo's tests while the project's rustflags also turn profiles on. " +
        `Leave -C instrument-coverage and -C profile-generate out of them for this run. ${CURE}`,
    );
  const target = /\s--target[ =](\S+)/.exec(rustc)?.[1] ?? host;
  // Elsewhere, continuous mode needs options for the linker.
  const isContinuous = target.includes('-linux-');
  const flags = ['-Cinstrument-coverage', ...(isContinuous ? ['-Cllvm-args=-runtime-counter-relocation'] : [])];
  const tableOf = (command: string): string =>
    command === '' || command.includes(MARKER) ? 'BUILD' : `TARGET_${target.toUpperCase().replace(/[-.]/g, '_')}`;
  const env = {
    ...withFlags('RUSTFLAGS', tableOf(rustc), flags),
    ...withFlags('RUSTDOCFLAGS', tableOf(rustdoc), flags),
  };
  return { env, target, isContinuous, hasRunner: rustdoc.includes('--test-runtool') };
}

/** Cargo appends a variable such as CARGO_BUILD_RUSTFLAGS to the same key of its configuration. */
function withFlags(variable: Variable, table: string, flags: readonly string[]): Record<string, string> {
  const encoded = `CARGO_ENCODED_${variable}`;
  const name = [encoded, variable].find((each) => process.env[each] !== undefined) ?? `CARGO_${table}_${variable}`;
  return { [name]: [process.env[name], ...flags].filter(Boolean).join(name === encoded ? '\x1f' : ' ') };
}

/** Each has the marker if the `build` table is in use. That of rustdoc is empty if Cargo did not get to run it. */
async function commandsForEmptyCrate(
  root: string,
  folder: string,
  scratch: string,
  user: UserArguments,
): Promise<{ rustc: string; rustdoc: string }> {
  const crate = mkdtempSync(join(scratch, 'crate-'));
  mkdirSync(join(crate, 'src'));
  writeFileSync(join(crate, 'Cargo.toml'), EMPTY_MANIFEST);
  writeFileSync(join(crate, 'src/lib.rs'), '//! Empty.\n');
  const options = ['--doc', '--verbose', '--color=never', '--offline', '--manifest-path', join(crate, 'Cargo.toml')];
  const command = {
    folder,
    args: ['cargo', 'test', ...options, ...optionsNamed(user.cargo, '--config', '--target')],
    env: {
      ...buildingIn(join(crate, 'target')),
      ...withFlags('RUSTFLAGS', 'BUILD', [MARKER]),
      ...withFlags('RUSTDOCFLAGS', 'BUILD', [MARKER]),
    },
  };
  const answer = await query(root, command);
  const [rustc, rustdoc = ''] = answer.stderr
    .split('\n')
    .filter((line) => /^\s*Running .*--crate-name testreach_empty/.test(line));
  if (rustc === undefined) throw failure(command, answer);
  return { rustc, rustdoc };
}

/** Build scripts and procedural macros are instrumented too, and would leave their profiles in the work tree. */
export function buildingIn(folder: string): Record<string, string> {
  return { CARGO_TARGET_DIR: folder, CARGO_BUILD_BUILD_DIR: folder, LLVM_PROFILE_FILE: devNull };
}
