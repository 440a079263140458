// Blocks, bindings and branches, all of which are expressions in Rust.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { armChance, CHANCE } from '../../shared/chances.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { itemsOf } from './attributes.ts';
import { recordWrite } from './effects.ts';
import { read } from './expressions.ts';
import { pathOf } from './file-paths.ts';
import { ITEM_NODE } from './item-headers.ts';
import { walkItems } from './items.ts';
import { bindPattern } from './patterns.ts';
import { mentionTypes, typeValue } from './types.ts';
import type { Walk } from './walk.ts';

/** After `if done { return; }`, the rest of the block is less likely to run. */
const EXITS = /^(?:return|continue|break)\b|^(?:panic|bail|unreachable)!/;

/** The value of a `match` is taken from its first arms only, to limit the work of resolving it. */
const MAX_ARMS = 8;

export function walkControlFlow(walk: Walk, node: Syntax): ValueId {
  switch (node.type) {
    case 'block':
      return walk.inScope(() => walkBlock(walk, node.children));
    case 'unsafe_block':
    case 'async_block':
    case 'const_block':
    case 'else_clause':
      return read(walk, node.children.at(-1));
    case 'let_declaration':
    case 'let_condition':
      walkLet(walk, node);
      return EXTERNAL;
    case 'if_expression':
      return walkIf(walk, node);
    case 'match_expression':
      return walkMatch(walk, node);
    case 'for_expression':
    case 'while_expression':
    case 'loop_expression':
      walk.inScope(() => walkLoop(walk, node));
      return EXTERNAL;
    case 'return_expression':
      walk.unit.complexity++;
      read(walk, node.children[0]);
      return UNKNOWN;
    case 'label':
    case 'attribute_item':
      return EXTERNAL;
    default:
      return walkOther(walk, node);
  }
}

/** Walks a node with no rule of its own: a type, a statement, an assignment, or text that did not parse. */
function walkOther(walk: Walk, node: Syntax): ValueId {
  if (node.type.endsWith('_type') || node.type.endsWith('type_identifier')) mentionTypes(walk, node);
  else if (node.type === 'ERROR') walkBlock(walk, node.children);
  else {
    const values = node.children.map((child) => read(walk, child));
    const [first] = node.children;
    if (node.type === 'expression_statement' && first && node.text.endsWith(';')) walk.tests.discarded(first);
    if (node.type === 'assignment_expression') recordWrite(walk, node, values[0] ?? UNKNOWN);
    // A statement with no semicolon, such as a final `match`, is the value of its block.
    if (node.type === 'expression_statement' && !node.text.endsWith(';')) return values[0] ?? EXTERNAL;
  }
  return EXTERNAL;
}

/**
 * Walks a block and returns the value of its last expression. Items in it, such as a nested `fn` or a `use`, are
 * visible to all of its statements, so they are declared first, in an unnamed module.
 */
export function walkBlock(walk: Walk, nodes: readonly Syntax[]): ValueId {
  const all = itemsOf(nodes);
  const items = all.filter(({ node }) => ITEM_NODE.test(node.type));
  let last = EXTERNAL;
  const walkStatements = (): void => {
    for (const { node } of all) if (!ITEM_NODE.test(node.type)) last = read(walk, node);
  };
  if (items.length === 0) walkStatements();
  else walkItems(walk, items, walk.container('module', ''), walkStatements);
  return last;
}

/** `let pattern: Type = value else { … };`, or the condition of an `if let`. */
function walkLet(walk: Walk, node: Syntax): void {
  const value = read(walk, node.get('value'));
  mentionTypes(walk, node.get('type'));
  if (node.get('alternative')) walk.branch(CHANCE.failure, () => read(walk, node.get('alternative')));
  const typed = node.get('type') ? walk.values.either(typeValue(walk, node.get('type')), value) : value;
  const [pattern, path] = [node.get('pattern'), pathOf(walk, node.get('value'))];
  walk.tests.assigningFrom(node.get('value'), () => bindPattern(walk, pattern, typed));
  if (pattern?.type === 'identifier') walk.paths.assign(walk.scope.find(pattern.text) ?? UNKNOWN, path);
}

function walkIf(walk: Walk, node: Syntax): ValueId {
  const [consequence, alternative] = [node.get('consequence'), node.get('alternative')];
  const chosen = walk.inScope(() => {
    read(walk, node.get('condition'));
    return walk.branch(CHANCE.branch, () => read(walk, consequence));
  });
  const otherwise = alternative ? walk.conditionally(CHANCE.otherwise, () => read(walk, alternative)) : EXTERNAL;
  if (EXITS.test(consequence?.children.at(-1)?.text ?? '')) walk.afterEarlyExit();
  return walk.values.either(chosen, otherwise);
}

function walkMatch(walk: Walk, node: Syntax): ValueId {
  const subject = read(walk, node.get('value'));
  const arms = node.get('body')?.children ?? [];
  const values = arms.map((arm) =>
    walk.inScope(() => {
      walk.tests.assigningFrom(node.get('value'), () => bindPattern(walk, arm.get('pattern'), subject));
      return walk.branch(armChance(arms.length), () => read(walk, arm.get('value') ?? arm));
    }),
  );
  return walk.values.either(...values.slice(0, MAX_ARMS));
}

/** `for x in carts` calls `carts.into_iter()` and then `next()`, whose result is `x`. */
function walkLoop(walk: Walk, node: Syntax): void {
  read(walk, node.get('condition'));
  if (node.type === 'for_expression') {
    const collection = read(walk, node.get('value'));
    const iterator = walk.values.either(collection, walk.implicit(collection, 'into_iter', node));
    bindPattern(
      walk,
      node.get('pattern'),
      walk.values.either(walk.values.wrap('element', collection), walk.implicit(iterator, 'next', node)),
    );
  }
  walk.branch(CHANCE.loop, () => read(walk, node.get('body')));
}
