// Node's functions as they were before any test could mock them.
import fs from 'node:fs';
import path from 'node:path';
import url from 'node:url';

export const { openSync, writeSync, readdirSync, realpathSync } = fs;
export const { basename, dirname, isAbsolute, join, resolve, sep } = path;
export const { fileURLToPath } = url;
export const { parse: parseJson, stringify: toJson } = JSON;
export const { cwd, nextTick } = process;
const { closeSync, fstatSync, readSync } = fs;
const { bigint: nanoseconds } = process.hrtime;
const { random } = Math;

export function seconds(): number {
  return Number(nanoseconds()) / 1e9;
}

/** An id for `started` and `followed`. A process id would not do, since threads have none and the system reuses them. */
export function newId(): number {
  return Math.floor(random() * 2 ** 32) * 2 ** 20 + (process.pid % 2 ** 20);
}

/** The same id in every process that is given the same words. */
export function idOf(...words: string[]): number {
  let id = 0n;
  for (const character of toJson(words))
    id = (id * 1000003n + BigInt(character.codePointAt(0) ?? 0)) % (2n ** 53n - 111n);
  return Number(id);
}

/** Null if it cannot be read. `readFileSync` would call the current `fs.openSync`, which may be a mock. */
export function readText(file: string): string | null {
  return attempt(() => {
    const descriptor = openSync(file, 'r');
    try {
      const buffer = Buffer.alloc(fstatSync(descriptor).size);
      return buffer.toString('utf8', 0, readSync(descriptor, buffer, 0, buffer.length, 0));
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Null if it throws. */
export function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}
