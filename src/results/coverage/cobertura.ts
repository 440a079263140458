// Reads Cobertura XML as coverage.py, Istanbul, cargo-llvm-cov, grcov and tarpaulin write it.

import { InputError } from '../../support/errors.ts';
import { type Attributes, checkDepth, xmlParser } from '../xml.ts';
import type { BranchRecord } from './branches.ts';
import type { Collector, Tally } from './tally.ts';

/** Far above any real line, and keeps a corrupt count from filling memory. */
const MAX_BRANCHES_PER_LINE = 10_000;

export function readCobertura(chunks: Iterable<string>, collector: Collector): void {
  const openTags: string[] = [];
  let source = '';
  let tally: Tally | null = null;
  /** The attributes of the open `<method>`, until its first `<line>` gives the line on which it starts. */
  let method: Attributes | null = null;
  let hasLineData = false;
  const parser = xmlParser((text) => {
    if (openTags.at(-1) === 'source') source += text;
  });

  function onLine(attributes: Attributes): void {
    const line = Number(attributes.number || Number.NaN);
    const hits = Number(attributes.hits || Number.NaN);
    if (!Number.isInteger(line) || Number.isNaN(hits)) parser.fail('<line> needs numbers for "number" and "hits".');
    // A method's lines repeat those of its class, except in Istanbul's reports, where they name its declaration.
    if (openTags.at(-2) === 'class') {
      hasLineData = true;
      if (tally) readLine(tally, line, hits, attributes['condition-coverage']);
    } else if (method && tally) {
      tally.functions.add(line, Number(method.hits ?? hits));
    }
    method = null;
  }

  parser.on('opentag', ({ name, attributes }) => {
    checkDepth(openTags);
    if (openTags.length === 0 && name !== 'coverage') throw notCobertura(`its root element is <${name}>`);
    if (openTags.length === 1 && name === 'project') throw notCobertura("it is in Clover's format");
    if (name === 'line') onLine(attributes);
    else if (name === 'method') method = attributes;
    else if (name === 'class') tally = attributes.filename ? collector.open(attributes.filename) : null;
    else if (name === 'source') source = '';
    openTags.push(name);
  });
  parser.on('closetag', () => {
    if (openTags.pop() === 'source') collector.addRoot(source.trim());
  });
  for (const chunk of withoutLeadingSpace(chunks)) parser.write(chunk);
  parser.close();
  if (!hasLineData) throw new InputError('it has no line records. Check that the test run measured some files.');
}

/** XML forbids white space before its declaration, but a template or a shell easily puts some there. */
function* withoutLeadingSpace(chunks: Iterable<string>): Generator<string> {
  let hasStarted = false;
  for (const chunk of chunks) {
    yield hasStarted ? chunk : chunk.trimStart();
    hasStarted = true;
  }
}

/** `conditions` has the form "50% (1/2)". */
function readLine(tally: Tally, line: number, hits: number, conditions: string | undefined): void {
  tally.lines.add(line, hits);
  const [, taken, total] = /\(\s*(\d+)\s*\/\s*(\d+)\s*\)/.exec(conditions ?? '')?.map(Number) ?? [];
  if (taken !== undefined && total && total <= MAX_BRANCHES_PER_LINE)
    tally.addBranches(branchRecord(line, taken, total));
}

/**
 * Cobertura says how many branches were taken but not which. They are labelled as the first ones, so that merging two
 * shards gives the larger count, which is a lower bound.
 */
function branchRecord(line: number, taken: number, total: number): BranchRecord {
  return () => Array.from({ length: total }, (_, index) => ({ line, label: `#${index}`, taken: index < taken }));
}

function notCobertura(reason: string): InputError {
  return new InputError(`it is unsupported XML: ${reason}. Have the tool write Cobertura XML or LCOV.`);
}
