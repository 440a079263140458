// Fast hashes for telling whether something changed. They are not cryptographic.

/** A whole number below 2^53, so that a `Float64Array` holds it and a chance collision is negligible. */
export type Hash = number;

const TWO_TO_32 = 2 ** 32;

export function hashText(text: string): Hash {
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0x85ebca77) + (low >>> 7);
  }
  return finish(low, high);
}

/** The order of the two matters. */
export function combine(first: Hash, second: Hash): Hash {
  const low = scramble(first ^ 0x27d4eb2f) ^ second;
  return finish(low, scramble((first / TWO_TO_32) ^ scramble(first)) ^ (second / TWO_TO_32));
}

export function combineAll(hashes: Iterable<Hash>): Hash {
  let all = 1;
  for (const hash of hashes) all = combine(all, hash);
  return all;
}

/** 30 bits of a hash, which V8 stores without allocating. It is for filters, where a collision only costs time. */
export function shorten(hash: Hash): number {
  return hash & 0x3fffffff;
}

function finish(low: number, high: number): Hash {
  const mixed = scramble(low ^ scramble(high));
  return (scramble(high ^ mixed) >>> 11) * TWO_TO_32 + (mixed >>> 0);
}

/** Makes every bit of the result depend on every one of the number's lower 32 bits. */
function scramble(number: number): number {
  let bits = Math.imul(number ^ (number >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}
