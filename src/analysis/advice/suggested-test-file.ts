// Chooses the file in which a new test of a function should be written.
import { posix } from 'node:path';
import { testsIn } from '../../graph/search/reachability.ts';
import type { Graph, Node } from '../../graph/types.ts';
import type { ChangedFunction, LikelyTest } from '../../schema/changed.ts';
import type { CodeLocation } from '../../schema/common.ts';
import { groupBy } from '../../support/collections.ts';
import { foldersAbove, joinPath, relativeTo } from '../../support/paths.ts';
import { moduleStem, subjectFolders } from '../../workspace/module-names.ts';
import { isEndToEnd, isRunnable, type SourceFile } from '../../workspace/workspace.ts';
import type { TestNames } from '../selection/test-names.ts';
import { checksBehaviour, isInFixtureFolder } from './test-kinds.ts';

/** The tests that a change selects. */
export interface Tests {
  likely: readonly LikelyTest[];
  testNames: TestNames;
}

/** Splits `test_cart` and `cart.spec` into what marks them as tests and their subject. */
const TEST_NAME = /^(?<prefix>tests?[_-])?(?<subject>.+?)(?<suffix>[._-](?:test|spec)s?)?$/;

/** A test file to extend, or else one to create. Null if the repository has no tests whose habits to follow. */
export function testFileFor(
  graph: Graph,
  node: Node,
  row: ChangedFunction,
  { testNames, likely }: Tests,
): string | null {
  const { file } = node;
  const isUsable = (test: SourceFile): boolean =>
    isRunnable(test) &&
    test.language === file.language &&
    !isEndToEnd(test) &&
    checksBehaviour(test) &&
    !isInFixtureFolder(test.path);
  // A file with a matching name that does not load the function is about something else.
  const named = testsIn(testNames.namedAfter(file.path), [node], graph.loadedBy).map((test) => test.file.path);
  const reaching = testsThatCall(likely, ({ file: path, line }) => path === row.file && line === row.line);
  // The tests of `_termui_impl.py` are in `test_termui.py`, which calls the other functions that changed there.
  const ofNeighbours = testsThatCall(likely, (step) => step.file === row.file);
  const existing = [...named, ...(row.test ? [row.test.file] : []), ...reaching, ...ofNeighbours]
    .flatMap((path) => graph.workspace.files.get(path) ?? [])
    .find(isUsable);
  return existing?.path ?? newTestFile(graph, file, graph.tests.map((test) => test.file).filter(isUsable));
}

function testsThatCall(likely: readonly LikelyTest[], matches: (step: CodeLocation) => boolean): string[] {
  return likely
    .filter(({ cases }) => cases.some(({ inferred, call_path: path }) => !inferred && path.some(matches)))
    .map((test) => test.file);
}

/** Named and placed as most tests of the package are, or failing that most tests of the repository. */
function newTestFile(graph: Graph, source: SourceFile, tests: readonly SourceFile[]): string | null {
  const usual = source.language.files.testFileFor(source.path, source.package);
  if (usual === source.path) return usual;
  const inPackage = tests.filter((test) => test.package === source.package);
  const models = inPackage.length > 0 ? inPackage : tests;
  if (models.length === 0) return null;
  const folder = folderLike(graph, source, models);
  const { subject = '' } = nameParts(usual);
  // `index.test.ts` says what it is about only while it is next to its source.
  const isNearSource = [folder, posix.dirname(folder)].includes(posix.dirname(source.path));
  return joinPath(
    folder,
    nameLike(isNearSource || subject !== posix.parse(source.path).name ? subject : moduleStem(source), source, models),
  );
}

function nameLike(subject: string, source: SourceFile, models: readonly SourceFile[]): string {
  const template = commonest(
    models.map(({ path }) => nameParts(path)).map(({ prefix = '', suffix = '' }) => `${prefix}*${suffix}`),
  );
  const extensions = models.map(({ path }) => posix.extname(path));
  const [own, usual] = [posix.extname(source.path), commonest(extensions)];
  // A test of `button.tsx` needs JSX even if no other test has any.
  const extension = extensions.includes(own) || own.startsWith(usual) ? own : usual;
  return template.replace('*', () => subject) + extension;
}

/** Tests lie beside their source, in a subfolder beside it such as `__tests__`, or in a tree such as `test/`. */
function folderLike({ workspace }: Graph, source: SourceFile, models: readonly SourceFile[]): string {
  const sourceFolders = new Set(
    [...workspace.files.values()].filter(({ role }) => role === 'source').map(({ path }) => posix.dirname(path)),
  );
  const habitOf = ({ path, package: folder }: SourceFile): string => {
    const [own = '.', parent = '.'] = foldersAbove(path);
    if (sourceFolders.has(own)) return 'beside .';
    if (parent !== folder && sourceFolders.has(parent)) return `beside ${posix.basename(own)}`;
    return `under ${own === folder ? '.' : relativeTo(folder, path).split('/', 1)[0]}`;
  };
  const [, habit, name = '.'] = /^(\w+) (.*)$/s.exec(commonest(models.map(habitOf))) ?? [];
  if (habit === 'beside') return joinPath(posix.dirname(source.path), name);
  // A test of `src/rpc/a.ts` goes in `test/rpc/` if that exists, and otherwise in `test/`.
  const top = joinPath(source.package, name);
  const inUse = new Set(models.map(({ path }) => posix.dirname(path)));
  const parallel = joinPath(top, ...subjectFolders(relativeTo(source.package, source.path)), 'file');
  return foldersAbove(parallel).find((folder) => folder === top || inUse.has(folder)) ?? top;
}

function nameParts(path: string): { prefix?: string; subject?: string; suffix?: string } {
  return TEST_NAME.exec(posix.parse(path).name)?.groups ?? {};
}

/** The first of them on a tie. */
function commonest(values: readonly string[]): string {
  return [...groupBy(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? '';
}
