// Finds a package's test scripts, and reads the suites that each one runs.
import { unique } from '../../../support/collections.ts';
import type { Command, Runner } from '../../runner.ts';
import type { Package } from './packages.ts';
import type { Repository } from './repository.ts';
import { startedFile } from './started-file.ts';
import { buildScriptOf, type Purpose, purposeOf } from './step-purpose.ts';
import { isLiteral, type Step, stepsOf } from './steps.ts';
import { kindOf, readSuite, type Suite } from './suite.ts';
import { taskBuilds } from './task-builds.ts';

const TEST_SCRIPT = /^(?:tests?(?:$|[:_-])|(?:unit|spec|e2e|jest|vitest|mocha)$)/;
/** In order of preference, where there is no `test`. */
const MAIN_SCRIPTS = [/^test$/, /(?:^|[:_-])(?:unit|lib)$/, /[:_-](?:run|ci)$|^(?:tests|spec)$/];
/** Scripts for a person at a terminal, and those that rewrite snapshots or need a service. */
const NOT_FOR_CI = /[:_-](?:watch|dev|debug|ui|open|headed|update|u|snap\w*|bench\w*|live)(?![a-z])/;
const MENTIONS_TESTS = /test|spec/;

export interface TestScript {
  /** The package's tests are those of its main scripts. Another script only has the files that import its runner. */
  isMain: boolean;
  suites: Suite[];
  /** The steps that may run tests by rules that we do not know. */
  unknown: Step[];
  /** One of those may also run files that a suite collects. */
  sharesFiles: boolean;
  /** The files that it runs as programs of their own, where they may be tests: `node scripts/verify.js`. */
  programs: string[];
  /** Runs the whole script for a type test, if it has a step such as `tsd`. */
  typeTests?: Runner;
  /** It runs scripts of other packages. */
  delegates: boolean;
  /** Runs the whole script, whichever files it is given. */
  whole: Runner;
}

/** The names of a package's test scripts, the preferred ones first. */
export function testScriptNames({ manifest }: Package): string[] {
  const rank = (name: string): number => [...MAIN_SCRIPTS, /^/].findIndex((pattern) => pattern.test(name));
  const names = Object.keys(manifest.scripts ?? {}).filter((name) => TEST_SCRIPT.test(name) && !NOT_FOR_CI.test(name));
  return names.sort((a, b) => rank(a) - rank(b));
}

export async function readTestScripts(own: Package, repository: Repository): Promise<TestScript[]> {
  const scripts: TestScript[] = [];
  let hasTest = false;
  for (const name of testScriptNames(own)) {
    const steps = stepsOf(repository, own.folder, name);
    const kinds = steps.flatMap((step) => kindOf(step) ?? []);
    const isUsual = MAIN_SCRIPTS.some((pattern) => pattern.test(name));
    const addsRunner = kinds.some((kind) => !scripts.some(({ suites }) => suites.some((suite) => suite.kind === kind)));
    // What `test` leaves out of a runner's files, such as `test:integration`, is left out on purpose.
    if (hasTest ? !addsRunner : kinds.length === 0 && !isUsual) continue;
    const script = await readScript(own, name, steps, repository);
    scripts.push({ ...script, isMain: !hasTest });
    hasTest ||= name === 'test' && script.suites.length + script.unknown.length > 0;
  }
  return scripts;
}

async function readScript(
  own: Package,
  name: string,
  steps: Step[],
  repository: Repository,
): Promise<Omit<TestScript, 'isMain'>> {
  const setup = [...inheritedBuilds(own, repository), ...taskBuilds(own, name, repository)];
  const suites: Suite[] = [];
  const others: { step: Step; purpose: Purpose }[] = [];
  const preparing: string[] = [];
  const programs: string[] = [];
  const lastCall = steps.findLastIndex(kindOf);
  for (const [index, step] of steps.entries()) {
    const kind = kindOf(step);
    const purpose = purposeOf(step, repository);
    const file = startedFile(step, repository);
    if (kind) {
      suites.push(await readSuite(kind, step, { commands: [...setup], files: [...preparing] }, repository));
    } else if (purpose === 'build' || (purpose === 'unknown' && index < lastCall)) {
      setup.push(setupCommand(step, repository));
      if (file) preparing.push(file);
      // `node test/legacy.js && jest` may prepare the tests, or be one.
      if (purpose === 'unknown' && MENTIONS_TESTS.test(step.words.join(' '))) others.push({ step, purpose });
    } else {
      // A script's name is weaker evidence than its file's: `"test:format": "node test/format.js"` is no formatter.
      if (file && (purpose === 'unknown' || MENTIONS_TESTS.test(file))) programs.push(file);
      if (!step.scripts.some((script) => script.name === `post${name}`)) others.push({ step, purpose });
    }
  }
  const has = (wanted: Purpose): boolean => others.some(({ purpose }) => purpose === wanted);
  const unknown = others
    .filter(({ purpose }) => ['runner', 'second_runner', 'unknown'].includes(purpose))
    .map(({ step }) => step);
  const command = repository.scriptCommand(own.folder, name);
  const whole = wholeRunner(command, suites, unknown, steps);
  const checksTypes = has('type_check') || steps.some(({ words }) => words[0] === 'tsc');
  const caveat = `We cannot run a type test on its own, so all of \`${command.args.join(' ')}\` is run.`;
  return {
    suites,
    unknown,
    programs,
    sharesFiles: has('second_runner'),
    typeTests: checksTypes ? { ...whole, caveat } : undefined,
    delegates: has('delegation'),
    whole,
  };
}

/** With `"test": "pnpm build && pnpm -r test"` at the root, the build is needed by the tests of every package. */
function inheritedBuilds(own: Package, repository: Repository): Command[] {
  const outer = repository.packages.above(own.folder).filter((other) => other !== own);
  return outer.flatMap(({ folder }) => {
    const steps = stepsOf(repository, folder, 'test');
    const end = steps.findLastIndex((step) => purposeOf(step, repository) === 'delegation');
    const builds = steps.slice(0, Math.max(end, 0)).filter((step) => purposeOf(step, repository) === 'build');
    return builds.map((step) => setupCommand(step, repository));
  });
}

/** A build is run by its script's name where it has one. So is a step that we cannot reproduce. */
function setupCommand(step: Step, repository: Repository): Command {
  const script = buildScriptOf(step) ?? (isLiteral(step) ? undefined : step.scripts.at(-1));
  if (script) return repository.scriptCommand(script.folder, script.name);
  const { folder, env } = step;
  const args = [...step.wrapper, ...step.words];
  // `npx` would download a package for a program of the system, such as `mkdir`.
  return repository.installs(folder, args[0] ?? '') ? repository.command(folder, args, env) : { folder, args, env };
}

/** A runner that ignores its files, for tests that we cannot run on their own. */
export function wholeRunner(command: Command, suites: Suite[], unknown: Step[], steps = unknown): Runner {
  const programs = unique(unknown.map(({ words: [program = 'the script'] }) => program)).join(' or ');
  const suite = suites.find(({ doubt }) => doubt !== undefined);
  const subject = programs || (suite?.kind.name ?? 'the script');
  const reason = !programs && suite ? `, because ${suite.doubt}` : '';
  const where = command.folder === '.' ? '' : ` in ${command.folder}`;
  const watches =
    suites.some(({ kind }) => kind.watches) ||
    steps.some(({ words }) => /^(?:react-scripts|craco|react-app-rewired)$/.test(words[0] ?? ''));
  const isNpm = command.args[0] === 'npm';
  return {
    name: unknown.length === 0 && suite ? suite.kind.name : 'npm',
    commands: () => [watches ? { ...command, env: { ...command.env, CI: 'true' } } : command],
    wholeSuite: command,
    includes: suites.map(({ runner }) => runner),
    caveat: `We cannot tell which files ${subject} runs${where}${reason}, so all of \`${command.args.join(' ')}\` is run.`,
    withOptions: (args, options) => [...args, ...(isNpm && options.length > 0 ? ['--'] : []), ...options],
  };
}
