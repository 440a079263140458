// One call of a test runner: the files that it collects, and the command that runs some of them.
import { isWithin, relativeTo } from '../../../support/paths.ts';
import type { Command, Runner } from '../../runner.ts';
import { isTestName } from '../names.ts';
import { Arguments } from '../runners/arguments.ts';
import { RUNNER_KINDS } from '../runners/index.ts';
import type { Plan, RunnerKind, Verdict } from '../runners/kind.ts';
import { UnreadableSetting } from '../runners/patterns.ts';
import type { Repository } from './repository.ts';
import { isLiteral, type Step } from './steps.ts';
import { timeLimited } from './time-limit.ts';
import { absolute, located } from './values.ts';

export interface Suite {
  kind: RunnerKind;
  folder: string;
  /** Specifiers, as seen from `folder`, of the modules in `Plan.loads` and `Preparation.files`. */
  loads: string[];
  runner: Runner;
  /** Why `collects` may give null. It completes "We cannot tell which files jest runs, because …". */
  doubt: string | undefined;
  /** Nothing is known of which files it collects. */
  isUnreadable: boolean;
  /** No script makes the call. */
  isAssumed: boolean;
  /** It collects nothing outside these. */
  folders: readonly string[];
  collects(path: string): Verdict;
  collectsInline(path: string): boolean;
  takesAnyFile: boolean;
  checksTypes: boolean;
  runsExports: boolean;
  /** See `RunnerKind.collectsHelpers`. */
  collectsHelpers: boolean;
}

/** What the script does before it starts the runner. */
export interface Preparation {
  commands: Command[];
  /** The programs that those run, such as `scripts/generate.js`. Any test may depend on what they do. */
  files: string[];
}

export function kindOf({ words }: Step): RunnerKind | undefined {
  return RUNNER_KINDS.find((kind) => kind.recognise(words));
}

export async function readSuite(
  kind: RunnerKind,
  step: Step,
  { commands: setup, files: preparing }: Preparation,
  repository: Repository,
): Promise<Suite> {
  const { folder, env, wrapper } = step;
  const { program = [], args: words = [] } = kind.recognise(step.words) ?? {};
  const args = new Arguments(words, kind.syntax);
  const isAssumed = step.scripts.length === 0;
  let unreadable: string | undefined;
  let plan: Plan;
  try {
    if (!isLiteral(step)) throw new UnreadableSetting('a variable in the script');
    plan = await kind.plan({ folder, program, args, isAssumed }, repository);
  } catch (error) {
    if (!(error instanceof UnreadableSetting)) throw error;
    unreadable = error.message;
    plan = { folders: [folder], collects: (path) => (isWithin(path, folder) ? null : false), argumentLists: () => [] };
  }
  const { name, coverage, reorders, withOptions, endToEnd } = kind;
  const [script] = step.scripts;
  const wholeSuite = script && repository.scriptCommand(script.folder, script.name);
  const commands = (files: string[]): Command[] =>
    plan
      .argumentLists(files.map((file) => relativeTo(folder, file)))
      .map((rest) => repository.command(folder, [...wrapper, ...program, ...rest], env));
  const collects = timeLimited(plan.collects, codeIn(plan.folders, repository));
  const collectsInline = plan.collectsInline && timeLimited(plan.collectsInline, codeIn(plan.folders, repository));
  const built = setup.length > 0 && !unreadable ? withBuiltTests(collects, folder, repository) : undefined;
  const loads = [...(plan.loads ?? []), ...preparing.map(absolute)].map((path) =>
    path[0] === '/' ? `./${relativeTo(folder, located(folder, path))}` : path,
  );
  return {
    kind,
    folder,
    loads,
    runner: { name, commands, setup, coverage, reorders, withOptions, endToEnd, wholeSuite },
    doubt: unreadable ? `that depends on ${unreadable}, which we cannot evaluate` : (built?.doubt ?? plan.doubt),
    isUnreadable: unreadable !== undefined,
    isAssumed,
    folders: [folder, ...plan.folders],
    collects: built?.collects ?? collects,
    collectsInline: (path) => collectsInline?.(path) === true,
    takesAnyFile: plan.takesAnyFile ?? false,
    checksTypes: plan.checksTypes ?? false,
    runsExports: plan.runsExports ?? false,
    collectsHelpers: kind.collectsHelpers === true && !plan.runsExports,
  };
}

/**
 * In `tsc && mocha dist/test`, the runner is given files that the build writes. We do not know from which sources.
 * Undefined if the runner collects tracked files, and no compiled copy of one that it leaves out.
 */
function withBuiltTests(
  collects: Plan['collects'],
  folder: string,
  repository: Repository,
): Pick<Suite, 'collects' | 'doubt'> | undefined {
  const files = [...codeIn([folder], repository)];
  const isCompiled = (path: string): boolean =>
    isTestName(path) && collects(path) === false && collects(path.replace(/\.([cm]?)tsx?$/, '.$1js')) === true;
  const takesNone = !files.some((path) => collects(path) === true);
  if (!takesNone && !files.some(isCompiled)) return undefined;
  return {
    doubt: 'it runs files that a build writes',
    collects: (path) => (isWithin(path, folder) && (takesNone || isCompiled(path)) ? null : collects(path)),
  };
}

function* codeIn(folders: readonly string[], repository: Repository): Generator<string, void> {
  for (const path of repository.filesIn(folders)) if (/\.[cm]?[jt]sx?$/.test(path)) yield path;
}
