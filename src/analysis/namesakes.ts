// Test files that are named after a source file.
import { posix } from 'node:path';
import type { Graph, TestFile } from '../graph/types.ts';
import { append, groupBy, memoize } from '../support/collections.ts';

/** These name a folder's main file, so the folder's name is the one that counts. */
const FOLDER_FILES = new Set(['index', 'init', 'mod', 'lib', 'main', '']);
const LAYOUT_FOLDER = /^(?:src|lib|source|tests?|__tests__|specs?|unit|\.)$/;

export class Namesakes {
  readonly #tests: Map<string, TestFile[]>;
  /** By subject, the folders of each source file. */
  readonly #sources = new Map<string, string[][]>();
  readonly #graph: Graph;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#tests = groupBy(graph.tests, ({ file }) => subjectOf(file.path));
    for (const { path, role } of graph.workspace.files.values())
      if (role === 'source') append(this.#sources, subjectOf(path), foldersOf(path));
  }

  /** Of several sources with one name, a test belongs to those whose folders are most like its own. */
  readonly of = memoize((source: string): TestFile[] => {
    const subject = subjectOf(source);
    const language = this.#graph.workspace.files.get(source)?.language;
    const folders = foldersOf(source);
    return (this.#tests.get(subject) ?? []).filter((test) => {
      const sameLanguage = language === undefined || language === test.file.language;
      return (
        subject !== '' &&
        sameLanguage &&
        test.file.role === 'test' &&
        likeness(folders, foldersOf(test.file.path)) >= this.#bestLikeness(test)
      );
    });
  });

  readonly #bestLikeness = memoize(({ file }: TestFile): number => {
    const folders = foldersOf(file.path);
    return (this.#sources.get(subjectOf(file.path)) ?? []).reduce(
      (best, rival) => Math.max(best, likeness(rival, folders)),
      -1,
    );
  });
}

/** `test_cart.py`, `cart.spec.ts` and `cart/index.ts` are all about "cart". */
function subjectOf(path: string): string {
  const words = (posix.basename(path).split('.', 1)[0] ?? '')
    .split(/[-_]/)
    .filter((word) => !/^(?:tests?|spec)$/.test(word));
  const stem = words.join('').toLowerCase();
  return FOLDER_FILES.has(stem) ? (foldersOf(path).at(-1) ?? stem).replace(/[-_]/g, '').toLowerCase() : stem;
}

/** Without those that only part source from tests, so that `src/rpc` and `test/rpc` give the same. */
export function foldersOf(path: string): string[] {
  return posix
    .dirname(path)
    .split('/')
    .filter((folder) => !LAYOUT_FOLDER.test(folder));
}

function likeness(ours: string[], theirs: string[]): number {
  const common = ours.filter((folder) => theirs.includes(folder)).length;
  return common - (ours.length - common) / 100;
}
