// What a language learns from the text of one file. Facts are plain data that refer to each other by index, so
// they can be cached and sent between threads, and nothing above this folder needs to know a syntax tree.
import type { AssertionType, Effect } from '../schema/assertions.ts';

export type ValueId = number;
export type UnitId = number;
export type ContainerId = number;
export type ImportId = number;

/** Offsets into the text, in UTF-16 code units; the end is exclusive. */
export type Span = [start: number, end: number];

export const UNKNOWN: ValueId = 0;
/** A literal or a built-in: unlike UNKNOWN, it is known not to be the repository's. */
export const FOREIGN: ValueId = 1;
export const MODULE_UNIT: UnitId = 0;
export const MODULE_CONTAINER: ContainerId = 0;

/** How an expression gets its value. The graph works out what that is, once it has every file. */
export type Value =
  | { kind: 'unknown' }
  | { kind: 'foreign'; name: string }
  | Variable
  | { kind: 'unit'; unit: UnitId }
  | { kind: 'container'; container: ContainerId }
  | { kind: 'import'; import: ImportId }
  /** The name may have a `*` for a part that is computed. */
  | { kind: 'member'; of: ValueId; name: string }
  /** A collection of something. */
  | { kind: 'list'; of: ValueId }
  /** What a call returns, the bases of a class, and an item of a collection. */
  | { kind: 'result' | 'bases' | 'element'; of: ValueId }
  /** An object of a declared type, which may be of a subtype. */
  | { kind: 'instance'; of: ValueId }
  /** An object made right here, so of exactly this type. */
  | { kind: 'new'; of: ValueId }
  /** Any of the options, and the first option that leads somewhere. */
  | { kind: 'either' | 'first'; options: ValueId[] };

/** A name in some scope, with everything that is ever assigned to it. */
interface Variable {
  kind: 'variable';
  name: string;
  holds: ValueId[];
}

export type UnitKind =
  /** The top level of the file. */
  | 'module'
  /** A named function or method: the only kind that reports list. */
  | 'function'
  /** An anonymous function, which counts as part of the code around it. */
  | 'closure'
  /** A method or overload with no body. */
  | 'signature'
  /** The code of a class outside its methods. */
  | 'class'
  /** The initialiser of a top-level name. */
  | 'variable'
  | 'suite'
  | 'test'
  /** Runs around every test of its parent. */
  | 'hook';

/** A stretch of code that runs as a whole: one node of the graph. */
export interface Unit {
  kind: UnitKind;
  name: string;
  parent: UnitId | null;
  /** The line of the name. */
  line: number;
  endLine: number;
  span: Span;
  /** The offset of the body. An edit before it, to the signature, can break code that never calls the function. */
  bodyStart: number;
  returns: ValueId[];
  /** Branches + loops + returns + deepest nesting. */
  complexity: number;
  /** Branches + loops + short circuits: one less than the cyclomatic complexity. */
  decisions: number;
  /** Each type once, in the order of the text. */
  effects?: (Effect & { inClosure: boolean })[];
  /** It does I/O, or uses the time, randomness or the environment. */
  impure?: boolean;
  /** It handles errors, so one that is thrown below it may never be seen above. */
  catches?: boolean;
  signature?: Signature;
  contracts?: ('assert' | 'docstring' | 'icontract' | 'deal')[];
  /** The class, trait or object of which it is a method. */
  container?: ContainerId;
  /** Reading or writing the member calls it. */
  accessor?: 'get' | 'set';
  /** The language or a library can call it although no code spells its name. */
  implicit?: boolean;
  /** One of several with the same name, of which the types of the arguments pick one. */
  overloaded?: boolean;
  /** Decorators that may keep the function for someone else to call. */
  decorators?: ValueId[];
  /** It does nothing with its first argument but call it, so as a decorator it only wraps. */
  onlyCallsArgument?: boolean;
  /** What tests ask for it by, and whether it runs unasked. */
  fixture?: { name: string; automatic: boolean };
  /** A class whose methods, inherited ones included, a runner takes for tests. */
  holdsTests?: boolean;
  /** Set on a class whose definition is made known to its bases; true if it takes notice of its own subclasses. */
  watchesSubclasses?: boolean;
  /** Its body only holds a place for that of a subtype. */
  abstract?: boolean;
  /** Written in a macro, so it has no fixed identity and no report lists it. */
  generated?: boolean;
  /** Test code, even if its file is source. */
  testCode?: boolean;
  /** A test or suite that never runs. */
  disabled?: boolean;
  /** Its documentation says `skip-test-coverage`. */
  skipCoverage?: boolean;
  /** What follows `tested-by:` in its documentation. */
  testedBy?: string;
}

export interface Signature {
  /** Without the receiver. */
  parameters: Parameter[];
  returns: string | null;
  receiver: boolean;
  async: boolean;
  generic: boolean;
  public: boolean;
}

export interface Parameter {
  name: string;
  /** As it is written. */
  type: string | null;
  optional: boolean;
  kind: 'positional' | 'keyword' | 'rest';
}

/** Anything with named members. Following a re-export and finding an inherited method are the same search. */
export interface Container {
  kind: 'module' | 'class' | 'interface' | 'object';
  name: string;
  /** The code that defines it. */
  unit: UnitId;
  members: [name: string, value: ValueId][];
  /** Where to look for a name that it lacks: base classes, implemented traits, modules re-exported whole. */
  bases: ValueId[];
  /** Any class with all of its members implements it, as with a Python protocol. */
  structural?: boolean;
  /** Set when it only adds members and bases to something defined elsewhere, as a Rust `impl` does. */
  extends?: ValueId;
}

export type SiteKind =
  | 'call'
  /** An operator or protocol call, which means something only on a known type. */
  | 'implicit'
  /** Handed to a call as an argument. */
  | 'pass'
  | 'read'
  | 'write'
  /** Kept within reach without being used: named as a type, or defined here. */
  | 'mention'
  /** A member is picked by a name computed at run time. */
  | 'reflect'
  /** Runs first, without being called: a fixture, or an initialiser that has effects. */
  | 'setup'
  /** Replaced by a test double. */
  | 'mock';

/** One use of a value. */
export interface Site {
  kind: SiteKind;
  unit: UnitId;
  value: ValueId;
  /** A rough chance that it runs when its unit does, from the branches around it. It only ever orders tests. */
  chance: number;
  /** In test code only: the expression, and whether it is a call whose result is dropped. */
  span?: Span;
  line?: number;
  discarded?: boolean;
}

export interface Assertion {
  type: AssertionType;
  unit: UnitId;
  line: number;
  span: Span;
  /** What it looks at, the likeliest to be the actual value first. */
  subjects: Span[];
  /** Whether it is about the length or the items of a collection. */
  ofContents: boolean;
}

/** In test code, an assignment of the expression at `source`. */
export interface Flow {
  target: ValueId;
  unit: UnitId;
  source: Span;
}

export interface Import {
  /** `types` is erased before running. A `computed` specifier has `*` for each part that is not a literal. */
  kind: 'module' | 'types' | 'computed' | 'fixture';
  specifier: string;
  unit: UnitId;
}

export interface Spawn {
  unit: UnitId;
  /** The literal words of the command. */
  words: string[];
  /** `self` is the language's own runtime, which may be told to run any of the repository's code. */
  program: 'named' | 'unnamed' | 'self';
}

export interface FileFacts {
  units: Unit[];
  containers: Container[];
  values: Value[];
  sites: Site[];
  imports: Import[];
  /** The values that the file binds to names by importing them. */
  imported: ValueId[];
  spawns: Spawn[];
  assertions: Assertion[];
  flows: Flow[];
  /** String literals that could name code or a file. */
  strings: [unit: UnitId, text: string][];
  /** Comments, except directives to a tool, which can change behaviour. */
  comments: Span[];
  /** Literals of several lines, inside which blank lines matter. */
  literals: Span[];
  /** Its documentation holds examples that a runner can be told to check. */
  hasExamples?: boolean;
  /** Optional features that must be on for the file to be compiled. */
  features?: string[];
  /** Why the facts are incomplete. */
  problem?: string;
}
