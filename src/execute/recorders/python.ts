// Records pytest, unittest and Django. The recorder is a `sitecustomize` module, so the commands stay as they are.
import { cpSync } from 'node:fs';
import { delimiter } from 'node:path';
import { TRACE_FOLDER_VARIABLE } from '../../recorders/trace.ts';
import { listIndex } from '../../repo/entries.ts';
import { openRepository } from '../../repo/repository.ts';
import { traceEvents } from './python-events.ts';
import { type Recorder, recorderPath } from './recorder.ts';

export const pythonRecorder: Recorder = {
  runners: ['pytest', 'unittest', 'django', 'script'],
  runnerIn: (words) => (words.some((word) => /^(?:pytest|python[\d.]*|.+\.py)$/.test(word)) ? 'script' : undefined),
  runtime: { name: 'Python', args: ['python', '--version'], version: /\d+\.\d+/ },
  requirement: 'Python must be 3.9 or later.',

  async prepare({ root, files, commandsFor, newTraceFolder }) {
    // Python writes `__pycache__` beside what it imports, so it gets a copy.
    const copy = newTraceFolder();
    cpSync(recorderPath('python'), copy, { recursive: true });
    const runs = commandsFor(files).map((command) => ({ command, folder: newTraceFolder() }));
    return {
      commands: runs.map(({ command, folder }) => {
        const ownPath = command.env?.PYTHONPATH ?? process.env.PYTHONPATH;
        const env = {
          PYTHONPATH: ownPath ? `${copy}${delimiter}${ownPath}` : copy,
          [TRACE_FOLDER_VARIABLE]: folder,
          // Tells the runner from one that a test starts. See `process.py`.
          TESTREACH_RECORD_SUITE: '1',
        };
        return { ...command, env: { ...command.env, ...env } };
      }),
      async collect() {
        const paths = new Set((await listIndex(await openRepository(root))).map(({ path }) => path));
        for (const { folder } of runs) traceEvents(folder, paths);
      },
    };
  },
};
