// Links TypeScript and JavaScript files: what each import means, and how each test is run.

import { posix } from 'node:path';
import { joinPath } from '../../../support/paths.ts';
import type { Linker, LinkInput, Program } from '../../linker.ts';
import { exportLoads, possibleLoads, topLevelLoads } from '../../linker.ts';
import type { ReadTexts } from '../../project-files.ts';
import { isRunnerConfig } from '../names.ts';
import type { TestSuites } from '../project/index.ts';
import type { Packages } from '../project/packages.ts';
import { ModuleFiles } from './files.ts';
import { ModulePaths } from './module-paths.ts';
import { Preloads } from './preloads.ts';
import { Resolver } from './resolve.ts';
import { ServedFiles } from './served-files.ts';
import { linkSettings } from './settings/index.ts';
import { TestSetup } from './test-setup.ts';

export async function link(project: LinkInput, read: ReadTexts, suites: TestSuites): Promise<Linker> {
  const { packages } = suites.repository;
  const files = new ModuleFiles(project, packages);
  const paths = new ModulePaths(packages, files);
  const settings = await linkSettings(project, read, { packages, files, paths, suites });
  const resolver = new Resolver(project, packages, files, paths, settings);
  const tests = await TestSetup.create(project, suites, (file, request) => resolver.resolve(file, request));
  const preloads = new Preloads(project, packages, files);
  const served = new ServedFiles(project, packages, files);
  const { typeUsers, frontEnds } = resolver;
  return {
    resolve: (file, request) => resolver.resolve(file, request),
    // Only a relative path with a code extension counts: `'./worker.js'`.
    resolveString(file, text) {
      const found =
        /^\..*\.[cm]?[jt]sx?$/.test(text) && !isRunnerConfig(file)
          ? files.find(joinPath(posix.dirname(file), text))
          : null;
      return found && found !== file ? [{ file: found }] : [];
    },
    implicitLoads: (file) => [
      ...(tests.targetOf(file, { isImported: false, isDeclared: false })
        ? [
            ...settings.loads.forTest(file),
            ...frontEnds.loadsForTest(file),
            ...topLevelLoads(typeUsers.declarationsFor(file)),
            ...exportLoads(preloads.of(file, tests.runnerNamesOf(file))),
          ]
        : settings.loads.forModule(file)),
      ...possibleLoads(tests.runsExportsOf(file) ? [file] : []),
      ...possibleLoads(served.for(file)),
    ],
    autoImportersOf: (file, names) => frontEnds.autoImports.usersOf(file, names),
    submodules: () => new Map(),
    moduleName: (file) => file.replace(/\.\w+$/, ''),
    usesTypes: (test) => typeUsers.usesTypes(test),
    entryPoints: declaredPrograms(packages, files),
    tests,
    unknownLoaders: settings.unknownLoaders,
    inheritedSettings: settings.inherited,
  };
}

/** The executables in each manifest's `bin`. A plain string declares one, named as the package without its scope. */
function declaredPrograms(packages: Packages, files: ModuleFiles): Program[] {
  return packages.all.flatMap(({ folder, manifest }) => {
    const { bin, name = '' } = manifest;
    const entries = typeof bin === 'string' ? [[posix.basename(name), bin] as const] : Object.entries(bin ?? {});
    return entries.flatMap(([program, path]) => {
      const file = files.findSource(joinPath(folder, path));
      return file ? [{ kind: 'program', name: program, aliases: [], entry: { file } } satisfies Program] : [];
    });
  });
}
