// Builds the report's row for a function: its bucket, its attribution and its risk score.

import type { EdgeKind } from '../../graph/edge-kinds.ts';
import { locationOf, type Node, ownerOf } from '../../graph/types.ts';
import type { Coverage } from '../../results/coverage/types.ts';
import type { AttributionMethod, Execution, RiskRow } from '../../schema/risk.ts';
import { compareText } from '../../support/collections.ts';
import { recordedFunction } from '../recording/evidence.ts';
import type { RecordedRuns } from '../recording/recorded-runs.ts';
import type { Attribution, Attributor } from './attribute.ts';

export interface Evidence {
  /** Asking about many functions at once is much quicker than asking about each. */
  attribute: Attributor;
  /** The number of recent commits to each file. Null in a shallow clone. */
  churn: ReadonlyMap<string, number> | null;
  coverage: Coverage | null;
  runs: RecordedRuns | null;
}

/** Multiplies a function's risk. The stronger the evidence of a test, the lower it is. */
const RISK_FACTOR: Record<AttributionMethod, number> = {
  direct_unit: 0.1,
  closure: 0.4,
  trait_resolved: 0.5,
  public_api: 0.6,
  cli_entry: 0.7,
  none: 1,
};

/** The edges that name one particular function as their target. */
const CALLS: ReadonlySet<EdgeKind> = new Set(['call', 'callback', 'public_api']);

const EXECUTION_ORDER: Execution[] = ['never_ran', null, 'ran'];

/** Returns a function that gives the row of any of `nodes`. */
export function riskRows(nodes: readonly Node[], evidence: Evidence): (node: Node) => RiskRow {
  const attributed = evidence.attribute(nodes);
  return (node) => riskRow(node, attributed.get(node), evidence);
}

function riskRow(node: Node, attribution: Attribution | undefined, { churn, coverage, runs }: Evidence): RiskRow {
  const method = attribution?.method ?? 'none';
  const location = locationOf(node);
  const fanIn = countCallers(node);
  const commits = churn && (churn.get(location.file) ?? 0);
  const risk = (node.unit.complexity + 1) * (fanIn + 1) * RISK_FACTOR[method] * (commits ? Math.log2(commits + 1) : 1);
  return {
    id: `${location.file}:${location.line}:${location.name}`,
    ...location,
    end_line: node.unit.endLine,
    bucket: attribution ? 'attributed' : fanIn > 0 ? 'reachable_unattributed' : 'orphan_entry',
    has_test: attribution !== undefined,
    attribution_method: method,
    attribution_depth: attribution?.test ? attribution.path.length : null,
    test: attribution?.test ? locationOf(attribution.test) : null,
    call_path: attribution?.path.map(locationOf) ?? [],
    execution: executionOf(node, coverage),
    recorded: recordedFunction(runs, node),
    complexity: node.unit.complexity,
    fan_in: fanIn,
    churn: commits,
    risk: Math.round(risk * 100) / 100,
  };
}

export function riskiestFirst(a: RiskRow, b: RiskRow): number {
  return b.risk - a.risk || compareText(a.file, b.file) || a.line - b.line || compareText(a.name, b.name);
}

/**
 * Functions that never ran, then those that nothing measures, then those that ran. A measurement
 * outranks the score, which only estimates whether a function is tested.
 */
export function neverRanFirst(a: RiskRow, b: RiskRow): number {
  const rankOf = ({ execution, recorded }: RiskRow): number =>
    EXECUTION_ORDER.indexOf(execution ?? (recorded && 'ran'));
  return rankOf(a) - rankOf(b) || riskiestFirst(a, b);
}

/** Recursive calls do not count. */
function countCallers(node: Node): number {
  const callers = new Set(node.incoming.filter(({ kind }) => CALLS.has(kind)).map(({ from }) => ownerOf(from)));
  callers.delete(node);
  return callers.size;
}

function executionOf({ file, unit }: Node, coverage: Coverage | null): Execution {
  const measured = coverage?.files.get(file.path);
  if (!measured) return null;
  const entered = measured.functions.get(unit.line);
  const hits: number[] = [];
  // The first line is skipped, since `def f():` runs when the function is defined, even if it is never called.
  for (let line = unit.line + 1; line <= unit.endLine; line++) {
    const count = measured.lines.get(line);
    if (count !== undefined) hits.push(count);
  }
  if (hits.length === 0 && entered !== undefined) hits.push(entered);
  if (hits.length === 0) return null;
  return hits.some((count) => count > 0) ? 'ran' : 'never_ran';
}
