// Reads `go.sum`, `go.work.sum` and `vendor/modules.txt`. None of them chooses a version: `go` only checks them.
import { append } from '../../../support/collections.ts';
import type { Manifest } from '../../packaging.ts';

/** Captures the module with its version, and the hash: `a.com/b v1.2.0/go.mod h1:…`. */
const SUM = /^(\S+)\s+([^\s/]+)((?:\/go\.mod)?\s+\S+:\S+)$/;
/** Captures the module with its version, or what replaces it: `# a.com/b v1.2.0 => a.com/fork v1.2.1`. */
const VENDORED_MODULE = /^# (?:.* => )?(.+)$/;

export function readGoSum(text: string): Manifest {
  const entries = new Map<string, string[]>();
  for (const [index, line] of linesOf(text).entries()) {
    const [, name, version, hash] = SUM.exec(line) ?? [];
    if (hash !== undefined) append(entries, `${name} ${version}`, hash.trim());
    else if (line !== '') throw new Error(`line ${index + 1} is not a module, a version and a hash`);
  }
  return manifestOf(entries);
}

export function readModulesTxt(text: string): Manifest {
  const entries = new Map<string, string[]>();
  let source: string | undefined;
  for (const [index, line] of linesOf(text).entries()) {
    source = VENDORED_MODULE.exec(line)?.[1] ?? source;
    if (/^(?:<{7}|={7}|>{7})/.test(line)) throw new Error(`line ${index + 1} is a conflict marker`);
    if (source !== undefined && line !== '') append(entries, source, line);
  }
  return manifestOf(entries);
}

function linesOf(text: string): string[] {
  return text.split('\n').map((line) => line.trim());
}

function manifestOf(entries: ReadonlyMap<string, string[]>): Manifest {
  const checksums = new Map([...entries].map(([source, lines]) => [source, lines.sort().join('\n')]));
  return { dependencies: [], settings: {}, checksums, purposeOf: () => undefined };
}
