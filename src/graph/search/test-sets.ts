// Solves equations between the sets of tests of nodes, on demand. What one question solves is kept for the next.
import type { Node, TestSet, TestsOfNode } from '../types.ts';

/** A masked input lets through only the tests of the mask, and a gated one only those that reach the node's class. */
export const [MASKED, GATED] = [1, 2];

/** A node's set is the smallest that holds its own tests and what each of its inputs lets through. */
export interface Equations {
  ownTestsOf(node: Node): TestSet;
  /** `mode` is the sum of `MASKED` and `GATED` as they apply. */
  listInputs(node: Node, add: (input: Node, mode: number) => void): void;
  maskOf(node: Node): TestSet;
}

class Variable {
  readonly node: Node;
  value: TestSet = 0n;
  /** The step at which `value` last grew, and the one at which the inputs were last looked at. */
  grewAt = 0;
  visitedAt = -1;
  /** Where its inputs are in the solver's list. `start` is -1 until its equation is known. */
  start = -1;
  end = 0;
  /** The union of the gated inputs so far, since the gate may let more of it through later. */
  waiting: TestSet = 0n;
  gate: Variable | null = null;
  mask: TestSet = 0n;

  constructor(node: Node) {
    this.node = node;
  }
}

/** Variables are kept by node id, in pages so that a small search of a large graph allocates little. */
const PAGE_SIZE = 1024;

export function solveTestSets(equations: Equations): TestsOfNode {
  const solver = new Solver(equations);
  return (node) => solver.solve(node);
}

class Solver {
  readonly #equations: Equations;
  readonly #pages: (Variable | undefined)[][] = [];
  /** The inputs of the variables that are being solved. */
  #inputs: Variable[] = [];
  #modes: number[] = [];
  #step = 0;

  constructor(equations: Equations) {
    this.#equations = equations;
  }

  solve(node: Node): TestSet {
    const wanted = this.#variableOf(node);
    if (wanted.start >= 0) return wanted.value;
    const unsolved = this.#inputsFirst(wanted);
    for (let hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (const variable of unsolved) if (this.#update(variable)) hasGrown = true;
    }
    [this.#inputs, this.#modes] = [[], []];
    return wanted.value;
  }

  #variableOf(node: Node): Variable {
    const number = Math.floor(node.id / PAGE_SIZE);
    this.#pages[number] ??= new Array(PAGE_SIZE);
    const page = this.#pages[number];
    page[node.id % PAGE_SIZE] ??= new Variable(node);
    return page[node.id % PAGE_SIZE] as Variable;
  }

  /** The unsolved variables that `wanted` depends on. Outside cycles, each comes after its inputs. */
  #inputsFirst(wanted: Variable): Variable[] {
    const order: Variable[] = [];
    const [stack, positions] = [[this.#expand(wanted)], [wanted.start]];
    for (let top = 0; top >= 0; top = stack.length - 1) {
      const variable = stack[top] as Variable;
      const position = (positions[top] as number)++;
      const next = position < variable.end ? this.#inputs[position] : variable.gate;
      if (position > variable.end) {
        order.push(variable);
        stack.pop();
        positions.pop();
      } else if (next && next.start < 0) {
        stack.push(this.#expand(next));
        positions.push(next.start);
      }
    }
    return order;
  }

  #expand(variable: Variable): Variable {
    const { node } = variable;
    let modes = 0;
    variable.start = this.#inputs.length;
    this.#equations.listInputs(node, (input, mode) => {
      this.#inputs.push(this.#variableOf(input));
      this.#modes.push(mode);
      modes |= mode;
    });
    variable.end = this.#inputs.length;
    variable.value = this.#equations.ownTestsOf(node);
    if (modes & GATED) variable.gate = this.#variableOf(node.ownerClass as Node);
    if (modes & MASKED) variable.mask = this.#equations.maskOf(node);
    return variable;
  }

  /** Returns whether the variable's set grew. */
  #update(variable: Variable): boolean {
    const { gate, mask, visitedAt, end } = variable;
    let [free, masked, gated, both] = [0n, 0n, 0n, 0n];
    let isStale = gate !== null && gate.grewAt >= visitedAt;
    for (let position = variable.start; position < end; position++) {
      const { grewAt, value } = this.#inputs[position] as Variable;
      if (grewAt < visitedAt) continue;
      const mode = this.#modes[position];
      if (mode === 0) free = union(free, value);
      else if (mode === MASKED) masked = union(masked, value);
      else if (mode === GATED) gated = union(gated, value);
      else both = union(both, value);
      isStale = true;
    }
    variable.visitedAt = ++this.#step;
    if (!isStale) return false;
    if (gate) variable.waiting = union(variable.waiting, union(gated, both & mask));
    const value = union(union(variable.value, free), union(masked & mask, gate ? variable.waiting & gate.value : 0n));
    if (value === variable.value) return false;
    variable.value = value;
    variable.grewAt = this.#step;
    return true;
  }
}

/** Reusing an operand saves a copy for each node. */
function union(a: TestSet, b: TestSet): TestSet {
  return a === 0n ? b : b === 0n || a === b ? a : a | b;
}
