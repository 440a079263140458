// Methods, which may be declared in any file of their type's package.
import { type ContainerId, UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import type { UnitLocation } from '../../../facts/units.ts';
import { getOrCreate } from '../../../support/collections.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { isExported, receiverTypeOf, typeNameOf } from '../syntax.ts';
import { defineFunction, receiverTypeParametersOf } from './functions.ts';
import { defineTest, isSuiteTest } from './tests.ts';
import { namesIn } from './types.ts';
import type { Walk } from './walk.ts';

/**
 * Libraries call these although they name the repository's types: through a type parameter, as with `Less(other Item)`,
 * or by reflection, as go-cmp does with `Equal` and kong with `Run`.
 */
const CALLED_WITH_OWN_TYPES =
  /^(?:Equal|Less|Compare|Cmp|Clone|DeepCopy|Run|(?:Before|After)(?:Apply|Resolve|Reset|Run))$/;

export function defineMethod(walk: Walk, node: Syntax, isTestFile: boolean): void {
  const [owner = '', name = ''] = [typeNameOf(receiverTypeOf(node))?.text, node.get('name')?.text];
  const container = getOrCreate(walk.methodContainers, owner, () => extensionOf(walk, owner, node));
  const method = {
    container,
    implicit: false,
    fromTrait: false,
    abstract: false,
    interfaceTypes: interfaceTypesOf(walk, node, owner),
  };
  const isTest = isTestFile && isSuiteTest(node);
  walk.addMember(
    container,
    name,
    isTest ? defineTest(walk, node, container, owner) : defineFunction(walk, node, method, owner),
  );
}

/** The methods that this file adds to a type of another file. They have no text in common, so their unit has none. */
function extensionOf(walk: Walk, owner: string, firstMethod: Syntax): ContainerId {
  const [{ end }, line] = [walk.tree.root, walk.lineOf(firstMethod)];
  const location: UnitLocation = { name: owner, line, endLine: line, span: [end, end], bodyStart: end };
  let container = 0;
  walk.inUnit({ kind: 'class', holdsTests: false, watchesSubclasses: false, ...location }, () => {
    container = walk.container('class', owner, walk.name(owner));
  });
  return container;
}

/** See `Method.interfaceTypes`. Only its own package can declare an unexported method, as if it named its own type. */
function interfaceTypesOf(walk: Walk, node: Syntax, owner: string): ValueId[] {
  const name = node.get('name')?.text ?? '';
  if (!isExported(name)) return [walk.name(owner)];
  if (CALLED_WITH_OWN_TYPES.test(name)) return [];
  return walk.inScope(() => {
    for (const parameter of receiverTypeParametersOf(node)) walk.scope.bind(parameter, UNKNOWN);
    return [...namesIn(walk, node.get('parameters')), ...namesIn(walk, node.get('result'))];
  });
}
