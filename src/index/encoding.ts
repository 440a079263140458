// The bytes of an index: a checksum, then a series of blocks. The first block is JSON, and each later one is an array of
// numbers that is used where it lies, with no copy.
import { createHash } from 'node:crypto';
import { endianness } from 'node:os';
import type { Part } from '../graph/build/link-parts.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { FileRole } from '../schema/changed.ts';
import { at } from '../support/collections.ts';
import { BUILD_ID } from '../workspace/extraction/build-id.ts';
import { pack, unpack } from '../workspace/extraction/packed-facts.ts';
import type { WorkspaceInputs } from '../workspace/workspace.ts';
import { BlockReader, blocksOf } from './blocks.ts';
import type { Index, IndexedFile } from './types.ts';

const FORMAT_VERSION = 1;
/** It is part of the checksum, so an index that another build wrote is treated like a damaged one. */
const WRITER = `testreach index ${FORMAT_VERSION} ${BUILD_ID} ${endianness()}`;
/** A multiple of 8, to keep the blocks aligned. */
const CHECKSUM_BYTES = 16;

type FileRow = [
  path: string,
  id: string,
  language: number,
  ownRole: FileRole,
  role: FileRole,
  folder: string,
  factsHash: number,
  linksHash: number,
  flags: number,
];

interface Header {
  inputs: WorkspaceInputs;
  invalidFiles: [path: string, problem: string][];
  files: FileRow[];
  /** Each extra node's key, or null if it has no part. */
  extras: (string | null)[];
}

const FLAG = { isTest: 1, isImported: 2, isPlugin: 4, hasRoutes: 8 };

export function encodeIndex({ inputs, invalidFiles, files, repository, extras }: Index): Buffer {
  const all = [...files.values()];
  const header: Header = {
    inputs,
    invalidFiles: [...invalidFiles],
    files: all.map(rowOf),
    extras: extras.map(({ key, part }) => part && key),
  };
  const arrays = [
    Buffer.from(JSON.stringify(header)),
    repository,
    ...all.flatMap(arraysOf),
    ...extras.flatMap(({ part }) => (part ? [part.rows, part.reads] : [])),
  ];
  const bytes = blocksOf(arrays, CHECKSUM_BYTES);
  bytes.set(checksumOf(bytes));
  return bytes;
}

/** Null if the bytes are damaged, or another build wrote them. The result shares their memory. */
export function decodeIndex(bytes: Buffer): Index | null {
  if (!checksumOf(bytes).equals(bytes.subarray(0, CHECKSUM_BYTES))) return null;
  const reader = new BlockReader(bytes, CHECKSUM_BYTES);
  const header: Header = JSON.parse(new TextDecoder().decode(reader.bytes()));
  const repository = reader.floats();
  const files = new Map<string, IndexedFile>();
  for (const row of header.files) files.set(row[0], fileOf(row, reader));
  const extras = header.extras.map((key) => ({ key: key ?? '', part: key === null ? null : partOf(reader) }));
  return { inputs: header.inputs, invalidFiles: new Map(header.invalidFiles), files, repository, extras };
}

function rowOf({ path, id, language, ownRole, role, package: folder, summary, links, linked }: IndexedFile): FileRow {
  const flags =
    (links.isTest ? FLAG.isTest : 0) +
    (links.isImported ? FLAG.isImported : 0) +
    (links.isPlugin ? FLAG.isPlugin : 0) +
    (linked.hasRoutes ? FLAG.hasRoutes : 0);
  return [path, id, LANGUAGES.indexOf(language), ownRole, role, folder, summary.linkHash, links.hash, flags];
}

/** In the order in which `fileOf` reads them. */
function arraysOf({ facts, summary, links, linked }: IndexedFile): ArrayBufferView[] {
  const { extensions, extensionReads, meanings, subtypes, code, requests } = linked;
  return [
    ...[pack(facts), summary.units, summary.terms, links.imports, links.preloads],
    ...[extensions, extensionReads, meanings, subtypes],
    ...[code.rows, code.reads, requests.rows, requests.reads],
  ];
}

function fileOf(row: FileRow, reader: BlockReader): IndexedFile {
  const [path, id, language, ownRole, role, folder, linkHash, hash, flags] = row;
  return {
    path,
    id,
    language: at(LANGUAGES, language),
    ownRole,
    role,
    package: folder,
    facts: unpack(reader.bytes()),
    summary: { units: reader.floats(), terms: reader.integers(), linkHash },
    links: {
      imports: reader.integers(),
      preloads: reader.integers(),
      hash,
      isTest: (flags & FLAG.isTest) !== 0,
      isImported: (flags & FLAG.isImported) !== 0,
      isPlugin: (flags & FLAG.isPlugin) !== 0,
    },
    linked: {
      extensions: reader.floats(),
      extensionReads: reader.integers(),
      meanings: reader.floats(),
      subtypes: reader.floats(),
      hasRoutes: (flags & FLAG.hasRoutes) !== 0,
      code: partOf(reader),
      requests: partOf(reader),
    },
  };
}

function partOf(reader: BlockReader): Part {
  return { rows: reader.integers(), reads: reader.integers() };
}

/** It detects damage. It cannot detect forgery, so an index must come from a place that is trusted. */
function checksumOf(bytes: Buffer): Buffer {
  return createHash('sha1').update(WRITER).update(bytes.subarray(CHECKSUM_BYTES)).digest().subarray(0, CHECKSUM_BYTES);
}
