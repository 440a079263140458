// Finds the functions and classes that have a name, from the files' unit tables alone.
import { MODULE_UNIT, type UnitId } from '../facts/ids.ts';
import { COLUMN, KIND_MASK, ROW_LENGTH, TRAITS, UNIT_KINDS } from '../facts/unit-table.ts';
import type { Language } from '../languages/language.ts';
import { at, memoize } from '../support/collections.ts';
import type { Hash } from '../support/hash.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import type { NameTable } from './dependencies.ts';
import type { NodeTable } from './node-table.ts';

/** One table of one language. Every run that links a file builds it, so it is a hash table in typed arrays. */
export class NameIndex {
  /** The node of each entry, in ascending order, and the hash of its name. */
  readonly ids: number[] = [];
  readonly #names: Hash[] = [];
  /** Each bucket's first entry, and the entry after each one in its bucket. -1 ends a bucket. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;

  constructor({ files, firstIds }: NodeTable, language: Language, wanted: NameTable) {
    let firstId = 0;
    const add = (table: NameTable, name: Hash, unit: UnitId): void => {
      if (table !== wanted) return;
      this.ids.push(firstId + unit);
      this.#names.push(name);
    };
    files.forEach((file, position) => {
      firstId = at(firstIds, position);
      if (file.language === language) forEachNamedUnit(file, add);
    });
    this.#first = new Int32Array(this.ids.length + 1).fill(-1);
    this.#next = new Int32Array(this.ids.length);
    for (let entry = this.ids.length - 1; entry >= 0; entry--) {
      const bucket = this.#bucketOf(this.#names[entry] as Hash);
      this.#next[entry] = this.#first[bucket] as number;
      this.#first[bucket] = entry;
    }
  }

  /** The ids of the nodes that have the name, in ascending order. */
  readonly idsOf = memoize((name: Hash): readonly number[] => {
    const ids: number[] = [];
    for (let entry = at(this.#first, this.#bucketOf(name)); entry >= 0; entry = at(this.#next, entry))
      if (this.#names[entry] === name) ids.push(at(this.ids, entry));
    return ids;
  });

  #bucketOf(name: Hash): number {
    return (name >>> 1) % this.#first.length;
  }
}

/** Lists the file's functions and classes, each for the tables that it is in. */
export function forEachNamedUnit(
  { summary: { units }, links }: SourceFile,
  visit: (table: NameTable, name: Hash, unit: UnitId) => void,
): void {
  for (let row = 0; row < units.length; row += ROW_LENGTH) {
    const traits = units[row + COLUMN.traits] as number;
    const kind = UNIT_KINDS[traits & KIND_MASK];
    if (kind !== 'function' && kind !== 'class') continue;
    const name = units[row + COLUMN.name] as number;
    const isMethod = (traits & TRAITS.method) !== 0;
    if (!isMethod) visit('functions', name, row / ROW_LENGTH);
    // In `import_module(name).setup()`, a module's function is called like a method of an unknown object.
    if (isMethod || (links.isPlugin && units[row + COLUMN.parent] === MODULE_UNIT))
      visit('methods', name, row / ROW_LENGTH);
  }
}
