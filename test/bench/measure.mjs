// Times whole processes, in turn, so that a busy spell hits every contender alike.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOME } from './tools.mjs';

/** GNU time, which alone reports a child's peak memory. */
const TIME = process.platform === 'linux' && existsSync('/usr/bin/time') ? '/usr/bin/time' : null;

/** Each contender is `{ name, command, cwd, expected }`; a run whose output lacks `expected` did not do the job. */
export function race(contenders, rounds, { warmUp = true } = {}) {
  if (warmUp) contenders.forEach(runOnce);
  const runs = Array.from({ length: rounds }, () => contenders.map(runOnce));
  return contenders.map(({ name }, index) => ({
    name,
    seconds: median(runs.map((round) => round[index].seconds)),
    megabytes: median(runs.map((round) => round[index].megabytes)),
  }));
}

function runOnce({ name, command, cwd, expected }) {
  const memoryFile = join(HOME, 'memory.txt');
  const [program, ...args] = TIME ? [TIME, '--format=%M', `--output=${memoryFile}`, ...command] : command;
  const env = { ...process.env, TESTREACH_CACHE_DIR: join(HOME, 'cache'), NO_COLOR: '1' };
  const started = performance.now();
  const run = spawnSync(program, args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 30 });
  const seconds = (performance.now() - started) / 1000;
  if (run.status !== 0 || !expected.test(run.stdout))
    throw new Error(`${name} failed in ${cwd}:\n${run.stderr}${run.stdout.slice(0, 500)}`);
  return { seconds, megabytes: TIME ? Number(readFileSync(memoryFile, 'utf8')) / 1024 : Number.NaN };
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

export function printRow(work, [ours, peer]) {
  const figure = ({ seconds, megabytes }) =>
    `${seconds.toFixed(2)} s${Number.isNaN(megabytes) ? '' : `, ${Math.round(megabytes)} MB`}`;
  const against = peer ? [`${peer.name}: ${figure(peer)}`, `${(peer.seconds / ours.seconds).toFixed(1)}x`] : ['', ''];
  console.log(`| ${[work, figure(ours), ...against].join(' | ')} |`);
}
