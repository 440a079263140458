// What an undeclared name or tag means where a tool adds the import. A file in a folder that the tool is known to search
// is a target. If there is none, any file that offers the name may be loaded, since the settings may be computed.
import { posix } from 'node:path';
import { append, lazy, memoize, reachableFrom, unique } from '../../../../support/collections.ts';
import { isWithin, joinPath } from '../../../../support/paths.ts';
import type { LinkInput } from '../../../linker.ts';
import { AUTO_COMPONENT, AUTO_IMPORT, DECLARATION_FILE, frameworkOf } from '../../names.ts';
import { type Found, LIBRARY } from '../module-paths.ts';
import type { Application } from './applications.ts';
import { ComponentNames, defaultNameOf, normalised } from './component-names.ts';

/** Resolves a specifier that is written in a file. */
export type Resolve = (file: string, specifier: string) => Found;

const USUAL_FOLDERS = ['components', 'composables', 'utils', 'stores'];
/** The keys under which the tools are given further folders. */
const FOLDER_KEYS = ['dirs', 'globs', 'storesDirs', 'components'];
/** `useCart: typeof import('./src/cart')['useCart']`, in a generated file. */
const DECLARED = /([\w$]+)['"]?: typeof import\(['"]([^'"]+)/g;

export class AutoImports {
  readonly #project: LinkInput;
  /** The innermost first. */
  readonly #applications: Application[];
  readonly #resolve: Resolve;
  /** A layer's code can get a name from the application that extends it, and the other way round. */
  readonly #hasLayers: boolean;

  constructor(project: LinkInput, applications: Application[], resolve: Resolve) {
    this.#project = project;
    this.#applications = applications.filter(({ hasAutoImports }) => hasAutoImports);
    this.#resolve = resolve;
    this.#hasLayers = hasLayers(applications);
  }

  /** `specifier` starts with `AUTO_IMPORT` or `AUTO_COMPONENT`. */
  resolve(file: string, specifier: string): Found {
    const application = this.#applicationOf(file);
    return application ? this.#foundIn(application)(specifier) : LIBRARY;
  }

  /** The files that may have got these names from the file. `*` stands for names that are not known. */
  usersOf(file: string, names: readonly string[]): string[] {
    if (this.#applications.length === 0 || this.#project.isTestCode(file)) return [];
    const { facts, mayImport } = this.#project;
    const mayBeAny = names.includes('*') && this.#isSearchedByAny(file);
    // A default export is known by its file's name, in any spelling.
    const stem = names.includes('default') && !frameworkOf(file) ? defaultNameOf(file) : null;
    const isLost = ({ specifier }: { specifier: string }): boolean =>
      specifier.startsWith(AUTO_IMPORT) && (mayBeAny || normalised(specifier.slice(AUTO_IMPORT.length)) === stem);
    const others =
      mayBeAny || stem !== null ? [...facts.keys()].filter((path) => facts.get(path)?.imports.some(isLost)) : [];
    return [...names.flatMap((name) => mayImport(AUTO_IMPORT + name)), ...others];
  }

  #applicationOf(file: string): Application | undefined {
    return this.#applications.find(({ folder }) => isWithin(file, folder));
  }

  readonly #foundIn = memoize((application: Application) =>
    memoize((specifier: string): Found => {
      const isTag = specifier.startsWith(AUTO_COMPONENT);
      const name = specifier.slice((isTag ? AUTO_COMPONENT : AUTO_IMPORT).length);
      const isSearched = this.#searches(application);
      if (name === '*')
        return { files: [], possible: (isTag ? this.#components().all : this.#modules()).filter(isSearched) };
      const { fitting, offering } = isTag ? this.#componentsNamed(name) : this.#modulesNamed(name);
      const declared = this.#declaredIn(application).get(name);
      const own = fitting.map((files) => files.filter(isSearched)).find((files) => files.length > 0);
      const ofLayers = this.#hasLayers ? fitting.flat().filter((file) => this.#isSearchedByAny(file)) : [];
      const files = own ?? ofLayers;
      const declaredFiles = declared?.flatMap(([from, module]) => filesOf(this.#resolve(from, module))) ?? [];
      const mayBeMeant = (file: string): boolean => isSearched(file) || this.#reExported(application).has(file);
      // A name that the settings take from a library needs no guess.
      const guessed = files.length > 0 ? [...fitting.flat().filter(mayBeMeant), ...ofLayers] : declared ? [] : offering;
      return { files, possible: unique([...guessed, ...declaredFiles]).filter((file) => !files.includes(file)) };
    }),
  );

  /** `fitting` has the files that are named so by a known rule, the best rule first. `offering` has every candidate. */
  #componentsNamed(tag: string): { fitting: string[][]; offering: string[] } {
    const matches = this.#components().matches(tag);
    const fitting = ['full', 'partial'].map((wanted) =>
      matches.flatMap(({ file, fit }) => (fit === wanted ? file : [])),
    );
    return { fitting, offering: matches.map(({ file }) => file) };
  }

  #modulesNamed(name: string): { fitting: string[][]; offering: string[] } {
    const exporters = this.#exporters();
    const exporting = (each: string): string[] =>
      [each, `default ${normalised(each)}`].flatMap((key) => exporters.get(key) ?? []);
    const named = exporting(name);
    // The directive `v-focus`, which is looked for as `vFocus`, may also be exported as `focus` or `Focus`.
    const [, first = '', rest = ''] = /^v([A-Z])(.*)/.exec(name) ?? [];
    const directives = first ? [first + rest, first.toLowerCase() + rest].flatMap(exporting) : [];
    return { fitting: [named], offering: [...named, ...directives, ...(exporters.get('*') ?? [])] };
  }

  /** The files whose names the searched folders pass on with `export *`. */
  readonly #reExported = memoize((application: Application): Set<string> => {
    const next = (file: string): string[] =>
      (this.#project.facts.get(file)?.starImports ?? []).flatMap((specifier) =>
        filesOf(this.#resolve(file, specifier)),
      );
    return reachableFrom(this.#modules().filter(this.#searches(application)), next);
  });

  readonly #components = lazy(
    () => new ComponentNames([...this.#project.files].filter((path) => !this.#project.isTestCode(path))),
  );

  readonly #modules = lazy(() =>
    [...this.#project.facts.keys()].filter(
      (path) => !frameworkOf(path) && !DECLARATION_FILE.test(path) && !this.#project.isTestCode(path),
    ),
  );

  /** By name. A file that does not parse may export any, and is under `*` if a tool searches its folder. */
  readonly #exporters = lazy(() => {
    const exporters = new Map<string, string[]>();
    for (const file of this.#modules()) {
      const { exports = [], problem } = this.#project.facts.get(file) ?? {};
      for (const name of unique(exports))
        append(exporters, name === 'default' ? `default ${defaultNameOf(file)}` : name, file);
      if (problem !== undefined && this.#isSearchedByAny(file)) append(exporters, '*', file);
    }
    return exporters;
  });

  #isSearchedByAny(file: string): boolean {
    return this.#applications.some((each) => this.#searches(each)(file));
  }

  /** A configured folder counts at any depth, since its path may start at the root, the source folder or an alias. */
  readonly #searches = memoize(({ folder, stringsUnder }: Application): ((file: string) => boolean) => {
    const configured = FOLDER_KEYS.flatMap(stringsUnder).map((glob) => glob.replace(/^[~@]+\/|[^/]*[*{(].*$/g, ''));
    const inner = [...USUAL_FOLDERS, ...configured].map((each) => `/${joinPath('.', `./${each}`)}/`);
    const outer = configured.filter((each) => each.includes('../')).map((each) => joinPath(folder, each));
    return (file) =>
      isWithin(file, folder)
        ? inner.some((each) => `/${file.slice(folder === '.' ? 0 : folder.length)}/`.includes(each))
        : outer.some((each) => isWithin(file, each));
  });

  /** The modules that generated files and the `imports` setting give each name, each with a file to resolve it from. */
  readonly #declaredIn = memoize(({ folder, declarations, tablesUnder }: Application) => {
    const declared = new Map<string, [from: string, module: string][]>();
    for (const [path, text] of declarations)
      for (const [, name = '', module = ''] of text.matchAll(DECLARED)) append(declared, name, [path, module]);
    const from = posix.join(folder, 'package.json');
    // `{ from: '~/cart', name: 'total', as: 'cartTotal' }`, or `{ '~/cart': [['total', 'cartTotal']] }`.
    for (const table of tablesUnder('imports'))
      for (const [key, names] of table)
        for (const module of table.get('from') ?? (/^(?:dirs|presets|imports)$/.test(key) ? [] : [key]))
          for (const name of names) append(declared, name, [from, module]);
    return declared;
  });
}

export function hasLayers(applications: readonly Application[]): boolean {
  const nuxt = applications.filter(({ isNuxt }) => isNuxt);
  const isInside = (inner: Application): boolean =>
    nuxt.some((outer) => outer !== inner && isWithin(inner.folder, outer.folder));
  return nuxt.some((each) => each.stringsUnder('extends').length > 0 || isInside(each));
}

function filesOf({ files, possible = [] }: Found): string[] {
  return [...files, ...possible];
}
