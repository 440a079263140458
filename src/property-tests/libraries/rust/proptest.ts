// Writes a property test for proptest, as a module to add to the function's own file.

import type { FunctionSource } from '../../../candidates/function-source.ts';
import { headOf } from '../../../candidates/function-source.ts';
import type { Parameter } from '../../../facts/units.ts';
import { functionUnits } from '../../../facts/units.ts';
import type { Call, Input, Property } from '../../property.ts';
import { allInputs } from '../../property.ts';
import type { PropertyLibrary, Scaffold } from '../adapter.ts';
import { genericParts, indent } from '../type-text.ts';
import { strategyFor, valueType } from './strategies.ts';

const INDENT = '    ';

export const proptest: PropertyLibrary = {
  name: 'proptest',
  unsupportedReason,
  constructorParameters,
  canGenerate: (type) => strategyFor(type) !== null,
  basicTypes: { text: '&str', integer: 'i64' },
  valueType,
  scaffold,
};

function unsupportedReason(source: FunctionSource): string | null {
  const { file, text, unit } = source;
  const parent = file.facts.units[unit.parent ?? 0];
  const owner = parent?.kind === 'class' ? text.slice(...parent.span).split('{', 1)[0] : undefined;
  if (unit.method?.fromTrait || /\btrait\s/.test(owner ?? '')) return 'it belongs to a trait';
  if (unit.signature?.generic || /\bimpl\s*</.test(owner ?? '')) return 'it is generic';
  if (/\bunsafe\s+(?:extern|fn)\b/.test(headOf(source))) return 'it is unsafe';
  // Only what is declared at the file's own level starts a line.
  const outermost = owner === undefined ? unit : parent;
  const isTopLevel = (text[(outermost?.span[0] ?? 0) - 1] ?? '\n') === '\n';
  return isTopLevel ? null : 'it is in an inner module or function';
}

function constructorParameters({ file, unit }: FunctionSource): Parameter[] | null | string {
  if (!unit.signature?.receiver) return null;
  const [type] = unit.name.split('.');
  const signature = functionUnits(file.facts.units).find(({ name }) => name === `${type}.new`)?.signature;
  const makesOne = signature && !signature.generic && (signature.returns === 'Self' || signature.returns === type);
  return makesOne ? signature.parameters : 'its type has no plain `new`';
}

function scaffold(property: Property): Scaffold {
  const { source } = property.call;
  const strategies = allInputs(property.call).map(({ name, type }) => `${name} in ${strategyFor(type)}`);
  const test = ['#[test]', `fn ${property.kind}(${strategies.join(', ')}) {`, ...indent(bodyOf(property), INDENT), '}'];
  const lines = [
    '#[cfg(test)]',
    `mod ${source.unit.name.replace('r#', '').replace('.', '_').toLowerCase()}_properties {`,
    ...indent(['use proptest::prelude::*;\n', 'proptest! {', ...indent(test, INDENT), '}'], INDENT),
    '}',
  ];
  return { file: source.file.path, code: `${lines.join('\n')}\n` };
}

function bodyOf(property: Property): string[] {
  const { call } = property;
  switch (property.kind) {
    case 'round_trip':
      return [resultOf(call), ...givesAgain(property.inverse, call.inputs[0]?.name)];
    case 'idempotent':
      return [resultOf(call), ...givesAgain(call, 'result')];
    case 'within_bounds': {
      const { low, high } = property;
      return [
        `if ${low} > ${high} { return Ok(()); }`,
        resultOf(call),
        `prop_assert!(${low} <= result && result <= ${high});`,
      ];
    }
    case 'no_crash':
      return [
        '// A panic fails the test. Assert here what holds for every result.',
        `let _result = ${callText(call)};`,
      ];
  }
}

/** Binds `result`, and passes over an input that the function refuses. */
function resultOf(call: Call): string {
  const success = successOf(call);
  const text = callText(call, undefined, true);
  return success ? `let ${success}(result) = ${text} else { return Ok(()) };` : `let result = ${text};`;
}

/** Checks that the call on `result` is not refused, and gives `expected`. */
function givesAgain(call: Call, expected: string | undefined): string[] {
  const success = successOf(call);
  const value = `${callText(call, 'result', true)}${success === 'Ok' ? '.ok()' : ''}${success ? '.unwrap()' : ''}`;
  return [`let again = ${value};`, `prop_assert_eq!(&again, &${expected});`];
}

function successOf({ source }: Call): 'Ok' | 'Some' | null {
  const [name] = genericParts(source.unit.signature?.returns ?? '');
  return name === 'Result' ? 'Ok' : name === 'Option' ? 'Some' : null;
}

/** `first` replaces the first argument. With `keep`, the values can be used again afterwards. */
function callText({ source, inputs, receiver }: Call, first?: string, keep = false): string {
  const list = (own: readonly Input[], head?: string): string =>
    own.map(({ name, type }, index) => passed((index === 0 && head) || name, type, keep)).join(', ');
  const callee = source.unit.name.replace('.', () => (receiver ? `::new(${list(receiver)}).` : '::'));
  return `super::${callee}(${list(inputs, first)})`;
}

function passed(name: string, type: string, keep: boolean): string {
  if (type.startsWith('&')) return `&${name}`;
  return keep && /[A-Z]/.test(type) ? `${name}.clone()` : name;
}
