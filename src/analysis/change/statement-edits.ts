// Compares the top-level statements of two versions of a file.
import type { Statement } from '../../facts/structure.ts';
import { groupBy } from '../../support/collections.ts';
import type { VersionCode } from './versions.ts';

/** An edited statement is in both lists. */
export interface StatementEdits {
  removed: Statement[];
  added: Statement[];
}

/** Null if loading the file may now do something else than bind names to other values. */
export function compareStatements(before: VersionCode, after: VersionCode): StatementEdits | null {
  if (before.rest !== after.rest || runningCode(before) !== runningCode(after)) return null;
  if (isLoadMoved(before.statements, after.statements)) return null;
  const wasUnbound = unboundReads(before.statements);
  if ([...unboundReads(after.statements)].some((name) => !wasUnbound.has(name))) return null;
  const [oldKeys, newKeys] = [keysOf(before), keysOf(after)];
  const [removed, added] = [unmatched(oldKeys, newKeys), unmatched(newKeys, oldKeys)];
  const declarationOf = ({ names, declaration }: Statement): string => `${names} ${declaration}`;
  const declared = new Set(added.map(declarationOf));
  const breaksDeclaration = removed.some((old) => old.declaration !== undefined && !declared.has(declarationOf(old)));
  return breaksDeclaration ? null : { removed, added };
}

/** The items whose key is not that of any of `others`. Each of `others` matches once. */
export function unmatched<Item>(items: ReadonlyMap<Item, string>, others: ReadonlyMap<Item, string>): Item[] {
  const available = groupBy(others.values(), (key) => key);
  return [...items].flatMap(([item, key]) => (available.get(key)?.pop() === undefined ? [item] : []));
}

function runningCode({ ofStatement }: VersionCode): string {
  return JSON.stringify(
    [...ofStatement].flatMap(([{ onLoad, memberOf }, code]) => (onLoad === 'runs' ? [memberOf, code] : [])),
  );
}

/** Whether an import has passed code that may prepare for it, such as `sys.path.insert(0, ROOT)` or `django.setup()`. */
function isLoadMoved(before: readonly Statement[], after: readonly Statement[]): boolean {
  const old = loadPositions(before);
  return [...loadPositions(after)].some(([specifier, position]) => (old.get(specifier) ?? position) !== position);
}

/** For each imported module, how many statements have run code before it is first loaded. */
function loadPositions(statements: readonly Statement[]): Map<string, number> {
  const positions = new Map<string, number>();
  let ran = 0;
  for (const { loads, hoisted, onLoad } of statements) {
    if (loads !== undefined && !positions.has(loads)) positions.set(loads, hoisted ? 0 : ran);
    if (onLoad === 'runs') ran++;
  }
  return positions;
}

/** The names that a statement reads before any has bound them, which makes loading the file fail. */
function unboundReads(statements: readonly Statement[]): Set<string> {
  const bound = new Set(statements.flatMap(({ hoisted, names }) => (hoisted ? names : [])));
  const unbound = new Set<string>();
  for (const { reads, names, memberOf } of statements) {
    // A class is bound only after its body has run.
    for (const name of reads) if (!bound.has(name) || name === memberOf) unbound.add(`${names} ${name}`);
    for (const name of names) bound.add(name);
  }
  return unbound;
}

/**
 * Two statements with the same key have the same effect. A statement can move without changing its key, unless it
 * passes one that runs code, or one that binds a name which it binds or reads.
 */
function keysOf({ ofStatement, statements }: VersionCode): Map<Statement, string> {
  const bindings = new Map<string, number>();
  const bind = ({ names }: Statement): void => {
    for (const name of names) bindings.set(name, (bindings.get(name) ?? 0) + 1);
  };
  const keys = new Map<Statement, string>();
  let ran = 0;
  for (const statement of [...statements].sort((a, b) => Number(b.hoisted ?? false) - Number(a.hoisted ?? false))) {
    const { names, reads, exports, loads, context, hoisted, onLoad } = statement;
    const earlier = [...names, ...reads].map((name) => bindings.get(name) ?? 0);
    keys.set(
      statement,
      JSON.stringify([names, exports, loads, context, hoisted || ran, earlier, ofStatement.get(statement)]),
    );
    bind(statement);
    if (onLoad === 'runs') ran++;
  }
  return keys;
}
