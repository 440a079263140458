// Finds the LLVM tools that can read what this rustc writes. The formats change between major versions of LLVM.
import { join } from 'node:path';
import { InputError } from '../../../support/errors.ts';
import { outputOf, query } from './query.ts';

export interface Compiler {
  /** The triple of this machine. */
  host: string;
  /** The programs that are `llvm-profdata` and `llvm-cov`. */
  profdata: string;
  cov: string;
}

/** Each tool with the variable that names it, as for cargo-llvm-cov, and the arguments that print its version. */
const PROFDATA = { name: 'llvm-profdata', variable: 'LLVM_PROFDATA', args: ['merge', '--version'] };
const COV = { name: 'llvm-cov', variable: 'LLVM_COV', args: ['--version'] };

/** `folder` decides which toolchain rustup picks. */
export async function findCompiler(root: string, folder: string): Promise<Compiler> {
  const rustc = (...args: string[]): Promise<string> =>
    outputOf(root, { folder, args: [process.env.RUSTC || 'rustc', ...args] });
  const [version, sysroot] = await Promise.all([rustc('-vV'), rustc('--print', 'sysroot')]);
  const host = /^host: (\S+)/m.exec(version)?.[1] ?? '';
  const major = majorVersion(version);
  if (major === undefined)
    throw new InputError('Recording needs a rustc that uses LLVM, and "rustc -vV" names none. Use one from rustup.');
  const ofRustup = join(sysroot.trim(), 'lib/rustlib', host, 'bin');
  return {
    host,
    profdata: await findTool(root, PROFDATA, major, ofRustup),
    cov: await findTool(root, COV, major, ofRustup),
  };
}

async function findTool(root: string, tool: typeof COV, major: string, ofRustup: string): Promise<string> {
  const { name, variable, args } = tool;
  const chosen = process.env[variable];
  let problem = chosen ? `${variable} is "${chosen}", which is not that program` : 'it is not installed';
  for (const program of chosen ? [chosen] : [join(ofRustup, name), `${name}-${major}`, name]) {
    const answer = await query(root, { folder: '.', args: [program, ...args] }).catch(() => null);
    const found = majorVersion(answer?.stdout ?? '');
    if (found === major) return program;
    if (found !== undefined) problem = `${program} is of LLVM ${found}`;
  }
  throw new InputError(
    `Recording cargo's tests needs ${name} of LLVM ${major}, which rustc uses, and ${problem}. ` +
      `Run "rustup component add llvm-tools"${chosen ? ` and unset ${variable}` : ''}, or set ${variable} to that version.`,
  );
}

/** rustc prints `LLVM version: 22.1.2`, and the tools `LLVM version 22.1.2`. */
function majorVersion(text: string): string | undefined {
  return /LLVM version:? (\d+)/.exec(text)?.[1];
}
