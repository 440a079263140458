// The command lines of the JavaScript test runners.
import { relativeTo } from '../../../support/paths.ts';
import { type Command, optionsBefore, type Runner } from '../../runner.ts';

export interface RunnerKind extends Pick<Runner, 'coverage' | 'reorders' | 'withOptions'> {
  name: string;
  /** A test file that imports this can only be run by it. */
  module?: string;
  /** Finds its call in a package script. */
  inScript: RegExp;
  launch: string[];
  beforeFiles?: string[];
  /** Options of the package's script that the tests need, with and without a value. */
  keptOptions?: string[];
  keptFlags?: RegExp;
  /** Makes a path mean just that file, to a runner that takes patterns. */
  literal?(path: string): string;
}

const LOADER_OPTIONS = ['--require', '-r', '--import', '--loader', '--experimental-loader'];

/** Node reads no option after the first file, and has no configuration that could turn coverage on. */
const NODE_TRAITS = {
  beforeFiles: ['--test'],
  withOptions: optionsBefore('--test', '--'),
  coverage: { on: ['--experimental-test-coverage'], off: [] },
  reorders: true,
};

/** From version 21, `node --test` reads a path as a glob, and succeeds with no warning if it matches nothing. */
const GLOB_SYNTAX = /[*?[\]{}()\\]/;

export const RUNNERS: RunnerKind[] = [
  {
    name: 'vitest',
    module: 'vitest',
    inScript: /\bvitest\b/,
    launch: ['npx', 'vitest', 'run'],
    keptOptions: ['--config', '-c', '--environment'],
    keptFlags: /^--(?:globals|dom)$/,
    coverage: { on: ['--coverage.enabled'], off: ['--coverage.enabled=false'] },
    reorders: true,
  },
  {
    name: 'jest',
    module: '@jest/globals',
    inScript: /\bjest\b/,
    launch: ['npx', 'jest'],
    beforeFiles: ['--runTestsByPath'],
    keptOptions: ['--config', '-c', '--env'],
    keptFlags: /^--(?:runInBand|forceExit)$/,
    coverage: { on: ['--coverage'], off: ['--coverage=false'] },
    reorders: true,
  },
  {
    name: 'mocha',
    module: 'mocha',
    inScript: /\b_?mocha\b/,
    launch: ['npx', 'mocha'],
    keptOptions: [...LOADER_OPTIONS, '--config', '--ui', '-u', '--timeout', '-t', '--file'],
    keptFlags: /^--(?:exit|check-leaks)$/,
  },
  {
    name: 'tsx',
    inScript: /\btsx\b.*--test\b/,
    launch: ['npx', 'tsx'],
    ...NODE_TRAITS,
    keptOptions: LOADER_OPTIONS,
  },
  {
    name: 'node:test',
    module: 'node:test',
    inScript: /\bnode\b.*--test\b/,
    launch: ['node'],
    ...NODE_TRAITS,
    keptOptions: [...LOADER_OPTIONS, '--env-file'],
    keptFlags: /^--(?:experimental-(?!test-coverage)|expose-gc)/,
  },
  {
    name: 'playwright',
    module: '@playwright/test',
    inScript: /\bplaywright test\b/,
    launch: ['npx', 'playwright', 'test'],
    literal: (path) => path.replace(/[$()*+?[\\\]^{|}]/g, '\\$&'),
  },
  { name: 'ava', module: 'ava', inScript: /\bava\b/, launch: ['npx', 'ava'] },
  {
    name: 'bun',
    module: 'bun:test',
    inScript: /\bbun test\b/,
    launch: ['bun', 'test'],
    // Bun takes a bare word for a name filter.
    literal: (path) => `./${path}`,
  },
];

export function runnerFor(kind: RunnerKind, folder: string, script: string): Runner {
  const words = scriptWords(kind, script);
  const assignments = words.flatMap((word) => /^([A-Z_][A-Z\d_]*)=([^$`]*)$/.exec(word)?.slice(1, 3).join('=') ?? []);
  const env = Object.fromEntries(assignments.map((word) => [word.split('=', 1)[0], word.slice(word.indexOf('=') + 1)]));
  if (kind.name === 'jest' && words.includes('--experimental-vm-modules'))
    env.NODE_OPTIONS ??= '--experimental-vm-modules';
  const launch = [...kind.launch, ...keptWords(kind, words)];
  const commands = (files: string[]): Command[] => {
    const paths = files.map((file) => relativeTo(folder, file));
    return argumentLists(kind, paths).map((rest) => ({ folder, args: [...launch, ...rest], env }));
  };
  const { name, coverage, reorders, withOptions } = kind;
  // In `jest -c a.js && jest -c b.js` each call has its own settings, and silently skips the files that they exclude.
  if (callsIn(kind, script).length > 1) return { ...wholeSuiteRunner(folder), name };
  return { name, commands, coverage, reorders, withOptions };
}

function argumentLists({ beforeFiles = [], literal }: RunnerKind, paths: string[]): string[][] {
  // Any runner would take a leading dash for an option.
  const argument = (path: string): string => (literal?.(path) ?? path).replace(/^(?=-)/, './');
  // No spelling of such a path suits every version of Node, but a file of tests also runs as a plain script.
  const isScript = (path: string): boolean => beforeFiles.includes('--test') && GLOB_SYNTAX.test(path);
  const together = paths.filter((path) => !isScript(path)).map(argument);
  const alone = paths.filter(isScript).map((path) => ['--', path]);
  return together.length > 0 ? [[...beforeFiles, ...together], ...alone] : alone;
}

/** For a runner that we do not know, the only command sure to run a file is the one that runs them all. */
export function wholeSuiteRunner(folder: string): Runner {
  return {
    name: 'npm',
    commands: () => [{ folder, args: ['npm', 'test'] }],
    withOptions: (args, options) => [...args, '--', ...options],
  };
}

/** A package's test script, with the scripts that it runs written out. */
export function testScriptOf(
  scripts: Record<string, string> = {},
  name = 'test',
  callers: string[] = [],
): string | undefined {
  return scripts[name]?.replace(
    /\b(?:npm run|(?:pnpm|yarn)(?: run)?) ([\w:.-]+)(?: --(?= ))?/g,
    (call, called: string) =>
      callers.includes(called) ? call : (testScriptOf(scripts, called, [...callers, called]) ?? call),
  );
}

function callsIn(kind: RunnerKind, script: string): string[] {
  return script.split(/&&|\|\||;/).filter((part) => kind.inScript.test(part));
}

/** The words of the part of a script that starts the runner. */
export function scriptWords(kind: RunnerKind, script: string): string[] {
  const command = callsIn(kind, script)[0] ?? '';
  return (command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(/["']/g, ''));
}

function keptWords({ keptOptions = [], keptFlags }: RunnerKind, words: string[]): string[] {
  const start = words.findLastIndex(
    (word) =>
      /^(?:.*\/)?(?:vitest|jest|_?mocha|tsx|node)(?:\.js)?$/.test(word) &&
      !keptOptions.includes(words[words.indexOf(word) - 1] ?? ''),
  );
  return words.filter((word, index) => {
    if (index <= start) return false;
    return (
      keptOptions.includes(word.split('=', 1)[0] ?? '') ||
      keptOptions.includes(words[index - 1] ?? '') ||
      keptFlags?.test(word)
    );
  });
}
