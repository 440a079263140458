// Calls that wrap a function, such as `memo(() => …)`.
import type * as t from '@babel/types';
import { type Call, isCall, isInlineFunction, isMember, namesOf, unwrap } from '../syntax.ts';
import type { Hint, Walk } from './walk.ts';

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

/**
 * Much of a component's logic is in callbacks such as `onMounted(() => { … })`. Each is listed, as `onMounted callback`,
 * so that an edit to it is not one to top-level code. The getter in `watch(() => count, …)` is too small to list.
 */
export function callbackHint(walk: Walk, { callee }: Call, argument: t.Node): Hint | undefined {
  if (walk.unitId !== walk.component || !isInlineFunction(argument) || argument.body.type !== 'BlockStatement')
    return undefined;
  const name = callee.type === 'Identifier' ? callee.name : namesOf(callee)[0] === '$effect' ? '$effect' : null;
  return name === null ? undefined : { name: `${name} callback`, nameNode: argument };
}
