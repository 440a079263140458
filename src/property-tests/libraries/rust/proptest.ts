// Writes a property test for proptest, as a module to add to the function's own file.

import { type FunctionSource, headOf } from '../../../candidates/function-source.ts';
import { functionUnits, type Parameter } from '../../../facts/units.ts';
import { allInputs, type Call, type Input, type Property } from '../../property.ts';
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
  // The compiler checks the type. What is left is a panic, which an index or an overflow can cause in any function.
  canCheck: () => true,
  scaffold,
};

function unsupportedReason(source: FunctionSource): string | null {
  const { file, text, unit } = source;
  const parent = file.facts.units[unit.parent ?? 0];
  const owner = parent?.kind === 'class' ? text.slice(...parent.span).split('{', 1)[0] : undefined;
  if (unit.method?.fromTrait || /\btrait\s/.test(owner ?? '')) return 'it belongs to a trait';
  if (unit.signature?.generic || /\bimpl\s*</.test(owner ?? '')) return 'it is generic';
  if (/\bunsafe\s+(?:extern|fn)\b/.test(headOf(source))) return 'it is unsafe';
  // An item that is not indented is taken to be at the top level of the file.
  const outermost = owner === undefined ? unit : parent;
  const isTopLevel = (text[(outermost?.span[0] ?? 0) - 1] ?? '\n') === '\n';
  return isTopLevel ? null : 'it is in an inner module or function';
}

function constructorParameters({ file, unit }: FunctionSource): Parameter[] | null | string {
  if (!unit.signature?.receiver) return null;
  const [type] = unit.name.split('.');
  const signature = functionUnits(file.facts.units).find(({ name }) => name === `${type}.new`)?.signature;
  const returnsSelf = signature && !signature.generic && (signature.returns === 'Self' || signature.returns === type);
  return returnsSelf ? signature.parameters : 'its type has no plain `new`';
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
      return [resultOf(call), ...secondCallCheck(property.inverse, call.inputs[0]?.name)];
    case 'idempotent':
      return [resultOf(call), ...secondCallCheck(call, 'result')];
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

/** The statement that binds `result`. It skips an input for which the function returns `Err` or `None`. */
function resultOf(call: Call): string {
  const success = successVariant(call);
  const text = callText(call, undefined, true);
  return success ? `let ${success}(result) = ${text} else { return Ok(()) };` : `let result = ${text};`;
}

/** Statements that pass `result` to the function, and check that it succeeds and returns `expected`. */
function secondCallCheck(call: Call, expected: string | undefined): string[] {
  const success = successVariant(call);
  const value = `${callText(call, 'result', true)}${success === 'Ok' ? '.ok()' : ''}${success ? '.unwrap()' : ''}`;
  return [`let again = ${value};`, `prop_assert_eq!(&again, &${expected});`];
}

function successVariant({ source }: Call): 'Ok' | 'Some' | null {
  const [name] = genericParts(source.unit.signature?.returns ?? '');
  return name === 'Result' ? 'Ok' : name === 'Option' ? 'Some' : null;
}

/** `first` replaces the first argument. With `clone`, owned values are cloned, so that they can be used afterwards. */
function callText({ source, inputs, receiver }: Call, first?: string, clone = false): string {
  const list = (values: readonly Input[], head?: string): string =>
    values.map(({ name, type }, index) => argumentText((index === 0 && head) || name, type, clone)).join(', ');
  const callee = source.unit.name.replace('.', () => (receiver ? `::new(${list(receiver)}).` : '::'));
  return `super::${callee}(${list(inputs, first)})`;
}

function argumentText(name: string, type: string, clone: boolean): string {
  if (type.startsWith('&')) return `&${name}`;
  return clone && /[A-Z]/.test(type) ? `${name}.clone()` : name;
}
