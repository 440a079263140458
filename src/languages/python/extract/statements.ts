// Blocks and simple statements.
import { UNKNOWN } from '../../../facts/ids.ts';
import { CHANCE } from '../../shared/chances.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { recordAssert, recordAssertCall } from './assertions.ts';
import { assignTarget, walkAssignment } from './assignments.ts';
import { defineClass } from './classes.ts';
import { checkBlock } from './compile-errors.ts';
import { walkControlFlow } from './control-flow.ts';
import { read } from './expressions.ts';
import { defineFunction } from './functions.ts';
import { walkImport, walkImportFrom } from './imports.ts';
import { pathOf } from './paths.ts';
import { typeValue } from './types.ts';
import { lastSegment, type Walk } from './walk.ts';

export function walkBlock(walk: Walk, block: Syntax | undefined): void {
  if (block?.type === 'block' || block?.children.length) checkBlock(walk, block);
  for (const statement of block?.children ?? []) walkStatement(walk, statement);
}

function walkStatement(walk: Walk, node: Syntax): void {
  switch (node.type) {
    case 'expression_statement':
      for (const child of node.children) (child.type === 'assignment' ? walkAssignment : walkDiscarded)(walk, child);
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
      walkReturn(walk, node.children[0]);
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

/** An expression whose value is not used: `cart.clear()`, `self.assertTrue(ok)`. */
function walkDiscarded(walk: Walk, node: Syntax): void {
  read(walk, node);
  walk.tests.discarded(node);
  recordAssertCall(walk, node.type === 'await' ? node.children[0] : node);
}

function walkReturn(walk: Walk, node: Syntax | undefined): void {
  const value = read(walk, node);
  walk.returns(value);
  walk.paths.returned(pathOf(walk, node));
  if (node && node.type !== 'none' && walk.function?.signature?.returns !== 'None')
    walk.effects.returned(value, walk.lineOf(node));
}

function walkRaise(walk: Walk, node: Syntax): void {
  walk.conditionally(CHANCE.failure, () => read(walk, node));
  const [raised] = node.children;
  const name = lastSegment(walk.dotted(raised?.get('function') ?? raised));
  if (name === 'SystemExit') walk.effects.add('ProcessExit', walk.lineOf(node), name);
  // A capitalised name is the error's class: `raise ValueError()`. In `raise error`, the class is unknown.
  else walk.effects.thrown(/^_?[A-Z]/.test(name) ? name : null, walk.lineOf(node));
}
