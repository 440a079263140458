// pytest as a project has set it up.
import { posix } from 'node:path';
import { memoize } from '../../../../support/collections.ts';
import { isWithin, relativeTo } from '../../../../support/paths.ts';
import type { CasesByFile, Command, Runner } from '../../../runner.ts';
import { isComputed } from '../../../shared/shell.ts';
import { asArgument } from '../../paths.ts';
import { fnmatch } from '../fnmatch.ts';
import type { PythonFiles } from '../python-files.ts';
import type { Invocation } from '../tasks/invocation.ts';
import { keptWords, valuesOf } from './arguments.ts';
import { caseArguments, PYTEST_CASE } from './cases.ts';
import { Collection, conftestsAbove } from './pytest-collection.ts';
import { findPytestConfig, listSetting } from './pytest-config.ts';
import {
  commonFolder,
  djangoSettingsOf,
  isDocument,
  modulesNamedBy,
  type PytestSettings,
  readPytestSettings,
} from './pytest-settings.ts';
import { commandOf, type Suite, wholeSuiteOf } from './suite.ts';

/** Options that measure coverage, watch for changes, or choose tests by an earlier run. */
const DROPPED = /^(?:--cov(?:-.*)?|--no-cov.*|--pyargs|-f|--looponfail|--lf|--last-failed|--testmon.*|--picked)$/;
const FILTERS = ['-m', '-k', '--deselect'];
/** A hook that can remove collected tests, as `-m` does. Most only mark or reorder them. */
const DESELECTS = /\bpytest_deselected\b|\bitems(?:\[:\] *=|\.(?:remove|pop|clear)\()|\bdel items\b/;
/** pytest's exit status when it has no test to run. */
export const NO_TESTS = 5;

export function pytestSuite(project: PythonFiles, invocation: Invocation): Suite {
  const { folder, env, source } = invocation;
  const pytest = readPytestSettings(project, invocation);
  const { options, own } = pytest;
  const collection = new Collection(project, pytest.rules);
  const runner = namingRunner(project, invocation, pytest);
  const searching = searchingRunner(invocation, pytest);
  const undecided = memoize((conftest: string) => ({
    ...searching,
    caveat: `We cannot tell which files ${conftest} skips, so pytest decides, and a selected file may not run.`,
  }));
  const djangoSettings = djangoSettingsOf(pytest, env);
  const has = (option: string): boolean => options.some(({ name }) => name === option);
  const hasCollectHook = project.collectHooks.some((path) => isWithin(path, folder));
  return {
    folder,
    paths: source !== null || pytest.hasPaths ? pytest.rules.starts : [],
    filters: valuesOf(own.options, ...FILTERS),
    verdictOn: (path) => collection.verdictOn(path),
    runnerFor(path) {
      const conftest = collection.undecidedBy(path);
      if (conftest !== undefined) return undecided(conftest);
      // In an argument, pytest takes `[` for the start of a test's parameters.
      return path.includes('[') ? searching : runner;
    },
    names: {
      isFunction: nameMatcher(listSetting(pytest, 'python_functions', 'test')),
      isClass: nameMatcher(listSetting(pytest, 'python_classes', 'Test')),
    },
    runsDoctests: (path) =>
      has('--doctest-modules') &&
      !['setup.py', '__main__.py'].includes(posix.basename(path)) &&
      ['collected', 'other_name'].includes(collection.verdictOn(path)),
    plugins: [...valuesOf(options, '-p'), ...(env.PYTEST_PLUGINS?.split(',') ?? [])].map((name) => name.trim()),
    namedModules: [...djangoSettings, ...modulesNamedBy(pytest, env)],
    script: null,
    usedFixtures: listSetting(pytest, 'usefixtures'),
    setsUpDjango: djangoSettings.length > 0,
    unanalysed: [
      ...['--doctest-glob'].filter(has),
      ...own.operands.filter(isDocument).map((document) => `pytest ${document}`),
      ...(hasCollectHook ? ['pytest_collect_file'] : []),
    ],
  };
}

/** Gives pytest the files as arguments. */
function namingRunner(project: PythonFiles, invocation: Invocation, pytest: PytestSettings): Runner {
  const { folder, source } = invocation;
  const { config, own, options } = pytest;
  const isFiltered = valuesOf(options, ...FILTERS).length > 0;
  const deselects = memoize((conftest: string): boolean => DESELECTS.test(project.texts.get(conftest) ?? ''));
  // pytest looks for its configuration above the files that it is given, and could find another one there.
  const configOption = (files: string[]): string[] => {
    const found = findPytestConfig(project, commonFolder(files) ?? folder);
    const isSettled = found?.path === config?.path || valuesOf(own.options, '-c', '--config-file').length > 0;
    return config && !isSettled ? ['-c', relativeTo(folder, config.path)] : [];
  };
  const commands = (files: string[], cases?: CasesByFile): Command[] => {
    const paths = files.flatMap((file) => {
      const path = asArgument(relativeTo(folder, file));
      return caseArguments(`${path}::`, cases?.get(file), PYTEST_CASE) ?? path;
    });
    const command = commandOf(invocation, [...keptWords(own.options, DROPPED), ...configOption(files), ...paths]);
    return [
      isFiltered || files.flatMap(conftestsAbove).some(deselects) ? { ...command, emptyStatus: NO_TESTS } : command,
    ];
  };
  const caveat = `Part of the pytest command in ${source} is computed, so pytest is run without that part.`;
  return {
    name: 'pytest',
    commands,
    coverage: coverageOf(pytest),
    // With `testpaths`, pytest finds the whole suite by itself. A computed option such as `--basetemp` is left out.
    wholeSuite:
      wholeSuiteOf(invocation) ??
      ((source !== null || pytest.hasPaths) && !own.operands.some(isComputed)
        ? commandOf(invocation, [...keptWords(own.options, DROPPED), ...own.operands])
        : undefined),
    ...(own.operands.some(isComputed) && { caveat }),
  };
}

/** Lets pytest search for the files by name, so that it still applies any conftest.py that may skip some of them. */
function searchingRunner(invocation: Invocation, pytest: PytestSettings): Runner {
  const { folder } = invocation;
  const { own, rules } = pytest;
  const starts = own.operands.length > 0 ? rules.starts.map((start) => asArgument(relativeTo(folder, start))) : [];
  const commands = (files: string[]): Command[] => {
    // The setting is split into words and matched as patterns, so any character with a meaning there becomes `?`.
    const patterns = files.map((file) => file.replace(/[\s'"\\*[\]]/g, '?')).join(' ');
    const args = [...keptWords(own.options, DROPPED), '-o', `python_files=${patterns}`, ...starts];
    return [{ ...commandOf(invocation, args), emptyStatus: NO_TESTS }];
  };
  return { name: 'pytest', commands, coverage: coverageOf(pytest), reorders: true };
}

/**
 * The project's minimum is meant for the whole suite, so it is turned off. Without pytest-cov, `--no-cov` is an error,
 * but a project whose `addopts` turns coverage on is sure to have it.
 */
function coverageOf({ options, own }: PytestSettings): NonNullable<Runner['coverage']> {
  const isAdded = options.some((option) => option.name === '--cov' && !own.options.includes(option));
  return { on: ['--cov', '--cov-fail-under=0'], off: isAdded ? ['--no-cov'] : [] };
}

/** Each entry of `python_functions` and `python_classes` is a prefix or a pattern. */
function nameMatcher(entries: readonly string[]): (name: string) => boolean {
  return (name) => entries.some((entry) => name.startsWith(entry) || fnmatch(entry, name));
}
