// An edit to a type cannot alter a run, but it can fail a build that the tests need first: `tsc && vitest`.
import type { Graph, TestFile } from '../../graph/types.ts';
import { reachableFrom } from '../../support/collections.ts';
import type { Impact } from '../change/impact.ts';

/** For each file with edited types, the test that imports it most directly, unless its build is run anyway. */
export function testsThatBuild(graph: Graph, impacts: readonly Impact[], selected: ReadonlySet<TestFile>): TestFile[] {
  const edited = impacts.filter(({ edit }) => edit.code?.harmless.includes('types'));
  if (edited.length === 0) return [];
  const buildsOf = ({ file }: TestFile) => file.test?.runners.filter(({ setup = [] }) => setup.length > 0) ?? [];
  const building = new Map(
    graph.tests.filter((test) => buildsOf(test).length > 0).map((test) => [test.file.path, test]),
  );
  if (building.size === 0) return [];
  const importersOf = (path: string): string[] => graph.workspace.importersOf(path).map((file) => file.path);
  const built = new Set([...selected].flatMap(buildsOf));
  return edited.flatMap(({ edit }) => {
    const nearestFirst = [...reachableFrom([edit.file], importersOf)];
    const test = building.get(nearestFirst.find((path) => building.has(path)) ?? '');
    if (!test || buildsOf(test).every((runner) => built.has(runner))) return [];
    for (const runner of buildsOf(test)) built.add(runner);
    return test;
  });
}
