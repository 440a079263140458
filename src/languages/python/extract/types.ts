// Type annotations, which tell us which methods a value has.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { patternOf } from './string-patterns.ts';
import { lastSegment, type Walk } from './walk.ts';

/** Generic types that are treated as their first argument: `Optional[Cart]` as `Cart`. */
const TRANSPARENT = wordSet('Optional Annotated ClassVar Final Awaitable Required NotRequired');
/** Generic types whose items are of their last argument: `dict[str, Cart]`. */
const MAPPINGS = wordSet('dict Dict defaultdict DefaultDict OrderedDict Mapping MutableMapping');
/** Generic types whose items are of their first argument: `list[Cart]`. */
const COLLECTIONS = wordSet(`
  list List set Set frozenset tuple Tuple deque Sequence MutableSequence Collection Iterable Iterator Generator
  ContextManager AsyncIterable AsyncIterator AsyncGenerator AsyncContextManager
`);
/** Types whose values may be the repository's code although the type is not. */
const ANY_TYPES = wordSet('Any object Callable');

/** The value of a variable that has this annotation: an instance of `Cart` for `Cart | None`. */
export function typeValue(walk: Walk, node: Syntax | undefined): ValueId {
  switch (node?.type) {
    case 'type':
    case 'parenthesized_expression':
      return typeValue(walk, node.children[0]);
    case 'identifier':
    case 'attribute':
      return plainType(walk, node);
    case 'union_type':
    case 'binary_operator':
      return walk.values.either(
        ...node.children.filter(({ text }) => text !== 'None').map((part) => typeValue(walk, part)),
      );
    case 'generic_type':
      return genericType(walk, node.children[0], node.children[1]?.children ?? []);
    case 'subscript':
      return genericType(walk, node.get('value'), node.all('subscript'));
    case 'string':
      return typeValue(walk, quotedType(walk, node));
    default:
      return UNKNOWN;
  }
}

/**
 * Records a mention of each class in an annotation, since a framework may read it and create objects of them. A dotted
 * name is mentioned as a whole: `shop.Cart`, but not `shop`.
 */
export function mentionTypes(walk: Walk, annotation: Syntax | undefined): void {
  for (const node of annotation?.descendants() ?? []) {
    if (node.type === 'string') mentionTypes(walk, quotedType(walk, node));
    else if (
      (node.type === 'identifier' && node.field !== 'attribute' && node.field !== 'object') ||
      (node.type === 'attribute' && node.field !== 'object')
    ) {
      walk.site('mention', namedValue(walk, node), node);
    }
  }
}

/** Parses a forward reference: `"Cart"` in `def copy(self) -> "Cart"`. */
function quotedType(walk: Walk, node: Syntax): Syntax | undefined {
  return walk.parse(patternOf(node).trim(), node.start).root.children[0]?.children[0];
}

function plainType(walk: Walk, node: Syntax): ValueId {
  const name = lastSegment(walk.dotted(node));
  if (ANY_TYPES.has(name)) return UNKNOWN;
  const { method } = walk.context;
  return walk.values.wrap(
    'instance',
    name === 'Self' && method ? walk.values.container(method.container) : namedValue(walk, node),
  );
}

/** The value for `base[args]`. */
function genericType(walk: Walk, base: Syntax | undefined, args: readonly Syntax[]): ValueId {
  const name = lastSegment(walk.dotted(base));
  const [first] = args;
  if (name === 'Union') return walk.values.either(...args.map((argument) => typeValue(walk, argument)));
  if (TRANSPARENT.has(name)) return typeValue(walk, first);
  if (name === 'type' || name === 'Type') return namedValue(walk, first?.type === 'type' ? first.children[0] : first);
  if (MAPPINGS.has(name)) return walk.values.wrap('list', typeValue(walk, args.at(-1)));
  if (COLLECTIONS.has(name)) return walk.values.wrap('list', typeValue(walk, first));
  if (name === 'Literal') return EXTERNAL;
  // Any other class with one argument, such as `Page[Cart]`, is assumed to be a collection of that type as well.
  return walk.values.either(
    typeValue(walk, base),
    args.length === 1 ? walk.values.wrap('list', typeValue(walk, first)) : EXTERNAL,
  );
}

/** What `Cart` or `shop.Cart` refers to: the class, and not an instance of it. It records no use. */
export function namedValue(walk: Walk, node: Syntax | undefined): ValueId {
  if (node?.type === 'attribute')
    return walk.values.member(namedValue(walk, node.get('object')), node.get('attribute')?.text ?? '');
  return node?.type === 'identifier' ? walk.find(node.text) : UNKNOWN;
}
