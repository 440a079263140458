// How CommonJS's `module`, `exports` and `require` are modelled.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { MODULE_CONTAINER } from '../../../facts/ids.ts';
import { isCall, isMember, keyName, namesOf, stringOf, unwrap } from '../syntax.ts';
import type { Walk } from './walk.ts';

/** The name of the module's member that stores `x` after `module.exports = x`. */
export const WHOLE_EXPORT = 'module.exports';

/** Declares `exports` and `module`, so that `exports.total()` and `module.exports.total()` resolve within the file. */
export function declareCommonJs(walk: Walk): void {
  const module = walk.container('object', 'module');
  const exports = walk.values.variable('exports', wholeModule(walk, walk.values.container(MODULE_CONTAINER)));
  walk.addMember(module, 'exports', walk.scope.bind('exports', exports));
  walk.scope.bind('module', walk.values.container(module));
}

/** What `require` returns: the module with its named exports, or the value that was assigned to `module.exports`. */
export function wholeModule(walk: Walk, module: ValueId): ValueId {
  return walk.values.either(module, walk.values.member(module, WHOLE_EXPORT));
}

/** Whether the expression is `createRequire(…)`. */
export function makesRequire(wrapped: t.Node): boolean {
  const node = unwrap(wrapped);
  return isCall(node) && !isCall(node.callee) && namesOf(node.callee).at(-1) === 'createRequire';
}

/** The specifier and the members of a load with a literal specifier: `["a", "b"]` for `require("a").b`. Else null. */
export function requiredPath(wrapped: t.Node): string[] | null {
  const node = unwrap(wrapped);
  if (isMember(node)) {
    const [path, name] = [requiredPath(node.object), keyName(node.property, node.computed)];
    return path && name !== null ? [...path, name] : null;
  }
  const isRequire = isCall(node) && node.callee.type === 'Identifier' && node.callee.name === 'require';
  // Without `await`, `import()` gives a promise, whose callbacks we do not follow.
  const isImport = node.type === 'ImportExpression' && wrapped.type !== 'ImportExpression';
  const specifier = stringOf(isRequire ? node.arguments[0] : isImport ? node.source : null);
  return specifier === null ? null : [specifier];
}

/** Records `module.exports = value`. The value is also a base of the module, so its members count as exports. */
export function setWholeExport(walk: Walk, value: ValueId): void {
  walk.addMember(MODULE_CONTAINER, WHOLE_EXPORT, value);
  walk.addBase(MODULE_CONTAINER, value);
}
