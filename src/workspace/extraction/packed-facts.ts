// A file's facts in the form in which threads send them and the index stores them. They are compressed in sections, and
// each section is decoded when it is first used.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { FileFacts } from '../../facts/file-facts.ts';
import { type LinkFacts, linkFactsOf } from '../../facts/link-facts.ts';
import { termsOf } from '../../facts/terms.ts';
import { type UnitTable, unitKeyOf, unitTableOf } from '../../facts/unit-table.ts';
import { at } from '../../support/collections.ts';
import { combine, combineAll, type Hash, hashText, shorten } from '../../support/hash.ts';

/** What is used without decoding. */
export interface FactsSummary {
  units: UnitTable;
  /** The shortened hashes of its terms, in ascending order. */
  terms: Int32Array;
  /** The hash of its `LinkFacts` and of its units' keys, since a linker's answer can be a unit. */
  linkHash: Hash;
}

/** Everything that is taken from a file's text. */
export interface Extracted extends FileFacts {
  linkFacts: LinkFacts;
  /** See `FileConventions.hintsIn`. */
  hints: string[];
}

/** Fields that are used together share a section. */
const SECTION_OF = {
  linkFacts: 0,
  hints: 1,
  units: 2,
  values: 3,
  containers: 3,
  imported: 3,
  sites: 4,
  assignments: 4,
  stores: 4,
  assertions: 5,
  http: 6,
  imports: 7,
  spawns: 7,
  reads: 7,
  namedPaths: 7,
  strings: 7,
  passedWords: 7,
  comments: 7,
  multilineLiterals: 7,
  runsOnLoad: 7,
  ordersTests: 7,
  isWorker: 7,
  doctestImports: 7,
  features: 7,
  packageName: 7,
  buildConstraint: 7,
  problem: 7,
} satisfies Record<keyof Extracted, number>;

const FIELDS = Object.keys(SECTION_OF) as (keyof Extracted)[];
const SECTION_COUNT = Math.max(...Object.values(SECTION_OF)) + 1;
const SECTIONS = Array.from({ length: SECTION_COUNT }, (_, index) => FIELDS.filter((key) => SECTION_OF[key] === index));
/** The bytes start with the offset of each section and of the end. */
const OFFSET_BYTES = 4;
/** A shorter section is quicker to store as it is. A compressed one starts with `COMPRESSED`. */
const COMPRESS_FROM = 1000;
const COMPRESSED = Buffer.from([0]);
/** Setting up the default tables takes longer than compressing a section. These small ones do nearly as well. */
const QUICKLY = { level: 1, memLevel: 4, windowBits: 12, chunkSize: 4096 };

export function summarise(facts: FileFacts, hints: string[]): { extracted: Extracted; summary: FactsSummary } {
  const linkFacts = linkFactsOf(facts);
  const terms = Int32Array.from(termsOf(facts), (term) => shorten(hashText(term))).sort();
  const units = unitTableOf(facts);
  const linkHash = combine(
    hashText(JSON.stringify(linkFacts)),
    combineAll(facts.units.map((_, id) => unitKeyOf(units, id))),
  );
  return { extracted: { ...facts, linkFacts, hints }, summary: { units, terms, linkHash } };
}

export function pack(extracted: Extracted): Uint8Array {
  if (extracted instanceof PackedFacts) return extracted.bytes;
  const header = Buffer.alloc((SECTION_COUNT + 1) * OFFSET_BYTES);
  const pieces: Buffer[] = [header];
  let offset = header.length;
  SECTIONS.forEach((fields, index) => {
    const json = Buffer.from(JSON.stringify(Object.fromEntries(fields.map((key) => [key, extracted[key]]))));
    const own = json.length < COMPRESS_FROM ? [json] : [COMPRESSED, deflateRawSync(json, QUICKLY)];
    header.writeUInt32LE(offset, index * OFFSET_BYTES);
    for (const piece of own) offset += piece.length;
    pieces.push(...own);
  });
  header.writeUInt32LE(offset, SECTION_COUNT * OFFSET_BYTES);
  return Buffer.concat(pieces);
}

export function unpack(bytes: Uint8Array): Extracted {
  return new PackedFacts(bytes) as PackedFacts & Extracted;
}

/**
 * Frees the decoded sections, which are decoded again, as new objects, if they are needed. A stage that goes through all
 * files of a large repository would otherwise run out of memory.
 */
export function release(facts: FileFacts): void {
  if (facts instanceof PackedFacts) facts.release();
}

class PackedFacts {
  readonly bytes: Uint8Array;
  #sections: (Extracted | undefined)[] | undefined;

  static {
    for (const key of FIELDS) {
      const index = SECTION_OF[key];
      Object.defineProperty(PackedFacts.prototype, key, {
        get(this: PackedFacts): unknown {
          return (this.#sections?.[index] ?? this.#decode(index))[key];
        },
      });
    }
  }

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  release(): void {
    this.#sections = undefined;
  }

  #decode(index: number): Extracted {
    const all = Buffer.from(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    const own = all.subarray(all.readUInt32LE(index * OFFSET_BYTES), all.readUInt32LE((index + 1) * OFFSET_BYTES));
    const section = JSON.parse((own[0] === at(COMPRESSED, 0) ? inflateRawSync(own.subarray(1)) : own).toString());
    this.#sections ??= new Array(SECTION_COUNT);
    this.#sections[index] = section;
    return section;
  }
}
