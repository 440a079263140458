// What to tell the user when a report's paths cannot be matched.
import { posix } from 'node:path';
import type { Warning } from '../../schema/common.ts';
import { at, groupBy } from '../../support/collections.ts';
import { pluralise, shortList } from '../../support/words.ts';

const CURE = 'Set the source root to the folder that its paths start from.';

/** Shows a path from each side: two with the same file name if there are any, since those show what differs. */
export function noMatch(report: string, paths: readonly string[], files: readonly string[]): Warning {
  const byName = groupBy(files, (file) => posix.basename(file));
  const theirs = paths.find((path) => byName.has(posix.basename(path))) ?? at(paths, 0);
  const ours =
    byName.get(posix.basename(theirs))?.[0] ?? files.find((file) => file.endsWith(posix.extname(theirs))) ?? files[0];
  const examples = `It has paths like "${theirs}"${ours ? `, and the repository has paths like "${ours}"` : ''}.`;
  return {
    id: 'coverage-no-match',
    message: `No path in ${report} matches a file in the repository. ${examples} ${CURE}`,
    file: report,
  };
}

export function ambiguousPaths(report: string, candidates: ReadonlyMap<string, string[]>): Warning {
  const [path, files] = at([...candidates], 0);
  const problem = `${report} has ${pluralise(candidates.size, 'ambiguous path')}, left out`;
  return {
    id: 'coverage-ambiguous-path',
    message: `${problem}: "${path}" fits ${shortList(files, 3)}. ${CURE} Or keep each report in its package's folder.`,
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
      `${report} has different records that all fit ${file}, so none is used: ${paths}. ` +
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
