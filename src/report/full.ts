// The whole report for one change: what the Action posts, and `report` prints.
import { coverageGates, type GateSettings } from '../analysis/gates.ts';
import { diffCommits } from '../repo/change.ts';
import type { Repository } from '../repo/repository.ts';
import type { Change } from '../repo/types.ts';
import { type HeadLines, type Report, SCHEMA_VERSION } from '../schema/report.ts';
import { buildChanged } from './changed.ts';
import { buildRisk } from './risk.ts';
import { type StudyRequest, study } from './study.ts';

export interface ReportRequest extends StudyRequest {
  change: Change;
  /** The pull request's head, if a merge of it is what is analysed. */
  headCommit?: string;
  gates: GateSettings;
}

const TOP_RISKS = 10;

export async function buildReport(request: ReportRequest): Promise<Report> {
  const { repository, change, gates } = request;
  const studied = await study(request, change.after);
  const { changed, coverage } = await buildChanged(studied, change);
  const head = request.headCommit ?? change.analysedCommit;
  return {
    schema_version: SCHEMA_VERSION,
    commits: { base: change.baseCommit, analysed: change.analysedCommit, head },
    head_lines: await headLines(repository, change, head),
    changed,
    coverage,
    risk: buildRisk(studied, { includeTested: false, limit: TOP_RISKS }),
    gates: coverageGates(coverage, gates),
    warnings: changed.warnings,
  };
}

async function headLines(
  repository: Repository,
  { analysedCommit, files }: Change,
  head: string | null,
): Promise<HeadLines[]> {
  if (analysedCommit === null || head === null || head === analysedCommit) return [];
  const changed = new Set(files.map(({ file }) => file));
  return (await diffCommits(repository, analysedCommit, head))
    .map(({ file, previousFile, hunks }) => ({ file: previousFile ?? file, head_file: file, hunks }))
    .filter(({ file }) => changed.has(file));
}
