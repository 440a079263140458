// Finds the strongly connected components of a graph, by Tarjan's algorithm with a stack of its own.

interface Visit<T> {
  successors: Iterator<T>;
  /** Its position among the nodes that are in no component yet, and the lowest such position that it leads to. */
  position: number;
  lowest: number;
}

/** The components that can be reached from `starts`. Each comes before those that it leads to. */
export function componentsFrom<T>(starts: Iterable<T>, next: (node: T) => Iterable<T>): T[][] {
  const positions = new Map<T, number>();
  const [open, path, components]: [T[], Visit<T>[], T[][]] = [[], [], []];
  const enter = (node: T): void => {
    const position = open.push(node) - 1;
    positions.set(node, position);
    path.push({ successors: next(node)[Symbol.iterator](), position, lowest: position });
  };
  const leave = ({ position, lowest }: Visit<T>): void => {
    path.pop();
    const parent = path.at(-1);
    if (parent && lowest < position) parent.lowest = Math.min(parent.lowest, lowest);
    else {
      const component = open.splice(position);
      for (const node of component) positions.set(node, Number.POSITIVE_INFINITY);
      components.push(component);
    }
  };
  for (const start of starts) {
    if (!positions.has(start)) enter(start);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const { done, value } = visit.successors.next();
      const position = done ? undefined : positions.get(value);
      if (done) leave(visit);
      else if (position === undefined) enter(value);
      else visit.lowest = Math.min(visit.lowest, position);
    }
  }
  return components.reverse();
}
