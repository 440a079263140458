// Records the runners that run on Node. Their commands stay as they are, and `NODE_OPTIONS` loads the recorder into them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '../../languages/runner.ts';
import { REFUSAL_FILE, RUNNER_VARIABLE, type RunnerName } from '../../recorders/node/variables.ts';
import { TRACE_FOLDER_VARIABLE } from '../../recorders/trace.ts';
import { InputError } from '../../support/errors.ts';
import { type Recorder, type RecordJob, type RecordPlan, recorderPath } from './recorder.ts';

const RUNNERS: Record<string, RunnerName> = {
  vitest: 'vitest',
  jest: 'jest',
  mocha: 'mocha',
  'node:test': 'node:test',
  tsx: 'node:test',
};

const TEST_COVERAGE = '--experimental-test-coverage';

export const nodeRecorder: Recorder = {
  runners: Object.keys(RUNNERS),
  runnerIn: (words) =>
    ['vitest', 'jest', 'mocha'].find((name) => words.includes(name)) ??
    (words.includes('--test') && words.some((word) => word === 'node' || word === 'tsx') ? 'node:test' : undefined),
  runtime: { name: 'Node', args: ['node', '--version'], version: /\d+/ },
  prepare,
};

async function prepare({ runner, files, commandsFor, newTraceFolder }: RecordJob): Promise<RecordPlan> {
  const plain = commandsFor(files);
  plain.forEach(requireNoNativeCoverage);
  const folders = plain.map(() => newTraceFolder());
  const commands = plain.map((command, index) => ({
    ...command,
    env: {
      ...command.env,
      // Ours comes first, so that it sees what the project's own preloads run.
      NODE_OPTIONS:
        `--require ${quoted(recorderPath('node/preload.cjs'))} ${variableOf(command, 'NODE_OPTIONS')}`.trim(),
      [RUNNER_VARIABLE]: RUNNERS[runner.name] ?? '',
      [TRACE_FOLDER_VARIABLE]: folders[index] ?? '',
    },
  }));
  const collect = async (): Promise<void> => {
    if (folders.some((folder) => existsSync(join(folder, REFUSAL_FILE))))
      throw refusal(
        'NODE_V8_COVERAGE, which c8 or another part of the test script has set',
        'Take it out of the script',
      );
  };
  return { commands, collect };
}

/** Node takes V8's counts for these as a process exits, and would find only those that the recorder had left. */
function requireNoNativeCoverage(command: Command): void {
  if (variableOf(command, 'NODE_V8_COVERAGE') !== '')
    throw refusal('NODE_V8_COVERAGE', 'Unset it, or do not start testreach through c8');
  if (command.args.includes(TEST_COVERAGE) || variableOf(command, 'NODE_OPTIONS').includes(TEST_COVERAGE))
    throw refusal(TEST_COVERAGE, 'Leave out that option and --with-coverage');
}

function refusal(cause: string, cure: string): InputError {
  return new InputError(
    `Tests cannot be recorded under ${cause}, because that would alter the coverage report. ` +
      `${cure}, and measure coverage in a separate run.`,
  );
}

function variableOf({ env }: Command, name: string): string {
  return env?.[name] ?? process.env[name] ?? '';
}

/** Within double quotes, `NODE_OPTIONS` takes a backslash as an escape. */
function quoted(path: string): string {
  return `"${path.replace(/["\\]/g, '\\$&')}"`;
}
