// What decorators say about a definition.

import type { ValueId } from '../../../facts/ids.ts';
import type { FunctionUnit } from '../../../facts/units.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf, keywordOf } from './arguments.ts';
import { evaluate } from './expressions.ts';
import { patternOf } from './strings.ts';
import { lastName, type Walk } from './walk.ts';

export interface Decorator {
  expression: Syntax;
  /** The dotted name, without any arguments, and its last part. */
  dotted: string;
  name: string;
}

/** Those that we know to keep no hold of the function beyond its own name. */
const HARMLESS = wordSet(`
  property cached_property getter setter deleter staticmethod classmethod abstractmethod overload override final wraps
  lru_cache cache contextmanager asynccontextmanager dataclass total_ordering runtime_checkable fixture
`);

export function decoratorsOf(walk: Walk, outer: Syntax): Decorator[] {
  return outer.children.flatMap(({ type, children: [expression] }) => {
    if (type !== 'decorator' || !expression) return [];
    const dotted = walk.dotted(expression.type === 'call' ? expression.get('function') : expression);
    return { expression, dotted, name: lastName(dotted) };
  });
}

/** Records the calls, and gives the decorators that might keep the definition for someone else to call. */
export function applyDecorators(walk: Walk, decorators: Decorator[]): ValueId[] {
  return decorators.flatMap(({ expression, name }) => {
    const value = walk.site('call', evaluate(walk, expression), expression);
    return HARMLESS.has(name) ? [] : value;
  });
}

export function hasDecorator(decorators: Decorator[], ...names: string[]): boolean {
  return decorators.some(({ name }) => names.includes(name));
}

export function accessorOf(decorators: Decorator[]): FunctionUnit['accessor'] {
  if (hasDecorator(decorators, 'setter', 'deleter')) return 'set';
  return decorators.some(({ name }) => /(?:^|_)property$|^getter$/.test(name)) ? 'get' : null;
}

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

/** The parameters that `parametrize` fills itself, which are therefore no fixtures. */
export function parametrized(decorators: Decorator[]): Set<string> {
  const direct = decorators.filter(
    ({ name, expression }) => name === 'parametrize' && !keywordOf(expression, 'indirect'),
  );
  return new Set(direct.flatMap(({ expression }) => argumentsOf(expression)[0]?.text.match(/\w+/g) ?? []));
}
