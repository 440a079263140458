// What recording costs and what it saves, in a checkout whose dependencies are installed.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { median } from './measure.mjs';

const ROUNDS = 3;
const EDITS = 15;
const HARMLESS = { py: 'pass', rs: 'let _ = 0;' };

/** `suite` is the project's own command for its whole suite. Each edit is undone, and the checkout must be clean. */
export function benchRecording(cli, cwd, suite) {
  if (run(['git', 'status', '--porcelain'], cwd).stdout !== '') throw new Error(`${cwd} has uncommitted changes.`);
  const folder = mkdtempSync(join(tmpdir(), 'testreach-bench-'));
  const recording = ['--recording', join(folder, 'recording.json')];
  const commands = [
    ['sh', '-c', suite],
    [...cli, 'record', '--output', recording[1]],
  ];
  // The first round fills the caches of the runner and of testreach.
  const rounds = Array.from({ length: ROUNDS + 1 }, () => commands.map((command) => run(command, cwd))).slice(1);
  const [plain, recorded] = commands.map((_, index) => median(rounds.map((round) => round[index].seconds)));
  const testmon = testmonIn(cwd, folder);
  const edits = functionsToEdit(cli, cwd, recording).map((row) =>
    withEdit(cwd, row, () => ({ ours: run([...cli, 'run-changed', ...recording], cwd), peer: testmon?.() })),
  );
  const cell = (runs) => {
    const [seconds, counts] = [median(runs.map((each) => each.seconds)), runs.map(testsRun)];
    const tests = counts.includes(null) ? '' : `, ${median(counts)} tests`;
    return `${seconds.toFixed(1)} s (${(seconds / plain).toFixed(2)}x)${tests}`;
  };
  const cells = [
    `${plain.toFixed(1)} s`,
    `${recorded.toFixed(1)} s (${(recorded / plain).toFixed(2)}x)`,
    cell(edits.map(({ ours }) => ours)),
    testmon ? cell(edits.map(({ peer }) => peer)) : '',
  ];
  console.log('| Checkout | Suite | `record` | `run-changed` | pytest-testmon |\n|---|---|---|---|---|');
  console.log(`| ${[basename(cwd), ...cells].join(' | ')} |`);
  rmSync(folder, { recursive: true });
}

/** Evenly spaced functions, of those that some test ran and whose signature takes one line. */
function functionsToEdit(cli, cwd, recording) {
  const args = ['risk', '--include-tested', '--limit', '0', '--format', 'json', ...recording];
  const { risks } = JSON.parse(run([...cli, ...args], cwd).stdout);
  const lineOf = ({ file, line }) => readFileSync(join(cwd, file), 'utf8').split('\n')[line - 1];
  const rows = risks.filter((row) => row.recorded && /\(.*\).*[{:]$/.test(lineOf(row)));
  rows.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  return Array.from({ length: EDITS }, (_, index) => rows[Math.floor(((index + 0.5) * rows.length) / EDITS)]);
}

function withEdit(cwd, { file, line }, use) {
  const path = join(cwd, file);
  const original = readFileSync(path, 'utf8');
  const lines = original.split('\n');
  // A statement before a docstring would turn it into a plain string.
  const body = lines.slice(line).join('\n');
  const docstringLines = /^\s*r?""".*?"""/s.exec(body)?.[0].split('\n').length ?? 0;
  const statement = /^[ \t]*(?=\S)/m.exec(body)[0] + (HARMLESS[file.split('.').at(-1)] ?? 'void 0;');
  writeFileSync(path, lines.toSpliced(line + docstringLines, 0, statement).join('\n'));
  try {
    return use();
  } finally {
    writeFileSync(path, original);
  }
}

/** If `.venv` has pytest-testmon, a function that runs it with its data of the unedited checkout. */
function testmonIn(cwd, folder) {
  const python = join(cwd, '.venv/bin/python');
  if (!existsSync(python) || run([python, '-c', 'import testmon'], cwd).status !== 0) return null;
  const [first, later] = ['first', 'later'].map((name) => join(folder, name));
  const runWith = (data) =>
    run([python, '-m', 'pytest', '--testmon-forceselect', '--continue-on-collection-errors'], cwd, {
      TESTMON_DATAFILE: join(data, 'data'),
    });
  run(['mkdir', first], cwd);
  runWith(first);
  return () => {
    rmSync(later, { recursive: true, force: true });
    run(['cp', '-R', first, later], cwd);
    return runWith(later);
  };
}

/** From the summary of pytest or unittest. Null for other runners. */
function testsRun({ stdout, stderr }) {
  const pytest = /^=* ?(?:\d+ \w+,? |no tests ran ).*in [\d.]+s.*$/m.exec(stdout)?.[0];
  const counts = pytest?.match(/\d+(?= (?:passed|failed|skipped))/g) ?? stderr.match(/(?<=^Ran )\d+(?= test)/gm);
  return counts || pytest ? (counts ?? []).reduce((sum, count) => sum + Number(count), 0) : null;
}

function run([program, ...args], cwd, env = {}) {
  const started = performance.now();
  const options = { cwd, env: { ...process.env, NO_COLOR: '1', ...env }, encoding: 'utf8', maxBuffer: 2 ** 30 };
  return { ...spawnSync(program, args, options), seconds: (performance.now() - started) / 1000 };
}
