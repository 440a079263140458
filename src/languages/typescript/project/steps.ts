// Lists the programs that a package script starts, following its calls of other scripts.
import { posix } from 'node:path';
import { wordSet } from '../../../support/name-lists.ts';
import { joinPath } from '../../../support/paths.ts';
import { matchesPattern } from '../../../support/star-patterns.ts';
import type { Repository } from './repository.ts';
import { commandsIn, hasVariable } from './shell.ts';

/** One program that a script starts. */
export interface Step {
  folder: string;
  env: Record<string, string>;
  /** The programs that start it and that it needs: `dotenv -e .env.test --`. */
  wrapper: string[];
  /** The program and its arguments. Empty for a script that we cannot read. */
  words: string[];
  /** The scripts through which it is reached, the outermost first. */
  scripts: { folder: string; name: string }[];
}

type Context = Omit<Step, 'words'>;

const PACKAGE_MANAGERS = wordSet('npm pnpm yarn bun');
const SCRIPT_LISTS = wordSet('run-s run-p npm-run-all npm-run-all2');
const LAUNCHERS = wordSet('npx pnpx bunx cross-env env export time');
const ENVIRONMENT_LOADERS = wordSet('dotenv dotenvx env-cmd');
const COVERAGE_TOOLS = wordSet('c8 nyc');
/** The programs that end the options of a wrapper that has no `--`, as in `c8 --reporter lcov mocha`. */
const WRAPPED = /(?:^|\/)(?:np[mx]|pnpm|yarn|bun|node|tsx|cross-env|run-s|vitest|jest|ava|playwright|(?:_|ts-)?mocha)$/;
/** Options with which a package manager runs a script in other packages: `pnpm -r test`. */
const OTHER_PACKAGES =
  /^(?:-[rFwC]|-ws|--(?:recursive|filter|workspaces?|prefix|cwd|dir)(?:=.*)?|workspaces?|recursive)$/;
/** Scripts can call each other so that the list doubles at each level. */
const MAX_CALLS = 300;

export function stepsOf(repository: Repository, folder: string, name: string): Step[] {
  return new StepReader(repository).ofScript(name, [], { folder, env: {}, wrapper: [], scripts: [] });
}

/** Whether the step runs scripts of the workspace's other packages: `turbo run test`, `pnpm -r test`. */
export function delegates({ words: [program = '', ...args] }: Pick<Step, 'words'>): boolean {
  if (/^(?:turbo|nx|lerna|wsrun|rush|moon|lage)$/.test(program)) return true;
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return PACKAGE_MANAGERS.has(program) && own.some((word) => OTHER_PACKAGES.test(word));
}

/** Whether the step's words and environment are known in full. */
export function isLiteral({ words, wrapper, env }: Step): boolean {
  return words.length > 0 && ![...words, ...wrapper, ...Object.values(env)].some(hasVariable);
}

class StepReader {
  readonly #repository: Repository;
  #calls = 0;

  constructor(repository: Repository) {
    this.#repository = repository;
  }

  /** The steps of a script, with those of its `pre` and `post` scripts. */
  ofScript(name: string, args: string[], context: Context): Step[] {
    const hook = (prefix: string): Step[] =>
      this.#repository.managerOf(context.folder).runsHooks ? this.#ofBody(prefix + name, [], context) : [];
    return [...hook('pre'), ...this.#ofBody(name, args, context), ...hook('post')];
  }

  #ofBody(name: string, args: string[], caller: Context): Step[] {
    const { folder } = caller;
    const text = this.#scriptsIn(folder).get(name);
    if (text === undefined || caller.scripts.some((script) => script.name === name && script.folder === folder))
      return [];
    let context = { ...caller, scripts: [...caller.scripts, { folder, name }] };
    const expand = (moved: string, pattern: string): string[] =>
      this.#repository.expand(joinPath(folder, moved), pattern);
    const commands = ++this.#calls > MAX_CALLS ? null : commandsIn(text, expand);
    if (!commands) return [{ ...context, words: [] }];
    commands.at(-1)?.push(...args);
    return commands.flatMap((words) => {
      if (words[0] === 'cd') context = { ...context, folder: joinPath(context.folder, words[1] ?? '.') };
      else if (words[0] === 'export') context = { ...context, env: { ...context.env, ...assignmentsIn(words) } };
      else return this.#ofCommand(words, context);
      return [];
    });
  }

  #ofCommand(words: string[], context: Context): Step[] {
    const [first = '', ...args] = words;
    const program = first.replace(/^.*node_modules\/\.bin\//, '');
    if (words.length === 0) return [];
    if (/^\w+=/.test(first))
      return this.#ofCommand(args, { ...context, env: { ...context.env, ...assignmentsIn([first]) } });
    if (LAUNCHERS.has(program)) return this.#ofCommand(withoutLeadingFlags(args), context);
    const called = this.#ofWrapper(program, args, context) ?? this.#ofScriptCall(program, args, context);
    return called ?? [{ ...context, words: [program, ...args] }];
  }

  #ofWrapper(program: string, args: string[], context: Context): Step[] | null {
    if (!ENVIRONMENT_LOADERS.has(program) && !COVERAGE_TOOLS.has(program)) return null;
    const start = args.findIndex((word, index) => args[index - 1] === '--' || WRAPPED.test(word));
    if (start < 0) return null;
    const own = args.slice(0, start);
    const kept = COVERAGE_TOOLS.has(program) ? this.#neededOfCoverage(program, own, context) : [program, ...own];
    return this.#ofCommand(args.slice(start), { ...context, wrapper: [...context.wrapper, ...kept] });
  }

  /** A coverage tool is dropped, unless it also loads the compiler: `nyc --require ts-node/register mocha`. */
  #neededOfCoverage(program: string, options: string[], { folder }: Context): string[] {
    const required = options.filter((word, index) =>
      [word.split('=', 1)[0], options[index - 1]].some((name) => name === '--require' || name === '-i'),
    );
    const isNeeded = program === 'nyc' && (required.length > 0 || this.#repository.nycLoadsModules(folder));
    return isNeeded ? ['nyc', '--silent', '--check-coverage=false', ...required] : [];
  }

  #ofScriptCall(program: string, args: string[], context: Context): Step[] | null {
    if (SCRIPT_LISTS.has(program)) return args.flatMap((task) => this.#ofTask(task, context));
    if (program === 'concurrently') return this.#ofConcurrently(args, context);
    if (program === 'node' && args[0] === '--run') return this.#ofBody(args[1] ?? '', args.slice(3), context);
    // `bun test` is Bun's own runner, even where there is a script of that name.
    if (!PACKAGE_MANAGERS.has(program) || (program === 'bun' && args[0] === 'test')) return null;
    if (delegates({ words: [program, ...args.slice(0, program === 'npm' ? undefined : 2)] })) return null;
    const [verb = '', ...rest] = withoutLeadingFlags(args);
    if (verb === 'exec' || verb === 'x') return this.#ofCommand(withoutLeadingFlags(rest), context);
    const [name = '', ...given] = /^run(?:-script)?$/.test(verb) ? withoutLeadingFlags(rest) : [verb, ...rest];
    // npm keeps for itself the options that come before `--`.
    const passed = given.filter(
      (word, index) => word !== '--' && (program !== 'npm' || word[0] !== '-' || given.slice(0, index).includes('--')),
    );
    if (this.#scriptsIn(context.folder).has(name)) return this.ofScript(name, passed, context);
    // The others also start an installed program by its name: `yarn jest`.
    return program !== 'npm' && /^(?!install$|i$)[\w-]+$/.test(name)
      ? this.#ofCommand([name, ...passed], context)
      : null;
  }

  /** A task of npm-run-all is a script's name or a pattern, perhaps with arguments: `test:*`, `"unit -- --bail"`. */
  #ofTask(task: string, context: Context): Step[] {
    const [pattern = '', ...args] = task.split(' ').filter((word) => word !== '--');
    const depth = (name: string): number => name.split(':').length;
    return [...this.#scriptsIn(context.folder).keys()]
      .filter((name) => matchesPattern(pattern.replace('**', '*'), name))
      .filter((name) => pattern.includes('**') || depth(name) === depth(pattern))
      .flatMap((name) => this.ofScript(name, args, context));
  }

  /** Reads only `concurrently npm:lint npm:test:*`. In other forms, one command is often a server for the rest. */
  #ofConcurrently(args: string[], context: Context): Step[] | null {
    const tasks = args.map((word) => /^(?:npm|pnpm|yarn|bun):(.*)/.exec(word)?.[1] ?? '');
    if (!tasks.every((task) => /^(?:test|lint|check|type)/.test(task))) return null;
    return tasks.flatMap((task) => this.#ofTask(task.replace('*', '**'), context));
  }

  #scriptsIn(folder: string): Map<string, string> {
    return new Map(Object.entries(this.#repository.packages.at(posix.normalize(folder))?.manifest.scripts ?? {}));
  }
}

function assignmentsIn(words: string[]): Record<string, string> {
  const pairs = words.map((word) => /^(\w+)=(.*)$/s.exec(word)).filter((match) => match !== null);
  return Object.fromEntries(pairs.map(([, name = '', value = '']) => [name, value.trim()]));
}

function withoutLeadingFlags(words: string[]): string[] {
  const start = words.findIndex((word) => !word.startsWith('-'));
  return start < 0 ? [] : words.slice(start);
}
