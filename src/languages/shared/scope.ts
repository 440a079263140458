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

  own(name: string): ValueId | undefined {
    return this.#names.get(name);
  }

  find(name: string): ValueId | undefined {
    return this.#names.get(name) ?? this.parent?.find(name);
  }
}
