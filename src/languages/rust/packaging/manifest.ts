// Reads `Cargo.toml`, and says what its keys are for.
import { parse } from 'smol-toml';
import { wordSet } from '../../../support/name-lists.ts';
import type { Dependency, Manifest } from '../../packaging.ts';
import { omit, textOf } from '../../shared/locks.ts';
import { stringsOf, type Table, tableAt } from '../../shared/toml.ts';

const SCOPES: Record<string, Dependency['scope']> = {
  dependencies: 'runtime',
  'dev-dependencies': 'development',
  'build-dependencies': 'build',
};
const METADATA = wordSet(`
  description authors license license-file readme homepage repository documentation keywords categories publish`);
/** The keys that choose a version. The others, such as `features`, can also alter what other dependencies compile. */
const VERSION_KEYS = ['version', 'git', 'rev', 'tag', 'branch'];

export function readCargoToml(text: string): Manifest {
  const settings: Table = parse(text);
  const [own, workspace] = [tableAt(settings.package), tableAt(settings.workspace)];
  const platforms = Object.entries({ '': settings, ...tableAt(settings.target) });
  return {
    name: stringsOf(own.name)[0],
    version: stringsOf(own.version)[0],
    dependencies: [
      ...platforms.flatMap(([platform, table]) =>
        Object.entries(SCOPES).flatMap(([key, scope]) => take(tableAt(table, key), scope, platform)),
      ),
      ...take(tableAt(workspace.dependencies), 'unknown', 'workspace').map((each) => ({
        ...each,
        offeredAs: each.alias,
      })),
    ],
    settings,
    purposeOf(key) {
      const [table, field = ''] = key[0] === 'workspace' ? key.slice(1) : key;
      if (table === 'package' && field === 'version') return 'version';
      return table === 'badges' || (table === 'package' && METADATA.has(field)) ? 'other' : undefined;
    },
  };
}

/** Removes the versions from a table of dependencies. What is left stays a setting. */
function take(table: Table, scope: Dependency['scope'], group: string): Dependency[] {
  return Object.entries(table).map(([alias, value]) => {
    const details = typeof value === 'string' ? { version: value } : tableAt(value);
    table[alias] = omit(details, ...VERSION_KEYS);
    if (Object.keys(tableAt(table[alias])).length === 0) delete table[alias];
    const range = VERSION_KEYS.flatMap((key) => stringsOf(details[key])).join(' ');
    const inherits = details.workspace === true ? alias : undefined;
    return { name: textOf(details.package ?? alias), alias, range, scope, group, inherits };
  });
}
