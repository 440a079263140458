// Records `go test` with Go's own coverage instrumentation. `src/recorders/go/` starts each test in a process of its own.
import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Command, optionsBefore } from '../../../languages/runner.ts';
import { PLAN_FILE, type Plan, PROCESS_PACKAGE } from '../../../recorders/go/protocol.ts';
import { TRACE_FOLDER_VARIABLE } from '../../../recorders/trace.ts';
import { groupBy } from '../../../support/collections.ts';
import { InputError } from '../../../support/errors.ts';
import { joinPath } from '../../../support/paths.ts';
import type { SourceFile } from '../../../workspace/workspace.ts';
import { type Recorder, type RecordJob, type RecordPlan, recorderPath } from '../recorder.ts';
import { writeTraces } from './traces.ts';

const DEFAULT_TIMEOUT = '10m';

export const goRecorder: Recorder = {
  runners: ['go'],
  runtime: { name: 'Go', args: ['go', 'version'], version: /\d+\.\d+/ },
  prepare,
};

async function prepare(job: RecordJob): Promise<RecordPlan> {
  const { root, runner, files, commandsFor, newTraceFolder } = job;
  const tests = files.filter(({ test }) => !test?.buildOnly);
  const withTestMain = foldersWithTestMain(job);
  // With no test to run alone, every record is partial.
  const isFiltered = leavesTestsOut(job);
  const runs = commandsFor(tests).map((command) => {
    refuseConflicts(command);
    const [traces, cases] = [newTraceFolder(), casesOf(job, tests, command)];
    const packages = [...groupBy(isFiltered ? [] : cases, ([path]) => posix.dirname(path))].map(([folder, own]) => [
      join(root, folder),
      { names: own.map(([, names]) => names), hasTestMain: withTestMain.has(folder) },
    ]);
    const plan: Plan = {
      timeout: flagOf(command.args, 'timeout') ?? DEFAULT_TIMEOUT,
      packages: Object.fromEntries(packages),
    };
    writeFileSync(join(traces, PLAN_FILE), JSON.stringify(plan));
    return { command, traces, cases, modules: runner.modulesOf?.(command.folder) ?? new Map() };
  });
  return {
    commands: [
      ...runs.map(({ command, traces, modules }) => recording(command, traces, [...modules.keys()])),
      ...commandsFor(files.filter(({ test }) => test?.buildOnly)),
    ],
    async collect() {
      for (const { traces, cases, modules } of runs) writeTraces(traces, { root, cases, modules });
    },
  };
}

/** The time limit is left to each start of the binary, since `go test` would apply it to all of them together. */
function recording(command: Command, traces: string, modules: readonly string[]): Command {
  const starter = [process.execPath, recorderPath('go/run-tests.cjs')].map((path) => `"${path}"`).join(' ');
  const covered = [...modules.map((path) => `${path}/...`), PROCESS_PACKAGE];
  const count = flagOf(command.args, 'count') ?? '1';
  const options = [`-count=${count}`, '-timeout=0', `-coverpkg=${covered.join(',')}`, `-exec=${starter}`];
  const args = optionsBefore('-args', '--args')(command.args, options);
  return { ...command, args, env: { ...command.env, [TRACE_FOLDER_VARIABLE]: traces } };
}

/** The tests of each file that the command runs. A long list of files is divided between several commands. */
function casesOf(
  { runner }: RecordJob,
  tests: readonly SourceFile[],
  { folder, args }: Command,
): Map<string, readonly string[]> {
  const folders = new Set(args.filter((word) => /^\.(?:\/|$)/.test(word)).map((word) => joinPath(folder, word)));
  const listed = args.find((word, index) => args[index - 1] === '-run' && word.startsWith('^('));
  const wanted = listed === undefined ? null : new Set(listed.slice(2, -2).split('|'));
  const entries = tests
    .filter(({ path }) => folders.has(posix.dirname(path)))
    .map(({ path }) => [path, runner.casesOf?.(path).filter((name) => wanted?.has(name) ?? true) ?? []] as const);
  return new Map(entries.filter(([, names]) => names.length > 0));
}

function foldersWithTestMain({ workspace }: RecordJob): Set<string> {
  const declaring = [...workspace.files.values()].filter(
    (file) => file.path.endsWith('_test.go') && file.facts.linkFacts.units.some(({ name }) => name === 'TestMain'),
  );
  return new Set(declaring.map(({ path }) => posix.dirname(path)));
}

/** Whether the user's arguments hold a filter. */
function leavesTestsOut({ runner, files, commandsFor }: RecordJob): boolean {
  const filtersIn = ([command]: Command[]): number =>
    command?.args.filter((word) => /^--?(?:test\.)?(?:run|skip|short|list)\b/.test(word)).length ?? 0;
  const first = files.slice(0, 1);
  return filtersIn(commandsFor(first)) > filtersIn(runner.commands(first.map(({ path }) => path)));
}

function refuseConflicts({ args, env }: Command): void {
  const words = [...(env?.GOFLAGS ?? process.env.GOFLAGS ?? '').split(' '), ...args];
  if (flagOf(words, 'exec') !== undefined)
    throw new InputError(
      'Recording starts the tests through the -exec flag of go test, which is already set. Record without it.',
    );
  if (words.some((word) => /^--?cover/.test(word)) && flagOf(words, 'coverpkg') !== './...')
    throw new InputError(
      'Recording measures coverage in every package, which would alter the profile that -cover asks for. ' +
        'Give --with-coverage or -coverpkg=./... too, or measure coverage in another run.',
    );
}

/** The last value, from `-name=value` or `-name value`. */
function flagOf(args: readonly string[], name: string): string | undefined {
  const index = args.findLastIndex((word) => word.replace(/^--?|=.*/gs, '') === name && word.startsWith('-'));
  return index < 0 ? undefined : (/=(.*)/s.exec(args[index] ?? '')?.[1] ?? args[index + 1]);
}
