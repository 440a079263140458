// What a Python package's pyproject.toml, setup.cfg and setup.py declare.
import { posix } from 'node:path';
import { groupBy } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { ProjectFiles } from '../../project-files.ts';
import { readToml, stringsOf, type Table, tableAt } from '../../shared/toml.ts';
import { readIni } from './ini.ts';
import { listSetting, readPytestConfig } from './suites/pytest-config.ts';

/** A script or a plugin that a manifest declares: `shop = "shop.cli:main"`. */
export interface DeclaredEntryPoint {
  group: string;
  name: string;
  /** `package.module:function`. */
  reference: string;
  isProgram: boolean;
  /** The file that declares it. */
  manifest: string;
}

/** What the project files of one folder declare between them. */
export interface Manifest {
  folder: string;
  /** Folders that are put on the import path. */
  importRoots: string[];
  /** The folders of packages that are installed under another name, by that name: `package_dir = {"shop": "lib"}`. */
  renamed: Map<string, string>;
  entryPoints: DeclaredEntryPoint[];
}

/** An entry point in setup.cfg or setup.py: `shop = shop.cli:main`. */
const ENTRY_POINT = /(?:^|["'\s])([\w.-]+) *= *([A-Za-z_][\w.]*:[A-Za-z_][\w.]*)/gm;

export function readManifests(project: ProjectFiles): Manifest[] {
  return [...groupBy(project.texts.keys(), posix.dirname)].map(([folder, paths]) => {
    const path = joinPath(folder, 'pyproject.toml');
    const toml = readToml(project, path);
    const pythonPath = listSetting(readPytestConfig(project, folder), 'pythonpath');
    const packaged = [
      tableAt(toml, 'tool', 'setuptools', 'packages', 'find').where,
      tableAt(toml, 'tool', 'setuptools', 'package-dir')[''],
    ];
    return {
      folder,
      importRoots: [...pythonPath, ...packaged.flatMap(stringsOf), 'src', '.', 'lib', 'python'].map((root) =>
        joinPath(folder, root),
      ),
      renamed: renamedPackages(project, folder, toml),
      entryPoints: [
        ...tomlEntryPoints(toml, path),
        ...paths.filter((other) => /setup\.\w+$/.test(other)).flatMap((other) => setupEntryPoints(project, other)),
      ],
    };
  });
}

function iniSection({ texts }: ProjectFiles, path: string, section: string): Table {
  return tableAt(readIni(texts.get(path) ?? ''), section);
}

/** Reads setuptools' `package_dir` from pyproject.toml, setup.py and setup.cfg. */
function renamedPackages(project: ProjectFiles, folder: string, toml: object): Map<string, string> {
  const written = [
    JSON.stringify(tableAt(toml, 'tool', 'setuptools', 'package-dir')),
    /package_dir *= *\{[^}]*/.exec(project.texts.get(joinPath(folder, 'setup.py')) ?? '')?.[0],
    ...stringsOf(iniSection(project, joinPath(folder, 'setup.cfg'), 'options').package_dir),
  ].join('\n');
  // `"shop": "lib"` or `shop = lib`.
  const pairs = written.matchAll(/(?<![\w.])([A-Za-z_]\w*)["']? *[:=] *["']?([\w./-]+)/g);
  return new Map([...pairs].map(([, name = '', path = '']) => [name, joinPath(folder, path)]));
}

/** The scripts and plugins in pyproject.toml, in the standard tables and in Poetry's. */
function tomlEntryPoints(toml: object, manifest: string): DeclaredEntryPoint[] {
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
            // Drops the extras from `shop.cli:main [colour]`.
            reference: reference.split(/[\s[]/, 1)[0] ?? '',
            isProgram: group === 'console_scripts',
            manifest,
          }
        : [],
    ),
  );
}

/** Finds entry points by searching the text, since setup.py is a program and must not be run. */
function setupEntryPoints(project: ProjectFiles, manifest: string): DeclaredEntryPoint[] {
  const text = project.texts.get(manifest) ?? '';
  return [...text.matchAll(ENTRY_POINT)].map(({ 1: name = '', 2: reference = '', index }) => {
    // The group is the nearest key before the entry that opens a list: `"console_scripts": [` or `console_scripts =`.
    const group =
      [...text.slice(Math.max(index - 2000, 0), index + 1).matchAll(/([\w.]+)["']? *(?:: *\[|= *\r?$)/gm)].at(
        -1,
      )?.[1] ?? '';
    return { group, name, reference, isProgram: group.endsWith('_scripts'), manifest };
  });
}
