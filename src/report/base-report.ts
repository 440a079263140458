// Builds the base report of the analysed commit.
import { attributionByName } from '../analysis/comparison/attribution.ts';
import type { Timings } from '../analysis/runs/timings.ts';
import type { MeasuredFile } from '../results/coverage/types.ts';
import { BASE_REPORT_VERSION, type BaseFile, type BaseReport, MAX_LINE } from '../schema/base-report.ts';
import { MAX_TREND_POINTS, type TrendPoint } from '../schema/comparison.ts';
import { compareText, unique } from '../support/collections.ts';
import { encodeLines } from '../support/line-sets.ts';
import type { RepositoryAnalysis } from './repository-analysis.ts';

export interface RunSummary {
  commit: string;
  isWhole: boolean;
  /** Null if it is not known. */
  coverage: number | null;
  timings: Timings;
  /** For the test files that this run has no record of. */
  earlierTimings: Timings;
  /** That of the commit's own base report. */
  earlierTrend: readonly TrendPoint[];
}

export function buildBaseReport({ graph, evidence }: RepositoryAnalysis, run: RunSummary): BaseReport {
  const { commit, isWhole, coverage, timings, earlierTimings, earlierTrend } = run;
  const paths = unique([...graph.nodesOf.keys(), ...(evidence.coverage?.files.keys() ?? [])]).sort(compareText);
  const attributed = evidence.attribute(graph.nodes);
  const files = paths.map((file): BaseFile => {
    const measured = evidence.coverage?.files.get(file);
    return {
      file,
      package: graph.workspace.roles.measuredPackageOf(file),
      lines: measured && lineSetsOf(measured),
      ...attributionByName(graph.nodesOf.get(file) ?? [], attributed),
    };
  });
  const own = isWhole && coverage !== null ? [{ commit, coverage }] : [];
  return {
    base_report_version: BASE_REPORT_VERSION,
    commit,
    whole_suite: isWhole,
    files: files.filter(({ lines, attributed, unattributed }) => lines || attributed.length + unattributed.length > 0),
    timings: [...new Map([...earlierTimings, ...timings])]
      .map(([test, seconds]) => ({
        file: test.file.path,
        seconds: Math.round(seconds * 1000) / 1000,
        is_earlier: !timings.has(test) || undefined,
      }))
      .sort((a, b) => compareText(a.file, b.file)),
    trend: [...earlierTrend.filter((point) => point.commit !== commit), ...own].slice(-MAX_TREND_POINTS),
  };
}

function lineSetsOf({ lines }: MeasuredFile): NonNullable<BaseFile['lines']> {
  const [ran, missed] = [[] as number[], [] as number[]];
  for (const [line, hits] of lines) if (line >= 1 && line <= MAX_LINE) (hits > 0 ? ran : missed).push(line);
  return { ran: encodeLines(ran), missed: encodeLines(missed) };
}
