// Lexical scopes: which declaration a name means.
import type { ValueId } from '../../facts/ids.ts';

export class Scope {
  readonly parent: Scope | null;
  readonly #names = new Map<string, ValueId>();

  constructor(parent: Scope | null = null) {
    this.parent = parent;
  }

  bind(name: string, value: ValueId): ValueId {
    this.#names.set(name, value);
    return value;
  }

  /** Looks in this scope only. */
  own(name: string): ValueId | undefined {
    return this.#names.get(name);
  }

  /** Looks in this scope and then in the enclosing ones. */
  find(name: string): ValueId | undefined {
    return this.#names.get(name) ?? this.parent?.find(name);
  }
}
