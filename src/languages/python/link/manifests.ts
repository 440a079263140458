// What a Python package's pyproject.toml, setup.cfg, setup.py and pytest settings declare.
import { posix } from 'node:path';
import { groupBy } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { Project } from '../../linker.ts';
import { readToml, stringsOf, tableAt } from '../../shared/toml.ts';

export interface EntryPoint {
  group: string;
  name: string;
  /** `package.module:function`. */
  reference: string;
  isProgram: boolean;
  /** The file that declares it. */
  manifest: string;
}

export interface Manifest {
  folder: string;
  /** Folders that are put on the import path. */
  importRoots: string[];
  /** Packages that are installed under another name than their folder's, by that name. */
  renamed: Map<string, string>;
  entryPoints: EntryPoint[];
  usesPytest: boolean;
  /** From pytest's settings: `addopts`, `usefixtures`, and whether they rename what counts as a test. */
  options: string[];
  usedFixtures: string[];
  renamesTests: boolean;
  /** pytest's `python_files`. */
  testGlobs: string[];
}

/** In setup.cfg and setup.py alike, an entry point reads `name = module:function`. */
const ENTRY_POINT = /(?:^|["'\s])([\w.-]+) *= *([A-Za-z_][\w.]*:[A-Za-z_][\w.]*)/gm;

export function readManifests(project: Project): Manifest[] {
  return [...groupBy(project.texts.keys(), posix.dirname)].map(([folder, paths]) => {
    const path = joinPath(folder, 'pyproject.toml');
    const toml = readToml(project, path);
    const pytest = { ...tableAt(toml, 'tool', 'pytest'), ...tableAt(toml, 'tool', 'pytest', 'ini_options') };
    const ini = paths
      .filter((other) => /\.(?:ini|cfg)$/.test(other))
      .map((other) => project.texts.get(other))
      .join('\n');
    const setting = (key: string): string[] =>
      [...stringsOf(pytest[key]), iniValue(ini, key)].flatMap((text) => text.split(/\s+/)).filter(Boolean);
    const packaged = [
      tableAt(toml, 'tool', 'setuptools', 'packages', 'find').where,
      tableAt(toml, 'tool', 'setuptools', 'package-dir')[''],
    ];
    return {
      folder,
      importRoots: [...setting('pythonpath'), ...packaged.flatMap(stringsOf), 'src', '.', 'lib', 'python'].map((root) =>
        joinPath(folder, root),
      ),
      renamed: renamedPackages(project, folder, toml, ini),
      entryPoints: [
        ...tomlEntryPoints(toml, path),
        ...paths.filter((other) => /setup\.\w+$/.test(other)).flatMap((other) => setupEntryPoints(project, other)),
      ],
      usesPytest: paths.some((other) => other.includes('pytest') || /\bpytest\b/.test(project.texts.get(other) ?? '')),
      options: setting('addopts'),
      usedFixtures: setting('usefixtures'),
      renamesTests: setting('python_functions').length + setting('python_classes').length > 0,
      testGlobs: setting('python_files'),
    };
  });
}

/** setuptools' `package_dir`, from any of its three files. */
function renamedPackages({ texts }: Project, folder: string, toml: object, ini: string): Map<string, string> {
  const written = [
    JSON.stringify(tableAt(toml, 'tool', 'setuptools', 'package-dir')),
    /package_dir *= *\{[^}]*/.exec(texts.get(joinPath(folder, 'setup.py')) ?? '')?.[0],
    iniValue(ini, 'package_dir'),
  ].join('\n');
  const pairs = written.matchAll(/(?<![\w.])([A-Za-z_]\w*)["']? *[:=] *["']?([\w./-]+)/g);
  return new Map([...pairs].map(([, name = '', path = '']) => [name, joinPath(folder, path)]));
}

function tomlEntryPoints(toml: object, manifest: string): EntryPoint[] {
  const groups = {
    console_scripts: {
      ...tableAt(toml, 'project', 'scripts'),
      ...tableAt(toml, 'project', 'gui-scripts'),
      ...tableAt(toml, 'tool', 'poetry', 'scripts'),
    },
    ...tableAt(toml, 'project', 'entry-points'),
    ...tableAt(toml, 'tool', 'poetry', 'plugins'),
  };
  return Object.keys(groups).flatMap((group) =>
    Object.entries(tableAt(groups, group)).flatMap(([name, reference]) =>
      typeof reference === 'string'
        ? {
            group,
            name,
            reference: reference.split(/[\s[]/, 1)[0] ?? '',
            isProgram: group === 'console_scripts',
            manifest,
          }
        : [],
    ),
  );
}

function setupEntryPoints(project: Project, manifest: string): EntryPoint[] {
  const text = project.texts.get(manifest) ?? '';
  return [...text.matchAll(ENTRY_POINT)].map(({ 1: name = '', 2: reference = '', index }) => {
    // The group is the last key before the entry that has a list for its value.
    const group =
      [...text.slice(Math.max(index - 2000, 0), index + 1).matchAll(/([\w.]+)["']? *(?:: *\[|= *\r?$)/gm)].at(
        -1,
      )?.[1] ?? '';
    return { group, name, reference, isProgram: group.endsWith('_scripts'), manifest };
  });
}

/** A value runs on over indented lines. */
function iniValue(text: string, key: string): string {
  return new RegExp(`^${key} *[=:](.*(?:\\r?\\n[ \\t]+.*)*)`, 'm').exec(text)?.[1] ?? '';
}
