// The adapter for StrykerJS.

import { foldersAbove } from '../../support/paths.ts';
import type { JobFolder, MutationAdapter, MutationSetup } from './adapter.ts';
import type { MutationJob } from './job.ts';

const CONFIG = 'stryker.testreach.mjs';
const OUTPUT = 'reports/mutation';
const PROJECT_CONFIG = /^\.?stryker\.conf(?:ig)?\.(?:json|[cm]?js)$/;

export const stryker: MutationAdapter = {
  tool: 'stryker',
  installCommand: 'npm install --save-dev @stryker-mutator/core',
  finishedCodes: [0],
  unsupportedReason: ({ file }) => (file.path.endsWith('.astro') ? 'Stryker cannot mutate an Astro component' : null),
  command: (job) => ({ folder: job.folder, args: ['npx', 'stryker', 'run', '--mutate', rangesOf(job).join(',')] }),
  prepare,
};

function rangesOf({ file, units }: MutationJob): string[] {
  return units.map(({ line, endLine }) => `${escapeGlob(file)}:${line}-${endLine}`);
}

/** Stryker reads paths as globs, so the brackets in a path such as `(shop)/[id].ts` must be escaped. */
function escapeGlob(path: string): string {
  return path.replace(/[[*?(]/g, '[$&]');
}

function prepare(job: MutationJob, copy: JobFolder): MutationSetup {
  return {
    files: { [CONFIG]: configFor(job, copy) },
    commands: [{ folder: job.folder, args: ['stryker', 'run', CONFIG] }],
    output: OUTPUT,
  };
}

/**
 * The text of a configuration file that merges the project's settings with the sweep's. The project's configuration may
 * be JavaScript, which testreach does not execute, so the merge happens when Stryker loads this file.
 */
function configFor(job: MutationJob, copy: JobFolder): string {
  const defaults = {
    testRunner: hasPlugin(job, copy) ? job.runner : 'command',
    commandRunner: { command: job.testLine },
  };
  const overrides = {
    mutate: rangesOf(job),
    reporters: ['json', 'progress-append-only'],
    jsonReporter: { fileName: `${OUTPUT}/mutation.json` },
    thresholds: { break: null },
    incremental: false,
    // The sweep has already made a copy, and Stryker's sandbox would lack the other packages of a workspace.
    inPlace: true,
  };
  return [
    loadProjectConfig(copy),
    `const config = { ...${JSON.stringify(defaults)}, ...project, ...${JSON.stringify(overrides)} };`,
    `if (config.testRunner !== 'command') config.testFiles = ${JSON.stringify(job.tests.map(escapeGlob))};`,
    'export default config;',
  ].join('\n');
}

function loadProjectConfig({ entries, read }: JobFolder): string {
  const name = entries.find((entry) => PROJECT_CONFIG.test(entry));
  if (name === undefined) return 'const project = {};';
  return name.endsWith('.json')
    ? `const project = JSON.parse(${JSON.stringify(read(name))});`
    : `import project from './${name}';`;
}

/** With the runner's plugin, Stryker runs only the tests that cover each mutant, which is much faster. */
function hasPlugin({ folder, runner }: MutationJob, { read }: JobFolder): boolean {
  const manifest = `node_modules/@stryker-mutator/${runner}-runner/package.json`;
  return foldersAbove(`${folder}/file`.replace(/^\.\//, '')).some(
    (_, up) => read('../'.repeat(up) + manifest) !== null,
  );
}
