// What a language knows about better tests: its mutation testing tool, and how to write a property test in it.
import type { Contract, FunctionUnit, Parameter, Unit } from '../facts/units.ts';
import type { Language } from '../languages/language.ts';
import type { Command } from '../languages/runner.ts';
import type { Config } from '../repo/config.ts';
import type { MutationTool } from '../schema/mutation.ts';
import type { SourceFile } from '../workspace/workspace.ts';

const DESIGNS: Record<string, () => Promise<{ design: Design }>> = {
  typescript: () => import('../property-tests/libraries/typescript/index.ts'),
  python: () => import('../property-tests/libraries/python/index.ts'),
  rust: () => import('../property-tests/libraries/rust/index.ts'),
};

/** On demand, as parsers are. Undefined for a language with no row. */
export async function loadDesign({ name }: Language): Promise<Design | undefined> {
  return (await DESIGNS[name]?.())?.design;
}

export interface Design {
  mutator: Mutator;
  properties: PropertyLibrary;
  /** A tool that searches for inputs that break a function's contract. A string is why it does not suit this one. */
  checkContract?(definition: Definition): ContractCheck | string;
}

/** A file of source, with its text. */
export interface Module {
  file: SourceFile;
  text: string;
  /** As the language's imports know it. */
  name: string;
  /** Another file of source, for the types that it declares. */
  open(path: string): Module | undefined;
}

export interface Definition extends Module {
  unit: FunctionUnit;
}

/** What precedes the body: decorators or attributes, and the signature. */
export function headOf({ text, unit }: Definition): string {
  return text.slice(unit.span[0], unit.bodyStart);
}

export interface Mutator {
  tool: MutationTool;
  /** The command that installs it. */
  install: string;
  /** The exit codes with which it ends a run that worked, whatever survived. */
  finishedCodes: readonly number[];
  /** Why the tool cannot be aimed at this function, if it cannot. */
  obstacle(definition: Definition): string | null;
  /** For the user to run in a project where the tool is set up. */
  command(job: MutationJob): Command;
  /** For a throwaway copy of the repository, where nothing need be set up. */
  prepare(job: MutationJob, copy: Copy, config: Config): MutationSetup;
}

/** Some functions of one file, and the tests to run on their mutants. Paths are relative to `folder`. */
export interface MutationJob {
  /** Where the tests are run from. */
  folder: string;
  file: string;
  units: Unit[];
  tests: string[];
  runner: string;
  testCommands: Command[];
  /** The same commands, for a shell in `folder`. */
  testLine: string;
}

/** Paths are relative to the job's folder. */
export interface Copy {
  /** The names in the job's folder. */
  entries: string[];
  /** Null if nothing is there. */
  read(path: string): string | null;
}

export interface MutationSetup {
  /** The files to write first, by path. */
  files: Record<string, string>;
  commands: Command[];
  /** The folder in which the tool leaves its results. */
  output: string;
}

export interface ContractCheck {
  contract: Contract;
  command: Command;
}

export interface PropertyLibrary {
  name: string;
  /** Why a test cannot call this function, if it cannot. */
  obstacle(definition: Definition): string | null;
  /** The parameters that make an object on which to call it. Null if it needs none; a string if none can be made. */
  receiverOf(definition: Definition): Parameter[] | null | string;
  canGenerate(type: string, module: Module): boolean;
  /** What the language calls the types that can be guessed for a parameter that declares none. */
  basicTypes: { text: string; integer: string };
  /** The type of the value itself, be it borrowed, read-only, optional or in a `Result`. Empty for no value. */
  valueType(type: string): string;
  /** `neighbour` is a test file of the same package, whose place and habits to follow. */
  scaffold(property: Property, neighbour: SourceFile | undefined): Scaffold;
}

/** A parameter that the test fills with generated values. */
export interface Input {
  parameter: Parameter;
  /** The test's name for the value. */
  name: string;
  type: string;
  /** Among all the parameters, of which some may be left to their defaults. */
  position: number;
}

export interface Call {
  definition: Definition;
  inputs: Input[];
  /** The inputs of the constructor, for a method that needs an object. */
  receiver: Input[] | null;
  /** The code of the same file that the call runs, its own included: an error raised there is raised on purpose. */
  runs: Unit[];
}

/** All that a test of the call generates. */
export function allInputs({ receiver, inputs }: Call): Input[] {
  return [...(receiver ?? []), ...inputs];
}

export type Property =
  /** `inverse` undoes `call`, whose first input is the value, on an object made of the same inputs. */
  | { kind: 'round_trip'; call: Call; inverse: Call }
  | { kind: 'within_bounds'; call: Call; low: string; high: string }
  | { kind: 'idempotent' | 'no_crash'; call: Call };

export interface Scaffold {
  /** The file to add it to, which need not exist. */
  file: string;
  code: string;
}
