// Finds the code that takes part in a test run outside the processes that are recorded.
import { definitelyLoaded } from '../../languages/linker.ts';
import { activitiesOf, partsOf, type Recording } from '../../results/recording/types.ts';
import { reachableFrom } from '../../support/collections.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/**
 * The files that a runner loads for its tests although no record shows them, with all that they import. vitest runs its
 * `globalSetup` in the main process, so a function that it calls matters to more tests than those seen to run it.
 */
export function loadedOutsideTests({ files }: Workspace, recording: Recording): string[] {
  const seen = new Set(
    activitiesOf(recording).flatMap(({ loaded, ran }) => [...loaded, ...ran.map((id) => partsOf(id)[0])]),
  );
  const tests = recording.tests.flatMap(({ file }) => files.get(file) ?? []);
  const unseen = tests
    .filter(({ language }) => language.toolchain.readsAreRecorded)
    .flatMap(({ implicitLoads }) => definitelyLoaded(implicitLoads))
    .filter((path) => !seen.has(path));
  return [
    ...reachableFrom(unseen, (path) => {
      const file = files.get(path);
      return file ? file.importedPaths : [];
    }),
  ];
}
