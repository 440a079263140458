// What the manifests say of how each package is used: its runner's plugins, and the siblings that ask for it.
import type { Dependency } from '../../languages/packaging.ts';
import { groupBy } from '../../support/collections.ts';
import type { FileRoles } from '../../workspace/file-roles.ts';
import type { Ecosystem } from './differences.ts';
import type { Manifests } from './requests.ts';
import type { TestRun } from './test-runs.ts';
import { toolOfPackage } from './tools.ts';

/** The package in `folder` asks for the repository's package in `provider`. */
export interface SiblingUse {
  ecosystem: Ecosystem;
  folder: string;
  dependency: Dependency;
  provider: string;
}

export function siblingUses(ecosystem: Ecosystem, manifests: Manifests, { packageOf }: FileRoles): SiblingUse[] {
  const byName = groupBy(manifests.keys(), (path) => manifests.get(path)?.name);
  return [...manifests].flatMap(([path, { dependencies }]) =>
    dependencies.flatMap((dependency) => {
      const providers = byName.get(dependency.name)?.map(packageOf) ?? [];
      const folder = packageOf(path);
      return providers.flatMap((provider) => (provider === folder ? [] : { ecosystem, folder, dependency, provider }));
    }),
  );
}

/** A runner's plugin can start a tool just by being installed, as `pytest-mypy-plugins` does. */
export function installedPlugins({ packaging }: Ecosystem, manifests: Manifests, { packageOf }: FileRoles): TestRun[] {
  const isPlugin = (name: string): boolean => packaging.isImplicit(name) && !toolOfPackage(packaging.tools, name);
  return [...manifests].map(([file, { dependencies }]) => {
    const names = dependencies.map(({ name }) => name);
    return { file, folder: packageOf(file), text: names.filter(isPlugin).join(' ') };
  });
}
