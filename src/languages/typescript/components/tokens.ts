// Splits the JavaScript inside a template's braces just far enough to find where it ends.
import { wordSet } from '../../../support/name-lists.ts';

export interface CodeToken {
  text: string;
  offset: number;
}

/** Reads the markup that starts at an offset and returns its end, or returns null if there is none. */
export type SkipMarkup = (offset: number) => number | null;

const SPACE = /(?:\s|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))*/y;
const WORD = /[\p{ID_Continue}$]+/uy;
const STRING = /'(?:[^'\\\n]|\\\r?[\s\S])*'|"(?:[^"\\\n]|\\\r?[\s\S])*"/y;
const REGEXP = /\/(?:[^/[\\\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//y;
/** From a backtick, or from the end of a substitution, to the next of either. */
const TEMPLATE_TEXT = /[`}](?:[^`\\$]|\\[\s\S]|\$(?!\{))*(?:`|\$\{)/y;
const OPERATOR = /\+\+|--|[\s\S]/y;
/** After these, a `/` starts a regular expression and a `<` starts markup. */
const BEFORE_OPERAND = wordSet('return typeof instanceof in of case else do void delete await yield new');

/**
 * The tokens from `start` that are outside all brackets, with the brackets themselves. The last is the `}` that ends the
 * code. Null if there is none.
 */
export function outerTokens(text: string, start: number, skipMarkup?: SkipMarkup): CodeToken[] | null {
  const tokens: CodeToken[] = [];
  const open: string[] = [];
  let expectsOperand = true;
  for (let offset = start; ; ) {
    offset += matchAt(SPACE, text, offset)?.length ?? 0;
    const markupEnd: number | null | undefined = expectsOperand && text[offset] === '<' ? skipMarkup?.(offset) : null;
    const token: string | null = markupEnd
      ? text.slice(offset, markupEnd)
      : tokenAt(text, offset, expectsOperand, open.at(-1));
    if (token === null) return null;
    if (token === '}' && open.length === 0) return [...tokens, { text: token, offset }];
    if (/^[)\]}]/.test(token)) open.pop();
    if (open.length === 0) tokens.push({ text: token, offset });
    const opens: boolean = /^[([{]$/.test(token) || (/^[`}]/.test(token) && token.endsWith('${'));
    if (opens) open.push(token.length > 1 ? '`' : token);
    // `total! / 2` and `count++ / 2` divide, as they would without the operator.
    if (!/^(?:!|\+\+|--)$/.test(token))
      expectsOperand = opens || BEFORE_OPERAND.has(token) || /^[^\p{ID_Continue}$)\]}]$/u.test(token);
    offset += token.length;
  }
}

function tokenAt(text: string, offset: number, expectsOperand: boolean, bracket: string | undefined): string | null {
  const first = text[offset];
  if (first === '`' || (first === '}' && bracket === '`')) return matchAt(TEMPLATE_TEXT, text, offset);
  if (first === '"' || first === "'") return matchAt(STRING, text, offset);
  if (first === '/' && expectsOperand) return matchAt(REGEXP, text, offset);
  return matchAt(WORD, text, offset) ?? matchAt(OPERATOR, text, offset);
}

/** `pattern` must be sticky. */
export function matchAt(pattern: RegExp, text: string, offset: number): string | null {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? null;
}
