// Cargo's runner for documentation examples: `node run-doctest.cjs BINARIES PROFILE BINARY ARGS...`. rustdoc deletes
// each binary once it has run, and a profile cannot be mapped to source lines without it, so this keeps one in BINARIES.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { copyFileSync, linkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const [binaries = '', profile = '', binary = '', ...args] = process.argv.slice(2);
const id = randomUUID();
keep(binary, join(binaries, id));

const env = {
  ...process.env,
  // Every example's crate has the same name, so `%m` alone does not tell their profiles apart.
  LLVM_PROFILE_FILE: join(dirname(profile), `${id}-${basename(profile)}`),
  // The 2024 edition builds one binary for all examples, which starts itself again for each if it is given its path.
  // rustdoc gives it only when there is no runner.
  RUSTDOC_DOCTEST_BIN_PATH: binary,
};
const { status, signal, error } = spawnSync(binary, args, { env, stdio: 'inherit' });
if (error) throw error;
process.exitCode = status ?? 1;
if (signal) process.kill(process.pid, signal);

function keep(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    // Not every file system has hard links.
    copyFileSync(from, to);
  }
}
