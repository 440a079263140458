// Ranks functions for property testing: pure logic over values that can be generated.
import type { Call, Property } from '../candidates/definition.ts';
import { allInputs } from '../candidates/definition.ts';
import {
  bodyOf,
  complexityPoints,
  namePoints,
  type Point,
  pointIf,
  type Ranked,
  rank,
  type Scored,
  type Subject,
  type Verdict,
} from '../candidates/ranking.ts';
import type { EffectType } from '../schema/assertions.ts';
import { groupBy, reachableFrom } from '../support/collections.ts';
import { callOf } from './calls.ts';
import { propertyOf } from './properties.ts';

/** After these, one example would change the next, or the call itself would run none of the code. */
const UNSUITABLE_EFFECTS: Partial<Record<EffectType, string>> = {
  GlobalMutation: 'it changes global state',
  GeneratorYield: 'it is a generator',
};

const BOUNDARY_LOGIC =
  /\s(?:[<>]=?|[-*/%])\s|\.(?:split|slice|substring|strip|trim|replace|starts_?with|ends_?with|index_?of|find)\(/i;

export interface PropertyCandidate extends Scored {
  property: Property;
}

export function rankProperties(subjects: readonly Subject[]): Ranked<PropertyCandidate> {
  const calls = new Map(subjects.map((subject) => [subject, unsuitability(subject) ?? callOf(subject)]));
  const callable = [...calls.values()].filter((call) => typeof call !== 'string');
  const byFile = groupBy(callable, ({ definition }) => definition.file);
  return rank(subjects, (subject): Verdict<PropertyCandidate> => {
    const call = calls.get(subject) as Call | string;
    if (typeof call === 'string') return call;
    const property = propertyOf(call, byFile.get(subject.file) ?? [], subject.design.properties);
    const logic = [
      ...propertyPoints(property),
      ...pointIf(BOUNDARY_LOGIC.test(bodyOf(subject)), 2, 'numeric or string logic'),
    ];
    const shape = [...pointIf(returnsData(subject), 2, 'returns plain data'), ...namePoints(subject)];
    const branches = complexityPoints(subject);
    // Branches alone are as often the mark of a wrapper that picks whom to hand its work to.
    const hasLogic = logic.length > 0 || (branches.length > 0 && shape.length > 0);
    if (!hasLogic && !subject.changed) return 'it has too little logic';
    const basics: Point[] = [typePoint(call), [2, 'no I/O found']];
    return {
      subject,
      property,
      points: [...pointIf(subject.changed, 4, 'changed'), ...logic, ...shape, ...branches, ...basics],
    };
  });
}

function unsuitability(subject: Subject): string | undefined {
  const { doesIo, unit, design } = subject;
  if (doesIo) return 'it does I/O, itself or through a callee';
  if (returnsFunction(subject)) return 'it returns a function, whose logic a call would not run';
  const effects = unit.effects?.filter(({ inClosure }) => !inClosure).map(({ type }) => type) ?? [];
  const returns = unit.signature?.returns;
  const givesValue = returns ? design.properties.valueType(returns) !== '' : effects.includes('ReturnValue');
  const validates = effects.includes('ErrorSignal') || effects.includes('ErrorReturn');
  const effect = effects.map((type) => UNSUITABLE_EFFECTS[type]).find(Boolean);
  return effect ?? (givesValue || validates ? undefined : 'it returns nothing to check');
}

function returnsFunction({ file: { facts }, unit }: Subject): boolean {
  const returned = reachableFrom(unit.returns, (id) => {
    const value = facts.values[id];
    return value?.kind === 'variable' ? value.assigned : value?.kind === 'either' ? value.options : [];
  });
  return [...returned].some((id) => {
    const value = facts.values[id];
    return value?.kind === 'unit' && facts.units[value.unit]?.kind !== 'variable';
  });
}

function returnsData(subject: Subject): boolean {
  const { properties } = subject.design;
  const returns = properties.valueType(subject.unit.signature?.returns ?? '');
  return returns !== '' && properties.canGenerate(returns, subject);
}

function propertyPoints(property: Property): Point[] {
  switch (property.kind) {
    case 'round_trip':
      return [
        [8, `${property.inverse.definition.unit.name} looks like the inverse of ${property.call.definition.unit.name}`],
      ];
    case 'within_bounds':
      return [[5, `should stay between ${property.low} and ${property.high}`]];
    case 'idempotent':
      return [[4, 'should change nothing the second time']];
    case 'no_crash':
      return [];
  }
}

function typePoint(call: Call): Point {
  const guessed = allInputs(call).filter(({ parameter }) => parameter.type === null);
  const guesses = guessed.map(({ parameter, type }) => `${parameter.name} is ${type}`);
  return guessed.length === 0 ? [3, 'typed'] : [1, `inferred from use: ${guesses.join(', ')}`];
}
