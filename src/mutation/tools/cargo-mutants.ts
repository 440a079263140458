// The adapter for cargo-mutants.

import { headOf } from '../../candidates/function-source.ts';
import type { Unit } from '../../facts/units.ts';
import type { Command } from '../../languages/runner.ts';
import { groupBy, unique } from '../../support/collections.ts';
import type { MutationAdapter } from './adapter.ts';
import type { MutationJob } from './job.ts';

export const cargoMutants: MutationAdapter = {
  tool: 'cargo-mutants',
  installCommand: 'cargo install --locked cargo-mutants',
  // 2 means that some mutants survived, and 3 that some timed out.
  finishedCodes: [0, 2, 3],

  unsupportedReason(source) {
    const head = headOf(source);
    if (/\bunsafe\s+(?:extern\s+(?:"[^"]*"\s+)?)?fn\b/.test(head))
      return 'cargo-mutants does not mutate unsafe functions';
    return head.includes('mutants::skip') ? 'it is marked mutants::skip' : null;
  },

  command,

  prepare(job) {
    const { folder, args } = command(job);
    // The sweep has already made a copy, so the tool need not make another. The target folder is set inside the copy,
    // because a shared one would keep the build of a mutant.
    const inCopy = { folder, args: [...args, '--in-place', '--output', '.'], env: { CARGO_TARGET_DIR: 'target' } };
    return { files: {}, commands: [inCopy], output: 'mutants.out' };
  },
};

/** `--re` is matched against names such as `src/cart.rs:18:9: replace + with - in total`. */
function command({ folder, file, units, testCommands }: MutationJob): Command {
  const path = file.replace(/[\\.+*?()|[\]{}^$]/g, '\\$&');
  const pattern = `(^|/)${path}:(${units.map(linePattern).join('|')}):`;
  return { folder, args: ['cargo', 'mutants', '--re', pattern, ...cargoOptions(testCommands)] };
}

/** Lines 18 to 23 are `1[8-9]|2[0-3]`. */
function linePattern({ line, endLine }: Unit): string {
  const lines = Array.from({ length: endLine - line + 1 }, (_, offset) => line + offset);
  return [...groupBy(lines, (each) => Math.floor(each / 10))]
    .map(([tens, group]) =>
      group.length === 1 ? group.join() : `${tens || ''}[${Math.min(...group) % 10}-${Math.max(...group) % 10}]`,
    )
    .join('|');
}

/**
 * cargo-mutants runs a single `cargo test`, so the commands are merged into the union of their targets and features,
 * without their name filters: `cargo test --lib cart` gives `--cargo-arg=--lib`.
 */
function cargoOptions(commands: readonly Command[]): string[] {
  const options = unique(
    commands.flatMap(({ args }) =>
      args.flatMap((word, index) => {
        if (word === '--lib' || word === '--doc') return word;
        return /^--(?:test|bin|features)$/.test(word) ? `${word}=${args[index + 1]}` : [];
      }),
    ),
  );
  const features = options.filter((option) => option.startsWith('--features'));
  // Cargo does not accept `--doc` together with another target. With no target option, it runs documentation tests too.
  const targets = options.includes('--doc') ? [] : options.filter((option) => !features.includes(option));
  return [...features, ...targets.map((target) => `--cargo-arg=${target}`)];
}
