// Reads the structure of a Rust file.
import type { FileFacts } from '../../../facts/file-facts.ts';
import type { Structure, Token } from '../../../facts/structure.ts';
import { directiveTokens } from '../../shared/directives.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { type TokenRules, treeTokens } from '../../shared/tree-sitter/tokens.ts';
import { parse } from '../parser.ts';
import { statementsOf } from './statements.ts';

/** The comma makes a tuple in `(a,)`, and a macro may not accept one that rustfmt would add elsewhere. */
const KEEPS_COMMAS = /^(?:tuple_(?:expression|type|pattern)|token_\w+)$/;

const RULES: TokenRules = {
  special: (node) => (/(?:string|char)_literal$/.test(node.type) ? literalTokens(node) : null),
  typeOf: ({ type }) => type,
  punctuation: (text, { type }) => (KEEPS_COMMAS.test(type) ? text : text.replaceAll(',', '')),
  isName: ({ type }) => /^(?:type_|shorthand_field_)?identifier$/.test(type),
};

export function readStructure(_path: string, text: string, facts: FileFacts): Structure {
  const tree = parse(text);
  const comments = tree.comments.map(({ span }) => span);
  return {
    tokens: [...treeTokens(text, tree, RULES), ...directiveTokens(text, comments, facts, null)],
    statements: statementsOf(tree.root),
  };
}

/** A format string can name a constant: `"{LIMIT}"`. */
function literalTokens({ start: offset, text }: Syntax): Token[] {
  const names = text.match(/(?<=\{)\w+/g) ?? [];
  return [
    { offset, text: text.replaceAll('\r\n', '\n'), kind: 'code' },
    ...names.map((name): Token => ({ offset, text: name, kind: 'name' })),
  ];
}
