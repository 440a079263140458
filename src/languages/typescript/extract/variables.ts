// Variable declarations, and the functions that they name.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { isInlineFunction, patternOf, unwrap } from '../syntax.ts';
import { makesRequire, requiredPath } from './commonjs.ts';
import { patternNames } from './declared-names.ts';
import { evaluate, read } from './expressions.ts';
import { pathOf } from './paths.ts';
import { assignPattern } from './patterns.ts';
import { annotatedType } from './types.ts';
import type { Hint, Walk } from './walk.ts';

/** Declares the names of a `const`, `let` or `var`, and assigns each its declared type and its initial value. */
export function walkVariables(walk: Walk, node: t.VariableDeclaration, docNode: t.Node): void {
  for (const declarator of node.declarations) {
    const { id } = declarator;
    const scope = node.kind === 'var' ? walk.functionScope : walk.scope;
    const names = patternNames(id);
    for (const name of names) walk.declare(name, scope);
    if (walk.unit.kind === 'module') for (const name of names) walk.effects.setOrigin(walk.find(name), 'global');
    const type = annotatedType(walk, id);
    const hint = id.type === 'Identifier' ? { name: id.name, nameNode: id, docNode, type } : { type };
    const value = declarator.init ? initialValue(walk, declarator, declarator.init, hint) : UNKNOWN;
    if (id.type === 'Identifier' && declarator.init) {
      rememberForLoads(walk, walk.find(id.name), declarator.init, node.kind === 'const');
      walk.paths.assign(walk.find(id.name), pathOf(walk, declarator.init));
    }
    walk.tests.assigningFrom(declarator.init, () =>
      assignPattern(walk, id, walk.values.either(type ?? UNKNOWN, value)),
    );
  }
}

/** Remembers what a later `load(path)` needs to be resolved: that `load` is a `require`, and the text of `path`. */
function rememberForLoads(walk: Walk, variable: ValueId, init: t.Expression, isConstant: boolean): void {
  if (makesRequire(init)) walk.requireFunctions.add(variable);
  const text = isConstant ? patternOf(unwrap(init)) : '*';
  if (text !== '*') walk.stringConstants.set(variable, text);
}

/**
 * Walks a declaration's initialiser and returns its value. At the top level, `const cart = makeCart()` gets a unit of
 * its own, which is also assigned to `cart`, so that code which uses `cart` gets an edge to the code that created it.
 */
function initialValue(walk: Walk, declarator: t.VariableDeclarator, init: t.Expression, hint: Hint): ValueId {
  const required = requiredPath(init);
  if (required) return bindRequired(walk, declarator.id, evaluate(walk, init), required);
  const inner = unwrap(init);
  if (isInlineFunction(inner) || inner.type === 'ClassExpression') return evaluate(walk, init, hint);
  if (walk.unit.kind !== 'module') return read(walk, init, hint);

  const names = patternNames(declarator.id);
  let value = UNKNOWN;
  const unit = walk.inInitialiser(walk.initialiserHeader(names.join(', '), declarator, declarator.id), () => {
    value = read(walk, init, hint);
  });
  for (const name of names) walk.values.assign(walk.find(name), walk.values.unit(unit));
  return value;
}

/** Treats `const { total } = require('./price')` as an import: it binds `total`, and does not count as a use of it. */
function bindRequired(walk: Walk, pattern: t.Node, value: ValueId, origin: string[]): ValueId {
  for (const name of patternNames(pattern)) {
    walk.importOrigins.set(walk.find(name), pattern.type === 'Identifier' ? origin : [...origin, name]);
    walk.facts.imported.push(walk.find(name));
  }
  return value;
}
