// The kinds of edge, and which of the three searches follows each. To add a kind, see "Extending it" in
// docs/architecture.md.
import type { AttributionMethod } from '../schema/risk.ts';

interface EdgeRules {
  /**
   * Attribution follows it as a `resolved` call, or under one of the heuristics, which reports then name. Null: it is
   * too uncertain to attribute a function to a test.
   */
  attribution: 'resolved' | Extract<AttributionMethod, 'trait_resolved' | 'public_api' | 'cli_entry'> | null;
  /** The search for likely tests follows it, multiplying the path's weight by the edge's. */
  likely: boolean;
  /** The search for affected tests follows it. A test that needs a `possible` edge is selected with that reason. */
  affected: 'definite' | 'possible' | null;
  /** Its target was found by name or by declared type, so it counts only for a test that uses the target's class. */
  needsOwnerClass: boolean;
}

// biome-ignore format: A table reads best with its columns aligned.
export const EDGE_KINDS = {
  /** A call whose target is known: `total(cart)`. */
  call:            { attribution: 'resolved',       likely: true,  affected: 'definite', needsOwnerClass: false },
  /** A known function that is passed to a call: `carts.map(total)`. */
  callback:        { attribution: 'resolved',       likely: true,  affected: 'definite', needsOwnerClass: false },
  /** To code that runs as part of the source: its closures, the constants that it reads, a test's hooks and helpers. */
  inline:          { attribution: 'resolved',       likely: true,  affected: 'definite', needsOwnerClass: false },
  /** From a call through an interface, trait or base class to an implementation: `shape.area()` to `Circle.area`. */
  dispatch:        { attribution: 'trait_resolved', likely: true,  affected: 'definite', needsOwnerClass: true },
  /** From a test's call on a value of unknown type to the only type that it imports with a method of that name. */
  public_api:      { attribution: 'public_api',     likely: true,  affected: 'definite', needsOwnerClass: true },
  /** From a test that starts one of the repository's programs to that program's entry function. */
  spawn:           { attribution: 'cli_entry',      likely: true,  affected: 'definite', needsOwnerClass: false },
  /** From a test that starts a program to the code of a subcommand that it names: `run("sort")` to `cmd/sort.rs`. */
  subcommand:      { attribution: null,             likely: true,  affected: 'definite', needsOwnerClass: false },
  /** From a test's request, such as `client.get("/items")`, to the handler of that URL. */
  request:         { attribution: null,             likely: true,  affected: 'definite', needsOwnerClass: false },
  /** To code that a framework calls or builds for the source: an injected dependency, a provider, a metaclass. */
  framework:       { attribution: null,             likely: true,  affected: 'definite', needsOwnerClass: false },
  /** A call that could mean any of several functions: `x.save()` on an unknown `x`, to each method called `save`. */
  guessed_call:    { attribution: null,             likely: true,  affected: 'definite', needsOwnerClass: true },
  /** The source stores or names the target without calling it: `const handlers = [total]`. */
  reference:       { attribution: null,             likely: true,  affected: 'definite', needsOwnerClass: false },
  /** From a class to a method that can run although no code names it, such as `__eq__`, or to an `impl` block. */
  implicit_member: { attribution: null,             likely: true,  affected: 'definite', needsOwnerClass: false },
  /** From a class to any other method. The code that names the method has a `same_name` edge to it. */
  named_member:    { attribution: null,             likely: true,  affected: null,       needsOwnerClass: false },
  /** From code that uses a name, as in `x.save` or `"save"`, to every method of that name. */
  same_name:       { attribution: null,             likely: false, affected: 'definite', needsOwnerClass: true },
  /** An import, which runs the top-level code of its target. */
  load:            { attribution: null,             likely: true,  affected: 'definite', needsOwnerClass: false },
  /** To modules that may be loaded: by a computed import, by an unknown program, or by a file that does not parse. */
  possible_load:   { attribution: null,             likely: false, affected: 'possible', needsOwnerClass: false },
} as const satisfies Record<string, EdgeRules>;

export type EdgeKind = keyof typeof EDGE_KINDS;

type HasKind = { kind: EdgeKind };

export function isResolvedCall({ kind }: HasKind): boolean {
  return EDGE_KINDS[kind].attribution === 'resolved';
}

export function isResolvedOrDispatched({ kind }: HasKind): boolean {
  const { attribution } = EDGE_KINDS[kind];
  return attribution === 'resolved' || attribution === 'trait_resolved';
}

/** A call within one process that attribution accepts, with or without a heuristic. */
export function isAttributableCall(edge: HasKind): boolean {
  return isResolvedOrDispatched(edge) || EDGE_KINDS[edge.kind].attribution === 'public_api';
}

/** The search for affected tests follows it. */
export function isDefiniteOrPossible({ kind }: HasKind): boolean {
  return EDGE_KINDS[kind].affected !== null;
}

export function isDefinite({ kind }: HasKind): boolean {
  return EDGE_KINDS[kind].affected === 'definite';
}
