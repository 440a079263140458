// Resolves a Rust file's requests: for a module, an included file, a crate or a macro.

import { posix } from 'node:path';
import { append } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { LinkInput, Resolution, Target } from '../../linker.ts';
import { topLevelLoads } from '../../linker.ts';
import { type Crate, identifier, type Package } from '../project/types.ts';
import type { Request } from '../specifiers.ts';
import type { ModuleTree } from './module-tree.ts';

interface CrateIndex {
  project: LinkInput;
  packages: Package[];
  tree: ModuleTree;
  macros: Map<string, Target[]>;
}

export function resolve(index: CrateIndex, file: string, request: Request): Resolution {
  const { project, tree } = index;
  switch (request.kind) {
    case 'mod':
      return loadOf(project, tree.fileOf(file, request));
    case 'include':
      return loadOf(project, project.follow(joinPath(posix.dirname(file), request.path)));
    case 'crate':
      return { targets: tree.modulesOf(file).map(({ crate }) => ({ file: crate.root })), loads: [] };
    case 'super':
      return {
        targets: tree.modulesOf(file).flatMap(({ ancestors }) => ancestors.at(-request.levels) ?? []),
        loads: [],
      };
    case 'extern': {
      const root = libraryNamed(index, file, request.name)?.root;
      return root
        ? { targets: [{ file: root }], loads: topLevelLoads(root === file ? [] : [root]) }
        : { targets: [], loads: [] };
    }
    case 'macro':
      return { targets: macrosNamed(index, file, request.name), loads: [] };
  }
}

function loadOf({ files }: LinkInput, file: string | undefined): Resolution {
  return file && files.has(file) ? { targets: [{ file }], loads: topLevelLoads([file]) } : { targets: [], loads: [] };
}

/** The repository's library that `name::` refers to in the file: a dependency of its package, or that package's own. */
function libraryNamed({ project, packages, tree }: CrateIndex, file: string, name: string): Crate | undefined {
  const own =
    tree.modulesOf(file)[0]?.crate.package ?? packages.find(({ folder }) => folder === project.packageOf(file));
  const packageName = own?.dependencies.find(({ key }) => identifier(key) === name)?.packageName;
  const matches = (library: Crate): boolean =>
    packageName
      ? library.package.name === packageName
      : library.name === name && (library.package === own || usesPackage(own, library.package));
  return packages.flatMap(({ crates }) => crates.filter(({ kind }) => kind === 'lib')).find(matches);
}

function usesPackage(user: Package | undefined, used: Package): boolean {
  return user?.dependencies.some(({ packageName }) => packageName === used.name) ?? false;
}

/**
 * The definitions of `name!` in the file. If there are none, those in its crates, and then those in any non-test code.
 */
function macrosNamed({ project, tree, macros }: CrateIndex, file: string, name: string): Target[] {
  const all = macros.get(name) ?? [];
  const inFile = all.filter((macro) => macro.file === file);
  if (inFile.length > 0) return inFile;
  const crates = tree.modulesOf(file).map(({ crate }) => crate);
  const inCrate = all.filter((macro) => tree.modulesOf(macro.file).some(({ crate }) => crates.includes(crate)));
  return inCrate.length > 0 ? inCrate : all.filter((macro) => !project.isTestCode(macro.file));
}

/** Every `macro_rules!` definition, by its name without the `!`. */
export function indexMacros({ facts }: LinkInput): Map<string, Target[]> {
  const macros = new Map<string, Target[]>();
  for (const [file, { units }] of facts) {
    units.forEach(({ kind, name }, unit) => {
      if (kind === 'variable' && name.endsWith('!')) append(macros, name.slice(0, -1), { file, unit });
    });
  }
  return macros;
}
