// String literals, which may name a file, a folder or a method.
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { stringOf } from '../syntax.ts';
import { templateMembers } from '../templates.ts';
import type { Walk } from './walk.ts';

/** Every package is a folder with such a name, so `"list"` in a test would seem to name the code in `list/`. */
const PLAIN_WORD = /^[a-z][a-z\d_-]*$/;

/** A plain word counts only where it may be a path: in a top-level value, or in a file that lists folders. */
export function recordString(walk: Walk, node: Syntax): void {
  const text = stringOf(node) ?? '';
  walk.literal(node.span);
  if (!PLAIN_WORD.test(text) || walk.unit.kind === 'variable' || walk.listsFolders) walk.string(text);
  for (const name of templateMembers(text)) walk.string(name);
}

/** Records the plain words among the arguments of a function that takes paths: `filepath.Join(root, "migrations")`. */
export function recordPathWords(walk: Walk, args: readonly Syntax[]): void {
  for (const argument of args) walk.string(stringOf(argument) ?? '');
}
