// Ranks functions for property testing: pure logic over values that can be generated.

import type { Candidate } from '../candidates/collect.ts';
import { bodyOf } from '../candidates/function-source.ts';
import { complexityPoints, namePoints } from '../candidates/points.ts';
import { type Point, pointIf, type Ranked, rank, type Scored } from '../candidates/ranking.ts';
import type { EffectType } from '../schema/assertions.ts';
import { groupBy, reachableFrom } from '../support/collections.ts';
import { callOf } from './calls.ts';
import { propertyOf } from './choose-property.ts';
import type { PropertyAdapter } from './libraries/adapter.ts';
import { allInputs, type Call, type Property } from './property.ts';

/** With global state, one generated example would affect the next. Calling a generator runs none of its body. */
const UNSUITABLE_EFFECTS: Partial<Record<EffectType, string>> = {
  GlobalMutation: 'it changes global state',
  GeneratorYield: 'it is a generator',
};

const BOUNDARY_LOGIC =
  /\s(?:[<>]=?|[-*/%])\s|\.(?:split|slice|substring|strip|trim|replace|starts_?with|ends_?with|index_?of|find)\(/i;

export interface ScoredProperty extends Scored<PropertyAdapter> {
  property: Property;
}

export function rankProperties(candidates: readonly Candidate<PropertyAdapter>[]): Ranked<ScoredProperty> {
  const calls = new Map(candidates.map((candidate) => [candidate, pureCallOf(candidate)]));
  const callable = [...calls.values()].filter((call) => typeof call !== 'string');
  const byFile = groupBy(callable, ({ source }) => source.file);
  return rank(candidates, (candidate): ScoredProperty | string => {
    const call = calls.get(candidate) as Call | string;
    if (typeof call === 'string') return call;
    const property = propertyOf(call, byFile.get(candidate.file) ?? [], candidate.adapter.library);
    if (property.kind === 'no_crash' && !candidate.adapter.library.canCheck(call))
      return 'its scaffold could assert nothing, since no result type or expected error is known';
    const logic = [
      ...propertyPoints(property),
      ...pointIf(BOUNDARY_LOGIC.test(bodyOf(candidate)), 2, 'numeric or string logic'),
    ];
    const shape = [...pointIf(returnsData(candidate), 2, 'returns plain data'), ...namePoints(candidate)];
    const branches = complexityPoints(candidate);
    // Branches alone are not enough, because a function that only dispatches to other functions has them too.
    const hasLogic = logic.length > 0 || (branches.length > 0 && shape.length > 0);
    if (!hasLogic && !candidate.changed) return 'it has too little logic';
    const basics: Point[] = [typePoint(call), [2, 'no I/O found']];
    return {
      candidate,
      property,
      points: [...pointIf(candidate.changed, 4, 'changed'), ...logic, ...shape, ...branches, ...basics],
    };
  });
}

/** A string is the reason why the function does not qualify. */
function pureCallOf(candidate: Candidate<PropertyAdapter>): Call | string {
  return candidate.impurity ?? whyUnsuitable(candidate) ?? callOf(candidate);
}

function whyUnsuitable(candidate: Candidate<PropertyAdapter>): string | undefined {
  const { unit, adapter } = candidate;
  if (returnsFunction(candidate)) return 'it returns a function, whose logic a call would not run';
  const effects = unit.effects?.filter(({ inClosure }) => !inClosure).map(({ type }) => type) ?? [];
  const returns = unit.signature?.returns;
  const returnsValue = returns ? adapter.library.valueType(returns) !== '' : effects.includes('ReturnValue');
  const validates = effects.includes('ErrorSignal') || effects.includes('ErrorReturn');
  const effect = effects.map((type) => UNSUITABLE_EFFECTS[type]).find(Boolean);
  return effect ?? (returnsValue || validates ? undefined : 'it returns nothing to check');
}

function returnsFunction({ file: { facts }, unit }: Candidate<PropertyAdapter>): boolean {
  const returned = reachableFrom(unit.returns, (id) => {
    const value = facts.values[id];
    return value?.kind === 'variable' ? value.assigned : value?.kind === 'either' ? value.options : [];
  });
  return [...returned].some((id) => {
    const value = facts.values[id];
    return value?.kind === 'unit' && facts.units[value.unit]?.kind !== 'variable';
  });
}

function returnsData(candidate: Candidate<PropertyAdapter>): boolean {
  const { library } = candidate.adapter;
  const returns = library.valueType(candidate.unit.signature?.returns ?? '');
  return returns !== '' && library.canGenerate(returns, candidate);
}

function propertyPoints(property: Property): Point[] {
  switch (property.kind) {
    case 'round_trip':
      return [[8, `${property.inverse.source.unit.name} looks like the inverse of ${property.call.source.unit.name}`]];
    case 'within_bounds':
      return [[5, `should stay between ${property.low} and ${property.high}`]];
    case 'idempotent':
      return [[4, 'should be idempotent']];
    case 'no_crash':
      return [];
  }
}

function typePoint(call: Call): Point {
  const inferred = allInputs(call).filter(({ parameter }) => parameter.type === null);
  const inferences = inferred.map(({ parameter, type }) => `${parameter.name} is ${type}`);
  return inferred.length === 0 ? [3, 'typed'] : [1, `inferred from use: ${inferences.join(', ')}`];
}
