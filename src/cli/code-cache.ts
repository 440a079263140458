// Keeps V8's compiled code between runs. Compiling is otherwise about a third of a short run.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { cacheHome } from '../repo/cache-home.ts';
import { orNull } from '../repo/disk.ts';

const CHECKSUM_BYTES = 32;
/** A first run has no cached analysis to read, so only the second calls the functions that later ones do. */
const SAVES_PER_USE = 2;
const MAX_USES = 200;

interface Entry {
  /** The use of each run that saved the code, the latest last. */
  uses: string[];
  code: Buffer;
}

/**
 * V8 compiles a function when it is first called, so the code is saved on exit, and saved again by a run that may have
 * called other functions. `use` tells such runs apart.
 */
export function compileWithCache(source: string, filename: string, use: string): Script {
  const entry = orNull(() => readEntry(filename));
  const script = new Script(source, { filename, cachedData: entry?.code });
  const uses = entry && !script.cachedDataRejected ? entry.uses : [];
  if (uses.filter((earlier) => earlier === use).length < SAVES_PER_USE) {
    process.on('exit', () =>
      orNull(() => writeEntry(filename, { uses: [...uses, use].slice(-MAX_USES), code: script.createCachedData() })),
    );
  }
  return script;
}

/** The file holds a checksum, a line of JSON and the code. */
function readEntry(filename: string): Entry | null {
  const bytes = readFileSync(entryPath());
  const body = bytes.subarray(CHECKSUM_BYTES);
  if (!checksumOf(filename, body).equals(bytes.subarray(0, CHECKSUM_BYTES))) return null;
  const lineEnd = body.indexOf('\n');
  return { uses: JSON.parse(body.toString('utf8', 0, lineEnd)), code: body.subarray(lineEnd + 1) };
}

function writeEntry(filename: string, { uses, code }: Entry): void {
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(uses)}\n`), code]);
  mkdirSync(dirname(entryPath()), { recursive: true, mode: 0o700 });
  writeFileSync(entryPath(), Buffer.concat([checksumOf(filename, body), body]));
}

function entryPath(): string {
  return join(cacheHome(), 'code', 'cli');
}

/**
 * V8 runs cached code without checking it for damage, or comparing more of the source than its length. The script's
 * inode and time belong to this one installation, so an entry that came from elsewhere, as in a restored CI cache, is
 * never run.
 */
function checksumOf(filename: string, body: Buffer): Buffer {
  const { ino, ctimeNs } = statSync(filename, { bigint: true });
  const installation = [filename, ino, ctimeNs, process.execPath, process.version].join('\0');
  return createHash('sha256').update(installation).update(body).digest();
}
