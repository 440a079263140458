// Parameters, and the values that they can have.
import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { type Decorator, hasDecorator } from './decorators.ts';
import { typeValue } from './types.ts';
import type { Walk } from './walk.ts';

export interface ParameterSyntax {
  name: string;
  annotation: Syntax | undefined;
  defaultNode: Syntax | undefined;
  /** `*args` or `**kwargs`. */
  variadic: boolean;
}

interface BoundParameter extends ParameterSyntax {
  variable: ValueId;
  defaultValue: ValueId;
}

/** The named parameters of a `def` or a lambda. The separators `*` and `/` are left out. */
export function parametersOf(node: Syntax): ParameterSyntax[] {
  return (node.get('parameters')?.children ?? []).flatMap((parameter) => {
    const name = parameter.descendants().find(({ type }) => type === 'identifier')?.text;
    return name
      ? {
          name,
          annotation: parameter.get('type'),
          defaultNode: parameter.get('value'),
          variadic: parameter.text.startsWith('*'),
        }
      : [];
  });
}

/** The value of a method's first parameter: the class for `cls`, and an instance of it for `self`. */
export function receiverValue(walk: Walk, node: Syntax, decorators: Decorator[], container: ContainerId): ValueId {
  const type = walk.values.container(container);
  const takesClass = hasDecorator(decorators, 'classmethod') || node.get('name')?.text === '__new__';
  return takesClass ? type : walk.values.wrap('instance', type);
}

/** Assigns a parameter its declared type and its default. `*carts: Cart` is a list of that type. */
export function assignParameter(walk: Walk, parameter: BoundParameter, role: 'receiver' | 'parameter'): void {
  const { variable, annotation, variadic, defaultValue } = parameter;
  walk.effects.setOrigin(variable, role);
  const declared = typeValue(walk, annotation);
  walk.values.assign(variable, variadic ? walk.values.wrap('list', declared) : declared);
  walk.values.assign(variable, defaultValue);
}

/**
 * pytest fills a parameter that has no default from the fixture of the same name: `def test_total(cart)`. A fixture in
 * the test's class takes precedence, except over itself: `def cart(self, cart)` gets the one that it overrides.
 */
export function injectFixture(
  walk: Walk,
  { name, variable, defaultNode, variadic }: BoundParameter,
  node: Syntax,
): void {
  if (defaultNode || variadic) return;
  const { method } = walk.context;
  const outsideClass = walk.import('fixture', name);
  const fixture =
    method && walk.function?.fixture?.name !== name
      ? walk.values.first(walk.values.member(walk.values.container(method.container), name), outsideClass)
      : outsideClass;
  walk.values.assign(variable, walk.values.wrap('result', walk.site('setup', fixture, node)));
}
