// Turns one Go file into facts.
import type { Extractor } from '../../language.ts';
import { buildConstraintIn } from '../directives.ts';
import { isTestFile } from '../files.ts';
import { runsOnInitialisation } from '../initialisation.ts';
import { parse, trees } from '../parser.ts';
import { OWN_PACKAGE } from '../specifiers.ts';
import { walkDeclarations } from './declarations.ts';
import { Walk } from './walk.ts';

export const extract: Extractor = (path, text, isTestCode) => {
  const walk = new Walk(text, isTestCode, trees.parse(path, text), parse);
  const { facts, directives, imports, tree } = walk;
  const clause = tree.root.ofType('package_clause');
  facts.packageName = clause?.children[0]?.text ?? '';
  facts.buildConstraint = clause && buildConstraintIn(directives.above(clause));
  facts.runsOnLoad = runsOnInitialisation(tree.root, imports);
  for (const specifier of [OWN_PACKAGE, ...imports.map((each) => each.path)]) walk.import('module', specifier);
  walkDeclarations(walk, isTestFile(path));
  facts.comments = tree.comments.filter((comment) => !directives.all.has(comment)).map(({ span }) => span);
  return facts;
};
