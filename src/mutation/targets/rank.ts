// Ranks functions for mutation testing: the most is learnt from branchy logic that tests already run.

import type { Evidence } from '../../analysis/attribution/risk.ts';
import {
  bodyOf,
  complexityPoints,
  namePoints,
  type Point,
  pointIf,
  type Ranked,
  rank,
  type Scored,
  type Subject,
  scoreOf,
  type Verdict,
} from '../../candidates/ranking.ts';
import type { Node } from '../../graph/types.ts';
import type { RatchetStatus } from '../../schema/candidates.ts';

const MIN_SCORE = 4;

const RATCHET_POINTS: Record<RatchetStatus, Point> = {
  new: [6, 'not in the baseline'],
  worsened: [5, 'more complex than in the baseline'],
  unchanged: [2, 'as complex as in the baseline'],
  improved: [1, 'simpler than in the baseline'],
};

const FOCUSES: [RegExp, string][] = [
  [/\s[<>]=?\s/, 'values on each side of its comparisons'],
  [/&&|\|\||\s(?:and|or)\s/, 'each operand of its conditions'],
  [/\b(?:raise|throw|Err\(|panic!)/, 'the errors that it signals'],
  [/\s[-+*/%]=?\s/, 'the exact results of its arithmetic'],
];

export interface Target extends Scored {
  status: RatchetStatus | null;
}

export function rankTargets(
  subjects: readonly Subject[],
  evidence: Evidence,
  statusOf: (node: Node) => RatchetStatus | null,
): Ranked<Target> {
  return rank(withOwners(subjects), (subject): Verdict<Target> => {
    const obstacle = subject.design.mutator.obstacle(subject);
    if (obstacle) return obstacle;
    const status = statusOf(subject.node);
    const points = [
      ...pointIf(subject.changed, 4, 'changed'),
      ...testPoints(subject, evidence),
      ...complexityPoints(subject),
      ...pointIf(!subject.doesIo, 2, 'no I/O found'),
      ...namePoints(subject),
      ...(status ? [RATCHET_POINTS[status]] : []),
    ];
    return scoreOf({ points }) >= MIN_SCORE ? { subject, points, status } : 'it has too little logic';
  });
}

/** A nested function that the tool cannot name is mutated with the one around it, which so counts as changed. */
function withOwners(subjects: readonly Subject[]): Subject[] {
  const owners = new Set<Node>();
  for (const subject of subjects.filter((each) => each.changed && each.design.mutator.obstacle(each))) {
    for (let node = subject.node.parent; node; node = node.parent) owners.add(node);
  }
  return subjects.map((subject) => (owners.has(subject.node) ? { ...subject, changed: true } : subject));
}

function testPoints({ node }: Subject, { attributed }: Evidence): Point[] {
  const method = attributed.get(node)?.method;
  if (method === 'direct_unit') return [[4, 'a test calls it']];
  return pointIf(method !== undefined, 3, `a test reaches it${method === 'closure' ? '' : ' (inferred)'}`);
}

/** What tests must pin down to kill the mutants that its operators give. */
export function focusOf(subject: Subject): string {
  const body = bodyOf(subject);
  const found = FOCUSES.filter(([pattern]) => pattern.test(body)).map(([, focus]) => focus);
  return found.join('; ') || 'the exact result of each of its paths';
}
