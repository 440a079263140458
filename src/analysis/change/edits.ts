// Compares two versions of a file of code, to find which functions and top-level names changed.
import type { Import } from '../../facts/file-facts.ts';
import { MODULE_CONTAINER, type UnitId } from '../../facts/ids.ts';
import type { Statement, Token } from '../../facts/structure.ts';
import type { Unit } from '../../facts/units.ts';
import type { FileChange } from '../../repo/types.ts';
import type { FileRole } from '../../schema/changed.ts';
import { at } from '../../support/collections.ts';
import { differsInComments, differsInLayout, linesWithoutComments } from './code-lines.ts';
import { findNameEdit, type NameEdit } from './name-edits.ts';
import { compareStatements, unmatched } from './statement-edits.ts';
import { compareUnits } from './unit-edits.ts';
import { isCode, type Version, VersionCode } from './versions.ts';

export interface Edit extends FileChange {
  role: FileRole;
  package: string;
  /** Null for a file that is not code, or was deleted. */
  code: CodeEdit | null;
  /** Whether the old version declared tests. */
  heldTests: boolean;
  /** The file is still there, but is no longer part of its package, as after adding `//go:build ignore`. */
  leavesPackage: boolean;
  /** The functions that were removed, as the old version had them. */
  removed: Unit[];
  /** The names that the old version exported and that are no longer at its path. `*` stands for an `export *`. */
  lostExports: string[];
  /** Null unless the file is code in a language that we do not analyse. Its `role` is then `other`. */
  unanalysed: UnanalysedEdit | null;
  /** Whether coverage tools usually leave the file out, so that it is not missing if a report lacks it. */
  mayLackCoverage: boolean;
}

/** What coverage needs to know of a file that is not parsed. */
export interface UnanalysedEdit {
  language: string;
  /** By the conventions of its language, as is `package`. */
  role: FileRole;
  package: string;
  /** Infinite if the file cannot be read. */
  lineCount: number;
}

export interface CodeEdit {
  /** The functions, tests and suites whose own code differs, by their index in the file's facts. */
  units: { id: UnitId; status: 'added' | 'modified'; hasNewSignature: boolean }[];
  /** What differs outside their bodies: nothing, only what some names are bound to, or what loading the file does. */
  topLevel: null | NameEdit | 'effects';
  /** The imports of the old version. */
  formerImports: Import[];
  /** The functions whose docstring differs. */
  documented: UnitId[];
  /** What else differs. None of it has an effect when the code runs. */
  harmless: HarmlessEdit[];
  /** The added lines that hold product code. */
  lines: number[];
  lineCount: number;
  /** The ranges of lines that are inline tests. */
  testLines: [first: number, last: number][];
}

/** Each completes "Only … changed". */
export type HarmlessEdit = 'comments' | 'formatting' | 'docstrings' | 'types' | 'the order of definitions';

const NO_CODE = new Map<Unit, string>();

/** `before` is null or empty for an added file, and `after` is null for a deleted one. */
export function compareVersions(
  change: FileChange,
  before: Version | null,
  after: Version | null,
): Pick<Edit, 'code' | 'removed' | 'lostExports'> {
  const [old, current] = [before && new VersionCode(before), after && new VersionCode(after)];
  const { changed, gone } = compareUnits(old?.ofUnit ?? NO_CODE, current?.ofUnit ?? NO_CODE);
  // A file that does not parse may still have the functions that its facts lack.
  const removed =
    after?.facts.problem === undefined ? gone.filter((unit) => unit.kind === 'function' && !unit.testCode) : [];
  const kept = new Set(change.previousFile ? [] : exportsOf(after));
  const lostExports = exportsOf(before).flatMap((name) => (kept.has(name) ? [] : name.replace(/^\*.*/, '*')));
  if (!after || !current) return { code: null, removed, lostExports };

  const { units } = after.facts;
  // With no hunks, the change is one that lines do not show, as in a binary file or to the file's mode.
  const isComparable =
    change.status !== 'renamed' && change.hunks.length > 0 && !after.facts.problem && !before?.facts.problem;
  const testLines = outermostTestCode(units).map(({ line, endLine }): [number, number] => [line, endLine]);
  const documented = old ? documentedUnits(old, current) : [];
  const newSignatures = new Set(unmatched(current.signatures, old?.signatures ?? NO_CODE));
  const code: CodeEdit = {
    units: units.flatMap((unit, id) =>
      changed.has(unit) ? { id, status: changed.get(unit) ?? 'added', hasNewSignature: newSignatures.has(unit) } : [],
    ),
    topLevel: old && isComparable ? compareTopLevels(old, current) : 'effects',
    formerImports: before?.facts.imports ?? [],
    documented,
    harmless: before ? harmlessEdits(before, after) : [],
    lines: productLines(change, after, testLines),
    lineCount: at(units, 0).endLine,
    testLines,
  };
  return { code, removed, lostExports };
}

function exportsOf(version: Version | null): string[] {
  if (!version) return [];
  const stars = version.structure.statements.flatMap(({ exportsAll, loads }) => (exportsAll ? `*${loads}` : []));
  return [...at(version.facts.containers, MODULE_CONTAINER).members.map(([name]) => name), ...stars];
}

function compareTopLevels(old: VersionCode, current: VersionCode): CodeEdit['topLevel'] {
  const edits = compareStatements(old, current);
  if (!edits || areTestsReordered(old, current)) return 'effects';
  return edits.added.length + edits.removed.length > 0 ? findNameEdit(old, current, edits) : null;
}

/** A test can depend on those that ran before it. */
function areTestsReordered(old: VersionCode, current: VersionCode): boolean {
  const [before = [], after = []] = [old, current].map(({ units }) =>
    units.flatMap(({ kind, name }) => (kind === 'test' ? name : [])),
  );
  return before.join() !== after.join() && before.toSorted().join() === after.toSorted().join();
}

function documentedUnits(old: VersionCode, current: VersionCode): UnitId[] {
  const docstringsOf = ({ ofUnit, documentation }: VersionCode): Map<Unit, string> =>
    new Map([...ofUnit.keys()].map((unit) => [unit, documentation.get(unit) ?? '']));
  const { changed } = compareUnits(docstringsOf(old), docstringsOf(current));
  return current.units.flatMap((unit, id) => (changed.get(unit) === 'modified' ? id : []));
}

function harmlessEdits(before: Version, after: Version): HarmlessEdit[] {
  const differing = withoutCommonEnds(before.structure.tokens, after.structure.tokens);
  const differsIn = (counts: (token: Token) => boolean): boolean => {
    const [old = [], current = []] = differing.map((tokens) => tokens.filter(counts));
    return old.length !== current.length || old.some(({ text }, index) => text !== current[index]?.text);
  };
  const isMoved = differsIn(isCode);
  const found: Record<HarmlessEdit, boolean> = {
    comments: differsInComments(before, after),
    formatting: !differsIn(() => true) && differsInLayout(before, after),
    docstrings: differsIn(({ kind }) => kind === 'documentation'),
    // A type can also move: from `(a: A, b)` to `(a, b: A)`.
    types: differsIn(({ kind }) => (isMoved ? kind === 'type' : kind !== 'documentation')),
    'the order of definitions': isMoved,
  };
  return (Object.keys(found) as HarmlessEdit[]).filter((kind) => found[kind]);
}

function withoutCommonEnds(old: readonly Token[], current: readonly Token[]): Token[][] {
  const isSame = (a: Token | undefined, b: Token | undefined): boolean => a?.text === b?.text && a?.kind === b?.kind;
  const shortest = Math.min(old.length, current.length);
  let start = 0;
  while (start < shortest && isSame(old[start], current[start])) start++;
  let end = 0;
  while (start + end < shortest && isSame(old[old.length - 1 - end], current[current.length - 1 - end])) end++;
  return [old, current].map((tokens) => tokens.slice(start, tokens.length - end));
}

function outermostTestCode(units: Unit[]): Unit[] {
  return units.filter(({ testCode, parent }) => testCode && (parent === null || !at(units, parent).testCode));
}

export function addedLines({ hunks }: FileChange): number[] {
  return hunks.flatMap(({ new_start: start, new_count: count }) =>
    Array.from({ length: count }, (_, index) => start + index),
  );
}

function productLines(change: FileChange, after: Version, testLines: [number, number][]): number[] {
  if (holdsOnlyTypes(after)) return [];
  const holdsCode = linesWithoutComments(after).map((line) => line.trim() !== '');
  for (const [first, last] of testLines) holdsCode.fill(false, first - 1, last);
  // There is no text for a file that is too large to read, so any of its lines may hold code.
  return addedLines(change).filter((line) => after.text === '' || holdsCode[line - 1]);
}

/** Such as `cart.interface.ts`, which coverage tools leave out. What remains of `import { type A }` binds nothing. */
function holdsOnlyTypes({ facts, structure: { tokens, statements } }: Version): boolean {
  const isBlank = ({ hoisted, names, exports, exportsAll, onLoad }: Statement): boolean =>
    hoisted === true && onLoad === 'nothing' && !exportsAll && names.length + exports.length === 0;
  return facts.problem === undefined && tokens.some(({ kind }) => kind === 'type') && statements.every(isBlank);
}
