// The fallback for a package whose test script runs no file that we recognise, as `sh test/run.sh` may.
import type { Graph } from '../../graph/types.ts';
import type { Runner } from '../../languages/runner.ts';
import { isWithin } from '../../support/paths.ts';
import { isRunnable } from '../../workspace/workspace.ts';
import { changesCode, type Impact } from '../change/impact.ts';

/** The scripts to run whole, because the change may affect their package. */
export function scriptsWithoutTests({ workspace, tests }: Graph, impacts: readonly Impact[]): Runner[] {
  const changed = impacts.filter(
    (impact) => impact.edit.role !== 'prose' && (!impact.edit.code || changesCode(impact)),
  );
  return [...workspace.linkers.values()]
    .flatMap((linker) => linker.tests.unknownScripts ?? [])
    .filter(({ folder }) => changed.some(({ edit }) => isWithin(edit.file, folder)))
    .filter(({ folder }) => !tests.some(({ file }) => isWithin(file.path, folder) && isRunnable(file)))
    .map(({ runner }) => runner);
}
