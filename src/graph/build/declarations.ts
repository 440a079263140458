// The second step of linking a file: what each thing that other files can read of it means. Whatever `graph/` reads of
// another file must be covered either by a meaning here or by the id of a referent.
import { LANGUAGES } from '../../languages/index.ts';
import { at, groupBy, lazy, memoize, reachableFrom } from '../../support/collections.ts';
import { combine, combineAll, type Hash, hashText } from '../../support/hash.ts';
import { release } from '../../workspace/extraction/packed-facts.ts';
import { fileKeyOf } from '../../workspace/file-links.ts';
import { isLoadable, type SourceFile, type Workspace } from '../../workspace/workspace.ts';
import { nameScopesOf, REPOSITORY, TOPIC } from '../dependencies.ts';
import { hashOfRoutes } from '../http/endpoints.ts';
import { forEachNamedUnit } from '../name-index.ts';
import type { NodeTable } from '../node-table.ts';
import {
  type ContainerReferent,
  hashOfReferents,
  isInRepository,
  isModule,
  type Referent,
  typeOf,
} from '../resolve/referents.ts';
import { NOT_LISTED, type TypeLinks } from '../resolve/relations.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { isFunction } from '../types.ts';

/** Rows of a scope, a topic and a hash. A topic can have several rows, whose order counts. */
export type Meanings = Float64Array;
export const MEANING_LENGTH = 3;

export interface Declarations {
  meanings: Meanings;
  subtypes: TypeLinks;
  /** It has endpoints or mounts routers that a request in another file may lead to. */
  hasRoutes: boolean;
}

const NAME_SCOPES = new Set(LANGUAGES.flatMap((language) => Object.values(nameScopesOf(language))));

export class Declarer {
  readonly #nodes: NodeTable;
  readonly #resolver: Resolver;

  constructor(nodes: NodeTable, resolver: Resolver) {
    this.#nodes = nodes;
    this.#resolver = resolver;
  }

  declare(file: SourceFile): Declarations {
    const resolver = this.#resolver;
    const { referents, reads } = resolver;
    reads.current = reads.of(file);
    const [meanings, subtypes]: [number[], number[]] = [[], []];
    referents.containersOf(file).forEach((part, index) => {
      this.#addMembers(part, meanings);
      for (const [base, type, isListed] of this.#linksOf(part)) {
        subtypes.push(base.id, type.id, isListed ? index : NOT_LISTED);
        if (isListed) meanings.push(base.id, TOPIC.subtypes, type.id);
      }
    });
    const nodes = this.#nodes.of(file);
    for (const node of nodes) {
      const returned =
        isFunction(node) || node.unit.returns.length > 0
          ? reads.ignoring(() => resolver.returnsOf(referents.code(node)))
          : [];
      if (returned.length > 0) meanings.push(referents.idOf(node), TOPIC.returns, hashOfReferents(returned));
    }
    const scopes = nameScopesOf(file.language);
    let methods = 0;
    forEachNamedUnit(file, (table, name, unit) => {
      const id = referents.idOf(at(nodes, unit));
      meanings.push(scopes[table], name, id);
      if (table === 'methods') methods = combine(methods, id);
    });
    if (methods !== 0) meanings.push(scopes.methods, TOPIC.all, methods);
    const routes = hashOfRoutes(this.#nodes, resolver, file);
    if (routes !== null) meanings.push(REPOSITORY, TOPIC.routes, routes);
    release(file.facts);
    return { meanings: Float64Array.from(meanings), subtypes: Float64Array.from(subtypes), hasRoutes: routes !== null };
  }

  #addMembers(part: ContainerReferent, meanings: number[]): void {
    const resolver = this.#resolver;
    const { file, container, id } = part;
    const { members, bases, metaclass, structural } = container;
    let all = 0;
    for (const [name, value] of members) {
      const [topic, meaning] = [hashText(name), hashOfReferents(resolver.resolve(file, value))];
      meanings.push(id, topic, meaning);
      all = combine(combine(all, topic), meaning);
    }
    if (members.length > 0) meanings.push(id, TOPIC.all, all);
    if (structural) meanings.push(REPOSITORY, TOPIC.protocols, combine(id, hashText(namesOf(part).join())));
    if (isModule(part))
      meanings.push(
        id,
        TOPIC.shape,
        combine(fileKeyOf(file), hashText([...resolver.members.submodulesOf(part)].join())),
      );
    if (bases.length > 0) meanings.push(id, TOPIC.shape, hashOfReferents(resolver.resolveAll(file, bases)));
    if (metaclass !== undefined)
      meanings.push(id, TOPIC.shape, combine(0, hashOfReferents(resolver.resolve(file, metaclass))));
  }

  /** `impl Shape for Circle` makes `Circle` a subtype of `Shape`, and gives the block itself the members of `Shape`. */
  *#linksOf(part: ContainerReferent): Iterable<[base: Referent, type: Referent, isListed: boolean]> {
    const { file, container } = part;
    const extended = container.extends === undefined ? null : this.#resolver.members.extendedBy(part);
    for (const base of this.#resolver.resolveAll(file, container.bases).map(typeOf)) {
      const isListed = container.kind !== 'module' && isInRepository(base);
      yield [base, part, isListed && !extended];
      for (const type of extended ?? []) yield [base, type, isListed];
    }
    if (container.kind === 'class' && !extended)
      for (const protocol of this.#protocolsOf(part)) yield [protocol, part, true];
  }

  /** A class implements a protocol if it declares one of its members, and has or inherits the others. */
  #protocolsOf(type: ContainerReferent): ContainerReferent[] {
    const { members, reads } = this.#resolver;
    reads.add(REPOSITORY, TOPIC.protocols);
    const { all, byRarestName } = this.#protocolsIn(type.file.language);
    if (all.size === 0) return [];
    const namesIn = (each: Referent): string[] => {
      reads.add(each.id, TOPIC.all);
      return members.partsOf(each).flatMap(namesOf);
    };
    const own = new Set(namesIn(type));
    if (![...own].some((name) => all.has(name))) return [];
    const had = new Set([...reachableFrom<Referent>([type], (base) => members.basesOf(base))].flatMap(namesIn));
    const fits = (names: string[]): boolean =>
      names.every((name) => had.has(name)) && names.some((name) => own.has(name));
    return [...had].flatMap((name) => byRarestName.get(name) ?? []).filter((protocol) => fits(namesOf(protocol)));
  }

  /** Each protocol is filed under one name, so that the many which have `Close` are not tried for each type that has it. */
  readonly #protocolsIn = memoize((language: SourceFile['language']) => {
    const files = this.#nodes.workspace.filesWith('protocol').filter((file) => file.language === language);
    const protocols = files
      .flatMap(this.#resolver.referents.containersOf)
      .filter(({ container }) => container.structural);
    const all = groupBy(protocols.flatMap(namesOf), (name) => name);
    const countOf = (name: string): number => all.get(name)?.length ?? 0;
    return {
      all,
      byRarestName: groupBy(protocols, (each) => namesOf(each).sort((a, b) => countOf(a) - countOf(b))[0]),
    };
  });
}

/** The meanings that belong to no file. */
export function declareRepository({ files, linkers }: Workspace): Meanings {
  const entryPoints = hashText(JSON.stringify([...linkers].map(([{ name }, linker]) => [name, linker.entryPoints])));
  const modules = combineAll(
    Array.from(files.values(), (file): Hash => combine(fileKeyOf(file), Number(isLoadable(file)))),
  );
  return Float64Array.of(REPOSITORY, TOPIC.entryPoints, entryPoints, REPOSITORY, TOPIC.modules, modules);
}

/** Returns a function that tells how many members of a name all these files declare. */
export function declarationCounter(all: () => Iterable<Meanings>): (name: string) => number {
  const counts = lazy(() => {
    const byTopic = new Map<Hash, number>();
    for (const meanings of all())
      for (let row = 0; row < meanings.length; row += MEANING_LENGTH)
        if (!NAME_SCOPES.has(at(meanings, row)))
          byTopic.set(at(meanings, row + 1), (byTopic.get(at(meanings, row + 1)) ?? 0) + 1);
    return byTopic;
  });
  return (name) => counts().get(hashText(name)) ?? 0;
}

function namesOf({ container }: ContainerReferent): string[] {
  return container.members.map(([name]) => name);
}
