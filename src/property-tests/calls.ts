// Works out how a property test would call a function: which values to generate, and for which parameters.

import type { Candidate } from '../candidates/collect.ts';
import { bodyOf } from '../candidates/function-source.ts';
import { functionUnits, type Parameter, type Unit } from '../facts/units.ts';
import { isResolvedCall } from '../graph/edge-kinds.ts';
import type { Node } from '../graph/types.ts';
import { reachableFrom } from '../support/collections.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import type { PropertyAdapter } from './libraries/adapter.ts';
import type { Call, Input } from './property.ts';

/** Names that the scaffolds use themselves. A parameter called `result` gets the variable `result_`. */
const RESERVED = ['result', 'again', 'error', 'assert', 'fc', 'property', 'st', 'given', 'test', 'it', '_'];

const STRING_METHOD = [
  'split|[lr]?strip|lower|upper|starts[wW]ith|ends[wW]ith',
  'trim|to(?:Lower|Upper)Case|char(?:Code)?At|substring|replace(?:All)?',
].join('|');

/** A string is the reason why no test can be written. */
export function callOf(candidate: Candidate<PropertyAdapter>): Call | string {
  const { library } = candidate.adapter;
  const { signature, name } = candidate.unit;
  if (!signature) return 'its signature is unknown';
  if (signature.async) return 'it is asynchronous';
  const unsupportedReason = library.unsupportedReason(candidate);
  if (unsupportedReason) return unsupportedReason;
  const taken = new Set([...RESERVED, ...name.split('.')]);
  const inputs = inputsOf(signature.parameters, candidate, taken);
  if (typeof inputs === 'string') return inputs;
  if (inputs.length === 0) return 'it has no parameter whose values can be generated';
  const receiver = receiverOf(candidate, taken);
  return typeof receiver === 'string'
    ? receiver
    : { source: candidate, inputs, receiver, executedUnits: unitsExecutedBy(candidate) };
}

function unitsExecutedBy({ node, file, unit }: Candidate<PropertyAdapter>): Unit[] {
  const callees = ({ outgoing }: Node): Node[] =>
    outgoing.filter(({ kind, to }) => isResolvedCall({ kind }) && to.file === file).map(({ to }) => to);
  const constructors = functionUnits(file.facts.units).filter(
    (each) => each.method?.container === unit.method?.container && isConstructor(each, file),
  );
  return [...[...reachableFrom([node], callees)].map((each) => each.unit), ...constructors];
}

function isConstructor({ name }: Unit, { language }: SourceFile): boolean {
  return language.semantics.constructors.some((each) => name.endsWith(`.${each}`));
}

/**
 * The constructor's inputs, for a method of an immutable object. If another method changes the object, as
 * `cart.add(item)` does, a new object would be empty and the test would exercise little.
 */
function receiverOf(candidate: Candidate<PropertyAdapter>, taken: Set<string>): Call['receiver'] | string {
  const parameters = candidate.adapter.library.constructorParameters(candidate);
  if (!Array.isArray(parameters)) return parameters;
  const { file, unit } = candidate;
  const isMutable = functionUnits(file.facts.units).some(
    (each) =>
      each.method?.container === unit.method?.container &&
      !isConstructor(each, file) &&
      each.effects.some(({ type }) => type === 'ReceiverMutation'),
  );
  // Optional parameters keep their defaults, so that the test mostly varies the method's own arguments.
  const required = parameters.filter(({ optional }) => !optional);
  return isMutable
    ? 'its object has mutable state that a test would have to set up'
    : inputsOf(required, candidate, taken);
}

function inputsOf(
  parameters: readonly Parameter[],
  candidate: Candidate<PropertyAdapter>,
  taken: Set<string>,
): Input[] | string {
  const inputs: Input[] = [];
  for (const [position, parameter] of parameters.entries()) {
    if (parameter.kind === 'rest') continue;
    const type = parameter.type ?? inferredType(parameter.name, candidate);
    if (type !== null && candidate.adapter.library.canGenerate(type, candidate)) {
      inputs.push({ parameter, name: freshName(parameter.name, taken), type, position });
    } else if (!parameter.optional) {
      return type === null ? `${parameter.name} has no type` : `no values can be generated for ${parameter.name}`;
    }
  }
  return inputs;
}

function freshName(name: string, taken: Set<string>): string {
  if (taken.has(name)) return freshName(`${name}_`, taken);
  taken.add(name);
  return name;
}

/** Infers a type from the parameter's use: `name.trim()` implies a string, and `count > 3` an integer. */
function inferredType(name: string, candidate: Candidate<PropertyAdapter>): string | null {
  const { text, integer } = candidate.adapter.library.basicTypes;
  const usedWith = (rest: string): boolean =>
    new RegExp(`(?<![\\w$.])${name.replaceAll('$', '\\$')}${rest}`).test(bodyOf(candidate));
  if (usedWith(`\\.(?:(?:${STRING_METHOD})\\(|indexOf\\(['"])`)) return text;
  return usedWith('\\s*(?:[<>]=?|[-/])\\s*-?\\d') ? integer : null;
}
