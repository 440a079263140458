// Finds members: exports through re-exports, and methods through base classes. Each public method records what it reads
// of the type that it is given. `index/` counts a change to a base or an extension as one to that type too.
import { MODULE_CONTAINER, type ValueId } from '../../facts/ids.ts';
import type { Container } from '../../facts/values.ts';
import type { Target } from '../../languages/linker.ts';
import { append, fastFlatMap, getOrCreate, groupBy, memoize } from '../../support/collections.ts';
import { hashText } from '../../support/hash.ts';
import { type Linkers, linkerOf, type SourceFile } from '../../workspace/workspace.ts';
import { REPOSITORY, type Reads, TOPIC } from '../dependencies.ts';
import type { Node } from '../types.ts';
import { Ancestry, IndexedAncestry, type TypeReader } from './ancestry.ts';
import { Choice } from './choice.ts';
import {
  ANY_EXTERNAL,
  type ContainerReferent,
  EXTERNAL_ONLY,
  functionsIn,
  isInitialiser,
  isModule,
  normalised,
  type Referent,
  type ReferentTable,
  typeOf,
  UNRESOLVED,
} from './referents.ts';
import type { Relation } from './relations.ts';
import type { Solver } from './solver.ts';

/** Resolving a value can need a member, and finding a member needs its value resolved. `Resolver` implements this. */
export interface ValueResolver {
  readonly referents: ReferentTable;
  readonly reads: Reads;
  readonly solver: Solver;
  resolve(file: SourceFile, id: ValueId): readonly Referent[];
  resolveAll(file: SourceFile, ids: readonly ValueId[]): readonly Referent[];
  target(target: Target): readonly Referent[];
}

/** A container with more members or bases than this gets an index of names. Searching a shorter list is faster. */
const FEW = 16;
const memberIndexes = new WeakMap<Container, Map<string, Container['members']>>();

/** What a search through a type and its bases finds. */
interface Found {
  referents: readonly Referent[];
  /** Set if the search went through all the types: whether one of them is a library's, which may have the member. */
  hasLibraryType?: boolean;
}

export class Members {
  readonly #resolver: ValueResolver;
  readonly #extensions: Relation;
  readonly #linkers: Linkers;
  readonly #found = new Map<Referent, Map<string, Found>>();
  readonly #bases = new Map<Referent, Referent[]>();
  readonly #shared = new Map<readonly Referent[], () => readonly Referent[]>();
  readonly #barrels = new Map<Referent, Ancestry>();
  readonly #reader: TypeReader = {
    basesOf: (type) => this.#basesOf(type),
    declares: (type, name) => this.#declares(type, name),
    namesOf: (type) => this.#partsOf(type).flatMap(({ container }) => container.members.map(([name]) => name)),
  };

  constructor(resolver: ValueResolver, extensions: Relation, linkers: Linkers) {
    this.#resolver = resolver;
    this.#extensions = extensions;
    this.#linkers = linkers;
  }

  /** What a container of the file that is being linked adds its members to, if it is an extension. */
  extendedBy({ file, container }: ContainerReferent): Referent[] {
    if (container.extends === undefined) return [];
    const targets = this.#resolver.resolve(file, container.extends).map(typeOf);
    return targets.filter((target) => target !== ANY_EXTERNAL && target.kind !== 'list' && !isInitialiser(target));
  }

  /** The containers that hold a referent's own members: its definition and its extensions. */
  partsOf(referent: Referent): readonly ContainerReferent[] {
    return this.#partsOf(this.#reading(referent));
  }

  basesOf(referent: Referent): Referent[] {
    return this.#basesOf(this.#reading(referent));
  }

  metaclassOf(type: ContainerReferent): readonly Referent[] {
    const { metaclass } = type.container;
    this.#reading(type);
    return metaclass === undefined ? UNRESOLVED : this.#resolver.resolve(type.file, metaclass);
  }

  submodulesOf(module: ContainerReferent): ReadonlyMap<string, string> {
    const { file } = module;
    this.#reading(module);
    if (module !== this.#resolver.referents.container(file, MODULE_CONTAINER)) return new Map();
    if (file.role !== 'other') return linkerOf(this.#linkers, file).submodules(file.path);
    // A folder that is a package without a file of its own has no language, so every linker is asked.
    return new Map([...this.#linkers.values()].flatMap((linker) => [...linker.submodules(file.path)]));
  }

  /** The member of this name, whether it is the referent's own or inherited. */
  lookup(referent: Referent, name: string): readonly Referent[] {
    if (referent.kind === 'list' || referent === ANY_EXTERNAL) return EXTERNAL_ONLY;
    const type = this.#reading(referent, hashText(name));
    const { referents, hasLibraryType } = this.#find(type, name, this.#skipSingleBases);
    if (hasLibraryType === undefined) return referents;
    const submodule = isModule(type) ? this.submodulesOf(type).get(name) : undefined;
    const otherwise = submodule
      ? this.#resolver.target({ file: submodule })
      : hasLibraryType
        ? EXTERNAL_ONLY
        : UNRESOLVED;
    return referents.length === 0 ? otherwise : [...referents, ...otherwise];
  }

  /** Whether the referent has this member without inheriting it. */
  declares(referent: Referent, name: string): boolean {
    return this.#declares(this.#reading(referent, hashText(name)), name);
  }

  /** The member of this name, ignoring inherited ones. */
  own(referent: Referent, name: string): readonly Referent[] {
    return this.#own(this.#reading(referent, hashText(name)), name);
  }

  /** The values of all of a referent's own members. */
  allOwn(referent: Referent): Referent[] {
    return this.#partsOf(this.#reading(referent, TOPIC.all)).flatMap(({ file, container }) =>
      container.members.flatMap(([, id]) => this.#resolver.resolve(file, id)),
    );
  }

  /** The method that runs when the object is called: `__call__`. */
  callOperatorOf(referent: Referent): Node[] {
    const type = typeOf(referent);
    const name = type.kind === 'container' ? type.file.language.semantics.callOperator : null;
    return name === null ? [] : functionsIn(this.lookup(referent, name));
  }

  /** Records a read of the referent's type, and returns that type. */
  #reading(referent: Referent, topic?: number): Referent {
    const type = typeOf(referent);
    this.#resolver.reads.add(type.id, TOPIC.shape);
    // No file publishes the shape of such a folder.
    if (type.kind === 'container' && type.file.role === 'other') this.#resolver.reads.add(REPOSITORY, TOPIC.modules);
    if (topic !== undefined) this.#resolver.reads.add(type.id, topic);
    return type;
  }

  #caching<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
    const before = this.#resolver.solver.pendingUses;
    const value = compute();
    if (this.#resolver.solver.pendingUses === before) cache.set(key, value);
    return value;
  }

  readonly #partsOf = memoize((type: Referent): readonly ContainerReferent[] => {
    const { referents } = this.#resolver;
    const extensions = this.#extensions(type.id).map(({ file, container }) => referents.container(file, container));
    return type.kind === 'container' ? [type, ...extensions] : extensions;
  });

  #basesOf(type: Referent): Referent[] {
    const find = (): Referent[] =>
      fastFlatMap(this.#partsOf(type), ({ file, container }) => this.#resolver.resolveAll(file, container.bases))
        .filter((base) => !isInitialiser(base))
        .map(typeOf);
    const bases = this.#bases.get(type) ?? this.#caching(this.#bases, type, find);
    // A search of only some of the bases could find a member that a nearer one overrides.
    return this.#bases.has(type) || !this.#resolver.solver.mustWait() ? bases : [];
  }

  #find(type: Referent, name: string, search: (type: Referent, name: string) => Found): Found {
    const byName = getOrCreate(this.#found, type, () => new Map<string, Found>());
    return byName.get(name) ?? this.#caching(byName, name, () => search(type, name));
  }

  /** A type that only passes on one base's member shares that base's result, which keeps a long chain linear. */
  readonly #skipSingleBases = (start: Referent, name: string): Found => {
    const skipped = new Set<Referent>();
    for (let type = start; ; ) {
      const bases = type.kind === 'container' && !this.#declares(type, name) ? this.#basesOf(type) : [];
      const [base] = bases;
      skipped.add(type);
      if (bases.length !== 1 || base?.kind !== 'container' || isModule(base) !== isModule(type) || skipped.has(base))
        return this.#find(type, name, this.#search);
      const known = this.#found.get(base)?.get(name);
      if (known) return known;
      type = base;
    }
  };

  /** The nearest definition. */
  readonly #search = (type: Referent, name: string): Found => {
    const ancestry = this.#ancestryOf(type);
    const choice = new Choice(this.#resolver.solver);
    const isChosen = (types: readonly Referent[]): boolean => {
      const referents = choice.tryOption(() => this.#ownOfAll(types, name));
      // A circular import of a name gets what `export *` gave the module, before the module replaces that.
      const mayBeReplacing = choice.mayChange && isModule(type) && types[0] === type && this.#isInherited(type, name);
      return choice.endsWith(referents, referents.length > 0 && !mayBeReplacing);
    };
    for (const declaring of ancestry.declaring(name)) {
      // A module may re-export the name from either of two modules. Of two base classes, the first takes precedence.
      const isFound = isModule(type) ? isChosen(declaring) : declaring.some((each) => isChosen([each]));
      if (isFound || !isModule(type)) return { referents: choice.result };
    }
    return { referents: choice.result, hasLibraryType: ancestry.hasLibraryType };
  };

  /** In Python, every module of a barrel that imports a name from it also exports that name. */
  #ownOfAll(types: readonly Referent[], name: string): readonly Referent[] {
    const find = (): readonly Referent[] => fastFlatMap(types, (each) => this.#own(each, name));
    if (types.length <= FEW) return find();
    return getOrCreate(this.#shared, types, () => this.#resolver.solver.share(() => normalised(find())))();
  }

  #isInherited(type: Referent, name: string): boolean {
    return [...this.#ancestryOf(type).declaring(name)].some(([nearest]) => nearest !== type);
  }

  #ancestryOf(type: Referent): Ancestry {
    if (type.kind !== 'container' || type.container.bases.length <= FEW) return new Ancestry(type, this.#reader);
    return this.#barrels.get(type) ?? this.#caching(this.#barrels, type, () => new IndexedAncestry(type, this.#reader));
  }

  #declares(type: Referent, name: string): boolean {
    return this.#partsFor(type, name).some(({ container }) => valuesOf(container, name).length > 0);
  }

  /** The parts that may have the member. A generated client can have a file, and so a part, for each of its methods. */
  #partsFor(type: Referent, name: string): readonly ContainerReferent[] {
    const parts = this.#partsOf(type);
    return parts.length > FEW ? (this.#partsByName(type).get(name) ?? []) : parts;
  }

  readonly #partsByName = memoize((type: Referent) => {
    const byName = new Map<string, ContainerReferent[]>();
    for (const part of this.#partsOf(type))
      for (const name of new Set(part.container.members.map(([each]) => each))) append(byName, name, part);
    return byName;
  });

  #own(type: Referent, name: string): readonly Referent[] {
    return fastFlatMap(this.#partsFor(type, name), ({ file, container }) =>
      this.#resolver.resolveAll(file, valuesOf(container, name)),
    );
  }
}

function valuesOf(container: Container, name: string): ValueId[] {
  const { members } = container;
  if (members.length > FEW && !memberIndexes.has(container))
    memberIndexes.set(
      container,
      groupBy(members, (member) => member[0]),
    );
  const named =
    members.length > FEW ? memberIndexes.get(container)?.get(name) : members.filter((member) => member[0] === name);
  return named?.map((member) => member[1]) ?? [];
}
