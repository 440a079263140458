// The table of one file's values. Equal values share an entry, so that each is resolved once.

import type { ContainerId, ImportId, UnitId, ValueId } from '../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../facts/ids.ts';
import type { Value } from '../../facts/values.ts';
import { at, getOrCreate, unique } from '../../support/collections.ts';

const WRAPPERS = ['result', 'bases', 'list', 'element', 'instance', 'new'] as const;
type Wrapper = (typeof WRAPPERS)[number];

export class Values {
  readonly table: Value[] = [{ kind: 'unknown' }, { kind: 'external', name: '' }];
  readonly #ids = new Map<string, ValueId>();
  // Members and wrappers are most of the table, and building a string as the key of each would be slow.
  readonly #members = new Map<ValueId, Map<string, ValueId>>();
  readonly #wrapped = new Map<number, ValueId>();

  get(id: ValueId): Value {
    return at(this.table, id);
  }

  /** Adds a variable. Each call makes a new one, since two variables may have the same name. */
  variable(name: string, ...initial: ValueId[]): ValueId {
    return this.table.push({ kind: 'variable', name, assigned: initial.filter((id) => id !== UNKNOWN) }) - 1;
  }

  /** Records that `value` is assigned to `variable`. It does nothing if that is not a variable. */
  assign(variable: ValueId, value: ValueId): void {
    const target = this.get(variable);
    if (target.kind === 'variable' && value !== UNKNOWN && target.assigned.at(-1) !== value)
      target.assigned.push(value);
  }

  external(name: string): ValueId {
    return this.#intern(this.#ids, `external ${name}`, { kind: 'external', name });
  }

  unit(unit: UnitId): ValueId {
    return this.#intern(this.#ids, `unit ${unit}`, { kind: 'unit', unit });
  }

  container(container: ContainerId): ValueId {
    return this.#intern(this.#ids, `container ${container}`, { kind: 'container', container });
  }

  import(id: ImportId): ValueId {
    return this.table.push({ kind: 'import', import: id }) - 1;
  }

  member(of: ValueId, name: string): ValueId {
    return this.#intern(getOrCreate(this.#members, of, newMap), name, { kind: 'member', of, name });
  }

  /** A chain of members: `root.a.b` for the names `a` and `b`. */
  path(root: ValueId, names: readonly string[]): ValueId {
    return names.reduce((of, name) => this.member(of, name), root);
  }

  /**
   * A value derived from `of`, such as the result of calling it. Anything derived from `UNKNOWN` or `EXTERNAL` is that
   * same value, except a list, which is still known to be a list.
   */
  wrap(kind: Wrapper, of: ValueId): ValueId {
    if (kind !== 'list' && (of === UNKNOWN || of === EXTERNAL)) return of;
    return this.#intern(this.#wrapped, of * WRAPPERS.length + WRAPPERS.indexOf(kind), { kind, of });
  }

  /** Any of the values. `UNKNOWN` and `EXTERNAL` are dropped if there is another option: `cart ?? 0` is `cart`. */
  either(...ids: ValueId[]): ValueId {
    const only = ids.find(isFollowed);
    if (only === undefined) return ids.includes(UNKNOWN) || ids.length === 0 ? UNKNOWN : EXTERNAL;
    if (ids.every((id) => id === only || !isFollowed(id))) return only;
    const options = unique(ids.filter(isFollowed));
    return this.#intern(this.#ids, `either ${options}`, { kind: 'either', options });
  }

  first(...options: ValueId[]): ValueId {
    return this.#intern(this.#ids, `first ${options}`, { kind: 'first', options });
  }

  /** The id of the value with this key, which is added to the table on first use. */
  #intern<Key>(ids: Map<Key, ValueId>, key: Key, value: Value): ValueId {
    let id = ids.get(key);
    if (id === undefined) {
      id = this.table.push(value) - 1;
      ids.set(key, id);
    }
    return id;
  }
}

function isFollowed(id: ValueId): boolean {
  return id !== UNKNOWN && id !== EXTERNAL;
}

function newMap(): Map<string, ValueId> {
  return new Map();
}
