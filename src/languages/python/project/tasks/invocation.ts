// Recognises a command that starts a test runner, however it is wrapped: `uv run coverage run -m pytest -x`.
import { posix } from 'node:path';
import { wordSet } from '../../../../support/name-lists.ts';
import { isComputed, type TaskCommand } from '../../../shared/shell.ts';

/** How a runner is started. */
export interface Invocation {
  /** `other` is a runner or a script of which we know only that it runs tests. */
  runner: 'pytest' | 'unittest' | 'django' | 'other';
  /** The file that declares the command. Null if we assume it. */
  source: string | null;
  folder: string;
  env: Record<string, string>;
  /** Empty if the command names none. */
  launcher: string[];
  /** The words that start the runner, without coverage: `python -W error -m pytest`. */
  program: string[];
  /** The Python file among them, as written: `manage.py`. */
  script: string | null;
  args: string[];
}

type Start = Pick<Invocation, 'runner' | 'program' | 'script' | 'args'>;

const LAUNCHERS = wordSet('uv poetry pdm pipenv');
/** Programs that prepare something which the tests need, and then run the rest of the command. */
const WRAPPERS = wordSet('xvfb-run dotenv');
const OTHER_RUNNERS = wordSet('nose nosetests nose2 trial twisted.trial green stestr ward zope-testrunner');
/** `runtests.py`, `run_unit_tests.py`, `test.py`, `test_all.py`, but not `generate_tests.py`. */
const TEST_SCRIPT = /^(?:run[\w-]*|all_?|quick)?tests?(?:_?(?:all|runner|suite))?\.py$/;
/** Options with which a runner runs no test. */
const DRY_RUN = wordSet('--collect-only --co --fixtures --help --version');
const PYTHON = /^(?:python|pypy)[\d.]*$/;
/** The options of launchers and of `coverage run` whose value is the next word. */
const VALUED = wordSet(`
  --with --group --only-group --extra --package --python --project --env-file --source --source-pkgs --include --omit
  --rcfile --data-file --context --concurrency
`);

/** Null if the command runs no tests, or does so somewhere else, as `docker run … pytest` does. */
export function invocationOf({ words, ...command }: TaskCommand): Invocation | null {
  if (isComputed(command.folder) || words.some((word) => DRY_RUN.has(word))) return null;
  const [first = '', second] = words;
  const isLauncher = LAUNCHERS.has(first) && second === 'run';
  const offsets = isLauncher || WRAPPERS.has(first) ? [...words.keys()].slice(1) : [0];
  for (const offset of offsets.filter((index) => !VALUED.has(words[index - 1] ?? ''))) {
    const start = startOf(words.slice(offset), ['python']);
    if (!start) continue;
    const before = words.slice(0, offset);
    if (!isLauncher) return { ...command, ...start, launcher: [], program: [...before, ...start.program] };
    return { ...command, ...start, launcher: before.some(isComputed) ? [] : before };
  }
  return null;
}

/** `python` is the interpreter with the options that the command has given it so far. */
function startOf([word = '', ...args]: readonly string[], python: string[]): Start | null {
  const name = posix.basename(word);
  if (PYTHON.test(name) || (isComputed(name) && args[0] === '-m')) return startOfInterpreter(args);
  if (name === 'coverage' && args[0] === 'run') {
    const isTarget = (arg: string, index: number): boolean =>
      index > 0 && !arg.startsWith('-') && !VALUED.has(args[index - 1] ?? '');
    return startOf(args.slice(args.findIndex(isTarget)), python);
  }
  const module = (runner: Start['runner'], ...program: string[]): Start => ({
    runner,
    program: [...python, '-m', ...program],
    script: null,
    args: args.slice(program.length - 1),
  });
  if (name === 'pytest' || name === 'py.test') return module('pytest', 'pytest');
  if (name === 'unittest') return module('unittest', 'unittest');
  if (/^django(?:-admin(?:\.py)?)?$/.test(name)) return args[0] === 'test' ? module('django', 'django', 'test') : null;
  if (OTHER_RUNNERS.has(name))
    return /^(?:nose|twisted\.trial)$/.test(name)
      ? module('other', name)
      : { runner: 'other', program: [name], script: null, args };
  if (!name.endsWith('.py') || isComputed(word)) return null;
  const script = posix.normalize(word);
  if (name === 'manage.py' && args[0] === 'test')
    return { runner: 'django', program: [...python, script, 'test'], script, args: args.slice(1) };
  return TEST_SCRIPT.test(name) ? { runner: 'other', program: [...python, script], script, args } : null;
}

/** `-W error -m pytest`, `-Im pytest` or `runtests.py`. */
function startOfInterpreter(args: readonly string[]): Start | null {
  const end = args.findIndex((arg, index) => !arg.startsWith('-') && !/^-[WX]$/.test(args[index - 1] ?? ''));
  if (end < 0) return null;
  const options = args.slice(0, end).map((option) => option.replace(/^(-[bBdEIOPsSuv]*)m$/, '$1'));
  const kept = options.some(isComputed) ? [] : options.filter((option) => option !== '-');
  return startOf(args.slice(end), ['python', ...kept]);
}
