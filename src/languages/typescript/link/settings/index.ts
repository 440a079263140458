// What the settings of runners and compilers load, and how they change imports. They are read and never run.
import { posix } from 'node:path';
import { unique } from '../../../../support/collections.ts';
import type { LinkInput, UnknownLoader } from '../../../linker.ts';
import type { ReadTexts } from '../../../project-files.ts';
import type { TestSuites } from '../../project/index.ts';
import type { Packages } from '../../project/packages.ts';
import { Aliases } from '../aliases.ts';
import type { ModuleFiles } from '../files.ts';
import { type Application, readApplications } from '../front-ends/applications.ts';
import type { ModulePaths } from '../module-paths.ts';
import { readConfigurations } from './configurations.ts';
import { SettingsLoads } from './loads.ts';
import { NamedFiles } from './named-files.ts';
import { SettingsFiles } from './settings-files.ts';
import { findSources } from './sources.ts';
import { IndirectStubs } from './stubs.ts';
import { findUnknownLoaders } from './unknown-loaders.ts';

export interface Settings {
  aliases: Aliases;
  applications: Application[];
  loads: SettingsLoads;
  unknownLoaders: UnknownLoader[];
  /** Each tsconfig, and the files that it extends. */
  inherited: Set<string>;
  /** The files of the environment that a test file names in a comment. A path starts at the runner's root. */
  environment(file: string, name: string): string[];
}

export async function linkSettings(
  project: LinkInput,
  read: ReadTexts,
  modules: { packages: Packages; files: ModuleFiles; paths: ModulePaths; suites: TestSuites },
): Promise<Settings> {
  const { packages, files, paths, suites } = modules;
  const names = new NamedFiles(packages, files, paths);
  const context = { project, files: new SettingsFiles(project, read), names };
  const configurations = await readConfigurations(context, findSources(project, suites));
  const applications = await readApplications(project, read, suites);
  return {
    aliases: new Aliases(configurations, applications),
    applications,
    loads: new SettingsLoads(project, configurations, new IndirectStubs(project, packages, files)),
    unknownLoaders: findUnknownLoaders(configurations, packages),
    inherited: new Set(
      configurations.all.flatMap(({ tool, parts }) => (tool === 'tsconfig' ? parts.map(({ file }) => file) : [])),
    ),
    environment(file, name) {
      const roots = configurations.over(posix.dirname(file)).flatMap(({ parts }) => parts[0]?.folders ?? []);
      const folders = unique([...roots, ...packages.above(file).map(({ folder }) => folder)]);
      return names.named(name, 'environment', { file, folders });
    },
  };
}
