// One version of a changed file, with its tokens divided among its functions and its top-level statements.
import type { FileFacts } from '../../facts/file-facts.ts';
import type { Span, UnitId } from '../../facts/ids.ts';
import { MODULE_UNIT } from '../../facts/ids.ts';
import type { Statement, Structure, Token } from '../../facts/structure.ts';
import type { Unit } from '../../facts/units.ts';
import { append, at } from '../../support/collections.ts';

export interface Version {
  text: string;
  facts: FileFacts;
  structure: Structure;
}

/** Marks the place of a function or a test in the code around it. */
const PLACEHOLDER = '…';

/** The texts of the tokens, by what they belong to. */
interface Division {
  byUnit: (string[] | undefined)[];
  byStatement: Map<Statement, string[]>;
  rest: string[];
  signatures: Map<Unit, string[]>;
  generators: Set<Unit>;
}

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
  /** For each function, its name, whether a `yield` makes it a generator, and the tokens before its body. */
  readonly signatures: ReadonlyMap<Unit, string>;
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
    const { byUnit, byStatement, rest, signatures, generators } = this.#divide();
    const codeOf = (texts: string[] | undefined): string => texts?.join('\0') ?? '';
    this.ofUnit = new Map(
      units.flatMap((unit, id) => (id > 0 && hasOwnBody(unit) ? [[unit, codeOf(byUnit[id])]] : [])),
    );
    this.ofStatement = new Map(statements.map((statement) => [statement, codeOf(byStatement.get(statement))]));
    this.rest = codeOf(rest);
    this.signatures = new Map(
      [...signatures].map(([unit, texts]) => [unit, `${unit.name}\0${generators.has(unit)}\0${codeOf(texts)}`]),
    );
    this.documentation = new Map(
      tokens
        .filter(({ kind }) => kind === 'documentation')
        .map(({ offset, text }) => [at(units, this.unitAt(offset)), text]),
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
    let id = this.unitAt(offset);
    while (offset < at(this.units, id).bodyStart) id = this.#outerOf(id);
    return id === MODULE_UNIT;
  }

  #divide(): Division {
    const { units } = this;
    const division: Division = {
      byUnit: units.map(() => undefined),
      byStatement: new Map(),
      rest: [],
      signatures: new Map(),
      generators: new Set(),
    };
    this.tokens.forEach(({ offset, text }) => {
      let id = this.unitAt(offset);
      const unit = units[id] as Unit;
      if (id !== MODULE_UNIT && !division.byUnit[id]) this.#add(division, this.#outerOf(id), offset, PLACEHOLDER);
      if (text === 'yield') division.generators.add(unit);
      this.#add(division, id, offset, text);
      if (offset >= unit.bodyStart) return;
      append(division.signatures, unit, text);
      // A function's signature is part of the function, and also of the code around it.
      while (offset < at(units, id).bodyStart) {
        id = this.#outerOf(id);
        this.#add(division, id, offset, text);
      }
    });
    return division;
  }

  #add({ byUnit, byStatement, rest }: Division, id: UnitId, offset: number, text: string): void {
    if (id !== MODULE_UNIT) {
      byUnit[id] ??= [];
      byUnit[id].push(text);
      return;
    }
    const statement = this.statementAt(offset);
    if (statement) append(byStatement, statement, text);
    else if (text !== PLACEHOLDER) rest.push(text, this.#subjectAt(offset)?.names.join() ?? '');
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
