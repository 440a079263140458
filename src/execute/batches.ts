// Divides test files into the commands that run them, the likeliest first.
import { commandsWithinLimit, filesByRunner, withoutRepeats } from '../analysis/runs/commands.ts';
import type { CasesByFile, Command, Runner } from '../languages/runner.ts';
import { InputError } from '../support/errors.ts';
import type { SourceFile } from '../workspace/workspace.ts';

export interface RunnerOptions {
  /** The user's arguments for the runner. */
  runnerArgs: readonly string[];
  coverage: 'on' | 'off' | 'as configured';
  /** The files of which only some test cases need to run. */
  cases?: CasesByFile;
}

export interface BatchOptions extends RunnerOptions {
  /** The files to run before the rest. They get a separate command if the runner ignores the order of its files. */
  runFirst: ReadonlySet<string>;
}

/** With fewer files than this, a second start of the runner takes longer than seeing a failure early saves. */
const MIN_FILES_TO_SPLIT = 20;
const COVERAGE_OPTION = /^(?:--(?:no-)?(?:cov|collect-?coverage)|-cover)/i;
const THRESHOLD_OPTION = /^--(?:coverage[.-]?threshold|cov-fail-under)/i;

/**
 * `files` are in the order to run them. Those with no runner are left out. If a runner's likeliest files get a
 * separate command, its other files run last, after those of the other runners.
 */
export function batchesOf(
  files: readonly SourceFile[],
  options: BatchOptions,
  scripts: readonly Runner[] = [],
): Command[] {
  const early: Command[] = [];
  const late: Command[] = [];
  const byRunner = filesByRunner(files);
  for (const [runner, runnerFiles] of byRunner) {
    const shouldSplit = runner.reorders && runnerFiles.length >= MIN_FILES_TO_SPLIT;
    const first = shouldSplit ? runnerFiles.filter(({ path }) => options.runFirst.has(path)) : [];
    const rest = runnerFiles.filter((file) => !first.includes(file));
    early.push(...runnerCommands(runner, first, options));
    (first.length > 0 ? late : early).push(...runnerCommands(runner, rest, options));
  }
  for (const script of scripts)
    late.push(...script.commands([]).map((each) => addRunnerOptions(script, each, options)));
  return withoutRepeats([...[...byRunner.keys()].flatMap(({ setup = [] }) => setup), ...early, ...late]);
}

export function runnerCommands(runner: Runner, files: readonly SourceFile[], options: RunnerOptions): Command[] {
  return commandsWithinLimit(files, (paths) =>
    runner.commands(paths, options.cases).map((command) => addRunnerOptions(runner, command, options)),
  );
}

function addRunnerOptions(runner: Runner, command: Command, options: RunnerOptions): Command {
  const added = [...coverageOptions(runner, options), ...options.runnerArgs];
  if (added.length === 0) return command;
  const args = runner.withOptions?.(command.args, added) ?? [...command.args, ...added];
  const report = runner.reportOf?.(args);
  return { ...command, args, ...(report === undefined ? {} : { report }) };
}

export function measuresCoverage({ runnerArgs, coverage }: RunnerOptions): boolean {
  return (
    coverage === 'on' || runnerArgs.some((argument) => COVERAGE_OPTION.test(argument) && !argument.startsWith('--no-'))
  );
}

/**
 * The options that turn the runner's coverage on or off. It is not turned off if the user gave `-- --coverage`. Nor are
 * its thresholds if the user gave one: vitest crashes on `--coverage.thresholds=0 --coverage.thresholds.lines=80`.
 */
function coverageOptions({ name, coverage }: Runner, { runnerArgs, coverage: wanted }: RunnerOptions): string[] {
  if (wanted === 'as configured') return [];
  if (wanted === 'off')
    return runnerArgs.some((argument) => COVERAGE_OPTION.test(argument)) ? [] : (coverage?.off ?? []);
  const isThreshold = (argument: string): boolean => THRESHOLD_OPTION.test(argument);
  if (coverage) return coverage.on.filter((option) => !(isThreshold(option) && runnerArgs.some(isThreshold)));
  throw new InputError(
    `--with-coverage is not supported for the runner "${name}". ` +
      'Remove it, and either start testreach under a coverage tool or give the coverage option after "--".',
  );
}
