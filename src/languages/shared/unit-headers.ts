// A header is the part of a unit that is known before its body is walked.
import type { FunctionUnit, Unit, UnitBody, UnitLocation } from '../../facts/units.ts';

/** The fields of a body that a definition can set before it is walked: `#[ignore]` sets `disabled`. */
type HeaderFlags = Partial<Pick<UnitBody, 'testCode' | 'disabled' | 'catchesErrors'>>;

export type UnitHeader<Kind extends Unit = Unit> = Kind extends Unit ? Omit<Kind, keyof UnitBody> & HeaderFlags : never;

type FunctionDetails = Partial<
  Pick<
    FunctionUnit,
    | 'method'
    | 'accessor'
    | 'signature'
    | 'contracts'
    | 'decorators'
    | 'fixture'
    | 'inMacro'
    | 'exposesBody'
    | 'hasCacheDecorator'
    | 'emptyBody'
  >
>;

/** `documentation` is the function's comments and docstring, which may say `skip-test-coverage` or `tested-by: …`. */
export function functionHeader(
  location: UnitLocation,
  documentation: string,
  details: FunctionDetails & HeaderFlags,
): UnitHeader<FunctionUnit> {
  return {
    kind: 'function',
    method: null,
    accessor: null,
    signature: null,
    effects: [],
    contracts: [],
    decorators: [],
    onlyCallsArgument: false,
    fixture: null,
    emptyBody: false,
    inMacro: false,
    skipCoverage: documentation.includes('skip-test-coverage'),
    testedBy: /\btested-by:[ \t]*([^\s*"']+)/.exec(documentation)?.[1] ?? null,
    ...location,
    ...details,
  };
}

/** A unit whose body has not been walked yet. */
export function unitFrom(header: UnitHeader, parent: UnitBody['parent']): Unit {
  // The spread comes last because V8 would otherwise give each unit its own hidden class, which slows every use of it.
  return {
    parent,
    returns: [],
    complexity: 0,
    decisions: 0,
    impure: false,
    catchesErrors: false,
    testCode: false,
    disabled: false,
    ...header,
  };
}
