// Follows the processes and threads that tests start. Each gets an id, which it reports when its record is complete.
import childProcess, { type ChildProcess } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import workerThreads from 'node:worker_threads';
import { TRACE_FOLDER_VARIABLE } from '../trace.ts';
import { childSetup } from './activity.ts';
import { originOfCall } from './callers.ts';
import { inherited, isInTest, note } from './contexts.ts';
import { newId } from './originals.ts';
import { TRACE_FOLDER } from './output.ts';
import { CHILD_VARIABLE } from './variables.ts';
import { wrap } from './wrap.ts';

interface Options {
  env?: NodeJS.ProcessEnv;
  shell?: unknown;
}

const NODE_PROGRAM = /(?:^|[\\/])(?:node(?:\.exe)?|tsx|ts-node)$|\.[cm]?js$/;
/** A shell may run another program, or read a file, before it starts Node: `make && node cli.js < input.txt`. */
const SHELL_SYNTAX = /[;&|<`*?\n]|\$\(/;

/** The id that the parent gave to this process or thread. It is removed, so that no helper of ours inherits it. */
export function takeChildId(): number | undefined {
  const { isMainThread, getEnvironmentData, setEnvironmentData } = workerThreads;
  const id = isMainThread ? process.env[CHILD_VARIABLE] : getEnvironmentData(CHILD_VARIABLE);
  if (isMainThread) delete process.env[CHILD_VARIABLE];
  else setEnvironmentData(CHILD_VARIABLE, undefined as never);
  return id ? Number(id) : undefined;
}

/** `isChild`: a test started this process, so even a runner's workers are the test's own. */
export function watchChildren(isChild: boolean): void {
  const counts = (): boolean => {
    const { caller, cause } = originOfCall();
    return cause === 'project' || (cause !== 'loader' && (isChild || (isInTest() && caller !== 'runner')));
  };

  // `spawn`, `fork`, `exec` and `execFile` all end here.
  wrap<ChildProcess>(childProcess.ChildProcess.prototype, 'spawn', (call, [given], child) => {
    if (!counts()) return call();
    const options = given as Options & { file: string; args?: string[]; envPairs?: string[] };
    const isNode = options.shell ? runsOnlyNode(options.args?.at(-1) ?? '') : NODE_PROGRAM.test(options.file);
    const id = noteChild(isNode, child);
    if (options.envPairs?.includes(`${TRACE_FOLDER_VARIABLE}=${TRACE_FOLDER}`))
      options.envPairs.push(`${CHILD_VARIABLE}=${id}`);
    return call();
  });

  for (const name of ['spawnSync', 'execFileSync', 'execSync']) {
    wrap(childProcess, name, (call, args) => {
      if (!counts()) return call();
      const isOptions = (arg: unknown): boolean => typeof arg === 'object' && arg !== null && !Array.isArray(arg);
      const index = name === 'execSync' || isOptions(args[1]) ? 1 : 2;
      const options = (args[index] ?? {}) as Options;
      const words = [args[0], ...(Array.isArray(args[1]) ? args[1] : [])];
      const usesShell = name === 'execSync' || options.shell;
      const id = noteChild(usesShell ? runsOnlyNode(words.join(' ')) : NODE_PROGRAM.test(String(args[0])));
      const env = options.env ?? process.env;
      // A test that gives its child a bare environment may check just that, so nothing is added to one.
      if (env[TRACE_FOLDER_VARIABLE] !== TRACE_FOLDER || !isOptions(options)) return call();
      return call(Object.assign([...args], { [index]: { ...options, env: { ...env, [CHILD_VARIABLE]: `${id}` } } }));
    });
  }

  workerThreads.Worker = new Proxy(workerThreads.Worker, {
    construct(original, args, target) {
      if (!counts()) return Reflect.construct(original, args, target);
      const id = newId();
      workerThreads.setEnvironmentData(CHILD_VARIABLE, id);
      try {
        const worker = Reflect.construct(original, args, target);
        noteChild(true, worker, id);
        return worker;
      } finally {
        workerThreads.setEnvironmentData(CHILD_VARIABLE, undefined as never);
      }
    },
  });
}

/** A child that is still running when its test file ends may serve the later files, so it counts for them too. */
function noteChild(isNode: boolean, running?: EventEmitter, id = newId()): number {
  const facts = { started: [id], uses: [childSetup(id)], unfollowed: !isNode };
  note(facts);
  if (!running) return id;
  inherited.add(facts);
  // A child that fails to start has no `exit` event.
  for (const event of ['exit', 'close']) running.once(event, () => inherited.delete(facts));
  return id;
}

function runsOnlyNode(command: string): boolean {
  const [, doubleQuoted, singleQuoted, bare] = /^\s*(?:"([^"]*)"|'([^']*)'|(\S+))/.exec(command) ?? [];
  return !SHELL_SYNTAX.test(command) && NODE_PROGRAM.test(doubleQuoted ?? singleQuoted ?? bare ?? '');
}
