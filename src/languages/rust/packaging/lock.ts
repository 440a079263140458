// Reads `Cargo.lock`.
import { parse } from 'smol-toml';
import { at } from '../../../support/collections.ts';
import type { Lock, LockedPackage } from '../../packaging.ts';
import { idsByName, omit, requireTables, textOf } from '../../shared/locks.ts';
import { stringsOf, type Table, tableAt } from '../../shared/toml.ts';

export function readCargoLock(text: string): Lock {
  const lock = parse(text);
  const entries = requireTables(lock.package, '`package`');
  const named = idsByName(entries.map(({ name }) => textOf(name)));
  const packageOf = (entry: Table): LockedPackage => {
    const [name, version, source] = [textOf(entry.name), textOf(entry.version), textOf(entry.source)];
    const needs = new Map<string, string[]>();
    // An edge is `serde`, or `serde 1.0.1` if there are several versions, perhaps with its source after that.
    for (const [other = '', wanted] of stringsOf(entry.dependencies).map((edge) => edge.split(' '))) {
      const ids = named(other).filter((id) => wanted === undefined || at(entries, Number(id)).version === wanted);
      needs.set(other, [...(needs.get(other) ?? []), ...ids]);
    }
    // Version 1 lists the checksums at the end.
    const checksum = entry.checksum ?? tableAt(lock.metadata)[`checksum ${name} ${version} (${source})`];
    return { name, version, content: textOf([source, checksum]), isLocal: source === '', needs };
  };
  const packages = new Map(entries.map((entry, index) => [String(index), packageOf(entry)]));
  return {
    packages,
    resolve({ name }, folder, manifest) {
      const owner = named(manifest.name ?? '')
        .map((id) => packages.get(id))
        .find((each) => each?.isLocal);
      // The root's `[workspace.dependencies]` may be for any member.
      return [...(owner?.needs.get(name) ?? (folder === '.' ? named(name) : []))];
    },
    settings: omit(lock, 'package', 'metadata', 'patch'),
  };
}
