// A unit is a piece of code that runs as a whole, such as a function or a test. Each becomes one node of the graph.
import type { Effect } from '../schema/assertions.ts';
import type { ContainerId, Span, UnitId, ValueId } from './ids.ts';

export type Unit = FunctionUnit | ClosureUnit | ClassUnit | TestUnit | PlainUnit;
export type UnitKind = Unit['kind'];

/** The name and position of a unit. */
export interface UnitLocation {
  name: string;
  /** The line of the name. */
  line: number;
  endLine: number;
  span: Span;
  /** The offset of the body. An edit before it changes the signature, which can break code that never calls it. */
  bodyStart: number;
}

/** What is learnt of any unit by walking its body. */
export interface UnitBody {
  parent: UnitId | null;
  returns: ValueId[];
  /** Branches + loops + returns + deepest nesting. */
  complexity: number;
  /** Branches + loops + short circuits: one less than the cyclomatic complexity. */
  decisions: number;
  /** It does I/O, or reads the clock, a random number or the environment. */
  impure: boolean;
  /** It has a `catch`, so its callers may never see an error that its callees throw. */
  catchesErrors: boolean;
  /** It is marked as test code, as by `#[cfg(test)]`, or lies inside a unit that is. Its file may still be source. */
  testCode: boolean;
  /**
   * Nothing is attributed to it, because it is or lies inside a skipped test (`it.skip`) or a documentation example.
   */
  disabled: boolean;
}

/** A named function or method. It is the only kind of unit that reports list. */
export interface FunctionUnit extends UnitLocation, UnitBody {
  kind: 'function';
  /** Null for a free function. */
  method: Method | null;
  /** Set on a getter or setter, which runs when the member is read or written. */
  accessor: 'get' | 'set' | null;
  /** Null in test code, where nothing needs it. */
  signature: Signature | null;
  /** Each type of effect once, in the order of the text. */
  effects: (Effect & { inClosure: boolean })[];
  contracts: Contract[];
  /** Decorators that may register the function for other code to call: `@app.route("/")`, but not `@staticmethod`. */
  decorators: ValueId[];
  /**
   * It does nothing with its first argument but call it. As a decorator, it wraps a function and does not register it.
   */
  onlyCallsArgument: boolean;
  /** A decorator may return an earlier result without running it: `@lru_cache`. */
  hasCacheDecorator?: boolean;
  /** Set on a test fixture. An automatic one runs for tests that do not ask for it by name. */
  fixture: { name: string; automatic: boolean } | null;
  /** Its body has no statement, or only a placeholder such as `pass`, so there is nothing to test. */
  emptyBody: boolean;
  /** It is written in a macro's body, so it may be expanded many times and reports do not list it. */
  inMacro: boolean;
  /** An edit to its body alone can stop its callers from compiling: `const fn`. */
  exposesBody?: boolean;
  /** Its documentation says `skip-test-coverage`. */
  skipCoverage: boolean;
  /** The text after `tested-by:` in its documentation. */
  testedBy: string | null;
}

/** An anonymous function. Reports count it as part of the code around it. */
export interface ClosureUnit extends UnitLocation, UnitBody {
  kind: 'closure';
  /** Set only for a function with no receiver in a macro's body, which is not listed but can be a type's member. */
  method: Method | null;
}

/** The code of a class outside its methods: its bases, decorators and field initialisers. */
export interface ClassUnit extends UnitLocation, UnitBody {
  kind: 'class';
  /** A runner takes its methods for tests, inherited ones included: `class TestCart(TestCase)`. */
  holdsTests: boolean;
  /** It runs code when a subclass is defined: it has a metaclass or `__init_subclass__`. */
  watchesSubclasses: boolean;
}

export interface TestUnit extends UnitLocation, UnitBody {
  kind: 'test';
  /** The class of which it is a method, if any. */
  container: ContainerId | null;
}

/** A unit with no fields of its own. */
export interface PlainUnit extends UnitLocation, UnitBody {
  kind: PlainUnitKind;
}

export type PlainUnitKind =
  /** The file's top-level code. */
  | 'module'
  /** The initialiser of a top-level name: `const routes = …`. */
  | 'variable'
  /** A method or overload with no body. */
  | 'signature'
  /** `describe(…)`. */
  | 'suite'
  /** `beforeEach(…)`, which runs around every test of its parent. */
  | 'hook';

export interface Method {
  /** The class, trait or object that it belongs to. */
  container: ContainerId;
  /** The language or a library may call it although no code names it: `__eq__`, `toJSON`. */
  implicit: boolean;
  /**
   * It implements a trait, so its type may have other methods of the same name: `From<A>::from` and `From<B>::from`.
   */
  fromTrait: boolean;
  /** Its body is a placeholder for a subclass to replace: `raise NotImplementedError`. */
  abstract: boolean;
  /**
   * Set if having the right methods is enough to implement an interface. These are the types that an interface would
   * have to name in order to declare this method. If none is the repository's, a library may call it: `String() string`.
   */
  interfaceTypes?: ValueId[];
}

export interface Signature {
  /** Without the receiver. */
  parameters: Parameter[];
  /** The return type as it is written. */
  returns: string | null;
  /** It takes `this` or `self`. */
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

/** A way in which a function states its preconditions or postconditions. */
export type Contract = 'assert' | 'docstring' | 'icontract' | 'deal';

export function methodOf(unit: Unit): Method | null {
  return unit.kind === 'function' || unit.kind === 'closure' ? unit.method : null;
}

export function isTestClass(unit: Unit): boolean {
  return unit.kind === 'class' && unit.holdsTests;
}

/** Only a named function has effects. */
export function effectsOf(unit: Unit): FunctionUnit['effects'] {
  return unit.kind === 'function' ? unit.effects : [];
}

export function functionUnits(units: readonly Unit[]): FunctionUnit[] {
  return units.filter((unit) => unit.kind === 'function');
}
