// Works out how a property test would call a function: which values to generate, and for which parameters.
import type { Call, Input } from '../../languages/design.ts';
import type { Parameter } from '../../languages/facts.ts';
import { bodyOf, type Subject } from './ranking.ts';

/** Names that the scaffolds use themselves. */
const RESERVED = ['result', 'again', 'error', 'assert', 'fc', 'st', 'given', 'test', 'it', '_'];

const TEXT_METHOD =
  'split|[lr]?strip|lower|upper|starts[wW]ith|ends[wW]ith|trim|to(?:Lower|Upper)Case|char(?:Code)?At|substring|replace(?:All)?';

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
  const needed = properties.receiverOf(subject);
  // An object's options would drown the method's own inputs.
  const receiver = Array.isArray(needed)
    ? inputsOf(
        needed.filter(({ optional }) => !optional),
        subject,
        taken,
      )
    : needed;
  return typeof receiver === 'string' ? receiver : { definition: subject, inputs, receiver };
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
  if (usedWith(`\\.(?:${TEXT_METHOD})\\(`)) return text;
  return usedWith('\\s*(?:[<>]=?|[-/])\\s*-?\\d') ? integer : null;
}
