// Splits a runner's command line into options and operands.
import { memoize } from '../../../support/collections.ts';
import { wordPattern } from '../../../support/name-lists.ts';

/** Every package of a workspace may start the same runner. */
const patternOf = memoize(wordPattern);

/** Each field is a list of patterns for option names, separated by white space. Names are in camel case. */
export interface OptionSyntax {
  /** Options that take one value. */
  valued: string;
  /** Options that take every word up to the next option. */
  lists?: string;
  /** Options that choose files, watch or measure coverage. All others are kept. */
  dropped: string;
}

interface Option {
  name: string;
  values: string[];
  words: string[];
}

export class Arguments {
  readonly operands: string[] = [];
  readonly #options: Option[] = [];
  readonly #syntax: OptionSyntax;

  constructor(words: readonly string[], syntax: OptionSyntax) {
    this.#syntax = syntax;
    const valued = patternOf(syntax.valued);
    const lists = patternOf(syntax.lists ?? '');
    const takes = ({ name, values }: Option, word: string): boolean =>
      lists.test(name) || (values.length === 0 && (valued.test(name) || word === 'true' || word === 'false'));
    let open: Option | undefined;
    for (const word of words.filter((each) => each !== '--')) {
      const [, name, value] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
      if (name) {
        open = { name: camelCase(name), values: value === undefined ? [] : [value], words: [word] };
        this.#options.push(open);
      } else if (open && takes(open, word)) {
        open.values.push(word);
        open.words.push(word);
      } else {
        open = undefined;
        this.operands.push(word);
      }
    }
  }

  /** The words of the options that a command for chosen files keeps. */
  get kept(): string[] {
    const dropped = patternOf(this.#syntax.dropped);
    return this.#options.filter(({ name }) => !dropped.test(name)).flatMap(({ words }) => words);
  }

  /** Whether one of the options is given, and not as `false`. */
  has(...names: string[]): boolean {
    return this.#named(names).some(({ values }) => values[0] !== 'false');
  }

  /** Undefined if none of the options is given, so that a setting can follow `??`. */
  values(...names: string[]): string[] | undefined {
    const found = this.#named(names);
    return found.length > 0 ? found.flatMap(({ values }) => values) : undefined;
  }

  value(...names: string[]): string | undefined {
    return this.values(...names)?.at(-1);
  }

  #named(names: string[]): Option[] {
    return this.#options.filter(({ name }) => names.includes(name));
  }
}

/** Runners accept both `--test-match` and `--testMatch`. */
function camelCase(name: string): string {
  return name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}
