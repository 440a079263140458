// Finds a test file's imports and strings by searching its text, which is much faster than parsing it. The result only
// decides whether the file is parsed, so it may have too much, such as an import in a comment, but never too little.

import type { FileFacts } from '../../facts/file-facts.ts';
import { unique } from '../../support/collections.ts';
import { FactsBuilder } from '../shared/facts-builder.ts';
import { environmentsIn } from './environments.ts';
import {
  FOLDER_READER_NAME,
  GLOB_LOADERS,
  GLOB_MODULE,
  GLOB_NAME,
  GLOBAL_SPAWNERS,
  HOOKS,
  LOADERS,
  MODULE_MOCKS,
  PROCESS_MODULES,
  SPAWNER_NAME,
  TEXT_READER_NAME,
} from './loaders.ts';
import { isTestName, JSX_RUNTIME, jsxRuntimesIn } from './names.ts';

/** A line such as `it('adds', () => {`. */
const DECLARES_TEST = /^[ \t]*(?:it|test)\(['"`].*(?:=>|function)/m;
const DECLARES_HOOK = new RegExp(`\\b(?:${HOOKS.join('|')})\\b`);

/** The callee of a call that loads a module: `import`, `require`, `vi.mock`. */
const LOADING_CALL = `\\b(?:import|${[...LOADERS, ...MODULE_MOCKS].map(chainPattern).join('|')})\\s*`;
/** A quoted string with no escapes. */
const SPECIFIER = String.raw`(?:'([^'\\\n]*)'|"([^"\\\n]*)")`;
/** `from './a'`, `import './a'` and `require('./a')`. The specifier is in whichever group matched. */
const IMPORT = new RegExp(String.raw`\b(?:from|import)\s*(?=${SPECIFIER})|${LOADING_CALL}\(\s*(?=${SPECIFIER})`, 'g');

/** Each name in those chains on its own: `vi`, `mock`, `glob`. */
const CHAIN_WORDS = unique(
  [...LOADERS, ...MODULE_MOCKS, ...GLOB_LOADERS, ...GLOBAL_SPAWNERS].flatMap((chain) => chain.split('.')),
).map(chainPattern);

/** Syntax that may load, start or read files that `IMPORT` would not find. A file that has any gets no outline. */
const NEEDS_PARSING = new RegExp(
  [
    // A loader that is not simply called with a literal: `require(name)`, `require?.('./a')`, `vi.importActual<A>(…)`.
    String.raw`${LOADING_CALL}(?:\((?!\s*${SPECIFIER}\s*[,)])|[<!?)]|as\b)`,
    // A comment in the middle of the syntax: `from /* why */ './a'`.
    String.raw`\b(?:from|Worker|${SPAWNER_NAME}|${CHAIN_WORDS.join('|')})\s*(?:\??\.\s*)?/[/*]`,
    // An escape in a specifier, or one that `ESCAPE` does not decode: `\u{61}`, or a backslash that ends a line.
    String.raw`\b(?:from|import)\s*['"][^'"\n]*\\|\\u\{|\\\r?\n`,
    // A loader in parentheses, in a cast or with a computed member: `(require as any)('./a')`, `vi['mock']('./a')`.
    String.raw`\b(?:require|vi|jest)\s*(?:[)[!]|as\b)`,
    // `execSync('tool')` but not `pattern.exec(text)`, `new Worker(url)`, and `createRequire(url)`.
    String.raw`(?<![\w/\]]\.)\b${SPAWNER_NAME}\s*[()<\`!?]|Worker\s*[()<]|\bcreateRequire\b`,
    // A read of a file or a folder, and the start of a path that another function may be given to read.
    String.raw`\b(?:${TEXT_READER_NAME}|${FOLDER_READER_NAME}|${GLOB_NAME})\b|['"](?:${GLOB_MODULE})['"]|[?&]raw\b`,
    String.raw`\b__(?:dir|file)name\b|\bimport\s*\.\s*meta\b(?!\.env\b)|${chainPattern('require.resolve')}`,
    // `import.meta.glob(…)` and `Bun.spawn(…)`.
    ...[...GLOB_LOADERS, ...GLOBAL_SPAWNERS].map(chainPattern),
  ].join('|'),
);

/** A string literal, or a literal part of a template, that has no white space in it. */
const STRING = /['"`}]([^\s'"`{}]+?)(?=['"`]|\$\{)/g;
/** `\x7a`, `\u007a`, `\172`, or a backslash before any other character. */
const ESCAPE = /\\(?:x(\w\w)|u(\w{4})|([0-7]{1,3})|(.))/g;

/** Approximate facts of a test file, with one placeholder for all its tests. Null if the file has to be parsed. */
export function outline(path: string, text: string): FileFacts | null {
  if (!isTestName(path) || !DECLARES_TEST.test(text) || NEEDS_PARSING.test(text)) return null;
  const specifiers = new Set([...text.matchAll(IMPORT)].map((groups) => groups.slice(1).join('')));
  if ([...specifiers].some((specifier) => PROCESS_MODULES.test(specifier))) return null;
  // Any file but a `.ts` one may contain JSX, and so import a JSX runtime.
  if (!/\.[cm]?ts$/.test(path)) for (const runtime of [JSX_RUNTIME, ...jsxRuntimesIn(text)]) specifiers.add(runtime);

  for (const environment of environmentsIn(text)) specifiers.add(environment);

  const builder = new FactsBuilder('', true);
  for (const specifier of specifiers) builder.import('module', specifier);
  for (const [, string = ''] of text.matchAll(STRING)) builder.string(string.replace(ESCAPE, decodeEscape));
  const location = builder.locationAt('', [0, 0], 0);
  builder.inUnit({ kind: 'test', container: null, ...location }, () => {});
  if (DECLARES_HOOK.test(text)) builder.inUnit({ kind: 'hook', ...location }, () => {});
  return builder.facts;
}

function decodeEscape(_: string, hex?: string, unicode?: string, octal?: string, other?: string): string {
  return other ?? String.fromCharCode(Number.parseInt(octal ?? hex ?? unicode ?? '', octal ? 8 : 16));
}

/** A pattern for a chain such as `vi.mock` that allows white space around each dot, and `?.` in its place. */
function chainPattern(chain: string): string {
  return chain.replace('$', '\\$').replaceAll('.', String.raw`\s*\??\.\s*`);
}
