// Works out what each value refers to, across files and in the same way for every language. It works on demand and
// ignores the order of statements. It does not follow arguments into parameters, which would mix up unrelated callers.

import type { ValueId } from '../../facts/ids.ts';
import { MODULE_CONTAINER } from '../../facts/ids.ts';
import type { FunctionUnit } from '../../facts/units.ts';
import type { Value } from '../../facts/values.ts';
import type { Target } from '../../languages/linker.ts';
import { isPossibleLoad } from '../../languages/linker.ts';
import { at, fastFlatMap, getOrCreate, unique } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import type { ValueResolver } from './members.ts';
import { Members } from './members.ts';
import {
  ANY_EXTERNAL,
  type ContainerReferent,
  EXTERNAL_ONLY,
  isInitialiser,
  isInRepository,
  type Referent,
  ReferentTable,
  UNRESOLVED,
} from './referents.ts';

/** How many steps a value is followed, and how many referents it can have. These limits keep the cost linear. */
const MAX_DEPTH = 300;
const MAX_REFERENTS = 48;

export class Resolver implements ValueResolver {
  readonly referents = new ReferentTable();
  readonly members: Members;
  readonly #builder: GraphBuilder;
  readonly #known = new Map<SourceFile, (readonly Referent[] | undefined)[]>();
  #depth = 0;

  constructor(builder: GraphBuilder) {
    this.#builder = builder;
    this.members = new Members(builder, this);
    this.members.attachExtensions();
    // Finding the extensions resolved some values, and those results lack the members that extensions add.
    this.#known.clear();
  }

  get isResolving(): boolean {
    return this.#depth > 0;
  }

  resolve(file: SourceFile, id: ValueId): readonly Referent[] {
    const known = getOrCreate(this.#known, file, () => new Array(file.facts.values.length));
    const found = known[id];
    if (found) return found;
    if (this.#depth > MAX_DEPTH) return UNRESOLVED;
    // Ends a cycle such as `a = b; b = a`: while a value is being resolved, it resolves to nothing.
    known[id] = UNRESOLVED;
    this.#depth++;
    const referents = this.#evaluate(file, at(file.facts.values, id));
    this.#depth--;
    known[id] =
      referents.length > 1
        ? unique(referents).slice(0, MAX_REFERENTS)
        : referents.length === 0
          ? UNRESOLVED
          : referents;
    return known[id];
  }

  resolveAll(file: SourceFile, ids: readonly ValueId[]): readonly Referent[] {
    return fastFlatMap(ids, (id) => this.resolve(file, id));
  }

  container(file: SourceFile, id: number): ContainerReferent {
    const container = at(file.facts.containers, id);
    return this.referents.container(container, this.#builder.node(file, container.unit));
  }

  /** What the target of an import refers to. */
  target({ file: path, unit, members = [] }: Target, importer: SourceFile): readonly Referent[] {
    const { file } = this.#builder.module(path, importer);
    const start =
      unit === undefined ? this.container(file, MODULE_CONTAINER) : this.referents.code(this.#builder.node(file, unit));
    return members.reduce<readonly Referent[]>((referents, name) => this.read(referents, name), [start]);
  }

  /** The value of `receiver.name`. For a getter, that is what the getter returns. */
  read(receivers: readonly Referent[], name: string): readonly Referent[] {
    const members = fastFlatMap(receivers, (receiver) => this.members.lookup(receiver, name));
    if (!members.some(accessorOf)) return members;
    return fastFlatMap(members, (member) => {
      const accessor = accessorOf(member);
      return accessor === 'get' ? this.#resultOf(member) : accessor === 'set' ? UNRESOLVED : [member];
    });
  }

  #evaluate(file: SourceFile, value: Value): readonly Referent[] {
    switch (value.kind) {
      case 'unknown':
        return UNRESOLVED;
      case 'external':
        return [this.referents.external(value.name)];
      case 'variable':
        return this.resolveAll(file, value.assigned);
      case 'either':
        return this.resolveAll(file, value.options);
      case 'first':
        return this.#first(file, value.options);
      case 'unit':
        return [this.referents.code(this.#builder.node(file, value.unit))];
      case 'container':
        return [this.container(file, value.container)];
      case 'import': {
        const { targets, loads } = at(file.resolutions, value.import);
        const isLibrary = targets.length === 0 && !loads.some(isPossibleLoad);
        return isLibrary ? EXTERNAL_ONLY : fastFlatMap(targets, (target) => this.target(target, file));
      }
      case 'member':
        return this.read(this.resolve(file, value.of), value.name);
      case 'list':
        return [{ kind: 'list', items: this.resolve(file, value.of) }];
      default:
        return fastFlatMap(this.resolve(file, value.of), (referent) => this.#derive(value.kind, referent));
    }
  }

  /** The first option that is in the repository, or else the first library value, preferring one with a name. */
  #first(file: SourceFile, options: readonly ValueId[]): readonly Referent[] {
    let fallback = UNRESOLVED;
    for (const option of options) {
      const referents = this.resolve(file, option);
      if (referents.some(isInRepository)) return referents;
      if (referents.length > 0 && (fallback.length === 0 || fallback[0] === ANY_EXTERNAL)) fallback = referents;
    }
    return fallback;
  }

  #derive(kind: 'result' | 'bases' | 'element' | 'instance' | 'new', referent: Referent): readonly Referent[] {
    if (isInitialiser(referent)) return UNRESOLVED;
    switch (kind) {
      case 'result':
        return this.#resultOf(referent);
      case 'bases':
        return this.members.basesOf(referent).map((base) => this.referents.instance(base, true));
      case 'element':
        // `handlers[i]()` may call any function in the list, so none of them is a resolved call.
        return referent.kind === 'list' ? referent.items.filter((item) => item.kind !== 'code') : UNRESOLVED;
      default:
        return [this.referents.instance(referent, kind === 'new')];
    }
  }

  #resultOf(referent: Referent): readonly Referent[] {
    switch (referent.kind) {
      case 'code':
        return this.resolveAll(referent.node.file, referent.node.unit.returns);
      case 'container':
        return referent.container.kind === 'class' ? [this.referents.instance(referent, true)] : UNRESOLVED;
      case 'instance':
        return this.members.callOperatorOf(referent).flatMap((method) => this.#resultOf(this.referents.code(method)));
      default:
        return EXTERNAL_ONLY;
    }
  }
}

function accessorOf(referent: Referent): FunctionUnit['accessor'] {
  return referent.kind === 'code' && referent.node.unit.kind === 'function' ? referent.node.unit.accessor : null;
}
