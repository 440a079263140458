// Reads each language's project model.
import { LANGUAGES, languageOf, opaqueLanguageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import type { ProjectModel } from '../languages/project.ts';
import type { ProjectFiles } from '../languages/project-files.ts';
import type { Snapshot } from '../repo/types.ts';
import type { FileRoles } from './file-roles.ts';
import { followLinks } from './symbolic-links.ts';

export interface Project {
  files: ProjectFiles;
  model: ProjectModel;
}

export interface Projects {
  /** One for each language that the repository has files of. */
  projects: ReadonlyMap<Language, Project>;
  /** The problem with each project file that does not parse. Some are read on demand, so it grows while linking. */
  invalidFiles: ReadonlyMap<string, string>;
}

/** `roles` are those that conventions and our configuration give, since the runners' rules are not known yet. */
export async function readProjects(
  snapshot: Snapshot,
  roles: FileRoles,
  projectTexts: ReadonlyMap<string, string>,
): Promise<Projects> {
  const paths = new Set(snapshot.files);
  const present = new Set(snapshot.files.map((path) => languageOf(path) ?? opaqueLanguageOf(path)));
  const projects = new Map<Language, Project>();
  const invalidFiles = new Map<string, string>();
  for (const language of LANGUAGES.filter((each) => present.has(each))) {
    const files: ProjectFiles = {
      files: paths,
      texts: new Map([...projectTexts].filter(([path]) => language.files.isProjectFile(path))),
      follow: (path) => followLinks(snapshot.links, path),
      packageOf: roles.packageOf,
      warn(path, problem) {
        // A manifest among the tests is often invalid on purpose. Only code has the role `test`, hence the extension.
        const isFixture = roles.roleOf(`${path}${language.files.extensions[0]}`) === 'test';
        if (!isFixture && !invalidFiles.has(path)) invalidFiles.set(path, problem);
      },
    };
    const read = (wanted: readonly string[]) =>
      readTexts(
        snapshot,
        wanted.filter((path) => paths.has(path)),
      );
    projects.set(language, { files, model: await language.readProject(files, read) });
  }
  return { projects, invalidFiles };
}

/** The files that are text, by path. */
export async function readTexts(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, string>> {
  const texts = await snapshot.read(paths);
  return new Map([...texts].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}
