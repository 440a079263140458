// Reads the structure of a Rust file.
import type { FileFacts } from '../../../facts/file-facts.ts';
import type { Structure, Token } from '../../../facts/structure.ts';
import { directiveTokens } from '../../shared/directives.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { type TokenRules, treeTokens } from '../../shared/tree-sitter/tokens.ts';
import { trees } from '../parser.ts';
import { statementsOf } from './statements.ts';

const RULES: TokenRules = {
  special: (node) => (/(?:string|char)_literal$/.test(node.type) ? literalTokens(node) : null),
  typeOf: (node, parent) => (isOptionalBlock(node, parent) ? null : node.type),
  punctuation: (text, node) => (needsCommas(node) ? text : text.replaceAll(',', '')),
  isName: ({ type }) => /^(?:type_|shorthand_field_)?identifier$/.test(type),
};

export function readStructure(path: string, text: string, facts: FileFacts): Structure {
  const tree = trees.take(path, text);
  const comments = tree.comments.map(({ span }) => span);
  return {
    tokens: [...treeTokens(text, tree, RULES), ...directiveTokens(text, comments, facts, null)],
    statements: statementsOf(tree.root),
  };
}

/** The comma makes a tuple in `(a,)`, and a macro may not accept one that rustfmt would add elsewhere. */
function needsCommas({ type, children }: Syntax): boolean {
  return type.startsWith('token_') || (children.length === 1 && /^tuple_(?:expression|type|pattern)$/.test(type));
}

/** rustfmt adds or removes the braces in `0 => { total(cart) }` and `|cart| { total(cart) }`, to fit the line. */
function isOptionalBlock({ type, children }: Syntax, parent: Syntax): boolean {
  if (type !== 'block' || (parent.type !== 'match_arm' && parent.type !== 'closure_expression')) return false;
  return children.length === 1 && !/_(?:statement|declaration|item)$/.test(children[0]?.type ?? '');
}

/** A format string can name a constant: `"{LIMIT}"`, `"{:WIDTH$}"`. */
function literalTokens({ start: offset, text }: Syntax): Token[] {
  const names = text.match(/(?<=\{)\w+|\b\w+(?=\$)/g) ?? [];
  return [
    { offset, text: text.replaceAll('\r\n', '\n'), kind: 'code' },
    ...names.map((name): Token => ({ offset, text: name, kind: 'name' })),
  ];
}
