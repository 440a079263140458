// The tokens of Python code, without what a formatter changes: quotes, parentheses, commas and indentation.
import type { Token } from '../../../facts/structure.ts';
import type { Parsed, Syntax } from '../../shared/tree-sitter/syntax.ts';
import { nameToken, treeTokens } from '../../shared/tree-sitter/tokens.ts';
import { hasPlainDecorators, isForTypeChecker } from './load-effects.ts';

const SAME_TYPES: Record<string, string | null> = {
  parenthesized_expression: null,
  expression_list: 'tuple',
  pattern_list: 'tuple_pattern',
};

export function tokensOf(text: string, tree: Parsed): Token[] {
  const all = tree.root.descendants();
  const docstrings = new Set(all.filter((node) => node.ofType('function_definition')).flatMap(plainDocstringsIn));
  const inAnnotation = new Set(all.filter(({ type }) => type === 'type').flatMap(stringsInAnnotation));
  return treeTokens(text, tree, {
    special(node) {
      const offset = node.start;
      if (isForTypeChecker(node)) return [{ offset, text: node.text.replace(/\s+/g, ' '), kind: 'type' }];
      if (docstrings.has(node)) return [{ offset, text: docstringText(node.text), kind: 'documentation' }];
      if (node.field === 'superclasses' && node.children.length === 0) return [];
      return node.type === 'string' ? stringTokens(node, inAnnotation.has(node)) : null;
    },
    typeOf: ({ type }) => (Object.hasOwn(SAME_TYPES, type) ? (SAME_TYPES[type] ?? null) : type),
    // The comma makes a tuple in `a[1,]` and `(a,) = b`. Elsewhere the tree shows whether there is one.
    punctuation: (between, { type, children }) =>
      between.replace(hasSingleItem(type, children) ? /[\\();]/g : /[\\();,]/g, ''),
    isName: ({ type, field }) => type === 'identifier' && field !== 'attribute',
  });
}

function hasSingleItem(type: string, children: readonly Syntax[]): boolean {
  if (type === 'subscript') return children.length === 2;
  return children.length === 1 && /^(?:tuple_pattern|pattern_list|type_parameter|case_clause)$/.test(type);
}

/**
 * The docstrings of the functions directly inside the node, except those that are part of the program: an example that
 * doctest runs, or the help text of a function under `@click.command()`.
 */
function plainDocstringsIn(parent: Syntax): Syntax[] {
  if (parent.type === 'decorated_definition' && !hasPlainDecorators(parent)) return [];
  return parent.children.flatMap((node) => {
    const first = node.type === 'function_definition' ? node.get('body')?.children[0] : undefined;
    const isString = first?.type === 'expression_statement' && first.children.every(isPlainString);
    return isString && !first.text.includes('>>>') ? first : [];
  });
}

/** Its lines without their common indentation. A tool that parses a docstring depends on what is left. */
function docstringText(written: string): string {
  const text = written.replace(/^\w*["']{1,3}|["']{1,3}$/g, '').trim();
  const [first, ...lines] = text.split('\n').map((line) => line.trimEnd());
  const indent = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), text.length);
  return [first, ...lines.map((line) => line.slice(indent))].join('\n');
}

function isPlainString(node: Syntax): boolean {
  return node.type === 'string' && !node.ofType('interpolation');
}

/** An annotation inside another is left to the outer one, so that the cost stays linear. */
function stringsInAnnotation(node: Syntax): Syntax[] {
  if (node.type === 'string') return [node];
  return node.children.flatMap((child) => (child.type === 'type' ? [] : stringsInAnnotation(child)));
}

/** One token for the string's value, and one for each variable in an f-string or in an annotation such as `"Cart"`. */
function stringTokens(node: Syntax, isAnnotation: boolean): Token[] {
  const [opening = '', closing = ''] = [node.children[0]?.text, node.children.at(-1)?.text];
  const prefix = [...opening.toLowerCase().replace(/["'u]/g, '')].sort().join('');
  const written = node.text.slice(opening.length, node.text.length - closing.length).replace(/\r\n/g, '\n');
  const value = prefix.includes('r') ? written : written.replace(/\\(["'])|\\./gs, (all, quote) => quote ?? all);
  const words = isAnnotation ? (value.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? []) : [];
  return [
    { offset: node.start, text: `${prefix}"${value}`, kind: 'code' },
    ...words.map((text): Token => ({ offset: node.start, text, kind: 'name' })),
    ...node
      .descendants()
      .filter(({ type }) => type === 'identifier')
      .map(nameToken),
  ];
}
