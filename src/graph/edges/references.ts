// Edges for values that code refers to without calling them. Code cannot run a function that it has no reference to,
// so a test with no path to a changed function can be left out of the affected set.
import { MODULE_CONTAINER } from '../../facts/ids.ts';
import { getOrCreate } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import { type ContainerReferent, isModule, type Referent, typeOf } from '../resolve/referents.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Node } from '../types.ts';
import { WEIGHTS } from './weights.ts';

export class References {
  readonly #builder: GraphBuilder;
  readonly #resolver: Resolver;
  readonly #hubs = new Map<Referent, Node>();
  #hubsAreFilled = false;

  constructor(builder: GraphBuilder, resolver: Resolver) {
    this.#builder = builder;
    this.#resolver = resolver;
  }

  /** `from` reads the value at run time: `total` in `const handlers = [total]`. */
  addUse(from: Node, referent: Referent, weight: number): void {
    if (isModule(referent))
      this.#builder.connect(from, this.allMembersOf(referent, referent.file), 'reference', weight * WEIGHTS.member);
    else if (referent.kind === 'external') {
      // Code that uses a `Vec` may call the methods of the repository's `impl Buf for Vec`.
      for (const { node } of this.#resolver.members.partsOf(referent))
        if (node.unit.kind === 'class') this.#useCode(from, node, weight);
    } else {
      const node = codeOf(referent);
      if (node) this.#useCode(from, node, weight);
    }
  }

  /** `from` names or defines the value, and does not use it: `Cart` in `let cart: Cart`. */
  addMention(from: Node, referent: Referent): void {
    const node = codeOf(referent);
    if (isModule(referent))
      this.#builder.connectReference(from, this.allMembersOf(referent, referent.file), 'reference');
    else if (node) this.#mentionCode(from, node);
  }

  /** `from` may use anything that the file exports. */
  addExports(from: Node, file: SourceFile): void {
    this.addMention(from, this.#resolver.container(file, MODULE_CONTAINER));
  }

  /** A hub that leads to every member of the referent, for code that picks one in a way that we cannot follow. */
  allMembersOf(referent: Referent, file: SourceFile): Node {
    if (this.#hubsAreFilled) throw new Error('A hub that is created after fillHubs() would have no edges.');
    return getOrCreate(this.#hubs, typeOf(referent), () => this.#builder.addHub(file));
  }

  /** That hub, if any code needed it. */
  hubOf(referent: Referent): Node | undefined {
    return this.#hubs.get(referent);
  }

  /**
   * Connects each hub to its members, and returns the graph's nodes. Filling one hub can create others, to any depth,
   * so this is a loop at the end and not a recursion in `allMembersOf`.
   */
  fillHubs(): Node[] {
    for (const [referent, hub] of this.#hubs) this.#fill(hub, referent);
    this.#hubsAreFilled = true;
    return this.#builder.nodes;
  }

  #fill(hub: Node, referent: Referent): void {
    const { members } = this.#resolver;
    if (!isModule(referent)) this.addMention(hub, referent);
    for (const member of members.allOwn(referent)) {
      if (member.kind === 'code') this.#builder.connect(hub, member.node, 'reference', 1);
      else this.addUse(hub, member, 1);
    }
    const related = [...members.basesOf(referent), ...(isModule(referent) ? this.#submodules(referent) : [])];
    for (const other of related)
      if (other.kind !== 'external') this.#builder.connect(hub, this.allMembersOf(other, hub.file), 'reference', 1);
  }

  #submodules(module: ContainerReferent): Referent[] {
    const paths = [...this.#resolver.members.submodulesOf(module).values()];
    return paths.flatMap((file) => this.#resolver.target({ file }, module.file));
  }

  #useCode(from: Node, node: Node, weight: number): void {
    if (this.#connectIfPartOf(from, node, weight)) return;
    if (node.unit.kind === 'class') this.#builder.connect(from, node, 'reference', WEIGHTS.callback * weight);
    // Reading a top-level constant depends on its initialiser as a call depends on a function's body.
    else if (node.unit.kind === 'variable') this.#builder.connect(from, node, 'inline', WEIGHTS.call * weight);
    else this.#builder.connect(from, node, 'reference', WEIGHTS.reference * weight);
  }

  #mentionCode(from: Node, node: Node): void {
    if (this.#connectIfPartOf(from, node, 1)) return;
    if (node.unit.kind === 'class') this.#builder.connectReference(from, node, 'reference');
    // A nested function or an object's method is usually defined so that other code can call it.
    else this.#builder.connect(from, node, 'reference', WEIGHTS.reference * WEIGHTS.mention);
  }

  /** A closure is part of the code around it, and a helper is part of the test that uses it. */
  #connectIfPartOf(from: Node, node: Node, weight: number): boolean {
    if (node.testCode && from.testCode) this.#builder.connect(from, node, 'inline', WEIGHTS.withinTest);
    else if (node.unit.kind === 'closure' && node.parent === from)
      this.#builder.connect(from, node, 'inline', WEIGHTS.closure * weight);
    else return false;
    return true;
  }
}

/** The code that a reference to this value depends on. */
function codeOf(referent: Referent): Node | null {
  if (referent.kind === 'code') return referent.node.unit.kind === 'signature' ? null : referent.node;
  if (referent.kind !== 'container') return null;
  // If a function creates the object, code that has the object has already run that function.
  return referent.node.unit.kind === 'variable' || referent.node.unit.kind === 'class' ? referent.node : null;
}
