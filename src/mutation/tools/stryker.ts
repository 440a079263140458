// Aims StrykerJS at some functions.

import { foldersAbove } from '../../support/paths.ts';
import type { JobFolder, MutationAdapter, MutationSetup } from './adapter.ts';
import type { MutationJob } from './job.ts';

const CONFIG = 'stryker.testreach.mjs';
const OUTPUT = 'reports/mutation';
const OWN_CONFIG = /^\.?stryker\.conf(?:ig)?\.(?:json|[cm]?js)$/;

export const stryker: MutationAdapter = {
  tool: 'stryker',
  installCommand: 'npm install --save-dev @stryker-mutator/core',
  finishedCodes: [0],
  unsupportedReason: () => null,
  command: (job) => ({ folder: job.folder, args: ['npx', 'stryker', 'run', '--mutate', rangesOf(job).join(',')] }),
  prepare,
};

function rangesOf({ file, units }: MutationJob): string[] {
  return units.map(({ line, endLine }) => `${literal(file)}:${line}-${endLine}`);
}

/** Stryker takes globs, and a route such as `(shop)/[id].ts` is not meant as one. */
function literal(path: string): string {
  return path.replace(/[[*?(]/g, '[$&]');
}

function prepare(job: MutationJob, copy: JobFolder): MutationSetup {
  return {
    files: { [CONFIG]: configFor(job, copy) },
    commands: [{ folder: job.folder, args: ['stryker', 'run', CONFIG] }],
    output: OUTPUT,
  };
}

/** The project's own configuration may be code, so the merging is left to the file itself. */
function configFor(job: MutationJob, copy: JobFolder): string {
  const defaults = {
    testRunner: hasPlugin(job, copy) ? job.runner : 'command',
    commandRunner: { command: job.testLine },
  };
  const aim = {
    mutate: rangesOf(job),
    reporters: ['json', 'progress-append-only'],
    jsonReporter: { fileName: `${OUTPUT}/mutation.json` },
    thresholds: { break: null },
    incremental: false,
    // It is in a copy already, and a sandbox would cut a package off from the rest of its workspace.
    inPlace: true,
  };
  return [
    loadOwnConfig(copy),
    `const config = { ...${JSON.stringify(defaults)}, ...own, ...${JSON.stringify(aim)} };`,
    `if (config.testRunner !== 'command') config.testFiles = ${JSON.stringify(job.tests.map(literal))};`,
    'export default config;',
  ].join('\n');
}

function loadOwnConfig({ entries, read }: JobFolder): string {
  const name = entries.find((entry) => OWN_CONFIG.test(entry));
  if (name === undefined) return 'const own = {};';
  return name.endsWith('.json')
    ? `const own = JSON.parse(${JSON.stringify(read(name))});`
    : `import own from './${name}';`;
}

/** A runner's plugin runs only the tests that reach a mutant, which is far quicker than the whole command. */
function hasPlugin({ folder, runner }: MutationJob, { read }: JobFolder): boolean {
  const manifest = `node_modules/@stryker-mutator/${runner}-runner/package.json`;
  return foldersAbove(`${folder}/file`.replace(/^\.\//, '')).some(
    (_, up) => read('../'.repeat(up) + manifest) !== null,
  );
}
