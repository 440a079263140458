// Many typed arrays in one buffer. Each block is its length in bytes and then its content, both aligned to 8 bytes.
import { sum } from '../support/collections.ts';

const ALIGNMENT = 8;
const [NO_INTEGERS, NO_FLOATS] = [new Int32Array(), new Float64Array()];

/** The blocks start at `offset`, and the bytes before it are left for the caller. */
export function blocksOf(arrays: readonly ArrayBufferView[], offset: number): Buffer {
  const bytes = Buffer.alloc(offset + sum(arrays.map(({ byteLength }) => blockSize(byteLength))));
  let position = offset;
  for (const { buffer, byteOffset, byteLength } of arrays) {
    bytes.writeDoubleLE(byteLength, position);
    if (byteLength > 0) bytes.set(new Uint8Array(buffer, byteOffset, byteLength), position + ALIGNMENT);
    position += blockSize(byteLength);
  }
  return bytes;
}

export class BlockReader {
  readonly #buffer: ArrayBufferLike;
  readonly #view: DataView;
  /** In `#buffer`, where the content of the block that was last read starts, and where the next block does. */
  #start = 0;
  #next: number;

  /** `bytes` must be aligned, as those from `Buffer.alloc` and `readFileSync` are. */
  constructor(bytes: Buffer, offset: number) {
    this.#buffer = bytes.buffer;
    this.#view = new DataView(bytes.buffer);
    this.#next = bytes.byteOffset + offset;
  }

  bytes(): Uint8Array {
    const length = this.#advance();
    return new Uint8Array(this.#buffer, this.#start, length);
  }

  integers(): Int32Array {
    const count = this.#advance() / Int32Array.BYTES_PER_ELEMENT;
    return count === 0 ? NO_INTEGERS : new Int32Array(this.#buffer, this.#start, count);
  }

  floats(): Float64Array {
    const count = this.#advance() / Float64Array.BYTES_PER_ELEMENT;
    return count === 0 ? NO_FLOATS : new Float64Array(this.#buffer, this.#start, count);
  }

  #advance(): number {
    const length = this.#view.getFloat64(this.#next, true);
    this.#start = this.#next + ALIGNMENT;
    this.#next += blockSize(length);
    return length;
  }
}

function blockSize(byteLength: number): number {
  return ALIGNMENT + Math.ceil(byteLength / ALIGNMENT) * ALIGNMENT;
}
