// The results of `risk` and `map`.
import { riskiestFirst, riskRow } from '../analysis/risk.ts';
import { summarise } from '../analysis/summary.ts';
import { testMap } from '../analysis/test-map.ts';
import { isListed } from '../graph/types.ts';
import type { MapResult, RiskResult } from '../schema/risk.ts';
import { InputError } from '../support/errors.ts';
import { isWithin } from '../support/paths.ts';
import type { Study } from './study.ts';

export interface RiskRequest {
  includeTested: boolean;
  /** 0 means all. */
  limit: number;
  /** Only the rows of files in this file or folder. */
  path?: string;
}

export function buildRisk(
  { graph, evidence, warnings }: Study,
  { includeTested, limit, path = '.' }: RiskRequest,
): RiskResult {
  if (![...graph.workspace.paths].some((file) => isWithin(file, path)) && path !== '.') throw notTracked(path);
  const counted = graph.nodes.filter((node) => isListed(node) && !node.unit.skipCoverage);
  const rows = counted
    .map((node) => [node, riskRow(node, evidence)] as const)
    .sort(([, a], [, b]) => riskiestFirst(a, b));
  const wanted = rows
    .map(([, row]) => row)
    .filter((row) => (includeTested || !row.has_test) && isWithin(row.file, path));
  const risks = limit > 0 ? wanted.slice(0, limit) : wanted;
  return { risks, omitted: wanted.length - risks.length, summary: summarise(graph, new Map(rows)), warnings };
}

export function buildMap({ graph, evidence, options, warnings }: Study, path: string): MapResult {
  const file = graph.workspace.files.get(path);
  if (!graph.workspace.paths.has(path)) throw notTracked(path);
  if (!file || file.role === 'other')
    throw new InputError(`${path} is not TypeScript, JavaScript, Python or Rust. Give a source file.`);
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
