// Reads JaCoCo XML, which Kover writes too. It counts instructions and not runs, so a line that ran counts as 1 hit.
import type { Collector, Tally } from './tally.ts';
import type { XmlElement, XmlReader } from './types.ts';

export function jacocoReader(collector: Collector): XmlReader {
  /** An aggregate report has a group for each module. Groups can be nested. */
  const groups: string[] = [];
  let folder = '';
  let tally: Tally | null = null;

  /** `ci` is the number of covered instructions, and `cb` and `mb` are those of covered and missed branches. */
  function readLine({ attributes, number }: XmlElement): void {
    // The format lets a count be left out.
    const count = (key: string): number => (key in attributes ? number(key) : 0);
    const [line, covered, taken, missed] = [number('nr'), count('ci'), count('cb'), count('mb')];
    if (covered + count('mi') > 0) tally?.lines.add(line, Math.min(covered, 1));
    tally?.addBranchCounts(line, taken, taken + missed);
  }

  return {
    cureForNoLines:
      'Check that the test run measured some classes, and that they were compiled with line numbers (javac -g).',
    open(element) {
      const { name, attributes, parents } = element;
      const label = attributes.name ?? '';
      if (name === 'group') groups.push(label);
      else if (name === 'package') folder = label && `${label}/`;
      else if (name === 'sourcefile') tally = collector.open(folder + label, groups.at(-1));
      const isLine = name === 'line' && parents.at(-1) === 'sourcefile';
      if (isLine) readLine(element);
      return isLine;
    },
    close(name) {
      if (name === 'group') groups.pop();
    },
  };
}
