// Parses settings files of any format, and reads those that the workspace has not read already.
import { posix } from 'node:path';
import { getOrCreate, memoize } from '../../../../support/collections.ts';
import type { ProjectFiles, ReadTexts } from '../../../project-files.ts';
import { EXTENSIONS } from '../../names.ts';
import { readSettings, type Setting } from '../../project/settings.ts';
import { type Mention, mentionsInData, mentionsInScript } from './mentions.ts';

export class SettingsFiles {
  readonly #project: ProjectFiles;
  readonly #read: ReadTexts;
  readonly #texts: Map<string, string>;
  readonly #mentions = new Map<string, Mention[] | null>();

  constructor(project: ProjectFiles, read: ReadTexts) {
    this.#project = project;
    this.#read = read;
    this.#texts = new Map(project.texts);
  }

  /** A file has to be loaded before the other methods are asked about it. */
  async load(files: readonly string[]): Promise<void> {
    const missing = files.filter((file) => !this.#texts.has(file));
    if (missing.length > 0) for (const [file, text] of await this.#read(missing)) this.#texts.set(file, text);
  }

  textOf(file: string): string {
    return this.#texts.get(file) ?? '';
  }

  /** The file's literal settings. Null if it does not parse. */
  readonly settingsOf = memoize((file: string): Setting => {
    const text = this.textOf(file);
    // `.babelrc` and its like hold JSON5, which is a JavaScript expression, or else YAML.
    const [path, content] =
      posix.extname(file) !== ''
        ? [file, text]
        : text.trimEnd().endsWith('}')
          ? ['rc.js', `(${text})`]
          : ['rc.yml', text];
    // A script that does not parse gets a warning as code.
    const warn = (_: string, problem: string): void => {
      if (!isScript(file) || this.#project.texts.has(file)) this.#project.warn(file, problem);
    };
    return readSettings({ ...this.#project, texts: new Map([[path, content]]), warn }, path);
  });

  /** What the file names, when its value is used under `keys`. Null if it cannot be read. */
  mentionsIn(file: string, keys: readonly string[]): Mention[] | null {
    return getOrCreate(this.#mentions, [file, ...keys].join('\0'), () => {
      const settings = this.settingsOf(file);
      if (settings === null) return null;
      try {
        return isScript(file) ? mentionsInScript(file, this.textOf(file), keys) : mentionsInData(settings, keys);
      } catch (error) {
        // Syntax can be shallow enough to parse, and still too deep to walk.
        if (error instanceof RangeError) return null;
        throw error;
      }
    });
  }
}

export function isScript(file: string): boolean {
  return EXTENSIONS.includes(posix.extname(file));
}

export function canHoldSettings(file: string): boolean {
  return isScript(file) || /\.(?:jsonc?|ya?ml)$|(?:^|\/)\.\w+rc$/.test(file);
}
