// Finds the test code that this run measures and the base's did not, which would move the figure by itself.
// `pytest --cov` measures the tests too, and `pytest --cov=shop` does not.
import type { RunEvidence } from './extent.ts';
import type { FileLines } from './lines.ts';

export function extraTestCode(
  { graph, coverage }: RunEvidence,
  base: readonly FileLines[],
  addedFiles: ReadonlySet<string>,
): Set<string> {
  const { roles, files } = graph.workspace;
  const onBase = new Set(base.map(({ file }) => file));
  const tests = graph.tests.flatMap(({ file }) => (file.role === 'test' && !addedFiles.has(file.path) ? file : []));
  const packagesIn = (measured: { has(path: string): boolean }): Set<string> =>
    new Set(tests.flatMap((file) => (measured.has(file.path) ? file.package : [])));
  const [before, now] = [packagesIn(onBase), packagesIn(coverage.files)];
  const isExtra = (path: string): boolean =>
    files.get(path)?.role === 'test' &&
    !onBase.has(path) &&
    now.has(roles.packageOf(path)) &&
    !before.has(roles.packageOf(path));
  return new Set([...coverage.files.keys()].filter(isExtra));
}
