// Functions, methods, lambdas, tests and fixtures.

import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import { Scope } from '../../shared/scope.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { functionHeader } from '../../shared/unit-headers.ts';
import { NEEDED_FIXTURES } from '../specifiers.ts';
import { declareNames } from './bindings.ts';
import {
  accessorOf,
  applyDecorators,
  type Decorator,
  decoratorsOf,
  fixtureOf,
  hasDecorator,
  isSkipped,
  parametrized,
} from './decorators.ts';
import { read } from './expressions.ts';
import { fillParameter, injectFixture, parametersOf, receiverValue, type WrittenParameter } from './parameters.ts';
import { contractsOf, signatureOf } from './signature.ts';
import { walkBlock } from './statements.ts';
import { mentionTypes, typeValue } from './types.ts';
import type { Walk } from './walk.ts';

/** The standard library and common packages call these on whatever object they are handed. */
const DUCK_TYPED = wordSet(`
  acquire close default emit fileno filter flush format get items keys read readinto readline release seek send tell
  throw values write
`);
/** Functions that a runner or the interpreter finds in a module by name. */
const MODULE_HOOK =
  /^(?:pytest_\w+|__getattr__|__dir__|load_tests|(?:setup|teardown)(?:_module|_function)?|(?:setUp|tearDown)Module)$/;

/** `outer` is the definition together with its decorators. */
export function defineFunction(walk: Walk, node: Syntax, outer: Syntax): void {
  const name = node.get('name')?.text ?? '';
  const decorators = decoratorsOf(walk, outer);
  const header = headerOf(walk, node, outer, decorators);
  const parameters = parametersOf(node);
  const { definer, owner } = walk.context;
  // A test's decorators supply its data and its mocks, so they count as its own code and not as the whole file's.
  const fixture = header.kind === 'function' ? header.fixture : null;
  const ownsDecorators = header.kind === 'test' || fixture !== null;
  const keepers = ownsDecorators ? [] : walk.asUnit(definer, () => applyDecorators(walk, decorators));
  const fallbacks = walk.asUnit(definer, () => parameters.map(({ fallback }) => read(walk, fallback)));

  if (header.kind === 'function') header.decorators = keepers;
  const id = walk.inUnit(header, (unit) => {
    if (ownsDecorators) applyDecorators(walk, decorators);
    // Frameworks and injectors make objects of the classes that such parameters name.
    if (keepers.length > 0 || name === '__init__')
      for (const { annotation } of parameters) mentionTypes(walk, annotation);
    const scope = new Scope(walk.context.outerScope);
    walk.within({ outerScope: scope, definer: unit }, () =>
      walk.inScope(() => walkFunction(walk, node, parameters, fallbacks, decorators), scope),
    );
  });
  const value = walk.values.unit(id);
  walk.assign(name, value);
  if (fixture?.automatic && owner) walk.site('setup', value);
  else if (walk.unit.kind === 'module' ? MODULE_HOOK.test(name) : !owner) walk.site('mention', value);
}

function headerOf(walk: Walk, node: Syntax, outer: Syntax, decorators: Decorator[]): UnitHeader {
  const name = node.get('name')?.text ?? '';
  const { owner } = walk.context;
  const fixture = fixtureOf(decorators, name);
  const collected =
    walk.isTestCode && name.startsWith('test') && (owner ? owner.holdsTests : walk.unit.kind === 'module');
  const prefix = owner?.name ?? walk.enclosing((unit) => unit.kind !== 'closure' && unit.kind !== 'variable')?.name;
  const body = node.get('body');
  const location = walk.location(prefix ? `${prefix}.${name}` : name, outer, node.get('name'));
  location.bodyStart = body?.start ?? node.end;
  const disabled = isSkipped(decorators);
  if (hasDecorator(decorators, 'overload')) return { kind: 'signature', ...location };
  if (collected && !fixture) return { kind: 'test', container: owner?.container ?? null, disabled, ...location };

  const docstring = body?.children[0]?.children[0]?.type === 'string' ? body.children[0].text : '';
  return functionHeader(location, `${walk.commentsAbove(outer, node)}\n${docstring}`, {
    method: owner && {
      container: owner.container,
      implicit: /^__(?!init_subclass)\w+__$/.test(name) || DUCK_TYPED.has(name),
      fromTrait: false,
      abstract: isPlaceholder(body),
    },
    accessor: accessorOf(decorators),
    signature: walk.isTestCode ? null : signatureOf(node, owner !== null && !hasDecorator(decorators, 'staticmethod')),
    contracts: contractsOf(body, docstring, decorators),
    disabled,
    fixture,
  });
}

function isPlaceholder(body: Syntax | undefined): boolean {
  const statements = (body?.children ?? []).filter(({ children }) => children[0]?.type !== 'string');
  return statements.every(({ text }) => /^(?:pass$|\.\.\.$|raise NotImplementedError\b)/.test(text));
}

function walkFunction(
  walk: Walk,
  node: Syntax,
  parameters: WrittenParameter[],
  fallbacks: ValueId[],
  decorators: Decorator[],
): void {
  const { owner } = walk.context;
  const bound = parameters.map((parameter, index) => ({
    ...parameter,
    variable: walk.scope.bind(parameter.name, walk.values.variable(parameter.name)),
    fallbackValue: fallbacks[index] ?? UNKNOWN,
  }));
  const isMethod = owner !== null && !hasDecorator(decorators, 'staticmethod');
  const [receiver, first] = isMethod ? bound : [undefined, ...bound];
  const method = isMethod ? { container: owner.container, self: receiver?.variable ?? UNKNOWN } : walk.context.method;
  walk.within({ owner: null, method }, () => {
    if (isMethod && method) walk.values.assign(method.self, receiverValue(walk, node, decorators, method.container));
    const takesFixtures = walk.unit.kind === 'test' || Boolean(walk.function?.fixture);
    const given = parametrized(decorators);
    for (const parameter of bound) {
      fillParameter(walk, parameter, parameter === receiver ? 'receiver' : 'parameter');
      if (takesFixtures && parameter !== receiver && !given.has(parameter.name)) injectFixture(walk, parameter, node);
    }
    if (walk.unit.kind === 'test') walk.site('setup', walk.import('fixture', NEEDED_FIXTURES), node);
    walkBody(walk, node, first?.variable);
  });
}

function walkBody(walk: Walk, node: Syntax, firstArgument: ValueId | undefined): void {
  const body = node.get('body');
  const firstSite = walk.facts.sites.length;
  walk.returns(typeValue(walk, node.get('return_type')));
  if (body) declareNames(walk, body);
  walkBlock(walk, body);
  const uses = walk.facts.sites.slice(firstSite).filter(({ value }) => value === firstArgument);
  if (walk.function)
    walk.function.onlyCallsArgument =
      uses.length > 0 && uses.every(({ kind }) => kind === 'call' || kind === 'mention');
}

export function defineLambda(walk: Walk, node: Syntax): ValueId {
  return walk.closure(node, () => {
    const parameters = parametersOf(node).map(({ name, fallback }) => ({ name, value: read(walk, fallback) }));
    for (const { name, value } of parameters) walk.scope.bind(name, walk.values.variable(name, value));
    walk.returns(read(walk, node.get('body')));
  });
}
