// The tool that starts programs in a project's environment: `uv run`, `poetry run`, `pdm run` or `pipenv run`.
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { ProjectFiles } from '../../project-files.ts';
import { readToml, stringsOf, type Table, tableAt } from '../../shared/toml.ts';
import type { Invocation } from './tasks/invocation.ts';

const LOCKFILES = { uv: 'uv.lock', poetry: 'poetry.lock', pdm: 'pdm.lock', pipenv: 'Pipfile.lock' };

/** The nearest lockfile decides. A workspace has only one, at its root. Empty if there is none. */
export function launcherOf(project: ProjectFiles, { folder, runner }: Invocation): string[] {
  const folders = foldersAbove(joinPath(folder, 'file'));
  for (const above of folders) {
    const [tool] = Object.entries(LOCKFILES).find(([, name]) => project.files.has(joinPath(above, name))) ?? [];
    if (tool === undefined) continue;
    if (tool !== 'uv' || runner !== 'pytest') return [tool, 'run'];
    const [own, root] = [project.packageOf(joinPath(folder, 'file.py')), above].map((each) =>
      pytestInstallOptions(readToml(project, joinPath(each, 'pyproject.toml'))),
    );
    // If only tox or a requirements file installs pytest, uv's environment does not have it.
    return own || root ? [tool, 'run', ...(own ?? [])] : [];
  }
  return [];
}

/**
 * `uv run` installs only the default dependency groups, so it must be told of another group or an extra that holds
 * pytest. Null if the manifest does not depend on pytest.
 */
function pytestInstallOptions(pyproject: Table): string[] | null {
  const groups = tableAt(pyproject, 'dependency-groups');
  const defaults = stringsOf(tableAt(pyproject, 'tool', 'uv')['default-groups'] ?? 'dev');
  const hasPytest = (list: unknown): boolean => stringsOf(list).some((requirement) => /^pytest\b/.test(requirement));
  const holders = (lists: Table): string[] => Object.keys(lists).filter((name) => hasPytest(lists[name]));
  const best = (names: string[]): string | undefined => names.find((name) => /^test(?:s|ing)?$/.test(name)) ?? names[0];
  // `dev = [{ include-group = "test" }]`.
  const included = defaults.flatMap((name) => [groups[name]].flat().map((entry) => tableAt(entry)['include-group']));
  const isInstalled =
    holders(groups).some((name) => defaults.includes('all') || defaults.includes(name) || included.includes(name)) ||
    hasPytest(tableAt(pyproject, 'project').dependencies) ||
    hasPytest(tableAt(pyproject, 'tool', 'uv')['dev-dependencies']);
  if (isInstalled) return [];
  const group = best(holders(groups));
  const extra = best(holders(tableAt(pyproject, 'project', 'optional-dependencies')));
  if (group !== undefined) return [`--group=${group}`];
  return extra === undefined ? null : [`--extra=${extra}`];
}
