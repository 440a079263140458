// Which functions CrossHair can check, and its command for one.

import type { FunctionSource } from '../../../candidates/function-source.ts';
import { isImportable } from '../../../candidates/python-source.ts';
import { asArgument } from '../../../languages/python/paths.ts';
import { relativeTo } from '../../../support/paths.ts';
import type { ContractCheck } from '../adapter.ts';
import { statementsOf } from './statements.ts';

type Contract = ContractCheck['contract'];

/** CrossHair's names for them, the most explicit first. */
const ANALYSIS_KINDS: [Contract, string][] = [
  ['icontract', 'icontract'],
  ['deal', 'deal'],
  ['docstring', 'PEP316'],
  ['assert', 'asserts'],
];

const SECONDS_A_CONDITION = 30;

export function checkContract(source: FunctionSource): ContractCheck | string {
  const { file, unit } = source;
  const statements = statementsOf(source);
  // CrossHair passes in silence over a function whose asserts come after its first other statement.
  const counts = (contract: Contract): boolean => contract !== 'assert' || /^[\s:]*[ru]?\s*assert\b/.test(statements);
  const kinds = ANALYSIS_KINDS.filter(([contract]) => unit.contracts.includes(contract) && counts(contract));
  const contract = kinds[0]?.[0];
  if (!contract)
    return unit.contracts.length > 0
      ? 'CrossHair checks asserts only if the body starts with one'
      : 'it has no contract';
  if (!isImportable(source)) return 'it is nested';
  const unbounded = /^\s*(while|with|del|import|from)\s/m.exec(statements)?.[1];
  if (unbounded) return `it has a "${unbounded}" statement`;
  const options = [
    `--analysis_kind=${kinds.map(([, kind]) => kind).join(',')}`,
    `--per_condition_timeout=${SECONDS_A_CONDITION}`,
  ];
  // Given the first line, CrossHair takes the function above if no blank line parts the two.
  const place = `${asArgument(relativeTo(file.package, file.path))}:${unit.endLine}`;
  return { contract, command: { folder: file.package, args: ['crosshair', 'check', ...options, place] } };
}
