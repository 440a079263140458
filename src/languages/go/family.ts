// How Go's cover profile names and measures files.
import { foldersAbove, joinPath, relativeTo } from '../../support/paths.ts';
import { type Family, SLASH_COMMENT } from '../family.ts';
import { argumentsOf, parseModFile } from './project/mod-file.ts';

const FUNCTION = /^func\b|\bfunc\(.*\{/m;

export const goFamily: Family = {
  languages: { Go: 'go' },
  manifest: /^go\.mod$/,
  // `go test` has no default, so these are common names.
  reports: [['coverage.out', 'cover.out', 'coverage.txt', 'c.out', 'profile.cov']],
  howToMeasure: 'For Go, run "go test -coverpkg=./... -coverprofile=coverage.out ./...".',
  comment: SLASH_COMMENT,
  isUsuallyUnmeasured: (_, text) => !FUNCTION.test(text),
  qualifiedPathOf(path, read) {
    for (const folder of foldersAbove(path)) {
      const text = read(joinPath(folder, 'go.mod'));
      if (text === null) continue;
      const module = argumentsOf(parseModFile(text), 'module')[0]?.[0];
      return module === undefined ? null : `${module}/${relativeTo(folder, path)}`;
    }
    return null;
  },
};
