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
import { pathOf } from './file-paths.ts';
import { itemHeader } from './item-headers.ts';
import { bindPattern } from './patterns.ts';
import { signatureOf } from './signature.ts';
import { scanTokens } from './tokens.ts';
import { declareGenerics, mentionTypes, typeValue } from './types.ts';
import type { Walk } from './walk.ts';

/** Trait methods that the language or the standard library calls: `fmt` for `println!("{cart}")`, `eq` for `==`. */
const STANDARD_METHODS = [
  /^(?:deref|index|eq|ne|cmp|partial_cmp|add|sub|mul|div|neg|not)(?:_\w+)?$/,
  /^(?:fmt|drop|hash|clone|next|into_iter|poll|as_ref|borrow|read|write|flush)(?:_\w+)?$/,
];

/** Rust's equivalents of a `catch`: `Err(e) =>`, `if let Ok(…)`, `.unwrap_or(0)`, `catch_unwind`. */
const HANDLES_ERRORS =
  /\bErr\s*\([^)]*\)\s*=|\blet\s+Ok\b|\.(?:is_ok|is_err|ok|err|unwrap_or\w*|or_else)\(|catch_unwind/;

/** Records a `fn` as a unit, and returns it as a value. */
export function defineFunction(walk: Walk, item: Item): ValueId {
  const { node, attributes } = item;
  const header = headerOf(walk, item);
  const id = walk.inUnit(header, () =>
    walk.within({ items: new Scope(walk.context.items), owner: null }, () =>
      walk.inScope(() => {
        declareGenerics(walk, node);
        // An attribute's arguments may use other code: `#[test_case(sample() => 3)]`.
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
  return mayBeCalledImplicitly(header, attributes) ? walk.site('mention', value) : value;
}

/**
 * Whether the function can run although we find no call of it: an attribute such as `#[get("/")]` may register it, and
 * one in a macro's body may be expanded anywhere.
 */
function mayBeCalledImplicitly(header: UnitHeader, attributes: Item['attributes']): boolean {
  if (header.kind !== 'function') return header.kind === 'closure';
  if (header.method) return header.inMacro && header.method.implicit;
  return mayRegister(attributes) && header.name !== 'main';
}

/** Decides whether a `fn` is a trait's signature, a test or an ordinary function, and describes it. */
function headerOf(walk: Walk, item: Item): UnitHeader {
  const { node, attributes } = item;
  const { owner, inMacro, modules } = walk.context;
  const body = node.get('body');
  const name = node.get('name')?.text ?? '';
  const prefix = owner?.name ?? walk.enclosing((unit) => unit.kind === 'function')?.name;
  const { testCode, ...location } = itemHeader(walk, prefix ? `${prefix}.${name}` : name, item);
  location.bodyStart = body?.start ?? node.end;
  const flags = {
    testCode,
    disabled: hasAttribute(attributes, 'ignore'),
    catchesErrors: HANDLES_ERRORS.test(body?.text ?? ''),
  };
  if (!body) return { kind: 'signature', ...location, ...flags };
  if (isTest(attributes)) {
    const path = [...modules.slice(1).map((module) => module.name), name].join('::');
    return { kind: 'test', container: owner?.container ?? null, ...location, ...flags, name: path, testCode: true };
  }
  const method = methodIn(walk, name, attributes);
  // In a macro's body, the name may be a placeholder (`fn $name()`), so the function is recorded as a closure.
  if (inMacro && !selfParameter(node)) return { kind: 'closure', method, ...location, ...flags };
  return functionHeader(location, walk.commentsAbove(attributes[0] ?? node, node), {
    method,
    inMacro,
    exposesBody: exposesBody(node),
    emptyBody: body.children.length === 0,
    signature: walk.inTest ? null : signatureOf(node),
    ...flags,
  });
}

/** Callers evaluate a `const fn` as they compile, and see whether the result of `async` or `impl Trait` is `Send`. */
function exposesBody(node: Syntax): boolean {
  const modifiers = node.ofType('function_modifiers')?.text ?? '';
  return /\b(?:const|async)\b/.test(modifiers) || /\bimpl\b/.test(node.get('return_type')?.text ?? '');
}

/** The type or trait that a function defined here belongs to. Null for a free function. */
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

/** Records the effects that the signature shows, and `#[should_panic]` as an assertion. */
function recordDeclaredEffects(walk: Walk, { node, attributes }: Item): void {
  const returns = node.get('return_type')?.text.replace(/\s/g, '') ?? '()';
  const line = walk.lineOf(node.get('name') ?? node);
  const isResult = /^(?:\w+::)*\w*Result\b/.test(returns);
  // `()`, `!`, `fmt::Result` and `Result<(), E>` carry no value for a test to check.
  if (!/^(?:\(\)|!)$|^(?:\w+::)*\w*Result(?:$|<\(\)[,>])/.test(returns)) walk.effects.add('ReturnValue', line);
  if (isResult) walk.effects.add('ErrorReturn', line);
  for (const { name, type } of walk.function?.signature?.parameters ?? []) {
    const variable = walk.scope.find(name);
    // Only a reference (`&mut Vec<u8>`) or a callback (`impl Fn()`) lets the function affect its caller.
    if (variable !== undefined && /^&|Fn/.test(type ?? '')) walk.effects.setOrigin(variable, 'parameter');
  }
  const self = walk.scope.find('self');
  const receiver = selfParameter(node)?.text ?? '';
  if (self !== undefined && receiver.startsWith('&')) walk.effects.setOrigin(self, 'receiver');
  // `fn clear(&mut self)` returns nothing, so we assume that it changes its receiver.
  if (returns === '()' && /^&.*mut self/.test(receiver)) walk.effects.add('ReceiverMutation', line);
  const expectsPanic = attributes.find((attribute) => attributeName(attribute) === 'should_panic');
  if (expectsPanic) walk.tests.assertion('error_check', expectsPanic, [node.get('body')]);
}

function selfParameter(node: Syntax): Syntax | undefined {
  return node.get('parameters')?.ofType('self_parameter');
}

/** Binds each parameter to its declared type. If the first has none, as in `|cart| …`, it gets the value `first`. */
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

/** rstest fills the parameter of `#[rstest] fn adds(cart: Cart)` by calling the function `cart`. */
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
  walk.paths.returned(pathOf(walk, node.get('body')?.children.at(-1)));
  // The declared type is enough, except that a closure may have none and `impl Trait` hides the concrete one.
  const isOpaque = node.type === 'closure_expression' || node.get('return_type')?.type === 'abstract_type';
  walk.returns(isOpaque ? walk.values.either(declared, tail) : declared);
}

/** `first` is the value of the first parameter, if it is known from the call that the closure is passed to. */
export function defineClosure(walk: Walk, node: Syntax, first: ValueId): ValueId {
  return walk.closure(node, () => {
    bindParameters(walk, node, first);
    walkBody(walk, node);
  });
}
