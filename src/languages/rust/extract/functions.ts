// Functions, methods, tests and closures.

import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import type { Method } from '../../../facts/units.ts';
import { Scope } from '../../shared/scope.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { functionHeader } from '../../shared/unit-headers.ts';
import { attributeName, hasAttribute, type Item, isTest, mayRegister } from './attributes.ts';
import { read } from './expressions.ts';
import { itemHeader } from './items.ts';
import { bindPattern } from './patterns.ts';
import { signatureOf } from './signature.ts';
import { scanTokens } from './tokens.ts';
import { declareGenerics, mentionTypes, typeValue } from './types.ts';
import type { Walk } from './walk.ts';

/** Methods that the language and the standard library call by themselves. */
const STANDARD_METHODS = [
  /^(?:deref|index|eq|ne|cmp|partial_cmp|add|sub|mul|div|neg|not)(?:_\w+)?$/,
  /^(?:fmt|drop|hash|clone|next|into_iter|poll|as_ref|borrow|read|write|flush)(?:_\w+)?$/,
];

const HANDLES_ERRORS =
  /\bErr\s*\([^)]*\)\s*=|\blet\s+Ok\b|\.(?:is_ok|is_err|ok|err|unwrap_or\w*|or_else)\(|catch_unwind/;

export function defineFunction(walk: Walk, item: Item): ValueId {
  const { node, attributes } = item;
  const header = headerOf(walk, item);
  const id = walk.inUnit(header, () =>
    walk.within({ items: new Scope(walk.context.items), owner: null }, () =>
      walk.inScope(() => {
        declareGenerics(walk, node);
        if (mayRegister(attributes))
          for (const attribute of attributes) scanTokens(walk, attribute, header.kind === 'test' ? 'call' : 'mention');
        bindParameters(walk, node, UNKNOWN);
        if (hasAttribute(attributes, 'rstest') || hasAttribute(attributes, 'fixture')) requestFixtures(walk, node);
        recordDeclaredEffects(walk, item);
        walkBody(walk, node);
      }, new Scope()),
    ),
  );
  const value = walk.values.unit(id);
  return isCalledFromOutside(header, attributes) ? walk.site('mention', value) : value;
}

/** Whether it can run with no call that we can see: `#[tokio::main]` or `#[get("/")]` may register a function. */
function isCalledFromOutside(header: UnitHeader, attributes: Item['attributes']): boolean {
  if (header.kind !== 'function') return header.kind === 'closure';
  if (header.method) return header.inMacro && header.method.implicit;
  return mayRegister(attributes) && header.name !== 'main';
}

function headerOf(walk: Walk, item: Item): UnitHeader {
  const { node, attributes } = item;
  const { owner, inMacro, modules } = walk.context;
  const body = node.get('body');
  const name = node.get('name')?.text ?? '';
  const prefix = owner?.name ?? walk.enclosing((unit) => unit.kind === 'function')?.name;
  const { testCode, ...location } = itemHeader(walk, prefix ? `${prefix}.${name}` : name, item);
  location.bodyStart = body?.start ?? node.end;
  const marks = {
    testCode,
    disabled: hasAttribute(attributes, 'ignore'),
    catchesErrors: HANDLES_ERRORS.test(body?.text ?? ''),
  };
  if (!body) return { kind: 'signature', ...location, ...marks };
  if (isTest(attributes)) {
    const path = [...modules.slice(1).map((module) => module.name), name].join('::');
    return { kind: 'test', container: owner?.container ?? null, ...location, ...marks, name: path, testCode: true };
  }
  const method = methodIn(walk, name, attributes);
  if (inMacro && !selfParameter(node)) return { kind: 'closure', method, ...location, ...marks };
  return functionHeader(location, walk.commentsAbove(attributes[0] ?? node, node), {
    method,
    inMacro,
    signature: walk.inTest ? null : signatureOf(node),
    ...marks,
  });
}

function methodIn(walk: Walk, name: string, attributes: Item['attributes']): Method | null {
  const { owner, inMacro } = walk.context;
  if (owner) {
    const { container, implementsTrait } = owner;
    return { container, implicit: mayRegister(attributes), fromTrait: implementsTrait, abstract: false };
  }
  if (!inMacro) return null;
  // A macro may expand inside any `impl` block, so its functions get a container of their own.
  const implicit = STANDARD_METHODS.some((pattern) => pattern.test(name));
  return { container: walk.container('class', ''), implicit, fromTrait: false, abstract: false };
}

/** What the signature and the attributes say of a function's effects, or of what a test expects. */
function recordDeclaredEffects(walk: Walk, { node, attributes }: Item): void {
  const returns = node.get('return_type')?.text.replace(/\s/g, '') ?? '()';
  const line = walk.lineOf(node.get('name') ?? node);
  const isResult = /^(?:\w+::)*\w*Result\b/.test(returns);
  if (!/^(?:\(\)|!)$|^(?:\w+::)*\w*Result(?:$|<\(\)[,>])/.test(returns)) walk.effects.add('ReturnValue', line);
  if (isResult) walk.effects.add('ErrorReturn', line);
  for (const { name, type } of walk.function?.signature?.parameters ?? []) {
    const variable = walk.scope.find(name);
    // What is taken by value is the function's own, whatever it does to it.
    if (variable !== undefined && /^&|Fn/.test(type ?? '')) walk.effects.mark(variable, 'parameter');
  }
  const self = walk.scope.find('self');
  const receiver = selfParameter(node)?.text ?? '';
  if (self !== undefined && receiver.startsWith('&')) walk.effects.mark(self, 'receiver');
  // With nothing to return, changing the receiver is all that such a method can be for.
  if (returns === '()' && /^&.*mut self/.test(receiver)) walk.effects.add('ReceiverMutation', line);
  const expectsPanic = attributes.find((attribute) => attributeName(attribute) === 'should_panic');
  if (expectsPanic) walk.tests.assertion('error_check', expectsPanic, [node.get('body')]);
}

function selfParameter(node: Syntax): Syntax | undefined {
  return node.get('parameters')?.ofType('self_parameter');
}

function bindParameters(walk: Walk, node: Syntax, first: ValueId): void {
  for (const [index, parameter] of (node.get('parameters')?.children ?? []).entries()) {
    const [pattern = parameter, type] = [parameter.get('pattern'), parameter.get('type')];
    mentionTypes(walk, type);
    if (parameter.type === 'self_parameter' || pattern.type === 'self') {
      walk.scope.bind('self', walk.values.variable('self', walk.values.wrap('instance', walk.context.selfType)));
    } else if (parameter.type === 'attribute_item') scanTokens(walk, parameter, 'mention');
    else bindPattern(walk, pattern, type ? typeValue(walk, type) : index === 0 ? first : UNKNOWN);
  }
}

/** rstest fills each parameter from the function of the same name. */
function requestFixtures(walk: Walk, node: Syntax): void {
  for (const parameter of node.get('parameters')?.children ?? []) {
    const name = parameter.get('pattern')?.text;
    if (name) walk.site('setup', walk.item(name), parameter);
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
  return walk.closure(node, () => {
    bindParameters(walk, node, first);
    walkBody(walk, node);
  });
}
