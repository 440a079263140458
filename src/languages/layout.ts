// Tells source, tests, generated and excluded files apart, and which package each belongs to.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Config } from '../repo/config.ts';
import type { FileRole } from '../schema/changed.ts';
import { memoize } from '../support/collections.ts';
import { anyOf } from '../support/name-lists.ts';
import { foldersAbove, isWithin, joinPath, relativeTo } from '../support/paths.ts';
import { LANGUAGES, languageOf } from './index.ts';
import type { Language } from './language.ts';

const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__|__mocks__|__fixtures__|__snapshots__|testdata|\w+[-_]tests)\//;
/** These words mean what they say only at the top of a package: `src/build/` and `src/spec/` are source. */
const TOP_TEST_FOLDER = /^(?:specs?|e2e|fixtures|cypress)\//;
const TOP_EXCLUDED_FOLDER =
  /^(?:examples?|samples?|demos?|bench|benches|benchmarks?|scripts|docs?|vendor|third[-_]party|fuzz|\.[^/]+)\//;
const TOP_OUTPUT_FOLDER = /^(?:dist|build|out|target|coverage)\//;
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|\.yarn|\.stryker-tmp|\.verify-logs)\//;
const GENERATED_NAME = /(?:^|\/)(?:__generated__|generated)\/|[._](?:generated|gen)\.\w+$/;
const GENERATED_HEADER =
  /^[ \t]*(?:\/\/|\/?\*|#).*(?:@generated\b|(?:generated|Generated)\b.*\bDO NOT (?:EDIT|MODIFY))/m;
const PROSE = anyOf(
  /\.(?:md|markdown|rst|adoc)$/,
  /(?:^|\/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGES|CHANGELOG|README|CODEOWNERS)(?:[-_][A-Z\d]+)?(?:\.txt)?$/,
);
const ILLUSTRATION = /^docs?\/.*\.(?:png|jpe?g|gif|svg|webp|txt)$/;
const ALL_MANIFESTS = LANGUAGES.flatMap(({ manifests }) => manifests);

export class Layout {
  readonly #files: ReadonlySet<string>;
  readonly #config: Config;
  /** Test code that only linking shows to be so. */
  readonly testOnly = new Set<string>();
  readonly #matches: Record<'exclude' | 'generated' | 'test_patterns', (path: string) => boolean>;

  constructor(files: ReadonlySet<string>, config: Config) {
    this.#files = files;
    this.#config = config;
    this.#matches = {
      exclude: matcher(config.exclude),
      generated: matcher(config.generated),
      test_patterns: matcher(config.test_patterns),
    };
  }

  /** The nearest folder with a manifest of the file's language, or of any language if it has none. */
  readonly packageOf = memoize((path: string): string => {
    const manifests = languageOf(path)?.manifests ?? ALL_MANIFESTS;
    const hasManifest = (folder: string): boolean => manifests.some((name) => this.#files.has(joinPath(folder, name)));
    // A manifest in build output only marks the format of its modules.
    const isOutput = (folder: string): boolean => {
      const built = /^(.*?)(?:^|\/)(?:dist|build|out)(?:\/|$)/.exec(folder)?.[1];
      return built !== undefined && hasManifest(built || '.');
    };
    return foldersAbove(path).find((folder) => hasManifest(folder) && !isOutput(folder)) ?? '.';
  });

  /** `text` is needed only to see a header that marks the file as generated. */
  roleOf(path: string, text = ''): FileRole {
    const language = languageOf(path);
    if (!language) return this.#isProse(path) ? 'prose' : 'other';
    if (this.testOnly.has(path)) return 'test';
    const role = this.#configuredRole(path) ?? this.#conventionalRole(path, language, text);
    return role === 'source' && GENERATED_HEADER.test(text.slice(0, 500)) ? 'generated' : role;
  }

  /** Someone else's code, or a bundle: too large to be worth parsing, and no part of any result. */
  isBulk(path: string): boolean {
    if (this.#configuredRole(path) === 'test' || this.#inSourceRoot(path)) return false;
    return this.#isCopy(path) || this.#inPackage(path).startsWith('dist/') || /\.min\.\w+$/.test(path);
  }

  /** Whether the configuration says in so many words that the file is a test. */
  isDeclaredTest(path: string): boolean {
    return this.#matches.test_patterns(path);
  }

  #configuredRole(path: string): FileRole | null {
    if (this.#matches.exclude(path)) return 'excluded';
    if (this.#matches.generated(path)) return 'generated';
    const { source_roots: sources, test_roots: tests } = this.#config;
    const inTestRoot = tests.some(
      (root) => isWithin(path, root) && !sources.some((source) => isWithin(source, root) && isWithin(path, source)),
    );
    return inTestRoot || this.#matches.test_patterns(path) ? 'test' : null;
  }

  #conventionalRole(path: string, language: Language, text: string): FileRole {
    if (this.#isCopy(path)) return 'excluded';
    const root = this.#config.source_roots.find((folder) => isWithin(path, folder));
    // What lies above a configured source root has no say, so `scripts/` or `tests/lib/` can be source.
    const views = root && root !== '.' ? [relativeTo(root, path)] : [this.#inPackage(path), path];
    const [inner = path] = views;
    if (inner.startsWith('dist/')) return 'generated';
    const named = language.roleOf(this.#inPackage(path), text);
    if (named) return named;
    if (views.some((view) => TEST_FOLDER.test(view) || TOP_TEST_FOLDER.test(view))) return 'test';
    if (GENERATED_NAME.test(inner)) return 'generated';
    if (root && root !== '.') return 'source';
    if (TOP_OUTPUT_FOLDER.test(inner) || views.some((view) => TOP_EXCLUDED_FOLDER.test(view))) return 'excluded';
    return root || this.#config.source_roots.length === 0 ? 'source' : 'excluded';
  }

  /** Text among the tests is their data, whatever its extension. */
  #isProse(path: string): boolean {
    const inner = this.#inPackage(path);
    const amongTests = TEST_FOLDER.test(path) || TOP_TEST_FOLDER.test(inner) || this.#configuredRole(path) === 'test';
    return (PROSE.test(path) || ILLUSTRATION.test(inner)) && (!amongTests || posix.basename(path).startsWith('README'));
  }

  /** Installed packages, and the copy of a project that mutmut works on. */
  #isCopy(path: string): boolean {
    const copy = /^(?:.*\/)?mutants\//.exec(path)?.[0];
    return INSTALLED.test(path) || (copy !== undefined && this.#files.has(`${copy}mutmut-stats.json`));
  }

  #inSourceRoot(path: string): boolean {
    return this.#config.source_roots.some((root) => root !== '.' && isWithin(path, root));
  }

  #inPackage(path: string): string {
    return relativeTo(this.packageOf(path), path);
  }
}

/** A glob that names a folder covers what is in it. */
export function matcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const patterns = globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]);
  const matches = picomatch(patterns, { dot: true });
  return (path) => matches(path);
}
