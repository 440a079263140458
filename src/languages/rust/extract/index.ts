// Turns one Rust file into facts.
import { MODULE_CONTAINER } from '../../../facts/ids.ts';
import type { Extractor } from '../../language.ts';
import { parse, trees } from '../parser.ts';
import { isTestOnly, itemsOf, requiredFeatures } from './attributes.ts';
import { docsThatMacrosRead } from './doc-comments.ts';
import { walkDoctests, walkIncludedDocs } from './doctests.ts';
import { walkItems } from './items.ts';
import { callsNamedMethod } from './macro-items.ts';
import { Walk } from './walk.ts';

/** Comments that a coverage tool obeys: `// LCOV_EXCL_LINE`. */
const DIRECTIVE = /\b(?:LCOV|GRCOV)_EXCL_/;

export const extract: Extractor = (path, text, isTestCode) => {
  const walk = new Walk(text, isTestCode, trees.parse(path, text), parse);
  // `src/cmd/build.rs` is an ordinary module.
  walk.isBuildScript = /(?:^|\/)build\.rs$/.test(path) && /\bfn main\b/.test(text);
  const { root, comments } = walk.tree;
  const attributes = root.children.filter(({ type }) => type === 'inner_attribute_item');
  if (isTestOnly(attributes)) walk.unit.testCode = true;
  walk.facts.features = requiredFeatures(attributes);
  for (const macro of root.children.filter(callsNamedMethod)) walk.methodMacros.add(macro.get('name')?.text ?? '');
  walkItems(walk, itemsOf(root.children), MODULE_CONTAINER);
  walkIncludedDocs(walk, text);
  const readByMacros = docsThatMacrosRead(root, comments);
  const examples = walkDoctests(walk, comments);
  walk.facts.comments = comments
    .filter((comment) => !examples.has(comment) && !DIRECTIVE.test(comment.text) && !readByMacros.has(comment))
    .map(({ span }) => span);
  return walk.facts;
};
