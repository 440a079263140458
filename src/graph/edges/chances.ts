// The rough chance that an edge's target runs when its source does. These order the likely tests and nothing else:
// neither attribution nor the affected set depends on them.
export const CHANCES = {
  /** Below 1, so that a nearer test comes first. */
  call: 0.96,
  callback: 0.8,
  /** A closure that is kept or returned rather than handed to a call. */
  closure: 0.5,
  /** What a test defines, it defines in order to run. */
  withinTest: 0.98,
  dispatch: 0.85,
  publicApi: 0.8,
  guess: 0.6,
  reference: 0.35,
  /** That a method runs because its class is in use. */
  member: 0.08,
  /** The same, when the method overrides one of a library's or is an operator. */
  hookMember: 0.3,
  /** The same, when it overrides a method of one of the repository's own types. */
  override: 0.45,
  load: 0.9,
  namedInString: 0.8,
  spawn: 0.8,
} as const;

/** Spreads a chance over several possible targets. A suite tends to reach more of them than one run would. */
export function shared(chance: number, targets: number): number {
  return chance / Math.sqrt(Math.max(targets, 1));
}
