// The aliases that SvelteKit and Nuxt define. They write them to a tsconfig that is not committed.
import { joinPath } from '../../../../support/paths.ts';
import type { Alias } from '../settings/tsconfig.ts';
import { type Application, sourceFoldersOf } from './applications.ts';

export function aliasesOfApplication(application: Application): Alias[] {
  const { folder, isNuxt, isSvelteKit, stringsUnder, tablesUnder } = application;
  const inRoot = (paths: string[]): string[] => paths.map((path) => joinPath(folder, path));
  const configured = tablesUnder('alias').flatMap((table) => [...table]);
  const kit = [['$lib', [...stringsUnder('lib'), 'src/lib']] as const, ...configured];
  const sources = sourceFoldersOf(application);
  const nuxt: [string, string[]][] = [
    ['~', sources],
    ['@', sources],
    ['~~', [folder]],
    ['@@', [folder]],
    ...['shared', 'server', 'layers'].map((name): [string, string[]] => [`#${name}`, inRoot([name])]),
  ];
  const folders = [
    ...(isSvelteKit ? kit.map(([name, paths]) => [name, inRoot([...paths])] as const) : []),
    ...(isNuxt ? nuxt : []),
  ];
  return folders.flatMap(([name, targets]) =>
    name.endsWith('/*')
      ? { pattern: name, targets }
      : [
          { pattern: name, targets },
          { pattern: `${name}/*`, targets: targets.map((target) => `${target}/*`) },
        ],
  );
}
