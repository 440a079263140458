// Functions, methods, tests and closures.
import { UNKNOWN, type UnitKind, type ValueId } from '../../facts.ts';
import { documentedMarks, type UnitHeader } from '../../recorder.ts';
import { Scope } from '../../scope.ts';
import type { Syntax } from '../../tree-sitter/syntax.ts';
import { hasAttribute, type Item, isTest, mayRegister } from './attributes.ts';
import { read } from './expressions.ts';
import { itemHeader } from './items.ts';
import { scanTokens } from './macros.ts';
import { bindPattern } from './patterns.ts';
import { declareGenerics, mentionTypes, typeValue } from './types.ts';
import type { Walk } from './walk.ts';

export function defineFunction(walk: Walk, item: Item): ValueId {
  const { node, attributes } = item;
  const header = headerOf(walk, item);
  const id = walk.inUnit(header, () =>
    walk.within({ items: new Scope(walk.context.items), owner: null }, () =>
      walk.inScope(() => {
        declareGenerics(walk, node);
        if (mayRegister(attributes)) for (const attribute of attributes) scanTokens(walk, attribute, 'mention');
        bindParameters(walk, node, UNKNOWN);
        if (hasAttribute(attributes, 'rstest') || hasAttribute(attributes, 'fixture')) requestFixtures(walk, node);
        walkBody(walk, node);
      }, new Scope()),
    ),
  );
  const value = walk.values.unit(id);
  const foundByOthers =
    header.kind === 'closure' ||
    (header.kind === 'function' && !walk.context.owner && mayRegister(attributes) && header.name !== 'main');
  return foundByOthers ? walk.site('mention', value, header.line) : value;
}

function headerOf(walk: Walk, item: Item): UnitHeader {
  const { node, attributes } = item;
  const { owner, inMacro, modules } = walk.context;
  const body = node.get('body');
  const kind: UnitKind = !body ? 'signature' : isTest(attributes) ? 'test' : inMacro ? 'closure' : 'function';
  const name = node.get('name')?.text ?? '';
  const prefix = owner?.name ?? walk.enclosing((unit) => unit.kind === 'function')?.name;
  const testPath = [...modules.slice(1).map((module) => module.name), name].join('::');
  const header = itemHeader(walk, kind, kind === 'test' ? testPath : prefix ? `${prefix}.${name}` : name, item);
  return {
    ...header,
    ...documentedMarks(walk.commentsAbove(attributes[0] ?? node, node)),
    bodyStart: body?.start ?? node.end,
    container: owner?.container,
    implicit: owner !== null && mayRegister(attributes),
    overloaded: owner?.implementsTrait,
    testCode: header.testCode || kind === 'test',
    disabled: hasAttribute(attributes, 'ignore'),
  };
}

function bindParameters(walk: Walk, node: Syntax, first: ValueId): void {
  for (const [index, parameter] of (node.get('parameters')?.children ?? []).entries()) {
    const pattern = parameter.get('pattern') ?? parameter;
    mentionTypes(walk, parameter.get('type'));
    if (parameter.type === 'self_parameter' || pattern.type === 'self') {
      walk.scope.bind('self', walk.values.variable('self', walk.values.wrap('instance', walk.context.selfType)));
    } else if (parameter.type === 'attribute_item') scanTokens(walk, parameter, 'mention');
    else
      bindPattern(
        walk,
        pattern,
        parameter.get('type') ? typeValue(walk, parameter.get('type')) : index === 0 ? first : UNKNOWN,
      );
  }
}

/** rstest fills each parameter from the function of the same name. */
function requestFixtures(walk: Walk, node: Syntax): void {
  for (const parameter of node.get('parameters')?.children ?? []) {
    const name = parameter.get('pattern')?.text;
    if (name) walk.site('setup', walk.item(name), walk.lineOf(parameter));
  }
}

function walkBody(walk: Walk, node: Syntax): void {
  mentionTypes(walk, node.get('return_type'));
  const declared = typeValue(walk, node.get('return_type'));
  const tail = read(walk, node.get('body'));
  // A signature says all there is to say, except in a closure or behind `impl Trait`.
  const isOpaque = node.type === 'closure_expression' || node.get('return_type')?.type === 'abstract_type';
  walk.returns(isOpaque ? walk.values.either(declared, tail) : declared);
}

/** `first` is what the first parameter holds, if the call that takes the closure says so. */
export function defineClosure(walk: Walk, node: Syntax, first: ValueId): ValueId {
  const id = walk.inUnit(walk.header('closure', '', node), () =>
    walk.inScope(() => {
      bindParameters(walk, node, first);
      walkBody(walk, node);
    }),
  );
  return walk.site('mention', walk.values.unit(id), walk.lineOf(node));
}
