// Runs the built Action as GitHub's runner does, against the loopback stand-in.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { dist } from '../support/cli.ts';
import { startGitHub } from '../support/github-standin.mjs';
import { gitEnv, scratchFolder } from '../support/repository.ts';

export const manifest = parse(readFileSync('action.yml', 'utf8'));
export const setupManifest = parse(readFileSync('setup/action.yml', 'utf8'));

/** Where these tests themselves run on GitHub, nothing of the real run may reach the Action under test. */
const INHERITED = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GITHUB_|ACTIONS_|INPUT_|RUNNER_|GIT_)|_PROXY$/i.test(name)),
);

export async function standIn(options = {}) {
  const github = await startGitHub(options);
  onTestFinished(() => github.close());
  return github;
}

export async function runAction({
  github,
  workspace,
  event,
  inputs = {},
  env = {},
  build = dist,
  action = manifest,
  node = process.execPath,
}) {
  const temp = scratchFolder();
  const files = {
    GITHUB_EVENT_PATH: JSON.stringify(event.payload),
    GITHUB_ENV: '',
    GITHUB_OUTPUT: '',
    GITHUB_PATH: '',
    GITHUB_STEP_SUMMARY: '',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(temp, name), content);
  const defaults = Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? '']);
  const given = { ...Object.fromEntries(defaults), 'github-token': github.token, ...inputs };

  const child = spawn(node, [join(build, basename(action.runs.main))], {
    cwd: workspace,
    env: {
      ...INHERITED,
      ...gitEnv,
      ...github.env,
      ...Object.fromEntries(Object.keys(files).map((name) => [name, join(temp, name)])),
      ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, `${value}`])),
      GITHUB_EVENT_NAME: event.name,
      GITHUB_SHA: event.sha,
      GITHUB_REF: event.ref,
      GITHUB_RUN_ID: '7',
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: temp,
      ...env,
    },
  });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);

  const log = stdout + stderr;
  const commands = commandsIn(log);
  const outputs = outputsIn(readFileSync(join(temp, 'GITHUB_OUTPUT'), 'utf8'));
  const messages = (name) =>
    commands.filter((command) => command.name === name && !command.file).map((command) => command.message);
  return {
    status,
    log,
    commands,
    outputs,
    errors: messages('error'),
    warnings: messages('warning'),
    annotations: commands.filter((command) => command.file),
    exported: outputsIn(readFileSync(join(temp, 'GITHUB_ENV'), 'utf8')),
    addedToPath: readFileSync(join(temp, 'GITHUB_PATH'), 'utf8').split(/\r?\n/).filter(Boolean),
    summary: readFileSync(join(temp, 'GITHUB_STEP_SUMMARY'), 'utf8'),
    report: outputs['report-path'] && JSON.parse(readFileSync(outputs['report-path'], 'utf8')),
  };
}

export function reportIn(artifact) {
  return JSON.parse(strFromU8(unzipSync(artifact.zip)['report.json']));
}

/** As "warning src/a.ts:3-4". */
export function annotationsOn(checkRun) {
  return checkRun.annotations.map((row) => `${row.annotation_level} ${row.path}:${row.start_line}-${row.end_line}`);
}

/** Every line that the runner would obey: `::name` after any indentation, or `##[name]` anywhere. */
function commandsIn(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, properties = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)/.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/.exec(line) ?? [];
    const pairs = properties.split(',').map((pair) => pair.split(/=(.*)/, 2).map(decodeURIComponent));
    return name ? [{ ...Object.fromEntries(pairs), name, message: decodeURIComponent(message) }] : [];
  });
}

function outputsIn(file) {
  const entries = file.replaceAll('\r\n', '\n').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}
