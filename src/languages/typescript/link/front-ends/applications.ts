// What the settings of Nuxt, SvelteKit and the auto-import plugins say. They are read and never run.
import { posix } from 'node:path';
import type * as t from '@babel/types';
import { groupBy, reachableFrom, unique } from '../../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../../support/paths.ts';
import type { ProjectFiles, ReadTexts } from '../../../project-files.ts';
import { parseProgram } from '../../parse.ts';
import { findNuxtRoots } from '../../project/front-ends.ts';
import type { TestSuites } from '../../project/index.ts';
import { childrenOf, keyName } from '../../syntax.ts';
import { ScriptValues } from '../settings/script-values.ts';

/** A folder whose code is built by one of those tools. */
export interface Application {
  folder: string;
  isNuxt: boolean;
  isSvelteKit: boolean;
  hasAutoImports: boolean;
  /** The strings under a key of its settings, at any depth. */
  stringsUnder(key: string): string[];
  /** The object literals under a key of its settings, at any depth, each as the strings under its own keys. */
  tablesUnder(key: string): Map<string, string[]>[];
  /** Only the outermost of each key's literals. */
  tablesAt(key: string): Map<string, string[]>[];
  /** The generated files that list its auto-imports, if they are committed: `components.d.ts`. */
  declarations: Map<string, string>;
}

const SETTINGS = /^(?:nuxt|svelte|vite|vitest|vue|astro|webpack|quasar)\.(?:[\w-]+\.)?config\.[cm]?[jt]s$/;
const DECLARATIONS = /(?:^|\/)(?:auto-?)?(?:imports?|components)\.d\.ts$/;

/** The innermost come first. */
export async function readApplications(
  project: ProjectFiles,
  read: ReadTexts,
  suites: TestSuites,
): Promise<Application[]> {
  const { autoImportRoots, repository } = suites;
  const kits = repository.packages.all.flatMap(({ folder, dependencies }) =>
    dependencies.has('@sveltejs/kit') ? folder : [],
  );
  const folders = unique([...autoImportRoots, ...kits]).sort((a, b) => foldersAbove(b).length - foldersAbove(a).length);
  if (folders.length === 0) return [];
  const nuxtRoots = findNuxtRoots(project, repository.packages);
  const paths = [...project.files];
  const settingsIn = groupBy(
    paths.filter((path) => SETTINGS.test(posix.basename(path))),
    posix.dirname,
  );
  const declarationsIn = groupBy(
    paths.filter((path) => DECLARATIONS.test(path)),
    project.packageOf,
  );
  const applications: Application[] = [];
  for (const folder of folders) {
    const settings = [...(await read(settingsIn.get(folder) ?? []))].flatMap(([path, text]) => settingsOf(path, text));
    const under = (key: string): Setting[] => settings.filter((each) => each.key === key);
    applications.push({
      folder,
      isNuxt: nuxtRoots.includes(folder),
      isSvelteKit: kits.includes(folder),
      hasAutoImports: autoImportRoots.includes(folder),
      stringsUnder: (key) => under(key).flatMap(({ values, node }) => stringsIn(values, node)),
      tablesUnder: (key) => under(key).flatMap(tablesIn),
      tablesAt: (key) => under(key).flatMap((setting) => tablesIn(setting).slice(0, 1)),
      declarations: new Map(await read(declarationsIn.get(folder) ?? [])),
    });
  }
  return applications;
}

/** The folders that `~` may mean in Nuxt. */
export function sourceFoldersOf({ folder, stringsUnder }: Application): string[] {
  return unique([...stringsUnder('srcDir'), 'app', '.'].map((each) => joinPath(folder, each)));
}

interface Setting {
  key: string;
  node: t.Node;
  values: ScriptValues;
}

/** A file that does not parse has none. It gets a warning as code. */
function settingsOf(path: string, text: string): Setting[] {
  try {
    const { program } = parseProgram(path, text);
    const values = new ScriptValues(program);
    return [...reachableFrom<t.Node>([program], childrenOf)].flatMap((node) =>
      node.type === 'ObjectProperty' ? { key: keyName(node.key, node.computed) ?? '', node: node.value, values } : [],
    );
  } catch {
    return [];
  }
}

function tablesIn({ node, values }: Setting): Map<string, string[]>[] {
  const literals = partsOf(values, node).filter((part) => part.type === 'ObjectExpression');
  return literals.map(({ properties }) => {
    const plain = properties.filter((property) => property.type === 'ObjectProperty');
    return new Map(plain.map(({ key, computed, value }) => [keyName(key, computed) ?? '', stringsIn(values, value)]));
  });
}

function stringsIn(values: ScriptValues, node: t.Node): string[] {
  return partsOf(values, node).flatMap((part) => values.textOf(part) ?? []);
}

/** The nodes of a value, down to its strings and paths, and through the constants that it names. */
function partsOf(values: ScriptValues, value: t.Node): t.Node[] {
  const next = (node: t.Node): t.Node[] => {
    if (values.textOf(node) !== null) return [];
    const declared = node.type === 'Identifier' ? values.declarationOf(node.name) : undefined;
    return typeof declared === 'object' ? [declared] : node.type === 'ObjectProperty' ? [node.value] : childrenOf(node);
  };
  return [...reachableFrom([value], next)];
}
