// Picks the few likely tests to run first.
import type { Graph } from '../../graph/types.ts';
import type { LikelyTest } from '../../schema/changed.ts';
import { isEndToEnd, isRunnable, type SourceFile } from '../../workspace/workspace.ts';
import { checksBehaviour } from '../advice/test-kinds.ts';
import { changesCode, type Impact } from '../change/impact.ts';

const MAX_FILES = 3;

interface Choice {
  file: SourceFile;
  confidence: LikelyTest['confidence'];
}

/** The likeliest tests, in order. Each preference is applied in turn, unless it would leave none. */
export function quickCheckFiles(
  { workspace }: Graph,
  impacts: readonly Impact[],
  likely: readonly LikelyTest[],
): SourceFile[] {
  const changed = impacts.filter(changesCode).flatMap(({ edit }) => workspace.files.get(edit.file) ?? []);
  const languages = new Set(changed.map(({ language }) => language));
  const packages = new Set(changed.map((file) => file.package));
  const preferences: ((pick: Choice) => boolean)[] = [
    ({ file }) => languages.has(file.language),
    ({ confidence }) => confidence !== 'low',
    ({ file }) => checksBehaviour(file),
    ({ file }) => !isEndToEnd(file),
    ({ file }) => packages.has(file.package),
  ];
  const all = likely.flatMap(({ file: path, confidence }): Choice[] => {
    const file = workspace.files.get(path);
    return file && isRunnable(file) ? [{ file, confidence }] : [];
  });
  const preferred = preferences.reduce((picks, prefers) => (picks.some(prefers) ? picks.filter(prefers) : picks), all);
  return preferred.slice(0, MAX_FILES).map(({ file }) => file);
}
