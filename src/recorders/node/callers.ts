// Tells from the stack whose work a call into Node is.
import { memoize } from '../../support/collections.ts';
import { projectScript } from './paths.ts';

/** `loader`: code that finds, compiles or maps modules, or keeps snapshots. `none`: Node's event loop. */
type Party = 'project' | 'library' | 'runner' | 'loader' | 'none';

export interface Origin {
  /** Who made the call. */
  caller: Party;
  /** The name of the caller's script. */
  script: string;
  /** The nearest of the project and a loader among those who led to it. A package's top-level code is `library`. */
  cause: Exclude<Party, 'runner'>;
}

const inPackage = (names: string): RegExp =>
  new RegExp(`[\\\\/]node_modules[\\\\/](?:${names.replaceAll('/', '[\\\\/]')})[\\\\/]`);

const NODE_LOADER =
  /^node:(?:internal\/(?:modules|source_map|test_runner\/snapshot|assert|errors\/error_source|util\/inspect)|assert)/;
const LOADER = inPackage(
  'jest-(?:runtime|resolve|haste-map|snapshot/build|message-util|config)|@jest/(?:transform|snapshot-utils)|@vitest/snapshot|' +
    'vite-node|tsx|ts-node|@babel/register|@swc-node/register|(?:@cspotcode/)?source-map-support',
);
const RUNNER = inPackage(
  'mocha|vitest|@vitest/[\\w-]+|tinypool|jest|jest-(?:circus|cli|jasmine2|runner)|@jest/[\\w-]+|nyc',
);
/** They only pass a call on. */
const FORWARDER = /[\\/]node_modules[\\/]graceful-fs[\\/]|[\\/]\.pnp\.cjs$/;
/** The functions of a loader that run a module's top-level code. */
const RUNS_MODULE = /(?:^|\.)(?:_compile|_execModule|run|runSync)$/;

const partyOf = memoize((script: string): Party => {
  if (NODE_LOADER.test(script) || LOADER.test(script)) return 'loader';
  if (script.startsWith('node:internal/test_runner/')) return 'runner';
  if (script === '' || script === __filename || script.startsWith('node:') || FORWARDER.test(script)) return 'none';
  if (projectScript(script) !== null) return 'project';
  return RUNNER.test(script) ? 'runner' : 'library';
});

export function originOfCall(depth = Number.POSITIVE_INFINITY): Origin {
  const frames = callSites(depth)
    .map((site) => ({ site, script: site.getFileName() ?? '' }))
    .filter(({ script }) => partyOf(script) !== 'none');
  const script = frames[0]?.script ?? '';
  const caller = partyOf(script);
  const nearest = frames.find((frame) => ['project', 'loader'].includes(partyOf(frame.script)));
  if (!nearest) return { caller, script, cause: 'none' };
  if (partyOf(nearest.script) === 'project') return { caller, script, cause: 'project' };
  // `dotenv/config` reads `.env` as it loads, which is no part of the loader's work.
  const { script: outermost = '' } = frames[frames.indexOf(nearest) - 1] ?? {};
  const isTopLevel = partyOf(outermost) === 'library' && RUNS_MODULE.test(nearest.site.getFunctionName() ?? '');
  return { caller, script, cause: isTopLevel ? 'library' : 'loader' };
}

export function callSites(depth: number): NodeJS.CallSite[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder: { stack?: unknown } = {};
  try {
    Error.prepareStackTrace = (_, sites) => sites;
    Error.stackTraceLimit = depth;
    Error.captureStackTrace(holder);
    // V8 gives text while it is formatting another stack, which is when a source map is read.
    return Array.isArray(holder.stack) ? holder.stack : [];
  } finally {
    Error.prepareStackTrace = prepareStackTrace;
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Whether a stack trace is being formatted, so that no other can be. */
export function isFormattingStack(): boolean {
  return callSites(1).length === 0;
}
