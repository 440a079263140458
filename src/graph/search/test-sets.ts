// Solves equations between the sets of tests of nodes, on demand. What one question solves is kept for the next.
import type { Node, TestSet, TestsOfNode } from '../types.ts';

/** A node's set is the smallest that holds `own` and what each input lets through. */
export interface Equation {
  own: TestSet;
  /** An input lets through the set of `from`: only the tests of `mask` if it is masked, and of `gate` if it is gated. */
  inputs: { from: Node; isMasked: boolean; isGated: boolean }[];
  gate: Node | null;
  mask(): TestSet;
}

const [MASKED, GATED] = [1, 2];

class Variable {
  value: TestSet = 0n;
  /** The step at which `value` last grew, and the one at which the inputs were last looked at. */
  grewAt = 0;
  visitedAt = -1;
  /** These three are null before its equation is known, and again once it is solved. */
  inputs: Variable[] | null = null;
  /** For each input, the sum of `MASKED` and `GATED` as they apply. */
  modes: number[] | null = null;
  /** For each mode, the union of the inputs so far. */
  unions: TestSet[] | null = null;
  gate: Variable | null = null;
  mask: TestSet = 0n;
  isKnown = false;
  readonly node: Node;

  constructor(node: Node) {
    this.node = node;
  }
}

export function solveTestSets(equationOf: (node: Node) => Equation): TestsOfNode {
  const variables = new Map<Node, Variable>();
  let step = 0;

  const variableOf = (node: Node): Variable => {
    let variable = variables.get(node);
    if (!variable) {
      variable = new Variable(node);
      variables.set(node, variable);
    }
    return variable;
  };

  const expand = (variable: Variable): Variable => {
    const { own, inputs, gate, mask } = equationOf(variable.node);
    variable.isKnown = true;
    variable.value = own;
    variable.inputs = inputs.map(({ from }) => variableOf(from));
    variable.modes = inputs.map(({ isMasked, isGated }) => (isMasked ? MASKED : 0) + (isGated ? GATED : 0));
    variable.unions = [0n, 0n, 0n, 0n];
    if (gate && inputs.some(({ isGated }) => isGated)) variable.gate = variableOf(gate);
    if (inputs.some(({ isMasked }) => isMasked)) variable.mask = mask();
    return variable;
  };

  return (node) => {
    const start = variableOf(node);
    if (start.isKnown) return start.value;
    const unsolved = inputsFirst(start, expand);
    for (let hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (const variable of unsolved) if (update(variable, ++step)) hasGrown = true;
    }
    for (const variable of unsolved) variable.inputs = variable.modes = variable.unions = null;
    return start.value;
  };
}

/** The variables that `start` depends on and that are not known yet. Outside cycles, each comes after its inputs. */
function inputsFirst(start: Variable, expand: (variable: Variable) => Variable): Variable[] {
  const order: Variable[] = [];
  const [stack, positions] = [[expand(start)], [0]];
  for (let top = 0; top >= 0; top = stack.length - 1) {
    const variable = stack[top] as Variable;
    const inputs = variable.inputs as Variable[];
    const position = (positions[top] as number)++;
    const next = position === inputs.length ? variable.gate : inputs[position];
    if (position > inputs.length) {
      order.push(variable);
      stack.pop();
      positions.pop();
    } else if (next && !next.isKnown) {
      stack.push(expand(next));
      positions.push(0);
    }
  }
  return order;
}

/** Returns whether the variable's set grew. */
function update(variable: Variable, step: number): boolean {
  const { gate, mask, visitedAt } = variable;
  const inputs = variable.inputs as Variable[];
  const modes = variable.modes as number[];
  const unions = variable.unions as [TestSet, TestSet, TestSet, TestSet];
  let isStale = gate !== null && gate.grewAt >= visitedAt;
  for (let index = 0; index < inputs.length; index++) {
    const input = inputs[index] as Variable;
    if (input.grewAt < visitedAt) continue;
    const mode = modes[index] as 0 | 1 | 2 | 3;
    unions[mode] = union(unions[mode], input.value);
    isStale = true;
  }
  variable.visitedAt = step;
  if (!isStale) return false;
  const gated = gate ? union(unions[2], unions[3] & mask) & gate.value : 0n;
  const value = union(union(variable.value, unions[0]), union(unions[1] & mask, gated));
  if (value === variable.value) return false;
  variable.value = value;
  variable.grewAt = step;
  return true;
}

/** Reusing an operand saves a copy for each node. */
function union(a: TestSet, b: TestSet): TestSet {
  return a === 0n ? b : b === 0n || a === b ? a : a | b;
}
