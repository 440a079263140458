// What Nuxt loads because of where it lies: plugins, middleware, pages and layouts.
import { posix } from 'node:path';
import { memoize } from '../../../../support/collections.ts';
import { globMatcher } from '../../../../support/globs.ts';
import { anyOf } from '../../../../support/name-lists.ts';
import { isWithin, relativeTo } from '../../../../support/paths.ts';
import { exportLoads, type LinkInput, type Load, topLevelLoads } from '../../../linker.ts';
import { ENVIRONMENT } from '../../environments.ts';
import { type Application, sourceFoldersOf } from './applications.ts';
import { hasLayers } from './auto-imports.ts';

/** The files that starting the application runs or registers, by their path from its source folder. */
const STARTED = anyOf(
  /^(?:plugins|middleware|modules|i18n)\//,
  /^(?:app\/)?(?:app\.config|i18n\.config|router\.options)\.\w+$/,
  /^src\/runtime\/plugins?[./]/,
  /^components\/(?:(?:global|content|islands)\/|.*\.global\.)/,
);
/** The files that starting it may load without rendering them. */
const ROUTED = /^(?:(?:pages|layouts)\/|(?:app|error)\.vue$)/;
/** The files that Nuxt's own components render. */
const RENDERED_BY = new Map([
  ['NuxtPage', /^(?:pages|layouts)\//],
  ['RouterView', /^pages\//],
  ['NuxtLayout', /^layouts\//],
]);
const NAMED_FOR_NUXT = /\.nuxt\.(?:test|spec)\.|(?:^|\/)tests?\/nuxt\//;

export class NuxtFiles {
  readonly #project: LinkInput;
  /** The innermost first. */
  readonly #applications: Application[];
  readonly #hasLayers: boolean;

  constructor(project: LinkInput, applications: Application[]) {
    this.#project = project;
    this.#applications = applications.filter(({ isNuxt }) => isNuxt);
    this.#hasLayers = hasLayers(applications);
  }

  /** Nuxt's environment for vitest starts the application before each test file. */
  loadsForTest(file: string): Load[] {
    const application = this.#applicationOf(file);
    return application && this.#runsInNuxt(file, application) ? this.#loadsOnStart(application) : [];
  }

  /** The files that a tag such as `<NuxtPage>` may render. Undefined for any other tag. */
  renderedBy(file: string, tag: string): string[] | undefined {
    const [application, pattern] = [this.#applicationOf(file), RENDERED_BY.get(tag)];
    return application && pattern && this.#filesOf(application)(pattern);
  }

  #applicationOf(file: string): Application | undefined {
    return this.#applications.find(({ folder }) => isWithin(file, folder));
  }

  #runsInNuxt(file: string, application: Application): boolean {
    const asks = ({ specifier }: { specifier: string }): boolean =>
      specifier === `${ENVIRONMENT}nuxt` || /^(?:@nuxt\/test-utils|nuxt-vitest)\b/.test(specifier);
    const path = relativeTo(application.folder, file);
    return (
      NAMED_FOR_NUXT.test(path) ||
      this.#isConfigured(application)(path) ||
      !!this.#project.facts.get(file)?.imports.some(asks)
    );
  }

  /** `test: { environment: 'nuxt' }` applies to the files in its `include`, or to all. */
  readonly #isConfigured = memoize(({ folder, tablesAt }: Application) => {
    const isDefault = [...this.#project.texts].some(
      ([path, text]) => posix.dirname(path) === folder && text.includes('defineVitestProject('),
    );
    const startsNuxt = (table: Map<string, string[]>): boolean =>
      table.get('environment')?.includes('nuxt') ?? (isDefault && !table.has('projects'));
    const tables = tablesAt('test').filter(startsNuxt);
    const globs = tables.flatMap((table) => (table.get('include')?.length ? (table.get('include') ?? []) : '*'));
    // A project's paths start at its own root, which may be the source folder.
    return globMatcher(globs.map((glob) => `**/${glob.replace(/^[./]*\//, '')}`));
  });

  readonly #loadsOnStart = memoize((application: Application): Load[] => {
    const filesMatching = this.#filesOf(application);
    // `plugins: ['~/setup/tracking']`, or `dir: { middleware: 'guards' }`.
    const named = ['plugins', 'modules', 'dir']
      .flatMap(application.stringsUnder)
      .map((path) => path.replace(/^[~@.]+\//, ''));
    const isStarted = (path: string): boolean =>
      STARTED.test(path) || named.some((each) => isWithin(path, each) || path.startsWith(`${each}.`));
    return [...exportLoads(filesMatching({ test: isStarted })), ...topLevelLoads(filesMatching(ROUTED))];
  });

  readonly #filesOf = memoize((application: Application) => {
    const folders = (this.#hasLayers ? this.#applications : [application]).flatMap(sourceFoldersOf);
    const { facts, isSource } = this.#project;
    return memoize((pattern: Pick<RegExp, 'test'>) =>
      [...facts.keys()].filter(
        (path) =>
          isSource(path) && folders.some((folder) => isWithin(path, folder) && pattern.test(relativeTo(folder, path))),
      ),
    );
  });
}
