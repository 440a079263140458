// The estimated chance that an edge's target runs when its source does. Weights only rank the likely tests: neither
// attribution nor the affected set depends on them. `test/analysis/ranking-weights.test.ts` has a case for each.
export const WEIGHTS = {
  /** Below 1, so that a test with a shorter path comes first. */
  call: 0.96,
  /** A function that is passed to a call. */
  callback: 0.8,
  /** A closure that is stored or returned, and not passed to a call. */
  closure: 0.5,
  /** Test code that other test code calls or defines. */
  withinTest: 0.98,
  dispatch: 0.85,
  publicApi: 0.8,
  /** A call on a value of unknown type, shared between the methods of that name. */
  guess: 0.6,
  /** Multiplies `guess` for a name that the standard library has too, such as `get`. */
  commonName: 0.15,
  /** A function that is stored: `const handlers = [total]`. */
  reference: 0.35,
  /** Multiplies `reference` for a function that is only defined or named here. */
  mention: 0.5,
  /** A method runs because its class is in use. */
  member: 0.08,
  /** The same, if the class extends a library's, which may call the method. */
  libraryMember: 0.3,
  /** The same, if the method overrides one of the repository's. */
  override: 0.45,
  load: 0.9,
  /** A module that a string names. */
  namedInString: 0.8,
  spawn: 0.8,
  /** Above `spawn`, since a test that names a subcommand is surer to run it than one that only starts the program. */
  subcommand: 0.9,
  /** A test's request whose URL matches the handler's. */
  request: 0.9,
  /** A dependency that a framework calls or builds. */
  framework: 0.9,
} as const;

/** Divides a weight between several possible targets. A test file makes many calls, so each gets more than 1/n. */
export function sharedWeight(weight: number, targets: number): number {
  return weight / Math.sqrt(Math.max(targets, 1));
}
