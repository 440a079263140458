// Finds the tracked file that a module path refers to, in a checkout where nothing is built or installed.
import { posix } from 'node:path';
import { groupBy } from '../../../support/collections.ts';
import { isWithin, joinPath, relativeTo } from '../../../support/paths.ts';
import { matchesPattern } from '../../../support/star-patterns.ts';
import type { LinkInput } from '../../linker.ts';
import { COMPONENT_EXTENSIONS, EXTENSIONS } from '../names.ts';
import type { Packages } from '../project/packages.ts';

const OUTPUT_FOLDER = /^(?:dist|build|out|output|lib|esm|cjs|es|es6|umd|module|commonjs|compiled|\.build)$/;
const SOURCE_FOLDERS = ['src', 'source', 'lib', '.'];
const MARKDOWN = /\.md(?:x|oc)?$/;
/** Splits `src/device.ios.js` into `src/device` and `ios`. */
const VARIANT = /^(.+)\.([^./]+)\.(?:[cm]?[jt]sx?|json)$/;

export class ModuleFiles {
  readonly allSource: string[];
  readonly #project: LinkInput;
  readonly #packages: Packages;
  #variants: Map<string, { file: string; suffix: string }[]> | undefined;
  #byPackage: Map<string, string[]> | undefined;
  #markdownByPackage: Map<string, string[]> | undefined;

  constructor(project: LinkInput, packages: Packages) {
    this.#project = project;
    this.#packages = packages;
    this.allSource = [...project.facts.keys()].filter(project.isSource);
  }

  /** The file that Node, TypeScript or a bundler would load for `path`. */
  find(path: string): string | null {
    const real = this.#project.follow(path);
    const main = this.#packages.at(real)?.manifest.main;
    const entry = main ? joinPath(real, main) : null;
    return (
      this.file(real) ??
      (entry && (this.file(entry) ?? this.file(`${entry}/index`))) ??
      this.file(joinPath(real, 'index')) ??
      this.#component(real)
    );
  }

  /** Like `find`, but a path into build output gives the source that it would be built from. */
  findSource(path: string): string | null {
    const found = this.find(path);
    if (found && this.#project.facts.has(found) && !this.isBuildOutput(found)) return found;
    return this.#sourceOfOutput(path) ?? found;
  }

  /** The other code files with the same name: `a.js` for `a.ts`. */
  withOtherExtensions(file: string): string[] {
    const stem = file.replace(/\.[jt]sx?$/, '');
    const others = stem === file ? [] : ['.ts', '.tsx', '.js', '.jsx'].map((extension) => stem + extension);
    return others.filter((other) => other !== file && this.#project.files.has(other));
  }

  /** The files that differ from `path` by a suffix before the extension: `device.ios.js` for `device.js`. */
  variantsOf(path: string): { file: string; suffix: string }[] {
    this.#variants ??= groupBy(
      [...this.#project.files].flatMap((file) => {
        const [, stem, suffix] = VARIANT.exec(file) ?? [];
        return stem && suffix ? [{ file, stem, suffix }] : [];
      }),
      ({ stem }) => stem,
    );
    return this.#variants.get(path.replace(/\.[cm]?[jt]sx?$/, '')) ?? [];
  }

  /** Whether the path is in a package's output folder, such as `dist/`. A tracked source file in `lib/` is not. */
  isBuildOutput(path: string): boolean {
    const top = relativeTo(this.#project.packageOf(path), path).split('/', 1)[0] ?? '';
    return OUTPUT_FOLDER.test(top) && !(this.#project.files.has(path) && this.#project.isSource(path));
  }

  /** The source files of the package that contains `path`. */
  sourceOfPackage(path: string): string[] {
    const { facts, isSource, packageOf } = this.#project;
    this.#byPackage ??= groupBy([...facts.keys()].filter(isSource), packageOf);
    return this.#byPackage.get(packageOf(path)) ?? [];
  }

  markdownOfPackage(path: string): string[] {
    const { files, packageOf } = this.#project;
    this.#markdownByPackage ??= groupBy(
      [...files].filter((file) => MARKDOWN.test(file)),
      packageOf,
    );
    return this.#markdownByPackage.get(packageOf(path)) ?? [];
  }

  /** The files that a pattern can load: `plugins/*` matches `plugins/tax.ts` and `plugins/tax/index.ts`. */
  matching(pattern: string): string[] {
    // The `x` stands for a file name, so that the prefix `plugins/` gives the folder `plugins` and not its parent.
    const folder = posix.dirname(`${pattern.split('*', 1)[0]}x`);
    const stem = pattern.replace(/\.[cm]?js$/, '');
    const fits = (file: string): boolean =>
      [pattern, `${stem}.*`, `${stem}/index.*`].some((option) => matchesPattern(option, file));
    return [...this.#project.files].filter((file) => isWithin(file, folder) && fits(file));
  }

  /** The file at `path`, as it is or with one of the usual extensions. */
  file(path: string): string | null {
    // In TypeScript, `import './cart.js'` refers to `cart.ts`.
    const stem = path.replace(/\.[cm]?jsx?$/, '');
    const candidates = [path, ...EXTENSIONS.map((extension) => stem + extension), `${path}.json`, `${stem}.d.ts`];
    const { files, follow } = this.#project;
    const found = candidates.find((candidate) => files.has(follow(candidate)));
    return found === undefined ? null : follow(found);
  }

  /** A bundler can be told to try a component's extension too: `./Cart` for `Cart.vue`. */
  #component(path: string): string | null {
    const candidates = COMPONENT_EXTENSIONS.flatMap((extension) => [path + extension, `${path}/index${extension}`]);
    return candidates.find((candidate) => this.#project.files.has(candidate)) ?? null;
  }

  /** Guesses the source of a built file by replacing its output folders: `dist/esm/round.js` gives `src/round.ts`. */
  #sourceOfOutput(path: string): string | null {
    const folder = this.#packages.above(path)[0]?.folder ?? '.';
    const parts = relativeTo(folder, path)
      .replace(/\.d\.[cm]?ts$/, '')
      .split('/');
    while (parts.length > 0 && OUTPUT_FOLDER.test(parts[0] ?? '')) {
      parts.shift();
      for (const source of SOURCE_FOLDERS) {
        const base = joinPath(folder, source, ...parts);
        const found = this.file(base) ?? this.file(joinPath(base, 'index'));
        if (found && !this.isBuildOutput(found)) return found;
      }
    }
    return null;
  }
}
