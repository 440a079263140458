// `python -m unittest` as a project has set it up.
import { posix } from 'node:path';
import { memoize } from '../../../../support/collections.ts';
import { wordSet } from '../../../../support/name-lists.ts';
import { isWithin, joinPath, relativeTo } from '../../../../support/paths.ts';
import type { CasesByFile, Command, Runner } from '../../../runner.ts';
import { asArgument } from '../../paths.ts';
import type { PythonFiles } from '../python-files.ts';
import type { Invocation } from '../tasks/invocation.ts';
import { keptWords, parseArguments, valuesOf } from './arguments.ts';
import { caseLabels } from './cases.ts';
import { DEFAULT_PATTERN, type Discovery, discoveryVerdict, importRootOf } from './discovery.ts';
import { commandOf, modulesInEnvironment, PLAIN_SUITE, type Suite, wholeSuiteOf } from './suite.ts';

const VALUED = wordSet('-s --start-directory -p --pattern -t --top-level-directory -k --durations');
const DISCOVERY_OPTIONS = /^(?:-[spt]|--start-directory|--pattern|--top-level-directory)$/;
/** The exit status with which Python 3.12 and later report that no test ran. */
const NO_TESTS = 5;

export function unittestSuite(project: PythonFiles, invocation: Invocation): Suite {
  const { folder, source, env } = invocation;
  const { options, operands } = parseArguments(invocation.args, VALUED, () => true);
  const discovers = operands.length === 0 || operands[0] === 'discover';
  // `discover START PATTERN TOP` is the same as `discover -s START -p PATTERN -t TOP`.
  const [start = '.'] = [...valuesOf(options, '-s', '--start-directory'), ...operands.slice(1, 2)];
  const [pattern = DEFAULT_PATTERN] = [...valuesOf(options, '-p', '--pattern'), ...operands.slice(2, 3)];
  const [top = start] = [...valuesOf(options, '-t', '--top-level-directory'), ...operands.slice(3, 4)];
  const found = (discovers ? [start] : operands).flatMap((name) => project.find(folder, name));
  const isKnown = source !== null && found.length > 0;
  const discovery: Discovery = isKnown
    ? { starts: found, patterns: [pattern] }
    : { starts: null, patterns: [pattern, '*_test.py'] };

  const filters = valuesOf(options, '-k');
  const kept = keptWords(options, DISCOVERY_OPTIONS);
  const command = (before: string[], after: string[]): Command => ({
    ...commandOf(invocation, [...before, ...kept, ...after]),
    ...(filters.length > 0 && { emptyStatus: NO_TESTS }),
  });
  const argument = (path: string): string => asArgument(relativeTo(folder, path));
  // unittest does not apply `-k` to a case that it is given by name.
  const argumentsOf = (file: string, cases?: CasesByFile): string[] =>
    (filters.length === 0 && caseLabels(relativeTo(folder, file), cases?.get(file))) || [argument(file)];
  const runner: Runner = {
    name: 'unittest',
    commands: (files, cases) => [
      command(
        [],
        files.flatMap((file) => argumentsOf(file, cases)),
      ),
    ],
    wholeSuite: isKnown ? wholeSuiteOf(invocation) : undefined,
  };
  const discovering = memoize((root: string): Runner => {
    const args = (file: string): string[] => [
      `-s./${relativeTo(folder, posix.dirname(file))}`,
      `-p${posix.basename(file)}`,
      ...(posix.dirname(file) === root ? [] : [`-t./${relativeTo(folder, root)}`]),
    ];
    return { name: 'unittest', commands: (files) => files.map((file) => command(['discover'], args(file))) };
  });
  return {
    ...PLAIN_SUITE,
    folder,
    paths: discovery.starts ?? [],
    filters,
    verdictOn: (path) => discoveryVerdict(project, discovery, path),
    runnerFor: () => runner,
    discovery(path) {
      const declared = joinPath(folder, top);
      const assumed = importRootOf(project, path, folder);
      const root = isKnown && isWithin(path, declared) ? declared : assumed === folder ? posix.dirname(path) : assumed;
      return root === folder || !discovers ? null : { top: root, runner: discovering(root) };
    },
    namedModules: modulesInEnvironment(env),
  };
}
