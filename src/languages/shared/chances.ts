// How likely conditional code is taken to be to run. It is used only to rank tests.

/**
 * Rough chances that conditional code runs, for `Site.chance`. `otherwise` is for an `else` or the right side of `&&`,
 * `failure` for building an error to throw, and `afterExit` for the code after `if (…) return`.
 */
export const CHANCE = { branch: 0.5, otherwise: 0.7, loop: 0.85, handler: 0.1, failure: 0.3, afterExit: 0.9 } as const;

/** The chance that a handler runs because the code that registers it does. */
export const REGISTERED_CHANCE = 0.2;

/** The chance of one arm of a switch. Tests cover more arms than an even split would suggest. */
export function armChance(arms: number): number {
  return Math.min(CHANCE.branch, 1 / Math.sqrt(arms));
}
