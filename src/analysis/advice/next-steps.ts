// Suggests a few next steps to the author of a change, for the riskiest function first.
import type { FunctionNode, Graph, Node } from '../../graph/types.ts';
import type { ChangedFunction, SuggestedAction } from '../../schema/changed.ts';
import type { PartialBranch } from '../../schema/coverage.ts';
import { at } from '../../support/collections.ts';
import { effectWords } from '../../support/effect-words.ts';
import { pluralise } from '../../support/words.ts';
import { type Tests, testFileFor } from './suggested-test-file.ts';
import { isLeftToEndToEndTest, isMigration, isTestable } from './testable.ts';

/** Branches that were never taken, and mutants that survived, in changed lines. */
export interface Gaps {
  branches: readonly (PartialBranch & { file: string })[];
  survivors: readonly { file: string; line: number; end_line: number }[];
}

type Step = Pick<SuggestedAction, 'kind' | 'line' | 'end_line' | 'message'>;
type Adviser = (row: ChangedFunction, node: FunctionNode, gaps: Gaps, graph: Graph) => Step | null;

const MAX_ACTIONS = 5;

/**
 * A function gets only the first step that applies. There is no use in asking for an assertion before there is a test.
 */
const ADVISERS: Adviser[] = [explainNeverRan, addTest, coverLines, killMutants, coverBranch, assertEffect];

/** `functions` come riskiest first. */
export function suggestActions(
  graph: Graph,
  functions: readonly [FunctionNode, ChangedFunction][],
  gaps: Gaps,
  tests: Tests,
): SuggestedAction[] {
  const actions: SuggestedAction[] = [];
  for (const [node, row] of functions) {
    if (isMigration(node) || isLeftToEndToEndTest(row, tests.testNames)) continue;
    const inside = ({ file, line }: { file: string; line: number }): boolean =>
      file === row.file && line >= row.line && line <= row.end_line;
    const own = {
      branches: gaps.branches.filter(inside),
      survivors: gaps.survivors.filter(inside),
    };
    const step = ADVISERS.map((advise) => advise(row, node, own, graph)).find((found) => found !== null);
    // A gap in a nested function is also inside the outer one, and is reported once.
    const isRepeat = actions.some(
      ({ file, line, kind }) => file === row.file && line === step?.line && kind === step.kind,
    );
    if (step && !isRepeat)
      actions.push({ file: row.file, name: row.name, ...step, test_file: testFileFor(graph, node, row, tests) });
    if (actions.length === MAX_ACTIONS) break;
  }
  return actions;
}

function explainNeverRan({ name, line, end_line, has_test, execution }: ChangedFunction): Step | null {
  const message = `Find out why ${name} never ran, although a test has a path to it`;
  return has_test && execution === 'never_ran' ? { kind: 'never_ran', line, end_line, message } : null;
}

/**
 * A wrong request costs more trust than a missing one. With no coverage data, any sign of a test is enough to stay
 * silent.
 */
function addTest(row: ChangedFunction, node: FunctionNode, _gaps: Gaps, graph: Graph): Step | null {
  const { name, line, end_line, execution } = row;
  const mayBeTested =
    execution === null ? row.may_run || row.changed_test !== null || row.recorded !== null : execution === 'ran';
  if (mayBeTested || node.unit.emptyBody || (execution === null && !isTestable(graph, node))) return null;
  // A function that other product code calls may be private, so a test need not call it directly.
  const isUsed = node.incoming.some(({ from, runs }) => runs && !from.hub && !from.testCode);
  return { kind: 'add_test', line, end_line, message: `Add a test that ${isUsed ? 'runs' : 'calls'} ${name}` };
}

function coverLines({ name, coverage }: ChangedFunction, { unit }: FunctionNode): Step | null {
  const missed = coverage?.missed_lines ?? [];
  if (missed.length === 0) return null;
  const thrown = unit.effects.find(({ type, line }) => type === 'ErrorSignal' && missed.includes(line));
  if (thrown)
    return {
      kind: 'cover_lines',
      line: thrown.line,
      end_line: thrown.line,
      message: `Add a test for the ${thrown.detail ?? 'error'} that ${name} throws`,
    };
  return {
    kind: 'cover_lines',
    line: at(missed, 0),
    end_line: at(missed, missed.length - 1),
    message: `Add a test that runs the missed ${missed.length === 1 ? 'line' : 'lines'} of ${name}`,
  };
}

function killMutants({ name }: ChangedFunction, _node: Node, { survivors }: Gaps): Step | null {
  const [first] = survivors;
  const message = `Add a test that catches ${pluralise(survivors.length, 'surviving mutant')} of ${name}`;
  return first ? { kind: 'kill_mutant', line: first.line, end_line: first.end_line, message } : null;
}

function coverBranch({ name }: ChangedFunction, _node: Node, { branches: [first] }: Gaps): Step | null {
  return first
    ? {
        kind: 'cover_branch',
        line: first.line,
        end_line: first.line,
        message: `Add a test that takes the other branch in ${name}`,
      }
    : null;
}

function assertEffect({ name, assertions }: ChangedFunction): Step | null {
  const [effect] = assertions?.unasserted ?? [];
  if (!effect) return null;
  const what =
    effect.type === 'ErrorSignal'
      ? `the ${effect.detail ?? 'error'} that ${name} throws`
      : `the ${effectWords(effect.type).replace(/ it \w+$/, '')} of ${name}`;
  return { kind: 'assert_effect', line: effect.line, end_line: effect.line, message: `Assert ${what}` };
}
