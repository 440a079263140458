// Test doubles. The body of a patched function does not run, so it must not be attributed to the test.

import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf, keywordOf } from './arguments.ts';
import { patternOf } from './string-patterns.ts';
import type { Walk } from './walk.ts';

const PATCHES = /(?:^|\.)(?:mock(?:er)?\.patch(?:\.object)?|monkeypatch\.setattr)$/;

/**
 * Records the target of `mock.patch("shop.cart.total")` or `mock.patch.object(cart, "total")`, unless it is computed.
 */
export function recordMock(walk: Walk, call: Syntax, name: string, [object = UNKNOWN]: ValueId[]): void {
  // With `wraps=total`, the mock still calls the real function.
  if (!PATCHES.test(name) || keywordOf(call, 'wraps')) return;
  const [first, second] = argumentsOf(call).map(patternOf);
  const byPath = first !== undefined && !first.includes('*');
  if (!byPath && (second === undefined || second.includes('*'))) return;
  const target = byPath ? walk.import('module', first) : walk.values.member(object, second ?? '');
  walk.site('mock', target, call);
}
