// Python ignores the indentation of comments and of lines inside brackets, but tree-sitter's grammar can take either
// for the end of a block, and then reports an error in valid code:
//
//     def f():
//         return (a +
//       b)
import type { Parse } from '../../shared/tree-sitter/parser.ts';
import { Syntax } from '../../shared/tree-sitter/syntax.ts';

/**
 * A string, a comment, a bracket or a line break. A string that is never closed matches too, so no text is rescanned.
 */
const TOKEN = /("""|''')(?:\\.|.)*?(?:\1|$)|(["'])(?:\\\r?.|(?!\2)[^\n])*\2?|#[^\r\n]*|[()[\]{}\r\n]/gs;

/** A parser that tries again after a syntax error, with comments and the line breaks inside brackets blanked. */
export function withLogicalLines(parse: Parse): Parse {
  return (text, shift = 0) => {
    const asWritten = parse(text, shift);
    if (asWritten.errorAt === null) return asWritten;
    const comments: Syntax[] = [];
    let depth = 0;
    const joined = text.replace(TOKEN, (token: string, _triple, _single, offset: number) => {
      if ('([{'.includes(token)) depth++;
      else if (')]}'.includes(token)) depth--;
      const isComment = token.startsWith('#');
      const start = offset + shift;
      if (isComment) comments.push(new Syntax('comment', null, start, start + token.length, { text, shift }));
      return isComment || (depth > 0 && '\r\n'.includes(token)) ? ' '.repeat(token.length) : token;
    });
    const retried = parse(joined, shift);
    return retried.errorAt === null ? { ...retried, comments } : asWritten;
  };
}
