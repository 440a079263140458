// What a rule selects, and what a user can configure if it selects too much.
import type { TestFile } from '../../graph/types.ts';
import type { WholeSuiteCause } from '../../schema/changed.ts';

/** The tests that one rule selects, the reason to show, and the changed file that is most responsible. */
export type Selected = [tests: TestFile[], reason: string, cause?: WholeSuiteCause];

/** The tests are known to use the file, so no setting should leave them out. */
export function knownUse(file: string): WholeSuiteCause {
  return { file, remedy: null };
}

/** The file selects tests because its effect is not known. */
export function unknownEffect(file: string): WholeSuiteCause {
  return { file, remedy: { condition: 'If no test depends on that file', line: `ignore_changes: [${globFor(file)}]` } };
}

/** The code in `loader` may load the file. */
export function computedLoad(file: string, loader: string): WholeSuiteCause {
  const line = `computed_loads: [{ files: ${globFor(loader)}, loads: [] }]`;
  return { file, remedy: { condition: `To list what ${loader} loads by a computed name`, line } };
}

/** A YAML string with a glob that matches only this path: `"pages/\\[id\\].json"`. */
function globFor(path: string): string {
  return JSON.stringify(path.replace(/[\\*?[\]{}()!+@|]/g, '\\$&'));
}
