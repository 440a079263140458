// What `record` says of the tests that it cannot record.
import { filesByRunner } from '../../analysis/runs/commands.ts';
import { activitiesOf, partsOf, type Recording } from '../../results/recording/types.ts';
import type { Warning } from '../../schema/common.ts';
import { unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { shortList } from '../../support/words.ts';
import type { SourceFile, Workspace } from '../../workspace/workspace.ts';
import { RECORDERS } from '../recorders/index.ts';
import { type Job, recordedAs } from './jobs.ts';

export function requireRecordable(tests: readonly SourceFile[]): void {
  const runners = [...filesByRunner(tests).keys()];
  if (runners.length === 0)
    throw new InputError(
      'No test files were found. If there are some, set test_roots or test_patterns in .github/testreach.yml.',
    );
  if (runners.some(recordedAs)) return;
  const known = RECORDERS.flatMap((recorder) => recorder.runners).filter((name) => name !== 'script');
  const names = unique(runners.map(({ name }) => (name === 'configured' ? 'in test_commands' : `"${name}"`)));
  throw new InputError(
    `The runner ${names.join(' and ')} cannot be recorded. Use run-changed with no recording, or one of these: ${known.join(', ')}.`,
  );
}

export function recordWarnings({ files }: Workspace, jobs: readonly Job[], recording: Recording): Warning[] {
  const recorded = new Set(recording.tests.map(({ file }) => file));
  const missing = jobs.flatMap((job) => job.files).filter(({ path, test }) => !recorded.has(path) && !test?.buildOnly);
  const missingPaths = unique(missing.map(({ path }) => path));
  const ranSource = activitiesOf(recording).some(({ ran }) =>
    ran.some((id) => files.get(partsOf(id)[0])?.role === 'source'),
  );
  const uncommitted = recording.uncommitted.map(({ file }) => file);
  const warnings: (Warning | false)[] = [
    missing.length > 0 && {
      id: 'tests-not-recorded',
      message: `These test files left no record, so the static analysis will decide for them: ${shortList(missingPaths, 3)}.`,
      file: null,
    },
    recorded.size > 0 &&
      !ranSource && {
        id: 'source-not-recorded',
        message:
          'No test was seen to run a function of the source, so the recording will leave no test out. ' +
          'If the tests use an installed or built copy, have them use the source, as "pip install -e ." does.',
        file: null,
      },
    uncommitted.length > 0 && {
      id: 'recorded-uncommitted',
      message:
        `The recording includes uncommitted edits to ${shortList(uncommitted, 3)}. ` +
        'Once those files change again, it is out of date for every test that loads them. To avoid that, commit first.',
      file: null,
    },
  ];
  return warnings.filter((warning) => warning !== false);
}
