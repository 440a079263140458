// What decorators say about a definition.

import type { FunctionUnit } from '../../../facts/units.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf, keywordOf } from './arguments.ts';
import { patternOf } from './string-patterns.ts';
import { lastSegment, type Walk } from './walk.ts';

export interface Decorator {
  expression: Syntax;
  /** `pytest.mark.skip` for `@pytest.mark.skip(reason="slow")`. */
  dotted: string;
  /** The last segment of `dotted`: `skip`. */
  name: string;
}

/** Decorators after which the definition can still be reached only through its own name. */
const NON_REGISTERING = wordSet(`
  property cached_property getter setter deleter staticmethod classmethod abstractmethod overload override final wraps
  lru_cache cache contextmanager asynccontextmanager dataclass total_ordering runtime_checkable fixture
`);

/** `outer` is a definition together with its decorators. */
export function decoratorsOf(walk: Walk, outer: Syntax): Decorator[] {
  return outer.children.flatMap(({ type, children: [expression] }) => {
    if (type !== 'decorator' || !expression) return [];
    const dotted = walk.dotted(expression.type === 'call' ? expression.get('function') : expression);
    return { expression, dotted, name: lastSegment(dotted) };
  });
}

/** Whether the decorator may store the definition for other code to call, as `@app.route("/")` does. */
export function mayRegister({ name }: Decorator): boolean {
  return !NON_REGISTERING.has(name);
}

/** The marks of pytest-dependency, pytest-depends, pytest-order and pytest-ordering, and the one that pytest's manual suggests. */
export function ordersTests({ dotted }: Decorator): boolean {
  return /\bmark\.(?:dependency|depends|order|run|incremental)$/.test(dotted);
}

export function hasDecorator(decorators: Decorator[], ...names: string[]): boolean {
  return decorators.some(({ name }) => names.includes(name));
}

/** `@property` and `@cached_property` make a getter. `@size.setter` and `@size.deleter` make a setter. */
export function accessorOf(decorators: Decorator[]): FunctionUnit['accessor'] {
  if (hasDecorator(decorators, 'setter', 'deleter')) return 'set';
  return decorators.some(({ name }) => /(?:^|_)property$|^getter$/.test(name)) ? 'get' : null;
}

/** Reads `@pytest.fixture(name="db", autouse=True)`. Null if the function is not a fixture. */
export function fixtureOf(decorators: Decorator[], functionName: string): FunctionUnit['fixture'] {
  const call = decorators.find(({ name }) => name === 'fixture')?.expression;
  if (!call) return null;
  const renamed = keywordOf(call, 'name');
  return {
    name: renamed ? patternOf(renamed) : functionName,
    automatic: (keywordOf(call, 'autouse')?.text ?? 'False') !== 'False',
  };
}

export function isSkipped(decorators: Decorator[]): boolean {
  return decorators.some(({ dotted }) => dotted === 'pytest.mark.skip' || dotted === 'unittest.skip');
}

/**
 * `a` and `b` for `@pytest.mark.parametrize("a, b", …)`. These parameters are not fixtures, unless `indirect` is given.
 */
export function parametrizedNames(decorators: Decorator[]): Set<string> {
  const direct = decorators.filter(
    ({ name, expression }) => name === 'parametrize' && !keywordOf(expression, 'indirect'),
  );
  return new Set(direct.flatMap(({ expression }) => argumentsOf(expression)[0]?.text.match(/\w+/g) ?? []));
}
