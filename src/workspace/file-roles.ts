// Decides from a file's path whether it is source, a test, generated or excluded, and which package it belongs to.

import { posix } from 'node:path';
import { GENERATED_HINT, LANGUAGES, languageOf, MANIFESTS } from '../languages/index.ts';
import { familyOf, otherLanguageOf } from '../languages/other-languages.ts';
import type { ProjectModel } from '../languages/project.ts';
import type { Config } from '../repo/config.ts';
import type { FileRole } from '../schema/changed.ts';
import { memoize } from '../support/collections.ts';
import { globMatcher } from '../support/globs.ts';
import { anyOf } from '../support/name-lists.ts';
import { foldersAbove, isWithin, joinPath, relativeTo } from '../support/paths.ts';

const TEST_FOLDER_NAMES = [
  'tests?',
  'testdata',
  '\\w+[-_]tests',
  ...LANGUAGES.flatMap(({ files }) => files.testFolders),
];
const TEST_FOLDER = new RegExp(`(?:^|/)(?:${TEST_FOLDER_NAMES.join('|')})/`);

// The next three apply only at the top of a package, since `src/spec/` and `src/build/` are source.
const TOP_TEST_FOLDER = /^(?:specs?|e2e|fixtures|cypress)\//;
const TOP_EXCLUDED_FOLDER =
  /^(?:examples?|samples?|demos?|bench|benches|benchmarks?|scripts|docs?|vendor|third[-_]party|fuzz|\.[^/]+)\//;
const TOP_OUTPUT_FOLDER = /^(?:dist|build|out|target|coverage)\//;

/** Where `mutation-sweep` keeps its logs, which can hold copies of source files. */
const OUR_OUTPUT_FOLDER = /(?:^|\/)\.verify-logs\//;
const GENERATED_NAME = /(?:^|\/)(?:__generated__|generated)\/|[._](?:generated|gen)\.\w+$/;
const PROSE = anyOf(
  /\.(?:md|markdown|rst|adoc)$/,
  /(?:^|\/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGES|CHANGELOG|README|CODEOWNERS)(?:[-_][A-Z\d]+)?(?:\.txt)?$/,
);
const DOCS_ASSET = /^docs?\/.*\.(?:png|jpe?g|gif|svg|webp|txt)$/;

/** What a file's own path and text do not show. */
interface ProjectRules {
  /** The test runners' own rules, which take precedence over conventions. */
  isTestFile: ProjectModel['isTestFile'];
  /** Whether the path leads through a symbolic link to another file. */
  isAlias(path: string): boolean;
  hasAutoImports(path: string): boolean;
}

const NO_PROJECT: ProjectRules = { isTestFile: () => false, isAlias: () => false, hasAutoImports: () => false };

export class FileRoles {
  readonly #files: ReadonlySet<string>;
  readonly #config: Config;
  readonly #project: ProjectRules;
  readonly #matches: Record<'exclude' | 'generated' | 'test_patterns', (path: string) => boolean>;

  constructor(files: ReadonlySet<string>, config: Config, project = NO_PROJECT) {
    this.#project = project;
    this.#files = files;
    this.#config = config;
    this.#matches = {
      exclude: globMatcher(config.exclude),
      generated: globMatcher(config.generated),
      test_patterns: globMatcher(config.test_patterns),
    };
  }

  /** The nearest folder with a manifest of the file's language. For a file that is not code, any manifest counts. */
  readonly packageOf = memoize((path: string): string => {
    const manifests = languageOf(path)?.files.manifests ?? MANIFESTS;
    const hasManifest = (folder: string): boolean => manifests.some((name) => this.#files.has(joinPath(folder, name)));
    // A manifest in a package's build output, such as `dist/esm/package.json`, only sets the module format.
    const isOutput = (folder: string): boolean => {
      const builtFrom = /^(.*?)(?:^|\/)(?:dist|build|out)(?:\/|$)/.exec(folder)?.[1];
      return builtFrom !== undefined && hasManifest(builtFrom || '.');
    };
    return foldersAbove(path).find((folder) => hasManifest(folder) && !isOutput(folder)) ?? '.';
  });

  /**
   * The package that a file's coverage counts for. In a language that we do not analyse, its own manifests decide, such
   * as `pom.xml`. Those make no package for selecting tests, since we know of no tests in them.
   */
  readonly measuredPackageOf = (path: string): string => {
    const manifest = otherLanguageOf(path)?.family.manifest;
    const own = manifest && foldersAbove(path).find((folder) => this.#foldersWith(manifest).has(folder));
    return own ?? this.packageOf(path);
  };

  readonly #foldersWith = memoize(
    (name: RegExp) => new Set([...this.#files].filter((path) => name.test(posix.basename(path))).map(posix.dirname)),
  );

  /** The role that a file in a language which we do not analyse has for coverage. `roleOf` gives it `other`. */
  unanalysedRoleOf(path: string, hints: readonly string[] = []): FileRole {
    const family = familyOf(path);
    const short = family?.withoutNamespace?.(path) ?? path;
    const isGenerated = family?.generated?.test(short) || hints.includes(GENERATED_HINT);
    const own = family?.tests?.test(short) ? 'test' : isGenerated ? 'generated' : null;
    return this.#configuredRole(path) ?? this.#conventionalRole(path, this.measuredPackageOf(path), () => own, short);
  }

  isUnanalysedTest(path: string): boolean {
    return otherLanguageOf(path) !== undefined && this.unanalysedRoleOf(path) === 'test';
  }

  /** `hints` let a header mark the file as generated, and a language check that a test's name is not a coincidence. */
  roleOf(path: string, hints: readonly string[] = []): FileRole {
    const language = languageOf(path);
    if (!language) return this.#isProse(path) ? 'prose' : 'other';
    const own = (): FileRole | null =>
      this.#project.isTestFile(path, hints) ? 'test' : language.files.roleOf(this.#inPackage(path), hints);
    const role = this.#configuredRole(path) ?? this.#conventionalRole(path, this.packageOf(path), own);
    // A link counts as generated so that its functions are listed once, at the real path.
    const isGenerated = this.#project.isAlias(path) || hints.includes(GENERATED_HINT);
    return role === 'source' && isGenerated ? 'generated' : role;
  }

  /** Installed packages and bundles are never read, since they are large and no result lists them. */
  isSkipped(path: string): boolean {
    if (this.#configuredRole(path) === 'test' || this.#inSourceRoot(path)) return false;
    return this.#isCopy(path) || isBundled(this.#inPackage(path)) || /\.min\.\w+$/.test(path);
  }

  /** See `ProjectModel.hasAutoImports`. */
  hasAutoImports(path: string): boolean {
    return this.#project.hasAutoImports(path);
  }

  /** Whether the file matches `test_patterns` in our configuration. */
  isDeclaredTest(path: string): boolean {
    return this.#matches.test_patterns(path);
  }

  #configuredRole(path: string): FileRole | null {
    if (this.#matches.exclude(path)) return 'excluded';
    if (this.#matches.generated(path)) return 'generated';
    const { source_roots: sources, test_roots: tests } = this.#config;
    // A source root inside a test root, such as `tests/lib`, is source.
    const inTestRoot = tests.some(
      (root) => isWithin(path, root) && !sources.some((source) => isWithin(source, root) && isWithin(path, source)),
    );
    return inTestRoot || this.#matches.test_patterns(path) ? 'test' : null;
  }

  /** `own` gives the role by the language's rules. Those that all languages share look at `short`. */
  #conventionalRole(path: string, folder: string, own: () => FileRole | null, short = path): FileRole {
    if (this.#isCopy(path)) return 'excluded';
    const root = this.#config.source_roots.find((each) => isWithin(path, each));
    // Folder names above a configured source root are ignored, so that `scripts/` can be declared as source.
    const relativePaths = root && root !== '.' ? [relativeTo(root, short)] : [relativeTo(folder, short), short];
    const [inner = path] = relativePaths;
    if (isBundled(inner)) return 'generated';
    const byLanguage = own();
    if (byLanguage) return byLanguage;
    if (relativePaths.some((each) => TEST_FOLDER.test(each) || TOP_TEST_FOLDER.test(each))) return 'test';
    if (GENERATED_NAME.test(inner)) return 'generated';
    if (root && root !== '.') return 'source';
    const isApart = TOP_OUTPUT_FOLDER.test(inner) || relativePaths.some((each) => TOP_EXCLUDED_FOLDER.test(each));
    if (isApart && !isInSourceFolder(inner)) return 'excluded';
    return root || this.#config.source_roots.length === 0 ? 'source' : 'excluded';
  }

  /** In a test folder, a text file such as `tests/cases/table.md` is test data. A README there is still prose. */
  #isProse(path: string): boolean {
    const inner = this.#inPackage(path);
    const amongTests = TEST_FOLDER.test(path) || TOP_TEST_FOLDER.test(inner) || this.#configuredRole(path) === 'test';
    return (PROSE.test(path) || DOCS_ASSET.test(inner)) && (!amongTests || posix.basename(path).startsWith('README'));
  }

  #isCopy(path: string): boolean {
    return OUR_OUTPUT_FOLDER.test(path) || LANGUAGES.some(({ files }) => files.isCopy(path, this.#files));
  }

  #inSourceRoot(path: string): boolean {
    return this.#config.source_roots.some((root) => root !== '.' && isWithin(path, root));
  }

  #inPackage(path: string): string {
    return relativeTo(this.packageOf(path), path);
  }
}

function isBundled(pathInPackage: string): boolean {
  return pathInPackage.startsWith('dist/') && !isInSourceFolder(pathInPackage);
}

function isInSourceFolder(pathInPackage: string): boolean {
  return languageOf(pathInPackage)?.files.sourceFolders?.test(pathInPackage) === true;
}
