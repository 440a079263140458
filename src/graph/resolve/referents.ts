// A referent is what a value refers to once imports, assignments and types are followed: a function, a class, an
// object.

import { type ContainerId, MODULE_CONTAINER, type ValueId } from '../../facts/ids.ts';
import { containerKeysOf } from '../../facts/unit-table.ts';
import type { Container } from '../../facts/values.ts';
import { at, compareText, getOrCreate, memoize, unique } from '../../support/collections.ts';
import { combine, combineAll, type Hash, hashText } from '../../support/hash.ts';
import { fileKeyOf } from '../../workspace/file-links.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { ReferentAddress } from '../extra-nodes.ts';
import type { NodeTable } from '../node-table.ts';
import type { Node } from '../types.ts';

interface Identified {
  /** The same in every run, for as long as nothing about it changes that edges to it depend on. */
  id: Hash;
}

/** A function, a closure, or the initialiser of a top-level variable. */
export interface CodeReferent extends Identified {
  kind: 'code';
  node: Node;
  /** Its unit's `returns` once they are needed, so that a caller need not decode the file's units again. */
  returns: readonly ValueId[] | null;
}

/** A module, a class, an interface or an object literal. */
export interface ContainerReferent extends Identified {
  kind: 'container';
  file: SourceFile;
  container: Container;
  /** The code that defines it. */
  node: Node;
}

/** An object whose type is `of`. */
export interface InstanceReferent extends Identified {
  kind: 'instance';
  of: Referent;
  /** False when it may be of a subtype. */
  exact: boolean;
}

/** A library's value or type. The name is kept because the repository can extend it: `impl Buf for Vec`. */
export interface ExternalReferent extends Identified {
  kind: 'external';
  name: string;
}

/** A collection that may hold `item`. One with several kinds of item has a referent for each, and one with none. */
export interface ListReferent extends Identified {
  kind: 'list';
  item: Referent | null;
}

export type Referent = CodeReferent | ContainerReferent | InstanceReferent | ExternalReferent | ListReferent;

export const ANY_EXTERNAL: ExternalReferent = { kind: 'external', name: '', id: hashText('') };
export const EMPTY_LIST: ListReferent = { kind: 'list', item: null, id: 1 };
/** The result for a value that could not be resolved. */
export const UNRESOLVED: readonly Referent[] = [];
/** The result for a value that is known not to be the repository's. */
export const EXTERNAL_ONLY: readonly Referent[] = [ANY_EXTERNAL];

/** Interns referents, so that equal ones are the same object and can be keys of maps and sets. */
export class ReferentTable {
  readonly #nodes: NodeTable;
  readonly #code = new Map<Node, CodeReferent>();
  readonly #exact = new Map<Referent, InstanceReferent>();
  readonly #declared = new Map<Referent, InstanceReferent>();
  readonly #fileKeyOf = memoize(fileKeyOf);

  constructor(nodes: NodeTable) {
    this.#nodes = nodes;
  }

  readonly external = memoize(
    (name: string): ExternalReferent => (name === '' ? ANY_EXTERNAL : { kind: 'external', name, id: hashText(name) }),
  );

  readonly list = memoize((item: Referent): ListReferent => ({ kind: 'list', item, id: combine(item.id, 2) }));

  /** A module's id is the hash of its path, so that it is the same whatever its file's role. */
  readonly containersOf = memoize((file: SourceFile): ContainerReferent[] => {
    const { containers } = file.facts;
    const keys = containerKeysOf(containers, file.summary.units);
    return containers.map((container, index) => {
      const node = this.#nodes.unit(file, container.unit);
      const id = index === MODULE_CONTAINER ? hashText(file.path) : combine(this.idOf(node), at(keys, index));
      return { kind: 'container', file, container, node, id };
    });
  });

  container(file: SourceFile, id: ContainerId): ContainerReferent {
    return at(this.containersOf(file), id);
  }

  code(node: Node): CodeReferent {
    return getOrCreate(this.#code, node, () => ({ kind: 'code', node, returns: null, id: this.idOf(node) }));
  }

  instance(of: Referent, isKnownExactly: boolean): Referent {
    if (of.kind !== 'container' && of.kind !== 'code') return of;
    const exact = isKnownExactly || isFinalClass(of);
    const create = (): InstanceReferent => ({ kind: 'instance', of, exact, id: combine(of.id, Number(exact)) });
    return getOrCreate(exact ? this.#exact : this.#declared, of, create);
  }

  /** The id of the node's code. */
  idOf(node: Node): Hash {
    return combine(this.#fileKeyOf(node.file), node.unitKey);
  }

  /** The container or the code that has this address. */
  at([path, id]: ReferentAddress): Referent {
    return this.#byId(this.#nodes.module(path).file).get(id) as Referent;
  }

  readonly #byId = memoize((file: SourceFile) => {
    const all = [...this.containersOf(file), ...this.#nodes.of(file).map((node) => this.code(node))];
    return new Map(all.map((referent) => [referent.id, referent]));
  });
}

function isFinalClass(type: Referent): boolean {
  return (
    type.kind === 'container' &&
    type.container.kind === 'class' &&
    type.file.language.semantics.classesAreFinal === true
  );
}

export function addressOf({ node, id }: CodeReferent | ContainerReferent): ReferentAddress {
  return [node.file.path, id];
}

export function hashOfReferents(referents: readonly Referent[]): Hash {
  return combineAll(referents.map(({ id }) => id));
}

/**
 * This limit keeps the cost linear. A cycle of values that reaches it could depend on the order of evaluation. The most
 * that a value has in sympy is 184.
 */
const MAX_REFERENTS = 500;

/** Equal sets of referents give equal lists. */
export function normalised(referents: readonly Referent[]): readonly Referent[] {
  return referents.length > 1 ? unique(referents).sort(compareReferents).slice(0, MAX_REFERENTS) : referents;
}

const KIND_ORDER: Record<Referent['kind'], number> = { code: 0, container: 1, instance: 2, external: 3, list: 4 };

/** An order that depends neither on how referents were found nor on where in its file each is defined. */
function compareReferents(a: Referent, b: Referent): number {
  if (a.kind !== b.kind) return KIND_ORDER[a.kind] - KIND_ORDER[b.kind];
  if (isInitialiser(a) !== isInitialiser(b)) return isInitialiser(a) ? -1 : 1;
  const [first, second] = [typeOf(a), typeOf(b)];
  if (!('node' in first && 'node' in second)) return a.id - b.id;
  const byPath = compareText(first.node.file.path, second.node.file.path);
  return byPath || compareText(first.node.unit.name, second.node.unit.name) || a.id - b.id;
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
  return referent.kind === 'code' && referent.node.kind === 'variable';
}

/** The functions and closures among `referents`. */
export function functionsIn(referents: readonly Referent[]): Node[] {
  const nodes: Node[] = [];
  for (const referent of referents) {
    if (referent.kind === 'code' && (referent.node.kind === 'function' || referent.node.kind === 'closure'))
      nodes.push(referent.node);
  }
  return nodes;
}
