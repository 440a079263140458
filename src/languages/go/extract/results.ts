// A function's results. The first is what a call gives, and each later one is a member of the function.
import { EXTERNAL, UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { valueOfType } from './types.ts';
import type { Walk } from './walk.ts';

/** One for each result: `int`, `int` and `error` for `(x, y int, err error)`. */
export function resultTypesOf(node: Syntax): Syntax[] {
  const result = node.get('result');
  if (result?.type !== 'parameter_list') return result ? [result] : [];
  return result.children.flatMap((each) => {
    const names = each.all('name');
    return (names.length > 0 ? names : [each]).flatMap(() => each.get('type') ?? []);
  });
}

/** Records the declared results of the unit that is being walked. */
export function recordResults(walk: Walk, node: Syntax): void {
  const [first = UNKNOWN, ...later] = resultTypesOf(node).map((type) => valueOfType(walk, type));
  walk.returns(first);
  later.forEach((value, index) => {
    if (value !== UNKNOWN && value !== EXTERNAL)
      walk.addMember(walk.extension(walk.values.unit(walk.unitId), ''), memberFor(index + 1), value);
  });
}

/** The value at `index` on the left of `cart, tax, err := load()`, given the value of the right side. */
export function resultAt(walk: Walk, right: ValueId, index: number): ValueId {
  const value = walk.values.get(right);
  if (index === 0) return right;
  return value.kind === 'result' ? walk.values.member(value.of, memberFor(index)) : EXTERNAL;
}

function memberFor(index: number): string {
  return `#${index}`;
}
