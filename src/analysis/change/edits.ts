// Compares two versions of a file of code, to find which functions changed and whether anything outside them did.
import type { FileFacts } from '../../facts/file-facts.ts';
import type { Unit } from '../../facts/units.ts';
import type { FileChange } from '../../repo/types.ts';
import type { FileRole } from '../../schema/changed.ts';
import { at, groupBy } from '../../support/collections.ts';
import { codeLines, markEditedBytes, maskedText, ownCode } from './code-text.ts';

export interface Version {
  text: string;
  facts: FileFacts;
}

export interface Edit extends FileChange {
  role: FileRole;
  package: string;
  /** Null for a file that is not code, or was deleted. */
  code: CodeEdit | null;
  /** Whether the old version declared tests. */
  heldTests: boolean;
  /** The functions that were removed, as the old version had them. */
  removed: Unit[];
}

interface CodeEdit {
  /** The functions, tests and suites whose own code differs, by their index in the file's facts. */
  units: { id: number; status: 'added' | 'modified' }[];
  /** Whether anything differs outside their bodies: an import, a constant, a signature, a whole new function. */
  topLevel: boolean;
  /** The added lines that hold product code. */
  lines: number[];
  lineCount: number;
  /** The ranges of lines that are inline tests. */
  testLines: [first: number, last: number][];
}

/** `before` is null for an added file, and `after` for a deleted one. */
export function compareVersions(
  change: FileChange,
  before: Version | null,
  after: Version | null,
): Pick<Edit, 'code' | 'removed'> {
  const added = addedLines(change);
  const masked = after && markEditedBytes(maskedText(after.text, after.facts), added);
  const old = before ? ownCode(maskedText(before.text, before.facts), before.facts) : new Map<Unit, string>();
  const current = after && masked !== null ? ownCode(masked, after.facts) : new Map<Unit, string>();
  const { changed, gone } = pairUnits(old, current);
  // A file that does not parse may still have the functions that its facts lack.
  const removed =
    after?.facts.problem === undefined ? gone.filter((unit) => unit.kind === 'function' && !unit.testCode) : [];
  if (!after || masked === null) return { code: null, removed };

  const { units, problem } = after.facts;
  // With no hunks, the change is one that lines do not show, as in a binary file or to the file's mode.
  const unsure = problem !== undefined || before?.facts.problem !== undefined || change.hunks.length === 0;
  const testLines = outermostTestCode(units).map(({ line, endLine }): [number, number] => [line, endLine]);
  const code = {
    units: units.flatMap((unit, id) =>
      id > 0 && changed.has(unit) ? { id, status: changed.get(unit) ?? 'added' } : [],
    ),
    topLevel: unsure || change.status !== 'modified' || changed.has(at(units, 0)),
    lines: productLines(added, masked, testLines),
    lineCount: at(units, 0).endLine,
    testLines,
  };
  return { code, removed };
}

/** Matches old and new units by kind and name. Both maps give each unit's own code. */
function pairUnits(
  old: Map<Unit, string>,
  current: Map<Unit, string>,
): { changed: Map<Unit, 'added' | 'modified'>; gone: Unit[] } {
  const keyOf = ({ kind, name }: Unit): string => `${kind} ${name}`;
  const oldByName = groupBy(old.keys(), keyOf);
  const changed = new Map<Unit, 'added' | 'modified'>();
  const gone: Unit[] = [];
  for (const [key, sameName] of groupBy(current.keys(), keyOf)) {
    const earlier = oldByName.get(key) ?? [];
    oldByName.delete(key);
    // If the number of units with this name is unchanged, they are paired in order, so that swapped bodies count as
    // edits.
    const differing =
      earlier.length === sameName.length
        ? sameName.filter((unit, index) => current.get(unit) !== old.get(at(earlier, index)))
        : unmatched(sameName, current, earlier, old);
    const left = earlier.length === sameName.length ? differing : unmatched(earlier, old, sameName, current);
    for (const [index, unit] of differing.entries()) changed.set(unit, index < left.length ? 'modified' : 'added');
    gone.push(...left.slice(differing.length));
  }
  return { changed, gone: [...gone, ...[...oldByName.values()].flat()].sort((a, b) => a.line - b.line) };
}

/** The units whose code is not that of any of `others`. Each of `others` matches once. */
function unmatched(units: Unit[], code: Map<Unit, string>, others: Unit[], otherCode: Map<Unit, string>): Unit[] {
  const available = groupBy(others, (unit) => otherCode.get(unit));
  return units.filter((unit) => available.get(code.get(unit))?.pop() === undefined);
}

function outermostTestCode(units: Unit[]): Unit[] {
  return units.filter(({ testCode, parent }) => testCode && (parent === null || !at(units, parent).testCode));
}

function addedLines({ hunks }: FileChange): number[] {
  return hunks.flatMap(({ new_start: start, new_count: count }) =>
    Array.from({ length: count }, (_, index) => start + index),
  );
}

function productLines(added: number[], masked: string, testLines: [number, number][]): number[] {
  const holdsCode = codeLines(masked);
  for (const [first, last] of testLines) holdsCode.fill(false, first - 1, last);
  // There is no text for a file that is too large to read, so any of its lines may hold code.
  return masked === '' ? added : added.filter((line) => holdsCode[line - 1]);
}
