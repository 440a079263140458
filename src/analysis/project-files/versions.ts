// Reads and parses the old and the new version of manifests and lockfiles.
import type { Reader } from '../../languages/packaging.ts';
import { WHY_UNREADABLE } from '../../repo/content.ts';
import type { Change, Snapshot, Unreadable } from '../../repo/types.ts';
import { relativeTo } from '../../support/paths.ts';
import type { FileRoles } from '../../workspace/file-roles.ts';

const LIMIT_MIB = 16;

export interface Sources extends Pick<Change, 'before' | 'after'> {
  roles: FileRoles;
  /** The files of both versions that may be the project's own manifests and lockfiles. */
  candidates: readonly string[];
  /** The paths that the change adds, removes or edits. */
  changed: ReadonlySet<string>;
}

/** A version is absent if the file does not exist, and an error if it does not parse. */
export interface Versions<T> {
  file: string;
  folder: string;
  before?: T | Error;
  after?: T | Error;
}

export function isParsed<T>(
  versions: Versions<T>,
): versions is Versions<T> & Record<'before' | 'after', NonNullable<T>> {
  return [versions.before, versions.after].every((version) => version && !(version instanceof Error));
}

export async function readVersions<T>(
  { before, after, roles, changed }: Sources,
  paths: readonly string[],
  readerOf: (pathInPackage: string) => Reader<T> | undefined,
): Promise<Versions<T>[]> {
  const readers = new Map(paths.map((path) => [path, readerOf(relativeTo(roles.packageOf(path), path))]));
  const wanted = paths.filter((path) => readers.get(path));
  const [old, current] = await Promise.all([
    readExisting(
      before,
      wanted.filter((path) => changed.has(path)),
    ),
    readExisting(after, wanted),
  ]);
  return wanted.map((file) => {
    const parse = (texts: typeof old): T | Error | undefined => parseWith(readers.get(file), file, texts.get(file));
    const parsed = parse(current);
    return { file, folder: roles.packageOf(file), before: changed.has(file) ? parse(old) : parsed, after: parsed };
  });
}

function readExisting(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, string | Unreadable>> {
  const existing = new Set(snapshot.files);
  return snapshot.read(
    paths.filter((path) => existing.has(path)),
    LIMIT_MIB * 2 ** 20,
  );
}

function parseWith<T>(
  reader: Reader<T> | undefined,
  path: string,
  text: string | Unreadable | undefined,
): T | Error | undefined {
  if (typeof text === 'object')
    return new Error(text.reason === 'too-large' ? `it is larger than ${LIMIT_MIB} MiB` : WHY_UNREADABLE[text.reason]);
  try {
    return text === undefined ? undefined : reader?.(text, path);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}
