// The strongest property that a function's name and types suggest.

import { wordsOf } from '../candidates/points.ts';
import type { PropertyLibrary } from './libraries/adapter.ts';
import type { Call, Property } from './property.ts';

/** A word for writing a value, and one for reading it back. */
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

const SETTLES =
  /^(?:normali[sz]e|canonicali[sz]e|saniti[sz]e|clean|trim|slugify|sort|sorted|dedupe?|deduplicate|clamp)$/;
const BOUNDS = /^(?:clamp|clip|bound|constrain)$/;
const LOW = /^(?:lo|low|lower|min|minimum|floor)$/;
const HIGH = /^(?:hi|high|upper|max|maximum|ceiling)$/;

/** `siblings` are the functions of the same file that a test could call. */
export function propertyOf(call: Call, siblings: readonly Call[], library: PropertyLibrary): Property {
  for (const other of siblings) {
    if (undoes(other, call, library)) return roundTrip(call, other);
    if (undoes(call, other, library)) return roundTrip(other, call);
  }
  const words = wordsOf(call.source.unit.name);
  const [low, high] = [LOW, HIGH].map((pattern) => boundOf(call, pattern));
  const keepsType =
    fits(call, call, library) || (!call.source.unit.signature?.returns && call.inputs[0]?.position === 0);
  if (keepsType && low && high && words.some((word) => BOUNDS.test(word)))
    return { kind: 'within_bounds', call, low, high };
  return { kind: keepsType && words.some((word) => SETTLES.test(word)) ? 'idempotent' : 'no_crash', call };
}

/** Options are left to their defaults: the two functions would have to agree on them. */
function roundTrip(call: Call, inverse: Call): Property {
  const valueOnly = (each: Call): Call => ({ ...each, inputs: each.inputs.slice(0, 1) });
  return { kind: 'round_trip', call: valueOnly(call), inverse: { ...valueOnly(inverse), receiver: call.receiver } };
}

function undoes(reader: Call, writer: Call, library: PropertyLibrary): boolean {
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
    fits(writer, reader, library) &&
    fits(reader, writer, library)
  );
}

function ownerOf(name: string): string {
  return name.slice(0, name.lastIndexOf('.') + 1);
}

function takesOneValue({ inputs: [first, ...rest] }: Call): boolean {
  return first?.position === 0 && rest.every(({ parameter }) => parameter.optional);
}

/** Whether what `giver` returns can be the first argument of `taker`. */
function fits(giver: Call, { inputs: [first] }: Call, { valueType }: PropertyLibrary): boolean {
  const returns = giver.source.unit.signature?.returns;
  return first?.position === 0 && typeof returns === 'string' && valueType(returns) === valueType(first.type);
}

function boundOf({ inputs: [value, ...rest] }: Call, pattern: RegExp): string | undefined {
  return rest.find(
    ({ parameter, type }) => type === value?.type && wordsOf(parameter.name).some((word) => pattern.test(word)),
  )?.name;
}
