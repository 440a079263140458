// Where Go's tools install and write files.
import type { Toolchain } from '../language.ts';

export const toolchain: Toolchain = {
  launchers: /^(?:go|gotestsum)$/,
  programFolders: () => [],
  launchOf: () => null,
  isToolFolder: () => false,
  // `family.ts` has them, so that names such as `coverage.txt` are tried only in a repository with Go.
  coverageReports: [],
  // The module cache, where a folder's name has the version: `go/pkg/mod/github.com/google/uuid@v1.6.0/uuid.go`.
  dependencyPaths: /(?:^|\/)pkg\/mod\/[^@]+@v\d/,
  installedPrefix: null,
  importRootsOf: () => [],
  dottedTestNames: false,
  readsAreRecorded: true,
  missesEarlyReads: true,
};
