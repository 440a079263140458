// Reads the structure of a TypeScript or JavaScript file, or of a component.
import type * as t from '@babel/types';
import type { FileFacts } from '../../../facts/file-facts.ts';
import type { Structure, Token } from '../../../facts/structure.ts';
import { directiveTokens } from '../../shared/directives.ts';
import { statementAt } from '../../shared/statements.ts';
import { spanOf } from '../../shared/walk-state.ts';
import { type Component, parseComponent } from '../components/index.ts';
import { frameworkOf } from '../names.ts';
import { trees } from '../parse.ts';
import { statementsOf } from './statements.ts';
import { tokensOf } from './tokens.ts';

/** `// @ts-expect-error`, `/// <reference types="node" />`. */
const FOR_TYPE_CHECKER = /@ts-|^\/\/\/ <reference/;

export function readStructure(path: string, text: string, facts: FileFacts): Structure {
  const framework = frameworkOf(path);
  if (framework) return componentStructure(parseComponent(framework, text), text, facts);
  const file = trees.take(path, text);
  return { tokens: scriptTokens(file, text, facts), statements: statementsOf(file.program) };
}

/**
 * The compiler makes one function of the markup and the top-level code, so the file is one statement. The markup is
 * compared as text, since its comments and white space can be rendered.
 */
function componentStructure({ scripts }: Component, text: string, facts: FileFacts): Structure {
  const markupBefore = (index: number): Token => {
    const [offset, end] = [scripts[index - 1]?.span[1] ?? 0, scripts[index]?.span[0] ?? text.length];
    return { offset, text: text.slice(offset, end).trim().replaceAll('\r\n', '\n'), kind: 'code' };
  };
  const tokens = scripts.flatMap(({ file }, index) => [markupBefore(index), ...scriptTokens(file, text, facts)]);
  return {
    tokens: [...tokens, markupBefore(scripts.length)],
    statements: [statementAt([0, text.length], { onLoad: 'runs' })],
  };
}

function scriptTokens({ program, comments }: t.File, text: string, facts: FileFacts): Token[] {
  return [...tokensOf(program), ...directiveTokens(text, (comments ?? []).map(spanOf), facts, FOR_TYPE_CHECKER)];
}
