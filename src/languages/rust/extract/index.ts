// Turns one Rust file into facts.
import grammarUrl from '@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm';
import { MODULE_CONTAINER } from '../../facts.ts';
import type { Extractor } from '../../language.ts';
import { loadParser } from '../../tree-sitter/parser.ts';
import { isTestOnly } from './attributes.ts';
import { walkDoctests } from './doctests.ts';
import { walkItems } from './items.ts';
import { callsNamedMethod } from './macros.ts';
import { Walk } from './walk.ts';

/** Comments that a coverage tool acts on. */
const DIRECTIVE = /\b(?:LCOV|GRCOV)_EXCL_/;

const parse = await loadParser(grammarUrl);

export const extract: Extractor = (_path, text, isTestCode) => {
  const walk = new Walk(text, isTestCode, parse);
  const { root, comments } = walk.tree;
  if (isTestOnly(root.children.filter(({ type }) => type === 'inner_attribute_item'))) walk.unit.testCode = true;
  for (const macro of root.children.filter(callsNamedMethod)) walk.methodMacros.add(macro.get('name')?.text ?? '');
  walkItems(walk, root.children, MODULE_CONTAINER);
  const examples = walkDoctests(walk, comments);
  walk.facts.comments = comments
    .filter((comment) => !examples.has(comment) && !DIRECTIVE.test(comment.text))
    .map(({ span }) => span);
  return walk.facts;
};
