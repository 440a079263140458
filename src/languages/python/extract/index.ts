// Turns one Python file into facts.
import { MODULE_CONTAINER } from '../../../facts/ids.ts';
import type { Extractor } from '../../language.ts';
import { runsOnLoad } from '../../shared/statements.ts';
import { parse, trees } from '../parser.ts';
import { statementsOf } from '../structure/statements.ts';
import { declareNames } from './bindings.ts';
import { doctestImports } from './doctests.ts';
import { walkBlock } from './statements.ts';
import { Walk } from './walk.ts';

/** Comments that the interpreter, a type checker or a coverage tool obeys: `# coding: utf-8`, `# pragma: no cover`. */
const DIRECTIVE = /^#!|^#.*\bcoding[:=]|^#\s*(?:type:|pragma\b)/;

export const extract: Extractor = (path, text, isTestCode) => {
  const walk = new Walk(text, isTestCode, trees.parse(path, text), parse);
  const { root, comments } = walk.tree;
  walk.facts.doctestImports = doctestImports(text);
  walk.hasStarImport = /\bimport\s+\*/.test(text);
  walk.facts.comments = comments.filter((comment) => !DIRECTIVE.test(comment.text)).map((comment) => comment.span);
  declareNames(walk, root, MODULE_CONTAINER);
  walkBlock(walk, root);
  walk.facts.runsOnLoad = runsOnLoad(statementsOf(root, isTestCode));
  return walk.facts;
};
