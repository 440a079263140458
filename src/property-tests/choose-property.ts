// Chooses the strongest property that a function's name and types suggest.

import { wordsOf } from '../candidates/points.ts';
import type { PropertyLibrary } from './libraries/adapter.ts';
import type { Call, Property } from './property.ts';

/** Pairs of words that name inverse functions, as in `encode_id` and `decode_id`. */
const INVERSES: [write: RegExp, read: RegExp][] = [
  [/^(?:format|stringify|render|print|unparse|seriali[sz]e)$/, /^(?:parse|deseriali[sz]e)$/],
  [/^encode$/, /^decode$/],
  [/^dumps?$/, /^loads?$/],
  [/^to$/, /^from$/],
  [/^escape$/, /^unescape$/],
  [/^quote$/, /^unquote$/],
  [/^pack$/, /^unpack$/],
  [/^marshal$/, /^unmarshal$/],
  [/^compress$/, /^decompress$/],
];

const IDEMPOTENT_WORD =
  /^(?:normali[sz]e|canonicali[sz]e|saniti[sz]e|clean|trim|slugify|sort|sorted|dedupe?|deduplicate|clamp)$/;
const CLAMPING_WORD = /^(?:clamp|clip|bound|constrain)$/;
const LOWER_BOUND_WORD = /^(?:lo|low|lower|min|minimum|floor)$/;
const UPPER_BOUND_WORD = /^(?:hi|high|upper|max|maximum|ceiling)$/;

/** `siblings` are the functions of the same file that a test could call. */
export function propertyOf(call: Call, siblings: readonly Call[], library: PropertyLibrary): Property {
  for (const other of siblings) {
    if (isInverse(other, call, library)) return roundTrip(call, other);
    if (isInverse(call, other, library)) return roundTrip(other, call);
  }
  const words = wordsOf(call.source.unit.name);
  const [low, high] = [LOWER_BOUND_WORD, UPPER_BOUND_WORD].map((pattern) => boundOf(call, pattern));
  const keepsType =
    returnTypeMatches(call, call, library) || (!call.source.unit.signature?.returns && call.inputs[0]?.position === 0);
  if (keepsType && low && high && words.some((word) => CLAMPING_WORD.test(word)))
    return { kind: 'within_bounds', call, low, high };
  return { kind: keepsType && words.some((word) => IDEMPOTENT_WORD.test(word)) ? 'idempotent' : 'no_crash', call };
}

/**
 * Only the first argument is generated. The rest keep their defaults, since both functions must use the same options.
 */
function roundTrip(call: Call, inverse: Call): Property {
  const valueOnly = (each: Call): Call => ({ ...each, inputs: each.inputs.slice(0, 1) });
  return { kind: 'round_trip', call: valueOnly(call), inverse: { ...valueOnly(inverse), receiver: call.receiver } };
}

function isInverse(reader: Call, writer: Call, library: PropertyLibrary): boolean {
  const [readName, writeName] = [reader.source.unit.name, writer.source.unit.name];
  const [read, written] = [wordsOf(readName), wordsOf(writeName)];
  const differing = written.flatMap((word, index) => (word === read[index] ? [] : [[word, read[index] ?? '']]));
  const [[writeWord = '', readWord = ''] = []] = differing;
  return (
    read.length === written.length &&
    differing.length === 1 &&
    INVERSES.some(([write, undo]) => write.test(writeWord) && undo.test(readWord)) &&
    ownerOf(readName) === ownerOf(writeName) &&
    (reader.receiver === null) === (writer.receiver === null) &&
    [reader, writer].every(takesOneValue) &&
    returnTypeMatches(writer, reader, library) &&
    returnTypeMatches(reader, writer, library)
  );
}

function ownerOf(name: string): string {
  return name.slice(0, name.lastIndexOf('.') + 1);
}

function takesOneValue({ inputs: [first, ...rest] }: Call): boolean {
  return first?.position === 0 && rest.every(({ parameter }) => parameter.optional);
}

/** Whether what `producer` returns can be the first argument of `consumer`. */
function returnTypeMatches(producer: Call, { inputs: [first] }: Call, { valueType }: PropertyLibrary): boolean {
  const returns = producer.source.unit.signature?.returns;
  return first?.position === 0 && typeof returns === 'string' && valueType(returns) === valueType(first.type);
}

function boundOf({ inputs: [value, ...rest] }: Call, pattern: RegExp): string | undefined {
  return rest.find(
    ({ parameter, type }) => type === value?.type && wordsOf(parameter.name).some((word) => pattern.test(word)),
  )?.name;
}
