// The project model of a repository's Go code.
import type { ProjectModel } from '../project.ts';
import type { ProjectFiles, ReadTexts } from '../project-files.ts';
import { link } from './link/index.ts';
import { readGoProject } from './project/go-project.ts';

export async function readModel(files: ProjectFiles, read: ReadTexts): Promise<ProjectModel> {
  const project = await readGoProject(files, read);
  // The names of Go's test files are fixed, so no runner's rules add to them.
  return { isTestFile: () => false, link: async (input) => link(input, project) };
}
