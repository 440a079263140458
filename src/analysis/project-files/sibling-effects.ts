// A package of the repository can use a sibling without importing it, as a shared preset or a wrapper of the runner.
// An update of the sibling's dependencies then affects that package too.
import { groupBy } from '../../support/collections.ts';
import { isWithin } from '../../support/paths.ts';
import type { Update } from './differences.ts';
import type { Effect, EffectFinder } from './effect-finder.ts';
import type { SiblingUse } from './manifest-uses.ts';
import { effectsOfUpdate } from './update-effects.ts';

export function siblingEffects(
  effects: readonly Effect[],
  uses: readonly SiblingUse[],
  finder: EffectFinder,
): Effect[] {
  const usesOf = groupBy(uses, ({ provider }) => provider);
  const updated = new Map<string, Update>();
  const add = (update: Update): void => {
    // Nothing outside a package gets its development dependencies.
    const isPassedOn =
      update.isDirect && !update.testedIn && !['development', 'tool'].includes(update.dependency.scope);
    if (isPassedOn && !updated.has(update.folder)) updated.set(update.folder, update);
  };
  for (const { difference } of effects) if (difference.kind === 'update') add(difference);
  const found: Effect[] = [];
  for (const [provider, cause] of updated) {
    for (const { folder, dependency, ecosystem } of usesOf.get(provider) ?? []) {
      const update = { ...cause, folder, dependency, ecosystem, reaches: (path: string) => isWithin(path, folder) };
      add(update);
      // The graph already shows which tests load the sibling's code.
      found.push(...effectsOfUpdate(update, finder).filter(({ users }) => !users));
    }
  }
  return found;
}
