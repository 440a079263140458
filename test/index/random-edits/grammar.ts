// Random code from a grammar. A piece of code keeps its derivation, so that an edit can replace one small part of it.

/**
 * Each rule's alternatives. `%name%` in one is the rule of that name or, if there is none, a variable. Deep in a
 * derivation only the first alternative is taken, so that one must not be recursive.
 */
export type Rules = Record<string, string[]>;

export interface Piece {
  /** The templates that it was chosen from. */
  alternatives: string[];
  template: string;
  /** One for each rule in the template. */
  children: Piece[];
}

export interface FileKind {
  path: string;
  /** The templates that it starts with. */
  items: string[];
  /** The rule for further items, of which it starts with a few. */
  extra?: string;
  /** The number of the module, as the variable `own`. The names that it defines end in that number. */
  own?: number;
  /** The rule for importing a name of another module, with the variables `name` and `home`. */
  imports?: string;
  /** The paths that it may be renamed to. */
  otherPaths?: string[];
  /** It is a symbolic link, and its text is the target. */
  isLink?: boolean;
  /** A syntax error in it would stop the analysis. */
  isNeverBroken?: boolean;
}

export interface Language {
  rules: Rules;
  files: FileKind[];
  /** Matches a use of a name that must be imported. Its group is the number of the module that defines it. */
  names: RegExp;
}

export const MODULES = [0, 1, 2, 3, 4, 5];

/** Files of one statement. A larger file is often relinked for one name, which hides a missed change to another. */
export const SMALL_FILES = Array.from({ length: 16 }, (_, index) => `small${index}`);

const PLACEHOLDER = /%(\w+)%/g;
const MAX_DEPTH = 5;

const COMMON_RULES: Rules = {
  n: MODULES.map(String),
  id: Array.from({ length: 900 }, (_, index) => `${index + 100}`),
  method: ['run', 'stop', 'follow'],
  url: ['/carts', '/carts/new', '/orders', '/api/carts', '/api/orders'],
};

export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From 0 up to 1. A counter is hashed, so that neighbouring seeds give unrelated sequences. */
  next() {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  below(limit: number) {
    return Math.floor(this.next() * limit);
  }

  pick<T>(items: readonly T[]) {
    return items[this.below(items.length)];
  }
}

export class Grammar {
  readonly rules: Rules;
  readonly #random: Random;

  /** Each seed leaves out some alternatives, so that the others meet each other more often. */
  constructor(rules: Rules, random: Random) {
    const some = (alternatives: string[]) => alternatives.filter((_, index) => index < 2 || random.below(3) > 0);
    const chosen = Object.entries(rules).map(([name, alternatives]) => [name, some(alternatives)]);
    this.rules = { ...COMMON_RULES, ...Object.fromEntries(chosen) };
    this.#random = random;
  }

  derive(alternatives: string[], depth = 0): Piece {
    const isRecursive = depth > MAX_DEPTH && alternatives.some((template) => template.includes('%'));
    const template = isRecursive ? alternatives[0] : this.#random.pick(alternatives);
    const children = [...template.matchAll(PLACEHOLDER)]
      .filter(([, name]) => name in this.rules)
      .map(([, name]) => this.derive(this.rules[name], depth + 1));
    return { alternatives, template, children };
  }

  textOf({ template, children }: Piece, variables: Record<string, unknown>): string {
    let next = 0;
    return template.replace(PLACEHOLDER, (_, name) => {
      if (name in this.rules) return this.textOf(children[next++], variables);
      if (variables[name] === undefined) throw new Error(`"${name}" in "${template}" is neither a rule nor a variable`);
      return `${variables[name]}`;
    });
  }
}

/** The parts of a piece that could have been chosen differently. */
export function choicesIn(piece: Piece): Piece[] {
  return [...(piece.alternatives.length > 1 ? [piece] : []), ...piece.children.flatMap(choicesIn)];
}
