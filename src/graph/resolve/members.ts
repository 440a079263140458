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
import {
  ANY_EXTERNAL,
  type ContainerReferent,
  EXTERNAL_ONLY,
  functionsIn,
  isInitialiser,
  isInRepository,
  isModule,
  type Referent,
  type ReferentTable,
  typeOf,
  UNRESOLVED,
} from './referents.ts';
import type { Relation } from './relations.ts';

/** Resolving a value can need a member, and finding a member needs its value resolved. `Resolver` implements this. */
export interface ValueResolver {
  readonly referents: ReferentTable;
  readonly reads: Reads;
  /** See `Solver.pendingUses`. */
  readonly pendingUses: number;
  resolve(file: SourceFile, id: ValueId): readonly Referent[];
  resolveAll(file: SourceFile, ids: readonly ValueId[]): readonly Referent[];
  target(target: Target): readonly Referent[];
}

/** A list with more members or types than this gets an index of names. Searching a shorter one is faster. */
const FEW = 16;
const memberIndexes = new WeakMap<Container, Map<string, Container['members']>>();

/** The types that are the same number of steps above one, which is itself the first level. */
interface Level {
  types: Referent[];
  declaring?: Map<string, Referent[]>;
}

/** The levels above a type that have been needed so far. */
interface Ancestry {
  levels: Level[];
  seen: Set<Referent>;
}

export class Members {
  readonly #resolver: ValueResolver;
  readonly #extensions: Relation;
  readonly #linkers: Linkers;
  readonly #found = new Map<Referent, Map<string, readonly Referent[]>>();
  readonly #bases = new Map<Referent, Referent[]>();
  readonly #moduleAncestries = new Map<Referent, Ancestry>();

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
    const { file, container } = module;
    this.#reading(module);
    if (container !== file.facts.containers[MODULE_CONTAINER]) return new Map();
    if (file.role !== 'other') return linkerOf(this.#linkers, file).submodules(file.path);
    // A folder that is a package without a file of its own has no language, so every linker is asked.
    return new Map([...this.#linkers.values()].flatMap((linker) => [...linker.submodules(file.path)]));
  }

  /** The member of this name, whether it is the referent's own or inherited. */
  lookup(referent: Referent, name: string): readonly Referent[] {
    if (referent.kind === 'list' || referent === ANY_EXTERNAL) return EXTERNAL_ONLY;
    const type = this.#reading(referent, hashText(name));
    const byName = getOrCreate(this.#found, type, () => new Map<string, readonly Referent[]>());
    return byName.get(name) ?? this.#caching(byName, name, () => this.#search(type, name));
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
    const before = this.#resolver.pendingUses;
    const value = compute();
    if (this.#resolver.pendingUses === before) cache.set(key, value);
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
    return this.#bases.get(type) ?? this.#caching(this.#bases, type, find);
  }

  /** The nearest definition, searching the bases level by level. */
  #search(type: Referent, name: string): readonly Referent[] {
    const ancestry = this.#ancestryOf(type);
    for (let depth = 0; ; depth++) {
      const level = ancestry.levels[depth] ?? this.#addLevel(ancestry);
      if (level.types.length === 0) break;
      const declaring = this.#declaring(level, name);
      const found = declaring.map((each) => this.#own(each, name)).find((referents) => referents.length > 0);
      // A module may re-export the name from either of two modules. Of two base classes, the first takes precedence.
      if (found) return isModule(type) ? fastFlatMap(declaring, (each) => this.#own(each, name)) : found;
      if (declaring.length > 0 && !isModule(type)) return UNRESOLVED;
    }
    const submodule = isModule(type) ? this.submodulesOf(type).get(name) : undefined;
    if (submodule) return this.#resolver.target({ file: submodule });
    return [...ancestry.seen].every(isInRepository) ? UNRESOLVED : EXTERNAL_ONLY;
  }

  /** A barrel's levels are kept, since each of its many names would otherwise be looked for in each of its modules. */
  #ancestryOf(type: Referent): Ancestry {
    const start = (): Ancestry => ({ levels: [{ types: [type] }], seen: new Set([type]) });
    if (type.kind !== 'container' || type.container.bases.length <= FEW) return start();
    const whole = (): Ancestry => {
      const ancestry = start();
      while (this.#addLevel(ancestry).types.length > 0);
      return ancestry;
    };
    return this.#moduleAncestries.get(type) ?? this.#caching(this.#moduleAncestries, type, whole);
  }

  #addLevel({ levels, seen }: Ancestry): Level {
    const types: Referent[] = [];
    for (const type of levels[levels.length - 1]?.types ?? []) {
      if (type.kind === 'external' && levels.length > 1) continue;
      for (const base of this.#basesOf(type)) if (!seen.has(base) && seen.add(base)) types.push(base);
    }
    levels.push({ types });
    return { types };
  }

  #declaring(level: Level, name: string): Referent[] {
    if (level.types.length <= FEW) return level.types.filter((type) => this.#declares(type, name));
    if (!level.declaring) {
      level.declaring = new Map();
      for (const type of level.types) {
        const names = this.#partsOf(type).flatMap(({ container }) => container.members.map(([each]) => each));
        for (const each of new Set(names)) append(level.declaring, each, type);
      }
    }
    return level.declaring.get(name) ?? [];
  }

  #declares(type: Referent, name: string): boolean {
    return this.#partsOf(type).some(({ container }) => valuesOf(container, name).length > 0);
  }

  #own(type: Referent, name: string): readonly Referent[] {
    return fastFlatMap(this.#partsOf(type), ({ file, container }) =>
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
