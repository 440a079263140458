// Calls and conversions.
import { UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { BASIC_TYPES } from '../standard-library.ts';
import { argumentsOf, calleeOf, isConversion } from '../syntax.ts';
import { recordAssertion } from './assertions.ts';
import { recordCallEffects } from './effects.ts';
import { evaluate, read } from './expressions.ts';
import { withHttpFacts } from './http.ts';
import { recordCallReads } from './reads.ts';
import { recordSpawn } from './spawns.ts';
import { defineSubtest } from './tests.ts';
import { mentionTypes, namedType, valueOfType } from './types.ts';
import type { Walk } from './walk.ts';

/** Calls that pick methods by a computed name, or publish all of them. */
const REFLECTS = /^(?:\.MethodByName|\.NumMethod|net\/rpc\.Register\w*|\.RegisterName)$/;

export function walkCall(walk: Walk, node: Syntax): ValueId {
  const target = calleeOf(node);
  const args = argumentsOf(node);
  const name = walk.fullNameOf(target);
  if (isConversion(node) || BASIC_TYPES.has(name)) return walkConversion(walk, target, args);
  if (walk.inTest && defineSubtest(walk, node)) return read(walk, target);

  mentionTypes(walk, node.get('type_arguments'));
  const callee = evaluateCallee(walk, target);
  const values = withHttpFacts(walk, node, name, () => args.map((argument) => pass(walk, argument)));
  walk.site('call', callee, node);
  // A test is not a function of the graph, but other tests can call it.
  if (walk.inTest && /(?:^|\.)(?:Test|Example)/.test(name)) walk.site('setup', callee);
  if (REFLECTS.test(name)) walk.site('mention', walk.values.member(UNKNOWN, '*'));
  recordCallEffects(walk, name, callee, values, walk.lineOf(node));
  recordCallReads(walk, name, args);
  recordSpawn(walk, name, node);
  if (walk.inTest) recordAssertion(walk, name, node);
  return resultOf(walk, name, callee, args, values);
}

/** `First[Cart](carts)` and `handlers[name](w)` look alike, so both count as a call of what is before the bracket. */
function evaluateCallee(walk: Walk, target: Syntax | undefined): ValueId {
  const [operand, ...indexes] = target?.children ?? [];
  if (!operand || (target?.type !== 'generic_type' && target?.type !== 'index_expression'))
    return evaluate(walk, target);
  for (const index of indexes) {
    if (index.type === 'type_arguments') mentionTypes(walk, index);
    else read(walk, index);
  }
  return target.type === 'generic_type' ? namedType(walk, operand) : evaluate(walk, operand);
}

function pass(walk: Walk, argument: Syntax): ValueId {
  const value = evaluate(walk, argument);
  return walk.site('pass', value, argument);
}

function walkConversion(walk: Walk, type: Syntax | undefined, args: readonly Syntax[]): ValueId {
  mentionTypes(walk, type);
  for (const argument of args) read(walk, argument);
  return valueOfType(walk, type);
}

function resultOf(walk: Walk, name: string, callee: ValueId, [first]: readonly Syntax[], values: ValueId[]): ValueId {
  const [value = UNKNOWN] = values;
  if (name === 'make' || name === 'new') {
    // Since Go 1.26, `new` also takes a value: `new(total())`.
    const isValue = /^(?:call_expression|composite_literal)$/.test(first?.type ?? '');
    return isValue ? value : valueOfType(walk, first);
  }
  if (name === 'append') return walk.values.either(value, walk.listOf(values.slice(1)));
  // The standard library's adapter only gives a function a method that calls it.
  return name === 'net/http.HandlerFunc' ? value : walk.values.wrap('result', callee);
}
