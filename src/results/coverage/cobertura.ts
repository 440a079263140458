// Reads Cobertura XML as coverage.py, Istanbul, cargo-llvm-cov, grcov, tarpaulin, coverlet and gcovr write it.
import type { Attributes } from '../xml.ts';
import type { Collector, Tally } from './tally.ts';
import type { XmlElement, XmlReader } from './types.ts';

/** The counts in "50% (1/2)". */
const CONDITIONS = /\(\s*(\d+)\s*\/\s*(\d+)\s*\)/;

export function coberturaReader(collector: Collector): XmlReader {
  let source = '';
  let tally: Tally | null = null;
  /** The attributes of the open `<method>`, until its first `<line>` gives the line on which it starts. */
  let method: Attributes | null = null;

  function readLine({ attributes, parents, number }: XmlElement): boolean {
    const [line, hits] = [number('number'), number('hits')];
    // A method's lines repeat those of its class, except in Istanbul's reports, where they name its declaration.
    const isOfClass = parents.at(-2) === 'class';
    if (isOfClass && tally) {
      tally.lines.add(line, hits);
      const [, taken = 0, total = 0] = CONDITIONS.exec(attributes['condition-coverage'] ?? '')?.map(Number) ?? [];
      tally.addBranchCounts(line, taken, total);
    } else if (method) {
      tally?.functions.add(line, Number(method.hits ?? hits));
    }
    method = null;
    return isOfClass;
  }

  return {
    open(element) {
      const { name, attributes } = element;
      if (name === 'method') method = attributes;
      else if (name === 'class') tally = attributes.filename ? collector.open(attributes.filename) : null;
      else if (name === 'source') source = '';
      return name === 'line' && readLine(element);
    },
    text(text, parents) {
      if (parents.at(-1) === 'source') source += text;
    },
    close(name) {
      if (name === 'source') collector.addRoot(source.trim());
    },
  };
}
