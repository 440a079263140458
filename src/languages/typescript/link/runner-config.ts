// Which folders configure which runner.
import { posix } from 'node:path';
import { append } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { LinkInput } from '../../linker.ts';
import { isRunnerConfig } from '../names.ts';
import type { Packages } from '../project/packages.ts';

export interface RunnerConfig {
  /** `vite` only configures a runner where vitest is a dependency. */
  runner: string;
  file: string;
}

export class RunnerConfigs {
  readonly #byFolder = new Map<string, RunnerConfig[]>();

  constructor(project: LinkInput, packages: Packages) {
    for (const file of [...project.texts.keys()].filter(isRunnerConfig)) {
      const runner = /vitest|vite|jest|playwright|mocha/.exec(posix.basename(file))?.[0] ?? '';
      this.#add(runner, file);
    }
    for (const { folder, manifest } of packages.all) {
      for (const runner of ['jest', 'mocha'] as const) {
        if (manifest[runner]) this.#add(runner, joinPath(folder, 'package.json'));
      }
    }
  }

  at(folder: string): RunnerConfig[] {
    return this.#byFolder.get(folder) ?? [];
  }

  above(file: string): RunnerConfig[] {
    return foldersAbove(file).flatMap((folder) => this.at(folder));
  }

  #add(runner: string, file: string): void {
    append(this.#byFolder, posix.dirname(file), { runner, file });
  }
}
