// Walks two versions of a lockfile's graph side by side. Ids are never compared, since a package's place in the file
// can change while what its users get does not.
import type { Lock, LockedPackage } from '../../languages/packaging.ts';
import { compareText, getOrCreate, unique } from '../../support/collections.ts';

/** What one edge leads to, before and after. */
export interface Pair {
  name: string;
  before: LockedPackage | undefined;
  after: LockedPackage | undefined;
  /** The pairs that need this one. */
  users: Pair[];
}

export interface PairRules {
  /** It is a package of the repository, whose own manifest lists what it needs. */
  isOurs(locked: LockedPackage): boolean;
  /** A change to it cannot alter what the packages that need it do. */
  isInert(name: string): boolean;
}

type Side = 'before' | 'after';

/** Far more than real lockfiles have. The number of pairs is quadratic only if every edge was moved. */
const MAX_PAIRS = 500_000;

export class LockComparison {
  readonly #locks: Record<Side, Lock>;
  readonly #rules: PairRules;
  readonly #pairs = new Map<string, Pair>();
  readonly #unexplored: Pair[] = [];
  readonly #seen = new Set<LockedPackage | undefined>();

  constructor(before: Lock, after: Lock, rules: PairRules) {
    this.#locks = { before, after };
    this.#rules = rules;
  }

  /** Pairs what a dependency of the project resolves to, and everything below that. */
  addRoot(name: string, before: readonly string[], after: readonly string[]): Pair[] {
    const roots = this.#pair(name, before, after);
    for (let pair = this.#unexplored.pop(); pair; pair = this.#unexplored.pop()) this.#explore(pair);
    return roots;
  }

  /** Adds as roots the packages that no root leads to. Those that nothing needs come first, and then any cycles. */
  addRemainingRoots(): Pair[] {
    const needed = new Set(
      (['before', 'after'] as const).flatMap((side) =>
        this.#unseen(side).flatMap(([, { needs }]) => [...needs.values()].flat().map((id) => `${side} ${id}`)),
      ),
    );
    return [this.#addUnseen((key) => !needed.has(key)), this.#addUnseen(() => true)].flat();
  }

  /** For each pair that differs or needs one that does, the nearest that differs. `forced` count as differing. */
  causes(forced: readonly Pair[]): Map<Pair, Pair> {
    const differing = [...this.#pairs.values()].filter((pair) => differs(pair) && !this.#isOurs(pair));
    const causes = new Map([...differing, ...forced].map((pair) => [pair, pair]));
    for (const [pair, cause] of causes) for (const user of pair.users) if (!causes.has(user)) causes.set(user, cause);
    return causes;
  }

  #addUnseen(isWanted: (key: string) => boolean): Pair[] {
    const ids = new Map<string, Record<Side, string[]>>();
    for (const side of ['before', 'after'] as const)
      for (const [id, { name }] of this.#unseen(side).filter(([each]) => isWanted(`${side} ${each}`)))
        getOrCreate(ids, name, () => ({ before: [], after: [] }))[side].push(id);
    return [...ids].flatMap(([name, { before, after }]) => this.addRoot(name, before, after));
  }

  #unseen(side: Side): [string, LockedPackage][] {
    return [...this.#locks[side].packages].filter(([, each]) => !this.#seen.has(each) && !this.#rules.isOurs(each));
  }

  #explore(pair: Pair): void {
    const { before, after } = pair;
    this.#seen.add(before).add(after);
    if (this.#isOurs(pair)) return;
    for (const name of unique([...(before?.needs.keys() ?? []), ...(after?.needs.keys() ?? [])]))
      for (const needed of this.#pair(name, before?.needs.get(name) ?? [], after?.needs.get(name) ?? []))
        if (!this.#rules.isInert(name)) needed.users.push(pair);
  }

  /** Several versions of one name are paired in order. A wrong pairing can only add differences. */
  #pair(name: string, before: readonly string[], after: readonly string[]): Pair[] {
    const [old, current] = [this.#sorted('before', before), this.#sorted('after', after)];
    if (this.#pairs.size > MAX_PAIRS) throw new Error('its two versions differ too much to compare');
    return Array.from({ length: Math.max(old.length, current.length) }, (_, index) =>
      getOrCreate(this.#pairs, `${name}\0${old[index]}\0${current[index]}`, () => {
        const pair = {
          name,
          before: this.#at('before', old[index]),
          after: this.#at('after', current[index]),
          users: [],
        };
        this.#unexplored.push(pair);
        return pair;
      }),
    );
  }

  #sorted(side: Side, ids: readonly string[]): string[] {
    return [...ids].sort((a, b) => compareText(identityOf(this.#at(side, a)), identityOf(this.#at(side, b))));
  }

  #at(side: Side, id: string | undefined): LockedPackage | undefined {
    return id === undefined ? undefined : this.#locks[side].packages.get(id);
  }

  #isOurs({ before, after }: Pair): boolean {
    return before !== undefined && after !== undefined && this.#rules.isOurs(before) && this.#rules.isOurs(after);
  }
}

export function identityOf(locked: LockedPackage | undefined): string {
  return locked ? `${locked.name}\0${locked.version}\0${locked.content}` : '';
}

function differs({ before, after }: Pair): boolean {
  return identityOf(before) !== identityOf(after);
}
