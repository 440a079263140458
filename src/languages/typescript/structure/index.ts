// Reads the structure of a TypeScript or JavaScript file.
import type { FileFacts } from '../../../facts/file-facts.ts';
import type { Structure } from '../../../facts/structure.ts';
import { directiveTokens } from '../../shared/directives.ts';
import { spanOf } from '../../shared/walk-state.ts';
import { trees } from '../parse.ts';
import { statementsOf } from './statements.ts';
import { tokensOf } from './tokens.ts';

/** `// @ts-expect-error`, `/// <reference types="node" />`. */
const FOR_TYPE_CHECKER = /@ts-|^\/\/\/ <reference/;

export function readStructure(path: string, text: string, facts: FileFacts): Structure {
  const { program, comments } = trees.take(path, text);
  const directives = directiveTokens(text, (comments ?? []).map(spanOf), facts, FOR_TYPE_CHECKER);
  return { tokens: [...tokensOf(program), ...directives], statements: statementsOf(program) };
}
