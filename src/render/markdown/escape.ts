// Users' text in Markdown. It always goes in a code span: a backslash would stop `*` and `<b>`,
// but not GitHub's own links, which notify `@name` and leave a backlink on `#26`.
import { printable, shortened } from '../printable.ts';

const MAX_NAME_LENGTH = 300;
const MAX_PROSE_LENGTH = 1000;

/** Words and figures that mean nothing to Markdown or to GitHub. `camelCase` is taken for a name. */
const PLAIN_WORD = /^(?:\p{L}\p{Ll}*(?:['-]\p{Ll}+)*|\p{Lu}+|\d+(?:[.,-]\d+)*%?|[→·…]|)$/u;

/** A word, apart from the brackets and punctuation of the sentence around it. */
const WORD_IN_SENTENCE = /^(\(?)(.*?(?:\(\))?)(\)?[.,;:]?)$/su;

export function code(text: string): string {
  const content = shortened(printable(text), MAX_NAME_LENGTH) || ' ';
  const fence = '`'.repeat(longestBacktickRun(content) + 1);
  // Markdown drops one space from each end, unless there is nothing else.
  const padding = /^[` ]|[` ]$/.test(content) && /[^ ]/.test(content) ? ' ' : '';
  return `${fence}${padding}${content}${padding}${fence}`;
}

/** A plain-text sentence that may quote the user. `names`, and every word that is not plain, become code. */
export function prose(text: string, names: readonly string[] = []): string {
  const words = shortened(printable(text), MAX_PROSE_LENGTH).trim().split(/ +/);
  const marked = words.map((word) => {
    const [, before = '', core = '', after = ''] = WORD_IN_SENTENCE.exec(word) ?? [];
    return PLAIN_WORD.test(core) && !names.includes(core) ? word : `${before}${code(core)}${after}`;
  });
  // At the start of a list item, "1." would open a list of its own.
  return marked.join(' ').replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

export function codeBlock(language: string, text: string): string {
  const fence = '`'.repeat(Math.max(longestBacktickRun(text) + 1, 3));
  return `${fence}${language}\n${text}\n${fence}`;
}

/** A `|` ends a cell even inside a code span. */
export function tableCell(markdown: string): string {
  return markdown.replaceAll('|', '\\|');
}

/** A repository path as part of a link's address. */
export function urlPath(path: string): string {
  const bytes = Buffer.from(path).toString('latin1');
  return bytes.replace(/[^\w./-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
