// A linker answers the questions that need more than one file and differ by language, such as what an import means.

import type { Import } from '../facts/file-facts.ts';
import type { UnitId } from '../facts/ids.ts';
import type { LinkFacts } from '../facts/link-facts.ts';
import type { ProjectFiles } from './project-files.ts';
import type { Runner } from './runner.ts';

/** What a linker is told of the repository. */
export interface LinkInput extends ProjectFiles {
  /** The facts of this language's files. */
  facts: FactsOfFiles;
  /** The files that may import this specifier. It is much quicker than looking at the facts of every file. */
  mayImport(specifier: string): string[];
  /** The text of the files that `FileConventions.templates` matches. */
  templates: ReadonlyMap<string, string>;
  /** Whether the file is product code, and not a test, an example, tooling or build output. */
  isSource(path: string): boolean;
  isTestCode(path: string): boolean;
}

/** Getting a file's facts decodes them, so a linker should not go through all files unless a question needs it. */
export interface FactsOfFiles extends Iterable<[path: string, facts: LinkFacts]> {
  has(path: string): boolean;
  get(path: string): LinkFacts | undefined;
  keys(): Iterable<string>;
}

/**
 * Which files a load by a computed name in `loader` may mean. Source code loads only source code. An example or a script
 * may also load files of its own sort, as `examples/mvc/boot.js` loads its controllers. Test code may load any file.
 */
export function loadableBy({ isSource, isTestCode }: LinkInput, loader: string): (path: string) => boolean {
  if (isSource(loader)) return isSource;
  return isTestCode(loader) ? () => true : (path) => !isTestCode(path);
}

export interface Linker {
  resolve(file: string, request: Import): Resolution;
  /** What a string in the file would load if it were passed to a computed import: `"shop.plugins.tax"`. */
  resolveString(file: string, text: string): Target[];
  /** What is loaded with the file although it does not import it: a `conftest.py`, a runner's setup file. */
  implicitLoads(file: string): Load[];
  /**
   * What the file's tests load if they are not in its facts, as doctests are not. Unlike `implicitLoads`, this does not
   * apply when another file imports it.
   */
  unparsedTestLoads?(file: string): Load[];
  /**
   * The code that a file is built into or belongs to, by a rule of the language: `//go:embed`, `testdata/`. The path may
   * be of any kind of file, and need not exist.
   */
  codeIncluding?(path: string): Target[];
  /**
   * The files that may have used these exports of the file with no import, which a tool added for them. `*` stands for
   * exports whose names are not known.
   */
  autoImportersOf?(file: string, names: readonly string[]): string[];
  /** If one manifest has many packages, as a Go module does, the folder of the one that a data file belongs to. */
  packageFolderOf?(path: string): string | undefined;
  /** The modules that are members of this one without an import, by name: the files of a Python package. */
  submodules(file: string): ReadonlyMap<string, string>;
  /** The name by which the language knows the file's module: `shop.cart`. */
  moduleName(file: string): string;
  /** Whether a change to a type alone can fail this test file, because its tools check types or make code from them. */
  usesTypes?(test: string): boolean;
  entryPoints: EntryPoint[];
  tests: TestFinder;
  unknownLoaders: UnknownLoader[];
  /** Files of settings that it has read although their names do not mark them as such: a tsconfig's base. */
  inheritedSettings?: ReadonlySet<string>;
}

/** What an import means. With no targets and no possible loads, it is of a library. */
export interface Resolution {
  /** What the imported name refers to. */
  targets: Target[];
  /** The code that the import runs. An import of a type has a target and runs nothing. */
  loads: Load[];
}

export interface Target {
  file: string;
  /** By default, the module itself. */
  unit?: UnitId;
  /** Members to follow from there: `["Cart"]` for `from shop.cart import Cart`. */
  members?: string[];
}

export type Load =
  /** Runs the file's top-level code. */
  | { kind: 'top_level'; file: string }
  /** Also calls whatever the file exports, as a runner does with a plugin, a global setup or a manual mock. */
  | { kind: 'top_level_and_exports'; file: string }
  | PossibleLoad;

/** May load any of the files. Loads that share one `files` array share one node of the graph, so reuse the array. */
export type PossibleLoad =
  /** It may then use anything in them: `import('./plugins/' + name)`. */
  | { kind: 'possible'; files: readonly string[] }
  /** It uses only what it names: `importlib.import_module(name).setup()` uses `setup`. */
  | { kind: 'possible_by_name'; files: readonly string[] };

/** A way to run the language's code other than by importing it. */
export type EntryPoint =
  | Program
  /** A file that is compiled into a library for another language to load, as with PyO3. */
  | { kind: 'native_library'; file: string }
  /** A method name that a template uses: `total` in `{{ cart.total() }}`. */
  | { kind: 'template_call'; name: string };

/** An executable that a manifest declares. */
export interface Program {
  kind: 'program';
  name: string;
  /** Other strings by which a test finds it: `CARGO_BIN_EXE_xsv`. */
  aliases: string[];
  entry: Target;
}

export interface TestFinder {
  /** Null if a runner would not take the file for a test. */
  targetOf(file: string, context: TestContext): TestTarget | null;
  /**
   * For a compiled language, the compilations that an edit to a function of the file can break. Each is given as the
   * test files whose commands perform it, the preferred one first.
   */
  compilationsOf?(file: string, code: EditedCode): string[][];
  /** The name that JUnit reports give to the tests of this file and others, in place of a file: a Go import path. */
  suiteNameOf?(file: string): string;
  /** Test scripts whose files we cannot tell, each with a runner that runs it whole. */
  unknownScripts?: { folder: string; runner: Runner }[];
  /** Packages whose runner has an option that adds tests of a kind that we do not analyse: `--doctest-glob`. */
  unanalysed: { folder: string; option: string }[];
}

export interface EditedCode {
  testCode: boolean;
  /** See `FunctionUnit.exposesBody`. */
  exposesBody: boolean;
  /** It is outside any function. */
  isTopLevel: boolean;
  /** The names that the edit removes or declares in another way, and the declarations that use those. */
  redeclared: readonly string[];
}

export interface TestContext {
  /** Another file imports it, which suggests that it is a helper. */
  isImported: boolean;
  /** It matches `test_patterns` in our configuration. */
  isDeclared: boolean;
}

export interface TestTarget {
  /** The runners that collect it. Empty if it has tests that the project's configuration leaves out. */
  runners: Runner[];
  /** It has no tests, and stands for a program that the runner compiles: `cargo test` builds `examples/demo.rs`. */
  buildOnly?: boolean;
  /** The runner checks its types and never executes it: `cart.test-d.ts`. */
  typesOnly?: boolean;
  /** The test script runs it as a program, so it counts wherever it is: `node scripts/verify.js`. */
  isProgram?: boolean;
}

/**
 * A setting that may make a package's tests load code in a way that we cannot follow, such as a custom resolver. If a
 * file of code in `folder` changes and no test is known to load it, all the tests there are selected.
 */
export interface UnknownLoader {
  folder: string;
  /** Completes "It may be loaded through …": "the resolver in jest.config.js". */
  description: string;
}

export function topLevelLoads(files: readonly string[]): Load[] {
  return files.map((file) => ({ kind: 'top_level', file }));
}

export function exportLoads(files: readonly string[]): Load[] {
  return files.map((file) => ({ kind: 'top_level_and_exports', file }));
}

/** Empty if there are no files. */
export function possibleLoads(files: readonly string[], kind: PossibleLoad['kind'] = 'possible'): Load[] {
  return files.length > 0 ? [{ kind, files }] : [];
}

export function isPossibleLoad(load: Load): load is PossibleLoad {
  return 'files' in load;
}

/** The files that these loads always run. */
export function definitelyLoaded(loads: readonly Load[]): string[] {
  return loads.flatMap((load) => (isPossibleLoad(load) ? [] : load.file));
}
