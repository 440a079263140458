// Works out how a property test would call a function: which values to generate, and for which parameters.

import type { Call, Input } from '../candidates/definition.ts';
import { bodyOf, type Subject } from '../candidates/ranking.ts';
import type { Parameter, Unit } from '../facts/units.ts';
import { functionUnits } from '../facts/units.ts';
import { isResolvedCall } from '../graph/edge-kinds.ts';
import type { Node } from '../graph/types.ts';
import { reachableFrom } from '../support/collections.ts';
import type { SourceFile } from '../workspace/workspace.ts';

/** Names that the scaffolds use themselves. */
const RESERVED = ['result', 'again', 'error', 'assert', 'fc', 'property', 'st', 'given', 'test', 'it', '_'];

const TEXT_METHOD = [
  'split|[lr]?strip|lower|upper|starts[wW]ith|ends[wW]ith',
  'trim|to(?:Lower|Upper)Case|char(?:Code)?At|substring|replace(?:All)?',
].join('|');

/** A string is the reason why no test can be written. */
export function callOf(subject: Subject): Call | string {
  const { properties } = subject.design;
  const { signature, name } = subject.unit;
  if (!signature) return 'its signature is unknown';
  if (signature.async) return 'it is asynchronous';
  const obstacle = properties.obstacle(subject);
  if (obstacle) return obstacle;
  const taken = new Set([...RESERVED, ...name.split('.')]);
  const inputs = inputsOf(signature.parameters, subject, taken);
  if (typeof inputs === 'string') return inputs;
  if (inputs.length === 0) return 'it takes nothing that can be generated';
  const receiver = receiverOf(subject, taken);
  return typeof receiver === 'string' ? receiver : { definition: subject, inputs, receiver, runs: runBy(subject) };
}

function runBy({ node, file, unit }: Subject): Unit[] {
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
function receiverOf(subject: Subject, taken: Set<string>): Call['receiver'] | string {
  const parameters = subject.design.properties.receiverOf(subject);
  if (!Array.isArray(parameters)) return parameters;
  const { file, unit } = subject;
  const isFilledLater = functionUnits(file.facts.units).some(
    (each) =>
      each.method?.container === unit.method?.container &&
      !isConstructor(each, file) &&
      each.effects.some(({ type }) => type === 'ReceiverMutation'),
  );
  // An object's options would drown the method's own inputs.
  const required = parameters.filter(({ optional }) => !optional);
  return isFilledLater ? 'its object has state that a test would have to build up' : inputsOf(required, subject, taken);
}

function inputsOf(parameters: readonly Parameter[], subject: Subject, taken: Set<string>): Input[] | string {
  const inputs: Input[] = [];
  for (const [position, parameter] of parameters.entries()) {
    if (parameter.kind === 'rest') continue;
    const type = parameter.type ?? guessedType(parameter.name, subject);
    if (type !== null && subject.design.properties.canGenerate(type, subject)) {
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
function guessedType(name: string, subject: Subject): string | null {
  const { text, integer } = subject.design.properties.basicTypes;
  const usedWith = (rest: string): boolean =>
    new RegExp(`(?<![\\w$.])${name.replaceAll('$', '\\$')}${rest}`).test(bodyOf(subject));
  if (usedWith(`\\.(?:(?:${TEXT_METHOD})\\(|indexOf\\(['"])`)) return text;
  return usedWith('\\s*(?:[<>]=?|[-/])\\s*-?\\d') ? integer : null;
}
