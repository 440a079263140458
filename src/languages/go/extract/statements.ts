// Blocks, branches and loops.
import { UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import { armChance, CHANCE } from '../../shared/chances.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { specsOf, statementsIn } from '../syntax.ts';
import { recordReturnedError } from './effects.ts';
import { read } from './expressions.ts';
import { pathOf } from './file-paths.ts';
import { defineType } from './type-declarations.ts';
import { itemOf, mentionAssertedType, valueOfType } from './types.ts';
import { assignSpec, declare, walkAssignment, write } from './variables.ts';
import type { Walk } from './walk.ts';

/** After `if done { return }`, the rest of the block is less likely to run. */
const EXITS = /^(?:return|continue|break|goto)\b|^panic\(/;

/** Walks the statements of a block or a case, in the current scope. */
export function walkStatements(walk: Walk, block: Syntax | undefined): void {
  for (const statement of statementsIn(block)) walkStatement(walk, statement);
}

export function walkStatement(walk: Walk, node: Syntax | undefined): void {
  if (!node) return;
  const handler = HANDLERS[node.type];
  if (handler) handler(walk, node);
  else read(walk, node);
}

const HANDLERS: Record<string, ((walk: Walk, node: Syntax) => unknown) | undefined> = {
  block: (walk, node) => walk.inScope(() => walkStatements(walk, node)),
  expression_statement: walkExpressionStatement,
  short_var_declaration: walkAssignment,
  assignment_statement: walkAssignment,
  receive_statement: walkAssignment,
  inc_statement: walkIncrement,
  dec_statement: walkIncrement,
  var_declaration: walkVariables,
  const_declaration: walkVariables,
  type_declaration: (walk, node) => specsOf(node).map((spec) => defineType(walk, spec.node, false)),
  return_statement: walkReturn,
  if_statement: (walk, node) => walk.inScope(() => walkIf(walk, node)),
  for_statement: (walk, node) => walk.inScope(() => walkFor(walk, node)),
  expression_switch_statement: (walk, node) => walk.inScope(() => walkSwitch(walk, node)),
  type_switch_statement: (walk, node) => walk.inScope(() => walkSwitch(walk, node)),
  select_statement: walkSwitch,
  labeled_statement: (walk, node) => walkStatement(walk, node.children[1]),
};

function walkExpressionStatement(walk: Walk, node: Syntax): void {
  read(walk, node.children[0]);
  walk.tests.discarded(node);
}

function walkIncrement(walk: Walk, { children: [target] }: Syntax): void {
  if (target) write(walk, target);
}

function walkVariables(walk: Walk, node: Syntax): void {
  for (const spec of specsOf(node))
    assignSpec(walk, spec, () => spec.node.all('name').map((name) => declare(walk, name)));
}

function walkReturn(walk: Walk, node: Syntax): void {
  const results = node.children[0]?.children ?? [];
  walk.unit.complexity++;
  // A declared interface or function type does not say which value is returned.
  walk.returns(results.map((result) => read(walk, result))[0] ?? UNKNOWN);
  walk.paths.returned(pathOf(walk, results[0]));
  recordReturnedError(walk, results.at(-1));
}

function walkIf(walk: Walk, statement: Syntax): void {
  const [conditions, consequence, alternative] = [
    statement.all('condition'),
    statement.get('consequence'),
    statement.get('alternative'),
  ];
  walkStatement(walk, statement.get('initializer'));
  read(walk, conditions[0]);
  const chance = /^err != nil$/.test(conditions[0]?.text ?? '') ? CHANCE.failure : CHANCE.branch;
  walk.within({ guard: { statement, conditions, isNegated: false } }, () =>
    walk.branch(chance, () => walkStatement(walk, consequence)),
  );
  if (alternative) {
    const guard = { statement, conditions, isNegated: true };
    walk.within({ guard }, () => walk.conditionally(CHANCE.otherwise, () => walkStatement(walk, alternative)));
  }
  if (EXITS.test(statementsIn(consequence).at(-1)?.text ?? '')) walk.afterEarlyExit();
}

function walkFor(walk: Walk, node: Syntax): void {
  const [clause] = node.children;
  if (clause?.type === 'range_clause') walkRange(walk, clause);
  else if (clause?.type === 'for_clause') for (const part of clause.children) walkStatement(walk, part);
  else if (clause?.field !== 'body') read(walk, clause);
  walk.branch(CHANCE.loop, () => walkStatement(walk, node.get('body')));
}

/** Only the second variable gets a type, since the first may be an index, a key or an item. */
function walkRange(walk: Walk, clause: Syntax): void {
  const collection = clause.get('right');
  const item = itemOf(walk, read(walk, collection));
  const declares = clause.after(0).includes(':=');
  (clause.get('left')?.children ?? []).forEach((name, index) => {
    const variable = declares ? declare(walk, name) : write(walk, name);
    if (index === 1) walk.values.assign(variable, item);
    if (variable !== UNKNOWN) walk.tests.assigningFrom(collection, () => walk.tests.assigned(variable));
  });
}

function walkSwitch(walk: Walk, node: Syntax): void {
  walkStatement(walk, node.get('initializer'));
  const subject = node.get('value');
  const value = subject ? read(walk, subject) : UNKNOWN;
  const cases = node.children.filter(({ type }) => type.endsWith('_case'));
  for (const statement of cases) {
    const tested = statement.get('value')?.children ?? [];
    const guard = { statement, conditions: subject ? [subject] : tested, isNegated: false };
    walk.inScope(() => {
      for (const each of tested) read(walk, each);
      walkStatement(walk, statement.get('communication'));
      bindTypeCase(walk, node, statement, value);
      walk.within({ guard }, () => walk.branch(armChance(cases.length), () => walkStatements(walk, statement)));
    });
  }
}

/** In `switch shape := x.(type) { case Circle: … }`, `shape` is a `Circle`. */
function bindTypeCase(walk: Walk, node: Syntax, statement: Syntax, subject: ValueId): void {
  const types = statement.all('type');
  for (const type of types) mentionAssertedType(walk, type);
  const value = types.length === 1 ? valueOfType(walk, types[0]) : subject;
  for (const alias of node.get('alias')?.children ?? []) {
    const variable = declare(walk, alias);
    walk.values.assign(variable, value);
    walk.tests.assigningFrom(node.get('value'), () => walk.tests.assigned(variable));
  }
}
