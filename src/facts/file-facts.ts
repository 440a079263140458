// What an extractor learns from the text of one file. Facts are plain data, so they can be cached and sent between
// threads, and no code outside `languages/` sees a syntax tree.
import type { AssertionType } from '../schema/assertions.ts';
import type { FileRead, PathPattern } from './file-reads.ts';
import type { HttpFact } from './http.ts';
import type { Span, UnitId, ValueId } from './ids.ts';
import type { Store } from './stores.ts';
import type { Unit } from './units.ts';
import type { Container, Value } from './values.ts';

export interface FileFacts {
  units: Unit[];
  containers: Container[];
  values: Value[];
  sites: Site[];
  imports: Import[];
  /** The variables that imports bind: `total` in `import { total } from './price.js'`. */
  imported: ValueId[];
  spawns: Spawn[];
  http: HttpFact[];
  reads: FileRead[];
  /** Paths that other code can get by a name: `ROOT` after `ROOT = Path(__file__).parent`. */
  namedPaths: [name: string, path: PathPattern][];
  assertions: Assertion[];
  assignments: Assignment[];
  stores: Store[];
  /** String literals that could be the name of a method, a module or a file. */
  strings: [unit: UnitId, text: string][];
  /** The plain words that are passed to a function which may take them for paths: `src` in `lint('src')`. */
  passedWords: string[];
  /** Comments, except those that a tool obeys, such as `// @ts-ignore`. */
  comments: Span[];
  /** Inside these, a blank line or a trailing space is part of the value. */
  multilineLiterals: Span[];
  /** False if its own top-level code is known to do nothing but bind names. */
  runsOnLoad?: boolean;
  /** Its tests are marked as depending on their order: `@pytest.mark.dependency`. */
  ordersTests?: boolean;
  /** It uses the API through which a worker thread gets its input. */
  isWorker?: boolean;
  /** Set if its documentation has examples that a runner can be told to check: the specifiers that they import. */
  doctestImports?: string[];
  /** Optional features that must be on for the file to be compiled: `#![cfg(feature = "serde")]`. */
  features?: string[];
  /** The name in its package clause. Its top-level names are then shared with the package's other files. */
  packageName?: string;
  /** The condition under which it is compiled: `linux && !race` for `//go:build linux && !race`. */
  buildConstraint?: string;
  /** Why the facts are incomplete, as in "there is a syntax error on line 3". */
  problem?: string;
}

/** One use of a value. The graph's edges are made from these. */
export interface Site {
  kind: SiteKind;
  unit: UnitId;
  value: ValueId;
  /** The estimated chance that it runs when its unit does, from the branches around it. Used only to rank tests. */
  chance: number;
  /** In test code only: where the expression is. */
  span?: Span;
  line?: number;
  /** In test code only: it is a call whose result is not used. */
  discarded?: boolean;
}

export type SiteKind =
  /** `total(cart)`. */
  | 'call'
  /** A call that an operator or a statement makes: `a + b` calls `a.__add__`. It is followed only on a known type. */
  | 'implicit'
  /** An argument: `total` in `carts.map(total)`. */
  | 'pass'
  | 'read'
  | 'write'
  /** Named or defined here, but not used: `Cart` in `let cart: Cart`. */
  | 'mention'
  /** One of its members is picked by a computed name: `cart` in `getattr(cart, name)`. */
  | 'reflect'
  /** It runs before the unit, which does not call it: a fixture, or an initialiser with side effects. */
  | 'setup'
  /** A framework calls or builds it for the unit: `get_db` in `def show(db = Depends(get_db))`. */
  | 'framework'
  /** Replaced by a test double: `vi.mock('./price.js')`. */
  | 'mock';

export interface Import {
  /**
   * A `types` import is erased before the code runs. A `computed` specifier has `*` for each part that is not a
   * literal: `import('./plugins/' + name)` is `./plugins/*`. A `fixture` is a test's parameter that a runner fills.
   * A `name` is a top-level name that some file of a package declares. It loads nothing.
   */
  kind: 'module' | 'types' | 'computed' | 'fixture' | 'name';
  specifier: string;
  unit: UnitId;
  /** Set on a `computed` one. */
  line?: number;
}

/** A call that starts a process. */
export interface Spawn {
  unit: UnitId;
  line: number;
  /** The literal words of the command. */
  words: string[];
  /** `named`: the first word is the program. `unnamed`: it is computed. `self`: it is the language's own runtime. */
  program: 'named' | 'unnamed' | 'self';
}

export interface Assertion {
  type: AssertionType;
  unit: UnitId;
  line: number;
  span: Span;
  /** The expressions that it checks. The one most likely to be the actual value comes first. */
  subjects: Span[];
  /** It checks the length or the items of a collection. */
  ofContents: boolean;
  /** It is an `error_check` that requires there to be no error: `if err != nil { t.Fatal(err) }`. */
  expectsSuccess?: boolean;
}

/** In test code, `target = source`. Assertions are traced back through these to the call that made a value. */
export interface Assignment {
  target: ValueId;
  unit: UnitId;
  source: Span;
}
