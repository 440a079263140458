// Types, which tell us which methods a value has, and paths, which can contain types: `Vec::<Cart>::new`.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { pathValue, segmentsOf, usePathValue } from './paths.ts';
import type { Walk } from './walk.ts';

/** Wrappers that are treated as their first argument, as any `Result` is: `Option<Box<Cart>>` as `Cart`. */
const TRANSPARENT = wordSet(`
  Option Box Rc Arc Pin Cow Cell RefCell Ref RefMut Mutex RwLock MutexGuard NonNull ManuallyDrop Lazy LazyLock OnceLock
`);
/** Types whose items are of their last argument: `Vec<Cart>`, `HashMap<u32, Cart>`. */
const COLLECTIONS = /^(?:Vec|VecDeque|(?:Hash|BTree|Index)(?:Map|Set)|Iterator|IntoIterator)$/;

/** The value of a variable of this type: an instance of `Cart` for `&mut Cart`. */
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
      return walk.values.either(
        walk.values.wrap('list', typeValue(walk, node.get('element'))),
        resolveType(walk, node),
      );
    case 'generic_type':
      return genericValue(walk, node);
    case 'primitive_type':
    case 'type_identifier':
    case 'scoped_type_identifier':
      return walk.values.wrap('instance', resolveType(walk, node));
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

/**
 * The type itself, as opposed to an instance of it. A library's type keeps its name, so that it can be matched with the
 * repository's `impl Trait for Vec<u8>`.
 */
export function resolveType(walk: Walk, node: Syntax | undefined): ValueId {
  switch (node?.type) {
    case 'reference_type':
    case 'generic_type':
      return resolveType(walk, node.get('type'));
    case 'dynamic_type':
      return resolveType(walk, node.get('trait'));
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

/** Records a mention of each type in `node`. Naming a type can run its code: `let config: Config = text.parse()?`. */
export function mentionTypes(walk: Walk, node: Syntax | undefined): void {
  if (!node || node.type === 'attribute_item') return;
  // A constant can be part of a type: `[u8; limits::SIZE]`.
  const isConstant = node.type === 'scoped_identifier' && node.field !== 'path';
  if (node.type === 'type_identifier' || node.type === 'scoped_type_identifier' || isConstant)
    walk.site('mention', evaluatePath(walk, node), node);
  else if (node.type === 'identifier' && node.field !== 'name') walk.site('mention', walk.item(node.text), node);
  else for (const child of node.children) mentionTypes(walk, child);
}

/** Declares an item's type parameters. With `T: Priced` or `where T: Priced`, a `T` is an instance of `Priced`. */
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

/** The item that a path in an expression, a pattern or a type refers to: `cart::total`, `<Cart as Priced>::price`. */
export function evaluatePath(walk: Walk, node: Syntax | undefined): ValueId {
  switch (node?.type) {
    case undefined:
      return UNKNOWN;
    case 'scoped_identifier':
    case 'scoped_type_identifier': {
      const [path, name = ''] = [node.get('path'), node.get('name')?.text];
      if (!path) return usePathValue(walk, [name]);
      return name === 'super' ? pathValue(walk, segmentsOf(node)) : walk.values.member(evaluatePath(walk, path), name);
    }
    case 'generic_type':
    case 'generic_type_with_turbofish':
      mentionTypes(walk, node.get('type_arguments'));
      return evaluatePath(walk, node.get('type'));
    case 'bracketed_type': {
      const [inner] = node.children;
      mentionTypes(walk, inner);
      return resolveType(walk, inner?.type === 'qualified_type' ? inner.get('type') : inner);
    }
    default:
      return pathValue(walk, [node?.text ?? '']);
  }
}
