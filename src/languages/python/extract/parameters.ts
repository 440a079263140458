// Parameters, and what each of them holds.
import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { type Decorator, hasDecorator } from './decorators.ts';
import { typeValue } from './types.ts';
import type { Walk } from './walk.ts';

export interface WrittenParameter {
  name: string;
  annotation: Syntax | undefined;
  fallback: Syntax | undefined;
  /** `*args` or `**kwargs`. */
  gathers: boolean;
}

interface BoundParameter extends WrittenParameter {
  variable: ValueId;
  fallbackValue: ValueId;
}

export function parametersOf(node: Syntax): WrittenParameter[] {
  return (node.get('parameters')?.children ?? []).flatMap((parameter) => {
    const name = parameter.descendants().find(({ type }) => type === 'identifier')?.text;
    return name
      ? {
          name,
          annotation: parameter.get('type'),
          fallback: parameter.get('value'),
          gathers: parameter.text.startsWith('*'),
        }
      : [];
  });
}

export function receiverValue(walk: Walk, node: Syntax, decorators: Decorator[], container: ContainerId): ValueId {
  const type = walk.values.container(container);
  const takesClass = hasDecorator(decorators, 'classmethod') || node.get('name')?.text === '__new__';
  return takesClass ? type : walk.values.wrap('instance', type);
}

/** A parameter holds a value of its declared type, or its default. */
export function fillParameter(walk: Walk, parameter: BoundParameter, role: 'receiver' | 'parameter'): void {
  const { variable, annotation, gathers, fallbackValue } = parameter;
  walk.effects.mark(variable, role);
  const declared = typeValue(walk, annotation);
  walk.values.assign(variable, gathers ? walk.values.wrap('list', declared) : declared);
  walk.values.assign(variable, fallbackValue);
}

/** pytest fills a plain parameter from the fixture of its name. One of the test's class comes before its module's. */
export function injectFixture(walk: Walk, { name, variable, fallback, gathers }: BoundParameter, node: Syntax): void {
  if (fallback || gathers) return;
  const { method } = walk.context;
  const outside = walk.import('fixture', name);
  const fixture =
    method && walk.function?.fixture?.name !== name
      ? walk.values.first(walk.values.member(walk.values.container(method.container), name), outside)
      : outside;
  walk.values.assign(variable, walk.values.wrap('result', walk.site('setup', fixture, node)));
}
