// Turns one TypeScript or JavaScript file, or one component, into facts.
import type * as t from '@babel/types';
import type { FileFacts } from '../../../facts/file-facts.ts';
import { at } from '../../../support/collections.ts';
import { anyOf } from '../../../support/name-lists.ts';
import { spanOf } from '../../shared/walk-state.ts';
import { parseComponent } from '../components/index.ts';
import { environmentsIn } from '../environments.ts';
import { frameworkOf } from '../names.ts';
import { fatalError, trees } from '../parse.ts';
import { runsOnLoad } from '../structure/statements.ts';
import { useAutoImports } from './auto-imports.ts';
import { declareCommonJs } from './commonjs.ts';
import { divideStatements, walkComponent } from './components.ts';
import { recordRawImports } from './reads.ts';
import { recordIndirectSpawn } from './spawns.ts';
import { walkBlock } from './statements.ts';
import { Walk } from './walk.ts';
import { usesWorkerApi } from './workers.ts';

/** Comments that a compiler, bundler, runner or coverage tool obeys: `// @ts-ignore`, `// @jest-environment jsdom`. */
const DIRECTIVE = anyOf(
  /^[\s*]*(?:@ts-|(?:istanbul|c8|v8) ignore|node:coverage|webpack[A-Z]|\/ <(?:reference|amd))/,
  /@(?:jsx|flow\b|(?:vitest|jest)-environment|vite-ignore)/,
  /[@#]__(?:PURE|NO_SIDE_EFFECTS)__/,
);

/** White space with at most one line break. A comment with a blank line below it does not document what follows. */
const SPACE_AFTER_COMMENT = /[ \t]*(?:\r?\n[ \t]*)?/y;

export function extract(path: string, text: string, isTestCode: boolean, hasAutoImports = false): FileFacts {
  const framework = frameworkOf(path);
  const component = framework && parseComponent(framework, text);
  const scripts = component ? component.scripts.map(({ file }) => file) : [trees.parse(path, text)];
  const onLoad = component ? divideStatements(component).onLoad : at(scripts, 0).program.body;
  const walk = new Walk(text, isTestCode);
  walk.facts.problem = component?.problem ?? scripts.map(fatalError).find(Boolean);
  if (hasAutoImports) useAutoImports(walk);
  walk.hasInSourceTests = text.includes('import.meta.vitest');
  for (const comment of scripts.flatMap(({ comments }) => comments ?? [])) recordComment(walk, comment, text);
  declareCommonJs(walk);
  // The file's names get an inner scope, so that its own `const module = …` shadows the one of CommonJS.
  walk.inScope(() => {
    walk.functionScope = walk.scope;
    if (component) walkComponent(walk, component);
    else walkBlock(walk, onLoad);
  });
  for (const environment of environmentsIn(text)) walk.import('module', environment);
  recordIndirectSpawn(walk);
  recordRawImports(walk);
  walk.facts.runsOnLoad ||= runsOnLoad(onLoad);
  if (usesWorkerApi(text)) walk.facts.isWorker = true;
  return walk.facts;
}

function recordComment(walk: Walk, comment: t.Comment, text: string): void {
  const span = spanOf(comment);
  if (!DIRECTIVE.test(comment.value)) walk.facts.comments.push(span);
  if (comment.value.includes('@jsx')) walk.jsxPragmas += `${comment.value}\n`;
  SPACE_AFTER_COMMENT.lastIndex = span[1];
  SPACE_AFTER_COMMENT.test(text);
  walk.commentBefore.set(SPACE_AFTER_COMMENT.lastIndex, comment);
}
