// Declarations of structs, interfaces, other named types and aliases.
import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import { at } from '../../../support/collections.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { recordResults } from './results.ts';
import { embedsSuite } from './tests.ts';
import { addFields, declareTypeParameters, ITEM, itemOf, mentionTypes, namedType, valueOfType } from './types.ts';
import type { Walk } from './walk.ts';

export function defineType(walk: Walk, spec: Syntax, isTopLevel: boolean): void {
  const name = spec.get('name')?.text ?? '';
  const type = spec.get('type');
  if (!type) return;
  const variable = isTopLevel ? walk.name(name) : walk.scope.bind(name, walk.values.variable(name));
  const location = walk.location(name, spec);
  const isAlias = spec.type === 'type_alias' && !/^(?:struct|interface)_type$/.test(type.type);
  const header = isAlias
    ? ({ kind: 'variable', ...location } as const)
    : ({ kind: 'class', holdsTests: embedsSuite(walk, type), watchesSubclasses: false, ...location } as const);
  const unit = walk.inUnit(header, () =>
    walk.inScope(() => {
      declareTypeParameters(walk, spec);
      mentionTypes(walk, type);
      if (isAlias) return walk.values.assign(variable, namedType(walk, type));
      const container = walk.container(type.type === 'interface_type' ? 'interface' : 'class', name);
      walk.values.assign(variable, walk.values.container(container));
      if (isTopLevel) walk.methodContainers.set(name, container);
      addMembers(walk, name, type, container);
    }),
  );
  if (isAlias) walk.values.assign(variable, walk.values.unit(unit));
}

function addMembers(walk: Walk, name: string, type: Syntax, container: ContainerId): void {
  if (type.type === 'struct_type') addFields(walk, type, container);
  else if (type.type === 'interface_type') addInterfaceMembers(walk, name, type, container);
  else if (/^(?:slice|array|map|channel)_type$/.test(type.type))
    walk.addMember(container, ITEM, itemOf(walk, valueOfType(walk, type)));
  // After `type Gift Cart`, a `Gift` has the fields of a `Cart`.
  else walk.addBase(container, namedType(walk, type));
}

function addInterfaceMembers(walk: Walk, name: string, type: Syntax, container: ContainerId): void {
  at(walk.facts.containers, container).structural = true;
  for (const element of type.children) {
    const method = element.get('name')?.text;
    const [embedded] = element.children;
    if (method) walk.addMember(container, method, defineSignature(walk, `${name}.${method}`, element));
    else if (embedded && element.children.length === 1) walk.addBase(container, namedType(walk, embedded));
  }
}

function defineSignature(walk: Walk, name: string, element: Syntax): ValueId {
  const unit = walk.inUnit({ kind: 'signature', ...walk.location(name, element) }, () => recordResults(walk, element));
  return walk.values.unit(unit);
}
