// Evidence from names alone. It keeps tests in the affected set and nudges their order, but never attributes.
import type { Language } from '../../languages/language.ts';
import { append, ensure } from '../../support/collections.ts';
import type { Draft } from '../draft.ts';
import type { Node } from '../types.ts';
import { CHANCES } from './chances.ts';

/** A name shared by more methods than this says too little about which one is meant. */
const MAX_GUESSES = 12;

/** Stands for a name that is computed at run time. */
export const ANY_NAME = '*';

export class Names {
  readonly #draft: Draft;
  readonly #methods = new Map<string, Node[]>();
  readonly #functions = new Map<string, Node[]>();
  readonly #hubs = new Map<Node[], Node | null>();

  constructor(draft: Draft) {
    this.#draft = draft;
    for (const node of draft.nodes) {
      if (node.unit.kind !== 'function' && node.unit.kind !== 'class') continue;
      const isMethod = node.unit.container !== undefined;
      append(isMethod ? this.#methods : this.#functions, keyOf(node.file.language, simpleName(node)), node);
      if (isMethod) append(this.#methods, keyOf(node.file.language, ANY_NAME), node);
    }
  }

  /** `from` spells the name of a member, so it may use any method of that name. */
  mentionMember(from: Node, name: string): void {
    this.#mention(from, this.#methods.get(keyOf(from.file.language, name)));
  }

  /** `from` uses a name that could not be resolved, so it may mean any function or type of that name. */
  mentionFunction(from: Node, name: string): void {
    this.#mention(from, this.#functions.get(keyOf(from.file.language, name)));
  }

  isMentioned(method: Node): boolean {
    const candidates = this.#methods.get(keyOf(method.file.language, simpleName(method)));
    return candidates !== undefined && this.#hubs.has(candidates);
  }

  /** `from` calls or reads a member of a receiver of unknown type. */
  guess(from: Node, name: string, chance: number, accepts: (method: Node) => boolean): void {
    const { language } = from.file;
    const all = this.#methods.get(keyOf(language, name)) ?? [];
    if (all.length > MAX_GUESSES * 20) return;
    const candidates = all.filter((node) => accepts(node) && (!node.testCode || node.file === from.file));
    if (candidates.length > MAX_GUESSES) return;
    const weight = (CHANCES.guess * (language.commonMethods.has(name) ? 0.15 : 1)) / candidates.length;
    for (const candidate of candidates) this.#draft.connect(from, candidate, 'guess', weight * chance);
  }

  #mention(from: Node, candidates: Node[] | undefined): void {
    if (!candidates) return;
    const hub = ensure(this.#hubs, candidates, () => this.#hubFor(candidates));
    if (hub) this.#draft.connect(from, hub, 'name', 0);
  }

  /** Implicit methods need no hub, since their class leads to them. */
  #hubFor(candidates: Node[]): Node | null {
    const named = candidates.filter((node) => !node.unit.implicit);
    if (!named[0]) return null;
    const hub = this.#draft.hub(named[0].file);
    for (const node of named) this.#draft.connect(hub, node, 'name', 0);
    return hub;
  }
}

export function simpleName({ unit }: Node): string {
  return unit.name.slice(unit.name.lastIndexOf('.') + 1);
}

function keyOf(language: Language, name: string): string {
  return `${language.name} ${name}`;
}
