// Works out the value of an expression in a configuration file from its syntax. No code of the repository is run.
import { posix } from 'node:path';
import type * as t from '@babel/types';
import { childrenOf, isCall, isInlineFunction, isMember, keyName, namesOf, unwrap } from '../syntax.ts';
import {
  absolute,
  called,
  either,
  type Fields,
  FROM_LIBRARY,
  field,
  hasLibraryFields,
  isFields,
  merged,
  spread,
  type Value,
} from './values.ts';

/** What an expression can refer to. */
export interface Scope {
  file: string;
  lookUp(name: string): Promise<Value>;
  load(specifier: string): Promise<Value>;
  /** Counts a step. False once there have been too many, as when a function calls itself. */
  mayContinue(): boolean;
}

export async function evaluate(wrapped: t.Node | null | undefined, scope: Scope): Promise<Value> {
  const node = wrapped && unwrap(wrapped);
  // The `await` keeps the call stack shallow when constants refer to each other in a cycle.
  if (!node || !(await scope.mayContinue())) return null;
  if (isMember(node)) return member(node, scope);
  if (isCall(node) || node.type === 'NewExpression') return call(node, scope);
  switch (node.type) {
    case 'StringLiteral':
    case 'BooleanLiteral':
    case 'NumericLiteral':
      return node.value;
    case 'NullLiteral':
      return undefined;
    case 'RegExpLiteral':
      return { regex: node.pattern, flags: node.flags };
    case 'Identifier':
      return scope.lookUp(node.name);
    case 'TemplateLiteral': {
      const values = await list(node.expressions, scope);
      return joined(node.quasis.flatMap(({ value, tail }, index) => [value.cooked, tail ? '' : values[index]]));
    }
    case 'BinaryExpression':
      return node.operator === '+' ? joined(await list([node.left, node.right], scope)) : null;
    case 'ConditionalExpression':
      return either(await evaluate(node.consequent, scope), await evaluate(node.alternate, scope));
    case 'LogicalExpression':
      return logical(node, scope);
    case 'ArrayExpression':
      return list(node.elements, scope);
    case 'ObjectExpression':
      return object(node, scope);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
    case 'FunctionDeclaration':
      return (args) => resultOf(node, args, scope);
    default:
      return null;
  }
}

/** Adds the variables and functions that the statements declare. */
export function blockScope(statements: t.Node[], outer: Scope): Scope {
  const declared = new Map<string, () => Promise<Value>>();
  const changes = changesIn(statements);
  const scope: Scope = {
    ...outer,
    async lookUp(name) {
      let value = await (declared.get(name)?.() ?? outer.lookUp(name));
      for (const { keys, assigned } of changes.filter((change) => change.keys[0] === name))
        value = withField(value, keys.slice(1), await evaluate(assigned, scope));
      return value;
    },
  };
  for (const statement of statements) {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (node?.type === 'FunctionDeclaration' && node.id) declared.set(node.id.name, () => evaluate(node, scope));
    for (const { id, init } of node?.type === 'VariableDeclaration' ? node.declarations : [])
      for (const [name, read] of bindings(id, () => evaluate(init, scope), scope)) declared.set(name, read);
  }
  return scope;
}

/** The member of a module or an object. Whatever is taken from a library is also from that library. */
export function memberOf(value: Value, key: string): Value {
  const found = field(value, key);
  return found === undefined && hasLibraryFields(value) ? FROM_LIBRARY : found;
}

type Binding = [name: string, read: () => Promise<Value>];

function bindings(pattern: t.Node, read: () => Promise<Value>, scope: Scope): Binding[] {
  if (pattern.type === 'Identifier') return [[pattern.name, read]];
  if (pattern.type === 'AssignmentPattern') {
    const orDefault = (value: Value) => (value === undefined ? evaluate(pattern.right, scope) : value);
    return bindings(pattern.left, () => read().then(orDefault), scope);
  }
  if (pattern.type !== 'ObjectPattern')
    return childrenOf(pattern).flatMap((part) => bindings(part, async () => null, scope));
  return pattern.properties.flatMap((property) => {
    const key = property.type === 'ObjectProperty' ? keyName(property.key, property.computed) : null;
    const target = property.type === 'ObjectProperty' ? property.value : property.argument;
    return bindings(target, async () => (key === null ? null : memberOf(await read(), key)), scope);
  });
}

/**
 * The statements that change a variable after its declaration: `config.roots = ['src']`. `assigned` is null where the
 * new value is not certain, as under an `if` or with `config.roots.push(extra)`.
 */
function changesIn(nodes: t.Node[], isCertain = true): { keys: string[]; assigned: t.Node | null }[] {
  return nodes.flatMap((node) => {
    if (node.type === 'AssignmentExpression') {
      const isPlain = isCertain && node.operator === '=';
      return [
        { keys: namesOf(node.left), assigned: isPlain ? node.right : null },
        ...changesIn([node.right], isCertain),
      ];
    }
    if (node.type === 'UnaryExpression' && node.operator === 'delete')
      return [{ keys: namesOf(node.argument), assigned: null }];
    const callee = isCall(node) ? namesOf(node.callee) : [];
    if (/^(?:push|unshift|splice|pop|shift)$/.test(callee.at(-1) ?? ''))
      return [{ keys: callee.slice(0, -1), assigned: null }];
    if (isCall(node) && callee.join('.') === 'Object.assign' && node.arguments[0])
      return [{ keys: namesOf(node.arguments[0]), assigned: null }];
    return changesIn(childrenOf(node), isCertain && node.type === 'ExpressionStatement');
  });
}

function withField(value: Value, [key, ...rest]: string[], assigned: Value): Value {
  if (key === undefined) return assigned;
  return isFields(value) && key !== '' ? { ...value, [key]: withField(field(value, key), rest, assigned) } : null;
}

async function member(node: t.MemberExpression | t.OptionalMemberExpression, scope: Scope): Promise<Value> {
  const names = namesOf(node).join('.');
  if (names === 'import.meta.dirname') return absolute(posix.dirname(scope.file));
  if (names === 'import.meta.url' || names === 'import.meta.filename') return absolute(scope.file);
  const key = keyName(node.property, node.computed);
  const parent = await evaluate(node.object, scope);
  if (key === 'pathname' && typeof parent === 'string') return parent;
  return key === null || (parent !== undefined && !isFields(parent)) ? null : memberOf(parent, key);
}

async function logical({ operator, left, right }: t.LogicalExpression, scope: Scope): Promise<Value> {
  const [first, second] = await list([left, right], scope);
  if (first === null) return operator === '&&' && isFields(second) ? either(second, {}) : null;
  if (operator === '??') return first ?? second;
  return operator === '&&' ? first && second : first || second;
}

async function list(nodes: (t.Node | null)[], scope: Scope): Promise<Value[]> {
  const values: Value[] = [];
  for (const node of nodes) {
    const isSpread = node?.type === 'SpreadElement';
    const value = await evaluate(isSpread ? node.argument : node, scope);
    if (!isSpread) values.push(value);
    else values.push(...(Array.isArray(value) && value.length < 1000 ? value : [null]));
  }
  return values;
}

async function object({ properties }: t.ObjectExpression, scope: Scope): Promise<Fields> {
  let fields: Fields = {};
  for (const property of properties) {
    if (property.type === 'SpreadElement') {
      fields = spread(fields, await evaluate(property.argument, scope));
      continue;
    }
    const key = keyName(property.key, property.computed);
    const node = property.type === 'ObjectProperty' ? property.value : null;
    const value = key === 'plugins' && node ? pluginCalls(node, scope) : evaluate(node, scope);
    fields = spread(fields, key === null ? null : { [key]: await value });
  }
  return fields;
}

/** A plugin's code is not followed. `[react({ a: 1 })]` is read as `[{ plugin: 'react', options: { a: 1 } }]`. */
function pluginCalls(node: t.Node, scope: Scope): Promise<Value[]> {
  const calls = childrenOf(node).map(unwrap).filter(isCall);
  return Promise.all(
    calls.map(async ({ callee, arguments: [options] }) => ({
      plugin: namesOf(callee).at(-1),
      options: options && (await evaluate(options, scope)),
    })),
  );
}

async function call(node: t.CallExpression | t.OptionalCallExpression | t.NewExpression, scope: Scope): Promise<Value> {
  const name = namesOf(node.callee).join('.');
  const args = await list(node.arguments, scope);
  const [first, second] = args;
  if (name === 'require' && !isCall(node.callee)) return typeof first === 'string' ? scope.load(first) : null;
  if (name === 'Object.assign') return args.reduce(spread, {});
  const path = pathFrom(name, args, scope.file);
  if (path !== undefined) return path;
  const callee = await evaluate(node.callee, scope);
  if (typeof callee === 'function') return callee(args);
  if (!hasLibraryFields(callee)) return null;
  if (/(?:^|\.)mergeConfig$/.test(name)) return merged(await called(first), await called(second));
  if (/(?:^|\.)define(?:Config|Project|Workspace)$/.test(name) && args.length === 1) return first;
  // Any other function of a library is taken to add to the settings that it is given: `createJestConfig({ … })`.
  return first === null ? null : spread(FROM_LIBRARY, await called(first));
}

/** The result of one of Node's functions on paths. Undefined for any other function. */
function pathFrom(callee: string, args: Value[], file: string): string | null | undefined {
  const name = /^(?:(?:path|url|require)\.)?(resolve|join|dirname|fileURLToPath|URL)$/.exec(callee)?.[1];
  if (!name) return undefined;
  if (!args.every((arg) => typeof arg === 'string')) return null;
  const [first = '', second = ''] = args;
  if (name === 'URL') return posix.join(posix.dirname(second), first);
  if (name === 'dirname') return posix.dirname(first);
  return name === 'resolve' ? posix.resolve(absolute(posix.dirname(file)), ...args) : posix.join(...args);
}

async function resultOf({ params, body }: t.Function, args: Value[], outer: Scope): Promise<Value> {
  const bound = new Map(params.flatMap((param, index) => bindings(param, async () => args[index], outer)));
  const withParameters = { ...outer, lookUp: (name: string) => bound.get(name)?.() ?? outer.lookUp(name) };
  if (body.type !== 'BlockStatement') return evaluate(body, withParameters);
  const results = await list(returnedIn(body), blockScope(body.body, withParameters));
  return results.length > 0 ? results.reduce(either) : null;
}

function returnedIn(node: t.Node): (t.Node | null)[] {
  if (node.type === 'ReturnStatement') return [node.argument ?? null];
  const isNested = isInlineFunction(node) || node.type === 'FunctionDeclaration' || node.type === 'ObjectMethod';
  return isNested ? [] : childrenOf(node).flatMap(returnedIn);
}

/** The limit on length stops a chain of constants that each double the last. */
function joined(parts: Value[]): string | null {
  return parts.every((part) => typeof part === 'string' && part.length < 10_000) ? parts.join('') : null;
}
