// The arguments that the user gave for `cargo test`.
import { InputError } from '../../../support/errors.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { RecordJob } from '../recorder.ts';

export interface UserArguments {
  cargo: string[];
  /** Those after a second `--`, which Cargo passes to the tests. */
  harness: string[];
}

/** The options of Cargo and of its test harness whose value may be the next word. Any other such word is a filter. */
const TAKES_VALUE = wordSet(`
  -p --package --exclude -F --features -j --jobs --profile --target --manifest-path --config -Z --color
  --message-format --bin --test --example --bench --test-threads --format --logfile --shuffle-seed
`);
const LEAVES_TESTS_OUT = /^--(?:no-run|list|skip|ignored|exact|exclude-should-panic)(?:=|$)/;

/** They are what a command has beyond the runner's own: `--release` in `cargo test --lib --release -- tax::`. */
export function userArgumentsOf({ runner, files, commandsFor }: RecordJob): UserArguments {
  for (const file of files) {
    const [own, full] = [runner.commands([file.path])[0]?.args, commandsFor([file])[0]?.args];
    if (own?.[1] !== 'test' || !full) continue;
    const start = splitAtDashes(own)[0].length;
    const [cargo, harness] = splitAtDashes(full.slice(start, start + full.length - own.length));
    if (optionsNamed(cargo, '--target-dir').length > 0)
      throw new InputError(
        'Recording builds in a folder of its own, so it cannot take --target-dir. Set CARGO_TARGET_DIR instead.',
      );
    return { cargo, harness };
  }
  return { cargo: [], harness: [] };
}

export function leavesTestsOut({ cargo, harness }: UserArguments): boolean {
  const isFilter = (word: string, index: number, words: string[]): boolean =>
    LEAVES_TESTS_OUT.test(word) || !(word.startsWith('-') || TAKES_VALUE.has(words[index - 1] ?? ''));
  return cargo.some(isFilter) || harness.some(isFilter) || harness.includes('--bench');
}

/** The words of these options, in either form: `--target x`, `--target=x`. */
export function optionsNamed(words: readonly string[], ...names: string[]): string[] {
  return words.filter((_, index) => names.some((name) => isPartOf(name, words, index)));
}

export function withoutOption(words: readonly string[], name: string): string[] {
  return words.filter((_, index) => !isPartOf(name, words, index));
}

/** The words before the first `--`, and those after it. */
export function splitAtDashes(words: readonly string[]): [string[], string[]] {
  const index = words.indexOf('--');
  return index < 0 ? [[...words], []] : [words.slice(0, index), words.slice(index + 1)];
}

function isPartOf(option: string, words: readonly string[], index: number): boolean {
  return words[index]?.split('=')[0] === option || (TAKES_VALUE.has(option) && words[index - 1] === option);
}
