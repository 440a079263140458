// A referent is what a value refers to once imports, assignments and types are followed: a function, a class, an
// object.
import type { Container } from '../../facts/values.ts';
import { getOrCreate } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { Node } from '../types.ts';

/** A function, a closure, or the initialiser of a top-level variable. */
export interface CodeReferent {
  kind: 'code';
  node: Node;
}

/** A module, a class, an interface or an object literal. */
export interface ContainerReferent {
  kind: 'container';
  file: SourceFile;
  container: Container;
  /** The code that defines it. */
  node: Node;
}

/** An object whose type is `of`. */
export interface InstanceReferent {
  kind: 'instance';
  of: Referent;
  /** False when it may be of a subtype. */
  exact: boolean;
}

/** A library's value or type. The name is kept because the repository can extend it: `impl Buf for Vec`. */
export interface ExternalReferent {
  kind: 'external';
  name: string;
}

export type Referent =
  CodeReferent | ContainerReferent | InstanceReferent | ExternalReferent | { kind: 'list'; items: readonly Referent[] };

export const ANY_EXTERNAL: ExternalReferent = { kind: 'external', name: '' };
/** The result for a value that could not be resolved. */
export const UNRESOLVED: readonly Referent[] = [];
/** The result for a value that is known not to be the repository's. */
export const EXTERNAL_ONLY: readonly Referent[] = [ANY_EXTERNAL];

/** Interns referents, so that equal ones are the same object and can be keys of maps and sets. */
export class ReferentTable {
  readonly #code = new Map<Node, CodeReferent>();
  readonly #containers = new Map<Container, ContainerReferent>();
  readonly #external = new Map<string, ExternalReferent>([['', ANY_EXTERNAL]]);
  readonly #exact = new Map<Referent, InstanceReferent>();
  readonly #declared = new Map<Referent, InstanceReferent>();

  code(node: Node): CodeReferent {
    return getOrCreate(this.#code, node, () => ({ kind: 'code', node }));
  }

  container(container: Container, node: Node): ContainerReferent {
    return getOrCreate(this.#containers, container, () => ({ kind: 'container', file: node.file, container, node }));
  }

  external(name: string): ExternalReferent {
    return getOrCreate(this.#external, name, () => ({ kind: 'external', name }));
  }

  instance(of: Referent, exact: boolean): Referent {
    if (of.kind !== 'container' && of.kind !== 'code') return of;
    return getOrCreate(exact ? this.#exact : this.#declared, of, () => ({ kind: 'instance', of, exact }));
  }
}

/** An instance's type, whose members it has. Any other referent is returned as it is. */
export function typeOf(referent: Referent): Referent {
  return referent.kind === 'instance' ? referent.of : referent;
}

export function isModule(referent: Referent): referent is ContainerReferent & { container: { kind: 'module' } } {
  return referent.kind === 'container' && referent.container.kind === 'module';
}

export function isInRepository(referent: Referent): boolean {
  return referent.kind !== 'external';
}

/**
 * After `const cart = makeCart()` at the top level, `cart` resolves both to the object and to its initialiser, so that
 * code which uses `cart` also gets an edge to the code that created it.
 */
export function isInitialiser(referent: Referent): boolean {
  return referent.kind === 'code' && referent.node.unit.kind === 'variable';
}

/** The functions and closures among `referents`. */
export function functionsIn(referents: readonly Referent[]): Node[] {
  const nodes: Node[] = [];
  for (const referent of referents) {
    if (referent.kind === 'code' && (referent.node.unit.kind === 'function' || referent.node.unit.kind === 'closure'))
      nodes.push(referent.node);
  }
  return nodes;
}
