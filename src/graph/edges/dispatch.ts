// The `trait_resolved` heuristic: a call through a trait, interface, protocol or base class reaches the
// implementations of that method, but only those in the caller's package whose type some test brings into being.
import { closure, ensure } from '../../support/collections.ts';
import type { Draft } from '../draft.ts';
import type { Members } from '../members.ts';
import { functionsIn, type Thing } from '../things.ts';
import { type Edge, type EdgeKind, type Node, RESOLVED, type TestFile } from '../types.ts';
import { CHANCES, shared } from './chances.ts';

interface Implementation {
  method: Node;
  type: Thing;
}

const RUNS: ReadonlySet<EdgeKind> = new Set([...RESOLVED, 'dispatch', 'public_api', 'load']);

export class Dispatch {
  readonly #draft: Draft;
  readonly #members: Members;
  readonly #known = new Map<Thing, Map<string, Implementation[]>>();
  readonly #typeOfMethod = new Map<Node, Thing>();

  constructor(draft: Draft, members: Members) {
    this.#draft = draft;
    this.#members = members;
  }

  /** Adds the edges for one call, and says whether there were any. */
  connect(from: Node, receiver: Thing, name: string, chance: number): boolean {
    if (receiver.kind !== 'instance' || receiver.exact) return false;
    // An implementation that one test defines plays no part in any other.
    const found = this.#implementations(receiver, name).filter(
      ({ method }) => !method.testCode || method.file === from.file,
    );
    for (const { method } of found) {
      const kind = method.file.package === from.file.package ? 'dispatch' : 'guess';
      this.#draft.connect(from, method, kind, shared(CHANCES.dispatch * chance, found.length));
    }
    return found.length > 0;
  }

  /** Demotes to guesses the edges into types that no code reached from a test creates. */
  dropUnusedTypes(tests: readonly TestFile[]): void {
    const next = (node: Node): Node[] => node.outgoing.filter((edge) => RUNS.has(edge.kind)).map((edge) => edge.to);
    const reached = closure(
      tests.flatMap(({ cases }) => cases),
      next,
    );
    const creates = (edge: Edge): boolean => reached.has(edge.from) && edge.chance > 0 && edge.kind !== 'member';
    const isCreated = (type: Thing): boolean =>
      'node' in type && (type.node.unit.kind === 'class' ? type.node.incoming.some(creates) : reached.has(type.node));
    for (const [method, type] of this.#typeOfMethod) {
      if ([type, ...this.#members.subtypesOf(type)].some(isCreated)) continue;
      for (const edge of method.incoming) if (edge.kind === 'dispatch') edge.kind = 'guess';
    }
  }

  #implementations(receiver: Thing, name: string): Implementation[] {
    return ensure(
      ensure(this.#known, receiver, () => new Map()),
      name,
      () =>
        this.#members.subtypesOf(receiver).flatMap((type) =>
          functionsIn(this.#members.own(type, name)).map((method) => {
            this.#typeOfMethod.set(method, type);
            return { method, type };
          }),
        ),
    );
  }
}
