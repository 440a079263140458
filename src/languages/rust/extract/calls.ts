// Function and method calls.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import { stringsIn } from '../../shared/tree-sitter/facts-builder.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { recordUnwrapErr } from './assertions.ts';
import { recordCallEffects } from './effects.ts';
import { evaluate } from './expressions.ts';
import { defineClosure } from './functions.ts';
import { recordCallReads } from './reads.ts';
import { mentionTypes } from './types.ts';
import type { Walk } from './walk.ts';

/** Methods whose result is treated as their receiver, since we ignore wrappers such as `Option`: `cart.unwrap()`. */
const KEEPS_RECEIVER = wordSet(`
  clone cloned to_owned unwrap expect ok map_err context with_context as_ref as_mut as_deref borrow borrow_mut lock
  by_ref
`);
/** The same for `cart.unwrap_or_default()` and `cart.ok_or(Missing)`. */
const WITH_FALLBACK = /^(?:unwrap|ok)_or/;
/** Methods whose result has the same items as their receiver: `carts.iter()`. */
const KEEPS_ITEMS = wordSet('iter iter_mut into_iter values values_mut rev filter skip drain as_slice to_vec peekable');
/** Methods that return an item of their receiver: `carts.first()`. */
const RETURNS_ITEM = wordSet('get get_mut first last next pop find remove');
/** Functions whose result is treated as their argument: `Some(cart)`, `Box::new(cart)`. */
const WRAPS_ARGUMENT =
  /^(?:Some|Ok|(?:\w+::)*(?:Box|Rc|Arc|Pin|Cell|RefCell|Mutex|RwLock|ManuallyDrop)::(?:new|pin|clone))$/;
/** Functions that start a process: `Command::new("git")`, assert_cmd's `cargo_bin("shop")`, duct's `cmd(…)`. */
const SPAWNS = /(?:^|::)(?:Command::(?:new|cargo_bin)|cargo_bin|cmd)$/;

export function walkCall(walk: Walk, node: Syntax): ValueId {
  const written = node.get('function');
  const target = written?.type === 'generic_function' ? written.get('function') : written;
  mentionTypes(walk, written?.get('type_arguments'));
  return target?.type === 'field_expression' ? callMethod(walk, node, target) : callFunction(walk, node, target);
}

function callFunction(walk: Walk, node: Syntax, target: Syntax | undefined): ValueId {
  const callee = evaluate(walk, target);
  const [first = UNKNOWN] = passArguments(walk, node, UNKNOWN);
  const path = target?.type.endsWith('identifier') ? target.text : '';
  if (SPAWNS.test(path)) recordSpawn(walk, node);
  recordCallReads(walk, path, node.get('arguments')?.children ?? []);
  walk.site('call', callee, node);
  recordCallEffects(walk, path, callee, walk.lineOf(node));
  if (WRAPS_ARGUMENT.test(path)) return first;
  const value = walk.values.get(callee);
  const result = walk.values.wrap('result', callee);
  // `Cart::default()` may be derived, and `Shape::Circle(1)` and `Vec::new()` have no function in the repository. If
  // the call does not resolve, its result is taken to be of the type before the `::`.
  const isConstructor = value.kind === 'member' && /^(?:[A-Z]|default$|new$|from$|with_capacity$)/.test(value.name);
  return isConstructor ? walk.values.first(result, walk.values.wrap('new', value.of)) : result;
}

/** Records `receiver.name(…)`, and returns the value of its result. */
function callMethod(walk: Walk, node: Syntax, target: Syntax): ValueId {
  const receiver = evaluate(walk, target.get('value'));
  const name = target.get('field')?.text ?? '';
  const item = walk.values.wrap('element', receiver);
  passArguments(walk, node, item);
  const callee = walk.site('call', walk.values.member(receiver, name), node);
  recordCallEffects(walk, `.${name}`, callee, walk.lineOf(node));
  recordCallReads(walk, `.${name}`, node.get('arguments')?.children ?? [], target.get('value'));
  recordUnwrapErr(walk, name, node, target.get('value'));
  const result = walk.values.wrap('result', callee);
  if (KEEPS_RECEIVER.has(name) || WITH_FALLBACK.test(name)) return walk.values.first(result, receiver);
  if (KEEPS_ITEMS.has(name)) return walk.values.either(result, walk.listOf([item]));
  return walk.values.either(result, RETURNS_ITEM.has(name) ? item : EXTERNAL);
}

/**
 * Records a call's arguments and returns their values. `item` is the value for the first parameter of a closure among
 * them: in `carts.iter().map(|cart| …)`, an item of `carts`.
 */
export function passArguments(walk: Walk, call: Syntax, item: ValueId): ValueId[] {
  return (call.get('arguments')?.children ?? []).map((argument) => {
    const value =
      argument.type === 'closure_expression' ? defineClosure(walk, argument, item) : evaluate(walk, argument);
    return walk.site('pass', value, argument);
  });
}

/** The program is named by a literal or by `env!("CARGO_BIN_EXE_shop")`. `current_exe()` is the test binary itself. */
function recordSpawn(walk: Walk, call: Syntax): void {
  const [program] = call.get('arguments')?.children ?? [];
  const words = stringsIn(program).map((text) => text.replace('CARGO_BIN_EXE_', ''));
  const named = program?.type === 'string_literal' || program?.text.includes('CARGO_BIN_EXE_');
  walk.spawn(named ? 'named' : call.text.includes('current_exe') ? 'self' : 'unnamed', words, call);
}
