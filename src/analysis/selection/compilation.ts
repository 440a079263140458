// In a compiled language, a change can fail the build without any test running it.

import type { Graph, TestFile } from '../../graph/types.ts';
import { unique } from '../../support/collections.ts';
import { shortList } from '../../support/words.ts';
import { linkerOf } from '../../workspace/workspace.ts';
import type { Impact } from '../change/impact.ts';

/**
 * The test files to add to `selected` so that every edited function and name is compiled. Any other edit needs no rule
 * here, since it selects every file that loads it.
 */
export function compileChecks(graph: Graph, impacts: readonly Impact[], selected: ReadonlySet<TestFile>): TestFile[] {
  const byPath = new Map(graph.tests.map((test) => [test.file.path, test]));
  const added = new Set<TestFile>();
  for (const paths of unique(impacts.flatMap((impact) => compilationsOf(graph, impact)))) {
    const candidates = paths.flatMap((path) => byPath.get(path) ?? []);
    const [first] = candidates;
    if (first && !candidates.some((test) => selected.has(test) || added.has(test))) added.add(first);
  }
  return [...added];
}

/** A sentence that names the files which are selected only to be built, if there are any. */
export function buildOnlyReasons(tests: readonly TestFile[]): string[] {
  const paths = tests.filter(({ file }) => file.test?.buildOnly).map(({ file }) => file.path);
  return paths.length > 0 ? [`Only built, with no test to run: ${shortList(paths, 3)}.`] : [];
}

function compilationsOf({ workspace }: Graph, impact: Impact): string[][] {
  const redeclared = redeclaredBy(impact);
  return [...impact.bodies, ...impact.rebound, ...impact.including].flatMap(({ file, unit, testCode }) => {
    const isTopLevel = unit.kind === 'module';
    // A constant's value can be part of a type in another crate, as the body of a `const fn` can.
    const exposesBody = isTopLevel || (unit.kind === 'function' && unit.exposesBody === true);
    return (
      linkerOf(workspace.linkers, file).tests.compilationsOf?.(file.path, {
        testCode,
        exposesBody,
        isTopLevel,
        redeclared,
      }) ?? []
    );
  });
}

/** With `const Limit = limit`, a new `limit` redeclares both. */
function redeclaredBy({ edit: { code }, bodies, users }: Impact): string[] {
  const signatures = (code?.units ?? []).flatMap(({ status, hasNewSignature }, index) =>
    status === 'modified' && hasNewSignature ? (bodies[index]?.unit.name ?? []) : [],
  );
  const names = code?.topLevel && code.topLevel !== 'effects' ? code.topLevel.redeclared : [];
  const using = names.length > 0 ? users.filter(({ kind }) => kind === 'variable' || kind === 'class') : [];
  return [...signatures, ...names, ...using.map(({ unit }) => unit.name)];
}
