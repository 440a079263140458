// `computed_loads` in our configuration, which says what a file's computed imports and started programs can load.
import { type Load, possibleLoads } from '../languages/linker.ts';
import { memoize } from '../support/collections.ts';
import { globMatcher } from '../support/globs.ts';
import type { Inventory } from './inventory.ts';

/** Returns a function that gives the loads of such code in a file, or null if the configuration does not say. */
export function findDeclaredLoads({
  config,
  paths,
}: Pick<Inventory, 'config' | 'paths'>): (file: string) => Load[] | null {
  const entries = config.computed_loads.map(({ files, loads }) => ({
    matches: globMatcher(files),
    loads: possibleLoads([...paths].filter(globMatcher(loads))),
  }));
  return memoize((file: string) => {
    const matching = entries.filter(({ matches }) => matches(file));
    return matching.length > 0 ? matching.flatMap(({ loads }) => loads) : null;
  });
}
