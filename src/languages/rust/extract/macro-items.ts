// Macros among items: their definitions, and invocations that stand in place of an item.
import { MODULE_UNIT, UNKNOWN } from '../../../facts/ids.ts';
import { CHANCE } from '../../shared/facts-builder.ts';
import { Scope } from '../../shared/scope.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { type Item, itemsOf } from './attributes.ts';
import { walkBlock } from './control-flow.ts';
import { ITEM, itemHeader } from './items.ts';
import { macroName, walkMacro } from './macros.ts';
import { innerText, reparse, walkTokens } from './tokens.ts';
import type { Walk } from './walk.ts';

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

export function callsNamedMethod({ type, text }: Syntax): boolean {
  return type === 'macro_definition' && /\.\s*\$\w+\s*\(/.test(text);
}

/** Turns `$x` into a plain name and drops `$( ... ),*`, leaving every offset as it was. */
function withoutMetasyntax(text: string): string {
  const characters = text.replaceAll('$crate', ' crate').split('');
  const repeats: boolean[] = [];
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|\$?\(|\)/gs)) {
    if (token.endsWith('(')) repeats.push(token === '$(');
    const closing =
      token === ')' && repeats.pop() ? /^\)\s*[,;]?\s*[*+?]/.exec(text.slice(index, index + 8))?.[0] : undefined;
    if (token === '$(' || closing) characters.fill(' ', index, index + (closing ?? token).length);
  }
  return characters.join('').replaceAll('$', '_');
}

/** A macro that only wraps whole items, as those for `cfg` do, stands for the items. */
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
    inner.every(({ node }) => ITEM.test(node.type) || invocationOf(node));
  if (!isItems || inner.length === 0 || /quickcheck|proptest/.test(macroName(invocation))) return [item];
  walk.site('mention', walk.request({ kind: 'macro', name: macroName(invocation) }), invocation);
  return inner.flatMap(({ node, attributes }) =>
    unwrapItems(walk, { node, attributes: [...attributes, ...item.attributes] }),
  );
}

/** A macro in place of an item. What it declares is out of our sight, so it counts as run; among tests, as a suite. */
export function walkItemMacro(walk: Walk, item: Item): void {
  const invocation = invocationOf(item.node);
  if (!invocation) {
    if (item.node.type === 'ERROR') walkBlock(walk, item.node.children);
    return;
  }
  const name = `${macroName(invocation)}!`;
  const header = itemHeader(walk, name, item);
  const declaresTests =
    /test|quickcheck/.test(name) ||
    walk.facts.units.some((unit, id) => unit.name === name && walk.facts.units[id + 1]?.kind === 'test');
  const walkInvocation = (): unknown => walk.within({ inMacro: true }, () => walkMacro(walk, invocation));
  if (!walk.context.owner && (walk.inTest || header.testCode || declaresTests))
    walk.inUnit({ kind: 'suite', ...header, testCode: true }, walkInvocation);
  else walk.asUnit(walk.context.inMacro ? walk.unitId : MODULE_UNIT, () => walk.maybe(CHANCE.handler, walkInvocation));
}

function invocationOf(node: Syntax): Syntax | undefined {
  const inner = node.type === 'expression_statement' ? node.children[0] : node;
  return inner?.type === 'macro_invocation' ? inner : undefined;
}
