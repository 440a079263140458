// The results of `risk` and `map`.

import { neverRanFirst, riskiestFirst, riskRows } from '../analysis/attribution/risk.ts';
import { summarise } from '../analysis/attribution/summary.ts';
import { testMap } from '../analysis/attribution/test-map.ts';
import { isReported } from '../graph/types.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { MapResult, RiskResult } from '../schema/risk.ts';
import { InputError } from '../support/errors.ts';
import { isWithin } from '../support/paths.ts';
import type { RepositoryAnalysis } from './repository-analysis.ts';

export interface RiskRequest {
  includeTested: boolean;
  /** Also lists the attributed functions that never ran according to the coverage report. */
  includeNeverRan?: boolean;
  /** 0 means all. */
  limit: number;
  /** Only the rows of files in this file or folder. */
  path?: string;
}

export function buildRisk(
  { graph, evidence, warnings }: RepositoryAnalysis,
  { includeTested, includeNeverRan = false, limit, path = '.' }: RiskRequest,
): RiskResult {
  if (![...graph.workspace.paths].some((file) => isWithin(file, path)) && path !== '.') throw notTracked(path);
  const functions = graph.nodes.filter(isReported);
  const riskRow = riskRows(functions, evidence);
  const rows = functions.map((node) => [node, riskRow(node)] as const).sort(([, a], [, b]) => riskiestFirst(a, b));
  const wanted = rows
    .map(([, row]) => row)
    .filter((row) => includeTested || !row.has_test || (includeNeverRan && row.execution === 'never_ran'))
    .filter((row) => isWithin(row.file, path))
    .sort(neverRanFirst);
  const risks = limit > 0 ? wanted.slice(0, limit) : wanted;
  return { risks, omitted: wanted.length - risks.length, summary: summarise(graph, new Map(rows)), warnings };
}

export function buildMap({ graph, evidence, options, warnings }: RepositoryAnalysis, path: string): MapResult {
  const file = graph.workspace.files.get(path);
  if (!graph.workspace.paths.has(path)) throw notTracked(path);
  if (!file || file.role === 'other') {
    const labels = LANGUAGES.flatMap((language) => language.labels);
    throw new InputError(`${path} is not ${labels.slice(0, -1).join(', ')} or ${labels.at(-1)}. Give a source file.`);
  }
  if (file.role !== 'source') {
    throw new InputError(
      `${path} counts as ${file.role} code, not source. Give a source file, or set source_roots in .github/testreach.yml.`,
    );
  }
  return { ...testMap(graph, path, evidence, options), warnings };
}

function notTracked(path: string): InputError {
  return new InputError(`The repository has no file ${path}. Check the spelling, and that git does not ignore it.`);
}
