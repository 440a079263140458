// Test files that are named after a source file.
import { posix } from 'node:path';
import type { Graph, TestFile } from '../graph/types.ts';
import { groupBy } from '../support/collections.ts';

/** These name a folder's main file, so the folder's name is the one that counts. */
const FOLDER_FILES = new Set(['index', 'init', 'mod', 'lib', 'main', '']);
const LAYOUT_FOLDER = /^(?:src|lib|source|tests?|__tests__|specs?|unit|\.)$/;

export class Namesakes {
  readonly #tests: Map<string, TestFile[]>;
  readonly #sources: Map<string, string[]>;
  readonly #graph: Graph;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#tests = groupBy(graph.tests, ({ file }) => subjectOf(file.path));
    const sources = [...graph.workspace.files.values()].filter((file) => file.role === 'source');
    this.#sources = groupBy(
      sources.map((file) => file.path),
      subjectOf,
    );
  }

  /** Of several sources with one name, a test belongs to those whose folders are most like its own. */
  of(source: string): TestFile[] {
    const subject = subjectOf(source);
    const rivals = this.#sources.get(subject) ?? [];
    const language = this.#graph.workspace.files.get(source)?.language;
    return (this.#tests.get(subject) ?? []).filter(({ file }) => {
      const own = likeness(source, file.path);
      const sameLanguage = language === undefined || language === file.language;
      return (
        subject !== '' &&
        sameLanguage &&
        file.role === 'test' &&
        rivals.every((rival) => likeness(rival, file.path) <= own)
      );
    });
  }
}

/** `test_cart.py`, `cart.spec.ts` and `cart/index.ts` are all about "cart". */
function subjectOf(path: string): string {
  const words = (posix.basename(path).split('.', 1)[0] ?? '')
    .split(/[-_]/)
    .filter((word) => !/^(?:tests?|spec)$/.test(word));
  const stem = words.join('').toLowerCase();
  return FOLDER_FILES.has(stem) ? (foldersOf(path).at(-1) ?? stem).replace(/[-_]/g, '').toLowerCase() : stem;
}

function foldersOf(path: string): string[] {
  return posix
    .dirname(path)
    .split('/')
    .filter((folder) => !LAYOUT_FOLDER.test(folder));
}

function likeness(source: string, test: string): number {
  const [ours, theirs] = [foldersOf(source), foldersOf(test)];
  const common = ours.filter((folder) => theirs.includes(folder)).length;
  return common - (ours.length - common) / 100;
}
