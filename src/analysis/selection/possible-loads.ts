// Says which code that cannot be followed made a test count, and leaves out the scripts that such code would not start.
import { posix } from 'node:path';
import { isDefiniteOrPossible } from '../../graph/edge-kinds.ts';
import { nodesLeadingTo, testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node, TestFile } from '../../graph/types.ts';
import { isPossibleLoad } from '../../languages/linker.ts';
import { at, lazy, memoize, unique } from '../../support/collections.ts';
import { shortList } from '../../support/words.ts';

interface Place {
  /** Completes "They may run the changed code through …". */
  description: string;
  /** The file to name in `computed_loads`, if that setting applies. */
  loader?: string;
}

/** The places that bring in the most tests come first. */
export function describePossibleLoads(graph: Graph, tests: readonly TestFile[], targets: readonly Node[]): Place {
  const leading = nodesLeadingTo(targets, isDefiniteOrPossible);
  const all = tests.reduce((set, { bit }) => set | bit, 0n);
  const isReached = (node: Node): boolean => (graph.reachedBy(node) & all) !== 0n;
  const loadersOf = (node: Node): Node[] =>
    node.incoming.filter(({ kind, from }) => kind === 'possible_load' && !from.hub).map(({ from }) => from);
  const countOf = (node: Node): number => testsIn(tests, [node], graph.reachedBy).length;
  const places = unique([...leading].filter((node) => node.hub && isReached(node)).flatMap(loadersOf))
    .filter(isReached)
    .sort((a, b) => a.id - b.id)
    .map((node) => ({ count: countOf(node), ...placeOf(node) }))
    .sort((a, b) => b.count - a.count);
  const list = shortList(unique(places.map(({ description }) => description)), 3);
  return { description: list || 'code that cannot be followed', loader: places[0]?.loader };
}

function placeOf({ file, unit }: Node): Place {
  const { path, facts, opaque } = file;
  const isOwn = (fact: { unit: number }): boolean => at(facts.units, fact.unit) === unit;
  const load = facts.imports.find((each) => each.kind === 'computed' && isOwn(each));
  const spawn = facts.spawns.find(isOwn);
  if (load) return { description: `the computed load at ${path}:${load.line}`, loader: path };
  if (spawn) return { description: `the program started at ${path}:${spawn.line}`, loader: path };
  return { description: opaque ? `${path}, which cannot be analysed` : `what a framework or server loads for ${path}` };
}

/**
 * A test that starts an unknown program may run any file. But a script such as `scripts/build-docs.js` is taken to run
 * only if other code has its name in a string, or starts a task of a manifest that does.
 */
export function findScriptsThatMayRun({ workspace }: Graph): (code: Node) => boolean {
  const users = lazy(() => [...workspace.files.values()].filter(({ role }) => role !== 'excluded'));
  const isStarted = memoize((path: string): boolean => {
    const { name, base } = posix.parse(path);
    const tasks = [...workspace.projectTexts.values()].flatMap((text) =>
      text.split('\n').filter((line) => line.includes(base)),
    );
    return users().some(
      ({ facts }) =>
        facts.strings.some(([, text]) => posix.parse(text).name === name) ||
        facts.spawns.some(({ words }) =>
          words.some((word) => word.includes(name) || tasks.some((line) => line.includes(`"${word}"`))),
        ),
    );
  });
  const isScript = ({ file, module }: Node): boolean =>
    file.role === 'excluded' &&
    module.incoming.every(({ from }) => from.hub && from.incoming.every((edge) => mayLoadAnything(edge.from)));
  return (code) => !isScript(code) || isStarted(code.file.path);
}

/** False for code that has a reason to load certain files: `import('./scripts/' + name)`, a crate with a build script. */
function mayLoadAnything({ file: { facts, implicitLoads, declaredLoads } }: Node): boolean {
  const hasPattern = facts.imports.some(({ kind, specifier }) => kind === 'computed' && specifier !== '*');
  return !hasPattern && declaredLoads === null && !implicitLoads.some(isPossibleLoad);
}
