// pytest's settings for one command: its arguments and environment, merged with the configuration file that they pick.
import { posix } from 'node:path';
import { wordSet } from '../../../../support/name-lists.ts';
import { foldersAbove, isWithin, joinPath } from '../../../../support/paths.ts';
import { isComputed, shellWords } from '../../../shared/shell.ts';
import { stringsOf, type Table } from '../../../shared/toml.ts';
import type { PythonFiles } from '../python-files.ts';
import type { Invocation } from '../tasks/invocation.ts';
import { type Arguments, type Option, parseArguments, valuesOf } from './arguments.ts';
import type { CollectionRules } from './pytest-collection.ts';
import { findPytestConfig, listSetting, type PytestConfig, readPytestFile } from './pytest-config.ts';
import { dottedNamesIn, modulesInEnvironment } from './suite.ts';

export interface PytestSettings {
  config: PytestConfig | null;
  /** The file's settings, with the `-o` options applied. */
  settings: Table;
  /** The command's own arguments. */
  own: Arguments;
  /** Those of `addopts` and `PYTEST_ADDOPTS`, and the command's own. */
  options: Option[];
  rules: CollectionRules;
  /** The command or `testpaths` says where the tests are. */
  hasPaths: boolean;
}

/** The options of pytest and of common plugins whose value could be mistaken for a path to tests. */
const VALUED = wordSet(`
  -c -k -m -n -o -p -r -W --basetemp --confcutdir --config-file --cov --cov-config --cov-report --dc --deselect
  --doctest-glob --ds --ignore --ignore-glob --junit-xml --junitxml --log-file --override-ini --rootdir
`);
const DEFAULT_NO_RECURSE = "'*.egg' '.*' _darcs build CVS dist node_modules venv '{arch}'";
/** Settings and options whose values look like module names but are never imported. */
const NOT_IMPORTED =
  /^(?:--cov|--deselect$|--ignore|-[kmWo]$|addopts$|filterwarnings$|markers$|norecursedirs$|python_|testpaths$|log_)/;

export function readPytestSettings(project: PythonFiles, { folder, args, env }: Invocation): PytestSettings {
  // With `--pyargs`, an operand is the name of a package. `tests/test_cart.py::test_total` names one test.
  const pathsOf = (word: string): string[] => project.find(folder, word.replace(/::.*/, ''));
  const parse = (words: string[]): Arguments =>
    parseArguments(words, VALUED, (word) => pathsOf(word).length > 0 || isDocument(word));
  const own = parse(args);
  const [named] = valuesOf(own.options, '-c', '--config-file');
  const config =
    named === undefined
      ? findPytestConfig(project, commonFolder(own.operands.flatMap(pathsOf)) ?? folder)
      : readPytestFile(project, joinPath(folder, named));
  const withOverrides = (options: readonly Option[]): Table => {
    const overrides = valuesOf(options, '-o', '--override-ini').map((override) => override.split(/=(.*)/s));
    return { ...config?.settings, ...Object.fromEntries(overrides) };
  };
  const added = [
    listSetting({ settings: withOverrides(own.options) }, 'addopts'),
    shellWords(env.PYTEST_ADDOPTS ?? ''),
  ];
  const all = [...added.map(parse), own];
  const options = all.flatMap((each) => each.options);
  const settings = withOverrides(options);
  const rootdir = config ? posix.dirname(config.path) : folder;
  // A computed operand could be any path. `testpaths` applies only where pytest is started in its root folder.
  const operands = own.operands.some(isComputed) ? [] : all.flatMap((each) => each.operands);
  const besideComputed =
    operands.length > 0 ? [] : own.operands.flatMap(pathsOf).filter((path) => !isWithin(path, folder));
  const testPaths = rootdir === folder ? listSetting({ settings }, 'testpaths') : [];
  const paths = (operands.length > 0 ? operands : testPaths).flatMap(pathsOf);
  const pathOptions = (name: string): string[] => valuesOf(options, name).map((value) => joinPath(folder, value));
  const rules = {
    starts: [
      ...(paths.length > 0 || (operands.length > 0 && operands.every(isDocument)) ? paths : [folder]),
      ...besideComputed,
    ],
    pythonFiles: listSetting({ settings }, 'python_files', 'test_*.py *_test.py'),
    noRecurse: listSetting({ settings }, 'norecursedirs', DEFAULT_NO_RECURSE),
    ignored: pathOptions('--ignore'),
    ignoredGlobs: pathOptions('--ignore-glob'),
    deselected: valuesOf(options, '--deselect').map((prefix) => posix.join(rootdir, prefix)),
  };
  return { config, settings, own, options, rules, hasPaths: paths.length > 0 };
}

/** A text file whose examples pytest runs when it is given the file: `README.rst`. */
export function isDocument(word: string): boolean {
  return /\.(?:rst|txt|md)$/.test(word);
}

/** The name of Django's settings module, which pytest-django takes from an option, the environment or a setting. */
export function djangoSettingsOf({ settings, options }: PytestSettings, env: Invocation['env']): string[] {
  // pytest-env sets variables from the setting `env`.
  const fromEnvPlugin = stringsOf(settings.env).flatMap(
    (text) => /DJANGO_SETTINGS_MODULE *= *([\w.]+)/.exec(text)?.[1],
  );
  return stringsOf([
    ...valuesOf(options, '--ds'),
    env.DJANGO_SETTINGS_MODULE,
    settings.DJANGO_SETTINGS_MODULE,
    ...fromEnvPlugin,
  ]);
}

/** Every dotted name in the settings, since a plugin that we do not know may import what its own setting names. */
export function modulesNamedBy({ settings, options }: PytestSettings, env: Invocation['env']): string[] {
  // Of a warning filter, `action:message:category:module`, only the category is imported.
  const filters = [
    ...stringsOf(settings.filterwarnings).flatMap((text) => text.split('\n')),
    ...valuesOf(options, '-W'),
  ];
  const values = [...Object.entries(settings), ...options.map(({ name, value }) => [name, value] as const)]
    .filter(([name]) => !NOT_IMPORTED.test(name) && name !== '-p')
    .flatMap(([, value]) => stringsOf(value));
  const categories = filters.map((filter) => filter.split(':')[2] ?? '');
  return [...[...values, ...categories].flatMap(dottedNamesIn), ...modulesInEnvironment(env)];
}

/** The deepest folder that holds all the paths. */
export function commonFolder(paths: readonly string[]): string | undefined {
  const [first] = paths;
  if (first === undefined) return undefined;
  return [first, ...foldersAbove(first)].find((folder) => paths.every((path) => isWithin(path, folder)));
}
