// Type annotations, read only for what they say about which methods a value has.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { patternOf } from './strings.ts';
import { lastName, type Walk } from './walk.ts';

const TRANSPARENT = wordSet('Optional Annotated ClassVar Final Awaitable Required NotRequired');
const MAPPINGS = wordSet('dict Dict defaultdict DefaultDict OrderedDict Mapping MutableMapping');
const COLLECTIONS = wordSet(`
  list List set Set frozenset tuple Tuple deque Sequence MutableSequence Collection Iterable Iterator Generator
  ContextManager AsyncIterable AsyncIterator AsyncGenerator AsyncContextManager
`);
const OPEN_TYPES = wordSet('Any object Callable');

/** A value of the given type. */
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

/** Frameworks read annotations at run time, and make objects of the classes that they name. */
export function mentionTypes(walk: Walk, annotation: Syntax | undefined): void {
  for (const node of annotation?.descendants() ?? []) {
    if (node.type === 'string') mentionTypes(walk, quotedType(walk, node));
    else if (
      (node.type === 'identifier' && node.field !== 'attribute' && node.field !== 'object') ||
      (node.type === 'attribute' && node.field !== 'object')
    ) {
      walk.site('mention', namedBy(walk, node), node);
    }
  }
}

function quotedType(walk: Walk, node: Syntax): Syntax | undefined {
  return walk.parse(patternOf(node).trim(), node.start).root.children[0]?.children[0];
}

function plainType(walk: Walk, node: Syntax): ValueId {
  const name = lastName(walk.dotted(node));
  if (OPEN_TYPES.has(name)) return UNKNOWN;
  const { method } = walk.context;
  return walk.values.wrap(
    'instance',
    name === 'Self' && method ? walk.values.container(method.container) : namedBy(walk, node),
  );
}

function genericType(walk: Walk, base: Syntax | undefined, args: Syntax[]): ValueId {
  const name = lastName(walk.dotted(base));
  const [first] = args;
  if (name === 'Union') return walk.values.either(...args.map((argument) => typeValue(walk, argument)));
  if (TRANSPARENT.has(name)) return typeValue(walk, first);
  if (name === 'type' || name === 'Type') return namedBy(walk, first?.type === 'type' ? first.children[0] : first);
  if (MAPPINGS.has(name)) return walk.values.wrap('list', typeValue(walk, args.at(-1)));
  if (COLLECTIONS.has(name)) return walk.values.wrap('list', typeValue(walk, first));
  if (name === 'Literal') return EXTERNAL;
  // A class with one type parameter is most often a container of it.
  return walk.values.either(
    typeValue(walk, base),
    args.length === 1 ? walk.values.wrap('list', typeValue(walk, first)) : EXTERNAL,
  );
}

function namedBy(walk: Walk, node: Syntax | undefined): ValueId {
  if (node?.type === 'attribute')
    return walk.values.member(namedBy(walk, node.get('object')), node.get('attribute')?.text ?? '');
  return node?.type === 'identifier' ? walk.find(node.text) : UNKNOWN;
}
