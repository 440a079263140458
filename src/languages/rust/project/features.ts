// Works out which features of the repository's own packages are on when one of them is tested.
import { getOrCreate } from '../../../support/collections.ts';
import type { Dependency, Package } from './types.ts';

/** Each package that is built, with its features. A dependency's are also listed for its user: `serde/derive`. */
export type EnabledFeatures = Map<Package, Set<string>>;

/** The features of `cargo test -p NAME`. */
export function resolveFeatures(tested: Package, byName: ReadonlyMap<string, Package>): EnabledFeatures {
  const enabled: EnabledFeatures = new Map();
  // Build dependencies have their own features, and we do not know the platform.
  const dependenciesOf = (owner: Package): Dependency[] =>
    owner.dependencies.filter(
      ({ kind, byPlatform }) => !byPlatform && (kind === 'normal' || (kind === 'dev' && owner === tested)),
    );
  const featuresOf = (owner: Package): Set<string> => getOrCreate(enabled, owner, () => new Set());
  const enable = (owner: Package, feature: string): void => {
    if (featuresOf(owner).has(feature)) return;
    featuresOf(owner).add(feature);
    for (const implied of impliedBy(owner, feature)) enable(owner, implied);
  };
  const passOn = (owner: Package, { key, packageName, optional, features }: Dependency): void => {
    const own = featuresOf(owner);
    if (optional && !own.has(`dep:${key}`)) return;
    const forwarded = [...own].map((feature) => feature.split(/\??\//)).filter(([name]) => name === key);
    const used = byName.get(packageName);
    if (used) featuresOf(used);
    for (const feature of [...features, ...forwarded.flatMap(([, name]) => name ?? [])]) {
      own.add(`${key}/${feature}`);
      if (used) enable(used, feature);
    }
  };

  enable(tested, 'default');
  // A package can gain features after it has passed its own on, so this repeats until nothing is added.
  const size = (): number => [...enabled.values()].reduce((total, { size }) => total + size + 1, 0);
  for (let before = 0; before < size(); ) {
    before = size();
    for (const owner of enabled.keys()) for (const dependency of dependenciesOf(owner)) passOn(owner, dependency);
  }
  return enabled;
}

/** `serde/derive` turns on the optional dependency `serde`, which `serde?/derive` does not. */
function impliedBy({ features, dependencies }: Package, feature: string): string[] {
  const listed = features.get(feature);
  if (listed) return listed;
  const [name = ''] = feature.split('/');
  return dependencies.some(({ key, optional }) => optional && key === name) ? [name, `dep:${name}`] : [];
}
