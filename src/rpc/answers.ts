// The results of the methods that describe a folder, in the format of Gaze's protocol.
import type { Folder, FunctionFacts } from '../report/folder.ts';
import { groupBy } from '../support/collections.ts';
import { percent } from '../support/percent.ts';

/** `wanted` says whether a file matches the request's patterns. */
export type Answer = (folder: Folder, wanted: (file: string) => boolean) => unknown;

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
      })),
    })),
});

export const complexity: Answer = ({ functions }, wanted) => ({
  functions: functions
    .filter(({ file }) => wanted(file))
    .map((facts) => ({ ...identityOf(facts), complexity: facts.cyclomaticComplexity })),
});

export const coverage: Answer = async ({ functions, lineHits }, wanted) => {
  const hits = await lineHits();
  return {
    functions: functions.filter(({ file }) => wanted(file)).flatMap((facts) => coverageOf(facts, hits(facts.file))),
  };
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
