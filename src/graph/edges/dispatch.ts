// The `trait_resolved` heuristic: a call through a trait, interface, protocol or base class reaches the
// implementations of that method, but only those in the caller's package, and only for a test that has their type in use.
import { ensure } from '../../support/collections.ts';
import type { Draft } from '../draft.ts';
import type { Members } from '../members.ts';
import { type Reach, reachOf } from '../search/live.ts';
import { functionsIn, type Thing } from '../things.ts';
import type { Edge, Node, TestFile } from '../types.ts';
import { CHANCES, shared } from './chances.ts';

export class Dispatch {
  readonly #draft: Draft;
  readonly #members: Members;
  readonly #known = new Map<Thing, Map<string, Node[]>>();

  constructor(draft: Draft, members: Members) {
    this.#draft = draft;
    this.#members = members;
  }

  /** Adds the edges for one call, and says whether there were any. */
  connect(from: Node, receiver: Thing, name: string, chance: number): boolean {
    if (receiver.kind !== 'instance' || receiver.exact) return false;
    // An implementation that one test defines plays no part in any other.
    const methods = this.#implementations(receiver, name).filter(
      (method) => !method.testCode || method.file === from.file,
    );
    for (const method of methods) {
      const kind = method.file.package === from.file.package ? 'dispatch' : 'guess';
      this.#draft.connect(from, method, kind, shared(CHANCES.dispatch * chance, Math.sqrt(methods.length)));
    }
    return methods.length > 0;
  }

  #implementations(receiver: Thing, name: string): Node[] {
    const byName = ensure(this.#known, receiver, () => new Map<string, Node[]>());
    return ensure(byName, name, () =>
      this.#members.subtypesOf(receiver).flatMap((type) => functionsIn(this.#members.own(type, name))),
    );
  }
}

/** For each class, the test files whose code makes one or handles it. A mere mention, as in a type, is no use. */
export function findTypesInUse(nodes: readonly Node[], tests: readonly TestFile[], loaded: Reach): Reach {
  const uses = ({ kind, chance, to }: Edge): boolean =>
    chance > 0 && kind !== 'hint' && kind !== 'guess' && (kind !== 'member' || to.unit.kind === 'class');
  const gates = nodes.flatMap((node) => (node.unit.container === undefined ? [] : (node.gate ?? [])));
  return reachOf(tests, gates, uses, loaded);
}
