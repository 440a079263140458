// Which functions CrossHair can check, and its command for one.

import type { FunctionSource } from '../../../candidates/function-source.ts';
import { isImportable } from '../../../candidates/python-source.ts';
import { asArgument } from '../../../languages/python/paths.ts';
import { relativeTo } from '../../../support/paths.ts';
import type { ContractCheck } from '../adapter.ts';
import { statementsOf } from './statements.ts';

type Contract = ContractCheck['contract'];

/** Each kind of contract with its `--analysis_kind`. If a function has several, the first is reported. */
const ANALYSIS_KINDS: [Contract, string][] = [
  ['icontract', 'icontract'],
  ['deal', 'deal'],
  ['docstring', 'PEP316'],
  ['assert', 'asserts'],
];

const SECONDS_PER_CONDITION = 30;

export function checkContract(source: FunctionSource): ContractCheck | string {
  const { file, unit } = source;
  const statements = statementsOf(source);
  // CrossHair silently skips a function whose first statement is not an `assert`.
  const isChecked = (contract: Contract): boolean =>
    contract !== 'assert' || /^[\s:]*[ru]?\s*assert\b/.test(statements);
  const kinds = ANALYSIS_KINDS.filter(([contract]) => unit.contracts.includes(contract) && isChecked(contract));
  const contract = kinds[0]?.[0];
  if (!contract)
    return unit.contracts.length > 0
      ? 'CrossHair checks asserts only if the body starts with one'
      : 'it has no contract';
  if (!isImportable(source)) return 'it is nested';
  const unsupported = /^\s*(while|with|del|import|from)\s/m.exec(statements)?.[1];
  if (unsupported) return `it has a "${unsupported}" statement`;
  const options = [
    `--analysis_kind=${kinds.map(([, kind]) => kind).join(',')}`,
    `--per_condition_timeout=${SECONDS_PER_CONDITION}`,
  ];
  // The target is the last line. Given the first, CrossHair picks the previous function if no blank line separates
  // them.
  const target = `${asArgument(relativeTo(file.package, file.path))}:${unit.endLine}`;
  return { contract, command: { folder: file.package, args: ['crosshair', 'check', ...options, target] } };
}
