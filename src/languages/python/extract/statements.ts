// Statements and control flow.
import { FOREIGN, UNKNOWN, type ValueId } from '../../facts.ts';
import { armChance, CHANCE } from '../../recorder.ts';
import type { Syntax } from '../../tree-sitter/syntax.ts';
import { recordAssert, recordAssertCall } from './assertions.ts';
import { assignTarget, declareTarget, targetNames } from './bindings.ts';
import { defineClass } from './classes.ts';
import { itemOf, read } from './expressions.ts';
import { checkBlock } from './faults.ts';
import { defineFunction } from './functions.ts';
import { walkImport, walkImportFrom } from './imports.ts';
import { mentionTypes, typeValue } from './types.ts';
import { lastName, type Walk } from './walk.ts';

const EXITS = new Set(['return_statement', 'raise_statement', 'continue_statement', 'break_statement']);

export function walkBlock(walk: Walk, block: Syntax | undefined): void {
  if (block?.type === 'block' || block?.children.length) checkBlock(walk, block);
  for (const statement of block?.children ?? []) walkStatement(walk, statement);
}

function walkStatement(walk: Walk, node: Syntax): void {
  switch (node.type) {
    case 'expression_statement':
      for (const child of node.children) (child.type === 'assignment' ? walkAssignment : walkForEffect)(walk, child);
      break;
    case 'assert_statement':
      read(walk, node);
      recordAssert(walk, node);
      break;
    case 'delete_statement':
      for (const target of node.children) assignTarget(walk, target, UNKNOWN);
      break;
    case 'decorated_definition':
    case 'function_definition':
    case 'class_definition': {
      const definition = node.get('definition') ?? node;
      (definition.type === 'class_definition' ? defineClass : defineFunction)(walk, definition, node);
      break;
    }
    case 'import_statement':
      walkImport(walk, node);
      break;
    case 'import_from_statement':
      walkImportFrom(walk, node);
      break;
    case 'return_statement':
      walk.unit.complexity++;
      walkReturned(walk, node.children[0]);
      break;
    case 'raise_statement':
      walkRaise(walk, node);
      break;
    case 'type_alias_statement':
      assignTarget(walk, node.get('left')?.children[0], typeValue(walk, node.get('right')));
      break;
    case 'global_statement':
    case 'nonlocal_statement':
    case 'future_import_statement':
      break;
    default:
      walkControlFlow(walk, node);
  }
}

function walkForEffect(walk: Walk, node: Syntax): void {
  read(walk, node);
  walk.tests.discarded(node);
  recordAssertCall(walk, node.type === 'await' ? node.children[0] : node);
}

function walkReturned(walk: Walk, node: Syntax | undefined): void {
  const value = read(walk, node);
  walk.returns(value);
  if (node && node.type !== 'none' && walk.unit.signature?.returns !== 'None')
    walk.effects.returned(value, walk.lineOf(node));
}

function walkRaise(walk: Walk, node: Syntax): void {
  walk.maybe(CHANCE.failure, () => read(walk, node));
  const [raised] = node.children;
  const name = lastName(walk.dotted(raised?.get('function') ?? raised));
  if (name === 'SystemExit') walk.effects.add('ProcessExit', walk.lineOf(node), name);
  else walk.effects.thrown(/^_?[A-Z]/.test(name) ? name : null, walk.lineOf(node));
}

function walkControlFlow(walk: Walk, node: Syntax): void {
  switch (node.type) {
    case 'if_statement':
      walkIf(walk, node);
      break;
    case 'for_statement':
    case 'while_statement':
      read(walk, node.get('condition'));
      if (node.type === 'for_statement') assignFrom(walk, node, itemOf(walk, node.get('right')));
      walk.branch(CHANCE.loop, () => walkBlock(walk, node.get('body')));
      walk.nested(CHANCE.otherwise, () => walkBlock(walk, node.get('alternative')?.get('body')));
      break;
    case 'try_statement':
      walk.unit.catches ||= node.ofType('except_clause') !== undefined;
      for (const clause of node.children) walkTryClause(walk, clause, node.ofType('except_clause') !== undefined);
      break;
    case 'with_statement':
      for (const item of node.ofType('with_clause')?.children ?? []) enter(walk, item.get('value'), node.get('body'));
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

/** At the top of a module or a class, the value of a name matters only to code that uses the name. */
function walkAssignment(walk: Walk, node: Syntax): void {
  const names = targetNames(node.get('left'));
  const { owner, definer } = walk.context;
  if (owner) mentionTypes(walk, node.get('type'));
  if (names.length === 0 || !(owner || walk.unit.kind === 'module')) {
    assignedValue(walk, node);
    return;
  }
  const name = names.map((target) => (owner ? `${owner.name}.${target}` : target)).join(', ');
  const unit = walk.values.unit(
    walk.inInitialiser(walk.header('variable', name, node), () => assignedValue(walk, node), definer),
  );
  for (let link: Syntax | undefined = node; link?.type === 'assignment'; link = link.get('right')) {
    for (const target of targetNames(link.get('left'))) walk.assign(target, unit);
  }
  // A class holds its attributes, and tools look up the likes of `pytestmark` and `urlpatterns` by name.
  walk.site('mention', unit, node);
}

function assignedValue(walk: Walk, node: Syntax): ValueId {
  const right = node.get('right');
  const given = right?.type === 'assignment' ? assignedValue(walk, right) : read(walk, right);
  const value = node.get('type') ? walk.values.either(typeValue(walk, node.get('type')), given) : given;
  assignFrom(walk, node, value);
  return value;
}

function assignFrom(walk: Walk, node: Syntax, value: ValueId): void {
  walk.tests.from(node.get('right'), () => assignTarget(walk, node.get('left'), value));
}

function walkIf(walk: Walk, node: Syntax): void {
  const condition = node.get('condition');
  const outer = walk.typesOnly;
  walk.implicit(read(walk, condition), '__bool__', node);
  walk.typesOnly ||= lastName(walk.dotted(condition)) === 'TYPE_CHECKING';
  // What is under this guard runs only when the file is started as a program.
  const chance = /^__name__\s*==\s*.__main__.$/.test(condition?.text ?? '') ? CHANCE.handler : CHANCE.branch;
  const walkBody = (): void => walkBlock(walk, node.get('consequence'));
  // What is only for the type checker goes in a unit that nothing runs.
  if (walk.typesOnly) walk.inUnit(walk.header('variable', '', node), (definer) => walk.within({ definer }, walkBody));
  else walk.branch(chance, walkBody);
  walk.typesOnly = outer;
  for (const clause of node.all('alternative')) {
    if (clause.type === 'elif_clause') walk.maybe(CHANCE.otherwise, () => walkIf(walk, clause));
    else walk.nested(CHANCE.otherwise, () => walkBlock(walk, clause.get('body')));
  }
  if (EXITS.has(node.get('consequence')?.children.at(-1)?.type ?? '')) walk.mayHaveLeft();
}

function walkTryClause(walk: Walk, clause: Syntax, hasHandler: boolean): void {
  if (clause.type === 'block' && hasHandler) walk.effects.guarded(() => walkBlock(walk, clause));
  else if (clause.type === 'block') walkBlock(walk, clause);
  else if (!clause.type.startsWith('except')) walkBlock(walk, clause.ofType('block'));
  else {
    walk.branch(CHANCE.handler, () => {
      for (const caught of clause.children.filter(({ type }) => type !== 'block')) {
        const type = read(walk, caught.type === 'as_pattern' ? caught.children[0] : caught);
        assignTarget(walk, caught.get('alias'), walk.values.wrap('instance', type));
      }
      walkBlock(walk, clause.ofType('block'));
    });
  }
}

function enter(walk: Walk, node: Syntax | undefined, body: Syntax | undefined): void {
  if (!node) return;
  if (node.type === 'parenthesized_expression' || node.type === 'tuple') {
    for (const child of node.children) enter(walk, child, body);
    return;
  }
  const opened = node.type === 'as_pattern' ? node.children[0] : node;
  const manager = read(walk, opened);
  recordAssertCall(walk, opened, body);
  const entered = ['__enter__', '__aenter__'].map((method) => walk.implicit(manager, method, node));
  for (const method of ['__exit__', '__aexit__']) walk.implicit(manager, method, node);
  // A generator under `@contextmanager` gives what it yields.
  const value = walk.values.either(...entered, walk.values.wrap('element', manager));
  // What `raises` gives is the error that the block raised.
  walk.tests.from(/[rR]aises/.test(opened?.get('function')?.text ?? '') ? body : opened, () =>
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

function walkPattern(walk: Walk, pattern: Syntax): void {
  for (const node of pattern.descendants()) {
    const [root, ...members] = node.type === 'dotted_name' ? node.children : [];
    if (!root) continue;
    if (members.length === 0 && walk.find(root.text) === FOREIGN) declareTarget(walk, root, UNKNOWN);
    else
      walk.site(
        'read',
        walk.values.path(
          walk.find(root.text),
          members.map(({ text }) => text),
        ),
        node,
      );
  }
}
