// Stores each file's facts on disk between runs. An entry starts with a checksum of its content and of everything that
// it was made from, so an entry that is stale, corrupt or half written by another run is treated as missing.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { orNull } from '../../repo/disk.ts';
import { BUILD_ID } from './build-id.ts';
import type { ExtractionJob } from './extract-file.ts';

const HASH_LENGTH = 32;
const FOLDER_NAME = /^facts-[\da-f]{32}$/;
/** A repository's folder is deleted once it has not been used for this long. */
const UNUSED_MS = 30 * 86_400_000;

export class FactCache {
  readonly #folder: string;

  /** Null when running from source, where there is no build id to tell one version of the extractors from another. */
  static open(root: string, side: 'base' | 'current'): FactCache | null {
    return BUILD_ID === null ? null : new FactCache(join(cacheHome(), `facts-${hashOf(side, root)}`));
  }

  private constructor(folder: string) {
    this.#folder = folder;
    orNull(() => {
      if (mkdirSync(folder, { recursive: true, mode: 0o700 })) removeUnused(dirname(folder));
      else utimesSync(folder, new Date(), new Date());
    });
  }

  /** The job's facts as JSON, or null if there is no valid entry. */
  get(job: ExtractionJob): string | null {
    const entry = orNull(() => readFileSync(this.#fileOf(job), 'utf8'));
    const json = entry?.slice(HASH_LENGTH);
    return json && entry?.startsWith(checksumOf(job, json)) ? json : null;
  }

  set(job: ExtractionJob, json: string): void {
    orNull(() => writeFileSync(this.#fileOf(job), checksumOf(job, json) + json));
  }

  #fileOf({ path }: ExtractionJob): string {
    return join(this.#folder, hashOf(path));
  }
}

function cacheHome(): string {
  const { TESTREACH_CACHE_DIR: own, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return own || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'testreach');
}

function removeUnused(home: string): void {
  for (const name of readdirSync(home).filter((entry) => FOLDER_NAME.test(entry))) {
    const folder = join(home, name);
    if (Date.now() - statSync(folder).mtimeMs > UNUSED_MS) rmSync(folder, { recursive: true, force: true });
  }
}

function checksumOf({ path, role, text }: ExtractionJob, json: string): string {
  return hashOf(`${BUILD_ID}`, path, role, typeof text === 'string' ? text : `\0${text.reason}`, json);
}

function hashOf(...pieces: string[]): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece).update('\0');
  return hash.digest('hex').slice(0, HASH_LENGTH);
}
