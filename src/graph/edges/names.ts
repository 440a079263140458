// Evidence from names alone. It keeps tests in the affected set and nudges their order, but never attributes.
import { fitsPattern } from '../../languages/file-patterns.ts';
import type { Language } from '../../languages/language.ts';
import { append, ensure } from '../../support/collections.ts';
import type { Draft } from '../draft.ts';
import type { Node } from '../types.ts';
import { CHANCES } from './chances.ts';

/** A name shared by more methods than this says too little about which one is meant. */
const MAX_GUESSES = 12;

export class Names {
  readonly #draft: Draft;
  readonly #methods = new Map<string, Node[]>();
  readonly #functions = new Map<string, Node[]>();
  readonly #patterns = new Map<string, Node>();
  readonly #hubs = new Map<Node[], Node | null>();

  constructor(draft: Draft) {
    this.#draft = draft;
    const plugins = namedOnlyFiles(draft);
    for (const node of draft.nodes) {
      if (node.unit.kind !== 'function' && node.unit.kind !== 'class') continue;
      const key = keyOf(node.file.language, simpleName(node));
      const isMethod = node.unit.container !== undefined;
      if (!isMethod) append(this.#functions, key, node);
      if (isMethod || (node.parent === node.top && plugins.has(node.file.path))) append(this.#methods, key, node);
    }
  }

  /** `from` spells the name of a member, so it may use any method of that name. The name may have a `*` for any text. */
  mentionMember(from: Node, name: string): void {
    const key = keyOf(from.file.language, name);
    if (!name.includes('*')) this.#mention(from, this.#methods.get(key));
    else this.#draft.connect(from, this.#hubOfPattern(key, from), 'name', 0);
  }

  #hubOfPattern(pattern: string, from: Node): Node {
    return ensure(this.#patterns, pattern, () => {
      const hub = this.#draft.hub(from.file);
      const fitting = [...this.#methods].flatMap(([key, methods]) => (fitsPattern(pattern, key) ? methods : []));
      for (const method of fitting) this.#draft.connect(hub, method, 'name', 0);
      return hub;
    });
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

/** A module that is loaded by a computed name is an object of unknown type, whose functions are called like methods. */
function namedOnlyFiles({ workspace }: Draft): Set<string> {
  const lists = new Set(
    [...workspace.files.values()].flatMap((file) =>
      file.resolutions.flatMap(({ doubts, usedByName }) => (usedByName && doubts ? [doubts] : [])),
    ),
  );
  return new Set([...lists].flat());
}

export function simpleName({ unit }: Node): string {
  return unit.name.slice(unit.name.lastIndexOf('.') + 1);
}

function keyOf(language: Language, name: string): string {
  return `${language.name} ${name}`;
}
