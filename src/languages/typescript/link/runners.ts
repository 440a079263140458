// The command lines of the JavaScript test runners.
import { relativeTo } from '../../../support/paths.ts';
import type { Runner } from '../../runner.ts';

export interface RunnerKind {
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
}

const LOADER_OPTIONS = ['--require', '-r', '--import', '--loader', '--experimental-loader'];

export const RUNNERS: RunnerKind[] = [
  {
    name: 'vitest',
    module: 'vitest',
    inScript: /\bvitest\b/,
    launch: ['npx', 'vitest', 'run'],
    keptOptions: ['--config', '-c', '--environment'],
    keptFlags: /^--(?:globals|dom)$/,
  },
  {
    name: 'jest',
    module: '@jest/globals',
    inScript: /\bjest\b/,
    launch: ['npx', 'jest'],
    beforeFiles: ['--runTestsByPath'],
    keptOptions: ['--config', '-c', '--env'],
    keptFlags: /^--(?:runInBand|forceExit)$/,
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
    beforeFiles: ['--test'],
    keptOptions: LOADER_OPTIONS,
  },
  {
    name: 'node:test',
    module: 'node:test',
    inScript: /\bnode\b.*--test\b/,
    launch: ['node'],
    beforeFiles: ['--test'],
    keptOptions: [...LOADER_OPTIONS, '--env-file'],
    keptFlags: /^--(?:experimental-(?!test-coverage)|expose-gc)/,
  },
  {
    name: 'playwright',
    module: '@playwright/test',
    inScript: /\bplaywright test\b/,
    launch: ['npx', 'playwright', 'test'],
  },
  { name: 'ava', module: 'ava', inScript: /\bava\b/, launch: ['npx', 'ava'] },
  { name: 'bun', module: 'bun:test', inScript: /\bbun test\b/, launch: ['bun', 'test'] },
];

export function runnerFor(kind: RunnerKind, folder: string, script: string): Runner {
  const words = scriptWords(kind, script);
  const assignments = words.flatMap((word) => /^([A-Z_][A-Z\d_]*)=([^$`]*)$/.exec(word)?.slice(1, 3).join('=') ?? []);
  const env = Object.fromEntries(assignments.map((word) => [word.split('=', 1)[0], word.slice(word.indexOf('=') + 1)]));
  if (kind.name === 'jest' && words.includes('--experimental-vm-modules'))
    env.NODE_OPTIONS ??= '--experimental-vm-modules';
  const args = [...kind.launch, ...keptWords(kind, words), ...(kind.beforeFiles ?? [])];
  // Bun takes a bare word for a name filter, and any runner would take a leading dash for an option.
  const argument = (file: string): string =>
    relativeTo(folder, file).replace(kind.name === 'bun' ? /^/ : /^(?=-)/, './');
  return { name: kind.name, commands: (files) => [{ folder, args: [...args, ...files.map(argument)], env }] };
}

/** For a runner that we do not know, the only command sure to run a file is the one that runs them all. */
export function wholeSuiteRunner(folder: string): Runner {
  return { name: 'npm', commands: () => [{ folder, args: ['npm', 'test'] }] };
}

/** The words of the part of a script that starts the runner. */
export function scriptWords(kind: RunnerKind, script: string): string[] {
  const command = script.split(/&&|\|\||;/).find((part) => kind.inScript.test(part)) ?? '';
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
