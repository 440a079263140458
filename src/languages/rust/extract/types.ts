// Types, read for what they say about which methods a value has and which types are in use.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { evaluatePath } from './paths.ts';
import type { Walk } from './walk.ts';

/** Types that lead to their first argument, by dereferencing or by `?` and `unwrap`, as any `Result` does too. */
const TRANSPARENT = wordSet(`
  Option Box Rc Arc Pin Cow Cell RefCell Ref RefMut Mutex RwLock MutexGuard NonNull ManuallyDrop Lazy LazyLock OnceLock
`);
/** Types that hold items of their last argument. */
const COLLECTIONS = /^(?:Vec|VecDeque|(?:Hash|BTree|Index)(?:Map|Set)|Iterator|IntoIterator)$/;

/** A value of the given type. */
export function typeValue(walk: Walk, node: Syntax | undefined): ValueId {
  switch (node?.type) {
    case 'reference_type':
    case 'pointer_type':
    case 'type_binding':
      return typeValue(walk, node.get('type'));
    case 'dynamic_type':
    case 'abstract_type':
      return typeValue(walk, node.get('trait'));
    case 'bounded_type':
    case 'trait_bounds':
      return walk.values.either(...node.children.map((bound) => typeValue(walk, bound)));
    case 'array_type':
      return walk.values.either(walk.values.wrap('list', typeValue(walk, node.get('element'))), typeNamed(walk, node));
    case 'generic_type':
      return genericValue(walk, node);
    case 'primitive_type':
    case 'type_identifier':
    case 'scoped_type_identifier':
      return walk.values.wrap('instance', typeNamed(walk, node));
    default:
      return UNKNOWN;
  }
}

function genericValue(walk: Walk, node: Syntax): ValueId {
  const name = lastSegment(node.get('type'));
  const args = node.get('type_arguments')?.children.filter(({ type }) => type !== 'lifetime') ?? [];
  const itself = typeValue(walk, node.get('type'));
  if (COLLECTIONS.test(name)) return walk.values.either(itself, walk.values.wrap('list', typeValue(walk, args.at(-1))));
  return TRANSPARENT.has(name) || name.endsWith('Result') ? typeValue(walk, args[0]) : itself;
}

/** The type itself. One of the standard library keeps its name, since the repository may implement traits for it. */
export function typeNamed(walk: Walk, node: Syntax | undefined): ValueId {
  switch (node?.type) {
    case 'reference_type':
    case 'generic_type':
      return typeNamed(walk, node.get('type'));
    case 'dynamic_type':
      return typeNamed(walk, node.get('trait'));
    case 'array_type':
      return walk.values.external('slice');
    case 'primitive_type':
      return walk.values.external(node.text);
    case 'type_identifier':
    case 'scoped_type_identifier':
      return walk.values.first(evaluatePath(walk, node), walk.values.external(lastSegment(node)));
    default:
      return EXTERNAL;
  }
}

/** With inference, naming a type anywhere is enough to have one made: `let config: Config = parse()?`. */
export function mentionTypes(walk: Walk, node: Syntax | undefined): void {
  if (!node || node.type === 'attribute_item') return;
  if (node.type === 'type_identifier' || node.type === 'scoped_type_identifier')
    walk.site('mention', evaluatePath(walk, node), node);
  else if (node.type === 'identifier' && node.field !== 'name') walk.site('mention', walk.item(node.text), node);
  else for (const child of node.children) mentionTypes(walk, child);
}

/** A type parameter stands for its bounds. */
export function declareGenerics(walk: Walk, item: Syntax): void {
  const { items } = walk.context;
  const parameters = item.get('type_parameters')?.children.filter(({ type }) => type === 'type_parameter') ?? [];
  for (const parameter of parameters) items.bind(parameter.get('name')?.text ?? '', walk.values.variable(''));
  for (const constraint of [...parameters, ...(item.ofType('where_clause')?.children ?? [])]) {
    const variable = items.own((constraint.get('name') ?? constraint.get('left'))?.text ?? '');
    mentionTypes(walk, constraint.get('bounds'));
    mentionTypes(walk, constraint.get('default_type'));
    if (variable !== undefined) walk.values.assign(variable, typeValue(walk, constraint.get('bounds')));
  }
}

function lastSegment(node: Syntax | undefined): string {
  return (node?.get('name') ?? node)?.text ?? '';
}
