// Declarations of variables, and assignments.
import { UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Spec } from '../syntax.ts';
import { read } from './expressions.ts';
import { pathOf } from './file-paths.ts';
import { resultAt } from './results.ts';
import { mentionTypes, valueOfType } from './types.ts';
import type { Walk } from './walk.ts';

/** `var a, b Type = x, y`. `declare` gives the variables, once the values have been walked: `x := x + 1`. */
export function assignSpec(walk: Walk, { source }: Spec, declare: () => ValueId[]): void {
  const type = source.get('type');
  mentionTypes(walk, type);
  const declared = valueOfType(walk, type);
  for (const variable of assignAll(walk, source.get('value')?.children ?? [], declare))
    walk.values.assign(variable, declared);
}

/** `a, b = x, y`, `a, b := f()` or `a += x`. */
export function walkAssignment(walk: Walk, node: Syntax): void {
  const [left = [], right] = [node.get('left')?.children, node.get('right')];
  const sources = right?.type === 'expression_list' ? right.children : right ? [right] : [];
  const declares = node.after(0).includes(':=');
  assignAll(walk, sources, () => left.map((target) => (declares ? declare(walk, target) : write(walk, target))));
}

/** `:=` keeps a variable that the same block has already declared. */
export function declare(walk: Walk, { text }: Syntax): ValueId {
  return text === '_' ? UNKNOWN : (walk.scope.own(text) ?? walk.scope.bind(text, walk.values.variable(text)));
}

/** Records a write. `n = 1` changes only a local copy, but `*n = 1` changes the caller's data. */
export function write(walk: Walk, target: Syntax): ValueId {
  if (target.text === '_') return UNKNOWN;
  const isLocal = target.type === 'identifier' && walk.scope.find(target.text) !== undefined;
  const value = isLocal ? walk.name(target.text) : read(walk, target);
  const isInside = target.type === 'unary_expression' || target.type === 'index_expression';
  walk.effects.written(isInside ? walk.values.wrap('element', holderOf(walk, target)) : value, walk.lineOf(target));
  return value;
}

/** `cart.items` for `cart.items[0]`, and `count` for `*count`. It records no sites. */
function holderOf(walk: Walk, node: Syntax): ValueId {
  const [inner] = node.children;
  if (!inner) return node.type === 'identifier' ? walk.name(node.text) : UNKNOWN;
  const field = node.get('field')?.text;
  if (field && inner.type === 'identifier') return walk.qualified(inner.text, field);
  return field ? walk.values.member(holderOf(walk, inner), field) : holderOf(walk, inner);
}

function assignAll(walk: Walk, sources: readonly Syntax[], walkTargets: () => ValueId[]): ValueId[] {
  const values = sources.map((source) => read(walk, source));
  const paths = sources.map((source) => pathOf(walk, source));
  const targets = walkTargets();
  targets.forEach((target, index) => {
    // The path is the second result of `runtime.Caller(0)`, and the first of most other calls.
    const [source, path] = [sources[index] ?? sources[0], paths[index] ?? paths[0]];
    if (target === UNKNOWN || !source) return;
    walk.values.assign(target, values[index] ?? resultAt(walk, values[0] ?? UNKNOWN, index));
    walk.tests.assigningFrom(source, () => walk.tests.assigned(target));
    if (walk.inTest && /^(?:assert|require)\.New\(/.test(source.text)) walk.asserters.add(target);
    if (path) walk.paths.assign(target, path);
  });
  return targets;
}
