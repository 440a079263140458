// What a test file may load and name, from a search of its text, which takes a small part of the time that parsing
// does. It only ever decides whether to parse the file, so it may find too much, as in comments, but never too little.

import type { FileFacts } from '../../facts/file-facts.ts';
import { unique } from '../../support/collections.ts';
import { FactsBuilder } from '../shared/facts-builder.ts';
import {
  GLOB_LOADERS,
  GLOBAL_SPAWNERS,
  HOOKS,
  LOADERS,
  MODULE_MOCKS,
  PROCESS_MODULES,
  SPAWNER_NAME,
} from './loaders.ts';
import { isTestName, JSX_RUNTIME, jsxRuntimesIn } from './names.ts';

const DECLARES_CASE = /^[ \t]*(?:it|test)\(['"`].*(?:=>|function)/m;
const DECLARES_HOOK = new RegExp(`\\b(?:${HOOKS.join('|')})\\b`);

const LOADING_CALL = `\\b(?:import|${[...LOADERS, ...MODULE_MOCKS].map(chainPattern).join('|')})\\s*`;
const SPECIFIER = String.raw`(?:'([^'\\\n]*)'|"([^"\\\n]*)")`;
const IMPORT = new RegExp(String.raw`\b(?:from|import)\s*(?=${SPECIFIER})|${LOADING_CALL}\(\s*(?=${SPECIFIER})`, 'g');

const CHAIN_WORDS = unique(
  [...LOADERS, ...MODULE_MOCKS, ...GLOB_LOADERS, ...GLOBAL_SPAWNERS].flatMap((chain) => chain.split('.')),
).map(chainPattern);

/** Each of these can lead to code that `IMPORT` would not find. */
const NEEDS_PARSING = new RegExp(
  [
    String.raw`${LOADING_CALL}(?:\((?!\s*${SPECIFIER}\s*[,)])|[<!?)]|as\b)`,
    String.raw`\b(?:from|Worker|${SPAWNER_NAME}|${CHAIN_WORDS.join('|')})\s*(?:\??\.\s*)?/[/*]`,
    String.raw`\b(?:from|import)\s*['"][^'"\n]*\\|\\u\{|\\\r?\n`,
    String.raw`\b(?:require|vi|jest)\s*(?:[)[!]|as\b)`,
    String.raw`(?<![\w/\]]\.)\b${SPAWNER_NAME}\s*[()<\`!?]|\bWorker\s*[()<]|\bcreateRequire\b`,
    ...[...GLOB_LOADERS, ...GLOBAL_SPAWNERS].map(chainPattern),
  ].join('|'),
);

/** All text between two quotes, or around the gaps of a template, that has no white space in it. */
const STRING = /['"`}]([^\s'"`{}]+?)(?=['"`]|\$\{)/g;
const ESCAPE = /\\(?:x(\w\w)|u(\w{4})|([0-7]{1,3})|(.))/g;

export function outline(path: string, text: string): FileFacts | null {
  if (!isTestName(path) || !DECLARES_CASE.test(text) || NEEDS_PARSING.test(text)) return null;
  const specifiers = new Set([...text.matchAll(IMPORT)].map((groups) => groups.slice(1).join('')));
  if ([...specifiers].some((specifier) => PROCESS_MODULES.test(specifier))) return null;
  if (!/\.[cm]?ts$/.test(path)) for (const runtime of [JSX_RUNTIME, ...jsxRuntimesIn(text)]) specifiers.add(runtime);

  const builder = new FactsBuilder('', true);
  for (const specifier of specifiers) builder.import('module', specifier);
  for (const [, string = ''] of text.matchAll(STRING)) builder.string(string.replace(ESCAPE, unescaped));
  const location = builder.locationAt('', [0, 0], 0);
  builder.inUnit({ kind: 'test', container: null, ...location }, () => {});
  if (DECLARES_HOOK.test(text)) builder.inUnit({ kind: 'hook', ...location }, () => {});
  return builder.facts;
}

function unescaped(_: string, short?: string, long?: string, octal?: string, other?: string): string {
  return other ?? String.fromCharCode(Number.parseInt(octal ?? short ?? long ?? '', octal ? 8 : 16));
}

/** `vi.mock`, however it is broken over lines. */
function chainPattern(chain: string): string {
  return chain.replace('$', '\\$').replaceAll('.', String.raw`\s*\??\.\s*`);
}
