// Writes a property test for fast-check.

import { posix } from 'node:path';
import type { FunctionSource } from '../../../candidates/function-source.ts';
import { functionUnits, type Parameter } from '../../../facts/units.ts';
import { unique } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { SourceFile } from '../../../workspace/workspace.ts';
import { allInputs, type Call, type Input, type Property } from '../../property.ts';
import type { PropertyLibrary, Scaffold } from '../adapter.ts';
import { allOf, indent, splitTopLevel } from '../type-text.ts';
import { arbitraryFor } from './arbitraries.ts';
import { bindingOf, preambleOf } from './imports.ts';

const INDENT = '  ';
const CONSTRUCTED_ERROR = /(?<=\bthrow new (?:\w+\.)*)\w+(?=\()|(?<=\bnew )\w*(?:Error|Exception)(?=\()/g;

const TITLES: Record<Property['kind'], string> = {
  round_trip: 'can be undone',
  idempotent: 'is idempotent',
  within_bounds: 'stays within its bounds',
  no_crash: 'throws nothing unexpected',
};

export const fastCheck: PropertyLibrary = {
  name: 'fast-check',
  unsupportedReason,
  constructorParameters,
  canGenerate: (type, module) => arbitraryFor(type, module) !== null,
  basicTypes: { text: 'string', integer: 'number' },
  valueType: (type) =>
    type.replace(/\breadonly\b|\|\s*(?:null|undefined)\b|^void$|\s/g, '').replace(/^ArrayBufferLike$/, 'ArrayBuffer'),
  canCheck: (call) => returnTypeCheck(call) !== null || errorsOf(call).length > 0,
  scaffold,
};

function unsupportedReason(source: FunctionSource): string | null {
  const { signature, accessor, name, method, span } = source.unit;
  const container = method?.container;
  if (!signature?.public) return 'it is private';
  if (accessor || name.endsWith('.constructor')) return 'it is a constructor, getter or setter';
  if (container === undefined && /\bthis[.:[]/.test(source.text.slice(...span)))
    return 'it uses `this` but is not a method';
  return /^[\w$.]+$/.test(name) && bindingOf(source) ? null : 'it is not exported';
}

function constructorParameters({ file, text, unit }: FunctionSource): Parameter[] | null | string {
  const { units, containers } = file.facts;
  const owner = containers[unit.method?.container ?? -1];
  if (!unit.signature?.receiver || owner?.kind !== 'class') return null;
  const start = units[owner.unit]?.span[0] ?? 0;
  if (/^[^{]*\b(?:abstract|extends)\b/.test(text.slice(start, unit.span[0])))
    return 'its class is abstract or has a base';
  const constructorSignature = functionUnits(units).find(
    ({ method, name }) => method?.container === unit.method?.container && name.endsWith('.constructor'),
  )?.signature;
  return constructorSignature?.public === false
    ? 'its constructor is private'
    : (constructorSignature?.parameters ?? []);
}

function scaffold(property: Property, existingTest: SourceFile | undefined): Scaffold {
  const { call } = property;
  const { source } = call;
  const file = testFileFor(source, existingTest);
  const others = property.kind === 'round_trip' ? [property.inverse.source] : [];
  const { lines, test } = preambleOf([source, ...others], file, existingTest);
  const inputs = allInputs(call);
  const parts = [
    ...inputs.map(({ type }) => `${arbitraryFor(type, source)},`),
    `(${inputs.map(({ name }) => name).join(', ')}) => {`,
    ...indent([...resultOf(call), ...checksOf(property)], INDENT),
    '},',
  ];
  const body = [
    `${test}('${source.unit.name} ${TITLES[property.kind]}', () => {`,
    ...indent(['const property = fc.property(', ...indent(parts, INDENT), ');', 'fc.assert(property);'], INDENT),
    '});',
  ];
  return { file, code: `${[...lines, '', ...body].join('\n')}\n` };
}

/** Follows an existing test's location and its `.test` or `.spec` suffix, so that the runner finds the new file. */
function testFileFor({ file, unit }: FunctionSource, existingTest: SourceFile | undefined): string {
  const isBesideSource = !existingTest || !/(?:^|\/)(?:tests?|specs?|__tests__)\//.test(existingTest.path);
  const kind = existingTest?.path.includes('.spec.') ? 'spec' : 'test';
  const name = `${unit.name.replace('.', '-')}.properties.${kind}${posix.extname(file.path)}`;
  return joinPath(posix.dirname(isBesideSource ? file.path : existingTest.path), name);
}

function resultOf(call: Call): string[] {
  const errors = errorsOf(call);
  if (errors.length === 0) return [`const result = ${callText(call)};`];
  const names = errors.map((name) => `'${name}'`).join(', ');
  const isExpected = `error instanceof Error && [${names}].includes(error.constructor.name)`;
  return [
    'let result;',
    'try {',
    `${INDENT}result = ${callText(call)};`,
    '} catch (error) {',
    ...indent(['// Expected for invalid input.', `if (${isExpected}) return;`, 'throw error;'], INDENT),
    '}',
  ];
}

function checksOf(property: Property): string[] {
  const { call } = property;
  switch (property.kind) {
    case 'round_trip':
      return [`assert.deepEqual(${callText(property.inverse, 'result')}, ${call.inputs[0]?.name});`];
    case 'idempotent':
      return [`assert.deepEqual(${callText(call, 'result')}, result);`];
    case 'within_bounds':
      return [
        `assert.ok(${property.low} > ${property.high} || (${property.low} <= result && result <= ${property.high}));`,
      ];
    case 'no_crash':
      return [returnTypeCheck(call) ?? '// Assert here what holds for every result.'];
  }
}

function returnTypeCheck({ source }: Call): string | null {
  const options = splitTopLevel(source.unit.signature?.returns ?? '', '|').filter(Boolean);
  const conditions = allOf(options.map((type) => conditionFor(type, source)));
  return conditions?.length ? `assert.ok(${unique(conditions).join(' || ')});` : null;
}

/** An expression that is true if `result` has the type. */
function conditionFor(type: string, source: FunctionSource): string | null {
  if (/^(?:string|number|boolean|bigint)$/.test(type)) return `typeof result === '${type}'`;
  if (/^\w+ is /.test(type)) return "typeof result === 'boolean'";
  if (arbitraryFor(type, source)?.startsWith('fc.record(')) return 'result === Object(result)';
  if (type === 'null' || type === 'undefined') return `result === ${type}`;
  return /^(?:readonly )?(?:[\w.]+(?:\[\])+|\[.*\]|(?:Readonly)?Array<.*>)$/.test(type)
    ? 'Array.isArray(result)'
    : null;
}

/** `first` replaces the first argument. */
function callText({ source, inputs, receiver }: Call, first?: string): string {
  const local = bindingOf(source)?.local;
  const [, member] = source.unit.name.split('.');
  const owner = receiver ? `new ${local}(${argumentsText(receiver)})` : local;
  return `${member ? `${owner}.${member}` : owner}(${argumentsText(inputs, first)})`;
}

/** Arguments are positional, so `undefined` is passed for one that keeps its default: `f(a, undefined, c)`. */
function argumentsText(inputs: readonly Input[], first?: string): string {
  const values = new Array<string>((inputs.at(-1)?.position ?? -1) + 1).fill('undefined');
  for (const [index, { position, name }] of inputs.entries()) values[position] = index === 0 ? (first ?? name) : name;
  return values.join(', ');
}

/**
 * The errors that the test allows. Any `new RangeError(…)` counts, since a helper may return it for a caller to throw.
 */
function errorsOf({ source: { text }, executedUnits }: Call): string[] {
  return unique(executedUnits.flatMap(({ span }) => text.slice(...span).match(CONSTRUCTED_ERROR) ?? []));
}
