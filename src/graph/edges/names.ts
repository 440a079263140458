// Evidence from names alone. It keeps tests in the affected set and nudges their order, but never attributes.
import { fitsPattern } from '../../languages/file-patterns.ts';
import type { Language } from '../../languages/language.ts';
import type { SourceFile } from '../../languages/workspace.ts';
import { append, ensure, memoize } from '../../support/collections.ts';
import type { Draft } from '../draft.ts';
import type { Node } from '../types.ts';
import { CHANCES } from './chances.ts';

/** A name shared by more methods than this says too little about which one is meant. */
const MAX_GUESSES = 12;
/** Past this many, it is not even worth looking for the few that fit. */
const MAX_BEARERS = 20 * MAX_GUESSES;

/** The code that has one name. */
class Bearers {
  readonly all: Node[] = [];
  readonly inProduct: Node[] = [];
  inTests: Map<SourceFile, Node[]> | undefined;
  /** Undefined until some code mentions the name. */
  hub: Node | null | undefined;
  isMentioned = false;

  add(node: Node): void {
    this.all.push(node);
    if (!node.testCode) this.inProduct.push(node);
    else {
      this.inTests ??= new Map();
      append(this.inTests, node.file, node);
    }
  }
}

export class Names {
  readonly #draft: Draft;
  readonly #methods = memoize((_: Language) => new Map<string, Bearers>());
  readonly #functions = memoize((_: Language) => new Map<string, Bearers>());
  readonly #patterns = memoize((_: Language) => new Map<string, Node>());

  constructor(draft: Draft) {
    this.#draft = draft;
    const plugins = namedOnlyFiles(draft);
    const add = (table: Map<string, Bearers>, node: Node): void =>
      ensure(table, simpleName(node), () => new Bearers()).add(node);
    for (const node of draft.nodes) {
      const { unit, file } = node;
      if (unit.kind !== 'function' && unit.kind !== 'class') continue;
      const isMethod = unit.container !== undefined;
      if (!isMethod) add(this.#functions(file.language), node);
      if (isMethod || (node.parent === node.top && plugins.has(file.path))) add(this.#methods(file.language), node);
    }
  }

  /** `from` spells the name of a member, so it may use any method of that name. The name may have a `*` for any text. */
  mentionMember(from: Node, name: string): void {
    if (!name.includes('*')) this.#mention(from, this.#methods(from.file.language).get(name));
    else this.#draft.connect(from, this.#hubOfPattern(name, from.file), 'name', 0);
  }

  /** `from` uses a name that could not be resolved, so it may mean any function or type of that name. */
  mentionFunction(from: Node, name: string): void {
    this.#mention(from, this.#functions(from.file.language).get(name));
  }

  isMentioned(method: Node): boolean {
    return this.#methods(method.file.language).get(simpleName(method))?.isMentioned === true;
  }

  /** `from` calls or reads a member of a receiver of unknown type. What one test defines plays no part in another. */
  guess(from: Node, name: string, chance: number, accepts: (method: Node) => boolean): void {
    const { language } = from.file;
    const bearers = this.#methods(language).get(name);
    if (!bearers) return;
    const { inProduct, inTests } = bearers;
    const own = inTests?.get(from.file) ?? [];
    if (inProduct.length + own.length > MAX_BEARERS) return;
    const candidates = inProduct.concat(own).filter(accepts);
    if (candidates.length > MAX_GUESSES) return;
    const weight = (CHANCES.guess * (language.commonMethods.has(name) ? 0.15 : 1)) / candidates.length;
    for (const candidate of candidates) this.#draft.connect(from, candidate, 'guess', weight * chance);
  }

  #mention(from: Node, bearers: Bearers | undefined): void {
    if (!bearers) return;
    // A test file that may go unparsed must have no say in what the others reach.
    bearers.isMentioned ||= !(from.testCode && from.file.language.outline);
    if (bearers.hub === undefined) {
      // Implicit methods need no hub, since their class leads to them.
      const named = bearers.all.filter((node) => !node.unit.implicit);
      bearers.hub = named[0] ? this.#hubTo(named, named[0].file) : null;
    }
    if (bearers.hub) this.#draft.connect(from, bearers.hub, 'name', 0);
  }

  #hubOfPattern(pattern: string, file: SourceFile): Node {
    return ensure(this.#patterns(file.language), pattern, () => {
      const methods = [...this.#methods(file.language)];
      const fitting = methods.flatMap(([name, { all }]) => (fitsPattern(pattern, name) ? all : []));
      return this.#hubTo(fitting, file);
    });
  }

  #hubTo(nodes: readonly Node[], file: SourceFile): Node {
    const hub = this.#draft.hub(file);
    for (const node of nodes) this.#draft.connect(hub, node, 'name', 0);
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
