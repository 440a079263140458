// The types above one, level by level: its bases, their bases, and so on. Each type is in the nearest level that has it.
import { append } from '../../support/collections.ts';
import { isInRepository, type Referent } from './referents.ts';

export interface TypeReader {
  basesOf(type: Referent): readonly Referent[];
  declares(type: Referent, name: string): boolean;
  namesOf(type: Referent): Iterable<string>;
}

/** Finds levels only as they are needed, for one search. */
export class Ancestry {
  /** Whether one of the types so far is a library's. */
  hasLibraryType: boolean;
  protected readonly reader: TypeReader;
  protected readonly levels: Referent[][];
  readonly #seen: Set<Referent>;

  constructor(type: Referent, reader: TypeReader) {
    this.reader = reader;
    this.levels = [[type]];
    this.#seen = new Set([type]);
    this.hasLibraryType = !isInRepository(type);
  }

  /** The types that declare the name, for each level that has any, the nearest first. */
  *declaring(name: string): Iterable<Referent[]> {
    for (let level = this.levels[0] ?? []; level.length > 0; level = this.addLevel()) {
      const types = level.filter((type) => this.reader.declares(type, name));
      if (types.length > 0) yield types;
    }
  }

  protected addLevel(): Referent[] {
    const level: Referent[] = [];
    for (const type of this.levels.at(-1) ?? []) {
      if (!isInRepository(type) && this.levels.length > 1) continue;
      for (const base of this.reader.basesOf(type)) if (!this.#seen.has(base) && this.#seen.add(base)) level.push(base);
    }
    this.hasLibraryType ||= !level.every(isInRepository);
    this.levels.push(level);
    return level;
  }
}

/** For a barrel, each of whose many names would otherwise be looked for in each of its many modules. */
export class IndexedAncestry extends Ancestry {
  readonly #byName = new Map<string, Referent[][]>();

  constructor(type: Referent, reader: TypeReader) {
    super(type, reader);
    for (let level = [type]; level.length > 0; level = this.addLevel()) {
      const declaring = new Map<string, Referent[]>();
      for (const each of level) for (const name of new Set(reader.namesOf(each))) append(declaring, name, each);
      for (const [name, types] of declaring) append(this.#byName, name, types);
    }
  }

  override declaring(name: string): Iterable<Referent[]> {
    return this.#byName.get(name) ?? [];
  }
}
