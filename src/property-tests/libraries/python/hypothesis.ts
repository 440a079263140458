// Writes a property test for Hypothesis.

import { posix } from 'node:path';
import type { FunctionSource } from '../../../candidates/function-source.ts';
import { decoratorsOf, isImportable } from '../../../candidates/python-source.ts';
import { functionUnits, type Parameter } from '../../../facts/units.ts';
import { groupBy, unique } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { SourceFile } from '../../../workspace/workspace.ts';
import { allInputs, type Call, type Input, type Property } from '../../property.ts';
import type { PropertyLibrary, Scaffold } from '../adapter.ts';
import { allOf, genericParts, indent } from '../type-text.ts';
import { statementsOf } from './statements.ts';
import { type StrategyContext, strategyFor, unionMembers } from './strategies.ts';

const INDENT = '    ';
/** Any other decorator may change the function's parameters or its result. */
const TRANSPARENT_DECORATOR = /^(?:staticmethod|classmethod|(?:functools\.)?(?:lru_)?cache|(?:icontract|deal)\..*)$/;
const EVALUATES_CODE = /(?<![\w.])(?:__import__|eval|exec)\(/;
const CHECKABLE_TYPE = /^(?:t\.|typing\.)?(str|bytes|bool|int|[lL]ist|[dD]ict|[sS]et|[tT]uple)$/;
const ANY_ERROR = /^(?:Base)?Exception$/;
/**
 * By convention, functions with these names raise ValueError on invalid input, often indirectly, as `int(text)` does.
 */
const RAISES_VALUE_ERROR = /parse|decode|load|convert|coerce|valid|(?:^|\.)from_/;

export const hypothesis: PropertyLibrary = {
  name: 'Hypothesis',
  unsupportedReason,
  constructorParameters,
  canGenerate: (type, module) => strategyFor(type, { module, imports: [] }) !== null,
  basicTypes: { text: 'str', integer: 'int' },
  valueType: (type) =>
    unionMembers(type)
      .filter((option) => option !== 'None')
      .join('|')
      .replace(/\s|\w+\./g, ''),
  canCheck,
  scaffold,
};

function unsupportedReason(source: FunctionSource): string | null {
  if (!isImportable(source) || !/^[\w.]+$/.test(source.name)) return 'a test cannot import it';
  if (/(?:^|\.)_/.test(source.unit.name)) return 'it is private';
  if (isConditional(source)) return 'it is defined only under a condition';
  if (EVALUATES_CODE.test(statementsOf(source))) return 'it might run generated text as code';
  return decoratorsOf(source).every((name) => TRANSPARENT_DECORATOR.test(name)) ? null : 'it is decorated';
}

/** After `if WINDOWS: def ask(): …`, importing `ask` may fail, unless another branch defines it too. */
function isConditional({ file: { facts }, text, unit }: FunctionSource): boolean {
  const outermost = unit.method ? (facts.units[unit.parent ?? 0] ?? unit) : unit;
  const isIndented = /[ \t]/.test(text[outermost.span[0] - 1] ?? '');
  return isIndented && facts.units.filter(({ name }) => name === outermost.name).length === 1;
}

function constructorParameters(source: FunctionSource): Parameter[] | null | string {
  const { file, text, unit } = source;
  if (!unit.signature?.receiver || decoratorsOf(source).includes('classmethod')) return null;
  const owner = file.facts.units[unit.parent ?? 0];
  const initialiser = functionUnits(file.facts.units).find(({ name }) => name === `${owner?.name}.__init__`);
  if (!/^class \w+:/.test(text.slice(...(owner?.span ?? [0, 0])))) return 'its class has a base or a decorator';
  return initialiser?.signature?.parameters ?? [];
}

function scaffold(property: Property, existingTest: SourceFile | undefined): Scaffold {
  const { call } = property;
  const { source } = call;
  const errors = errorsOf(call);
  const calls = property.kind === 'round_trip' ? [call, property.inverse] : [call];
  const needed = [
    ...calls.map((each) => each.source.unit.name),
    ...errors.filter((name) => isModuleName(name, source)),
  ];
  const context: StrategyContext = {
    module: source,
    imports: needed.map((name) => [source.name, name.split('.', 1)[0] ?? '']),
  };
  const inputs = allInputs(call);
  const given = inputs.map(({ name, type }) => `${name}=${strategyFor(type, context)}`);
  const name = source.unit.name.replace('.', '_').toLowerCase();
  const lines = [
    'from hypothesis import given, strategies as st\n',
    ...importLines(context.imports),
    `\n\n@given(${given.join(', ')})`,
    `def test_${name}_${property.kind}(${inputs.map((input) => input.name).join(', ')}):`,
    ...indent([...allowingErrors(`result = ${callText(call)}`, errors), ...checksOf(property)], INDENT),
  ];
  const folder = existingTest ? posix.dirname(existingTest.path) : joinPath(source.file.package, 'tests');
  return { file: joinPath(folder, `test_${name}_properties.py`), code: `${lines.join('\n')}\n` };
}

function importLines(imports: StrategyContext['imports']): string[] {
  return [...groupBy(imports, ([module]) => module)].map(([module, entries]) => {
    const names = unique(entries.map(([, name]) => name)).sort();
    return `from ${module} import ${names.join(', ')}`;
  });
}

function allowingErrors(statement: string, errors: readonly string[]): string[] {
  if (errors.length === 0) return [statement];
  return [
    'try:',
    INDENT + statement,
    `except ${classTuple(errors)}:`,
    `${INDENT}return  # Expected for invalid input.`,
  ];
}

function checksOf(property: Property): string[] {
  const { call } = property;
  switch (property.kind) {
    case 'round_trip':
      return [`assert ${callText(property.inverse, 'result')} == ${call.inputs[0]?.name}`];
    case 'idempotent':
      return [`assert ${callText(call, 'result')} == result`];
    case 'within_bounds':
      return [`assert ${property.low} > ${property.high} or ${property.low} <= result <= ${property.high}`];
    case 'no_crash':
      return [returnTypeCheck(call) ?? '# Assert here what holds for every result.'];
  }
}

/**
 * Whether a `no_crash` test would check the result's type or allow only specific errors. One that allows `Exception`
 * and checks no type could never fail.
 */
function canCheck(call: Call): boolean {
  const errors = errorsOf(call);
  return returnTypeCheck(call) !== null || (errors.length > 0 && !errors.some((name) => ANY_ERROR.test(name)));
}

function returnTypeCheck({ source }: Call): string | null {
  const names = unionMembers(source.unit.signature?.returns ?? '').map((option) => genericParts(option)[0]);
  const types = allOf(names.map((name) => classesOf(name)));
  return types?.length ? `assert isinstance(result, ${classTuple(unique(types.flat()))})` : null;
}

/** The built-in classes of an annotation's values. `float` also allows an `int`, and `typing.List` is `list`. */
function classesOf(type: string): string[] | null {
  if (type === 'None') return ['type(None)'];
  if (type === 'float') return ['int', 'float'];
  const name = CHECKABLE_TYPE.exec(type)?.[1];
  return name ? [name.toLowerCase()] : null;
}

/** One class or a tuple of classes, for `except` and `isinstance`. */
function classTuple(classes: readonly string[]): string {
  return classes.length > 1 ? `(${classes.join(', ')})` : classes.join();
}

/** `first` replaces the first argument. */
function callText({ source, inputs, receiver }: Call, first?: string): string {
  const { name } = source.unit;
  const callee = receiver ? name.replace('.', () => `(${argumentsText(receiver)}).`) : name;
  return `${callee}(${argumentsText(inputs, first)})`;
}

function argumentsText(inputs: readonly Input[], first?: string): string {
  return inputs
    .map(({ parameter, name, position }, index) => {
      const value = index === 0 ? (first ?? name) : name;
      return position > index || parameter.kind === 'keyword' ? `${parameter.name}=${value}` : value;
    })
    .join(', ');
}

/** The exceptions that the test allows: those in the `raise` statements of the executed code. */
function errorsOf({ source, executedUnits }: Call): string[] {
  const { unit } = source;
  const code = executedUnits.map((each) => statementsOf({ text: source.text, unit: each })).join('\n');
  const raised = code.match(/(?<=\braise +)(?:[a-z_]\w*\.)*[A-Z]\w*/g) ?? [];
  return unique([
    ...raised.filter((name) => !/^(?:self|cls)\./.test(name)),
    ...(RAISES_VALUE_ERROR.test(unit.name) ? ['ValueError'] : []),
  ]);
}

/** Whether the module defines or imports the name. If so, the test must import it, unlike a built-in. */
function isModuleName(name: string, { file }: FunctionSource): boolean {
  return file.facts.containers[0]?.members.some(([member]) => member === name.split('.', 1)[0]) ?? false;
}
