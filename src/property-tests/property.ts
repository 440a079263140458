// A property test as plain data, from which each library's adapter writes the code.
import type { FunctionSource } from '../candidates/function-source.ts';
import type { Parameter, Unit } from '../facts/units.ts';

export type Property =
  /** `inverse(call(x)) == x`. If they are methods, both objects are constructed from the same generated values. */
  | { kind: 'round_trip'; call: Call; inverse: Call }
  /** `low <= call(x, low, high) <= high`, where `low` and `high` are the names of two inputs. */
  | { kind: 'within_bounds'; call: Call; low: string; high: string }
  | { kind: 'idempotent' | 'no_crash'; call: Call };

export interface Call {
  source: FunctionSource;
  inputs: Input[];
  /** The inputs of the constructor, for a method that needs an object. */
  receiver: Input[] | null;
  /** The function, its callees in the same file and its constructor. The test allows the errors that they throw. */
  executedUnits: Unit[];
}

/** A parameter that the test fills with generated values. */
export interface Input {
  parameter: Parameter;
  /** The name of the test's variable. */
  name: string;
  type: string;
  /** The index among all the function's parameters, including those that the test leaves to their defaults. */
  position: number;
}

/** Every value that a test of the call generates. */
export function allInputs({ receiver, inputs }: Call): Input[] {
  return [...(receiver ?? []), ...inputs];
}
