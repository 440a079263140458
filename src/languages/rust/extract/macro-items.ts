// `macro_rules!` definitions, and macros that are invoked where an item is expected.
import { MODULE_UNIT, UNKNOWN } from '../../../facts/ids.ts';
import { CHANCE } from '../../shared/chances.ts';
import { Scope } from '../../shared/scope.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { type Item, itemsOf } from './attributes.ts';
import { walkBlock } from './control-flow.ts';
import { ITEM_NODE, itemHeader } from './item-headers.ts';
import { walkMacro, walkTokens } from './macros.ts';
import { innerText, macroName, reparse } from './tokens.ts';
import type { Walk } from './walk.ts';

/** Records `macro_rules! cases` as a unit named `cases!`, and walks the body of each rule as ordinary code. */
export function defineMacro(walk: Walk, item: Item): void {
  const name = item.node.get('name')?.text ?? '';
  walk.inUnit({ kind: 'variable', ...itemHeader(walk, `${name}!`, item) }, () =>
    walk.within({ inMacro: true, selfType: UNKNOWN }, () => {
      for (const body of item.node.children.flatMap((rule) => rule.get('right') ?? [])) {
        walk.inScope(() => walkTokens(walk, withoutMetasyntax(innerText(body)), body), new Scope());
      }
    }),
  );
}

/** Whether the node defines a macro that calls a method named by an argument: `$cart.$method()`. */
export function callsNamedMethod({ type, text }: Syntax): boolean {
  return type === 'macro_definition' && /\.\s*\$\w+\s*\(/.test(text);
}

/**
 * Makes a macro's body parse as Rust, with every offset unchanged: `$x` becomes `_x`, and the `$(` and `),*` of a
 * repetition become spaces.
 */
function withoutMetasyntax(text: string): string {
  const characters = text.replaceAll('$crate', ' crate').split('');
  // For each open parenthesis, whether it is a `$(`. String literals are matched only to skip the parentheses in them.
  const opensRepetition: boolean[] = [];
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|\$?\(|\)/gs)) {
    if (token.endsWith('(')) opensRepetition.push(token === '$(');
    const closing =
      token === ')' && opensRepetition.pop()
        ? /^\)\s*[,;]?\s*[*+?]/.exec(text.slice(index, index + 8))?.[0]
        : undefined;
    if (token === '$(' || closing) characters.fill(' ', index, index + (closing ?? token).length);
  }
  return characters.join('').replaceAll('$', '_');
}

/**
 * Replaces a macro whose braces contain only items, such as `cfg_if! { … }` or `cfg_net! { fn connect() {} }`, with
 * those items. Any other item is returned as it is, and so is `proptest!`, which turns its functions into tests.
 */
export function unwrapItems(walk: Walk, item: Item): Item[] {
  const invocation = invocationOf(item.node);
  const tokens = invocation?.ofType('token_tree');
  if (!invocation || !tokens?.text.startsWith('{')) return [item];
  const groups =
    macroName(invocation) === 'cfg_if' ? tokens.children.filter(({ text }) => text.startsWith('{')) : [tokens];
  const parsed = groups.map((group) => reparse(walk, '', innerText(group), '', group));
  const inner = parsed.flatMap(({ root }) => itemsOf(root.children));
  const isItems =
    parsed.every(({ errorAt }) => errorAt === null) &&
    inner.every(({ node }) => ITEM_NODE.test(node.type) || invocationOf(node));
  if (!isItems || inner.length === 0 || /quickcheck|proptest/.test(macroName(invocation))) return [item];
  walk.site('mention', walk.request({ kind: 'macro', name: macroName(invocation) }), invocation);
  return inner.flatMap(({ node, attributes }) =>
    unwrapItems(walk, { node, attributes: [...attributes, ...item.attributes] }),
  );
}

/**
 * Walks a macro that is invoked as an item: `cases!(one: 1);`. We do not expand it, so in test code it becomes a suite,
 * and elsewhere its arguments count as top-level code with a low chance of running.
 */
export function walkItemMacro(walk: Walk, item: Item): void {
  const invocation = invocationOf(item.node);
  if (!invocation) {
    if (item.node.type === 'ERROR') walkBlock(walk, item.node.children);
    return;
  }
  const name = `${macroName(invocation)}!`;
  const header = itemHeader(walk, name, item);
  // Its name suggests tests, or it is defined in this file and the first unit in its body is a test.
  const declaresTests =
    /test|quickcheck/.test(name) ||
    walk.facts.units.some((unit, id) => unit.name === name && walk.facts.units[id + 1]?.kind === 'test');
  const walkInvocation = (): unknown => walk.within({ inMacro: true }, () => walkMacro(walk, invocation));
  if (!walk.context.owner && (walk.inTest || header.testCode || declaresTests))
    walk.inUnit({ kind: 'suite', ...header, testCode: true }, walkInvocation);
  else
    walk.asUnit(walk.context.inMacro ? walk.unitId : MODULE_UNIT, () =>
      walk.conditionally(CHANCE.handler, walkInvocation),
    );
}

function invocationOf(node: Syntax): Syntax | undefined {
  const inner = node.type === 'expression_statement' ? node.children[0] : node;
  return inner?.type === 'macro_invocation' ? inner : undefined;
}
