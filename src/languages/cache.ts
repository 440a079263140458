// Facts on disk, a file for each source file. The cache can only save time: each entry starts with a hash of itself
// and of all that it depends on, so one that is stale, corrupt or half written by another run is as good as absent.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { orNull } from '../repo/disk.ts';
import { BUILD_ID } from './build-id.ts';
import type { Job } from './extraction.ts';

const HASH_LENGTH = 32;
const FOLDER_NAME = /^facts-[\da-f]{32}$/;
const UNUSED_MS = 30 * 86_400_000;

export class FactCache {
  readonly #folder: string;

  /** Null when running from source, where nothing identifies the extractors. */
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

  /** The job's facts as JSON. */
  get(job: Job): string | null {
    const entry = orNull(() => readFileSync(this.#fileOf(job), 'utf8'));
    const json = entry?.slice(HASH_LENGTH);
    return json && entry?.startsWith(sealOf(job, json)) ? json : null;
  }

  set(job: Job, json: string): void {
    orNull(() => writeFileSync(this.#fileOf(job), sealOf(job, json) + json));
  }

  #fileOf({ path }: Job): string {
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

function sealOf({ path, role, text }: Job, json: string): string {
  return hashOf(`${BUILD_ID}`, path, role, typeof text === 'string' ? text : `\0${text.reason}`, json);
}

function hashOf(...pieces: string[]): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece).update('\0');
  return hash.digest('hex').slice(0, HASH_LENGTH);
}
