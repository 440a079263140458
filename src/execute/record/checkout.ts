// The files as they were when the tests started, by which the paths and positions of a trace are understood.
import { existsSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { isToolFolder } from '../../languages/index.ts';
import type { Position } from '../../recorders/trace.ts';
import { pathInside, realPath } from '../../repo/disk.ts';
import type { Snapshot } from '../../repo/types.ts';
import { type FunctionId, functionId } from '../../results/recording/types.ts';
import { getOrCreate, memoize, unique } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { functionLocator } from './locate.ts';

type Texts = Awaited<ReturnType<Snapshot['read']>>;

/** No file has a longer path. A test of a file server may look for one with thousands of folders, each of which we would check. */
const MAX_PATH_LENGTH = 4096;

export class Checkout {
  readonly workspace: Workspace;
  readonly #root: string;
  readonly #texts: Texts;
  readonly #functionsAt = new Map<string, FunctionId[]>();

  /** `texts` are those of the workspace's files of code. */
  constructor(root: string, workspace: Workspace, texts: Texts) {
    this.#root = root;
    this.workspace = workspace;
    this.#texts = texts;
  }

  /** The repository paths for a path of a trace: as it is written, and with its links resolved. None for an installed package. */
  readonly pathsOf = memoize((traced: string): string[] => {
    if (traced.length > MAX_PATH_LENGTH) return [];
    const absolute = resolve(this.#root, traced);
    const paths = [realPath(absolute) ?? absolute, absolute].flatMap((path) => pathInside(this.#root, path) ?? []);
    return unique(paths).filter((path) => !foldersAbove(`${path}/file`).some(this.#isToolFolder));
  });

  /** Whether the file exists although git ignores it, or a test has created it. No change will ever list it. */
  readonly isUntracked = memoize(
    (path: string): boolean => !this.workspace.paths.has(path) && existsSync(join(this.#root, path)),
  );

  functionsAt(path: string, position: Position): FunctionId[] {
    return getOrCreate(this.#functionsAt, `${position} ${path}`, () =>
      this.#locatorOf(path)(position).map((key) => functionId(path, key)),
    );
  }

  /** The files of code that no longer have the same text, because a test or the user has edited them. */
  async editedFiles(snapshot: Snapshot): Promise<string[]> {
    const now = await snapshot.read([...this.#texts.keys()]);
    return [...this.#texts].flatMap(([path, text]) => (typeof text === 'string' && now.get(path) !== text ? path : []));
  }

  readonly #locatorOf = memoize((path: string): ((position: Position) => string[]) => {
    const [file, text] = [this.workspace.files.get(path), this.#texts.get(path)];
    return file && typeof text === 'string' ? functionLocator(file.facts.units, text) : () => [];
  });

  readonly #isToolFolder = memoize(
    (folder: string): boolean =>
      folder === '.git' ||
      (folder !== '.' && isToolFolder(posix.basename(folder), (inner) => existsSync(join(this.#root, folder, inner)))),
  );
}
