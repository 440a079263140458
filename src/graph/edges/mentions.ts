// Keeps track of what code can get hold of. Code can only run what it can get hold of, which is what makes it safe
// to leave a test out of the affected set.
import type { SourceFile } from '../../languages/workspace.ts';
import { ensure } from '../../support/collections.ts';
import type { Draft } from '../draft.ts';
import type { Resolver } from '../resolver.ts';
import { type ContainerThing, isModule, type Thing, typeOf } from '../things.ts';
import type { Node } from '../types.ts';
import { CHANCES } from './chances.ts';

export class Mentions {
  readonly #draft: Draft;
  readonly #resolver: Resolver;
  readonly #hubs = new Map<Thing, Node>();
  readonly #unfilled: Thing[] = [];

  constructor(draft: Draft, resolver: Resolver) {
    this.#draft = draft;
    this.#resolver = resolver;
  }

  /** `from` holds the thing, and uses it with the given chance. */
  hold(from: Node, thing: Thing, chance: number): void {
    if (thing.kind === 'code') this.#holdCode(from, thing.node, chance);
    else if (isModule(thing))
      this.#draft.connect(from, this.everythingIn(thing, thing.file), 'reference', chance * CHANCES.member);
    else if (thing.kind === 'container') this.#holdContainer(from, thing, chance);
    // A library's type brings along the traits that the repository implements for it.
    else if (thing.kind === 'foreign' && chance > 0) {
      for (const { node } of this.#resolver.members.partsOf(thing))
        if (node.unit.kind === 'class') this.#holdCode(from, node, chance);
    }
  }

  /** A hub that leads to every member of a thing, for code that picks among them in a way that we cannot see. */
  everythingIn(thing: Thing, file: SourceFile): Node {
    return ensure(this.#hubs, typeOf(thing), () => {
      this.#unfilled.push(typeOf(thing));
      return this.#draft.hub(file);
    });
  }

  /** Connects the hubs. It is left to the end because filling one makes others, to any depth. */
  finish(): void {
    const { members } = this.#resolver;
    for (const thing of this.#unfilled) {
      const hub = this.#hubs.get(thing) as Node;
      if (!isModule(thing)) this.hold(hub, thing, 0);
      for (const member of members.allOwn(thing)) {
        if (member.kind === 'code') this.#draft.connect(hub, member.node, 'reference', 1);
        else this.hold(hub, member, 1);
      }
      const related = [...members.basesOf(thing), ...(isModule(thing) ? this.#submodules(thing) : [])];
      for (const other of related)
        if (other.kind !== 'foreign') this.#draft.connect(hub, this.everythingIn(other, hub.file), 'reference', 1);
    }
  }

  #submodules(module: ContainerThing): Thing[] {
    const paths = [...this.#resolver.members.submodulesOf(module).values()];
    return paths.flatMap((file) => this.#resolver.target({ file }, module.file));
  }

  #holdCode(from: Node, node: Node, chance: number): void {
    const { kind } = node.unit;
    if (kind === 'signature') return;
    if (node.testCode && from.testCode) this.#draft.connect(from, node, 'inline', CHANCES.withinTest);
    else if (kind === 'closure' && node.parent === from)
      this.#draft.connect(from, node, 'inline', CHANCES.closure * (chance || 1));
    else if (kind === 'class') this.#draft.connect(from, node, 'reference', CHANCES.callback * chance);
    else if (kind === 'variable' && chance > 0) this.#draft.connect(from, node, 'inline', CHANCES.call * chance);
    else this.#draft.connect(from, node, 'reference', CHANCES.reference * (chance || 0.5));
  }

  #holdContainer(from: Node, { node }: ContainerThing, chance: number): void {
    // Whoever holds an object that a function made has run that function already.
    if (node.unit.kind === 'variable' || node.unit.kind === 'class') this.#holdCode(from, node, chance);
  }
}
