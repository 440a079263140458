// Reads the structure of a Python file.
import type { FileFacts } from '../../../facts/file-facts.ts';
import type { Structure } from '../../../facts/structure.ts';
import { directiveTokens } from '../../shared/directives.ts';
import { trees } from '../parser.ts';
import { statementsOf } from './statements.ts';
import { tokensOf } from './tokens.ts';

/** `# type: ignore`. */
const FOR_TYPE_CHECKER = /^#\s*type:/;

export function readStructure(path: string, text: string, facts: FileFacts, isTestCode: boolean): Structure {
  const tree = trees.take(path, text);
  const comments = tree.comments.map(({ span }) => span);
  return {
    tokens: [...tokensOf(text, tree), ...directiveTokens(text, comments, facts, FOR_TYPE_CHECKER)],
    statements: statementsOf(tree.root, isTestCode),
  };
}
