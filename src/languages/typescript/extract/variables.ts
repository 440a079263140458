// Variable declarations, and the functions that they name.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { isCall, isInlineFunction, isMember, patternOf, unwrap } from '../syntax.ts';
import { makesRequire, requiredPath } from './commonjs.ts';
import { evaluate, read } from './expressions.ts';
import { assignPattern, patternNames } from './patterns.ts';
import { annotatedType } from './types.ts';
import type { Hint, Walk } from './walk.ts';

export function walkVariables(walk: Walk, node: t.VariableDeclaration, documented: t.Node): void {
  for (const declarator of node.declarations) {
    const { id } = declarator;
    const scope = node.kind === 'var' ? walk.functionScope : walk.scope;
    for (const name of patternNames(id)) walk.declare(name, scope);
    if (walk.unit.kind === 'module') for (const name of patternNames(id)) walk.effects.mark(walk.find(name), 'global');
    const type = annotatedType(walk, id);
    const hint = id.type === 'Identifier' ? { name: id.name, nameNode: id, documented, type } : { type };
    const value = declarator.init ? initialValue(walk, declarator, declarator.init, hint) : UNKNOWN;
    if (id.type === 'Identifier' && declarator.init && makesRequire(declarator.init))
      walk.requires.add(walk.find(id.name));
    const text =
      node.kind === 'const' && id.type === 'Identifier' ? patternOf(declarator.init && unwrap(declarator.init)) : '*';
    if (text !== '*' && id.type === 'Identifier') walk.constants.set(walk.find(id.name), text);
    walk.tests.from(declarator.init, () => assignPattern(walk, id, walk.values.either(type ?? UNKNOWN, value)));
  }
}

function initialValue(walk: Walk, declarator: t.VariableDeclarator, init: t.Expression, hint: Hint): ValueId {
  const required = requiredPath(init);
  if (required) return bindRequired(walk, declarator.id, evaluate(walk, init), required);
  const inner = unwrap(init);
  if (isInlineFunction(inner) || inner.type === 'ClassExpression') return evaluate(walk, init, hint);
  if (walk.unit.kind !== 'module') return read(walk, init, hint);

  const names = patternNames(declarator.id);
  let value = UNKNOWN;
  const unit = walk.inInitialiser(
    { kind: 'variable', ...walk.location(names.join(', '), declarator, declarator.id) },
    () => {
      value = read(walk, init, hint);
    },
  );
  for (const name of names) walk.values.assign(walk.find(name), walk.values.unit(unit));
  return value;
}

/** Like an `import`, binding a required module to names does not yet use anything in it. */
function bindRequired(walk: Walk, pattern: t.Node, value: ValueId, origin: string[]): ValueId {
  for (const name of patternNames(pattern)) {
    walk.origins.set(walk.find(name), pattern.type === 'Identifier' ? origin : [...origin, name]);
    walk.facts.imported.push(walk.find(name));
  }
  return value;
}

/**
 * The function inside `memo(() => ...)` or `React.forwardRef(...)`, for which the variable is the only name.
 * A method of a value, as in `items.map(...)`, is no wrapper.
 */
export function wrappedFunction(walk: Walk, call: t.CallExpression | t.OptionalCallExpression): t.Node | undefined {
  const { callee } = call;
  const ofModule =
    isMember(callee) && callee.object.type === 'Identifier' && walk.origins.has(walk.find(callee.object.name));
  if (callee.type !== 'Identifier' && !ofModule) return undefined;
  return call.arguments.find((argument) => {
    const inner = unwrap(argument);
    return isInlineFunction(inner) || (isCall(inner) && wrappedFunction(walk, inner));
  });
}
