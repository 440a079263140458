// Class definitions, including test classes.

import type { ContainerId } from '../../../facts/ids.ts';
import { EXTERNAL } from '../../../facts/ids.ts';
import { at } from '../../../support/collections.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { declareNames } from './bindings.ts';
import { applyDecorators } from './calls.ts';
import { decoratorsOf, isSkipped } from './decorators.ts';
import { evaluate, read } from './expressions.ts';
import { walkBlock } from './statements.ts';
import { lastSegment, type Walk } from './walk.ts';

/** Standard bases that call none of a subclass's methods. Any other base from a library is assumed to call them. */
const IGNORED_BASES = wordSet('object ABC Generic Protocol NamedTuple TypedDict');
/** Methods that unittest or pytest calls around the tests of a class. */
const CLASS_HOOKS = wordSet(`
  setUp tearDown setUpClass tearDownClass asyncSetUp asyncTearDown setUpTestData setup teardown setup_method
  teardown_method setup_class teardown_class
`);

/** Records a class as a unit and a container. `outer` is the definition together with its decorators. */
export function defineClass(walk: Walk, node: Syntax, outer: Syntax): void {
  const ownName = node.get('name')?.text ?? '';
  const name = walk.context.owner ? `${walk.context.owner.name}.${ownName}` : ownName;
  const bases = node.get('superclasses')?.children ?? [];
  const decorators = decoratorsOf(walk, outer);
  const holdsTests =
    walk.isTestCode &&
    walk.enclosing((unit) => unit.kind === 'function' || unit.kind === 'test') === undefined &&
    looksLikeTestClass(node, bases);
  // `class Cart(metaclass=Registry)`. Any other keyword is also passed to code that runs as the class is defined.
  const hasMetaclass = bases.some(({ type }) => type === 'keyword_argument');
  const header: UnitHeader = {
    kind: 'class',
    holdsTests,
    watchesSubclasses: hasMetaclass || node.text.includes('def __init_subclass__'),
    disabled: isSkipped(decorators),
    ...walk.location(name, outer, node.get('name')),
  };
  const isProtocol = bases.some(({ text }) => /(?:^|\.)Protocol\b/.test(text));
  let mayBeRegistered = false;

  const unit = walk.inUnit(header, (id) => {
    const container = walk.container(isProtocol ? 'interface' : 'class', name);
    at(walk.facts.containers, container).structural = isProtocol;
    walk.assign(ownName, walk.values.container(container));
    // Decorators run when the `class` statement does. Those of a test class count for its tests only.
    mayBeRegistered =
      walk.asUnit(holdsTests ? id : walk.context.definingUnit, () => applyDecorators(walk, decorators)).length > 0;
    for (const base of bases) addBase(walk, container, base);
    mayBeRegistered ||= hasMetaclass;
    walk.within({ owner: { container, name, holdsTests } }, () =>
      walk.inScope(() => walkClassBody(walk, node, container)),
    );
    const self = walk.values.container(container);
    if (holdsTests) for (const hook of CLASS_HOOKS) walk.site('setup', walk.values.member(self, hook));
  });
  // A registered class (`@admin.register(Cart)`) can be used by code that never names it. So can one that is defined
  // inside a function or another class, such as Django's `class Meta`.
  if (!holdsTests && (mayBeRegistered || walk.unit.kind !== 'module')) walk.site('mention', walk.values.unit(unit));
}

/** `class TestCart`, `class CartTests`, `class Adding(TestCase)`, or any class with a method such as `test_add`. */
function looksLikeTestClass(node: Syntax, bases: readonly Syntax[]): boolean {
  const named = [node.get('name'), ...bases].some((part) =>
    /(?:^|\.)Test|Tests?(?:Case|Mixin|Base)?$/.test(part?.text ?? ''),
  );
  const methods = (node.get('body')?.children ?? []).map(
    (member) => (member.get('definition') ?? member).get('name')?.text ?? '',
  );
  return named || methods.some((method) => /^test[_A-Z]/.test(method));
}

/** Records one entry of the list of bases: `Base`, `Base[Item]` or `metaclass=Registry`. */
function addBase(walk: Walk, container: ContainerId, node: Syntax): void {
  if (node.type === 'keyword_argument') {
    const value = walk.site('call', evaluate(walk, node), node);
    if (node.get('name')?.text === 'metaclass') at(walk.facts.containers, container).metaclass = value;
    return;
  }
  const plain = node.type === 'subscript' ? node.get('value') : node;
  if (IGNORED_BASES.has(lastSegment(walk.dotted(plain)))) return;
  const base = read(walk, plain);
  // A built-in base, as in `class Cart(dict)`, calls only special methods, which are already marked as implicit.
  const isBuiltin = base === EXTERNAL && plain?.type === 'identifier';
  if (!isBuiltin) walk.addBase(container, base);
  walk.asUnit(walk.context.definingUnit, () => walk.implicit(base, '__init_subclass__', node));
  for (const argument of node.all('subscript')) read(walk, argument);
}

function walkClassBody(walk: Walk, node: Syntax, container: ContainerId): void {
  const body = node.get('body');
  if (body) declareNames(walk, body, container);
  walkBlock(walk, body);
}
