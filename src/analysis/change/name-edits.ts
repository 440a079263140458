// Finds the top-level names that an edit adds, removes or redefines, and the code of the same file that uses them.
import { MODULE_UNIT, type UnitId } from '../../facts/ids.ts';
import type { Statement } from '../../facts/structure.ts';
import { append, groupBy, unique } from '../../support/collections.ts';
import type { StatementEdits } from './statement-edits.ts';
import type { VersionCode } from './versions.ts';

export interface NameEdit {
  /** The functions, classes and initialisers that give the names their new values. */
  definitions: UnitId[];
  /** The functions and tests that use one of the names. The module, if code that runs on load does. */
  users: UnitId[];
  /** The changed names that other files can use, with those that no longer exist. */
  exports: string[];
  removedExports: string[];
  /** The names, other than those of imports, whose old declaration is gone or differs. */
  redeclared: string[];
  /** The specifiers of the added `export * from` statements. */
  exportedModules: string[];
  /** The specifiers of the imports whose values are now read while the file loads, and were not before. */
  neededModules: string[];
}

export function findNameEdit(before: VersionCode, after: VersionCode, edits: StatementEdits): NameEdit {
  const redefined = redefinedFunctions(edits);
  const changed = [...edits.removed, ...edits.added].filter((statement) => !redefined.has(statement));
  // The graph already shows who can call an added method. A removed one has no node.
  const added = new Set(edits.added);
  const names = changed.flatMap((each) => (added.has(each) && each.memberOf && each.isFunction ? [] : namesOf(each)));
  const { affected, users } = followNames(after, names);
  const defining = new Set([...affected, ...edits.added]);
  const stillExported = new Set(after.statements.flatMap(({ exports }) => exports));
  return {
    definitions: unitsOf(after, defining),
    users,
    exports: unique([...changed, ...affected].flatMap(({ exports }) => exports)),
    removedExports: unique(before.statements.flatMap(({ exports }) => exports)).filter(
      (name) => !stillExported.has(name),
    ),
    redeclared: edits.removed.flatMap((each) => (redefined.has(each) || each.loads !== undefined ? [] : each.names)),
    exportedModules: edits.added.flatMap(({ exportsAll, loads }) => (exportsAll && loads ? loads : [])),
    neededModules: neededModules(before, after, edits.added),
  };
}

function neededModules(before: VersionCode, after: VersionCode, added: readonly Statement[]): string[] {
  const wasRead = new Set(before.statements.flatMap(({ reads }) => reads));
  const read = new Set(added.flatMap(({ reads }) => reads.filter((name) => !wasRead.has(name))));
  return after.statements.flatMap(({ loads, names }) => (loads && names.some((name) => read.has(name)) ? loads : []));
}

/** The statements of the functions that both versions have. Like an edit to the body, it changes only their calls. */
function redefinedFunctions({ removed, added }: StatementEdits): Set<Statement> {
  const keyOf = ({ names, exports }: Statement): string => `${names} ${exports}`;
  const [old, current] = [groupBy(removed, keyOf), groupBy(added, keyOf)];
  const pairs = [...current].map(([key, statements]) => [statements, old.get(key) ?? []] as const);
  const isRedefinition = ([now, then]: (typeof pairs)[number]): boolean =>
    now.length === then.length && [...now, ...then].every(({ isFunction }) => isFunction);
  return new Set(pairs.filter(isRedefinition).flat(2));
}

/** An edit to a class's member is an edit to the class. */
function namesOf({ names, memberOf }: Statement): string[] {
  return memberOf === undefined ? names : [memberOf];
}

/** `affected` are the statements that bind a changed name, or that store one under another: `const ALL = [RATE]`. */
function followNames(code: VersionCode, changed: readonly string[]): { affected: Set<Statement>; users: UnitId[] } {
  const usesOf = groupBy(
    code.tokens.filter(({ kind }) => kind === 'name'),
    ({ text }) => text,
  );
  const binding = new Map<string, Statement[]>();
  for (const statement of code.statements) for (const name of statement.names) append(binding, name, statement);
  const [names, affected, users] = [new Set(changed), new Set<Statement>(), new Set<UnitId>()];
  for (const name of names) {
    for (const statement of binding.get(name) ?? []) affected.add(statement);
    for (const { offset } of usesOf.get(name) ?? []) {
      const [unit, statement] = [code.unitAt(offset), code.statementAt(offset)];
      if (unit !== MODULE_UNIT) users.add(unit);
      if (!code.isTopLevel(offset) || !statement) continue;
      if (mayFailWith(statement, name)) users.add(MODULE_UNIT);
      else if (!statement.isFunction) {
        affected.add(statement);
        for (const next of namesOf(statement)) names.add(next);
      }
    }
  }
  return { affected, users: [...users] };
}

/** Whether another value of the name can change what the statement does on load, besides what it binds. */
function mayFailWith({ onLoad, reads }: Statement, name: string): boolean {
  return onLoad === 'runs' || (onLoad === 'inspects' && reads.includes(name));
}

function unitsOf(code: VersionCode, statements: ReadonlySet<Statement>): UnitId[] {
  return code.units.flatMap(({ span: [start], kind }, id) => {
    const statement = code.statementAt(start);
    return ['function', 'class', 'variable'].includes(kind) && statement && statements.has(statement) ? id : [];
  });
}
