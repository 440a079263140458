// What the graph's edges show about the helpers of tests. It tells where a trace is needless without reading a file's
// sites, which cost far more to load. Edges are merged by unit, so each answer may include too much, never too little.

import { directCallees, directCallers } from '../../graph/direct-edges.ts';
import { isAttributableCall, isResolvedOrDispatched } from '../../graph/edge-kinds.ts';
import type { Graph, Node } from '../../graph/types.ts';
import { append, memoize, reachableFrom, unique } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { byStart, contains, itemsWithin } from './spans.ts';
import type { TestCode } from './test-code.ts';

export class Helpers {
  readonly #graph: Graph;
  readonly #codeOf: (node: Node) => TestCode;
  readonly #nodesByStart = memoize((file: SourceFile) =>
    this.#nodesOf(file)
      .map((node) => ({ node, span: node.unit.span }))
      .sort(byStart),
  );
  /** By depth, the helpers that a unit has an edge to and that may have assertions within that many levels. */
  readonly #assertingCallees = memoize((depth: number) => {
    const mayAssert = memoize(
      (helper: Node): boolean =>
        this.#codeOf(helper).assertionsIn(helper.unit.span).length > 0 || this.mayAssertFor(helper, depth - 1),
    );
    return memoize((node: Node): Node[] => directCallees(node, isAttributableCall).filter(isHelper).filter(mayAssert));
  });
  /** The files that may call a helper of a file. */
  readonly #helperUsers = memoize((file: SourceFile) =>
    testCodeFilesOf(
      this.#nodesOf(file)
        .filter(isHelper)
        .flatMap((helper) => directCallers(helper, isAttributableCall)),
    ),
  );

  constructor(graph: Graph, codeOf: (node: Node) => TestCode) {
    this.#graph = graph;
    this.#codeOf = codeOf;
  }

  /** Whether the text of a test or helper may call a helper outside it that has assertions, within `depth` levels. */
  mayAssertFor(caller: Node, depth: number): boolean {
    if (depth === 0) return false;
    const calleesOf = this.#assertingCallees(depth);
    const callsOne = (node: Node): boolean => calleesOf(node).some((helper) => !isDefinedIn(helper, caller));
    // A call in a decorator is in the caller's text, but belongs to the unit around it.
    for (let node: Node | null = caller; node; node = node.parent) if (callsOne(node)) return true;
    return itemsWithin(this.#nodesByStart(caller.file), caller.unit.span).some(({ node }) => callsOne(node));
  }

  /**
   * For each file of tests, the files in which a trace can find a resolved call of `target`: itself, and those whose
   * helpers it uses. It goes by file because a trace follows a variable to set-up code anywhere in its file.
   */
  callingFilesOf(target: Node): Map<SourceFile, SourceFile[]> {
    const callingFiles = new Map<SourceFile, SourceFile[]>();
    for (const file of testCodeFilesOf(directCallers(target, isResolvedOrDispatched)))
      for (const user of reachableFrom([file], this.#helperUsers)) append(callingFiles, user, file);
    return callingFiles;
  }

  #nodesOf({ path }: SourceFile): Node[] {
    return this.#graph.nodesOf.get(path) ?? [];
  }
}

export function isHelper(node: Node): boolean {
  return node.testCode && (node.kind === 'function' || node.kind === 'variable');
}

export function isDefinedIn(helper: Node, { file, unit }: Node): boolean {
  return helper.file === file && contains(unit.span, helper.unit.span);
}

function testCodeFilesOf(nodes: Node[]): SourceFile[] {
  return unique(nodes.filter(({ testCode }) => testCode).map(({ file }) => file));
}
