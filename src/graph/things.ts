// What a value turns out to be, once imports and types are followed.
import type { Container } from '../languages/facts.ts';
import type { SourceFile } from '../languages/workspace.ts';
import { ensure } from '../support/collections.ts';
import type { Node } from './types.ts';

export interface CodeThing {
  kind: 'code';
  node: Node;
}

export interface ContainerThing {
  kind: 'container';
  file: SourceFile;
  container: Container;
  /** The code that defines it. */
  node: Node;
}

export interface InstanceThing {
  kind: 'instance';
  of: Thing;
  /** False when it may be of a subtype. */
  exact: boolean;
}

/** Not the repository's. It has a name only so that the repository can implement a trait for it. */
export interface ForeignThing {
  kind: 'foreign';
  name: string;
}

export type Thing =
  CodeThing | ContainerThing | InstanceThing | ForeignThing | { kind: 'list'; items: readonly Thing[] };

export const ANYTHING_FOREIGN: ForeignThing = { kind: 'foreign', name: '' };
/** No things means unknown. */
export const NOTHING: readonly Thing[] = [];
export const FOREIGN: readonly Thing[] = [ANYTHING_FOREIGN];

/** Gives equal things the same identity, so that they can be keys and members of sets. */
export class Things {
  readonly #code = new Map<Node, CodeThing>();
  readonly #containers = new Map<Container, ContainerThing>();
  readonly #foreign = new Map<string, ForeignThing>([['', ANYTHING_FOREIGN]]);
  readonly #exact = new Map<Thing, InstanceThing>();
  readonly #declared = new Map<Thing, InstanceThing>();

  code(node: Node): CodeThing {
    return ensure(this.#code, node, () => ({ kind: 'code', node }));
  }

  container(container: Container, node: Node): ContainerThing {
    return ensure(this.#containers, container, () => ({ kind: 'container', file: node.file, container, node }));
  }

  foreign(name: string): ForeignThing {
    return ensure(this.#foreign, name, () => ({ kind: 'foreign', name }));
  }

  instance(of: Thing, exact: boolean): Thing {
    if (of.kind !== 'container' && of.kind !== 'code') return of;
    return ensure(exact ? this.#exact : this.#declared, of, () => ({ kind: 'instance', of, exact }));
  }
}

/** An object shares its members with its type. */
export function typeOf(thing: Thing): Thing {
  return thing.kind === 'instance' ? thing.of : thing;
}

export function isModule(thing: Thing): thing is ContainerThing & { container: { kind: 'module' } } {
  return thing.kind === 'container' && thing.container.kind === 'module';
}

export function isOurs(thing: Thing): boolean {
  return thing.kind !== 'foreign';
}

/** A top-level variable travels with its value, so that a use of the value finds the code that made it. */
export function isInitialiser(thing: Thing): boolean {
  return thing.kind === 'code' && thing.node.unit.kind === 'variable';
}

/** The functions and closures among `things`. */
export function functionsIn(things: readonly Thing[]): Node[] {
  const nodes: Node[] = [];
  for (const thing of things) {
    if (thing.kind === 'code' && (thing.node.unit.kind === 'function' || thing.node.unit.kind === 'closure'))
      nodes.push(thing.node);
  }
  return nodes;
}
