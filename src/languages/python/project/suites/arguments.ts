// Splits a runner's arguments into options and operands, as Python's argparse does.
import { isComputed } from '../../../shared/shell.ts';

export interface Option {
  name: string;
  value: string | null;
  /** As it was written. */
  words: string[];
}

export interface Arguments {
  options: Option[];
  operands: string[];
}

/**
 * `valued` are the options that take a value. A plugin may add others, so a word that follows an unknown option is
 * taken for its value unless `isOperand` accepts it.
 */
export function parseArguments(
  words: readonly string[],
  valued: ReadonlySet<string>,
  isOperand: (word: string) => boolean,
): Arguments {
  const parsed: Arguments = { options: [], operands: [] };
  let open: Option | null = null;
  for (const word of words.filter((each) => each !== '--')) {
    if (word.startsWith('-')) {
      // `--ignore=tests/live`, `-pshop.plugin`.
      const [, name = word, value = null] =
        (valued.has(word.slice(0, 2)) ? /^(-\w)=?(.+)$/s : /^(--[^=]+)=(.*)$/s).exec(word) ?? [];
      const option = { name, value, words: [word] };
      parsed.options.push(option);
      open = value === null ? option : null;
      continue;
    }
    if (open && (valued.has(open.name) || !(isOperand(word) || isComputed(word)))) {
      open.value = word;
      open.words.push(word);
    } else parsed.operands.push(word);
    open = null;
  }
  return parsed;
}

export function valuesOf(options: readonly Option[], ...names: string[]): string[] {
  return options.flatMap(({ name, value }) => (names.includes(name) && value && !isComputed(value) ? value : []));
}

/** The words of the options to pass on: all but those that match `dropped`, and those with a computed value. */
export function keptWords(options: readonly Option[], dropped: RegExp): string[] {
  return options.flatMap(({ name, words }) => (dropped.test(name) || words.some(isComputed) ? [] : words));
}
