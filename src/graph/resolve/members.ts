// Finds members: exports through re-exports, methods through base classes, and implementations through subtypes.

import type { ContainerId, ValueId } from '../../facts/ids.ts';
import type { Container } from '../../facts/values.ts';
import type { Target } from '../../languages/linker.ts';
import { append, fastFlatMap, getOrCreate, groupBy, reachableFrom } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { linkerOf } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import type { Node } from '../types.ts';
import {
  ANY_EXTERNAL,
  type ContainerReferent,
  EXTERNAL_ONLY,
  functionsIn,
  isInitialiser,
  isInRepository,
  isModule,
  type Referent,
  typeOf,
  UNRESOLVED,
} from './referents.ts';

/** Resolving a value can need a member, and finding a member needs its value resolved. `Resolver` implements this. */
export interface ValueResolver {
  /** True during a call of `resolve`, when a cycle can make results incomplete. They must not be cached then. */
  readonly isResolving: boolean;
  resolve(file: SourceFile, id: ValueId): readonly Referent[];
  resolveAll(file: SourceFile, ids: readonly ValueId[]): readonly Referent[];
  container(file: SourceFile, id: ContainerId): ContainerReferent;
  target(target: Target, importer: SourceFile): readonly Referent[];
}

/** A container with more members than this gets an index of them. Searching a shorter list is faster. */
const FEW_MEMBERS = 16;

export class Members {
  /** For each referent, the containers that add members to it: `impl Cart { … }`, `app.use = …`. */
  readonly extensions = new Map<Referent, ContainerReferent[]>();
  readonly #builder: GraphBuilder;
  readonly #resolver: ValueResolver;
  readonly #indexes = new Map<ContainerReferent, Map<string, Container['members']>>();
  readonly #found = new Map<Referent, Map<string, readonly Referent[]>>();
  readonly #bases = new Map<Referent, Referent[]>();
  #subtypes: Map<Referent, Referent[]> | undefined;

  constructor(builder: GraphBuilder, resolver: ValueResolver) {
    this.#builder = builder;
    this.#resolver = resolver;
  }

  /** Every container in the repository. */
  *containers(): Iterable<ContainerReferent> {
    for (const file of this.#builder.workspace.files.values()) {
      for (const id of file.facts.containers.keys()) yield this.#resolver.container(file, id);
    }
  }

  /** Fills in `extensions`. */
  attachExtensions(): void {
    const found = [...this.containers()].flatMap((part) => this.extendedBy(part).map((target) => ({ target, part })));
    for (const { target, part } of found) {
      // `cart.total = () => 0` in a test changes a product's or a helper's object for that test only.
      const isOwn = 'node' in target && target.node.testCode && (!part.file.test || target.node.file === part.file);
      const patches = part.node.testCode && part.container.kind === 'object' && !isOwn;
      // `options.log = …` adds to one object, and not to every object of its interface.
      const isInterface =
        target.kind === 'container' && target.container.kind === 'interface' && part.container.kind === 'object';
      if (!patches && !isInterface) append(this.extensions, target, part);
    }
  }

  /** What a container adds its members to, if it is an extension. */
  extendedBy({ file, container }: ContainerReferent): Referent[] {
    if (container.extends === undefined) return [];
    const targets = this.#resolver.resolve(file, container.extends).map(typeOf);
    return targets.filter((target) => target !== ANY_EXTERNAL && target.kind !== 'list' && !isInitialiser(target));
  }

  /** The containers that hold a referent's own members: its definition and its extensions. */
  partsOf(referent: Referent): ContainerReferent[] {
    const type = typeOf(referent);
    const extensions = this.extensions.get(type) ?? [];
    return type.kind === 'container' ? [type, ...extensions] : extensions;
  }

  basesOf(referent: Referent): Referent[] {
    const bases = this.#bases.get(referent) ?? this.#findBases(referent);
    if (!this.#resolver.isResolving) this.#bases.set(referent, bases);
    return bases;
  }

  #findBases(referent: Referent): Referent[] {
    return fastFlatMap(this.partsOf(referent), ({ file, container }) =>
      this.#resolver.resolveAll(file, container.bases),
    )
      .filter((base) => !isInitialiser(base))
      .map(typeOf);
  }

  /** The member of this name, whether it is the referent's own or inherited. */
  lookup(referent: Referent, name: string): readonly Referent[] {
    if (referent.kind === 'list' || referent === ANY_EXTERNAL) return EXTERNAL_ONLY;
    const byName = getOrCreate(this.#found, typeOf(referent), () => new Map<string, readonly Referent[]>());
    const found = byName.get(name) ?? this.#search(referent, name);
    if (!this.#resolver.isResolving) byName.set(name, found);
    return found;
  }

  /** The nearest definition, searching the bases level by level. */
  #search(referent: Referent, name: string): readonly Referent[] {
    const seen = new Set([typeOf(referent)]);
    for (let level = [typeOf(referent)]; level.length > 0; ) {
      const declaring = level.filter((type) => this.declares(type, name));
      const found = declaring.map((type) => this.own(type, name)).find((referents) => referents.length > 0);
      // A module may re-export the name from either of two modules. Of two base classes, the first takes precedence.
      if (found) return isModule(referent) ? fastFlatMap(declaring, (type) => this.own(type, name)) : found;
      if (declaring.length > 0 && !isModule(referent)) return UNRESOLVED;
      level = level.flatMap((type) =>
        type.kind === 'external' && type !== typeOf(referent) ? [] : this.basesOf(type),
      );
      level = level.filter((type) => !seen.has(type) && seen.add(type));
    }
    const submodule = isModule(referent) ? this.submodulesOf(referent).get(name) : undefined;
    if (submodule && isModule(referent)) return this.#resolver.target({ file: submodule }, referent.file);
    return [...seen].every(isInRepository) ? UNRESOLVED : EXTERNAL_ONLY;
  }

  /** Whether the referent has this member without inheriting it. */
  declares(referent: Referent, name: string): boolean {
    return this.partsOf(referent).some((part) => this.#valuesOf(part, name).length > 0);
  }

  /** The member of this name, ignoring inherited ones. */
  own(referent: Referent, name: string): readonly Referent[] {
    return fastFlatMap(this.partsOf(referent), (part) =>
      this.#resolver.resolveAll(part.file, this.#valuesOf(part, name)),
    );
  }

  /** The values of all of a referent's own members. */
  allOwn(referent: Referent): Referent[] {
    return this.partsOf(referent).flatMap(({ file, container }) =>
      container.members.flatMap(([, id]) => this.#resolver.resolve(file, id)),
    );
  }

  submodulesOf({ file, container }: ContainerReferent): ReadonlyMap<string, string> {
    return container === file.facts.containers[0]
      ? linkerOf(this.#builder.workspace.linkers, file).submodules(file.path)
      : new Map();
  }

  /** The types that extend or implement the referent, directly or not. */
  subtypesOf(referent: Referent): Referent[] {
    this.#subtypes ??= this.#indexSubtypes();
    const subtypes = this.#subtypes;
    return [...reachableFrom([typeOf(referent)], (type) => subtypes.get(type) ?? [])].slice(1);
  }

  /** The method that runs when the object is called: `__call__`. */
  callOperatorOf(referent: Referent): Node[] {
    const type = typeOf(referent);
    const name = type.kind === 'container' ? type.file.language.semantics.callOperator : null;
    return name === null ? [] : functionsIn(this.lookup(referent, name));
  }

  #indexSubtypes(): Map<Referent, Referent[]> {
    const subtypes = new Map<Referent, Referent[]>();
    for (const part of this.containers()) {
      if (part.container.kind === 'module') continue;
      const types = part.container.extends === undefined ? [part] : this.extendedBy(part);
      const bases = this.#resolver.resolveAll(part.file, part.container.bases).map(typeOf);
      for (const base of bases.filter(isInRepository)) for (const type of types) append(subtypes, base, type);
    }
    const classes = [...this.containers()].filter(({ container }) => container.kind === 'class');
    for (const protocol of this.containers()) {
      for (const type of protocol.container.structural ? classes : [])
        if (this.#implementsProtocol(type, protocol)) append(subtypes, protocol, type);
    }
    return subtypes;
  }

  #implementsProtocol(type: ContainerReferent, protocol: ContainerReferent): boolean {
    const names = protocol.container.members.map(([name]) => name);
    if (type.file.language !== protocol.file.language || !names.some((name) => this.declares(type, name))) return false;
    const ancestry = [...reachableFrom<Referent>([type], (base) => this.basesOf(base))];
    return names.every((name) => ancestry.some((base) => this.declares(base, name)));
  }

  #valuesOf(part: ContainerReferent, name: string): ValueId[] {
    const { members } = part.container;
    const named =
      members.length <= FEW_MEMBERS
        ? members.filter((member) => member[0] === name)
        : getOrCreate(this.#indexes, part, () => groupBy(members, (member) => member[0])).get(name);
    return named?.map((member) => member[1]) ?? [];
  }
}
