// The result of a trace: the functions that had a part in a value, and what part.

import type { Node } from '../../graph/types.ts';

/** A function that had a part in a value. */
export interface Origin {
  target: Node;
  relation: Relation;
  /** The call is in a helper, and not in the test itself. */
  viaHelper: boolean;
}

/** How a value relates to the function `f`. */
export type Relation =
  /** `f` returned it: `expect(f())`. */
  | 'result'
  /** `f` threw it: `with raises(E) as caught: f()`, then `assert caught.value`. */
  | 'error'
  /** `f` was called on it: `cart.f(); expect(cart.items)`. */
  | 'receiver'
  /** It was passed to `f`: `f(cart); expect(cart.items)`. */
  | 'argument'
  /** It is a spy that was passed to `f`: `f(spy); expect(spy)`. */
  | 'spy'
  /** It is state outside the test that `f` may have changed: `f(); expect(settings.debug)`. */
  | 'external_state'
  /** A test harness that was given `f` returned it: `expect(render(<F />))`, `assert runner.invoke(f).output`. */
  | 'harness'
  /** `f` only supplied an input to it, so an assertion on it does not check `f`: `expect(g(f()))`. */
  | 'input';

export function asInput(origin: Origin): Origin {
  return { ...origin, relation: 'input' };
}

export function resultAsInput(origin: Origin): Origin {
  return origin.relation === 'result' ? asInput(origin) : origin;
}

export function resultAsError(origin: Origin): Origin {
  return origin.relation === 'result' ? { ...origin, relation: 'error' } : origin;
}
