// The tasks with which a project runs its own tests.
import { joinPath } from '../../../../support/paths.ts';
import type { ProjectFiles } from '../../../project-files.ts';
import type { Task } from '../../../shared/shell.ts';
import { readToml, stringsOf, tableAt } from '../../../shared/toml.ts';
import { readIni } from '../ini.ts';
import { makefileTasks } from './makefile.ts';
import { scriptTasks } from './scripts.ts';
import { toxIniTasks, toxTomlTasks } from './tox.ts';

/** Whether the file declares tasks and nothing else, so that it is not among `ProjectFiles.texts`. */
export function isTaskFile(path: string): boolean {
  return /(?:^|\/)(?:Makefile|tox\.toml)$/.test(path);
}

/** tox comes last, because its commands may need packages that only its own environments have. */
export function testTasksAt(project: ProjectFiles, folder: string): Task[] {
  const pathOf = (name: string): string => joinPath(folder, name);
  const textOf = (name: string): string => project.texts.get(pathOf(name)) ?? '';
  const pyproject = readToml(project, pathOf('pyproject.toml'));
  const tox = tableAt(pyproject, 'tool', 'tox');
  return [
    ...scriptTasks(pathOf('pyproject.toml'), pyproject),
    ...makefileTasks(pathOf('Makefile'), textOf('Makefile')),
    ...['tox.ini', 'setup.cfg'].flatMap((name) => toxIniTasks(pathOf(name), readIni(textOf(name)))),
    ...stringsOf(tox.legacy_tox_ini).flatMap((text) => toxIniTasks(pathOf('pyproject.toml'), readIni(text))),
    ...toxTomlTasks(pathOf('pyproject.toml'), tox),
    ...toxTomlTasks(pathOf('tox.toml'), readToml(project, pathOf('tox.toml'))),
  ];
}
