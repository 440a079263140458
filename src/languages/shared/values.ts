// The table of one file's values. Equal values share an entry, so that each is resolved once.

import type { ContainerId, ImportId, UnitId, ValueId } from '../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../facts/ids.ts';
import type { Value } from '../../facts/values.ts';
import { at, unique } from '../../support/collections.ts';

type Wrapper = 'result' | 'bases' | 'list' | 'element' | 'instance' | 'new';

export class Values {
  readonly table: Value[] = [{ kind: 'unknown' }, { kind: 'external', name: '' }];
  readonly #ids = new Map<string, ValueId>();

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
    return this.#intern(`external ${name}`, { kind: 'external', name });
  }

  unit(unit: UnitId): ValueId {
    return this.#intern(`unit ${unit}`, { kind: 'unit', unit });
  }

  container(container: ContainerId): ValueId {
    return this.#intern(`container ${container}`, { kind: 'container', container });
  }

  import(id: ImportId): ValueId {
    return this.table.push({ kind: 'import', import: id }) - 1;
  }

  member(of: ValueId, name: string): ValueId {
    return this.#intern(`${of}.${name}`, { kind: 'member', of, name });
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
    return this.#intern(`${kind} ${of}`, { kind, of });
  }

  /** Any of the values. `UNKNOWN` and `EXTERNAL` are dropped if there is another option: `cart ?? 0` is `cart`. */
  either(...ids: ValueId[]): ValueId {
    const followed = ids.filter((id) => id !== UNKNOWN && id !== EXTERNAL);
    const options = followed.length > 1 ? unique(followed) : followed;
    if (options.length > 1) return this.#intern(`either ${options}`, { kind: 'either', options });
    return options[0] ?? (ids.includes(UNKNOWN) || ids.length === 0 ? UNKNOWN : EXTERNAL);
  }

  first(...options: ValueId[]): ValueId {
    return this.#intern(`first ${options}`, { kind: 'first', options });
  }

  /** The id of the value with this key, which is added to the table on first use. */
  #intern(key: string, value: Value): ValueId {
    let id = this.#ids.get(key);
    if (id === undefined) {
      id = this.table.push(value) - 1;
      this.#ids.set(key, id);
    }
    return id;
  }
}
