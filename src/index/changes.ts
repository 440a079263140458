// Collects the meanings that have changed since an earlier index, and tells which reads they make stale.
import { MEANING_LENGTH, type Meanings } from '../graph/build/declarations.ts';
import { dependencyKey, TOPIC } from '../graph/dependencies.ts';
import { LINK_LENGTH, type TypeLinks } from '../graph/resolve/relations.ts';
import { append, at, getOrCreate, lazy, reachableFrom } from '../support/collections.ts';
import { combine, type Hash, hashText } from '../support/hash.ts';
import type { Index } from './types.ts';

/** The number of flags in a filter that rules out most keys without a look-up in the set. */
const FILTER_SIZE = 2 ** 16;

type Steps = Map<Hash, Hash[]>;

/** The earlier links between types. Those are enough, since every stored read was made while they held. */
interface TypeSteps {
  toExtended: Steps;
  toSubtypes: Steps;
  toBases: Steps;
}

export class Changes {
  readonly #keys = new Set<number>();
  readonly #filter = new Uint8Array(FILTER_SIZE);
  readonly #steps: () => TypeSteps;
  /** For each topic, the scopes whose change has been passed on to subtypes, and to bases. */
  readonly #passedOn = new Map<Hash, { down: Set<Hash>; up: Set<Hash> }>();

  constructor(earlier: Index | null) {
    this.#steps = lazy(() => typeStepsOf(earlier));
  }

  /** It grows with each change. */
  get size(): number {
    return this.#keys.size;
  }

  affect(reads: Int32Array): boolean {
    if (this.#keys.size === 0) return false;
    for (let index = 0; index < reads.length; index++) {
      const key = reads[index] as number;
      if (this.#filter[key % FILTER_SIZE] && this.#keys.has(key)) return true;
    }
    return false;
  }

  addFile(path: string): void {
    this.#addKey(hashText(path), TOPIC.content);
  }

  /** An extension is part of the shape of the type that it extends. */
  compareExtensions(before: TypeLinks, after: TypeLinks): void {
    const asMeanings = (links: TypeLinks): Meanings =>
      links.map((number, index) => [number, TOPIC.shape, links[index - 1]][index % LINK_LENGTH] as number);
    this.compareMeanings(asMeanings(before), asMeanings(after));
  }

  compareMeanings(before: Meanings, after: Meanings): void {
    const [old, current] = [byTopic(before), byTopic(after)];
    for (const [key, { scope, topic }] of [...old, ...current])
      if (old.get(key)?.hash !== current.get(key)?.hash) this.#add(scope, topic);
  }

  /**
   * A member of an extension is one of the extended type. A member is also found by a look-up on any subtype, and by a
   * call through any base.
   */
  #add(scope: Hash, topic: Hash): void {
    const { toExtended, toSubtypes, toBases } = this.#steps();
    const types = [...reachableFrom([scope], (part) => toExtended.get(part) ?? [])];
    for (const type of types) this.#addKey(type, topic);
    if (topic === TOPIC.all || topic === TOPIC.returns) return;
    if (topic !== TOPIC.subtypes) this.#passOn(types, topic, 'down', [toSubtypes, toExtended]);
    this.#passOn(types, topic === TOPIC.shape ? TOPIC.subtypes : topic, 'up', [toBases]);
  }

  #passOn(types: readonly Hash[], topic: Hash, direction: 'down' | 'up', steps: readonly Steps[]): void {
    const seen = getOrCreate(this.#passedOn, topic, () => ({ down: new Set<Hash>(), up: new Set<Hash>() }))[direction];
    const next = (type: Hash): Hash[] => (seen.has(type) ? [] : steps.flatMap((step) => step.get(type) ?? []));
    for (const type of reachableFrom(types, next)) {
      seen.add(type);
      this.#addKey(type, topic);
    }
  }

  #addKey(scope: Hash, topic: Hash): void {
    const key = dependencyKey(scope, topic);
    this.#keys.add(key);
    this.#filter[key % FILTER_SIZE] = 1;
  }
}

function byTopic(meanings: Meanings): Map<Hash, { scope: Hash; topic: Hash; hash: Hash }> {
  const found = new Map<Hash, { scope: Hash; topic: Hash; hash: Hash }>();
  for (let row = 0; row < meanings.length; row += MEANING_LENGTH) {
    const [scope, topic] = [at(meanings, row), at(meanings, row + 1)];
    const meaning = getOrCreate(found, combine(scope, topic), () => ({ scope, topic, hash: 0 }));
    meaning.hash = combine(meaning.hash, at(meanings, row + 2));
  }
  return found;
}

function typeStepsOf(earlier: Index | null): TypeSteps {
  const steps: TypeSteps = { toExtended: new Map(), toSubtypes: new Map(), toBases: new Map() };
  for (const { linked } of earlier?.files.values() ?? []) {
    const { extensions, subtypes } = linked;
    for (let row = 0; row < extensions.length; row += LINK_LENGTH)
      append(steps.toExtended, at(extensions, row + 1), at(extensions, row));
    for (let row = 0; row < subtypes.length; row += LINK_LENGTH) {
      append(steps.toSubtypes, at(subtypes, row), at(subtypes, row + 1));
      append(steps.toBases, at(subtypes, row + 1), at(subtypes, row));
    }
  }
  return steps;
}
