// The fallback for a changed file whose effect the graph cannot show, such as `.env.test`: every test of its package.
import { posix } from 'node:path';
import { testsIn } from '../../graph/search/reachability.ts';
import type { Edge, Graph, Node, TestFile } from '../../graph/types.ts';
import { isDeclarationFile, isProjectFile, LANGUAGES, languageOf } from '../../languages/index.ts';
import { unique } from '../../support/collections.ts';
import { isWithin } from '../../support/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { changesCode, type Impact } from '../change/impact.ts';

export function selectsWholePackage(graph: Graph, impact: Impact): boolean {
  const { edit, modules, including } = impact;
  if (edit.role === 'prose' || isDeclarationFile(edit.file) || snapshotOwners(graph, edit.file).length > 0)
    return false;
  if (edit.code && !changesCode(impact)) return false;
  if (isProjectFile(edit.file)) return true;
  if (including.some(({ file }) => file.package === edit.package)) return false;
  // Code at the top of a package that is neither source nor test configures a tool: `babel.config.js`.
  if (edit.role === 'excluded')
    return posix.dirname(edit.file) === edit.package && !languageOf(edit.file)?.semantics.loadsWholeFolders;
  if (isCompiledWithTests(edit.file)) return false;
  const module = graph.nodesOf.get(edit.file)?.[0];
  const imported = module ? isImported(module) : modules.length > 0;
  // A file of code among the tests that nothing imports or runs is data for them: `test/fixtures/input.js`.
  const isData = edit.role === 'other' || (edit.role === 'test' && !module?.file.test && !edit.heldTests);
  return isData && !imported;
}

/** Its name alone makes it part of its folder's tests, as with `helpers_test.go`, so it is not data for any others. */
function isCompiledWithTests(path: string): boolean {
  const language = languageOf(path);
  return language?.semantics.loadsWholeFolders === true && language.files.roleOf(posix.basename(path), []) === 'test';
}

/** The folder of the changed file's package. See `Linker.packageFolderOf`. */
export function packageFolderOf({ workspace }: Graph, { edit }: Impact): string {
  if (edit.role !== 'other' || isProjectFile(edit.file) || edit.previousFile) return edit.package;
  const folders = [...workspace.linkers.values()].flatMap((linker) => linker.packageFolderOf?.(edit.file) ?? []);
  return folders.find((folder) => isWithin(folder, edit.package)) ?? edit.package;
}

/** A computed import counts only if it spells the extension, as ``import(`./words/${lang}.json`)`` does. */
function isImported({ incoming, file }: Node): boolean {
  const extension = posix.extname(file.path);
  const spellsExtension = ({ from }: Edge): boolean =>
    from.file.facts.imports.some(
      ({ kind, specifier }) => kind === 'computed' && posix.extname(specifier) === extension,
    );
  return incoming.some(
    ({ kind, from }) => kind === 'load' && (!from.hub || (extension !== '' && from.incoming.some(spellsExtension))),
  );
}

/** The tests of the package in `folder`, and of the packages whose settings name one of its changed files. */
export function testsOfPackages(graph: Graph, folder: string, impacts: readonly Impact[]): TestFile[] {
  const files = impacts.map(({ edit }) => edit.file);
  return [folder, ...packagesNaming(graph.workspace, files)].flatMap((each) => testsOfPackage(graph, each));
}

/** The test file that writes this snapshot. Empty if the file is not a snapshot, or its test is gone. */
export function snapshotOwners({ tests }: Graph, path: string): TestFile[] {
  const owners = LANGUAGES.flatMap(({ files }) => files.snapshots?.ownerOf(path) ?? []);
  return owners.length > 0 ? tests.filter(({ file }) => owners.includes(file.path)) : [];
}

/**
 * A setting such as `"extends": "@shop/config/base"` holds the last two parts of the path `packages/config/base.json`.
 */
export function packagesNaming(workspace: Workspace, files: readonly string[]): string[] {
  const endings = files
    .map((file) => file.split('/').slice(-2).join('/'))
    .filter((ending) => ending.includes('/'))
    .map((ending) => ending.replace(/\.json$/, ''));
  const naming = [...workspace.projectTexts].filter(([, text]) => endings.some((ending) => text.includes(ending)));
  return unique(naming.map(([path]) => workspace.roles.packageOf(path)));
}

/** The tests inside a package's folder, and those elsewhere that load any of its code. */
export function testsOfPackage(graph: Graph, folder: string): TestFile[] {
  if (folder === '.') return graph.tests;
  const modules = [...graph.nodesOf.keys()]
    .filter((path) => isWithin(path, folder))
    .flatMap((path) => graph.nodesOf.get(path)?.[0] ?? []);
  return testsIn(graph.tests, modules, graph.loadedBy);
}
