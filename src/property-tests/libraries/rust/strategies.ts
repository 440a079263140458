// From a Rust type to a proptest strategy. The strategies name no type of the standard library, which a `no_std`
// crate would not have in scope.
import { allOf, genericParts, splitTopLevel } from '../type-text.ts';

const PRIMITIVE = /^(?:[iu](?:8|16|32|64|128)|isize|bool|char|f32|f64)$/;
const ANY_STRING = '".*"';
const SIZES = '0..32';

const COLLECTIONS = new Map([
  ['Vec', 'vec'],
  ['VecDeque', 'vec_deque'],
  ['HashSet', 'hash_set'],
  ['BTreeSet', 'btree_set'],
  ['HashMap', 'hash_map'],
  ['BTreeMap', 'btree_map'],
]);

const BORROW = /^&\s*(?:'(?!static\b)\w+\s+)?/;

/**
 * Takes a parameter's type, which may be a borrow: `&[u8]` is generated as `Vec<u8>`. Null if it cannot be generated.
 */
export function strategyFor(type: string): string | null {
  const owned = type.trim().replace(BORROW, '');
  if (owned === 'str') return ANY_STRING;
  const item = /^\[([^;]*)\]$/s.exec(owned)?.[1];
  return ownedStrategy(item === undefined ? owned : `Vec<${item}>`);
}

function ownedStrategy(type: string): string | null {
  // A `usize` is usually a length or an index, and a failed huge allocation would abort the whole test process.
  if (type === 'usize') return '0..1000usize';
  if (PRIMITIVE.test(type)) return `any::<${type}>()`;
  const array = /^\[\s*(\w+)\s*;\s*\d+\s*\]$/.exec(type)?.[1];
  if (array) return PRIMITIVE.test(array) ? `any::<${type}>()` : null;
  const tuple = /^\((.+)\)$/s.exec(type)?.[1];
  const [name, args] = tuple ? ['', splitTopLevel(tuple, ',')] : genericParts(type);
  if (name === 'String') return ANY_STRING;
  const inner = allOf(args.map(ownedStrategy))?.join(', ');
  if (!inner) return null;
  if (tuple) return `(${inner},)`;
  if (name === 'Option') return `proptest::option::of(${inner})`;
  return COLLECTIONS.has(name) ? `proptest::collection::${COLLECTIONS.get(name)}(${inner}, ${SIZES})` : null;
}

/** `&str` and `Result<String, Error>` are both a `String`. */
export function valueType(type: string): string {
  const owned = type.trim().replace(BORROW, '');
  const [name, [value = '']] = genericParts(owned);
  if (name === 'Result' || name === 'Option') return valueType(value);
  return owned
    .replace(/^str$/, 'String')
    .replace(/^\[([^;]*)\]$/s, 'Vec<$1>')
    .replace(/^\(\)$|\s/g, '');
}
