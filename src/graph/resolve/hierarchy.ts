// Questions about all the types above or below one. Their answers are shared, which keeps deep inheritance linear.
import { TRAITS } from '../../facts/unit-table.ts';
import { memoize, reachableFrom } from '../../support/collections.ts';
import { hashText } from '../../support/hash.ts';
import { someReachable } from '../../support/some-reachable.ts';
import { TOPIC } from '../dependencies.ts';
import { isInRepository, type Referent, typeOf } from './referents.ts';
import type { Relation } from './relations.ts';
import type { Resolver } from './resolver.ts';

export class Hierarchy {
  readonly #resolver: Resolver;
  readonly #subtypes: Relation;

  constructor(resolver: Resolver, subtypes: Relation) {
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

  /** Whether the type or one of its bases in the repository declares this member. */
  hasMember(type: Referent, name: string): boolean {
    this.#resolver.reads.add(type.id, TOPIC.shape);
    this.#resolver.reads.add(type.id, hashText(name));
    return this.#resolver.reads.ignoring(() => this.#searchForMember(name)(type));
  }

  readonly #searchForMember = memoize((name: string) => {
    const { members } = this.#resolver;
    const basesOf = (type: Referent): Referent[] => members.basesOf(type).filter(isInRepository);
    return someReachable(basesOf, (type) => members.declares(type, name));
  });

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
