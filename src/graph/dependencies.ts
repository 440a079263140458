// Records what linking one file reads of the others, so that `index/` can tell which files an edit makes stale.
// Everything that can be read is a topic of a scope, such as the member `total` of the class `Cart`. The file that
// declares it publishes a hash of its meaning (`build/declarations.ts`).
import type { Language } from '../languages/language.ts';
import { getOrCreate, memoize } from '../support/collections.ts';
import { combine, type Hash, hashText, shorten } from '../support/hash.ts';
import type { SourceFile } from '../workspace/workspace.ts';

/** The topics other than names. The topic of a name is `hashText(name)`. */
export const TOPIC = {
  /** Of a type or a module: its bases, its metaclass, its extensions and its submodules. */
  shape: 1,
  /** Of a container: all of its own members. Of a table of names: all names. */
  all: 2,
  /** Of a type: which types derive from it, and their shapes. */
  subtypes: 3,
  /** Of a function: what it returns. */
  returns: 4,
  /** Of a path: anything about that file. */
  content: 5,
  // The rest are topics of `REPOSITORY`.
  protocols: 6,
  routes: 7,
  entryPoints: 8,
  /** Which files of code there are, in which package, and whether other code may load them. */
  modules: 9,
} as const;

export const REPOSITORY: Hash = 0;

export type NameTable = 'methods' | 'functions';

export const nameScopesOf = memoize(
  ({ name }: Language): Record<NameTable, Hash> => ({
    methods: hashText(`methods of ${name}`),
    functions: hashText(`functions of ${name}`),
  }),
);

export function dependencyKey(scope: Hash, topic: Hash): number {
  return shorten(combine(scope, topic));
}

export class Reads {
  /** The keys of whatever is being worked out. */
  current: Set<number> | null = null;
  readonly #byFile = new Map<SourceFile, Set<number>>();

  add(scope: Hash, topic: Hash): void {
    this.current?.add(dependencyKey(scope, topic));
  }

  /** For a search of many types, whose caller records one read that covers them all. */
  ignoring<T>(search: () => T): T {
    const outer = this.current;
    this.current = null;
    const result = search();
    this.current = outer;
    return result;
  }

  /** A value is resolved only once, whichever file needs it first, so what it reads counts for its own file. */
  of(file: SourceFile): Set<number> {
    return getOrCreate(this.#byFile, file, () => new Set());
  }

  /** The file's keys, once it is linked and can read nothing more. */
  take(file: SourceFile): Int32Array {
    const keys = Int32Array.from(this.of(file));
    this.#byFile.delete(file);
    return keys;
  }
}
