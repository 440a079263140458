// A browser test loads the product from a server, so it may run source that it does not import. This finds which.
import { posix } from 'node:path';
import { memoize, reachableFrom } from '../../../support/collections.ts';
import { wordPattern, wordSet } from '../../../support/name-lists.ts';
import { joinPath } from '../../../support/paths.ts';
import type { LinkInput } from '../../linker.ts';
import { isRunnerConfig } from '../names.ts';
import type { Package, Packages } from '../project/packages.ts';
import type { ModuleFiles } from './files.ts';

const BROWSER_DRIVER = wordPattern(`
  @playwright/test playwright(?:-core)? puppeteer(?:-core)? selenium-webdriver webdriverio @wdio/globals cypress
  @nuxt/test-utils(?:/e2e|/playwright)?`);
const SERVER_SCRIPT = /^(?:dev|start|serve|preview|storybook)\b/;
/** Any application may send requests to a package that has one of these. */
const SERVER_FRAMEWORKS = wordSet(
  'express fastify koa hono @nestjs/core @hapi/hapi @apollo/server @trpc/server elysia',
);

export class ServedFiles {
  readonly #project: LinkInput;
  readonly #packages: Packages;
  readonly #files: ModuleFiles;

  constructor(project: LinkInput, packages: Packages, files: ModuleFiles) {
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
  }

  /** Empty unless the file is a browser test. */
  for(file: string): string[] {
    const imports = this.#project.facts.get(file)?.imports ?? [];
    const drivesBrowser =
      /\.cy\.\w+$/.test(file) ||
      imports.some(({ kind, specifier }) => kind === 'module' && BROWSER_DRIVER.test(specifier));
    return drivesBrowser && this.#project.isTestCode(file) ? this.#forPackage(this.#packages.above(file)[0]) : [];
  }

  /** The source of the applications under test and of what they depend on, or all source if those are not known. */
  readonly #forPackage = memoize((own: Package | undefined): string[] => {
    const applications = own ? this.#applicationsOf(own) : [];
    if (!own || applications.length === 0) return this.#files.allSource;
    const backEnds = this.#packages.all.filter(({ dependencies }) =>
      [...dependencies.keys()].some((name) => SERVER_FRAMEWORKS.has(name)),
    );
    const served = reachableFrom([own, ...applications, ...backEnds], (each) => this.#dependenciesOf(each));
    return [...served].flatMap((each) => this.#sourceOf(each));
  });

  /** The test's own package if it is one, and those that its scripts or its runner's settings name. Else any. */
  #applicationsOf(own: Package): Package[] {
    const settings = [...this.#project.texts].filter(
      ([path]) => posix.dirname(path) === own.folder && isRunnerConfig(path),
    );
    const text = [...settings.map(([, each]) => each), ...Object.values(own.manifest.scripts ?? {})].join('\n');
    const words = new Set(text.split(/[^\w@.-]+/));
    const isNamed = ({ folder, manifest: { name = '' } }: Package): boolean =>
      words.has(posix.basename(folder)) || words.has(posix.basename(name));
    const all = this.#packages.all.filter((each) => hasServerScript(each) && this.#sourceOf(each).length > 0);
    // A workspace's root often starts every application with one script, as `turbo dev` does.
    const chosen = own.folder === '.' ? [] : all.filter((each) => each === own || isNamed(each));
    return chosen.length > 0 ? chosen : all;
  }

  #dependenciesOf({ folder, dependencies }: Package): Package[] {
    const manifest = joinPath(folder, 'package.json');
    return [...dependencies.keys()].flatMap((name) => this.#packages.named(manifest, name) ?? []);
  }

  #sourceOf({ folder }: Package): string[] {
    return this.#files.sourceOfPackage(joinPath(folder, 'package.json'));
  }
}

function hasServerScript({ manifest }: Package): boolean {
  return Object.keys(manifest.scripts ?? {}).some((name) => SERVER_SCRIPT.test(name));
}
