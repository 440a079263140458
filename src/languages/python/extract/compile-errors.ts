// Mistakes that stop Python from compiling a file, but that tree-sitter's grammar accepts.
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Walk } from './walk.ts';

/** Reports a block that is empty or unevenly indented, or that has a Python 2 statement: `print "a"`. */
export function checkBlock(walk: Walk, block: Syntax): void {
  // In `a(); b()`, only the first statement starts a line.
  const leading = block.children.filter((_, index) => index === 0 || block.after(index - 1) !== ';');
  const before = (node: Syntax): string => node.slice(walk.lines.startOf(walk.lineOf(node)), node.start);
  // A form feed restarts the count of indentation.
  const indents = new Set(leading.map((statement) => before(statement).replace(/^.*\f/, '').length));
  if (indents.size > 1 || leading.length === 0) reportProblem(walk, 'wrong indentation', block);
  const outdated = block.ofType('print_statement') ?? block.ofType('exec_statement');
  // `print >>out, "a"` is also a valid expression in Python 3.
  if (outdated && !outdated.ofType('chevron')) reportProblem(walk, 'a Python 2 statement', outdated);
}

/** Reports `await` directly in a plain `def`. A generator expression, which has its own scope, may contain one. */
export function checkAwait(walk: Walk, node: Syntax): void {
  if (walk.function?.signature?.async === false && walk.scope === walk.context.outerScope)
    reportProblem(walk, '"await" outside an async function', node);
}

/** Reports `def f(a=1, b)`. After `*`, parameters may have defaults in any order. */
export function checkParameters(walk: Walk, definition: Syntax): void {
  let followsDefault = false;
  for (const parameter of definition.get('parameters')?.children ?? []) {
    if (parameter.text.startsWith('*')) return;
    if (parameter.get('value')) followsDefault = true;
    else if (followsDefault && parameter.type !== 'positional_separator')
      reportProblem(walk, 'a parameter with no default after one with a default', parameter);
  }
}

function reportProblem(walk: Walk, what: string, node: Syntax): void {
  walk.facts.problem ??= `there is ${what} on or below line ${walk.lineOf(node)}`;
}
