// Writes one of tree-sitter's trees as tokens, leaving out comments and white space.
import type { Token } from '../../../facts/structure.ts';
import type { Parsed, Syntax } from './syntax.ts';

/** What a language's formatters may change without changing the program. */
export interface TokenRules {
  /** The tokens of a node that the language writes in its own way, such as a string. Null for any other node. */
  special(node: Syntax): Token[] | null;
  /** The type to record, if two types mean the same. Null for a node that only groups its child: `(a)`. */
  typeOf(node: Syntax, parent: Syntax): string | null;
  /** Removes optional punctuation from a piece of the node's text that lies outside its children. */
  punctuation(text: string, node: Syntax): string;
  isName(node: Syntax): boolean;
}

export function treeTokens(text: string, { root, comments }: Parsed, rules: TokenRules): Token[] {
  const code = withoutComments(text, comments);
  const tokens: Token[] = [];
  const write = (node: Syntax, parent: Syntax, field = node.field): void => {
    const special = rules.special(node);
    const type = rules.typeOf(node, parent);
    // A Python block starts where its first statement does, but is not part of that statement.
    const offset = node.children[0]?.start === node.start && node.type === 'block' ? parent.start : node.start;
    if (special) for (const token of special) tokens.push(token);
    else if (type === null) for (const child of node.children) write(child, node, field);
    else if (rules.isName(node)) tokens.push({ offset, text: `${field}:`, kind: 'code' }, nameToken(node));
    else {
      tokens.push({ offset, text: `${field}(${type}`, kind: 'code' });
      writeChildren(node, offset);
      tokens.push({ offset, text: ')', kind: 'code' });
    }
  };
  const writeChildren = (node: Syntax, offset: number): void => {
    const { children } = node;
    for (let index = 0; index <= children.length; index++) {
      const child = children[index];
      const between = code.slice(children[index - 1]?.end ?? node.start, child?.start ?? node.end).trim();
      const kept = between && rules.punctuation(between.replace(/\s+/g, ''), node);
      if (kept !== '') tokens.push({ offset, text: kept, kind: 'code' });
      if (child) write(child, node);
    }
  };
  for (const node of root.children) write(node, root);
  return tokens;
}

export function nameToken({ start, text }: Syntax): Token {
  return { offset: start, text, kind: 'name' };
}

/** The text with spaces in place of its comments. */
function withoutComments(text: string, comments: readonly Syntax[]): string {
  const pieces = comments.map(
    ({ start, end }, index) => text.slice(comments[index - 1]?.end ?? 0, start) + ' '.repeat(end - start),
  );
  return pieces.join('') + text.slice(comments.at(-1)?.end ?? 0);
}
