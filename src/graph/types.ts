// One graph of functions, tests and imports. Each edge records how it was found, so that each search can choose how
// much uncertainty to accept.

import type { Site } from '../facts/file-facts.ts';
import type { Span, UnitId } from '../facts/ids.ts';
import { lastName } from '../facts/unit-table.ts';
import type { FunctionUnit, Unit, UnitKind } from '../facts/units.ts';
import type { CodeLocation } from '../schema/common.ts';
import type { Hash } from '../support/hash.ts';
import { displayName } from '../workspace/module-names.ts';
import type { SourceFile, Workspace } from '../workspace/workspace.ts';
import type { EdgeKind } from './edge-kinds.ts';

export interface Graph {
  workspace: Workspace;
  /** The node of every unit. Listing them takes time in proportion to the repository, so a query for one change avoids it. */
  readonly nodes: Node[];
  /** The nodes of each file, in the order of its units. An imported file with no code, such as JSON, has one. */
  nodesOf: { get(path: string): Node[] | undefined; keys(): Iterable<string> };
  tests: TestFile[];
  /** The test files that may load a node's file. */
  loadedBy: TestsOfNode;
  /** The test files that load a node's file with no `possible_load` edge on the way. */
  definitelyLoadedBy: TestsOfNode;
  /** The test files with a path to a node, along the edges that the search for affected tests follows. */
  reachedBy: TestsOfNode;
  /** The same, with no `possible_load` edge on the way. */
  definitelyReachedBy: TestsOfNode;
  /** The test files that create or handle an object of a class. */
  usedBy: TestsOfNode;
  /** For a site in test code, the functions that it calls. */
  calleesOf(file: SourceFile, site: Site): Callees;
  /** The entry functions of the programs that tests start, or may start. */
  readonly spawnedEntries: Node[];
  /** The targets of `subcommand` edges. */
  readonly subcommandHandlers: Node[];
  /** For a unit of test code, its requests that lead to an endpoint. */
  requestsOf(node: Node): MatchedRequest[];
  /** Finds the uses of a module's exports by name. */
  exports: ExportIndex;
  /** The code that test doubles replace while a test case runs. Cases with the same mocks share one set. */
  mocksOf(testCase: Node): ReadonlySet<Node> | undefined;
}

export interface ExportIndex {
  /** The uses of these exports, also through re-exports, and the hubs for code that uses such a module as a whole. */
  usesOf(file: SourceFile, names: readonly string[], removed: readonly string[]): ExportUse[];
  /** The names that `export * from` this specifier gives the file. `*` stands for those of a library. */
  namesOf(file: SourceFile, specifier: string): string[];
  /** Whether the file imports a name that a module of the repository does not export. */
  hasBrokenImport(file: SourceFile): boolean;
}

export interface ExportUse {
  node: Node;
  /** It does more than store the value, and so may fail: `RATES.low`, or an import of a name that was removed. */
  inspects: boolean;
}

export interface Node {
  id: number;
  file: SourceFile;
  unitId: UnitId;
  /** Using it decodes the file's units. The other members need no facts. */
  unit: Unit;
  kind: UnitKind;
  /** Whether its unit has one of `TRAITS`. */
  has(trait: number): boolean;
  /** See `COLUMN.key` and `COLUMN.name`. */
  unitKey: Hash;
  nameHash: Hash;
  /** A hub is a node with no code. It joins M sources to N targets with M + N edges, where M × N would be needed. */
  hub: boolean;
  /** The node of the enclosing unit. */
  parent: Node | null;
  /** The node of its file's top-level code. For a hub, the hub itself. */
  module: Node;
  testCode: boolean;
  /** For a method, its class. For any other function, its module. Null if it is not a function. */
  ownerClass: Node | null;
  /** It is a method that overrides or implements another, or may override a library's. */
  overrides: boolean;
  /** It is a method that every subclass overrides without calling it, in a class that no code instantiates. */
  alwaysOverridden: boolean;
  /** It is a closure that some code calls or passes to a call, and not one that is only stored or returned. */
  called: boolean;
  /** These two are listed anew on each use. */
  incoming: Edge[];
  outgoing: Edge[];
}

export type FunctionNode = Node & { unit: FunctionUnit };

export interface Edge {
  from: Node;
  to: Node;
  kind: EdgeKind;
  /** True if running `from` is expected to run `to`, at least sometimes. False if `from` only refers to it. */
  runs: boolean;
  /** From 0 to 1, the estimated chance that `to` runs when `from` does. It is used only to rank tests. */
  weight: number;
}

export interface TestFile {
  file: SourceFile;
  /** Its bit in a `TestSet`. */
  bit: TestSet;
  /** The test cases that a runner would run. If helpers declare them, the suite or module that calls the helpers. */
  cases: Node[];
  /** Every node that a runner may enter: the module, the suites and the cases, skipped ones included. */
  roots: Node[];
}

/** A set of test files, with one bit for each. */
export type TestSet = bigint;

export type TestsOfNode = (node: Node) => TestSet;

export interface Callees {
  nodes: Node[];
  /** The site calls a method that one of the repository's classes inherits from a library. */
  inherited: boolean;
  /** For an argument, the functions, classes and top-level variables that it names, whether or not they are called. */
  passed: Node[];
}

export interface MatchedRequest {
  /** Where the call is. */
  span: Span;
  /** The function that answers it. Null if several fit equally well, or none is known. */
  handler: Node | null;
  /** The handlers, and their middleware and dependencies, each with its endpoint: `GET /items/:id`. */
  targets: Map<Node, string>;
}

/** Whether the node adds one to the depth of a call path. Test code and closures do not. */
export function isStep({ kind, testCode }: Node): boolean {
  return !testCode && (kind === 'function' || kind === 'variable' || kind === 'class');
}

export function isFunction(node: Node): node is FunctionNode {
  return node.kind === 'function';
}

/** Whether it is a named function of the product. */
export function isSourceFunction(node: Node): node is FunctionNode {
  return isFunction(node) && node.file.role === 'source' && !node.testCode && !node.unit.inMacro;
}

/** Whether reports list and count it: a function of the product that is not marked `skip-test-coverage`. */
export function isReported(node: Node): node is FunctionNode {
  return isSourceFunction(node) && !node.unit.skipCoverage;
}

export function locationOf({ file, unit, testCode }: Node): CodeLocation {
  const name = testCode ? unit.name : displayName(file, unit.name);
  return { file: file.path, line: unit.line, name: name || '(top level)' };
}

/** `total` for `Cart.total`. */
export function simpleName({ unit }: Node): string {
  return lastName(unit.name);
}

/** For a closure, the nearest unit around it that is not a closure. Any other node is its own. */
export function ownerOf(node: Node): Node {
  return node.kind === 'closure' && node.parent ? ownerOf(node.parent) : node;
}
