// What has happened in a context and is not written yet.
import { getOrCreate } from '../../support/collections.ts';
import type { Position, TraceContext, TraceEntry } from '../trace.ts';

const LISTS = ['loaded', 'read', 'listed', 'unobserved', 'uses', 'started'] as const;

export type Facts = Pick<TraceEntry, (typeof LISTS)[number] | 'ran' | 'unfollowed'>;

export class Activity {
  readonly #ran = new Map<string, Map<string, Position>>();
  readonly #lists = new Map<string, Set<string | number>>();
  #isUnfollowed = false;

  add(facts: Facts): void {
    for (const [file, positions] of Object.entries(facts.ran ?? {})) {
      const known = getOrCreate(this.#ran, file, () => new Map());
      for (const position of positions) known.set(String(position), position);
    }
    for (const name of LISTS) {
      for (const item of facts[name] ?? []) getOrCreate(this.#lists, name, () => new Set()).add(item);
    }
    this.#isUnfollowed ||= facts.unfollowed ?? false;
  }

  facts(): Facts {
    return {
      ran: Object.fromEntries([...this.#ran].map(([file, positions]) => [file, [...positions.values()]])),
      ...Object.fromEntries([...this.#lists].map(([name, items]) => [name, [...items]])),
      unfollowed: this.#isUnfollowed,
    };
  }
}

export const START_UP: TraceContext = { kind: 'start-up' };

export function fileContext(file: string): TraceContext {
  return { kind: 'file', file };
}

/** All that a child process or a thread does goes into one context, which the test that started it uses. */
export function childSetup(id: number): string {
  return `child ${id}`;
}
