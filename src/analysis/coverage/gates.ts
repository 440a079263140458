// The opt-in checks that can fail a run.
import { type CoverageResult, filesWithoutData } from '../../schema/coverage.ts';
import type { Gate } from '../../schema/report.ts';
import { pluralise, shortList } from '../../support/words.ts';

export interface GateSettings {
  /** In percent. Null turns the gate off. */
  minChangedLineCoverage: number | null;
  failOnMissingCoverage: boolean;
}

type Verdict = Omit<Gate, 'name'>;

/** A missing report fails the gate. Otherwise a broken coverage step would go unnoticed. */
const NO_REPORT: Verdict = {
  passed: false,
  message: 'There is no coverage report to check. Run the tests with coverage first, or name the report.',
};

const NO_MATCH: Verdict = {
  passed: false,
  message:
    'No path in the coverage report matches a file in the repository. Set the source root, or name another report.',
};

/** The outcome of each gate that is turned on. */
export function coverageGates(result: CoverageResult | null, settings: GateSettings): Gate[] {
  const minimum = settings.minChangedLineCoverage;
  const gates: Gate[] = [];
  if (minimum !== null) {
    gates.push({ name: 'min-changed-line-coverage', ...(result ? checkMinimum(result, minimum) : NO_REPORT) });
  }
  if (settings.failOnMissingCoverage) {
    gates.push({ name: 'fail-on-missing-coverage', ...(result ? checkMissing(result) : NO_REPORT) });
  }
  return gates;
}

function checkMinimum(result: CoverageResult, minimum: number): Verdict {
  const { covered_changed_lines: covered, executable_changed_lines: executable } = result;
  const missing = filesWithoutData(result).length;
  if (missing > 0 && noReportMatches(result)) return NO_MATCH;
  const missingNote = missing > 0 ? ` That leaves out ${pluralise(missing, 'changed file')} with no data.` : '';
  if (executable === 0)
    return { passed: true, message: `The report lists no changed line as executable.${missingNote}` };

  // The unrounded figure is compared, so that 2 of 3 does not meet a minimum of 66.67.
  const passed = (covered * 100) / executable >= minimum;
  const figure = `Changed-line coverage is ${result.changed_line_coverage}% (${covered} of ${executable})`;
  const rounding = !passed && (result.changed_line_coverage ?? 0) >= minimum ? ' before rounding' : '';
  return {
    passed,
    message: `${figure}, ${passed ? 'meeting' : 'below'} the minimum of ${minimum}%${rounding}.${missingNote}`,
  };
}

/** Whether every report lacks any path that matches a file of the repository. */
function noReportMatches({ artifact_paths: reports, warnings }: CoverageResult): boolean {
  return reports.every((report) => warnings.some(({ id, file }) => id === 'coverage-no-match' && file === report));
}

function checkMissing(result: CoverageResult): Verdict {
  const missing = result.missing_from_report;
  if (missing.length === 0) {
    const others = filesWithoutData(result);
    const note =
      others.length > 0 ? ` It has no file in the language of ${shortList(others, 3)}, so that is not checked.` : '';
    return { passed: true, message: `No changed source file is missing from the report.${note}` };
  }
  const files = `${pluralise(missing.length, 'changed file')}: ${shortList(missing, 3)}`;
  return {
    passed: false,
    message: `The report has no data for ${files}. Configure the coverage tool to include all source files.`,
  };
}
