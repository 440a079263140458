// Links Rust files: crates, the module tree, macros, and how each test is run.

import { memoize, unique } from '../../../support/collections.ts';
import type { Linker, LinkInput, Program } from '../../linker.ts';
import { possibleLoads, topLevelLoads } from '../../linker.ts';
import type { CargoProject } from '../project/cargo-project.ts';
import { type Crate, identifier, type Package } from '../project/types.ts';
import { requestOf, specifierOf } from '../specifiers.ts';
import { ModuleTree } from './module-tree.ts';
import { indexMacros, resolve } from './resolve.ts';
import { TestSetup } from './test-setup.ts';

export function link(project: LinkInput, cargo: CargoProject): Linker {
  const { packages, crates } = cargo;
  const tree = new ModuleTree(project, crates);
  const index = { project, packages, tree, macros: indexMacros(project) };
  const tests = new TestSetup(project, cargo, tree, index.macros);
  const filesWhere = (test: (crate: Crate) => boolean): string[] =>
    tree.files.filter((file) => tree.modulesOf(file).some(({ crate }) => test(crate)));
  // The files that can affect a package although none of its modules refers to them.
  const compileTimeFiles = memoize((owner: Package) => [
    ...filesWhere((crate) => runsInCompiler(crate, owner)),
    // A file that we find no `mod` for may still be part of the crate, if a macro declares it.
    ...[...project.facts.keys()].filter(
      (file) => tree.modulesOf(file).length === 0 && project.packageOf(file) === owner.folder && project.isSource(file),
    ),
  ]);
  // A test is compiled with the whole of its crate, and a crate with those that it depends on.
  const compiledWith = (file: string, crate: Crate): string[] => {
    if (crate.root === file) return cargo.librariesOf(crate).map(({ root }) => root);
    return tests.holdsTests(file) ? [crate.root] : [];
  };
  const possiblyLoadedWith = (file: string): string[] =>
    usesTrybuild(project, file)
      ? [...project.facts.keys()].filter((other) => project.packageOf(other) === project.packageOf(file))
      : tree.modulesOf(file).flatMap(({ crate }) => (crate.root === file ? compileTimeFiles(crate.package) : []));
  const nativeLibraries = filesWhere((crate) => crate.kind === 'lib' && crate.package.native);
  return {
    resolve: (file, { specifier }) => resolve(index, file, requestOf(specifier)),
    resolveString: () => [],
    implicitLoads: (file) => [
      ...topLevelLoads(unique(tree.modulesOf(file).flatMap(({ crate }) => compiledWith(file, crate)))),
      ...possibleLoads(possiblyLoadedWith(file)),
    ],
    submodules: () => new Map(),
    moduleName: (file) =>
      tree.modulesOf(file).map(({ crate, path }) => [identifier(crate.name), ...path].join('::'))[0] ?? file,
    entryPoints: [
      ...crates.filter(({ kind }) => kind === 'bin').map(programOf),
      ...nativeLibraries.map((file) => ({ kind: 'native_library', file }) as const),
    ],
    tests,
    unknownLoaders: [],
  };
}

export function findTestOnlyFiles(project: LinkInput, { crates }: CargoProject): string[] {
  const tree = new ModuleTree(project, crates);
  return tree.files.filter((file) => tree.modulesOf(file).every(({ testOnly }) => testOnly));
}

/** Cargo gives an integration test the path of each binary in a variable: `env!("CARGO_BIN_EXE_xsv")`. */
function programOf({ name, root }: Crate): Program {
  return { kind: 'program', name, aliases: [`CARGO_BIN_EXE_${name}`], entry: { file: root, members: ['main'] } };
}

/** A test that uses trybuild compiles and runs files that belong to no crate: `t.compile_fail("tests/ui/*.rs")`. */
function usesTrybuild({ facts }: LinkInput, file: string): boolean {
  return (
    facts.get(file)?.imports.some(({ specifier }) => specifier === specifierOf({ kind: 'extern', name: 'trybuild' })) ??
    false
  );
}

/** Whether the crate runs while `user` is compiled: it is its build script, or a procedural macro that it can use. */
function runsInCompiler(crate: Crate, user: Package): boolean {
  if (crate.kind === 'build') return crate.package === user;
  return (
    crate.kind === 'lib' &&
    crate.package.procMacro &&
    (crate.package === user || user.dependencies.some(({ packageName }) => packageName === crate.package.name))
  );
}
