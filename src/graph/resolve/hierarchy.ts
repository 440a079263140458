// Questions about all the types above or below one. Their answers are shared, which keeps deep inheritance linear.
import { TRAITS } from '../../facts/unit-table.ts';
import { memoize, reachableFrom } from '../../support/collections.ts';
import { hashText } from '../../support/hash.ts';
import { someReachable } from '../../support/some-reachable.ts';
import { TOPIC } from '../dependencies.ts';
import { isInRepository, type Referent, typeOf } from './referents.ts';
import type { Relation } from './relations.ts';
import type { Resolver } from './resolver.ts';

/** A search of more types than this first checks that any other type at all has the member. */
const MANY_TYPES = 50;

export class Hierarchy {
  readonly #resolver: Resolver;
  readonly #subtypes: Relation;
  /** How many times the whole repository declares a member of this name. It only saves time, so it is not a read. */
  readonly #countDeclarations: (name: string) => number;

  constructor(resolver: Resolver, subtypes: Relation, countDeclarations: (name: string) => number) {
    this.#countDeclarations = countDeclarations;
    this.#resolver = resolver;
    this.#subtypes = subtypes;
  }

  /** The types that extend or implement the referent, directly or not. */
  subtypesOf(referent: Referent): Referent[] {
    const type = typeOf(referent);
    this.#resolver.reads.add(type.id, TOPIC.subtypes);
    return [...reachableFrom([type], this.#directSubtypesOf)].slice(1);
  }

  directSubtypesOf(type: Referent): readonly Referent[] {
    this.#resolver.reads.add(type.id, TOPIC.subtypes);
    return this.#directSubtypesOf(type);
  }

  /** Whether the type is a library's, or derives from one. */
  readonly isOfLibrary = this.#someAbove(({ kind }) => kind === 'external');

  /** Whether defining a subclass may run code: the type or a base is a library's, or has `__init_subclass__`. */
  readonly seesSubclasses = this.#someAbove((type) => !('node' in type) || type.node.has(TRAITS.watchesSubclasses));

  readonly hasMetaclass = this.#someAbove(
    (type) => type.kind === 'container' && type.container.metaclass !== undefined,
  );

  /** Whether another of the repository's types declares a member of `type`, at or above one of `bases`. */
  isDeclaredAbove(type: Referent, bases: readonly Referent[], name: string): boolean {
    const { members, reads } = this.#resolver;
    for (const { id } of bases) for (const topic of [TOPIC.shape, hashText(name)]) reads.add(id, topic);
    return reads.ignoring(() => {
      const ancestors = new Set(bases);
      for (const base of ancestors) {
        if (!isInRepository(base)) continue;
        if (base !== type && members.declares(base, name)) return true;
        if (ancestors.size > MANY_TYPES && this.#countDeclarations(name) <= 1) break;
        for (const next of members.basesOf(base)) ancestors.add(next);
      }
      return false;
    });
  }

  /** The subtypes that declare a member. A change to a subtype's member counts as one to that member of its bases. */
  subtypesDeclaring(type: Referent, name: string): Referent[] {
    const { members, reads } = this.#resolver;
    reads.add(type.id, TOPIC.subtypes);
    const inherited = members.lookup(type, name).filter(isInRepository);
    const isOnlyInherited = (): boolean => this.#countDeclarations(name) <= Math.min(inherited.length, 1);
    return reads.ignoring(() => {
      const subtypes = new Set([type]);
      for (const each of subtypes) {
        if (subtypes.size > MANY_TYPES && isOnlyInherited()) return [];
        for (const subtype of this.#directSubtypesOf(each)) subtypes.add(subtype);
      }
      // In a cycle of bases, the type from which the member is inherited is also a subtype.
      const isNew = (subtype: Referent): boolean => {
        const own = members.own(subtype, name).filter(isInRepository);
        return own.length === 0 || own.some((each) => !inherited.includes(each));
      };
      return [...subtypes].slice(1).filter((subtype) => members.declares(subtype, name) && isNew(subtype));
    });
  }

  /** Whether some subtype also has a library's class as a base. */
  isMixedWithLibrary(type: Referent): boolean {
    return this.directSubtypesOf(type).some(this.#leadsDownToLibrary);
  }

  readonly #directSubtypesOf = memoize((type: Referent): Referent[] => {
    const { referents, members } = this.#resolver;
    return this.#subtypes(type.id).flatMap(({ id, file, container }) => {
      const part = referents.container(file, container);
      return part.id === id ? part : (members.extendedBy(part).find((extended) => extended.id === id) ?? []);
    });
  });

  readonly #leadsDownToLibrary = someReachable(this.#directSubtypesOf, (type) =>
    this.#resolver.members.basesOf(type).some(({ kind }) => kind === 'external'),
  );

  #someAbove(test: (type: Referent) => boolean): (type: Referent) => boolean {
    const search = someReachable((type: Referent) => this.#resolver.members.basesOf(type), test);
    return (type) => {
      this.#resolver.reads.add(type.id, TOPIC.shape);
      return this.#resolver.reads.ignoring(() => search(type));
    };
  }
}
