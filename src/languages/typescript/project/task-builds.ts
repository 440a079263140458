// The builds that Turborepo or Nx would run before a package's test script.
import { posix } from 'node:path';
import type { Command } from '../../runner.ts';
import type { Package } from './packages.ts';
import type { Repository } from './repository.ts';
import { field, type Value } from './values.ts';

/** With `"test": { "dependsOn": ["^build"] }`, the workspace packages that this one depends on are built first. */
export function taskBuilds(own: Package, script: string, repository: Repository): Command[] {
  const { packages } = repository;
  const file = repository.nearest(own.folder, ['nx.json']) ?? repository.firstIn('.', ['turbo.json', 'turbo.jsonc']);
  if (!file) return [];
  const settings = repository.jsonOf(file) as Value;
  const tasks = field(settings, 'targetDefaults') ?? field(settings, 'tasks') ?? field(settings, 'pipeline');
  const task = field(tasks, `${own.manifest.name}#${script}`) ?? field(tasks, script);
  const dependencies = [...own.dependencies.keys()].flatMap(
    (name) => packages.named(`${own.folder}/package.json`, name) ?? [],
  );
  const needed = [field(task, 'dependsOn')].flat().filter((entry) => typeof entry === 'string');
  return needed.flatMap((entry) => {
    const target = entry.replace(/^\^/, '');
    const owners = (entry.startsWith('^') ? dependencies : [own]).filter(({ manifest }) => manifest.scripts?.[target]);
    const names = owners.flatMap(({ manifest }) => manifest.name ?? []);
    if (names.length === 0 || /lint|test|check|^-/.test(target)) return [];
    const args = file.endsWith('nx.json')
      ? ['nx', 'run-many', `--targets=${target}`, `--projects=${names.join(',')}`]
      : ['turbo', 'run', target, ...names.map((name) => `--filter=${name}`)];
    return [repository.command(posix.dirname(file), args)];
  });
}
