// Suggests tests for missed lines in a language that we do not analyse, where no function can be named.
import { posix } from 'node:path';
import { familyOf } from '../../languages/other-languages.ts';
import type { SuggestedAction } from '../../schema/changed.ts';
import type { CoverageResult, FileCoverage } from '../../schema/coverage.ts';
import { at } from '../../support/collections.ts';
import { isWithin } from '../../support/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';

const MAX_ACTIONS = 3;
/** What a test's name adds to that of its subject: `CartTest`, `cart_spec`, `test_cart`. */
const TEST_AFFIX = /^test_|(?:[_.-](?:(?:unit)?test|spec)s?|Tests?|Spec)$/;

/** One step for each of the files with the most missed lines. */
export function coverUnanalysedLines(workspace: Workspace, coverage: CoverageResult | null): SuggestedAction[] {
  const unanalysed = new Set(coverage?.unanalysed_source.map(({ file }) => file));
  return (coverage?.files ?? [])
    .filter((row) => unanalysed.has(row.file) && row.missed_changed_lines > 0)
    .sort((a, b) => b.missed_changed_lines - a.missed_changed_lines)
    .slice(0, MAX_ACTIONS)
    .map((row) => {
      const lines = longestMiss(row);
      return {
        kind: 'cover_lines',
        file: row.file,
        line: at(lines, 0),
        end_line: at(lines, lines.length - 1),
        name: null,
        test_file: testNamedAfter(workspace, row),
        message: `Add a test that runs the missed ${lines.length === 1 ? 'line' : 'lines'}`,
      };
    });
}

/** Lines that are further apart than this are probably in different functions. */
const MAX_GAP = 5;

/** The most missed lines that lie close together. */
function longestMiss({ missed_lines: missed }: FileCoverage): number[] {
  const runs: number[][] = [];
  for (const line of missed) {
    const run = runs.at(-1);
    if (run && line - at(run, run.length - 1) <= MAX_GAP) run.push(line);
    else runs.push([line]);
  }
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}

/** Null unless there is exactly one, in the file's package or else anywhere. */
function testNamedAfter({ paths, roles }: Workspace, { file, package: folder }: FileCoverage): string | null {
  const [family, { name }] = [familyOf(file), posix.parse(file)];
  const tests = [...paths].filter(
    (path) =>
      path.includes(name) &&
      familyOf(path) === family &&
      posix.parse(path).name.replace(TEST_AFFIX, '') === name &&
      roles.isUnanalysedTest(path),
  );
  const own = tests.filter((path) => isWithin(path, folder));
  const best = own.length > 0 ? own : tests;
  return best.length === 1 ? at(best, 0) : null;
}
