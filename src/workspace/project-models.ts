// Reads each language's project model.
import { LANGUAGES, languageOf, opaqueLanguageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import type { ProjectModel } from '../languages/project.ts';
import type { ProjectFiles } from '../languages/project-files.ts';
import { isUndecoded, WHY_UNREADABLE } from '../repo/content.ts';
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
  invalidFiles: Map<string, string>;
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
    const own = snapshot.files.filter((path) => language.files.isProjectFile(path) && !roles.isSkipped(path));
    const files: ProjectFiles = {
      files: paths,
      // A file that cannot be read is empty and not absent: a `pytest.ini` means something by being there.
      texts: new Map(own.map((path) => [path, projectTexts.get(path) ?? ''])),
      follow: (path) => followLinks(snapshot.links, path),
      packageOf: roles.packageOf,
      warn(path, problem) {
        // A manifest among the tests is often invalid on purpose. Only code has the role `test`, hence the extension.
        const isFixture = roles.roleOf(`${path}${language.files.extensions[0]}`) === 'test';
        if (!isFixture && !invalidFiles.has(path)) invalidFiles.set(path, problem);
      },
    };
    for (const [path, problem] of await findUndecoded(snapshot, own, projectTexts)) files.warn(path, problem);
    const read = (wanted: readonly string[]) =>
      readTexts(
        snapshot,
        wanted.filter((path) => paths.has(path)),
      );
    projects.set(language, { files, model: await language.readProject(files, read) });
  }
  return { projects, invalidFiles };
}

/** The problem with each of `paths` that is not wholly UTF-8 text. Code such as `setup.py` may declare an encoding. */
async function findUndecoded(
  snapshot: Snapshot,
  paths: readonly string[],
  texts: ReadonlyMap<string, string>,
): Promise<[path: string, problem: string][]> {
  const suspects = paths.filter(
    (path) => !texts.has(path) || (!languageOf(path) && isUndecoded(texts.get(path) ?? '')),
  );
  return [...(await snapshot.read(suspects))].map(([path, text]) => [
    path,
    WHY_UNREADABLE[typeof text === 'string' ? 'binary' : text.reason],
  ]);
}

/** The files that are text, by path. */
export async function readTexts(snapshot: Snapshot, paths: readonly string[]): Promise<Map<string, string>> {
  const texts = await snapshot.read(paths);
  return new Map([...texts].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}
