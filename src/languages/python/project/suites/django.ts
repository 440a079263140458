// Django's `test` command as a project has set it up.
import { posix } from 'node:path';
import { wordSet } from '../../../../support/name-lists.ts';
import { isWithin, joinPath, relativeTo } from '../../../../support/paths.ts';
import type { CasesByFile, Runner } from '../../../runner.ts';
import { dottedName } from '../../paths.ts';
import type { PythonFiles } from '../python-files.ts';
import type { Invocation } from '../tasks/invocation.ts';
import { keptWords, parseArguments, valuesOf } from './arguments.ts';
import { caseLabels } from './cases.ts';
import { DEFAULT_PATTERN, discoveryVerdict, importRootOf } from './discovery.ts';
import { commandOf, dottedNamesIn, modulesInEnvironment, PLAIN_SUITE, type Suite, wholeSuiteOf } from './suite.ts';

const VALUED = wordSet(`
  -k -p -t -v --exclude-tag --pattern --pythonpath --settings --tag --testrunner --top-level-directory --verbosity
`);

export function djangoSuite(project: PythonFiles, invocation: Invocation): Suite {
  const { folder, source, env } = invocation;
  const script = invocation.script === null ? null : joinPath(folder, invocation.script);
  // Python puts a script's folder on `sys.path`, and for `-m` the current one.
  const home = script === null ? folder : posix.dirname(script);
  const pathsOf = (label: string): string[] => [...project.find(folder, label), ...project.find(home, label)];
  const { options, operands } = parseArguments(invocation.args, VALUED, (word) => pathsOf(word).length > 0);
  const labelled = operands.flatMap(pathsOf);
  const discovery = {
    starts: source === null ? null : labelled.length > 0 ? labelled : [folder],
    patterns: [valuesOf(options, '-p', '--pattern').at(-1) ?? DEFAULT_PATTERN],
  };

  // Labels come first, since `--parallel` and `--shuffle` would take one that follows them for their value.
  const kept = keptWords(options, /^(?:-p|--pattern)$/);
  const rootOf = (file: string): string => importRootOf(project, file, home);
  // A folder that is not a package, such as `apps/`, may be on `sys.path` or be a namespace package.
  const labelsOf = (file: string, cases?: CasesByFile): string[] => {
    const path = relativeTo(isWithin(file, home) ? home : rootOf(file), file);
    // Django does not apply `-k` to a case that it is given by name.
    return (valuesOf(options, '-k').length === 0 && caseLabels(path, cases?.get(file))) || [dottedName(path)];
  };
  const byLabel: Runner = {
    name: 'django',
    commands: (files, cases) => [commandOf(invocation, [...files.flatMap((file) => labelsOf(file, cases)), ...kept])],
    wholeSuite: wholeSuiteOf(invocation),
  };
  // Given a folder, Django itself finds the import root and adds it to `sys.path`.
  const inFolder = (file: string): string[] => [
    `./${relativeTo(folder, posix.dirname(file))}`,
    `--pattern=${posix.basename(file)}`,
  ];
  const byFolder: Runner = {
    name: 'django',
    commands: (files) => files.map((file) => commandOf(invocation, [...inFolder(file), ...kept])),
  };
  return {
    ...PLAIN_SUITE,
    folder,
    paths: discovery.starts ?? [],
    filters: valuesOf(options, '-k', '--tag', '--exclude-tag'),
    verdictOn: (path) => discoveryVerdict(project, discovery, path),
    runnerFor: (path) => (isWithin(path, home) ? byLabel : byFolder),
    discovery: (path) => (rootOf(path) === home ? null : { top: rootOf(path), runner: byFolder }),
    namedModules: [...valuesOf(options, '--settings'), ...kept.flatMap(dottedNamesIn), ...modulesInEnvironment(env)],
    script,
    setsUpDjango: true,
  };
}
