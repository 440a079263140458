// Classes, those that hold tests included.

import type { ContainerId } from '../../../facts/ids.ts';
import { EXTERNAL } from '../../../facts/ids.ts';
import { at } from '../../../support/collections.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { declareNames } from './bindings.ts';
import { applyDecorators, decoratorsOf, isSkipped } from './decorators.ts';
import { evaluate, read } from './expressions.ts';
import { walkBlock } from './statements.ts';
import { lastName, type Walk } from './walk.ts';

/** Bases that call none of a class's methods. */
const INERT_BASES = wordSet('object ABC Generic Protocol NamedTuple TypedDict');
const CLASS_HOOKS = wordSet(`
  setUp tearDown setUpClass tearDownClass asyncSetUp asyncTearDown setUpTestData setup teardown setup_method
  teardown_method setup_class teardown_class
`);

export function defineClass(walk: Walk, node: Syntax, outer: Syntax): void {
  const ownName = node.get('name')?.text ?? '';
  const name = walk.context.owner ? `${walk.context.owner.name}.${ownName}` : ownName;
  const bases = node.get('superclasses')?.children ?? [];
  const decorators = decoratorsOf(walk, outer);
  const holdsTests =
    walk.isTestCode &&
    walk.enclosing((unit) => unit.kind === 'function' || unit.kind === 'test') === undefined &&
    looksLikeSuite(node, bases);
  const hasMetaclass = bases.some(({ type }) => type === 'keyword_argument');
  const header: UnitHeader = {
    kind: 'class',
    holdsTests,
    watchesSubclasses: hasMetaclass || node.text.includes('def __init_subclass__'),
    disabled: isSkipped(decorators),
    ...walk.location(name, outer, node.get('name')),
  };
  const isProtocol = bases.some(({ text }) => /(?:^|\.)Protocol\b/.test(text));
  let registers = false;

  const unit = walk.inUnit(header, (id) => {
    const container = walk.container(isProtocol ? 'interface' : 'class', name);
    at(walk.facts.containers, container).structural = isProtocol;
    walk.assign(ownName, walk.values.container(container));
    registers = walk.asUnit(holdsTests ? id : walk.context.definer, () => applyDecorators(walk, decorators)).length > 0;
    for (const base of bases) addBase(walk, container, base);
    registers ||= hasMetaclass;
    walk.within({ owner: { container, name, holdsTests } }, () =>
      walk.inScope(() => walkClassBody(walk, node, container)),
    );
    const self = walk.values.container(container);
    if (holdsTests) for (const hook of CLASS_HOOKS) walk.site('setup', walk.values.member(self, hook));
  });
  // A decorator or a metaclass can hand the class to anyone, before any other code names it.
  if (!holdsTests && (registers || walk.unit.kind !== 'module')) walk.site('mention', walk.values.unit(unit));
}

function looksLikeSuite(node: Syntax, bases: Syntax[]): boolean {
  const named = [node.get('name'), ...bases].some((part) =>
    /(?:^|\.)Test|Tests?(?:Case|Mixin|Base)?$/.test(part?.text ?? ''),
  );
  const methods = (node.get('body')?.children ?? []).map(
    (member) => (member.get('definition') ?? member).get('name')?.text ?? '',
  );
  return named || methods.some((method) => /^test[_A-Z]/.test(method));
}

function addBase(walk: Walk, container: ContainerId, node: Syntax): void {
  if (node.type === 'keyword_argument') {
    walk.site('call', evaluate(walk, node), node);
    return;
  }
  const plain = node.type === 'subscript' ? node.get('value') : node;
  if (INERT_BASES.has(lastName(walk.dotted(plain)))) return;
  const base = read(walk, plain);
  // A built-in type calls only the methods that the language defines.
  const isBuiltin = base === EXTERNAL && plain?.type === 'identifier';
  if (!isBuiltin) walk.addBase(container, base);
  walk.asUnit(walk.context.definer, () => walk.implicit(base, '__init_subclass__', node));
  for (const argument of node.all('subscript')) read(walk, argument);
}

function walkClassBody(walk: Walk, node: Syntax, container: ContainerId): void {
  const body = node.get('body');
  if (body) declareNames(walk, body, container);
  walkBlock(walk, body);
}
