// The part of a file's facts that linkers can see. It has no positions, so most edits to a function's body leave it the
// same, and then no other file's imports need to be resolved again.
import { at, unique } from '../support/collections.ts';
import type { FileFacts, Import } from './file-facts.ts';
import { type ContainerId, MODULE_CONTAINER, MODULE_UNIT, type UnitId, type ValueId } from './ids.ts';
import { type FunctionUnit, isTestClass, methodOf, type Unit } from './units.ts';

export interface LinkFacts
  extends Pick<FileFacts, 'problem' | 'isWorker' | 'doctestImports' | 'features' | 'packageName' | 'buildConstraint'> {
  units: LinkUnit[];
  containers: { name: string; unit: UnitId; hasBases: boolean }[];
  imports: Omit<Import, 'line'>[];
  /** The names of the module's own members. */
  exports: string[];
  /** The specifiers of the modules all of whose names it takes: `from shop import *`. */
  starImports: string[];
  /** The imported functions that its top-level code and initialisers call, by their full names: `pytest.skip`. */
  importsCalledOnLoad: string[];
  callsOnLoad: boolean;
  assertsOnLoad: boolean;
  /** The strings in the initialisers of top-level names. */
  variableStrings: FileFacts['strings'];
}

export interface LinkUnit extends Pick<Unit, 'kind' | 'name' | 'parent' | 'testCode'> {
  /** The class of which it is a method or a test. */
  container?: ContainerId;
  fixture?: NonNullable<FunctionUnit['fixture']>;
  isTestClass?: true;
}

/** Names can be assigned to each other in a cycle, so only this many are followed. */
const MAX_NAME_DEPTH = 5;

export function linkFactsOf(facts: FileFacts): LinkFacts {
  const {
    units,
    containers,
    imports,
    values,
    problem,
    isWorker,
    doctestImports,
    features,
    packageName,
    buildConstraint,
  } = facts;
  const module = at(containers, MODULE_CONTAINER);
  const isVariable = (unit: UnitId): boolean => at(units, unit).kind === 'variable';
  const calls = facts.sites.filter(({ kind, unit }) => kind === 'call' && (unit === MODULE_UNIT || isVariable(unit)));
  return {
    problem,
    isWorker,
    doctestImports,
    features,
    packageName,
    buildConstraint,
    units: units.map(linkUnitOf),
    containers: containers.map(({ name, unit, bases }) => ({ name, unit, hasBases: bases.length > 0 })),
    imports: imports.map(({ kind, specifier, unit }) => ({ kind, specifier, unit })),
    exports: module.members.map(([name]) => name),
    starImports: module.bases
      .map((id) => at(values, id))
      .flatMap((value) => (value.kind === 'import' ? at(imports, value.import).specifier : [])),
    importsCalledOnLoad: unique(calls.flatMap(({ value }) => importedName(facts, value, 0) ?? [])),
    callsOnLoad: calls.some(({ unit }) => unit === MODULE_UNIT),
    assertsOnLoad: facts.assertions.some(({ unit }) => unit === MODULE_UNIT),
    variableStrings: facts.strings.filter(([unit]) => isVariable(unit)),
  };
}

function linkUnitOf(unit: Unit): LinkUnit {
  const { kind, name, parent, testCode } = unit;
  return {
    kind,
    name,
    parent,
    testCode,
    container: (unit.kind === 'test' ? unit.container : methodOf(unit)?.container) ?? undefined,
    fixture: (unit.kind === 'function' && unit.fixture) || undefined,
    isTestClass: isTestClass(unit) || undefined,
  };
}

function importedName(facts: FileFacts, id: ValueId, depth: number): string | null {
  const value = at(facts.values, id);
  if (value.kind === 'import') return at(facts.imports, value.import).specifier;
  const inner = value.kind === 'member' ? value.of : value.kind === 'variable' ? value.assigned[0] : undefined;
  const name = inner === undefined || depth > MAX_NAME_DEPTH ? null : importedName(facts, inner, depth + 1);
  return name !== null && value.kind === 'member' ? `${name}.${value.name}` : name;
}
