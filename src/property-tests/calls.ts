// Works out how a property test would call a function: which values to generate, and for which parameters.

import type { Candidate } from '../candidates/collect.ts';
import { bodyOf } from '../candidates/function-source.ts';
import type { Parameter, Unit } from '../facts/units.ts';
import { functionUnits } from '../facts/units.ts';
import { isResolvedCall } from '../graph/edge-kinds.ts';
import type { Node } from '../graph/types.ts';
import { reachableFrom } from '../support/collections.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import type { PropertyAdapter } from './libraries/adapter.ts';
import type { Call, Input } from './property.ts';

/** Names that the scaffolds use themselves. */
const RESERVED = ['result', 'again', 'error', 'assert', 'fc', 'property', 'st', 'given', 'test', 'it', '_'];

const TEXT_METHOD = [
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
  if (inputs.length === 0) return 'it takes nothing that can be generated';
  const receiver = receiverOf(candidate, taken);
  return typeof receiver === 'string'
    ? receiver
    : { source: candidate, inputs, receiver, executedUnits: unitsExecutedBy(candidate) };
}

function unitsExecutedBy({ node, file, unit }: Candidate<PropertyAdapter>): Unit[] {
  const callees = ({ outgoing }: Node): Node[] =>
    outgoing.filter(({ kind, to }) => isResolvedCall({ kind }) && to.file === file).map(({ to }) => to);
  const makers = functionUnits(file.facts.units).filter(
    (each) => each.method?.container === unit.method?.container && isConstructor(each, file),
  );
  return [...[...reachableFrom([node], callees)].map((each) => each.unit), ...makers];
}

function isConstructor({ name }: Unit, { language }: SourceFile): boolean {
  return language.semantics.constructors.some((each) => name.endsWith(`.${each}`));
}

/** Only for an object that is a value. One that gathers its state later would be tested while still empty. */
function receiverOf(candidate: Candidate<PropertyAdapter>, taken: Set<string>): Call['receiver'] | string {
  const parameters = candidate.adapter.library.constructorParameters(candidate);
  if (!Array.isArray(parameters)) return parameters;
  const { file, unit } = candidate;
  const isFilledLater = functionUnits(file.facts.units).some(
    (each) =>
      each.method?.container === unit.method?.container &&
      !isConstructor(each, file) &&
      each.effects.some(({ type }) => type === 'ReceiverMutation'),
  );
  // An object's options would drown the method's own inputs.
  const required = parameters.filter(({ optional }) => !optional);
  return isFilledLater
    ? 'its object has state that a test would have to build up'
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
    const type = parameter.type ?? guessedType(parameter.name, candidate);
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

/** For code with no annotations: a method that only text has, or a comparison with a number. */
function guessedType(name: string, candidate: Candidate<PropertyAdapter>): string | null {
  const { text, integer } = candidate.adapter.library.basicTypes;
  const usedWith = (rest: string): boolean =>
    new RegExp(`(?<![\\w$.])${name.replaceAll('$', '\\$')}${rest}`).test(bodyOf(candidate));
  if (usedWith(`\\.(?:(?:${TEXT_METHOD})\\(|indexOf\\(['"])`)) return text;
  return usedWith('\\s*(?:[<>]=?|[-/])\\s*-?\\d') ? integer : null;
}
