// Lexical scopes: which declaration a name means.
import type { ValueId } from '../../facts/ids.ts';

export class Scope {
  readonly parent: Scope | null;
  /** Null until a name is bound, since most blocks bind none. */
  #names: Map<string, ValueId> | null = null;

  constructor(parent: Scope | null = null) {
    this.parent = parent;
  }

  bind(name: string, value: ValueId): ValueId {
    this.#names ??= new Map();
    this.#names.set(name, value);
    return value;
  }

  /** Looks in this scope only. */
  own(name: string): ValueId | undefined {
    return this.#names?.get(name);
  }

  /** Looks in this scope and then in the enclosing ones. */
  find(name: string): ValueId | undefined {
    for (let scope: Scope | null = this; scope; scope = scope.parent) {
      const value = scope.#names?.get(name);
      if (value !== undefined) return value;
    }
    return undefined;
  }
}
