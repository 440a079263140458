// The results of the methods that describe a folder, in the format of Gaze's protocol.
import type { Folder, FunctionFacts } from '../report/folder.ts';
import { groupBy } from '../support/collections.ts';
import { InputError } from '../support/errors.ts';
import { percent } from '../support/percent.ts';
import { pluralise } from '../support/words.ts';
import { CLASSIFICATIONS } from './classification.ts';

/** `wanted` says whether a file matches the request's patterns. */
export type Answer = (folder: Folder, wanted: (file: string) => boolean, log: (message: string) => void) => unknown;

export const discover: Answer = ({ sourceFiles, testFiles }) => {
  const [mostUsed] = [...groupBy(testFiles, ({ runner }) => runner)].sort(([, a], [, b]) => b.length - a.length);
  return { source_files: sourceFiles, test_files: testFiles.map(({ file }) => file), framework: mostUsed?.[0] ?? '' };
};

export const analyze: Answer = ({ functions }, wanted) => ({
  functions: functions
    .filter(({ file }) => wanted(file))
    .map((facts) => ({
      ...identityOf(facts),
      side_effects: facts.effects.map(({ type, line, detail }) => ({
        type,
        description: detail === null ? type : `${type}: ${detail}`,
        location: `${facts.file}:${line}`,
        ...(detail !== null && { target: detail }),
        classification: CLASSIFICATIONS[type],
      })),
    })),
});

/**
 * Gaze scores each function of this list, and takes one with no row in `coverage` for 0% covered. So a function that
 * the report lacks is left out. If it lacks all of them, `coverage` fails instead.
 */
export const complexity: Answer = async ({ functions, lineHits }, wanted, log) => {
  const hits = await lineHits();
  const all = functions.filter(({ file }) => wanted(file));
  const measured = all.filter((facts) => coverageOf(facts, hits(facts.file)).length > 0);
  const listed = measured.length > 0 ? measured : all;
  const leftOut = pluralise(all.length - listed.length, 'function');
  if (listed.length < all.length) log(`Not scored, because the coverage report has no data for them: ${leftOut}.`);
  return { functions: listed.map((facts) => ({ ...identityOf(facts), complexity: facts.cyclomaticComplexity })) };
};

/** Fails if there is no data at all, because Gaze would read an empty list as 0% for every function. */
export const coverage: Answer = async ({ functions, lineHits }, wanted) => {
  const hits = await lineHits();
  const all = functions.filter(({ file }) => wanted(file));
  const rows = all.flatMap((facts) => coverageOf(facts, hits(facts.file)));
  if (rows.length > 0 || all.length === 0) return { functions: rows };
  throw new InputError(
    'No coverage report describes these functions. Run the tests with coverage first, and have them write the ' +
      'report to a usual location, such as coverage/lcov.info, coverage.xml or lcov.info.',
  );
};

/** The function's row, or none if the report has no data for its lines. */
function coverageOf({ file, name, line, endLine }: FunctionFacts, hits?: ReadonlyMap<number, number>): object[] {
  // The `def` line runs when the function is defined, not when it is called, so it counts only in a one-line function.
  const lines = Array.from({ length: Math.max(endLine - line, 1) }, (_, index) => endLine - index);
  const counts = lines.flatMap((number) => hits?.get(number) ?? []);
  if (counts.length === 0) return [];
  const covered = counts.filter((count) => count > 0).length;
  const figures = { covered_stmts: covered, total_stmts: counts.length, percentage: percent(covered, counts.length) };
  return [{ file, function: name, start_line: line, end_line: endLine, ...figures }];
}

/** The patterns filter the tested functions. Their tests may be in any folder. */
export const testMapping: Answer = ({ mappings }, wanted) => ({
  mappings: mappings()
    .filter(({ file }) => wanted(file))
    .map(({ file: _file, line: _line, name: _name, ...row }) => row),
});

function identityOf({ name, module, file, line }: FunctionFacts): object {
  return { name, package: module, file, line };
}
