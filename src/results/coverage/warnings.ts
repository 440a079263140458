// What to tell the user when a report's paths cannot be matched.
import { posix } from 'node:path';
import type { Warning } from '../../schema/common.ts';
import { at, groupBy } from '../../support/collections.ts';
import { pluralise, shortList } from '../../support/words.ts';

const SOURCE_ROOT_HINT = 'Set the source root to the folder that its paths start from.';

/**
 * Quotes one path of the report and one of the repository, with the same base name if possible, to show the difference.
 */
export function noMatch(report: string, paths: readonly string[], files: readonly string[]): Warning {
  const byName = groupBy(files, (file) => posix.basename(file));
  const reportPath = paths.find((path) => byName.has(posix.basename(path))) ?? at(paths, 0);
  const repositoryPath =
    byName.get(posix.basename(reportPath))?.[0] ??
    files.find((file) => file.endsWith(posix.extname(reportPath))) ??
    files[0];
  const comparison = repositoryPath ? `, and the repository has paths like "${repositoryPath}"` : '';
  const examples = `It has paths like "${reportPath}"${comparison}.`;
  return {
    id: 'coverage-no-match',
    message: `No path in ${report} matches a file in the repository. ${examples} ${SOURCE_ROOT_HINT}`,
    file: report,
  };
}

export function ambiguousPaths(report: string, candidates: ReadonlyMap<string, string[]>): Warning {
  const [path, files] = at([...candidates], 0);
  const problem = `${report} has ${pluralise(candidates.size, 'ambiguous path')}, which cannot be used`;
  const hint = `${SOURCE_ROOT_HINT} Or keep each report in its package's folder.`;
  return {
    id: 'coverage-ambiguous-path',
    message: `${problem}: "${path}" matches ${shortList(files, 3)}. ${hint}`,
    file: report,
  };
}

export function competingPaths(report: string, file: string, records: readonly { path: string }[]): Warning {
  const paths = shortList(
    records.map(({ path }) => `"${path}"`),
    3,
  );
  return {
    id: 'coverage-ambiguous-path',
    message:
      `${report} has different records that all match ${file}, so none is used: ${paths}. ` +
      "Leave other projects' files out of the report.",
    file,
  };
}

export function undecodedPath(report: string, path: string): Warning {
  return {
    id: 'coverage-not-utf8',
    message: `${report} has a path that is not UTF-8, so it matches no file: "${path}". Write the report as UTF-8.`,
    file: report,
  };
}

export function severalRuns(reports: readonly string[]): Warning {
  return {
    id: 'coverage-unusable',
    message:
      `These coverage reports may be of different runs, so none is read: ${shortList(reports, 3)}. ` +
      'Delete the old ones, or name the reports to merge them.',
    file: null,
  };
}
