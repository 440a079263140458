// What a language knows of its manifests, lockfiles and development tools. Each format is read into the types here, so
// that the code which compares two versions is written once.
import type { FileFacts } from '../facts/file-facts.ts';
import type { ProjectFiles, ReadTexts } from './project-files.ts';
import type { Table } from './shared/toml.ts';

export interface Packaging {
  tools: readonly Tool[];
  /** The reader for a manifest or a compiler's settings, by the path from its package's folder. */
  manifestReader(pathInPackage: string): Reader<Manifest> | undefined;
  /** The reader gives null for a file that turns out to lock nothing, as a handwritten `requirements.txt` does. */
  lockReader(pathInPackage: string): Reader<Lock | null> | undefined;
  /** The text of the commands and settings with which tests are run, by the file that holds them. */
  testRuns(project: ProjectFiles, read: ReadTexts): Promise<Map<string, string>>;
  /** Whether a test run can use the package without an import of ours: a runner, a transform, a database driver. */
  isImplicit(name: string): boolean;
  /** Whether the package acts on the runner just by being installed, even as another's dependency: `pytest-xdist`. */
  isPlugin(name: string): boolean;
  /** Whether a library loads the package when code gives it the name, as in `app.set('view engine', 'hbs')`. */
  isLoadedByName?(name: string): boolean;
  /** Whether the package holds no code: `@types/node`. */
  isTypesOnly(name: string): boolean;
  /** Where no lockfile says so, whether the package `user` may load the copy of `used` that the project installs. */
  mayUse(user: Dependency, used: Dependency): boolean;
  /** Whether a range is sure to accept a version. False if that is not plain to see. */
  accepts(range: string, version: string): boolean;
  /** The names under which `referencesIn` would list the package: `dateutil` for `python-dateutil`. */
  importNames(name: string): string[];
  /** `facts` is null for a file that could not be parsed. */
  referencesIn(facts: FileFacts | null, text: string): References;
  /** Whether the code may get a package's version, or its other metadata, without naming the manifest. */
  readsMetadata(text: string, kind: MetadataKind): boolean;
  /** For a file in the copy of a dependency that a package keeps, its path under the dependency's name: `a.com/b/c.go`. */
  vendoredPath?(pathInPackage: string): string | undefined;
  /** For code that imports a manifest, the top-level fields that it can see. Null if it may see any. */
  importedFields?(text: string): string[] | null;
}

/** It throws if the text does not parse. */
export type Reader<T> = (text: string, path: string) => T;

/** A linter, formatter, type checker, or docs or release tool. In each list, `*` stands for any text. */
export interface Tool {
  name: string;
  /** Its own files, from the folder of a package or of the repository. */
  files: readonly string[];
  /** The packages that provide or extend it. */
  packages: readonly string[];
  /** Its keys in a manifest, with dots between their parts: `tool.ruff`. */
  keys: readonly string[];
  /** A test run or a program that has one of these words uses the tool. They have no `*`. */
  words: readonly string[];
  /** Run for one package, it also reads the packages which that one imports, as a type checker does. */
  followsImports?: boolean;
}

export type MetadataKind = 'version' | 'other';

export interface Manifest {
  name?: string;
  version?: string;
  dependencies: Dependency[];
  /** Everything but `dependencies`. */
  settings: Table;
  /** The whole file, if code can import it. */
  fields?: Table;
  /** Set if the versions that it lists are exact, and apply to all the code of a build. */
  build?: Build;
  /** What it holds to verify each dependency, by `Dependency.source`. */
  checksums?: ReadonlyMap<string, string>;
  /** What a key of `settings` is for, if that is known and no row of `tools` has it. */
  purposeOf(key: readonly string[]): MetadataKind | Tool | undefined;
}

/** Packages that are compiled together with one version of each dependency. Only an import brings a dependency in. */
export interface Build {
  /** The folders of the packages whose tests get these versions. */
  main: readonly string[];
  /** The folders of the repository's other packages that they use. */
  others: readonly string[];
  /** The manifest also lists all that its dependencies need. */
  isComplete: boolean;
}

export interface Dependency {
  name: string;
  /** The name that code uses, if the manifest gives it another. */
  alias?: string;
  /** The versions that it accepts, with anything else that decides what is installed. */
  range: string;
  /** The name and the version of what is downloaded for it, which may be a fork: `a.com/b v1.2.0`. */
  source?: string;
  /** It is taken from a folder of the repository, so its own imports are known. */
  isLocal?: boolean;
  /** The list that it is in: `devDependencies`, or the name of an extra. */
  group?: string;
  /** Set if the entry only offers a range to a workspace's members. It is the key by which they refer to it. */
  offeredAs?: string;
  /** The `offeredAs` of the entry whose range it takes, as `"qs": "catalog:"` and `serde.workspace = true` do. */
  inherits?: string;
  /** The manifest that gave it that range. */
  rangeFile?: string;
  /** `build`: it builds the package. `tool`: it is in a group such as `docs`. `unknown`: the file does not say. */
  scope: 'runtime' | 'build' | 'development' | 'tool' | 'unknown';
}

export interface Lock {
  /** By an id that is the reader's choice. */
  packages: ReadonlyMap<string, LockedPackage>;
  /**
   * The ids of what a manifest's dependency gets. `folder` is the manifest's, from the lockfile's own. Empty if the
   * lockfile is not for that package.
   */
  resolve(dependency: Dependency, folder: string, manifest: Manifest): string[];
  /** The keys that are about the whole installation. */
  settings: Table;
  /** Some edges are missing, as Yarn 1 leaves out peer dependencies. */
  lacksEdges?: boolean;
}

export interface LockedPackage {
  name: string;
  version: string;
  /** Whatever else identifies its content, such as a checksum or a commit. */
  content: string;
  /** It is a folder, and not a download. */
  isLocal: boolean;
  /** The ids of its dependencies, by name. A name has several if the version depends on the platform. */
  needs: ReadonlyMap<string, readonly string[]>;
}

export interface References {
  imported: string[];
  /** What it may use in another way, as in `app.set('view engine', 'ejs')`. */
  named: string[];
}
