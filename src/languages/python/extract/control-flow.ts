// Branches, loops, `try`, `with` and `match`.
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { armChance, CHANCE } from '../../shared/chances.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { recordAssertCall } from './assertions.ts';
import { assignLeftSide, assignTarget, declareTarget } from './assignments.ts';
import { itemOf, read } from './expressions.ts';
import { walkBlock } from './statements.ts';
import { lastSegment, type Walk } from './walk.ts';

/** After `if done: return`, the rest of the block is less likely to run. */
const EXITS = new Set(['return_statement', 'raise_statement', 'continue_statement', 'break_statement']);

export function walkControlFlow(walk: Walk, node: Syntax): void {
  switch (node.type) {
    case 'if_statement':
      walkIf(walk, node);
      break;
    case 'for_statement':
    case 'while_statement':
      read(walk, node.get('condition'));
      if (node.type === 'for_statement') assignLeftSide(walk, node, itemOf(walk, node.get('right')));
      walk.branch(CHANCE.loop, () => walkBlock(walk, node.get('body')));
      walk.nested(CHANCE.otherwise, () => walkBlock(walk, node.get('alternative')?.get('body')));
      break;
    case 'try_statement':
      walkTry(walk, node);
      break;
    case 'with_statement':
      for (const item of node.ofType('with_clause')?.children ?? [])
        walkWithItem(walk, item.get('value'), node.get('body'));
      walkBlock(walk, node.get('body'));
      break;
    case 'match_statement':
      walkMatch(walk, node);
      break;
    case 'block':
    case 'ERROR':
      walkBlock(walk, node);
      break;
    default:
      read(walk, node);
  }
}

function walkIf(walk: Walk, node: Syntax): void {
  const condition = node.get('condition');
  const outer = walk.typesOnly;
  walk.implicit(read(walk, condition), '__bool__', node);
  walk.typesOnly ||= lastSegment(walk.dotted(condition)) === 'TYPE_CHECKING';
  // The body of `if __name__ == "__main__":` does not run on import, so it gets a low chance.
  const chance = /^__name__\s*==\s*.__main__.$/.test(condition?.text ?? '') ? CHANCE.handler : CHANCE.branch;
  const walkBody = (): void => walkBlock(walk, node.get('consequence'));
  // The body of `if TYPE_CHECKING:` never runs, so it goes in a unit that nothing refers to.
  if (walk.typesOnly)
    walk.inUnit({ kind: 'variable', ...walk.location('', node) }, (definingUnit) =>
      walk.within({ definingUnit }, walkBody),
    );
  else walk.branch(chance, walkBody);
  walk.typesOnly = outer;
  for (const clause of node.all('alternative')) {
    if (clause.type === 'elif_clause') walk.conditionally(CHANCE.otherwise, () => walkIf(walk, clause));
    else walk.nested(CHANCE.otherwise, () => walkBlock(walk, clause.get('body')));
  }
  if (EXITS.has(node.get('consequence')?.children.at(-1)?.type ?? '')) walk.afterEarlyExit();
}

function walkTry(walk: Walk, node: Syntax): void {
  const hasHandler = node.ofType('except_clause') !== undefined;
  walk.unit.catchesErrors ||= hasHandler;
  for (const clause of node.children) {
    if (clause.type === 'block' && hasHandler) walk.effects.insideTry(() => walkBlock(walk, clause));
    else if (clause.type.startsWith('except')) walk.branch(CHANCE.handler, () => walkHandler(walk, clause));
    else walkBlock(walk, clause.type === 'block' ? clause : clause.ofType('block'));
  }
}

/** In `except CartError as error:`, `error` is an instance of `CartError`. */
function walkHandler(walk: Walk, clause: Syntax): void {
  for (const caught of clause.children.filter(({ type }) => type !== 'block')) {
    const type = read(walk, caught.type === 'as_pattern' ? caught.children[0] : caught);
    assignTarget(walk, caught.get('alias'), walk.values.wrap('instance', type));
  }
  walkBlock(walk, clause.ofType('block'));
}

/** Walks one `manager as name` of a `with` statement, which calls the manager's `__enter__` and `__exit__`. */
function walkWithItem(walk: Walk, node: Syntax | undefined, body: Syntax | undefined): void {
  if (!node) return;
  if (node.type === 'parenthesized_expression' || node.type === 'tuple') {
    for (const child of node.children) walkWithItem(walk, child, body);
    return;
  }
  const opened = node.type === 'as_pattern' ? node.children[0] : node;
  const manager = read(walk, opened);
  recordAssertCall(walk, opened, body);
  const entered = ['__enter__', '__aenter__'].map((method) => walk.implicit(manager, method, node));
  for (const method of ['__exit__', '__aexit__']) walk.implicit(manager, method, node);
  // Under `@contextmanager`, `as` binds what the generator yields, which is recorded as an element of its result.
  const value = walk.values.either(...entered, walk.values.wrap('element', manager));
  // In `with raises(E) as caught:`, `caught` comes from the block, so an assertion on it checks the block's calls.
  walk.tests.assigningFrom(/[rR]aises/.test(opened?.get('function')?.text ?? '') ? body : opened, () =>
    assignTarget(walk, node.get('alias'), value),
  );
}

function walkMatch(walk: Walk, node: Syntax): void {
  for (const subject of node.all('subject')) read(walk, subject);
  const arms = node.get('body')?.children ?? [];
  for (const arm of arms) {
    for (const pattern of arm.children.filter(({ type }) => type === 'case_pattern')) walkPattern(walk, pattern);
    read(walk, arm.get('guard'));
    walk.branch(armChance(arms.length), () => walkBlock(walk, arm.get('consequence')));
  }
}

/** In a `case` pattern, an undeclared plain name is a new variable (`case x`). Others are read: `case Colour.RED`. */
function walkPattern(walk: Walk, pattern: Syntax): void {
  for (const node of pattern.descendants()) {
    const [root, ...members] = node.type === 'dotted_name' ? node.children : [];
    if (!root) continue;
    const named = walk.find(root.text);
    const path = members.map(({ text }) => text);
    if (path.length === 0 && named === EXTERNAL) declareTarget(walk, root, UNKNOWN);
    else walk.site('read', walk.values.path(named, path), node);
  }
}
