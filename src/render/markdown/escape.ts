// Escapes the user's text for Markdown by putting it in code spans. Backslashes would escape `*` and `<b>`, but GitHub
// would still notify `@name` and link `#26`.
import { printable, shortened } from '../printable.ts';

const MAX_NAME_LENGTH = 300;
const MAX_PROSE_LENGTH = 1000;

/** Words and numbers that need no escaping. A word such as `camelCase` does not match, so it is shown as code. */
const PLAIN_WORD = /^(?:\p{L}\p{Ll}*(?:['-]\p{Ll}+)*|\p{Lu}+|\d+(?:[.,-]\d+)*%?|[→·…]|)$/u;

/** A word, or a command that the sentence has put in backticks, with the punctuation around it. */
const WORD = /\(?`[^`]+`\)?[.,;:]?(?= |$)|[^ ]+/gu;

/** Separates a word from the punctuation around it: `(total()),` gives `(`, `total()` and `),`. */
const WORD_IN_SENTENCE = /^(\(?)(.*?(?:\(\))?)(\)?[.,;:]?)$/su;

/** A code span that shows `text` literally, shortened if it is very long. */
export function code(text: string): string {
  const content = shortened(printable(text), MAX_NAME_LENGTH) || ' ';
  const fence = '`'.repeat(longestBacktickRun(content) + 1);
  // Markdown drops one space from each end, unless there is nothing else.
  const padding = /^[` ]|[` ]$/.test(content) && /[^ ]/.test(content) ? ' ' : '';
  return `${fence}${padding}${content}${padding}${fence}`;
}

/** Escapes a sentence that may contain the user's text. `names`, and all words but plain ones, become code spans. */
export function prose(text: string, names: readonly string[] = []): string {
  const words = shortened(printable(text), MAX_PROSE_LENGTH).trim().match(WORD) ?? [];
  const marked = words.map((word) => {
    const [, before = '', core = '', after = ''] = WORD_IN_SENTENCE.exec(word) ?? [];
    if (PLAIN_WORD.test(core) && !names.includes(core)) return word;
    return `${before}${code(core.replace(/^`([^`]+)`$/, '$1'))}${after}`;
  });
  // At the start of a list item, "1." would start a nested list.
  return marked.join(' ').replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

export function codeBlock(language: string, text: string): string {
  const fence = '`'.repeat(Math.max(longestBacktickRun(text) + 1, 3));
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Escapes `|`, which ends a table cell even inside a code span. */
export function tableCell(markdown: string): string {
  return markdown.replaceAll('|', '\\|');
}

/** Percent-encodes a path for a link. Unlike `encodeURI`, it also encodes `#`, `?` and the `)` that would end it. */
export function urlPath(path: string): string {
  const bytes = Buffer.from(path).toString('latin1');
  return bytes.replace(/[^\w./-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
