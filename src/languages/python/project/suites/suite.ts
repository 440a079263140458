// A suite is one runner as a project has set it up: which files it collects, what it loads, and how it is started.
import type { Command, Runner } from '../../../runner.ts';
import { isComputed } from '../../../shared/shell.ts';
import type { Invocation } from '../tasks/invocation.ts';

export interface Suite {
  folder: string;
  /** The files and folders in which a command or `testpaths` tells it to look. Empty if nothing does. */
  paths: string[];
  /** The values of the command's options that pick some of a file's tests, as `-m slow` does. */
  filters: string[];
  verdictOn(path: string): Verdict;
  /** The runner for a file that it collects. */
  runnerFor(path: string): Runner;
  /** Which of a file's functions and classes are tests. Null if only the methods of a `TestCase` are. */
  names: TestNames | null;
  /** Whether it runs the examples in the file's docstrings. */
  runsDoctests(path: string): boolean;
  /** For unittest and Django: the runner to use if the tests import modules from `top` by their bare names. */
  discovery?(path: string): { top: string; runner: Runner } | null;
  /** The dotted names of its pytest plugins. */
  plugins: string[];
  /** The dotted names of the other modules and classes that its settings name. */
  namedModules: string[];
  /** The Python file that starts it: `runtests.py`. */
  script: string | null;
  /** The fixtures that every test uses. */
  usedFixtures: string[];
  setsUpDjango: boolean;
  /** The settings that add tests of a kind that we do not analyse. */
  unanalysed: string[];
}

/** What a runner does with a file. */
export type Verdict =
  | 'collected'
  /** It looks in the file's folder, but for other names. */
  | 'other_name'
  /** It was told to look elsewhere. */
  | 'elsewhere'
  /** It was told to skip the file, or a folder above it. */
  | 'ignored';

export interface TestNames {
  isFunction(name: string): boolean;
  isClass(name: string): boolean;
}

/** What a suite has unless its runner says otherwise. */
export const PLAIN_SUITE = {
  filters: [],
  names: null,
  runsDoctests: () => false,
  plugins: [],
  namedModules: [],
  script: null,
  usedFixtures: [],
  setsUpDjango: false,
  unanalysed: [],
} satisfies Partial<Suite>;

/** The command that starts the runner as the project does, with these arguments. */
export function commandOf({ folder, launcher, program, env }: Invocation, args: readonly string[]): Command {
  return {
    folder,
    ...(launcher.length > 0 && { launcher }),
    args: [...program, ...args],
    ...(Object.keys(env).length > 0 && { env }),
  };
}

/** The project's own command, as it is written. Undefined if we only assume it, or if part of it is computed. */
export function wholeSuiteOf(invocation: Invocation): Command | undefined {
  const { source, args } = invocation;
  return source === null || args.some(isComputed) ? undefined : commandOf(invocation, args);
}

/** The dotted names in a setting's value: `shop.runner.Runner` in `--testrunner=shop.runner.Runner`. */
export function dottedNamesIn(text: string): string[] {
  const names = text.match(/(?<![\w./*-])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+(?![\w./*-])/g) ?? [];
  return names.filter((name) => !name.endsWith('.py'));
}

/** The modules that a command's environment names: `DJANGO_SETTINGS_MODULE=settings`. */
export function modulesInEnvironment(env: Record<string, string>): string[] {
  const { DJANGO_SETTINGS_MODULE: settings } = env;
  return [...(settings ? [settings] : []), ...Object.values(env).flatMap(dottedNamesIn)];
}
