// What the names of files and folders mean in a Cargo project.
import type { FileConventions } from '../language.ts';

export const files: FileConventions = {
  extensions: ['.rs'],
  opaqueExtensions: [],
  manifests: ['Cargo.toml'],
  folderModules: ['mod', 'lib', 'main'],
  testFolders: [],
  isProjectFile: (path) => /(?:^|\/)Cargo\.toml$/.test(path),
  isCopy: () => false,
  hintsIn: () => [],
  roleOf: (path) => (path === 'build.rs' ? 'excluded' : null),
  // Unit tests are written in the file that they test.
  testFileFor: (source) => source,
  templates: null,
  snapshots: null,
};
