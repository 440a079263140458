// What a language supplies. A new language is one folder that implements this, and one row in `index.ts`.

import type { FileFacts } from '../facts/file-facts.ts';
import type { Structure } from '../facts/structure.ts';
import type { Packaging } from './packaging.ts';
import type { ProjectModel } from './project.ts';
import type { ProjectFiles, ReadTexts } from './project-files.ts';

export interface Language {
  /** As the JSON-RPC server reports it. */
  name: string;
  /** As messages name it: "TypeScript" and "JavaScript". */
  labels: readonly string[];
  files: FileConventions;
  semantics: Semantics;
  toolchain: Toolchain;
  /** Parsers are loaded on demand, so a run loads only those that the repository needs. */
  loadExtractor(): Promise<Extractor>;
  loadStructureReader(): Promise<StructureReader>;
  readProject(files: ProjectFiles, read: ReadTexts): Promise<ProjectModel>;
  /** Without it, any change to a manifest or a lockfile selects every test of its package. */
  loadPackaging?(): Promise<Packaging>;
}

/**
 * Turns one file's text into facts, without looking at any other file. It throws if it cannot parse the text at all.
 * See `ProjectModel.hasAutoImports` for the last parameter.
 */
export type Extractor = (path: string, text: string, isTestCode: boolean, hasAutoImports: boolean) => FileFacts;

/** Reads a file again, to compare it with another version. It is called only for a file that could be parsed. */
export type StructureReader = (path: string, text: string, facts: FileFacts, isTestCode: boolean) => Structure;

/** What the names of files and folders mean. */
export interface FileConventions {
  extensions: readonly string[];
  /** Files that hold code of this language in a form that we cannot parse: `.mdx`. They may load any of its code. */
  opaqueExtensions: readonly string[];
  /** The file names that make a folder a package: `package.json`. */
  manifests: readonly string[];
  /** The names, without an extension, of files that are imported by their folder's name: `index`. */
  folderModules: readonly string[];
  /** The names of folders that hold tests or their data, besides the usual `test` and `tests`: `__mocks__`. */
  testFolders: readonly string[];
  /** Matches the paths in a package that are source, although other languages keep output or docs there: `build/`. */
  sourceFolders?: RegExp;
  /** Whether the file is a manifest or a tool's configuration, whose text `link` needs. */
  isProjectFile(path: string): boolean;
  /** Matches the files that only declare types, and so configure no tool wherever they lie: `env.d.ts`. */
  declarations?: RegExp;
  /** Whether the file is an installed package or a tool's working copy: `node_modules/a/index.js`. */
  isCopy(path: string, files: ReadonlySet<string>): boolean;
  /**
   * What `roleOf` and `ProjectModel.isTestFile` need to know of a file's text, in words of the language's own choice.
   * They are kept with the facts, so that a role can be decided again without reading the file.
   */
  hintsIn(text: string): string[];
  /** The role that a path has by convention. Null leaves it to the rules that all languages share. */
  roleOf(pathInPackage: string, hints: readonly string[]): 'test' | 'excluded' | 'generated' | null;
  /** The file to create for the tests of a source file that has none. */
  testFileFor(source: string, packageFolder: string): string;
  /** Matches the paths of templates that can call this language's methods: `{{ cart.total() }}`. */
  templates: RegExp | null;
  /** How its runners store snapshots. `ownerOf` gives the test file that writes one, if the path says so. */
  snapshots: { extension: string; ownerOf(path: string): string | null } | null;
}

/** What the language does that its source code does not show. */
export interface Semantics {
  /** The methods that run when an object is created: `__init__`. */
  constructors: readonly string[];
  /** The method that runs when an object is called: `__call__`. */
  callOperator: string | null;
  /** The usual names for a method's own object, where that is an ordinary variable: `self`. */
  receiverNames: readonly string[];
  /** The name that the extractor gives to an export with none of its own: `default`. Reports use the file's name. */
  anonymousExport: string | null;
  /** Method names of the standard library. `x.get()` on an unknown `x` is unlikely to call the repository's `get`. */
  commonMethods: ReadonlySet<string>;
  /**
   * Whether an import is of a standard module that only computes. Its few functions that are not pure, such as
   * `datetime.now`, are in the extractor's table of effects.
   */
  isPureLibrary(specifier: string): boolean;
  /**
   * The library that an import loads, which may do anything then. It gives null for a standard module.
   * It is null itself if loading runs no code in this language.
   */
  libraryOf: ((specifier: string) => string | null) | null;
  /** The attributes and functions that give a docstring: `__doc__`. */
  docstringReaders: readonly string[];
  /** Defining a class runs code of its bases, which may register it: Python's metaclasses. */
  basesSeeSubclasses: boolean;
  /**
   * Libraries often call methods of an object that has none of their base classes: `use(new Plugin())` calls `install`.
   * A test that calls `install` itself then does not show that no library does.
   */
  librariesCallAnyObject: boolean;
  /** A value that is declared as a class is never of a subclass: a Go struct that embeds `Base` is not a `Base`. */
  classesAreFinal?: boolean;
  /** Imported code is initialised in an order that does not depend on that of the imports. */
  ignoresImportOrder?: boolean;
  /** A file is loaded with the others of its folder, so adding one is like adding its code to a file that was empty. */
  loadsWholeFolders?: boolean;
}

/** Where the language's tools keep things, and how they are started. */
export interface Toolchain {
  /** Matches the names of programs that run other code: `node`, `npx`. A test that starts one may run any of ours. */
  launchers: RegExp;
  /** The folders in which a package's tools are installed, absolute or relative to the package: `node_modules/.bin`. */
  programFolders(environment: NodeJS.ProcessEnv): string[];
  /** How to start a command, if it is one of this toolchain's that needs more than a search of the PATH. */
  launchOf(args: readonly string[]): Launch | null;
  /** Whether a folder holds only what tools installed or built. `exists` takes a path relative to the folder. */
  isToolFolder(name: string, exists: (path: string) => boolean): boolean;
  /** Where its coverage tools write by default. One run often writes several, so only the first that exists is read. */
  coverageReports: readonly string[];
  /** Matches a path in a tool's report that is inside a dependency: `node_modules/a/src/index.js`. */
  dependencyPaths: RegExp | null;
  /**
   * Matches the start of a path that is in a dependency or in an installed copy of the repository: `site-packages/`.
   */
  installedPrefix: RegExp | null;
  /** The folders, besides those of packages, from which a tool's report may give the file's path: `src`. */
  importRootsOf(path: string, exists: (path: string) => boolean): string[];
  /** Its JUnit reports name a test file as a dotted module, with no extension: `tests.test_cart`. */
  dottedTestNames: boolean;
  /** Its recorder sees which files a test reads, and which modules it loads. */
  readsAreRecorded: boolean;
  /** It does not see what is read before the first test starts, or by the compiler. */
  missesEarlyReads?: boolean;
}

export interface Launch {
  /** The names under which the program may be installed, the preferred one first: `python`, `python3`. */
  programs: string[];
  args: string[];
  /** For a program that runs a separately installed tool: arguments with which it exits 0 only if that is installed. */
  probe: { tool: string; args: string[] } | null;
}
