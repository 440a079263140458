// Reads the structure of a Go file.
import type { FileFacts } from '../../../facts/file-facts.ts';
import type { Structure, Token } from '../../../facts/structure.ts';
import { directiveTokens } from '../../shared/directives.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { nameToken, type TokenRules, treeTokens } from '../../shared/tree-sitter/tokens.ts';
import { trees } from '../parser.ts';
import { isStringLiteral, specsOf } from '../syntax.ts';
import { statementsOf } from './statements.ts';

const RULES: TokenRules = {
  // Go drops the carriage returns of a raw string.
  special: (node) =>
    isStringLiteral(node) || node.type === 'rune_literal'
      ? [{ offset: node.start, text: node.text.replaceAll('\r', ''), kind: 'code' }]
      : null,
  typeOf: ({ type }) => (type === 'parenthesized_expression' || type.endsWith('_spec_list') ? null : type),
  // The semicolons of `for ; ok; {` need not be kept, since each part has its field's name.
  punctuation: (text) => text.replace(/[,;]/g, ''),
  isName: ({ type }) => /^(?:type_|package_)?identifier$/.test(type),
};

export function readStructure(path: string, text: string, facts: FileFacts): Structure {
  const tree = trees.take(path, text);
  const comments = tree.comments.map(({ span }) => span);
  const constants = tree.root.children.filter(({ type }) => type === 'const_declaration');
  return {
    tokens: [
      ...treeTokens(text, tree, RULES),
      ...constants.flatMap(impliedTokens),
      ...directiveTokens(text, comments, facts, null),
    ],
    statements: statementsOf(tree),
  };
}

/** A constant's value also depends on its place in the group if it uses `iota`, and on the expression that it repeats. */
function impliedTokens(declaration: Syntax): Token[] {
  return specsOf(declaration).flatMap(({ node, source, index }): Token[] => {
    const parts = source.children.filter(({ field }) => field !== 'name');
    const inside = parts.flatMap((part) => part.descendants());
    const place = inside.some(({ type }) => type === 'iota') ? `${index}` : '';
    const repeated = node === source ? '' : parts.map(({ text }) => text.replace(/\s/g, '')).join();
    const names = node === source ? [] : inside.filter(RULES.isName);
    const offset = node.start;
    return [
      { offset, text: `${place} ${repeated}`, kind: 'code' },
      ...names.map((name) => ({ ...nameToken(name), offset })),
    ];
  });
}
