// The project's scripts that V8 has compiled. Its debugger gives their text as it ran, whichever loader produced it.
import type { Debugger, Profiler } from 'node:inspector';
import { getOrCreate } from '../../support/collections.ts';
import type { Position } from '../trace.ts';
import { attempt, readText } from './originals.ts';
import { projectScript } from './paths.ts';
import { type Locator, locatorOf } from './positions/locator.ts';
import { post, session } from './session.ts';

export interface Script {
  file: string;
  /** The same for two scripts with the same text. */
  hash: string;
}

/** `embedderName` is the name that the loader gave, which a `sourceURL` comment does not replace. */
type Parsed = Debugger.ScriptParsedEventDataType & { embedderName?: string };

const scripts = new Map<string, Script>();
const locators = new Map<string, Locator | null>();

/** Calls `listener` at once for the scripts that exist already, and later for each new one. */
export function watchScripts(listener: (script: Script) => void): void {
  session().on('Debugger.scriptParsed', ({ params }: { params: Parsed }) => {
    const file = projectScript(params.embedderName || params.url) ?? projectScript(params.url);
    if (file === null) return;
    const script = { file, hash: params.hash };
    scripts.set(params.scriptId, script);
    listener(script);
  });
  post('Debugger.enable');
  // A `debugger` statement must stay without effect.
  post('Debugger.setSkipAllPauses', { skip: true });
}

export function scriptOf({ scriptId }: Profiler.ScriptCoverage): Script | undefined {
  return scripts.get(scriptId);
}

/** Where the functions that ran are in the source file. Null if that cannot be known. */
export function positionsOf(
  { file, hash }: Script,
  { scriptId, functions }: Profiler.ScriptCoverage,
): Position[] | null {
  const locator = getOrCreate(locators, `${hash} ${file}`, () =>
    attempt(() => {
      const { scriptSource } = post<Debugger.GetScriptSourceReturnType>('Debugger.getScriptSource', { scriptId });
      const source = readText(file);
      return source === null ? null : locatorOf(file, scriptSource, source);
    }),
  );
  return locator && attempt(() => locator(functions));
}
