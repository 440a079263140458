// Functions, methods and closures.

import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { fastFlatMap } from '../../../support/collections.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { functionHeader } from '../../shared/unit-headers.ts';
import { patternNames } from './declared-names.ts';
import { read } from './expressions.ts';
import { declarePattern } from './patterns.ts';
import { signatureOf } from './signature.ts';
import { walkBlock, walkReturned } from './statements.ts';
import { declareTypeParameters, typeValue } from './types.ts';
import type { Hint, Walk } from './walk.ts';

export type AnyFunction = t.Function | t.TSDeclareFunction | t.TSDeclareMethod;

/** Records a function, method or closure as a unit, and returns it as a value. */
export function defineFunction(walk: Walk, node: AnyFunction, hint: Hint): ValueId {
  const header = headerOf(walk, node, hint);
  const value = walk.values.unit(walk.inUnit(header, (id) => walkFunction(walk, node, hint, walk.values.unit(id))));
  // The enclosing code may pass the function on, as in `return () => …`, so it gets an edge to it.
  if (!['module', 'class'].includes(walk.unit.kind)) walk.site('mention', value);
  return value;
}

/**
 * Chooses the kind of unit: a signature if there is no body, a closure if there is no name, and otherwise a function. A
 * function inside another is named after both: `createStore.read`.
 */
function headerOf(walk: Walk, node: AnyFunction, hint: Hint): UnitHeader {
  const ownId = node.type === 'FunctionExpression' && walk.atTopLevel ? node.id : null;
  const name = hint.name || ownId?.name;
  if (!('body' in node)) return { kind: 'signature', ...walk.location(name ?? '', node) };
  if (!name) return { kind: 'closure', method: null, ...walk.location('', node) };
  const outer = walk.enclosing((unit) => unit.kind === 'function');
  const nameNode = (hint.name ? hint.nameNode : ownId) ?? node;
  const location = walk.location(outer ? `${outer.name}.${name}` : name, node, nameNode);
  location.bodyStart = node.body.start ?? 0;
  const { container } = hint;
  return functionHeader(location, walk.documentation(hint.docNode ?? node), {
    signature: walk.inTest ? null : signatureOf(walk, node, hint),
    // Any method is implicit, since libraries call methods that the repository never names: `toJSON`, `then`.
    method: container === undefined ? null : { container, implicit: true, fromTrait: false, abstract: false },
    emptyBody: node.body.type === 'BlockStatement' && node.body.body.length === 0,
    accessor: 'kind' in node && (node.kind === 'get' || node.kind === 'set') ? node.kind : (hint.accessor ?? null),
  });
}

/**
 * Walks the parameters and body as part of the current unit. In `function retry() {}` as an expression, `functionValue`
 * is what `retry` refers to in the body.
 */
export function walkFunction(walk: Walk, node: AnyFunction, hint: Hint, functionValue: ValueId): void {
  const { thisValue, functionScope, returnType } = walk;
  walk.inScope(() => {
    walk.functionScope = walk.scope;
    if (node.type !== 'ArrowFunctionExpression')
      walk.thisValue = hint.thisValue ?? thisOfPlainFunction(walk, hint, functionValue);
    if (node.type === 'FunctionExpression' && node.id) walk.scope.bind(node.id.name, functionValue);
    walk.inScope(() => walkSignatureAndBody(walk, node, hint));
  });
  walk.thisValue = thisValue;
  walk.functionScope = functionScope;
  walk.returnType = returnType;
}

function walkSignatureAndBody(walk: Walk, node: AnyFunction, hint: Hint): void {
  walk.functionScope = walk.scope;
  declareTypeParameters(walk, node.typeParameters);
  node.params.forEach((parameter, index) => {
    if ('decorators' in parameter) for (const decorator of parameter.decorators ?? []) read(walk, decorator.expression);
    declarePattern(walk, parameter, index === 0 ? (hint.firstParameter ?? UNKNOWN) : UNKNOWN);
  });
  for (const name of fastFlatMap(node.params, patternNames)) walk.effects.setOrigin(walk.find(name), 'parameter');
  // TypeScript can declare the type of `this` as a parameter: `function total(this: Cart)`.
  walk.thisValue = walk.scope.own('this') ?? walk.thisValue;
  if (hint.thisValue !== undefined || walk.values.get(walk.thisValue).kind === 'instance')
    walk.effects.setOrigin(walk.thisValue, 'receiver');
  walk.returnType = node.returnType ? typeValue(walk, node.returnType) : undefined;
  walk.returns(walk.returnType ?? UNKNOWN);
  if (!('body' in node)) return;
  if (node.body.type === 'BlockStatement') walkBlock(walk, node.body.body);
  else walkReturned(walk, node.body);
}

/** By convention `function View() {}` is a constructor, so its `this` is a `View`. In `view()`, `this` is unknown. */
function thisOfPlainFunction(walk: Walk, hint: Hint, functionValue: ValueId): ValueId {
  return /^[A-Z]/.test(hint.name ?? '') ? walk.values.wrap('instance', functionValue) : UNKNOWN;
}
