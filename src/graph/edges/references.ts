// Edges for values that code refers to without calling them. Code cannot run a function that it has no reference to,
// so a test with no path to a changed function can be left out of the affected set.
import { MODULE_CONTAINER } from '../../facts/ids.ts';
import { memoize } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import { addressOf, type CodeReferent, type ContainerReferent, isModule, type Referent } from '../resolve/referents.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Node } from '../types.ts';
import { WEIGHTS } from './weights.ts';

export class References {
  readonly #builder: GraphBuilder;
  readonly #resolver: Resolver;

  constructor(builder: GraphBuilder, resolver: Resolver) {
    this.#builder = builder;
    this.#resolver = resolver;
  }

  /** `from` reads the value at run time: `total` in `const handlers = [total]`. */
  addUse(from: Node, referent: Referent, weight: number): void {
    if (isModule(referent))
      this.#builder.connect(from, this.allMembersOf(referent), 'reference', weight * WEIGHTS.member);
    else if (referent.kind === 'external') {
      // Code that uses a `Vec` may call the methods of the repository's `impl Buf for Vec`.
      for (const { node } of this.#resolver.members.partsOf(referent))
        if (node.kind === 'class') this.#useCode(from, node, weight);
    } else {
      const node = codeOf(referent);
      if (node) this.#useCode(from, node, weight);
    }
  }

  /** `from` names or defines the value, and does not use it: `Cart` in `let cart: Cart`. */
  addMention(from: Node, referent: Referent): void {
    const node = codeOf(referent);
    if (isModule(referent)) this.#builder.connectReference(from, this.allMembersOf(referent), 'reference');
    else if (node) this.#mentionCode(from, node);
  }

  /** `from` may use anything that the file exports. */
  addExports(from: Node, file: SourceFile): void {
    this.addMention(from, this.#resolver.container(file, MODULE_CONTAINER));
  }

  /** A hub that leads to every member of the referent, for code that picks one in a way that we cannot follow. */
  readonly allMembersOf = memoize(
    (type: CodeReferent | ContainerReferent): Node => this.#builder.nodes.extra(['members', ...addressOf(type)]),
  );

  fillHub(hub: Node, referent: Referent): void {
    const { members } = this.#resolver;
    if (!isModule(referent)) this.addMention(hub, referent);
    for (const member of members.allOwn(referent)) {
      if (member.kind === 'code') this.#builder.connect(hub, member.node, 'reference', 1);
      else this.addUse(hub, member, 1);
    }
    const related = [...members.basesOf(referent), ...(isModule(referent) ? this.#submodules(referent) : [])];
    for (const other of related)
      if ('node' in other) this.#builder.connect(hub, this.allMembersOf(other), 'reference', 1);
  }

  #submodules(module: ContainerReferent): Referent[] {
    const paths = [...this.#resolver.members.submodulesOf(module).values()];
    return paths.flatMap((file) => this.#resolver.target({ file }));
  }

  #useCode(from: Node, node: Node, weight: number): void {
    if (this.#connectIfPartOf(from, node, weight)) return;
    if (node.kind === 'class') this.#builder.connect(from, node, 'reference', WEIGHTS.callback * weight);
    // Reading a top-level constant depends on its initialiser as a call depends on a function's body.
    else if (node.kind === 'variable') this.#builder.connect(from, node, 'inline', WEIGHTS.call * weight);
    else this.#builder.connect(from, node, 'reference', WEIGHTS.reference * weight);
  }

  #mentionCode(from: Node, node: Node): void {
    if (this.#connectIfPartOf(from, node, 1)) return;
    if (node.kind === 'class') this.#builder.connectReference(from, node, 'reference');
    // A nested function or an object's method is usually defined so that other code can call it.
    else this.#builder.connect(from, node, 'reference', WEIGHTS.reference * WEIGHTS.mention);
  }

  /** A closure is part of the code around it, and a helper is part of the test that uses it. */
  #connectIfPartOf(from: Node, node: Node, weight: number): boolean {
    if (node.testCode && from.testCode) this.#builder.connect(from, node, 'inline', WEIGHTS.withinTest);
    else if (node.kind === 'closure' && node.parent === from)
      this.#builder.connect(from, node, 'inline', WEIGHTS.closure * weight);
    else return false;
    return true;
  }
}

/** The code that a reference to this value depends on. */
function codeOf(referent: Referent): Node | null {
  if (referent.kind === 'code') return referent.node.kind === 'signature' ? null : referent.node;
  if (referent.kind !== 'container') return null;
  // If a function creates the object, code that has the object has already run that function.
  return referent.node.kind === 'variable' || referent.node.kind === 'class' ? referent.node : null;
}
