// Records `cargo test` with rustc's coverage instrumentation. Each test file runs in processes of its own.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TRACE_FOLDER_VARIABLE } from '../../../recorders/trace.ts';
import { groupBy, unique } from '../../../support/collections.ts';
import type { Step } from '../../run-tests.ts';
import type { Recorder, RecordJob, RecordPlan } from '../recorder.ts';
import { type Call, callsOf, isForDoctests, targetKey } from './calls.ts';
import { refuseOtherCoverage } from './flags.ts';
import { Observer } from './observer.ts';
import { findSetups } from './setups.ts';
import { Steps } from './steps.ts';
import { leavesTestsOut, userArgumentsOf } from './user-arguments.ts';

export const cargoRecorder: Recorder = {
  runners: ['cargo'],
  runtime: { name: 'rustc', args: ['rustc', '--version'], version: /\d+\.\d+/ },
  prepare,
};

async function prepare(job: RecordJob): Promise<RecordPlan> {
  refuseOtherCoverage();
  const { root, workspace, runner, files } = job;
  const user = userArgumentsOf(job);
  const scratch = job.newTraceFolder();
  const commands = runner.commands(files.map(({ path }) => path));
  const setups = await findSetups(root, scratch, unique(commands.map(({ folder }) => folder)), user);
  const observer = new Observer(root, workspace, scratch);
  const steps = new Steps(setups, user, observer, scratch);

  const all = allCalls(job);
  const isBuildOnly = new Map(files.map(({ path, test }) => [path, test?.buildOnly === true]));
  const recorded = all.filter(({ file }) => isBuildOnly.get(file) === false);
  const targets = new Set(recorded.map(targetKey));
  const planned: Step[] = [
    ...commands.filter((command) => !isForDoctests(command)).map((command) => steps.build(command)),
    ...[...groupBy(all, targetKey)].flatMap(([key, calls]) => (targets.has(key) ? steps.list(calls) : [])),
    ...steps.runs(recorded),
    ...all.filter(({ file }) => isBuildOnly.get(file)).map((call) => steps.runUnrecorded(call)),
  ];
  return {
    commands: planned.map((step) => ({ ...step, env: { ...step.env, [TRACE_FOLDER_VARIABLE]: scratch } })),
    async collect() {
      const lines = observer.finish(recorded, leavesTestsOut(user)).map((entry) => `${JSON.stringify(entry)}\n`);
      writeFileSync(join(scratch, 'cargo.jsonl'), lines.join(''));
    },
  };
}

/** Those of other shards are needed too, to keep their tests out of this one. */
function allCalls({ workspace, runner }: RecordJob): Call[] {
  return [...workspace.files.values()]
    .filter(({ test }) => test?.runners.some(({ name }) => name === runner.name))
    .flatMap(({ path }) => callsOf(runner, path));
}
