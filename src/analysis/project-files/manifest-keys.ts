// Compares two versions of a manifest key by key, apart from its dependencies.
import type { Manifest, MetadataKind, Tool } from '../../languages/packaging.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { shortList } from '../../support/words.ts';
import { changedKeys } from './changed-keys.ts';
import { COMMON_TOOLS } from './common-tools.ts';
import { type Difference, type Ecosystem, quoted } from './differences.ts';
import { toolOfKey } from './tools.ts';

export function compareManifests(
  ecosystem: Ecosystem,
  { file, folder }: { file: string; folder: string },
  before: Manifest,
  after: Manifest,
): Difference[] {
  const tools = [...ecosystem.packaging.tools, ...COMMON_TOOLS];
  // A tox environment called `lint` may have run tests in one of the versions.
  const purposeOf = (key: string[]): MetadataKind | Tool | undefined =>
    toolOfKey(tools, key) ?? (before.purposeOf(key) && after.purposeOf(key));
  const keys = changedKeys(before.settings, after.settings).map((key) => ({ key, purpose: purposeOf(key) }));
  const groups = groupBy(keys, ({ purpose }) => (typeof purpose === 'object' ? purpose.name : purpose));
  return [...groups.values()].map((group): Difference => {
    const what = describeKeys(
      group.map(({ key }) => key),
      file,
    );
    const purpose = group[0]?.purpose;
    if (purpose === undefined) return { kind: 'setting', file, what, folder };
    if (typeof purpose === 'object') return { kind: 'tool', file, what, tool: purpose };
    return { kind: 'metadata', file, what, ecosystem, metadata: purpose, packageName: after.name };
  });
}

export function changedFields(file: string, before: Manifest, after: Manifest): Difference[] {
  const keys = changedKeys(before.fields, after.fields);
  const fields = unique(keys.flatMap((key) => key.slice(0, 1)));
  return fields.length > 0 ? [{ kind: 'fields', file, what: describeKeys(keys, file), fields }] : [];
}

export function describeKeys(keys: readonly string[][], file: string): string {
  return `${shortList(unique(keys.map((key) => quoted(key.slice(0, 4).join('.')))), 3)} in ${file}`;
}
