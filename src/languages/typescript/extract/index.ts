// Turns one TypeScript or JavaScript file into facts.
import type * as t from '@babel/types';
import type { FileFacts } from '../../../facts/file-facts.ts';
import { anyOf } from '../../../support/name-lists.ts';
import { fatalError, parseProgram } from '../parse.ts';
import { spanOf } from '../syntax.ts';
import { declareCommonJs } from './commonjs.ts';
import { recordRenamedSpawner } from './spawns.ts';
import { walkBlock } from './statements.ts';
import { Walk } from './walk.ts';

/** Comments that a compiler, bundler, runner or coverage tool acts on. */
const DIRECTIVE = anyOf(
  /^[\s*]*(?:@ts-|(?:istanbul|c8|v8) ignore|node:coverage|webpack[A-Z]|\/ <(?:reference|amd))/,
  /@(?:jsx|flow\b|(?:vitest|jest)-environment|vite-ignore)/,
  /[@#]__(?:PURE|NO_SIDE_EFFECTS)__/,
);

/** White space up to the next thing, unless a blank line lies between. */
const GAP = /[ \t]*(?:\r?\n[ \t]*)?/y;

export function extract(path: string, text: string, isTestCode: boolean): FileFacts {
  const file = parseProgram(path, text);
  const walk = new Walk(text, isTestCode);
  walk.facts.problem = fatalError(file);
  walk.hasInSourceTests = text.includes('import.meta.vitest');
  for (const comment of file.comments ?? []) recordComment(walk, comment, text);
  declareCommonJs(walk);
  walk.inScope(() => {
    walk.functionScope = walk.scope;
    walkBlock(walk, file.program.body);
  });
  recordRenamedSpawner(walk);
  return walk.facts;
}

function recordComment(walk: Walk, comment: t.Comment, text: string): void {
  const span = spanOf(comment);
  if (!DIRECTIVE.test(comment.value)) walk.facts.comments.push(span);
  if (comment.value.includes('@jsx')) walk.pragmas += `${comment.value}\n`;
  GAP.lastIndex = span[1];
  GAP.test(text);
  walk.commentBefore.set(GAP.lastIndex, comment);
}
