// One graph of functions, tests and imports. Each edge records how it was found, so that each analysis can choose
// how much doubt to accept.
import type { Site, Unit } from '../languages/facts.ts';
import type { SourceFile, Workspace } from '../languages/workspace.ts';
import type { Place } from '../schema/common.ts';

const TOP_LEVEL = '(top level)';

export interface Node {
  id: number;
  file: SourceFile;
  unit: Unit;
  /** A hub stands for no code. It joins many nodes to many others with few edges. */
  hub: boolean;
  parent: Node | null;
  /** The top level of its file. A hub is its own. */
  top: Node;
  testCode: boolean;
  /** For a method, its class: a call by name alone can reach it only where the class is in use. */
  gate: Node | null;
  /** A method that implements or overrides another, and so can be called by dispatch. */
  overrides: boolean;
  incoming: Edge[];
  outgoing: Edge[];
}

export type EdgeKind =
  /** A call whose target is resolved. */
  | 'call'
  /** A resolved function handed to a call. */
  | 'callback'
  /** To code that is part of the same thing: a closure, an initialiser, a test's hooks and helpers. */
  | 'inline'
  /** From a call on a trait, interface or base class to an implementation. */
  | 'dispatch'
  /** From a test's call on an unknown receiver to the only imported type with that method. */
  | 'public_api'
  /** From a test that starts a declared program to its entry function. */
  | 'spawn'
  /** A call that is plausible but not proven. */
  | 'guess'
  /** Holds or names the target without calling it. */
  | 'reference'
  /** From a class to a method that can be called without being named. */
  | 'member'
  /** From a class to any other method: evidence for the order of tests, and for nothing else. */
  | 'hint'
  /** To a method with a name that the code mentions. */
  | 'name'
  /** Runs a module's top level. */
  | 'load'
  /** May run a module and use anything in it: a computed import, an unknown program, a file that we cannot read. */
  | 'doubt';

export interface Edge {
  from: Node;
  to: Node;
  kind: EdgeKind;
  /** The rough chance that `to` runs when `from` does. It only orders tests; at 0 the edge serves recall alone. */
  chance: number;
}

export interface TestFile {
  file: SourceFile;
  /** Stands for the file in a set of test files. */
  bit: bigint;
  /** Where a run starts: its cases, or the suites and top level that stand in for cases declared elsewhere. */
  cases: Node[];
  /** All that a runner may enter, skipped cases included. */
  roots: Node[];
}

/** What a site in test code leads to. */
export interface Callees {
  nodes: Node[];
  /** It calls a method that one of the repository's classes has from a library. */
  inherited: boolean;
}

export interface Graph {
  workspace: Workspace;
  nodes: Node[];
  /** The nodes of a file, in the order of its units. Files that are imported but hold no code have one. */
  nodesOf: ReadonlyMap<string, Node[]>;
  tests: TestFile[];
  /** As bits: the test files that may load a node's file, those that surely do, and those that have a class in use. */
  loadedBy(node: Node): bigint;
  surelyLoadedBy(node: Node): bigint;
  usedBy(type: Node): bigint;
  calleesOf: ReadonlyMap<Site, Callees>;
  /** The entry functions of the programs that tests start, or may start. */
  spawnedEntries: ReadonlySet<Node>;
  /** For a test case, the functions that test doubles replace while it runs. */
  mocked: ReadonlyMap<Node, ReadonlySet<Node>>;
}

/** Edges that a resolved call path may use. */
export const RESOLVED: ReadonlySet<EdgeKind> = new Set(['call', 'callback', 'inline']);

export function isCertain({ kind }: Edge): boolean {
  return kind !== 'doubt';
}

/** Whether the node is a step of a call path. Test code and closures are crossed for free. */
export function isStep({ unit, testCode, hub }: Node): boolean {
  return !testCode && !hub && (unit.kind === 'function' || unit.kind === 'variable' || unit.kind === 'class');
}

/** The functions that reports list and count. */
export function isListed({ unit, file, testCode, hub }: Node): boolean {
  return unit.kind === 'function' && file.role === 'source' && !testCode && !hub && !unit.generated;
}

export function placeOf({ file, unit }: Node): Place {
  return { file: file.path, line: unit.line, name: unit.name || TOP_LEVEL };
}

/** The named code that a closure is part of. */
export function ownerOf(node: Node): Node {
  return node.unit.kind === 'closure' && node.parent ? ownerOf(node.parent) : node;
}
