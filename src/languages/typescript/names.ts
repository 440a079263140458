// What the name of a file says about it.

import { anyOf } from '../../support/name-lists.ts';

/** In the order in which an import without an extension tries them. */
export const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];

/** Stands for the module that the compiler imports on behalf of a file with JSX. */
export const JSX_RUNTIME = '<jsx runtime>';

/** The runtimes that pragmas name instead. */
export function jsxRuntimesIn(text: string): string[] {
  return [...text.matchAll(/@jsxImportSource\s+([^\s*]+)/g)].map(([, source]) => `${source}/jsx-runtime`);
}

export function isTestName(path: string): boolean {
  return /(?:[._](?:test|spec)|-test|\.e2e-spec|(?:^|\/)test)\.[cm]?[jt]sx?$/.test(path);
}

const RUNNER_CONFIG = anyOf(
  /(?:^|\/)(?:vite|vitest|jest|playwright)\.(?:[\w-]+\.)?(?:config|workspace)(?:\.[\w-]+)?\.(?:[cm]?[jt]s|json)$/,
  /(?:^|\/)(?:jest[\w.-]*\.json|\.mocharc\.\w+)$/,
);

export function isRunnerConfig(path: string): boolean {
  return RUNNER_CONFIG.test(path);
}
