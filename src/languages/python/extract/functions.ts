// Functions, methods, lambdas, tests and fixtures.

import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { CACHE_NAME } from '../../../facts/stores.ts';
import { wordSet } from '../../../support/name-lists.ts';
import { Scope } from '../../shared/scope.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { functionHeader } from '../../shared/unit-headers.ts';
import { NEEDED_FIXTURES } from '../specifiers.ts';
import { declareNames } from './bindings.ts';
import { applyDecorators } from './calls.ts';
import { checkParameters } from './compile-errors.ts';
import {
  accessorOf,
  type Decorator,
  decoratorsOf,
  fixtureOf,
  hasDecorator,
  isSkipped,
  parametrizedNames,
} from './decorators.ts';
import { read } from './expressions.ts';
import { isEndpointDecorator, recordDecoratedEndpoints } from './http.ts';
import { recordInjectedParameters } from './injection.ts';
import { assignParameter, injectFixture, type ParameterSyntax, parametersOf, receiverValue } from './parameters.ts';
import { contractKindsOf, signatureOf } from './signature.ts';
import { walkBlock } from './statements.ts';
import { mentionTypes, typeValue } from './types.ts';
import type { Walk } from './walk.ts';

/** Methods that libraries call on an object that is passed to them: `json.load(source)` calls `source.read`. */
const DUCK_TYPED = wordSet(`
  acquire close default emit fileno filter flush format get items keys read readinto readline release seek send tell
  throw values write
`);
/** Functions that a runner or the interpreter looks up in a module by name: `pytest_configure`, `setUpModule`. */
const MODULE_HOOK =
  /^(?:pytest_\w+|__getattr__|__dir__|load_tests|(?:setup|teardown)(?:_module|_function)?|(?:setUp|tearDown)Module)$/;

/** Records a `def` as a unit and assigns it to its name. `outer` is the definition together with its decorators. */
export function defineFunction(walk: Walk, node: Syntax, outer: Syntax): void {
  const name = node.get('name')?.text ?? '';
  const decorators = decoratorsOf(walk, outer);
  const header = headerOf(walk, node, outer, decorators);
  const parameters = parametersOf(node);
  checkParameters(walk, node);
  const { definingUnit, owner } = walk.context;
  // Decorators and defaults run when the `def` statement does. But those of a test or a fixture, such as
  // `@patch("shop.send")`, concern only that test, so they are recorded in its own unit.
  const fixture = header.kind === 'function' ? header.fixture : null;
  const ownsDecorators = header.kind === 'test' || fixture !== null;
  const walkHeader = (): { registering: ValueId[]; defaults: ValueId[] } => ({
    registering: ownsDecorators ? [] : applyDecorators(walk, decorators),
    defaults: parameters.map(({ defaultNode }) => read(walk, defaultNode)),
  });
  const { result, used } = walk.asUnit(definingUnit, () =>
    decorators.some(isEndpointDecorator) ? walk.registering(walkHeader) : { result: walkHeader(), used: [] },
  );
  const { registering, defaults } = result;

  if (header.kind === 'function') header.decorators = registering;
  const id = walk.inUnit(header, (unit) => {
    if (ownsDecorators) applyDecorators(walk, decorators);
    // A framework may create objects from the annotations: FastAPI makes the `Order` for `def post(order: Order)`, and
    // dependency injectors do the same for `__init__`.
    if (registering.length > 0 || name === '__init__')
      for (const { annotation } of parameters) mentionTypes(walk, annotation);
    recordInjectedParameters(walk, parameters);
    const scope = new Scope(walk.context.outerScope);
    walk.within({ outerScope: scope, definingUnit: unit }, () =>
      walk.inScope(() => walkFunction(walk, node, parameters, defaults, decorators), scope),
    );
  });
  const value = walk.values.unit(id);
  walk.assign(name, value);
  recordDecoratedEndpoints(walk, decorators, { name, handler: value, used });
  // An `autouse` fixture in a class runs for each of its tests. A module's hook may be called by name from outside, and
  // a nested function may be called by whatever its enclosing function passes it to.
  if (fixture?.automatic && owner) walk.site('setup', value);
  else if (walk.unit.kind === 'module' ? MODULE_HOOK.test(name) : !owner) walk.site('mention', value);
}

/** Decides whether a `def` is an overload's signature, a test or an ordinary function, and describes it. */
function headerOf(walk: Walk, node: Syntax, outer: Syntax, decorators: Decorator[]): UnitHeader {
  const name = node.get('name')?.text ?? '';
  const { owner } = walk.context;
  const fixture = fixtureOf(decorators, name);
  const isCollected =
    walk.isTestCode && name.startsWith('test') && (owner ? owner.holdsTests : walk.unit.kind === 'module');
  const prefix = owner?.name ?? walk.enclosing((unit) => unit.kind !== 'closure' && unit.kind !== 'variable')?.name;
  const body = node.get('body');
  const location = walk.location(prefix ? `${prefix}.${name}` : name, outer, node.get('name'));
  location.bodyStart = body?.start ?? node.end;
  const disabled = isSkipped(decorators);
  if (hasDecorator(decorators, 'overload')) return { kind: 'signature', ...location };
  if (isCollected && !fixture) return { kind: 'test', container: owner?.container ?? null, disabled, ...location };

  const docstring = body?.children[0]?.children[0]?.type === 'string' ? body.children[0].text : '';
  return functionHeader(location, `${walk.commentsAbove(outer, node)}\n${docstring}`, {
    method: owner && {
      container: owner.container,
      // Special methods such as `__eq__`. Calls of `__init_subclass__` are recorded where a subclass is defined.
      implicit: /^__(?!init_subclass)\w+__$/.test(name) || DUCK_TYPED.has(name),
      fromTrait: false,
      abstract: isPlaceholder(body),
    },
    emptyBody: isPlaceholder(body),
    accessor: accessorOf(decorators),
    hasCacheDecorator: decorators.some(({ dotted }) => CACHE_NAME.test(dotted)) || undefined,
    signature: walk.isTestCode ? null : signatureOf(node, owner !== null && !hasDecorator(decorators, 'staticmethod')),
    contracts: contractKindsOf(body, docstring, decorators),
    disabled,
    fixture,
  });
}

/** Whether the body has only a docstring, `pass`, `...` or `raise NotImplementedError`. */
function isPlaceholder(body: Syntax | undefined): boolean {
  const statements = (body?.children ?? []).filter(
    ({ type, children }) => type !== 'expression_statement' || children[0]?.type !== 'string',
  );
  return statements.every(({ text }) => /^(?:pass$|\.\.\.$|raise NotImplementedError\b)/.test(text));
}

/** Binds the parameters, including `self` and those that pytest fills from fixtures, and then walks the body. */
function walkFunction(
  walk: Walk,
  node: Syntax,
  parameters: ParameterSyntax[],
  defaults: ValueId[],
  decorators: Decorator[],
): void {
  const { owner } = walk.context;
  const bound = parameters.map((parameter, index) => ({
    ...parameter,
    variable: walk.scope.bind(parameter.name, walk.values.variable(parameter.name)),
    defaultValue: defaults[index] ?? UNKNOWN,
  }));
  const isMethod = owner !== null && !hasDecorator(decorators, 'staticmethod');
  const [receiver, first] = isMethod ? bound : [undefined, ...bound];
  const method = isMethod ? { container: owner.container, self: receiver?.variable ?? UNKNOWN } : walk.context.method;
  walk.within({ owner: null, method }, () => {
    if (isMethod && method) walk.values.assign(method.self, receiverValue(walk, node, decorators, method.container));
    const takesFixtures = walk.unit.kind === 'test' || Boolean(walk.function?.fixture);
    const parametrized = parametrizedNames(decorators);
    for (const parameter of bound) {
      assignParameter(walk, parameter, parameter === receiver ? 'receiver' : 'parameter');
      if (takesFixtures && parameter !== receiver && !parametrized.has(parameter.name))
        injectFixture(walk, parameter, node);
    }
    if (walk.unit.kind === 'test') walk.site('setup', walk.import('fixture', NEEDED_FIXTURES), node);
    walkBody(walk, node, first?.variable);
  });
}

/**
 * Walks the body, and then sets `onlyCallsArgument` from how it used `firstArgument`, the parameter after any `self`.
 */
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
    const parameters = parametersOf(node).map(({ name, defaultNode }) => ({ name, value: read(walk, defaultNode) }));
    for (const { name, value } of parameters) walk.scope.bind(name, walk.values.variable(name, value));
    walk.returns(read(walk, node.get('body')));
  });
}
