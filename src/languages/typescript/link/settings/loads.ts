// What settings load: any tracked file or workspace package that they name.
import { posix } from 'node:path';
import { memoize, unique } from '../../../../support/collections.ts';
import { isWithin } from '../../../../support/paths.ts';
import { exportLoads, type LinkInput, type Load, topLevelLoads } from '../../../linker.ts';
import { frameworkOf } from '../../names.ts';
import { type Configuration, type Configurations, isProject } from './configurations.ts';
import type { IndirectStubs } from './stubs.ts';

export class SettingsLoads {
  readonly #project: LinkInput;
  readonly #configurations: Configurations;
  readonly #stubs: IndirectStubs;

  constructor(project: LinkInput, configurations: Configurations, stubs: IndirectStubs) {
    this.#project = project;
    this.#configurations = configurations;
    this.#stubs = stubs;
  }

  /** What runners and compilers load for a test file. */
  forTest(file: string): Load[] {
    return this.#forTestsIn(posix.dirname(file));
  }

  /** What compilers load for any other file. Tests in other packages depend on it by importing the file. */
  forModule(file: string): Load[] {
    const folder = posix.dirname(file);
    return frameworkOf(file)
      ? [...this.#forModulesIn(folder), ...this.#forComponentsIn(folder)]
      : this.#forModulesIn(folder);
  }

  readonly #forTestsIn = memoize((folder: string) => this.#loadsOf(this.#configurations.over(folder)));

  // Every test already loads what applies to the whole repository.
  readonly #forModulesIn = memoize((folder: string) =>
    this.#loadsOf(this.#configurations.over(folder).filter((each) => each.tool !== 'runner' && each.folder !== '.')),
  );

  /** A compiler cannot run a component that its settings name, such as a layout. It can add it to other components. */
  readonly #forComponentsIn = memoize((folder: string) => {
    const compilers = this.#configurations.over(folder).filter(({ tool }) => tool === 'compiler');
    return exportLoads(unique(compilers.flatMap(this.#filesOf)).filter(frameworkOf));
  });

  #loadsOf(configurations: Configuration[]): Load[] {
    const loadedBy = (each: Configuration): string[] =>
      this.#filesOf(each).filter((file) => each.tool !== 'compiler' || !frameworkOf(file));
    const files = unique(configurations.flatMap(loadedBy));
    const isCode = (file: string): boolean => this.#project.facts.has(file);
    return [...exportLoads(files.filter(isCode)), ...topLevelLoads(files.filter((file) => !isCode(file)))];
  }

  readonly #filesOf = memoize((configuration: Configuration): string[] => {
    const { file, folder, parts } = configuration;
    const mentions = parts.flatMap((part) => part.mentions ?? []);
    const named = mentions.flatMap((mention) => (mention.kind === 'name' && !isProject(mention) ? mention.files : []));
    const { facts, packageOf } = this.#project;
    return [
      // A change to a data file of settings selects its own package by another rule.
      ...(facts.has(file) || !isWithin(folder, packageOf(file)) ? [file] : []),
      ...named.filter((each) => posix.basename(each) !== 'package.json'),
      ...(mentions.some(({ kind }) => kind === 'computed') ? this.#namedLikeSetup(folder) : []),
      ...this.#stubs.of(configuration),
    ];
  });

  #namedLikeSetup(folder: string): string[] {
    return [...this.#project.facts.keys()].filter(
      (file) => isWithin(file, folder) && /setup/i.test(posix.basename(file)),
    );
  }
}
