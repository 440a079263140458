// The component files that a tag may mean, going by their names and folders.
import { posix } from 'node:path';
import { groupBy } from '../../../../support/collections.ts';
import { frameworkOf } from '../../names.ts';

export interface ComponentMatch {
  file: string;
  /**
   * For `<BaseButton>`, it is `full` for `components/base/Button.vue` and `components/BaseButton.vue`, `partial` for
   * `components/forms/BaseButton.vue`, and `prefixed` for `components/Button.vue`, which needs a configured prefix.
   */
  fit: 'full' | 'partial' | 'prefixed';
}

/** A file with JSX in any folder, or a script or Markdown in `components/`. */
const OTHER_COMPONENT = /(?<!\.(?:test|spec|stories|d))\.(?:[jt]sx|(?<=(?:^|\/)components\/.*)(?:[jt]s|mdx?))$/;
/** Nuxt leaves these out of a component's name. */
const MODE = /(?:\.(?:client|server|global|island))+$/;

export class ComponentNames {
  readonly all: string[];
  readonly #byName: Map<string, string[]>;

  constructor(files: Iterable<string>) {
    this.all = [...files].filter((path) => frameworkOf(path) || OTHER_COMPONENT.test(path));
    this.#byName = groupBy(this.all, (path) => wordsOf(path).at(-1) ?? '');
  }

  /** `tag` is in Pascal case. Every tool ends a component's name with that of its file. */
  matches(tag: string): ComponentMatch[] {
    const starts = [...tag.matchAll(/^|(?=[A-Z\d])/g)].map(({ index }) => index);
    return starts.flatMap((start) => {
      const prefix = normalised(tag.slice(0, start).replace(/^Lazy/, ''));
      const name = normalised(tag.slice(start));
      return (this.#byName.get(name) ?? []).map((file) => ({ file, fit: fitOf(file, prefix, name) }));
    });
  }
}

/** Nuxt drops the last folders from the prefix if the file's name starts with them: `base/BaseButton.vue`. */
function fitOf(file: string, prefix: string, name: string): ComponentMatch['fit'] {
  const folders = wordsOf(file).slice(0, -1);
  const namespace = folders.slice(folders.lastIndexOf('components') + 1).join('');
  if (!namespace.startsWith(prefix)) return 'prefixed';
  return (prefix + name).startsWith(namespace) ? 'full' : 'partial';
}

/** The names of the folders and of the file. `cart/index.vue` is named by its folder. */
function wordsOf(path: string): string[] {
  const { dir, name } = posix.parse(path);
  const words = [...dir.split('/'), name.replace(MODE, '')].map(normalised);
  return words.at(-1) === 'index' ? words.slice(0, -1) : words;
}

/** The same for `cart-row`, `cartRow` and `CartRow`. */
export function normalised(name: string): string {
  return name.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
}

/** The name under which a file's default export is imported, in that form. */
export function defaultNameOf(path: string): string {
  return wordsOf(path).at(-1) ?? '';
}
