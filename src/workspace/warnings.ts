// Warnings about the parts of a workspace that could not be analysed.

import type { Warning } from '../schema/common.ts';
import { compareText } from '../support/collections.ts';
import type { Linkers, SourceFile } from './workspace.ts';

export function invalidProjectFileWarnings(invalidFiles: ReadonlyMap<string, string>): Warning[] {
  return [...invalidFiles]
    .sort(([a], [b]) => compareText(a, b))
    .map(([file, problem]) => ({
      id: 'broken-manifest',
      message: `${file} is not valid (${problem}), so imports and test commands that rely on it may be wrong. Fix the file.`,
      file,
    }));
}

/** A file that is not source, not a test and not imported cannot change a result, so it gets no warning. */
export function unparsedFileWarnings(files: readonly SourceFile[]): Warning[] {
  return files
    .filter(({ facts }) => facts.problem !== undefined)
    .filter(({ role, links }) => role === 'source' || links.isTest || links.isImported)
    .map(unparsedWarning);
}

export function unparsedWarning({ path, facts }: SourceFile): Warning {
  const message =
    `${path} was not fully analysed: ${facts.problem?.replace(/\.$/, '')}. Its functions may be missing here, and ` +
    'tests that load it count as affected by any change.';
  return { id: 'unparsed-source', message, file: path };
}

export function unanalysedTestsWarnings(linkers: Linkers): Warning[] {
  return [...linkers.values()]
    .flatMap(({ tests }) => tests.unanalysed)
    .map(({ folder, option }) => ({
      id: 'tests-not-analysed',
      file: null,
      message:
        `The tests that ${option} adds in ${folder === '.' ? 'the repository' : folder} are never selected. ` +
        'Run them in a step of their own.',
    }));
}
