// What testreach needs to know about a language's property-testing library and contract checker.
import type { FunctionSource, ModuleSource } from '../../candidates/function-source.ts';
import type { Contract, Parameter } from '../../facts/units.ts';
import type { Command } from '../../languages/runner.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { Call, Property } from '../property.ts';

export interface PropertyAdapter {
  library: PropertyLibrary;
  /** How to search for inputs that break the function's contract, or a string that says why the checker cannot. */
  checkContract?(source: FunctionSource): ContractCheck | string;
}

export interface PropertyLibrary {
  name: string;
  /** Why a test cannot call this function. Null if it can. */
  unsupportedReason(source: FunctionSource): string | null;
  /**
   * The parameters of the constructor of the object on which a method is called. Null if the function needs no object,
   * and a string that gives the reason if a test cannot construct one.
   */
  constructorParameters(source: FunctionSource): Parameter[] | null | string;
  canGenerate(type: string, module: ModuleSource): boolean;
  /** The language's names for the two types that can be inferred for a parameter with no annotation. */
  basicTypes: { text: string; integer: string };
  /** Strips borrows, `readonly`, optionality and `Result`, so that types can be compared. Empty for `void`. */
  valueType(type: string): string;
  /** Whether a `no_crash` test would check anything of the call: its result's type, or which errors it raises. */
  canCheck(call: Call): boolean;
  /** `existingTest` is a test file of the same package. The scaffold follows its folder, runner and import style. */
  scaffold(property: Property, existingTest: SourceFile | undefined): Scaffold;
}

export interface Scaffold {
  /** The file to add the code to. It need not exist. */
  file: string;
  code: string;
}

export interface ContractCheck {
  contract: Contract;
  command: Command;
}
