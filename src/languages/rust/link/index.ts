// Links Rust files: crates, the module tree, macros, and how each test is run.
import { posix } from 'node:path';
import { append, memoize, unique } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import type { Linker, Project, Resolution, Target } from '../../language.ts';
import { type Request, requestOf, specifierOf } from '../specifiers.ts';
import { type Crate, identifier, type Package, readPackages } from './cargo.ts';
import { ModuleTree } from './module-tree.ts';
import { TestSetup } from './test-setup.ts';

interface Repository {
  project: Project;
  packages: Package[];
  tree: ModuleTree;
  macros: Map<string, Target[]>;
}

export function link(project: Project): Linker {
  const packages = readPackages(project);
  const crates = packages.flatMap((own) => own.crates);
  const tree = new ModuleTree(project, crates);
  const repository = { project, packages, tree, macros: indexMacros(project) };
  const tests = new TestSetup(project, tree, repository.macros);
  const filesWhere = (test: (crate: Crate) => boolean): string[] =>
    tree.files.filter((file) => tree.placesOf(file).some(({ crate }) => test(crate)));
  const compileTime = memoize((own: Package) => [
    ...filesWhere((crate) => runsInCompiler(crate, own)),
    // A file that no `mod` leads to may be declared in a way that we cannot see, as by a macro.
    ...[...project.facts.keys()].filter(
      (file) => tree.placesOf(file).length === 0 && project.packageOf(file) === own.folder && project.isSource(file),
    ),
  ]);
  return {
    resolve: (file, { specifier }) => resolve(repository, file, requestOf(specifier)),
    // A test is compiled with the whole of its crate, and a crate with those that it depends on.
    preloads: (file) =>
      unique(
        tree
          .placesOf(file)
          .flatMap(({ crate }) =>
            crate.root === file
              ? librariesOf(crate, packages).map(({ root }) => root)
              : tests.holdsTests(file)
                ? crate.root
                : [],
          ),
      ),
    doubts: (file) =>
      compilesSamples(project, file)
        ? [...project.facts.keys()].filter((other) => project.packageOf(other) === project.packageOf(file))
        : tree.placesOf(file).flatMap(({ crate }) => (crate.root === file ? compileTime(crate.package) : [])),
    testTarget: (file) => tests.target(file),
    submodules: () => new Map(),
    moduleName: (file) =>
      tree.placesOf(file).map(({ crate, path }) => [identifier(crate.name), ...path].join('::'))[0] ?? file,
    programs: crates
      .filter(({ kind }) => kind === 'bin')
      .map(({ name, root }) => ({ name, entry: { file: root, members: ['main'] } })),
    named: () => [],
    ambientNames: new Set(),
    nativeLibraries: filesWhere((crate) => crate.kind === 'lib' && crate.package.native),
    testOnly: new Set(tree.files.filter((file) => tree.placesOf(file).every(({ testOnly }) => testOnly))),
  };
}

function resolve({ project, packages, tree, macros }: Repository, file: string, request: Request): Resolution {
  const places = tree.placesOf(file);
  switch (request.kind) {
    case 'mod':
    case 'include': {
      const found =
        request.kind === 'mod'
          ? tree.fileOf(file, request)
          : project.follow(joinPath(posix.dirname(file), request.path));
      return found && project.files.has(found) ? { targets: [{ file: found }], loads: [found] } : { targets: [] };
    }
    case 'crate':
      return { targets: places.map(({ crate }) => ({ file: crate.root })) };
    case 'super':
      return { targets: places.flatMap(({ ancestors }) => ancestors.at(-request.levels) ?? []) };
    case 'extern': {
      const own = places[0]?.crate.package ?? packages.find(({ folder }) => folder === project.packageOf(file));
      const wanted = own?.dependencies.get(request.name);
      const libraries = packages.flatMap((other) => other.crates.filter(({ kind }) => kind === 'lib'));
      const isMeant = (library: Crate): boolean =>
        wanted
          ? library.package.name === wanted
          : library.name === request.name && (library.package === own || usesPackage(own, library.package));
      const root = libraries.find(isMeant)?.root;
      return root ? { targets: [{ file: root }], loads: root === file ? [] : [root] } : { targets: [] };
    }
    case 'macro': {
      const all = macros.get(request.name) ?? [];
      const inFile = all.filter((macro) => macro.file === file);
      const inCrate = all.filter((macro) =>
        tree.placesOf(macro.file).some(({ crate }) => places.some((place) => place.crate === crate)),
      );
      return {
        targets:
          inFile.length > 0
            ? inFile
            : inCrate.length > 0
              ? inCrate
              : all.filter((macro) => !project.isTestCode(macro.file)),
      };
    }
  }
}

/** trybuild compiles and runs files that belong to no crate. */
function compilesSamples({ facts }: Project, file: string): boolean {
  return (
    facts.get(file)?.imports.some(({ specifier }) => specifier === specifierOf({ kind: 'extern', name: 'trybuild' })) ??
    false
  );
}

function usesPackage(user: Package | undefined, used: Package): boolean {
  return user?.dependencies.has(identifier(used.name)) ?? false;
}

function librariesOf(crate: Crate, packages: Package[]): Crate[] {
  const names = new Set(crate.package.dependencies.values());
  const used = packages.filter((other) => other === crate.package || names.has(other.name));
  return used.flatMap(({ crates }) => crates.filter((other) => other.kind === 'lib' && other !== crate));
}

/** A build script or a procedural macro shapes the crates that use it, through calls that the compiler makes. */
function runsInCompiler(crate: Crate, user: Package): boolean {
  if (crate.kind === 'build') return crate.package === user;
  return (
    crate.kind === 'lib' &&
    crate.package.procMacro &&
    (crate.package === user || [...user.dependencies.values()].includes(crate.package.name))
  );
}

function indexMacros({ facts }: Project): Map<string, Target[]> {
  const macros = new Map<string, Target[]>();
  for (const [file, { units }] of facts) {
    units.forEach(({ kind, name }, unit) => {
      if (kind === 'variable' && name.endsWith('!')) append(macros, name.slice(0, -1), { file, unit });
    });
  }
  return macros;
}
