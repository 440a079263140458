// mutmut 3: the counts that it exports, and the outcome of each mutant that it keeps in its working folder.
import { join, posix } from 'node:path';
import * as v from 'valibot';
import { Count } from '../../../schema/common.ts';
import type { Outcome, Outcomes } from '../../../schema/mutation.ts';
import { compareText, sum } from '../../../support/collections.ts';
import { InputError } from '../../../support/errors.ts';
import { listFiles, readText } from '../files.ts';
import { outcomesBy, tally } from '../outcomes.ts';
import { normalisedLines } from '../source-text.ts';
import type { MutationRun } from '../types.ts';
import { locateSurvivors } from './mutmut-survivors.ts';

export const MUTMUT_EXPORT = 'mutmut-cicd-stats.json';

const EXPORT_AGAIN = 'Run "mutmut export-cicd-stats" again';

/** By the exit code of the tests. Any other code is suspicious. */
const EXIT_CODES: [Outcome, (number | null)[]][] = [
  ['survived', [0]],
  ['killed', [1, 3]],
  ['check_was_interrupted_by_user', [2]],
  ['no_tests', [5, 33]],
  ['skipped', [34, 37]],
  ['timeout', [36, 24, -24, 152, 255]],
  ['segfault', [-9, -11]],
  ['not_run', [null]],
];

const Export = v.record(v.string(), v.unknown());
const Meta = v.object({ exit_code_by_key: v.record(v.string(), v.nullable(v.number())) });

/** The export has only counts. The survivors' locations come from mutmut's folder, if the export is still in it. */
export function readMutmutExport(document: unknown, path: string, root: string): MutationRun {
  const outcomes = exportedOutcomes(v.parse(Export, document));
  const folder = posix.dirname(path);
  if (!isMutmutFolder(root, folder)) return { tools: ['mutmut'], outcomes, files: [], basePath: folder };
  const run = readMutmutFolder(root, folder);
  const agree = run.outcomes.killed === outcomes.killed && run.outcomes.survived === outcomes.survived;
  const inconsistency = `mutmut has run since they were exported. ${EXPORT_AGAIN}`;
  return { ...run, outcomes, ...(agree ? {} : { inconsistency }) };
}

/** Recognises the folder by `mutmut-stats.json`, in which mutmut records which tests run which function. */
export function isMutmutFolder(root: string, folder: string): boolean {
  return readText(root, posix.join(folder, 'mutmut-stats.json')) !== null;
}

export function readMutmutFolder(root: string, folder: string): MutationRun {
  const textOf = (path: string): string | null => readText(root, posix.join(folder, path));
  const files = listFiles(join(root, folder))
    .filter((path) => path.endsWith('.py.meta'))
    .map((path) => path.replace(/\.meta$/, ''))
    .sort(compareText)
    .map((path) => ({ path, byMutant: outcomesByMutant(textOf(`${path}.meta`) ?? '') }));
  return {
    tools: ['mutmut'],
    outcomes: tally(files.flatMap(({ byMutant }) => [...byMutant.values()])),
    files: files
      .filter(({ byMutant }) => [...byMutant.values()].some((outcome) => outcome !== 'not_run'))
      .map(({ path, byMutant }) => ({
        path,
        survivorsIn: (lines) => locateSurvivors(byMutant, normalisedLines(textOf(path) ?? ''), lines),
      })),
    // The folder holds copies of the source, so paths are resolved from above it: `shop/a.py`, not `mutants/shop/a.py`.
    basePath: folder,
  };
}

function outcomesByMutant(meta: string): Map<string, Outcome> {
  return new Map(
    Object.entries(v.parse(Meta, JSON.parse(meta)).exit_code_by_key).map(([key, code]) => [
      key.slice(key.lastIndexOf('.') + 1),
      EXIT_CODES.find(([, codes]) => codes.includes(code))?.[0] ?? 'suspicious',
    ]),
  );
}

function exportedOutcomes(exported: Record<string, unknown>): Outcomes {
  const count = (key: string, fallback: number): number => {
    const value = key in exported ? exported[key] : fallback;
    if (v.is(Count, value)) return value;
    throw new InputError(`"${key}" is ${JSON.stringify(value)}, not a whole number. ${EXPORT_AGAIN}.`);
  };
  const outcomes = outcomesBy((outcome) => (outcome === 'not_run' ? 0 : count(outcome, 0)));
  const tried = sum(Object.values(outcomes));
  const total = count('total', tried);
  if (total < tried) {
    throw new InputError(`the counts add up to ${tried}, more than the total of ${total}. ${EXPORT_AGAIN}.`);
  }
  // The total includes the mutants that a filtered or unfinished run never tried.
  return { ...outcomes, not_run: total - tried };
}
