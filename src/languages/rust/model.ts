// The project model of a repository's Rust code.
import { groupBy } from '../../support/collections.ts';
import type { ProjectModel } from '../project.ts';
import type { ProjectFiles, ReadTexts } from '../project-files.ts';
import { findTestOnlyFiles, link } from './link/index.ts';
import { readCargoProject } from './project/cargo-project.ts';
import type { Crate } from './project/types.ts';

export async function readModel(files: ProjectFiles, read: ReadTexts): Promise<ProjectModel> {
  const cargo = await readCargoProject(files, read);
  // A `[[test]]` can be in any folder. With `harness = false`, a tested example or benchmark is a test program too.
  const isTestProgram = ({ kind, tested, harness }: Crate): boolean =>
    kind === 'test' || ((kind === 'example' || kind === 'bench') && tested && !harness);
  const byRoot = groupBy(cargo.crates, ({ root }) => root);
  return {
    isTestFile: (path) => byRoot.get(path)?.every(isTestProgram) ?? false,
    findTestOnlyFiles: (input) => findTestOnlyFiles(input, cargo),
    link: async (input) => link(input, cargo),
  };
}
