// Pairs source files with the test files that are named after them: `cart.ts` with `cart.test.ts`.
import { posix } from 'node:path';
import type { Graph, TestFile } from '../../graph/types.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { append, groupBy, memoize } from '../../support/collections.ts';
import { subjectFolders } from '../../workspace/module-names.ts';

/** Files with these subjects are about their folder, as is one that is only called `test.js`. */
const FOLDER_SUBJECTS = new Set(['', ...LANGUAGES.flatMap(({ files }) => files.folderModules).map(subjectOfName)]);

export class TestNames {
  readonly #graph: Graph;
  readonly #testsBySubject: Map<string, TestFile[]>;
  /** For each subject, the folders of each source file that has it. */
  readonly #sourceFolders = new Map<string, string[][]>();

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#testsBySubject = groupBy(graph.tests, ({ file }) => subjectOf(file.path));
    for (const { path, role } of graph.workspace.files.values())
      if (role === 'source') append(this.#sourceFolders, subjectOf(path), subjectFolders(path));
  }

  /** Given `src/api/user.ts` and `src/db/user.ts`, `test/db/user.test.ts` is named after the second only. */
  readonly namedAfter = memoize((source: string): TestFile[] => {
    const subject = subjectOf(source);
    if (subject === '') return [];
    const language = this.#graph.workspace.files.get(source)?.language;
    const folders = subjectFolders(source);
    return (this.#testsBySubject.get(subject) ?? []).filter(
      (test) =>
        (language === undefined || language === test.file.language) &&
        test.file.role === 'test' &&
        folderSimilarity(folders, subjectFolders(test.file.path)) >= this.#bestSimilarity(test),
    );
  });

  readonly #bestSimilarity = memoize(({ file }: TestFile): number => {
    const folders = subjectFolders(file.path);
    const sources = this.#sourceFolders.get(subjectOf(file.path)) ?? [];
    return sources.reduce((best, source) => Math.max(best, folderSimilarity(source, folders)), -1);
  });
}

/** The subject of `test_cart.py`, `cart.spec.ts` and `cart/index.ts` is "cart". */
function subjectOf(path: string): string {
  const subject = subjectOfName(posix.basename(path));
  if (!FOLDER_SUBJECTS.has(subject)) return subject;
  return (subjectFolders(path).at(-1) ?? subject).replace(/[-_]/g, '').toLowerCase();
}

function subjectOfName(name: string): string {
  const words = (name.split('.', 1)[0] ?? '').split(/[-_]/);
  return words
    .filter((word) => !/^(?:tests?|spec)$/.test(word))
    .join('')
    .toLowerCase();
}

/** The number of shared folder names. On a tie, the source with fewer other folders wins. */
function folderSimilarity(source: string[], test: string[]): number {
  const shared = source.filter((folder) => test.includes(folder)).length;
  return shared - (source.length - shared) / 100;
}
