// What `go test -exec` starts in a package's folder: `node run-tests.cjs BINARY ARGS...`. It first runs the binary as asked,
// which gives the output and the exit status. A profile covers a whole process, so each test then runs again in its own.
import { type StdioOptions, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { TRACE_FOLDER_VARIABLE } from '../trace.ts';
import { type BinaryRun, PLAN_FILE, type Plan, PROCESS_PACKAGE, RUNS_EXTENSION } from './protocol.ts';

/** If `TestMain` takes longer, as when it starts a database, a file's tests share one process. */
const MAX_SETUP_SECONDS = 1;
/** The flags that choose tests, or that write to a file which must keep the result of the first run. */
const FIRST_RUN_ONLY = /^-test\.(?:run|v|count|cpu|shuffle|failfast|bench|gocoverdir|trace|artifacts|\w+profile)=/;

const [binary = '', ...given] = process.argv.slice(2);
const traces = process.env[TRACE_FOLDER_VARIABLE] ?? '';
const folder = realpathSync('.');
const plan: Plan = JSON.parse(readFileSync(join(traces, PLAN_FILE), 'utf8'));
const output = join(traces, randomUUID() + RUNS_EXTENSION);
const args = [`-test.timeout=${plan.timeout}`, ...given.filter((word) => !word.startsWith('-test.timeout='))];

process.exitCode = runTogether();
const { names = [], hasTestMain = false } = plan.packages[folder] ?? {};
const isSlow = hasTestMain && runMain() > MAX_SETUP_SECONDS;
for (const group of groupsOf(names)) runAlone(group);

function runTogether(): number {
  return inScratch((scratch) => {
    const profile = flagValue('coverprofile') ?? join(scratch, 'profile');
    const result = start(
      [`-test.coverprofile=${profile}`, `-test.testlogfile=${join(scratch, 'log')}`, ...args],
      'inherit',
    );
    report({ kind: 'together', names: [], isComplete: false, ...result }, scratch, profile);
    const isOfProject = (line: string): boolean => !line.startsWith(`${PROCESS_PACKAGE}/`);
    if (existsSync(profile)) writeFileSync(profile, textOf(profile).split('\n').filter(isOfProject).join('\n'));
    return result.status;
  });
}

/** A test's profile is written before `TestMain` cleans up. When tests are only listed, the counters are written at exit. */
function runMain(): number {
  return inScratch((scratch) => {
    const result = start(['-test.list=^$', ...laterArguments()], 'ignore', laterEnvironment(scratch));
    const profile = join(scratch, 'profile');
    spawnSync('go', ['tool', 'covdata', 'textfmt', `-i=${scratch}`, `-o=${profile}`], { stdio: 'ignore' });
    report({ kind: 'main', names: [], isComplete: false, ...result }, scratch, profile);
    return result.seconds;
  });
}

function runAlone(group: readonly string[]): void {
  inScratch((scratch) => {
    const [profile, printed] = [join(scratch, 'profile'), join(scratch, 'printed')];
    const own = [
      `-test.run=^(${group.join('|')})$`,
      '-test.v',
      `-test.coverprofile=${profile}`,
      `-test.testlogfile=${join(scratch, 'log')}`,
    ];
    // A pipe would stay open if the test left a server running.
    const file = openSync(printed, 'w');
    const result = start([...own, ...laterArguments()], ['ignore', file, 'ignore'], laterEnvironment(scratch));
    closeSync(file);
    const text = textOf(printed);
    const isComplete = !text.includes('--- SKIP: ') && group.every((name) => text.includes(`--- PASS: ${name} (`));
    report({ kind: 'alone', names: group, isComplete, ...result }, scratch, profile);
  });
}

/** One test may run the suites of several files. */
function groupsOf(byFile: readonly (readonly string[])[]): (readonly string[])[] {
  return isSlow ? byFile.filter(({ length }) => length > 0) : [...new Set(byFile.flat())].map((name) => [name]);
}

function laterArguments(): string[] {
  return args.filter((word) => !FIRST_RUN_ONLY.test(word));
}

/** The race detector would wait for a second at each exit. */
function laterEnvironment(scratch: string): NodeJS.ProcessEnv {
  return { ...process.env, GOCOVERDIR: scratch, GORACE: `atexit_sleep_ms=0 ${process.env.GORACE ?? ''}`.trim() };
}

function start(words: string[], stdio: StdioOptions, env = process.env): Pick<BinaryRun, 'status' | 'seconds'> {
  const began = performance.now();
  const { status, error } = spawnSync(binary, words, { env, stdio });
  if (error) throw error;
  return { status: status ?? 1, seconds: (performance.now() - began) / 1000 };
}

function report(run: Omit<BinaryRun, 'folder' | 'blocks' | 'log'>, scratch: string, profile: string): void {
  const lines = textOf(profile)
    .split('\n')
    .filter((line) => !line.endsWith(' 0'));
  const whole: BinaryRun = {
    ...run,
    folder,
    blocks: existsSync(profile) ? lines.join('\n') : null,
    log: textOf(join(scratch, 'log')),
  };
  appendFileSync(output, `${JSON.stringify(whole)}\n`);
}

function flagValue(flag: string): string | undefined {
  return args.findLast((word) => word.startsWith(`-test.${flag}=`))?.replace(/^[^=]*=/, '');
}

function textOf(path: string): string {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

function inScratch<Result>(work: (scratch: string) => Result): Result {
  const scratch = mkdtempSync(join(traces, 'run-'));
  try {
    return work(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
