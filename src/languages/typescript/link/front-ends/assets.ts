// The file that a template, a style or a decorator names. Unlike an import, it never stands for code that we cannot find.
import { posix } from 'node:path';
import { groupBy, lazy } from '../../../../support/collections.ts';
import { isWithin, joinPath } from '../../../../support/paths.ts';
import type { LinkInput } from '../../../linker.ts';
import { quotedIn } from '../../components/named-files.ts';
import type { Aliases } from '../aliases.ts';
import { RELATIVE } from '../module-paths.ts';

const STYLE_EXTENSIONS = ['.scss', '.sass', '.css', '.less', '.styl', '.pcss'];
/** A style sheet in a string of a tool's settings: `additionalData: '@use "@/colours";'`, or Nuxt's `css: ['~/main.css']`. */
const STYLE_IN_SETTINGS = /@(?:import|use)\s+["'][^"'\n]+["']|(?<=\bcss:\s*\[)[^[\]]*/g;

export class Assets {
  readonly #project: LinkInput;
  readonly #aliases: Aliases;
  readonly #byName = lazy(() => groupBy(this.#project.files, (path) => posix.basename(path)));

  constructor(project: LinkInput, aliases: Aliases) {
    this.#project = project;
    this.#aliases = aliases;
  }

  /** The style sheets that the settings above a test add to every component. */
  sharedStylesFor(test: string): string[] {
    return this.#sharedStyles().flatMap(({ folder, style }) => (isWithin(test, folder) ? style : []));
  }

  readonly #sharedStyles = lazy(() =>
    [...this.#project.texts].flatMap(([path, text]) => {
      const found = path.endsWith('.json') ? [] : (text.replaceAll('\\', '').match(STYLE_IN_SETTINGS) ?? []);
      const written = found.flatMap(quotedIn);
      return written
        .flatMap((each) => this.resolve(path, each))
        .map((style) => ({ folder: posix.dirname(path), style }));
    }),
  );

  /** Tries the file's folder, the aliases and the public folders. Failing those, any file whose path ends so. */
  resolve(file: string, written: string): string[] {
    const { files, follow, packageOf } = this.#project;
    const path = written.replace(/[?#].*$/, '').replace(/^~(?=[\w@])/, '');
    const places = path.startsWith('/')
      ? ['.', 'public', 'static'].map((folder) => joinPath(packageOf(file), folder, path))
      : [
          joinPath(posix.dirname(file), path),
          ...this.#aliases.expand(file, path),
          ...this.#aliases.replacements(file, path).flatMap(({ paths }) => paths),
        ];
    const found = places
      .flatMap(spellingsOf)
      .map(follow)
      .filter((each) => files.has(each));
    if (found.length > 0 || RELATIVE.test(path)) return found;
    // It may start at a folder that Sass is told to search, at an alias that we do not know, or at a package of ours.
    return spellingsOf(path.replace(/^(?:[~@$#][^/]*)?\//, '')).flatMap((ending) =>
      (this.#byName().get(posix.basename(ending)) ?? []).filter((each) => `/${each}`.endsWith(`/${ending}`)),
    );
  }
}

/** `@use 'colours'` may mean `colours.scss`, `_colours.scss` or `colours/_index.scss`. */
function spellingsOf(path: string): string[] {
  const stems = [path, `${path}/index`].flatMap((each) => [each, each.replace(/[^/]*$/, '_$&')]);
  return stems.flatMap((stem) => ['', ...STYLE_EXTENSIONS].map((extension) => stem + extension));
}
