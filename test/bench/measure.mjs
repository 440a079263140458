// Times whole processes, in turn, so that a busy spell hits every contender alike.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HOME } from './tools.mjs';

/** GNU time, which alone reports a child's CPU time and peak memory. */
const TIME = process.platform === 'linux' && existsSync('/usr/bin/time') ? '/usr/bin/time' : null;

/**
 * Each contender is `{ name, command, cwd, expected }`; a run whose output lacks `expected` did not do the job.
 * `beforeRound` is not timed.
 */
export function race(contenders, rounds, { warmUp = false, beforeRound = () => {} } = {}) {
  const runs = Array.from({ length: rounds + Number(warmUp) }, (_, round) => {
    beforeRound(round);
    return contenders.map(runOnce);
  }).slice(Number(warmUp));
  return contenders.map(({ name }, index) => {
    const medianOf = (figure) => median(runs.map((round) => round[index][figure]));
    return { name, seconds: medianOf('seconds'), cpu: medianOf('cpu'), megabytes: medianOf('megabytes') };
  });
}

/** The folder for a contender's cache. Each has its own, so that one build does not replace another's. */
export function cacheOf(name) {
  return join(HOME, 'cache', encodeURIComponent(name));
}

/** Empties the contender's cache and runs it once. Call it before editing, so that the cache knows of no edit. */
export function fillCache(contender) {
  const folder = cacheOf(contender.name);
  rmSync(folder, { recursive: true, force: true });
  const run = runOnce({ ...contender, expected: /^/ });
  if (!existsSync(folder) || readdirSync(folder).length === 0)
    throw new Error(`${contender.name} cached nothing in ${contender.cwd}, so its next run would not be warm.`);
  return run;
}

function runOnce({ name, command, cwd, expected }) {
  const usageFile = join(HOME, `usage-${process.pid}.txt`);
  const [program, ...args] = TIME ? [TIME, '--format=%U %S %M', `--output=${usageFile}`, ...command] : command;
  const env = { ...process.env, TESTREACH_CACHE_DIR: cacheOf(name), NO_COLOR: '1' };
  const started = performance.now();
  const run = spawnSync(program, args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 30 });
  const seconds = (performance.now() - started) / 1000;
  const [user, system, kilobytes] = TIME ? readFileSync(usageFile, 'utf8').split(' ').map(Number) : [];
  rmSync(usageFile, { force: true });
  if (run.status !== 0 || !expected.test(run.stdout))
    throw new Error(`${name} failed in ${cwd}:\n${run.stderr}${run.stdout.slice(0, 500)}`);
  return { name, seconds, cpu: user + system, megabytes: kilobytes / 1024 };
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

export function timesAsLong(run, other) {
  return `${(run.seconds / other.seconds).toFixed(1)} times as long`;
}

export function printRow(work, [ours, peer]) {
  const figure = ({ seconds, cpu, megabytes }) =>
    `${seconds.toFixed(2)} s${TIME ? ` (CPU ${cpu.toFixed(2)} s), ${Math.round(megabytes)} MB` : ''}`;
  const against = peer ? [`${peer.name}: ${figure(peer)}`, `${(peer.seconds / ours.seconds).toFixed(1)}x`] : ['', ''];
  console.log(`| ${[work, figure(ours), ...against].join(' | ')} |`);
}
