// Where the settings of runners and compilers start: their own files, keys of package.json, and test scripts.
import { posix } from 'node:path';
import { compareText, unique } from '../../../../support/collections.ts';
import { anyOf } from '../../../../support/name-lists.ts';
import { joinPath } from '../../../../support/paths.ts';
import type { ProjectFiles } from '../../../project-files.ts';
import { isRunnerConfig } from '../../names.ts';
import type { TestSuites } from '../../project/index.ts';
import { readJson } from '../../project/json.ts';
import type { Package } from '../../project/packages.ts';
import type { Repository } from '../../project/repository.ts';
import type { Setting, Table } from '../../project/settings.ts';
import { stepsOf } from '../../project/steps.ts';
import { testScriptNames } from '../../project/test-scripts.ts';

export interface Source {
  file: string;
  /** A runner's settings apply to test files. A compiler's apply to every file. */
  tool: 'runner' | 'compiler' | 'tsconfig';
  /** The folder whose files it applies to. */
  folder: string;
  /** Given if the settings are only a part of the file. */
  settings?: Setting;
}

const COMPILER_FILE = /^(?:babel\.config|\.babelrc|\.swcrc)(?:\.\w+)?$/;
/** Files that Vite or one of its plugins looks for. */
const VITE_COMPILER_FILE = /^(?:(?:postcss|svelte|tailwind|nuxt|astro)\.config|\.postcssrc)(?:\.\w+)?$/;
const TSCONFIG = /^[tj]sconfig.*\.json$/;
const MANIFEST_KEYS = {
  jest: 'runner',
  mocha: 'runner',
  ava: 'runner',
  babel: 'compiler',
  postcss: 'compiler',
} as const;

const STARTS_RUNNER = /\b(?:jest|vitest|_?mocha|node|tsx|ava|tape?|playwright|bun|react-scripts)\b/;
/** An option whose value is a module. Others are not read, since in `mocha --exit a.js` the file is not a value. */
const LONG_OPTION = anyOf(
  /config|require|import|file|loader|preload|reporters?|env(?:ironment)?|preset|resolver|runner/,
  /test(?:Environment|Runner|Sequencer)|setupFiles\w*|global(?:Setup|Teardown)/,
);
const MODULE_OPTION = new RegExp(
  `[\\s"'](?:-([rcR])|--(?:experimental-|test-)?(${LONG_OPTION.source}))[= ]+["']?([^\\s"']+)`,
  'g',
);
const OPTION_KEYS: Record<string, string> = { r: 'require', c: 'config', R: 'reporter', env: 'testEnvironment' };

export function findSources(project: ProjectFiles, suites: TestSuites): Source[] {
  const { packages } = suites.repository;
  const sources = packages.all.flatMap((own) => [...inManifest(project, own), ...inScripts(suites.repository, own)]);
  for (const { folder, loads } of suites.all.filter((suite) => suite.loads.length > 0))
    sources.push({ file: joinPath(folder, 'package.json'), tool: 'runner', folder, settings: { require: loads } });
  for (const file of project.files) {
    const name = posix.basename(file);
    const folder = posix.dirname(file);
    if (project.texts.has(file) && isRunnerConfig(file)) sources.push({ file, tool: 'runner', folder });
    else if (project.texts.has(file) && TSCONFIG.test(name)) sources.push({ file, tool: 'tsconfig', folder });
    else if (COMPILER_FILE.test(name) || (VITE_COMPILER_FILE.test(name) && packages.dependsOn(file, 'vitest')))
      if (!file.includes('node_modules/')) sources.push({ file, tool: 'compiler', folder });
  }
  // In each folder the shortest name, such as `tsconfig.json`, takes precedence.
  return sources.sort((a, b) => a.file.length - b.file.length || compareText(a.file, b.file));
}

function inManifest(project: ProjectFiles, { folder }: Package): Source[] {
  const file = joinPath(folder, 'package.json');
  const manifest = readJson(project, file) as Table;
  return Object.entries(MANIFEST_KEYS).flatMap(([key, tool]): Source[] => {
    const value = manifest[key];
    // `"jest": "./config/jest.json"` names the file that has the settings.
    return value ? [{ file, tool, folder, settings: typeof value === 'string' ? { extends: value } : value }] : [];
  });
}

/** The options of a package's test scripts, as settings. A file given by `--config` is a source of its own. */
function inScripts(repository: Repository, own: Package): Source[] {
  const { project } = repository;
  const { folder } = own;
  const calls = testScriptNames(own)
    .flatMap((name) => stepsOf(repository, folder, name))
    .map(({ env, wrapper, words }) => ['', env.NODE_OPTIONS, ...wrapper, ...words].join(' '))
    .filter((call) => STARTS_RUNNER.test(call));
  return [...unique(calls).join(' ').matchAll(MODULE_OPTION)].flatMap(([, short, long, value = '']): Source[] => {
    const option = short ?? long ?? '';
    const key = OPTION_KEYS[option] ?? option;
    const path = joinPath(folder, value);
    if (key === 'config') return project.files.has(path) ? [{ file: path, tool: 'runner', folder }] : [];
    return [{ file: joinPath(folder, 'package.json'), tool: 'runner', folder, settings: { [key]: value } }];
  });
}
