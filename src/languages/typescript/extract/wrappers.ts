// Calls that wrap a function, such as `memo(() => …)`.
import type * as t from '@babel/types';
import { isCall, isInlineFunction, isMember, namesOf, unwrap } from '../syntax.ts';
import type { Walk } from './walk.ts';

/**
 * The argument that the call wraps: the arrow function in `memo(() => …)` or `React.forwardRef(() => …)`. It is listed
 * under the name of the variable that gets the result. A method of a local value, as in `items.map(() => …)`, does not
 * count as a wrapper.
 */
export function wrappedFunction(walk: Walk, call: t.CallExpression | t.OptionalCallExpression): t.Node | undefined {
  const { callee } = call;
  const ofModule =
    isMember(callee) && callee.object.type === 'Identifier' && walk.importOrigins.has(walk.find(callee.object.name));
  if (callee.type !== 'Identifier' && !ofModule && namesOf(callee).join('.') !== '$derived.by') return undefined;
  return call.arguments.find((argument) => {
    const inner = unwrap(argument);
    return isInlineFunction(inner) || (isCall(inner) && wrappedFunction(walk, inner));
  });
}
