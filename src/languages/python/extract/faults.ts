// Mistakes that stop Python from compiling a file, but that the grammar lets pass.
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Walk } from './walk.ts';

export function checkBlock(walk: Walk, block: Syntax): void {
  const leading = block.children.filter((_, index) => index === 0 || block.after(index - 1) !== ';');
  const indents = new Set(leading.map((statement) => statement.start - walk.lines.startOf(walk.lineOf(statement))));
  if (indents.size > 1 || leading.length === 0) fault(walk, 'wrong indentation', block);
  const outdated = block.ofType('print_statement') ?? block.ofType('exec_statement');
  if (outdated && !outdated.ofType('chevron')) fault(walk, 'a Python 2 statement', outdated);
}

export function checkAwait(walk: Walk, node: Syntax): void {
  if (walk.function?.signature?.async === false && walk.scope === walk.context.outerScope)
    fault(walk, '"await" outside an async function', node);
}

function fault(walk: Walk, what: string, node: Syntax): void {
  walk.facts.problem ??= `there is ${what} on or below line ${walk.lineOf(node)}`;
}
