// The asynchronous work that a test leaves behind. In a shared process it runs during later test files. `async_hooks`
// would show it too, but slows every promise down and changes how one prints.
import timers from 'node:timers';
import { originOfCall } from './callers.ts';

export interface Work {
  isPending(): boolean;
  /** An interval or a connection. */
  mayBeEndless: boolean;
  /** A request, or a timer so short that it may fire while its process shuts down. */
  isBrief: boolean;
}

interface Timer {
  _destroyed: boolean;
  _idleTimeout?: number;
  _repeat?: number | null;
  hasRef(): boolean;
}

interface Handle {
  connecting?: boolean;
  destroyed?: boolean;
  remoteAddress?: string;
}

const BRIEF_MS = 100;

const active = process as unknown as { _getActiveHandles(): Handle[]; _getActiveRequests(): object[] };
const seen = new WeakSet<object>();
let newTimers: Timer[] | undefined;

export function watchPendingWork(): void {
  if (newTimers) return;
  const [timeout, immediate] = [timers.setTimeout(() => {}), timers.setImmediate(() => {})];
  timers.clearTimeout(timeout);
  timers.clearImmediate(immediate);
  watchConstructor(timeout, '_idleTimeout');
  watchConstructor(immediate, '_onImmediate');
  newTimers = [];
  newWork();
}

/** The work that has started since the last call. Work that does not keep a process alive is left out. */
export function newWork(): Work[] {
  if (!newTimers) return [];
  const isNew = (item: object): boolean => !seen.has(item) && Boolean(seen.add(item));
  const isConnection = ({ connecting, remoteAddress }: Handle): boolean => connecting || remoteAddress !== undefined;
  // mocha's files load inside the callback of the request that closed the last ES module's file.
  const isClosing = (request: object): boolean => request.constructor.name === 'FileHandleCloseReq';
  const requests = active._getActiveRequests().filter((request) => !isClosing(request) && isNew(request));
  const connections = active._getActiveHandles().filter(isConnection).filter(isNew);
  return [
    ...newTimers.splice(0).map((timer) => ({
      isPending: () => !timer._destroyed && timer.hasRef(),
      mayBeEndless: Boolean(timer._repeat),
      isBrief: (timer._idleTimeout ?? 0) <= BRIEF_MS,
    })),
    ...requests.map((request) => ({
      isPending: () => active._getActiveRequests().includes(request),
      mayBeEndless: false,
      isBrief: true,
    })),
    ...connections.map((connection) => ({
      isPending: () => !connection.destroyed && active._getActiveHandles().includes(connection),
      mayBeEndless: true,
      isBrief: false,
    })),
  ];
}

/** Every timer's constructor assigns the field, whether it is called by `setTimeout` or by `timers/promises`. */
function watchConstructor(sample: object, field: string): void {
  Object.defineProperty(Object.getPrototypeOf(sample), field, {
    configurable: true,
    set(this: Timer, value: unknown) {
      Object.defineProperty(this, field, { value, configurable: true, enumerable: true, writable: true });
      if (!newTimers || originOfCall(12).caller === 'runner') return;
      // A test may create millions.
      if (newTimers.push(this) % 10_000 === 0) newTimers = newTimers.filter((timer) => !timer._destroyed);
    },
  });
}
