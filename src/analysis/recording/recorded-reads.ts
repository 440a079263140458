// Decides how far the reads in a recording replace the static guesses about who reads a changed file.
import { posix } from 'node:path';
import type { Node } from '../../graph/types.ts';
import { isProjectFile } from '../../languages/index.ts';
import { unique } from '../../support/collections.ts';
import type { Impact, Referrer } from '../change/impact.ts';
import type { RecordedRuns } from './recorded-runs.ts';
import { namesOf, sitesOf } from './unit-facts.ts';

/** Matches the names of libraries' functions that read a file: `read_csv`, `safe_load`, `render_to_string`. */
const READER = /read|load|open|parse|render|template/i;

/**
 * A file that no test was seen to read may be read in a way that no recorder sees, and so may a tool's settings. Nor do
 * all recorders see a test that only checks whether a file exists.
 */
export function hasKnownReaders(runs: RecordedRuns, { edit: { file, status, code } }: Impact): boolean {
  const isSettings = isProjectFile(file) || posix.basename(file).startsWith('.');
  return !code && status === 'modified' && !isSettings && isSeenRead(runs, file);
}

/** The code that the static analysis takes to read the file, and that may do so without a recorder seeing it. */
export function unseenReaders(runs: RecordedRuns, impact: Impact): Node[] {
  const { edit, readers } = impact;
  if (hasKnownReaders(runs, impact)) return readers.filter((node) => isUnrecorded(node) || mayBeBundled(node));
  if (!edit.code || edit.status !== 'modified') return readers;
  return readers.filter((node) => isUnrecorded(node) || mayUseTool(node, edit.file));
}

/**
 * The files that name a file with known readers, and that an unseen tool may follow to it. Whatever follows `page.html`
 * to `base.html` was seen to read both.
 */
export function unseenReferrers(runs: RecordedRuns, impact: Impact): Referrer[] {
  const { edit, referrers } = impact;
  if (!hasKnownReaders(runs, impact)) return referrers;
  return referrers.filter(
    ({ path, modules }) =>
      modules.length > 0 || !(isSeenRead(runs, path) || posix.extname(path) === posix.extname(edit.file)),
  );
}

/** A recording does not say which function read the file. These ran in the same test and may have, so may have cached it. */
export function functionsThatRead(runs: RecordedRuns, { edit, readers }: Impact): Node[] {
  const naming = new Set(readers);
  const callsReader = (node: Node): boolean =>
    sitesOf(node).some(({ kind, value }) => kind === 'call' && READER.test(namesOf(node.file, value).at(-1) ?? ''));
  const ran = unique(runs.read(edit.file).flatMap((activity) => runs.functionsRunBy(activity)));
  return ran.filter((node) => node.unit.impure || naming.has(node) || callsReader(node));
}

/** Only the code of a test itself is sure to run after Go has begun to log reads. */
function isUnrecorded(node: Node): boolean {
  const { readsAreRecorded, missesEarlyReads = false } = node.file.language.toolchain;
  return !readsAreRecorded || (missesEarlyReads && !isInTest(node));
}

function isInTest({ kind, parent }: Node): boolean {
  return kind === 'test' || (parent !== null && isInTest(parent));
}

function isSeenRead(runs: RecordedRuns, path: string): boolean {
  return runs.isObserved(path) && runs.read(path).length > 0;
}

/** It may get the file's text from a bundler: `import text from './terms.txt?raw'`. */
function mayBeBundled(node: Node): boolean {
  const { facts } = node.file;
  const isImport = node.parent === null || node.kind === 'variable' || ownFacts(node, facts.imports).length > 0;
  return isImport && ownFacts(node, facts.reads).some(({ kind }) => kind === 'text');
}

/**
 * It may hand the file to a native tool, such as esbuild or a linter. One that only has a string like the file's folder
 * does not: `"/api/"` is a URL, although `api/views.py` exists.
 */
function mayUseTool(node: Node, path: string): boolean {
  const { reads, spawns, imports, strings, units } = node.file.facts;
  const namesFile = strings.some(
    ([id, text]) => units[id] === node.unit && posix.basename(text) === posix.basename(path),
  );
  const located = reads.filter(
    ({ kind, path: { base } }) => kind !== 'argument' || !['cwd', 'unknown'].includes(base.kind),
  );
  return namesFile || ownFacts(node, [...located, ...spawns, ...imports]).length > 0;
}

function ownFacts<Fact extends { unit: number }>({ file, unit }: Node, facts: readonly Fact[]): Fact[] {
  return facts.filter((fact) => file.facts.units[fact.unit] === unit);
}
