// Reads Clover XML as PHPUnit, OpenClover and Istanbul write it.
import type { Collector, Tally } from './tally.ts';
import type { XmlElement, XmlReader } from './types.ts';

export function cloverReader(collector: Collector): XmlReader {
  let tally: Tally | null = null;
  /** OpenClover has an element for each condition, and a line may have several. */
  const conditions = new Map<number, { taken: number; total: number }>();

  function readLine({ attributes, number }: XmlElement): void {
    const line = number('num');
    const isCondition = attributes.type === 'cond';
    if (isCondition && !('count' in attributes)) {
      // OpenClover says how often the condition was true, and how often false.
      const { taken, total } = conditions.get(line) ?? { taken: 0, total: 0 };
      const outcomes = [number('truecount'), number('falsecount')].filter((runs) => runs > 0);
      conditions.set(line, { taken: taken + outcomes.length, total: total + 2 });
      return;
    }
    const hits = number('count');
    // A method's declaration has a count, although it is not one of the executable lines.
    (attributes.type === 'method' ? tally?.functions : tally?.lines)?.add(line, hits);
    // Istanbul uses the same two attributes for the numbers of branches that were and were not taken.
    if (isCondition) tally?.addBranchCounts(line, number('truecount'), number('truecount') + number('falsecount'));
  }

  return {
    open(element) {
      const { name, attributes, parents } = element;
      // OpenClover lists the tests' own files apart.
      if (parents[1] === 'testproject') return false;
      const path = attributes.path ?? attributes.name;
      if (name === 'file') tally = path ? collector.open(path) : null;
      const isLine = name === 'line' && parents.at(-1) === 'file';
      if (isLine) readLine(element);
      return isLine;
    },
    close(name) {
      if (name !== 'file') return;
      for (const [line, { taken, total }] of conditions) tally?.addBranchCounts(line, taken, total);
      conditions.clear();
    },
  };
}
