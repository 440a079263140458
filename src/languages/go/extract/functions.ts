// Functions and function literals.
import { UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import type { Method, Parameter, Signature, UnitLocation } from '../../../facts/units.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { functionHeader } from '../../shared/unit-headers.ts';
import { isExported, receiverTypeOf, statementsIn } from '../syntax.ts';
import { recordResults, resultTypesOf } from './results.ts';
import { walkStatements } from './statements.ts';
import { declareTypeParameters, mentionTypes, valueOfType } from './types.ts';
import type { Walk } from './walk.ts';

/** Go's equivalents of a `catch`. */
const HANDLES_ERRORS = /\brecover\(\)|\berrors\.(?:Is|As)\w*\b|\berr == /;

export function defineFunction(walk: Walk, node: Syntax, method: Method | null = null, owner?: string): ValueId {
  const body = node.get('body');
  const location = locationOf(walk, node, owner);
  // A function that returns no error has dealt with any that it got.
  const keepsErrors = !walk.inTest && !returnsError(node) && /\berr\b/.test(body?.text ?? '');
  const header = body
    ? functionHeader(location, walk.commentsAbove(node), {
        method,
        emptyBody: statementsIn(body).length === 0,
        signature: walk.inTest ? null : signatureOf(node),
        catchesErrors: keepsErrors || HANDLES_ERRORS.test(body.text),
      })
    : // Its code is written in assembly, or linked from another package.
      ({ kind: 'signature', ...location } as const);
  return walk.values.unit(walk.inUnit(header, () => walk.inScope(() => walkFunction(walk, node))));
}

export function defineClosure(walk: Walk, node: Syntax): ValueId {
  return walk.closure(node, () => walkFunction(walk, node));
}

export function locationOf(walk: Walk, node: Syntax, owner?: string): UnitLocation {
  const name = node.get('name') ?? node;
  const location = walk.location(owner ? `${owner}.${name.text}` : name.text, node, name);
  return { ...location, bodyStart: node.get('body')?.start ?? node.end };
}

/** Walks the signature and the body, in the function's own unit and scope. */
export function walkFunction(walk: Walk, node: Syntax): void {
  declareTypeParameters(walk, node);
  for (const name of receiverTypeParametersOf(node)) walk.scope.bind(name, UNKNOWN);
  const lists = ['receiver', 'parameters', 'result'].flatMap((field) => node.get(field) ?? []);
  for (const list of lists) mentionTypes(walk, list);
  recordResults(walk, node);
  recordDeclaredEffects(walk, node);
  // All types are resolved before any name is bound, since a parameter may hide one: `func save(cart *cart, old *cart)`.
  const parameters = lists.flatMap((list) =>
    (list.type === 'parameter_list' ? list.children : []).map((each) => ({
      list,
      each,
      value: valueOfParameter(walk, each),
    })),
  );
  for (const { list, each, value } of parameters) bindParameter(walk, list, each, value);
  const body = node.get('body');
  walk.within({ guard: null, bodies: [body, walk.context.bodies[0]] }, () => walkStatements(walk, body));
}

/** `K` and `V` in `func (c *Cache[K, V]) Get()`. */
export function receiverTypeParametersOf(node: Syntax): string[] {
  const list = receiverTypeOf(node)
    ?.descendants()
    .find(({ type }) => type === 'type_arguments');
  return list?.children.map(({ text }) => text) ?? [];
}

function valueOfParameter(walk: Walk, parameter: Syntax): ValueId {
  const value = valueOfType(walk, parameter.get('type'));
  return parameter.type === 'variadic_parameter_declaration' ? walk.values.wrap('list', value) : value;
}

function bindParameter(walk: Walk, list: Syntax, parameter: Syntax, value: ValueId): void {
  const type = parameter.get('type');
  const isHandle = /^testing\.(?:[TBF]|TB)$/.test(
    walk.fullNameOf(type?.type === 'pointer_type' ? type.children[0] : type),
  );
  for (const { text } of parameter.all('name')) {
    const variable = walk.scope.bind(text, walk.values.variable(text, value));
    if (isHandle) walk.testHandles.add(variable);
    if (list.field === 'receiver' && (walk.unit.kind === 'test' || /suite$/i.test(type?.text ?? '')))
      walk.asserters.add(variable);
    // A method with a value receiver changes only its own copy.
    if (list.field === 'receiver' && type?.type === 'pointer_type') walk.effects.setOrigin(variable, 'receiver');
    if (list.field === 'parameters') walk.effects.setOrigin(variable, 'parameter');
  }
}

function recordDeclaredEffects(walk: Walk, node: Syntax): void {
  if (returnsOnlyReceiver(node)) return;
  const line = walk.lineOf(node.get('name') ?? node);
  for (const { text } of resultTypesOf(node))
    walk.effects.addUnlessInClosure(text === 'error' ? 'ErrorReturn' : 'ReturnValue', line);
}

/** `func (c *Client) SetHost(host string) *Client` returns `c` so that calls can be chained, which is not worth a test. */
function returnsOnlyReceiver(node: Syntax): boolean {
  const type = receiverTypeOf(node);
  if (type?.type !== 'pointer_type' || node.get('result')?.text !== type.text) return false;
  const name = node.get('receiver')?.children[0]?.get('name')?.text;
  return node.descendants().every((each) => {
    if (each.type === 'return_statement') return each.children[0]?.text === name;
    // After `c = c.clone()`, it is another value.
    return !each.get('left')?.children.some(({ text }) => text === name) || each.type !== 'assignment_statement';
  });
}

function returnsError(node: Syntax): boolean {
  return resultTypesOf(node).at(-1)?.text === 'error';
}

function signatureOf(node: Syntax): Signature {
  const parameters = (node.get('parameters')?.children ?? []).flatMap((each) => {
    const names = each.all('name').map(({ text }) => text);
    const kind = each.type === 'variadic_parameter_declaration' ? 'rest' : 'positional';
    const type = each.get('type')?.text ?? null;
    return (names.length > 0 ? names : ['_']).map((name): Parameter => ({ name, type, optional: false, kind }));
  });
  return {
    parameters,
    returns: node.get('result')?.text ?? null,
    receiver: node.type === 'method_declaration',
    async: false,
    generic: node.get('type_parameters') !== undefined,
    public: isExported(node.get('name')?.text ?? ''),
  };
}
