// What the name of a file says about it.

import { anyOf, wordSet } from '../../support/name-lists.ts';

/** In the order in which an import without an extension tries them. */
export const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];

/** Each is the name of a package, and the extension of its components. */
const FRAMEWORKS = ['vue', 'svelte', 'astro'] as const;
export type Framework = (typeof FRAMEWORKS)[number];
export const COMPONENT_EXTENSIONS = FRAMEWORKS.map((framework) => `.${framework}`);

/** Undefined unless the file is a component. */
export function frameworkOf(path: string): Framework | undefined {
  return FRAMEWORKS.find((framework) => path.endsWith(`.${framework}`));
}

/** `CartRow` for `cart-row`. */
export function pascalCase(name: string): string {
  return name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** The globals that every runtime has. Reading another, such as `window`, may throw. */
export const GLOBALS = wordSet(`
  undefined NaN Infinity globalThis console process Object Function Array String Number Boolean BigInt Symbol Math JSON
  Date RegExp Map Set WeakMap WeakSet Promise Proxy Reflect Error TypeError RangeError SyntaxError Uint8Array`);

// The next four start placeholder specifiers, which the linker resolves.

/** A name that the file uses and does not declare: `<auto>useCart`. `*` stands for any name. */
export const AUTO_IMPORT = '<auto>';
/** A tag that the file does not import: `<component>CartRow`. `*` stands for any tag. */
export const AUTO_COMPONENT = '<component>';
/** A file that a template, a style or a decorator names: `<file>./logo.png`. */
export const NAMED_FILE = '<file>';
/** A module whose types Vue's compiler reads: `<prop types>./props`. */
export const PROP_TYPES = '<prop types>';

/** A placeholder specifier for the import that the compiler adds to a file with JSX. The linker resolves it. */
export const JSX_RUNTIME = '<jsx runtime>';

/** The variables that JSX may use without naming them: `<a />` becomes `React.createElement('a')` or `h('a')`. */
export const JSX_FACTORIES = ['React', 'h', 'jsx', 'createElement', 'Fragment'];

/** The start of the specifier that stands for `new Worker(…)`. The script's file name follows, if the call has it. */
export const WORKER = '<worker>';

/** The runtimes that the text's pragmas choose: `preact/jsx-runtime` for `// @jsxImportSource preact`. */
export function jsxRuntimesIn(text: string): string[] {
  return [...text.matchAll(/@jsxImportSource\s+([^\s*]+)/g)].map(([, source]) => `${source}/jsx-runtime`);
}

export const DECLARATION_FILE = /\.d\.[cm]?ts$/;

/** `cart.test.ts`, `cart_spec.js`, `cart-test.js`, `cart.e2e-spec.ts` or `test.js`. */
export function isTestName(path: string): boolean {
  return /(?:[._](?:test|spec)|-test|\.e2e-spec|(?:^|\/)test)\.[cm]?[jt]sx?$/.test(path);
}

/** `cart.test-d.ts` for vitest and tsd, or `cart.tst.ts` for TSTyche. */
export function isTypeTest(path: string): boolean {
  return /\.(?:(?:test|spec)-d|tst)\.[cm]?tsx?$/.test(path);
}

/** `vitest.config.ts`, `vitest.unit.config.ts`, `jest-e2e.json`, `.mocharc.yml`. */
const RUNNER_CONFIG = anyOf(
  /(?:^|\/)(?:vite|vitest|jest|playwright|ava)\.(?:[\w-]+\.)?(?:config|workspace)(?:\.[\w-]+)?\.(?:[cm]?[jt]s|json)$/,
  /(?:^|\/)(?:jest[\w.-]*\.json|\.mocharc\.\w+)$/,
);

export function isRunnerConfig(path: string): boolean {
  return RUNNER_CONFIG.test(path);
}
