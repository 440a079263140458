// Streams an XML report to the reader of its format, which the first elements tell.
import { InputError } from '../../support/errors.ts';
import { checkDepth, xmlParser } from '../xml.ts';
import { cloverReader } from './clover.ts';
import { coberturaReader } from './cobertura.ts';
import { jacocoReader } from './jacoco.ts';
import type { Collector } from './tally.ts';
import { FORMATS, type XmlElement, type XmlReader } from './types.ts';

const CHECK_THE_RUN = 'Check that the test run measured some files.';

export function readXmlReport(chunks: Iterable<string>, collector: Collector): void {
  const parents: string[] = [];
  let reader: XmlReader | undefined;
  let hasLineData = false;
  const parser = xmlParser((text) => reader?.text?.(text, parents));

  function numberOf({ name, attributes }: Pick<XmlElement, 'name' | 'attributes'>, key: string): number {
    const value = Number(attributes[key] || Number.NaN);
    if (Number.isNaN(value)) parser.fail(`<${name}> needs a number for "${key}".`);
    return value;
  }

  parser.on('opentag', (tag) => {
    const { name, attributes } = tag;
    checkDepth(parents);
    if (parents.length === 0) {
      if (name !== 'coverage' && name !== 'report')
        throw new InputError(`it is unsupported XML: its root element is <${name}>. ${FORMATS}`);
    } else {
      reader ??= readerFor(parents[0], name, collector);
      if (reader.open({ name, attributes, parents, number: (key) => numberOf(tag, key) })) hasLineData = true;
    }
    parents.push(name);
  });
  parser.on('closetag', ({ name }) => {
    parents.pop();
    reader?.close?.(name);
  });
  for (const chunk of withoutLeadingSpace(chunks)) parser.write(chunk);
  parser.close();
  if (!hasLineData) throw new InputError(`it has no line records. ${reader?.cureForNoLines ?? CHECK_THE_RUN}`);
}

/** Clover and Cobertura have the same root element. */
function readerFor(root: string | undefined, first: string, collector: Collector): XmlReader {
  if (root === 'report') return jacocoReader(collector);
  return first === 'project' || first === 'testproject' ? cloverReader(collector) : coberturaReader(collector);
}

/** XML forbids white space before its declaration, but a template or a shell easily puts some there. */
function* withoutLeadingSpace(chunks: Iterable<string>): Generator<string> {
  let hasStarted = false;
  for (const chunk of chunks) {
    yield hasStarted ? chunk : chunk.trimStart();
    hasStarted = true;
  }
}
