// Hooks into Node's CommonJS loader.
import Module from 'node:module';
import { getOrCreate } from '../../support/collections.ts';
import { currentContexts, endLoad, loadDepth, note, startLoad } from './contexts.ts';
import { hasOtherReader } from './counters.ts';
import { attempt } from './originals.ts';
import { projectScript } from './paths.ts';
import { wrap } from './wrap.ts';

export interface LoadedModule {
  filename: string;
  exports: Record<string, unknown>;
}

/** Each separate load costs two takes. After this many, a module shares the context of the one that loads it. */
const MAX_NESTED_LOADS = 200;

const loader = Module as unknown as { _resolveFilename(request: unknown, parent: unknown): string };

/** Calls `listener` after a module has loaded, before anything can use its exports. */
export function onModuleLoaded(listener: (module: LoadedModule) => void): void {
  wrap<LoadedModule>(Module.prototype, 'load', (call, _, module) => {
    const result = call();
    listener(module);
    return result;
  });
}

/** For a shared process: gives the project's modules their `load` contexts, and notes a `require` that the cache serves. */
export function watchSharedModules(): void {
  let count = 0;
  wrap(Module.prototype, 'load', (call, [name]) => {
    const file = projectScript(String(name));
    const isTest = currentContexts().some((context) => 'file' in context && context.file === file);
    if (file === null || isTest || file.endsWith('.json') || hasOtherReader()) return call();
    if (++count > MAX_NESTED_LOADS && loadDepth() > 0) return call();
    startLoad(file);
    try {
      return call();
    } finally {
      endLoad();
    }
  });

  const resolved = new Map<string, string | null>();
  wrap(Module, '_load', (call, [request, parent]) => {
    const result = call();
    const from = (parent as Partial<LoadedModule> | null | undefined)?.filename;
    // A package loads the project's files only by their paths, as express loads a view engine.
    if (!from || (projectScript(from) === null && projectScript(String(request)) === null)) return result;
    const file = getOrCreate(resolved, `${from}\0${request}`, () =>
      attempt(() => projectScript(loader._resolveFilename(request, parent))),
    );
    if (file !== null) note({ loaded: [file] });
    return result;
  });
}
