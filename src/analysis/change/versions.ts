// One version of a changed file, with its tokens divided among its functions and its top-level statements.
import type { FileFacts } from '../../facts/file-facts.ts';
import type { Span, UnitId } from '../../facts/ids.ts';
import { MODULE_UNIT } from '../../facts/ids.ts';
import type { Statement, Structure, Token } from '../../facts/structure.ts';
import type { Unit } from '../../facts/units.ts';
import { append, at, groupBy } from '../../support/collections.ts';

export interface Version {
  text: string;
  facts: FileFacts;
  structure: Structure;
}

/** Marks the place of a function or a test in the code around it. */
const PLACEHOLDER = '…';

export class VersionCode {
  readonly units: readonly Unit[];
  readonly statements: readonly Statement[];
  /** The tokens that have an effect when the code runs. */
  readonly tokens: readonly Token[];
  /** The code of each function, test and suite, without the bodies of those inside it. */
  readonly ofUnit: ReadonlyMap<Unit, string>;
  /** The code of each statement, without the bodies of its functions and without the statements that are part of it. */
  readonly ofStatement: ReadonlyMap<Statement, string>;
  /** The code outside all statements, such as `'use strict'`. */
  readonly rest: string;
  /** The docstring of each function that has one. */
  readonly documentation: ReadonlyMap<Unit, string>;
  readonly #unitAt: Int32Array;
  readonly #statementAt: Int32Array;

  constructor({ text, facts: { units }, structure: { tokens, statements } }: Version) {
    this.units = units;
    this.statements = statements;
    this.tokens = tokens.filter(isCode);
    this.#unitAt = innermostAt(
      text.length,
      units.map((unit) => (hasOwnBody(unit) ? unit.span : null)),
    );
    this.#statementAt = innermostAt(
      text.length,
      statements.map(({ span }) => span),
    );
    const { byUnit, byStatement, rest } = this.#divide();
    const codeOf = (texts: string[] | undefined): string => texts?.join('\0') ?? '';
    this.ofUnit = new Map(
      units.flatMap((unit, id) => (id > 0 && hasOwnBody(unit) ? [[unit, codeOf(byUnit.get(id))]] : [])),
    );
    this.ofStatement = new Map(statements.map((statement) => [statement, codeOf(byStatement.get(statement))]));
    this.rest = codeOf(rest);
    this.documentation = new Map(
      tokens.flatMap((token) =>
        token.kind === 'documentation' ? [[at(units, this.unitAt(token.offset)), token.text]] : [],
      ),
    );
  }

  /** The innermost function, test or suite at this offset, or else the module. */
  unitAt(offset: number): UnitId {
    return Math.max(this.#unitAt[offset] ?? MODULE_UNIT, MODULE_UNIT);
  }

  statementAt(offset: number): Statement | undefined {
    return this.statements[this.#statementAt[offset] ?? -1];
  }

  /** Whether the offset is outside the body of every function and test. */
  isTopLevel(offset: number): boolean {
    return this.#unitsHolding(offset).at(-1) === MODULE_UNIT;
  }

  /** For each function, its name, the tokens before its body, and whether a `yield` makes it a generator. */
  signatures(): Map<Unit, string> {
    const before = this.tokens.filter(({ offset }) => offset < at(this.units, this.unitAt(offset)).bodyStart);
    const unitOf = ({ offset }: Token): Unit => at(this.units, this.unitAt(offset));
    const byUnit = groupBy(before, unitOf);
    const generators = new Set(this.tokens.filter(({ text }) => text === 'yield').map(unitOf));
    return new Map(
      [...byUnit].map(([unit, tokens]) => [
        unit,
        [unit.name, generators.has(unit), ...tokens.map(({ text }) => text)].join('\0'),
      ]),
    );
  }

  #divide(): { byUnit: Map<UnitId, string[]>; byStatement: Map<Statement, string[]>; rest: string[] } {
    const [byUnit, byStatement, rest] = [new Map<UnitId, string[]>(), new Map<Statement, string[]>(), [] as string[]];
    const add = (id: UnitId, offset: number, text: string): void => {
      const statement = id === MODULE_UNIT ? this.statementAt(offset) : undefined;
      if (id !== MODULE_UNIT) append(byUnit, id, text);
      else if (statement) append(byStatement, statement, text);
      else if (text !== PLACEHOLDER) rest.push(text, this.#subjectAt(offset)?.names.join() ?? '');
    };
    for (const { offset, text } of this.tokens) {
      const inner = this.unitAt(offset);
      if (inner !== MODULE_UNIT && !byUnit.has(inner)) add(this.#outerOf(inner), offset, PLACEHOLDER);
      for (const id of this.#unitsHolding(offset)) add(id, offset, text);
    }
    return { byUnit, byStatement, rest };
  }

  /** A function's signature is part of the function, and also of the code around it. */
  #unitsHolding(offset: number): UnitId[] {
    const ids = [this.unitAt(offset)];
    for (let id = at(ids, 0); offset < at(this.units, id).bodyStart; ids.push(id)) id = this.#outerOf(id);
    return ids;
  }

  #outerOf(id: UnitId): UnitId {
    const parent = at(this.units, id).parent ?? MODULE_UNIT;
    return hasOwnBody(at(this.units, parent)) ? parent : this.#outerOf(parent);
  }

  /** A comment that a tool obeys applies to the statement below it. Above them all, `'use strict'` is the file's. */
  #subjectAt(offset: number): Statement | undefined {
    if (offset < (this.statements[0]?.span[0] ?? 0)) return undefined;
    let next = offset;
    while (this.#statementAt[next] === -1) next++;
    return this.statementAt(next);
  }
}

export function isCode({ kind }: Token): boolean {
  return kind === 'code' || kind === 'name';
}

/** The units that are compared one by one. All other code counts as part of the nearest of these around it. */
function hasOwnBody({ kind }: Unit): boolean {
  return kind === 'module' || kind === 'function' || kind === 'test' || kind === 'suite';
}

/** For each offset, the index of the last span that holds it, or -1. */
function innermostAt(length: number, spans: readonly (Span | null)[]): Int32Array {
  const indexes = new Int32Array(length).fill(-1);
  for (const [index, span] of spans.entries()) if (span) indexes.fill(index, ...span);
  return indexes;
}
