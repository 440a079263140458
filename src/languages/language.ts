// What a language supplies. A new language is one folder that implements this, and one row in `index.ts`.
import type { FileFacts, Import, UnitId } from './facts.ts';
import type { Runner } from './runner.ts';

export interface Language {
  name: string;
  extensions: readonly string[];
  /** Files that hold code of this language in a form that we cannot analyse, such as templates. */
  opaqueExtensions: readonly string[];
  /** The file names that make a folder a package. */
  manifests: readonly string[];
  /** Methods that run when an object is made, and when an object is called. */
  constructors: readonly string[];
  callOperator: string | null;
  /** Method names of the standard library, too common to say anything about an unknown receiver. */
  commonMethods: ReadonlySet<string>;
  /** Whether `link` wants the text of this file. */
  isProjectFile(path: string): boolean;
  /** Whether the file is a template that can call this language's methods. */
  isTemplate?(path: string): boolean;
  /** Set if a mistake in a body that nothing calls still stops every test that loads the file. */
  compiled?: boolean;
  /** Set if only `Linker.testOnly` can tell some test code from source. */
  linksRoles?: boolean;
  /** The role that the language's conventions give a path, relative to its package. Null leaves it to the common rules. */
  roleOf(pathInPackage: string, text: string): 'test' | 'excluded' | 'generated' | null;
  /** The file to create for the tests of a source file that has none. */
  testFileFor(source: string, packageFolder: string): string;
  /**
   * For a test file, without parsing it: facts that hold at least its imports, its strings and its hooks. Null if it
   * may load code in any other way, or may not be a test.
   */
  outline?(path: string, text: string): FileFacts | null;
  /** Parsers are loaded on demand, so a repository pays only for its own languages. */
  loadExtractor(): Promise<Extractor>;
  link(project: Project): Promise<Linker>;
}

/** Sees no other file. It may throw on text that it cannot parse at all. */
export type Extractor = (path: string, text: string, isTestCode: boolean) => FileFacts;

/** What a linker may know of the repository. */
export interface Project {
  files: ReadonlySet<string>;
  /** The facts of this language's files. */
  facts: ReadonlyMap<string, FileFacts>;
  /** The text of the files that `isProjectFile` asked for. */
  texts: ReadonlyMap<string, string>;
  templates: ReadonlyMap<string, string>;
  /** The path with any symbolic link in it followed. */
  follow(path: string): string;
  /** Whether it is source, as opposed to tests, examples, tooling or build output. */
  isSource(path: string): boolean;
  isTestCode(path: string): boolean;
  packageOf(path: string): string;
  warn(path: string, problem: string): void;
}

/** Everything that is both cross-file and particular to one language. */
export interface Linker {
  resolve(file: string, request: Import): Resolution;
  /** Files that run before this one although it does not import them. */
  preloads(file: string): string[];
  /** Set if the runner also calls what those files export, as it does a plugin or a global set-up. */
  callsPreloads?: boolean;
  /** Files any part of which may shape this one, as code that runs in the compiler does. */
  doubts?(file: string): string[];
  /** Null if the file holds no test that a runner would start from. */
  testTarget(file: string, isImported: boolean, isDeclared: boolean): TestTarget | null;
  /** Whether some import of the file gives it another runner than its folder would. */
  importPicksRunner?(file: string): boolean;
  /** The modules that are members of this one without its saying so, by name. */
  submodules(file: string): ReadonlyMap<string, string>;
  /** The name by which the language knows a file's module. */
  moduleName(file: string): string;
  programs: Program[];
  /** What a string names when it is given to a computed import: a module, or a declared entry point. */
  named(file: string, text: string): Target[];
  /** Names that files we cannot analyse, such as templates, may call. */
  ambientNames: ReadonlySet<string>;
  /** Files that code in another language can load. */
  nativeLibraries: string[];
  /** Files that are compiled only for tests, although nothing in their name or text says so. */
  testOnly: ReadonlySet<string>;
  /** Packages whose runner has an option that takes in tests of a kind that we do not analyse. */
  unseenTests?: { folder: string; option: string }[];
}

export interface Target {
  file: string;
  /** By default, the module itself. */
  unit?: UnitId;
  /** Members to follow from there. */
  members?: string[];
}

/** With no targets and no doubts, the import is of someone else's code. */
export interface Resolution {
  targets: Target[];
  /** Files that it may load, when we cannot tell. */
  doubts?: string[];
  /** Whether code must still spell the name of what it uses from them. Otherwise it may use anything. */
  usedByName?: boolean;
  /** The files that it runs. An import of a type has a target and runs nothing. */
  loads?: string[];
  /** Those of `loads` that a runner may put in a target's place, so that a use of the target may run them. */
  standIns?: string[];
}

/** An executable that the repository declares. */
export interface Program {
  name: string;
  entry: Target;
}

export interface TestTarget {
  /** Null if the runner's configuration excludes the file. */
  runner: Runner | null;
}
